//! Swallowing and replaying commands without upsetting the backend's view of the player's chat.

use anyhow::Result;
use protocol_tests::backend::Server;
use protocol_tests::{Game, Player, Stage, Version, each};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::support::{assert_none, executing, launch, propose, propose_spawn, says, with_model};

#[tokio::test]
async fn a_swallowed_command_passes_on_its_acknowledgements() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    each(Version::all(), async |version| {
        let mut game = signing(&stage, version).await?;
        for overheard in [0, 3, 30] {
            game.client.say("hello").await?;
            game.overhear(overheard).await?;
            game.ask("status").await?;
        }
        game.client.say("goodbye").await?;
        game.sync().await?;
        assert_eq!((game.server.chat.len(), game.server.unacknowledged()), (4, 0));
        assert_none(&game.server.commands);
        Ok(())
    })
    .await
}

#[tokio::test]
async fn a_replayed_command_leaves_signed_chat_working() -> Result<()> {
    let stage = Stage::start(executing()).await?;
    each(Version::all(), async |version| {
        let mut game = signing(&stage, version).await?;
        game.overhear(4).await?;
        game.client.say("/msg Player2 on my way").await?;
        let proposal = propose_spawn(&mut game).await?;
        game.overhear(70).await?;
        game.client.click(&proposal.confirm).await?;
        game.server
            .until("two commands", |server| (server.commands.len() == 2).then_some(()))
            .await?;
        game.overhear(1).await?;
        game.client.say("here").await?;
        game.sync().await?;
        assert_eq!(game.server.commands, ["msg Player2 on my way", "spawn"]);
        assert_eq!(game.server.chat, ["here"]);
        Ok(())
    })
    .await
}

#[tokio::test]
async fn a_batch_survives_chat_and_bare_acknowledgements_between_its_commands() -> Result<()> {
    let cases = Version::range(763..=766).flat_map(|version| [(version, 5), (version, 30)]);
    each(cases, async |(version, overheard)| {
        let (_stage, model, mut game) =
            with_model(executing(), Player::new(version).signing()).await?;
        game.overhear(overheard).await?;
        let proposal = propose(&mut game, &model, &["warp a", "warp b", "warp c"]).await?;
        game.client.click(&proposal.confirm).await?;
        assert_eq!(game.server.command().await?, "warp a");
        game.overhear(140).await?;
        assert_eq!(game.server.command().await?, "warp b");
        game.client.say("one").await?;
        game.overhear(overheard).await?;
        assert_eq!(game.server.command().await?, "warp c");
        game.client.say("two").await?;
        game.sync().await?;
        assert_eq!((game.server.chat.len(), game.server.unacknowledged()), (2, 0));
        Ok(())
    })
    .await
}

#[tokio::test]
async fn a_silent_player_keeps_acknowledging() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    each(Version::range(763..=766), async |version| {
        let mut game = signing(&stage, version).await?;
        game.overhear(65).await?;
        assert_eq!(game.server.unacknowledged(), 0, "held back before any word to Panda");
        game.ask("status").await?;
        for _ in 0..8 {
            game.overhear(65).await?;
            assert!(game.server.unacknowledged() < 65, "{} held", game.server.unacknowledged());
        }
        game.client.say("still here").await?;
        game.sync().await?;
        assert_eq!((game.server.chat.len(), game.server.unacknowledged()), (1, 0));
        Ok(())
    })
    .await
}

#[tokio::test]
async fn the_trigger_word_is_hidden_unless_it_is_signed() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    let cases = Version::all().flat_map(|version| [(version, false), (version, true)]);
    each(cases.enumerate(), async |(number, (version, signed))| {
        let player = Player::new(version).numbered(number);
        let mut game = stage.join(if signed { player.signing() } else { player }).await?;
        game.overhear(3).await?;
        game.client.say("@panda help").await?;
        game.client.panda_says(says::HELP).await?;
        game.client.say("@pandas are cute").await?;
        game.client.say("ask @panda help").await?;
        game.sync().await?;
        let all = ["@panda help", "@pandas are cute", "ask @panda help"];
        assert_eq!(game.server.chat, all[usize::from(!signed)..]);
        Ok(())
    })
    .await
}

#[tokio::test]
async fn no_mix_of_chat_and_panda_gets_a_player_kicked() -> Result<()> {
    let stage = Stage::start(executing()).await?;
    each(0..12, async |seed| {
        let mut random = StdRng::seed_from_u64(seed);
        let player =
            Player::new(Version([763, 764, 765, 770][seed as usize % 4])).numbered(seed as usize);
        let mut game = stage.join(if seed % 3 == 0 { player } else { player.signing() }).await?;
        // Operators are exempt from the spam count, which this player's own typing would trip.
        game.set_operator_level(4).await?;
        let proposal = propose_spawn(&mut game).await?;
        let confirm_at = random.random_range(0..16);
        for step in 0..16 {
            game.overhear([0, 0, 1, 7, 20, 66][random.random_range(0..6)]).await?;
            if step == confirm_at {
                game.client.click(&proposal.confirm).await?;
            }
            let lines = ["hello", "/home", "/msg Player2 hi", "/panda status", "@panda status"];
            game.client.say(lines[random.random_range(0..lines.len())]).await?;
        }
        let replayed =
            |server: &mut Server| server.commands.contains(&"spawn".into()).then_some(());
        game.server.until("the confirmed command", replayed).await?;
        game.client.say("goodbye").await?;
        game.sync().await?;
        assert_eq!(game.server.unacknowledged(), 0);
        Ok(())
    })
    .await
}

async fn signing(stage: &Stage, version: Version) -> Result<Game> {
    stage.join(Player::new(version).signing()).await
}
