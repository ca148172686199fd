//! PROXY headers, from a load balancer and to the backend.

use anyhow::Result;
use protocol_tests::packets::login::{self, Handshake};
use protocol_tests::proxy::Launch;
use protocol_tests::wire::Connection;
use protocol_tests::{Stage, each, patiently};
use serde_json::json;
use tokio::io::AsyncReadExt;
use tokio::net::TcpListener;

use crate::support::{assert_has, assert_none, launch, player};

const TEXT: &[u8] = b"PROXY TCP4 192.0.2.1 192.0.2.2 50000 25565\r\n";
const BINARY: &[u8] =
    b"\r\n\r\n\0\r\nQUIT\n\x21\x11\0\x0c\xc0\0\x02\x01\xc0\0\x02\x02\xc3\x50\x63\xdd";
const LOCAL: &[u8] = b"\r\n\r\n\0\r\nQUIT\n\x20\0\0\0";

fn accepting(network: &str) -> Launch {
    launch().set("proxy/proxy_protocol/accept_from", json!([network]))
}

async fn open(proxy: std::net::SocketAddr, header: &[u8], intent: i32) -> Result<Connection> {
    let mut client = Connection::open(proxy).await?;
    client.queue_bytes(header);
    client.queue(Handshake::new(&player(1), intent).write());
    client.send(login::start(&player(1))).await?;
    Ok(client)
}

#[tokio::test]
async fn the_address_in_a_header_is_the_one_forwarded() -> Result<()> {
    let stage =
        Stage::start(accepting("127.0.0.0/8").set("proxy/forwarding", "bungeecord")).await?;
    for header in [TEXT, BINARY] {
        let _client = open(stage.proxy.address, header, Handshake::LOGIN).await?;
        assert_has(&stage.backend.accept().await?.0.host, &["\x00192.0.2.1\0"]);
    }
    Ok(())
}

#[tokio::test]
async fn either_version_is_sent_for_logins_and_pings() -> Result<()> {
    each([(1, BINARY, TEXT), (2, TEXT, BINARY)], async |(version, received, sent)| {
        let backend = TcpListener::bind("127.0.0.1:0").await?;
        let launch = accepting("127.0.0.1")
            .set("proxy/proxy_protocol/send", true)
            .set("proxy/proxy_protocol/send_version", version);
        let proxy = launch.start(backend.local_addr()?).await?;
        for intent in [Handshake::LOGIN, Handshake::STATUS] {
            let _client = open(proxy.address, received, intent).await?;
            let mut first = vec![0; sent.len()];
            let read = async { Ok(backend.accept().await?.0.read_exact(&mut first).await?) };
            patiently("a header", read).await?;
            assert_eq!(first, sent);
        }
        Ok(())
    })
    .await
}

#[tokio::test]
async fn a_health_check_is_closed_quietly() -> Result<()> {
    let stage = Stage::start(accepting("127.0.0.1")).await?;
    let log = stage.proxy.log()?;
    let mut balancer = Connection::open(stage.proxy.address).await?;
    balancer.send_bytes(LOCAL).await?;
    assert_none(balancer.closed().await?);
    assert_eq!(stage.proxy.log()?, log);
    Ok(())
}

#[tokio::test]
async fn only_listed_senders_may_send_a_header_and_they_must() -> Result<()> {
    let cases = [("10.0.0.0/8", TEXT), ("10.0.0.0/8", BINARY), ("127.0.0.1", b"")];
    each(cases, async |(network, header)| {
        let stage = Stage::start(accepting(network)).await?;
        for _ in 0..8 {
            assert_none(open(stage.proxy.address, header, Handshake::LOGIN).await?.closed().await?);
        }
        // The first, second, fourth and eighth.
        stage.proxy.logged("so_far=8").await?;
        assert_eq!(stage.proxy.logged("proxy.proxy_protocol.accept_from").await?.len(), 4);
        Ok(())
    })
    .await
}
