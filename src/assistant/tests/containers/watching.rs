//! Which windows count as containers, what they held, and when one is gone.

use super::*;

#[test]
fn contents_are_as_of_closing_and_outlast_the_connection() {
    let mut game = Game::on_a_plain("");
    game.set_block(at(5, 0), "chest", 1);
    game.event(Event::UsedBlock(at(5, 0)));
    game.show(1, CHEST, 27, &[stack("diamond", 3)]);
    let changes = vec![(0, Slot::Empty), (4, Slot::Holds(stack("iron_ingot", 64)))];
    game.inventory(InventoryEvent::Clicked(WindowClick {
        window: 1,
        index: Some(4),
        changes,
        is_partial: false,
        is_hashed: false,
        cursor: Slot::Empty,
        offhand_swap: None,
    }));
    game.close(1);
    game.relog();
    game.wait(600.0);

    let row = "64 × iron_ingot in the chest (5 blocks east, at 5, 64, 0), seen 10 minutes ago.";
    assert_has!(game.ask("find iron ingots"), row);
    let guide = buttons(&game.said.last().unwrap().1).remove(0);
    game.ask(&guide);
    assert_has!(game.flashed().last().unwrap(), "5 blocks");
    assert_has!(game.ask("find diamond"), "I haven't seen diamond in any container");
}

#[test]
fn a_chest_that_is_open_at_a_logout_or_a_death_is_kept() {
    for end in [|game: &mut Game| game.relog(), Game::die_and_respawn] {
        let mut game = Game::on_a_plain("");
        game.set_block(at(5, 0), "chest", 1);
        game.event(Event::UsedBlock(at(5, 0)));
        game.show(1, CHEST, 27, &[stack("diamond", 3)]);
        end(&mut game);
        assert_has!(game.ask("find diamond"), "3 × diamond in the chest");
    }
}

#[test]
fn a_double_chest_is_one_from_either_half() {
    let mut game = Game::on_a_plain("");
    game.chest(6, &[("diamond", 3)]);
    game.relog();
    game.load_plain();
    game.set_block(at(5, 0), "chest", WEST_HALF);
    game.set_block(at(6, 0), "chest", EAST_HALF);
    // Another stands beside it.
    game.set_block(at(7, 0), "chest", 1);
    for half in [6, 5] {
        game.look_into(at(half, 0), DOUBLE, 54, &[("diamond", 3)]);
        let answer = game.ask("find diamond");
        assert_eq!(answer.matches("3 × diamond").count(), 1, "{answer}");
        assert_has!(answer, "at 5, 64, 0");
    }
    game.wait(10.0);
    assert_eq!(game.stored(), 1);
}

#[test]
fn a_menu_is_no_container() {
    let diamonds = [stack("diamond", 9)];
    type Opening<'a> = &'a dyn Fn(&mut Game);
    let menus: [(&str, Opening); 7] = [
        ("no click", &|game| game.show(1, CHEST, 27, &diamonds)),
        ("a click on stone", &|game| {
            game.look_into(BlockPos { y: 63, ..at(1, 0) }, CHEST, 27, &[("diamond", 9)])
        }),
        ("a crate", &|game| game.look_into(at(5, 0), None, 27, &[("diamond", 9)])),
        ("a crate of another size, whose lid rises", &|game| {
            game.event(Event::UsedBlock(at(5, 0)));
            game.show(1, None, 45, &diamonds);
            game.inventory(InventoryEvent::LidOpened(at(5, 0)));
        }),
        ("a command after a locked chest", &|game| {
            game.event(Event::UsedBlock(at(5, 0)));
            game.event(Event::CommandTyped { root: "invsee".into(), has_arguments: true });
            game.show(1, CHEST, 27, &diamonds);
        }),
        ("long after a locked chest", &|game| {
            game.event(Event::UsedBlock(at(5, 0)));
            game.wait(6.0);
            game.show(1, CHEST, 27, &diamonds);
        }),
        ("an ender chest as a crate", &|game| {
            game.set_block(at(5, 0), "ender_chest", 1);
            game.event(Event::UsedBlock(at(5, 0)));
            game.show(1, None, 27, &diamonds);
            game.inventory(InventoryEvent::LidOpened(at(5, 0)));
        }),
    ];
    for (name, open) in menus {
        let mut game = Game::on_a_plain("");
        game.set_block(at(5, 0), "chest", 1);
        open(&mut game);
        game.close(1);
        assert!(game.ask("find diamond").contains(NONE_FOUND), "{name}");
    }
}

#[test]
fn a_named_chest_or_barrel_is_known_by_its_lid() {
    let mut game = Game::on_a_plain("");
    game.set_block(at(5, 0), "chest", 1);
    game.event(Event::UsedBlock(at(5, 0)));
    game.show(1, None, 27, &[stack("diamond", 9)]);
    game.inventory(InventoryEvent::LidOpened(at(5, 0)));
    game.close(1);
    game.set_block(at(8, 0), "barrel", 1);
    game.event(Event::UsedBlock(at(8, 0)));
    game.show(2, None, 27, &[stack("diamond", 2)]);
    game.set_block(at(8, 0), "barrel", 0);
    game.close(2);
    let answer = game.ask("find diamond");
    assert_has!(answer, "diamond: 11 in 2 containers.");
    assert_has!(answer, "2 × diamond in the barrel");
}

#[test]
fn a_chest_that_opens_twice_for_a_held_button_is_followed_to_the_end() {
    let mut game = Game::on_a_plain("");
    game.set_block(at(5, 0), "chest", 1);
    game.event(Event::UsedBlock(at(5, 0)));
    game.event(Event::UsedBlock(at(5, 0)));
    game.show(1, CHEST, 27, &[stack("diamond", 9)]);
    game.inventory(InventoryEvent::Closed { window: None, is_followed_up: false });
    game.show(2, CHEST, 27, &[stack("diamond", 9)]);
    game.inventory(InventoryEvent::WindowSlot { window: 2, index: 0, slot: Slot::Empty });
    game.close(2);
    assert_has!(game.ask("find diamond"), NONE_FOUND);
}

#[test]
fn a_window_that_closes_before_its_slots_come_changes_nothing() {
    let mut game = Game::on_a_plain("");
    game.chest(5, &[("diamond", 3)]);
    game.event(Event::UsedBlock(at(5, 0)));
    let (kind, title) = (WindowKind::Container(27), CHEST.map(Into::into));
    game.inventory(InventoryEvent::Opened { window: 2, kind, title });
    game.close(2);
    assert_has!(game.ask("find diamond"), "3 × diamond");
}

#[test]
fn boxes_books_and_potions_are_looked_into() {
    let (mut boxed, mut book) = (Details::default(), Details::default());
    boxed.contents.add(stack("diamond", 1).item, 128);
    book.stored_enchantments.add(Some("fortune".into()), 3);
    let potion = Details { potion: Some("strong_healing"), ..Details::default() };
    let details = vec![boxed, book, potion];
    let names = ["red_shulker_box", "enchanted_book", "splash_potion"];
    let stacks =
        names.iter().zip(&details).map(|(name, it)| Stack { details: it.id(), ..stack(name, 1) });
    let filled = contents(1, 27, &Vec::from_iter(stacks));

    let mut game = Game::on_a_plain("");
    game.set_block(at(5, 0), "chest", 1);
    game.event(Event::UsedBlock(at(5, 0)));
    game.show(1, CHEST, 27, &[]);
    game.inventory(InventoryEvent::WithDetails(filled.into(), details));
    game.inventory(InventoryEvent::WindowSlot { window: 1, index: 9, slot: Slot::Unknown });
    game.close(1);

    let answer = game.ask("find diamond");
    assert_has!(answer, "128 × diamond (packed in a box or bundle) in the chest");
    assert_has!(answer, "I couldn't read all of it.");
    assert_has!(
        game.ask("find fortune"),
        "1 × enchanted_book (enchantment.minecraft.fortune enchantment.level.3)"
    );
    assert_has!(game.ask("find healing potion"), "splash_potion.effect.healing");
    assert_has!(game.ask("find shulker box"), "1 × red_shulker_box");
    assert_has!(game.ask("find swiftness potion"), NONE_FOUND);
    let recipe = buttons(&game.said.last().unwrap().1).remove(0);
    assert_has!(game.ask(&recipe), "sugar");
}

#[test]
fn there_is_one_ender_chest_and_it_outlasts_its_block() {
    let mut game = Game::on_a_plain("");
    for (x, count) in [(3, 1), (4, 2)] {
        game.set_block(at(x, 0), "ender_chest", 1);
        game.look_into(at(x, 0), Some("container.enderchest"), 27, &[("diamond", count)]);
    }
    let answer = game.ask("find diamond");
    assert_has!(answer, "] 2 × diamond in your ender_chest (last opened 4 blocks east");
    assert_eq!(answer.lines().count(), 1);
    game.set_block(at(3, 0), "air", 0);
    game.set_block(at(4, 0), "air", 0);
    assert_has!(game.ask("find diamond"), "2 × diamond in your ender_chest, seen");
    assert!(buttons(&game.said.last().unwrap().1).is_empty());
}

#[test]
fn a_container_is_forgotten_only_once_the_player_can_see_that_it_is_gone() {
    let mut game = Game::on_a_plain("");
    game.chest(40, &[("diamond", 3)]);
    game.relog();
    game.load_plain();
    assert_has!(game.ask("find diamond"), "3 × diamond");

    for (y, z) in (64..67).flat_map(|y| (0..3).map(move |z| (y, z))) {
        game.set_block(BlockPos { x: 35, y, z }, "stone", 0);
    }
    game.move_to(30.5);
    assert_has!(game.ask("find diamond"), "3 × diamond");

    game.wait(1.0);
    game.move_to(37.5);
    game.move_to(0.0);
    game.wait(10.0);
    assert_eq!(game.stored(), 0);
    assert_has!(game.ask("find diamond"), NONE_FOUND);
}

#[test]
fn a_chest_that_a_plugin_hides_from_afar_is_not_forgotten() {
    let mut game = Game::on_a_plain("");
    game.chest(10, &[("diamond", 3)]);
    game.set_block(at(10, 0), "stone", 0);
    assert_has!(game.ask("find diamond"), "3 × diamond");
    game.move_to(7.5);
    assert_has!(game.ask("find diamond"), NONE_FOUND);
}

#[test]
fn with_modded_blocks_the_title_and_the_lids_say_what_was_opened() {
    let mut game = Game::on_a_plain("");
    game.event(Event::Untrusted(Ids::Blocks));
    for half in [3, 4] {
        game.event(Event::UsedBlock(at(half, 0)));
        game.show(1, DOUBLE, 54, &[stack("diamond", 3)]);
        [3, 4].into_iter().for_each(|x| game.inventory(InventoryEvent::LidOpened(at(x, 0))));
        game.close(1);
    }
    game.look_into(at(1, 0), None, 27, &[("diamond", 9)]);
    assert_eq!(game.ask("find diamond").matches("× diamond").count(), 1);
    game.set_block(at(4, 0), "air", 0);
    assert_has!(game.ask("find diamond"), NONE_FOUND);
}

#[test]
fn a_look_that_cannot_be_read_loses_nothing_and_is_admitted() {
    let mut game = Game::on_a_plain("");
    game.chest(5, &[("dirt", 1), ("diamond", 3)]);
    for (known, answer) in [(0, "3 × diamond"), (1, "it may be in one that I missed")] {
        game.event(Event::UsedBlock(at(5, 0)));
        game.show(1, CHEST, 27, &[stack("dirt", 1)]);
        for index in known..27 {
            game.inventory(InventoryEvent::WindowSlot { window: 1, index, slot: Slot::Unknown });
        }
        game.close(1);
        assert_has!(game.ask("find diamond"), answer);
    }
}

#[test]
fn another_server_of_a_network_neither_uses_nor_erases_what_is_stored() {
    for yaml in ["", "panda: {worlds_by_seed: false}"] {
        let mut game = Game::on_a_plain(yaml);
        let ender_chest = |game: &mut Game, piles: &[(&str, u32)]| {
            game.set_block(at(3, 0), "ender_chest", 1);
            game.look_into(at(3, 0), Some("container.enderchest"), 27, piles);
        };
        ender_chest(&mut game, &[("iron_ingot", 64)]);
        game.chest(7, &[("diamond", 3)]);
        game.event(Event::Joined(arrival("overworld", 2)));
        game.move_to(5.0);
        game.load_plain();
        assert_has!(game.ask("find diamond"), "3 × diamond");
        if yaml.is_empty() {
            assert!(!game.ask("recipe bucket").contains("ender_chest"));
            ender_chest(&mut game, &[]);
            game.event(Event::Joined(arrival("overworld", 1)));
            assert_has!(game.ask("find iron_ingot"), "64 × iron_ingot");
        }
    }
}
