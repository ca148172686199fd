//! What Panda remembers across a relog, and across the proxy being killed.

use anyhow::Result;
use protocol_tests::{Game, Stage, each};
use serde_json::json;

use crate::support::{all_tips, alone, assert_has, assert_none, launch, player, says, with_model};

#[derive(Clone, Copy, Debug)]
enum Break {
    Relog,
    Crash,
}

#[tokio::test]
async fn forget_me_erases_only_after_a_confirmation() -> Result<()> {
    let (mut stage, mut game) = alone(launch()).await?;
    let mut other = stage.join(player(2)).await?;
    other.ask("place save swamp").await?;
    game.ask("place save quarry").await?;
    game.client.say("/panda forget me").await?;
    let proposal = game.client.proposal().await?;
    assert_has(&game.ask("place list").await?, &["quarry"]);
    game.client.click(&proposal.confirm).await?;
    game.client.panda_says("erased").await?;

    let mut game = come_back(&mut stage, game, Break::Crash).await?;
    game.client.say("/panda place list").await?;
    game.client.panda_says("no saved places").await?;
    assert_has(&stage.enter(player(2)).await?.ask("place list").await?, &["swamp"]);
    Ok(())
}

#[tokio::test]
async fn notes_survive_a_crash_and_are_erased_with_the_rest() -> Result<()> {
    let (mut stage, mut game) = alone(launch()).await?;
    stage.join(player(2)).await?.ask("note not yours").await?;
    for text in ["first", "'); DROP TABLE notes; --", "钻石"] {
        assert_has(&game.ask(&format!("note {text}")).await?, &[says::SAVED]);
    }
    game.ask("note forget 1").await?;

    let mut game = come_back(&mut stage, game, Break::Crash).await?;
    let list = game.ask("note list").await?;
    assert_has(&list, &["1. '); DROP TABLE notes; -- [Forget]\n2. 钻石"]);
    game.client.say("/panda forget me").await?;
    let proposal = game.client.proposal().await?;
    game.client.click(&proposal.confirm).await?;
    game.client.panda_says("erased").await?;
    assert_has(&game.ask("note list").await?, &["no notes"]);
    assert_has(&stage.enter(player(2)).await?.ask("note list").await?, &["1. not yours"]);
    Ok(())
}

#[tokio::test]
async fn a_new_store_opens_without_a_complaint() -> Result<()> {
    let (stage, mut game) = alone(launch()).await?;
    game.ask("home set").await?;
    assert!(!stage.proxy.log()?.contains("store"), "{}", stage.proxy.log()?);
    Ok(())
}

#[tokio::test]
async fn places_survive_a_relog_and_a_crash() -> Result<()> {
    each([Break::Relog, Break::Crash], async |kind| {
        let (mut stage, mut game) = alone(launch()).await?;
        game.ask("home set").await?;
        game.ask("place save swamp").await?;
        game.ask("place forget swamp").await?;
        assert_has(&game.ask("place save 竹林").await?, &[says::SAVED]);

        let mut game = come_back(&mut stage, game, kind).await?;
        let list = game.ask("place list").await?;
        assert!(list.contains("竹林") && !list.contains("swamp"), "{list}");
        game.teleport([0.5, 64.0, 250.5]).await?;
        assert_has(&game.ask("home").await?, &["250"]);
        Ok(())
    })
    .await
}

#[tokio::test]
async fn a_place_saved_by_the_model_survives_a_crash() -> Result<()> {
    let (mut stage, model, mut game) = with_model(launch(), player(1)).await?;
    game.client.say("/panda you choose a name for this lake").await?;
    model.turn(&[("remember_place", json!({ "name": "lake" }))], "I will.").await?;
    game.client.panda_says("I will.").await?;
    let mut game = come_back(&mut stage, game, Break::Crash).await?;
    assert_has(&game.ask("place list").await?, &["lake"]);
    Ok(())
}

#[tokio::test]
async fn the_last_death_survives_a_relog_and_a_crash() -> Result<()> {
    each([Break::Relog, Break::Crash], async |kind| {
        let (mut stage, mut game) = alone(launch()).await?;
        game.teleport([611.5, 12.0, -340.5]).await?;
        game.die_and_respawn().await?;
        game.client.panda_says(says::DIED).await?;
        settle(&mut game, kind).await?;

        let mut game = come_back(&mut stage, game, kind).await?;
        for question in ["death", "Where did I die?"] {
            assert_has(&game.ask(question).await?, &["611", "12", "-341", "lava"]);
        }
        Ok(())
    })
    .await
}

#[tokio::test]
async fn quiet_mode_survives_a_relog_and_a_crash() -> Result<()> {
    each([Break::Relog, Break::Crash], async |kind| {
        let (mut stage, mut game) = alone(launch()).await?;
        game.ask("quiet").await?;

        let mut game = come_back(&mut stage, game, kind).await?;
        game.set_vitals(20.0, 3).await?;
        assert_none(all_tips(&mut game).await?);
        game.set_vitals(20.0, 20).await?;
        game.ask("resume").await?;

        let mut game = come_back(&mut stage, game, kind).await?;
        game.die_and_respawn().await?;
        game.client.panda_says(says::DIED).await.map(drop)
    })
    .await
}

/// Silence here also shows that the greeting is not repeated.
#[tokio::test]
async fn tip_history_survives_a_relog_and_a_crash() -> Result<()> {
    each([Break::Relog, Break::Crash], async |kind| {
        let (mut stage, mut game) = alone(launch()).await?;
        game.die_and_respawn().await?;
        game.client.panda_says(says::DIED).await?;
        settle(&mut game, kind).await?;

        let mut game = come_back(&mut stage, game, kind).await?;
        game.set_vitals(20.0, 3).await?;
        assert_none(all_tips(&mut game).await?);
        Ok(())
    })
    .await
}

/// Only "saved" promises that a write is on disk, so one of those goes behind the unannounced ones.
async fn settle(game: &mut Game, kind: Break) -> Result<()> {
    if matches!(kind, Break::Crash) {
        game.ask("place save spawn").await?;
    }
    Ok(())
}

async fn come_back(stage: &mut Stage, game: Game, kind: Break) -> Result<Game> {
    match kind {
        Break::Relog => game.leave().await?,
        Break::Crash => stage.proxy.crash_and_restart().await?,
    }
    stage.enter(player(1)).await
}
