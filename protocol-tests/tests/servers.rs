//! `servers`: other backends by host, other settings by world, and fallbacks.

use anyhow::Result;
use protocol_tests::backend::Backend;
use protocol_tests::client::Client;
use protocol_tests::model::Model;
use protocol_tests::packets::login::{self, Handshake};
use protocol_tests::proxy::Launch;
use protocol_tests::session_server::SessionServer;
use protocol_tests::wire::Connection;
use protocol_tests::{ClosedPort, Game, Player, Stage, Version, each};
use serde_json::{Value, json};

use crate::support::{
    ANY, RIDDLE, assert_has, assert_lacks, assert_none, launch, monitored, player, said_so_far,
    says, whole_answer,
};

/// An entry for the host of its own name, whose `/panda help` says that name.
fn with_entry(launch: Launch, name: &str, backend: impl ToString) -> Launch {
    let entry = json!({ "hosts": [name], "proxy": { "backend": backend.to_string() } });
    marked(launch.set(&format!("servers/{name}"), entry), name)
}

fn marked(launch: Launch, name: &str) -> Launch {
    launch
        .set(&format!("servers/{name}/panda/message_files/en"), format!("{name}.ftl"))
        .file(&format!("{name}.ftl"), &format!("help = This is {name}"))
}

fn asking_for(host: &str, number: usize) -> Player {
    Player { host: host.into(), ..player(number) }
}

async fn connect(
    stage: &Stage,
    backend: &Backend,
    player: Player,
    is_online: bool,
) -> Result<Game> {
    let mut client = stage.knock(player).await?;
    if is_online {
        client
            .until("encryption", |it: &mut Client| it.connection.is_encrypted().then_some(()))
            .await?;
    }
    Ok(Game::new(client, backend.accept_login().await?))
}

/// A first visit to an offline proxy, which must lead to this backend.
async fn join(stage: &Stage, backend: &Backend, player: Player) -> Result<Game> {
    let mut game = connect(stage, backend, player, false).await?;
    game.start().await?;
    game.client.panda().await?;
    Ok(game)
}

#[tokio::test]
async fn the_host_chooses_the_backend_and_its_settings() -> Result<()> {
    let creative = Backend::bind().await?;
    let launch = with_entry(launch(), "creative", creative.address)
        .set("servers/creative/hosts", json!(["creative.example.com", "*.build.example.com"]));
    let stage = Stage::start(launch).await?;
    let hosts = [
        ("Creative.Example.COM.", true),
        ("a.b.build.example.com.\0FML3\0", true),
        ("build.example.com", false),
        ("other\0creative.example.com", false),
        ("", false),
    ];
    for (number, (host, is_creative)) in hosts.into_iter().enumerate() {
        let backend = if is_creative { &creative } else { &stage.backend };
        let mut game = join(&stage, backend, asking_for(host, number)).await?;
        assert_eq!(game.ask("help").await?.contains("This is creative"), is_creative, "{host}");
        assert!(!is_creative || game.server.handshake.host == host);
    }
    Ok(())
}

#[tokio::test]
async fn each_server_has_its_own_records_and_an_admin_erases_them_all() -> Result<()> {
    let (creative, sessions) = (Backend::bind().await?, SessionServer::start().await?);
    let launch = with_entry(launch(), "creative", creative.address)
        .set("permissions/pandagpt.admin", json!(["Player9"]));
    let stage = Stage::online(launch, &sessions).await?;
    let visit = async || {
        let mut game = connect(&stage, &creative, asking_for("creative", 1), true).await?;
        game.start().await.map(|()| game)
    };
    let mut game = visit().await?;
    game.client.panda().await?;
    assert_has(&game.ask("remind 50m water the Zinnias").await?, &["Zinnias"]);
    game.leave().await?;

    let mut elsewhere = stage.enter(player(1)).await?;
    assert_lacks(&whole_answer(&mut elsewhere, "remind list").await?, "Zinnias");
    let mut game = visit().await?;
    assert_has(&whole_answer(&mut game, "remind list").await?, &["Zinnias"]);

    let mut admin = stage.join(player(9)).await?;
    admin.client.say("/pandaadmin forget Player1").await?;
    let proposal = admin.client.proposal().await?;
    admin.client.click(&proposal.confirm).await?;
    admin.client.panda_says("erased everything").await?;
    game.leave().await?;
    let mut game = visit().await?;
    game.client.panda().await?;
    assert_lacks(&whole_answer(&mut game, "remind list").await?, "Zinnias");
    Ok(())
}

#[tokio::test]
async fn a_fallback_takes_its_targets_settings_and_secret() -> Result<()> {
    let (closed, dying, lobby) =
        (ClosedPort::reserve()?, Backend::bind().await?, Backend::bind().await?);
    let launch = with_entry(monitored(launch()), "creative", closed.address);
    let launch = with_entry(with_entry(launch, "dying", dying.address), "lobby", lobby.address)
        .set("servers/creative/fallback", "dying")
        .set("servers/dying/fallback", "lobby")
        .set("servers/lobby/hosts", Value::Null)
        .set("servers/lobby/proxy/forwarding", "bungeeguard")
        .set("servers/lobby/proxy/forwarding_secret_file", "lobby.secret")
        .file("lobby.secret", "the-lobbys")
        .env("PANDA_FORWARDING_SECRET", "the-top-levels");
    let stage = Stage::start(launch).await?;
    let hang_up = async move { dying.accept_login().await.map(drop) };
    let (mut game, ()) =
        tokio::try_join!(join(&stage, &lobby, asking_for("creative", 1)), hang_up)?;
    assert_has(&game.server.handshake.host, &["creative\0", "the-lobbys"]);
    assert_has(&game.ask("help").await?, &["This is lobby"]);

    let mut ping = Connection::open(stage.proxy.address).await?;
    ping.send(Handshake::new(&asking_for("creative", 1), Handshake::STATUS).write()).await?;
    assert_eq!(lobby.accept().await?.0.host, "creative");

    for line in [
        r#"panda_server_fallbacks_total{server="creative"} 1"#,
        r#"panda_server_fallbacks_total{server="dying"} 1"#,
        r#"panda_server_up{server="creative"} 0"#,
        r#"panda_server_up{server="lobby"} 1"#,
        r#"panda_server_players{server="lobby"} 1"#,
        r#"panda_server_players{server="default"} 0"#,
        r#"panda_logins_total{outcome="joined"} 1"#,
        "panda_backend_up 1",
        "panda_players 1",
    ] {
        stage.proxy.measured(line).await?;
    }
    let (down, up) = (format!("{} down", closed.address), format!("{} up", lobby.address));
    assert_has(&stage.proxy.get("/", &[]).await?.1, &[&down, &up, "any other host"]);
    Ok(())
}

#[tokio::test]
async fn fallbacks_end_and_a_refusal_is_no_outage() -> Result<()> {
    let (closed, strict) = (ClosedPort::reserve()?, Backend::bind().await?);
    let launch = with_entry(with_entry(launch(), "a", closed.address), "b", closed.address);
    let launch = with_entry(with_entry(launch, "c", closed.address), "strict", strict.address)
        .set("servers/a/fallback", "b")
        .set("servers/b/fallback", "a")
        .set("servers/c/fallback", "default")
        .set("servers/strict/fallback", "default");
    let stage = Stage::start(launch).await?;
    assert_has(&stage.knock(asking_for("a", 1)).await?.disconnected().await?, &["not reachable"]);
    stage.proxy.logged("login failed").await?;
    assert_eq!(stage.proxy.logged("is tried").await?.len(), 1);

    let mut game = connect(&stage, &strict, asking_for("strict", 2), false).await?;
    game.server.kick("Banned").await?;
    assert_eq!(game.client.disconnected().await?, "Banned");
    assert_has(&stage.join(asking_for("c", 3)).await?.ask("help").await?, &[says::HELP]);
    Ok(())
}

#[tokio::test]
async fn a_world_has_its_entrys_settings_through_any_host() -> Result<()> {
    let launch = monitored(launch())
        .set("servers/side", json!({ "hosts": "side", "panda": { "trigger_word": "!side" } }))
        .set("servers/lobby/worlds", json!(["overworld@77"]))
        .set("servers/lobby/panda/perception/proactive", false);
    let launch = marked(launch, "lobby");
    each(
        [(Version(763), "side", "!side"), (ANY, "localhost", "@panda")],
        async |(version, host, word)| {
            let stage = Stage::start(launch.clone()).await?;
            let mut game = stage.join(Player { host: host.into(), ..version.into() }).await?;
            game.server.world.hashed_seed = 77;
            game.switch_server().await?;
            game.die_and_respawn().await?;
            game.client.say(&format!("{word} help")).await?;
            assert_has(&game.client.panda().await?, &["This is lobby"]);
            assert_has(&whole_answer(&mut game, "status").await?, &["off"]);
            assert_none(said_so_far(&mut game).await?);
            stage.proxy.measured(r#"panda_server_players{server="lobby"} 1"#).await?;

            game.server.world.hashed_seed = 78;
            game.switch_server().await?;
            game.die_and_respawn().await?;
            game.client.panda_says(says::DIED).await?;
            stage.proxy.measured(r#"panda_server_players{server="lobby"} 0"#).await
        },
    )
    .await
}

#[tokio::test]
async fn a_reload_adds_changes_and_removes_entries() -> Result<()> {
    let (creative, sessions) = (Backend::bind().await?, SessionServer::start().await?);
    let launch = launch().set("permissions/pandagpt.admin", json!(["Player1", "Player2"]));
    let mut stage = Stage::online(launch, &sessions).await?;
    let mut admin = stage.join(player(1)).await?;
    let mut run = async |verb: &str| {
        admin.client.say(&format!("/pandaadmin {verb}")).await?;
        admin.client.panda().await.map(|answer| answer.to_string())
    };
    let status = run("status").await?;
    let world = status.split(' ').find(|word| word.starts_with("overworld@")).unwrap_or_default();

    stage.proxy.edit(|it| {
        with_entry(it, "creative", creative.address).set("servers/here/worlds", world)
    })?;
    assert_has(&run("reload").await?, &["are in use."]);
    let mut builder = connect(&stage, &creative, asking_for("creative", 2), true).await?;
    builder.server.world.hashed_seed = 5;
    builder.start().await?;
    builder.client.panda().await?;
    assert_has(&run("status").await?, &["Server creative: up. Players: 1", "settings of here"]);

    stage.proxy.edit(|it| {
        it.file("creative.ftl", "help = Changed")
            .set("servers/creative/proxy/forwarding", "bungeecord")
    })?;
    assert_has(&run("reload").await?, &["need a restart: servers.creative.proxy.forwarding"]);
    assert_has(&builder.ask("help").await?, &["Changed"]);

    stage.proxy.edit(|it| it.set("servers/creative/panda/message_files/en", "missing.ftl"))?;
    assert_has(&run("reload").await?, &["still in use: servers.creative.panda.message_files.en"]);

    stage.proxy.edit(|it| {
        it.set("servers", Value::Null).set("permissions/pandagpt.admin", json!(["Player1"]))
    })?;
    assert_has(&run("reload").await?, &["are in use."]);
    assert_has(&builder.ask("help").await?, &["Changed"]);
    builder.client.say("/pandaadmin status").await?;
    builder.client.panda_says("permission").await?;
    stage.join(asking_for("creative", 3)).await.map(drop)
}

#[tokio::test]
async fn an_entry_has_its_own_prompt() -> Result<()> {
    let model = Model::start().await?;
    let launch = launch().model(&model).set(
        "servers/pirates",
        json!({ "hosts": "pirates", "panda": { "agent": { "personality": "Say arr." } } }),
    );
    let stage = Stage::start(monitored(launch)).await?;
    for (number, host) in ["pirates", "localhost"].into_iter().enumerate() {
        let mut game = stage.join(asking_for(host, number)).await?;
        game.client.say(&format!("/panda {RIDDLE}")).await?;
        let prompt = model.prompt().await?;
        assert_eq!(prompt.body.to_string().contains("Say arr."), host == "pirates");
        prompt.say("No.").await;
        game.client.panda_says("No.").await?;
    }
    stage.proxy.measured(r#"panda_model_turns_total{outcome="answered"} 2"#).await
}

#[tokio::test]
async fn in_passthrough_the_port_stays_open_while_any_backend_is_up() -> Result<()> {
    let (closed, creative) = (ClosedPort::reserve()?, Backend::bind().await?);
    let launch = with_entry(monitored(launch()), "creative", creative.address);
    let proxy = launch.set("proxy/forwarding", "passthrough").start(closed.address).await?;
    let _client = Client::connect(proxy.address, asking_for("creative", 1)).await?;
    assert_eq!(creative.accept_login().await?.name, "Player1");
    assert_eq!(proxy.get("/readyz", &[]).await?.0, 200);
    proxy.measured("panda_backend_up 0").await
}

#[tokio::test]
async fn the_session_bridge_starts_for_an_entry_that_needs_it() -> Result<()> {
    let (vanilla, sessions) = (Backend::bind().await?, SessionServer::start().await?);
    let launch = with_entry(launch(), "vanilla", vanilla.address)
        .set("proxy/session_bridge/listen", "127.0.0.1:0")
        .set("servers/vanilla/proxy/forwarding", "session_bridge");
    let stage = Stage::online(launch, &sessions).await?;
    let log = stage.proxy.log()?;
    assert_has(&log, &["JVM flags"]);
    assert_lacks(&log, "has no effect");

    // An offline-mode backend would lose identities here, and is what the top level expects.
    let mut game = connect(&stage, &vanilla, asking_for("vanilla", 1), true).await?;
    game.server.send(login::success(ANY, game.server.id, &game.server.name)).await?;
    assert_has(&game.client.disconnected().await?, &["disagree about forwarding"]);
    stage.join(player(2)).await.map(drop)
}

#[tokio::test]
async fn check_tries_every_backend() -> Result<()> {
    let (top_level, creative, closed) =
        (Backend::bind().await?, Backend::bind().await?, ClosedPort::reserve()?);
    let launch =
        with_entry(with_entry(launch(), "creative", creative.address), "old", closed.address)
            .set("servers/creative/proxy/forwarding", "bungeecord")
            .set("servers/arena/worlds", "the_end")
            .set("panda/places", json!([{ "name": "Market", "at": "1 2 3" }]))
            .set("servers/old/panda/places", Value::Null);
    let serve = async |backend: &Backend| {
        backend.answer_ping("Paper 1.21.4", ANY.0).await?;
        let mut server = backend.accept_login().await?;
        server.send(login::success(ANY, server.id, &server.name)).await?;
        server.connection.closed().await.map(drop)
    };
    let ((is_ok, said), (), ()) = tokio::try_join!(
        launch.run(top_level.address, &["check"]),
        serve(&top_level),
        serve(&creative)
    )?;
    assert!(!is_ok);
    assert_has(
        &said,
        &[
            "servers.creative: the backend is in offline mode, and accepts forwarding: bungeecord",
            "servers.creative: forwarding is bungeecord",
            "servers.creative: panda.places is inherited",
            "FAIL backend  servers.old: cannot reach",
            "servers.old takes old",
            "servers.arena applies in the_end",
            "1 of the checks failed",
        ],
    );
    assert_lacks(&said, "servers.old: panda.places");
    Ok(())
}
