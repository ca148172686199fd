//! A modded backend, as a player sees it.

use anyhow::Result;
use protocol_tests::packets::{clientbound, clientbound_in};
use protocol_tests::version::Phase;
use protocol_tests::wire::{Writer, frame};
use protocol_tests::{Stage, Version};

use crate::support::{assert_has, launch, says};

const ITEMS: [(&str, i32); 3] = [("minecraft:air", 0), ("farm:rice", 1), ("minecraft:bread", 2)];
const BLOCKS: [(&str, i32); 2] = [("minecraft:air", 0), ("farm:paddy", 1)];

#[tokio::test]
async fn forges_registries_name_the_items_and_turn_off_what_needs_blocks() -> Result<()> {
    let (stage, version) = (Stage::start(launch()).await?, Version(763));
    let mut game = stage.connect(version).await?;
    for (name, entries) in [("minecraft:item", &ITEMS[..]), ("minecraft:block", &BLOCKS)] {
        let message = Writer::default().u8(3).string(name).bool(true);
        let message = message.list(entries, |out, (name, id)| out.string(name).varint(*id));
        let query = clientbound_in(Phase::Login, version, "plugin_request")
            .varint(1)
            .string("fml:loginwrapper");
        let frame = game.server.connection.frame(&query.string("fml:handshake").bytes(&message.0));
        game.pass_down(&frame).await?;
    }
    game.start().await?;
    game.client.panda().await?;

    let slot =
        clientbound(version, "set_slot").u8(0).varint(1).u16(36).bool(true).varint(2).u8(3).u8(0);
    game.server.send(slot).await?;
    game.set_vitals(20.0, 3).await?;
    assert_has(&game.client.panda_says(says::HUNGRY).await?, &["item.minecraft.bread"]);
    assert_has(&game.ask("status").await?, &["this server's blocks"]);
    assert_has(&game.ask("goal farm:rice 4").await?, &["rice"]);
    stage.proxy.logged("block ids cannot be trusted").await.map(drop)
}

#[tokio::test]
async fn a_login_query_too_large_to_read_passes_and_no_id_is_trusted() -> Result<()> {
    let (stage, version) = (Stage::start(launch()).await?, Version(763));
    let mut game = stage.connect(version).await?;
    game.server.compress(256).await?;
    game.client.step().await?;
    let query = clientbound_in(Phase::Login, version, "plugin_request").varint(1);
    let large =
        frame::standard(&query.string("fml:loginwrapper").raw(&vec![0; 9 << 20]), Some(256));
    // With no threshold, both ends leave the frame's content alone.
    (game.server.connection.threshold, game.client.connection.threshold) = (None, None);
    game.pass_down(&large).await?;
    (game.server.connection.threshold, game.client.connection.threshold) = (Some(256), Some(256));
    game.finish_login().await?;
    game.enter_world().await?;
    stage.proxy.logged("item ids cannot be trusted").await.map(drop)
}
