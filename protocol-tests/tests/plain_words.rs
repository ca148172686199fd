//! Questions in a player's own words that code answers, before any model.

use anyhow::{Context, Result};
use protocol_tests::model::Model;
use protocol_tests::proxy::{Launch, Proxy};
use protocol_tests::{Game, Stage, Version, each};
use serde_json::json;

use crate::support::{
    ANY, RIDDLE, alone, assert_has, assert_lacks, assert_none, launch, linger, monitored, player,
    said_so_far, says, whole_answer, with_model,
};

const PISTON: &str = "how do I make a piston";
/// The client translates the names.
const PISTON_RECIPE: [&str; 4] =
    ["To make 1 × block.minecraft.piston", "cobblestone", "iron_ingot", "redstone"];

const GUIDE: &str = "\
# Claiming land
Mark two corners with a golden shovel.

# Voting
Each vote earns a crate key.
";

const REGIONS: &str = "\
regions:
  market:
    type: cuboid
    priority: 0
    min: {x: 100, y: -64, z: 100}
    max: {x: 120, y: 319, z: 120}
    flags: {pvp: deny}
    members: {players: [player1]}
";

#[tokio::test]
async fn a_question_is_answered_with_no_model() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    each(Version::all(), async |version| {
        let mut game = stage.join(version).await?;
        assert_has(&whole_answer(&mut game, PISTON).await?, &PISTON_RECIPE);
        assert_none(&game.server.commands);
        Ok(())
    })
    .await
}

#[tokio::test]
async fn typos_and_chinese_get_the_same_recipe() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    let questions = [("en_us", "pistn recipe"), ("zh_cn", "活塞怎么做")];
    each(questions.into_iter().zip(1..), async |((locale, question), number)| {
        let mut game = stage.join(player(number).speaking(locale)).await?;
        let answer = whole_answer(&mut game, question).await?;
        assert_has(&answer, &["block.minecraft.piston", "cobblestone", "iron_ingot", "redstone"]);
        Ok(())
    })
    .await
}

#[tokio::test]
async fn what_code_answers_costs_no_request_and_no_wait() -> Result<()> {
    let (_stage, model, mut game) = with_model(launch(), ANY).await?;
    game.teleport([611.5, 12.0, -340.5]).await?;
    assert_has(&whole_answer(&mut game, PISTON).await?, &PISTON_RECIPE);
    assert_has(&whole_answer(&mut game, "where am i").await?, &["611, 12, -341"]);

    // Neither answer started the model's wait, and that wait does not hold for code.
    game.client.say(&format!("/panda {RIDDLE}")).await?;
    let first = model.prompt().await?;
    assert!(first.mentions(RIDDLE), "{}", first.body);
    first.say("An egg.").await;
    assert_has(&game.client.panda().await?, &["An egg."]);
    assert_has(&whole_answer(&mut game, PISTON).await?, &PISTON_RECIPE);
    linger(&mut game).await?;
    assert_none(game.client.unread());
    assert!(model.is_idle().await);
    Ok(())
}

#[tokio::test]
async fn a_comma_may_follow_the_trigger_word() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    each(Version::all(), async |version| {
        let mut game = stage.join(version).await?;
        game.ask("home set").await?;
        game.teleport([0.5, 64.0, 250.5]).await?;
        game.client.say("@Panda, home").await?;
        assert_has(&game.client.panda().await?, &["250", "north"]);
        game.client.say("hello").await?;
        game.sync().await?;
        assert_eq!(game.server.chat, ["hello"]);
        assert_none(&game.server.commands);
        Ok(())
    })
    .await
}

#[tokio::test]
async fn the_owners_guide_answers_with_no_model() -> Result<()> {
    let (_stage, mut game) = alone(guided(launch())).await?;
    let answer = whole_answer(&mut game, "how do i claim land").await?;
    assert_has(&answer, &["Claiming land", "Mark two corners with a golden shovel."]);
    assert_lacks(&answer, "crate key");
    assert_has(&game.ask("faq vote").await?, &["Voting", "Each vote earns a crate key."]);
    assert_has(&game.ask(RIDDLE).await?, &[says::UNKNOWN]);
    Ok(())
}

#[tokio::test]
async fn the_region_is_named_with_no_model() -> Result<()> {
    let launch =
        launch().file("regions.yml", REGIONS).set("panda/sources/regions/overworld", "regions.yml");
    let (_stage, mut game) = alone(launch).await?;
    assert_has(&game.ask("region").await?, &["no protected region"]);
    game.teleport([110.5, 64.0, 110.5]).await?;
    assert_has(&game.ask("region").await?, &["\"market\"", "You are a member", "pvp", "deny"]);
    Ok(())
}

#[tokio::test]
async fn questions_are_counted_by_who_answered() -> Result<()> {
    let (stage, model, mut game) = with_model(monitored(launch()), player(1)).await?;
    assert_counts(&stage.proxy, [0, 0, 0]).await?;
    // A subcommand is not a question.
    whole_answer(&mut game, "recipe piston").await?;
    for question in [PISTON, "where am i", "what do sniffers eat"] {
        whole_answer(&mut game, question).await?;
    }
    assert_counts(&stage.proxy, [3, 0, 0]).await?;

    for number in [2, 3] {
        answer_by_model(&mut stage.join(player(number)).await?, &model, RIDDLE).await?;
    }
    assert_counts(&stage.proxy, [3, 2, 0]).await?;

    fail_by_model(&mut game, &model, RIDDLE).await?;
    assert_counts(&stage.proxy, [3, 2, 1]).await
}

#[tokio::test]
async fn with_no_model_the_guide_counts_as_code_and_the_rest_as_nobody() -> Result<()> {
    let (stage, mut game) = alone(monitored(guided(launch()))).await?;
    assert_has(&game.ask("how do i claim land").await?, &["golden shovel"]);
    assert_counts(&stage.proxy, [1, 0, 0]).await?;
    assert_has(&game.ask(RIDDLE).await?, &[says::UNKNOWN]);
    assert_counts(&stage.proxy, [1, 0, 1]).await
}

#[tokio::test]
async fn no_question_is_logged_whoever_answers() -> Result<()> {
    let (stage, model, mut game) = with_model(verbose(), player(1)).await?;
    assert_has(&whole_answer(&mut game, "pistn recipe").await?, &PISTON_RECIPE);
    answer_by_model(&mut game, &model, "tell me a riddle about quokkas").await?;
    let mut other = stage.join(player(2)).await?;
    fail_by_model(&mut other, &model, "tell me a riddle about wombats").await?;
    assert_counts(&stage.proxy, [1, 1, 1]).await?;
    assert_kept_nowhere(stage, &["pistn", "riddle", "quokka", "wombat"]).await
}

#[tokio::test]
async fn no_question_is_logged_with_no_model() -> Result<()> {
    let (stage, mut game) = alone(guided(verbose())).await?;
    assert_has(&whole_answer(&mut game, "pistn recipe").await?, &PISTON_RECIPE);
    assert_has(&game.ask("how do i claim land").await?, &["golden shovel"]);
    game.client.say("@panda tell me a riddle about quokkas").await?;
    assert_has(&game.client.panda().await?, &[says::UNKNOWN]);
    assert_counts(&stage.proxy, [2, 0, 1]).await?;
    assert_kept_nowhere(stage, &["pistn", "claim land", "riddle", "quokka"]).await
}

fn guided(launch: Launch) -> Launch {
    launch.file("guide.md", GUIDE).set("panda/sources/knowledge", json!(["guide.md"]))
}

fn verbose() -> Launch {
    monitored(launch()).env("RUST_LOG", "trace")
}

async fn answer_by_model(game: &mut Game, model: &Model, question: &str) -> Result<()> {
    game.client.say(&format!("/panda {question}")).await?;
    model.prompt().await?.say("An egg.").await;
    game.client.panda_says("An egg.").await.map(drop)
}

/// The provider's refusal quotes the question, as a real one may.
async fn fail_by_model(game: &mut Game, model: &Model, question: &str) -> Result<()> {
    game.client.say(&format!("/panda {question}")).await?;
    model.prompt().await?.refuse(&format!("Cannot process: {question}")).await;
    game.client.panda_says(says::NO_ANSWER).await?;
    said_so_far(game).await.map(drop)
}

/// The questions that code, the model and nobody answered, in the metrics and on the page.
async fn assert_counts(proxy: &Proxy, counts: [u32; 3]) -> Result<()> {
    for (label, count) in ["code", "model", "nobody"].into_iter().zip(counts) {
        proxy
            .measured(&format!(r#"panda_questions_total{{answered_by="{label}"}} {count}"#))
            .await?;
    }
    let page = proxy.get("/", &[]).await?.1;
    let (_, rest) = page.split_once(r#"id="questions""#).context("no table of questions")?;
    let (table, _) = rest.split_once("</table>").context("the table has no end")?;
    let cells = table.split("<bdi>").skip(1).filter_map(|cell| cell.split('<').next());
    let [code, model, nobody] = counts.map(|count| count.to_string());
    assert_eq!(Vec::from_iter(cells), ["Code", &code, "The model", &model, "Nobody", &nobody]);
    Ok(())
}

/// Looks in the admin listener's answers, the log and the store.
async fn assert_kept_nowhere(stage: Stage, fragments: &[&str]) -> Result<()> {
    // The log is written in order, so the questions' lines are on disk once this one is.
    let _last = stage.join(player(99)).await?;
    stage.proxy.logged("Player99").await?;
    assert_has(&stage.proxy.log()?, &["TRACE"]);
    for fragment in fragments {
        for path in ["/", "/metrics"] {
            assert_lacks(&stage.proxy.get(path, &[]).await?.1, fragment);
        }
        assert_none(stage.proxy.files_containing(fragment)?);
    }
    Ok(())
}
