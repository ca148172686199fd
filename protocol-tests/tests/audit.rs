//! The record of each proposal, read from a JSON log.

use anyhow::Result;
use protocol_tests::{Stage, each};
use serde_json::{Value, json};

use crate::support::{executing, player, propose_spawn};

#[tokio::test]
async fn every_proposal_is_recorded_with_its_consent_and_its_end() -> Result<()> {
    let cases = [
        ("click", json!("button"), "sent"),
        ("/panda confirm", json!("command"), "sent"),
        ("/panda do it", json!("phrase"), "sent"),
        ("/panda cancel", Value::Null, "cancelled"),
        ("/panda forget me", Value::Null, "replaced"),
        ("switch", Value::Null, "changed_server"),
        ("leave", Value::Null, "left"),
        ("oversized frame", Value::Null, "assistant_off"),
        ("wait", Value::Null, "expired"),
    ];
    each(cases, async |(step, agreed_by, outcome)| {
        let ttl = if step == "wait" { 1 } else { 60 };
        let launch = executing()
            .set("log/format", "json")
            .set("panda/command_awareness/confirmation_ttl_seconds", ttl);
        let stage = Stage::start(launch).await?;
        let mut game = stage.join(player(1)).await?;
        let proposal = propose_spawn(&mut game).await?;
        match step {
            "click" => game.client.click(&proposal.confirm).await?,
            "switch" => game.switch_server().await?,
            "leave" => game.leave().await?,
            "oversized frame" => game.client.connection.send_bytes(&[0x80, 0x80, 0x80, 1]).await?,
            "wait" => {}
            line => game.client.say(line).await?,
        }
        stage.proxy.logged(&format!(r#""outcome":"{outcome}""#)).await?;
        let lines: Vec<Value> =
            stage.proxy.log()?.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
        let records: Vec<_> = lines.iter().filter(|line| line["target"] == "audit").collect();
        let (first, last) = (records[0], records[records.len() - 1]);
        assert_eq!((&first["outcome"], &first["id"]), (&json!("offered"), &last["id"]));
        assert_eq!(
            ["player", "uuid", "commands", "agreed_by", "sent"].map(|key| last[key].clone()),
            [
                json!("Player1"),
                json!(player(1).offline_id().to_string()),
                json!("/spawn"),
                agreed_by,
                json!(u8::from(outcome == "sent"))
            ]
        );
        Ok(())
    })
    .await
}
