//! The ways to put a packet in a frame.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

use super::Writer;

/// As the game frames it.
pub fn standard(packet: &Writer, threshold: Option<usize>) -> Vec<u8> {
    match threshold {
        None => Writer::default().bytes(&packet.0).0,
        Some(threshold) if packet.0.len() < threshold => marked_raw(packet),
        Some(_) => deflated(packet, Compression::default(), usize::MAX),
    }
}

/// Uncompressed, on a link that has compression on.
pub fn marked_raw(packet: &Writer) -> Vec<u8> {
    Writer::default().bytes(&Writer::default().varint(0).raw(&packet.0).0).0
}

/// Valid zlib that no compressor would choose, so deflating it again cannot give the same bytes.
pub fn oddly_deflated(packet: &Writer) -> Vec<u8> {
    deflated(packet, Compression::none(), 7)
}

fn deflated(packet: &Writer, level: Compression, block: usize) -> Vec<u8> {
    let deflate = || {
        let mut zlib = ZlibEncoder::new(Writer::default().varint(packet.0.len() as i32).0, level);
        for (index, part) in packet.0.chunks(block).enumerate() {
            if index > 0 {
                zlib.flush()?;
            }
            zlib.write_all(part)?;
        }
        zlib.finish()
    };
    Writer::default().bytes(&deflate().expect("writing to a Vec cannot fail")).0
}
