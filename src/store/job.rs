//! What the store can be asked to do.

use std::sync::Arc;

use anyhow::Result;
use tokio::sync::oneshot::Sender;
use tokio::time::Instant;
use uuid::Uuid;

use super::database::Access;
use super::{Day, Spent};
use crate::profile::{Profile, Row, Write, WriteOutcome};

pub struct Job {
    /// Jobs with the same player run in order. Those that concern nobody use a reserved UUID.
    pub player: Uuid,
    /// Empty for maintenance, which concerns no server.
    pub server_id: Arc<str>,
    pub given_at: Instant,
    pub request: Request,
}

pub enum Request {
    Load(Sender<Profile>),
    Write(Write, Sender<WriteOutcome>),
    Select(&'static str, Sender<Vec<Row>>),
    LoadUsage(Day, Sender<Vec<(Uuid, u64)>>),
    Spent(Day, Sender<Spent>),
    AddUsage(Day, u32),
    Ping(Sender<Result<()>>),
    TryWrite(Sender<Result<()>>),
    Maintain(Maintenance),
}

/// Work that the worker gives itself, and repeats until it succeeds.
#[derive(Clone, Copy)]
pub enum Maintenance {
    /// Writes what the backlog holds for the player.
    CatchUp,
    /// Deletes the rows that have expired by this day.
    Prune(Day),
    /// Empties SQLite's write-ahead log.
    Checkpoint,
}

impl Job {
    pub fn new(player: Uuid, server_id: Arc<str>, request: Request) -> Self {
        Self { player, server_id, given_at: Instant::now(), request }
    }

    pub fn access(&self) -> Access {
        match self.request {
            Request::Load(_)
            | Request::Select(..)
            | Request::LoadUsage(..)
            | Request::Spent(..)
            | Request::Ping(_)
            | Request::Maintain(Maintenance::Checkpoint) => Access::Read,
            Request::Write(..)
            | Request::AddUsage(..)
            | Request::TryWrite(_)
            | Request::Maintain(Maintenance::CatchUp | Maintenance::Prune(_)) => Access::Write,
        }
    }

    pub fn erases(&self) -> bool {
        matches!(self.request, Request::Write(Write::Erase, _))
    }

    pub fn needs_checkpoint(&self) -> bool {
        self.erases() || matches!(self.request, Request::Maintain(Maintenance::Checkpoint))
    }
}
