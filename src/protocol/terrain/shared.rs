//! One copy of a chunk's bytes for all of the players who were sent the same ones.
//!
//! Bytes that came uncompressed are deflated in the background. A server sends a chunk only once,
//! so all that a client holds must fit in memory, and a long view distance would not otherwise.

use std::collections::VecDeque;
use std::fmt;
use std::hash::BuildHasher;
use std::io::{Read, Write};
use std::sync::{Arc, LazyLock, Weak};

use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;
use foldhash::HashMap;
use foldhash::quality::RandomState;
use tokio::sync::Notify;

use super::chunk::Layout;
use crate::game::terrain::{BUDGET, Charge, ChunkPos};
use crate::lock::Lock;
use crate::protocol::watcher::Incoming;
use crate::wire::{Compression, Frame, MAX_FRAME, MAX_INFLATED, Reader, WireError};
use crate::workers;

/// Shorter bytes are kept as they are.
const MIN_DEFLATED: usize = 512;
/// The limits of the queue. A chunk that finds it full is kept as it came.
const MAX_BACKLOG_BYTES: usize = 128 << 20;
const MAX_BACKLOG_CHUNKS: usize = 1 << 15;
/// The input of one job, which is short so that jobs that a player waits for are not held up.
const BATCH_BYTES: usize = 256 << 10;
const DEFLATE_LEVEL: u32 = 4;
/// The index keeps room for this many chunks when a crowd leaves.
const MIN_INDEX: usize = 4096;

static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::default);
/// An entry lasts only as long as some player holds its bytes.
static INDEX: LazyLock<Lock<HashMap<u64, Weak<SharedBytes>>>> = LazyLock::new(Lock::default);
static BACKLOG: Lock<VecDeque<Weak<SharedBytes>>> = Lock::new(VecDeque::new());
static BACKLOG_GREW: Notify = Notify::const_new();

pub struct SharedBytes {
    key: Key,
    content: Lock<Content>,
}

/// What tells two entries apart. Deflated bytes cannot be compared.
#[derive(PartialEq)]
struct Key {
    at: ChunkPos,
    len: usize,
    /// Of the place and the bytes, with a secret seed.
    hash: u64,
    layout: Option<Layout>,
}

struct Content {
    /// In an `Arc`, so that nobody holds the lock while reading them.
    bytes: Arc<[u8]>,
    form: Form,
    _charge: Charge,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    AsSent,
    Pending,
    Deflated,
}

impl SharedBytes {
    /// For a frame that the server compressed.
    pub fn compressed(at: ChunkPos, frame: Frame<'_>, layout: Option<Layout>) -> Arc<Self> {
        Self::share(at, frame.raw(), layout, Form::AsSent)
    }

    /// For uncompressed bytes, which are queued to be deflated.
    pub fn plain(at: ChunkPos, bytes: &[u8], layout: Option<Layout>) -> Arc<Self> {
        let has_room = BUDGET.backlog.get() + bytes.len() <= MAX_BACKLOG_BYTES
            && BACKLOG.lock().len() < MAX_BACKLOG_CHUNKS;
        let is_queued = has_room && bytes.len() >= MIN_DEFLATED;
        Self::share(at, bytes, layout, if is_queued { Form::Pending } else { Form::AsSent })
    }

    /// How to read them, if they are one chunk packet's. Kept here, it costs no allocation.
    pub fn layout(&self) -> Option<&Layout> {
        self.key.layout.as_ref()
    }

    pub fn size(&self) -> usize {
        self.content.lock().bytes.len()
    }

    pub fn is_pending(&self) -> bool {
        self.content.lock().form == Form::Pending
    }

    /// Gives `read` the bytes as they were sent.
    pub fn read<T>(
        &self,
        read: impl FnOnce(&[u8]) -> Result<T, WireError>,
    ) -> Result<T, WireError> {
        let (bytes, form) = self.snapshot();
        if form != Form::Deflated {
            return read(&bytes);
        }
        let mut inflated = vec![0; self.key.len];
        DeflateDecoder::new(&*bytes).read_exact(&mut inflated).map_err(|_| WireError::Corrupt)?;
        read(&inflated)
    }

    /// Gives `read` the body of the packet, for bytes that are a frame.
    pub fn read_body<T>(
        &self,
        compression: Compression,
        read: impl FnOnce(&mut Reader<'_>) -> Result<T, WireError>,
    ) -> Result<T, WireError> {
        self.read(|bytes| {
            let frame = Frame::first(bytes, MAX_FRAME)?.ok_or(WireError::Truncated)?;
            read(&mut Incoming::new(frame, compression, MAX_INFLATED).body()?)
        })
    }

    fn share(at: ChunkPos, bytes: &[u8], layout: Option<Layout>, form: Form) -> Arc<Self> {
        let hash = HASHER.hash_one((at, bytes));
        let key = Key { at, len: bytes.len(), hash, layout };
        let known = INDEX.lock().get(&hash).and_then(Weak::upgrade);
        known.filter(|known| known.key == key).unwrap_or_else(|| {
            let shared =
                Arc::new(Self { key, content: Lock::new(Content::new(bytes.into(), form)) });
            INDEX.lock().insert(hash, Arc::downgrade(&shared));
            if form == Form::Pending {
                BACKLOG.lock().push_back(Arc::downgrade(&shared));
                BACKLOG_GREW.notify_one();
            }
            shared
        })
    }

    fn snapshot(&self) -> (Arc<[u8]>, Form) {
        let content = self.content.lock();
        (content.bytes.clone(), content.form)
    }

    fn deflate(&self, encoder: &mut DeflateEncoder<Vec<u8>>) {
        let (bytes, _) = self.snapshot();
        let written = encoder.write_all(&bytes);
        let content = match (written, encoder.reset(Vec::new())) {
            (Ok(()), Ok(deflated)) if deflated.len() < bytes.len() => {
                Content::new(deflated.into(), Form::Deflated)
            }
            _ => Content::new(bytes, Form::AsSent),
        };
        *self.content.lock() = content;
    }
}

impl Content {
    fn new(bytes: Arc<[u8]>, form: Form) -> Self {
        let gauge = if form == Form::Pending { &BUDGET.backlog } else { &BUDGET.stored };
        Self { _charge: gauge.charge(bytes.len()), bytes, form }
    }
}

impl fmt::Debug for SharedBytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "SharedBytes({} bytes)", self.size())
    }
}

impl Drop for SharedBytes {
    fn drop(&mut self) {
        let mut index = INDEX.lock();
        if index.get(&self.key.hash).is_some_and(|entry| entry.strong_count() == 0) {
            index.remove(&self.key.hash);
            if index.len() < index.capacity() / 8 {
                index.shrink_to(MIN_INDEX);
            }
        }
    }
}

/// Deflates queued chunks on the worker pool, for as long as the process runs.
pub async fn deflate_chunks() {
    loop {
        BACKLOG_GREW.notified().await;
        while !BACKLOG.lock().is_empty() {
            workers::run(deflate_batch).await;
        }
    }
}

pub(super) fn deflate_batch() {
    let mut encoder = DeflateEncoder::new(Vec::new(), flate2::Compression::new(DEFLATE_LEVEL));
    let mut done = 0;
    while done < BATCH_BYTES {
        let Some(next) = BACKLOG.lock().pop_front() else { return };
        if let Some(shared) = next.upgrade() {
            done += shared.size();
            shared.deflate(&mut encoder);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_bytes_are_kept_once_and_freed_with_their_last_holder() {
        let at = ChunkPos { x: 777_777, z: 1 };
        let [first, second, other] =
            [b"a same", b"a same", b"b same"].map(|bytes| SharedBytes::plain(at, bytes, None));
        assert!(Arc::ptr_eq(&first, &second));
        assert_eq!(other.read(|bytes| Ok(bytes.to_vec())).unwrap(), b"b same");
        let key = first.key.hash;
        drop((first, second));
        assert!(!INDEX.lock().contains_key(&key) && INDEX.lock().contains_key(&other.key.hash));
    }

    #[test]
    fn deflated_bytes_are_smaller_read_the_same_and_are_still_shared() {
        let (at, sent) = (ChunkPos { x: 777_777, z: 2 }, b"stone and dirt".repeat(1000));
        let shared = SharedBytes::plain(at, &sent, None);
        while shared.is_pending() {
            deflate_batch();
        }
        assert!(shared.size() < sent.len() / 10, "{shared:?}");
        assert_eq!(shared.read(|bytes| Ok(bytes.to_vec())).unwrap(), sent);
        assert!(Arc::ptr_eq(&shared, &SharedBytes::plain(at, &sent, None)));
    }
}
