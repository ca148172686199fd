//! Remembered chests, across restarts, a store that fails, and an owner's erasing.

use anyhow::Result;
use protocol_tests::database::{Postgres, Session};
use protocol_tests::proxy::Launch;
use protocol_tests::session_server::SessionServer;
use protocol_tests::{ClosedPort, Stage};
use serde_json::json;

use crate::support::{alone, assert_has, launch, player, whole_answer};

/// Its id in 1.21.4.
const STONE: i32 = 1;
const NONE_FOUND: &str = "haven't seen";

async fn outlasts_a_stop(launch: Launch) -> Result<()> {
    let (mut stage, mut game) = alone(launch).await?;
    game.look_into_chest([-7, 64, 3], &[STONE, STONE]).await?;
    // Sooner than the write would be due.
    stage.proxy.signal("TERM")?;
    game.leave().await?;
    assert!(stage.proxy.exited().await?);
    stage.proxy.crash_and_restart().await?;

    assert_has(&stage.join(player(2)).await?.ask("find stone").await?, &[NONE_FOUND]);
    let mut game = stage.enter(player(1)).await?;
    assert_has(&game.ask("find stone").await?, &["128 × ", "at -7, 64, 3"]);
    Ok(())
}

#[cfg(unix)]
#[tokio::test]
async fn a_chest_outlasts_a_stop_and_is_its_players_alone() -> Result<()> {
    outlasts_a_stop(launch()).await
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "needs PANDA_TEST_POSTGRES"]
async fn a_chest_outlasts_a_stop_in_postgres() -> Result<()> {
    let postgres = Postgres::create().await?;
    outlasts_a_stop(launch().set("storage/url", postgres.url.clone())).await
}

#[tokio::test]
async fn with_the_store_down_find_says_that_it_cannot_look() -> Result<()> {
    let closed = ClosedPort::reserve()?;
    let url = format!("postgres://panda@{}/panda", closed.address);
    let stage = Stage::start(launch().set("storage/url", url)).await?;
    let mut game = stage.enter(player(1)).await?;
    game.look_into_chest([0, 64, 3], &[STONE]).await?;
    assert_has(&game.ask("find stone").await?, &["can't look"]);
    assert_has(&whole_answer(&mut game, "recipe stick").await?, &["planks"]);
    Ok(())
}

#[tokio::test]
async fn an_admin_erases_a_player_who_is_here_or_one_who_is_not() -> Result<()> {
    let sessions = SessionServer::start().await?;
    let launch = launch().set("permissions/pandagpt.admin", json!(["Player1"]));
    let stage = Stage::online(launch, &sessions).await?;
    let mut admin = stage.join(player(1)).await?;
    let (mut here, mut gone) = (stage.join(player(2)).await?, stage.join(player(3)).await?);
    for (game, place) in
        [(&mut admin, "Kept7741"), (&mut here, "Lost7742"), (&mut gone, "Lost7743")]
    {
        game.ask(&format!("place save {place}")).await?;
        game.look_into_chest([0, 64, 3], &[STONE]).await?;
    }
    gone.leave().await?;
    stage.proxy.logged("left").await?;
    let url = format!("sqlite://{}", stage.proxy.path("panda.db").display());
    let mut store = Session::open(&url).await?;
    let uuid = store.texts("SELECT player FROM places WHERE name = 'Lost7743'").await?.remove(0);
    store.close().await?;

    here.client.say("/pandaadmin forget Player1").await?;
    here.client.panda_says("permission").await?;
    assert!(admin.client.tree.parse("pandaadmin forget Player2").complete);
    for (who, answer) in [("player2", "erased"), ("Player3", "Give their UUID"), (&uuid, "erased")]
    {
        admin.client.say(&format!("/pandaadmin forget {who}")).await?;
        let proposal = admin.client.proposal().await?;
        admin.client.click(&proposal.confirm).await?;
        admin.client.panda_says(answer).await?;
    }

    here.client.panda_says("An admin has erased").await?;
    assert_has(&here.ask("find stone").await?, &[NONE_FOUND]);
    assert_has(&stage.join(player(3)).await?.ask("find stone").await?, &[NONE_FOUND]);
    assert_has(&admin.ask("find stone").await?, &["64 × "]);
    assert_eq!(stage.proxy.files_containing("Lost774")?, Vec::<String>::new());
    assert!(!stage.proxy.files_containing("Kept7741")?.is_empty());
    Ok(())
}
