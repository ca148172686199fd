//! Reads a stack's details from its components, from 1.20.5.

use super::layout::Layouts;
use super::skip::{MAX_DEPTH, Stop};
use super::tags::is_stand_in_mark;
use super::{Found, SlotReader};
use crate::game::inventory::Enchantments;
use crate::gamedata::{ItemId, Registry};
use crate::protocol::nbt_fields::Tag;
use crate::protocol::release::since;
use crate::wire::nbt::Root;
use crate::wire::{Reader, WireError};

/// The components that are read, by their names in the table. The others are only skipped.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Component {
    BundleContents,
    Container,
    CustomData,
    Damage,
    Enchantments,
    HideTooltip,
    MaxDamage,
    PotionContents,
    StoredEnchantments,
    TooltipDisplay,
    Unbreakable,
}

impl SlotReader {
    /// Reads the components that a stack adds and removes. `depth` is 0 unless the stack is inside
    /// another, whose details it then adds only its contents to.
    pub(super) fn read_patch(
        &self,
        r: &mut Reader<'_>,
        is_delimited: bool,
        found: &mut Found,
        depth: usize,
    ) -> Result<(), Stop> {
        let layouts = self.release.layouts().filter(|_| depth < MAX_DEPTH).ok_or(Stop::Opaque)?;
        let (added, removed) = (r.count()?, r.count()?);
        for _ in 0..added {
            let id = r.index()?;
            if !is_delimited {
                self.read_component(layouts, id, r, found, depth)?;
                continue;
            }
            let len = r.index()?;
            let value = &mut Reader::new(r.take(len)?);
            if layouts.kind(id).is_some() {
                found.is_partial |= self.read_component(layouts, id, value, found, depth).is_err();
            }
        }
        for _ in 0..removed {
            let kind = usize::try_from(r.var_int()?).ok().and_then(|id| layouts.kind(id));
            found.details.is_unbreakable |=
                depth == 0 && matches!(kind, Some(Component::Damage | Component::MaxDamage));
        }
        Ok(())
    }

    /// Reads the components that a merchant requires of a price.
    pub(super) fn read_required(&self, r: &mut Reader<'_>, found: &mut Found) -> Result<(), Stop> {
        let layouts = self.release.layouts().ok_or(Stop::Opaque)?;
        (0..r.count()?).try_for_each(|_| self.read_component(layouts, r.index()?, r, found, 0))
    }

    fn read_component(
        &self,
        layouts: &Layouts,
        id: usize,
        r: &mut Reader<'_>,
        found: &mut Found,
        depth: usize,
    ) -> Result<(), Stop> {
        match layouts.kind(id) {
            Some(kind @ (Component::Container | Component::BundleContents)) => {
                (0..r.count()?).try_for_each(|_| self.read_contained(kind, r, found, depth))
            }
            Some(Component::CustomData) => {
                let mut fields = Tag::read(r, Root::Nameless)?.fields();
                found.is_stand_in |= fields.any(|(name, value)| is_stand_in_mark(name, value));
                Ok(())
            }
            kind => {
                let start = &mut r.clone();
                layouts.skip_component(id, r, depth)?;
                match kind {
                    Some(kind) if depth == 0 => Ok(self.read_value(layouts, kind, start, found)?),
                    _ => Ok(()),
                }
            }
        }
    }

    /// Reads as much of a component's start as is needed.
    fn read_value(
        &self,
        layouts: &Layouts,
        kind: Component,
        r: &mut Reader<'_>,
        Found { details, .. }: &mut Found,
    ) -> Result<(), WireError> {
        match kind {
            Component::Damage => details.damage = r.var_int()?.max(0) as u32,
            Component::MaxDamage => details.max_damage = Some(r.var_int()?.max(0) as u32),
            Component::Unbreakable => details.is_unbreakable = true,
            Component::Enchantments => {
                details.hides_enchantments |=
                    !self.read_enchantments(r, &mut details.enchantments)?;
            }
            Component::StoredEnchantments => {
                details.hides_stored |=
                    !self.read_enchantments(r, &mut details.stored_enchantments)?;
            }
            Component::PotionContents => {
                let id = (r.read::<u8>()? != 0).then(|| r.var_int()).transpose()?;
                details.potion = id.and_then(|id| self.registries.name(Registry::Potion, id));
            }
            Component::HideTooltip => {
                (details.hides_enchantments, details.hides_stored) = (true, true)
            }
            Component::TooltipDisplay => {
                let hides_all = r.read::<u8>()? != 0;
                details.hides_enchantments |= hides_all;
                details.hides_stored |= hides_all;
                for _ in 0..r.count()? {
                    let hidden = layouts.kind(r.var_int()? as usize);
                    details.hides_enchantments |= hidden == Some(Component::Enchantments);
                    details.hides_stored |= hidden == Some(Component::StoredEnchantments);
                }
            }
            Component::BundleContents | Component::Container | Component::CustomData => {}
        }
        Ok(())
    }

    /// Returns whether the component lets the tooltip show them.
    fn read_enchantments(
        &self,
        r: &mut Reader<'_>,
        into: &mut Enchantments,
    ) -> Result<bool, WireError> {
        for _ in 0..r.count()? {
            let (id, level) = (r.var_int()?, r.var_int()?);
            let sent = self.enchantments.get(id).cloned();
            let built_in = || self.registries.name(Registry::Enchantment, id).map(Into::into);
            into.add(sent.or_else(built_in), level);
        }
        Ok(self.release.protocol >= since::V1_21_5 || r.read::<u8>()? != 0)
    }

    /// Reads one slot of a box or a bundle.
    fn read_contained(
        &self,
        kind: Component,
        r: &mut Reader<'_>,
        found: &mut Found,
        depth: usize,
    ) -> Result<(), Stop> {
        let (item, count) = if self.release.protocol < since::V26_1 {
            let count @ 1.. = r.var_int()? else { return Ok(()) };
            (r.var_int()?, count)
        } else if kind == Component::Container && r.read::<u8>()? == 0 {
            return Ok(());
        } else {
            (r.var_int()?, r.var_int()?)
        };
        let is_outer_stand_in = std::mem::take(&mut found.is_stand_in);
        let end = self.read_patch(r, false, found, depth + 2);
        let is_stand_in = std::mem::replace(&mut found.is_stand_in, is_outer_stand_in);
        if let (1.., 1..) = (item, count) {
            let item = ItemId(item as u32);
            let item = if is_stand_in { item.as_stand_in() } else { item };
            found.details.contents.add(item, count as u32);
        }
        end
    }
}
