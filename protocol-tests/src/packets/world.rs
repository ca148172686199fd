//! Registries, joining and changing worlds, and the time of day.

use serde_json::{Map, Value, json};

use super::{clientbound, clientbound_in};
use crate::Version;
use crate::version::Phase::Configuration;
use crate::wire::Writer;

/// The player's own entity.
pub const ENTITY_ID: i32 = 321;

/// The overworld is not first, so that assuming index 0 shows.
const DIMENSIONS: [&str; 3] = [World::END, World::OVERWORLD, World::NETHER];
const CLOCKS: [&str; 2] = [World::END, World::OVERWORLD];
pub(super) const DAMAGE_TYPES: [&str; 3] =
    ["minecraft:fall", "minecraft:mob_attack", "minecraft:starve"];

#[derive(Clone, Copy, Debug)]
pub struct World {
    pub dimension: &'static str,
    pub hashed_seed: i64,
    pub game_mode: GameMode,
}

#[derive(Clone, Copy, Debug)]
pub enum GameMode {
    Survival,
    Creative,
    Adventure,
    Spectator,
}

impl World {
    pub const OVERWORLD: &str = "minecraft:overworld";
    pub const NETHER: &str = "minecraft:the_nether";
    pub const END: &str = "minecraft:the_end";

    fn write(self, version: Version, out: Writer) -> Writer {
        let out = match version.0 {
            ..766 => out.string(self.dimension),
            _ => out.varint(index(&DIMENSIONS, self.dimension)),
        };
        out.string(self.dimension).i64(self.hashed_seed)
    }

    fn write_modes(self, out: Writer) -> Writer {
        out.u8(self.game_mode as u8).u8(0xff)
    }
}

impl Default for World {
    fn default() -> Self {
        Self {
            dimension: Self::OVERWORLD,
            hashed_seed: -7_000_000_001,
            game_mode: GameMode::Survival,
        }
    }
}

/// The configuration phase's registry packets.
pub fn registries(version: Version) -> Vec<Writer> {
    let start = || clientbound_in(Configuration, version, "registry_data");
    if version.0 < 766 {
        return vec![start().nbt(&codec(version))];
    }
    let packet = |(registry, entries): (&str, Vec<(&str, Value)>)| {
        start()
            .string(registry)
            .list(&entries, |out, (key, data)| out.string(key).bool(true).nbt(data))
    };
    contents(version).into_iter().map(packet).collect()
}

pub fn join(version: Version, world: World) -> Writer {
    let names = |out: Writer| out.list(&DIMENSIONS, |out, name| out.string(name));
    let limits = |out: Writer| out.varint(20).varint(10).varint(10).bool(false).bool(true);
    let out = clientbound(version, "login").i32(ENTITY_ID).bool(false);
    if version.0 == 763 {
        let out = names(world.write_modes(out)).named_nbt(&codec(version));
        return no_last_death(version, plain_terrain(limits(world.write(version, out))));
    }
    let out = world.write_modes(world.write(version, limits(names(out)).bool(false)));
    // Neither online mode nor secure chat.
    let out =
        no_last_death(version, plain_terrain(out)).when(version.0 >= 776, |out| out.bool(false));
    out.when(version.0 >= 766, |out| out.bool(false))
}

pub fn respawn(version: Version, world: World) -> Writer {
    let out =
        plain_terrain(world.write_modes(world.write(version, clientbound(version, "respawn"))));
    match version.0 {
        763 => no_last_death(version, out.u8(0)),
        _ => no_last_death(version, out).u8(0),
    }
}

/// Sets the time of day, running.
pub fn time(version: Version, age: i64, day_time: i64) -> Writer {
    let out = clientbound(version, "update_time").i64(age);
    match version.0 {
        ..768 => out.i64(day_time),
        768..775 => out.i64(day_time).bool(true),
        _ => {
            out.list(&[(World::END, 6000), (World::OVERWORLD, day_time)], |out, (clock, ticks)| {
                out.varint(index(&CLOCKS, clock)).varlong(ticks.cast_unsigned()).f32(0.0).f32(1.0)
            })
        }
    }
}

/// The update sent every second, which from 26.1 has the world's age alone.
pub fn time_passes(version: Version, age: i64, day_time: i64) -> Writer {
    match version.0 {
        ..775 => time(version, age, day_time),
        _ => clientbound(version, "update_time").i64(age).varint(0),
    }
}

pub(super) fn index(registry: &[&str], key: &str) -> i32 {
    let position = registry.iter().position(|entry| *entry == key);
    position.unwrap_or_else(|| panic!("{key} is not among {registry:?}")) as i32
}

/// Neither a debug world nor superflat.
fn plain_terrain(out: Writer) -> Writer {
    out.bool(false).bool(false)
}

/// Then the portal cooldown and the sea level.
fn no_last_death(version: Version, out: Writer) -> Writer {
    out.bool(false).varint(0).when(version.0 >= 768, |out| out.varint(63))
}

fn contents(version: Version) -> Vec<(&'static str, Vec<(&'static str, Value)>)> {
    let dimension = |key| {
        let (min_y, height) = if key == World::OVERWORLD { (-64, 384) } else { (0, 256) };
        let mut data = json!({ "min_y": min_y, "height": height, "coordinate_scale": 1.0 });
        if version.0 < 774 {
            data["natural"] = json!(key == World::OVERWORLD);
            data["effects"] = json!(key);
        }
        if version.0 >= 775 && CLOCKS.contains(&key) {
            data["default_clock"] = json!(key);
        }
        (key, data)
    };
    let damage = |key| (key, json!({ "exhaustion": 0.0, "scaling": "never" }));
    let mut registries = vec![
        ("minecraft:dimension_type", DIMENSIONS.map(dimension).to_vec()),
        ("minecraft:damage_type", DAMAGE_TYPES.map(damage).to_vec()),
    ];
    if version.0 >= 775 {
        registries.push(("minecraft:world_clock", CLOCKS.map(|key| (key, json!({}))).to_vec()));
    }
    registries
}

/// Every registry in one compound, as before 1.20.5.
fn codec(version: Version) -> Value {
    let registry = |(name, entries): (&str, Vec<(&str, Value)>)| {
        let entry = |(id, (key, data))| json!({ "name": key, "id": id, "element": data });
        let value: Value = entries.into_iter().enumerate().map(entry).collect();
        (name.to_owned(), json!({ "type": name, "value": value }))
    };
    contents(version).into_iter().map(registry).collect::<Map<_, _>>().into()
}
