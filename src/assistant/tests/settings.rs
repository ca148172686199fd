//! `/panda settings`.

use super::*;
use crate::game::terrain::Hazard;

#[test]
fn a_tip_that_is_turned_off_stays_off_and_leaves_the_others() {
    let mut game = Game::new(NO_LIMITS);
    game.ask("settings");
    assert_has!(game.click("[✔ hunger]"), "Tips about hunger: off.");
    game.relog();
    assert_has!(game.ask("settings"), "[✖ hunger]");
    game.vitals(4.0, 2);
    let tips = game.wait(60.0);
    assert!(tips.contains("health is low") && !tips.contains("starving"), "{tips}");

    game.vitals(20.0, 20);
    game.click("[✖ hunger]");
    game.vitals(20.0, 2);
    assert_has!(game.wait(60.0), "starving");
}

#[test]
fn the_warnings_and_the_sound_go_off_apart() {
    for (setting, flashes, sounds) in
        [("sound off", 1, 0), ("warnings off", 0, 0), ("warnings off warnings on", 1, 1)]
    {
        let mut game = Game::new("");
        game.ask(&format!("settings {setting}"));
        game.event(Event::Hazard(Hazard::Lava));
        assert_eq!((game.flashed().len(), game.sounds().len()), (flashes, sounds), "{setting}");
    }
}

#[test]
fn the_locator_bar_goes_at_once_and_the_arrow_stays() {
    let mut game = Game::in_release(771, "");
    game.ask("guide 50 64 0");
    assert!(game.mark().is_some());
    game.ask("settings locator_bar off");
    game.wait(1.0);
    assert_eq!(game.mark(), None);
    assert_has!(game.arrow(), "50 blocks");
    assert!(!Game::new("").ask("settings").contains("Locator"), "1.20.1 has none");
}

#[test]
fn a_change_that_is_mistyped_or_unsaved_changes_nothing() {
    let mut game = Game::new("");
    for typed in ["sound", "sounds off", "sound maybe", "hunger off sound"] {
        assert_has!(game.ask(&format!("settings {typed}")), "on or off: death,");
    }
    game.store.outcome = WriteOutcome::Failed;
    assert_has!(game.ask("settings sound off"), "nothing changed");
    assert!(!game.ask("settings").contains('✖'));
}
