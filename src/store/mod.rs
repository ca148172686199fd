//! The store: SQLite or PostgreSQL, behind a queue, so that a slow database delays no connection.
//!
//! One player's jobs run in the order they were given, so a player who logs straight back in reads
//! what they last wrote. Different players' jobs may share a transaction or overtake each other.

mod backlog;
mod backups;
mod batch;
mod copy;
mod database;
mod job;
mod pool;
mod postgres;
mod queue;
mod schema;
mod sql;
mod sqlite;
mod tables;
#[cfg(test)]
mod tests;
mod worker;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;
use tracing::warn;
use uuid::Uuid;

use crate::config::Storage;
use crate::profile::{Profile, Row, Write, WriteOutcome};
use crate::task;
pub use copy::copy;
use database::Database;
use job::{Job, Request};
use schema::Schema;
pub use tables::token_usage::{DAYS_KEPT, Day, Spent};
use worker::{Message, Worker};

/// How many jobs may wait. A join gives two at most.
const MAX_JOBS: usize = 32_768;
/// How long a transaction waits for another's lock.
const LOCK_WAIT: Duration = Duration::from_secs(3);
/// How long PostgreSQL may take to connect, or to answer one query.
const NETWORK_WAIT: Duration = Duration::from_secs(8);
/// A failure that took this long counts as a timeout, which is not worth repeating at once.
const SLOW: Duration = Duration::from_secs(2);

/// A handle to the store, for one `server_id`. A read that fails drops its answer unsent, and logs why.
#[derive(Clone)]
pub struct Store {
    worker: mpsc::Sender<Message>,
    server_id: Arc<str>,
}

impl Store {
    /// Creates or migrates the store. One that is down, locked or full is not an error: players
    /// can play without it, and each job tries it again.
    pub async fn open(storage: &Storage, server_id: &str) -> Result<Self> {
        let mut database = Database::new(storage)?;
        let failure = format!("storage.url: cannot open {}", storage.url);
        match database.connect().await.map(drop) {
            Ok(()) => {}
            Err(error) if database::is_outage(&error) => warn!("{failure} yet: {error}"),
            Err(error) => return Err(describe(error).context(failure)),
        }
        let (worker, messages) = mpsc::channel(MAX_JOBS);
        task::spawn(Worker::new(database, Schema::latest().await?).run(messages));
        Ok(Self { worker, server_id: server_id.into() })
    }

    /// The same store and queue, under another `server_id`.
    pub fn for_server(&self, server_id: &str) -> Self {
        Self { worker: self.worker.clone(), server_id: server_id.into() }
    }

    /// Checks that the store answers a read. The error holds no secret.
    pub async fn ping(&self) -> Result<()> {
        self.probe(Request::Ping).await
    }

    /// Checks that the store takes a write, which removes only rows that have expired.
    pub async fn try_write(&self) -> Result<()> {
        self.probe(Request::TryWrite).await
    }

    async fn probe(&self, request: fn(oneshot::Sender<Result<()>>) -> Request) -> Result<()> {
        let answer = timeout(NETWORK_WAIT, self.submit(Uuid::nil(), request)).await.ok();
        let answer = answer.with_context(|| format!("no answer in {NETWORK_WAIT:?}"))?;
        answer.ok().context("the store's queue is full or closed")?
    }

    pub fn load(&self, player: Uuid) -> oneshot::Receiver<Profile> {
        self.submit(player, Request::Load)
    }

    /// The answer comes once the write is on disk. The write goes ahead even if nobody waits.
    /// An answer that is dropped unsent counts as `Failed`.
    pub fn write(&self, player: Uuid, write: Write) -> oneshot::Receiver<WriteOutcome> {
        self.submit(player, |answer| Request::Write(write, answer))
    }

    /// The player's rows in a table of records, in the order of their ids.
    pub fn select(&self, player: Uuid, table: &'static str) -> oneshot::Receiver<Vec<Row>> {
        self.submit(player, |answer| Request::Select(table, answer))
    }

    /// The tokens that each player has used on that day.
    pub fn load_usage(&self, day: Day) -> oneshot::Receiver<Vec<(Uuid, u64)>> {
        self.submit(Uuid::nil(), |answer| Request::LoadUsage(day, answer))
    }

    pub fn spent(&self, day: Day, player: Uuid) -> oneshot::Receiver<Spent> {
        self.submit(player, |answer| Request::Spent(day, answer))
    }

    pub fn add_usage(&self, day: Day, player: Uuid, tokens: u32) {
        self.send(player, Request::AddUsage(day, tokens));
    }

    /// Finishes the jobs that were given before, and takes no more.
    pub async fn close(&self) {
        let (answer, closed) = oneshot::channel();
        if self.worker.send(Message::Close(answer)).await.is_ok() {
            closed.await.ok();
        }
    }

    fn submit<T>(
        &self,
        player: Uuid,
        request: impl FnOnce(oneshot::Sender<T>) -> Request,
    ) -> oneshot::Receiver<T> {
        let (answer, receiver) = oneshot::channel();
        self.send(player, request(answer));
        receiver
    }

    fn send(&self, player: Uuid, request: Request) {
        let job = Job::new(player, self.server_id.clone(), request);
        if let Err(error) = self.worker.try_send(Message::Job(Box::new(job))) {
            warn!("the store cannot take a job: {error}");
        }
    }
}

/// Flattens an error to one message. sqlx's already holds its cause, which a chain would repeat.
fn describe(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref() {
        Some(sqlx::Error::Database(refusal)) => anyhow!("{}", refusal.message()),
        _ => anyhow!("{error}"),
    }
}
