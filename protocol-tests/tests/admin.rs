//! The admin listener. The interop suite opens its page in a browser.

use anyhow::Result;
use protocol_tests::backend::Backend;
use protocol_tests::packets::clientbound;
use protocol_tests::wire::frame;
use protocol_tests::{ClosedPort, Stage};

use crate::support::{
    ANY, assert_has, assert_lacks, executing, launch, monitored, player, propose, says, with_model,
};

const TOKEN: &str = "0123456789abcdef";

#[tokio::test]
async fn the_metrics_and_the_page_follow_the_game() -> Result<()> {
    let (stage, model, mut game) =
        with_model(monitored(executing().set("panda/agent/proactive", false)), player(1)).await?;
    let proposal = propose(&mut game, &model, &["warp Secret7741"]).await?;
    game.client.click(&proposal.cancel).await?;
    game.teleport([8123.5, 64.0, 0.5]).await?;
    for _ in 0..2 {
        game.die_and_respawn().await?;
    }
    game.client.panda_says(says::DIED).await?;
    game.pass_down(&frame::marked_raw(&clientbound(ANY, "update_health"))).await?;
    for line in [
        "panda_players 1",
        "panda_backend_up 1",
        "panda_store_up 1",
        r#"panda_logins_total{outcome="joined"} 1"#,
        r#"panda_proposals_total{outcome="cancelled"} 1"#,
        r#"panda_model_turns_total{outcome="answered"} 1"#,
        r#"panda_tips_total{signal="death",outcome="given"} 1"#,
        r#"panda_decode_failures_total{protocol="769"} 1"#,
    ] {
        stage.proxy.measured(line).await?;
    }
    let (_, metrics) = stage.proxy.get("/metrics", &[]).await?;
    assert!(metrics.lines().all(|line| line.starts_with(['#']) || line.starts_with("panda_")));
    assert_lacks(&metrics, "Player1");

    let (_, page) = stage.proxy.get("/", &[]).await?;
    assert_has(&page, &["Player1", "1.21.4", "/warp", "cancelled", "death"]);
    ["Secret7741", "8123", "get me out"].iter().for_each(|text| assert_lacks(&page, text));

    game.client.say("/panda forget me").await?;
    let erasure = game.client.proposal().await?;
    game.client.click(&erasure.confirm).await?;
    game.client.panda_says("erased").await?;
    game.leave().await?;
    stage.proxy.measured("panda_players 0").await?;
    assert_lacks(&stage.proxy.get("/", &[]).await?.1, "Player1");
    Ok(())
}

#[tokio::test]
async fn it_is_ready_only_with_a_backend() -> Result<()> {
    let (closed, open) = (ClosedPort::reserve()?, Backend::bind().await?);
    for (backend, status) in [(closed.address, 503), (open.address, 200)] {
        let proxy = monitored(launch()).start(backend).await?;
        assert_eq!(proxy.get("/healthz", &[]).await?.0, 200);
        assert_eq!(proxy.get("/readyz", &[]).await?.0, status);
    }
    Ok(())
}

#[tokio::test]
async fn a_token_guards_all_but_the_health_checks() -> Result<()> {
    let guarded = monitored(launch()).set("admin/token_file", "token").file("token", TOKEN);
    let stage = Stage::start(guarded).await?;
    for (header, status) in [
        ("Accept: */*", 401),
        ("Authorization: Bearer 0123456789abcde", 401),
        ("Authorization: Basic MDEyMzQ1Njc4OWFiY2RlZjo=", 401),
        (&format!("Authorization: Bearer {TOKEN}"), 200),
        ("Authorization: Basic bWU6MDEyMzQ1Njc4OWFiY2RlZg==", 200),
    ] {
        for (path, status) in [("/", status), ("/metrics", status), ("/healthz", 200)] {
            assert_eq!(stage.proxy.get(path, &[header]).await?.0, status, "{header} {path}");
        }
    }
    assert_eq!(stage.proxy.files_containing(TOKEN)?, ["token"]);
    Ok(())
}

#[tokio::test]
async fn with_no_token_it_answers_only_on_loopback_and_by_address() -> Result<()> {
    let stage = Stage::start(monitored(launch())).await?;
    for (host, status) in
        [("Host: localhost:9225", 200), ("Host: [::1]", 200), ("Host: example.com", 403)]
    {
        assert_eq!(stage.proxy.get("/", &[host]).await?.0, status, "{host}");
    }
    let public = launch().set("admin/listen", "0.0.0.0:9225");
    let (is_ok, said) = public.run(stage.backend.address, &["check", "--no-probe"]).await?;
    assert!(!is_ok && said.contains("needs a token"), "{said}");
    Ok(())
}

#[tokio::test]
async fn it_is_ready_while_the_store_is_down() -> Result<()> {
    let store = ClosedPort::reserve()?;
    let url = format!("postgres://panda@{}/panda", store.address);
    let stage = Stage::start(monitored(launch()).set("storage/url", url)).await?;
    stage.proxy.measured("panda_store_up 0").await?;
    assert_eq!(stage.proxy.get("/readyz", &[]).await?.0, 200);
    Ok(())
}
