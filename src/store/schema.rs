//! Numbered migrations. The file's `user_version` is the number of the last one applied.

use anyhow::{Result, ensure};
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

/// A released migration never changes.
const MIGRATIONS: [&str; 4] = [
    include_str!("migrations/0001_players.sql"),
    include_str!("migrations/0002_goals.sql"),
    include_str!("migrations/0003_token_usage.sql"),
    include_str!("migrations/0004_reminders.sql"),
];

/// "PNDA", which marks the file as ours.
const APPLICATION_ID: i64 = 0x504e_4441;

/// Leaves the file untouched unless it is empty or an older store of ours.
pub async fn migrate(connection: &mut SqliteConnection) -> Result<()> {
    let mut transaction = connection.begin().await?;
    let (application, version, tables): (i64, i64, i64) = sqlx::query_as(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) \
         FROM pragma_application_id, pragma_user_version",
    )
    .fetch_one(&mut *transaction)
    .await?;
    ensure!(
        application == APPLICATION_ID || (application, version, tables) == (0, 0, 0),
        "it is another program's database"
    );
    let known = MIGRATIONS.len() as i64;
    ensure!(
        (0..=known).contains(&version),
        "a newer panda-proxy wrote it (schema {version}; this version knows {known})"
    );
    for (number, migration) in (1_i64..).zip(MIGRATIONS).filter(|(number, _)| *number > version) {
        let stamp =
            format!("PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}");
        sqlx::raw_sql(migration).execute(&mut *transaction).await?;
        sqlx::raw_sql(AssertSqlSafe(stamp)).execute(&mut *transaction).await?;
    }
    Ok(transaction.commit().await?)
}
