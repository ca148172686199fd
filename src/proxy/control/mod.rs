//! Running the process: its settings, reloads, signals, and the roster of players.

pub mod entries;
mod console;
pub mod lifecycle;
pub mod reload;
pub mod roster;
pub mod settings;
pub mod warnings;
