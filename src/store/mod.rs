//! The store, behind one queue. Jobs run in the order they were given, so a player who logs
//! straight back in reads what they last wrote, and a slow disk holds up nothing else.

mod schema;
mod sqlite;
#[cfg(test)]
mod tests;
mod usage;

use std::path::Path;

use anyhow::{Context, Result};
use tokio::sync::{mpsc, oneshot};
use tracing::{error, warn};
use uuid::Uuid;

use crate::assistant::{Profile, Write};
use sqlite::Database;
pub use usage::Day;

const QUEUE: usize = 4096;

/// An answer that is dropped unsent means that the job failed.
enum Job {
    Load(Uuid, oneshot::Sender<Profile>),
    Write(Uuid, Write, oneshot::Sender<()>),
    LoadUsage(Day, oneshot::Sender<Vec<(Uuid, u64)>>),
    AddUsage(Day, Uuid, u32),
    Close(oneshot::Sender<()>),
}

#[derive(Clone)]
pub struct Store(mpsc::Sender<Job>);

impl Store {
    /// Creates or migrates the file.
    pub async fn open(path: &Path, server_id: &str) -> Result<Self> {
        let database = Database::open(path, server_id)
            .await
            .with_context(|| format!("storage.url: cannot open {}", path.display()))?;
        let (sender, jobs) = mpsc::channel(QUEUE);
        tokio::spawn(work(database, jobs));
        Ok(Self(sender))
    }

    pub fn load(&self, player: Uuid) -> oneshot::Receiver<Profile> {
        self.submit(|answer| Job::Load(player, answer))
    }

    /// The answer comes once the write is on disk. The write goes ahead even if nobody waits.
    pub fn write(&self, player: Uuid, write: Write) -> oneshot::Receiver<()> {
        self.submit(|answer| Job::Write(player, write, answer))
    }

    /// The tokens that each player has used on that day.
    pub fn load_usage(&self, day: Day) -> oneshot::Receiver<Vec<(Uuid, u64)>> {
        self.submit(|answer| Job::LoadUsage(day, answer))
    }

    pub fn add_usage(&self, day: Day, player: Uuid, tokens: u32) {
        drop(self.submit::<()>(|_| Job::AddUsage(day, player, tokens)));
    }

    /// Finishes the jobs that were given before.
    pub async fn close(&self) {
        let (answer, closed) = oneshot::channel();
        if self.0.send(Job::Close(answer)).await.is_ok() {
            closed.await.ok();
        }
    }

    fn submit<T>(&self, job: impl FnOnce(oneshot::Sender<T>) -> Job) -> oneshot::Receiver<T> {
        let (answer, receiver) = oneshot::channel();
        if let Err(error) = self.0.try_send(job(answer)) {
            warn!("the store cannot take a job: {error}");
        }
        receiver
    }
}

async fn work(mut database: Database, mut jobs: mpsc::Receiver<Job>) {
    let mut pruned = None;
    while let Some(job) = jobs.recv().await {
        // Before any job, so that a player who is forgotten leaves no count but today's.
        let today = Day::today();
        if pruned != Some(today) {
            match database.prune_usage(today).await {
                Ok(()) => pruned = Some(today),
                Err(error) => error!("cannot remove old token counts: {error}"),
            }
        }
        match job {
            Job::Load(player, answer) => match database.load(player).await {
                Ok(profile) => drop(answer.send(profile)),
                Err(error) => error!(%player, "cannot read from the store: {error}"),
            },
            Job::Write(player, write, answer) => match database.write(player, &write).await {
                Ok(()) => answer.send(()).unwrap_or_default(),
                Err(error) => error!(%player, "cannot write to the store: {error}"),
            },
            Job::LoadUsage(day, answer) => match database.load_usage(day).await {
                Ok(usage) => drop(answer.send(usage)),
                Err(error) => error!("cannot read token counts: {error}"),
            },
            Job::AddUsage(day, player, tokens) => {
                if let Err(error) = database.add_usage(day, player, tokens).await {
                    error!(%player, "cannot save a token count: {error}");
                }
            }
            Job::Close(answer) => {
                if let Err(error) = database.close().await {
                    error!("cannot close the store: {error}");
                }
                return answer.send(()).unwrap_or_default();
            }
        }
    }
}
