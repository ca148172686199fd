//! Uncompressed chunks that are ever new, so that a proxy cannot reuse what it compressed earlier.

use std::cell::RefCell;
use std::convert::Infallible;
use std::time::Duration;

use anyhow::Result;
use protocol_tests::wire::Reader;
use tokio::time::sleep;

use crate::peer::Output;
use crate::traffic::{FULL_VIEW, Traffic, uncompressed, unload};

const ROW: i32 = 2 * FULL_VIEW + 1;
/// East of the chunks that the players walk on.
const FIRST_ROW: i32 = 16;
/// Chunks between two players' strips of land.
const STRIP_GAP: i32 = 25;
/// How many chunks anyone may be sent beyond what the slowest client has read. They are about 3 MB.
const MOST_LEAD: usize = 64;
const PAUSE: Duration = Duration::from_millis(5);
/// Only a chunk is larger.
const LARGE: usize = 16 << 10;

#[derive(Clone, Copy)]
pub enum Sharing {
    /// No chunk is sent twice.
    Unshared,
    /// Every chunk is sent once to each player.
    Shared,
}

/// Keeps the players in step.
#[derive(Default)]
pub struct Frontier {
    /// How many chunks each client has read.
    read: RefCell<Vec<usize>>,
}

impl Frontier {
    pub fn admit(&self, players: usize) {
        self.read.replace(vec![0; players]);
    }

    /// Sends row after row, and unloads the row that falls out of sight.
    pub async fn send(
        &self,
        output: &mut Output,
        traffic: &Traffic,
        player: usize,
        sharing: Sharing,
    ) -> Result<Infallible> {
        let strip = match sharing {
            Sharing::Unshared => player as i32 * STRIP_GAP,
            Sharing::Shared => 0,
        };
        let per_chunk = traffic.region(0).entities_per_chunk;
        let mut entities = traffic.uncompressed_entity_frames.iter().cycle();
        let mut sent = 0;
        loop {
            while self.read.borrow().iter().any(|read| read + MOST_LEAD <= sent) {
                sleep(PAUSE).await;
            }
            let (row, z) = (sent as i32 / ROW, strip + sent as i32 % ROW - FULL_VIEW);
            let mut bytes = Vec::new();
            if row >= ROW {
                bytes = uncompressed(&unload(FIRST_ROW + row - ROW, z));
            }
            bytes.extend_from_slice(&uncompressed(&traffic.chunk(FIRST_ROW + row, z)));
            entities.by_ref().take(per_chunk).for_each(|frame| bytes.extend_from_slice(frame));
            output.send(&bytes).await?;
            sent += 1;
            tokio::task::yield_now().await;
        }
    }

    /// Takes note of a frame that a client has read, and returns its size as the backend sent it.
    pub fn note(&self, player: usize, frame: &[u8]) -> Result<usize> {
        let size = match Reader(frame).varint()? {
            0 => frame.len() - 1,
            size => size.try_into()?,
        };
        self.read.borrow_mut()[player] += usize::from(size > LARGE);
        let prefix = 1 + size.max(1).ilog2() as usize / 7;
        Ok(prefix + size)
    }
}
