//! Item stacks on the wire.

mod components;
mod layout;
mod skip;
mod tags;
#[cfg(test)]
mod tests;

use std::hash::{DefaultHasher, Hash, Hasher};

pub use layout::Layouts;
pub use skip::Stop;
use skip::skip_var_ints;

use super::Release;
use super::nbt_fields::Tag;
use super::release::since;
use crate::game::RegistryNames;
use crate::game::inventory::{Details, DetailsId, Stack};
use crate::gamedata::{ItemId, Items, Registries};
use crate::wire::nbt::Root;
use crate::wire::{Reader, WireError};

const AIR: ItemId = ItemId(0);

/// How a stack is written. Before 1.21.5 the three are the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Full,
    /// In a click, where a hash stands for each component.
    Hashed,
    /// In a creative edit, where each component has a length.
    Delimited,
}

/// Reads the stacks of one connection.
pub struct SlotReader {
    /// The server's registry, from 1.21.
    pub enchantments: RegistryNames,
    release: &'static Release,
    items: &'static Items,
    registries: &'static Registries,
    /// Of the stacks read since `take_details`.
    details: Vec<Details>,
}

/// What has been found in one stack's NBT or components.
#[derive(Default)]
struct Found {
    details: Details,
    /// Some of it could not be read, so `details` may be wrong.
    is_partial: bool,
    /// A version translator shows this item in place of a newer one.
    is_stand_in: bool,
}

/// Reads the item and count of one clientbound stack, and passes over the rest. `None` is an empty
/// slot.
pub fn read_stack(
    r: &mut Reader<'_>,
    release: &'static Release,
) -> Result<Option<Stack>, WireError> {
    let stack = SlotReader::new(release).read(r)?;
    Ok(stack.map(|stack| Stack::new(stack.item, stack.count)))
}

impl SlotReader {
    pub fn new(release: &'static Release) -> Self {
        let (items, registries) = (release.data.items(), release.data.registries());
        Self {
            enchantments: RegistryNames::default(),
            release,
            items,
            registries,
            details: Vec::new(),
        }
    }

    /// Reads one stack in its full form. `None` is an empty slot.
    pub fn read(&mut self, r: &mut Reader<'_>) -> Result<Option<Stack>, WireError> {
        let (stack, end) = self.read_leniently(r, Form::Full)?;
        end?;
        Ok(stack)
    }

    /// Reads a stack, and says whether its end was found. Its id and count come first, so they are
    /// known either way.
    pub fn read_leniently(
        &mut self,
        r: &mut Reader<'_>,
        form: Form,
    ) -> Result<(Option<Stack>, Result<(), Stop>), WireError> {
        let protocol = self.release.protocol;
        if protocol < since::V1_17 {
            return Ok((self.read_old(r)?, Ok(())));
        }
        let form = if protocol < since::V1_21_5 { Form::Full } else { form };
        let has_nbt = protocol < since::V1_20_5;
        let (item, count) = if has_nbt || form == Form::Hashed {
            if r.read::<u8>()? == 0 {
                return Ok((None, Ok(())));
            }
            (r.index()?, if has_nbt { r.read::<i8>()?.into() } else { r.var_int()? })
        } else {
            match r.var_int()? {
                ..=0 => return Ok((None, Ok(()))),
                count => (r.index()?, count),
            }
        };
        let mut found = Found::default();
        let end = self.read_details(r, form, &mut found);
        found.is_partial |= end.is_err();
        Ok((self.stack(ItemId(item as u32), count, found), end))
    }

    /// Reads a part of a merchant's price, which has a form of its own from 1.20.5.
    pub fn read_cost(&mut self, r: &mut Reader<'_>) -> Result<Option<Stack>, WireError> {
        if self.release.protocol < since::V1_20_5 {
            return self.read(r);
        }
        let (item, count, mut found) = (r.index()?, r.var_int()?, Found::default());
        self.read_required(r, &mut found)?;
        Ok(self.stack(ItemId(item as u32), count, found))
    }

    pub fn items(&self) -> &'static Items {
        self.items
    }

    /// What the `DetailsId`s of the stacks read since the last call stand for.
    pub fn take_details(&mut self) -> Vec<Details> {
        std::mem::take(&mut self.details)
    }

    /// Reads a stack from before 1.17, with the hash that is needed to work out what a click does.
    fn read_old(&mut self, r: &mut Reader<'_>) -> Result<Option<Stack>, WireError> {
        let protocol = self.release.protocol;
        let number = match protocol {
            ..since::V1_13_2 => r.read::<i16>()?.try_into().ok(),
            _ => (r.read::<u8>()? != 0).then(|| r.index()).transpose()?,
        };
        let Some(number) = number else { return Ok(None) };
        let count: i8 = r.read()?;
        let (item, wear) = match protocol {
            ..since::V1_13 => self.items.numbered(number as u16, r.read()?),
            _ => (ItemId(number as u32), 0),
        };
        let (start, mut found) = (r.rest(), Found::default());
        if protocol < since::V1_9 && self.items.get(item).is_some_and(|it| it.name == "potion") {
            found.details.potion = self.old_potion(wear);
        } else {
            found.details.damage = wear.max(0) as u32;
        }
        self.read_tag(Tag::read(r, Root::Named)?, &mut found);
        let nbt_hash = match (wear, &start[..start.len() - r.rest().len()]) {
            (0, [0]) => 0,
            wear_and_nbt => {
                let mut hasher = DefaultHasher::new();
                wear_and_nbt.hash(&mut hasher);
                hasher.finish() as u32 | 1
            }
        };
        Ok(self.stack(item, count.into(), found).map(|stack| Stack { nbt_hash, ..stack }))
    }

    fn read_details(&self, r: &mut Reader<'_>, form: Form, found: &mut Found) -> Result<(), Stop> {
        let protocol = self.release.protocol;
        if protocol < since::V1_20_5 {
            let root = if protocol < since::V1_20_2 { Root::Named } else { Root::Nameless };
            self.read_tag(Tag::read(r, root)?, found);
            return Ok(());
        }
        if form != Form::Hashed {
            return self.read_patch(r, form == Form::Delimited, found, 0);
        }
        let added = r.count()?;
        for _ in 0..added {
            let (_kind, _hash) = (r.var_int()?, r.read::<i32>()?);
        }
        let removed = r.count()?;
        found.is_partial = added + removed > 0;
        Ok(skip_var_ints(r, removed)?)
    }

    fn stack(&mut self, item: ItemId, count: i32, found: Found) -> Option<Stack> {
        if item == AIR || count <= 0 {
            return None;
        }
        let item = if found.is_stand_in { item.as_stand_in() } else { item };
        let details = if found.is_partial { DetailsId::UNKNOWN } else { found.details.id() };
        if ![DetailsId::UNKNOWN, DetailsId::PLAIN].contains(&details) {
            self.details.push(found.details);
        }
        Some(Stack { details, ..Stack::new(item, count as u32) })
    }
}
