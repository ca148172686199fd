//! The offers of villagers.

use super::containers::stack;
use super::*;
use crate::game::entities::EntityEvent;
use crate::game::inventory::{Details, InventoryEvent, Offer, Stack, WindowKind};
use crate::game::{BlockPos, Ids};

const LIBRARIAN: Option<&str> = Some("entity.minecraft.villager.librarian");

impl Game {
    /// Shows a mob `x` blocks east. Its entity id is `x`.
    fn show_mob(&mut self, name: &str, x: i32, uuid: u64) {
        let types = GameData::of(PROTOCOL).entity_types();
        let kind = (0..).find(|id| types.get(*id).is_some_and(|it| it.name == name)).unwrap();
        let at = Position::new(f64::from(x) + 0.5, 64.0, 0.5);
        self.event(Event::Entity(EntityEvent::Spawned {
            id: x,
            uuid,
            kind,
            at,
            is_invisible: false,
        }));
    }

    /// Opens the trades of a merchant who sells one book.
    fn trade(&mut self, entity: i32, title: Option<&str>, book: (&str, i32), emeralds: u32) {
        let mut details = Details::default();
        details.stored_enchantments.add(Some(book.0.into()), book.1);
        let result = Stack { details: details.id(), ..stack("enchanted_book", 1) };
        let price = vec![stack("emerald", emeralds), stack("book", 1)];
        let offers = vec![Offer { price, result, is_sold_out: false }];
        self.inventory(InventoryEvent::UsedEntity(entity));
        let (kind, title) = (WindowKind::Station(3), title.map(Into::into));
        self.inventory(InventoryEvent::Opened { window: 1, kind, title });
        let offers = InventoryEvent::Offers { window: 1, offers };
        self.inventory(InventoryEvent::WithDetails(offers.into(), vec![details]));
        self.inventory(InventoryEvent::Closed { window: Some(1), is_followed_up: false });
    }
}

#[test]
fn find_names_the_librarian_and_the_price() {
    let mut game = Game::on_a_plain(MODEL);
    game.show_mob("villager", 6, 77);
    game.trade(6, LIBRARIAN, ("mending", 1), 12);
    game.relog();
    let row = "entity.minecraft.villager.librarian (6 blocks east, at 6, 64, 0) offered 1 × enchanted_book \
               (enchantment.minecraft.mending) for 12 × emerald + 1 × book, seen";
    for words in
        ["find mending", "which villager sells mending", "find mending book", "谁卖经验修补"]
    {
        assert_has!(game.ask(words), row);
    }
    let guide = buttons(&game.said.last().unwrap().1).remove(0);
    game.ask(&guide);
    assert_has!(game.flashed().last().unwrap(), "6 blocks");

    let seller = &game.ask_tool("find_stored", json!({ "item": "mending" }))["villagers"][0];
    assert_eq!(seller["profession"], "librarian");
    assert_eq!(seller["trade"]["price"][0], json!({ "item": "emerald", "count": 12 }));
}

#[test]
fn the_highest_level_comes_first_and_then_the_cheapest() {
    let mut game = Game::on_a_plain("");
    for (x, level, price) in [(3, 1, 5), (4, 3, 40), (5, 3, 30), (6, 2, 9)] {
        game.show_mob("villager", x, x as u64);
        game.trade(x, None, ("fortune", level), price);
    }
    let answer = game.ask("find fortune");
    let rows = Vec::from_iter(answer.lines());
    for (row, part) in rows.iter().zip(["for 30 ×", "for 40 ×", "for 9 ×", "One more villager"])
    {
        assert_has!(row, part);
    }
    assert_has!(rows[0], "entity.minecraft.villager (5 blocks east");
}

#[test]
fn a_villager_that_moves_changes_its_offers_or_is_cured_stays_one() {
    let mut game = Game::on_a_plain("");
    game.show_mob("villager", 6, 77);
    game.trade(6, LIBRARIAN, ("fortune", 1), 12);
    for (uuid, price) in [(77, 20), (78, 1)] {
        game.show_mob("villager", 9, uuid);
        game.trade(9, LIBRARIAN, ("mending", 1), price);
    }
    assert_has!(game.ask("find fortune"), "I haven't seen");
    let answer = game.ask("find mending");
    assert!(answer.lines().count() == 1 && answer.contains("for 1 × emerald"), "{answer}");
}

#[test]
fn a_villager_is_forgotten_if_it_is_seen_to_die() {
    let mut game = Game::on_a_plain("");
    for x in [6, 12] {
        game.show_mob("villager", x, x as u64);
        game.trade(x, LIBRARIAN, ("mending", 1), 12);
    }
    game.move_to(0.5);
    game.set_block(BlockPos { x: 9, y: 65, z: 0 }, "stone", 0);
    [6, 12].into_iter().for_each(|id| game.event(Event::Entity(EntityEvent::Died { id })));
    let answer = game.ask("find mending");
    assert!(answer.lines().count() == 1 && answer.contains("at 12, 64, 0"), "{answer}");
}

#[test]
fn only_a_villagers_offers_are_kept_and_only_where_the_owner_allows() {
    for (yaml, mob) in
        [("", "wandering_trader"), ("", "cow"), ("panda: {features: {trades: false}}", "villager")]
    {
        let mut game = Game::on_a_plain(yaml);
        game.show_mob(mob, 6, 77);
        game.trade(6, None, ("mending", 1), 12);
        game.relog();
        assert!(!game.store.tables.contains_key("villagers"), "{mob}");
    }
}

#[test]
fn with_modded_mobs_a_villager_is_known_by_its_title() {
    let mut game = Game::on_a_plain("");
    game.event(Event::Untrusted(Ids::Entities));
    game.trade(6, None, ("fortune", 1), 12);
    for x in [5.0, 20.0] {
        game.move_to(x);
        game.trade(6, LIBRARIAN, ("mending", 1), 12);
    }
    assert_has!(game.ask("find fortune"), "I haven't seen");
    let answer = game.ask("find mending");
    assert!(answer.lines().count() == 1 && answer.contains("at 20, 64, 0"), "{answer}");
}
