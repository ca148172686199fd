use std::sync::Arc;

use strum::{EnumCount, EnumDiscriminants};

use super::crafting::RecipeEvent;
use super::entities::EntityEvent;
use super::hud::HudEvent;
use super::inventory::InventoryEvent;
use super::terrain::{Hazard, TerrainEvent};
use super::{BlockPos, CommandTree, EffectEvent, Ids, Position, RegistryNames, SentFacts};
use crate::gamedata::{GameData, Server};
use crate::text::Phrase;

/// The most characters that may be said to Panda: the game's own limit on a chat line. Commands may
/// be far longer since 1.20.5.
pub const MAX_QUESTION: usize = 256;

/// Something that crossed the player's connection. A `None` inside means "now unknown".
#[derive(Clone, Debug, EnumDiscriminants, PartialEq)]
#[strum_discriminants(name(EventKind), derive(EnumCount))]
pub enum Event {
    /// Play began, or began again on another server.
    Joined(Option<Arrival>),
    /// A respawn after death, or a change of dimension.
    Respawned(Option<Arrival>),
    /// A substitute for the current world's hashed seed, on releases that send none.
    WorldMarked(i64),
    /// Where compasses point on arrival. The dimension is sent from 1.21.9.
    WorldSpawn {
        dimension: Option<String>,
        at: BlockPos,
    },
    /// The backend sent something about this that could not be decoded.
    Unreadable(Subject),
    /// Play ended until the next `Joined`.
    Left,
    Vitals(Option<Vitals>),
    Effect(EffectEvent),
    ExperienceLevel(Option<u32>),
    /// The server's biome registry, from 1.16.2.
    Biomes(RegistryNames),
    Moved(Option<Position>),
    /// Each axis is an offset where `relative` says so.
    Teleported {
        to: [f64; 3],
        relative: [bool; 3],
    },
    TeleportAccepted,
    GameMode(Option<GameMode>),
    Clock(Option<Clock>),
    OperatorLevel(u8),
    /// The server began or stopped hiding coordinates from the debug screen.
    ReducedDebugInfo(bool),
    /// The level that the server sends is a version translator's, and means nothing.
    OperatorLevelUnknown,
    Settings {
        locale: String,
        sees_chat: bool,
    },
    /// The player died, with the server's words for it.
    Killed(Option<Phrase>),
    /// A mob, player or projectile hurt the player.
    Attacked,
    /// The player struck, placed, broke or used something.
    Interacted,
    UsedBlock(BlockPos),
    /// The player lay down in a bed, or left one.
    Slept,
    /// The backend wrote to the action bar.
    ActionBarUsed,
    /// The player typed one of the server's commands. Its arguments are private, and are not kept.
    CommandTyped {
        root: String,
        has_arguments: bool,
    },
    /// The player typed the server's `/sethome` with a name. It comes in place of `CommandTyped`.
    HomeNamed(HomeName),

    /// The server numbers these differently from the tables. What needs them is off from now on.
    Untrusted(Ids),
    /// A mod loader has named its item ids. They hold until the player disconnects, as in the client.
    Renumbered(GameData),
    /// The proxy has learnt the backend's release, or read its files.
    ServerKnown(Server),
    Facts(SentFacts),
    Inventory(InventoryEvent),
    Terrain(TerrainEvent),
    /// The move that follows this event leads into danger. It comes from the terrain, not a packet.
    Hazard(Hazard),
    Entity(EntityEvent),
    Recipes(RecipeEvent),
    Hud(HudEvent),
    CommandTree(Option<Arc<CommandTree>>),
    /// A line or command of the player's went to the server, which counts it as spam.
    ChatSent,
    /// The server now expects the player's messages to be signed.
    ChatKeySent,
    /// A system line, decoded only while a command or a click on a block awaits its reply.
    ServerLine(ServerLine),
    /// What followed `/panda` or the trigger word.
    Addressed(String),
    /// What one of Panda's dialogs sent. Features are shown it as `Addressed`.
    DialogAnswered(String),
    /// What followed `/pandaadmin`.
    AdminAddressed(String),
    /// An admin has erased what is stored about the player.
    ErasedByAdmin,
    /// The client wants completions for what it has typed after `/panda `.
    CompletionAsked {
        id: i32,
        typed: String,
    },
}

impl Event {
    /// Whether it is about the player's body and surroundings, which an owner may keep from Panda.
    pub fn is_perception(&self) -> bool {
        matches!(
            self,
            Self::Vitals(_)
                | Self::Effect(_)
                | Self::ExperienceLevel(_)
                | Self::Moved(_)
                | Self::Teleported { .. }
                | Self::WorldSpawn { .. }
                | Self::Clock(_)
                | Self::Killed(_)
                | Self::UsedBlock(_)
        )
    }
}

/// Something that the backend tells the client about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    World,
    Vitals,
    Position,
    Time,
    Commands,
    Scoreboard,
    Inventory,
    Terrain,
    Entities,
    Recipes,
    /// With the experience level and the names of biomes.
    Effects,
}

/// What Join Game and Respawn both carry.
#[derive(Clone, Debug, PartialEq)]
pub struct Arrival {
    pub world: World,
    pub game_mode: Option<GameMode>,
    /// The dimension and block of the last death that the server remembers.
    pub last_death: Option<(String, BlockPos)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct World {
    pub dimension: String,
    pub hashed_seed: i64,
    /// Of the overworld's type, whatever a plugin has named it.
    pub is_overworld: bool,
}

/// The overworld's clock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    /// Since its first day.
    pub ticks: i64,
    /// 1 at the usual pace, and 0 when stopped.
    pub rate: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vitals {
    pub health: f32,
    pub food: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameMode {
    Survival,
    Creative,
    Adventure,
    Spectator,
}

impl GameMode {
    pub fn name(self) -> &'static str {
        match self {
            Self::Survival => "survival",
            Self::Creative => "creative",
            Self::Adventure => "adventure",
            Self::Spectator => "spectator",
        }
    }
}

/// It may be another player's chat, so it is looked at once and never kept or printed.
#[derive(Clone, PartialEq)]
pub struct ServerLine(pub Phrase);

impl std::fmt::Debug for ServerLine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("ServerLine")
    }
}

/// An argument of a server's command. It is shown only to the player who typed it, and is never
/// printed, nor stored unless they agree.
#[derive(Clone, PartialEq)]
pub struct HomeName(pub String);

impl HomeName {
    pub const COMMAND: &str = "sethome";
}

impl std::fmt::Debug for HomeName {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("HomeName")
    }
}
