//! Where a packet puts an entity.

use super::Packet;
use crate::game::Position;
use crate::game::entities::Motion;
use crate::protocol::release::since;
use crate::wire::{Reader, WireError};

/// Position and velocity as doubles, two angle bytes and a weight. minecraft-data has floats
/// throughout, which is not what the game writes.
const MINECART_STEP: usize = 54;
/// 1.8 counts in 32nds of a block, and later releases in 4096ths.
const COARSE_STEP: i32 = 128;

/// Reads what follows the entity's id.
#[inline(always)]
pub fn motion(
    packet: Packet,
    r: &mut Reader<'_>,
    protocol: i32,
) -> Result<Option<Motion>, WireError> {
    let angles = if matches!(packet, Packet::MoveAndTurn) { 2 } else { 0 };
    let (motion, unused_bytes) = match packet {
        Packet::Move | Packet::MoveAndTurn => match protocol {
            ..since::V1_9 => {
                let steps = r.read::<[i8; 3]>()?.map(|steps| i32::from(steps) * COARSE_STEP);
                (Motion::By(steps), angles + 1)
            }
            since::V1_9..since::V26_3 => (Motion::By(offset(r)?), angles + 1),
            _ => (Motion::By(chained_offsets(r)?), angles),
        },
        Packet::Teleport if protocol < since::V1_21_2 => (Motion::To(position(r, protocol)?), 3),
        Packet::Teleport => {
            let (to, _velocity, _angles, flags): ([u64; 3], [u64; 3], [u32; 2], u32) = r.read()?;
            let relative = [1, 2, 4].map(|axis| flags & axis != 0);
            (Motion::Teleport { to: to.map(f64::from_bits), relative }, 1)
        }
        Packet::Minecart => {
            let Some(earlier) = r.count()?.checked_sub(1) else { return Ok(None) };
            r.take(earlier * MINECART_STEP)?;
            (Motion::To(position(r, protocol)?), MINECART_STEP - size_of::<[f64; 3]>())
        }
        _ if protocol < since::V26_3 => (Motion::To(position(r, protocol)?), 33),
        _ => (Motion::To(end_of_path(r, protocol)?), 9),
    };
    r.take(unused_bytes)?;
    r.finish()?;
    Ok(Some(motion))
}

#[inline]
pub fn position(r: &mut Reader<'_>, protocol: i32) -> Result<Option<Position>, WireError> {
    let [x, y, z] = match protocol < since::V1_9 {
        true => r.read::<[i32; 3]>()?.map(|steps| f64::from(steps) / 32.0),
        false => r.arrays()?.map(f64::from_be_bytes),
    };
    Ok(Position::new(x, y, z))
}

#[inline]
fn offset(r: &mut Reader<'_>) -> Result<[i32; 3], WireError> {
    Ok(r.arrays()?.map(|steps| i16::from_be_bytes(steps).into()))
}

/// One offset, or a list of them that each start where the last one ended.
fn chained_offsets(r: &mut Reader<'_>) -> Result<[i32; 3], WireError> {
    // The lowest bit says whether the entity is on the ground.
    match r.index()? >> 1 {
        0 => offset(r),
        count => (0..count).try_fold([0; 3], |sum: [i32; 3], _| {
            let (_ticks, step) = (r.var_int()?, offset(r)?);
            Ok([0, 1, 2].map(|axis| sum[axis].saturating_add(step[axis])))
        }),
    }
}

fn end_of_path(r: &mut Reader<'_>, protocol: i32) -> Result<Option<Position>, WireError> {
    const STEPPED: i32 = 1;
    if r.var_int()? != STEPPED {
        return position(r, protocol);
    }
    (0..r.count()?).try_fold(None, |_, _| {
        let (at, _ticks) = (position(r, protocol)?, r.var_int()?);
        Ok(at)
    })
}
