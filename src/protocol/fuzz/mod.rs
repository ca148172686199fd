//! The fuzz targets. A target panics if a parser does, or breaks a rule that holds for any bytes.

#[cfg(test)]
pub mod seeds;
mod session;

use std::net::Ipv4Addr;

use bytes::BytesMut;
#[cfg(test)]
pub use session::SEPARATOR;

use super::forwarding::{self, Account};
use super::login::{BackendReply, EncryptionResponse, Handshake, LoginStart};
use super::status::Status;
use super::{RegistrySync, text};
use crate::game::{Action, Event};
use crate::gamedata::GameData;
use crate::wire::nbt::{self, Root};
use crate::wire::{Compression, Conversion, Effort, Frame, MAX_FRAME, MAX_INFLATED};
use crate::wire::{Reader, Reframer, Stop};

/// Takes the events of one packet, and gives what is shown to the client in answer.
pub type Listener = Box<dyn FnMut(Vec<Event>) -> Vec<Action>>;

/// Every input starts with a protocol number of two bytes.
pub fn fuzz(target: &str, input: &[u8], listen: fn(GameData) -> Listener) {
    let Some((protocol, bytes)) = input.split_first_chunk() else { return };
    let protocol = u16::from_be_bytes(*protocol).into();
    match target {
        "frames" => frames(protocol, bytes, listen),
        "handshake" => handshake(protocol, bytes),
        "nbt" => tags(protocol, bytes),
        "slots" | "chunks" | "commands" | "play" => session::play(target, protocol, bytes, listen),
        _ => panic!("there is no target called {target}"),
    }
}

fn frames(protocol: i32, mut stream: &[u8], listen: fn(GameData) -> Listener) {
    reframe(stream);
    let mut player = session::Player::new(protocol, Compression::from_threshold(64), listen);
    while let Ok(Some(frame)) = Frame::first(stream, MAX_FRAME) {
        let size = frame.raw().len();
        assert_eq!(frame.raw(), &stream[..size]);
        assert!(matches!(Frame::first(&stream[..size - 1], MAX_FRAME), Ok(None)));
        for compression in [-1, 64].map(Compression::from_threshold) {
            let id = compression.packet_id(frame);
            if let Ok(packet) = compression.packet(frame, MAX_INFLATED) {
                assert!(packet.len() <= MAX_INFLATED);
                assert_eq!(id.ok(), Reader::new(&packet).var_int().ok());
                assert!(packet.starts_with(compression.head(frame, &mut [0; 20]).unwrap().rest()));
            }
        }
        if let Some(player) = &mut player {
            player.receive(frame);
            player.send(frame);
        }
        stream = &stream[size..];
    }
}

/// What has been compressed and decompressed stays the same when that is done again. The first time
/// may shorten a padded length.
fn reframe(stream: &[u8]) {
    let convert = |conversion, stream: &[u8]| {
        let (mut reframer, mut out) = (Reframer::new(conversion), BytesMut::new());
        reframer.input.extend_from_slice(stream);
        while reframer.run(Effort::Full, &mut out) == Ok(Stop::OutputFull) && out.len() < MAX_FRAME
        {
        }
        out
    };
    let both =
        |stream: &[u8]| convert(Conversion::Decompress, &convert(Conversion::Compress, stream));
    convert(Conversion::Decompress, stream);
    let once = both(stream);
    assert_eq!(both(&once), once);
}

/// Every packet that is read before play.
fn handshake(protocol: i32, packet: &[u8]) {
    let account = Account::offline("Player1");
    if let Ok(mut handshake) = Handshake::decode(packet) {
        let again = Handshake::decode(&handshake.encode().unwrap()).unwrap();
        assert_eq!(again.host, handshake.host);
        forwarding::add_bungee_data(&mut handshake, Ipv4Addr::LOCALHOST.into(), &account, None);
        assert_eq!(handshake.host.matches('\0').count(), 3);
    }
    if let Ok(mut start) = LoginStart::decode(packet, protocol)
        && start.set_identity(&account.name, account.id).is_ok()
    {
        assert!(LoginStart::decode(&start.encode().unwrap(), protocol).is_ok());
    }
    if let Ok(BackendReply::Query(query)) = BackendReply::decode(packet, protocol)
        && super::Release::find(protocol).is_some()
    {
        RegistrySync::new(protocol).query(&query);
    }
    EncryptionResponse::decode(packet, protocol).ok();
    Status::decode(packet).ok();
}

fn tags(protocol: i32, bytes: &[u8]) {
    for root in [Root::Named, Root::Nameless] {
        let (mut reading, mut skipping) = (Reader::new(bytes), Reader::new(bytes));
        if nbt::read(&mut reading, root).is_ok() {
            assert_eq!(nbt::skip(&mut skipping, root), Ok(()));
            assert_eq!(reading.rest(), skipping.rest());
        } else {
            nbt::skip(&mut skipping, root).ok();
        }
    }
    text::decode(&mut Reader::new(bytes), protocol).map(|phrase| phrase.to_plain()).ok();
    text::decode_literal(&mut Reader::new(bytes), protocol).ok();
    text::decode_label(&mut Reader::new(bytes), protocol).ok();
}
