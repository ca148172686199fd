use super::*;

// Window types, numbered as from 1.20.3.
const CHEST: u8 = 2;
const CRAFTER: u8 = 7;
const TABLE: u8 = 12;
const LECTERN: u8 = 17;
const MODDED: u8 = 25;

#[test]
fn everything_but_the_crafting_result_is_counted() {
    for protocol in crate::gamedata::protocols() {
        assert_eq!(Client::new(protocol).bag(), (vec![], false));
        let piles = [(0, (7, 4)), (1, (8, 1)), (5, (9, 1)), (20, (8, 2)), (45, (8, 4))];
        assert_eq!(Client::holding(protocol, &piles).bag(), (vec![(8, 7), (9, 1)], true));
    }
}

#[test]
fn only_the_contents_of_window_0_are_a_full_refresh() {
    let mut client = Client::new(769);
    for window in [0, 1] {
        let events = client.wire.receive("window_items", &client.contents_body(window, 46, &[]));
        let is_refresh = |e: &Event| matches!(e, Event::Inventory(e) if e.is_full_refresh());
        assert_eq!(events.iter().any(is_refresh), window == 0);
    }
}

#[test]
fn a_click_moves_items_with_no_word_from_the_server() {
    for protocol in 756..=777 {
        let mut client = Client::holding(protocol, &[(9, (8, 10))]);
        client.click(0, &[(9, (8, 5))], (8, 5));
        assert_eq!((client.slot(9), client.bag()), (holds(8, 5), (vec![(8, 10)], true)));
        client.click(0, &[], NOTHING);
        assert_eq!(client.bag(), (vec![(8, 5)], true), "{protocol}");
    }
}

#[test]
fn q_drops_from_the_slot_that_either_side_selected() {
    for protocol in 756..=777 {
        let mut client = Client::holding(protocol, &[(38, (8, 2)), (44, (9, 30))]);
        client.receive("held_item_slot", &[2]);
        client.send("held_item_slot", &[0, 9]);
        client.act(0);
        client.act(4);
        assert_eq!(client.inventory.held(), Some(Some(stack(8, 1))));
        client.act(4);
        assert_eq!(client.inventory.held(), Some(None));
        client.send("held_item_slot", &[0, 8]);
        client.act(3);
        assert_eq!(client.bag(), (vec![], true), "{protocol}");
    }
}

#[test]
fn the_other_numbering_starts_at_the_hotbar_and_the_feet() {
    for (theirs, ours) in [(0, 36), (8, 44), (9, 9), (35, 35), (36, 8), (39, 5), (40, 45)] {
        let (mut old, mut new) = (Client::new(767), Client::new(768));
        old.set_slot(-2, theirs, (8, 1));
        new.receive("set_player_inventory", &[theirs, 1, 8, 0, 0]);
        assert_eq!([old.slot(ours), new.slot(ours)], [holds(8, 1); 2]);
    }
}

#[test]
fn the_server_sets_the_cursor() {
    let (mut old, mut new) = (Client::holding(763, &[]), Client::holding(768, &[]));
    old.receive("set_slot", &[0xff, 1, 0xff, 0xff, 1, 8, 3, 0]);
    new.receive("set_cursor_item", &[3, 8, 0, 0]);
    assert_eq!([old, new].map(|client| client.inventory.slots().1), [holds(8, 3); 2]);
}

#[test]
fn creative_edits_apply_whatever_their_components() {
    let mut client = Client::holding(770, &[]);
    client.send("set_creative_slot", &[0, 36, 2, 8, 1, 0, 127, 3, 1, 2, 3]);
    client.send("set_creative_slot", &[0xff, 0xff, 5, 9, 0, 0]);
    assert_eq!((client.slot(36), client.bag()), (holds(8, 2), (vec![(8, 2)], true)));
    assert_eq!(client.wire.codec.failures(), 0);
}

#[test]
fn a_chest_s_own_slots_are_not_counted() {
    for protocol in 756..=777 {
        let mut client = Client::holding(protocol, &[(9, (8, 1))]);
        client.open(1, CHEST);
        client.contents(1, 63, &[(26, (9, 5)), (27, (8, 1))]);
        assert_eq!(client.bag(), (vec![(8, 1)], true));
        client.click(1, &[(26, NOTHING), (62, (9, 5))], NOTHING);
        client.send("close_window", &[1]);
        assert_eq!((client.slot(44), client.bag()), (holds(9, 5), (vec![(8, 1), (9, 5)], true)));
    }
}

#[test]
fn a_table_s_grid_is_counted_until_the_server_hands_it_back() {
    for (protocol, table) in [(764, TABLE - 1), (765, TABLE)] {
        let mut client = Client::holding(protocol, &[]);
        client.open(1, table);
        client.contents(1, 46, &[(0, (7, 4)), (9, (8, 2))]);
        assert_eq!(client.bag(), (vec![(8, 2)], true));
        client.receive("close_window", &[1]);
        client.set_slot(-2, 0, (8, 2));
        assert_eq!(client.bag(), (vec![(8, 2)], true));
    }
}

#[test]
fn closing_the_inventory_counts_nothing_twice() {
    let mut client = Client::holding(763, &[(1, (8, 3))]);
    client.click(0, &[(1, (8, 1))], (8, 2));
    client.send("close_window", &[0]);
    client.set_slot(-2, 0, (8, 3));
    assert_eq!(client.bag(), (vec![(8, 3)], true));
}

#[test]
fn crafters_lecterns_and_mounts_place_the_player_s_slots_differently() {
    let mut client = Client::holding(769, &[]);
    client.open(1, CRAFTER);
    client.contents(1, 46, &[(8, (7, 1)), (9, (8, 1)), (45, (7, 1))]);
    assert_eq!((client.slot(9), client.bag()), (holds(8, 1), (vec![(8, 1)], true)));

    client.open(2, LECTERN);
    client.contents(2, 1, &[(0, (7, 1))]);
    assert_eq!(client.bag(), (vec![(8, 1)], true));

    client.receive("open_horse_window", &[3, 5, 0, 0, 0, 1]);
    client.contents(3, 53, &[(16, (7, 1)), (17, (8, 1))]);
    client.set_slot(3, 52, (9, 1));
    assert_eq!((client.slot(44), client.bag()), (holds(9, 1), (vec![(8, 1), (9, 1)], true)));
}

#[test]
fn the_smithing_table_moves_the_windows_after_it() {
    // The stonecutter is last, and the smithing table got a slot for templates.
    let windows = [
        (578, 22, 2),
        (754, 20, 3),
        (754, 23, 2),
        (762, 20, 3),
        (762, 21, 4),
        (762, 24, 2),
        (763, 20, 4),
        (777, 24, 2),
    ];
    for (protocol, kind, slots) in windows {
        let mut client = Client::holding(protocol, &[]);
        client.open(1, kind);
        client.contents(1, slots + 36, &[(slots, (8, 1))]);
        assert_eq!(client.slot(9), holds(8, 1), "{protocol} {kind}");
    }
}

#[test]
fn a_window_of_another_size_than_its_kind_is_taken_for_a_mod_s() {
    let mut client = Client::holding(763, &[(9, (8, 1))]);
    client.open(1, CHEST);
    client.contents(1, 90, &[(30, (7, 1))]);
    assert_eq!(client.bag(), (vec![], false));
}

#[test]
fn a_mod_s_window_leaves_the_slots_unknown_until_they_are_sent_again() {
    for is_announced in [true, false] {
        let mut client = Client::holding(767, &[(9, (8, 1)), (45, (8, 1))]);
        if is_announced {
            client.open(1, MODDED);
        }
        client.click(1, &[(3, NOTHING)], NOTHING);
        client.send("close_window", &[1]);
        assert_eq!(client.bag(), (vec![], false));
        client.contents(0, 50, &[(9, (8, 1)), (49, (7, 1))]);
        assert_eq!(client.bag(), (vec![(8, 1)], true));
    }
}

#[test]
fn late_packets_about_an_earlier_window_change_nothing() {
    let mut client = Client::holding(769, &[(9, (8, 1))]);
    client.open(1, CHEST);
    client.open(2, CHEST);
    client.set_slot(1, 27, NOTHING);
    client.send("close_window", &[1]);
    client.set_slot(2, 28, (9, 1));
    assert_eq!(client.bag(), (vec![(8, 1), (9, 1)], true));
}

#[test]
fn behind_a_container_old_clients_take_only_the_hotbar_of_window_0() {
    for (protocol, storage) in [(767, Slot::Empty), (768, holds(8, 1))] {
        let mut client = Client::holding(protocol, &[]);
        client.open(1, CHEST);
        client.set_slot(0, 35, (8, 1));
        client.set_slot(0, 36, (8, 1));
        assert_eq!([client.slot(35), client.slot(36)], [storage, holds(8, 1)]);
    }
}

#[test]
fn the_offhand_key_in_a_chest_changes_a_slot_that_the_click_does_not_list() {
    for (left_in_chest, offhand) in [((8, 9), holds(9, 5)), ((8, 1), Slot::Unknown)] {
        let mut client = Client::holding(770, &[(45, (8, 9))]);
        client.open(1, CHEST);
        client.contents(1, 63, &[(3, (9, 5))]);
        let body = client.click_body(1, [3, 40, 2], &[(3, left_in_chest)], NOTHING);
        client.send("window_click", &body);
        assert_eq!(client.slot(45), offhand);
    }
}

#[test]
fn a_respawn_makes_the_inventory_unknown_until_it_is_sent_again() {
    let mut client = Client::holding(763, &[(40, (8, 1))]);
    client.receive("held_item_slot", &[4]);
    client.open(1, CHEST);
    client.inventory.reset();
    assert_eq!(client.bag(), (vec![], false));
    client.set_slot(0, 9, (7, 1));
    client.set_slot(0, 36, (9, 1));
    assert_eq!((client.slot(9), client.inventory.held()), (holds(7, 1), Some(Some(stack(9, 1)))));
    client.inventory.reset();
    assert_eq!((client.bag(), client.inventory.held()), ((vec![], false), None));
}
