//! Item stacks on the wire.

use super::Release;
use crate::game::inventory::Stack;
use crate::wire::{Reader, WireError};

/// Reads one clientbound stack and passes over its NBT or components. `None` is an empty slot.
pub fn read_stack(
    _reader: &mut Reader<'_>,
    _release: &Release,
) -> Result<Option<Stack>, WireError> {
    todo!()
}
