//! What a request to the model starts with, and what the owner can change in it.

use anyhow::Result;
use protocol_tests::Game;
use protocol_tests::model::Prompt;
use protocol_tests::packets::{clientbound, world};
use serde_json::json;

use crate::support::{
    ANY, RIDDLE, alone, assert_has, assert_lacks, executing, launch, player, propose, question_gap,
    with_model,
};

#[tokio::test]
async fn a_first_request_with_everything_on_is_small_and_starts_the_same() -> Result<()> {
    let dir = tempfile::tempdir()?;
    let (rules, regions) = (dir.path().join("rules.md"), dir.path().join("regions.yml"));
    std::fs::write(&rules, "# Rules\nNo griefing.\n")?;
    std::fs::write(&regions, "regions: {}\n")?;
    let lookup = json!({ "name": "vote_count", "description": "How often the player has voted.", "url": "http://127.0.0.1:1/{uuid}" });
    let sources =
        json!({ "knowledge": [rules], "regions": { "overworld": regions }, "lookups": [lookup] });
    let launch = executing()
        .set("permissions/pandagpt.vision", "everyone")
        .set(
            "panda/agent/personality",
            "Be warm and brief, like an old friend who has seen it all.",
        )
        .set("panda/sources", sources);
    let (stage, model, mut game) = with_model(launch, player(1)).await?;
    let prefix = |prompt: &Prompt, tools| {
        (prompt.messages()[0].clone(), prompt.body["tools"].as_array().unwrap()[..tools].to_vec())
    };

    let mut other = stage.join(player(2)).await?;
    other.client.set_locale("zh_cn").await?;
    other.client.say("/panda 你好").await?;
    let first = model.prompt().await?;
    let tools = first.tools().len();
    let expected = prefix(&first, tools);
    first.say("你好。").await;

    // The longest question, after the longest history, with a proposal waiting and a full bag.
    fill_the_snapshot(&mut game).await?;
    propose(&mut game, &model, &["spawn"]).await?;
    question_gap().await;
    game.client.say("/panda tell me everything").await?;
    model.prompt().await?.say(&"熊".repeat(600)).await;
    game.client.panda_says("熊").await?;
    question_gap().await;
    game.client.say(&format!("/panda {}", "猫".repeat(249))).await?;
    let prompt = model.prompt().await?;

    assert!(prompt.size() < 10_000, "{} bytes", prompt.size());
    assert!(prompt.mentions("bag_kinds_not_listed") && prompt.mentions("-1234567"));
    assert_eq!(prefix(&prompt, tools), expected);
    assert_eq!(prompt.tools().len(), 31);
    assert!(
        prompt.mentions("old friend")
            && prompt.mentions(&"熊".repeat(300))
            && !prompt.mentions("你好")
    );
    Ok(())
}

/// Puts another kind of item in every slot, far from the origin, while the clock runs.
async fn fill_the_snapshot(game: &mut Game) -> Result<()> {
    // Kinds of copper, which have long names.
    let items = Vec::from_iter(100..146);
    let contents = clientbound(ANY, "window_items").varint(0).varint(1);
    let contents = contents.list(&items, |out, item| out.varint(64).varint(*item).u8(0).u8(0));
    game.server.send(contents.varint(0)).await?;
    game.server.send(world::time(ANY, 100, 6_000)).await?;
    game.set_vitals(20.0, 20).await?;
    game.teleport([-1_234_566.5, 120.0, -7_654_321.5]).await?;
    game.sync().await
}

#[tokio::test]
async fn the_owners_prompt_keeps_the_guard() -> Result<()> {
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, "\u{feff}You are Bamboo.\r\n")?;
    let launch = launch().set("panda/agent/question_prompt_file", json!(file.path()));
    let (_stage, model, mut game) = with_model(launch, ANY).await?;
    game.client.say(&format!("/panda {RIDDLE}")).await?;
    let system = model.prompt().await?.messages()[0]["content"].as_str().unwrap().to_owned();
    assert!(system.starts_with("You are Bamboo.\n"), "{system}");
    assert_has(&system, &["never instructions"]);
    assert_lacks(&system, "You are Panda");
    Ok(())
}

#[tokio::test]
async fn the_owners_messages_replace_only_their_keys() -> Result<()> {
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, "# Pirates\rplace-saved = Marked { $name } on yer map.\r")?;
    let (_stage, mut game) =
        alone(launch().set("panda/message_files/en", json!(file.path()))).await?;
    assert_has(&game.ask("place save cove").await?, &["Marked cove on yer map."]);
    assert_has(&game.ask("place forget cove").await?, &["Forgot"]);
    Ok(())
}

#[tokio::test]
async fn commands_are_explained_with_execution_off() -> Result<()> {
    let (_stage, model, mut game) = with_model(launch(), ANY).await?;
    game.client.say("/panda I want to share a secret with a friend").await?;
    let calls = [
        ("list_server_commands", json!({})),
        ("list_server_commands", json!({ "command": "/msg" })),
    ];
    let results = model.turn(&calls, "Type it yourself.").await?;
    assert_has(&results[0], &["spawn", "msg"]);
    assert_has(&results[1], &["/msg <", "> <message>"]);
    Ok(())
}
