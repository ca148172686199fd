//! Code, never the model, decides that a player agreed.

use anyhow::Result;
use protocol_tests::model::Prompt;
use protocol_tests::text::Click;
use protocol_tests::{Game, Stage, each};
use serde_json::json;

use crate::support::{
    ANY, all_commands, alone, assert_has, assert_lacks, assert_none, executing, player, propose,
    propose_spawn, proposing, question_gap, says, with_model,
};

#[tokio::test]
async fn a_listed_phrase_confirms_at_once() -> Result<()> {
    let stage = Stage::start(executing()).await?;
    let lines = ["/panda do it", "/panda Yes!", "@panda yes", "/panda 执行吧", "/panda confirm"];
    each(lines.into_iter().enumerate(), async |(number, line)| {
        let mut game = stage.join(player(number)).await?;
        propose_spawn(&mut game).await?;
        game.client.say("chatting in between changes nothing").await?;
        game.client.say(line).await?;
        assert_eq!(game.server.command().await?, "spawn");
        Ok(())
    })
    .await
}

#[tokio::test]
async fn a_token_works_once() -> Result<()> {
    let (_stage, mut game) = alone(executing()).await?;
    let proposal = propose_spawn(&mut game).await?;
    game.client.click(&proposal.confirm).await?;
    game.client.click(&proposal.confirm).await?;
    game.client.say("/panda do it").await?;
    game.server.command().await?;
    assert_eq!(all_commands(&mut game).await?, ["spawn"]);
    Ok(())
}

#[tokio::test]
async fn a_token_is_for_one_player() -> Result<()> {
    let (stage, mut owner) = alone(executing()).await?;
    let mut other = stage.join(player(2)).await?;
    let proposal = propose_spawn(&mut owner).await?;
    assert_ne!(propose_spawn(&mut other).await?.confirm, proposal.confirm);
    assert_refused(&mut other, &proposal.confirm).await?;
    owner.sync().await?;
    assert_none(&owner.server.commands);
    owner.client.click(&proposal.confirm).await?;
    assert_eq!(owner.server.command().await?, "spawn");
    Ok(())
}

#[tokio::test]
async fn a_token_is_for_one_connection() -> Result<()> {
    let (stage, mut game) = alone(executing()).await?;
    let proposal = propose_spawn(&mut game).await?;
    game.leave().await?;
    assert_refused(&mut stage.enter(player(1)).await?, &proposal.confirm).await
}

#[tokio::test]
async fn a_token_expires() -> Result<()> {
    let launch = executing().set("panda/command_awareness/confirmation_ttl_seconds", 5);
    let (_stage, mut game) = alone(launch).await?;
    let proposal = propose_spawn(&mut game).await?;
    question_gap().await;
    assert_refused(&mut game, &proposal.confirm).await
}

#[tokio::test]
async fn a_wrong_token_does_nothing() -> Result<()> {
    let (_stage, mut game) = alone(executing()).await?;
    let Click::Run(line) = propose_spawn(&mut game).await?.confirm else { panic!("not a command") };
    assert_refused(&mut game, &Click::Run(line[..line.len() - 1].to_owned())).await
}

#[tokio::test]
async fn cancelling_spends_the_token() -> Result<()> {
    let (_stage, mut game) = alone(executing()).await?;
    let proposal = propose_spawn(&mut game).await?;
    game.client.click(&proposal.cancel).await?;
    game.client.panda().await?;
    assert_refused(&mut game, &proposal.confirm).await
}

#[tokio::test]
async fn ordinary_chat_never_counts() -> Result<()> {
    let (_stage, mut game) = alone(executing()).await?;
    let Click::Run(line) = propose_spawn(&mut game).await?.confirm else { panic!("not a command") };
    game.client.say("do it").await?;
    game.client.say(&line[1..]).await?;
    game.server.broadcast("@panda do it", 1).await?;
    game.server.tell(json!({ "text": line })).await?;
    assert_none(all_commands(&mut game).await?);
    assert_eq!(game.server.chat.len(), 2);
    Ok(())
}

#[tokio::test]
async fn a_new_proposal_replaces_the_old() -> Result<()> {
    let (_stage, model, mut game) = with_model(executing(), ANY).await?;
    let old = propose(&mut game, &model, &["warp old"]).await?;
    question_gap().await;
    let new = propose(&mut game, &model, &["warp new"]).await?;
    assert_lacks(&new.text, "warp old");
    assert_refused(&mut game, &old.confirm).await?;
    game.client.click(&new.confirm).await?;
    assert_eq!(game.server.command().await?, "warp new");
    Ok(())
}

#[tokio::test]
async fn only_the_next_message_can_agree() -> Result<()> {
    let (_stage, mut game) = alone(executing()).await?;
    let proposal = propose_spawn(&mut game).await?;
    game.ask("status").await?;
    game.ask("yes").await?;
    assert_none(all_commands(&mut game).await?);
    game.client.click(&proposal.confirm).await?;
    assert_eq!(game.server.command().await?, "spawn");
    Ok(())
}

#[tokio::test]
async fn the_model_cannot_confirm_its_own_proposal() -> Result<()> {
    let (_stage, model, mut game) = with_model(executing(), ANY).await?;
    game.client.say("/panda sure, go ahead please").await?;
    let both = async |prompt: Prompt| match prompt.results().is_empty() {
        true => prompt.call(&[proposing("spawn"), confirming()]).await,
        false => prompt.say("Off you go.").await,
    };
    model.serve_during(both, game.client.proposal()).await?;
    assert_none(all_commands(&mut game).await?);
    Ok(())
}

#[tokio::test]
async fn agreeing_before_the_buttons_does_not_count() -> Result<()> {
    let (_stage, model, mut game) = with_model(executing(), ANY).await?;
    game.client.say("/panda get me out of here").await?;
    let unfinished = ("propose_command", json!({ "command": "spawn", "more": true }));
    model.prompt().await?.call(&[unfinished]).await;
    let last_step = model.prompt().await?;
    game.ask("do it").await?;
    game.ask("confirm").await?;
    last_step.say("Here is a way.").await;
    game.client.proposal().await?;
    assert_none(all_commands(&mut game).await?);
    Ok(())
}

#[tokio::test]
async fn the_model_is_believed_only_if_the_player_agreed() -> Result<()> {
    let answers = [
        ("sure, go ahead please", true),
        ("好的，去吧", true),
        ("no, don't do it", false),
        ("yes if it is free", false),
        ("go ahead?", false),
        ("what does it do", false),
        ("不要执行", false),
    ];
    each(answers, async |(answer, agreed)| {
        let (_stage, model, mut game) = with_model(executing(), ANY).await?;
        propose(&mut game, &model, &["spawn"]).await?;
        question_gap().await;
        game.client.say(&format!("/panda {answer}")).await?;
        let eager = async |prompt: Prompt| match prompt.results().is_empty() {
            true => prompt.call(&[confirming(), confirming()]).await,
            false => prompt.say("Off you go.").await,
        };
        if agreed {
            model.serve_during(eager, game.server.command()).await?;
        } else {
            let again = model.serve_during(eager, game.client.proposal()).await?;
            assert_has(&again.text, &["/spawn"]);
        }
        assert_eq!(all_commands(&mut game).await?.len(), usize::from(agreed));
        Ok(())
    })
    .await
}

fn confirming() -> (&'static str, serde_json::Value) {
    ("respond_to_pending_action", json!({ "decision": "confirm" }))
}

async fn assert_refused(game: &mut Game, button: &Click) -> Result<()> {
    game.client.click(button).await?;
    assert_lacks(&game.client.panda().await?, says::SENT);
    assert_none(all_commands(game).await?);
    Ok(())
}
