//! Looks through the containers and the villagers. All of it runs off the relay's threads.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::assistant::features::about;
use crate::assistant::features::bag::Selection;
use crate::assistant::features::containers::Container;
use crate::assistant::features::recipes::{Order, Planner};
use crate::assistant::features::trades::{Trade, Villager};
use crate::assistant::goods::Goods;
use crate::assistant::prelude::*;
use crate::assistant::sighting::Vantage;
use crate::sort::sort_by_cached_key;

/// The most that are named. The rest are counted.
const MAX_CONTAINERS: usize = 4;
const MAX_SELLERS: usize = 3;

pub struct Sought {
    pub name: Line,
    /// As `about` takes it.
    pub id: String,
    test: Test,
}

enum Test {
    Items(Selection),
    Enchantment,
    Potion,
}

pub struct Findings {
    pub sought: Sought,
    /// The nearest, and the one that has the most.
    pub hoards: Vec<Hoard>,
    pub container_count: usize,
    pub total: u32,
    /// How many containers had a slot that could not be read.
    pub partial_count: usize,
    /// The highest levels first, and then the cheapest.
    pub sellers: Vec<(Arc<Villager>, Trade)>,
    pub seller_count: usize,
}

/// What one container has of the thing that is sought.
pub struct Hoard {
    pub container: Arc<Container>,
    pub loose: Vec<Goods>,
    /// Inside shulker boxes and bundles.
    pub packed: Vec<Goods>,
    pub is_partial: bool,
}

impl Sought {
    pub fn parse(typed: &str, planner: &Planner) -> Result<Self, Line> {
        let refusal = match Selection::parse(typed, planner) {
            Ok(items) => {
                let (name, id) = (items.name(planner.items), items.id().into());
                return Ok(Self { name, id, test: Test::Items(items) });
            }
            Err(refusal) => refusal,
        };
        if let Some((id, name)) = about::enchantment(typed, planner) {
            return Ok(Self { name, id, test: Test::Enchantment });
        }
        let (id, name) =
            Order::parse(typed, planner.book.brewing()).ok_or(refusal)?.potion(planner);
        Ok(Self { name, id: id.into(), test: Test::Potion })
    }

    pub fn matches(&self, goods: &Goods) -> bool {
        match &self.test {
            Test::Items(items) => items.has(&goods.item),
            Test::Enchantment => goods.enchantments.contains_key(&self.id),
            Test::Potion => goods.potion.as_deref().is_some_and(|potion| {
                potion.trim_start_matches("long_").trim_start_matches("strong_") == self.id
            }),
        }
    }

    pub fn is_potion(&self) -> bool {
        matches!(self.test, Test::Potion)
    }

    fn may_be_in(&self, container: &Container) -> bool {
        match &self.test {
            Test::Items(items) => items.parts().any(|part| container.may_hold(part)),
            Test::Enchantment | Test::Potion => container.may_hold(&self.id),
        }
    }
}

impl Findings {
    pub fn search(
        sought: Sought,
        containers: &BTreeMap<i64, Arc<Container>>,
        villagers: &BTreeMap<i64, Arc<Villager>>,
        vantage: &Vantage,
    ) -> Self {
        // Worlds of one server can differ in seed and share an ender chest, which must count once.
        let ender_chests = containers.values().filter(|it| it.is_ender_chest());
        let ender_chest =
            ender_chests.max_by_key(|it| (vantage.shares_seed(&it.seen), it.seen.time()));
        let counted = containers.values().filter(|it| !it.is_ender_chest()).chain(ender_chest);
        let partial_count = counted.clone().filter(|it| it.is_partial()).count();
        let mut hoards = Vec::from_iter(counted.filter_map(|it| Hoard::of(it, &sought)));
        sort_by_cached_key(&mut hoards, |hoard| vantage.remoteness(&hoard.container.seen));
        let (container_count, total) =
            (hoards.len(), hoards.iter().map(Hoard::count).fold(0, u32::saturating_add));
        let in_reach =
            (0..hoards.len()).rev().filter(|it| vantage.shares_seed(&hoards[*it].container.seen));
        if let Some(largest @ MAX_CONTAINERS..) =
            in_reach.max_by_key(|index| hoards[*index].count())
        {
            hoards.swap(MAX_CONTAINERS - 1, largest);
        }
        hoards.truncate(MAX_CONTAINERS);

        let worth = |trade: &Trade| {
            let level = trade.gives.enchantments.get(&sought.id).copied();
            let price = trade.price.first().map_or(0, |price| u64::from(price.count));
            (std::cmp::Reverse(level), price * 1000 / u64::from(trade.gives.count.max(1)))
        };
        let best_trade = |villager: &Arc<Villager>| {
            let trades = villager.trades().into_iter().filter(|it| sought.matches(&it.gives));
            Some((villager.clone(), trades.min_by_key(worth)?))
        };
        let mut sellers = Vec::from_iter(villagers.values().filter_map(best_trade));
        sort_by_cached_key(&mut sellers, |(villager, trade)| {
            (!vantage.shares_seed(&villager.seen), worth(trade), vantage.remoteness(&villager.seen))
        });
        let seller_count = sellers.len();
        sellers.truncate(MAX_SELLERS);
        Self { sought, hoards, container_count, total, partial_count, sellers, seller_count }
    }
}

impl Hoard {
    fn of(container: &Arc<Container>, sought: &Sought) -> Option<Self> {
        let contents = sought.may_be_in(container).then(|| container.contents())?;
        let (mut loose, mut packed, is_partial) = (Vec::new(), Vec::new(), contents.is_partial);
        for (goods, is_packed) in contents.into_goods().filter(|(it, _)| sought.matches(it)) {
            if is_packed { packed.push(goods) } else { loose.push(goods) }
        }
        let is_found = !loose.is_empty() || !packed.is_empty();
        is_found.then(|| Self { container: container.clone(), loose, packed, is_partial })
    }

    fn count(&self) -> u32 {
        self.loose.iter().chain(&self.packed).map(|goods| goods.count).fold(0, u32::saturating_add)
    }
}
