use valence_protocol::{Decode, VarInt};

use super::WireError;

/// A cursor over a packet's bytes.
#[derive(Clone, Copy)]
pub struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    pub fn read<T: Decode<'a>>(&mut self) -> Result<T, WireError> {
        T::decode(&mut self.0).map_err(|_| WireError::Malformed(std::any::type_name::<T>()))
    }

    pub fn var_int(&mut self) -> Result<i32, WireError> {
        Ok(self.read::<VarInt>()?.0)
    }

    /// A VarInt that cannot be negative.
    pub fn index(&mut self) -> Result<usize, WireError> {
        let value = self.var_int()?;
        usize::try_from(value)
            .map_err(|_| WireError::OutOfRange { what: "a size or an index", value: value.into() })
    }

    /// The length of a list. Every element takes a byte, so this bounds loops and allocations.
    pub fn count(&mut self) -> Result<usize, WireError> {
        let count = self.index()?;
        if count > self.0.len() {
            return Err(WireError::Truncated);
        }
        Ok(count)
    }

    pub fn take(&mut self, len: usize) -> Result<&'a [u8], WireError> {
        let (taken, rest) = self.0.split_at_checked(len).ok_or(WireError::Truncated)?;
        self.0 = rest;
        Ok(taken)
    }

    pub fn rest(&self) -> &'a [u8] {
        self.0
    }

    /// Left-over bytes mean that the layout was not the expected one.
    pub fn finish(&self) -> Result<(), WireError> {
        match self.0.len() {
            0 => Ok(()),
            left => Err(WireError::LeftOver(left)),
        }
    }
}
