//! Bytes to `Event`s and `Action`s to bytes. Only this layer knows release numbers.

mod arrival;
mod chat;
mod clientbound;
mod codec;
mod command_tree;
mod completion;
mod dialog;
mod entities;
pub mod floodgate;
pub mod forwarding;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod hud;
mod incoming;
mod inject;
mod inventory;
pub mod login;
mod mods;
mod nbt_fields;
#[cfg(test)]
mod old_release_tests;
mod player;
mod recipes;
#[cfg(test)]
pub mod recordings;
mod registry_names;
mod release;
pub mod release_names;
mod sent_facts;
mod serverbound;
mod shared;
mod skim;
mod slots;
mod sound;
pub mod status;
mod terrain;
#[cfg(test)]
mod tests;
mod text;
mod typed_buttons;
mod watcher;
mod watchers;
mod waypoint;
#[cfg(test)]
pub mod wire_rig;

pub use codec::{Codec, Deferred, Outboxes};
pub use command_tree::TreeCache;
pub use mods::RegistrySync;
pub use release::Release;
pub use terrain::deflate_chunks;
#[cfg(test)]
pub use text::chat_component;
