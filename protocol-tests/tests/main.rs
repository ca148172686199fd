//! Black-box tests: the real binary, driven over sockets.
//!
//! The proxy has real five-second waits. `.cargo/config.toml` runs more tests at once than there are
//! cores, and `each` runs one test's cases side by side, so that the waits overlap.

mod admin;
mod anthropic;
mod audit;
mod back_pressure;
mod backend_rules;
mod behind_a_proxy;
mod budgets;
mod check;
mod cluster;
mod command_grants;
mod command_tree;
mod consent;
mod containers;
mod deaths;
mod diagnosis;
mod dialogs;
mod endings;
mod faults;
mod forwarding;
mod game_data;
mod hostile_model;
mod identity;
mod language;
mod limits;
mod login;
mod login_gate;
mod model_faults;
mod mods;
mod online_mode;
mod persistence;
mod phases;
mod places;
mod plain_words;
mod privacy;
mod proactive;
mod prompts;
mod proposals;
mod proxy_protocol;
mod questions;
mod released;
mod reload;
mod scoreboard;
mod secure_chat;
mod shutdown;
mod signals;
mod stalls;
mod status;
mod store_faults;
mod story;
mod support;
mod terrain;
mod unsupported_releases;
mod valence;
