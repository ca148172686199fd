use std::borrow::Cow;
use std::cell::RefCell;

use bytes::BufMut;
use flate2::{Compress, Decompress, FlushCompress, FlushDecompress, Status};

use super::peek::inflate_start;
use super::{Frame, MAX_FRAME, Reader, WireError, put_len};

/// The largest packet that the game inflates.
pub const MAX_INFLATED: usize = 8 << 20;

thread_local! {
    // An inflater holds about 40 KiB and a deflater 370, so players share their thread's. Making a
    // deflater for each packet also leaves holes in the heap that outweigh a player's own state.
    static DEFLATER: RefCell<Compress> =
        RefCell::new(Compress::new(flate2::Compression::default(), true));
    static INFLATER: RefCell<Decompress> = RefCell::new(Decompress::new(true));
}

/// A connection's compression threshold. The relay sees the same one on both legs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Compression(Option<usize>);

impl Compression {
    /// A negative threshold turns compression off.
    pub fn from_threshold(threshold: i32) -> Self {
        Self(usize::try_from(threshold).ok())
    }

    /// Reads the packet id, inflating no more than the id.
    pub fn packet_id(self, frame: Frame<'_>) -> Result<i32, WireError> {
        self.head(frame, &mut [0; 5])?.var_int()
    }

    /// Zero for a frame that is not compressed.
    pub fn stated_size(self, frame: Frame<'_>) -> usize {
        self.split(frame).map_or(0, |(size, _)| size)
    }

    /// The whole packet of a frame that is not compressed.
    #[inline]
    pub fn raw_packet(self, frame: Frame<'_>) -> Option<&[u8]> {
        self.split(frame).ok().and_then(|(size, data)| (size == 0).then_some(data))
    }

    /// The start of a packet, inflating no more than `buffer` holds.
    pub fn head<'a>(self, frame: Frame<'a>, buffer: &'a mut [u8]) -> Result<Reader<'a>, WireError> {
        let (size, data) = self.split(frame)?;
        if size == 0 {
            return Ok(Reader::new(data));
        }
        // Damage further on is for whoever reads that far to find.
        let filled = match inflate_start(data, buffer) {
            Some(()) => buffer.len(),
            None => inflate(data, buffer).0,
        };
        Ok(Reader::new(&buffer[..filled.min(size)]))
    }

    /// The whole packet, id included, unless it inflates to more than `limit` bytes.
    pub fn packet(self, frame: Frame<'_>, limit: usize) -> Result<Cow<'_, [u8]>, WireError> {
        let (stated, data) = self.split(frame)?;
        let size = if stated == 0 { data.len() } else { stated };
        if size > limit {
            return Err(WireError::TooLarge { size, limit });
        }
        if stated == 0 {
            return Ok(Cow::Borrowed(data));
        }
        inflate_to_size(data, size).map(Cow::Owned)
    }

    /// Frames a packet of the proxy's own. Nothing is written on an error.
    pub fn write(self, packet: &[u8], out: &mut impl BufMut) -> Result<(), WireError> {
        let mut payload = Vec::with_capacity(packet.len() + 1);
        match self.0 {
            None => payload.extend(packet),
            Some(threshold) if packet.len() < threshold => {
                payload.push(0);
                payload.extend(packet);
            }
            Some(_) => {
                put_len(&mut payload, packet.len());
                DEFLATER.with_borrow_mut(|deflater| deflate(deflater, packet, &mut payload))?;
            }
        }
        for (size, limit) in [(payload.len(), MAX_FRAME), (packet.len(), MAX_INFLATED)] {
            if size > limit {
                return Err(WireError::TooLarge { size, limit });
            }
        }
        put_len(out, payload.len());
        out.put_slice(&payload);
        Ok(())
    }

    /// The stated inflated size, which is 0 for raw data, and the data.
    #[inline]
    fn split(self, frame: Frame<'_>) -> Result<(usize, &[u8]), WireError> {
        let mut reader = Reader::new(frame.payload());
        let size = if self.0.is_some() { reader.index()? } else { 0 };
        Ok((size, reader.rest()))
    }
}

/// Appends the packet as a whole zlib stream.
pub(super) fn deflate(
    deflater: &mut Compress,
    packet: &[u8],
    out: &mut Vec<u8>,
) -> Result<(), WireError> {
    // Data that does not compress grows by a few bytes for each block.
    out.reserve(packet.len() + packet.len() / 8 + 64);
    deflater.reset();
    match deflater.compress_vec(packet, out, FlushCompress::Finish) {
        Ok(Status::StreamEnd) => Ok(()),
        _ => Err(WireError::Corrupt),
    }
}

/// As in the game, a stream may go on past the stated size, or lack its end.
pub(super) fn inflate_to_size(data: &[u8], size: usize) -> Result<Vec<u8>, WireError> {
    let mut packet = vec![0; size];
    (inflate(data, &mut packet) == (size, true)).then_some(packet).ok_or(WireError::Corrupt)
}

/// How many bytes came out, and whether the data was sound so far.
fn inflate(data: &[u8], out: &mut [u8]) -> (usize, bool) {
    INFLATER.with_borrow_mut(|inflater| {
        inflater.reset(true);
        let is_sound = inflater.decompress(data, out, FlushDecompress::None).is_ok();
        (inflater.total_out() as usize, is_sound)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frame(bytes: &[u8]) -> Frame<'_> {
        Frame::first(bytes, MAX_FRAME).unwrap().unwrap()
    }

    /// `2a 01 02 03` as zlib's own `compress` writes it.
    const DEFLATED: [u8; 12] = [120, 156, 211, 98, 100, 98, 6, 0, 0, 182, 0, 49];

    fn stated(size: u8) -> Vec<u8> {
        [&[13, size][..], &DEFLATED].concat()
    }

    #[test]
    fn reads_what_zlib_wrote_even_under_the_threshold() {
        let (bytes, compression) = (stated(4), Compression::from_threshold(256));
        assert_eq!(compression.packet_id(frame(&bytes)), Ok(42));
        assert_eq!(*compression.packet(frame(&bytes), 4).unwrap(), [42, 1, 2, 3]);
    }

    #[test]
    fn a_false_size_is_an_error() {
        let compression = Compression::from_threshold(0);
        assert_eq!(compression.packet(frame(&stated(9)), 64), Err(WireError::Corrupt));
        let too_large = WireError::TooLarge { size: 100, limit: 64 };
        assert_eq!(compression.packet(frame(&stated(100)), 64), Err(too_large));
    }

    #[test]
    fn a_head_ends_at_the_stated_size() {
        let (bytes, mut buffer) = (stated(2), [0; 5]);
        let head = Compression::from_threshold(0).head(frame(&bytes), &mut buffer);
        assert_eq!(head.unwrap().rest(), [42, 1]);
    }

    #[test]
    fn a_packet_of_exactly_the_threshold_is_compressed() {
        for (size, marker) in [(63, 0), (64, 64), (65, 65)] {
            let mut out = Vec::new();
            Compression::from_threshold(64).write(&vec![1; size], &mut out).unwrap();
            assert_eq!(out[1], marker);
        }
    }

    #[test]
    fn an_oversized_packet_writes_nothing() {
        let mut out = Vec::new();
        assert!(Compression::default().write(&vec![0; MAX_FRAME + 1], &mut out).is_err());
        assert!(out.is_empty());
    }
}
