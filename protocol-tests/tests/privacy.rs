//! What is not said to Panda stays out of the model, the log and the store.

use anyhow::Result;
use protocol_tests::packets::serverbound;
use protocol_tests::{Player, Version, each};
use serde_json::json;

use crate::support::{assert_none, executing, with_model};

const SECRET: &str = "hunter2x";

#[tokio::test]
async fn passwords_and_other_peoples_chat_go_nowhere() -> Result<()> {
    each([763, 766, 775].map(Version), async |version| {
        let launch = executing().env("RUST_LOG", "trace").set("panda/agent/max_tool_calls", 40);
        let (stage, model, mut game) = with_model(launch, Player::new(version).signing()).await?;
        let login = format!("/login {SECRET}");
        game.client
            .connection
            .send(serverbound(version, "tab_complete").varint(1).string(&login))
            .await?;
        game.client.say(&login).await?;
        game.client.say(&format!("/msg Player2 {SECRET}")).await?;
        game.client.say(&format!("my word is {SECRET}")).await?;
        assert_eq!(game.server.command().await?, login[1..]);
        game.server.broadcast(SECRET, 1).await?;
        game.server.tell(json!({ "text": format!("<Player2> {SECRET}") })).await?;
        game.server.tell(json!({ "text": format!("Error: {SECRET} is wrong") })).await?;
        game.sync().await?;
        let cut_short = serverbound(version, "chat_message").string(SECRET).u8(0);
        game.pass_up(&game.client.connection.frame(&cut_short)).await?;

        game.client.say("/panda what just happened").await?;
        let first = model.prompt().await?;
        let names: Vec<String> = first.tools().into_iter().map(str::to_owned).collect();
        first.call(&names.iter().map(|name| (name.as_str(), json!({}))).collect::<Vec<_>>()).await;
        let second = model.prompt().await?;
        assert!(!second.mentions(SECRET), "{}", second.body);
        second.say("Not much.").await;
        game.client.panda_says("Not much.").await?;
        game.ask("place save quarry").await?;
        game.leave().await?;

        assert!(
            stage.proxy.files_containing("quarry")?.iter().any(|name| name.starts_with("panda.db"))
        );
        assert_none(stage.proxy.files_containing(SECRET)?);
        Ok(())
    })
    .await
}
