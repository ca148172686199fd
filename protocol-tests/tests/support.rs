//! Set-up and steps that several topics share.

use std::time::Duration;

use anyhow::Result;
use protocol_tests::client::Proposal;
use protocol_tests::model::{Model, Prompt};
use protocol_tests::packets::{clientbound, serverbound};
use protocol_tests::proxy::Launch;
use protocol_tests::text::Text;
use protocol_tests::wire::Writer;
use protocol_tests::{Game, Player, Stage, Version};
use serde_json::{Value, json};
use tokio::time::sleep;

/// Fragments of Panda's built-in English.
pub mod says {
    pub const HUNGRY: &str = "starving";
    pub const HURT: &str = "health";
    pub const NIGHT: &str = "Night";
    pub const DIED: &str = "You died";
    pub const SAVED: &str = "Saved";
    pub const SENT: &str = "Sent";
    pub const HELP: &str = "/panda quiet";
    pub const NO_ANSWER: &str = "get an answer";
    pub const UNKNOWN: &str = "I don't know that one";
}

/// A question that code cannot answer, so that it goes to the model if there is one.
pub const RIDDLE: &str = "tell me a riddle";

/// For tests in which the release does not matter.
pub const ANY: Version = Version(769);

/// `PANDA_TEST_PROGRAM` names another build to test, or a script that runs one in an emulator.
pub fn launch() -> Launch {
    let program = std::env::var_os("PANDA_TEST_PROGRAM");
    Launch::new(program.unwrap_or(env!("CARGO_BIN_EXE_panda-proxy").into())).echo_log()
}

/// Every player may confirm commands.
pub fn executing() -> Launch {
    launch()
        .set("panda/command_awareness/allow_execution", true)
        .set("permissions/pandagpt.actions", "everyone")
}

/// Tips have no gap and no cap worth the name.
pub fn talkative() -> Launch {
    launch()
        .set("panda/perception/suggestion_seconds", 0)
        .set("panda/perception/routine_per_half_hour", 20)
}

pub fn monitored(launch: Launch) -> Launch {
    launch.set("admin/listen", "127.0.0.1:0")
}

pub fn player(number: usize) -> Player {
    Player::new(ANY).numbered(number)
}

/// A proxy of its own with one player on it.
pub async fn alone(launch: Launch) -> Result<(Stage, Game)> {
    let stage = Stage::start(launch).await?;
    let game = stage.join(player(1)).await?;
    Ok((stage, game))
}

/// The same, with a model.
pub async fn with_model(launch: Launch, player: impl Into<Player>) -> Result<(Stage, Model, Game)> {
    let model = Model::start().await?;
    let stage = Stage::start(launch.model(&model)).await?;
    let game = stage.join(player).await?;
    Ok((stage, model, game))
}

pub fn proposing(command: &str) -> (&'static str, Value) {
    ("propose_command", json!({ "command": command, "reason": "The player asked." }))
}

/// Has the model propose these commands in one turn.
pub async fn propose(game: &mut Game, model: &Model, commands: &[&str]) -> Result<Proposal> {
    game.client.say("/panda can you get me out of here").await?;
    let calls: Vec<_> = commands.iter().map(|command| proposing(command)).collect();
    model.prompt().await?.call(&calls).await;
    // The model is asked again only if a command was refused.
    let explain = async |prompt: Prompt| prompt.say("Here is a way.").await;
    model.serve_during(explain, game.client.proposal()).await
}

/// The proposal that works with no model.
pub async fn propose_spawn(game: &mut Game) -> Result<Proposal> {
    game.client.say("/panda take me to spawn").await?;
    game.client.proposal().await
}

/// Waits until the player may ask another question.
pub async fn question_gap() {
    sleep(Duration::from_millis(5100)).await;
}

/// Every command that has reached the backend, once the next of a batch would have been due.
pub async fn all_commands(game: &mut Game) -> Result<Vec<String>> {
    linger(game).await?;
    Ok(game.server.commands.clone())
}

/// Gives the proxy time to act on a timer or a model's answer, which no round trip can wait for.
pub async fn linger(game: &mut Game) -> Result<()> {
    game.sync().await?;
    sleep(Duration::from_millis(1500)).await;
    game.sync().await
}

/// What Panda has said unasked, once a fact that is true now has outlasted its five-second hold.
pub async fn all_tips(game: &mut Game) -> Result<Vec<Text>> {
    game.sync().await?;
    sleep(Duration::from_millis(5700)).await;
    said_so_far(game).await
}

pub async fn said_so_far(game: &mut Game) -> Result<Vec<Text>> {
    game.sync().await?;
    Ok(game.client.unread())
}

/// Every message of the answer. They are sent together.
pub async fn whole_answer(game: &mut Game, request: &str) -> Result<String> {
    let first = game.ask(request).await?;
    let all = [first].into_iter().chain(said_so_far(game).await?);
    Ok(Vec::from_iter(all.map(|message| message.to_string())).join("\n"))
}

pub fn payload_down(version: Version, size: usize) -> Writer {
    pad(clientbound(version, "custom_payload").string("test:data"), size)
}

pub fn payload_up(version: Version, size: usize) -> Writer {
    pad(serverbound(version, "custom_payload").string("test:data"), size)
}

/// Fills a packet to exactly `size` bytes, id included, with noise that does not compress.
pub fn pad(mut packet: Writer, size: usize) -> Writer {
    let mut state = size as u32;
    packet.0.resize_with(size, || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 24) as u8
    });
    packet
}

#[track_caller]
pub fn assert_has(text: &impl ToString, fragments: &[&str]) {
    let text = text.to_string();
    for fragment in fragments {
        assert!(text.contains(fragment), "{fragment:?} is not in {text:?}");
    }
}

#[track_caller]
pub fn assert_lacks(text: &impl ToString, fragment: &str) {
    let text = text.to_string();
    assert!(!text.contains(fragment), "{fragment:?} is in {text:?}");
}

#[track_caller]
pub fn assert_none<T: std::fmt::Debug>(items: impl AsRef<[T]>) {
    assert!(items.as_ref().is_empty(), "expected nothing, and got {:?}", items.as_ref());
}
