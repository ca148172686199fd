//! One copy of a chunk's frame for all of the players who were sent the same bytes.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, Weak};

use crate::game::terrain::ChunkPos;
use crate::lock::Lock;
use crate::protocol::watcher::Incoming;
use crate::wire::{Compression, Frame, MAX_FRAME, MAX_INFLATED, Reader, WireError};

/// The place, the length and the last bytes, which are zlib's checksum. Hashing the whole frame
/// would cost more than the comparison that has to follow anyway.
type Key = (ChunkPos, usize, [u8; 4]);

/// An entry lasts only as long as some player holds its frame.
static FRAMES: Lock<BTreeMap<Key, Weak<SharedFrame>>> = Lock::new(BTreeMap::new());

pub struct SharedFrame {
    key: Key,
    pub bytes: Box<[u8]>,
}

impl SharedFrame {
    pub fn of(at: ChunkPos, bytes: &[u8]) -> Arc<Self> {
        let key = (at, bytes.len(), bytes.last_chunk().copied().unwrap_or_default());
        // The lock is let go first, since dropping a frame takes it.
        let known = FRAMES.lock().get(&key).and_then(Weak::upgrade);
        known.filter(|frame| *frame.bytes == *bytes).unwrap_or_else(|| {
            let frame = Arc::new(Self { key, bytes: bytes.into() });
            FRAMES.lock().insert(key, Arc::downgrade(&frame));
            frame
        })
    }

    pub fn read_body<T>(
        &self,
        compression: Compression,
        read: impl FnOnce(&mut Reader<'_>) -> Result<T, WireError>,
    ) -> Result<T, WireError> {
        let frame = Frame::first(&self.bytes, MAX_FRAME)?.ok_or(WireError::Truncated)?;
        read(&mut Incoming::new(frame, compression, MAX_INFLATED).body()?)
    }
}

impl fmt::Debug for SharedFrame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "SharedFrame({} bytes)", self.bytes.len())
    }
}

impl Drop for SharedFrame {
    fn drop(&mut self) {
        let mut frames = FRAMES.lock();
        if frames.get(&self.key).is_some_and(|frame| frame.strong_count() == 0) {
            frames.remove(&self.key);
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
            [b"a same", b"a same", b"b same"].map(|bytes| SharedFrame::of(at, bytes));
        assert!(Arc::ptr_eq(&first, &second));
        assert_eq!(*other.bytes, *b"b same");
        let key = first.key;
        drop((first, second));
        assert!(FRAMES.lock().contains_key(&key));
        drop(other);
        assert!(!FRAMES.lock().contains_key(&key));
    }
}
