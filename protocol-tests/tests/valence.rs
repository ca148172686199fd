//! 1.20.1 against valence's typed packets, which owe nothing to the proxy or the scripted peers.

use anyhow::{Context, Result, ensure};
use protocol_tests::packets::world::{self, ENTITY_ID, World};
use protocol_tests::packets::{chat, player};
use protocol_tests::wire::{Received, Writer};
use protocol_tests::{Player, Stage, Version};
use valence_protocol::packets::play::command_tree_s2c::{NodeData, Parser, StringArg, Suggestion};
use valence_protocol::packets::play::{
    ChatMessageC2s, ClientSettingsC2s, CommandExecutionC2s, CommandSuggestionsS2c, CommandTreeS2c,
    DeathMessageS2c, GameJoinS2c, GameMessageS2c, HealthUpdateS2c, MessageAcknowledgmentC2s,
    PlayerPositionLookS2c, PlayerRespawnS2c, WorldTimeUpdateS2c,
};
use valence_protocol::text::ClickEvent;
use valence_protocol::{Decode, Encode, GameMode, Packet, Text, VarInt};

use crate::support::{assert_has, executing, launch, propose_spawn};

const V: Version = Version(763);

#[test]
fn the_scripted_packets_are_what_valence_reads() -> Result<()> {
    let world = World::default();
    let join = world::join(V, world);
    let join: GameJoinS2c = decode(&join.0)?;
    assert_eq!((join.entity_id, join.hashed_seed), (ENTITY_ID, world.hashed_seed));
    assert_eq!(
        (join.dimension_name.as_str(), join.game_mode),
        (World::OVERWORLD, GameMode::Survival)
    );
    assert!(join.registry_codec.contains_key("minecraft:dimension_type"));

    let respawn = world::respawn(V, World { dimension: World::NETHER, ..world });
    assert_eq!(decode::<PlayerRespawnS2c>(&respawn.0)?.dimension_name.as_str(), World::NETHER);
    assert_eq!(decode::<WorldTimeUpdateS2c>(&world::time(V, 5, 13_000).0)?.time_of_day, 13_000);

    let vitals: HealthUpdateS2c = decode(&player::vitals(V, 4.5, 3).0)?;
    assert_eq!((vitals.health, vitals.food.0), (4.5, 3));
    let teleport: PlayerPositionLookS2c = decode(&player::teleport(V, 9, [1.0, 2.0, 3.0]).0)?;
    assert_eq!((teleport.position.to_array(), teleport.teleport_id.0), ([1.0, 2.0, 3.0], 9));
    assert_eq!(
        decode::<MessageAcknowledgmentC2s>(&chat::acknowledgement(V, 65).0)?.message_count.0,
        65
    );
    Ok(())
}

#[tokio::test]
async fn what_the_proxy_writes_is_what_valence_reads() -> Result<()> {
    let stage = Stage::start(executing()).await?;
    let mut game = stage.join(Player::new(V).signing()).await?;
    game.client.complete("/panda qu").await?;
    game.overhear(3).await?;
    game.client.say("hello").await?;
    let proposal = propose_spawn(&mut game).await?;
    let shown: GameMessageS2c = last(&game.client.history)?;
    assert!(!shown.overlay);
    assert!(runs_command(&shown.chat, "/panda confirm "), "{shown:?}");
    game.client.click(&proposal.confirm).await?;
    game.server.command().await?;

    let tree: CommandTreeS2c = last(&game.client.history)?;
    let node = |index: &VarInt| &tree.commands[index.0 as usize];
    let mut roots = node(&tree.root_index).children.iter().map(node);
    let panda = roots.find(|root| matches!(root.data, NodeData::Literal { name: "panda" }));
    let mut arguments = panda.context("no /panda")?.children.iter().map(node);
    assert!(arguments.any(|argument| matches!(
        argument.data,
        NodeData::Argument {
            parser: Parser::String(StringArg::GreedyPhrase),
            suggestion: Some(Suggestion::AskServer),
            ..
        }
    )));
    let completions: CommandSuggestionsS2c = last(&game.client.history)?;
    assert_eq!(completions.matches[0].suggested_match, "quiet");

    assert_eq!(last::<ClientSettingsC2s>(&game.server.history)?.locale, "en_us");
    let hello: ChatMessageC2s = last(&game.server.history)?;
    assert_eq!((hello.message_count.0, hello.acknowledgement), (3, [0, 0, 0x0e]));
    let replayed: CommandExecutionC2s = last(&game.server.history)?;
    assert_eq!((replayed.command, replayed.acknowledgement), ("spawn", hello.acknowledgement));
    assert!(replayed.timestamp >= hello.timestamp && replayed.argument_signatures.is_empty());
    Ok(())
}

#[tokio::test]
async fn what_valence_writes_is_what_the_proxy_reads() -> Result<()> {
    let stage = Stage::start(launch().set("panda/perception/proactive", false)).await?;
    let mut game = stage.join(V).await?;
    let teleport = PlayerPositionLookS2c {
        position: [311.5, 42.0, 877.5].into(),
        yaw: 0.0,
        pitch: 0.0,
        flags: 0.into(),
        teleport_id: VarInt(2),
    };
    game.server.send(encode(&teleport)?).await?;
    game.sync().await?;
    let message = std::borrow::Cow::Owned(Text::text("Lost a fight with a cactus"));
    game.server.send(encode(&DeathMessageS2c { player_id: VarInt(ENTITY_ID), message })?).await?;
    let dead = HealthUpdateS2c { health: 0.0, food: VarInt(20), food_saturation: 0.0 };
    game.server.send(encode(&dead)?).await?;
    game.server.respawn().await?;

    game.sync().await?;
    assert_has(&game.ask("death").await?, &["311", "42", "877", "cactus"]);
    Ok(())
}

fn encode(packet: &(impl Packet + Encode)) -> Result<Writer> {
    let mut bytes = Vec::new();
    packet.encode_with_id(&mut bytes).map(|()| Writer(bytes))
}

fn decode<'a, P: Packet + Decode<'a>>(mut bytes: &'a [u8]) -> Result<P> {
    ensure!(VarInt::decode(&mut bytes)?.0 == P::ID, "not a {}", P::NAME);
    let packet = P::decode(&mut bytes)?;
    ensure!(bytes.is_empty(), "{} bytes follow {packet:?}", bytes.len());
    Ok(packet)
}

fn last<'a, P: Packet + Decode<'a>>(history: &'a [(&str, Received)]) -> Result<P> {
    let found = history.iter().rfind(|(_, received)| i32::from(received.packet[0]) == P::ID);
    decode(&found.with_context(|| format!("no {}", P::NAME))?.1.packet)
}

fn runs_command(text: &Text, prefix: &str) -> bool {
    matches!(&text.click_event, Some(ClickEvent::RunCommand(line)) if line.starts_with(prefix))
        || text.extra.iter().any(|child| runs_command(child, prefix))
}
