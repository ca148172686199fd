//! Bedrock players, who come through Geyser with Floodgate's data in place of an account.

use anyhow::Result;
use protocol_tests::floodgate::{KEY, LINKED, LINKED_ID, UNLINKED, UNLINKED_ID, UNLINKED_XUID};
use protocol_tests::http::Listener;
use protocol_tests::packets::clientbound_in;
use protocol_tests::proxy::Launch;
use protocol_tests::session_server::SessionServer;
use protocol_tests::version::Phase;
use protocol_tests::wire::Reader;
use protocol_tests::{ClosedPort, Game, Player, Stage, each};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::{ANY, assert_has, assert_lacks, executing, launch, player};

/// Floodgate cuts a name to 16 characters, with its prefix.
const NAME: &str = ".Bedrock_Player_";

fn with_floodgate(launch: Launch, mode: &str) -> Launch {
    launch
        .set("proxy/forwarding", mode)
        .set("proxy/session_bridge/listen", "127.0.0.1:0")
        .set("proxy/floodgate_key_file", "key.pem")
        .set("proxy/floodgate_links", Value::Null)
        .file("key.pem", KEY)
        .file("forwarding.secret", "t0p-s3cret")
}

/// Claims the name Player1 in Login Start, which must count for nothing.
fn through_geyser(data: &str) -> Player {
    Player { host: format!("mc.example.com\0{data}"), ..player(1) }
}

async fn connect(stage: &Stage, player: Player) -> Result<Game> {
    Ok(Game::new(stage.knock(player).await?, stage.backend.accept_login().await?))
}

/// Joins a backend that knows the player by this UUID.
async fn join(stage: &Stage, player: Player, id: Uuid) -> Result<Game> {
    let mut game = connect(stage, player).await?;
    game.server.id = id;
    game.start().await?;
    game.client.panda().await?;
    Ok(game)
}

/// The address, UUID and name in the proxy's answer to Velocity's query.
async fn forwarded(game: &mut Game) -> Result<(String, Uuid, String)> {
    let query = clientbound_in(Phase::Login, ANY, "plugin_request");
    game.server.send(query.varint(1).string("velocity:player_info").raw(&[4])).await?;
    let answer = game.server.packet("plugin_response").await?;
    let mut answer = Reader(&answer);
    let _head = (answer.varint()?, answer.bool()?, answer.take(32)?, answer.varint()?);
    Ok((answer.string()?, answer.uuid()?, answer.string()?))
}

#[tokio::test]
async fn valid_data_stands_in_for_an_account_and_reaches_the_backend() -> Result<()> {
    each(["none", "session_bridge", "bungeecord"], async |mode| {
        let sessions = SessionServer::start().await?;
        let stage = Stage::online(with_floodgate(launch(), mode), &sessions).await?;
        let claim = format!("{UNLINKED}\x0010.0.0.1\x000123456789abcdef0123456789abcdef\0{LINKED}");
        let game = join(&stage, through_geyser(&claim), UNLINKED_ID).await?;
        let mut host = format!("mc.example.com\0{UNLINKED}");
        if mode == "bungeecord" {
            host += &format!("\x00203.0.113.9\0{}\0[]", UNLINKED_ID.simple());
        }
        assert_eq!((&game.server.handshake.host, &*game.server.name), (&host, NAME));
        assert!(!game.client.connection.is_encrypted());
        assert!(stage.connect(player(2)).await?.client.connection.is_encrypted());
        Ok(())
    })
    .await
}

#[tokio::test]
async fn a_linked_account_keeps_its_java_uuid_through_velocity_forwarding() -> Result<()> {
    let (sessions, links) = (SessionServer::start().await?, Listener::bind().await?);
    let launch = with_floodgate(launch(), "velocity")
        .set("proxy/floodgate_links", format!("{}/links", links.url));
    let stage = Stage::online(launch, &sessions).await?;
    let mut game = connect(&stage, through_geyser(LINKED)).await?;
    assert_eq!(forwarded(&mut game).await?, ("2001:db8::9".into(), LINKED_ID, "Player1".into()));

    let link = json!({ "bedrock_id": UNLINKED_XUID, "java_id": LINKED_ID.to_string(), "java_name": "Player7" });
    for (status, answer, id, name) in [
        (200, link.clone(), LINKED_ID, "Player7"),
        (200, json!({}), UNLINKED_ID, NAME),
        (500, link, UNLINKED_ID, NAME),
    ] {
        let serve = async {
            let exchange = links.accept().await?;
            assert_eq!(exchange.request, format!("GET /links/{UNLINKED_XUID}"));
            exchange.respond(status, &answer.to_string()).await;
            Ok(())
        };
        let (mut game, ()) = tokio::try_join!(connect(&stage, through_geyser(UNLINKED)), serve)?;
        assert_eq!(forwarded(&mut game).await?, ("203.0.113.9".into(), id, name.into()));
    }
    assert_has(&stage.proxy.logged("floodgate_links failed").await?.concat(), &["HTTP 500"]);
    Ok(())
}

#[tokio::test]
async fn forged_data_and_data_from_elsewhere_are_refused() -> Result<()> {
    let usual = || with_floodgate(launch(), "bungeecord");
    let cases = [
        (usual(), UNLINKED.replace("yGsG", "yGsH"), "not made with the key"),
        (usual(), "^Floodgate^>".into(), "not made with the key"),
        (usual(), UNLINKED.replace('>', "?"), "format"),
        (usual().file("key.pem", "another key 1234"), UNLINKED.into(), "not made with the key"),
        (usual().set("proxy/floodgate_from", "10.0.0.0/8"), UNLINKED.into(), "does not list"),
    ];
    each(0..cases.len(), async |index| {
        let (launch, data, cause) = cases[index].clone();
        let sessions = SessionServer::start().await?;
        let stage = Stage::online(launch, &sessions).await?;
        let reason = stage.knock(through_geyser(&data)).await?.disconnected().await?;
        assert_has(&reason, &["Failed to verify"]);
        assert_has(&stage.proxy.logged("login failed").await?[0], &[cause]);
        // This fails if the refused login reached the backend first.
        stage.connect(player(2)).await.map(drop)
    })
    .await
}

#[tokio::test]
async fn without_the_key_the_data_is_dropped_and_the_account_is_checked() -> Result<()> {
    let sessions = SessionServer::start().await?;
    let stage = Stage::online(launch(), &sessions).await?;
    let game = stage.connect(through_geyser(UNLINKED)).await?;
    assert!(game.client.connection.is_encrypted());
    assert_eq!(game.server.handshake.host, "mc.example.com");
    Ok(())
}

#[tokio::test]
async fn permission_lists_match_by_the_backends_uuid_and_never_by_name() -> Result<()> {
    let cases = [
        (LINKED, LINKED_ID, "Player1".into(), false),
        (UNLINKED, UNLINKED_ID, NAME.into(), false),
        (UNLINKED, UNLINKED_ID, UNLINKED_ID.to_string(), true),
        // The backend's Floodgate found a link.
        (UNLINKED, LINKED_ID, LINKED_ID.to_string(), true),
    ];
    each(cases, async |(data, id, listed, is_admin)| {
        let launch = with_floodgate(launch(), "bungeecord")
            .set("permissions/pandagpt.admin", json!([listed]));
        let sessions = SessionServer::start().await?;
        let stage = Stage::online(launch, &sessions).await?;
        let mut game = join(&stage, through_geyser(data), id).await?;
        game.client.say("/pandaadmin status").await?;
        assert_has(
            &game.client.panda().await?,
            &[if is_admin { "Players: 1" } else { "permission" }],
        );
        Ok(())
    })
    .await
}

#[tokio::test]
async fn behind_a_proxy_too_no_name_in_a_list_matches_a_bedrock_player() -> Result<()> {
    let cases = [
        (Some(LINKED), LINKED_ID, "Player1".to_owned(), false),
        (Some(LINKED), LINKED_ID, LINKED_ID.to_string(), true),
        (None, UNLINKED_ID, "Player1".into(), false),
        (None, UNLINKED_ID, UNLINKED_ID.to_string(), true),
        // A Java player.
        (None, LINKED_ID, "Player1".into(), true),
    ];
    let sessions = SessionServer::start().await?;
    for is_online in [true, false] {
        // Offline, the backend's UUID is not used, so only the lists of names apply.
        let cases = cases.iter().filter(|case| is_online || case.2 == "Player1").cloned();
        each(cases, async |(data, id, listed, may_use): (_, _, String, _)| {
            let launch = launch()
                .set("proxy/forwarding", "passthrough")
                .set("permissions/pandagpt.use", json!([listed]));
            let launch = if is_online { launch.online(&sessions.url) } else { launch };
            let stage = Stage::start(launch).await?;
            let mut game = connect(&stage, data.map_or(player(1), through_geyser)).await?;
            game.server.id = id;
            game.start().await?;
            if may_use {
                game.client.panda().await?;
            }
            game.client.say("/panda status").await?;
            let answer = game.client.panda().await?.to_string();
            assert_eq!(!answer.contains("permission"), may_use, "{answer}");
            Ok(())
        })
        .await?;
    }
    Ok(())
}

#[tokio::test]
async fn a_key_that_an_editor_has_changed_stops_start_up() -> Result<()> {
    let launch = with_floodgate(launch(), "none").file("key.pem", &KEY.replace('\n', "\r\n"));
    let (is_ok, said) =
        launch.run(ClosedPort::reserve()?.address, &["check", "--no-probe"]).await?;
    assert!(!is_ok);
    assert_has(&said, &["proxy.floodgate_key_file: that file has 17 bytes", "binary"]);
    assert_lacks(&said, "panda test key");
    Ok(())
}

#[tokio::test]
async fn a_proposal_says_what_to_type_and_typing_it_answers() -> Result<()> {
    let behind_a_proxy = || executing().set("proxy/forwarding", "passthrough");
    let cases = [
        (with_floodgate(executing(), "bungeecord"), through_geyser(UNLINKED), UNLINKED_ID),
        (behind_a_proxy(), through_geyser(LINKED), LINKED_ID),
        (behind_a_proxy(), player(1), UNLINKED_ID),
    ];
    each(0..cases.len(), async |index| {
        let (launch, player, id) = cases[index].clone();
        let stage = Stage::start(launch).await?;
        let mut game = join(&stage, player, id).await?;
        for answer in ["/panda cancel", "/panda confirm"] {
            game.client.say("/panda take me to spawn").await?;
            let proposal = game.client.panda_says("✔").await?;
            assert!(
                proposal.to_string().ends_with("Confirm: /panda confirm ✖ Cancel: /panda cancel"),
                "{proposal}"
            );
            assert_eq!(proposal.clicks().count(), 0);
            game.client.say(answer).await?;
            game.client.panda().await?;
        }
        game.sync().await?;
        assert_eq!(game.server.commands, ["spawn"]);
        Ok(())
    })
    .await
}
