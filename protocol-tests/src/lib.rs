//! Scripted peers for testing panda-proxy from outside.
//!
//! Nothing here is shared with the proxy, so a mistake in its codecs cannot cancel itself out.
//!
//! A test holds both ends of a connection as a [`Game`], and neither end acts unless the test is
//! waiting on it. Order is therefore exact, and "nothing arrived" can be shown by a round trip
//! ([`Game::sync`]) instead of a sleep.

pub mod backend;
pub mod client;
pub mod database;
pub mod http;
pub mod model;
pub mod packets;
pub mod proxy;
pub mod server_folder;
pub mod session_server;
pub mod text;
pub mod tree;
pub mod version;
pub mod wire;

mod chests;
pub mod floodgate;
mod game;
mod player;
mod port;
mod signing;
mod stage;
mod wait;

pub use game::Game;
pub use player::{ChatKey, Player};
pub use port::ClosedPort;
pub use stage::Stage;
pub use version::Version;
pub use wait::{each, patiently};
