use std::io::{Read, Write};

use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use proptest::collection::vec;
use proptest::prelude::*;

use super::*;

fn framed(payload: &[u8]) -> Vec<u8> {
    let mut frame = Vec::new();
    put_len(&mut frame, payload.len());
    [&frame, payload].concat()
}

/// A frame that states `stated` and holds `packet`, deflated.
fn deflated(stated: usize, packet: &[u8]) -> Vec<u8> {
    let mut payload = Vec::new();
    put_len(&mut payload, stated);
    let mut encoder = ZlibEncoder::new(payload, flate2::Compression::fast());
    encoder.write_all(packet).unwrap();
    framed(&encoder.finish().unwrap())
}

/// Reads a compressed stream as strictly as Velocity does.
fn packets(stream: &[u8]) -> Vec<Vec<u8>> {
    let (mut stream, mut packets) = (Reader::new(stream), Vec::new());
    while !stream.rest().is_empty() {
        let size = stream.index().unwrap();
        let (mut payload, mut packet) = (Reader::new(stream.take(size).unwrap()), Vec::new());
        let stated = payload.index().unwrap();
        if stated == 0 {
            packet.extend(payload.rest());
        } else {
            assert_eq!(ZlibDecoder::new(payload.rest()).read_to_end(&mut packet).unwrap(), stated);
        }
        assert_eq!(stated == 0, packet.len() < THRESHOLD);
        packets.push(packet);
    }
    packets
}

/// Feeds the stream in pieces, as a link would.
fn convert(conversion: Conversion, stream: &[u8], piece: usize) -> (BytesMut, Option<WireError>) {
    let (mut reframer, mut out) = (Reframer::new(conversion), BytesMut::new());
    for piece in stream.chunks(piece) {
        reframer.input.extend_from_slice(piece);
        let mut effort = Effort::Quick;
        loop {
            effort = match reframer.run(effort, &mut out) {
                Ok(Stop::NeedsInput) => break,
                Ok(Stop::OutputFull) => Effort::Quick,
                Ok(Stop::TooSlow) if effort == Effort::Quick => Effort::Full,
                Ok(Stop::TooSlow) => panic!("a full run takes any frame"),
                Err(error) => return (out, Some(error)),
            };
        }
    }
    (out, None)
}

fn noise(len: usize) -> Vec<u8> {
    let mut bytes = vec![0; len];
    rand::fill(&mut bytes[..]);
    bytes
}

fn packet() -> impl Strategy<Value = Vec<u8>> {
    let sizes = prop_oneof![4 => 1..40_usize, 2 => 250..260_usize, 1 => 0x7ff0..0x8010_usize];
    (vec(any::<u8>(), 1..300), sizes)
        .prop_map(|(pattern, size)| pattern.into_iter().cycle().take(size).collect())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn packets_keep_their_bytes_and_order_however_the_stream_is_cut(
        sent in vec(packet(), 0..12),
        piece in prop_oneof![1..9_usize, 9..70_000_usize],
    ) {
        let plain: Vec<u8> = sent.iter().flat_map(|packet| framed(packet)).collect();
        let (compressed, error) = convert(Conversion::Compress, &plain, piece);
        prop_assert_eq!((packets(&compressed), error), (sent, None));
        let again = convert(Conversion::Decompress, &compressed, piece);
        prop_assert_eq!(again, (plain[..].into(), None));
    }
}

#[test]
fn a_packet_that_was_compressed_for_one_player_needs_no_worker_for_the_next() {
    let frame = framed(&noise(3000).repeat(10));
    let quick = || {
        let (mut reframer, mut out) = (Reframer::new(Conversion::Compress), BytesMut::new());
        reframer.input.extend_from_slice(&frame);
        (reframer.run(Effort::Quick, &mut out), out)
    };
    assert_eq!(quick(), (Ok(Stop::TooSlow), BytesMut::new()));
    let (first, _) = convert(Conversion::Compress, &frame, usize::MAX);
    assert_eq!(quick(), (Ok(Stop::NeedsInput), first));
}

#[test]
fn a_frame_over_the_games_limit_is_copied_without_being_held() {
    let plain = [framed(&vec![7; MAX_INFLATED + 1]), framed(&[]), framed(&[1, 2])].concat();
    let (compressed, _) = convert(Conversion::Compress, &plain, 1 << 16);
    assert_eq!(compressed[..6], [0x82, 0x80, 0x80, 0x04, 0, 7]);
    assert!(convert(Conversion::Decompress, &compressed, 1 << 16) == (plain[..].into(), None));
    for (conversion, stream) in
        [(Conversion::Compress, &plain[..]), (Conversion::Decompress, &compressed[..])]
    {
        assert!(convert(conversion, &stream[..1000], 1).0.len() > 990);
    }
}

#[test]
fn noise_that_would_outgrow_the_frame_limit_is_sent_as_it_is() {
    let packet = noise(MAX_FRAME - 1);
    let (compressed, _) = convert(Conversion::Compress, &framed(&packet), 1 << 16);
    assert!(compressed == framed(&[&[0], &packet[..]].concat()));
}

#[test]
fn a_bad_frame_is_an_error_and_those_before_it_are_kept() {
    let too_large = WireError::TooLarge { size: MAX_INFLATED + 1, limit: MAX_INFLATED };
    for (frame, expected) in [
        (deflated(301, &[5; 300]), WireError::Corrupt),
        (framed(&[9, 1, 2, 3]), WireError::Corrupt),
        (deflated(MAX_INFLATED + 1, &[5; 300]), too_large.clone()),
        (vec![0x81, 0x80, 0x80, 0x04, 1], too_large),
    ] {
        let stream = [&[2, 0, 42], &frame[..]].concat();
        assert_eq!(
            convert(Conversion::Decompress, &stream, 7),
            ([1, 42][..].into(), Some(expected))
        );
    }
    assert!(convert(Conversion::Compress, &[0xff; 6], 1).1.is_some());
}

#[test]
fn a_run_inflates_one_large_packet_and_no_more() {
    let (mut reframer, mut out) = (Reframer::new(Conversion::Decompress), BytesMut::new());
    reframer.input.extend_from_slice(&deflated(1 << 20, &[0; 1 << 20]).repeat(8));
    assert_eq!(reframer.run(Effort::Quick, &mut out), Ok(Stop::TooSlow));
    assert_eq!(reframer.run(Effort::Full, &mut out), Ok(Stop::OutputFull));
    assert_eq!(out.len(), 3 + (1 << 20));
}
