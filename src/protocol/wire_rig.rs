//! A codec for tests to feed.

use std::path::PathBuf;
use std::sync::Arc;

use bytes::BytesMut;

use super::fuzz::seeds::Recorder;
use super::release::Phase;
use super::watcher::Direction;
use super::{Codec, Outboxes, Release};
use crate::game::{Event, Subject};
use crate::wire::{Compression, Frame, MAX_FRAME, put_len};

/// A codec in play, with what it has queued for each side.
pub struct Wire {
    pub codec: Codec,
    pub client: BytesMut,
    pub backend: BytesMut,
    /// Kept apart from the other events.
    pub unreadable: Vec<Subject>,
    recorder: Option<Recorder>,
}

impl Wire {
    pub fn new(protocol: i32) -> Self {
        Self::of(Release::find(protocol).unwrap())
    }

    pub fn of(release: &'static Release) -> Self {
        let mut codec = Codec::new(release, Compression::default(), Arc::default(), false);
        codec.trigger_word = Some("@panda".into());
        (codec.clientbound_phase, codec.serverbound_phase) = (Phase::Play, Some(Phase::Play));
        Self {
            codec,
            client: BytesMut::new(),
            backend: BytesMut::new(),
            unreadable: Vec::new(),
            recorder: Recorder::new(release.protocol),
        }
    }

    pub fn pass(&mut self, frame: &[u8], is_clientbound: bool) -> Vec<Event> {
        let frame = Frame::first(frame, MAX_FRAME).unwrap().unwrap();
        if let Some(recorder) = &mut self.recorder {
            let to = if is_clientbound { Direction::Clientbound } else { Direction::Serverbound };
            recorder.record(&self.codec, to, frame);
        }
        let mut out = Outboxes { client: &mut self.client, backend: &mut self.backend };
        let mut events = Vec::new();
        if is_clientbound {
            self.codec.clientbound_both_ways(frame, &mut out, &mut events);
        } else {
            self.codec.serverbound(frame, &mut out, &mut events);
        }
        events.retain(|event| {
            let Event::Unreadable(subject) = event else { return true };
            self.unreadable.push(*subject);
            false
        });
        events
    }

    /// A packet from the server, by its name in the table.
    pub fn receive(&mut self, name: &str, body: &[u8]) -> Vec<Event> {
        let frame = self.frame(Direction::Clientbound, self.codec.clientbound_phase, name, body);
        self.pass(&frame, true)
    }

    /// Whether a packet from the server is left for a worker, untouched.
    pub fn defers(&mut self, name: &str, body: &[u8]) -> bool {
        let frame = self.frame(Direction::Clientbound, self.codec.clientbound_phase, name, body);
        let frame = Frame::first(&frame, MAX_FRAME).unwrap().unwrap();
        let (mut client, mut backend, mut events) = Default::default();
        let mut out = Outboxes { client: &mut client, backend: &mut backend };
        let is_deferred = self.codec.try_clientbound(frame, true, &mut out, &mut events).is_err();
        assert_eq!(client.is_empty() && events.is_empty(), is_deferred, "{name}");
        is_deferred
    }

    /// A play packet from the client.
    pub fn send(&mut self, name: &str, body: &[u8]) -> Vec<Event> {
        let frame = self.frame(Direction::Serverbound, Phase::Play, name, body);
        self.pass(&frame, false)
    }

    fn frame(&self, direction: Direction, phase: Phase, name: &str, body: &[u8]) -> Vec<u8> {
        let names = self.codec.release.packet_names(direction, phase);
        frame_with(self.codec.compression, names.iter().position(|n| *n == name).expect(name), body)
    }
}

/// Every protocol in the table.
pub fn protocols() -> Vec<i32> {
    (0..1000).filter(|protocol| Release::find(*protocol).is_some()).collect()
}

/// Those that the Prismarine libraries can write.
pub fn prismarine_protocols() -> impl Iterator<Item = i32> {
    protocols().into_iter().filter(|protocol| !matches!(protocol, 108 | 485 | 776..))
}

pub fn framed(id: usize, body: &[u8]) -> Vec<u8> {
    frame_with(Compression::default(), id, body)
}

fn frame_with(compression: Compression, id: usize, body: &[u8]) -> Vec<u8> {
    let (mut packet, mut frame) = (Vec::new(), Vec::new());
    put_len(&mut packet, id);
    packet.extend(body);
    compression.write(&packet, &mut frame).unwrap();
    frame
}

/// A packet body from a vanilla 26.2 server.
pub fn capture(name: &str) -> Vec<u8> {
    read_from("PANDA_CAPTURES", &format!("26.2/{name}"))
}

/// One clientbound packet of a recording.
pub struct Recorded {
    pub phase: Phase,
    pub id: usize,
    pub body: Vec<u8>,
    /// It starts with `real:` for bytes from the game.
    pub label: String,
}

/// A recording among the captures: its protocol, and its packets.
pub fn recording(name: &str) -> (i32, Vec<Recorded>) {
    let text = read_from("PANDA_CAPTURES", &format!("recordings/{name}.packets"));
    let mut lines = str::from_utf8(&text).unwrap().lines();
    let protocol = lines.next().unwrap().strip_prefix("protocol ").unwrap().parse().unwrap();
    let packets = lines.filter(|line| !line.starts_with("look")).map(|line| {
        let (packet, label) = line.split_once(" # ").unwrap();
        let [phase, id, hex] = Vec::from_iter(packet.split(' '))[..] else { panic!("{label}") };
        let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
        let phase = if phase == "play" { Phase::Play } else { Phase::Configuration };
        let body = (0..hex.len()).step_by(2).map(byte).collect();
        Recorded { phase, id: id.parse().unwrap(), body, label: label.into() }
    });
    (protocol, packets.collect())
}

/// A file that `npm run vectors` made with the Prismarine libraries.
pub fn vectors(name: &str) -> Vec<u8> {
    read_from("PANDA_VECTORS", name)
}

fn read_from(variable: &str, name: &str) -> Vec<u8> {
    let dir = std::env::var_os(variable).unwrap_or_else(|| panic!("{variable} is not set"));
    std::fs::read(PathBuf::from(dir).join(name)).unwrap()
}
