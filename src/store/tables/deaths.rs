//! `deaths`: the last few deaths on each server.

use std::time::Duration;

use anyhow::Result;

use super::{Owner, ProfileTable, bind_block, read_block, read_world};
use crate::game::Time;
use crate::profile::{Death, MAX_DEATHS, Profile};
use crate::store::sql::{Row, Statement};

pub(super) const TABLE: ProfileTable = ProfileTable { name: "deaths", select, read };

fn select(owner: Owner<'_>) -> Statement {
    let sql = "SELECT * FROM deaths WHERE player = $1 AND server_id = $2";
    owner.on_this_server(sql)
}

fn read(row: &Row, profile: &mut Profile) -> Result<()> {
    let death = Death {
        world: read_world(row)?,
        at: row.optional_integer::<i64>("x")?.map(|_| read_block(row)).transpose()?,
        time: Time(row.integer("died_at")?),
        cause: row.optional_text("cause")?.and_then(|json| serde_json::from_str(&json).ok()),
        hazard: row.optional_text("hazard")?.and_then(|name| name.parse().ok()),
        carried: row.optional_text("carried")?.and_then(|json| serde_json::from_str(&json).ok()),
        kept_items: row.optional_integer::<i64>("kept_items")?.map(|kept| kept != 0),
        item_age: row.optional_integer("item_age")?.map(Duration::from_millis),
    };
    death.add_to(&mut profile.deaths);
    Ok(())
}

/// Adds a death or brings its row up to date, and deletes the oldest beyond the cap.
pub fn put(owner: Owner<'_>, death: &Death) -> Vec<Statement> {
    let prune = "DELETE FROM deaths WHERE player = $1 AND server_id = $2 AND died_at NOT IN \
        (SELECT died_at FROM deaths WHERE player = $1 AND server_id = $2 \
        ORDER BY died_at DESC LIMIT $3)";
    let prune = owner.on_any_server(prune).text(&death.world.server_id).integer(MAX_DEATHS as i64);
    vec![upsert(owner, death), prune]
}

fn upsert(owner: Owner<'_>, death: &Death) -> Statement {
    let sql = "INSERT INTO deaths (player, server_id, dimension, hashed_seed, x, y, z, died_at, \
        cause, hazard, carried, kept_items, item_age) \
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13) \
        ON CONFLICT (player, server_id, died_at) \
        DO UPDATE SET dimension = $3, hashed_seed = $4, x = $5, y = $6, z = $7, cause = $9, \
        hazard = $10, carried = $11, kept_items = $12, item_age = $13";
    bind_block(owner.in_world(sql, &death.world), death.at)
        .integer(death.time.0)
        .optional_text(death.cause.as_ref().and_then(|it| serde_json::to_string(it).ok()))
        .optional_text(death.hazard.map(<&str>::from))
        .optional_text(death.carried.as_ref().and_then(|it| serde_json::to_string(it).ok()))
        .optional_integer(death.kept_items)
        .optional_integer(death.item_age.and_then(|age| i64::try_from(age.as_millis()).ok()))
}
