//! What `fuzz/run` calls: the protocol's targets, with a simulated player behind the codec, and the
//! matcher's.

#[cfg(test)]
mod tests;
mod words;

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use crate::assistant::sim::{MemoryStore, Simulator};
use crate::config::Config;
use crate::gamedata::GameData;
use crate::protocol::fuzz::Listener;

const TICK: Duration = Duration::from_millis(50);

static CONFIG: LazyLock<Arc<Config>> = LazyLock::new(|| {
    let yaml = "{permissions: {pandagpt.actions: everyone, pandagpt.vision: everyone}, \
                panda: {command_awareness: {allow_execution: true}}}";
    Arc::new(Config::parse(yaml.as_bytes()).unwrap())
});

/// Runs one input through the target of that name.
pub fn fuzz(target: &str, input: &[u8]) {
    match (target, input.split_first_chunk()) {
        ("words", Some((protocol, text))) => words::say(u16::from_be_bytes(*protocol).into(), text),
        _ => crate::protocol::fuzz::fuzz(target, input, simulate),
    }
}

fn simulate(data: GameData) -> Listener {
    let mut store = MemoryStore::new();
    store.profile.greeted = false;
    let mut player = Simulator::new(CONFIG.clone(), data, store);
    Box::new(move |events| {
        player.wait_until(TICK, |_| false);
        events.into_iter().for_each(|event| player.event(event));
        std::mem::take(&mut player.actions)
    })
}
