//! One file for each table: the statements that load and write it, and how its rows are read.
//!
//! Erasing needs no code in them. It deletes the player's rows from every table of the schema that
//! has a `player` column, so that a new table cannot be missed. Only `token_usage` has a rule of its
//! own.

mod deaths;
mod goals;
mod places;
pub mod players;
mod records;
mod reminders;
mod switched_off;
mod tips;
pub mod token_usage;
mod told_facts;

use anyhow::{Result, anyhow};
pub use records::Records;
use uuid::Uuid;

use super::schema::Schema;
use super::sql::{Row, Rows, Statement};
use crate::game::BlockPos;
use crate::profile::{Profile, WorldKey, Write};

const PROFILE_TABLES: [ProfileTable; 8] = [
    players::TABLE,
    places::TABLE,
    deaths::TABLE,
    goals::TABLE,
    reminders::TABLE,
    tips::TABLE,
    told_facts::TABLE,
    switched_off::TABLE,
];

/// A table that is loaded at login.
struct ProfileTable {
    name: &'static str,
    select: fn(Owner<'_>) -> Statement,
    /// Adds one of the selected rows to the profile.
    read: fn(&Row, &mut Profile) -> Result<()>,
}

/// Whose rows a statement concerns.
#[derive(Clone, Copy)]
pub struct Owner<'a> {
    pub player: Uuid,
    pub server_id: &'a str,
}

impl Owner<'_> {
    /// Binds `$1` to the player.
    fn on_any_server(self, sql: &'static str) -> Statement {
        Statement::new(sql).text(self.player)
    }

    /// Binds `$1` to the player and `$2` to the server.
    fn on_this_server(self, sql: &'static str) -> Statement {
        self.on_any_server(sql).text(self.server_id)
    }

    /// Binds `$1` to the player, and `$2` to `$4` to the world's server, dimension and seed.
    fn in_world(self, sql: &'static str, world: &WorldKey) -> Statement {
        let WorldKey { server_id, dimension, hashed_seed } = world;
        self.on_any_server(sql).text(server_id).text(dimension).integer(*hashed_seed)
    }
}

pub fn select_profile(owner: Owner<'_>) -> Vec<Statement> {
    PROFILE_TABLES.iter().map(|table| (table.select)(owner)).collect()
}

/// Reads the results of `select_profile`.
pub fn read_profile(results: &[Rows]) -> Result<Profile> {
    let mut profile = Profile::default();
    for (table, rows) in PROFILE_TABLES.iter().zip(results) {
        for row in rows {
            (table.read)(row, &mut profile).map_err(|error| anyhow!("{}: {error}", table.name))?;
        }
    }
    Ok(profile)
}

/// The statements of a write. Running them twice has the same effect as running them once.
pub fn write(schema: &Schema, owner: Owner<'_>, write: &Write) -> Result<Vec<Statement>> {
    Ok(match write {
        Write::Quiet(quiet) => vec![players::set_quiet(owner, *quiet)],
        Write::Switches(changes) => {
            changes.iter().map(|(name, is_on)| switched_off::set(owner, name, *is_on)).collect()
        }
        Write::Greeted => vec![players::set_greeted(owner)],
        Write::Places { remove, add } => places::replace(owner, remove, add.as_ref()),
        Write::Death(death) => deaths::put(owner, death),
        Write::Goal(Some(goal)) => vec![goals::set(owner, goal)],
        Write::Goal(None) => vec![goals::delete(owner)],
        Write::Remind(reminder) => vec![reminders::insert(owner, reminder)],
        Write::DropReminder(id) => vec![reminders::delete(owner, *id)],
        Write::Tip(time) => tips::add(owner, *time),
        Write::Told { fact, episode: Some(episode) } => {
            vec![told_facts::set(owner, fact, *episode)]
        }
        Write::Told { fact, episode: None } => vec![told_facts::delete(owner, fact)],
        Write::Put { table, row } => Records::new(schema, table, owner)?.put(row)?,
        Write::Delete { table, id } => vec![Records::new(schema, table, owner)?.delete(*id)],
        Write::Batch(writes) => {
            let each = writes.iter().map(|part| self::write(schema, owner, part));
            each.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect()
        }
        Write::Erase => erase(schema, owner.player),
    })
}

fn erase(schema: &Schema, player: Uuid) -> Vec<Statement> {
    let tables = schema.tables.iter().filter(|table| table.has("player"));
    let erase = |name: &str| match name {
        token_usage::NAME => token_usage::erase(player),
        _ => Statement::new(format!("DELETE FROM {name} WHERE player = $1")).text(player),
    };
    tables.map(|table| erase(&table.name)).collect()
}

/// Binds the next three parameters to x, y and z.
fn bind_block(statement: Statement, at: Option<BlockPos>) -> Statement {
    let axes = at.map_or([None; 3], |at| [at.x, at.y, at.z].map(Some));
    axes.into_iter().fold(statement, Statement::optional_integer)
}

fn read_block(row: &Row) -> Result<BlockPos> {
    Ok(BlockPos { x: row.integer("x")?, y: row.integer("y")?, z: row.integer("z")? })
}

fn read_world(row: &Row) -> Result<WorldKey> {
    Ok(WorldKey {
        server_id: row.text("server_id")?,
        dimension: row.text("dimension")?,
        hashed_seed: row.integer("hashed_seed")?,
    })
}
