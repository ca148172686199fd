//! Where the player is, the time and weather there, and what they are looking at.

use std::time::Duration;

use super::reminders::NIGHT;
use crate::assistant::names;
use crate::assistant::prelude::*;
use crate::assistant::spots::{self, Coordinates};
use crate::game::entities::Weather;
use crate::game::terrain::Target;
use crate::game::{BlockPos, DAY_TICKS, Heading, Player};
use crate::gamedata::Registry;

const TICKS_PER_HOUR: i64 = 1000;
/// The hour at tick 0.
const FIRST_HOUR: i64 = 6;
/// Of real time, at the usual pace.
const TICKS_PER_MINUTE: f64 = 1200.0;
/// Finding the biome inflates a chunk.
const COST: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Here;

impl Feature for Here {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.summary("help-here");
        feature
            .read(|_, view, _: NoArguments| {
                let (lines, data) = describe(view);
                let reply = Reply::from(Line::join(lines, "newline")).with_data(data);
                Ok(reply.with_field("release", view.player.facts.release()))
            })
            .tool("world_conditions", "Biome, facing, what is looked at.")
            .requires(View::perception)
            .costs(COST)
            .command("here")
            .intent("here")
            .guessed_as("guess-here");
    }

    fn reset(&mut self, _: Reset, _: &mut Context) {}
}

/// All that `/panda here` says, in words and as data.
fn describe(view: &View) -> (Vec<Line>, Value) {
    let player = &view.player;
    let dimension = player.world.as_ref().map(|world| &*world.dimension);
    let ((at, position), facing, biome) = (spots::position(view), facing(player), player.biome());
    let mut data = json!({
        "position": position, "dimension": dimension, "facing": facing, "biome": biome,
        "time_of_day_ticks": player.time_of_day(view.now), "period": null, "weather": null,
    });
    let mut lines = vec![
        Line::new("here-position")
            .with("at", at)
            .with("dimension", or_unknown(dimension.map(spots::dimension)))
            .with("facing", or_unknown(facing.map(Line::new))),
        Line::new("here-biome").with(
            "biome",
            or_unknown(biome.map(|it| names::entry(player.registries, Registry::Biome, it))),
        ),
    ];
    if player.world.as_ref().is_some_and(|world| world.is_overworld) {
        lines.push(Line::join([time(view, &mut data), weather(player, &mut data)], "space"));
    }
    lines.push(target(view, &mut data));
    if let Some((dimension, [x, z])) = spots::through_portal(view) {
        data["through_a_portal"] = json!({ "dimension": dimension, "x": x, "z": z });
        let line = Line::new("here-portal").with("dimension", spots::dimension(dimension));
        lines.push(line.with("x", x).with("z", z));
    }
    (lines, data)
}

/// One of the eight compass points.
fn facing(player: &Player) -> Option<&'static str> {
    let (sin, cos) = player.terrain.borrow().yaw()?.to_radians().sin_cos();
    let ahead = BlockPos { x: (-sin * 1e4) as i32, y: 0, z: (cos * 1e4) as i32 };
    Some(Heading::between(BlockPos { x: 0, y: 0, z: 0 }, ahead).bearing)
}

/// A time of day as a clock shows it, such as 18:37.
pub fn clock(ticks: i64) -> String {
    let (hour, minute) = (ticks / TICKS_PER_HOUR, ticks % TICKS_PER_HOUR * 60 / TICKS_PER_HOUR);
    format!("{:02}:{minute:02}", (FIRST_HOUR + hour) % 24)
}

/// The time of day, in words. It adds its fields to `data`.
pub fn time(view: &View, data: &mut Value) -> Line {
    let (Some(ticks), Some(rate)) = (view.player.time_of_day(view.now), view.player.clock_rate())
    else {
        return Line::new("here-time-unknown");
    };
    let clock = clock(ticks);
    (data["clock"], data["period"]) = (clock.as_str().into(), period(ticks).into());
    if !rate.is_normal() || rate < 0.0 {
        data["clock_is_stopped"] = true.into();
        return Line::new("here-time-stopped").with("clock", &*clock);
    }
    let (next, key, field) = if NIGHT.contains(&ticks) {
        (NIGHT.end, "here-time-night", "real_minutes_to_dawn")
    } else {
        (NIGHT.start, "here-time-day", "real_minutes_to_dusk")
    };
    let left = (next - ticks).rem_euclid(DAY_TICKS) as f64;
    let minutes = (left / TICKS_PER_MINUTE / f64::from(rate)).round() as i64;
    data[field] = minutes.into();
    Line::new(key).with("clock", &*clock).with("minutes", minutes)
}

fn period(time_of_day: i64) -> &'static str {
    match time_of_day {
        0..12_000 => "day",
        12_000..13_000 => "sunset",
        13_000..23_000 => "night",
        _ => "sunrise",
    }
}

/// The weather, in words. It adds its field to `data`.
pub fn weather(player: &Player, data: &mut Value) -> Line {
    let (name, key) = match player.entities.weather() {
        Some(Weather::Clear) => (Some("clear"), "weather-clear"),
        Some(Weather::Rain) => (Some("rain"), "weather-rain"),
        Some(Weather::Thunder) => (Some("thunderstorm"), "weather-thunder"),
        None => (None, "unknown"),
    };
    data["weather"] = name.into();
    Line::new("here-weather").with("weather", Line::new(key))
}

fn target(view: &View, data: &mut Value) -> Line {
    let (player, seen) = (&view.player, &mut data["looking_at"]);
    let (name, distance) = match player.target() {
        Some(Target::Block { name, at, distance }) => {
            seen["block"] = name.into();
            if let Some(at) = Coordinates::of(at, view) {
                seen["position"] = at.data();
            }
            (names::block(player.registries, player.items, name), distance)
        }
        Some(Target::Mob { name, distance }) => {
            seen["mob"] = name.into();
            (names::entry(player.registries, Registry::Entity, name), distance)
        }
        Some(Target::Nothing) => {
            *seen = "no block or mob nearby".into();
            return Line::new("here-target-none");
        }
        None => return Line::new("here-target-unknown"),
    };
    let distance = (distance.round() as i64).max(1);
    seen["distance_blocks"] = distance.into();
    Line::new("here-target").with("name", name).with("distance", distance)
}

fn or_unknown(line: Option<Line>) -> Line {
    line.unwrap_or_else(|| Line::new("unknown"))
}
