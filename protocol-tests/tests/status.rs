//! The server list ping.

use std::time::Duration;

use anyhow::Result;
use protocol_tests::packets::login::Handshake;
use protocol_tests::session_server::SessionServer;
use protocol_tests::wire::{Connection, Writer};
use protocol_tests::{Player, Stage, Version};
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use crate::support::launch;

#[tokio::test]
async fn each_release_gets_the_backends_own_answer() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    for protocol in [763, 775, 47, 9999, -1] {
        ping(&stage, Version(protocol), &[]).await?;
    }
    Ok(())
}

#[tokio::test]
async fn bytes_after_the_json_are_kept() -> Result<()> {
    ping(&Stage::start(launch()).await?, Version(763), b"\x01\xffmod list").await
}

#[tokio::test]
async fn online_mode_asks_nothing_of_a_ping() -> Result<()> {
    let sessions = SessionServer::broken(500, "").await?;
    ping(&Stage::online(launch(), &sessions).await?, Version(769), &[]).await
}

#[tokio::test]
async fn a_legacy_ping_is_answered_and_carries_nothing_else() -> Result<()> {
    let backend = TcpListener::bind("127.0.0.1:0").await?;
    let proxy = launch().start(backend.local_addr()?).await?;
    let exchange = async {
        let mut client = TcpStream::connect(proxy.address).await?;
        client.write_all(b"\xfe\x01\xfa a login could follow").await?;
        let (mut server, _) = backend.accept().await?;
        server.write_all(b"\xff\0\0").await?;
        server.shutdown().await?;

        let (mut forwarded, mut answer) = (Vec::new(), Vec::new());
        server.read_to_end(&mut forwarded).await?;
        client.read_to_end(&mut answer).await?;
        assert_eq!((&forwarded[..], &answer[..]), (&b"\xfe\x01"[..], &b"\xff\0\0"[..]));
        Ok(())
    };
    tokio::time::timeout(Duration::from_secs(60), exchange).await?
}

async fn ping(stage: &Stage, version: Version, trailer: &[u8]) -> Result<()> {
    let handshake = Handshake::new(&Player::new(version), Handshake::STATUS);
    let mut client = Connection::open(stage.proxy.address).await?;
    client.queue(handshake.write());
    client.send(Writer::packet(0)).await?;

    let (forwarded, mut server) = stage.backend.accept().await?;
    assert_eq!(forwarded, handshake);
    assert_eq!(server.receive().await?.packet, [0]);
    let status =
        json!({ "version": { "name": "Test", "protocol": version.0 }, "description": "熊猫" });
    let response = Writer::packet(0).string(&format!("{status:#}")).raw(trailer);
    server.send(response.clone()).await?;
    assert_eq!(client.receive().await?.packet, response.0);

    let ping = Writer::packet(1).i64(0x0123_4567_89ab_cdef);
    client.send(ping.clone()).await?;
    assert_eq!(server.receive().await?.packet, ping.0);
    server.send(ping.clone()).await?;
    drop(server);
    assert_eq!(client.receive().await?.packet, ping.0);
    Ok(())
}
