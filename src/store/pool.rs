//! The store's connections: one to SQLite, or a few to PostgreSQL.
//!
//! sqlx's pool would make a job wait for a further connection that the server or PgBouncer may
//! never grant. Here one is opened in the background, and jobs use it only once it works.

use std::time::Duration;

use anyhow::Result;
use tokio::time::Instant;
use tracing::warn;

use super::database::Database;
use super::describe;
use crate::task;

/// Batches make a few enough, and five proxies fit in PgBouncer's default pool of 20.
pub const MAX_CONNECTIONS: usize = 4;
/// An idle connection is closed after this, before a firewall can drop it without notice.
const MAX_IDLE: Duration = Duration::from_secs(60);
/// The pause after a further connection was refused.
const GROWTH_RETRY: Duration = Duration::from_secs(60);

pub struct Pool {
    /// Never connected. New members are made from it.
    template: Database,
    /// Each with the time of its last use, oldest first.
    idle: Vec<(Database, Instant)>,
    /// Idle or in use. The last member stays when its connection is lost, and connects on demand.
    size: usize,
    /// Whether the member that was last taken or returned had a connection.
    is_reachable: bool,
    /// The earliest time to open a further connection. `None` while one is being opened.
    grow_at: Option<Instant>,
}

impl Pool {
    pub fn new(first: Database) -> Self {
        let now = Instant::now();
        Self {
            template: first.another(),
            is_reachable: first.is_connected(),
            idle: vec![(first, now)],
            size: 1,
            grow_at: Some(now),
        }
    }

    pub fn is_postgres(&self) -> bool {
        self.template.is_postgres()
    }

    pub fn take(&mut self) -> Option<Database> {
        let (database, _) = self.idle.pop()?;
        self.is_reachable = database.is_connected();
        Some(database)
    }

    pub fn put(&mut self, database: Database) {
        self.is_reachable = database.is_connected();
        if database.is_connected() || self.size == 1 {
            self.idle.push((database, Instant::now()));
        } else {
            self.size -= 1;
        }
    }

    /// Opens a further connection, if there may be one now. Pass the result to `end_growth`.
    pub fn begin_growth(&mut self) -> Option<impl Future<Output = Result<Database>> + use<>> {
        if !self.is_postgres() || !self.is_reachable || self.size >= MAX_CONNECTIONS {
            return None;
        }
        self.grow_at.take_if(|at| *at <= Instant::now())?;
        let mut database = self.template.another();
        Some(async move {
            database.connect().await?;
            Ok(database)
        })
    }

    pub fn end_growth(&mut self, opened: Result<Database>) {
        match opened {
            Ok(database) => {
                self.grow_at = Some(Instant::now());
                self.size += 1;
                self.put(database);
            }
            Err(error) => {
                self.grow_at = Some(Instant::now() + GROWTH_RETRY);
                let (size, error) = (self.size, describe(error));
                warn!("the store goes on with {size} connection(s), since another failed: {error}");
            }
        }
    }

    /// When `close_oldest` is due.
    pub fn idle_deadline(&self) -> Option<Instant> {
        let (oldest, used_at) = self.idle.first()?;
        (oldest.is_postgres() && oldest.is_connected()).then(|| *used_at + MAX_IDLE)
    }

    pub fn close_oldest(&mut self) {
        if !self.idle.is_empty() {
            let (oldest, _) = self.idle.remove(0);
            task::spawn(async { _ = oldest.close().await });
            self.put(self.template.another());
        }
    }

    pub async fn close(self) -> Result<()> {
        for (database, _) in self.idle {
            database.close().await?;
        }
        Ok(())
    }
}
