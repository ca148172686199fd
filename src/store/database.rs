//! Transactions on either kind of store, over a connection that is made again when it breaks.

use std::io;
use std::path::PathBuf;

use anyhow::{Context, Result};
use sqlx::postgres::{PgConnectOptions, PgDatabaseError};
use tokio::time::{Instant, timeout};
use tracing::warn;

use super::sql::{Connection, Row, Statement};
use super::{NETWORK_WAIT, SLOW, postgres, sqlite};
use crate::config::{Storage, StoreUrl};

#[derive(Clone, Copy)]
pub enum Access {
    Read,
    Write,
}

pub struct Database {
    target: Target,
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
        Ok(Self { target, connection: None })
    }

    pub async fn connect(&mut self) -> Result<&mut Connection> {
        let connection = match (self.connection.take(), &self.target) {
            (Some(connection), _) => connection,
            (None, Target::Sqlite(path)) => sqlite::open(path).await?,
            (None, Target::Postgres(options)) => in_time(postgres::open(options)).await?,
        };
        Ok(self.connection.insert(connection))
    }

    /// Runs all of the statements or none, and returns each one's rows.
    pub async fn transact(&mut self, access: Access, all: &[Statement]) -> Result<Vec<Vec<Row>>> {
        let (began, was_open) = (Instant::now(), self.connection.is_some());
        match self.attempt(access, all).await {
            // The server may have restarted since the connection was last used.
            Err(_) if was_open && self.connection.is_none() && began.elapsed() < SLOW => {
                self.attempt(access, all).await
            }
            result => result,
        }
    }

    /// Empties SQLite's write-ahead log, which still holds the pages of deleted rows.
    pub async fn scrub(&mut self) {
        if let Some(connection @ Connection::Sqlite(_)) = &mut self.connection
            && let Err(error) = connection.script("PRAGMA wal_checkpoint(TRUNCATE)").await
        {
            warn!("cannot empty the store's write-ahead log: {error}");
        }
    }

    pub async fn close(self) -> Result<()> {
        match self.connection {
            Some(connection) => connection.close().await,
            None => Ok(()),
        }
    }

    // Not sqlx's transactions: they lose count when a full disk makes SQLite roll back by itself.
    async fn attempt(&mut self, access: Access, all: &[Statement]) -> Result<Vec<Vec<Row>>> {
        let connection = self.connect().await?;
        if matches!(connection, Connection::Sqlite(_)) {
            let begin = match access {
                Access::Read => "BEGIN",
                Access::Write => "BEGIN IMMEDIATE",
            };
            let result = transaction(connection, begin, all).await;
            if result.is_err() {
                connection.script("ROLLBACK").await.ok();
            }
            return result;
        }
        let begin = match access {
            Access::Read => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
            Access::Write => "BEGIN",
        };
        let result = in_time(transaction(connection, begin, all)).await;
        // That rolls back, and after a failover the next connection finds the new primary.
        self.connection.take_if(|_| result.is_err());
        result
    }
}

/// Whether the error may pass with nobody changing a setting.
pub fn is_outage(error: &anyhow::Error) -> bool {
    match error.downcast_ref() {
        // A certificate that is refused comes as invalid data.
        Some(sqlx::Error::Io(error)) => error.kind() != io::ErrorKind::InvalidData,
        Some(sqlx::Error::Database(error)) => {
            let is_postgres = error.try_downcast_ref::<PgDatabaseError>().is_some();
            let is_outage = if is_postgres { postgres::is_outage } else { sqlite::is_outage };
            error.code().is_some_and(|code| is_outage(&code))
        }
        _ => error.is::<io::Error>(),
    }
}

async fn transaction(
    connection: &mut Connection,
    begin: &str,
    statements: &[Statement],
) -> Result<Vec<Vec<Row>>> {
    connection.script(begin).await?;
    let mut results = Vec::new();
    for statement in statements {
        results.push(connection.run(statement).await?);
    }
    connection.script("COMMIT").await?;
    Ok(results)
}

async fn in_time<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let late = |_| io::Error::other(format!("no answer in {NETWORK_WAIT:?}"));
    timeout(NETWORK_WAIT, work).await.map_err(late)?
}
