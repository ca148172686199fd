//! Encryption and the session check.

use anyhow::Result;
use protocol_tests::client::{Client, rsa_encrypt, server_hash};
use protocol_tests::session_server::SessionServer;
use protocol_tests::wire::{Writer, frame};
use protocol_tests::{ChatKey, ClosedPort, Player, Stage, Version, each};

use crate::support::{ANY, assert_none, launch, payload_down, payload_up, player};

#[tokio::test]
async fn an_authenticated_player_is_relayed_over_an_encrypted_link() -> Result<()> {
    let sessions = SessionServer::start().await?;
    let stage = Stage::online(launch(), &sessions).await?;
    each(Version::all(), async |version| {
        let mut game = stage.join(version).await?;
        assert!(game.client.connection.is_encrypted());
        game.pass_down(&frame::oddly_deflated(&payload_down(version, 3000))).await?;
        game.pass_up(&frame::oddly_deflated(&payload_up(version, 3000))).await
    })
    .await
}

#[tokio::test]
async fn a_chat_key_for_the_real_account_gets_nobody_kicked() -> Result<()> {
    let sessions = SessionServer::start().await?;
    let stage = Stage::online(launch(), &sessions).await?;
    each(Version::all(), async |version| {
        let mut game = stage.join(Player { chat_key: ChatKey::Account, ..version.into() }).await?;
        game.overhear(2).await?;
        game.client.say("hello").await?;
        game.sync().await?;
        assert_eq!(game.server.chat, ["hello"]);
        Ok(())
    })
    .await
}

#[tokio::test]
async fn a_player_with_no_session_never_reaches_the_backend() -> Result<()> {
    let sessions = SessionServer::start().await?;
    let stage = Stage::online(launch(), &sessions).await?;
    each([47, 763, 775, 9999].map(Version), async |version| {
        turned_away(Client::connect(stage.proxy.address, version.into()).await?).await
    })
    .await?;
    // Joining fails if another login is ahead of this one at the backend.
    stage.join(player(1)).await.map(drop)
}

#[tokio::test]
async fn a_broken_session_server_lets_nobody_in() -> Result<()> {
    const PROFILE: &str = r#"{"id":"0123456789abcdef0123456789abcdef","name":"Player769"}"#;
    let answers = [(500, PROFILE), (429, ""), (200, ""), (200, "<html>"), (200, "{}")];
    each(answers, async |(status, body)| {
        let sessions = SessionServer::broken(status, body).await?;
        let stage = Stage::online(launch(), &sessions).await?;
        turned_away(stage.knock(ANY).await?).await
    })
    .await
}

#[tokio::test]
async fn an_unreachable_session_server_lets_nobody_in() -> Result<()> {
    let nowhere = ClosedPort::reserve()?;
    let stage = Stage::start(launch().online(&format!("http://{}", nowhere.address))).await?;
    turned_away(stage.knock(ANY).await?).await
}

#[tokio::test]
async fn a_bad_encryption_response_ends_the_login() -> Result<()> {
    let sessions = SessionServer::start().await?;
    let stage = Stage::online(launch(), &sessions).await?;
    for case in ["wrong token", "short secret", "not RSA", "skipped"] {
        let mut connection = stage.knock(player(1)).await?.connection;
        let request = connection.receive().await?;
        let (_, mut fields) = request.open()?;
        let (_, key, token) = (fields.string()?, fields.bytes()?, fields.bytes()?);
        // The session is real, so only the proxy's own checks stand in the way.
        sessions.accounts.join(&player(1), server_hash(&[&[1; 16], key].concat()));
        let response = |secret: &[u8], token: &[u8]| -> Result<Writer> {
            Ok(Writer::packet(1).bytes(&rsa_encrypt(key, secret)?).bytes(&rsa_encrypt(key, token)?))
        };
        let packet = match case {
            "wrong token" => {
                response(&[1; 16], &token.iter().map(|byte| !byte).collect::<Vec<_>>())?
            }
            "short secret" => response(&[1; 5], token)?,
            "not RSA" => Writer::packet(1).bytes(&[1; 256]).bytes(&[2; 256]),
            _ => Writer::packet(3),
        };
        connection.send(packet).await?;
        connection.drain().await.map_err(|error| error.context(case))?;
    }
    stage.join(player(2)).await.map(drop)
}

async fn turned_away(mut client: Client) -> Result<()> {
    let reason = client.disconnected().await?;
    assert!(client.id.is_none() && reason.contains(' '), "{reason:?}");
    assert_none(client.connection.closed().await?);
    Ok(())
}
