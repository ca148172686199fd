//! Turns a stream of frames without compression into one with it, or the other way round.

mod deflate;
#[cfg(test)]
mod tests;

use bytes::{Buf, BufMut, BytesMut};

use super::compression::inflate_to_size;
use super::{MAX_FRAME, MAX_INFLATED, Reader, WireError, put_len};

/// The size from which packets are compressed. It is the game's default.
pub const THRESHOLD: usize = 256;
/// A run stops once it has written this much, so that a small input never becomes a huge output.
const MAX_RUN: usize = 128 << 10;
/// How many bytes a quick run may deflate, and how many it may inflate. Each takes about 40 µs.
const QUICK_DEFLATE: usize = 1 << 10;
const QUICK_INFLATE: usize = 16 << 10;
/// Even the look-up of a larger packet is too slow for a quick run.
const QUICK_LOOKUP: usize = 256 << 10;
/// The longest VarInt.
const MAX_PREFIX: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Conversion {
    Compress,
    Decompress,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effort {
    /// Only what a relay thread has time for.
    Quick,
    Full,
}

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    NeedsInput,
    /// Another run can go on.
    OutputFull,
    /// The next frame needs `Effort::Full`.
    TooSlow,
}

pub struct Reframer {
    conversion: Conversion,
    /// What has yet to be converted. Callers append to it.
    pub input: BytesMut,
    /// How much is left of a frame that is copied as it comes. Some mods raise the frame limit at
    /// both ends, and such a frame is never held whole.
    copying: usize,
    /// How many bytes have been deflated or inflated, until a caller takes the count.
    pub converted: usize,
}

impl Reframer {
    pub fn new(conversion: Conversion) -> Self {
        Self { conversion, input: BytesMut::new(), copying: 0, converted: 0 }
    }

    /// Converts frames from the start of the input, in order. After an error, `out` has all of the
    /// frames before the bad one.
    pub fn run(&mut self, effort: Effort, out: &mut BytesMut) -> Result<Stop, WireError> {
        let limit = match (effort, self.conversion) {
            (Effort::Full, _) => usize::MAX,
            (Effort::Quick, Conversion::Compress) => QUICK_DEFLATE,
            (Effort::Quick, Conversion::Decompress) => QUICK_INFLATE,
        };
        let mut allowance = limit;
        let (mut rest, end) = (&self.input[..], out.len() + MAX_RUN);
        let result = loop {
            let copied = rest.split_off(..self.copying.min(rest.len())).unwrap_or_default();
            self.copying -= copied.len();
            out.extend_from_slice(copied);
            if rest.is_empty() {
                break Ok(Stop::NeedsInput);
            }
            if out.len() >= end {
                break Ok(Stop::OutputFull);
            }
            let step = match self.conversion {
                Conversion::Compress => compress(rest, &mut allowance, out),
                Conversion::Decompress => decompress(rest, &mut allowance, out),
            };
            match step {
                Ok(Step::Took { taken, to_copy }) => {
                    (rest, self.copying) = (&rest[taken..], to_copy);
                }
                Ok(Step::Stop(stop)) => break Ok(stop),
                Err(error) => break Err(error),
            }
        };
        self.converted += limit - allowance;
        match rest.len() {
            0 => self.input = BytesMut::new(),
            left => self.input.advance(self.input.len() - left),
        }
        result
    }
}

enum Step {
    /// `to_copy` more bytes, which may not have come yet, belong to the frame and need no change.
    Took {
        taken: usize,
        to_copy: usize,
    },
    Stop(Stop),
}

fn compress(bytes: &[u8], allowance: &mut usize, out: &mut BytesMut) -> Result<Step, WireError> {
    let Some((size, prefix)) = length(bytes)? else { return Ok(Step::Stop(Stop::NeedsInput)) };
    let Some(packet) = bytes[prefix..].get(..size).filter(|_| size <= MAX_FRAME) else {
        if size <= MAX_FRAME {
            return Ok(Step::Stop(Stop::NeedsInput));
        }
        put_uncompressed_head(size, out);
        return Ok(Step::Took { taken: prefix, to_copy: size });
    };
    let too_slow = Ok(Step::Stop(Stop::TooSlow));
    match size {
        0 => out.put_u8(0),
        1..THRESHOLD => {
            put_uncompressed_head(size, out);
            out.extend_from_slice(packet);
        }
        _ if size <= *allowance => {
            deflate::put_frame(packet, out)?;
            *allowance -= size;
        }
        _ if size > QUICK_LOOKUP || !deflate::put_cached_frame(packet, out) => return too_slow,
        _ => {}
    }
    Ok(Step::Took { taken: prefix + size, to_copy: 0 })
}

fn decompress(bytes: &[u8], allowance: &mut usize, out: &mut BytesMut) -> Result<Step, WireError> {
    let waiting = Ok(Step::Stop(Stop::NeedsInput));
    let Some((size, prefix)) = length(bytes)? else { return waiting };
    let payload = &bytes[prefix..];
    if size == 0 {
        out.put_u8(0);
        return Ok(Step::Took { taken: prefix, to_copy: 0 });
    }
    if size > MAX_FRAME && payload.first() == Some(&0) {
        put_len(out, size - 1);
        return Ok(Step::Took { taken: prefix + 1, to_copy: size - 1 });
    }
    if size > MAX_INFLATED && !payload.is_empty() {
        return Err(WireError::TooLarge { size, limit: MAX_INFLATED });
    }
    let Some(mut payload) = payload.get(..size).map(Reader::new) else { return waiting };
    match payload.index()? {
        0 => {
            put_len(out, payload.rest().len());
            out.extend_from_slice(payload.rest());
        }
        stated if stated > MAX_INFLATED => {
            return Err(WireError::TooLarge { size: stated, limit: MAX_INFLATED });
        }
        // Empty blocks take time and inflate to nothing, so the input counts too.
        stated if stated.max(size) > *allowance => return Ok(Step::Stop(Stop::TooSlow)),
        stated => {
            let packet = inflate_to_size(payload.rest(), stated)?;
            put_len(out, stated);
            out.extend_from_slice(&packet);
            *allowance -= stated.max(size).max(THRESHOLD).min(*allowance);
        }
    }
    Ok(Step::Took { taken: prefix + size, to_copy: 0 })
}

/// A frame's size and that of its length prefix, or `None` until the prefix is whole.
#[inline]
fn length(bytes: &[u8]) -> Result<Option<(usize, usize)>, WireError> {
    if bytes.len() < MAX_PREFIX && bytes.iter().all(|byte| byte & 0x80 != 0) {
        return Ok(None);
    }
    let mut reader = Reader::new(bytes);
    Ok(Some((reader.index()?, bytes.len() - reader.rest().len())))
}

/// What comes before a packet that is sent as it is.
fn put_uncompressed_head(size: usize, out: &mut BytesMut) {
    put_len(out, size + 1);
    out.put_u8(0);
}
