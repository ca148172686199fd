//! New settings for a running proxy, by signal or by `/pandaadmin`.

use anyhow::Result;
use protocol_tests::proxy::Launch;
use protocol_tests::session_server::SessionServer;
use protocol_tests::{Stage, Version, each};
use serde_json::json;

use crate::support::{
    all_commands, alone, assert_has, assert_none, executing, launch, player, propose_spawn,
    with_model,
};

fn with_admin() -> Launch {
    launch().set("permissions/pandagpt.admin", json!(["Player1"]))
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_applies_new_settings_to_those_who_are_playing() -> Result<()> {
    let (mut stage, mut game) = alone(executing()).await?;
    let proposal = propose_spawn(&mut game).await?;
    stage.proxy.edit(|launch| {
        launch
            .set("panda/command_awareness/allow_execution", false)
            .set("panda/trigger_word", "!bear")
            .set("panda/message_files/en", "en.ftl")
            .file("en.ftl", "help = Growl")
            .set("panda/server_id", "other")
            .set("storage/url", "sqlite://other.db")
    })?;
    stage.proxy.signal("HUP")?;
    assert_has(&stage.proxy.logged("need a restart").await?[0], &["storage.url, panda.server_id"]);

    game.sync().await?;
    game.client.click(&proposal.confirm).await?;
    assert_none(all_commands(&mut game).await?);
    game.client.say("!bear help").await?;
    game.client.panda_says("Growl").await?;
    assert!(!stage.proxy.path("other.db").exists());
    Ok(())
}

#[cfg(unix)]
#[tokio::test]
async fn invalid_settings_change_nothing() -> Result<()> {
    let cases =
        [("panda/agent/max_step", "max_steps"), ("panda/agent/tip_prompt_file", "cannot read")];
    each(cases, async |(key, cause)| {
        let (mut stage, mut game) = alone(launch()).await?;
        stage.proxy.edit(|it| {
            it.set(key, "x").set("panda/message_files/en", "en.ftl").file("en.ftl", "help = Growl")
        })?;
        stage.proxy.signal("HUP")?;
        assert_has(&stage.proxy.logged("kept the old settings").await?[0], &[cause]);
        assert_has(&game.ask("help").await?, &["/panda quiet"]);
        Ok(())
    })
    .await
}

#[cfg(unix)]
#[tokio::test]
async fn a_question_under_way_is_answered_and_its_tokens_still_count() -> Result<()> {
    let (mut stage, model, mut game) = with_model(launch(), player(1)).await?;
    game.client.say("/panda why is the sky blue").await?;
    let prompt = model.prompt().await?;
    stage.proxy.edit(|launch| launch.set("model/daily_tokens/total", 1))?;
    stage.proxy.signal("HUP")?;
    stage.proxy.logged("reloaded").await?;
    prompt.say("Scattering.").await;
    game.client.panda_says("Scattering.").await?;
    stage.join(player(2)).await?.ask("and the sea").await?;
    assert!(model.is_idle().await);
    Ok(())
}

#[tokio::test]
async fn an_admin_can_reload_and_see_the_status() -> Result<()> {
    let sessions = SessionServer::start().await?;
    let mut stage = Stage::online(with_admin(), &sessions).await?;
    let mut admin = stage.join(player(1)).await?;
    let mut other = stage.join(protocol_tests::Player::new(Version(763)).numbered(2)).await?;
    assert!(admin.client.tree.parse("pandaadmin reload").complete);
    assert!(!other.client.tree.roots().contains(&"pandaadmin"));

    other.client.say("/pandaadmin reload").await?;
    other.client.panda_says("permission").await?;
    admin.client.say("/pandaadmin status").await?;
    assert_has(&admin.client.panda().await?, &["Players: 2", "Backend: up", "Store: up"]);
    for (key, value, answer) in [
        ("panda/trigger_word", json!("!bear"), "are in use."),
        ("log/format", json!("json"), "need a restart: log.format"),
        (
            "panda/agent/max_steps",
            json!(0),
            "old settings are still in use: panda.yml: panda.agent.max_steps",
        ),
    ] {
        stage.proxy.edit(|launch| launch.set(key, value))?;
        admin.client.say("/pandaadmin reload").await?;
        assert_has(&admin.client.panda().await?, &[answer]);
    }
    assert_none([all_commands(&mut admin).await?, all_commands(&mut other).await?].concat());
    Ok(())
}

#[tokio::test]
async fn a_name_alone_is_never_an_admin() -> Result<()> {
    // In passthrough, it is the backend's offline UUID that shows that nobody checked.
    for launch in [
        with_admin(),
        with_admin().online("http://127.0.0.1:1").set("proxy/forwarding", "passthrough"),
    ] {
        let (_stage, mut game) = alone(launch).await?;
        game.client.say("/pandaadmin status").await?;
        game.client.panda_says("permission").await?;
    }
    Ok(())
}
