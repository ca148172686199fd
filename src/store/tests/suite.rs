//! What every kind of store must do.

use super::*;

on_every_store![
    a_crowd_is_served_in_order_for_each_player,
    any_text_comes_back_as_it_was,
    two_reminders_of_one_millisecond_are_both_stored,
    two_proxies_may_save_one_name_at_once,
    one_players_refused_write_fails_no_other,
    a_count_survives_a_clock_that_jumps_ahead,
    a_profile_opens_whole_after_a_restart,
    a_repeated_write_changes_nothing,
    servers_share_only_settings_places_and_tips,
    erasing_leaves_other_players_and_todays_count,
    counts_add_up_across_proxies_and_old_days_go,
    the_fixture_of_each_schema_opens_whole,
    a_newer_store_is_refused,
    a_lock_fails_writes_and_loses_neither_quiet_nor_tokens,
    a_late_quiet_never_undoes_a_resume,
    a_write_that_fails_midway_changes_nothing,
    a_row_that_cannot_be_read_fails_the_load_and_stays,
];

async fn a_profile_opens_whole_after_a_restart(kind: Kind) {
    let site = Site::new(kind).await;
    let store = site.open().await;
    let expected = fill(&store, PLAYER).await;
    store.close().await;
    assert!(store.ping().await.is_err());

    let store = site.open().await;
    store.ping().await.unwrap();
    assert_eq!(store.load(PLAYER).await.unwrap(), expected);
    assert_eq!(store.load(OTHER).await.unwrap(), Profile::default());
}

async fn a_repeated_write_changes_nothing(kind: Kind) {
    let site = Site::new(kind).await;
    let store = site.open().await;
    fill(&store, PLAYER).await;
    let expected = fill(&store, PLAYER).await;
    assert_eq!(store.load(PLAYER).await.unwrap(), expected);
}

async fn servers_share_only_settings_places_and_tips(kind: Kind) {
    let site = Site::new(kind).await;
    let Profile { quiet, greeted, switched_off, places, tips, .. } =
        fill(&site.open().await, PLAYER).await;
    let creative = Store::open(&site.storage, "creative").await.unwrap();
    let expected = Profile { quiet, greeted, switched_off, places, tips, ..Profile::default() };
    assert_eq!(creative.load(PLAYER).await.unwrap(), expected);
}

async fn erasing_leaves_other_players_and_todays_count(kind: Kind) {
    let site = Site::new(kind).await;
    let store = site.open().await;
    fill(&store, PLAYER).await;
    let other = fill(&store, OTHER).await;
    store.add_usage(Day(1), PLAYER, 5);
    store.add_usage(SOME_DAY, PLAYER, 7);
    assert_eq!(store.write(PLAYER, Write::Erase).await, Ok(Saved));

    assert_eq!(store.load(PLAYER).await.unwrap(), Profile::default());
    assert_eq!(store.load(OTHER).await.unwrap(), other);
    assert_eq!(store.load_usage(Day(1)).await.unwrap(), []);
    assert_eq!(store.load_usage(SOME_DAY).await.unwrap(), [(PLAYER, 7)]);
}

async fn counts_add_up_across_proxies_and_old_days_go(kind: Kind) {
    let site = Site::new(kind).await;
    let stores = [site.open().await, site.open().await];
    for store in &stores {
        (0..20).for_each(|_| store.add_usage(SOME_DAY, PLAYER, u32::MAX));
        store.add_usage(SOME_DAY, OTHER, 1);
        (1..=4).for_each(|day| store.add_usage(Day(day), PLAYER, 7));
    }
    tokio::join!(stores[0].close(), stores[1].close());

    // A store prunes at the latest when it closes.
    site.open().await.close().await;
    let store = site.open().await;
    let by_player = 40 * u64::from(u32::MAX);
    let spent = Spent { by_player, by_all: by_player + 2 };
    assert_eq!(store.spent(SOME_DAY, PLAYER).await.unwrap(), spent);
    assert_eq!(store.spent(Day(1), PLAYER).await.unwrap(), Spent { by_player: 0, by_all: 0 });
    assert_eq!(store.spent(Day(2), PLAYER).await.unwrap(), Spent { by_player: 14, by_all: 14 });
}

async fn the_fixture_of_each_schema_opens_whole(kind: Kind) {
    // PostgreSQL's first schema is SQLite's fourth.
    let (fixtures, first) = match kind {
        Kind::Sqlite => (&SQLITE_FIXTURES[..], 1),
        Kind::Postgres | Kind::PgBouncer => (&POSTGRES_FIXTURES[..], 4),
    };
    for (version, fixture) in (first..).zip(fixtures) {
        let site = Site::new(kind).await;
        site.run(fixture).await;
        let store = site.open().await;
        let other = fill(&store, OTHER).await;
        assert_fixture(&store, version).await;
        assert_eq!(store.load(OTHER).await.unwrap(), other);
    }
}

async fn a_newer_store_is_refused(kind: Kind) {
    let site = Site::new(kind).await;
    let store = site.open().await;
    let expected = fill(&store, PLAYER).await;
    store.close().await;
    let (stamp, known) = match kind {
        Kind::Sqlite => ("PRAGMA user_version =", Migrations::sqlite().version()),
        Kind::Postgres | Kind::PgBouncer => {
            ("UPDATE schema_version SET version =", Migrations::postgres().version())
        }
    };
    site.run(&format!("{stamp} 99")).await;
    // The second refusal shows that the first left the stamp alone.
    for _ in 0..2 {
        let error = site.refusal().await;
        assert!(error.contains("storage.url") && error.contains("newer panda-proxy"), "{error}");
    }
    site.run(&format!("{stamp} {known}")).await;
    assert_eq!(site.open().await.load(PLAYER).await.unwrap(), expected);
}

async fn a_lock_fails_writes_and_loses_neither_quiet_nor_tokens(kind: Kind) {
    let site = Site::new(kind).await;
    let store = site.open().await;
    assert_eq!(store.write(PLAYER, saving("Farm")).await, Ok(Saved));
    let mut session = site.session().await;
    session.lock().await.unwrap();
    // If each waited for the lock in turn, the test would take ten minutes.
    let writes: Vec<_> = (0..200).map(|_| store.write(PLAYER, saving("Lake"))).collect();
    store.add_usage(SOME_DAY, PLAYER, 7);
    assert_eq!(store.write(PLAYER, Write::Quiet(true)).await, Ok(Failed));
    for write in writes {
        assert_eq!(write.await, Ok(Failed));
    }
    let expected = Profile { quiet: true, places: vec![place("Farm", 1)], ..Profile::default() };
    assert_eq!(store.load(PLAYER).await.unwrap(), expected);

    session.close().await.unwrap();
    let other_proxy = site.open().await;
    let caught_up = async {
        while !other_proxy.load(PLAYER).await?.quiet {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        Ok(())
    };
    protocol_tests::patiently("the late write", caught_up).await.unwrap();
    assert_eq!(other_proxy.load(PLAYER).await.unwrap(), expected);
    assert_eq!(other_proxy.load_usage(SOME_DAY).await.unwrap(), [(PLAYER, 7)]);
}

async fn a_late_quiet_never_undoes_a_resume(kind: Kind) {
    let site = Site::new(kind).await;
    let store = site.open().await;
    site.run("ALTER TABLE players RENAME TO away").await;
    for (player, quiet) in [(PLAYER, true), (OTHER, true), (PLAYER, false)] {
        assert_eq!(store.write(player, Write::Quiet(quiet)).await, Ok(Failed));
    }
    assert!(store.ping().await.is_err());
    site.run("ALTER TABLE away RENAME TO players").await;
    store.close().await;

    let store = site.open().await;
    assert!(!store.load(PLAYER).await.unwrap().quiet && store.load(OTHER).await.unwrap().quiet);
}

async fn a_write_that_fails_midway_changes_nothing(kind: Kind) {
    let site = Site::new(kind).await;
    let store = site.open().await;
    let expected = fill(&store, PLAYER).await;
    site.run("ALTER TABLE tips RENAME TO away").await;
    assert_eq!(store.write(PLAYER, Write::Erase).await, Ok(Failed));
    site.run("ALTER TABLE away RENAME TO tips").await;
    assert_eq!(store.load(PLAYER).await.unwrap(), expected);
}

async fn a_row_that_cannot_be_read_fails_the_load_and_stays(kind: Kind) {
    let site = Site::new(kind).await;
    let store = site.open().await;
    let expected = fill(&store, PLAYER).await;
    site.run("UPDATE places SET x = x + 5000000000").await;
    assert!(store.load(PLAYER).await.is_err());
    assert_eq!(store.write(PLAYER, Write::Quiet(true)).await, Ok(Saved));
    site.run("UPDATE places SET x = x - 5000000000").await;
    assert_eq!(store.load(PLAYER).await.unwrap(), expected);
}

async fn a_crowd_is_served_in_order_for_each_player(kind: Kind) {
    let site = Site::new(kind).await;
    assert_a_crowd_is_served(&site.open().await).await;
}

async fn any_text_comes_back_as_it_was(kind: Kind) {
    let site = Site::new(kind).await;
    let store = site.open().await;
    let ascii: String = (1..128_u8).map(char::from).collect();
    let names =
        [&*ascii, "", "'", "\\", "\\'; --", "$1 $2 $$", "\\x41", " a1", "é\u{10ffff}", "NULL"];
    for name in names {
        assert_eq!(store.write(PLAYER, saving(name)).await, Ok(Saved), "{name}");
    }
    assert_eq!(store.load(PLAYER).await.unwrap().places, names.map(|name| place(name, 1)));
}

async fn two_reminders_of_one_millisecond_are_both_stored(kind: Kind) {
    let site = Site::new(kind).await;
    let stores = [site.open().await, site.open().await];
    let reminders = [(-5, "eat"), (9, "sleep")].map(|(id, text)| Reminder {
        id,
        set_at: Time(1),
        due: Due::Sunset,
        text: text.into(),
    });
    let set = |index: usize| stores[index].write(PLAYER, Write::Remind(reminders[index].clone()));
    assert_eq!(tokio::join!(set(0), set(1)), (Ok(Saved), Ok(Saved)));
    assert_eq!(stores[0].load(PLAYER).await.unwrap().reminders, reminders);

    assert_eq!(stores[0].write(PLAYER, Write::DropReminder(-5)).await, Ok(Saved));
    assert_eq!(stores[1].load(PLAYER).await.unwrap().reminders, reminders[1..]);
}

async fn two_proxies_may_save_one_name_at_once(kind: Kind) {
    let site = Site::new(kind).await;
    let stores = [site.open().await, site.open().await];
    for _ in 0..20 {
        let [first, second] = stores.each_ref().map(|store| store.write(PLAYER, saving("Farm")));
        assert_eq!(tokio::join!(first, second), (Ok(Saved), Ok(Saved)));
    }
    assert_eq!(stores[0].load(PLAYER).await.unwrap().places, [place("Farm", 1)]);
}

async fn one_players_refused_write_fails_no_other(kind: Kind) {
    let site = Site::new(kind).await;
    let store = site.open().await;
    site.run("ALTER TABLE goals RENAME TO away").await;
    let write = |number| {
        let write = if number == 5 { Write::Goal(None) } else { saving("Farm") };
        store.write(Uuid::from_u128(number), write)
    };
    for (number, outcome) in (1..).zip((1..=9).map(write).collect::<Vec<_>>()) {
        assert_eq!(outcome.await, Ok(if number == 5 { Failed } else { Saved }));
    }
    assert_eq!(site.texts("SELECT name FROM places").await.len(), 8);
}

/// To the store, a clock that is ahead looks like a count that is old.
async fn a_count_survives_a_clock_that_jumps_ahead(kind: Kind) {
    for jump in [2, 400] {
        let (site, real_day) = (Site::new(kind).await, Day(Day::today().0 - jump));
        let store = site.open().await;
        store.add_usage(real_day, PLAYER, 7);
        store.add_usage(Day::today(), PLAYER, 1);
        store.close().await;
        site.open().await.close().await;
        assert_eq!(site.open().await.load_usage(real_day).await.unwrap(), [(PLAYER, 7)]);
    }
}
