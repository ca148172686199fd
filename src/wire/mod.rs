//! What every release shares: frames, compression, the cipher and NBT.

mod cipher;
mod compression;
mod frame;
pub mod nbt;
mod peek;
mod reader;
mod reframer;

pub use cipher::{Decryptor, Encryptor};
pub use compression::{Compression, MAX_INFLATED};
pub use frame::{Frame, MAX_FRAME};
pub use reader::Reader;
pub use reframer::{Conversion, Effort, Reframer, Stop, THRESHOLD};

use valence_protocol::{Encode, VarInt};

/// Why some bytes could not be read or written. It never quotes them: they may be a password.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WireError {
    #[error("the frame's length prefix is longer than three bytes")]
    LengthPrefix,
    #[error("{size} bytes is over the limit of {limit}")]
    TooLarge { size: usize, limit: usize },
    #[error("the data is cut short")]
    Truncated,
    #[error("{0} bytes are left over")]
    LeftOver(usize),
    #[error("the compressed data is corrupt or not of its stated size")]
    Corrupt,
    #[error("{what} cannot be {value}")]
    OutOfRange { what: &'static str, value: i64 },
    #[error("NBT is nested deeper than {0} levels")]
    TooDeep(usize),
    #[error("{0} is cut short or malformed")]
    Malformed(&'static str),
}

/// A packet's id and body, ready to be framed.
pub fn packet(id: i32, body: impl Encode) -> Result<Vec<u8>, WireError> {
    let mut bytes = Vec::new();
    (VarInt(id), body).encode(&mut bytes).map_err(|_| WireError::Malformed("a field"))?;
    Ok(bytes)
}

/// Appends a length or an index as a VarInt.
pub fn put_len(out: &mut impl bytes::BufMut, mut len: usize) {
    while len >= 0x80 {
        out.put_u8(len as u8 | 0x80);
        len >>= 7;
    }
    out.put_u8(len as u8);
}
