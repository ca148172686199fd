//! The endpoint against a mock, where a test needs a history or a header of its own choosing.

mod probe;
mod providers;
mod responses;
mod streams;
mod turns;

use anyhow::Result;
use protocol_tests::model::{Model, Prompt, tool_call};
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt, copy, sink};
use tokio::net::TcpListener;
use uuid::Uuid;

use super::api::{chat_completions, messages};
use super::conversation::Reply;
use super::*;
use crate::config::model::Provider;
use crate::i18n::Catalog;
use crate::profile::Identity;

#[tokio::test]
async fn a_full_context_loses_whole_turns_and_then_output_room() -> Result<()> {
    let model = Model::start().await?;
    let (endpoint, mut seen) = (endpoint(&model.base_url)?, Vec::new());
    let small = async |prompt: Prompt| {
        assert_eq!(prompt.results(), ["{}"]);
        assert_eq!(prompt.mentions("question 2"), prompt.mentions("answer 2"));
        seen.push((prompt.messages().len(), prompt.body["max_tokens"].as_u64().unwrap()));
        match seen.len() {
            ..=3 => prompt.refuse("the request exceeds the available context size").await,
            _ => prompt.say("Fits.").await,
        }
    };
    let twice = async { complete(&endpoint).await.and(complete(&endpoint).await) };
    model.serve_during(small, twice).await?;
    assert_eq!(seen, [(10, 2048), (6, 2048), (4, 2048), (4, 1024), (10, 2048)]);
    Ok(())
}

#[tokio::test]
async fn a_refused_cap_adapts_and_is_remembered() -> Result<()> {
    let model = Model::start().await?;
    let (endpoint, mut seen) = (endpoint(&model.base_url)?, Vec::new());
    let fussy = async |prompt: Prompt| {
        let cap = prompt.body["max_completion_tokens"].as_u64();
        seen.push(cap);
        match cap {
            None => prompt.refuse("Unsupported parameter: 'max_tokens'").await,
            Some(1025..) => prompt.refuse("max_completion_tokens is too large").await,
            Some(_) => prompt.say("Accepted.").await,
        }
    };
    let twice = async { complete(&endpoint).await.and(complete(&endpoint).await) };
    model.serve_during(fussy, twice).await?;
    assert_eq!(seen, [None, Some(2048), Some(1024), Some(1024)]);
    Ok(())
}

#[tokio::test]
async fn adapting_comes_to_an_end() -> Result<()> {
    for (message, expected) in [
        ("prompt is too long", 6),
        ("max_tokens is too large", 4),
        ("unknown: max_tokens", 3),
        ("unsupported: temperature", 2),
        ("tools with reasoning_effort", 2),
        ("reasoning_content is missing", 2),
    ] {
        let (model, mut requests) = (Model::start().await?, 0);
        let refuse = async |prompt: Prompt| {
            requests += 1;
            prompt.refuse(message).await;
        };
        let endpoint = endpoint(&model.base_url)?;
        assert!(model.serve_during(refuse, complete(&endpoint)).await.is_err());
        assert_eq!(requests, expected, "{message}");
    }
    Ok(())
}

#[tokio::test]
async fn a_short_retry_after_is_awaited_and_a_long_one_is_passed_on() -> Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let endpoint = endpoint(&format!("http://{}", listener.local_addr()?))?;
    for (header, expected) in [
        ("retry-after: 0", 2),
        ("retry-after: 60", 1),
        ("retry-after: Fri, 01 Jan 2100 00:00:00 GMT", 1),
        ("retry-after: 60\r\nretry-after-ms: 20", 2),
    ] {
        let mut requests = 0;
        let serve = async {
            loop {
                let (mut stream, _) = listener.accept().await.unwrap();
                stream.read_u8().await.unwrap();
                requests += 1;
                let head = "HTTP/1.1 429 Slow\r\nconnection: close\r\ncontent-length: 0";
                let response = format!("{head}\r\n{header}\r\n\r\n");
                stream.write_all(response.as_bytes()).await.unwrap();
                copy(&mut stream, &mut sink()).await.ok();
            }
        };
        let result = tokio::select! { result = complete(&endpoint) => result, end = serve => end };
        let error: ModelError = result.err().unwrap().downcast()?;
        assert_eq!((requests, error.retry_after().is_some()), (expected, true), "{header}");
    }
    Ok(())
}

#[tokio::test]
async fn late_tips_pause_tips_but_not_questions() -> Result<()> {
    let (model, mut requests) = (Model::start().await?, 0);
    let mut agent = agent(&model).await?;
    agent.tip_is_late = Duration::ZERO;
    let slow = async |prompt: Prompt| {
        requests += 1;
        tokio::time::sleep(Duration::from_millis(20)).await;
        prompt.say("Late.").await;
    };
    let play = async {
        for expected in [110, 110, 110, 0] {
            assert_eq!(tokens(&agent, TurnTrigger::Signal(json!({}))).await, expected);
        }
        Ok(tokens(&agent, question()).await)
    };
    assert_eq!(model.serve_during(slow, play).await?, 110);
    assert_eq!(requests, 4);
    Ok(())
}

#[tokio::test]
async fn turns_that_run_out_of_time_while_others_are_answered_pause_nothing() -> Result<()> {
    let model = Model::start().await?;
    let mut agent = agent(&model).await?;
    agent.timeout = Duration::from_secs(3);
    let answer_one = async {
        let mut prompts = Vec::new();
        for _ in 0..4 {
            prompts.push(model.prompt().await.unwrap());
        }
        prompts.pop().unwrap().say("You first.").await;
        prompts
    };
    let ask = || tokens(&agent, question());
    tokio::join!(answer_one, ask(), ask(), ask(), ask());
    assert!(agent.check_pause().is_ok());
    Ok(())
}

#[test]
fn anthropic_gets_the_history_without_empty_turns() {
    let mut conversation = conversation();
    conversation.history[1].1.clear();
    conversation.rounds.clear();
    let request = messages::request("mock", &conversation);
    let texts: Vec<_> =
        request["messages"].as_array().unwrap().iter().map(|it| &it["content"]).collect();
    assert_eq!(texts, ["question 1", "answer 1", "question 3", "answer 3", "now"]);
}

async fn agent(model: &Model) -> Result<Agent> {
    let yaml = format!("model: {{provider: openai, base_url: '{}', name: m}}", model.base_url);
    let mut config = Config::parse(yaml.as_bytes())?;
    config.model.api_key_env = None;
    Ok(Agent::new(&config)?.unwrap())
}

fn question() -> TurnTrigger {
    let (text, proposable, pending, history, replies, snapshot) = Default::default();
    TurnTrigger::Question { text, proposable, pending, history, replies, snapshot }
}

async fn tokens(agent: &Agent, trigger: TurnTrigger) -> u64 {
    agent.run(turn("Player1", trigger), mpsc::channel(1).0).await
}

/// How a player's question ends. The turn has no tools, so each call gets an error as its result.
async fn outcome(agent: &Agent, player: &str) -> Outcome {
    let (sender, mut reports) = mpsc::channel(1);
    agent.run(turn(player, question()), sender).await;
    let Some(Report::End(_, outcome)) = reports.recv().await else { panic!("it did not end") };
    outcome
}

pub fn turn(player: &str, trigger: TurnTrigger) -> Turn {
    Turn {
        id: TurnId(1),
        who: Identity::offline(player),
        whereabouts: None,
        language: Catalog::default().english(),
        trigger,
        tools: Vec::new(),
    }
}

fn endpoint(base: &str) -> Result<Endpoint> {
    let config = crate::config::Model {
        provider: Provider::OpenAi,
        base_url: base.parse().ok(),
        name: Some("mock".into()),
        api_key_env: None,
        ..Default::default()
    };
    Ok(Endpoint::new(&config)?.unwrap())
}

fn conversation() -> Conversation {
    let message = json!({ "role": "assistant", "tool_calls": [tool_call("a", "f", "{}".into())] });
    Conversation {
        system: "rules".into(),
        history: (1..=3).map(|n| (format!("question {n}"), format!("answer {n}"))).collect(),
        user: "now".into(),
        tools: Vec::new(),
        rounds: vec![Round { message, results: vec![("a".into(), "{}".into())] }],
        api: None,
    }
}

async fn complete(endpoint: &Endpoint) -> Result<Reply> {
    Ok(endpoint.complete(&mut conversation(), &mut Meter::new(None, Uuid::nil())).await?)
}
