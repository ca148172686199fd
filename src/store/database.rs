//! Transactions on either kind of store, over one connection that is reopened when it breaks.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use sqlx::postgres::{PgConnectOptions, PgDatabaseError};
use tokio::time::{Instant, sleep};
use tracing::warn;
use uuid::Uuid;

use super::postgres::CommitId;
use super::sql::{Connection, Rows, Statement, in_time};
use super::{SLOW, backups, describe, postgres, sqlite};
use crate::config::{Storage, StoreUrl};

/// How long PostgreSQL is asked again and again about a commit whose answer was lost.
const READ_BACK_WAIT: Duration = Duration::from_secs(5);
const READ_BACK_PAUSE: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Read,
    Write,
}

/// The one error after which a write may have happened.
#[derive(Debug, thiserror::Error)]
#[error("the answer to COMMIT was lost ({0}), and it is unknown whether it took effect")]
pub struct CommitUnknown(String);

pub struct Database {
    target: Arc<Target>,
    connection: Option<Connection>,
}

enum Target {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

impl Database {
    pub fn new(storage: &Storage) -> Result<Self> {
        let target = match &storage.url {
            StoreUrl::Sqlite(path) => Target::Sqlite(path.clone()),
            StoreUrl::Postgres(url) => {
                let options = postgres::options(url, storage.password()?.as_deref());
                Target::Postgres(Box::new(options.context("storage.url")?))
            }
        };
        Ok(Self { target: Arc::new(target), connection: None })
    }

    /// The same database, not yet connected.
    pub fn another(&self) -> Self {
        Self { target: self.target.clone(), connection: None }
    }

    pub fn is_postgres(&self) -> bool {
        matches!(*self.target, Target::Postgres(_))
    }

    pub fn is_connected(&self) -> bool {
        self.connection.is_some()
    }

    pub async fn connect(&mut self) -> Result<&mut Connection> {
        let connection = match (self.connection.take(), &*self.target) {
            (Some(connection), _) => connection,
            (None, Target::Sqlite(path)) => sqlite::open(path).await?,
            (None, Target::Postgres(options)) => in_time(postgres::open(options)).await?,
        };
        Ok(self.connection.insert(connection))
    }

    /// Runs all of the statements or none, and returns each one's rows.
    pub async fn transact(&mut self, access: Access, all: &[&Statement]) -> Result<Vec<Rows>> {
        if let Target::Sqlite(path) = &*self.target {
            if access == Access::Write && self.is_connected() {
                sqlite::ensure_present(path).await?;
            }
            return sqlite::transact(self.connect().await?, access, all).await;
        }
        let (began, was_connected) = (Instant::now(), self.is_connected());
        match self.try_postgres(access, all).await {
            // The server may have restarted since the connection was last used.
            Err(error)
                if was_connected && began.elapsed() < SLOW && !error.is::<CommitUnknown>() =>
            {
                self.try_postgres(access, all).await
            }
            result => result,
        }
    }

    async fn try_postgres(&mut self, access: Access, all: &[&Statement]) -> Result<Vec<Rows>> {
        let connection = self.connect().await?;
        let result = match access {
            Access::Read => postgres::read(connection, all).await,
            Access::Write => match postgres::begin_write(connection, all).await {
                Ok((id, rows)) => self.commit(id).await.map(|()| rows),
                Err(error) => Err(error),
            },
        };
        if result.is_err() {
            // Dropping it rolls back, and after a failover the next one finds the new primary.
            self.connection = None;
        }
        result
    }

    /// Commits what `postgres::begin_write` began. If the answer is lost, it reads back the outcome.
    pub async fn commit(&mut self, id: CommitId) -> Result<()> {
        let connection = self.connection.as_mut().context("the transaction has no connection")?;
        let Err(error) = connection.script("COMMIT").await else { return Ok(()) };
        let deadline = Instant::now() + READ_BACK_WAIT;
        loop {
            self.connection = None;
            let read_back = async { postgres::is_committed(self.connect().await?, id).await };
            match read_back.await {
                Ok(true) => return Ok(()),
                Ok(false) => return Err(error),
                Err(_) if Instant::now() < deadline => sleep(READ_BACK_PAUSE).await,
                Err(_) => return Err(CommitUnknown(describe(error).to_string()).into()),
            }
        }
    }

    /// Empties SQLite's write-ahead log, which holds the old pages of deleted rows. Returns false
    /// if that has to be tried again.
    pub async fn checkpoint(&mut self) -> bool {
        let Some(connection @ Connection::Sqlite(_)) = &mut self.connection else {
            return self.is_postgres();
        };
        sqlite::checkpoint(connection).await.unwrap_or_else(|error| {
            warn!("cannot empty the store's write-ahead log: {error}");
            false
        })
    }

    /// A copy that cannot be changed does not fail the erasing, but the owner is told.
    pub async fn erase_from_backups(&self, players: &[Uuid]) {
        if let Target::Sqlite(path) = &*self.target
            && !players.is_empty()
            && let Err(error) = backups::erase(path, players).await
        {
            warn!("cannot erase a player from the copies of {}: {error}", path.display());
        }
    }

    pub async fn close(self) -> Result<()> {
        match self.connection {
            Some(connection) => connection.close().await,
            None => Ok(()),
        }
    }
}

/// Whether the error may pass with nobody changing a setting.
pub fn is_outage(error: &anyhow::Error) -> bool {
    match error.downcast_ref() {
        // A certificate that is refused comes as invalid data.
        Some(sqlx::Error::Io(error)) => error.kind() != io::ErrorKind::InvalidData,
        Some(sqlx::Error::Database(error)) => match error.try_downcast_ref::<PgDatabaseError>() {
            Some(error) => postgres::is_outage(error),
            None => error.code().is_some_and(|code| sqlite::is_outage(&code)),
        },
        _ => error.is::<io::Error>() || error.is::<CommitUnknown>(),
    }
}
