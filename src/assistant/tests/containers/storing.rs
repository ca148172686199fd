//! When containers are read, written and erased.

use super::*;

#[test]
fn joining_reads_no_container_and_visits_share_a_write() {
    let store = MemoryStore { is_hung: true, ..MemoryStore::new() };
    let mut game = Game::with_store("", store);
    assert!(matches!(game.store.queue.make_contiguous(), [Effect::Load]));
    game.release_store();
    game.load_plain();
    (2..12).step_by(2).for_each(|x| game.chest(x, &[("dirt", 1)]));
    game.store.is_hung = true;
    game.wait(60.0);
    assert!(matches!(game.store.queue.make_contiguous(), [Effect::Flush(..)]));
    game.release_store();
    assert_eq!(game.stored(), 5);
}

#[test]
fn with_the_store_down_find_cannot_look_and_nothing_is_lost() {
    let mut game = Game::on_a_plain("");
    game.chest(3, &[("diamond", 1)]);
    game.chest(5, &[("diamond", 2)]);
    game.relog();
    game.load_plain();
    game.store.outcome = WriteOutcome::Failed;
    game.chest(3, &[]);
    game.chest(7, &[("diamond", 4)]);
    game.set_block(at(5, 0), "chest", 1);
    assert_has!(game.ask("find diamond"), "I can't look right now");
    assert_has!(game.ask("recipe bucket"), "3 × iron_ingot");

    game.wait(10.0);
    game.store.outcome = WriteOutcome::Saved;
    game.wait(60.0);
    assert_has!(game.ask("find diamond"), "diamond: 6 in 2 containers.");
    assert_eq!(game.stored(), 2);
}

#[test]
fn a_change_during_the_first_read_wins_over_it() {
    let mut game = Game::on_a_plain("");
    game.chest(3, &[("diamond", 1)]);
    game.relog();
    game.load_plain();
    game.store.is_hung = true;
    game.chest(3, &[("diamond", 7)]);
    game.wait(20.0);
    game.release_store();
    assert_has!(game.ask("find diamond"), "7 × diamond");
}

#[test]
fn past_the_limit_the_container_seen_longest_ago_goes() {
    let mut game = Game::on_a_plain("");
    game.chest(3, &[("diamond", 1)]);
    game.chest(5, &[("dirt", 1)]);
    game.relog();
    let rows = game.store.tables.get_mut("containers").unwrap();
    let dirt = rows.iter().find(|row| row["x"] == 5).unwrap().clone();
    rows.extend((1..3999).map(|id| {
        let mut row = dirt.clone();
        (row["id"], row["x"], row["seen_at"]) =
            (id.into(), (100 + id).into(), (sim::START.0 + 1).into());
        row
    }));
    game.load_plain();
    game.wait(1.0);
    game.chest(5, &[("dirt", 1)]);
    game.set_block(at(3, 0), "chest", 1);
    assert_has!(game.ask("find diamond"), "1 × diamond");
    game.chest(7, &[("dirt", 1)]);
    assert_has!(game.ask("find diamond"), NONE_FOUND);
    game.wait(10.0);
    assert_eq!(game.stored(), 4000);
}

#[test]
fn forget_me_erases_what_was_stored_and_what_was_waiting() {
    let mut game = Game::on_a_plain("");
    game.chest(3, &[("diamond", 1)]);
    game.wait(10.0);
    game.chest(5, &[("diamond", 2)]);
    game.say("forget me");
    game.say(&game.button());
    assert_has!(game.ask("find diamond"), NONE_FOUND);
    game.wait(60.0);
    game.relog();
    assert_eq!(game.stored(), 0);
}

#[test]
fn the_owner_can_turn_it_off() {
    for (yaml, answer) in [
        ("panda: {features: {chests: false}}", "among your villagers' offers"),
        ("panda: {features: {chests: false, trades: false}}", "has turned off"),
        ("permissions: {pandagpt.use: [Other]}", "permission"),
    ] {
        let mut game = Game::on_a_plain(yaml);
        game.chest(3, &[("diamond", 1)]);
        assert_has!(game.ask("find diamond"), answer);
        game.relog();
        assert_eq!(game.stored(), 0);
    }
}
