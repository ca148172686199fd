//! Finds the invisible flag and the pose among an entity's fields.
//!
//! Fields have no lengths. Vanilla writes the flags first, but a plugin may put them anywhere,
//! and the last copy wins.

use valence_protocol::VarLong;

use crate::protocol::release::since;
use crate::wire::{Reader, WireError, nbt};

const FLAGS_FIELD: u8 = 0;
const POSE_FIELD: u8 = 6;
const SLEEPING: i32 = 2;
const END: u8 = 0xff;
const INVISIBLE: u8 = 0x20;

// The types' numbers from 1.19.4.
const BYTE: u8 = 0;
const INT: u8 = 1;
const LONG: u8 = 2;
const FLOAT: u8 = 3;
const STRING: u8 = 4;
const TEXT: u8 = 5;
const OPTIONAL_TEXT: u8 = 6;
const BOOLEAN: u8 = 8;
const ROTATIONS: u8 = 9;
const BLOCK_POS: u8 = 10;
const OPTIONAL_BLOCK_POS: u8 = 11;
const DIRECTION: u8 = 12;
const OPTIONAL_UUID: u8 = 13;
const BLOCK_STATE: u8 = 14;
const OPTIONAL_BLOCK_STATE: u8 = 15;
/// Our own number for the type, since the game's keeps changing.
const POSE: u8 = 16;

/// `None` if the packet leaves the answer as it was.
pub fn may_be_invisible(r: &mut Reader<'_>, protocol: i32) -> Result<Option<bool>, WireError> {
    if protocol < since::V1_9 {
        return in_packed_fields(r);
    }
    let mut is_invisible = None;
    loop {
        let field: u8 = r.read()?;
        if field == END {
            return r.finish().map(|()| is_invisible);
        }
        let kind = kind(r.index()?, protocol);
        match (field, kind) {
            (FLAGS_FIELD, BYTE) => is_invisible = Some(r.read::<u8>()? & INVISIBLE != 0),
            (FLAGS_FIELD, _) => return Err(WireError::Malformed("an entity's flags")),
            _ if skip(r, kind, protocol)? => {}
            _ if r.rest().last() != Some(&END) => return Err(WireError::Truncated),
            _ if could_set_invisible(r.rest()) => return Ok(Some(true)),
            _ => return Ok(is_invisible),
        }
    }
}

/// Whether the fields set the sleeping pose, from 1.14. False if they cannot be read that far.
pub fn is_sleeping(mut r: Reader<'_>, protocol: i32) -> bool {
    while let Ok(field) = r.read::<u8>()
        && field != END
        && let Ok(number) = r.index()
    {
        match (field, kind(number, protocol)) {
            (POSE_FIELD, POSE) => return r.var_int() == Ok(SLEEPING),
            (_, kind) if skip(&mut r, kind, protocol) == Ok(true) => {}
            _ => break,
        }
    }
    false
}

/// In 1.8 one byte holds a field's type and its index, and every type can be skipped.
fn in_packed_fields(r: &mut Reader<'_>) -> Result<Option<bool>, WireError> {
    let mut is_invisible = None;
    loop {
        let len = match r.read::<u8>()? {
            0x7f => return r.finish().map(|()| is_invisible),
            FLAGS_FIELD => {
                is_invisible = Some(r.read::<u8>()? & INVISIBLE != 0);
                0
            }
            header => match header >> 5 {
                0 => 1,
                1 => 2,
                2 | 3 => 4,
                4 => r.index()?,
                5 if r.read::<i16>()? < 0 => 0,
                5 => r.take(3).and_then(|_| nbt::skip(r, nbt::Root::Named)).map(|()| 0)?,
                _ => 12,
            },
        };
        r.take(len)?;
    }
}

/// One of the constants above, or `u8::MAX`.
fn kind(number: usize, protocol: i32) -> u8 {
    let pose = match protocol {
        ..since::V1_19_3 => 18,
        since::V1_19_3 => 19,
        since::V1_20_5..since::V1_21_9 => 21,
        _ => 20,
    };
    // The pose must be skippable: a sleeper's bed position follows it, and often looks like flags.
    if number == pose {
        return POSE;
    }
    let added = [
        (LONG, since::V1_19_3),
        (OPTIONAL_TEXT, since::V1_13),
        (OPTIONAL_BLOCK_STATE, since::V1_19_4),
    ];
    // Each type that the release lacks moves the later ones down by one.
    let kind = added.into_iter().fold(number, |kind, (new, since)| {
        kind + usize::from(protocol < since && kind >= usize::from(new))
    });
    if kind <= usize::from(OPTIONAL_BLOCK_STATE) { kind as u8 } else { u8::MAX }
}

/// Whether bytes that cannot be parsed contain what a field that sets the invisible flag looks like.
fn could_set_invisible(unread: &[u8]) -> bool {
    unread.windows(4).any(|bytes| bytes[..2] == [FLAGS_FIELD, BYTE] && bytes[2] & INVISIBLE != 0)
}

/// Returns false, having read nothing, for a type whose length it cannot tell.
fn skip(r: &mut Reader<'_>, kind: u8, protocol: i32) -> Result<bool, WireError> {
    if matches!(kind, OPTIONAL_TEXT | OPTIONAL_BLOCK_POS | OPTIONAL_UUID) && r.read::<u8>()? == 0 {
        return Ok(true);
    }
    let len = match kind {
        BYTE | BOOLEAN => 1,
        FLOAT => 4,
        BLOCK_POS | OPTIONAL_BLOCK_POS => 8,
        ROTATIONS => 12,
        OPTIONAL_UUID => 16,
        TEXT | OPTIONAL_TEXT if protocol >= since::V1_20_3 => {
            nbt::skip(r, nbt::Root::Nameless).map(|()| 0)?
        }
        STRING | TEXT | OPTIONAL_TEXT => r.index()?,
        LONG => r.read::<VarLong>().map(|_| 0)?,
        INT | DIRECTION | BLOCK_STATE | OPTIONAL_BLOCK_STATE | POSE => r.var_int().map(|_| 0)?,
        _ => return Ok(false),
    };
    r.take(len).map(|_| true)
}
