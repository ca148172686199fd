//! The forwarding modes: what the backend is told about a player, and what happens when it does
//! not listen.

use anyhow::{Context, Result};
use aws_lc_rs::hmac;
use protocol_tests::packets::{clientbound_in, login};
use protocol_tests::proxy::Launch;
use protocol_tests::session_server::SessionServer;
use protocol_tests::version::Phase;
use protocol_tests::wire::Reader;
use protocol_tests::{ChatKey, Game, Player, Stage, Version, each};
use serde_json::{Value, json};

use crate::support::{ANY, assert_has, assert_none, launch, player, says};

const SECRET: &str = "t0p-s3cret";
const CLAIM: &str = "mc.example.com\x00203.0.113.9\x000123456789abcdef0123456789abcdef\0[]";

fn forwarding(mode: &str) -> Launch {
    launch()
        .set("proxy/forwarding", mode)
        .set("proxy/session_bridge/listen", "127.0.0.1:0")
        .file("forwarding.secret", &format!("\u{feff} {SECRET}\r\n"))
}

async fn online(mode: &str) -> Result<(SessionServer, Stage)> {
    let sessions = SessionServer::start().await?;
    let stage = Stage::online(forwarding(mode), &sessions).await?;
    Ok((sessions, stage))
}

async fn ask_velocity(game: &mut Game, newest: &[u8]) -> Result<()> {
    let query = clientbound_in(Phase::Login, game.server.version(), "plugin_request");
    game.server.send(query.varint(-7).string("velocity:player_info").raw(newest)).await
}

#[tokio::test]
async fn velocity_gets_a_signed_answer_in_the_version_that_it_reads() -> Result<()> {
    let (_sessions, stage) = online("velocity").await?;
    let cases = [(763, &[4][..], 4), (764, &[], 1), (769, &[3], 1), (775, &[9], 4), (758, &[4], 1)];
    each(cases, async |(protocol, newest, expected)| {
        let player = Player { host: CLAIM.into(), ..Version(protocol).into() };
        let mut game = stage.connect(player.clone()).await?;
        assert_eq!(game.server.handshake.host, "mc.example.com");
        game.server.compress(16).await?;
        ask_velocity(&mut game, newest).await?;
        let answer = game.server.packet("plugin_response").await?;
        let mut answer = Reader(&answer);
        assert_eq!((answer.varint()?, answer.bool()?), (-7, true));
        let signature = answer.take(32)?;
        hmac::verify(&hmac::Key::new(hmac::HMAC_SHA256, SECRET.as_bytes()), answer.0, signature)?;
        assert_eq!((answer.varint()?, answer.string()?), (expected, "127.0.0.1".into()));
        assert_eq!((answer.uuid()?, answer.string()?), (player.account_id(), player.name.clone()));
        let skin =
            answer.list(|it| Ok((it.string()?, it.string()?, it.option(Reader::string)?)))?;
        assert_eq!(skin, [("textures".into(), "e30=".into(), Some("c2lnbmVk".into()))]);
        answer.end()?;

        game.server.send(login::success(player.version, player.account_id(), &player.name)).await?;
        assert_eq!(game.client.until("Login Success", |it| it.id).await?, player.account_id());
        assert!(game.client.history.iter().all(|(name, _)| *name != "plugin_request"));
        Ok(())
    })
    .await?;
    assert_eq!(stage.proxy.files_containing(SECRET)?, ["forwarding.secret"]);
    Ok(())
}

#[tokio::test]
async fn bungeecord_fields_come_from_the_proxy_alone() -> Result<()> {
    each(["bungeecord", "bungeeguard"], async |mode| {
        let (_sessions, stage) = online(mode).await?;
        for host in [CLAIM, "mc.example.com\0FML3\0"] {
            let game = stage.connect(Player { host: host.into(), ..player(1) }).await?;
            let fields: Vec<&str> = game.server.handshake.host.split('\0').collect();
            let id = player(1).account_id().simple().to_string();
            assert_eq!(fields[..fields.len() - 1], ["mc.example.com", "127.0.0.1", &id]);
            let properties: Vec<Value> = serde_json::from_str(fields[3])?;
            let value = |name: &str| {
                properties.iter().find(|it| it["name"] == name).and_then(|it| it["value"].as_str())
            };
            let skin = json!({ "name": "textures", "value": "e30=", "signature": "c2lnbmVk" });
            assert_eq!(properties[0], skin);
            assert_eq!(value("bungeeguard-token"), (mode == "bungeeguard").then_some(SECRET));
            assert_eq!(value("extraData"), (host != CLAIM).then_some("\u{1}FML3\u{1}"));
        }
        Ok(())
    })
    .await
}

#[tokio::test]
async fn signed_chat_works_under_the_real_uuid() -> Result<()> {
    let (_sessions, stage) = online("bungeeguard").await?;
    each([763, 765, 769, 775, 777].map(Version), async |version| {
        let mut game = stage.connect(version).await?;
        game.server.id = game.client.player.account_id();
        game.start().await?;
        // From 26.2, a client signs only if Join Game's last flag but one says online mode.
        let join =
            game.client.history.iter().find(|(name, _)| *name == "login").context("no join")?;
        assert!(version.0 < 776 || join.1.packet.ends_with(&[1, 0]));
        game.client.panda().await?;
        game.overhear(2).await?;
        game.client.say("one").await?;
        assert_has(&game.ask("help").await?, &[says::HELP]);
        game.client.say("two").await?;
        game.sync().await?;
        assert_eq!(game.server.chat, ["one", "two"]);
        assert!(game.server.history.iter().any(|(name, _)| *name == "chat_session_update"));
        Ok(())
    })
    .await
}

#[tokio::test]
async fn nobody_is_let_in_under_a_uuid_that_would_cost_them_their_items() -> Result<()> {
    let cases = [
        ("velocity", ANY, "does not use Velocity forwarding"),
        ("bungeecord", ANY, "does not read BungeeCord forwarding"),
        ("bungeeguard", Version(340), "does not read BungeeCord forwarding"),
        ("session_bridge", ANY, "is in offline mode"),
    ];
    each(cases, async |(mode, version, cause)| {
        let (_sessions, stage) = online(mode).await?;
        let mut game = stage.connect(version).await?;
        game.server.compress(256).await?;
        game.server.send(login::success(version, game.server.id, &game.server.name)).await?;
        assert_has(&game.client.disconnected().await?, &["would not recognise you"]);
        assert_none(game.server.connection.closed().await?);
        stage.proxy.logged(cause).await.map(drop)
    })
    .await
}

#[tokio::test]
async fn a_refusal_by_the_backend_is_traced_to_its_setting() -> Result<()> {
    let cases = [
        ("velocity", true, "Unable to verify player details", "refused the forwarding secret"),
        ("bungeeguard", false, "§cUnable to authenticate.", "refused the forwarding secret"),
        ("bungeecord", false, "Unable to authenticate.", "proxy.forwarding to bungeeguard"),
        ("none", false, "please connect through the BungeeCord proxy", "otherwise to bungeecord"),
        ("none", true, "Use the proxy", "proxy.forwarding to velocity"),
        ("none", false, "If you wish to use IP forwarding, …", "proxy.forwarding to bungeecord"),
        ("velocity", true, "You are\nbanned", "refused the player: \"You are banned\""),
    ];
    each(cases, async |(mode, asks, reason, cause)| {
        let (_sessions, stage) = online(mode).await?;
        let mut game = stage.connect(ANY).await?;
        if asks {
            ask_velocity(&mut game, &[4]).await?;
        }
        game.server.kick(reason).await?;
        let shown = game.client.disconnected().await?;
        assert_eq!(shown == reason, reason.contains("banned"), "{shown}");
        stage.proxy.logged(cause).await.map(drop)
    })
    .await
}

#[tokio::test]
async fn a_client_too_old_for_velocity_is_told_so() -> Result<()> {
    let stage = Stage::start(forwarding("velocity")).await?;
    assert_has(&stage.knock(Version(340)).await?.disconnected().await?, &["1.13"]);
    Ok(())
}

#[tokio::test]
async fn the_secret_may_come_from_the_environment() -> Result<()> {
    let launch = launch().set("proxy/forwarding", "bungeeguard");
    let stage = Stage::start(launch.env("PANDA_FORWARDING_SECRET", SECRET)).await?;
    assert_has(&stage.connect(ANY).await?.server.handshake.host, &[SECRET]);
    Ok(())
}

#[tokio::test]
async fn passthrough_keeps_what_the_proxy_in_front_sent() -> Result<()> {
    // Any request to this session server would turn the player away.
    let sessions = SessionServer::broken(500, "").await?;
    let owner = player(1).account_id().to_string();
    let launch = forwarding("passthrough").set("permissions/pandagpt.use", json!([owner]));
    let stage = Stage::start(launch.online(&sessions.url)).await?;

    let host = format!("{CLAIM}{}", " ".repeat(20_000));
    let front = Player { host: host.clone(), chat_key: ChatKey::Account, ..player(1) };
    let mut game = stage.connect(front).await?;
    assert_eq!(game.server.handshake.host, host);
    ask_velocity(&mut game, &[4]).await?;
    game.client.step().await?;
    assert!(game.server.packet("plugin_response").await?.ends_with(&[1, 4]));
    game.server.id = player(1).account_id();
    game.start().await?;
    // Only the backend's UUID holds the permission.
    game.client.panda().await.context("no greeting")?;
    game.client.say("hello").await?;
    game.sync().await?;
    assert!(game.server.history.iter().any(|(name, _)| *name == "chat_session_update"));
    assert!(!stage.proxy.log()?.contains("DANGER"));
    Ok(())
}

#[tokio::test]
async fn a_backend_that_hangs_up_on_bungeecord_fields_gets_a_hint() -> Result<()> {
    let (_sessions, stage) = online("bungeecord").await?;
    let Game { mut client, server, .. } = stage.connect(ANY).await?;
    drop(server);
    client.disconnected().await?;
    stage.proxy.logged("does not read BungeeCord forwarding").await.map(drop)
}
