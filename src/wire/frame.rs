use super::WireError;

/// The most that a three-byte length prefix can announce.
pub const MAX_FRAME: usize = (1 << 21) - 1;

/// One length-prefixed frame, borrowed from a read buffer.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    raw: &'a [u8],
    prefix: usize,
}

impl<'a> Frame<'a> {
    /// The frame at the start of `bytes`, or `None` until all of it is there.
    #[inline]
    pub fn first(bytes: &'a [u8], limit: usize) -> Result<Option<Self>, WireError> {
        let mut size = 0;
        for prefix in 1..=3 {
            let Some(byte) = bytes.get(prefix - 1) else { return Ok(None) };
            size |= usize::from(byte & 0x7f) << (7 * (prefix - 1));
            if byte & 0x80 != 0 {
                continue;
            }
            if size > limit {
                return Err(WireError::TooLarge { size, limit });
            }
            return Ok(bytes.get(..prefix + size).map(|raw| Self { raw, prefix }));
        }
        Err(WireError::LengthPrefix)
    }

    /// The bytes as they arrived, length prefix included.
    pub fn raw(&self) -> &'a [u8] {
        self.raw
    }

    pub(super) fn payload(&self) -> &'a [u8] {
        &self.raw[self.prefix..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_waits_for_its_last_byte() {
        let bytes = [3, 7, 8, 9, 1];
        for cut in 0..4 {
            assert!(Frame::first(&bytes[..cut], MAX_FRAME).unwrap().is_none());
        }
        assert_eq!(Frame::first(&bytes, MAX_FRAME).unwrap().unwrap().raw(), [3, 7, 8, 9]);
    }

    #[test]
    fn a_padded_length_prefix_is_kept() {
        let frame = Frame::first(&[0x81, 0x80, 0x00, 5], MAX_FRAME).unwrap().unwrap();
        assert_eq!((frame.raw().len(), frame.payload()), (4, &[5][..]));
    }

    #[test]
    fn a_bad_length_is_refused_before_the_body_arrives() {
        let too_large = WireError::TooLarge { size: 16_383, limit: 1024 };
        assert_eq!(Frame::first(&[0xff, 0x7f], 1024).unwrap_err(), too_large);
        assert_eq!(Frame::first(&[0xff; 3], MAX_FRAME).unwrap_err(), WireError::LengthPrefix);
    }
}
