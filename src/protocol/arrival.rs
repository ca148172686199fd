//! Join Game and Respawn: which world the player is in, and when a proxy has moved them.

use valence_protocol::{Decode, VarInt};

use super::release::since;
use super::watcher::{Context, DimensionType};
use crate::game::{Arrival, BlockPos, Event, GameMode, World};
use crate::wire::{Reader, WireError, nbt};

pub const OVERWORLD: &str = "minecraft:overworld";
/// Part of the game mode's byte before 1.16.2.
const HARDCORE: u8 = 0x08;

pub struct Arrivals {
    protocol: i32,
    /// For each entry of the dimension type registry, whether it is an overworld.
    overworlds: Vec<bool>,
    /// Before 1.15 no seed is sent, and the world's spawn point stands in for it.
    spawn_point: i64,
    /// The first spawn point after an arrival is the world's. Later ones are a plugin's compass.
    awaits_spawn_point: bool,
    /// `spawn_point`, from when it changes until it is taken.
    pub new_mark: Option<i64>,
    /// As Join Game or a later entity status set it. A Respawn leaves it as it is.
    pub is_debug_reduced: bool,
}

#[derive(Decode)]
struct WorldFields<'a> {
    dimension: &'a str,
    hashed_seed: i64,
}

impl Arrivals {
    pub fn new(protocol: i32) -> Self {
        Self {
            protocol,
            overworlds: Vec::new(),
            spawn_point: 0,
            awaits_spawn_point: false,
            new_mark: None,
            is_debug_reduced: false,
        }
    }

    pub fn set_dimension_types(&mut self, names: &[&str]) {
        self.overworlds = names.iter().copied().map(is_overworld).collect();
    }

    /// The world spawn, unless this packet only turns a compass.
    pub fn spawn_point(&mut self, r: &mut Reader<'_>) -> Result<Option<Event>, WireError> {
        if !std::mem::take(&mut self.awaits_spawn_point) {
            return Ok(None);
        }
        let dimension = (self.protocol >= since::V1_21_9).then(|| r.read().map(identifier));
        let (dimension, at) = (dimension.transpose()?, block_pos(r, self.protocol)?);
        if self.protocol < since::V1_15 {
            // 1.14 reordered the bits, and an upgraded world must keep its places.
            let mark = i64::from(at.x) << 32 | i64::from(at.z as u32);
            self.new_mark =
                (std::mem::replace(&mut self.spawn_point, mark) != mark).then_some(mark);
        }
        Ok(Some(Event::WorldSpawn { dimension, at }))
    }

    pub fn join_game(
        &mut self,
        r: &mut Reader<'_>,
        context: &mut Context,
    ) -> Result<Arrival, WireError> {
        *context = Context::default();
        self.awaits_spawn_point = true;
        // Coordinates stay hidden unless the packet can be read as far as the flag.
        self.is_debug_reduced = true;
        context.entity_id = Some(r.read()?);
        if self.protocol < since::V1_16 {
            let mode: u8 = r.read()?;
            let dimension =
                if self.protocol < since::V1_9_1 { r.read::<i8>()?.into() } else { r.read()? };
            let world = self.numbered_world(dimension, r, context)?;
            self.is_debug_reduced = self.old_debug_flag(r).unwrap_or(true);
            return Ok(arrival(world, mode));
        }
        r.take(usize::from(self.protocol >= since::V1_16_2))?;
        let old_modes =
            (self.protocol < since::V1_20_2).then(|| r.read::<[u8; 2]>()).transpose()?;
        for _ in 0..r.count()? {
            r.read::<&str>()?;
        }
        let Some([mode, _previous]) = old_modes else {
            let (_limits, [is_reduced, ..]): ([VarInt; 3], [u8; 3]) = r.read()?;
            self.is_debug_reduced = is_reduced != 0;
            return self.respawn(r, context);
        };
        nbt::skip(r, nbt::Root::Named)?;
        let mut arrival = arrival(self.named_world(r, context)?, mode);
        if self.protocol >= since::V1_19 {
            let (_limits, [is_reduced, ..]): ([VarInt; 3], [u8; 4]) = r.read()?;
            self.is_debug_reduced = is_reduced != 0;
            arrival.last_death = last_death(r)?;
        } else {
            self.is_debug_reduced = self.old_debug_flag(r).unwrap_or(true);
        }
        Ok(arrival)
    }

    /// Join Game's flag for reduced debug info before 1.19. The reader is just past the world.
    fn old_debug_flag(&self, r: &mut Reader<'_>) -> Result<bool, WireError> {
        let protocol = self.protocol;
        let _difficulty = r.take(usize::from(protocol < since::V1_14))?;
        let _max_players =
            if protocol < since::V1_16_2 { r.read::<u8>()?.into() } else { r.var_int()? };
        let _level_type = (protocol < since::V1_16).then(|| r.read::<&str>()).transpose()?;
        let _view_distance = (protocol >= since::V1_14).then(|| r.var_int()).transpose()?;
        let _simulation_distance = (protocol >= since::V1_18).then(|| r.var_int()).transpose()?;
        Ok(r.read::<u8>()? != 0)
    }

    /// Since 1.20.2, Join Game ends with the same fields.
    pub fn respawn(
        &mut self,
        r: &mut Reader<'_>,
        context: &mut Context,
    ) -> Result<Arrival, WireError> {
        context.dimension_type = None;
        self.awaits_spawn_point = true;
        if self.protocol < since::V1_16 {
            let world = self.numbered_world(r.read()?, r, context)?;
            let _difficulty = r.take(usize::from(self.protocol < since::V1_14))?;
            return Ok(arrival(world, r.read()?));
        }
        let world = self.named_world(r, context)?;
        // 26.3 writes both modes as VarInts, which are still one byte each.
        let [mode, _previous, _debug, _flat]: [u8; 4] = r.read()?;
        let _kept_data = r.take(usize::from(self.protocol < since::V1_20_2))?;
        let last_death = if self.protocol >= since::V1_19 { last_death(r)? } else { None };
        Ok(Arrival { last_death, ..arrival(world, mode) })
    }

    fn numbered_world(
        &self,
        number: i32,
        r: &mut Reader<'_>,
        context: &mut Context,
    ) -> Result<World, WireError> {
        let dimension = match number {
            -1 => "minecraft:the_nether".into(),
            0 => OVERWORLD.into(),
            1 => "minecraft:the_end".into(),
            // A mod's dimension, named as its save folder is.
            _ => format!("DIM{number}"),
        };
        context.dimension_type = Some(DimensionType::Named(dimension.clone()));
        let hashed_seed = if self.protocol < since::V1_15 { self.spawn_point } else { r.read()? };
        Ok(World { dimension, hashed_seed, is_overworld: number == 0 })
    }

    fn named_world(&self, r: &mut Reader<'_>, context: &mut Context) -> Result<World, WireError> {
        let (kind, overworld) = match self.protocol {
            since::V1_20_5.. => {
                let index = r.index()?;
                (DimensionType::Index(index), self.overworlds.get(index).copied())
            }
            // The dimension type is sent without its name, so its `effects` stand in for that.
            since::V1_16_2..since::V1_19 => {
                let kind = nbt::read(r, nbt::Root::Named)?;
                let sky = identifier(kind["effects"].as_str().unwrap_or(OVERWORLD));
                let overworld = sky == OVERWORLD && kind.get("fixed_time").is_none();
                (DimensionType::Named(sky), Some(overworld))
            }
            _ => {
                let name = r.read()?;
                (DimensionType::Named(identifier(name)), Some(is_overworld(name)))
            }
        };
        context.dimension_type = Some(kind);
        let WorldFields { dimension, hashed_seed } = r.read()?;
        let is_overworld = overworld.unwrap_or(dimension == OVERWORLD);
        Ok(World { dimension: identifier(dimension), hashed_seed, is_overworld })
    }
}

/// Before 1.14, y is packed between x and z.
pub fn block_pos(r: &mut Reader<'_>, protocol: i32) -> Result<BlockPos, WireError> {
    let packed: i64 = r.read()?;
    let field = |skipped: u32, width: u32| (packed << skipped >> (64 - width)) as i32;
    let (y, z) = if protocol < since::V1_14 { (26, 38) } else { (52, 26) };
    Ok(BlockPos { x: field(0, 26), y: field(y, 12), z: field(z, 26) })
}

pub fn game_mode(id: u8) -> Option<GameMode> {
    use GameMode::{Adventure, Creative, Spectator, Survival};
    [Survival, Creative, Adventure, Spectator].get(usize::from(id)).copied()
}

fn arrival(world: World, mode: u8) -> Arrival {
    Arrival { world, game_mode: game_mode(mode & !HARDCORE), last_death: None }
}

fn last_death(r: &mut Reader<'_>) -> Result<Option<(String, BlockPos)>, WireError> {
    let spot = |r: &mut Reader<'_>| Ok((identifier(r.read()?), block_pos(r, since::V1_19)?));
    r.read::<bool>()?.then(|| spot(r)).transpose()
}

fn is_overworld(dimension_type: &str) -> bool {
    matches!(dimension_type, OVERWORLD | "minecraft:overworld_caves" | "overworld")
}

/// The game reads a name without a namespace as its own.
fn identifier(name: &str) -> String {
    let namespace = if name.contains(':') { "" } else { "minecraft:" };
    namespace.chars().chain(name.chars().take(256)).collect()
}
