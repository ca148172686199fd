//! Two proxies on one PostgreSQL store, behind HAProxy.

use std::process::Stdio;
use std::time::Duration;

use anyhow::Result;
use protocol_tests::backend::Backend;
use protocol_tests::client::Client;
use protocol_tests::database::Postgres;
use protocol_tests::model::Model;
use protocol_tests::{ClosedPort, Game, patiently};
use serde_json::json;
use tokio::process::Command;

use crate::support::{all_tips, assert_has, assert_none, launch, player, says};

#[tokio::test]
#[ignore = "needs PANDA_TEST_POSTGRES and haproxy"]
async fn a_player_keeps_everything_from_one_proxy_to_the_other() -> Result<()> {
    let (postgres, backend, model) =
        (Postgres::create().await?, Backend::bind().await?, Model::start().await?);
    let launch = launch()
        .model(&model)
        .set("model/daily_tokens/per_player", 1)
        .set("panda/agent/proactive", false)
        .set("storage/url", postgres.url.clone())
        .set("proxy/proxy_protocol/accept_from", json!(["127.0.0.1"]));
    let (first, second) =
        (launch.clone().start(backend.address).await?, launch.start(backend.address).await?);
    let front = ClosedPort::reserve()?.address;
    let config = format!(
        "listen game\n mode tcp\n bind {front}\n balance roundrobin\n timeout connect 30s\n timeout client 5m\n \
         timeout server 5m\n server first {} send-proxy-v2\n server second {} send-proxy\n",
        first.address, second.address
    );
    std::fs::write(first.path("haproxy.cfg"), config)?;
    let mut haproxy = Command::new("haproxy");
    let _haproxy = haproxy
        .arg("-db")
        .arg("-f")
        .arg(first.path("haproxy.cfg"))
        .stdin(Stdio::null())
        .kill_on_drop(true)
        .spawn()?;
    let enter = async || {
        let connect = async {
            loop {
                match Client::connect(front, player(1)).await {
                    Ok(client) => return Ok(client),
                    Err(_) => tokio::time::sleep(Duration::from_millis(20)).await,
                }
            }
        };
        let mut game =
            Game::new(patiently("HAProxy", connect).await?, backend.accept_login().await?);
        game.start().await.map(|()| game)
    };

    let mut game = enter().await?;
    game.client.panda().await?;
    game.client.say("/panda why is the sky blue").await?;
    model.prompt().await?.say("Scattering.").await;
    game.client.panda_says("Scattering.").await?;
    game.die_and_respawn().await?;
    game.client.panda_says(says::DIED).await?;
    for request in ["place save quarry", "goal bread 3", "quiet"] {
        game.ask(request).await?;
    }
    game.leave().await?;

    let mut game = enter().await?;
    assert_eq!([first.logged("joined").await?.len(), second.logged("joined").await?.len()], [1, 1]);
    assert_has(&game.ask("status").await?, &["Quiet mode is on"]);
    assert_has(&game.ask("place list").await?, &["quarry"]);
    assert_has(&game.ask("goal").await?, &["bread"]);
    assert_has(&game.ask("why is the sea blue").await?, &["today"]);
    assert!(model.is_idle().await);
    game.ask("resume").await?;
    game.set_vitals(20.0, 2).await?;
    assert_none(all_tips(&mut game).await?);
    Ok(())
}
