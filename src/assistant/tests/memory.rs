use super::*;

#[test]
fn the_greeting_comes_once_in_the_players_language() {
    let mut game = Game::with_profile(MODEL, Some(Profile::default()));
    let settings = Event::Settings { locale: "zh_CN".into(), sees_chat: true };
    assert_has!(game.heard_during(|game| game.event(settings)), "外部 AI 模型");
    game.relog();
    assert_eq!(game.wait(60.0), "");

    let mut silent_client = Game::with_profile("", Some(Profile::default()));
    assert_eq!(silent_client.wait(1.9), "");
    assert_has!(silent_client.wait(0.1), "No outside AI model");
}

#[test]
fn saved_is_said_only_after_the_store_says_so() {
    let mut game = Game::new("");
    game.store.is_hung = true;
    assert_eq!(game.say("place save 铁矿 🐼") + &game.say("place list"), "");
    let heard = game.release_store();
    assert_has!(heard, "Saved \"铁矿 🐼\" at 0, 64, 0.");
    assert_has!(heard, "铁矿 🐼: right here");
}

#[test]
fn a_hung_store_does_not_hang_the_commands() {
    let mut game = Game::new("");
    game.store.is_hung = true;
    game.say("home set");
    assert_has!(game.say("status") + &game.wait(2.0), "Tips are on");
}

#[test]
fn a_failed_write_is_admitted() {
    let mut game = Game::new("");
    game.store.outcome = WriteOutcome::Failed;
    assert_has!(game.say("home set"), "couldn't save");
    assert_has!(game.say("home"), "no home yet");
    assert_has!(game.say("quiet"), "until you log out");
    game.vitals(20.0, 1);
    assert_eq!(game.wait(60.0), "");
}

#[test]
fn an_unread_profile_means_silence_until_it_is_read() {
    let mut game = Game::with_profile("", None);
    game.vitals(20.0, 1);
    assert_eq!(game.wait(20.0), "");
    assert_has!(game.say("home set"), "can't read");
    game.store.outcome = WriteOutcome::Saved;
    assert_has!(game.wait(10.0), "starving");
}

#[test]
fn replacing_or_forgetting_a_place_says_where_it_was() {
    let mut game = Game::new("");
    game.say("place save Farm");
    game.move_to(30.0);
    assert_has!(game.say("place save FARM"), "It used to be at 0, 64, 0");
    assert_eq!(game.store.profile.places.len(), 1);
    assert_has!(game.say("place forget farm"), "which was at 30, 64, 0");
    assert_eq!(game.store.profile.places, []);
}

#[test]
fn the_seed_tells_worlds_apart_unless_told_not_to() {
    for (by_seed, places) in [(true, 2), (false, 1)] {
        let mut game = Game::new(&format!("panda: {{worlds_by_seed: {by_seed}}}"));
        game.say("home set");
        game.event(Event::Respawned(arrival("overworld", 2)));
        game.move_to(9.0);
        game.say("home set");
        assert_eq!(game.store.profile.places.len(), places);
    }
}

#[test]
fn places_have_limits_and_every_reply_fits() {
    let mut game = Game::new("");
    assert_has!(game.say(&format!("place save {}", "x".repeat(49))), "1 to 48 characters");
    game.move_to(-29_999_999.0);
    for number in 0..100 {
        game.wait(1.0);
        assert_has!(game.say(&format!("place save {number:x<48}")), "Saved");
    }
    assert_has!(game.say("place save more"), "already have 100 places");
    game.event(Event::Respawned(arrival("the_nether", 1)));
    assert_has!(game.say("place save here"), "already have");
    assert_eq!(game.say_in_full("place list").matches("in another world").count(), 100);
    assert!(game.said.iter().all(|(_, message)| plain(message).chars().count() <= 600));
}

#[test]
fn a_slow_store_lets_nobody_past_the_limits() {
    let mut game = Game::new("");
    let ask = |game: &mut Game, number: usize| {
        game.say(&format!("place save {number}"));
        game.say(&format!("remind 7d {number}"));
        game.wait(3.0);
    };
    (0..7).for_each(|number| ask(&mut game, number));
    for number in 7..97 {
        game.say(&format!("place save {number}"));
        game.wait(1.0);
    }
    game.store.is_hung = true;
    (97..104).for_each(|number| ask(&mut game, number));
    game.release_store();
    assert_eq!((game.store.profile.places.len(), game.store.profile.reminders.len()), (100, 10));
}

#[test]
fn nothing_replaces_what_could_not_be_read() {
    let mut game = Game::with_profile("", None);
    game.store.outcome = WriteOutcome::Saved;
    for request in ["home set", "place forget farm", "goal torch", "goal clear", "remind 5 eat"] {
        assert_has!(game.say(request), "can't read");
    }
    assert_eq!(game.store.profile, Profile::default());
}

#[test]
fn an_unknown_position_is_never_saved() {
    let mut game = Game::new("");
    game.event(Event::Moved(None));
    assert_has!(game.say("home set"), "don't know where you are");
    assert_has!(game.say("status"), "Position unknown");
}

#[test]
fn forget_me_needs_the_players_own_confirmation() {
    let mut game = Game::new(MODEL);
    game.say("home set");
    assert_has!(game.say("forget me"), "Erase your places");
    game.say("what would go?");
    assert_has!(game.call(respond("confirm"))["error"], "no proposal");
    assert_eq!(game.store.profile.places.len(), 1);
    assert_has!(game.say(&game.button()), "erased");
    game.wait(60.0);
    assert_eq!(game.store.profile, Profile::default());
}

#[test]
fn a_tool_saves_through_the_same_path_as_the_command() {
    let mut game = Game::new(MODEL);
    game.say("remember this as the well");
    let result = game.call(named("remember_place", "the §cwell\n"));
    assert_eq!(result["shown_to_player"], "Saved \"the well\" at 0, 64, 0.");
    game.move_to(-50.0);
    let found = game.call(named("locate_place", "The Well"));
    assert_eq!((&found["distance_blocks"], &found["bearing"]), (&50.into(), &"east".into()));
}

#[test]
fn a_flood_of_requests_is_ignored_until_it_ends() {
    let mut game = Game::new("");
    (0..1000).for_each(|_| drop(game.say("status")));
    assert_eq!(game.said.len(), 40);
    game.wait(1.0);
    assert_has!(game.say("status"), "Health");
}
