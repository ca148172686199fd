//! Releases that the assistant does not know are relayed blind.

use anyhow::Result;
use protocol_tests::session_server::SessionServer;
use protocol_tests::wire::{Writer, frame};
use protocol_tests::{Game, Stage, Version};

use crate::support::{launch, pad};

/// Two snapshots, and two releases to come.
const RELEASES: [i32; 4] = [76, 1 << 30 | 400, 778, 9999];

#[tokio::test]
async fn they_are_relayed_with_one_log_line_each() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    for protocol in RELEASES {
        relay(&stage, Version(protocol)).await?;
    }
    stage.join(Version::NEWEST).await?;
    let lines = stage.proxy.logged("assistant is off").await?;
    assert_eq!(lines.len(), RELEASES.len(), "{lines:#?}");
    Ok(())
}

#[tokio::test]
async fn they_are_authenticated_in_online_mode() -> Result<()> {
    let sessions = SessionServer::start().await?;
    let stage = Stage::online(launch(), &sessions).await?;
    for protocol in RELEASES {
        assert!(relay(&stage, Version(protocol)).await?.client.connection.is_encrypted());
    }
    Ok(())
}

async fn relay(stage: &Stage, version: Version) -> Result<Game> {
    let mut game = stage.connect(version).await?;
    game.server.compress(Game::THRESHOLD).await?;
    game.finish_login().await?;
    // Whichever id means a command in this release, nothing may be swallowed or answered.
    for id in 0..16 {
        let command = frame::marked_raw(&Writer::packet(id).string("panda help"));
        game.pass_up(&command).await?;
        game.pass_down(&frame::oddly_deflated(&pad(Writer::packet(id), 300))).await?;
    }
    Ok(game)
}
