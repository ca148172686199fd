//! Anthropic's Messages API.

use anyhow::Result;
use protocol_tests::model::Model;
use protocol_tests::proxy::API_KEY;
use protocol_tests::{Game, Stage};
use serde_json::{Value, json};

use crate::support::{RIDDLE, alone, assert_has, assert_lacks, launch};

#[tokio::test]
async fn a_turn_runs_tools_and_echoes_thinking() -> Result<()> {
    let (_stage, model, mut game) = asked(Value::Null).await?;
    let first = model.anthropic_prompt().await?;
    assert_eq!(first.header("x-api-key"), Some(API_KEY));
    assert_eq!(first.body["system"][0]["cache_control"]["type"], "ephemeral");
    let prefix = (first.body["tools"].clone(), first.body["system"].clone());
    let thinking = json!({ "type": "thinking", "thinking": "secret", "signature": "c2ln" });
    let blocks = json!([
        thinking,
        { "type": "redacted_thinking", "data": "b3BhcXVl" },
        { "type": "tool_use", "id": "a", "name": "remember_place", "input": { "name": "lake" } },
        { "type": "tool_use", "id": "b", "name": "list_places", "input": {} },
    ]);
    let mut padded = blocks.clone();
    padded.as_array_mut().unwrap().push(json!({ "type": "text", "text": "" }));
    first.answer_blocks(padded, "tool_use").await;

    let next = model.anthropic_prompt().await?;
    assert_eq!((next.body["tools"].clone(), next.body["system"].clone()), prefix);
    assert_eq!(next.messages()[1]["content"], blocks);
    assert_has(&next.messages()[2]["content"][1]["content"], &["lake"]);
    next.answer_blocks(json!([thinking, { "type": "text", "text": "Noted." }]), "end_turn").await;
    assert_lacks(&game.client.panda_says("Noted.").await?, "secret");
    Ok(())
}

#[tokio::test]
async fn an_overload_is_retried_and_a_cut_off_call_is_not_run() -> Result<()> {
    let (_stage, model, _game) = asked(Value::Null).await?;
    let overloaded = r#"{"type":"error","error":{"type":"overloaded_error"}}"#;
    model.anthropic_prompt().await?.respond(529, overloaded).await;
    let call = json!([{ "type": "tool_use", "id": "a", "name": "remember_place", "input": { "name": "la" } }]);
    model.anthropic_prompt().await?.answer_blocks(call, "max_tokens").await;
    let next = model.anthropic_prompt().await?;
    assert_has(&next.messages()[2]["content"][0]["content"], &["error"]);
    Ok(())
}

#[tokio::test]
async fn cached_tokens_count_towards_the_budget() -> Result<()> {
    let (_stage, model, mut game) = asked(1110.into()).await?;
    let call = json!([{ "type": "tool_use", "id": "a", "name": "list_places", "input": {} }]);
    model.anthropic_prompt().await?.answer_blocks(call, "tool_use").await;
    assert_has(&game.client.panda().await?, &["You have used up"]);
    Ok(())
}

async fn asked(per_player: Value) -> Result<(Stage, Model, Game)> {
    let model = Model::start().await?;
    let launch = launch()
        .model(&model)
        .set("model/provider", "anthropic")
        .set("model/daily_tokens/per_player", per_player);
    let (stage, mut game) = alone(launch).await?;
    game.client.say(&format!("/panda {RIDDLE}")).await?;
    Ok((stage, model, game))
}
