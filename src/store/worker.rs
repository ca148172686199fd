//! The task that gives queued jobs to free connections, and answers them.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use futures_util::StreamExt;
use futures_util::future::BoxFuture;
use futures_util::stream::FuturesUnordered;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};
use tracing::{error, warn};
use uuid::Uuid;

use super::backlog::Backlog;
use super::batch::{Batch, Failure, FinishedBatch, JobResult};
use super::database::{Access, Database};
use super::job::{Job, Maintenance, Request};
use super::pool::{MAX_CONNECTIONS, Pool};
use super::queue::Queue;
use super::schema::Schema;
use super::sql::{Rows, Statement};
use super::tables::{self, Owner, Records, players, token_usage};
use super::{Day, MAX_JOBS, postgres};
use crate::profile::{Row, WriteOutcome};
use crate::task;
use crate::workers;

/// The most jobs in one transaction.
const MAX_BATCH: usize = 32;
/// More rows than this are decoded off the relay's threads.
const MANY_ROWS: usize = 100;
/// The pause before maintenance that failed is tried again.
const RETRY: Duration = Duration::from_secs(5);
/// Stands for the player in maintenance jobs that concern nobody.
const NOBODY: Uuid = Uuid::max();

pub enum Message {
    Job(Box<Job>),
    Close(oneshot::Sender<()>),
}

enum Completion {
    Batch(FinishedBatch),
    Growth(Result<Database>),
}

pub struct Worker {
    schema: Arc<Schema>,
    pool: Pool,
    queue: Queue,
    running: FuturesUnordered<BoxFuture<'static, Completion>>,
    running_writes: usize,
    /// For each `Access`, the last batch that timed out. Jobs that were waiting by then fail with
    /// it, so that their waits do not add up.
    stalls: [Option<(Instant, Failure)>; 2],
    backlog: Backlog,
    pruned_on: Option<Day>,
    /// Whether SQLite's write-ahead log may hold erased rows.
    needs_checkpoint: bool,
    maintenance_jobs: usize,
    maintain_at: Instant,
}

impl Worker {
    pub fn new(database: Database, schema: Schema) -> Self {
        Self {
            schema: Arc::new(schema),
            // The last run may have ended before it could empty the log.
            needs_checkpoint: !database.is_postgres(),
            pool: Pool::new(database),
            queue: Queue::default(),
            running: FuturesUnordered::new(),
            running_writes: 0,
            stalls: [None, None],
            backlog: Backlog::default(),
            pruned_on: None,
            maintenance_jobs: 0,
            maintain_at: Instant::now(),
        }
    }

    pub async fn run(mut self, mut messages: mpsc::Receiver<Message>) {
        let closed = loop {
            // Jobs that arrive together are gathered first, so that they share a batch.
            if messages.is_empty() || self.queue.len() >= MAX_BATCH {
                self.dispatch();
            }
            let idle_deadline = self.pool.idle_deadline();
            tokio::select! {
                biased;
                Some(completion) = self.running.next() => self.complete(completion),
                () = sleep_until(self.maintain_at), if self.needs_maintenance() => self.maintain(),
                message = messages.recv() => match message {
                    Some(Message::Job(job)) => self.accept(*job),
                    Some(Message::Close(answer)) => break Some(answer),
                    None => break None,
                },
                () = sleep_until(idle_deadline.unwrap_or(self.maintain_at)),
                    if idle_deadline.is_some() => self.pool.close_oldest(),
            }
        };
        drop(messages);
        self.shut_down().await;
        if let Some(answer) = closed {
            answer.send(()).ok();
        }
    }

    async fn shut_down(mut self) {
        self.drain().await;
        loop {
            let before = self.backlog.len();
            self.maintain();
            self.drain().await;
            if self.backlog.is_empty() || self.backlog.len() == before {
                break;
            }
        }
        if !self.backlog.is_empty() {
            let players = self.backlog.len();
            error!(players, "choices of quiet or token counts never reached the store");
        }
        if let Err(error) = self.pool.close().await {
            error!("cannot close the store: {error}");
        }
    }

    /// Runs every queued job to its end.
    async fn drain(&mut self) {
        self.dispatch();
        while !self.queue.is_empty()
            && let Some(completion) = self.running.next().await
        {
            self.complete(completion);
            self.dispatch();
        }
    }

    fn accept(&mut self, job: Job) {
        if self.queue.len() < MAX_JOBS {
            self.queue.push(job);
        } else {
            self.answer(job, Err(Failure::new(format!("{MAX_JOBS} jobs are waiting already"))));
        }
    }

    fn needs_maintenance(&self) -> bool {
        let has_work = !self.backlog.is_empty()
            || self.needs_checkpoint
            || self.pruned_on != Some(Day::today());
        has_work && self.maintenance_jobs == 0
    }

    fn maintain(&mut self) {
        let today = Day::today();
        let catch_up = self.backlog.players().map(|player| (player, Maintenance::CatchUp));
        let mut work: Vec<_> = catch_up.take(MAX_BATCH).collect();
        if self.needs_checkpoint {
            work.push((NOBODY, Maintenance::Checkpoint));
        }
        if self.pruned_on != Some(today) {
            work.push((NOBODY, Maintenance::Prune(today)));
        }
        self.maintenance_jobs += work.len();
        self.maintain_at = Instant::now() + RETRY;
        for (player, maintenance) in work {
            self.queue.push(Job::new(player, Arc::default(), Request::Maintain(maintenance)));
        }
    }

    /// Starts a batch on each free connection, while jobs are ready.
    fn dispatch(&mut self) {
        while let Some(access) = self.next_access() {
            let Some(database) = self.pool.take() else {
                if let Some(opening) = self.pool.begin_growth() {
                    self.running.push(Box::pin(async { Completion::Growth(opening.await) }));
                }
                return;
            };
            let jobs = self.take_jobs(access);
            if jobs.is_empty() {
                self.pool.put(database);
                continue;
            }
            self.running_writes += usize::from(access == Access::Write);
            let batch = Batch { database, access, jobs };
            self.running.push(Box::pin(async { Completion::Batch(batch.run().await) }));
        }
    }

    /// Reads or writes, whichever have waited longer. Writes can wait on a lock, so they always
    /// leave one of the pool's connections to reads.
    fn next_access(&self) -> Option<Access> {
        let may_write = self.running_writes < MAX_CONNECTIONS - 1;
        let allowed = [Access::Read].into_iter().chain(may_write.then_some(Access::Write));
        let waiting = allowed.filter_map(|it| Some((self.queue.next_given_at(it)?, it)));
        waiting.min_by_key(|(given_at, _)| *given_at).map(|(_, access)| access)
    }

    fn take_jobs(&mut self, access: Access) -> Vec<(Job, Vec<Statement>)> {
        let mut jobs = Vec::new();
        while jobs.len() < MAX_BATCH
            && let Some(job) = self.queue.pop(access)
        {
            let statements = match &self.stalls[access as usize] {
                Some((at, failure)) if job.given_at < *at => {
                    Err(Failure::new(format!("not tried, since an earlier job failed: {failure}")))
                }
                _ => self.statements(&job).map_err(Failure::new),
            };
            match statements {
                Ok(statements) => jobs.push((job, statements)),
                Err(failure) => self.finish(job, Err(failure)),
            }
        }
        jobs
    }

    fn statements(&self, job: &Job) -> Result<Vec<Statement>> {
        let player = job.player;
        let owner = Owner { player, server_id: &job.server_id };
        Ok(match &job.request {
            Request::Load(_) => tables::select_profile(owner),
            Request::Write(write, _) => tables::write(&self.schema, owner, write)?,
            Request::Select(table, _) => vec![Records::new(&self.schema, table, owner)?.select()],
            Request::LoadUsage(day, _) => vec![token_usage::select_day(*day)],
            Request::Spent(day, _) => vec![token_usage::select_spent(*day, player)],
            Request::AddUsage(day, tokens) => vec![token_usage::add(*day, player, *tokens)],
            Request::Ping(_) => vec![players::select_any()],
            Request::TryWrite(_) => vec![token_usage::prune(Day::today())],
            Request::Maintain(Maintenance::CatchUp) => self.backlog.statements(owner),
            Request::Maintain(Maintenance::Prune(today)) => {
                let commits = self.pool.is_postgres().then(postgres::prune_commits);
                [token_usage::prune(*today)].into_iter().chain(commits).collect()
            }
            // SQLite refuses a checkpoint on a new file until something has been read from it.
            Request::Maintain(Maintenance::Checkpoint) => vec![players::select_any()],
        })
    }

    fn complete(&mut self, completion: Completion) {
        let batch = match completion {
            Completion::Growth(opened) => return self.pool.end_growth(opened),
            Completion::Batch(batch) => batch,
        };
        self.pool.put(batch.database);
        self.running_writes -= usize::from(batch.access == Access::Write);
        if let Some(failure) = batch.stall {
            self.stalls[batch.access as usize] = Some((Instant::now(), failure));
        }
        if let Some(is_done) = batch.checkpointed {
            if !is_done && !self.needs_checkpoint {
                warn!("erased rows stay in the store's files until another program stops reading");
            }
            self.needs_checkpoint = !is_done;
        }
        for (job, result) in batch.results {
            self.finish(job, result);
        }
    }

    fn finish(&mut self, job: Job, result: JobResult) {
        self.queue.release(job.player);
        self.answer(job, result);
    }

    fn answer(&mut self, Job { player, server_id, request, .. }: Job, result: JobResult) {
        match request {
            Request::Load(answer) => send_read(answer, player, result, |rows| {
                let mut profile = tables::read_profile(rows)?;
                profile.quiet |= self.backlog.is_quiet(player);
                Ok(profile)
            }),
            Request::Select(table, answer) => {
                self.send_records(answer, player, server_id, table, result)
            }
            Request::LoadUsage(_, answer) => {
                send_read(answer, player, result, |rows| Ok(token_usage::read_day(rows)));
            }
            Request::Spent(_, answer) => send_read(answer, player, result, token_usage::read_spent),
            Request::Write(write, answer) => {
                self.backlog.note_write(player, &write, result.is_ok());
                let outcome = match result {
                    Ok(_) => WriteOutcome::Saved,
                    Err(failure) => {
                        error!(%player, "cannot write to the store: {failure}");
                        if failure.is_unknown {
                            WriteOutcome::Unknown
                        } else {
                            WriteOutcome::Failed
                        }
                    }
                };
                answer.send(outcome).ok();
            }
            // A count whose fate is unknown is added again: too high is safer than too low.
            Request::AddUsage(day, tokens) => {
                if let Err(failure) = result {
                    error!(%player, "cannot save a token count: {failure}");
                    self.backlog.add_tokens(player, day, tokens);
                }
            }
            Request::Ping(answer) | Request::TryWrite(answer) => {
                answer.send(result.map(drop).map_err(Into::into)).ok();
            }
            Request::Maintain(maintenance) => self.end_maintenance(player, maintenance, result),
        }
    }

    fn send_records(
        &self,
        answer: oneshot::Sender<Vec<Row>>,
        player: Uuid,
        server_id: Arc<str>,
        table: &'static str,
        result: JobResult,
    ) {
        let count: usize = result.iter().flatten().map(Vec::len).sum();
        let schema = self.schema.clone();
        let send = move || {
            send_read(answer, player, result, |rows| {
                let records =
                    Records::new(&schema, table, Owner { player, server_id: &server_id })?;
                rows.iter().flatten().map(|row| records.read(row)).collect()
            });
        };
        if count > MANY_ROWS {
            drop(task::spawn(async { _ = workers::run(send).await }))
        } else {
            send()
        }
    }

    fn end_maintenance(&mut self, player: Uuid, maintenance: Maintenance, result: JobResult) {
        self.maintenance_jobs -= 1;
        match (maintenance, result) {
            (Maintenance::CatchUp, Ok(_)) => {
                self.backlog.remove(player);
                self.maintain_at = Instant::now();
            }
            (Maintenance::Prune(today), Ok(_)) => self.pruned_on = Some(today),
            (Maintenance::Checkpoint, Ok(_)) => {}
            (_, Err(failure)) => {
                if self.maintenance_jobs == 0 {
                    error!("the store has not caught up: {failure}");
                }
                self.maintain_at = Instant::now() + RETRY;
            }
        }
    }
}

/// Sends what `read` makes of the rows, or logs the failure and drops `answer`.
fn send_read<T>(
    answer: oneshot::Sender<T>,
    player: Uuid,
    result: JobResult,
    read: impl FnOnce(&[Rows]) -> Result<T>,
) {
    match result.map_err(Into::into).and_then(|rows| read(&rows)) {
        Ok(value) => drop(answer.send(value)),
        Err(error) => error!(%player, "cannot read from the store: {error}"),
    }
}
