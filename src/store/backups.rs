//! Copies of a SQLite store from before its migrations, with which an owner can go back a release.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;
use tracing::info;
use uuid::Uuid;

use super::sql::{Connection, Statement};
use super::sqlite;
use crate::task::spawn_blocking;

const EXTENSION: &str = ".bak";

/// Copies the store, which is at schema `version`, to a file beside it. A copy is whole or absent.
pub async fn make(connection: &mut Connection, store: &Path, version: i64) -> Result<()> {
    let start = format!("{}{version}", prefix(store));
    let [partial, backup] =
        [".partial", EXTENSION].map(|end| store.with_file_name(start.clone() + end));
    let (from, to) = (store.to_owned(), partial.clone());
    spawn_blocking(move || File::create(to)?.set_permissions(fs::metadata(from)?.permissions()))
        .await??;
    let copied = connection.run(&Statement::new("VACUUM INTO $1").text(partial.display())).await;
    let (is_whole, to) = (copied.is_ok(), backup.clone());
    spawn_blocking(move || {
        if !is_whole {
            return fs::remove_file(partial);
        }
        File::open(&partial)?.sync_all()?;
        fs::rename(partial, to)
    })
    .await??;
    copied?;
    info!("copied the store to {} before migrating it", backup.display());
    Ok(())
}

/// Deletes the players from each copy, so that "erased" holds for those too.
pub async fn erase(store: &Path, players: &[Uuid]) -> Result<()> {
    let store = store.to_owned();
    for backup in spawn_blocking(move || list(&store)).await?? {
        let mut connection = sqlite::connect(&backup, false).await?;
        let sql = "SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c \
                   WHERE t.type = 'table' AND c.name = 'player'";
        for row in connection.run(&Statement::new(sql)).await? {
            let table = row.text("name")?.replace('"', "\"\"");
            for player in players {
                let delete = Statement::new(format!("DELETE FROM \"{table}\" WHERE player = $1"));
                connection.run(&delete.text(player)).await?;
            }
        }
        connection.close().await?;
    }
    Ok(())
}

fn list(store: &Path) -> io::Result<Vec<PathBuf>> {
    let (prefix, mut backups) = (prefix(store), Vec::new());
    for entry in std::path::absolute(store)?.with_file_name("").read_dir()? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let version = name.strip_prefix(&prefix).and_then(|rest| rest.strip_suffix(EXTENSION));
        if version.is_some_and(|version| version.parse::<u32>().is_ok()) {
            backups.push(entry.path());
        }
    }
    Ok(backups)
}

fn prefix(store: &Path) -> String {
    format!("{}.schema-", store.file_name().unwrap_or_default().display())
}
