//! Models and providers that misbehave.

use anyhow::Result;
use protocol_tests::model::{Model, Prompt, tool_call};
use protocol_tests::{ClosedPort, Game, Stage, each};
use serde_json::{Value, json};

use crate::support::{
    ANY, RIDDLE, alone, assert_has, assert_lacks, assert_none, executing, launch, monitored,
    player, question_gap, said_so_far, says, with_model,
};

#[tokio::test]
async fn a_slow_model_never_delays_a_frame() -> Result<()> {
    let (_stage, model, mut game) = asked().await?;
    let prompt = model.prompt().await?;
    for _ in 0..20 {
        game.sync().await?;
    }
    game.client.say("/panda help").await?;
    game.client.panda_says(says::HELP).await?;
    prompt.say("At last.").await;
    game.client.panda_says("At last.").await.map(drop)
}

#[tokio::test]
async fn extra_fields_are_sent_back_intact() -> Result<()> {
    let (_stage, model, _game) = asked().await?;
    let mut call = tool_call("a", "get_player_status", "{}".into());
    call["extra_content"] = json!({ "google": { "thought_signature": "c2ln" } });
    let message = json!({ "role": "assistant", "content": "", "reasoning_content": "Hm.", "tool_calls": [call] });
    model.prompt().await?.answer(message.clone(), "tool_calls").await;

    let next = model.prompt().await?;
    let replayed = next.messages().iter().rfind(|message| message["role"] == "assistant").unwrap();
    assert_eq!(replayed["reasoning_content"], "Hm.");
    assert_eq!(replayed["tool_calls"], message["tool_calls"]);
    Ok(())
}

/// The mock refuses a follow-up whose ids or arguments a strict provider would refuse.
#[tokio::test]
async fn sloppy_tool_calls_run_or_get_an_error() -> Result<()> {
    let (_stage, model, mut game) = asked().await?;
    let calls = [
        tool_call("", "remember_place", json!({ "name": "quarry" })),
        tool_call("", "list_places", "".into()),
        tool_call("same", "remember_place", "{\"name\": \"bro".into()),
        tool_call("same", "remember_place", "{\"name\": 5}".into()),
        tool_call("e", "launch_rockets", "{}".into()),
    ];
    model.prompt().await?.answer(json!({ "role": "assistant", "tool_calls": calls }), "stop").await;

    let next = model.prompt().await?;
    let results = next.results();
    assert_has(&results[1], &["quarry"]);
    assert!(results[2..].iter().all(|result| result.contains("error")), "{results:?}");
    next.say("Noted.").await;
    game.client.panda_says("Noted.").await?;
    assert_lacks(&game.ask("place list").await?, "bro");
    Ok(())
}

#[tokio::test]
async fn the_step_and_call_limits_hold() -> Result<()> {
    each([(3, 16, 3), (8, 4, 2)], async |(max_steps, max_tool_calls, expected_steps)| {
        let limits = json!({ "max_steps": max_steps, "max_tool_calls": max_tool_calls });
        let (_stage, model, mut game) =
            with_model(launch().set("panda/agent", limits), ANY).await?;
        game.client.say("/panda map the world").await?;
        let mut steps = 0;
        let insist = async |prompt: Prompt| {
            steps += 1;
            prompt.call(&vec![("get_player_status", json!({})); 3]).await;
        };
        model.serve_during(insist, game.client.panda_says(says::NO_ANSWER)).await?;
        assert_eq!(steps, expected_steps);
        Ok(())
    })
    .await
}

#[tokio::test]
async fn reasoning_and_raw_tool_syntax_are_never_shown_or_run() -> Result<()> {
    let raw = r#"<tool_call>{"name":"propose_command","arguments":{"command":"spawn","reason":"secret"}}</tool_call>"#;
    each(
        [
            "secret plan</think>Go north.",
            "<think>secret plan</think>Go north.",
            "<think>secret pl",
            raw,
        ],
        async |content| {
            let (_stage, model, mut game) = asked().await?;
            let repeat = async |prompt: Prompt| prompt.say(content).await;
            let reply = model.serve_during(repeat, game.client.panda()).await?;
            assert_lacks(&reply, "secret");
            assert_eq!(reply.contains("Go north."), content.contains("Go north."));
            assert_lacks(&format!("{:?}", Vec::from_iter(reply.clicks())), "confirm");
            assert_none(said_so_far(&mut game).await?);
            Ok(())
        },
    )
    .await
}

#[tokio::test]
async fn a_refused_parameter_is_left_out_next_time() -> Result<()> {
    let model = Model::start().await?;
    let launch = launch().model(&model).set("model/extra_body/temperature", 0);
    let (_stage, mut game) = alone(launch).await?;
    game.client.say(&format!("/panda {RIDDLE}")).await?;
    let mut refused = Vec::new();
    let fussy = async |prompt: Prompt| {
        let sent =
            ["max_tokens", "temperature"].into_iter().find(|key| !prompt.body[key].is_null());
        let Some(key) = sent else { return prompt.say("Accepted.").await };
        refused.push(key);
        let message = format!("Unsupported parameter: '{key}' is not supported with this model.");
        let error = json!({ "error": { "message": message, "param": key, "code": "unsupported_parameter" } });
        prompt.respond(400, &error.to_string()).await;
    };
    assert_has(&model.serve_during(fussy, game.client.panda()).await?, &["Accepted."]);
    assert_eq!(refused, ["max_tokens", "temperature"]);
    Ok(())
}

#[tokio::test]
async fn bad_responses_are_retried_a_few_times_at_most() -> Result<()> {
    let huge =
        json!({ "choices": [{ "message": { "content": "leak ".repeat(300_000) } }] }).to_string();
    let responses = [
        (429, r#"{"error":{"message":"leak"}}"#),
        (500, r#"[{"error":"leak"}]"#),
        (502, "<html>leak</html>"),
        (401, ""),
        (200, "<html>leak</html>"),
        (200, r#"{"choices":[]}"#),
        (200, &huge),
    ];
    each(0..responses.len(), async |index| {
        let (_stage, model, mut game) = asked().await?;
        let (status, body) = responses[index];
        let mut requests = 0;
        let fail = async |prompt: Prompt| {
            requests += 1;
            prompt.respond(status, body).await;
        };
        let line = model.serve_during(fail, game.client.panda()).await?;
        assert_has(&line, &[says::NO_ANSWER]);
        assert_lacks(&line, "leak");
        assert!((1..=5).contains(&requests), "{requests} requests");
        assert_none(said_so_far(&mut game).await?);
        Ok(())
    })
    .await
}

#[tokio::test]
async fn a_refused_key_is_named_on_the_admin_page_until_the_model_answers() -> Result<()> {
    let (stage, model, mut game) = with_model(monitored(launch()), ANY).await?;
    game.client.say("/panda why is the sky blue").await?;
    model.prompt().await?.respond(401, "leak").await;
    game.client.panda_says(says::NO_ANSWER).await?;
    let page = stage.proxy.get("/", &[]).await?.1;
    assert_has(&page, &["last turn failed", "401"]);
    assert_lacks(&page, "leak");

    question_gap().await;
    game.client.say("/panda and now").await?;
    model.prompt().await?.say("See §12.").await;
    game.client.panda_says("See 12.").await?;
    assert_lacks(&stage.proxy.get("/", &[]).await?.1, "last turn failed");
    Ok(())
}

#[tokio::test]
async fn a_passing_fault_is_retried() -> Result<()> {
    let (_stage, model, mut game) = asked().await?;
    model.prompt().await?.respond(503, "").await;
    model.prompt().await?.say("Back again.").await;
    assert_has(&game.client.panda().await?, &["Back again."]);
    Ok(())
}

#[tokio::test]
async fn a_hang_times_out() -> Result<()> {
    let model = Model::start().await?;
    let (_stage, mut game) = alone(launch().model(&model).set("model/timeout_seconds", 1)).await?;
    assert_has(&game.ask(RIDDLE).await?, &[says::NO_ANSWER]);
    game.sync().await
}

#[tokio::test]
async fn a_reply_that_was_cut_off_is_not_shown() -> Result<()> {
    let (_stage, model, mut game) = asked().await?;
    model.prompt().await?.answer(json!({ "content": "The player wants" }), "length").await;
    assert_has(&game.client.panda().await?, &[says::NO_ANSWER]);
    Ok(())
}

/// A refusal of one player's request does not count.
#[tokio::test]
async fn repeated_failures_pause_the_calls() -> Result<()> {
    let model = Model::start().await?;
    let stage = Stage::start(launch().model(&model)).await?;
    for (number, status) in [400, 400, 400, 401, 401, 401].into_iter().enumerate() {
        let mut game = stage.join(player(number + 1)).await?;
        game.client.say(&format!("/panda {RIDDLE}")).await?;
        model.prompt().await?.respond(status, "").await;
        game.client.panda_says(says::NO_ANSWER).await?;
    }
    let mut game = stage.join(player(7)).await?;
    assert_has(&game.ask(RIDDLE).await?, &[says::NO_ANSWER]);
    assert!(model.is_idle().await);
    Ok(())
}

#[tokio::test]
async fn a_closed_port_ends_in_one_clear_line() -> Result<()> {
    let nowhere = ClosedPort::reserve()?;
    let url = format!("http://{}/v1", nowhere.address);
    let dead = json!({ "provider": "openai", "base_url": url, "name": "mock" });
    let (_stage, mut game) = alone(launch().set("model", dead)).await?;
    assert_has(&game.ask(RIDDLE).await?, &[says::NO_ANSWER]);
    game.sync().await
}

#[tokio::test]
async fn the_next_question_has_a_valid_history() -> Result<()> {
    let (_stage, model, mut game) = asked().await?;
    let calls: Vec<(&str, Value)> =
        vec![("get_player_status", json!({ "padding": "x".repeat(4000) })); 8];
    model.turn(&calls, "It has keys and no locks.").await?;
    game.client.panda_says("It has keys and no locks.").await?;
    question_gap().await;

    game.client.say("/panda and a harder one").await?;
    let prompt = model.prompt().await?;
    assert!(prompt.size() < 16_000, "{} bytes", prompt.size());
    assert_eq!(prompt.mentions(RIDDLE), prompt.mentions("It has keys and no locks."));
    Ok(())
}

async fn asked() -> Result<(Stage, Model, Game)> {
    let (stage, model, mut game) = with_model(executing(), ANY).await?;
    game.client.say(&format!("/panda {RIDDLE}")).await?;
    Ok((stage, model, game))
}
