//! Each player's tokens for the day.

use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result};
use uuid::Uuid;

use super::database::{Access, Database};
use super::sql::{Row, Statement};

/// Days since the Unix epoch, in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Day(pub i64);

impl Day {
    pub fn today() -> Self {
        let elapsed = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Self((elapsed.as_secs() / 86_400) as i64)
    }
}

/// One day's tokens, through every proxy that shares the store.
#[derive(Debug, PartialEq)]
pub struct Spent {
    pub by_player: u64,
    pub by_all: u64,
}

pub async fn load(database: &mut Database, day: Day) -> Result<Vec<(Uuid, u64)>> {
    let query = Statement::new("SELECT * FROM token_usage WHERE day = $1").integer(day.0);
    let results = database.transact(Access::Read, &[query]).await?;
    let read =
        |row: &Row| Some((row.text("player").ok()?.parse().ok()?, row.integer("tokens").ok()?));
    Ok(results.iter().flatten().filter_map(read).collect())
}

pub async fn spent(database: &mut Database, day: Day, player: Uuid) -> Result<Spent> {
    let sql = "SELECT CAST(sum(tokens) FILTER (WHERE player = $1) AS BIGINT) AS by_player, \
               CAST(sum(tokens) AS BIGINT) AS by_all FROM token_usage WHERE day = $2";
    let query = Statement::new(sql).text(player).integer(day.0);
    let results = database.transact(Access::Read, &[query]).await?;
    let row = results.iter().flatten().next().context("a row is missing")?;
    let sum = |column| row.optional_integer(column).map(Option::unwrap_or_default);
    Ok(Spent { by_player: sum("by_player")?, by_all: sum("by_all")? })
}

pub fn add(day: Day, player: Uuid, tokens: u32) -> Statement {
    let sql = "INSERT INTO token_usage (day, player, tokens) VALUES ($1, $2, $3) \
               ON CONFLICT (day, player) DO UPDATE SET tokens = token_usage.tokens + $3";
    Statement::new(sql).integer(day.0).text(player).integer(tokens)
}

pub fn prune(today: Day) -> Statement {
    Statement::new("DELETE FROM token_usage WHERE day < $1").integer(today.0)
}
