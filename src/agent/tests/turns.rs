//! How a turn ends, and what it leaves for the owner to see.

use super::*;

#[tokio::test]
async fn text_beside_a_call_is_the_answer_unless_more_follows() -> Result<()> {
    let content = |content: Value| json!({ "choices": [{ "message": { "content": content } }] });
    for (last, expected) in [
        (content("".into()), "Eat bread."),
        (content(Value::Null), "Eat bread."),
        (content("<think>Done.</think>".into()), "Eat bread."),
        (json!({ "choices": [] }), "Eat bread."),
        (content("Eat cake.".into()), "Eat cake."),
    ] {
        let model = Model::start().await?;
        let agent = agent(&model).await?;
        let answer = async |prompt: Prompt| {
            if !prompt.results().is_empty() {
                return prompt.respond(200, &last.to_string()).await;
            }
            let calls = [tool_call("a", "f", "{}".into())];
            let message = json!({ "content": "<think>x</think>Eat bread.", "tool_calls": calls });
            prompt.answer(message, "tool_calls").await;
        };
        let outcome = model.serve_during(answer, async { Ok(outcome(&agent, "A").await) }).await?;
        assert!(matches!(&outcome, Outcome::Said(text) if text == expected), "{last}: {outcome:?}");
    }
    Ok(())
}

#[tokio::test]
async fn a_tip_of_only_the_name_of_stay_silent_is_silence() -> Result<()> {
    let model = Model::start().await?;
    let agent = agent(&model).await?;
    for text in ["stay_silent", "`stay_silent()`", "[Stay silent.]"] {
        let (sender, mut reports) = mpsc::channel(1);
        let tip = async { Ok(agent.run(turn("A", TurnTrigger::Signal(json!({}))), sender).await) };
        model.serve_during(async |prompt: Prompt| prompt.say(text).await, tip).await?;
        assert!(matches!(reports.recv().await, Some(Report::End(_, Outcome::Silent))), "{text}");
    }
    Ok(())
}

#[tokio::test]
async fn only_unexplained_500s_for_several_players_pause_the_model() -> Result<()> {
    for (body, players, is_paused) in [
        ("error parsing tool call", ["A", "B", "C"], false),
        ("something new", ["A", "A", "A"], false),
        ("something new", ["A", "B", "C"], true),
    ] {
        let model = Model::start().await?;
        let agent = agent(&model).await?;
        let ask = async {
            let [a, b, c] = players.map(|player| outcome(&agent, player));
            Ok(tokio::join!(a, b, c))
        };
        model.serve_during(async |prompt: Prompt| prompt.respond(500, body).await, ask).await?;
        assert_eq!(agent.check_pause().is_err(), is_paused, "{body} {players:?}");
    }
    Ok(())
}

#[tokio::test]
async fn the_last_error_has_no_secret_and_a_success_clears_it() -> Result<()> {
    let model = Model::start().await?;
    let (agent, start) = (agent(&model).await?, SystemTime::now());
    let ask = async || Ok(outcome(&agent, "A").await);
    assert!(agent.last_error().is_none());

    let refuse = async |prompt: Prompt| prompt.respond(401, "Incorrect key: hunter2").await;
    model.serve_during(refuse, ask()).await?;
    let LastError { cause, at } = agent.last_error().unwrap();
    assert!(cause.contains("401") && !cause.contains("hunter2") && at >= start, "{cause}");

    model.serve_during(async |prompt: Prompt| prompt.say("Hello.").await, ask()).await?;
    assert!(agent.last_error().is_none());
    Ok(())
}

#[tokio::test]
async fn the_last_error_leaves_out_the_url() -> Result<()> {
    let closed = protocol_tests::ClosedPort::reserve()?;
    let url = format!("http://u:hunter2@{}/hunter2?key=hunter2", closed.address);
    let yaml =
        format!("model: {{provider: openai, base_url: '{url}', name: m, api_key_env: null}}");
    let agent = Agent::new(&Config::parse(yaml.as_bytes())?)?.unwrap();
    outcome(&agent, "A").await;
    assert!(!agent.last_error().unwrap().cause.contains("hunter2"));
    Ok(())
}
