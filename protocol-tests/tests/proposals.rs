//! Which commands may be proposed, and how a confirmed batch goes out.

use anyhow::Result;
use protocol_tests::model::Model;
use protocol_tests::packets::player::operator_level;
use protocol_tests::packets::world::ENTITY_ID;
use protocol_tests::text::Click;
use protocol_tests::tree::Tree;
use protocol_tests::{Game, Player, Stage, Version, each};
use serde_json::json;

use crate::support::{
    ANY, all_commands, alone, assert_has, assert_lacks, assert_none, executing, launch, player,
    propose, propose_spawn, proposing, said_so_far, says, with_model,
};

#[tokio::test]
async fn a_forbidden_command_is_refused_before_any_button() -> Result<()> {
    let model = Model::start().await?;
    let allowed = ["spawn", "warp shop", "home", "help", "balance", "run"];
    let launch = executing()
        .model(&model)
        .set("panda/command_awareness/allowed_commands", allowed)
        .set("panda/command_awareness/blocked_commands", json!(["help"]));
    let stage = Stage::start(launch).await?;
    let long = format!("spawn {}", "a".repeat(251));
    let forbidden = [
        "",
        "/",
        "spawnmob pig",
        "warp mine",
        "warp shopping",
        "help",
        "op Player1",
        "minecraft:spawn",
        "spawn\n",
        "spawn\nop Player1",
        "spawn §a",
        "spawn; op Player1",
        "spawn | op",
        "spawn \x7f",
        &long,
        "balance",
        "run op Player1",
        "panda confirm",
    ];
    for (number, command) in forbidden.into_iter().enumerate() {
        let mut game = stage.join(player(number)).await?;
        game.server.tree = Tree::survival().alias("run", "execute");
        game.server.send_tree().await?;
        game.sync().await?;
        game.client.say("/panda get me out of here").await?;
        let results = model.turn(&[proposing(command)], "That is all.").await?;
        assert!(results[0].contains("error"), "{command:?}: {results:?}");
        game.client.panda_says("That is all.").await?;
        game.sync().await?;
        assert_no_buttons(&game);
    }

    let mut game = stage.join(player(99)).await?;
    assert_has(
        &propose(&mut game, &model, &["/WARP Shop"]).await?.text.to_lowercase(),
        &["/warp shop"],
    );
    Ok(())
}

#[tokio::test]
async fn execution_needs_the_setting_and_the_permission() -> Result<()> {
    let allowing = || launch().set("panda/command_awareness/allow_execution", true);
    let launches = [
        (launch(), 4),
        (executing().set("panda/command_awareness/enabled", false), 4),
        (allowing(), 1),
        (allowing().set("permissions/pandagpt.actions", "nobody"), 4),
    ];
    each(0..launches.len(), async |index| {
        let (launch, level) = launches[index].clone();
        let (_stage, mut game) = alone(launch).await?;
        game.set_operator_level(level).await?;
        game.server.send(operator_level(ANY, ENTITY_ID + 1, 4)).await?;
        game.sync().await?;
        game.ask("take me to spawn").await?;
        game.ask("confirm").await?;
        game.sync().await?;
        assert_no_buttons(&game);
        Ok(())
    })
    .await
}

#[tokio::test]
async fn take_me_home_needs_no_model() -> Result<()> {
    let (_stage, mut game) = alone(executing()).await?;
    game.client.say("@panda Take me home!").await?;
    let proposal = game.client.proposal().await?;
    game.client.click(&proposal.confirm).await?;
    assert_eq!(game.server.command().await?, "home");
    Ok(())
}

#[tokio::test]
async fn a_command_that_needs_a_signature_goes_to_the_chat_box() -> Result<()> {
    let launch = executing().set("panda/command_awareness/allowed_commands", json!(["msg"]));
    let model = Model::start().await?;
    let stage = Stage::start(launch.model(&model)).await?;
    for version in Version::all() {
        let mut game = stage.join(Player::new(version).signing()).await?;
        game.client.say("/panda greet Player2").await?;
        model.prompt().await?.call(&[proposing("msg Player2 hi there")]).await;
        let wanted = Click::Suggest("/msg Player2 hi there".into());
        loop {
            let line = game.client.panda().await?;
            if line.clicks().any(|click| *click == wanted) {
                break;
            }
            if let Some(confirm) = line.button("✔") {
                game.client.click(confirm).await?;
            }
        }
        game.sync().await?;
        assert_none(&game.server.commands);
    }
    Ok(())
}

#[tokio::test]
async fn a_batch_is_capped_and_sent_in_order() -> Result<()> {
    let (_stage, model, mut game) = with_model(executing(), ANY).await?;
    let proposal = propose(&mut game, &model, &["warp a", "warp b", "warp c", "warp d"]).await?;
    assert_has(&proposal.text, &["/warp a", "/warp b", "/warp c"]);
    assert_lacks(&proposal.text, "warp d");
    game.client.click(&proposal.confirm).await?;
    for expected in ["warp a", "warp b", "warp c"] {
        assert_eq!(game.server.command().await?, expected);
    }
    assert_eq!(all_commands(&mut game).await?.len(), 3);
    let said = game.client.transcript().concat();
    assert_has(&said, &[says::SENT]);
    assert_lacks(&said.to_lowercase(), "done");
    Ok(())
}

#[tokio::test]
async fn a_turn_ends_once_its_proposal_is_complete() -> Result<()> {
    let model = Model::start().await?;
    let stage = Stage::start(executing().model(&model)).await?;
    let more = |command| ("propose_command", json!({ "command": command, "more": true }));
    let last = |command| ("propose_command", json!({ "command": command, "more": false }));
    let [a, b, c] = ["warp a", "warp b", "warp c"];
    // A question, each response of the model, and how many commands the player is then offered.
    let cases = [
        ("get me out", vec![vec![proposing(a)]], 1),
        ("get me out", vec![vec![proposing(a), proposing(b)]], 2),
        ("get me out", vec![vec![more(a)], vec![proposing(b)]], 2),
        ("get me out", vec![vec![more(a)], vec![more(b)], vec![more(c)]], 3),
        ("get me out", vec![vec![proposing("op me")], vec![proposing(a)]], 1),
        ("get me out", vec![vec![proposing(a), ("list_places", json!({}))], vec![last(b)]], 2),
        ("visit a and then b", vec![vec![proposing(a)], vec![proposing(b)]], 2),
        ("先去a再去b", vec![vec![proposing(a)], vec![proposing(b)]], 2),
        ("hurry and get me out", vec![vec![last(a)]], 1),
    ];
    for (number, (question, responses, count)) in cases.into_iter().enumerate() {
        let mut game = stage.join(player(number)).await?;
        game.client.say(&format!("/panda {question}")).await?;
        for calls in &responses {
            model.prompt().await?.call(calls).await;
        }
        let proposal = game.client.proposal().await?;
        assert_eq!(proposal.text.matches("/warp").count(), count, "{responses:?}");
        assert!(model.is_idle().await, "{responses:?}");
    }
    Ok(())
}

#[tokio::test]
async fn an_error_from_the_backend_stops_a_batch() -> Result<()> {
    let vanilla = json!({ "text": "", "color": "red", "extra": [{ "translate": "command.unknown.argument" }] });
    let plugin = json!({ "text": "Error: That warp does not exist." });
    let cases = [(763, vanilla.clone()), (775, vanilla), (769, plugin)];
    each(cases, async |(protocol, error)| {
        let (_stage, model, mut game) = with_model(executing(), Version(protocol)).await?;
        start_batch(&mut game, &model).await?;
        game.server.tell(error).await?;
        assert_stopped(&mut game).await
    })
    .await
}

#[tokio::test]
async fn another_players_chat_does_not_stop_a_batch() -> Result<()> {
    let (_stage, model, mut game) = with_model(executing(), ANY).await?;
    start_batch(&mut game, &model).await?;
    game.server.tell(json!({ "text": "<Player2> Error: just kidding" })).await?;
    assert_eq!(game.server.command().await?, "warp b");
    Ok(())
}

#[tokio::test]
async fn a_lost_permission_stops_a_batch() -> Result<()> {
    let (_stage, model, mut game) =
        with_model(executing().set("permissions/pandagpt.actions", "ops"), ANY).await?;
    game.set_operator_level(2).await?;
    start_batch(&mut game, &model).await?;
    game.server.set_operator_level(0).await?;
    assert_stopped(&mut game).await
}

#[tokio::test]
async fn the_rules_are_checked_again_on_confirming() -> Result<()> {
    let stage = Stage::start(executing().set("permissions/pandagpt.actions", "ops")).await?;
    each([(1, "demoted"), (2, "command removed")], async |(number, change)| {
        let mut game = stage.join(player(number)).await?;
        game.set_operator_level(2).await?;
        let proposal = propose_spawn(&mut game).await?;
        if change == "demoted" {
            game.server.set_operator_level(0).await?;
        } else {
            game.server.tree = Tree::empty().command("home", &[]);
            game.server.send_tree().await?;
        }
        said_so_far(&mut game).await?;
        game.client.click(&proposal.confirm).await?;
        assert_lacks(&game.client.panda().await?, says::SENT);
        assert_none(all_commands(&mut game).await?);
        Ok(())
    })
    .await
}

async fn start_batch(game: &mut Game, model: &Model) -> Result<()> {
    let proposal = propose(game, model, &["warp a", "warp b", "warp c"]).await?;
    game.client.click(&proposal.confirm).await?;
    assert_eq!(game.server.command().await?, "warp a");
    Ok(())
}

/// On a stalled machine the second command may be out before the backend's answer is in.
async fn assert_stopped(game: &mut Game) -> Result<()> {
    game.sync().await?;
    let before = game.server.commands.clone();
    assert_eq!(all_commands(game).await?, before);
    Ok(())
}

#[track_caller]
fn assert_no_buttons(game: &Game) {
    assert!(
        game.client.lines.iter().all(|line| line.text.button("✔").is_none()),
        "{:?}",
        game.client.transcript()
    );
    assert_none(&game.server.commands);
}
