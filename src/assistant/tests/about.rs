//! `about`, and what the game's facts add to `recipe` and `uses`.

use super::*;
use crate::game::inventory::InventoryEvent;
use crate::gamedata::facts::{Lookup, enchantment_names};
use crate::gamedata::{Registry, Server};
use crate::i18n::{Catalog, Line};

const V26_1: i32 = 775;

fn ask(game: &mut Game, request: &str) -> String {
    game.wait(1.0);
    let kinds = ["block", "item", "entity", "enchantment", "effect"];
    kinds
        .iter()
        .fold(game.say_in_full(request), |text, it| text.replace(&format!("{it}.minecraft."), ""))
}

fn link(game: &Game) -> Option<&str> {
    game.said.last()?.1.spans.iter().find_map(|span| match &span.click {
        Some(Click::Open(link)) => Some(link.as_str()),
        _ => None,
    })
}

#[test]
fn each_kind_of_thing_is_described() {
    let mut game = Game::in_release(V26_1, "");
    for (thing, facts) in [
        (
            "diamond ore",
            &[
                "unless mined with iron_pickaxe",
                "Drops: diamond (more with fortune)",
                "With Silk Touch: diamond_ore.",
                "Dig at y -59",
                "in vanilla 26.1",
            ][..],
        ),
        ("gravel", &["needs no tool", "flint (10% of the time"]),
        ("bedrock", &["cannot be mined"]),
        (
            "carrots",
            &["restores 3 of 20", "From mobs:", "In chests: pillager outposts, shipwrecks."],
        ),
        ("coal", &["smelts as fuel: 8.", "wither_skeleton", "y 96"]),
        ("saddle", &["ravager", "fishing", "/panda recipe saddle"]),
        ("elytra", &["432 uses"]),
        ("lectern", &["job block of the villager.librarian"]),
        ("librarian", &["job block is lectern"]),
        ("Cows", &["beef (× 1–3, more with looting)", "breeds with: wheat."]),
        ("sheep", &["white_wool (by its colour or variant)"]),
        ("horse", &["Once tamed, it breeds with:", "can be fed:", "sugar"]),
        ("parrot", &["cannot be bred"]),
        ("creeper", &["gunpowder", "if skeleton kills it"]),
        ("wither skeleton", &["wither_skeleton_skull (2.5% of the time, if a player kills it"]),
        ("wither", &["nether_star"]),
        ("wither effect", &["can die of it", "survival: 2"]),
        (
            "mending",
            &["repairs", "Top level: 1", "pickaxes", "conflicts with: infinity.", "never gives it"],
        ),
        ("curse of binding", &["cannot be taken off"]),
        ("minecraft:sharpness", &["Top level: 5", "swords", "smite"]),
        ("raw chicken", &["restores 2 of 20"]),
    ] {
        let answer = ask(&mut game, &format!("about {thing}"));
        facts.iter().for_each(|fact| assert_has!(answer, *fact));
    }
    assert_has!(ask(&mut game, "about diamnod"), "About diamond:");
    assert_has!(ask(&mut game, "about dimnd"), "Did you mean diamond");
    assert_has!(ask(&mut game, "about"), "/panda about hand");
}

#[test]
fn the_answer_ends_with_the_owners_link() {
    let mut game = Game::new("");
    for (thing, page) in [
        ("jack o lantern", "Jack_o%27Lantern"),
        ("bane of arthropods", "Bane_of_Arthropods"),
        ("cave spider", "Cave_Spider"),
    ] {
        ask(&mut game, &format!("about {thing}"));
        assert_eq!(link(&game), Some(&*format!("https://minecraft.wiki/w/{page}")));
    }
    for (template, expected) in
        [("'http://a.example/{id}'", Some("http://a.example/cow")), ("null", None)]
    {
        let mut game = Game::new(&format!("panda: {{game_data: {{wiki_url: {template}}}}}"));
        assert_has!(ask(&mut game, "about cow"), "leather");
        assert_eq!(link(&game), expected);
    }
}

#[test]
fn the_hand_is_the_item_in_it() {
    let mut game = Game::new("");
    assert_has!(ask(&mut game, "about hand"), "can't tell");
    game.event(Event::Inventory(InventoryEvent::Selected(Some(0))));
    game.carry(&[]);
    assert_has!(ask(&mut game, "about hand"), "hand is empty");
    game.carry(&[("bread", 1); 28]);
    assert_has!(ask(&mut game, "about Hand"), "restores 5 of 20");
}

#[test]
fn the_backends_release_decides_what_is_said() {
    let mut game = Game::in_release(V26_1, "");
    let run = |game: &mut Game, protocol| {
        game.event(Event::ServerKnown(Server { announced: Some(protocol), files: None }));
    };
    assert_has!(ask(&mut game, "recipe mace"), "heavy_core");
    run(&mut game, 763);
    assert_has!(ask(&mut game, "about cow"), "in vanilla 1.20–1.20.1");
    assert_has!(ask(&mut game, "recipe mace"), "cannot be crafted");
    assert_has!(ask(&mut game, "recipe potion of oozing"), "I don't know");
    run(&mut game, 340);
    let old = ask(&mut game, "about diamond ore");
    assert!(old.contains("no facts about it") && !old.contains("y -59"), "{old}");
    assert_has!(ask(&mut game, "recipe piston"), "redstone");
}

#[test]
fn what_is_better_found_says_where() {
    let mut game = Game::in_release(V26_1, "");
    let leather = ask(&mut game, "recipe leather");
    for fact in ["rabbit_hide", "easier to find", "From mobs:", "cow"] {
        assert_has!(leather, fact);
    }
    assert_has!(ask(&mut game, "recipe wheat"), "From blocks: wheat (when fully grown)");
    assert_has!(ask(&mut game, "recipe diamond"), "Dig at y -59");
    assert!(!ask(&mut game, "recipe piston").contains("easier to find"));
}

#[test]
fn uses_name_what_is_bred_fed_and_fuelled() {
    let mut game = Game::in_release(V26_1, MODEL);
    let wheat = ask(&mut game, "uses wheat");
    assert_has!(wheat, "Breeds: cow, sheep, goat, mooshroom.");
    assert_has!(wheat, "Feeds: horse");
    assert_has!(ask(&mut game, "uses blaze rod"), "smelts as fuel: 12.");
    assert!(!ask(&mut game, "uses crimson planks").contains("fuel"));
    let data = game.ask_tool("about", json!({ "thing": "wheat" }));
    assert_eq!(data["uses"]["breeds"][0], "cow");
    assert_eq!(data["drops"][0]["only"], "when fully grown");
}

#[test]
fn every_enchantment_and_effect_of_every_release_has_its_words_and_no_other_has() {
    let mut keys = std::collections::BTreeSet::new();
    for protocol in crate::gamedata::protocols() {
        let (lookup, data) = (Lookup::new(protocol, Vec::new()), GameData::of(protocol));
        let enchantments = enchantment_names(protocol).filter(|name| *name != "sweeping");
        keys.extend(enchantments.map(|name| format!("enchantment-{name}")));
        let effects = data.registries().names(Registry::Effect);
        let effects = effects.filter(|name| lookup.top_effect_level(name).is_some());
        keys.extend(effects.map(|name| format!("effect-{name}")));
    }
    let english = Catalog::default().english();
    assert!(keys.iter().all(|key| Line::new(key.clone()).plain(&english).ends_with('.')));
    let lines = include_str!("../../../locales/en/facts.ftl").lines();
    let described = lines.filter(|it| it.starts_with("enchantment-") || it.starts_with("effect-"));
    assert_eq!(described.count(), keys.len());
}

#[test]
fn every_thing_has_an_answer_that_fits() {
    let mut game = Game::in_release(776, "");
    let names = super::super::features::about::names(game.assistant.view());
    for name in Vec::from_iter(names.map(String::from)) {
        assert_has!(ask(&mut game, &format!("about {name}")), "About ");
        assert!(link(&game).is_some(), "{name}");
        let longest = game.said.drain(..).map(|(_, message)| plain(&message).len()).max();
        assert!(longest < Some(2000), "{name}");
    }
}

#[test]
fn nothing_is_implied_that_the_game_does_not_do() {
    let mut game = Game::in_release(V26_1, "");
    for (thing, said, unsaid) in [
        ("luck", "Nothing in vanilla survival", "Top level"),
        ("spawner", "It is mined with", "unless mined"),
        ("piglin", "what it holds or wears", "trident"),
        ("drowned", "trident (in some cases)", "100%"),
        ("trident", "drowned (in some cases)", "100%"),
        ("cow", "leather", "holds or wears"),
    ] {
        let answer = ask(&mut game, &format!("about {thing}"));
        assert!(answer.contains(said) && !answer.contains(unsaid), "{answer}");
    }
}

#[test]
fn a_release_with_no_bundled_facts_still_gives_the_link() {
    let mut game = Game::in_release(crate::gamedata::facts::NEWEST + 1, "");
    for (thing, page) in [("mending", "Mending"), ("librarian", "Librarian")] {
        assert_has!(ask(&mut game, &format!("about {thing}")), "no facts about it");
        assert_eq!(link(&game), Some(&*format!("https://minecraft.wiki/w/{page}")));
    }
}

#[test]
fn only_a_bag_that_is_seen_whole_is_said_to_lack_something() {
    let mut game = Game::in_release(V26_1, "");
    assert_has!(ask(&mut game, "recipe diamond"), "unless you have something");
    game.carry(&[]);
    assert_has!(ask(&mut game, "recipe diamond"), "you carry nothing");
    assert_has!(ask(&mut Game::in_release(754, ""), "recipe firework rocket"), "gunpowder");
}
