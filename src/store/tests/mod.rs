//! The ignored tests need `PANDA_TEST_POSTGRES`, which `.ci/postgres` sets, and some PgBouncer too.

/// Makes three tests of each `async fn(Kind)`: in `sqlite`, `postgres` and `pgbouncer`.
macro_rules! on_every_store {
    ($($test:ident),+ $(,)?) => {
        mod sqlite {
            $(#[tokio::test]
            async fn $test() {
                super::$test(super::Kind::Sqlite).await;
            })+
        }
        mod postgres {
            $(#[tokio::test]
            #[ignore = "needs PANDA_TEST_POSTGRES"]
            async fn $test() {
                super::$test(super::Kind::Postgres).await;
            })+
        }
        mod pgbouncer {
            $(#[tokio::test]
            #[ignore = "needs PANDA_TEST_POSTGRES and pgbouncer"]
            async fn $test() {
                super::$test(super::Kind::PgBouncer).await;
            })+
        }
    };
}

mod copying;
mod deaths;
mod every_table;
mod network;
mod pgbouncer;
mod postgres;
mod site;
mod sqlite;
mod suite;

use std::collections::BTreeMap;

use super::schema::Migrations;
use super::*;
use crate::game::{BlockPos, Time};
use crate::profile::WriteOutcome::{Failed, Saved};
use crate::profile::{Belongings, Death, Due, Goal, ItemHazard, Place, Reminder, WorldKey};
use crate::text::Phrase;
use site::{Kind, Site};

/// One for each released schema.
const SQLITE_FIXTURES: [&str; 4] = [
    include_str!("fixtures/sqlite-1.sql"),
    include_str!("fixtures/sqlite-2.sql"),
    include_str!("fixtures/sqlite-3.sql"),
    include_str!("fixtures/sqlite-4.sql"),
];
const POSTGRES_FIXTURES: [&str; 1] = [include_str!("fixtures/postgres-1.sql")];

/// Far enough ahead never to be pruned.
const SOME_DAY: Day = Day(99_999);
const CROWD: u128 = 300;
const PLAYER: Uuid = Uuid::from_u128(1);
const OTHER: Uuid = Uuid::from_u128(2);

fn world() -> WorldKey {
    let dimension = "minecraft:overworld".into();
    WorldKey { server_id: "default".into(), dimension, hashed_seed: i64::MIN }
}

fn place(name: &str, x: i32) -> Place {
    Place {
        name: name.into(),
        world: world(),
        at: BlockPos { x, y: -64, z: 30_000_000 },
        is_spawn_point: x == 2,
    }
}

/// A death of which only the world and the time are known.
fn bare_death(time: i64) -> Death {
    Death {
        world: world(),
        at: None,
        time: Time(time),
        cause: None,
        hazard: None,
        carried: None,
        kept_items: None,
        item_age: None,
    }
}

/// Writes one of everything, and returns what should be read back.
async fn fill(store: &Store, player: Uuid) -> Profile {
    let with = vec![Phrase::Plain("Player1".into()), Phrase::Sequence(Vec::new())];
    let cause = Some(Phrase::Translated { translate: "death.attack.mob".into(), with });
    let odd_name = "'); DROP TABLE places; -- 熊猫🐼";
    let items = vec![(Some(odd_name.into()), 1), (None, u32::MAX)];
    let death = Death {
        cause,
        hazard: Some(ItemHazard::Void),
        carried: Some(Belongings { cursed: items[..1].to_vec(), items, is_complete: true }),
        kept_items: Some(false),
        item_age: Some(Duration::from_millis(1500)),
        ..bare_death(5)
    };
    let goal = Some(Goal { item: Some("torch".into()), count: 16, set_at: Time(9) });
    let reminder = |id, due| Reminder { id, set_at: Time(1), due, text: odd_name.into() };
    let reminders = vec![reminder(1, Due::At(Time(8))), reminder(3, Due::Sunrise)];
    for write in [
        Write::Remind(reminders[0].clone()),
        Write::Remind(reminder(2, Due::Sunset)),
        Write::Remind(reminders[1].clone()),
        Write::DropReminder(2),
        Write::Goal(goal.clone()),
        Write::Quiet(true),
        Write::Greeted,
        Write::Switches(vec![("sound", false), ("warnings", false), ("hunger", false)]),
        Write::Switches(vec![("sound", false), ("warnings", true), ("death", true)]),
        Write::Places { remove: Vec::new(), add: Some(place("Farm", 1)) },
        Write::Places { remove: Vec::new(), add: Some(place(odd_name, 2)) },
        Write::Places { remove: Vec::new(), add: Some(place("Old", 3)) },
        Write::Places { remove: vec![place("Old", 3)], add: Some(place("FARM", 4)) },
        Write::Death(bare_death(4)),
        Write::Death(death.clone()),
        Write::Tip(Time(1)),
        Write::Tip(Time(1_000_000)),
        Write::Tip(Time(2_000_000)),
        Write::Told { fact: "hunger", episode: Some(0) },
        Write::Told { fact: "nightfall", episode: Some(7) },
        Write::Told { fact: "hunger", episode: None },
    ] {
        assert_eq!(store.write(player, write).await, Ok(Saved));
    }
    Profile {
        quiet: true,
        greeted: true,
        switched_off: vec!["hunger".into(), "sound".into()],
        places: vec![place(odd_name, 2), place("FARM", 4)],
        deaths: vec![death, bare_death(4)],
        reminders,
        goal,
        tips: vec![Time(1_000_000), Time(2_000_000)],
        told: vec![("nightfall".into(), 7)],
    }
}

fn saving(name: &str) -> Write {
    Write::Places { remove: Vec::new(), add: Some(place(name, 1)) }
}

/// A crowd's jobs are all given at once, and each player must see their own in order.
async fn assert_a_crowd_is_served(store: &Store) {
    let visit = |number| {
        let (player, camp) = (Uuid::from_u128(1000 + number), place("Camp", number as i32));
        let before = store.load(player);
        let moved = Write::Places { remove: vec![place("Farm", 1)], add: Some(camp.clone()) };
        let writes = [saving("Farm"), moved].map(|write| store.write(player, write));
        (before, writes, store.load(player), camp)
    };
    for (before, writes, after, camp) in (0..CROWD).map(visit).collect::<Vec<_>>() {
        assert_eq!(before.await.unwrap(), Profile::default());
        for write in writes {
            assert_eq!(write.await, Ok(Saved));
        }
        assert_eq!(after.await.unwrap().places, [camp]);
    }
}

/// Checks that the store holds all that the fixture of this SQLite schema does.
async fn assert_fixture(store: &Store, version: usize) {
    let with = vec![Phrase::Plain("Player1".into())];
    let death = Death {
        at: Some(BlockPos { x: 7, y: 8, z: -9 }),
        cause: Some(Phrase::Translated { translate: "death.attack.lava".into(), with }),
        hazard: Some(ItemHazard::Lava),
        kept_items: Some(false),
        ..bare_death(5)
    };
    let reminder = Reminder { id: 1, set_at: Time(1), due: Due::At(Time(8)), text: "eat".into() };
    let expected = Profile {
        quiet: true,
        greeted: true,
        switched_off: Vec::new(),
        places: [place("竹林 Farm", 1), place("home", 2)].into_iter().take(version).collect(),
        deaths: vec![death],
        goal: (version >= 2).then(|| Goal {
            item: Some("torch".into()),
            count: 16,
            set_at: Time(9),
        }),
        reminders: Vec::from_iter((version >= 4).then_some(reminder)),
        tips: vec![Time(1_700_000_000_000)],
        told: vec![("nightfall".into(), 7)],
    };
    assert_eq!(store.load(PLAYER).await.unwrap(), expected, "schema {version}");
    let usage = Vec::from_iter((version >= 3).then_some((PLAYER, 110)));
    assert_eq!(store.load_usage(SOME_DAY).await.unwrap(), usage);
}
