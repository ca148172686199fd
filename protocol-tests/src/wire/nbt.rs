//! NBT, held as JSON values so that text components have one form in memory.

use anyhow::{Result, anyhow, bail, ensure};
use serde_json::{Map, Value};
use simd_cesu8::mutf8;

use super::{Reader, Writer};

impl Writer {
    /// With no root name, as from 1.20.2.
    pub fn nbt(self, value: &Value) -> Self {
        write_payload(self.u8(tag(value)), value)
    }

    pub fn named_nbt(self, value: &Value) -> Self {
        write_payload(write_string(self.u8(tag(value)), ""), value)
    }
}

impl Reader<'_> {
    /// With no root name, as from 1.20.2.
    pub fn nbt(&mut self) -> Result<Value> {
        let tag = self.u8()?;
        read_payload(self, tag)
    }
}

fn tag(value: &Value) -> u8 {
    match value {
        Value::Null => 0,
        Value::Bool(_) => 1,
        Value::Number(number) if number.is_f64() => 6,
        Value::Number(_) => 3,
        Value::String(_) => 8,
        Value::Array(_) => 9,
        Value::Object(_) => 10,
    }
}

fn write_payload(out: Writer, value: &Value) -> Writer {
    match value {
        Value::Null => out,
        Value::Bool(flag) => out.bool(*flag),
        Value::Number(number) => match number.as_i64() {
            Some(whole) => out.i32(whole as i32),
            None => out.f64(number.as_f64().unwrap_or_default()),
        },
        Value::String(text) => write_string(out, text),
        Value::Array(items) => {
            let header = out.u8(items.first().map_or(0, tag)).i32(items.len() as i32);
            items.iter().fold(header, write_payload)
        }
        Value::Object(entries) => entries
            .iter()
            .fold(out, |out, (key, value)| {
                write_payload(write_string(out.u8(tag(value)), key), value)
            })
            .u8(0),
    }
}

fn write_string(out: Writer, text: &str) -> Writer {
    let bytes = mutf8::encode(text);
    out.u16(bytes.len() as u16).raw(&bytes)
}

fn read_payload(input: &mut Reader, tag: u8) -> Result<Value> {
    Ok(match tag {
        1 => input.u8()?.cast_signed().into(),
        2 => input.u16()?.cast_signed().into(),
        3 => input.i32()?.into(),
        4 => input.i64()?.into(),
        5 => f32::from_be_bytes(input.array()?).into(),
        6 => input.f64()?.into(),
        7 => read_list(input, 1)?,
        8 => read_string(input)?.into(),
        9 => {
            let element = input.u8()?;
            read_list(input, element)?
        }
        10 => {
            let mut entries = Map::new();
            while let tag @ 1.. = input.u8()? {
                entries.insert(read_string(input)?, read_payload(input, tag)?);
            }
            entries.into()
        }
        11 => read_list(input, 3)?,
        12 => read_list(input, 4)?,
        _ => bail!("NBT has no tag {tag}"),
    })
}

fn read_list(input: &mut Reader, element: u8) -> Result<Value> {
    (0..input.i32()?).map(|_| read_payload(input, element)).collect()
}

fn read_string(input: &mut Reader) -> Result<String> {
    let length = input.u16()?;
    let bytes = input.take(length.into())?;
    ensure!(bytes.iter().all(|byte| *byte < 0xf0), "Java cannot read four-byte UTF-8 in NBT");
    Ok(mutf8::decode(bytes).map_err(|_| anyhow!("not modified UTF-8: {bytes:02x?}"))?.into_owned())
}
