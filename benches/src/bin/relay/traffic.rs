//! The bytes that the load generator sends, built from a vanilla 1.20.1 server's packets.

use std::cell::OnceCell;
use std::f64::consts::TAU;
use std::fs;
use std::path::Path;
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use protocol_tests::Version;
use protocol_tests::packets::{clientbound, player, serverbound};
use protocol_tests::wire::{Reader, Writer, frame};

use crate::journey::{EXPLORERS, Journey};

pub const VERSION: Version = Version(763);
/// The game's default.
pub const THRESHOLD: usize = 256;
/// The game's default view distance.
pub const FULL_VIEW: i32 = 10;
/// Chunks between two regions' centres, so that no chunk is in both.
const REGION_GAP: i32 = 32;
const ENTITIES: i32 = 60;
/// Clear of the captured player's own id.
const FIRST_ENTITY: i32 = 1000;
const PACKETS_PER_TICK: usize = 20;
const WALK_RADIUS: f64 = 12.0;
/// In blocks per tick.
const WALK_SPEED: f64 = 0.2158;

/// The first capture of each is sent at login, after Join Game.
const JOINING: [&str; 6] =
    ["abilities", "declare_recipes", "tags", "window_items", "update_health", "update_time"];
const ENTITY_TRAFFIC: [&str; 7] = [
    "rel_entity_move",
    "entity_move_look",
    "entity_head_rotation",
    "entity_velocity",
    "entity_look",
    "entity_teleport",
    "entity_metadata",
];

pub struct Traffic {
    /// From Join Game to the last entity's spawn.
    pub joining: Vec<u8>,
    pub uncompressed_joining: Vec<u8>,
    pub uncompressed_entity_frames: Vec<Vec<u8>>,
    /// The player's id.
    pub own_entity: i32,
    /// The entity packets of a tick. They repeat after the last.
    pub ticks: Vec<Vec<u8>>,
    chunks: Vec<Chunk>,
    entity_frames: Vec<Vec<u8>>,
    regions: Vec<OnceCell<Region>>,
    journeys: Vec<OnceCell<Journey>>,
}

struct Chunk {
    packet: Vec<u8>,
    /// Where one would stand, by z and then x.
    heights: Vec<f64>,
}

/// A square of chunks that no other region shares, and a walk at its centre.
pub struct Region {
    /// With each frame's distance from the centre.
    chunks: Vec<(i32, Vec<u8>)>,
    /// Every chunk unloaded and sent again, with a fifth of the bytes in entity packets.
    pub reloading: Rc<[u8]>,
    /// How many entity packets `reloading` has for each chunk.
    pub entities_per_chunk: usize,
    pub steps: Vec<Vec<u8>>,
}

pub fn framed(packet: &Writer) -> Vec<u8> {
    frame::standard(packet, Some(THRESHOLD))
}

/// As a backend with compression off frames it.
pub fn uncompressed(packet: &Writer) -> Vec<u8> {
    frame::standard(packet, None)
}

pub fn unload(x: i32, z: i32) -> Writer {
    clientbound(VERSION, "unload_chunk").i32(x).i32(z)
}

impl Traffic {
    pub fn load(captures: &Path, regions: usize) -> Result<Self> {
        let mut joining = Vec::new();
        for name in ["login"].into_iter().chain(JOINING) {
            joining.push(Writer(read(captures, name)?.swap_remove(0)));
        }
        let own_entity = i32::from_be_bytes(Reader(&joining[0].0[1..]).array()?);
        let commands = read(captures, "declare_commands")?.into_iter().max_by_key(Vec::len);
        joining.push(Writer(commands.unwrap_or_default()));
        for (entity, packet) in (0..ENTITIES).zip(read(captures, "spawn_entity")?.iter().cycle()) {
            joining.push(about(entity, packet)?);
        }

        let kinds: Vec<_> =
            ENTITY_TRAFFIC.iter().map(|name| read(captures, name)).collect::<Result<_>>()?;
        let mut entity_packets = Vec::new();
        for entity in 0..ENTITIES {
            for packets in &kinds {
                entity_packets.push(about(entity, &packets[entity as usize % packets.len()])?);
            }
        }
        let entity_frames: Vec<_> = entity_packets.iter().map(framed).collect();
        let chunks = read(captures, "map_chunk")?.into_iter().map(Chunk::new);
        Ok(Self {
            joining: joining.iter().flat_map(framed).collect(),
            uncompressed_joining: joining.iter().flat_map(uncompressed).collect(),
            uncompressed_entity_frames: entity_packets.iter().map(uncompressed).collect(),
            own_entity,
            ticks: entity_frames.chunks(PACKETS_PER_TICK).map(<[_]>::concat).collect(),
            chunks: chunks.collect::<Result<_>>()?,
            entity_frames,
            regions: (0..regions).map(|_| OnceCell::new()).collect(),
            journeys: (0..EXPLORERS).map(|_| OnceCell::new()).collect(),
        })
    }

    /// Built on first use, since deflating it takes a while.
    pub fn region(&self, index: usize) -> &Region {
        self.regions[index].get_or_init(|| self.build_region(index as i32 * REGION_GAP))
    }

    /// Built on first use, like a region.
    pub fn journey(&self, explorer: usize) -> &Journey {
        self.journeys[explorer].get_or_init(|| Journey::new(self, explorer))
    }

    pub fn chunk(&self, x: i32, z: i32) -> Writer {
        clientbound(VERSION, "map_chunk").i32(x).i32(z).raw(&self.chunk_at(z).packet[9..])
    }

    /// The height at which a player stands here.
    pub fn ground(&self, x: f64, z: f64) -> f64 {
        let height = |[dx, dz]: [f64; 2]| {
            let [x, z] = [x + dx, z + dz].map(|axis| axis.floor() as i32);
            self.chunk_at(z >> 4).heights[((z & 15) << 4 | x & 15) as usize]
        };
        let corners = [[-0.3, -0.3], [-0.3, 0.3], [0.3, -0.3], [0.3, 0.3]];
        corners.map(height).into_iter().fold(f64::MIN, f64::max)
    }

    fn build_region(&self, east: i32) -> Region {
        let (mut chunks, mut reloading, mut entities) = (Vec::new(), Vec::new(), 0);
        let mut entity_frames = self.entity_frames.iter().cycle();
        for x in -FULL_VIEW..=FULL_VIEW {
            for z in -FULL_VIEW..=FULL_VIEW {
                let chunk = framed(&self.chunk(east + x, z));
                reloading.extend(framed(&unload(east + x, z)));
                reloading.extend(&chunk);
                let end = reloading.len() + chunk.len() / 4;
                while reloading.len() < end {
                    reloading.extend(entity_frames.next().into_iter().flatten());
                    entities += 1;
                }
                chunks.push((x.abs().max(z.abs()), chunk));
            }
        }
        let count = (TAU * WALK_RADIUS / WALK_SPEED) as u32;
        let step = |step| self.step(east, TAU * f64::from(step) / f64::from(count));
        let entities_per_chunk = entities / chunks.len();
        Region {
            chunks,
            reloading: reloading.into(),
            entities_per_chunk,
            steps: (0..count).map(step).collect(),
        }
    }

    /// The captures are a row from north to south, which is repeated.
    fn chunk_at(&self, z: i32) -> &Chunk {
        &self.chunks[(z + 2).rem_euclid(self.chunks.len() as i32) as usize]
    }

    fn step(&self, east: i32, angle: f64) -> Vec<u8> {
        let [x, z] = [angle.cos(), angle.sin()].map(|part| 8.0 + WALK_RADIUS * part);
        let y = self.ground(x, z);
        let out = serverbound(VERSION, "position_look").f64(f64::from(east * 16) + x).f64(y).f64(z);
        framed(&out.f32(angle.to_degrees() as f32).f32(10.0).bool(true))
    }
}

impl Region {
    /// The chunks within this distance of the centre.
    pub fn view(&self, distance: i32) -> Vec<u8> {
        let near = self.chunks.iter().filter(|(from_centre, _)| *from_centre <= distance);
        near.map(|(_, frame)| &frame[..]).collect::<Vec<_>>().concat()
    }
}

impl Chunk {
    fn new(packet: Vec<u8>) -> Result<Self> {
        // The tag's name, and its length of 37 words. Each holds seven heights of nine bits.
        let tag = b"MOTION_BLOCKING\0\0\0\x25";
        let start = packet.windows(tag.len()).position(|bytes| bytes == tag);
        let mut words = Reader(&packet[start.context("a chunk has no heightmap")? + tag.len()..]);
        let mut heights = Vec::new();
        while heights.len() < 256 {
            let word = words.i64()?;
            heights.extend((0..7).map(|index| (word >> (9 * index) & 511) as f64 - 64.0));
        }
        Ok(Self { packet, heights })
    }
}

/// What a client sends before its first step.
pub fn settings() -> Vec<u8> {
    framed(&player::settings(protocol_tests::version::Phase::Play, VERSION, "en_us"))
}

/// A captured packet, made to be about one of the spawned entities.
fn about(entity: i32, packet: &[u8]) -> Result<Writer> {
    let mut fields = Reader(packet);
    let (id, _entity) = (fields.varint()?, fields.varint()?);
    Ok(Writer::packet(id).varint(FIRST_ENTITY + entity).raw(fields.rest()))
}

fn read(captures: &Path, name: &str) -> Result<Vec<Vec<u8>>> {
    let packets: Vec<_> =
        (1..).map_while(|n| fs::read(captures.join(format!("{name}/{n}.raw"))).ok()).collect();
    ensure!(
        !packets.is_empty(),
        "{} has no {name}/1.raw: run `npm ci` in protocol-tests/interop",
        captures.display()
    );
    Ok(packets)
}
