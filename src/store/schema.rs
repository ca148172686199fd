//! What the two schemas share. Each has numbered migrations, and a released one never changes.

use anyhow::{Result, ensure};

/// Every table of players' data. Each has a `player` column.
pub const TABLES: [&str; 8] =
    ["players", "places", "deaths", "goals", "reminders", "tips", "told_facts", "token_usage"];

/// The migrations that a store at `version` still needs.
pub fn pending(migrations: &'static [&str], version: i64) -> Result<&'static [&'static str]> {
    let known = migrations.len();
    ensure!(
        (0..=known as i64).contains(&version),
        "a newer panda-proxy wrote it (schema {version}; this version knows {known})"
    );
    Ok(&migrations[version as usize..])
}
