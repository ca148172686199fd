//! `/panda help`: its pages, groups and examples.

use super::*;
use crate::i18n::{Line, tags};

#[test]
fn the_first_page_names_quiet_and_each_page_leads_to_the_next() {
    let mut game = Game::new("");
    let first = game.ask("help");
    for part in ["/panda quiet", "Try: /panda how do I make a piston", "Page 1 of 3 [Next page]"] {
        assert_has!(first, part);
    }
    for number in [2, 3] {
        let next = buttons(&game.said.last().unwrap().1).pop().unwrap();
        let page = game.ask(&next);
        assert_has!(page, &format!("Page {number} of 3"));
        assert!(page.lines().count() <= 10 && page.contains("Next") == (number < 3), "{page}");
    }
}

#[test]
fn a_command_has_a_page_with_its_forms_and_an_example() {
    let mut game = Game::new("");
    for request in ["help place", "HELP Place Save", "help /panda home"] {
        let page = game.ask(request);
        assert_has!(page, "/panda place save PLACE [X Y Z]\n");
        assert_has!(page, "Try: /panda place save iron farm");
    }
    let clicks =
        Vec::from_iter(game.said.last().unwrap().1.spans.iter().filter_map(|it| it.click.clone()));
    assert!(clicks.contains(&Click::Run("/panda place list".into())));
    assert!(clicks.contains(&Click::Suggest("/panda place forget ".into())));
    assert!(clicks.contains(&Click::Suggest("/panda home set".into())), "it would move home");
}

#[test]
fn every_languages_examples_are_understood() {
    let summaries = REGISTRY.features.iter().filter_map(|feature| feature.summary);
    let keys =
        std::collections::BTreeSet::from_iter(summaries.map(|it| it.replace("help-", "example-")));
    for tag in tags() {
        let mut game = Game::new("");
        game.event(Event::Settings { locale: tag.replace('-', "_"), sees_chat: true });
        for key in &keys {
            let example = Line::new(key.clone()).plain(&game.assistant.language());
            game.assistant.take_runs();
            game.ask(&example);
            assert_eq!(game.assistant.take_runs().len(), 1, "{tag}: {example}");
        }
    }
}
