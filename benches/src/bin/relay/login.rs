//! Takes both ends of one player's connection from the handshake into the world.

use std::net::SocketAddr;

use anyhow::{Result, anyhow, bail, ensure};
use protocol_tests::Player;
use protocol_tests::client::server_hash;
use protocol_tests::packets::login::{self, Handshake};
use protocol_tests::packets::{clientbound, clientbound_in, serverbound_in};
use protocol_tests::session_server::Accounts;
use protocol_tests::version::{Phase, Table};
use protocol_tests::wire::{Reader, frame};
use rsa::pkcs8::DecodePublicKey;
use tokio::net::TcpStream;

use crate::online;
use crate::peer::Peer;
use crate::subject::Running;
use crate::traffic::{self, THRESHOLD, VERSION};

/// The backend's end. It sends `world`, and a keep-alive to say that that was all.
pub async fn serve(proxy: &Running, world: &[&[u8]]) -> Result<Peer> {
    serve_with(proxy, Some(THRESHOLD), world).await
}

/// The same, with this threshold of compression or with none.
pub async fn serve_with(
    proxy: &Running,
    threshold: Option<usize>,
    world: &[&[u8]],
) -> Result<Peer> {
    let mut peer = Peer::new(proxy.backend.accept().await?.0)?;
    let (_handshake, start) = (peer.input.packet().await?, peer.input.packet().await?);
    let player = Player { name: login::read_start(VERSION, &start)?, ..Player::new(VERSION) };
    let mut id = player.offline_id();
    if let Some(bridge) = proxy.bridge {
        online::authenticate(&mut peer, &player.name, bridge).await?;
        id = player.account_id();
    }
    if let Some(threshold) = threshold {
        let compress = clientbound_in(Phase::Login, VERSION, "compress").varint(threshold as i32);
        peer.output.send(&frame::standard(&compress, None)).await?;
        peer.input.is_compressed = true;
    }
    let framed = |packet| frame::standard(&packet, threshold);
    peer.output.send(&framed(login::success(VERSION, id, &player.name))).await?;
    for part in world {
        peer.output.send(part).await?;
    }
    peer.output.send(&framed(clientbound(VERSION, "keep_alive").i64(0))).await?;
    Ok(peer)
}

/// The client's end, once it has the whole world. Panda's greeting shows that the assistant is on.
pub async fn join(
    address: SocketAddr,
    player: &Player,
    accounts: &Accounts,
    is_greeted: bool,
) -> Result<Peer> {
    let mut peer = Peer::new(TcpStream::connect(address).await?)?;
    let opening = [Handshake::new(player, Handshake::LOGIN).write(), login::start(player)];
    peer.output.send(&opening.map(|packet| frame::standard(&packet, None)).concat()).await?;
    loop {
        match &peer.input.packet().await?[..] {
            [1, request @ ..] => encrypt(&mut peer, Reader(request), player, accounts).await?,
            [2, ..] => break,
            [3, ..] => peer.input.is_compressed = true,
            other => bail!("the login was refused: {}", String::from_utf8_lossy(other)),
        }
    }
    ensure!(peer.input.is_compressed, "nobody turned compression on");
    peer.output.send(&traffic::settings()).await?;
    let names = ["keep_alive"].into_iter().chain(is_greeted.then_some("system_chat"));
    let mut awaited: Vec<_> = names.map(|name| VERSION.id(Table::PlayClientbound, name)).collect();
    while !awaited.is_empty() {
        let id = Reader(&peer.input.packet().await?).varint()?;
        awaited.retain(|other| *other != id);
    }
    Ok(peer)
}

async fn encrypt(
    peer: &mut Peer,
    mut request: Reader<'_>,
    player: &Player,
    accounts: &Accounts,
) -> Result<()> {
    let (server_id, key, token) = (request.string()?, request.bytes()?, request.bytes()?);
    let secret = player.account_id().into_bytes();
    accounts.join(player, server_hash(&[server_id.as_bytes(), &secret, key].concat()));
    let response = serverbound_in(Phase::Login, VERSION, "encryption_begin")
        .bytes(&rsa_encrypt(key, &secret)?)
        .bytes(&rsa_encrypt(key, token)?);
    peer.output.send(&frame::standard(&response, None)).await?;
    peer.encrypt(secret);
    Ok(())
}

/// Velocity's key has 1,024 bits, which the scripted client's library refuses.
fn rsa_encrypt(key: &[u8], plain: &[u8]) -> Result<Vec<u8>> {
    let key = rsa::PublicKey::from_public_key_der(key).map_err(|error| anyhow!("{error}"))?;
    key.encrypt(&mut rand::rng(), rsa::Pkcs1v15Encrypt, plain).map_err(|error| anyhow!("{error}"))
}
