//! Every kind of reply, as the components that four releases get. After a change that is meant, run
//! this with `UPDATE_EXPECT=1` and read the difference.

use regex::Regex;

use super::*;
use crate::assistant::commands::Request;
use crate::protocol::chat_component;
use crate::text::Palette;

const SETTINGS: &str = "panda: {command_awareness: {allow_execution: true}}\npermissions: {pandagpt.actions: everyone}";
const PROSE: &str = "**Bake** minecraft:bread.\nThen /panda quiet.";
/// With the longest name that a place may have.
const REQUESTS: [&str; 33] = [
    "help",
    "help goal",
    "menu",
    "settings",
    "settings sound off",
    "status",
    "gear",
    "bag",
    "here",
    "place save The long way round to the old iron farm out west",
    "place list",
    "home",
    "guide home",
    "death",
    "death list",
    "recipe bucket",
    "recipe zqtorch",
    "uses stick",
    "about creeper",
    "find iron_ingot",
    "find diamond",
    "goal torch 8",
    "goal",
    "remind 2d feed the dog",
    "remind list",
    "note buy rockets",
    "note list",
    "commands",
    "take me to spawn",
    "confirm",
    "piston thing",
    "tell me a riddle",
    "(a model's reply)",
];

fn play(protocol: i32) -> Game {
    let mut game = Game::in_release(protocol, &format!("{SETTINGS}\n"));
    game.event(tree(&["spawn", "home"]));
    game.event(stopped_clock(12_620));
    game.ask("home set");
    for number in 0..12 {
        game.ask(&format!("note n{number}"));
    }
    // Their replies are all alike.
    game.said.drain(2..);
    game.move_to(30.0);
    game.die_and_respawn();
    game.carry(&[("stick", 2), ("bread", 3)]);
    game.look_into_a_chest_of(&[("iron_ingot", 28)]);
    game.move_to(12.0);
    game.wait(10.0);
    game
}

fn transcript(protocol: i32) -> String {
    let (mut game, mut text) = (play(protocol), String::new());
    let line_length = GameData::of(protocol).features().line_length;
    for request in ["(unasked)"].into_iter().chain(REQUESTS) {
        match request {
            "(unasked)" => {}
            "(a model's reply)" => {
                game.reload(MODEL);
                game.ask("tell me a riddle");
                game.end_turn(said(PROSE));
            }
            _ => _ = game.ask(request),
        }
        text += &format!("> {request}\n");
        for (_, message) in std::mem::take(&mut game.said) {
            for click in message.spans.iter().filter_map(|span| span.click.as_ref()) {
                let Click::Run(command) = click else { continue };
                assert!(command.encode_utf16().count() <= line_length, "{command}");
                let request = Request::parse(&command["/panda ".len()..], game.assistant.view());
                assert!(matches!(request, Request::Ability(..)), "{command}");
            }
            text += &format!("{}\n", chat_component(&message, &Palette::default(), protocol));
        }
    }
    // Tokens and the ids of records are drawn at random.
    Regex::new("(confirm|cancel|drop|page) [0-9a-f]{16}")
        .unwrap()
        .replace_all(&text, "$1 ID")
        .into()
}

#[test]
fn each_release_gets_the_recorded_components_with_buttons_that_work() {
    for (release, protocol) in [("1.8", 47), ("1.20.1", 763), ("1.21.4", 769), ("26.3", 777)] {
        let file =
            format!("{}/src/assistant/tests/components/{release}.txt", env!("CARGO_MANIFEST_DIR"));
        expect_test::expect_file![file].assert_eq(&transcript(protocol));
    }
}
