//! Several deaths with what was carried, and the urgent notices about items.

use anyhow::{Context, Result};
use protocol_tests::packets::clientbound;
use protocol_tests::{Game, Player, Stage, Version};

use crate::support::{assert_has, assert_lacks, assert_none, launch, said_so_far, says};

/// The ids below are those of 1.21.4.
const RELEASE: Version = Version(769);
const DIAMOND_PICKAXE: i32 = 871;
const NETHERITE_SWORD: i32 = 874;
const BREAD: i32 = 886;
const DAMAGE_COMPONENT: i32 = 3;

/// Empties the inventory, but for one of this item with this much damage in the hand.
async fn hold(game: &mut Game, held: Option<(i32, i32)>) -> Result<()> {
    let mut slots = [None; 46];
    slots[36] = held;
    let packet = clientbound(RELEASE, "window_items").varint(0).varint(1);
    let packet = packet.list(&slots, |out, slot| match *slot {
        None => out.varint(0),
        Some((item, 0)) => out.varint(1).varint(item).u8(0).u8(0),
        Some((item, damage)) => {
            out.varint(1).varint(item).u8(1).u8(0).varint(DAMAGE_COMPONENT).varint(damage)
        }
    });
    game.server.send(packet.varint(0)).await?;
    game.sync().await
}

/// The scripted backend's deaths are in lava.
async fn die_with(game: &mut Game, item: i32, x: f64) -> Result<()> {
    game.teleport([x, 12.0, 0.5]).await?;
    hold(game, Some((item, 0))).await?;
    game.die_and_respawn().await?;
    hold(game, None).await
}

async fn action_bar_says(game: &mut Game, fragment: &str) -> Result<()> {
    let wait = game.client.until(fragment, |client| {
        let mut bars = client.history.iter().filter(|(name, _)| *name == "action_bar");
        bars.any(|(_, bar)| String::from_utf8_lossy(&bar.packet).contains(fragment)).then_some(())
    });
    wait.await
}

#[tokio::test]
async fn two_deaths_in_a_row_are_both_kept() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    let mut game = stage.join(Player::new(RELEASE)).await?;
    die_with(&mut game, NETHERITE_SWORD, 611.5).await?;
    let tip = game.client.panda_says(says::DIED).await?;
    assert_has(&tip, &["611", "Lava burns", "netherite_sword should last about 5"]);

    die_with(&mut game, BREAD, 322.5).await?;
    action_bar_says(&mut game, "322, 12, 0").await?;
    assert_none(said_so_far(&mut game).await?);
    game.client.click(tip.button("Guide").context("no Guide button")?).await?;
    game.client.panda_says("Where you died earlier").await?;

    game.leave().await?;
    let mut game = stage.enter(Player::new(RELEASE)).await?;
    assert_has(&game.ask("death list").await?, &["1. ", "322"]);
    let second = game.client.panda().await?;
    assert_has(&second, &["2. ", "611"]);
    game.client.click(second.button("Items").context("no Items button")?).await?;
    assert_has(&game.client.panda_says("You were carrying").await?, &["netherite_sword"]);
    assert_lacks(&game.ask("death 1").await?, "more minute");
    assert_has(&game.client.panda().await?, &["bread"]);
    Ok(())
}

#[tokio::test]
async fn a_worn_pickaxe_gets_a_notice() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    let mut game = stage.join(Player::new(RELEASE)).await?;
    hold(&mut game, Some((DIAMOND_PICKAXE, 1554))).await?;
    action_bar_says(&mut game, "7 uses left").await
}
