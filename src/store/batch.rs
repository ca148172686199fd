//! Several players' jobs in one transaction, so that a crowd shares round trips and disk flushes.

use std::fmt::Display;

use tiny_sort::stable::sort_by_key;
use tokio::time::Instant;

use super::database::{self, Access, CommitUnknown, Database};
use super::job::Job;
use super::sql::{Rows, Statement};
use super::{SLOW, describe};

/// The rows of each of a job's statements, or why it failed.
pub type JobResult = Result<Vec<Rows>, Failure>;

pub struct Batch {
    pub database: Database,
    pub access: Access,
    pub jobs: Vec<(Job, Vec<Statement>)>,
}

pub struct FinishedBatch {
    pub database: Database,
    pub access: Access,
    pub results: Vec<(Job, JobResult)>,
    /// The failure, if the transaction failed after a long wait.
    pub stall: Option<Failure>,
    /// Whether the write-ahead log was emptied, if a job asked for that.
    pub checkpointed: Option<bool>,
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("{cause}")]
pub struct Failure {
    cause: String,
    /// The write may have been committed all the same.
    pub is_unknown: bool,
}

impl Failure {
    pub fn new(cause: impl Display) -> Self {
        Self { cause: cause.to_string(), is_unknown: false }
    }

    fn of(error: anyhow::Error) -> Self {
        Self { is_unknown: error.is::<CommitUnknown>(), cause: describe(error).to_string() }
    }
}

impl Batch {
    pub async fn run(self) -> FinishedBatch {
        let Self { mut database, access, mut jobs } = self;
        // Proxies that lock rows in the same order do not deadlock.
        sort_by_key(&mut jobs, |(job, _)| job.player);
        let (jobs, statements): (Vec<_>, Vec<_>) = jobs.into_iter().unzip();

        let (began, mut stall) = (Instant::now(), None);
        let all: Vec<_> = statements.iter().flatten().collect();
        let results = match database.transact(access, &all).await {
            Ok(rows) => {
                let mut rows = rows.into_iter();
                statements.iter().map(|own| Ok(rows.by_ref().take(own.len()).collect())).collect()
            }
            // One player's statement was refused, which must not fail the others'.
            Err(error) if jobs.len() > 1 && !database::is_outage(&error) => {
                run_singly(&mut database, access, &statements).await
            }
            Err(error) => {
                let failure = Failure::of(error);
                stall = (began.elapsed() >= SLOW).then(|| failure.clone());
                jobs.iter().map(|_| Err(failure.clone())).collect()
            }
        };

        let results: Vec<_> = jobs.into_iter().zip(results).collect();
        let erased = results.iter().filter(|(job, result)| job.erases() && result.is_ok());
        let erased = Vec::from_iter(erased.map(|(job, _)| job.player));
        database.erase_from_backups(&erased).await;
        let mut checkpointed = None;
        if results.iter().any(|(job, result)| job.needs_checkpoint() && result.is_ok()) {
            checkpointed = Some(database.checkpoint().await);
        }
        FinishedBatch { database, access, results, stall, checkpointed }
    }
}

async fn run_singly(
    database: &mut Database,
    access: Access,
    jobs: &[Vec<Statement>],
) -> Vec<JobResult> {
    let mut results = Vec::new();
    for statements in jobs {
        let statements: Vec<_> = statements.iter().collect();
        results.push(database.transact(access, &statements).await.map_err(Failure::of));
    }
    results
}
