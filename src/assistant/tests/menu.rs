//! `/panda menu`, as a dialog and as chat.

use super::*;
use crate::text::{Dialog, DialogInput};

const V1_21_6: i32 = 771;

impl Game {
    fn dialogs(&self) -> Vec<&Dialog> {
        self.actions
            .iter()
            .filter_map(|it| if let Action::Open(it) = it { Some(&**it) } else { None })
            .collect()
    }

    fn answer_dialog(&mut self, words: &str) -> String {
        self.wait(1.0);
        self.heard_during(|game| game.event(Event::DialogAnswered(words.into())))
    }
}

fn settled(protocol: i32, yaml: &str) -> Game {
    let mut game = Game::in_release(protocol, yaml);
    game.ask("place save quarry");
    game.ask("goal torch 8");
    game.move_to(40.0);
    game
}

#[test]
fn the_dialog_has_a_box_places_the_goal_and_settings() {
    let mut game = settled(V1_21_6, "");
    assert_eq!(game.ask("menu"), "");
    let menu = game.dialogs()[0].clone();
    assert!(matches!(menu.input, DialogInput::Text(_)));
    assert_has!(menu.paragraphs[0].to_plain(), "Your goal: 8 ×");
    let words = Vec::from_iter(menu.buttons.iter().map(|it| &*it.words));
    assert_eq!(words, ["menu settings", "goal", "place list", "help", "guide to quarry"]);
    assert_has!(game.answer_dialog("guide to quarry"), "follow the arrow");

    game.answer_dialog("menu settings");
    let DialogInput::Switches(switches) = game.dialogs()[1].input.clone() else { panic!() };
    assert_eq!(switches.len(), 10);
    let states = switches
        .iter()
        .map(|(name, ..)| format!(" {name} {}", if *name == "sound" { "off" } else { "on" }));
    assert_has!(
        game.answer_dialog(&format!("settings{}", String::from_iter(states))),
        "Saved your settings."
    );
    assert_eq!(game.store.profile.switched_off, ["sound"]);
}

#[test]
fn older_clients_and_servers_without_dialogs_get_it_in_chat() {
    for (protocol, yaml) in [(770, ""), (47, ""), (V1_21_6, "panda: {features: {dialogs: false}}")]
    {
        let mut game = settled(protocol, yaml);
        assert_has!(
            game.ask("menu"),
            "[Ask] [Settings] [Your goal] [All places] [Help]\nYour goal: 8 ×"
        );
        assert_eq!(game.span("[Ask]").click, Some(Click::Suggest("/panda ".into())));
        assert_has!(game.click("[➜ quarry]"), "follow the arrow");
        assert_has!(game.ask("menu settings"), "[✔ Sound]");
        assert!(game.dialogs().is_empty());
    }
}

#[test]
fn an_answer_confirms_a_proposal_only_with_its_token() {
    let mut game = Game::in_release(
        V1_21_6,
        &format!("{MODEL}panda: {{command_awareness: {{allow_execution: true}}}}"),
    );
    game.ask("take me to spawn");
    for words in ["yes", "confirm", "CONFIRM", "do it", "confirm 0123456789abcdef"] {
        game.answer_dialog(words);
    }
    game.answer_dialog("yes go ahead and do it now");
    game.call(respond("confirm"));
    game.wait(3.0);
    assert!(game.commands().is_empty());
    game.answer_dialog(&game.button());
    game.wait(3.0);
    assert_eq!(game.commands(), ["spawn"]);
}

#[test]
fn an_answer_is_checked_as_typed_words_are() {
    let mut game = Game::in_release(V1_21_6, "permissions: {pandagpt.use: nobody}");
    assert_has!(game.answer_dialog("menu"), "permission");
    let mut game = Game::in_release(V1_21_6, "panda: {login_gate: Welcome}");
    assert_has!(game.answer_dialog("menu"), "Log in");
    let mut game = Game::in_release(V1_21_6, "");
    assert_has!(game.answer_dialog(&"a".repeat(257)), "too long");
}
