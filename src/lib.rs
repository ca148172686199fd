//! A Minecraft Java Edition proxy that gives any server an in-game assistant.
//!
//! The product is the `panda-proxy` program. Its flags and config are its interface, and this
//! library holds only its entry point.

#![deny(unsafe_code)]

mod agent;
mod assistant;
mod check;
mod cli;
mod config;
mod eval;
mod game;
mod gamedata;
mod http;
mod import;
mod lock;
mod logging;
mod monitor;
mod net;
mod protocol;
mod proxy;
mod sources;
mod store;
mod wire;

pub use cli::main;
#[cfg(fuzzing)]
pub use protocol::fuzz::fuzz;
