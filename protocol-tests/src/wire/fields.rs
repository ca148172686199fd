//! The protocol's primitive types.

use anyhow::{Context, Result, bail, ensure};
use uuid::Uuid;

/// Builds a packet, or any part of one.
#[derive(Clone, Debug, Default)]
pub struct Writer(pub Vec<u8>);

impl Writer {
    pub fn packet(id: i32) -> Self {
        Self::default().varint(id)
    }

    pub fn raw(mut self, bytes: &[u8]) -> Self {
        self.0.extend_from_slice(bytes);
        self
    }

    pub fn u8(self, value: u8) -> Self {
        self.raw(&[value])
    }

    pub fn bool(self, value: bool) -> Self {
        self.u8(value.into())
    }

    pub fn u16(self, value: u16) -> Self {
        self.raw(&value.to_be_bytes())
    }

    pub fn i32(self, value: i32) -> Self {
        self.raw(&value.to_be_bytes())
    }

    pub fn i64(self, value: i64) -> Self {
        self.raw(&value.to_be_bytes())
    }

    pub fn f32(self, value: f32) -> Self {
        self.raw(&value.to_be_bytes())
    }

    pub fn f64(self, value: f64) -> Self {
        self.raw(&value.to_be_bytes())
    }

    pub fn varint(self, value: i32) -> Self {
        self.varlong(value.cast_unsigned().into())
    }

    pub fn varlong(self, value: u64) -> Self {
        match value {
            0..0x80 => self.u8(value as u8),
            _ => self.u8(value as u8 | 0x80).varlong(value >> 7),
        }
    }

    pub fn bytes(self, bytes: &[u8]) -> Self {
        self.varint(bytes.len() as i32).raw(bytes)
    }

    pub fn string(self, text: &str) -> Self {
        self.bytes(text.as_bytes())
    }

    pub fn uuid(self, id: Uuid) -> Self {
        self.raw(id.as_bytes())
    }

    pub fn list<T>(self, items: &[T], write: impl FnMut(Self, &T) -> Self) -> Self {
        items.iter().fold(self.varint(items.len() as i32), write)
    }

    pub fn option<T>(self, item: Option<T>, write: impl FnOnce(Self, T) -> Self) -> Self {
        match item {
            Some(item) => write(self.bool(true), item),
            None => self.bool(false),
        }
    }

    /// For fields that only some releases have.
    pub fn when(self, present: bool, write: impl FnOnce(Self) -> Self) -> Self {
        if present { write(self) } else { self }
    }
}

/// The unread part of a packet.
#[derive(Clone, Debug)]
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        self.0.split_off(..count).with_context(|| format!("cut short of {count} bytes"))
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        Ok(self.take(N)?.try_into()?)
    }

    pub fn rest(&mut self) -> &'a [u8] {
        std::mem::take(&mut self.0)
    }

    pub fn u8(&mut self) -> Result<u8> {
        Ok(self.take(1)?[0])
    }

    pub fn bool(&mut self) -> Result<bool> {
        Ok(self.u8()? != 0)
    }

    pub fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i32(&mut self) -> Result<i32> {
        self.array().map(i32::from_be_bytes)
    }

    pub fn i64(&mut self) -> Result<i64> {
        self.array().map(i64::from_be_bytes)
    }

    pub fn f64(&mut self) -> Result<f64> {
        self.array().map(f64::from_be_bytes)
    }

    pub fn varint(&mut self) -> Result<i32> {
        let mut value = 0;
        for shift in (0..35).step_by(7) {
            let byte = self.u8()?;
            value |= i32::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(value);
            }
        }
        bail!("a VarInt is longer than five bytes")
    }

    pub fn count(&mut self) -> Result<usize> {
        Ok(self.varint()?.try_into()?)
    }

    pub fn bytes(&mut self) -> Result<&'a [u8]> {
        let length = self.count()?;
        self.take(length)
    }

    pub fn string(&mut self) -> Result<String> {
        Ok(str::from_utf8(self.bytes()?)?.to_owned())
    }

    pub fn uuid(&mut self) -> Result<Uuid> {
        self.array().map(Uuid::from_bytes)
    }

    pub fn list<T>(&mut self, mut read: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        (0..self.count()?).map(|_| read(self)).collect()
    }

    pub fn option<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<Option<T>> {
        self.bool()?.then(|| read(self)).transpose()
    }

    /// The game disconnects on a packet that is longer than its fields.
    pub fn end(&self) -> Result<()> {
        ensure!(self.0.is_empty(), "{} bytes are left over", self.0.len());
        Ok(())
    }
}
