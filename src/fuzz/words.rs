//! The `words` target: one message to a player's assistant, while a command waits for their answer.

use std::time::Duration;

use super::CONFIG;
use crate::assistant::sim::{MemoryStore, Simulator, tree};
use crate::consent::is_agreement;
use crate::game::Event;
use crate::gamedata::GameData;

const SET_UP: [&str; 6] = [
    "home set",
    "place save iron farm",
    "goal mine",
    "remind 2d eat",
    "note iron farm",
    "take me to spawn",
];
/// The first words of the subcommands that may delete, replace or confirm.
const EXACT: [&str; 6] = ["home", "place", "goal", "remind", "note", "confirm"];

/// Panics if the matcher does, or if a message in plain words loses anything or counts as consent.
pub fn say(protocol: i32, bytes: &[u8]) {
    // Each release's tables are kept for good, so only a few are ever loaded.
    let data = GameData::of([47, 763, 769, 775][protocol as usize % 4]);
    let mut player = Simulator::new(CONFIG.clone(), data, MemoryStore::new());
    player.join();
    player.event(tree(&["spawn", "home", "pay"]));
    for request in SET_UP {
        player.event(Event::Addressed(request.into()));
        player.wait_until(Duration::from_secs(1), |_| false);
    }
    let (before, notes) = (player.store.profile.clone(), player.store.tables["notes"].clone());
    let text = String::from_utf8_lossy(bytes);
    player.event(Event::Addressed(text.to_string()));
    let first = text.split_whitespace().next().unwrap_or_default();
    if EXACT.iter().any(|word| word.eq_ignore_ascii_case(first)) {
        return;
    }
    let after = &player.store.profile;
    assert!(
        player.sent.is_empty() || is_agreement(&text, player.assistant.language().vocabulary())
    );
    assert!(before.places.iter().all(|place| after.places.contains(place)));
    assert!(before.reminders.iter().all(|reminder| after.reminders.contains(reminder)));
    assert!(before.goal == after.goal && player.store.tables["notes"].starts_with(&notes));
}
