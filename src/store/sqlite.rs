//! The SQLite store. The file's `user_version` is the number of its last migration.

use std::io;
use std::path::Path;

use anyhow::{Result, ensure};
use sqlx::ConnectOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteSynchronous};

use super::database::Access;
use super::schema::Migrations;
use super::sql::{Connection, Rows, Statement};
use super::{LOCK_WAIT, backups};
use crate::task::spawn_blocking;

/// "PNDA", which marks the file as ours.
const APPLICATION_ID: i64 = 0x504e_4441;

/// Creates the file, or copies it aside and migrates it.
pub async fn open(path: &Path) -> Result<Connection> {
    let mut connection = connect(path, true).await?;
    let version = version(&mut connection).await?;
    if (1..Migrations::sqlite().version()).contains(&version) {
        backups::make(&mut connection, path, version).await?;
    }
    connection.script("BEGIN").await?;
    migrate(&mut connection).await?;
    // The journal mode comes last, since it writes to the file.
    connection.script("COMMIT; PRAGMA journal_mode = WAL").await?;
    Ok(connection)
}

pub async fn connect(path: &Path, may_create: bool) -> Result<Connection> {
    let options = SqliteConnectOptions::new()
        .filename(path)
        .create_if_missing(may_create)
        .busy_timeout(LOCK_WAIT)
        // "Saved" must survive a power cut, and "erased" must not linger in free pages.
        .synchronous(SqliteSynchronous::Full)
        .pragma("secure_delete", "on")
        .disable_statement_logging();
    Ok(Connection::Sqlite(options.connect().await?))
}

/// Migrates, in the caller's transaction. It writes only to an empty file or an older store of ours.
pub async fn migrate(connection: &mut Connection) -> Result<()> {
    for (number, migration) in Migrations::sqlite().after(version(connection).await?)? {
        let stamp =
            format!("PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}");
        connection.script(migration).await?;
        connection.script(&stamp).await?;
    }
    Ok(())
}

/// The schema of a store of ours, or 0 for an empty file.
async fn version(connection: &mut Connection) -> Result<i64> {
    let sql = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) AS tables \
               FROM pragma_application_id, pragma_user_version";
    let row = connection.row(sql).await?;
    let (application, version) = (row.integer("application_id")?, row.integer("user_version")?);
    ensure!(
        application == APPLICATION_ID
            || (application, version, row.flag("tables")?) == (0, 0, false),
        "it is another program's database"
    );
    Ok(version)
}

/// Runs the statements in one transaction. It is not one of sqlx's, which lose count of their
/// depth when a full disk makes SQLite roll back by itself.
pub async fn transact(
    connection: &mut Connection,
    access: Access,
    statements: &[&Statement],
) -> Result<Vec<Rows>> {
    let begin = match access {
        Access::Read => "BEGIN",
        Access::Write => "BEGIN IMMEDIATE",
    };
    let transaction = async {
        connection.script(begin).await?;
        let rows = connection.run_all(statements).await?;
        connection.script("COMMIT").await.map(|()| rows)
    };
    let result = transaction.await;
    if result.is_err() {
        connection.script("ROLLBACK").await.ok();
    }
    result
}

/// Fails if the file is gone. SQLite would go on writing to it, and all would be lost at exit.
pub async fn ensure_present(path: &Path) -> Result<()> {
    let owned = path.to_owned();
    let is_gone = spawn_blocking(move || matches!(owned.try_exists(), Ok(false)));
    if is_gone.await? {
        let cause = format!("{} was moved or deleted; restart the proxy", path.display());
        return Err(io::Error::other(cause).into());
    }
    Ok(())
}

/// Empties the write-ahead log. Returns false, without waiting, if another program is using it.
pub async fn checkpoint(connection: &mut Connection) -> Result<bool> {
    connection.script("PRAGMA busy_timeout = 0").await?;
    let result = connection.row("PRAGMA wal_checkpoint(TRUNCATE)").await;
    connection.script(&format!("PRAGMA busy_timeout = {}", LOCK_WAIT.as_millis())).await?;
    Ok(!result?.flag("busy")?)
}

/// Whether a result code means busy, locked, an I/O error or full.
pub fn is_outage(code: &str) -> bool {
    code.parse::<u32>().is_ok_and(|code| matches!(code & 0xff, 5 | 6 | 10 | 13))
}
