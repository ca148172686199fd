//! A short scripted game through the real proxy, with no Minecraft and no model.
//!
//! Run it with `cargo run --example tour`. With `-- FILE.svg`, it also draws the README's picture there.

mod picture;

use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result};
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

    let chat = &mut Chat::default();

    scene("Player1 joins a 1.21.4 server through the proxy.");
    let mut game = stage.enter(Player::new(Version(769)).numbered(1).signing()).await?;
    chat.read(&mut game).await?;
    chat.messages.clear();

    scene("They carry cobblestone, planks, redstone and bread, and ask in their own words.");
    carry(&mut game, &[(12, 35), (8, 36), (5, 680), (3, 886)]).await?;
    chat.type_line(&mut game, "/panda how do I make a piston").await?;
    chat.read(&mut game).await?;

    scene("Their food drops to 4. Panda waits five seconds to see if it stays there.");
    game.set_vitals(20.0, 4).await?;
    chat.read(&mut game).await?;
    game.set_vitals(20.0, 20).await?;

    scene("They eat, walk to a cave and name it.");
    game.client.walk_to([212.5, 41.0, -87.5]).await?;
    chat.type_line(&mut game, "/panda place save lava cave").await?;
    chat.read(&mut game).await?;

    scene("They ask for a way back. Nothing runs until they agree.");
    chat.type_line(&mut game, "/panda take me to spawn").await?;
    let proposal = game.client.panda_says("✔").await?;
    chat.print(&proposal);
    show("clicks", "[✔ Confirm]");
    game.client.click(proposal.button("✔").context("no Confirm button")?).await?;
    show("server", &format!("receives /{} from Player1", game.server.command().await?));
    chat.read(&mut game).await?;
    game.teleport(SPAWN).await?;
    if let Some(path) = env::args_os().nth(1) {
        fs::write(path, picture::draw(&chat.messages))?;
    }

    scene("Later, back in the cave, they fall into lava and respawn.");
    game.client.walk_to([218.5, 38.0, -90.5]).await?;
    game.sync().await?;
    game.die_and_respawn().await?;
    carry(&mut game, &[]).await?;
    chat.read(&mut game).await?;
    chat.type_line(&mut game, "/panda where did I die").await?;
    chat.read(&mut game).await?;
    chat.type_line(&mut game, "/panda death 1").await?;
    chat.read(&mut game).await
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

/// What the player has typed and read.
#[derive(Default)]
struct Chat {
    messages: Vec<Vec<Span>>,
}

impl Chat {
    async fn type_line(&mut self, game: &mut Game, line: &str) -> Result<()> {
        show("types", line);
        let (text, color) = (format!("> {line}"), Some("gray".into()));
        self.messages.push(vec![Span { text, color, click: None }]);
        game.client.say(line).await
    }

    /// Waits for Panda's next reply, and prints all of it.
    async fn read(&mut self, game: &mut Game) -> Result<()> {
        self.print(&game.client.panda().await?);
        game.sync().await?;
        game.client.unread().iter().for_each(|message| self.print(message));
        Ok(())
    }

    fn print(&mut self, message: &Text) {
        let message = Text { spans: message.spans.iter().map(in_english).collect() };
        show("chat", &message.to_string());
        self.messages.push(message.spans);
    }
}

/// A real client translates keys such as `item.minecraft.iron_ingot`. The scripted one does not.
fn in_english(span: &Span) -> Span {
    let capitalise = |word: &str| word[..1].to_uppercase() + &word[1..];
    let text = match span.text.split_once(".minecraft.") {
        Some((_, id)) => Vec::from_iter(id.split('_').map(capitalise)).join(" "),
        None => span.text.clone(),
    };
    Span { text, ..span.clone() }
}

fn scene(description: &str) {
    println!("\n{description}");
}

fn show(source: &str, text: &str) {
    for (index, line) in text.lines().enumerate() {
        println!("  {:>6} | {line}", if index == 0 { source } else { "" });
    }
}
