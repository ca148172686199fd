//! What one player's client knows. No sockets, no clock, no release numbers.

mod action;
mod command_tree;
pub mod crafting;
mod effects;
pub mod entities;
mod event;
mod facts;
mod geometry;
pub mod hud;
pub mod inventory;
mod player;
mod portal;
mod registry_names;
pub mod terrain;
mod time;
mod trust;

pub use action::{Action, Sound};
pub use command_tree::{CommandTree, Lookup, Node, NodeKind, Reach};
pub use effects::{ActiveEffect, EffectEvent};
pub use event::{
    Arrival, Clock, Event, EventKind, GameMode, HomeName, MAX_QUESTION, ServerLine, Subject,
    Vitals, World,
};
pub use facts::{FactPacket, GameFacts, SentFacts, SentKind};
pub use geometry::{BlockPos, Heading, Position};
pub use player::{DAY_TICKS, Life, Player};
pub use portal::{PortalBlock, PortalKind};
pub use registry_names::RegistryNames;
pub use time::Time;
pub use trust::Ids;
