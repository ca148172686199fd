//! Plays a run of packets through the codec, and gives their events to a listener.

use std::sync::Arc;

use bytes::BytesMut;

use super::Listener;
use crate::game::terrain::{Terrain, TerrainEvent};
use crate::game::{Event, Position};
use crate::gamedata::GameData;
use crate::protocol::release::{Phase, ToClient};
use crate::protocol::watcher::Direction;
use crate::protocol::{Codec, Outboxes, Release};
use crate::wire::{Compression, Frame, MAX_FRAME, put_len};

/// Parts the packets, so that the fuzzer can change one's length. Each is an index into `SIDES`,
/// an id of one byte, and a body.
pub const SEPARATOR: &[u8] = b"\xfe\xedPK";
pub const SIDES: [(Direction, Phase); 3] = [
    (Direction::Clientbound, Phase::Play),
    (Direction::Serverbound, Phase::Play),
    (Direction::Clientbound, Phase::Configuration),
];
/// What other packets are read in the light of.
pub const CONTEXT: [&str; 3] = ["login", "respawn", "registry_data"];

/// Whether a target is about the packet of this name.
pub fn is_subject(target: &str, name: &str) -> bool {
    let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    match target {
        "slots" => has(&["window", "slot", "inventory", "cursor", "transaction", "_grid", "_dig"]),
        "chunks" => has(&["chunk", "block_change", "explosion"]) || name.starts_with("position"),
        "commands" => has(&["command", "tab_complete"]),
        _ => !CONTEXT.contains(&name) && !["slots", "chunks"].iter().any(|it| is_subject(it, name)),
    }
}

pub fn play(target: &str, protocol: i32, mut bytes: &[u8], listen: fn(GameData) -> Listener) {
    let Some(mut player) = Player::new(protocol, Compression::default(), listen) else { return };
    while !bytes.is_empty() {
        let end = bytes.windows(SEPARATOR.len()).position(|it| it == SEPARATOR);
        let record = &bytes[..end.unwrap_or(bytes.len())];
        bytes = bytes.get(record.len() + SEPARATOR.len()..).unwrap_or_default();
        let &[side, id, ref body @ ..] = record else { continue };
        let (direction, phase) = SIDES[usize::from(side) % SIDES.len()];
        let name = player.codec.release.packet_names(direction, phase).get(usize::from(id));
        if !name.is_some_and(|name| CONTEXT.contains(name) || is_subject(target, name)) {
            continue;
        }
        let (mut packet, mut frame) = (Vec::new(), Vec::new());
        put_len(&mut packet, id.into());
        packet.extend(body);
        Compression::default().write(&packet, &mut frame).unwrap();
        let frame = Frame::first(&frame, MAX_FRAME).unwrap().unwrap();
        (player.codec.clientbound_phase, player.codec.serverbound_phase) = (phase, Some(phase));
        match direction {
            Direction::Clientbound => player.receive(frame),
            Direction::Serverbound => player.send(frame),
        }
    }
    let requests: &[&str] = match target {
        "slots" | "play" => &["status", "goal stick"],
        _ => &["take me to spawn"],
    };
    player.handle(requests.iter().map(|text| Event::Addressed((*text).into())).collect());
}

pub struct Player {
    codec: Codec,
    listener: Listener,
    /// The assistant unpacks only the chunks near the player. This looks into every one.
    terrain: Terrain,
}

impl Player {
    pub fn new(
        protocol: i32,
        compression: Compression,
        listen: fn(GameData) -> Listener,
    ) -> Option<Self> {
        let mut codec = Codec::new(Release::find(protocol)?, compression, Arc::default(), false);
        (codec.clientbound_phase, codec.serverbound_phase) = (Phase::Play, Some(Phase::Play));
        codec.trigger_word = Some("@panda".into());
        let data = GameData::of(protocol);
        Some(Self { codec, listener: listen(data), terrain: Terrain::new(data) })
    }

    pub fn receive(&mut self, frame: Frame<'_>) {
        let (mut client, mut backend, mut events) = Default::default();
        let id = self.codec.compression.packet_id(frame).unwrap_or(-1);
        let kind = self.codec.release.clientbound(self.codec.clientbound_phase, id);
        let mut out = Outboxes { client: &mut client, backend: &mut backend };
        self.codec.clientbound_both_ways(frame, &mut out, &mut events);
        match kind {
            Some(ToClient::Commands | ToClient::Completions) => assert!(!client.is_empty()),
            _ => assert!(client.starts_with(frame.raw())),
        }
        self.handle(events);
    }

    pub fn send(&mut self, frame: Frame<'_>) {
        let (mut client, mut backend, mut events) = Default::default();
        let mut out = Outboxes { client: &mut client, backend: &mut backend };
        self.codec.serverbound(frame, &mut out, &mut events);
        self.handle(events);
    }

    fn handle(&mut self, events: Vec<Event>) {
        let (mut client, mut backend) = (BytesMut::new(), BytesMut::new());
        let mut out = Outboxes { client: &mut client, backend: &mut backend };
        events.iter().for_each(|event| self.probe(event));
        for action in (self.listener)(events) {
            self.codec.perform(action, &mut out);
        }
    }

    fn probe(&mut self, event: &Event) {
        match event {
            Event::CommandTree(Some(tree)) => {
                for root in tree.roots().take(8) {
                    tree.usage(root);
                    tree.look_up(&format!("{root} a 1"));
                }
            }
            Event::Terrain(event) => {
                self.terrain.apply(event);
                let chunks = match event {
                    TerrainEvent::Loaded(at, _) | TerrainEvent::Patched(at, ..) => vec![*at],
                    TerrainEvent::LoadedMany(chunks) => chunks.iter().map(|it| it.0).collect(),
                    _ => Vec::new(),
                };
                for at in chunks {
                    let [x, z] = [at.x, at.z].map(|axis| f64::from(axis) * 16.0 + 8.0);
                    for y in [-60.0, 2.0, 40.0] {
                        self.terrain.can_see(Position { x, y, z }, Position { x, y: y + 20.0, z });
                    }
                }
            }
            _ => {}
        }
    }
}
