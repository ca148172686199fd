//! Stacks as they are stored: by registry names, since ids differ between releases.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::prelude::*;
use super::{items, names};
use crate::game::Player;
use crate::game::inventory::DetailedStack;
use crate::gamedata::Items;
use crate::sort::collect_by_insertion;

const MAX_NAME_BYTES: usize = 128;
/// In one stack's name. More would fill the chat.
const MAX_NAMED_ENCHANTMENTS: usize = 6;

/// Some of an item, with what its tooltip shows of enchantments and potions.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Goods {
    pub item: String,
    pub count: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub potion: Option<String>,
    /// With those that a book can pass on.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub enchantments: BTreeMap<String, u32>,
}

impl Goods {
    pub fn plain(item: String, count: u32) -> Self {
        Self { item, count, ..Self::default() }
    }

    /// `None` for an item that has no known name.
    pub fn of(DetailedStack { stack, details }: DetailedStack<'_>, items: &Items) -> Option<Self> {
        let mut goods = Self::plain(items.get(stack.item)?.name.into(), stack.count);
        if let Some(details) = details {
            let own = (!details.hides_enchantments).then_some(&details.enchantments);
            let stored = (!details.hides_stored).then_some(&details.stored_enchantments);
            let named = own.into_iter().chain(stored).flat_map(|all| all.iter()).filter_map(
                |(name, level)| Some((name.filter(|it| it.len() <= MAX_NAME_BYTES)?.into(), level)),
            );
            (goods.enchantments, goods.potion) =
                (collect_by_insertion(named), details.potion.map(Into::into));
        }
        Some(goods)
    }

    pub fn is_plain(&self) -> bool {
        self.potion.is_none() && self.enchantments.is_empty()
    }

    /// Adds them to a list, in which goods that are alike share an entry.
    pub fn add_to(self, list: &mut Vec<Self>) {
        let is_alike = |it: &&mut Self| {
            (&it.item, &it.potion, &it.enchantments)
                == (&self.item, &self.potion, &self.enchantments)
        };
        match list.iter_mut().find(is_alike) {
            Some(alike) => alike.count = alike.count.saturating_add(self.count),
            None => list.push(self),
        }
    }

    /// Such as "1 × Enchanted Book (Mending)".
    pub fn line(&self, player: &Player) -> Line {
        let potion = player.items.named(&self.item).zip(self.potion.as_deref());
        let name = potion.and_then(|(item, potion)| names::potion(player.registries, item, potion));
        let name = name.unwrap_or_else(|| items::named(player.items, &self.item));
        let amount = Line::new("amount").with("count", i64::from(self.count)).with("item", name);
        if self.enchantments.is_empty() {
            return amount;
        }
        let enchantments = self.enchantments.iter().take(MAX_NAMED_ENCHANTMENTS);
        let each =
            enchantments.map(|(id, level)| names::enchantment(player.registries, id, *level));
        let line = Line::new("amount-enchanted").with("amount", amount);
        line.with("enchantments", Line::join(each, "comma"))
    }
}
