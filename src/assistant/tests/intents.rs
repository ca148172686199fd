//! Plain words: who answers, what is offered when Panda is unsure, and what a match may never do.

use std::collections::BTreeSet;

use super::question_sets::player;
use super::*;
use crate::assistant::intents::intent_names;
use crate::game::ServerLine;
use crate::game::entities::EntityEvent;
use crate::text::Phrase;

fn ask(game: &mut Game, text: &str) -> String {
    game.wait(1.0);
    let kinds = ["block", "item", "entity", "enchantment", "effect"];
    kinds.iter().fold(game.say(text), |text, it| text.replace(&format!("{it}.minecraft."), ""))
}

fn answerers(game: &mut Game) -> Vec<AnsweredBy> {
    let activity = game.assistant.take_activity().into_iter();
    activity
        .filter_map(|it| if let Activity::Question(by) = it { Some(by) } else { None })
        .collect()
}

fn last_buttons(game: &Game) -> Vec<String> {
    buttons(&game.said.last().unwrap().1)
}

#[test]
fn every_intent_has_an_ability_and_sentences_in_every_shared_language() {
    let bound = REGISTRY.abilities.iter().flat_map(|ability| &ability.intents).map(|it| it.name);
    let bound = BTreeSet::from_iter(bound);
    for names in crate::i18n::shared_folders().map(intent_names) {
        assert_eq!(BTreeSet::from_iter(names), bound);
    }
}

#[test]
fn everyday_questions_get_true_answers_with_no_model() {
    let mut game = player("");
    game.carry(&[("iron_ingot", 5), ("raw_iron", 2), ("oak_planks", 3), ("birch_planks", 4)]);
    let kind = GameData::of(769).entity_types().id_of("creeper").unwrap();
    let at = Position::new(105.5, 64.0, 8.5);
    game.event(Event::Entity(EntityEvent::Spawned {
        id: 5,
        uuid: 0,
        kind,
        at,
        is_invisible: false,
    }));
    game.vitals(13.0, 17);
    for (question, facts) in [
        ("pistn recipe", &["To make 1 × piston", "4 × cobblestone"][..]),
        ("活塞怎么做", &["To make 1 × piston"]),
        ("how do i make 2 stacks of torches", &["To make 128 × torch"]),
        ("how to brew a splash potion of healing", &["glistering_melon_slice", "gunpowder"]),
        ("how much iron for leggings", &["To make 1 × iron_leggings"]),
        ("i have a chest, how do they go for a hopper", &["To make 1 × hopper"]),
        ("what do sniffers eat", &["torchflower_seeds"]),
        ("where do saplings come from", &["oak_leaves"]),
        ("coords", &["100, 64, 8"]),
        ("how much iron do i have", &["5 × iron_ingot", "2 × raw_iron"]),
        ("how many planks have i got", &["3 × oak_planks, 4 × birch_planks"]),
        ("do i have any diamonds", &["You carry none."]),
        ("whats in my inventory", &["5 × iron_ingot, 4 × birch_planks"]),
        ("do i have any food", &["5 × iron_ingot, 4 × birch_planks"]),
        ("how many hearts do i have", &["Health: 13 (6.5 ❤). Food: 17 of 20."]),
        ("why wont my pick mine this", &["diamond_ore", "unless mined with iron_pickaxe"]),
        ("any mobs nearby?", &["creeper, 5 blocks east"]),
        ("where's my base", &["Home: 100 blocks west"]),
        ("what killed me", &["You last died"]),
        ("save this as Sheep Pen please", &["Saved \"Sheep Pen\" at 100, 64, 8"]),
        ("set a timer for 5 min", &["in 5 minutes: Time is up"]),
        ("remind me in half an hour to log in", &["in 30 minutes: log in"]),
        ("十分钟后叫我收菜", &["in 10 minutes: 收菜"]),
        ("write down that I owe Player2 12 diamonds", &["Saved a note: I owe Player2 12 diamonds"]),
        ("what commands are there", &["Your commands: /spawn, /home, /warp", "/sethome"]),
        ("is there /back", &["doesn't offer you that command"]),
        ("how do i claim land", &["Claiming land", "golden shovel"]),
        ("服务器几点重启", &["Restarts", "04:00 UTC"]),
    ] {
        let answer = ask(&mut game, question);
        facts.iter().for_each(|fact| assert_has!(answer, *fact));
    }
}

#[test]
fn the_balance_is_read_with_no_model() {
    let mut game = player("");
    assert_has!(ask(&mut game, "how much money do i have"), "has not shown you a balance");
    game.event(Event::CommandTyped { root: "balance".into(), has_arguments: false });
    assert!(game.assistant.wants_replies());
    game.event(Event::ServerLine(ServerLine(Phrase::Plain("Balance: $1,250".into()))));
    assert_has!(ask(&mut game, "我还有多少钱"), "1,250 just now");
    assert_eq!(game.commands(), [""; 0]);
}

#[test]
fn a_name_inside_another_question_is_not_answered() {
    let mut game = player("");
    for question in ["how do I make a gold farm", "how do i make a piston door", "刷铁机怎么做"]
    {
        assert_has!(ask(&mut game, question), "/panda help");
    }
    assert_eq!(answerers(&mut game), [AnsweredBy::Nobody; 3]);
}

#[test]
fn a_common_word_is_not_taken_for_a_command() {
    let mut game = player("");
    game.event(tree(&["tell"]));
    assert_has!(ask(&mut game, "tell me more"), "/panda help");
    assert_has!(ask(&mut game, "how do i use /tell"), "/tell");
}

#[test]
fn a_guess_is_a_button_that_works() {
    let mut game = player("");
    assert_has!(ask(&mut game, "hopper, shenanigans"), "[How to make hopper]");
    let guesses = last_buttons(&game);
    assert_eq!(guesses, ["recipe hopper", "about hopper"]);
    assert_has!(ask(&mut game, &guesses[0]), "To make 1 × hopper");
}

#[test]
fn it_is_the_last_thing_answered_about() {
    let mut game = player("");
    ask(&mut game, "what do cows eat");
    assert_has!(ask(&mut game, "what do they drop"), "About cow");
    game.wait(200.0);
    assert!(!ask(&mut game, "what do they drop").contains("About"));
}

#[test]
fn a_match_asks_before_it_deletes_or_replaces() {
    for (request, question, done) in [
        (
            "delete the iron farm waypoint",
            "Forget the place \"iron farm\"?",
            "Forgot \"iron farm\"",
        ),
        ("place forget strongold", "Forget the place \"stronghold\"?", "Forgot \"stronghold\""),
        ("save this as village", "Move it to this spot?", "It used to be at 0, 64, 0"),
        ("this is my new home", "Move it to this spot?", "It used to be at 0, 64, 0"),
        ("my goal is a beacon", "Replace it with 1 × beacon?", "Saved your goal"),
        ("drop the goal", "Drop your goal", "Goal cleared"),
        ("cancel the reminder about rent", "\"pay rent\"?", "Cancelled the reminder: pay rent"),
        ("delete note 2", "Forget the note \"b\"?", "Forgot the note: b"),
        ("note delete 2", "Forget the note \"b\"?", "Forgot the note: b"),
        ("note forget b", "Forget the note \"b\"?", "Forgot the note: b"),
        ("remind cancel rent", "\"pay rent\"?", "Cancelled the reminder: pay rent"),
        ("delete all my data", "for good?", "erased everything"),
    ] {
        let mut game = player("");
        let before = (game.store.profile.clone(), game.store.tables.clone());
        for answer in ["no", "yes"] {
            assert_has!(ask(&mut game, request), question);
            assert_eq!(
                (game.store.profile.clone(), game.store.tables.clone()),
                before,
                "{request}"
            );
            assert_has!(ask(&mut game, answer), if answer == "no" { "Cancelled." } else { done });
        }
    }
    assert_has!(ask(&mut player(""), "cancel timer"), "use /panda remind cancel NUMBER");
}

#[test]
fn an_offer_does_not_lose_what_was_saved_while_it_waited() {
    for (request, meanwhile) in
        [("drop the goal", "goal beacon"), ("delete the village waypoint", "place save village")]
    {
        let mut game = player("");
        assert_has!(ask(&mut game, request), "Confirm");
        ask(&mut game, meanwhile);
        let saved = game.store.profile.clone();
        assert_has!(ask(&mut game, "confirm"), "has changed since you asked");
        assert_eq!(game.store.profile, saved);
    }
}

#[test]
fn a_negation_or_a_question_changes_nothing() {
    let mut game = player("");
    let before = (game.store.profile.clone(), game.store.tables.clone());
    for text in [
        "cancel the 5 minute timer",
        "stop the 10 min timer",
        "how long is left on my 5 min timer",
        "is my 5 min timer done",
        "don't remind me in 5 minutes",
        "did you set a timer for 5 min",
        "stop being quiet",
        "don't be quiet",
        "don't stop the tips",
        "name this sword excalibur",
        "name this dog rex",
        "note list please",
        "取消十分钟后的提醒",
        "把十分钟的闹钟取消",
        "不用十分钟后提醒我",
        "别安静",
        "不要关闭提示",
        "我不想回家",
        "不要传送我回家",
        "这是我家吗",
        "这是不是我家",
    ] {
        let answer = ask(&mut game, text);
        assert!(!answer.contains("Confirm"), "{text}: {answer}");
        assert_eq!((game.store.profile.clone(), game.store.tables.clone()), before, "{text}");
    }
}

#[test]
fn a_time_is_read_whole_or_not_at_all() {
    for (text, expected) in [
        ("两个半小时后叫我", Some("2 hours and 30 minutes: Time")),
        ("一小时二十分钟后叫我", Some("1 hour and 20 minutes: Time")),
        ("remind me in two and a half hours to eat", Some("2 hours and 30 minutes: eat")),
        ("remind me in 2 hours and a half to eat", Some("2 hours and 30 minutes: eat")),
        ("remind me in 1h30 to eat", Some("1 hour and 30 minutes: eat")),
        ("remind me in 1 hour 30 to eat", Some("1 hour and 30 minutes: eat")),
        ("ping me to clear the chest in 5 min", Some("5 minutes: clear the chest")),
        ("dont forget to remind me in 5 min to eat", Some("5 minutes: eat")),
        ("remind me in 2 minutes 30 seconds", None),
        ("ping me in 1/2 hour", None),
        ("remind me 10 min before sunrise", None),
        ("remind me 10 min before sunrise to wake the farm", None),
        ("日出前十分钟叫我", None),
    ] {
        let mut game = player("");
        let answer = ask(&mut game, text);
        assert_has!(answer, expected.unwrap_or_default());
        assert_eq!(game.store.profile.reminders.len() > 2, expected.is_some(), "{text}: {answer}");
    }
}

#[test]
fn one_familiar_word_is_not_enough_for_an_answer() {
    let mut game = player("");
    for question in [
        "how do i reset my password",
        "how do i land with elytra",
        "how do i get foxes to trust me",
        "how do i protect villagers",
        "where should i mine",
        "how do i find a stronghold",
        "where can i find a village",
    ] {
        let answer = ask(&mut game, question);
        assert_eq!(answerers(&mut game), [AnsweredBy::Nobody], "{question}: {answer}");
    }
}

#[test]
fn a_subcommand_whose_argument_names_nothing_is_a_question() {
    let mut game = player("");
    assert_has!(ask(&mut game, "recipe for a cake"), "To make 1 × cake");
    assert_has!(ask(&mut game, "guide me to the village"), "village: follow the arrow");
    assert_has!(ask(&mut game, "guide nowhere"), "no place called \"nowhere\"");
    let mut game = player(MODEL);
    for text in ["guide me through brewing", "bag of tricks", "faq about cheese", "commands xyzzy"]
    {
        game.wait(5.0);
        assert_eq!(game.say(text), "");
        let asked = &game.turns.last().unwrap().trigger;
        assert!(matches!(asked, TurnTrigger::Question { text: it, .. } if it == text), "{asked:?}");
        game.end_turn(said("An answer."));
    }
}

#[test]
fn take_me_home_starts_the_arrow_where_the_command_cannot_be_proposed() {
    let mut game = player("");
    assert_has!(ask(&mut game, "take me home"), "/home\n[✔ Confirm]");
    game.event(tree(&["spawn"]));
    assert_has!(ask(&mut game, "take me home"), "Home: follow the arrow");
}

#[test]
fn with_a_model_code_answers_when_sure_and_never_waits() {
    let mut game = player(MODEL);
    let turns = game.turns.len();
    assert_eq!(game.say("how do I make a gold farm"), "");
    game.end_turn(said("Build it in the Nether."));
    assert_has!(game.say("how do I make a piston"), "To make");
    assert_has!(game.say("what should I build"), "One question every 5 seconds");
    assert_eq!(game.turns.len(), turns + 1);
    assert_eq!(answerers(&mut game), [AnsweredBy::Model, AnsweredBy::Code, AnsweredBy::Nobody]);

    game.wait(5.0);
    game.say("hopper, shenanigans");
    let TurnTrigger::Question { history, .. } = &game.turns.last().unwrap().trigger else {
        panic!()
    };
    assert_eq!(history[1].0, "how do I make a piston");
    assert_has!(game.end_turn(Outcome::Failed), "couldn't get an answer");
    assert_eq!(last_buttons(&game)[0], "recipe hopper");
}

#[test]
fn a_follow_up_stays_with_the_model() {
    for (reply, follow_up, is_the_models) in [
        ("Use magma blocks.", "and iron?", true),
        ("Use magma blocks.", "what about diamonds", true),
        ("Use magma blocks.", "hoppers", true),
        ("Use magma blocks.", "how do I make a hopper", false),
        ("Use magma blocks.", "yes", false),
        ("Shall I list the parts?", "yes", true),
        ("Shall I list the parts?", "no", true),
        ("Which place do you mean?", "the iron farm", true),
        ("Use magma blocks. Anything else?", "where is my base", false),
        ("See https://a.example/?page=gold for one.", "coords", false),
    ] {
        let mut game = player(MODEL);
        game.say("how do I make a gold farm");
        game.end_turn(said(reply));
        game.wait(5.0);
        assert_eq!(game.say(follow_up).is_empty(), is_the_models, "{reply} {follow_up}");
    }
    let mut game = player(MODEL);
    game.say("how do I make a gold farm");
    game.end_turn(said("Shall I list the parts?"));
    game.wait(200.0);
    assert_has!(game.say("hoppers"), "To make");
}

#[test]
fn people_agree_in_their_own_words() {
    for word in
        ["ok", "Sure!", "yeah", "y", "yes pls", "go for it", "sure, go ahead!", "好的，执行吧"]
    {
        let mut game = player("");
        ask(&mut game, "tp me to spawn");
        ask(&mut game, word);
        assert_eq!(game.commands(), ["spawn"], "{word}");
    }
    for word in ["ok?", "yse", "y not", "sure but later", "go for a walk", "ok take me to spawn"] {
        let mut game = player("");
        ask(&mut game, "tp me to spawn");
        ask(&mut game, word);
        game.wait(5.0);
        assert_eq!(game.commands(), [""; 0], "{word}");
    }
}

#[test]
fn requests_in_plain_words_keep_their_order() {
    let mut game = player("");
    game.store.is_hung = true;
    game.say("save this as quarry");
    game.say("where is the quarry");
    assert_has!(game.release_store(), "quarry: right here");
}
