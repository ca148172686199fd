//! The probe tells the owner which thing is wrong.

use protocol_tests::ClosedPort;

use super::*;

/// Any variable that is set will do for a key.
const KEY: &str = "CARGO_PKG_NAME";

async fn agent(base_url: &str, key: &str) -> Result<Agent> {
    let yaml =
        format!("model: {{provider: openai, base_url: '{base_url}', name: m, api_key_env: {key}}}");
    Ok(Agent::new(&Config::parse(yaml.as_bytes())?)?.unwrap())
}

/// The verdict, and how many requests it took.
async fn probe(key: &str, mut answer: impl AsyncFnMut(Prompt)) -> (Result<(), ProbeError>, usize) {
    let (model, mut requests) = (Model::start().await.unwrap(), 0);
    let agent = agent(&model.base_url, key).await.unwrap();
    let count = async |prompt| {
        requests += 1;
        answer(prompt).await;
    };
    let verdict = model.serve_during(count, async { Ok(agent.probe().await) }).await.unwrap();
    (verdict, requests)
}

async fn guess(prompt: Prompt, prompt_tokens: Option<usize>) {
    let choices = json!([{ "message": { "content": "It is noon." } }]);
    let body = json!({ "choices": choices, "usage": { "prompt_tokens": prompt_tokens } });
    prompt.respond(200, &body.to_string()).await;
}

#[tokio::test]
async fn a_working_model_costs_one_request() {
    let call = async |prompt: Prompt| {
        let tool = prompt.tools()[0].to_owned();
        prompt.call(&[(&tool, json!({}))]).await;
    };
    assert!(matches!(probe("null", call).await, (Ok(()), 1)));
}

#[tokio::test]
async fn a_refused_key_is_told_from_a_missing_one() {
    for (status, body) in [(401, ""), (403, ""), (400, "Please pass a valid API key.")] {
        let refuse = async |prompt: Prompt| prompt.respond(status, body).await;
        assert!(matches!(probe(KEY, refuse).await, (Err(ProbeError::KeyRefused), 1)), "{status}");
        assert!(matches!(probe("null", refuse).await, (Err(ProbeError::KeyMissing), 1)));
    }
}

#[tokio::test]
async fn a_closed_port_and_a_hang_are_unreachable() -> Result<()> {
    let nowhere = ClosedPort::reserve()?;
    let verdict = agent(&format!("http://{}/v1", nowhere.address), KEY).await?.probe().await;
    assert!(matches!(verdict, Err(ProbeError::Unreachable(_))), "{verdict:?}");

    let mute = Model::start().await?;
    let mut agent = agent(&mute.base_url, KEY).await?;
    agent.timeout = Duration::from_millis(10);
    assert!(matches!(agent.probe().await, Err(ProbeError::Timeout(_))));
    Ok(())
}

#[tokio::test]
async fn a_template_that_drops_the_tools_is_told_from_a_model_that_ignores_them() {
    let dropping = async |prompt: Prompt| guess(prompt, Some(40)).await;
    assert!(matches!(probe(KEY, dropping).await, (Err(ProbeError::ToolsDropped), 2)));

    let ignoring = async |prompt: Prompt| {
        let tokens = 40 + 50 * prompt.tools().len();
        guess(prompt, Some(tokens)).await;
    };
    assert!(matches!(probe(KEY, ignoring).await, (Err(ProbeError::NoCall), 2)));

    let uncounted = async |prompt: Prompt| guess(prompt, None).await;
    assert!(matches!(probe(KEY, uncounted).await, (Err(ProbeError::NoCall), 1)));
}

#[tokio::test]
async fn any_other_refusal_keeps_its_own_words() {
    for (status, body, words) in [
        (404, "", "model.name"),
        (429, "insufficient_quota", "out of credit"),
        (500, "tools param requires --jinja flag", "takes no tools"),
        (200, "<html>", "not a model's reply"),
    ] {
        let (verdict, _) = probe(KEY, async |it: Prompt| it.respond(status, body).await).await;
        let message = verdict.unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}
