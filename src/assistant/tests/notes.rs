//! `/panda note`.

use super::*;

#[test]
fn notes_are_kept_in_order_and_forgotten_by_number() {
    let mut game = Game::new("");
    assert_has!(game.say("note list"), "You have no notes.");
    for text in ["the code is 1234", "forget to feed the dog", "list of things", "钻石在 y=-58"]
    {
        assert_has!(game.say(&format!("note {text}")), &format!("Saved a note: {text}"));
    }
    game.relog();
    assert_has!(game.say("note forget 2"), "Forgot the note: forget to feed the dog");
    assert_has!(
        game.say("NOTE list"),
        "1. the code is 1234 [Forget]\n2. list of things [Forget]\n3. 钻石在 y=-58"
    );
}

#[test]
fn a_number_that_names_no_note_forgets_nothing() {
    let mut game = Game::new("");
    game.say("note one");
    for number in ["0", "2", "-1", "1.5", "99999999999999999999"] {
        assert_has!(game.say(&format!("note forget {number}")), "no note with that number");
    }
    assert_has!(game.say("note forget all"), "Forget the note \"one\"?");
    assert_has!(game.say("note forget"), "Use /panda note TEXT");
    assert_has!(game.say("note"), "Use /panda note TEXT");
    assert_eq!(game.store.tables["notes"].len(), 1);
}

#[test]
fn words_about_a_note_block_are_a_question() {
    for text in ["note block recipe", "Note Blocks, how do they work", "note block?"] {
        let mut game = Game::new("");
        assert_has!(game.say(text), "note_block");
        assert!(game.store.tables.is_empty());
    }
    assert_has!(Game::new("").say("note blocked cave at 10 20"), "Saved a note: blocked cave");
}

#[test]
fn a_note_beyond_a_limit_is_refused_and_never_cut() {
    let mut game = Game::new("");
    assert_has!(game.say(&format!("note {}", "钻".repeat(201))), "1 to 200 characters");
    for number in 0..30 {
        game.wait(1.0);
        assert_has!(game.say(&format!("note {number:钻>200}")), "Saved");
    }
    assert_has!(game.say("note one more"), "You already have 30 notes.");
    assert_has!(game.say_in_full("note list"), &format!("30. {:钻>200}", 29));
}

#[test]
fn notes_that_wait_for_a_slow_store_count_towards_the_limit() {
    let mut game = Game::new("");
    for number in 0..29 {
        game.wait(1.0);
        game.say(&format!("note {number}"));
    }
    game.store.is_hung = true;
    assert_eq!(game.say("note a") + &game.say("note b") + &game.wait(5.0), "");
    assert_has!(game.release_store(), "You already have 30 notes.");
    assert_eq!(game.store.tables["notes"].len(), 30);
}

#[test]
fn a_store_that_is_down_is_not_called_empty() {
    let mut game = Game::new("");
    game.say("note one");
    game.store.outcome = WriteOutcome::Failed;
    for request in ["note list", "note two", "note forget 1"] {
        assert_has!(game.say(request), "can't read");
    }
    assert_eq!(game.store.tables["notes"].len(), 1);
}

#[test]
fn a_model_forgets_notes_by_the_numbers_that_it_read() {
    let mut game = Game::new(MODEL);
    for text in ["a", "b", "c"] {
        let result = game.ask_tool("save_note", json!({ "text": text }));
        assert_eq!(
            result,
            json!({ "ok": true, "shown_to_player": format!("Saved a note: {text}") })
        );
    }
    game.wait(5.0);
    game.say("drop the first two");
    assert_eq!(game.call(query("list_notes"))[2], json!({ "number": 3, "text": "c" }));
    for number in [1, 2] {
        game.call(tool("forget_note", json!({ "number": number })));
    }
    game.end_turn(said("Done."));
    assert_eq!(game.ask_tool("list_notes", json!({})), json!([{ "number": 1, "text": "c" }]));
}

#[test]
fn forget_me_erases_notes() {
    let mut game = Game::new("");
    game.say("note one");
    assert_has!(game.say("forget me"), "notes");
    let confirm = game.button();
    assert_has!(game.say(&confirm), "erased everything");
    assert_has!(game.say("note list"), "You have no notes.");
}
