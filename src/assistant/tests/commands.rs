//! The grammar, completion and help that come from the abilities' declarations.

use super::*;
use crate::assistant::commands::Request;

/// The tool that a request stands for, with its arguments.
fn parse(text: &str) -> Option<(&'static str, Value)> {
    match Request::parse(text, Game::new("").assistant.view()) {
        Request::Ability(ability, arguments) | Request::Phrase(ability, arguments) => {
            Some((ability.tool.as_ref().map_or("", |tool| tool.name), arguments))
        }
        Request::Usage(key) => Some((key, Value::Null)),
        Request::Question => None,
    }
}

/// Where the completions start in what was typed, and what they are.
fn complete(game: &mut Game, typed: &str) -> (usize, Vec<String>) {
    game.wait(1.0);
    game.event(Event::CompletionAsked { id: 1, typed: typed.into() });
    let Some(Action::Complete { start, options, .. }) = game.actions.pop() else { panic!() };
    (start - "/panda ".len(), options)
}

#[test]
fn only_exact_forms_are_commands() {
    assert_has!(Game::new("").say("  HELP  Place "), "place save PLACE");
    for question in ["help me find food", "home is where?", "place a torch", "status of it"] {
        assert_eq!(parse(question), None, "{question}");
    }
    let saved = ("remember_place", json!({ "name": "Iron 矿洞" }));
    assert_eq!(parse("Place save  Iron   矿洞"), Some(saved));
}

#[test]
fn a_subcommand_that_is_not_finished_gets_its_usage() {
    for text in ["place", "place save"] {
        assert_eq!(parse(text), Some(("place-usage", Value::Null)));
    }
}

#[test]
fn a_count_may_stand_on_either_side() {
    for (text, expected) in [
        ("Iron Pickaxe", Some(1)),
        ("iron pickaxe 3", Some(3)),
        ("3 iron pickaxe", Some(3)),
        ("iron pickaxe -2", None),
    ] {
        let mut game = Game::new("");
        game.say(&format!("goal {text}"));
        let goal = game.store.profile.goal.clone().map(|goal| (goal.item.unwrap(), goal.count));
        assert_eq!(goal, expected.map(|count| ("iron_pickaxe".into(), count)), "{text}");
    }
}

#[test]
fn completion_goes_a_word_at_a_time() {
    let mut game = Game::new("");
    game.say("place save Iron mine");
    game.say("place save Farm");
    for (typed, start, options) in [
        ("h", 0, &["health", "help", "here", "home"][..]),
        ("Place s", 6, &["save", "show"]),
        ("place forget iron m", 13, &["Iron mine"]),
        ("goal miner", 5, &["miner_pottery_sherd"]),
        ("uses iron pi", 5, &["iron_pickaxe"]),
        ("recipe SHELL", 7, &["nautilus_shell", "shulker_shell"]),
        ("熊猫 在", 3, &[]),
    ] {
        let (at, offered) = complete(&mut game, typed);
        assert_eq!(
            (at, Vec::from_iter(offered.iter().map(String::as_str))),
            (start, options.into())
        );
    }
}

#[test]
fn every_completion_is_a_command_and_is_in_the_help() {
    let mut game = Game::new("");
    let help = ["help", "help 2", "help 3"].map(|page| game.say(page)).concat();
    let (_, words) = complete(&mut game, "");
    assert!(words.len() > 10, "{words:?}");
    for word in words.iter().filter(|word| !["help", "forget"].contains(&word.as_str())) {
        assert!(parse(word).is_some(), "{word}");
        assert_has!(help, word.as_str());
    }
}
