//! `command:NAME` in a permission list, which follows the backend's command tree.

use anyhow::Result;
use protocol_tests::packets::{clientbound, world};
use protocol_tests::tree::Tree;
use protocol_tests::version::Phase;
use protocol_tests::{Game, Stage, Version, each};
use serde_json::json;

use crate::support::{ANY, launch};

async fn may_use(game: &mut Game) -> Result<bool> {
    game.sync().await?;
    game.client.say("/panda status").await?;
    loop {
        let answer = game.client.panda().await?;
        if answer.contains("permission") {
            return Ok(false);
        }
        if answer.contains("Health") {
            return Ok(true);
        }
    }
}

async fn offer(game: &mut Game, root: &str) -> Result<()> {
    game.server.tree = Tree::survival().command(root, &[]);
    game.server.send_tree().await
}

#[tokio::test]
async fn it_is_held_only_while_a_readable_tree_has_the_command() -> Result<()> {
    let launch = launch().set("permissions/pandagpt.use", json!(["command:/Assistant"]));
    let stage = Stage::start(launch).await?;
    each([Version(763), ANY], async |version| {
        let mut game = stage.enter(version).await?;
        assert!(!may_use(&mut game).await?);
        for (root, is_held) in [("ASSISTANT", true), ("assistants", false), ("assistant", true)] {
            offer(&mut game, root).await?;
            assert_eq!(may_use(&mut game).await?, is_held, "{root}");
        }

        // The client would refuse this tree, so it is taken off the wire unread.
        let unreadable = clientbound(version, "declare_commands").varint(9);
        game.sync().await?;
        game.pass_down(&protocol_tests::wire::frame::marked_raw(&unreadable)).await?;
        assert!(!may_use(&mut game).await?);
        Ok(())
    })
    .await
}

#[tokio::test]
async fn it_lapses_at_a_server_switch() -> Result<()> {
    let stage = Stage::start(launch().set("permissions/pandagpt.use", "command:warp")).await?;
    each([Version(763), ANY], async |version| {
        let mut game = stage.join(version).await?;
        assert!(may_use(&mut game).await?);
        if version.has_configuration() {
            game.reenter_configuration().await?;
            tokio::try_join!(game.server.finish_configuration(), game.client.reach(Phase::Play))?;
        }
        game.server.send(world::join(version, game.server.world)).await?;
        assert!(!may_use(&mut game).await?);
        game.server.send_tree().await?;
        assert!(may_use(&mut game).await?);
        Ok(())
    })
    .await
}

#[tokio::test]
async fn pandas_own_commands_grant_nothing() -> Result<()> {
    let stage = Stage::start(launch().set("permissions/pandagpt.use", "command:panda")).await?;
    let mut game = stage.enter(ANY).await?;
    offer(&mut game, "panda").await?;
    assert!(!may_use(&mut game).await?);
    Ok(())
}
