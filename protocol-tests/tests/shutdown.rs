//! SIGTERM.
#![cfg(unix)]

use anyhow::Result;
use protocol_tests::Stage;

use crate::support::{alone, assert_has, launch, monitored, player};

#[tokio::test]
async fn players_are_warned_and_then_told_why_and_the_store_is_flushed() -> Result<()> {
    let (mut stage, mut game) =
        alone(monitored(launch()).set("proxy/shutdown_seconds", 600)).await?;
    game.ask("quiet").await?;
    stage.proxy.signal("TERM")?;
    game.client.panda_says("disconnected in 600 s").await?;
    assert_has(&stage.knock(player(2)).await?.disconnected().await?, &["shutting down"]);
    assert_eq!(stage.proxy.get("/readyz", &[]).await?.0, 503);
    // Nothing tells the player that a death is saved, so nothing but the stop waits for it.
    game.teleport([611.5, 12.0, 0.5]).await?;
    game.die_and_respawn().await?;

    stage.proxy.signal("TERM")?;
    assert_has(&game.client.disconnected().await?, &["shutting down"]);
    drop(game);
    assert!(stage.proxy.exited().await?);
    assert!(!stage.proxy.path("panda.db-wal").exists());
    stage.proxy.crash_and_restart().await?;
    assert_has(&stage.enter(player(1)).await?.ask("death").await?, &["611"]);
    Ok(())
}

#[tokio::test]
async fn the_countdown_ends_by_itself() -> Result<()> {
    let (mut stage, mut game) = alone(launch().set("proxy/shutdown_seconds", 1)).await?;
    stage.proxy.signal("TERM")?;
    assert_has(&game.client.disconnected().await?, &["shutting down"]);
    assert_has(&game.client.transcript().concat(), &["disconnected in 1 s"]);
    drop(game);
    assert!(stage.proxy.exited().await?);
    Ok(())
}

#[tokio::test]
async fn with_nobody_playing_there_is_no_countdown() -> Result<()> {
    let mut stage = Stage::start(launch().set("proxy/shutdown_seconds", 600)).await?;
    stage.proxy.signal("INT")?;
    assert!(stage.proxy.exited().await?);
    Ok(())
}
