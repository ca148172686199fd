//! An online-mode backend's part in a login, with the proxy's bridge as its session server.

use std::net::SocketAddr;
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow, ensure};
use aws_lc_rs::encoding::AsDer;
use aws_lc_rs::rsa::{KeySize, Pkcs1PrivateDecryptingKey, PrivateDecryptingKey};
use protocol_tests::client::server_hash;
use protocol_tests::packets::clientbound_in;
use protocol_tests::version::Phase;
use protocol_tests::wire::{Reader, frame};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use crate::peer::Peer;
use crate::traffic::VERSION;

static KEY: LazyLock<Option<PrivateDecryptingKey>> =
    LazyLock::new(|| PrivateDecryptingKey::generate(KeySize::Rsa2048).ok());

/// Leaves the connection encrypted.
pub async fn authenticate(peer: &mut Peer, name: &str, bridge: SocketAddr) -> Result<()> {
    let key = KEY.clone().context("cannot make an RSA key")?;
    let public = key.public_key().as_der()?.as_ref().to_vec();
    let request = clientbound_in(Phase::Login, VERSION, "encryption_begin").string("");
    peer.output.send(&frame::standard(&request.bytes(&public).bytes(b"test"), None)).await?;

    let response = peer.input.packet().await?;
    let mut response = Reader(&response);
    ensure!(response.varint()? == 1, "the proxy did not answer the encryption request");
    let key = Pkcs1PrivateDecryptingKey::new(key)?;
    let mut plain = vec![0; key.min_output_size()];
    let secret = key.decrypt(response.bytes()?, &mut plain).map_err(|_| anyhow!("a bad secret"))?;
    peer.encrypt((*secret).try_into()?);
    confirm(bridge, name, &server_hash(&[secret, &public[..]].concat())).await
}

async fn confirm(bridge: SocketAddr, name: &str, hash: &str) -> Result<()> {
    let path = format!("/session/minecraft/hasJoined?username={name}&serverId={hash}");
    let mut stream = TcpStream::connect(bridge).await?;
    stream.write_all(format!("GET {path} HTTP/1.1\r\nhost: {bridge}\r\n\r\n").as_bytes()).await?;
    let mut status = String::new();
    BufReader::new(stream).read_line(&mut status).await?;
    ensure!(status.contains(" 200 "), "the bridge answered {status:?}");
    Ok(())
}
