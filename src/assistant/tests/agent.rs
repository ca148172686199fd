use super::*;
use crate::game::ServerLine;
use crate::game::hud::{HudEvent, Score};
use crate::text::Phrase;

const ALLOW: &str =
    "panda: {command_awareness: {allow_execution: true, reply_patterns: ['Teleporting.*']}}";

fn hear(game: &mut Game, phrase: Phrase) {
    if game.assistant.wants_replies() {
        game.event(Event::ServerLine(ServerLine(phrase)));
    }
}

fn literal(text: &str) -> Phrase {
    Phrase::Plain(text.into())
}

/// Asks the model a question, and returns the history and the server's replies that go with it.
fn ask(game: &mut Game, text: &str) -> (Vec<(String, String)>, Value) {
    game.assistant.leave_questions_to_the_model();
    game.wait(5.0);
    game.say(text);
    let TurnTrigger::Question { history, replies, .. } = &game.turns.last().unwrap().trigger else {
        panic!()
    };
    (history.clone(), json!(replies))
}

fn balance(game: &mut Game) -> Value {
    ask(game, "how rich am I");
    let facts = game.call(query("economy_balance"));
    game.end_turn(said("That."));
    facts
}

#[test]
fn a_few_turns_are_remembered_for_a_while() {
    let mut game = Game::new(MODEL);
    for number in 0..6 {
        ask(&mut game, &format!("q{number}"));
        game.end_turn(said(&format!("a{number}")));
    }
    let questions = |(history, _): (Vec<(String, String)>, _)| {
        history.into_iter().map(|turn| turn.0).collect::<Vec<_>>()
    };
    assert_eq!(questions(ask(&mut game, "again")), ["q2", "q3", "q4", "q5"]);
    game.end_turn(Outcome::Failed);
    game.wait(600.0);
    assert_eq!(ask(&mut game, "later").0, []);

    game.end_turn(said("Yes."));
    game.say("forget me");
    game.say("confirm");
    assert_eq!(ask(&mut game, "who am I").0, []);
}

#[test]
fn a_reply_shows_ids_as_translated_names() {
    for (reply, expected) in [
        ("3 minecraft:iron_ingot.", "3 item.minecraft.iron_ingot."),
        ("`oak_logs`, minecraft:stone", "block.minecraft.oak_log, block.minecraft.stone"),
        ("需要iron_ingot和coal", "需要item.minecraft.iron_ingot和coal"),
        (
            "cave_spider: silk_touch",
            "entity.minecraft.cave_spider: enchantment.minecraft.silk_touch",
        ),
        ("night_vision in the_nether", "effect.minecraft.night_vision in the Nether"),
        ("minecraft:dark_forest, dark_lord", "dark forest, dark_lord"),
        ("/give @s iron_ingot for iron_ingot", "/give @s iron_ingot for item.minecraft.iron_ingot"),
        ("/panda recipe oak_log. oak_log", "/panda recipe oak_log. block.minecraft.oak_log"),
        ("https://a.example/iron_ingot", "https://a.example/iron_ingot"),
    ] {
        let mut game = Game::in_release(769, MODEL);
        game.say("a question");
        assert_eq!(game.end_turn(said(reply)), format!("[Panda] {expected}"));
    }
    let mut game = Game::new(MODEL);
    game.say("a question");
    game.end_turn(said("Eat item.minecraft.bread, not gui.minecraft.done."));
    assert_eq!(game.said[0].1.spans[1].phrase.keys(false), ["item.minecraft.bread"]);
}

#[test]
fn a_hint_shows_only_while_a_question_is_open() {
    let mut game = Game::new(MODEL);
    game.say("why");
    game.wait(4.5);
    assert_eq!(game.flashed(), ["Panda is thinking…"; 3]);
    game.end_turn(said("Because."));
    game.wait(60.0);
    assert_eq!(game.flashed().len(), 3);
}

#[test]
fn only_the_servers_reply_to_a_confirmed_command_reaches_the_next_turn() {
    let mut game = Game::new(&format!("{MODEL}{ALLOW}"));
    hear(&mut game, literal("Teleporting early"));
    game.say("take me to spawn");
    game.end_turn(Outcome::Failed);
    game.say("do it");
    let translated =
        |key: &str| Phrase::Translated { translate: key.into(), with: vec![literal("hunter2")] };
    hear(&mut game, literal("<Player2> Teleporting is fun"));
    hear(&mut game, translated("commands.message.display.incoming"));
    hear(&mut game, literal("Teleporting..."));
    hear(
        &mut game,
        Phrase::Sequence(vec![literal("login hunter2"), translated("command.context.here")]),
    );
    game.wait(3.0);
    game.wake();
    hear(&mut game, literal("Teleporting late"));

    let expected = json!([
        { "to": "/spawn", "is_error": false, "reply": { "untrusted_text": "Teleporting..." } },
        { "to": "/spawn", "is_error": true, "reply": { "untrusted_text": "command.context.here" } },
    ]);
    assert_eq!(ask(&mut game, "did it work").1, expected);
    game.end_turn(said("Yes."));
    assert_eq!(ask(&mut game, "and now").1, json!([]));
}

#[test]
fn chat_sets_the_balance_only_as_the_first_answer_to_the_players_own_command() {
    let mut game = Game::new(MODEL);
    game.event(Event::ServerLine(ServerLine(literal("Balance: $999"))));
    assert_has!(balance(&mut game)["error"], "not shown");

    game.event(Event::CommandTyped { root: "BAL".into(), has_arguments: false });
    for line in ["<Player2> Balance: $999", "Balance: $1,250.50", "Balance: $999"] {
        hear(&mut game, literal(line));
    }
    let facts = balance(&mut game);
    assert_eq!((&facts["amount"], &facts["seconds_ago"]), (&json!(1250.5), &json!(5)));
    game.join();
    assert_has!(balance(&mut game)["error"], "not shown");
}

#[test]
fn a_sidebars_row_number_is_not_a_balance() {
    let mut game = Game::new(MODEL);
    game.event(Event::Hud(HudEvent::Sidebar("side".into())));
    let row = |entry: &str, value| {
        let score = Score { value, label: None, figure: None };
        Event::Hud(HudEvent::Score { objective: "side".into(), entry: entry.into(), score })
    };
    game.event(row("§aBalance:", 7));
    assert_has!(balance(&mut game)["error"], "not shown");
    game.event(row("§f$4.200", 6));
    assert_eq!(balance(&mut game)["amount"], 4200.0);
}

#[test]
fn a_reminder_comes_once_despite_quiet_mode_and_a_logout() {
    let mut game = Game::new("");
    game.say("quiet");
    assert_has!(game.say("remind 10 check the §cfurnace"), "in 10 minutes: check the furnace");
    game.say("remind 1h second");
    game.say("remind 2h third");
    assert_has!(game.say("remind cancel 2"), "second");
    assert_eq!(game.wait(599.0), "");
    assert_eq!(game.wait(1.0), "[Panda] Reminder: check the furnace");
    assert_has!(game.say("remind list"), "1. in 1 hour and 50 minutes: third");
    game.now = game.now + Duration::from_secs(86_400);
    assert_eq!(
        game.heard_during(|game| game.relog()) + &game.wait(60.0),
        "[Panda] Reminder: third"
    );
    assert_eq!(game.store.profile.reminders, []);
}

#[test]
fn sunset_and_sunrise_are_the_next_ones() {
    let mut game = Game::new("");
    game.event(stopped_clock(13_000));
    game.say("remind at sunset dusk");
    game.say("remind at sunrise dawn");
    for (ticks, expected) in [
        (14_000, ""),
        (24_000, "[Panda] Reminder: dawn"),
        (35_999, ""),
        (36_000, "[Panda] Reminder: dusk"),
    ] {
        assert_eq!(game.heard_during(|game| game.event(stopped_clock(ticks))), expected);
    }
}

#[test]
fn a_player_over_budget_is_told_and_keeps_the_rest() {
    let mut game = Game::new(&format!("{MODEL}{ALLOW}"));
    game.say("why");
    assert_has!(game.end_turn(Outcome::OverBudget { is_own: true }), "used up today's questions");
    assert_has!(game.say("take me to spawn"), "/spawn\n[✔ Confirm]");
}

#[test]
fn forget_me_ends_an_open_question() {
    let mut game = Game::new(MODEL);
    ask(&mut game, "remind me in two hours");
    game.say("forget me");
    game.say("confirm");
    assert_eq!(game.aborted, [game.turn()]);
    game.call(tool("set_reminder", json!({ "when": "2h", "text": "eat" })));
    game.end_turn(said("Done."));
    assert_eq!(game.store.profile.reminders, []);
    assert_eq!(ask(&mut game, "who am I").0, []);
}

#[test]
fn a_model_cancels_reminders_by_the_numbers_that_it_saw() {
    let mut game = Game::new(MODEL);
    ask(&mut game, "tidy my reminders");
    for text in ["one", "two", "three", "four"] {
        game.call(tool("set_reminder", json!({ "when": "1h", "text": text })));
    }
    let cancel = |number: u32| tool("cancel_reminder", json!({ "number": number }));
    assert_has!(game.call(cancel(1)), "one");
    assert_has!(game.call(cancel(2)), "two");
    assert_eq!(game.call(cancel(2))["ok"], false);
    assert_eq!(game.call(query("list_reminders"))[1]["text"], "four");
    assert_has!(game.call(cancel(2)), "four");
    assert_eq!(game.store.profile.reminders[0].text, "three");
}

#[test]
fn a_question_that_fails_halfway_says_so() {
    for (outcome, expected) in [
        (Outcome::Failed, true),
        (Outcome::OverBudget { is_own: true }, true),
        (Outcome::Silent, false),
    ] {
        let mut game = Game::new(MODEL);
        ask(&mut game, "save this as farm, and how far is home");
        game.call(named("remember_place", "farm"));
        assert_eq!(!game.end_turn(outcome).is_empty(), expected);
    }
}

#[test]
fn a_commands_answer_holds_until_the_balance_on_the_screen_changes() {
    let mut game = Game::new(MODEL);
    let footer = |text: &str| Event::Hud(HudEvent::TabList(text.into()));
    game.event(footer("Balance: $100\nPing: 20"));
    game.event(Event::CommandTyped { root: "bal".into(), has_arguments: false });
    hear(&mut game, literal("Balance: $50"));
    game.wait(1.0);
    game.event(footer("Balance: $100\nPing: 25"));
    assert_eq!(balance(&mut game)["amount"], 50.0);
    game.event(footer("Balance: $75\nPing: 25"));
    assert_eq!(balance(&mut game)["amount"], 75.0);
}
