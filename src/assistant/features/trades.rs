//! The offers of the villagers whose trades the player has opened.

use serde::{Deserialize, Serialize};

use super::containers::OPEN_WAIT;
use crate::assistant::goods::Goods;
use crate::assistant::names;
use crate::assistant::prelude::*;
use crate::assistant::record_cache::{Cached, RecordCache};
use crate::assistant::sighting::{Sighting, Vantage, stable_id};
use crate::game::entities::EntityEvent;
use crate::game::inventory::{DetailedStack, Details, InventoryEvent, Offer, Stack};
use crate::game::{Ids, Position};
use crate::gamedata::Registry;
use crate::profile::Record;

/// How the keys of professions start, from 1.13 and before.
const PROFESSION_KEYS: [&str; 2] = ["entity.minecraft.villager.", "entity.Villager."];
/// A villager's first offers never change once it has traded.
const FIRST_OFFERS: usize = 2;

#[derive(Default)]
pub struct Trades {
    /// The entity that the player last used, and when.
    last_use: Option<(i32, Time)>,
    open: Option<OpenTrade>,
}

struct OpenTrade {
    window: i32,
    entity: i32,
    profession: Option<String>,
}

#[derive(Deserialize, Serialize)]
pub struct Villager {
    pub id: i64,
    /// Its translation key. `None` for a villager that someone has named.
    profession: Option<String>,
    #[serde(flatten)]
    pub seen: Sighting,
    /// A list of `Trade`s, as JSON.
    offers: String,
}

#[derive(Deserialize, Serialize)]
pub struct Trade {
    pub gives: Goods,
    pub price: Vec<Goods>,
    pub is_sold_out: bool,
}

impl Feature for Trades {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.on(&[EventKind::Inventory], Self::watch);
        feature.on(&[EventKind::UsedBlock, EventKind::CommandTyped], |this, _, _| {
            this.last_use = None;
        });
        feature.on(&[EventKind::Entity], |_, event, cx| {
            if let Event::Entity(EntityEvent::Died { id }) = event {
                forget_if_seen(*id, cx);
            }
        });
    }

    fn reset(&mut self, _: Reset, _: &mut Context) {
        *self = Self::default();
    }
}

impl Trades {
    fn watch(&mut self, event: &Event, cx: &mut Context) {
        let Event::Inventory(event) = event else { return };
        match event.parts() {
            (InventoryEvent::UsedEntity(id), _) => self.last_use = Some((*id, cx.now)),
            (InventoryEvent::Opened { window, title, .. }, _) => {
                let is_profession =
                    |key: &&str| PROFESSION_KEYS.iter().any(|it| key.starts_with(it));
                let profession = title.as_deref().filter(is_profession).map(String::from);
                let used = self.last_use.filter(|(_, at)| cx.now < *at + OPEN_WAIT);
                self.open =
                    used.map(|(entity, _)| OpenTrade { window: *window, entity, profession });
            }
            (InventoryEvent::Closed { window: Some(_), .. }, _) => *self = Self::default(),
            (InventoryEvent::Offers { window, offers }, details) if Villager::is_on(cx) => {
                let open = self.open.as_ref().filter(|open| open.window == *window);
                if let Some(villager) = open.and_then(|open| open.record(offers, details, cx)) {
                    remember(villager, cx);
                }
            }
            _ => {}
        }
    }
}

impl OpenTrade {
    /// `None` unless the merchant is a villager. A wandering trader is soon gone.
    fn record(&self, offers: &[Offer], details: &[Details], view: &View) -> Option<Villager> {
        let player = &view.player;
        let (uuid, at) = match player.entities.villager(self.entity) {
            None if !player.trusts(Ids::Entities) && self.profession.is_some() => {
                (0, player.position?)
            }
            tracked => tracked?,
        };
        player.trusts(Ids::Items).then_some(())?;
        let details = foldhash::HashMap::<_, _>::from_iter(details.iter().map(|it| (it.id(), it)));
        let goods = |stack: &Stack| {
            let details = details.get(&stack.details).copied();
            Goods::of(DetailedStack { stack: *stack, details }, player.items)
        };
        let trade = |offer: &Offer| {
            let price = offer.price.iter().map(goods).collect::<Option<_>>()?;
            Some(Trade { gives: goods(&offer.result)?, price, is_sold_out: offer.is_sold_out })
        };
        let trades = Vec::from_iter(offers.iter().filter_map(trade));
        Some(Villager {
            id: if uuid == 0 { self.likeness(&trades)? } else { uuid as i64 },
            profession: self.profession.clone(),
            seen: Vantage::of(view)?.sight(at.block(), view.now),
            offers: serde_json::to_string(&trades).ok()?,
        })
    }

    /// Stands for a UUID that is unknown. Villagers that start with the same goods share it.
    fn likeness(&self, trades: &[Trade]) -> Option<i64> {
        let first = trades.iter().take(FIRST_OFFERS);
        let goods =
            Vec::from_iter(first.map(|it| (&it.gives, it.price.first().map(|it| &it.item))));
        Some(stable_id(&serde_json::to_string(&(&self.profession, goods)).ok()?))
    }
}

/// A villager that is cured gets a new UUID, so one in the same spot with the same goods is the same.
fn remember(new: Villager, cx: &mut Context) {
    let goods = |it: &Villager| it.trades().into_iter().take(FIRST_OFFERS).map(|it| it.gives);
    let is_same =
        |old: &&Villager| old.seen.is_at_same_spot(&new.seen) && goods(old).eq(goods(&new));
    let former = RecordCache::<Villager>::known(cx).filter(is_same).map(|old| old.id);
    for id in Vec::from_iter(former) {
        RecordCache::<Villager>::remove(id, cx);
    }
    RecordCache::put(new, cx);
}

fn forget_if_seen(entity: i32, cx: &mut Context) {
    let Some(((uuid, at), from)) = cx.player.entities.villager(entity).zip(cx.player.position)
    else {
        return;
    };
    let head = Position { y: at.y + 1.5, ..at };
    if Villager::is_on(cx) && cx.player.terrain.borrow_mut().can_see(from, head) {
        RecordCache::<Villager>::remove(uuid as i64, cx);
    }
}

impl Record for Villager {
    const TABLE: &'static str = "villagers";
}

impl Cached for Villager {
    const MAX_RECORDS: usize = 1000;
    const MAX_BYTES: usize = 2 << 20;

    fn is_on(view: &View) -> bool {
        view.perceives() && view.config.panda.features.trades && view.may_use()
    }

    fn id(&self) -> i64 {
        self.id
    }

    fn seen_at(&self) -> Time {
        self.seen.time()
    }

    fn bytes(&self) -> usize {
        self.offers.len()
    }
}

impl Villager {
    pub fn trades(&self) -> Vec<Trade> {
        serde_json::from_str(&self.offers).unwrap_or_default()
    }

    /// In words, and for a model.
    pub fn name(&self, view: &View) -> (Line, &str) {
        match &self.profession {
            Some(key) => (names::translated(key.clone()), key.rsplit('.').next().unwrap_or(key)),
            None => {
                (names::entry(view.player.registries, Registry::Entity, "villager"), "villager")
            }
        }
    }
}
