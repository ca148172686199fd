mod book;
mod properties;
mod scenarios;
pub mod simulator;

use std::collections::BTreeMap;

use super::{Plan, RecipeBook};
use crate::gamedata::{GameData, ItemId};

pub type Bag = BTreeMap<ItemId, u32>;

/// A recipe book that is spoken to by item name.
struct Bench {
    data: GameData,
    book: RecipeBook,
}

impl Bench {
    fn new(protocol: i32) -> Self {
        let data = GameData::of(protocol);
        Self { data, book: RecipeBook::new(data) }
    }

    fn id(&self, name: &str) -> ItemId {
        self.data.items().named(name).expect(name).id
    }

    fn name(&self, item: ItemId) -> &'static str {
        self.data.items().get(item).map_or("?", |item| item.name)
    }

    /// From `2 oak_log, 3 cobblestone`.
    fn bag(&self, list: &str) -> Bag {
        let stacks = list.split(", ").filter_map(|stack| stack.split_once(' '));
        stacks.map(|(count, name)| (self.id(name), count.parse().unwrap())).collect()
    }

    /// The reverse of `bag`, in the order of the names.
    fn list(&self, stacks: impl IntoIterator<Item = (ItemId, u32)>) -> String {
        let mut stacks: Vec<_> = stacks.into_iter().map(|(item, n)| (self.name(item), n)).collect();
        stacks.sort_unstable();
        Vec::from_iter(stacks.iter().map(|(name, count)| format!("{count} {name}"))).join(", ")
    }

    /// Every plan that a test asks for is also carried out.
    fn plan(&self, goal: &str, held: &str) -> Plan {
        let ((item, count), held) = (self.bag(goal).pop_first().unwrap(), self.bag(held));
        let plan = self.book.plan(item, count, &held).unwrap();
        simulator::follow(&self.book, &plan, (item, count), &held).unwrap();
        plan
    }

    fn missing(&self, goal: &str, held: &str) -> String {
        self.list(self.plan(goal, held).missing.iter().map(|missing| (missing.item, missing.count)))
    }
}
