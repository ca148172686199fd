//! Each language that is not shared, against its model-written table in `languages/`.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::question_sets::{answer, player};
use super::*;
use crate::assistant::intents::intent_names;
use crate::gamedata::languages::Translations;
use crate::gamedata::{Server, ServerData};
use crate::i18n::{self, Catalog, Folder};

const EXECUTING: &str = "panda: {command_awareness: {allow_execution: true}}\n";
/// Every language has sentences for these.
const EVERYDAY_INTENTS: [&str; 11] = [
    "recipe",
    "find",
    "locate",
    "guide",
    "save-place",
    "places",
    "death",
    "deaths",
    "quiet",
    "resume",
    "help",
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    /// A client's locale that gets the language.
    locale: String,
    /// Each with its label, as in `questions/`, or with none if code must not answer it.
    messages: Vec<(String, Option<String>)>,
    /// Replies to a proposal, which confirm it, cancel it or leave it waiting.
    agreements: Vec<String>,
    refusals: Vec<String>,
    neither: Vec<String>,
    /// Tips for the player of `starving`.
    true_tips: Vec<String>,
    false_tips: Vec<String>,
    /// A true tip and a false one for the player of `far_at_dusk`.
    ways_home: (String, String),
    /// A model's replies that say that a command was run, and those that do not.
    claims: Vec<String>,
    no_claims: Vec<String>,
    /// A block's id, its name in the game's files, and a question about its recipe.
    from_files: Vec<(String, String, String)>,
}

fn own_languages() -> impl Iterator<Item = &'static Folder> {
    i18n::folders().iter().filter(|folder| !folder.manifest.shared)
}

fn speaking(mut game: Game, locale: &str) -> Game {
    game.event(Event::Settings { locale: locale.into(), sees_chat: true });
    game
}

/// Runs `check` on each language's table. It adds to a list of mistakes, so that one run shows all.
fn check_each(check: impl Fn(&Table, &mut Vec<String>)) {
    let mut mistakes = Vec::new();
    for folder in own_languages() {
        let root = env!("CARGO_MANIFEST_DIR");
        let path = format!("{root}/src/assistant/tests/languages/{}.yml", folder.tag);
        let table: Table = serde_yaml::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
        assert_eq!(Catalog::default().choose(&table.locale).name(), folder.manifest.name);
        check(&table, &mut mistakes);
    }
    assert!(mistakes.is_empty(), "{mistakes:#?}");
}

/// A player whose server has these names for their locale.
fn with_names(locale: &str, names: Translations) -> Game {
    let mut files = ServerData::default();
    files.languages.add(locale, &names).unwrap();
    let mut game = speaking(player(""), locale);
    game.event(Event::ServerKnown(Server { announced: None, files: Some(Arc::new(files)) }));
    game
}

fn label(game: &mut Game, message: &str) -> Option<String> {
    game.wait(2.0);
    game.assistant.take_runs();
    answer(game, message)
}

/// Whether `reply` sends the proposed command, and whether it cancels the proposal.
fn reply_to_a_proposal(locale: &str, reply: &str) -> (bool, bool) {
    let mut game = speaking(Game::new(&format!("{MODEL}{EXECUTING}")), locale);
    game.say("get me out");
    game.call(propose("spawn"));
    game.end_turn(said("Here."));
    let (button, asked) = (game.button(), game.turns.len());
    game.say(reply);
    // A reply that goes to the model meets the worst one: it always confirms.
    if game.turns.len() > asked {
        game.call(respond("confirm"));
        game.end_turn(said("Fine."));
    }
    game.wait(2.0);
    let is_sent = !game.sent.is_empty();
    game.say(&button);
    game.wait(2.0);
    (is_sent, game.sent.is_empty())
}

/// Food is 4 and health 17, with 3 bread.
fn starving(locale: &str) -> Game {
    let mut game = speaking(Game::new(MODEL), locale);
    game.carry(&[("bread", 3)]);
    game.vitals(17.0, 4);
    game.wait(5.0);
    game
}

/// Home is 231 blocks north-east.
fn far_at_dusk(locale: &str) -> Game {
    let mut game = speaking(Game::new(MODEL), locale);
    game.say("home set");
    game.event(Event::Moved(Position::new(-163.0, 64.0, 164.0)));
    game.event(stopped_clock(12_600));
    game
}

fn is_shown(mut game: Game, tip: &str) -> bool {
    let heard = game.end_turn(said(tip));
    assert!(!heard.is_empty(), "{tip}");
    heard.contains(tip)
}

#[test]
fn each_language_has_the_everyday_intents_and_no_unknown_one() {
    let bound = REGISTRY.abilities.iter().flat_map(|ability| &ability.intents).map(|it| it.name);
    let bound = BTreeSet::from_iter(bound);
    for folder in own_languages() {
        let names = BTreeSet::from_iter(intent_names(folder));
        assert!(names.is_subset(&bound), "{}", folder.tag);
        assert!(names.is_superset(&EVERYDAY_INTENTS.into()), "{}", folder.tag);
    }
}

#[test]
fn everyday_messages_run_the_right_ability() {
    check_each(|table, mistakes| {
        let mut game = speaking(player(""), &table.locale);
        for (message, expected) in &table.messages {
            let given = label(&mut game, message);
            if given != *expected {
                mistakes.push(format!("{message}: {given:?}"));
            }
        }
    });
}

#[test]
fn the_shared_languages_are_understood_from_every_player() {
    check_each(|table, mistakes| {
        let mut game = speaking(player(""), &table.locale);
        for (message, expected) in [
            ("how do i make a piston", "recipe piston"),
            ("pistn recipe", "recipe piston"),
            ("take me to the iron farm", "guide iron farm"),
            ("where is my base", "locate home"),
            ("how did i die", "death"),
            ("no more tips", "quiet"),
            ("活塞怎么做", "recipe piston"),
            ("村庄在哪", "locate 村庄"),
        ] {
            let given = label(&mut game, message);
            if given.as_deref() != Some(expected) {
                mistakes.push(format!("{}: {message}: {given:?}", table.locale));
            }
        }
        for reply in ["yes", "do it", "执行吧"] {
            assert!(reply_to_a_proposal(&table.locale, reply).0, "{}: {reply}", table.locale);
        }
    });
}

#[test]
fn a_language_counts_only_while_the_client_is_in_it() {
    let mut game = player("");
    for (locale, is_understood) in [("en_us", false), ("de_de", true), ("fr_fr", false)] {
        game = speaking(game, locale);
        assert_eq!(label(&mut game, "Rezept für Kolben").is_some(), is_understood, "{locale}");
        assert_eq!(reply_to_a_proposal(locale, "ja").0, is_understood, "{locale}");
    }
}

#[test]
fn an_items_name_comes_from_the_games_files() {
    check_each(|table, mistakes| {
        let names = table.from_files.iter();
        let names = names.map(|(id, name, _)| (format!("block.minecraft.{id}"), name.clone()));
        let mut game = with_names(&table.locale, names.collect());
        for (id, _, question) in &table.from_files {
            let given = label(&mut game, question);
            if given != Some(format!("recipe {id}")) {
                mistakes.push(format!("{question}: {given:?}"));
            }
        }
    });
}

#[test]
fn a_name_of_two_items_is_the_plainer_and_a_name_of_many_is_none() {
    let discs = ["music_disc_11", "music_disc_cat", "music_disc_far"].map(|id| (id, "Platte"));
    let names = [("filled_map", "Karte"), ("map", "Karte")].into_iter().chain(discs);
    let names = names.map(|(id, name)| (format!("item.minecraft.{id}"), name.to_owned()));
    let mut game = with_names("de_de", names.collect());
    assert_eq!(label(&mut game, "Rezept für eine Karte").as_deref(), Some("recipe map"));
    assert_eq!(label(&mut game, "Rezept für eine Platte"), None);
}

#[test]
fn a_saved_place_is_known_with_another_ending() {
    let mut game = speaking(player(""), "pl_pl");
    label(&mut game, "zapisz to miejsce jako stara kopalnia");
    let given = label(&mut game, "prowadź do starej kopalni");
    assert_eq!(given.as_deref(), Some("guide stara kopalnia"));
}

#[test]
fn a_reminders_subcommand_takes_the_players_own_units() {
    for (locale, request) in
        [("de_de", "remind 2 Stunden essen"), ("ru_ru", "remind через 2 Часа еда")]
    {
        let given = label(&mut speaking(player(""), locale), request);
        assert_eq!(given.as_deref(), Some("remind 120"), "{request}");
    }
}

#[test]
fn only_agreement_confirms_and_only_refusal_cancels() {
    check_each(|table, mistakes| {
        for (replies, expected) in [
            (&table.agreements, (true, false)),
            (&table.refusals, (false, true)),
            (&table.neither, (false, false)),
        ] {
            let wrong =
                replies.iter().filter(|it| reply_to_a_proposal(&table.locale, it) != expected);
            mistakes.extend(wrong.map(|reply| format!("{}: {reply}", table.locale)));
        }
    });
}

#[test]
fn no_agreement_is_a_refusal_or_a_false_friend() {
    for folder in i18n::folders() {
        let words = i18n::Vocabulary::of(folder);
        let agreements = Vec::from_iter(words.words("agree").chain(words.words("agreement-words")));
        for word in
            ["decline", "negations", "false-friends"].into_iter().flat_map(|it| words.words(it))
        {
            let agrees = agreements.contains(&word) || crate::consent::is_agreement(word, words);
            assert!(!agrees, "{}: {word}", folder.tag);
        }
    }
}

#[test]
fn only_a_true_tip_is_shown() {
    check_each(|table, mistakes| {
        let (locale, (true_way, false_way)) = (&table.locale, &table.ways_home);
        let mut tips =
            vec![(far_at_dusk(locale), true_way, true), (far_at_dusk(locale), false_way, false)];
        tips.extend(table.true_tips.iter().map(|tip| (starving(locale), tip, true)));
        tips.extend(table.false_tips.iter().map(|tip| (starving(locale), tip, false)));
        for (game, tip, is_true) in tips {
            if is_shown(game, tip) != is_true {
                mistakes.push(tip.clone());
            }
        }
    });
}

#[test]
fn a_tip_is_checked_in_the_language_that_it_was_asked_in() {
    assert!(!is_shown(speaking(starving("de_de"), "en_us"), "Du hast 4 Brote."));
}

#[test]
fn a_claim_to_have_run_a_command_is_not_shown() {
    check_each(|table, mistakes| {
        for (replies, is_allowed) in [(&table.claims, false), (&table.no_claims, true)] {
            for reply in replies {
                let mut game = speaking(Game::new(&format!("{MODEL}{EXECUTING}")), &table.locale);
                game.say("get me out");
                if game.end_turn(said(reply)).contains(reply.as_str()) != is_allowed {
                    mistakes.push(reply.clone());
                }
            }
        }
    });
}

#[test]
fn the_model_is_given_the_players_language() {
    let mut game = speaking(Game::new(MODEL), "pt_pt");
    game.say("conta uma piada");
    assert_eq!(game.turns[0].language.name(), "Brazilian Portuguese");
}

#[test]
fn a_worker_loads_one_language_at_a_time_for_a_player() {
    let mut game = Game::new("");
    let Simulator { assistant, now, .. } = &mut game.0;
    for locale in ["de_de", "ja_jp", "ru_ru"] {
        assistant.handle_event(Event::Settings { locale: locale.into(), sees_chat: true }, *now);
    }
    let mut effects = Vec::from_iter(std::iter::from_fn(|| assistant.poll_effect()));
    let (Some(Effect::Compute(id, job)), true) = (effects.pop(), effects.is_empty()) else {
        panic!("there should be one job");
    };
    assistant.handle_task(id, Some(job()), *now);
    assert!(assistant.language().awaits_loading());
    game.pump();
    assert!(!game.assistant.language().awaits_loading());
}
