//! A player's records of one kind that Panda gathers by itself, such as containers.
//!
//! They are read when the player first does something, and not at login. Changes hold at once, and
//! are written behind in batches.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use super::ability::Task;
use super::prelude::*;
use crate::profile::{Record, Row};

/// How long a change waits for others to share its write.
const WRITE_DELAY: Duration = Duration::from_secs(5);
/// The pause after the store has failed a read or a write.
const RETRY: Duration = Duration::from_secs(30);
const MAX_BATCH: usize = 64;

pub trait Cached: Record + Send + Sync + 'static {
    /// Beyond either limit, the records that were seen longest ago are forgotten.
    const MAX_RECORDS: usize;
    const MAX_BYTES: usize;

    /// Whether the server's settings allow these records.
    fn is_on(view: &View) -> bool;
    fn id(&self) -> i64;
    fn seen_at(&self) -> Time;
    fn bytes(&self) -> usize;
}

/// By id. A copy is cheap, and can go to another thread.
pub type Records<R> = Arc<BTreeMap<i64, Arc<R>>>;

pub struct RecordCache<R> {
    /// Until `load` is `Done`, only those of this connection.
    records: Records<R>,
    load: Load,
    /// The ids of the records that have been changed or removed, and not yet given to the store.
    changed: BTreeSet<i64>,
    /// Those of the write in flight.
    writing: Vec<i64>,
    write_at: Time,
}

#[derive(Clone, Copy, PartialEq)]
enum Load {
    NotBefore(Time),
    Running,
    Done,
}

impl<R> Default for RecordCache<R> {
    fn default() -> Self {
        let (records, changed, writing, write_at) = Default::default();
        Self { records, load: Load::NotBefore(Time::default()), changed, writing, write_at }
    }
}

impl<R: Cached> Feature for RecordCache<R> {
    fn declare(feature: &mut Declaration<'_, Self>) {
        let kinds = [EventKind::Addressed, EventKind::UsedBlock, EventKind::Interacted];
        feature.on(&kinds, |this, _, cx| this.load(cx));
        feature.advance(|this, cx| {
            if this.next_write().is_some_and(|at| at <= cx.now) {
                this.write(cx);
            }
        });
        feature.deadline(|this, _, next| next.add(this.next_write()));
        feature.on_quit(|this, cx| {
            while !this.changed.is_empty() {
                this.write(cx);
            }
        });
    }

    /// The store is read again afterwards, since it may fail to erase.
    fn reset(&mut self, why: Reset, _: &mut Context) {
        if why == Reset::Erased {
            *self = Self::default();
        }
    }
}

impl<R: Cached> RecordCache<R> {
    /// All of the player's records. `None` if they are turned off, or have not been read.
    pub fn all(view: &View) -> Option<&Records<R>> {
        let this = view.feature::<Self>().filter(|this| this.load == Load::Done)?;
        R::is_on(view).then_some(&this.records)
    }

    /// Those that are known so far.
    pub fn known(view: &View) -> impl Iterator<Item = &R> {
        view.feature::<Self>().into_iter().flat_map(|this| this.records.values()).map(|it| &**it)
    }

    pub fn put(record: R, cx: &mut Context) {
        cx.with(|this: &mut Self, cx| {
            this.mark(record.id(), cx.now);
            Arc::make_mut(&mut this.records).insert(record.id(), Arc::new(record));
            this.enforce_limits(cx.now);
        });
    }

    pub fn remove(id: i64, cx: &mut Context) {
        cx.with(|this: &mut Self, cx| {
            // While the store is down, this bounds the removals that wait for it.
            let may_be_stored = this.load != Load::Done && this.changed.len() < R::MAX_RECORDS;
            if this.records.contains_key(&id) || may_be_stored {
                Arc::make_mut(&mut this.records).remove(&id);
                this.mark(id, cx.now);
            }
        });
    }

    fn load(&mut self, cx: &mut Context) {
        let is_due = matches!(self.load, Load::NotBefore(at) if at <= cx.now);
        if !(is_due && R::is_on(cx) && cx.may_use()) {
            return;
        }
        self.load = Load::Running;
        cx.prepare(
            Task::Select(R::TABLE),
            |this: &mut Self, rows: Option<Vec<Row>>, cx| match rows {
                Some(rows) if !rows.is_empty() => {
                    let work = Task::Compute(Box::new(|| Box::new(decode::<R>(rows))));
                    cx.prepare(work, Self::end_load);
                }
                none => this.end_load(none.map(|_| BTreeMap::new()), cx),
            },
        );
    }

    fn end_load(&mut self, stored: Option<BTreeMap<i64, Arc<R>>>, cx: &mut Context) {
        let Some(mut stored) = stored else {
            self.load = Load::NotBefore(cx.now + RETRY);
            return;
        };
        for id in &self.changed {
            match self.records.get(id) {
                Some(newer) => stored.insert(*id, newer.clone()),
                None => stored.remove(id),
            };
        }
        (self.records, self.load) = (Arc::new(stored), Load::Done);
        self.enforce_limits(cx.now);
    }

    fn mark(&mut self, id: i64, now: Time) {
        if self.changed.is_empty() {
            self.write_at = now + WRITE_DELAY;
        }
        self.changed.insert(id);
    }

    fn enforce_limits(&mut self, now: Time) {
        let mut bytes: usize = self.records.values().map(|record| record.bytes()).sum();
        while self.records.len() > R::MAX_RECORDS || bytes > R::MAX_BYTES {
            let oldest = self.records.values().min_by_key(|record| record.seen_at());
            let Some((id, size)) = oldest.map(|it| (it.id(), it.bytes())) else { return };
            Arc::make_mut(&mut self.records).remove(&id);
            bytes -= size;
            self.mark(id, now);
        }
    }

    /// No write starts during a read, so that `changed` has all that the read lacks.
    fn next_write(&self) -> Option<Time> {
        let is_free = self.writing.is_empty() && self.load != Load::Running;
        (is_free && !self.changed.is_empty()).then_some(self.write_at)
    }

    fn write(&mut self, cx: &mut Context) {
        self.writing = std::iter::from_fn(|| self.changed.pop_first()).take(MAX_BATCH).collect();
        let change = |id: &i64| match self.records.get(id).map(|it| serde_json::to_value(&**it)) {
            Some(Ok(Value::Object(row))) => Write::Put { table: R::TABLE, row },
            _ => Write::Delete { table: R::TABLE, id: *id },
        };
        let batch = Write::Batch(self.writing.iter().map(change).collect());
        cx.flush(batch, |this: &mut Self, saved, cx| {
            let ids = std::mem::take(&mut this.writing);
            if saved.is_none() {
                this.changed.extend(ids);
                this.write_at = cx.now + RETRY;
            }
        });
    }
}

/// A row that is no such record is passed over.
fn decode<R: Cached>(rows: Vec<Row>) -> BTreeMap<i64, Arc<R>> {
    let records = rows.into_iter().filter_map(|row| serde_json::from_value::<R>(row.into()).ok());
    records.map(|record| (record.id(), Arc::new(record))).collect()
}
