//! The server's own files and the downloaded ones, as a player and an owner see them.

use anyhow::Result;
use protocol_tests::backend::Backend;
use protocol_tests::packets::clientbound;
use protocol_tests::proxy::Launch;
use protocol_tests::server_folder::{Files, Mirror, ServerFolder};
use protocol_tests::text::Click;
use protocol_tests::{ClosedPort, Stage, Version};
use serde_json::json;

use crate::support::{ANY, alone, assert_has, assert_lacks, launch, player, whole_answer};

const READY: &str = "game data: ready";

fn vanilla() -> Files {
    Files::game().recipe("minecraft:bread", "minecraft:apple", "minecraft:bread")
}

fn modded_server() -> Result<ServerFolder> {
    let names = json!({ "item.farm.rice": "Wild Rice", "item.farm.rice_ball": "Onigiri" });
    let farm = Files::fabric_mod("farm")
        .recipe("farm:rice_ball", "farm:rice", "farm:rice_ball")
        .json(
            "data/farm/recipe/sake.json",
            json!({ "type": "farm:brewing", "result": "farm:sake" }),
        )
        .loot("farm:blocks/paddy", "farm:rice")
        .json("assets/farm/lang/en_us.json", names);
    let folder = ServerFolder::new()?;
    folder.put("server.jar", vanilla())?.put("mods/farm.jar", farm)?.write("mods/cut.jar", "PK")?;
    Ok(folder)
}

fn reading(launch: Launch, folder: &ServerFolder) -> Launch {
    launch.set("panda/game_data/server_folder", json!(folder.path()))
}

#[tokio::test]
async fn a_mods_items_have_names_and_recipes() -> Result<()> {
    let folder = modded_server()?;
    let stage = Stage::start(reading(launch(), &folder)).await?;
    stage.proxy.logged(READY).await?;
    stage.proxy.logged("cut.jar: skipped").await?;
    let mut game = stage.join(player(1)).await?;
    assert_has(&whole_answer(&mut game, "recipe onigiri").await?, &["Onigiri", "Wild Rice"]);
    game.client.say("/panda recipe farm:sake").await?;
    game.client.panda_says("farm:brewing").await.map(drop)
}

#[cfg(unix)]
#[tokio::test]
async fn a_player_who_is_playing_gains_the_files_at_a_reload() -> Result<()> {
    let (folder, (mut stage, mut game)) = (modded_server()?, alone(launch()).await?);
    assert_lacks(&whole_answer(&mut game, "recipe bread").await?, "apple");
    stage.proxy.edit(|launch| reading(launch, &folder))?;
    stage.proxy.signal("HUP")?;
    stage.proxy.logged(READY).await?;
    game.sync().await?;
    game.switch_server().await?;
    game.client.say("/panda recipe bread").await?;
    game.client.panda_says("apple").await.map(drop)
}

#[tokio::test]
async fn a_download_that_hangs_delays_no_login_and_no_shutdown() -> Result<()> {
    let silent = protocol_tests::http::Listener::bind().await?;
    let settings = json!({ "download": true, "release": "1.21.4", "mirror": silent.url });
    let mut stage = Stage::start(launch().set("panda/game_data", settings)).await?;
    let _unanswered = silent.accept().await?;
    let mut game = stage.join(player(1)).await?;
    assert_has(&whole_answer(&mut game, "recipe bread").await?, &["wheat"]);
    game.leave().await?;
    if cfg!(unix) {
        stage.proxy.signal("TERM")?;
        assert!(stage.proxy.exited().await?);
    }
    Ok(())
}

#[tokio::test]
async fn the_backends_release_is_downloaded() -> Result<()> {
    let german = json!({ "item.minecraft.bread": "Brot" });
    let mirror = Mirror::start("1.21.4", &vanilla(), &[("de_de", german)]).await?;
    let settings = json!({ "download": true, "mirror": mirror.url });
    let stage = Stage::start(launch().set("panda/game_data", settings)).await?;
    stage.backend.answer_ping("Paper 1.21.4", ANY.0).await?;
    stage.proxy.logged(READY).await?;
    assert_has(&whole_answer(&mut stage.join(player(1)).await?, "recipe bread").await?, &["apple"]);
    Ok(())
}

#[tokio::test]
async fn nothing_is_downloaded_unless_the_owner_asks() -> Result<()> {
    let (folder, mirror) = (modded_server()?, Mirror::start("1.21.4", &vanilla(), &[]).await?);
    let launch = reading(launch(), &folder).set("panda/game_data/mirror", &*mirror.url);
    Stage::start(launch.clone()).await?.proxy.logged(READY).await?;
    let backend = Backend::bind().await?;
    let launch = launch.set("panda/game_data/download", true);
    let (is_ok, said) = launch.run(backend.address, &["check", "--no-probe"]).await?;
    assert!(is_ok && mirror.take_requests().is_empty(), "{said}");
    assert_has(&said, &["has not been downloaded yet"]);
    Ok(())
}

#[tokio::test]
async fn check_names_what_was_read_and_skipped() -> Result<()> {
    let (folder, backend) = (modded_server()?, ClosedPort::reserve()?);
    let check = async |launch: Launch| launch.run(backend.address, &["check", "--no-probe"]).await;
    let (is_ok, said) = check(reading(launch(), &folder)).await?;
    assert!(is_ok, "{said}");
    assert_has(
        &said,
        &[
            "read 1.21.4 from server.jar, 1 mods",
            "2 recipes",
            "cut.jar: skipped",
            "farm:brewing (1)",
        ],
    );
    let (is_ok, said) = check(launch().set("panda/game_data/server_folder", "no-such")).await?;
    assert!(!is_ok);
    assert_has(&said, &["panda.game_data.server_folder", "no-such"]);
    Ok(())
}

#[tokio::test]
async fn a_player_names_things_in_their_own_language() -> Result<()> {
    let german = json!({ "item.minecraft.bread": "Brot", "entity.minecraft.cow": "Kühe" });
    let mirror = Mirror::start("1.21.4", &vanilla(), &[("de_de", german)]).await?;
    let settings = json!({ "download": true, "release": "1.21.4", "mirror": mirror.url });
    let stage = Stage::start(launch().set("panda/game_data", settings)).await?;
    stage.proxy.logged(READY).await?;
    let mut game = stage.join(player(1).speaking("de_de")).await?;
    assert_has(&whole_answer(&mut game, "recipe brot").await?, &["apple"]);
    assert_has(&whole_answer(&mut game, "about KÜHE").await?, &["entity.minecraft.cow"]);
    Ok(())
}

#[tokio::test]
async fn a_mods_item_and_block_have_their_drops() -> Result<()> {
    let folder = modded_server()?;
    let stage = Stage::start(reading(launch(), &folder)).await?;
    stage.proxy.logged(READY).await?;
    let answer = whole_answer(&mut stage.join(player(1)).await?, "about wild rice").await?;
    assert_has(&answer, &["From blocks: paddy"]);
    assert_lacks(&answer, "in vanilla");
    Ok(())
}

#[tokio::test]
async fn a_new_client_is_told_of_the_old_server_and_gets_a_link_that_it_can_read() -> Result<()> {
    for (protocol, field) in [(769, "value"), (775, "url")] {
        let stage = Stage::start(launch()).await?;
        let mut game = stage.join(Version(protocol)).await?;
        game.client.say("/panda about cow").await?;
        stage.backend.answer_ping("Paper 1.20.1", 763).await?;
        let last = game.client.panda_says("[Wiki]").await?;
        assert_has(&last, &["in vanilla 1.20"]);
        let link = json!({ "action": "open_url", field: "https://minecraft.wiki/w/Cow" });
        assert_eq!(last.button("[Wiki]"), Some(&Click::Other(link)));
    }
    Ok(())
}

#[tokio::test]
async fn a_recipe_is_that_of_the_backends_release() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    let mut game = stage.join(Version(775)).await?;
    game.client.say("/panda recipe mace").await?;
    stage.backend.answer_ping("Paper 1.20.1", 763).await?;
    game.client.panda_says("cannot be crafted").await.map(drop)
}

#[tokio::test]
async fn the_games_own_files_are_worded_as_the_bundled_tables_are() -> Result<()> {
    let cooked = |kind| json!({ "type": kind, "ingredient": "diamond_ore", "result": "diamond" });
    let jar = vanilla()
        .json("data/minecraft/recipe/diamond_1.json", cooked("minecraft:smelting"))
        .json("data/minecraft/recipe/diamond_2.json", cooked("minecraft:blasting"))
        .loot("minecraft:entities/cow", "§cX\n<Admin> hi");
    let mirror = Mirror::start("1.21.4", &jar, &[]).await?;
    let settings = json!({ "download": true, "mirror": mirror.url, "release": "1.21.4" });
    let stage = Stage::start(launch().set("panda/game_data", settings)).await?;
    stage.proxy.logged(READY).await?;
    let mut game = stage.join(player(1)).await?;
    assert_lacks(&whole_answer(&mut game, "recipe diamond").await?, "blasting");
    let cow = whole_answer(&mut game, "about cow").await?;
    assert_has(&cow, &["X <Admin> hi", "in vanilla 1.21.4"]);
    assert_lacks(&cow, "§");
    Ok(())
}

#[tokio::test]
async fn the_tags_that_a_server_sends_come_first() -> Result<()> {
    let (_stage, mut game) = alone(launch()).await?;
    let stone = 1;
    let tags = clientbound(ANY, "tags").varint(1).string("minecraft:item").varint(1);
    game.server.send(tags.string("minecraft:cow_food").varint(1).varint(stone)).await?;
    game.sync().await?;
    game.client.say("/panda about cow").await?;
    game.client.panda_says("breeds with: block.minecraft.stone.").await.map(drop)
}

#[tokio::test]
async fn a_bad_wiki_template_stops_start_up() -> Result<()> {
    let launch = launch().set("panda/game_data/wiki_url", "https://wiki.example/a|b/{page}");
    let (is_ok, said) = launch.run(ClosedPort::reserve()?.address, &[]).await?;
    assert!(!is_ok);
    assert_has(&said, &["panda.game_data.wiki_url", "percent-encoded"]);
    Ok(())
}
