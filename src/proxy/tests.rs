//! A fault that no input can cause, so the proxy runs in the test's own process.

use anyhow::Result;
use protocol_tests::backend::Backend;
use protocol_tests::client::Client;
use protocol_tests::{Game, Player, Version};

use super::*;
use crate::game::Event;

const PANIC: &str = "panic now";

pub fn sabotage(event: &Event) {
    assert!(!matches!(event, Event::Addressed(text) if text == PANIC), "sabotaged");
}

#[tokio::test]
async fn a_panic_turns_off_one_assistant_and_the_game_goes_on() -> Result<()> {
    let (backend, folder) = (Backend::bind().await?, tempfile::tempdir()?);
    let config = serde_json::json!({
        "proxy": { "listen": "127.0.0.1:0", "backend": backend.address, "online_mode": false, "compression": "always" },
        "storage": { "url": format!("sqlite://{}/panda.db", folder.path().display()) },
    });
    let shared = start(Config::parse(config.to_string().as_bytes())?, Source::default()).await?;
    let join = async |number| {
        let client =
            Client::connect(shared.address, Player::new(Version(769)).numbered(number)).await?;
        let mut game = Game::new(client, backend.accept_login().await?);
        game.finish_login().await?;
        game.enter_world().await?;
        game.client.panda().await.map(|_greeting| game)
    };
    let (mut unlucky, mut other) = (join(1).await?, join(2).await?);

    unlucky.client.say(&format!("/panda {PANIC}")).await?;
    unlucky.client.say("still here").await?;
    unlucky.set_vitals(9.0, 9).await?;
    assert_eq!(unlucky.server.chat, ["still here"]);
    assert!(other.ask("help").await?.contains("/panda quiet"));
    let assistants: Vec<_> = shared.roster.members().iter().map(|it| it.has_assistant()).collect();
    assert_eq!((assistants, shared.monitor.metrics.assistant_faults.get()), (vec![false, true], 1));
    Ok(())
}
