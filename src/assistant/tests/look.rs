//! Colours, hovers, buttons, pages and sounds.

use super::*;
use crate::game::Sound;
use crate::game::terrain::Hazard;
use crate::text::Span;

impl Game {
    /// The span of the latest messages whose text has these words.
    pub(super) fn span(&self, words: &str) -> Span {
        let mut spans = self.said.iter().rev().flat_map(|(_, message)| &message.spans);
        spans.find(|span| span.phrase.to_plain().contains(words)).expect(words).clone()
    }

    /// Clicks it, and returns the answer.
    pub(super) fn click(&mut self, label: &str) -> String {
        let spans = self.said.iter().rev().flat_map(|(_, message)| &message.spans);
        let mut labelled = spans.filter(|span| span.phrase.to_plain().contains(label));
        let click = labelled.find_map(|span| span.click.clone());
        let Some(Click::Run(command)) = click else { panic!("{label}") };
        self.ask(&command["/panda ".len()..])
    }

    pub(super) fn sounds(&self) -> Vec<Sound> {
        let sound =
            |action: &Action| if let Action::Play(sound, _) = action { Some(*sound) } else { None };
        self.actions.iter().filter_map(sound).collect()
    }
}

#[test]
fn a_recipe_leads_to_what_is_missing_and_to_a_goal() {
    let mut game = Game::new("");
    game.carry(&[("stick", 2)]);
    game.ask("recipe iron_pickaxe");
    let stick = game.span("item.minecraft.stick");
    assert_eq!((stick.tone, stick.click), (Tone::Item, Some(Click::panda("about stick"))));
    assert_eq!(stick.hover.unwrap().to_plain(), "stick\nClick for more.");

    assert_has!(game.click("[Set goal]"), "Saved your goal: 1 × iron_pickaxe");
    assert_has!(game.click("[Get item.minecraft.iron_ingot]"), "To make 3 × iron_ingot");
    assert_has!(game.click("[Set goal]"), "Replace it with 3 × iron_ingot?");
}

#[test]
fn a_suggested_name_repeats_the_command() {
    let mut game = Game::new("");
    assert_has!(game.ask("recipe zqtorch 8"), "Did you mean torch");
    assert_has!(game.click("torch"), "To make 8 × torch");
}

#[test]
fn a_forget_button_asks_first_and_keeps_to_its_own_entry() {
    for (save, list) in
        [("note ", "note list"), ("remind 1h ", "remind list"), ("place save ", "place list")]
    {
        let mut game = Game::new("");
        for name in ["alpha", "beta", "gamma"] {
            game.ask(&format!("{save}{name}"));
        }
        game.said.clear();
        game.ask(list);
        let forgets =
            game.said.iter().flat_map(|it| buttons(&it.1)).filter(|it| it.contains(" drop "));
        for (forget, name) in Vec::from_iter(forgets).iter().zip(["alpha", "beta"]) {
            assert_has!(game.ask(forget), &format!("\"{name}\"?"));
            game.ask(&game.button());
        }
        let left = game.ask(list);
        assert!(
            left.contains("gamma") && !left.contains("alpha") && !left.contains("beta"),
            "{left}"
        );
    }
}

#[test]
fn a_places_buttons_never_hit_another_place() {
    let mut game = Game::new("");
    game.ask("place save base");
    game.ask("place list");
    let forget_first = buttons(&game.said.last().unwrap().1).remove(1);
    game.event(Event::Respawned(arrival("the_nether", 1)));
    game.move_to(5.0);
    game.ask("place save base");
    game.ask("place list");
    let shown = buttons(&game.said.last().unwrap().1);
    assert_eq!((shown.len(), &*shown[0], &shown[2]), (3, "guide to base", &forget_first));
    game.ask(&forget_first);
    assert_has!(game.ask(&game.button()), "which was at 0, 64, 0");

    game.move_to(90.0);
    game.ask("place save to base");
    game.move_to(40.0);
    game.ask("place show base");
    assert_has!(game.click("Guide"), "[Panda] base: follow");
}

#[test]
fn a_suggested_name_asks_before_it_replaces_the_goal() {
    let mut game = Game::new("");
    game.ask("goal piston 4");
    game.ask("goal zqtorch 8");
    assert_has!(game.click("torch"), "[✔ Confirm]");
    assert_has!(game.ask("goal"), "4 × piston");
}

#[test]
fn an_owners_help_that_lists_nothing_has_no_pages() {
    let (mut game, mut catalog) = (Game::new(""), crate::i18n::Catalog::default());
    catalog.override_messages("en", "help = Ask in the forum.".into()).unwrap();
    let config = game.assistant.view().config.clone();
    game.assistant.set_config(config, Arc::new(catalog));
    assert_eq!(game.ask("help"), "[Panda] Ask in the forum.");
}

#[test]
fn a_long_reply_comes_a_page_at_a_time() {
    let mut game = Game::new("");
    for number in 0..29 {
        game.ask(&format!("note n{number}"));
    }
    let first = game.ask("note list");
    assert!(first.lines().count() == 10 && first.ends_with("Page 1 of 3 [Next page]"), "{first}");
    let turn = buttons(&game.said.last().unwrap().1).remove(0);
    game.ask("help");
    assert_has!(game.ask(&turn), "10. n9");
    assert_has!(game.click("[Next page]"), "29. n28 [Forget]\nPage 3 of 3");

    game.ask("forget me");
    game.ask("confirm");
    assert_has!(game.ask(&turn), "no longer have that page");
}

#[test]
fn a_command_in_a_message_can_be_clicked_and_one_in_a_players_or_a_models_text_cannot() {
    let mut game = Game::new(MODEL);
    game.ask("goal");
    assert_eq!(game.span("/panda goal").click, Some(Click::Suggest("/panda goal ".into())));
    game.ask("note forget 4");
    assert_eq!(game.span("/panda note list").click, Some(Click::panda("note list")));

    game.said.clear();
    game.ask("note try /panda forget me");
    game.ask("tell me a riddle");
    game.end_turn(said("Use /panda help about minecraft:iron_ingot."));
    let spans = game.said.iter().flat_map(|(_, message)| &message.spans[1..]);
    assert_eq!(
        spans.filter(|it| (it.tone, &it.click, &it.hover) == (Tone::Plain, &None, &None)).count(),
        2
    );
    assert_eq!(game.said.iter().map(|(_, message)| message.spans.len()).sum::<usize>(), 4);
}

#[test]
fn times_read_as_people_say_them() {
    for (typed, words) in [
        ("59m", "in 59 minutes"),
        ("1h", "in 1 hour:"),
        ("150m", "in 2 hours and 30 minutes"),
        ("2d", "in 2 days:"),
        ("25h", "in 1 day and 1 hour"),
    ] {
        assert_has!(Game::new("").say(&format!("remind {typed} eat")), words);
    }
    let mut game = Game::new("");
    game.event(stopped_clock(12_620));
    assert_has!(game.say("status"), "time of day 18:37.");
}

#[test]
fn a_bar_for_two_of_ten_says_twenty_percent() {
    for (goal, held, title) in [
        ("ender_pearl 10", 2, "(20%)"),
        ("ender_pearl 100", 29, "(29%)"),
        ("diamond 10", 2, "(20%)"),
        ("iron_ingot 10", 2, "(20%)"),
        ("ender_pearl 1000", 999, "(99%)"),
    ] {
        let mut game = Game::new("");
        game.carry(&[(goal.split(' ').next().unwrap(), held)]);
        game.say(&format!("goal {goal}"));
        game.wait(1.0);
        assert_has!(game.bars().pop().unwrap().unwrap().0, title);
    }
}

#[test]
fn a_reached_goal_says_so_unless_the_player_is_quiet_or_tips_are_off() {
    for (yaml, first, is_said) in [
        ("", "help", true),
        ("", "quiet", false),
        ("panda: {perception: {proactive: false}}", "help", false),
    ] {
        let mut game = Game::new(yaml);
        game.say(first);
        game.say("goal ender_pearl 2");
        game.carry(&[("ender_pearl", 2)]);
        assert_eq!(game.wait(1.0).contains("Goal reached"), is_said, "{yaml} {first}");
    }
}

#[test]
fn only_a_reminder_and_an_urgent_notice_make_a_sound() {
    let mut game = Game::new("");
    game.vitals(20.0, 2);
    game.say("remind 1m eat");
    assert_has!(game.wait(30.0), "starving");
    assert_eq!(game.sounds(), []);
    game.wait(31.0);
    game.event(Event::Hazard(Hazard::Lava));
    assert_eq!(game.sounds(), [Sound::Reminder, Sound::Urgent]);
}
