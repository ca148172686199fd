//! A Minecraft Java Edition proxy that gives any server an in-game assistant.
//!
//! The product is the `panda-proxy` program. Its flags and config are its interface, and this
//! library holds only its entry point.

#![deny(unsafe_code)]

mod agent;
mod assistant;
mod cli;
mod config;
mod consent;
#[cfg(any(test, fuzzing))]
mod fuzz;
mod game;
mod gamedata;
mod heap;
mod http;
mod i18n;
mod lock;
mod logging;
mod monitor;
mod net;
mod packs;
mod profile;
mod protocol;
mod proxy;
mod rate_limit;
mod sort;
mod sources;
mod store;
mod task;
mod text;
mod warn_once;
mod wire;
mod workers;

pub use cli::main;
#[cfg(fuzzing)]
pub use fuzz::fuzz;
