//! A short scripted game through the real proxy, with no Minecraft and no model.
//!
//! Run it with `cargo run --example tour`.

use std::env;
use std::process::ExitCode;

use anyhow::Result;
use protocol_tests::backend::SPAWN;
use protocol_tests::packets::clientbound;
use protocol_tests::proxy::Launch;
use protocol_tests::text::{Span, Text};
use protocol_tests::{Game, Player, Stage, Version};

/// Cargo does not build the binary for an example, so the example starts itself as the proxy.
const AS_PROXY: &str = "PANDA_TOUR_AS_PROXY";

fn main() -> Result<ExitCode> {
    if env::var_os(AS_PROXY).is_some() {
        return Ok(panda_proxy::main());
    }
    tour().map(|()| ExitCode::SUCCESS)
}

#[tokio::main(flavor = "current_thread")]
async fn tour() -> Result<()> {
    let launch = Launch::new(env::current_exe()?)
        .env(AS_PROXY, "1")
        .set("panda/command_awareness/allow_execution", true)
        .set("permissions/pandagpt.actions", "everyone")
        // Otherwise the second tip would have to wait 15 minutes.
        .set("panda/perception/death_tip_always", true);
    let stage = Stage::start(launch).await?;

    scene("Player1 joins a 1.21.4 server through the proxy.");
    let mut game = stage.enter(Player::new(Version(769)).numbered(1).signing()).await?;
    read(&mut game).await?;

    scene("They carry cobblestone, planks, redstone and bread, and ask in their own words.");
    carry(&mut game, &[(12, 35), (8, 36), (5, 680), (3, 886)]).await?;
    type_line(&mut game, "/panda how do I make a piston").await?;
    read(&mut game).await?;
    game.sync().await?;
    game.client.unread().iter().for_each(|message| show("chat", &in_english(message)));

    scene("Their food drops to 4. Panda waits five seconds to see if it stays there.");
    game.set_vitals(20.0, 4).await?;
    read(&mut game).await?;
    game.set_vitals(20.0, 20).await?;

    scene("They eat, walk to a cave and name it.");
    game.client.walk_to([212.5, 41.0, -87.5]).await?;
    type_line(&mut game, "/panda place save lava cave").await?;
    read(&mut game).await?;

    scene("They ask for a way back. Nothing runs until they agree.");
    type_line(&mut game, "/panda take me to spawn").await?;
    let proposal = game.client.proposal().await?;
    show("chat", &proposal.text);
    show("clicks", "[✔ Confirm]");
    game.client.click(&proposal.confirm).await?;
    show("server", &format!("receives /{} from Player1", game.server.command().await?));
    read(&mut game).await?;
    game.teleport(SPAWN).await?;

    scene("Later, back in the cave, they fall into lava and respawn.");
    game.client.walk_to([218.5, 38.0, -90.5]).await?;
    game.sync().await?;
    game.die_and_respawn().await?;
    carry(&mut game, &[]).await?;
    read(&mut game).await?;
    type_line(&mut game, "/panda where did I die").await?;
    read(&mut game).await?;
    type_line(&mut game, "/panda death 1").await?;
    read(&mut game).await?;
    read(&mut game).await
}

/// Fills the hotbar. Each stack is a count and an item's id in 1.21.4.
async fn carry(game: &mut Game, stacks: &[(i32, i32)]) -> Result<()> {
    let mut slots = [(0, 0); 46];
    slots[36..][..stacks.len()].copy_from_slice(stacks);
    let packet = clientbound(game.version(), "window_items").varint(0).varint(1);
    let packet = packet.list(&slots, |out, &(count, item)| match count {
        0 => out.varint(0),
        _ => out.varint(count).varint(item).u8(0).u8(0),
    });
    game.server.send(packet.varint(0)).await?;
    game.sync().await
}

async fn type_line(game: &mut Game, line: &str) -> Result<()> {
    show("types", line);
    game.client.say(line).await
}

async fn read(game: &mut Game) -> Result<()> {
    show("chat", &in_english(&game.client.panda().await?));
    Ok(())
}

/// A real client translates keys such as `item.minecraft.iron_ingot`. The scripted one does not.
fn in_english(message: &Text) -> String {
    let capitalise = |word: &str| word[..1].to_uppercase() + &word[1..];
    let translate = |span: &Span| match span.text.split_once(".minecraft.") {
        Some((_, id)) => Vec::from_iter(id.split('_').map(capitalise)).join(" "),
        None => span.text.clone(),
    };
    message.spans.iter().map(translate).collect()
}

fn scene(description: &str) {
    println!("\n{description}");
}

fn show(source: &str, text: &str) {
    for (index, line) in text.lines().enumerate() {
        println!("  {:>6} | {line}", if index == 0 { source } else { "" });
    }
}
