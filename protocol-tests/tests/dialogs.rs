//! Panda's dialogs, and the backend's own.

use anyhow::Result;
use protocol_tests::packets::{clientbound, serverbound_in};
use protocol_tests::version::Phase;
use protocol_tests::wire::Writer;
use protocol_tests::{Game, Player, Stage, Version};
use serde_json::{Value, json};

use crate::support::{all_commands, assert_none, executing, launch, propose_spawn, says};

const OURS: &str = "panda-proxy:say";
const WITH_DIALOGS: [Version; 3] = [Version(771), Version(775), Version(777)];

fn answer(game: &Game, id: &str, tag: &[u8]) -> Writer {
    serverbound_in(game.client.phase, game.version(), "custom_click_action").string(id).bytes(tag)
}

fn tag(fields: &Value) -> Vec<u8> {
    Writer(Vec::new()).nbt(fields).0
}

async fn submit(game: &mut Game, fields: &Value) -> Result<()> {
    let packet = answer(game, OURS, &tag(fields));
    game.client.connection.send(packet).await
}

fn dialogs_shown(game: &Game) -> usize {
    game.client.history.iter().filter(|(name, _)| *name == "show_dialog").count()
}

async fn answers_at_the_backend(game: &mut Game) -> Result<usize> {
    game.marker_up().await?;
    Ok(game.server.history.iter().filter(|(name, _)| *name == "custom_click_action").count())
}

#[tokio::test]
async fn the_menu_opens_when_asked_and_its_answer_stops_at_panda() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    for (number, version) in (1..).zip(WITH_DIALOGS) {
        let mut game = stage.join(Player::new(version).numbered(number)).await?;
        assert_eq!(dialogs_shown(&game), 0);
        game.client.say("/panda menu").await?;
        let is_shown = |name: &(&str, _)| name.0 == "show_dialog";
        game.client.until("a dialog", |it| it.history.iter().any(is_shown).then_some(())).await?;
        submit(&mut game, &json!({ "words": "", "text": "place save pond" })).await?;
        game.client.panda_says(says::SAVED).await?;
        assert_eq!(answers_at_the_backend(&mut game).await?, 0);
    }
    Ok(())
}

#[tokio::test]
async fn a_malformed_or_late_answer_is_dropped_and_the_player_plays_on() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    let mut game = stage.join(Player::new(Version(775))).await?;
    let long = tag(&json!({ "text": "a".repeat(5000) }));
    for bytes in [&[][..], &[0], &[10, 8], &tag(&json!("help")), &long] {
        let packet = answer(&game, OURS, bytes);
        game.client.connection.send(packet).await?;
    }
    game.reenter_configuration().await?;
    assert_eq!(game.client.phase, Phase::Configuration);
    submit(&mut game, &json!({ "words": "help" })).await?;
    assert_eq!(answers_at_the_backend(&mut game).await?, 0);
    assert_none(game.client.unread());
    Ok(())
}

#[tokio::test]
async fn the_backends_dialogs_and_their_answers_pass_untouched() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    for (number, version) in (1..).zip(WITH_DIALOGS) {
        let mut game = stage.join(Player::new(version).numbered(number)).await?;
        game.sync().await?;
        let dialog = json!({ "type": "minecraft:notice", "title": "Shop" });
        let shown = clientbound(version, "show_dialog").varint(0).nbt(&dialog);
        game.pass_down(&game.server.connection.frame(&shown)).await?;
        let bought = answer(&game, "shop:buy", &tag(&json!({ "words": "help" })));
        game.pass_up(&game.client.connection.frame(&bought)).await?;
    }
    Ok(())
}

#[tokio::test]
async fn an_answer_confirms_only_with_the_proposals_token() -> Result<()> {
    let stage = Stage::start(executing()).await?;
    let mut game = stage.join(Player::new(Version(775))).await?;
    let proposal = propose_spawn(&mut game).await?;
    for words in ["confirm", "yes", "confirm 0000"] {
        submit(&mut game, &json!({ "text": words })).await?;
    }
    assert_none(all_commands(&mut game).await?);
    game.client.click(&proposal.confirm).await?;
    assert_eq!(game.server.command().await?, "spawn");
    Ok(())
}
