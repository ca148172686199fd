//! Frames leave as the bytes they came in, whether or not the proxy understands them.

use anyhow::Result;
use protocol_tests::packets::world::{self, World};
use protocol_tests::packets::{clientbound, clientbound_in, player, serverbound, serverbound_in};
use protocol_tests::version::Phase::Configuration;
use protocol_tests::wire::{Writer, frame};
use protocol_tests::{Game, Stage, Version, each};

use crate::support::{
    ANY, alone, assert_has, assert_lacks, launch, pad, payload_down, payload_up, says,
};

const THRESHOLD: Option<usize> = Some(Game::THRESHOLD);

#[tokio::test]
async fn frames_around_the_threshold_pass_unchanged() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    each(Version::all(), async |version| {
        let mut game = stage.join(version).await?;
        for size in [Game::THRESHOLD - 1, Game::THRESHOLD, Game::THRESHOLD + 1] {
            game.pass_down(&frame::standard(&payload_down(version, size), THRESHOLD)).await?;
            game.pass_up(&frame::standard(&payload_up(version, size), THRESHOLD)).await?;
        }
        Ok(())
    })
    .await
}

#[tokio::test]
async fn unusual_frames_that_the_game_accepts_pass_unchanged() -> Result<()> {
    let (_stage, mut game) = alone(launch()).await?;
    for framing in [frame::oddly_deflated, frame::marked_raw] {
        game.pass_down(&framing(&payload_down(ANY, 20_000))).await?;
        game.pass_up(&framing(&payload_up(ANY, 20_000))).await?;
    }
    // Clients do not check the threshold.
    game.pass_down(&frame::oddly_deflated(&payload_down(ANY, 20))).await?;
    // Velocity pads every length to three bytes.
    let padded = |packet: Writer| [&[0x80 | 31, 0x80, 0, 0], &packet.0[..]].concat();
    game.pass_down(&padded(payload_down(ANY, 30))).await?;
    game.pass_up(&padded(payload_up(ANY, 30))).await
}

#[tokio::test]
async fn a_packet_that_panda_reads_is_not_deflated_again() -> Result<()> {
    let (_stage, mut game) = alone(launch()).await?;
    game.pass_down(&frame::oddly_deflated(&player::vitals(ANY, 13.0, 17))).await?;
    assert_has(&game.ask("status").await?, &["13", "17"]);
    Ok(())
}

#[tokio::test]
async fn the_largest_frames_pass_unchanged() -> Result<()> {
    let (_stage, mut game) = alone(launch()).await?;
    game.pass_down(&frame::marked_raw(&payload_down(ANY, 2_097_150))).await?;
    let mut inflates_to_the_limit = payload_down(ANY, 20);
    inflates_to_the_limit.0.resize(8 << 20, 0);
    game.pass_down(&frame::standard(&inflates_to_the_limit, THRESHOLD)).await
}

#[tokio::test]
async fn large_and_unknown_configuration_frames_pass_unchanged() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    each([764, 766, 775].map(Version), async |version| {
        let mut game = stage.connect(version).await?;
        game.server.compress(Game::THRESHOLD).await?;
        game.finish_login().await?;
        game.sync().await?;
        for name in ["custom_payload", "registry_data"] {
            let large =
                pad(clientbound_in(Configuration, version, name).string("mod:sync"), 3 << 19);
            game.pass_down(&frame::standard(&large, THRESHOLD)).await?;
        }
        let unknown = frame::marked_raw(&pad(Writer::packet(0x7e), 40));
        game.pass_down(&unknown).await?;
        game.pass_up(&unknown).await?;
        game.pass_up(&frame::marked_raw(&serverbound_in(Configuration, version, "settings")))
            .await?;
        game.enter_world().await?;
        game.client.panda().await.map(drop)
    })
    .await
}

#[tokio::test]
async fn unknown_play_packets_pass_unchanged() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    each(Version::all(), async |version| {
        let mut game = stage.join(version).await?;
        for (id, size) in [(0xf0, 2), (0x3fff, 1000), (i32::MAX, 10)] {
            let unknown = frame::standard(&pad(Writer::packet(id), size), THRESHOLD);
            game.pass_down(&unknown).await?;
            game.pass_up(&unknown).await?;
        }
        Ok(())
    })
    .await
}

#[tokio::test]
async fn packets_cut_short_pass_unchanged() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    each(Version::all(), async |version| {
        let mut game = stage.join(version).await?;
        let down = [
            player::vitals(version, 20.0, 20),
            player::teleport(version, 1, [1.0; 3]),
            player::operator_level(version, world::ENTITY_ID, 4),
            player::damage(version, "minecraft:fall", None),
            world::time(version, 1, 1),
            world::respawn(version, World::default()),
            clientbound(version, "declare_commands").varint(i32::MAX).raw(&[0xff; 8]),
            clientbound(version, "system_chat").raw(&[0x0a; 8]),
        ];
        for whole in down {
            for length in [1, 2, whole.0.len() / 2] {
                game.pass_down(&frame::marked_raw(&Writer(whole.0[..length].to_vec()))).await?;
            }
        }
        for name in [
            "position",
            "chat_message",
            "chat_command",
            "tab_complete",
            "settings",
            "message_acknowledgement",
        ] {
            game.pass_up(&frame::marked_raw(&serverbound(version, name).u8(0xff))).await?;
        }
        game.client.say("/panda help").await?;
        game.client.panda_says(says::HELP).await.map(drop)
    })
    .await
}

#[tokio::test]
async fn state_from_a_packet_cut_short_is_unknown() -> Result<()> {
    let (_stage, mut game) = alone(launch()).await?;
    game.set_vitals(13.0, 17).await?;
    assert_has(&game.ask("status").await?, &["13", "17"]);
    game.pass_down(&frame::marked_raw(&clientbound(ANY, "update_health").u8(0x41))).await?;
    let status = game.ask("status").await?;
    assert_has(&status, &["unknown"]);
    assert_lacks(&status, "17");
    Ok(())
}

#[tokio::test]
async fn a_frame_that_does_not_inflate_is_the_clients_to_judge() -> Result<()> {
    let (_stage, mut game) = alone(launch()).await?;
    let corrupt = Writer::default().varint(500).raw(b"not zlib at all");
    // With no threshold, both ends leave the frame's content alone.
    (game.server.connection.threshold, game.client.connection.threshold) = (None, None);
    game.pass_down(&frame::standard(&corrupt, None)).await
}

#[tokio::test]
async fn a_burst_keeps_its_order_and_survives_the_backend_closing() -> Result<()> {
    let (_stage, game) = alone(launch()).await?;
    let frames: Vec<_> =
        (20..420).map(|size| frame::standard(&payload_down(ANY, size), THRESHOLD)).collect();
    let Game { mut server, client, .. } = game;
    let burst =
        async move { server.connection.send_bytes(&frames.concat()).await.map(|()| frames) };
    let mut connection = client.connection;
    let (frames, received) = tokio::try_join!(burst, connection.closed())?;
    let (farewell, relayed) = received.split_last().expect("nothing arrived");
    assert!(relayed.iter().map(|received| &received.frame).eq(&frames));
    assert!(farewell.packet.starts_with(&clientbound(ANY, "kick_disconnect").0));
    Ok(())
}
