//! What the model may cost. Each of the mock's answers reports 110 tokens.

use anyhow::Result;
use protocol_tests::model::Model;
use protocol_tests::{Game, Stage};
use serde_json::{Value, json};

use crate::support::{RIDDLE, all_tips, assert_has, assert_none, launch, linger, player, says};

const OWN: &str = "You have used up";
const TOTAL: &str = "This server has used up";

#[tokio::test]
async fn budgets_hold_across_a_restart() -> Result<()> {
    let (mut stage, model) =
        start("daily_tokens", json!({ "per_player": 110, "total": 220 })).await?;
    for number in [1, 2] {
        let mut game = asking(&stage, number).await?;
        model.prompt().await?.say("An egg.").await;
        game.client.panda_says("An egg.").await?;
        // The store works in order, so the count is on disk once this is.
        assert_has(&game.ask("place save lake").await?, &[says::SAVED]);
    }
    stage.proxy.crash_and_restart().await?;

    let mut game = stage.enter(player(1)).await?;
    assert_has(&game.ask(RIDDLE).await?, &[OWN]);
    assert_has(&game.ask("place list").await?, &["lake"]);
    assert_has(&asking(&stage, 3).await?.client.panda().await?, &[TOTAL]);
    assert!(model.is_idle().await);
    Ok(())
}

#[tokio::test]
async fn a_turn_stops_between_steps() -> Result<()> {
    let (stage, model) = start("daily_tokens", json!({ "per_player": 111, "total": null })).await?;
    let mut game = asking(&stage, 1).await?;
    for _ in 0..2 {
        model.prompt().await?.call(&[("list_places", json!({}))]).await;
    }
    assert_has(&game.client.panda().await?, &[OWN]);
    assert!(model.is_idle().await);
    Ok(())
}

#[tokio::test]
async fn unreported_usage_is_estimated() -> Result<()> {
    let (stage, model) = start("daily_tokens/total", 500.into()).await?;
    let mut game = asking(&stage, 1).await?;
    model.prompt().await?.respond(200, r#"{"choices":[{"message":{"content":"Up."}}]}"#).await;
    game.client.panda_says("Up.").await?;
    assert_has(&asking(&stage, 2).await?.client.panda().await?, &[TOTAL]);
    Ok(())
}

#[tokio::test]
async fn a_refused_request_is_free() -> Result<()> {
    let (stage, model) = start("daily_tokens/total", 1.into()).await?;
    let mut game = asking(&stage, 1).await?;
    model.prompt().await?.respond(503, "").await;
    model.prompt().await?.say("An egg.").await;
    assert_has(&game.client.panda().await?, &["An egg."]);
    Ok(())
}

#[tokio::test]
async fn a_timeout_is_charged() -> Result<()> {
    let model = Model::start().await?;
    let launch = launch().model(&model).set("model/daily_tokens/total", 500);
    let stage = Stage::start(launch.set("model/timeout_seconds", 1)).await?;
    assert_has(&asking(&stage, 1).await?.client.panda().await?, &[says::NO_ANSWER]);
    assert_has(&asking(&stage, 2).await?.client.panda().await?, &[TOTAL]);
    Ok(())
}

#[tokio::test]
async fn leaving_frees_the_place_and_is_charged() -> Result<()> {
    let model = Model::start().await?;
    let launch = launch().model(&model).set("model/daily_tokens/per_player", 500);
    let stage = Stage::start(launch.set("model/max_concurrent", 1)).await?;
    let first = asking(&stage, 1).await?;
    let _held = model.prompt().await?;
    let mut second = asking(&stage, 2).await?;
    linger(&mut second).await?;
    assert!(model.is_idle().await);

    drop(first);
    model.prompt().await?.say("Your turn.").await;
    second.client.panda_says("Your turn.").await?;
    assert_has(&stage.enter(player(1)).await?.ask(RIDDLE).await?, &[OWN]);
    Ok(())
}

#[tokio::test]
async fn an_idle_player_costs_nothing() -> Result<()> {
    let (stage, model) = start("daily_tokens", json!({})).await?;
    assert_none(all_tips(&mut stage.join(player(1)).await?).await?);
    assert!(model.is_idle().await);
    Ok(())
}

async fn start(key: &str, value: Value) -> Result<(Stage, Model)> {
    let model = Model::start().await?;
    let stage = Stage::start(launch().model(&model).set(&format!("model/{key}"), value)).await?;
    Ok((stage, model))
}

async fn asking(stage: &Stage, number: usize) -> Result<Game> {
    let mut game = stage.join(player(number)).await?;
    game.client.say(&format!("/panda {RIDDLE}")).await?;
    Ok(game)
}
