//! Decodes what the server tells the client about the player.

use valence_protocol::{Decode, VarInt, VarLong};

use super::release::{ToClient, since};
use super::text;
use super::watcher::{Context, DimensionType};
use crate::game::{Arrival, BlockPos, Clock, Event, GameMode, Phrase, ServerLine, Vitals, World};
use crate::wire::{Reader, WireError, nbt};

const OVERWORLD: &str = "minecraft:overworld";
const CHANGE_GAME_MODE: u8 = 3;
const OPERATOR_LEVEL_0: i8 = 24;
const OPERATOR_LEVEL_4: i8 = 28;

/// Remembers the ids that later packets refer to.
pub struct Decoder {
    protocol: i32,
    pub context: Context,
    /// For each entry of the dimension type registry, whether it is an overworld.
    dimension_types: Vec<bool>,
    overworld_clock: Option<i32>,
    /// The overworld clock's last full state, and the world's age at that moment.
    clock: Option<(ClockState, i64)>,
}

#[derive(Clone, Copy, Decode)]
struct ClockState {
    ticks: VarLong,
    fraction: f32,
    rate: f32,
}

#[derive(Decode)]
struct WorldFields<'a> {
    dimension: &'a str,
    hashed_seed: i64,
}

type LastDeath<'a> = Option<(&'a str, valence_protocol::BlockPos)>;

impl Decoder {
    pub fn new(protocol: i32) -> Self {
        let dimension_types = Vec::new();
        Self {
            protocol,
            context: Context::default(),
            dimension_types,
            overworld_clock: Some(0),
            clock: None,
        }
    }

    pub fn decode(
        &mut self,
        kind: ToClient,
        mut r: Reader<'_>,
    ) -> Result<Option<Event>, WireError> {
        let r = &mut r;
        Ok(match kind {
            ToClient::Registry => self.registry(r).map(|()| None)?,
            ToClient::JoinGame => Some(Event::Joined(Some(self.join_game(r)?))),
            ToClient::Respawn => Some(Event::Respawned(Some(self.spawn_info(r, true)?))),
            ToClient::Health => {
                let (health, VarInt(food), _saturation): (f32, _, u32) = r.read()?;
                r.finish()?;
                Some(Event::Vitals(Some(Vitals { health, food })))
            }
            ToClient::Teleport => Some(self.teleport(r)?),
            ToClient::Time => Some(Event::Clock(self.time(r)?)),
            ToClient::GameEvent => match r.read::<u8>()? {
                CHANGE_GAME_MODE => Some(Event::GameMode(game_mode(r.read::<f32>()? as u8))),
                _ => None,
            },
            ToClient::EntityEvent => match r.read()? {
                (id, event @ OPERATOR_LEVEL_0..=OPERATOR_LEVEL_4) if self.is_player(id) => {
                    Some(Event::OperatorLevel((event - OPERATOR_LEVEL_0) as u8))
                }
                _ => None,
            },
            ToClient::Damage => {
                let [victim, _kind, cause, direct]: [VarInt; 4] = r.read()?;
                let by_entity = cause.0 != 0 || direct.0 != 0;
                (self.is_player(victim.0) && by_entity).then_some(Event::Attacked)
            }
            ToClient::Killed if self.is_player(r.var_int()?) => {
                // With death messages off, the component is empty.
                let has_words = |phrase: &Phrase| !phrase.to_plain().is_empty();
                Some(Event::Killed(text::decode(r, self.protocol).ok().filter(has_words)))
            }
            ToClient::Passengers => {
                r.var_int()?;
                let mut is_rider = false;
                for _ in 0..r.count()? {
                    is_rider |= self.is_player(r.var_int()?);
                }
                // A rider reports no position unless they steer.
                is_rider.then_some(Event::Moved(None))
            }
            ToClient::SystemChat => {
                Some(Event::ServerLine(ServerLine(text::decode(r, self.protocol)?)))
            }
            _ => None,
        })
    }

    /// What becomes unknown when a packet of this kind cannot be decoded.
    pub fn unknown(&mut self, kind: ToClient) -> Option<Event> {
        match kind {
            ToClient::JoinGame => Some(Event::Joined(None)),
            ToClient::Respawn => Some(Event::Respawned(None)),
            ToClient::Health => Some(Event::Vitals(None)),
            ToClient::Teleport => Some(Event::Moved(None)),
            ToClient::GameEvent => Some(Event::GameMode(None)),
            ToClient::Commands => Some(Event::CommandTree(None)),
            ToClient::Time => {
                self.clock = None;
                Some(Event::Clock(None))
            }
            _ => None,
        }
    }

    fn is_player(&self, entity_id: i32) -> bool {
        self.context.entity_id == Some(entity_id)
    }

    fn registry(&mut self, r: &mut Reader<'_>) -> Result<(), WireError> {
        if self.protocol < since::V1_20_5 {
            return Ok(());
        }
        match r.read()? {
            "minecraft:dimension_type" => {
                self.dimension_types.clear();
                self.dimension_types = entry_names(r)?.into_iter().map(is_overworld).collect();
            }
            "minecraft:world_clock" => {
                self.overworld_clock = None;
                let index = entry_names(r)?.iter().position(|name| *name == OVERWORLD);
                self.overworld_clock = index.and_then(|index| index.try_into().ok());
            }
            _ => {}
        }
        Ok(())
    }

    fn join_game(&mut self, r: &mut Reader<'_>) -> Result<Arrival, WireError> {
        (self.context, self.clock) = (Context::default(), None);
        self.context.entity_id = Some(r.read()?);
        let _hardcore: u8 = r.read()?;
        let is_old = self.protocol < since::V1_20_2;
        let old_modes = is_old.then(|| r.read::<[u8; 2]>()).transpose()?;
        for _ in 0..r.count()? {
            r.read::<&str>()?;
        }
        let Some([mode, _previous]) = old_modes else {
            let _limits_and_rules: ([VarInt; 3], [u8; 3]) = r.read()?;
            return self.spawn_info(r, false);
        };
        nbt::skip(r, nbt::Root::Named)?;
        let overworld = self.dimension_type(r)? == Some(true);
        let world = r.read()?;
        let _limits_and_rules: ([VarInt; 3], [u8; 4]) = r.read()?;
        Ok(arrival(world, overworld, mode, r.read()?))
    }

    /// Returns whether it is an overworld, if that is known.
    fn dimension_type(&mut self, r: &mut Reader<'_>) -> Result<Option<bool>, WireError> {
        self.context.dimension_type = None;
        let (kind, overworld) = if self.protocol >= since::V1_20_5 {
            let index = r.index()?;
            (DimensionType::Index(index), self.dimension_types.get(index).copied())
        } else {
            let name = r.read()?;
            (DimensionType::Named(identifier(name)), Some(is_overworld(name)))
        };
        self.context.dimension_type = Some(kind);
        Ok(overworld)
    }

    fn spawn_info(&mut self, r: &mut Reader<'_>, is_respawn: bool) -> Result<Arrival, WireError> {
        let overworld = self.dimension_type(r)?;
        let world: WorldFields<'_> = r.read()?;
        let [mode, _previous, _debug, _flat]: [u8; 4] = r.read()?;
        if is_respawn && self.protocol < since::V1_20_2 {
            let _kept_data: u8 = r.read()?;
        }
        let overworld = overworld.unwrap_or(world.dimension == OVERWORLD);
        Ok(arrival(world, overworld, mode, r.read()?))
    }

    fn teleport(&self, r: &mut Reader<'_>) -> Result<Event, WireError> {
        let (to, flags) = if self.protocol >= since::V1_21_2 {
            let (_id, to, _velocity, _angles, flags): (VarInt, _, [u64; 3], [u32; 2], u32) =
                r.read()?;
            (to, flags)
        } else {
            let (to, _angles, flags, _id): (_, [u32; 2], u8, VarInt) = r.read()?;
            (to, flags.into())
        };
        r.finish()?;
        Ok(Event::Teleported { to, relative: [1, 2, 4].map(|axis| flags & axis != 0) })
    }

    fn time(&mut self, r: &mut Reader<'_>) -> Result<Option<Clock>, WireError> {
        let age: i64 = r.read()?;
        if self.protocol < since::V26_1 {
            let ticks: i64 = r.read()?;
            // A stopped clock was sent negated, before it had a flag.
            let is_running = if self.protocol >= since::V1_21_2 { r.read()? } else { ticks >= 0 };
            return Ok(ticks.checked_abs().map(|ticks| Clock { ticks, rate: is_running.into() }));
        }
        for _ in 0..r.count()? {
            let (VarInt(id), state) = r.read()?;
            if Some(id) == self.overworld_clock {
                self.clock = Some((state, age));
            }
        }
        // The updates that come every second carry only the age.
        Ok(self.clock.map(|(state, then)| {
            let elapsed = age.saturating_sub(then) as f64 * f64::from(state.rate);
            let ticks = state.ticks.0.saturating_add((elapsed + f64::from(state.fraction)) as i64);
            Clock { ticks, rate: state.rate }
        }))
    }
}

fn entry_names<'a>(r: &mut Reader<'a>) -> Result<Vec<&'a str>, WireError> {
    let mut names = Vec::new();
    for _ in 0..r.count()? {
        names.push(r.read()?);
        if r.read()? {
            nbt::skip(r, nbt::Root::Nameless)?;
        }
    }
    Ok(names)
}

fn is_overworld(dimension_type: &str) -> bool {
    matches!(dimension_type, OVERWORLD | "minecraft:overworld_caves" | "overworld")
}

fn arrival(world: WorldFields<'_>, is_overworld: bool, mode: u8, death: LastDeath<'_>) -> Arrival {
    let (dimension, hashed_seed) = (identifier(world.dimension), world.hashed_seed);
    Arrival {
        world: World { dimension, hashed_seed, is_overworld },
        game_mode: game_mode(mode),
        last_death: death
            .map(|(name, at)| (identifier(name), BlockPos { x: at.x, y: at.y, z: at.z })),
    }
}

/// The game reads a name without a namespace as its own.
fn identifier(name: &str) -> String {
    let namespace = if name.contains(':') { "" } else { "minecraft:" };
    namespace.chars().chain(name.chars().take(256)).collect()
}

fn game_mode(id: u8) -> Option<GameMode> {
    use GameMode::{Adventure, Creative, Spectator, Survival};
    [Survival, Creative, Adventure, Spectator].get(usize::from(id)).copied()
}
