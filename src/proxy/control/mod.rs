//! Running the process: its settings, reloads, signals, and the roster of players.

mod console;
pub mod entries;
pub mod lifecycle;
pub mod reload;
pub mod roster;
pub mod settings;
pub mod warnings;
