//! Compresses one packet into a frame. Large ones are remembered, so that a chunk, a registry or a
//! list of recipes that many players get is compressed once.

use std::cell::RefCell;
use std::sync::{Arc, LazyLock, OnceLock};

use aws_lc_rs::aead::{AES_128_GCM, Aad, LessSafeKey, Nonce, UnboundKey};
use bytes::BytesMut;
use flate2::Compress;
use lru::LruCache;

use crate::lock::Lock;
use crate::wire::compression::deflate;
use crate::wire::{MAX_FRAME, WireError, put_len};

/// On real chunks it takes under half the time of the game's level, 6, for 5% more bytes.
const LEVEL: u32 = 3;
/// Smaller packets are seldom sent to more than a few players.
const MIN_CACHED: usize = 2 << 10;
/// Room for about 5,000 chunks.
const MAX_CACHE_BYTES: usize = 32 << 20;
/// The key, the links and the boxes around one frame.
const ENTRY_OVERHEAD: usize = 160;

/// A packet's GMAC under a key that never leaves the process. Two packets with one digest would
/// send a player another's packet, so it must be one for which nobody can make a collision.
type Digest = [u8; 16];
/// Filled by the first thread that needs it, while any other waits.
type SharedFrame = Arc<OnceLock<Result<Box<[u8]>, WireError>>>;

static DIGEST_KEY: LazyLock<Option<LessSafeKey>> = LazyLock::new(|| {
    UnboundKey::new(&AES_128_GCM, &rand::random::<[u8; 16]>()).ok().map(LessSafeKey::new)
});
static CACHE: LazyLock<Lock<Cache>> = LazyLock::new(|| Lock::new(Cache::new(MAX_CACHE_BYTES)));

thread_local! {
    static DEFLATER: RefCell<Compress> =
        RefCell::new(Compress::new(flate2::Compression::new(LEVEL), true));
}

pub fn put_frame(packet: &[u8], out: &mut BytesMut) -> Result<(), WireError> {
    let Some(digest) = digest(packet) else {
        return compressed_frame(packet).map(|frame| out.extend_from_slice(&frame));
    };
    let shared = CACHE.lock().entry(digest);
    let frame = shared.get_or_init(|| compressed_frame(packet)).as_ref().map_err(Clone::clone)?;
    CACHE.lock().set_size(digest, frame.len());
    out.extend_from_slice(frame);
    Ok(())
}

/// Returns false, having written nothing, unless the packet has already been compressed.
pub fn put_cached_frame(packet: &[u8], out: &mut BytesMut) -> bool {
    let shared = digest(packet).and_then(|digest| CACHE.lock().get(digest));
    let frame = shared.as_ref().and_then(|shared| shared.get()?.as_ref().ok());
    frame.inspect(|frame| out.extend_from_slice(frame)).is_some()
}

/// `None` for a packet that is not cached.
fn digest(packet: &[u8]) -> Option<Digest> {
    let key = DIGEST_KEY.as_ref().filter(|_| packet.len() >= MIN_CACHED)?;
    // One nonce for all is safe here, since no tag is ever shown to anyone.
    let nonce = Nonce::assume_unique_for_key([0; 12]);
    key.seal_in_place_separate_tag(nonce, Aad::from(packet), &mut []).ok()?.as_ref().try_into().ok()
}

fn compressed_frame(packet: &[u8]) -> Result<Box<[u8]>, WireError> {
    let mut payload = Vec::new();
    put_len(&mut payload, packet.len());
    DEFLATER.with_borrow_mut(|deflater| deflate(deflater, packet, &mut payload))?;
    // Velocity and Gate refuse a large packet that is sent as it is, so that is the last resort.
    if payload.len() > MAX_FRAME {
        payload = [&[0], packet].concat();
    }
    let mut prefix = Vec::new();
    put_len(&mut prefix, payload.len());
    Ok([prefix, payload].concat().into())
}

/// The frames that were used last, each with the bytes that it counts for.
struct Cache {
    frames: LruCache<Digest, (SharedFrame, usize)>,
    bytes: usize,
    limit: usize,
}

impl Cache {
    fn new(limit: usize) -> Self {
        Self { frames: LruCache::unbounded(), bytes: 0, limit }
    }

    fn get(&mut self, digest: Digest) -> Option<SharedFrame> {
        self.frames.get(&digest).map(|(frame, _)| frame.clone())
    }

    /// A new entry is empty, and counts for nothing until `set_size`.
    fn entry(&mut self, digest: Digest) -> SharedFrame {
        self.frames.get_or_insert(digest, Default::default).0.clone()
    }

    fn set_size(&mut self, digest: Digest, size: usize) {
        let Some((_, counted)) = self.frames.peek_mut(&digest) else { return };
        self.bytes -= std::mem::replace(counted, size + ENTRY_OVERHEAD);
        self.bytes += *counted;
        while self.bytes > self.limit
            && let Some((_, (_, counted))) = self.frames.pop_lru()
        {
            self.bytes -= counted;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_cache_drops_what_was_used_longest_ago() {
        let mut cache = Cache::new(3 * (1000 + ENTRY_OVERHEAD));
        for number in [1, 2, 3, 1, 4] {
            cache.entry([number; 16]);
            cache.set_size([number; 16], 1000);
        }
        let kept = [1, 2, 3, 4].map(|number| cache.get([number; 16]).is_some());
        assert_eq!((kept, cache.bytes), ([true, false, true, true], cache.limit));
    }

    #[test]
    fn packets_that_differ_in_one_bit_or_in_length_have_other_digests() {
        let packet = vec![0; MIN_CACHED];
        let mut digests = vec![digest(&packet), digest(&[&packet[..], &[0]].concat())];
        for at in 0..packet.len() {
            let mut other = packet.clone();
            other[at] = 1;
            digests.push(digest(&other));
        }
        let distinct: std::collections::HashSet<_> = digests.iter().flatten().collect();
        assert_eq!(distinct.len(), digests.len());
    }
}
