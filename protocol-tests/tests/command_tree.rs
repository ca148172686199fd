//! `/panda` in the client's command tree, and its completions.

use anyhow::Result;
use protocol_tests::packets::clientbound;
use protocol_tests::tree::{Parser, Tree};
use protocol_tests::wire::Reader;
use protocol_tests::{Game, Stage, Version, each};

use crate::support::{
    ANY, alone, assert_none, executing, launch, payload_down, player, propose_spawn, says,
};

#[tokio::test]
async fn panda_is_added_and_the_backends_commands_are_kept() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    each(Version::all(), async |version| {
        let mut game = stage.join(version).await?;
        assert_grafted(&game);
        // Enough to be compressed, and to make the node count grow by a byte.
        let mut large = Tree::survival();
        while large.nodes.len() < 127 {
            let name = format!("kit{}", large.nodes.len());
            large = large.command(&name, &[]);
        }
        for tree in [large, Tree::empty(), Tree::survival().alias("hub", "spawn")] {
            resend(&mut game, tree).await?;
            assert_grafted(&game);
        }
        Ok(())
    })
    .await
}

#[tokio::test]
async fn an_unknown_argument_type_does_not_stop_the_graft() -> Result<()> {
    let stage = Stage::start(executing()).await?;
    each(Version::all(), async |version| {
        let mut game = stage.join(version).await?;
        let modded = Tree::empty().command("ritual", &[("altar", Parser::Modded)]);
        resend(&mut game, modded.command("spawn", &[])).await?;
        assert_grafted(&game);
        let proposal = propose_spawn(&mut game).await?;
        game.client.click(&proposal.confirm).await?;
        assert_eq!(game.server.command().await?, "spawn");
        Ok(())
    })
    .await
}

#[tokio::test]
async fn the_backend_decides_where_the_tree_does_not_list_its_commands() -> Result<()> {
    let mut via_version = Tree::empty().command("args", &[]);
    via_version.nodes[1].parser = Some(Parser::Greedy);
    via_version.nodes[1].suggestions = Some("minecraft:ask_server".into());
    let behind_bungeecord = via_version.clone().command("server", &[]);
    let stage = Stage::start(executing()).await?;
    each(
        [via_version, behind_bungeecord, Tree::empty()].into_iter().zip(1..),
        async |(tree, number)| {
            let mut game = stage.join(player(number)).await?;
            resend(&mut game, tree).await?;
            assert_grafted(&game);
            let proposal = propose_spawn(&mut game).await?;
            game.client.click(&proposal.confirm).await?;
            assert_eq!(game.server.command().await?, "spawn");
            Ok(())
        },
    )
    .await
}

#[tokio::test]
async fn a_large_tree_keeps_its_place_among_the_packets_around_it() -> Result<()> {
    let (_stage, mut game) = alone(executing()).await?;
    let large = |seed| {
        (0..30_000).fold(Tree::survival(), |tree, n| tree.command(&format!("k{seed}_{n}"), &[]))
    };
    let start = game.client.history.len();
    for tree in [large(1), large(2), large(1)] {
        game.server.connection.queue(tree.write(ANY, clientbound(ANY, "declare_commands")));
        game.server.connection.queue(payload_down(ANY, 20));
        game.server.tree = tree;
    }
    game.sync().await?;
    let names = game.client.history[start..].iter().map(|(name, _)| *name).take(6);
    assert_eq!(names.collect::<Vec<_>>(), ["declare_commands", "custom_payload"].repeat(3));
    assert_grafted(&game);
    propose_spawn(&mut game).await.map(drop)
}

#[tokio::test]
async fn a_tree_whose_root_is_not_first_is_not_corrupted() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    each(Version::all(), async |version| {
        let mut game = stage.join(version).await?;
        resend(&mut game, Tree::survival().with_root_last()).await?;
        if game.client.tree != game.server.tree {
            assert_grafted(&game);
        }
        game.client.say("/panda help").await?;
        game.client.panda_says(says::HELP).await?;
        game.sync().await?;
        assert_none(&game.server.commands);
        Ok(())
    })
    .await
}

#[tokio::test]
async fn tab_completes_pandas_commands_without_the_backend() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    each(Version::all(), async |version| {
        let mut game = stage.join(version).await?;
        assert_eq!(complete(&mut game, "/panda qu").await?, ["/panda quiet"]);
        assert_eq!(
            complete(&mut game, "/panda place s").await?,
            ["/panda place save", "/panda place show"]
        );
        assert_none(complete(&mut game, "/panda zzz").await?);
        let everything = complete(&mut game, "/panda ").await?;
        let commands = "help status quiet resume home place death bag health mobs balance commands";
        for command in commands.split(' ') {
            assert!(everything.contains(&format!("/panda {command}")), "{everything:?}");
        }
        game.sync().await?;
        assert!(game.server.history.iter().all(|(name, _)| *name != "tab_complete"));
        Ok(())
    })
    .await
}

#[tokio::test]
async fn tab_completes_the_names_of_places() -> Result<()> {
    let (_stage, mut game) = alone(launch()).await?;
    game.ask("place save 熊猫 farm").await?;
    assert_eq!(
        complete(&mut game, "/panda place forget 熊").await?,
        ["/panda place forget 熊猫 farm"]
    );
    Ok(())
}

#[tokio::test]
async fn other_commands_and_their_completions_belong_to_the_backend() -> Result<()> {
    let (_stage, mut game) = alone(launch()).await?;
    let mut tree = Tree::empty().command("pandamonium", &[("level", Parser::Word)]);
    tree.nodes[2].suggestions = Some("minecraft:ask_server".into());
    resend(&mut game, tree).await?;

    let Game { client, server, .. } = &mut game;
    let answer = async {
        let transaction = Reader(&server.packet("tab_complete").await?).varint()?;
        let packet = clientbound(ANY, "tab_complete").varint(transaction).varint(13).varint(1);
        server.send(packet.varint(1).string("high").bool(false)).await
    };
    let (completions, ()) = tokio::try_join!(client.complete("/pandamonium h"), answer)?;
    assert_eq!(completions.matches, ["high"]);

    game.client.say("/pandamonium high").await?;
    assert_eq!(game.server.command().await?, "pandamonium high");
    Ok(())
}

async fn resend(game: &mut Game, tree: Tree) -> Result<()> {
    game.server.tree = tree;
    game.server.send_tree().await?;
    game.sync().await
}

async fn complete(game: &mut Game, line: &str) -> Result<Vec<String>> {
    game.client.complete(line).await?.applied_to(line)
}

#[track_caller]
fn assert_grafted(game: &Game) {
    let (sent, shown) = (&game.server.tree, &game.client.tree);
    assert_eq!(shown.roots(), [sent.roots(), vec!["panda"]].concat());
    for (index, node) in sent.nodes.iter().enumerate().filter(|(index, _)| *index != sent.root) {
        assert_eq!(&shown.nodes[index], node);
    }
    for command in ["panda", "panda take me to spawn"] {
        let parsed = shown.parse(command);
        assert!(parsed.complete && !parsed.restricted && parsed.signable.is_none(), "{parsed:?}");
    }
}
