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

    /// Most have one or two bytes, and every frame has several.
    #[inline]
    pub fn var_int(&mut self) -> Result<i32, WireError> {
        let (value, rest) = match self.0 {
            [only @ ..0x80, rest @ ..] => (i32::from(*only), rest),
            [low, high @ ..0x80, rest @ ..] => {
                (i32::from(low & 0x7f) | i32::from(*high) << 7, rest)
            }
            _ => return Ok(self.read::<VarInt>()?.0),
        };
        self.0 = rest;
        Ok(value)
    }

    /// A VarInt that cannot be negative.
    #[inline]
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

    #[inline]
    pub fn take(&mut self, len: usize) -> Result<&'a [u8], WireError> {
        let (taken, rest) = self.0.split_at_checked(len).ok_or(WireError::Truncated)?;
        self.0 = rest;
        Ok(taken)
    }

    /// Several fields of a fixed size, for the packets that come by the thousand.
    #[inline]
    pub fn arrays<const SIZE: usize, const N: usize>(
        &mut self,
    ) -> Result<[[u8; SIZE]; N], WireError> {
        let fields = self.take(SIZE * N)?.as_chunks().0.first_chunk();
        fields.copied().ok_or(WireError::Truncated)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_short_var_int_is_what_the_library_reads() {
        for [first, second] in (0..=u16::MAX).map(u16::to_be_bytes) {
            for bytes in [&[first][..], &[first, second], &[first, second, 1, 9]] {
                let (mut ours, mut theirs) = (Reader::new(bytes), Reader::new(bytes));
                assert_eq!(ours.var_int(), theirs.read::<VarInt>().map(|it| it.0));
                assert_eq!(ours.rest(), theirs.rest());
            }
        }
    }
}
