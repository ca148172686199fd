//! Panda follows the client's language.

use anyhow::Result;
use protocol_tests::{Player, Stage, Version, each};

use crate::support::{ANY, assert_has, executing, launch, player, with_model};

#[tokio::test]
async fn a_chinese_client_gets_chinese_throughout() -> Result<()> {
    let stage = Stage::start(executing()).await?;
    each(Version::all(), async |version| {
        let mut game = stage.join(Player::new(version).speaking("zh_cn")).await?;
        game.ask("place save 竹林").await?;
        assert_has(&game.ask("别打扰我").await?, &["/panda resume"]);
        game.teleport([611.5, 12.0, -340.5]).await?;
        game.die_and_respawn().await?;
        assert_has(&game.ask("我死在哪了").await?, &["611"]);
        game.client.say("/panda 带我去出生点").await?;
        game.client.proposal().await?;
        game.ask("执行吧").await?;
        assert_eq!(game.server.command().await?, "spawn");
        for line in game.client.transcript() {
            assert!(is_chinese(&line.replace("竹林", "")), "{line}");
            // Fluent's direction marks show as boxes in the game's font.
            assert!(!line.contains(['\u{2068}', '\u{2069}']), "{line:?}");
        }
        Ok(())
    })
    .await
}

#[tokio::test]
async fn the_language_can_change_and_falls_back_to_english() -> Result<()> {
    let stage = Stage::start(launch()).await?;
    let mut game = stage.join(player(1)).await?;
    for (locale, chinese) in [("zh_cn", true), ("sv_se", false), ("ZH_CN", true), ("", false)] {
        game.client.set_locale(locale).await?;
        let reply = game.ask("place list").await?.to_string();
        assert_eq!(is_chinese(&reply), chinese, "{locale}: {reply}");
    }
    Ok(())
}

#[tokio::test]
async fn the_model_is_told_the_language() -> Result<()> {
    let (_stage, model, mut game) =
        with_model(launch(), Player::new(ANY).speaking("zh_cn")).await?;
    game.client.say("/panda 给我讲个谜语").await?;
    let prompt = model.prompt().await?;
    assert!(prompt.mentions("给我讲个谜语"));
    assert!(prompt.mentions("zh_cn") || prompt.mentions("Chinese"), "{}", prompt.body);
    prompt.say("千条线，万条线。").await;
    game.client.panda_says("千条线，万条线。").await.map(drop)
}

fn is_chinese(text: &str) -> bool {
    text.contains(|character| ('\u{4e00}'..='\u{9fff}').contains(&character))
}
