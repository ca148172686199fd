//! What one address or client may take. Addresses other than loopback come from PROXY headers.

use anyhow::Result;
use protocol_tests::Stage;
use protocol_tests::packets::login::{self, Handshake};
use protocol_tests::packets::serverbound;
use protocol_tests::proxy::Launch;
use protocol_tests::wire::Connection;
use serde_json::json;

use crate::support::{ANY, alone, assert_has, assert_none, launch, player};

fn limited(key: &str, limit: u32) -> Launch {
    launch().set(&format!("proxy/limits/{key}"), limit)
}

fn balanced(launch: Launch) -> Launch {
    launch.set("proxy/proxy_protocol/accept_from", json!(["127.0.0.1"]))
}

async fn log_in_from(stage: &Stage, address: &str) -> Result<Connection> {
    let mut client = Connection::open(stage.proxy.address).await?;
    client.queue_bytes(format!("PROXY TCP4 {address} 192.0.2.200 50000 25565\r\n").as_bytes());
    client.queue(Handshake::new(&player(1), Handshake::LOGIN).write());
    client.send(login::start(&player(1))).await?;
    Ok(client)
}

async fn reason(mut client: Connection) -> Result<String> {
    client.receive().await?.open()?.1.string()
}

#[tokio::test]
async fn an_address_over_a_limit_is_told_so_and_others_are_not_affected() -> Result<()> {
    for (key, says) in
        [("connections_per_address", "Too many players"), ("logins_per_minute", "wait a minute")]
    {
        let stage = Stage::start(balanced(limited(key, 2))).await?;
        let mut admitted = Vec::new();
        for address in
            ["192.0.2.1", "192.0.2.1", "192.0.2.2", "127.0.0.1", "127.0.0.1", "127.0.0.1"]
        {
            admitted
                .push((log_in_from(&stage, address).await?, stage.backend.accept_login().await?));
        }
        assert_has(&reason(log_in_from(&stage, "192.0.2.1").await?).await?, &[says]);
        stage.proxy.logged(key).await?;
    }
    Ok(())
}

#[tokio::test]
async fn a_login_that_does_not_finish_is_ended() -> Result<()> {
    let stage = Stage::start(limited("login_seconds", 1)).await?;
    let mut silent = Connection::open(stage.proxy.address).await?;
    let mut slow = Connection::open(stage.proxy.address).await?;
    slow.send(Handshake::new(&player(1), Handshake::LOGIN).write()).await?;
    assert_has(&reason(slow).await?, &["took too long"]);
    assert_none(silent.closed().await?);
    Ok(())
}

#[tokio::test]
async fn a_large_frame_before_login_is_refused_by_its_length() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    let mut client = Connection::open(stage.proxy.address).await?;
    client.queue(Handshake::new(&player(1), Handshake::LOGIN).write());
    client.send_bytes(&[0xff, 0xff, 0x7f]).await?;
    assert_has(&reason(client).await?, &["over the limit of 8192"]);
    Ok(())
}

#[tokio::test]
async fn a_client_whose_packets_inflate_too_fast_is_disconnected() -> Result<()> {
    let (stage, mut game) = alone(limited("inflated_mib_per_second", 1)).await?;
    let packet = serverbound(ANY, "custom_payload").string("test:data").raw(&[0; 1 << 20]);
    let frame = game.client.connection.frame(&packet);
    game.pass_up(&frame).await?;
    game.client.connection.send_bytes(&frame.repeat(40)).await?;
    assert_has(&game.client.disconnected().await?, &["more data than this server allows"]);
    stage.join(player(2)).await.map(drop)
}

#[tokio::test]
async fn a_long_question_is_refused_and_not_cut() -> Result<()> {
    let (_stage, mut game) = alone(launch()).await?;
    assert_has(&game.ask(&"why ".repeat(100)).await?, &["256 characters"]);
    Ok(())
}
