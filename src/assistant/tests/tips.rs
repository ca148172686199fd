use super::*;
use crate::text::Phrase;

#[test]
fn hunger_is_told_after_five_seconds_and_once() {
    let mut game = Game::new(NO_LIMITS);
    game.vitals(20.0, 6);
    assert_eq!(game.wait(4.9), "");
    assert_has!(game.wait(0.1), "food is 6 of 20");
    game.vitals(20.0, 2);
    assert_eq!(game.wait(3600.0), "");
    game.relog();
    game.vitals(20.0, 2);
    assert_eq!(game.wait(60.0), "");
    assert_has!(game.say("status"), "hunger, because I had already told you");
}

#[test]
fn low_health_is_new_only_after_it_was_above_ten() {
    let mut game = Game::new(NO_LIMITS);
    for (recovered_to, is_told) in [(20.0, true), (10.0, false), (10.5, true)] {
        game.vitals(recovered_to, 20);
        game.vitals(6.0, 20);
        assert_eq!(game.wait(10.0).contains("health is low"), is_told, "{recovered_to}");
    }
}

#[test]
fn resuming_is_acknowledged_before_the_tip_that_it_lets_through() {
    let mut game = Game::new("");
    game.say("quiet");
    game.vitals(20.0, 3);
    game.wait(60.0);
    assert_has!(game.say("resume"), "back on.\n[Panda] You're starving");
}

#[test]
fn an_idle_player_has_no_deadline() {
    let mut game = Game::new("");
    game.vitals(20.0, 20);
    game.event(Event::Interacted);
    assert_eq!(game.assistant.next_deadline(), None);
}

#[test]
fn the_highest_rank_goes_first_and_the_gap_drops_the_other() {
    let mut game = Game::new("");
    game.vitals(4.0, 4);
    let heard = game.wait(3600.0);
    assert!(heard.contains("health is low") && !heard.contains("starving"), "{heard}");
    assert_has!(game.say("status"), "hunger, because the last tip was too recent");
}

#[test]
fn a_tip_waits_for_calm_but_not_for_ever() {
    for (busy_seconds, is_told) in [(10, true), (19, true), (21, false)] {
        let mut game = Game::new("");
        game.vitals(20.0, 3);
        for _ in 0..busy_seconds {
            assert_eq!(game.wait(1.0), "");
            game.event(Event::Attacked);
        }
        assert_eq!(game.wait(4.9), "");
        assert_eq!(game.wait(60.0).contains("starving"), is_told, "{busy_seconds}");
        assert_eq!(game.store.profile.tips.len(), usize::from(is_told));
        assert_eq!(game.say("status").contains("you were busy"), !is_told);
    }
}

#[test]
fn starvation_damage_does_not_hold_the_hunger_tip_back() {
    let mut game = Game::new("");
    let mut heard = String::new();
    for health in [20.0, 19.0, 18.0] {
        game.vitals(health, 0);
        heard += &game.wait(2.0);
    }
    assert_has!(heard, "starving");
}

#[test]
fn some_players_get_no_tips() {
    let hidden = Event::Settings { locale: "en_us".into(), sees_chat: false };
    for (yaml, event) in [
        ("", Event::GameMode(Some(GameMode::Creative))),
        ("", Event::GameMode(None)),
        ("", Event::Addressed("别打扰我".into())),
        ("", hidden),
        ("permissions: {pandagpt.use: ops}", Event::OperatorLevel(1)),
        ("panda: {perception: {proactive: false}}", Event::TeleportAccepted),
        ("panda: {perception: {enabled: false}}", Event::TeleportAccepted),
        ("panda: {perception: {routine_per_half_hour: 0}}", Event::TeleportAccepted),
    ] {
        let mut game = Game::new(yaml);
        game.event(event.clone());
        game.vitals(3.0, 3);
        assert_eq!(game.wait(60.0), "", "{yaml} {event:?}");
    }
}

#[test]
fn nightfall_points_home_once_a_night() {
    let mut game = Game::new(NO_LIMITS);
    game.say("home set");
    let mut at = |x, ticks| {
        game.heard_during(|game| {
            game.move_to(x);
            game.event(stopped_clock(ticks));
        })
    };
    assert_eq!(at(200.0, 12_499), "");
    assert_eq!(at(96.0, 12_499) + &at(96.0, 12_500), "");
    assert_has!(at(200.0, 12_600), "home is 200 blocks west");
    assert_eq!(at(0.0, 12_700) + &at(300.0, 12_800), "");
    assert_has!(at(300.0, 24_000 + 13_500), "home is 300 blocks west");
}

#[test]
fn home_in_a_reset_world_is_not_pointed_at() {
    let mut game = Game::new("");
    game.say("home set");
    game.event(Event::Respawned(arrival("overworld", 2)));
    game.move_to(500.0);
    assert_eq!(game.heard_during(|game| game.event(stopped_clock(13_000))), "");
    assert_has!(game.say("home"), "0, 64, 0 in another world");
}

#[test]
fn the_death_tip_follows_the_respawn() {
    let mut game = Game::new("");
    game.move_to(90.0);
    game.say("place save Mine");
    game.move_to(100.0);
    game.vitals(20.0, 20);
    let cause = Phrase::Translated { translate: "death.attack.fall".into(), with: Vec::new() };
    game.event(Event::Killed(Some(cause)));
    game.vitals(0.0, 20);
    assert_eq!(game.wait(120.0), "");
    game.event(Event::Respawned(arrival("overworld", 1)));
    game.move_to(0.0);
    game.carry(&[]);
    let tip = "[Panda] You died at 100, 64, 0. That's near \"Mine\". \
               Any items you dropped last about 3 more minutes. [➜ Guide]";
    assert_eq!(game.wait(10.0), tip);
    game.wait(600.0);
    let answer = game.say("where did I die?");
    for part in ["12 minutes ago", "100 blocks east", "may be gone", "death.attack.fall"] {
        assert_has!(answer, part);
    }
}

#[test]
fn kept_items_and_graves_get_no_item_warning() {
    for (yaml, is_empty) in [("", false), ("panda: {perception: {despawn_seconds: null}}", true)] {
        let mut game = Game::new(yaml);
        game.die_and_respawn();
        game.carry(if is_empty { &[] } else { &[("dirt", 1)] });
        assert_eq!(game.wait(10.0), "[Panda] You died at 0, 64, 0. [➜ Guide]");
    }
}

#[test]
fn only_death_tip_always_skips_the_limits() {
    for always in [false, true] {
        let mut game = Game::new(&format!("panda: {{perception: {{death_tip_always: {always}}}}}"));
        for _ in 0..3 {
            game.die_and_respawn();
            game.wait(60.0);
        }
        assert_eq!(game.said.len(), if always { 3 } else { 1 });
    }
}

#[test]
fn logging_in_on_the_death_screen_is_not_a_new_death() {
    let mut game = Game::new("");
    game.move_to(50.0);
    game.vitals(20.0, 20);
    game.vitals(0.0, 20);
    let death = game.store.profile.deaths[0].time;
    game.wait(500.0);
    game.relog();
    game.event(Event::Respawned(arrival("overworld", 1)));
    game.vitals(0.0, 20);
    assert_eq!(Vec::from_iter(game.store.profile.deaths.iter().map(|it| it.time)), [death]);
}

fn starving_with_a_model() -> Game {
    let mut game = Game::new(MODEL);
    game.vitals(20.0, 4);
    assert_eq!(game.wait(5.0), "");
    assert!(matches!(game.turns[..], [Turn { trigger: TurnTrigger::Signal(_), .. }]));
    game
}

#[test]
fn the_model_words_a_tip_or_built_in_text_does() {
    assert_eq!(starving_with_a_model().end_turn(said("Food is at 4.")), "[Panda] Food is at 4.");
    for outcome in [said("Eat 3 loaves."), said("Hungry?"), Outcome::Failed] {
        assert_has!(starving_with_a_model().end_turn(outcome), "You're starving");
    }
    let mut slow = starving_with_a_model();
    assert_has!(slow.wait(15.0), "You're starving");
    assert_eq!(slow.aborted, [slow.turn()]);
    assert_eq!(slow.end_turn(said("Late.")), "");
}

#[test]
fn a_number_from_a_tool_result_may_be_used() {
    let mut game = starving_with_a_model();
    game.call(query("get_player_status"));
    assert_eq!(game.end_turn(said("No food at height 64.")), "[Panda] No food at height 64.");
}

#[test]
fn silence_settles_the_fact_and_is_not_counted() {
    let mut game = starving_with_a_model();
    assert_eq!(game.end_turn(Outcome::Silent) + &game.wait(3600.0), "");
    assert_eq!((game.turns.len(), game.store.profile.tips.len()), (1, 0));
}

/// The player eats, and is soon hungry again for long enough to bring a tip.
fn dip(game: &mut Game) -> String {
    game.vitals(20.0, 8);
    game.wait(2.0);
    game.vitals(20.0, 6);
    game.wait(5.0)
}

#[test]
fn silence_holds_for_a_while_through_further_dips() {
    let mut game = starving_with_a_model();
    game.end_turn(Outcome::Silent);
    assert_eq!([(); 3].map(|()| dip(&mut game)).concat(), "");
    assert_eq!(game.turns.len(), 1);
    game.wait(300.0);
    dip(&mut game);
    assert_eq!(game.turns.len(), 2);
}

#[test]
fn a_dropped_turn_is_not_repeated_at_once() {
    let mut game = starving_with_a_model();
    assert_has!(dip(&mut game), "You're starving");
    assert_eq!(game.turns.len(), 1);
}

#[test]
fn turns_that_bring_no_tip_have_a_cap_of_their_own() {
    let mut game =
        Game::new(&format!("{MODEL}panda: {{perception: {{routine_per_half_hour: 1}}}}"));
    let mut die = || {
        game.die_and_respawn();
        let heard = game.wait(10.0) + &game.end_turn(Outcome::Silent);
        (game.turns.len(), heard.contains("You died"))
    };
    assert_eq!([(); 6].map(|()| die())[3..], [(4, false), (5, false), (5, true)]);
}

#[test]
fn the_fact_is_checked_again_after_the_model_answers() {
    let mut fed = starving_with_a_model();
    fed.vitals(20.0, 12);
    assert_eq!(fed.end_turn(said("Eat.")) + &fed.wait(60.0), "");

    let mut hungrier = starving_with_a_model();
    hungrier.vitals(20.0, 2);
    assert_has!(hungrier.end_turn(said("Food is at 4.")), "food is 2 of 20");

    let mut fighting = starving_with_a_model();
    fighting.event(Event::Attacked);
    assert_eq!(fighting.end_turn(said("Eat.")), "");
    assert_eq!(fighting.wait(5.0), "[Panda] Eat.");
}

#[test]
fn a_proactive_turn_changes_nothing() {
    let mut game = starving_with_a_model();
    let before = game.store.profile.clone();
    for change in [tool("set_assistance", json!({ "mode": "quiet" })), named("remember_place", "x")]
    {
        assert_has!(game.call(change)["error"], "cannot be used");
    }
    assert_eq!(game.store.profile, before);
}
