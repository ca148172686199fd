//! Bytes on a socket: fields, NBT, frames, compression and the cipher.

mod connection;
mod fields;
pub mod frame;
mod nbt;

pub use connection::{Closed, Connection, Received};
pub use fields::{Reader, Writer};
