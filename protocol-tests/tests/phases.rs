//! Panda writes only where the game allows: in play, after Join Game, and outside bundles.
//!
//! The scripted peers fail on a packet in the wrong phase, so every round trip here is a check.

use anyhow::Result;
use protocol_tests::packets::clientbound;
use protocol_tests::version::Phase;
use protocol_tests::{Player, Stage, Version, each};

use crate::support::{
    RIDDLE, all_commands, all_tips, assert_none, executing, launch, propose, propose_spawn,
    question_gap, said_so_far, says, with_model,
};

#[tokio::test]
async fn panda_works_after_a_server_switch() -> Result<()> {
    let stage = Stage::start(executing()).await?;
    each(Version::all(), async |version| {
        let mut game = stage.join(Player::new(version).signing()).await?;
        game.overhear(5).await?;
        game.client.say("before").await?;
        game.ask("status").await?;
        // On 1.20.1 to 1.20.4 the proxy now holds acknowledgements that the next server must not get.
        game.overhear(65).await?;
        game.switch_server().await?;
        game.switch_server().await?;
        assert!(game.client.tree.roots().contains(&"panda"));

        let proposal = propose_spawn(&mut game).await?;
        game.client.click(&proposal.confirm).await?;
        assert_eq!(game.server.command().await?, "spawn");
        game.client.say("after").await?;
        game.sync().await?;
        assert_eq!(game.server.chat, ["before", "after"]);
        Ok(())
    })
    .await
}

#[tokio::test]
async fn the_goal_bar_is_added_again_after_a_server_switch() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    each(Version::all(), async |version| {
        let mut game = stage.join(version).await?;
        game.ask("goal mine").await?;
        game.switch_server().await?;
        game.ask("goal").await?;

        let history = &game.client.history;
        let joined = history.iter().rposition(|(name, _)| *name == "login").unwrap();
        let bars = history[joined..].iter().filter(|(name, _)| *name == "boss_bar");
        // The action follows the packet's id and the bar's UUID, and 0 adds.
        let actions: Vec<u8> = bars.map(|(_, bar)| bar.packet[17]).collect();
        assert_eq!(actions, [0]);
        Ok(())
    })
    .await
}

#[tokio::test]
async fn a_tip_waits_for_the_bundle_to_close() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    each(Version::all(), async |version| {
        let mut game = stage.join(version).await?;
        game.set_vitals(20.0, 4).await?;
        game.server.send(clientbound(version, "bundle_delimiter")).await?;
        game.sync().await?;
        game.client.say("/panda help").await?;
        all_tips(&mut game).await?;
        game.server.send(clientbound(version, "bundle_delimiter")).await?;
        game.client
            .until("the reply and the tip", |client| {
                let seen = client.transcript().concat();
                (seen.contains(says::HUNGRY) && client.lines.len() > 2).then_some(())
            })
            .await?;
        assert!(game.client.lines.iter().all(|line| !line.in_bundle), "{:?}", game.client.lines);
        Ok(())
    })
    .await
}

#[tokio::test]
async fn a_reply_is_not_sent_during_configuration() -> Result<()> {
    each([764, 766, 775].map(Version), async |version| {
        let (_stage, model, mut game) = with_model(launch(), version).await?;
        game.client.say(&format!("/panda {RIDDLE}")).await?;
        let prompt = model.prompt().await?;
        game.reenter_configuration().await?;
        prompt.say("An egg.").await;
        question_gap().await;
        assert_none(said_so_far(&mut game).await?);

        game.enter_world().await?;
        game.client.say("/panda why is the sky blue").await?;
        model.prompt().await?.say("It scatters light.").await;
        game.client.panda_says("It scatters light.").await.map(drop)
    })
    .await
}

#[tokio::test]
async fn a_batch_is_not_sent_during_configuration() -> Result<()> {
    each([764, 766, 775].map(Version), async |version| {
        let (_stage, model, mut game) = with_model(executing(), version).await?;
        let proposal = propose(&mut game, &model, &["warp a", "warp b", "warp c"]).await?;
        game.client.click(&proposal.confirm).await?;
        assert_eq!(game.server.command().await?, "warp a");
        game.reenter_configuration().await?;
        let before = game.server.commands.clone();
        all_commands(&mut game).await?;

        // The player agreed to run them on the server that they have left.
        game.enter_world().await?;
        assert_eq!(all_commands(&mut game).await?, before);
        Ok(())
    })
    .await
}

#[tokio::test]
async fn the_greeting_waits_for_join_game() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    each([763, 764, 775].map(Version), async |version| {
        let mut game = stage.connect(version).await?;
        game.finish_login().await?;
        if version.has_configuration() {
            tokio::try_join!(game.server.finish_configuration(), game.client.reach(Phase::Play))?;
        }
        question_gap().await;
        game.enter_world().await?;
        game.client.panda_says("quiet").await.map(drop)
    })
    .await
}

#[tokio::test]
async fn a_command_in_flight_at_start_configuration_is_still_swallowed() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    each(Version::range(764..=775), async |version| {
        let mut game = stage.join(version).await?;
        game.overhear(3).await?;
        game.server.send(clientbound(version, "start_configuration")).await?;
        game.client.connection.peek().await?;
        game.client.say("/panda help").await?;
        game.client.reach(Phase::Configuration).await?;
        game.server.packet("configuration_acknowledged").await?;
        game.enter_world().await?;
        assert_none(&game.server.commands);
        Ok(())
    })
    .await
}
