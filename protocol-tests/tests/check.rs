//! `panda-proxy check`, and the example configs.

use std::fs;

use anyhow::Result;
use protocol_tests::backend::{Backend, Server};
use protocol_tests::model::Model;
use protocol_tests::packets::{clientbound_in, login};
use protocol_tests::proxy::{API_KEY, Launch};
use protocol_tests::version::Phase;
use protocol_tests::{ClosedPort, each};
use serde_json::json;

use crate::support::{ANY, assert_has, assert_lacks, launch};

async fn check(
    launch: Launch,
    log_in: impl AsyncFnOnce(&mut Server) -> Result<()>,
) -> Result<(bool, String)> {
    let backend = Backend::bind().await?;
    let serve = async {
        backend.answer_ping("Paper 1.21.4", ANY.0).await?;
        let mut server = backend.accept_login().await?;
        log_in(&mut server).await?;
        server.connection.closed().await
    };
    Ok(tokio::try_join!(launch.run(backend.address, &["check"]), serve)?.0)
}

async fn accept(server: &mut Server) -> Result<()> {
    server.compress(256).await?;
    server.send(login::success(ANY, server.id, &server.name)).await
}

#[tokio::test]
async fn a_working_set_up_passes() -> Result<()> {
    let model = Model::start().await?;
    let answer = async |prompt: protocol_tests::model::Prompt| {
        prompt.call(&[("get_server_time", json!({}))]).await
    };
    let (is_ok, said) = model.serve_during(answer, check(launch().model(&model), accept)).await?;
    assert!(is_ok, "{said}");
    assert_has(
        &said,
        &["runs Paper 1.21.4", "accepts forwarding: none", "trial tool call", "created panda.db"],
    );
    Ok(())
}

#[tokio::test]
async fn each_disagreement_with_the_backend_comes_with_its_fix() -> Result<()> {
    let cases = [
        ("none", "challenge", "set proxy.forwarding to session_bridge"),
        ("none", "If you wish to use IP forwarding", "set proxy.forwarding to bungeecord"),
        ("velocity", "accept", "proxies.velocity in config/paper-global.yml"),
        ("bungeecord", "accept", "bungeecord in spigot.yml"),
        ("bungeeguard", "Unable to authenticate.", "proxy.forwarding_secret_file"),
        ("session_bridge", "accept", "set online-mode=true"),
    ];
    each(cases, async |(mode, reply, fix)| {
        let launch = launch()
            .online("http://127.0.0.1:1")
            .set("proxy/forwarding", mode)
            .set("proxy/session_bridge/listen", "127.0.0.1:0")
            .file("forwarding.secret", "t0p-s3cret");
        let (is_ok, said) = check(launch, async |server| match reply {
            "accept" => accept(server).await,
            "challenge" => {
                let request = clientbound_in(Phase::Login, ANY, "encryption_begin");
                server.send(request.string("").bytes(b"key").bytes(b"1234").bool(true)).await
            }
            reason => server.kick(reason).await,
        })
        .await?;
        assert!(!is_ok, "{said}");
        assert_has(&said, &["FAIL login", fix, "1 of the checks failed"]);
        assert_lacks(&said, "t0p-s3cret");
        Ok(())
    })
    .await
}

#[tokio::test]
async fn one_run_names_every_problem_and_no_secret() -> Result<()> {
    let (closed, model) = (ClosedPort::reserve()?, Model::start().await?);
    let launch = launch()
        .model(&model)
        .set("storage/url", format!("postgres://panda:hunter2@{}/panda", closed.address));
    let refuse = async |prompt: protocol_tests::model::Prompt| prompt.respond(401, API_KEY).await;
    let (is_ok, said) =
        model.serve_during(refuse, launch.clone().run(closed.address, &["check"])).await?;
    assert!(!is_ok);
    assert_has(
        &said,
        &["start the server", "key refused", "PostgreSQL is running", "3 of the checks"],
    );
    [API_KEY, "hunter2"].iter().for_each(|secret| assert_lacks(&said, secret));

    assert!(launch.run(closed.address, &["check", "--no-probe"]).await?.0);
    assert!(model.is_idle().await);
    Ok(())
}

#[tokio::test]
async fn a_chat_template_that_drops_the_tools_is_noticed() -> Result<()> {
    let model = Model::start().await?;
    let answer = json!({ "choices": [{ "message": { "content": "Noon." } }], "usage": { "prompt_tokens": 31 } });
    let guess = async |prompt: protocol_tests::model::Prompt| {
        prompt.respond(200, &answer.to_string()).await
    };
    let (is_ok, said) = model.serve_during(guess, check(launch().model(&model), accept)).await?;
    assert!(!is_ok && said.contains("chat template dropped the tools"), "{said}");
    Ok(())
}

#[tokio::test]
async fn every_example_config_loads() -> Result<()> {
    let (closed, mut count) = (ClosedPort::reserve()?, 0);
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/configs"))? {
        let text = fs::read_to_string(entry?.path())?;
        let launch =
            launch().online("").file("panda.yml", &text).file("forwarding.secret", "t0p-s3cret");
        let launch = launch.env("PANDA_ADMIN_TOKEN", "0123456789abcdef");
        let (is_ok, said) = launch.run(closed.address, &["check", "--no-probe"]).await?;
        assert!(is_ok, "{text}\n{said}");
        count += 1;
    }
    assert_eq!(count, 9);
    Ok(())
}
