//! The fuzzer's first inputs: the packets that the other tests feed to a codec.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use super::session::{CONTEXT, SEPARATOR, SIDES, is_subject};
use crate::protocol::Codec;
use crate::protocol::watcher::Direction;
use crate::wire::{Compression, Frame, MAX_INFLATED, Reader, put_len};

/// Long tests would give thousands of seeds, all much alike.
const PACKETS_PER_SEED: usize = 6;
const SEEDS_PER_TARGET: usize = 12;
const MAX_PACKET: usize = 60 << 10;

/// Writes its seeds when it is dropped.
pub struct Recorder {
    folder: PathBuf,
    protocol: u16,
    records: Vec<(&'static str, Vec<u8>)>,
}

impl Recorder {
    /// `None` unless PANDA_FUZZ_CORPUS names a folder.
    pub fn new(protocol: i32) -> Option<Self> {
        let folder = std::env::var_os("PANDA_FUZZ_CORPUS")?.into();
        Some(Self { folder, protocol: protocol as u16, records: Vec::new() })
    }

    pub fn record(&mut self, codec: &Codec, direction: Direction, frame: Frame<'_>) -> Option<()> {
        let packet = codec.compression.packet(frame, MAX_INFLATED).ok()?;
        let (mut body, phase) = (Reader::new(&packet), codec.clientbound_phase);
        let side = SIDES.iter().position(|side| *side == (direction, phase))?;
        let id = body.index().ok()?;
        let name = codec.release.packet_names(direction, phase).get(id)?;
        let body = &body.rest()[..body.rest().len().min(MAX_PACKET)];
        self.records.push((name, [&[side as u8, id as u8], body].concat()));
        Some(())
    }

    fn write(&self, target: &str, bytes: &[u8]) {
        let (seed, mut hash) =
            ([&self.protocol.to_be_bytes(), bytes].concat(), DefaultHasher::new());
        seed.hash(&mut hash);
        std::fs::create_dir_all(self.folder.join(target)).unwrap();
        std::fs::write(self.folder.join(target).join(hash.finish().to_string()), seed).unwrap();
    }

    fn matching(&self, wanted: impl Fn(&str) -> bool) -> Vec<&[u8]> {
        self.records.iter().filter(|(name, _)| wanted(name)).map(|(_, it)| &it[..]).collect()
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        let mut context = self.matching(|name| CONTEXT.contains(&name));
        context.retain(|record| record.len() < 20 << 10);
        for target in ["slots", "chunks", "commands", "play"] {
            let records = self.matching(|name| is_subject(target, name));
            for run in records.chunks(PACKETS_PER_SEED).take(SEEDS_PER_TARGET) {
                let context = context.iter().filter(|it| target == "chunks" || it.len() < 1024);
                self.write(target, &Vec::from_iter(context.chain(run).copied()).join(SEPARATOR));
            }
        }
        let mut stream = Vec::new();
        for (_, record) in self.records.iter().filter(|(_, it)| it.len() < 1024).take(4) {
            let mut packet = Vec::new();
            put_len(&mut packet, record[1].into());
            packet.extend(&record[2..]);
            Compression::from_threshold(64).write(&packet, &mut stream).unwrap();
        }
        self.write("frames", &stream);
    }
}
