//! The scripted peers with no proxy between them. "No kick" elsewhere means nothing unless the
//! backend does kick.

use anyhow::Result;
use protocol_tests::backend::{Backend, Violation};
use protocol_tests::client::{Client, server_hash};
use protocol_tests::packets::chat::{self, Seal};
use protocol_tests::text::{Click, Text};
use protocol_tests::wire::frame;
use protocol_tests::{ChatKey, Game, Player, Version, each};
use serde_json::json;

use crate::support::{assert_has, payload_up};

#[tokio::test]
async fn an_honest_client_is_never_kicked() -> Result<()> {
    each(Version::all(), async |version| {
        let mut game = signing(version).await?;
        for lines in [0, 3, 25, 70] {
            game.overhear(lines).await?;
            game.client.say("hello").await?;
            game.client.say("/msg Player2 hi there").await?;
        }
        game.sync().await?;
        assert_eq!(game.server.unacknowledged(), 0);
        game.switch_server().await?;
        game.client.say("/spawn").await?;
        game.client.say("again").await?;
        game.sync().await?;
        assert_eq!((game.server.chat.len(), game.server.commands.len()), (5, 5));
        Ok(())
    })
    .await
}

#[tokio::test]
async fn the_client_acknowledges_by_itself_after_64_lines() -> Result<()> {
    let mut game = signing(Version(763)).await?;
    game.overhear(64).await?;
    assert_eq!(game.server.unacknowledged(), 64);
    game.overhear(1).await?;
    assert_eq!(game.server.unacknowledged(), 0);
    Ok(())
}

#[tokio::test]
async fn an_older_timestamp_is_refused() -> Result<()> {
    each(Version::all(), async |version| {
        let mut game = signing(version).await?;
        game.client.say("first").await?;
        tamper(&mut game, "second", |seal| seal.millis -= 1001).await?;
        expect(game, Violation::OutOfOrder).await
    })
    .await
}

#[tokio::test]
async fn unsigned_commands_are_ordered_only_through_1_20_2() -> Result<()> {
    each(Version::range(763..=765), async |version| {
        let mut game = signing(version).await?;
        game.client.say("first").await?;
        tamper(&mut game, "/home", |seal| seal.millis -= 1000).await?;
        tamper(&mut game, "/spawn", |seal| seal.millis = 1).await?;
        assert_eq!(game.server.command().await?, "home");
        if version.0 < 765 {
            return expect(game, Violation::OutOfOrder).await;
        }
        assert_eq!(game.server.command().await?, "spawn");
        Ok(())
    })
    .await
}

#[tokio::test]
async fn dropping_a_signed_line_breaks_the_chain() -> Result<()> {
    each(Version::all(), async |version| {
        let mut game = signing(version).await?;
        game.client.compose("never sent");
        game.client.say("hello").await?;
        expect(game, Violation::BadSignature).await
    })
    .await
}

#[tokio::test]
async fn dropping_a_command_loses_its_offset() -> Result<()> {
    each(Version::range(763..=765), async |version| {
        let mut game = signing(version).await?;
        game.overhear(3).await?;
        game.client.compose("/panda help");
        game.client.say("hello").await?;
        expect(game, Violation::LastSeen).await
    })
    .await
}

#[tokio::test]
async fn the_last_seen_window_is_enforced() -> Result<()> {
    type Change = fn(&mut Seal);
    let changes: [(&str, Change); 4] = [
        ("slides too far", |seal| seal.offset += 1),
        ("clears a set bit", |seal| seal.acknowledged = 0),
        ("sets a cleared bit", |seal| seal.acknowledged |= 1),
        ("has the wrong checksum", |seal| seal.checksum = seal.checksum % 255 + 1),
    ];
    each(changes, async |(_, change)| {
        let mut game = signing(Version::NEWEST).await?;
        game.overhear(3).await?;
        game.client.say("first").await?;
        tamper(&mut game, "second", change).await?;
        expect(game, Violation::LastSeen).await
    })
    .await
}

#[tokio::test]
async fn a_bare_acknowledgement_cannot_slide_too_far() -> Result<()> {
    let mut game = signing(Version(763)).await?;
    game.overhear(3).await?;
    game.client.connection.send(chat::acknowledgement(Version(763), 4)).await?;
    expect(game, Violation::LastSeen).await
}

#[tokio::test]
async fn too_many_unacknowledged_lines_kick() -> Result<()> {
    let mut game = direct(Player::new(Version(763))).await?;
    game.server.broadcast("hello", 1).await?;
    let flood = game.server.broadcast("hello", 4076);
    let (outcome, reason) = tokio::join!(flood, game.client.disconnected());
    assert_eq!(outcome.unwrap_err().downcast::<Violation>()?, Violation::TooManyPending);
    assert_has(&reason?, &["TooManyPending"]);
    Ok(())
}

#[tokio::test]
async fn spam_kicks_everyone_but_operators() -> Result<()> {
    each([0, 4], async |level| {
        let mut game = signing(Version(769)).await?;
        game.set_operator_level(level).await?;
        for _ in 0..100 {
            game.client.say("/spawn").await?;
        }
        if level == 0 {
            return expect(game, Violation::Spam).await;
        }
        game.sync().await?;
        assert_eq!(game.server.commands.len(), 100);
        Ok(())
    })
    .await
}

#[tokio::test]
async fn illegal_characters_kick() -> Result<()> {
    each(["/spawn\n", "/warp §a", "hi\x7f"], async |line| {
        let mut game = signing(Version(769)).await?;
        game.client.say(line).await?;
        expect(game, Violation::IllegalCharacters).await
    })
    .await
}

#[tokio::test]
async fn a_player_with_a_key_must_sign_a_message_argument() -> Result<()> {
    each(Version::range(763..=765), async |version| {
        let mut game = signing(version).await?;
        tamper(&mut game, "/msg Player2 hi", |seal| seal.signature = None).await?;
        expect(game, Violation::Unsigned).await
    })
    .await
}

#[tokio::test]
async fn a_key_issued_to_another_uuid_kicks() -> Result<()> {
    let player = Player { chat_key: ChatKey::Account, ..Player::new(Version(763)) };
    let error = direct(player).await.err().expect("the key was accepted");
    assert_eq!(error.downcast::<Violation>()?, Violation::InvalidKey);
    Ok(())
}

#[tokio::test]
async fn a_compressed_packet_below_the_threshold_kicks() -> Result<()> {
    let mut game = signing(Version(769)).await?;
    let small = frame::oddly_deflated(&payload_up(Version(769), Game::THRESHOLD - 1));
    game.client.connection.send_bytes(&small).await?;
    expect(game, Violation::BelowThreshold).await
}

#[tokio::test]
async fn a_command_during_configuration_kicks() -> Result<()> {
    each(Version::range(764..=775), async |version| {
        let mut game = signing(version).await?;
        game.reenter_configuration().await?;
        game.client.say("/spawn").await?;
        expect(game, Violation::Undecodable).await
    })
    .await
}

#[tokio::test]
async fn the_client_follows_each_releases_rules_for_buttons() -> Result<()> {
    let old = json!({ "text": "x", "clickEvent": { "action": "run_command", "value": "/a" } });
    let new = json!({ "text": "x", "click_event": { "action": "run_command", "command": "/a" } });
    for (protocol, working, dead) in [(769, &old, &new), (770, &new, &old)] {
        let working = Text::parse(Version(protocol), working)?;
        assert_eq!(working.button("x"), Some(&Click::Run("/a".into())));
        assert_eq!(Text::parse(Version(protocol), dead)?.button("x"), None);
    }
    let refused = [
        (769, "spawn", "no slash"),
        (769, "/msg Player2 hi", "cannot sign"),
        (771, "/panda help", "confirmation screen"),
    ];
    each(refused, async |(protocol, line, reason)| {
        let mut game = signing(Version(protocol)).await?;
        assert_has(&game.client.click(&Click::Run(line.into())).await.unwrap_err(), &[reason]);
        Ok(())
    })
    .await
}

#[test]
fn the_server_hash_is_signed_and_has_no_leading_zeros() {
    assert_eq!(server_hash(b"abc"), "-5666c1c9b8f97e9545c1da8e87af3d93632f2763");
    assert_eq!(server_hash(b"9"), "ade7c2cf97f75d009975f4d720d1fa6c19f4897");
}

async fn direct(player: Player) -> Result<Game> {
    let backend = Backend::bind().await?;
    let client = Client::connect(backend.address, player).await?;
    let mut game = Game::new(client, backend.accept_login().await?);
    game.start().await.map(|()| game)
}

async fn signing(version: Version) -> Result<Game> {
    direct(Player::new(version).signing()).await
}

async fn tamper(game: &mut Game, line: &str, change: impl FnOnce(&mut Seal)) -> Result<()> {
    let mut utterance = game.client.compose(line);
    change(utterance.seal.as_mut().expect("the line has a seal"));
    game.client.connection.send(utterance.write(game.version())).await
}

async fn expect(mut game: Game, violation: Violation) -> Result<()> {
    let error = game.marker_up().await.expect_err("the backend did not object");
    assert_eq!(error.downcast::<Violation>()?, violation);
    let told = if violation.kicks(game.version()) {
        game.client.disconnected().await?
    } else {
        game.client.until("a refusal", |client| client.transcript().pop()).await?
    };
    assert_eq!(told, violation.to_string());
    Ok(())
}
