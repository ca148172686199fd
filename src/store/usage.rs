//! Each player's tokens for the day.

use std::time::{SystemTime, UNIX_EPOCH};

use sqlx::{query, query_as};
use uuid::Uuid;

use super::sqlite::Database;

/// Days since the Unix epoch, in UTC.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Day(pub i64);

impl Day {
    pub fn today() -> Self {
        let elapsed = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Self((elapsed.as_secs() / 86_400) as i64)
    }
}

impl Database {
    pub async fn load_usage(&mut self, day: Day) -> sqlx::Result<Vec<(Uuid, u64)>> {
        let rows = query_as("SELECT player, tokens FROM token_usage WHERE day = $1").bind(day.0);
        let rows: Vec<(String, i64)> = rows.fetch_all(&mut self.connection).await?;
        let read =
            |(player, tokens): (String, i64)| Some((player.parse().ok()?, tokens.try_into().ok()?));
        Ok(rows.into_iter().filter_map(read).collect())
    }

    pub async fn add_usage(&mut self, day: Day, player: Uuid, tokens: u32) -> sqlx::Result<()> {
        let sql = "INSERT INTO token_usage (day, player, tokens) VALUES ($1, $2, $3) \
                   ON CONFLICT (day, player) DO UPDATE SET tokens = tokens + excluded.tokens";
        let statement = query(sql).bind(day.0).bind(player.to_string()).bind(tokens);
        statement.execute(&mut self.connection).await.map(drop)
    }

    pub async fn prune_usage(&mut self, today: Day) -> sqlx::Result<()> {
        let statement = query("DELETE FROM token_usage WHERE day < $1").bind(today.0);
        statement.execute(&mut self.connection).await.map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;

    #[tokio::test]
    async fn counts_add_up_and_earlier_days_go() {
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join("panda.db");
        let (past, future, player) = (Day(1), Day(Day::today().0 + 1), Uuid::from_u128(1));
        let store = Store::open(&path, "default").await.unwrap();
        for day in [past, future, future] {
            store.add_usage(day, player, 7);
        }
        store.close().await;

        let store = Store::open(&path, "default").await.unwrap();
        assert_eq!(store.load_usage(past).await.unwrap(), []);
        assert_eq!(store.load_usage(future).await.unwrap(), [(player, 14)]);
    }
}
