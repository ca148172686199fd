//! Questions, with and without a model, and the tools that answer them.

use anyhow::Result;
use protocol_tests::model::Model;
use protocol_tests::packets::player as packets;
use protocol_tests::packets::world::{self, GameMode, World};
use protocol_tests::proxy::API_KEY;
use protocol_tests::{Stage, Version, each};
use serde_json::json;

use crate::support::{
    ANY, RIDDLE, alone, assert_has, assert_lacks, assert_none, executing, launch, player,
    said_so_far, says, with_model,
};

#[tokio::test]
async fn the_tools_report_what_the_client_was_told() -> Result<()> {
    let model = Model::start().await?;
    let stage = Stage::start(launch().model(&model)).await?;
    for version in Version::all() {
        let mut game = stage.join(version).await?;
        game.server.world.dimension = World::NETHER;
        game.server.respawn().await?;
        game.server.send(packets::game_mode(version, GameMode::Adventure)).await?;
        game.set_vitals(13.0, 17).await?;
        game.client.walk_to([-731.0, 88.0, 456.0]).await?;
        game.client.say("/panda write a poem about my day").await?;
        let results = model.turn(&[("get_player_status", json!({}))], "Fine.").await?;
        assert_has(&results[0], &["13", "17", "-731", "88", "456", "nether", "adventure"]);
        assert_eq!(game.client.panda().await?.to_string(), "[Panda] Fine.");
    }
    Ok(())
}

#[tokio::test]
async fn the_model_can_read_the_clock_and_the_last_death() -> Result<()> {
    let (_stage, model, mut game) =
        with_model(launch().set("panda/perception/proactive", false), ANY).await?;
    game.teleport([611.5, 12.0, -340.5]).await?;
    game.die_and_respawn().await?;
    game.server.send(world::time(ANY, 100, 18_000)).await?;
    game.sync().await?;
    game.client.say("/panda write a poem about my day").await?;
    let calls = [("world_conditions", json!({})), ("last_death", json!({}))];
    let results = model.turn(&calls, "Hurry.").await?;
    assert_has(&results[0], &["night"]);
    assert_has(&results[1], &["611", "-341"]);
    Ok(())
}

#[tokio::test]
async fn the_first_request_is_small_and_carries_the_key() -> Result<()> {
    let (stage, model, mut game) = with_model(executing().env("RUST_LOG", "trace"), ANY).await?;
    game.client.say(&format!("@panda {RIDDLE}")).await?;
    let prompt = model.prompt().await?;
    assert!(prompt.size() < 10_000, "{} bytes", prompt.size());
    assert!(prompt.mentions(RIDDLE));
    assert_eq!(prompt.body["model"], "mock");
    assert_ne!(prompt.body["stream"], true);
    assert_eq!(prompt.header("authorization"), Some(&*format!("Bearer {API_KEY}")));
    let offered = prompt.tools();
    assert!(
        offered.contains(&"propose_command") && !offered.contains(&"stay_silent"),
        "{offered:?}"
    );
    prompt.say("Bamboo.").await;
    game.client.panda_says("Bamboo.").await?;
    for private in [API_KEY, RIDDLE, "Bamboo."] {
        assert_none(stage.proxy.files_containing(private)?);
    }
    Ok(())
}

#[tokio::test]
async fn only_tools_that_can_work_are_offered() -> Result<()> {
    let (_stage, model, mut game) =
        with_model(launch().set("panda/perception/enabled", false), ANY).await?;
    game.client.say("/panda hello").await?;
    let prompt = model.prompt().await?;
    for tool in ["propose_command", "respond_to_pending_action", "remember_place", "last_death"] {
        assert!(!prompt.tools().contains(&tool), "{tool} is offered");
    }
    Ok(())
}

#[tokio::test]
async fn replies_are_plain_text_of_bounded_length() -> Result<()> {
    let model = Model::start().await?;
    let stage = Stage::start(launch().model(&model)).await?;
    let click = r#"{"text":"x","clickEvent":{"action":"run_command","value":"/op Player1"}}"#;
    for version in [763, 765, 775].map(Version) {
        let mut game = stage.join(version).await?;
        game.client.say("/panda tell me a story").await?;
        let story = format!("§cRed 🐼 \"quoted\\ \0{click} /spawn {}", "竹".repeat(200_000));
        model.prompt().await?.say(&story).await;

        let reply = game.client.panda().await?;
        assert_has(&reply, &["Red 🐼 \"quoted\\", "竹竹"]);
        assert_lacks(&reply, "§");
        assert_eq!(reply.clicks().count(), 0);
        assert!(reply.to_string().chars().count() <= "[Panda] ".len() + 600, "{reply}");
        assert_none(said_so_far(&mut game).await?);
        assert_none(&game.server.commands);
    }
    Ok(())
}

#[tokio::test]
async fn a_second_question_has_to_wait_but_commands_do_not() -> Result<()> {
    let (_stage, model, mut game) = with_model(launch(), ANY).await?;
    // The first match loads the words, which on a busy machine takes longer than order is kept.
    game.ask("where is my home").await?;
    for line in ["/panda first riddle", "/panda second riddle", "/panda help"] {
        let packet = game.client.compose(line).write(ANY);
        game.client.connection.queue(packet);
    }
    game.client.connection.flush().await?;
    game.client.panda_says(says::HELP).await?;
    let prompt = model.prompt().await?;
    assert!(prompt.mentions("first riddle") && !prompt.mentions("second riddle"));
    prompt.say("An egg.").await;
    game.client.panda_says("An egg.").await?;
    assert!(model.is_idle().await);
    Ok(())
}

#[tokio::test]
async fn with_no_model_a_question_beyond_code_gets_a_line_on_what_works() -> Result<()> {
    let (_stage, mut game) = alone(launch()).await?;
    assert_has(&game.ask(RIDDLE).await?, &[says::UNKNOWN, "recipes", "/panda help"]);
    game.client.say("/panda").await?;
    game.client.panda_says(says::HELP).await.map(drop)
}

#[tokio::test]
async fn the_greeting_says_how_to_silence_panda_and_whether_a_model_is_used() -> Result<()> {
    let (_plain_stage, plain) = alone(launch()).await?;
    let (_stage, _model, assisted) = with_model(launch(), ANY).await?;
    let greetings = [plain, assisted].map(|game| game.client.transcript().concat());
    assert!(greetings.iter().all(|greeting| greeting.contains("/panda quiet")), "{greetings:?}");
    assert_ne!(greetings[0], greetings[1]);
    Ok(())
}

#[tokio::test]
async fn a_player_without_the_use_permission_gets_nothing_from_panda() -> Result<()> {
    let model = Model::start().await?;
    let launch = executing().model(&model).set("permissions/pandagpt.use", json!(["Player1"]));
    let stage = Stage::start(launch).await?;
    each(
        ["place save base", "what do pandas eat", RIDDLE, "take me to spawn"].into_iter().zip(2..),
        async |(line, number)| {
            let mut game = stage.enter(player(number)).await?;
            assert_has(&game.ask(line).await?, &["permission"]);
            game.sync().await?;
            assert_none(&game.server.commands);
            Ok(())
        },
    )
    .await?;
    assert!(model.is_idle().await);
    assert_has(&stage.join(player(1)).await?.ask("place save base").await?, &[says::SAVED]);
    Ok(())
}
