//! Logging in, and the ways that it fails.

use anyhow::Result;
use protocol_tests::client::Client;
use protocol_tests::packets::clientbound_in;
use protocol_tests::packets::login::{self, Handshake};
use protocol_tests::version::Phase;
use protocol_tests::wire::{Connection, Writer, frame};
use protocol_tests::{ClosedPort, Game, Player, Stage, Version, each};
use tokio::try_join;

use crate::support::{ANY, alone, assert_has, executing, launch, player, propose_spawn, says};

#[tokio::test]
async fn the_handshake_keeps_a_mod_loaders_marker() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    let player = Player { host: "MC.Example.com.\0FML3\0".into(), ..Player::new(Version(763)) };
    let game = stage.join(player.clone()).await?;
    assert_eq!(game.server.handshake, Handshake::new(&player, Handshake::LOGIN));
    Ok(())
}

#[tokio::test]
async fn a_transfer_reaches_the_backend_as_one() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    let mut client = Connection::open(stage.proxy.address).await?;
    client.queue(Handshake::new(&player(1), Handshake::TRANSFER).write());
    client.send(login::start(&player(1))).await?;
    assert_eq!(stage.backend.accept_login().await?.handshake.intent, Handshake::TRANSFER);
    Ok(())
}

#[tokio::test]
async fn plugin_queries_pass_before_and_after_compression() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    each(Version::all(), async |version| {
        let mut game = stage.connect(version).await?;
        query(&mut game, 1, b"small").await?;
        game.server.compress(64).await?;
        query(&mut game, 2, &[0x5a; 5000]).await?;
        game.finish_login().await?;
        game.enter_world().await?;
        game.client.panda().await.map(drop)
    })
    .await
}

#[tokio::test]
async fn cookies_pass_in_every_phase() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    each(Version::range(766..=775), async |version| {
        let mut game = stage.connect(version).await?;
        game.client.cookies.insert("test:cookie".into(), b"from before".to_vec());
        fetch_cookie(&mut game, b"from before").await?;
        game.finish_login().await?;
        store_and_fetch_cookie(&mut game, &[7; 5120]).await?;
        game.enter_world().await?;
        store_and_fetch_cookie(&mut game, b"in play").await
    })
    .await
}

#[tokio::test]
async fn panda_obeys_any_compression_threshold() -> Result<()> {
    let stage = Stage::start(executing()).await?;
    let thresholds = [None, Some(0), Some(1), Some(64), Some(100_000)];
    each(thresholds.into_iter().enumerate(), async |(number, threshold)| {
        let mut game = stage.connect(player(number)).await?;
        if let Some(threshold) = threshold {
            game.server.compress(threshold).await?;
        }
        game.finish_login().await?;
        game.enter_world().await?;
        let proposal = propose_spawn(&mut game).await?;
        game.client.click(&proposal.confirm).await?;
        assert_eq!(game.server.command().await?, "spawn");

        let injected = game.client.history.iter().filter(|(name, _)| *name == "system_chat");
        for (_, received) in injected {
            let due = threshold.is_some_and(|threshold| received.packet.len() >= threshold);
            assert_eq!(received.deflated, due, "{} bytes", received.packet.len());
        }
        Ok(())
    })
    .await
}

#[tokio::test]
async fn a_malformed_login_closes_that_connection_only() -> Result<()> {
    let (stage, mut bystander) = alone(launch()).await?;
    let framed = |packet: Writer| frame::standard(&packet, None);
    let handshake = |intent| framed(Handshake::new(&player(2), intent).write());
    let then = |packet| [handshake(Handshake::LOGIN), framed(packet)].concat();
    let named = |name: &[u8]| then(Writer::packet(0).bytes(name).uuid(player(2).account_id()));
    let cases = [
        ("an endless length", vec![0xff; 6]),
        ("a wrong first packet", framed(Writer::packet(5))),
        ("a handshake cut short", framed(Writer::packet(0).varint(ANY.0).varint(200).raw(b"abc"))),
        ("a negative host length", framed(Writer::packet(0).varint(ANY.0).varint(-1))),
        ("an unknown intent", handshake(9)),
        ("a wrong second packet", then(Writer::packet(0x33))),
        ("no name", then(Writer::packet(0))),
        ("an empty name", named(b"")),
        ("a long name", named(&[b'a'; 200])),
        ("a name that is not UTF-8", named(&[0xff, 0xfe, 0xfd])),
    ];
    for (case, bytes) in cases {
        let mut connection = Connection::open(stage.proxy.address).await?;
        connection.send_bytes(&bytes).await?;
        let last_words = connection.closed().await.map_err(|error| error.context(case))?;
        assert!(last_words.iter().all(|said| said.packet[0] == 0), "{case}: {last_words:?}");
    }
    bystander.client.say("/panda help").await?;
    bystander.client.panda_says(says::HELP).await?;
    stage.join(player(3)).await.map(drop)
}

#[tokio::test]
async fn a_stalled_login_holds_up_nobody() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    let mut stalled = Connection::open(stage.proxy.address).await?;
    let handshake = stalled.frame(&Handshake::new(&player(1), Handshake::LOGIN).write());
    let bytes = [handshake, stalled.frame(&login::start(&player(1)))].concat();
    stalled.send_bytes(&bytes[..3]).await?;

    stage.join(player(2)).await?;

    for byte in &bytes[3..] {
        stalled.send_bytes(&[*byte]).await?;
        tokio::task::yield_now().await;
    }
    assert_eq!(stage.backend.accept_login().await?.name, "Player1");
    Ok(())
}

#[tokio::test]
async fn a_backend_that_is_down_gives_a_readable_disconnect() -> Result<()> {
    let nowhere = ClosedPort::reserve()?;
    let proxy = launch().start(nowhere.address).await?;
    each([47, 763, 769, 775].map(Version), async |version| {
        let reason = Client::connect(proxy.address, version.into()).await?.disconnected().await?;
        assert_has(&reason, &["server"]);
        assert!(!reason.contains(&nowhere.address.port().to_string()), "{reason}");
        Ok(())
    })
    .await
}

#[tokio::test]
async fn a_backend_in_online_mode_is_explained() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    let mut game = stage.connect(ANY).await?;
    let request = clientbound_in(Phase::Login, ANY, "encryption_begin").string("");
    game.server.send(request.bytes(&[0x30; 162]).bytes(&[1, 2, 3, 4]).bool(true)).await?;
    assert_has(&game.client.disconnected().await?, &["server"]);
    stage.proxy.logged("online mode").await.map(drop)
}

#[tokio::test]
async fn the_backends_last_words_reach_the_player() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    each([Phase::Login, Phase::Configuration, Phase::Play], async |phase| {
        let mut game = stage.connect(player(phase as usize)).await?;
        match phase {
            Phase::Login => {}
            Phase::Configuration => {
                game.finish_login().await?;
                game.sync().await?;
            }
            Phase::Play => game.start().await?,
        }
        game.server.kick("The server is full").await?;
        drop(game.server);
        assert_eq!(game.client.disconnected().await?, "The server is full");
        game.client.connection.closed().await.map(drop)
    })
    .await
}

#[tokio::test]
async fn start_up_warns_about_offline_mode_and_forwarding() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    stage.proxy.logged("offline UUIDs").await?;
    stage.proxy.logged("a name proves nothing").await.map(drop)
}

async fn query(game: &mut Game, transaction: i32, data: &[u8]) -> Result<()> {
    let request = clientbound_in(Phase::Login, game.version(), "plugin_request");
    game.server.send(request.varint(transaction).string("fml:loginwrapper").raw(data)).await?;
    let answer = answer(game, "plugin_request", "plugin_response").await?;
    assert_eq!(answer, Writer::default().varint(transaction).bool(true).raw(data).0);
    Ok(())
}

async fn store_and_fetch_cookie(game: &mut Game, value: &[u8]) -> Result<()> {
    let store = clientbound_in(game.server.phase, game.version(), "store_cookie");
    game.server.send(store.string("test:cookie").bytes(value)).await?;
    fetch_cookie(game, value).await
}

async fn fetch_cookie(game: &mut Game, expected: &[u8]) -> Result<()> {
    let request = clientbound_in(game.server.phase, game.version(), "cookie_request");
    game.server.send(request.string("test:cookie")).await?;
    let answer = answer(game, "cookie_request", "cookie_response").await?;
    assert_eq!(answer, Writer::default().string("test:cookie").bool(true).bytes(expected).0);
    Ok(())
}

async fn answer(game: &mut Game, request: &str, response: &str) -> Result<Vec<u8>> {
    let start = game.client.history.len();
    let asked = |client: &mut Client| {
        client.history[start..].iter().any(|it| it.0 == request).then_some(())
    };
    Ok(try_join!(game.client.until(request, asked), game.server.packet(response))?.1)
}
