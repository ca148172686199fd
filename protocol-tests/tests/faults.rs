//! Peers that die, and resources that run out. Those who are playing go on.

use std::time::Duration;

use anyhow::Result;
use protocol_tests::backend::Backend;
use protocol_tests::packets::login::Handshake;
use protocol_tests::session_server::SessionServer;
use protocol_tests::wire::{Connection, Writer};
use protocol_tests::{ClosedPort, Stage, patiently};
use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use crate::support::{ANY, alone, assert_has, launch, monitored, payload_down, player, says};

#[tokio::test]
async fn a_backend_that_dies_inside_a_frame_costs_only_that_player() -> Result<()> {
    let (stage, mut other) = alone(launch()).await?;
    let mut game = stage.join(player(2)).await?;
    let frame = game.server.connection.frame(&payload_down(ANY, 5000));
    game.server.connection.send_bytes(&frame[..2000]).await?;
    drop(game.server);
    assert_has(&game.client.disconnected().await?, &["connection to the server was lost"]);
    assert_has(&other.ask("help").await?, &[says::HELP]);
    Ok(())
}

#[tokio::test]
async fn the_server_list_says_that_the_backend_is_down() -> Result<()> {
    let closed = ClosedPort::reserve()?;
    let proxy = launch().start(closed.address).await?;
    let mut client = Connection::open(proxy.address).await?;
    client.queue(Handshake::new(&player(1), Handshake::STATUS).write());
    client.send(Writer::packet(0)).await?;
    let status: Value = serde_json::from_str(&client.receive().await?.open()?.1.string()?)?;
    assert_eq!(status["version"]["name"], "Offline");
    assert_has(&status["description"]["text"], &["The server is down"]);
    let ping = Writer::packet(1).i64(77);
    client.send(ping.clone()).await?;
    assert_eq!(client.receive().await?.packet, ping.0);
    Ok(())
}

#[tokio::test]
async fn a_session_server_that_dies_inside_its_answer_costs_only_that_login() -> Result<()> {
    let sessions = SessionServer::start().await?;
    let stage = Stage::online(launch(), &sessions).await?;
    let mut playing = stage.join(player(1)).await?;
    let address = sessions.url.trim_start_matches("http://").to_owned();
    drop(sessions);
    let rebind = async {
        loop {
            match TcpListener::bind(&address).await {
                Ok(listener) => return Ok(listener),
                Err(_) => tokio::time::sleep(Duration::from_millis(10)).await,
            }
        }
    };
    let dying = patiently("the port", rebind).await?;
    let die = async {
        let (mut stream, _) = dying.accept().await?;
        _ = stream.read(&mut [0; 2048]).await?;
        Ok(stream.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{\"id\":").await?)
    };
    let mut late = stage.knock(player(2)).await?;
    let (reason, ()) = tokio::try_join!(late.disconnected(), patiently("a request", die))?;
    assert_has(&reason, &["authentication servers"]);
    assert_has(&playing.ask("help").await?, &[says::HELP]);
    Ok(())
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_thousand_silent_connections_hold_little_memory_and_nobody_up() -> Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let (stage, mut game) =
        alone(monitored(launch()).set("proxy/limits/login_seconds", 600)).await?;
    stage.proxy.measured("panda_connections 1").await?;
    let (before, mut silent) = (stage.proxy.memory()?, Vec::new());
    for _ in 0..1000 {
        silent.push(TcpStream::connect(stage.proxy.address).await?);
    }
    stage.proxy.measured("panda_connections 1001").await?;
    let grown = stage.proxy.memory()?.saturating_sub(before);
    assert!(grown < 8 * 1000, "{grown} KiB");
    assert_has(&game.ask("help").await?, &[says::HELP]);
    let _newcomer = stage.join(player(2)).await?;
    drop(silent);
    stage.proxy.measured("panda_connections 2").await
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_client_that_stops_reading_holds_little_memory() -> Result<()> {
    let (stage, mut game) = alone(launch()).await?;
    let (before, frame) =
        (stage.proxy.memory()?, game.server.connection.frame(&payload_down(ANY, 500_000)));
    let flood = async {
        for _ in 0..400 {
            game.server.connection.send_bytes(&frame).await?;
        }
        anyhow::Ok(())
    };
    assert!(tokio::time::timeout(Duration::from_secs(2), flood).await.is_err());
    let grown = stage.proxy.memory()?.saturating_sub(before);
    assert!(grown < 8 << 10, "{grown} KiB");
    Ok(())
}

#[cfg(unix)]
#[tokio::test]
async fn with_no_descriptors_left_players_go_on_and_logins_resume_afterwards() -> Result<()> {
    let (stage, mut game) = alone(launch().descriptors(64)).await?;
    let mut crowd = Vec::new();
    for _ in 0..100 {
        crowd.push(TcpStream::connect(stage.proxy.address).await?);
    }
    stage.proxy.logged("cannot accept a connection").await?;
    assert_has(&game.ask("home set").await?, &[says::SAVED]);
    drop(crowd);
    // A login may be accepted while the last of the crowd still hold the descriptors that it needs.
    let mut probe = Connection::open(stage.proxy.address).await?;
    probe.send_bytes(&[1, 99]).await?;
    probe.closed().await?;
    stage.join(player(2)).await?;
    game.sync().await
}

#[tokio::test]
#[ignore = "needs libnss_wrapper.so"]
async fn the_next_login_follows_the_backends_name_to_a_new_address() -> Result<()> {
    let resolving = launch()
        .backend_name("backend.localhost")
        .file("hosts", "127.0.0.1 backend.localhost\n")
        .env("LD_PRELOAD", "libnss_wrapper.so")
        .env("NSS_WRAPPER_HOSTS", "hosts");
    let (mut stage, mut first) = alone(resolving).await?;
    stage.backend = Backend::bind_to(([127, 0, 0, 2], stage.backend.address.port()).into()).await?;
    // The library rereads the file when its time, in whole seconds, has changed.
    tokio::time::sleep(Duration::from_millis(1100)).await;
    stage.proxy.edit(|launch| launch.file("hosts", "127.0.0.2 backend.localhost\n"))?;
    stage.join(player(2)).await?;
    first.sync().await
}
