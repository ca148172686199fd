//! Network NBT, read and written as JSON values.
//!
//! `valence_nbt` takes only a named compound as its root, and cannot skip a value without
//! building it. Since 1.20.2 roots have no name, and a text component may be a bare string.

use bytes::BufMut;
use serde_json::{Map, Value};

use super::{Reader, WireError};

/// The game's own limit is 512, which nothing real comes near.
const MAX_DEPTH: usize = 128;

const END: u8 = 0;
const BYTE: u8 = 1;
const SHORT: u8 = 2;
const INT: u8 = 3;
const LONG: u8 = 4;
const FLOAT: u8 = 5;
const DOUBLE: u8 = 6;
const BYTE_ARRAY: u8 = 7;
const STRING: u8 = 8;
const LIST: u8 = 9;
const COMPOUND: u8 = 10;
const INT_ARRAY: u8 = 11;
const LONG_ARRAY: u8 = 12;

/// Whether the root tag is followed by a name.
#[derive(Clone, Copy, PartialEq)]
pub enum Root {
    Named,
    Nameless,
}

/// Reads one value. Number arrays become `null`, since nothing needs them.
///
/// The result can be 100 times the size of its input, so the caller limits the input.
pub fn read(reader: &mut Reader<'_>, root: Root) -> Result<Value, WireError> {
    walk_root(reader, root, true)
}

/// Passes over one value without allocating.
pub fn skip(reader: &mut Reader<'_>, root: Root) -> Result<(), WireError> {
    walk_root(reader, root, false).map(drop)
}

/// Writes a value with a nameless root. A list's elements must be of one type.
pub fn write(value: &Value, out: &mut Vec<u8>) -> Result<(), WireError> {
    out.put_u8(tag_of(value));
    write_payload(value, out)
}

fn walk_root(reader: &mut Reader<'_>, root: Root, keep: bool) -> Result<Value, WireError> {
    let tag: u8 = reader.read()?;
    if tag == END {
        return Ok(Value::Null);
    }
    if root == Root::Named {
        string(reader, false)?;
    }
    walk(reader, tag, keep, 0)
}

fn walk(reader: &mut Reader<'_>, tag: u8, keep: bool, depth: usize) -> Result<Value, WireError> {
    if depth > MAX_DEPTH {
        return Err(WireError::TooDeep(MAX_DEPTH));
    }
    Ok(match tag {
        BYTE => reader.read::<i8>()?.into(),
        SHORT => reader.read::<i16>()?.into(),
        INT => reader.read::<i32>()?.into(),
        LONG => reader.read::<i64>()?.into(),
        FLOAT => f32::from_bits(reader.read()?).into(),
        DOUBLE => f64::from_bits(reader.read()?).into(),
        STRING => string(reader, keep)?.into(),
        BYTE_ARRAY => skip_array(reader, 1)?,
        INT_ARRAY => skip_array(reader, 4)?,
        LONG_ARRAY => skip_array(reader, 8)?,
        LIST => {
            let element: u8 = reader.read()?;
            let mut list = Vec::new();
            for _ in 0..reader.read::<i32>()? {
                let value = walk(reader, element, keep, depth + 1)?;
                list.extend(keep.then_some(value));
            }
            Value::Array(list)
        }
        COMPOUND => {
            let mut map = Map::new();
            while let field @ 1.. = reader.read::<u8>()? {
                let name = string(reader, keep)?;
                let value = walk(reader, field, keep, depth + 1)?;
                if keep {
                    map.insert(name, value);
                }
            }
            Value::Object(map)
        }
        _ => return Err(WireError::OutOfRange { what: "an NBT tag", value: tag.into() }),
    })
}

fn skip_array(reader: &mut Reader<'_>, width: usize) -> Result<Value, WireError> {
    let len = reader.read::<u32>()? as usize;
    reader.take(len.saturating_mul(width))?;
    Ok(Value::Null)
}

fn string(reader: &mut Reader<'_>, keep: bool) -> Result<String, WireError> {
    let len: u16 = reader.read()?;
    let bytes = reader.take(len.into())?;
    Ok(if keep { simd_cesu8::mutf8::decode_lossy(bytes).into_owned() } else { String::new() })
}

fn tag_of(value: &Value) -> u8 {
    match value {
        Value::Null => END,
        Value::Bool(_) => BYTE,
        Value::Number(_) => DOUBLE,
        Value::String(_) => STRING,
        Value::Array(_) => LIST,
        Value::Object(_) => COMPOUND,
    }
}

fn write_payload(value: &Value, out: &mut Vec<u8>) -> Result<(), WireError> {
    match value {
        Value::Null => return Err(WireError::Malformed("an NBT value")),
        Value::Bool(flag) => out.put_u8((*flag).into()),
        Value::Number(number) => out.put_f64(number.as_f64().unwrap_or_default()),
        Value::String(text) => write_string(text, out)?,
        Value::Array(list) => {
            let element = list.first().map_or(END, tag_of);
            if list.iter().any(|value| tag_of(value) != element) {
                return Err(WireError::Malformed("an NBT list"));
            }
            out.put_u8(element);
            out.put_u32(list.len() as u32);
            list.iter().try_for_each(|value| write_payload(value, out))?;
        }
        Value::Object(map) => {
            for (name, value) in map {
                out.put_u8(tag_of(value));
                write_string(name, out)?;
                write_payload(value, out)?;
            }
            out.put_u8(END);
        }
    }
    Ok(())
}

fn write_string(text: &str, out: &mut Vec<u8>) -> Result<(), WireError> {
    let bytes = simd_cesu8::mutf8::encode(text);
    let too_large = WireError::TooLarge { size: bytes.len(), limit: u16::MAX.into() };
    out.put_u16(u16::try_from(bytes.len()).map_err(|_| too_large)?);
    out.put_slice(&bytes);
    Ok(())
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use valence_protocol::nbt::{List, compound};

    use super::*;

    #[test]
    fn an_emoji_is_written_as_two_surrogates() {
        let mut out = Vec::new();
        write(&json!("🐼"), &mut out).unwrap();
        assert_eq!(out, [8, 0, 6, 0xed, 0xa0, 0xbd, 0xed, 0xb0, 0xbc]);
    }

    #[test]
    fn reads_and_skips_what_valence_wrote() {
        let mut bytes = Vec::new();
        let value = compound! {
            "text" => "熊猫🐼", "nan" => f32::NAN, "longs" => vec![1_i64, 2],
            "list" => List::Compound(vec![compound! { "n" => -3_i16 }]),
        };
        value.to_binary(&mut bytes, "root").unwrap();
        bytes.push(99);

        let expected = json!({"text": "熊猫🐼", "nan": null, "longs": null, "list": [{"n": -3}]});
        assert_eq!(read(&mut Reader::new(&bytes), Root::Named), Ok(expected));
        let mut reader = Reader::new(&bytes);
        skip(&mut reader, Root::Named).unwrap();
        assert_eq!(reader.rest(), [99]);
    }

    #[test]
    fn deep_nesting_and_endless_lists_are_errors() {
        let deep = [&[LIST][..], &[LIST, 0, 0, 0, 1].repeat(10_000)].concat();
        assert_eq!(skip(&mut Reader::new(&deep), Root::Nameless), Err(WireError::TooDeep(128)));
        let endless = [LIST, END, 0x7f, 0xff, 0xff, 0xff];
        assert!(read(&mut Reader::new(&endless), Root::Nameless).is_err());
    }
}
