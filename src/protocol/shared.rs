//! One parsed copy for all the players who were sent the same bytes.

use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::{Arc, LazyLock, Weak};

use crate::lock::Lock;
use crate::wire::WireError;

/// Whether a packet was read to its end.
pub type End = Result<(), WireError>;

/// Beyond this many at once, a packet is parsed for each player.
const MAX_ENTRIES: usize = 1024;

/// Parsed packets, each with its hash. The references are weak, so a copy is freed with its last
/// player.
pub struct Shared<T>(Lock<Vec<(u64, Weak<T>, End)>>);

impl<T> Shared<T> {
    pub const fn new() -> Self {
        Self(Lock::new(Vec::new()))
    }

    pub fn read(&self, key: u64, parse: impl FnOnce() -> (T, End)) -> (Arc<T>, End) {
        if let Some((_, value, end)) = self.0.lock().iter().find(|(hash, ..)| *hash == key)
            && let Some(value) = value.upgrade()
        {
            return (value, end.clone());
        }
        // Unlocked, so that one player's large packet does not hold up another thread's players.
        let (value, end) = parse();
        let (value, mut entries) = (Arc::new(value), self.0.lock());
        entries.retain(|(hash, value, _)| *hash != key && value.strong_count() > 0);
        if entries.len() < MAX_ENTRIES {
            entries.push((key, Arc::downgrade(&value), end.clone()));
        }
        (value, end)
    }
}

/// The hash has a secret key, so a server cannot make two packets collide.
pub fn key(content: impl Hash) -> u64 {
    static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);
    HASHER.hash_one(content)
}
