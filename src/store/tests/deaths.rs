//! The cap on deaths, and what a migration makes of the one that a released store holds.

use super::*;
use crate::profile::MAX_DEATHS;

on_every_store![only_the_newest_deaths_are_kept, a_released_death_gets_its_hazard];

async fn only_the_newest_deaths_are_kept(kind: Kind) {
    let site = Site::new(kind).await;
    let (store, creative) = (site.open().await, Store::open(&site.storage, "creative").await);
    let world = WorldKey { server_id: "creative".into(), ..world() };
    let elsewhere = Death { world, ..bare_death(1) };
    let creative = creative.unwrap();
    assert_eq!(creative.write(PLAYER, Write::Death(elsewhere.clone())).await, Ok(Saved));
    assert_eq!(store.write(OTHER, Write::Death(bare_death(1))).await, Ok(Saved));

    let aged = Death { item_age: Some(Duration::from_secs(15)), ..bare_death(4) };
    let mut copy = Profile::default();
    // The last two bring a kept death up to date, and one that is no longer kept.
    for write in (1..=7).map(bare_death).chain([aged.clone(), bare_death(2)]).map(Write::Death) {
        copy.apply(&write);
        assert_eq!(store.write(PLAYER, write).await, Ok(Saved));
    }
    assert_eq!(copy.deaths, [bare_death(7), bare_death(6), bare_death(5), aged, bare_death(3)]);
    assert_eq!(store.load(PLAYER).await.unwrap(), copy);
    assert_eq!(store.load(OTHER).await.unwrap().deaths, [bare_death(1)]);
    assert_eq!(creative.load(PLAYER).await.unwrap().deaths, [elsewhere]);
    assert_eq!(site.texts("SELECT player FROM deaths").await.len(), MAX_DEATHS + 2);
}

async fn a_released_death_gets_its_hazard(kind: Kind) {
    let fixture = if kind == Kind::Sqlite { SQLITE_FIXTURES[3] } else { POSTGRES_FIXTURES[0] };
    for (key, y, hazard) in [
        ("outOfWorld", -70, Some(ItemHazard::Void)),
        ("outOfWorld", 8, None),
        ("lava.player", 8, Some(ItemHazard::Lava)),
        ("fall", 8, None),
    ] {
        let site = Site::new(kind).await;
        site.run(fixture).await;
        site.run(&format!("UPDATE deaths SET y = {y}, cause = replace(cause, 'lava', '{key}')"))
            .await;
        let deaths = site.open().await.load(PLAYER).await.unwrap().deaths;
        assert_eq!(Vec::from_iter(deaths.iter().map(|it| it.hazard)), [hazard], "{key} {y}");
    }
}
