//! Bytes to `Event`s and `Action`s to bytes. Only this layer knows release numbers.

mod chat;
mod clientbound;
mod codec;
mod command_tree;
mod inject;
pub mod login;
mod release;
mod serverbound;
#[cfg(test)]
mod tests;
mod text;

pub use codec::{Codec, Outboxes};
pub use command_tree::TreeCache;
pub use release::Release;
