//! Home and named places.

use anyhow::Result;
use protocol_tests::packets::world::World;
use protocol_tests::{Stage, Version, each};
use serde_json::json;

use crate::support::{ANY, alone, assert_has, assert_lacks, launch, player, says, with_model};

#[tokio::test]
async fn home_has_a_bearing_and_a_distance() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    each(Version::all(), async |version| {
        let mut game = stage.join(version).await?;
        assert_has(&game.ask("home").await?, &["/panda home set"]);
        game.teleport([100.5, 64.0, 100.5]).await?;
        game.ask("home set").await?;
        game.client.walk_to([100.5, 64.0, 350.5]).await?;
        assert_has(&game.ask("home").await?, &["250", "north"]);
        game.teleport([-20.5, 64.0, 100.5]).await?;
        assert_has(&game.ask("home").await?, &["121", "east"]);
        Ok(())
    })
    .await
}

#[tokio::test]
async fn places_are_saved_listed_and_forgotten() -> Result<()> {
    let (stage, mut game) = alone(launch()).await?;
    let names = ["iron farm", "竹林 🐼", "x'); DROP TABLE places"];
    for name in names {
        assert_has(&game.ask(&format!("place save {name}")).await?, &[says::SAVED, name]);
    }
    assert_has(&game.ask("place list").await?, &names);
    assert_lacks(&stage.join(player(2)).await?.ask("place list").await?, "iron farm");

    game.ask("place forget iron farm").await?;
    let list = game.ask("place list").await?;
    assert_has(&list, &names[1..]);
    assert_lacks(&list, "iron farm");
    Ok(())
}

#[tokio::test]
async fn a_place_belongs_to_one_world() -> Result<()> {
    let here = World::default();
    let (nether, reset) =
        (World { dimension: World::NETHER, ..here }, World { hashed_seed: 5, ..here });
    each(
        [(nether, true, false), (reset, true, false), (reset, false, true)],
        async |(there, by_seed, same)| {
            let (_stage, mut game) = alone(launch().set("panda/worlds_by_seed", by_seed)).await?;
            game.ask("home set").await?;
            game.ask("place save quarry").await?;
            game.server.world = there;
            game.switch_server().await?;
            game.teleport([0.5, 64.0, 250.5]).await?;
            assert_eq!(game.ask("home").await?.contains("250"), same);
            assert_has(&game.ask("place list").await?, &["quarry"]);
            Ok(())
        },
    )
    .await
}

#[tokio::test]
async fn the_model_and_the_commands_share_the_same_places() -> Result<()> {
    let (_stage, model, mut game) = with_model(launch(), ANY).await?;
    game.ask("place save quarry").await?;
    game.ask("place save swamp").await?;
    game.teleport([0.5, 64.0, 250.5]).await?;
    game.client.say("/panda do as you see fit").await?;
    let calls = [
        ("locate_place", json!({ "name": "quarry" })),
        ("forget_place", json!({ "name": "swamp" })),
        ("remember_place", json!({ "name": "lake" })),
    ];
    assert_has(&model.turn(&calls, "Tidied.").await?[0], &["250", "north"]);
    game.client.panda_says("Tidied.").await?;
    let list = game.ask("place list").await?;
    assert_has(&list, &["quarry", "lake"]);
    assert_lacks(&list, "swamp");
    Ok(())
}
