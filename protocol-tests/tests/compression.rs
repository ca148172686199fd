//! `proxy.compression`: compressing for a backend that does not.

use anyhow::Result;
use protocol_tests::client::Client;
use protocol_tests::packets::clientbound;
use protocol_tests::proxy::Launch;
use protocol_tests::session_server::SessionServer;
use protocol_tests::wire::{Connection, Writer, frame};
use protocol_tests::{Game, Player, Stage, Version, each, patiently};
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt, copy, sink};
use tokio::try_join;

use crate::support::{ANY, assert_has, assert_lacks, executing, launch, pad};
use crate::support::{payload_down, payload_up, player, propose_spawn, says};

const HINT: &str = "proxy.compression: auto";
const MAX_FRAME: usize = (1 << 21) - 1;

fn always() -> Launch {
    launch().set("proxy/compression", "always")
}

/// In the world, on a backend that does not compress.
async fn join(stage: &Stage, player: impl Into<Player>) -> Result<Game> {
    let mut game = stage.connect(player).await?;
    game.finish_login().await?;
    game.enter_world().await?;
    game.client.panda().await?;
    Ok(game)
}

#[tokio::test]
async fn the_assistant_works_on_every_release_behind_the_cipher() -> Result<()> {
    let sessions = SessionServer::start().await?;
    let stage = Stage::online(executing().set("proxy/compression", "always"), &sessions).await?;
    each(Version::all().enumerate(), async |(number, version)| {
        let mut game = join(&stage, Player::new(version).numbered(number)).await?;
        let thresholds = (game.client.connection.threshold, game.server.connection.threshold);
        assert_eq!(thresholds, (Some(Game::THRESHOLD), None));
        assert_has(&game.ask("help").await?, &[says::HELP]);
        let button = propose_spawn(&mut game).await?.confirm;
        game.client.click(&button).await?;
        game.client.panda_says(says::SENT).await?;
        game.sync().await?;
        assert_eq!(game.server.commands, ["spawn"]);
        Ok(())
    })
    .await
}

#[tokio::test]
async fn the_mode_the_address_and_the_forwarding_decide() -> Result<()> {
    let cases = [
        (None, "none", "192.0.2.1", false, true),
        (Some("never"), "none", "127.0.0.1", false, false),
        (Some("never"), "passthrough", "192.0.2.1", false, false),
        (Some("auto"), "none", "192.0.2.1", true, false),
        (Some("auto"), "none", "127.0.0.1", false, false),
        (Some("Auto"), "passthrough", "192.0.2.1", false, false),
        (Some("always"), "passthrough", "127.0.0.1", true, false),
    ];
    each(cases, async |(mode, forwarding, address, compresses, hints)| {
        let launch = launch()
            .set("proxy/forwarding", forwarding)
            .set("proxy/proxy_protocol/accept_from", json!(["127.0.0.1"]));
        let launch = mode.into_iter().fold(launch, |it, mode| it.set("proxy/compression", mode));
        let stage = Stage::start(launch).await?;
        for number in 1..=2 {
            let mut connection = Connection::open(stage.proxy.address).await?;
            connection.queue_bytes(format!("PROXY TCP4 {address} 192.0.2.2 1 2\r\n").as_bytes());
            let client = Client::over(connection, player(number)).await?;
            let mut game = Game::new(client, stage.backend.accept_login().await?);
            game.finish_login().await?;
            assert_eq!(game.client.connection.threshold.is_some(), compresses);
            game.leave().await?;
        }
        stage.proxy.logged("Player2").await?;
        assert_eq!(stage.proxy.log()?.matches(HINT).count(), usize::from(hints));
        Ok(())
    })
    .await
}

#[tokio::test]
async fn a_backend_that_compresses_and_an_unknown_release_are_left_alone() -> Result<()> {
    let stage = Stage::start(always()).await?;
    let mut game = stage.join(player(1)).await?;
    game.pass_down(&frame::oddly_deflated(&payload_down(ANY, 300))).await?;
    game.pass_up(&frame::oddly_deflated(&payload_up(ANY, 300))).await?;

    let mut game = stage.connect(Version(9999)).await?;
    game.finish_login().await?;
    assert_eq!(game.client.connection.threshold, None);
    game.pass_down(&frame::standard(&pad(Writer::packet(1), 300), None)).await
}

#[tokio::test]
async fn a_server_may_have_its_own_mode() -> Result<()> {
    let entry = json!({ "hosts": ["far.example.com"], "proxy": { "compression": "always" } });
    let stage = Stage::start(launch().set("servers/far", entry)).await?;
    let far = join(&stage, Player { host: "far.example.com".into(), ..player(1) }).await?;
    let near = join(&stage, player(2)).await?;
    assert_eq!([far, near].map(|game| game.client.connection.threshold), [Some(256), None]);
    Ok(())
}

/// Sizes that take each way through: copied, converted at once, and converted on a worker.
const SIZES: [usize; 9] = [20, 255, 256, 900, 40_000, 30, 3000, 300_000, 21];

async fn pass_all(from: &mut Connection, to: &mut Connection, packets: &[Writer]) -> Result<()> {
    packets.iter().for_each(|packet| from.queue(packet.clone()));
    let read = async {
        for (index, packet) in packets.iter().enumerate() {
            let received = to.receive().await?;
            assert!(received.packet == packet.0, "packet {index} differs");
            assert_eq!(received.deflated, to.threshold.is_some_and(|it| packet.0.len() >= it));
        }
        Ok(())
    };
    try_join!(from.flush(), read).map(drop)
}

#[tokio::test]
async fn packets_of_all_sizes_keep_their_order_both_ways_for_each_player() -> Result<()> {
    let stage = Stage::start(always()).await?;
    each(1..=4, async |number| {
        let Game { client, server, .. } = &mut join(&stage, player(number)).await?;
        let (client, server) = (&mut client.connection, &mut server.connection);
        // Every other one is the same for all players.
        let sizes =
            SIZES.repeat(2).into_iter().enumerate().map(|(at, size)| size + at % 2 * number);
        let down = Vec::from_iter(sizes.clone().map(|size| payload_down(ANY, size)));
        pass_all(server, client, &down).await?;
        pass_all(client, server, &Vec::from_iter(sizes.map(|size| payload_up(ANY, size)))).await
    })
    .await
}

#[tokio::test]
async fn what_the_backend_sent_before_it_closed_all_arrives() -> Result<()> {
    let stage = Stage::start(always()).await?;
    let Game { mut client, mut server, .. } = join(&stage, player(1)).await?;
    SIZES.iter().for_each(|size| server.connection.queue(payload_down(ANY, *size)));
    let kick = clientbound(ANY, "kick_disconnect").nbt(&json!("Banned"));
    let send = async move {
        server.connection.send(kick).await?;
        Ok(server.connection.into_stream().shutdown().await?)
    };
    let ((), reason) = try_join!(send, client.disconnected())?;
    assert_has(&reason, &["Banned"]);
    Ok(())
}

#[tokio::test]
async fn frames_are_still_converted_after_one_that_turns_the_assistant_off() -> Result<()> {
    let stage = Stage::start(always()).await?;
    let Game { client, server, .. } = join(&stage, player(1)).await?;
    let (mut client, mut server) =
        (client.connection.into_stream(), server.connection.into_stream());
    let packets = [payload_down(ANY, MAX_FRAME + 9), payload_down(ANY, 20)];
    let plain = packets.each_ref().map(|packet| frame::standard(packet, None)).concat();
    let marked = packets.each_ref().map(frame::marked_raw).concat();
    let pass = async |from: &mut tokio::net::TcpStream,
                      to: &mut tokio::net::TcpStream,
                      sent: &[u8],
                      len| {
        let mut received = vec![0; len];
        let both = async { Ok(try_join!(from.write_all(sent), to.read_exact(&mut received))?) };
        patiently("the frames", both).await.map(|_| received)
    };
    assert!(pass(&mut server, &mut client, &plain, marked.len()).await? == marked);
    stage.proxy.logged("the assistant is off").await?;
    assert!(pass(&mut client, &mut server, &marked, plain.len()).await? == plain);

    let (mut client, mut server) = (Connection::new(client)?, Connection::new(server)?);
    client.threshold = Some(Game::THRESHOLD);
    pass_all(&mut server, &mut client, &SIZES.map(|size| payload_down(ANY, size))).await?;
    pass_all(&mut client, &mut server, &SIZES.map(|size| payload_up(ANY, size))).await
}

#[tokio::test]
async fn a_client_whose_frame_does_not_inflate_is_disconnected_and_the_log_says_why() -> Result<()>
{
    let stage = Stage::start(always()).await?;
    let mut bystander = join(&stage, player(9)).await?;
    for (number, stated, cause) in [(1, 500, "corrupt"), (2, 9 << 20, "over the limit of 8388608")]
    {
        let Game { mut client, mut server, .. } = join(&stage, player(number)).await?;
        client.connection.queue(payload_up(ANY, 20));
        let bad = Writer::default().varint(stated).raw(b"not zlib at all");
        client.connection.send_bytes(&frame::standard(&bad, None)).await?;
        assert_has(&client.disconnected().await?, &["connection to the server was lost"]);
        let last_words = server.connection.closed().await?;
        assert_eq!(Vec::from_iter(last_words.iter().map(|it| it.packet.len())), [20]);
        stage.proxy.logged(cause).await?;
    }
    assert_lacks(&stage.proxy.log()?, "panicked");
    bystander.sync().await
}

#[tokio::test]
async fn the_limit_on_inflating_still_holds_with_the_assistant_off() -> Result<()> {
    let stage = Stage::start(always().set("proxy/limits/inflated_mib_per_second", 1)).await?;
    let Game { mut client, server, .. } = join(&stage, player(1)).await?;
    client.connection.send_bytes(&frame::marked_raw(&payload_up(ANY, MAX_FRAME + 9))).await?;
    let mut backend = server.connection.into_stream();
    let reading = tokio::spawn(async move { copy(&mut backend, &mut sink()).await });
    let zeros = client.connection.frame(&payload_up(ANY, 20).raw(&vec![0; 2_000_000]));
    client.connection.send_bytes(&zeros.repeat(100)).await?;
    stage.proxy.logged("the client sent: it is over proxy.limits.inflated_mib_per_second").await?;
    assert!(reading.await?? < 100 * 2_000_000);
    Ok(())
}
