use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, SqliteConnection};

use super::*;
use crate::assistant::{Death, Due, Goal, Place, Reminder, WorldKey};
use crate::game::{BlockPos, Phrase, Time};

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

/// Writes one of everything, and returns what should be read back.
async fn fill(store: &Store, player: Uuid) -> Profile {
    let with = vec![Phrase::Plain("Player1".into()), Phrase::Sequence(Vec::new())];
    let cause = Some(Phrase::Translated { translate: "death.attack.mob".into(), with });
    let death = Death { world: world(), at: None, time: Time(5), cause, kept_items: Some(false) };
    let odd_name = "'); DROP TABLE places; -- 熊猫🐼";
    let goal = Some(Goal { item: Some("torch".into()), count: 16, set_at: Time(9) });
    let reminder = |set_at, due| Reminder { set_at: Time(set_at), due, text: odd_name.into() };
    let reminders = vec![reminder(1, Due::At(Time(8))), reminder(3, Due::Sunrise)];
    for write in [
        Write::Remind(reminders[0].clone()),
        Write::Remind(reminder(2, Due::Sunset)),
        Write::Remind(reminders[1].clone()),
        Write::DropReminder(Time(2)),
        Write::Goal(goal.clone()),
        Write::Quiet(true),
        Write::Greeted,
        Write::Places { remove: Vec::new(), add: Some(place("Farm", 1)) },
        Write::Places { remove: Vec::new(), add: Some(place(odd_name, 2)) },
        Write::Places { remove: Vec::new(), add: Some(place("Old", 3)) },
        Write::Places { remove: vec![place("Old", 3)], add: Some(place("FARM", 4)) },
        Write::Death(death.clone()),
        Write::Tip(Time(1)),
        Write::Tip(Time(1_000_000)),
        Write::Tip(Time(2_000_000)),
        Write::Told { fact: "hunger", episode: Some(0) },
        Write::Told { fact: "nightfall", episode: Some(7) },
        Write::Told { fact: "hunger", episode: None },
    ] {
        store.write(player, write).await.unwrap();
    }
    Profile {
        quiet: true,
        greeted: true,
        places: vec![place(odd_name, 2), place("FARM", 4)],
        last_death: Some(death),
        reminders,
        goal,
        tips: vec![Time(1_000_000), Time(2_000_000)],
        told: vec![("nightfall".into(), 7)],
    }
}

#[tokio::test]
async fn a_profile_opens_whole_after_a_restart() {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join("a b%20?.db");
    let store = Store::open(&path, "default").await.unwrap();
    let expected = fill(&store, PLAYER).await;
    store.close().await;

    let store = Store::open(&path, "default").await.unwrap();
    assert_eq!(store.load(PLAYER).await.unwrap(), expected);
    assert_eq!(store.load(OTHER).await.unwrap(), Profile::default());
    assert!(path.exists());
}

#[tokio::test]
async fn erasing_leaves_no_trace_of_that_player_only() {
    let dir = tempfile::tempdir().unwrap();
    let store = Store::open(&dir.path().join("panda.db"), "default").await.unwrap();
    fill(&store, PLAYER).await;
    let other = fill(&store, OTHER).await;
    store.write(PLAYER, Write::Erase).await.unwrap();

    assert_eq!(store.load(OTHER).await.unwrap(), other);
    let files = std::fs::read_dir(dir.path()).unwrap();
    let bytes: Vec<u8> = files.flat_map(|f| std::fs::read(f.unwrap().path()).unwrap()).collect();
    let text = String::from_utf8_lossy(&bytes);
    assert!(text.contains(&OTHER.to_string()) && !text.contains(&PLAYER.to_string()));
}

#[tokio::test]
async fn a_file_that_is_not_ours_to_change_is_refused_untouched() {
    for (sql, cause) in [
        ("PRAGMA application_id = 0x504e4441; PRAGMA user_version = 99", "a newer panda-proxy"),
        ("CREATE TABLE accounts (name)", "another program's"),
    ] {
        let dir = tempfile::tempdir().unwrap();
        let path = dir.path().join("panda.db");
        prepare(&path, &[sql]).await;
        let before = std::fs::read(&path).unwrap();

        let error = format!("{:#}", Store::open(&path, "default").await.err().unwrap());
        assert!(error.contains("storage.url") && error.contains(cause), "{error}");
        assert_eq!(std::fs::read(&path).unwrap(), before);
    }
}

#[tokio::test]
async fn a_store_of_the_first_schema_is_migrated_whole() {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join("panda.db");
    let rows = "PRAGMA application_id = 0x504e4441; PRAGMA user_version = 1;
        INSERT INTO players VALUES ('00000000-0000-0000-0000-000000000001', 1, 1);
        INSERT INTO places VALUES (1, '00000000-0000-0000-0000-000000000001', 'default',
            'minecraft:overworld', -9223372036854775808, 'farm', 'Farm', 1, -64, 30000000)";
    prepare(&path, &[include_str!("migrations/0001_players.sql"), rows]).await;

    let store = Store::open(&path, "default").await.unwrap();
    let places = vec![place("Farm", 1)];
    let expected = Profile { quiet: true, greeted: true, places, ..Profile::default() };
    assert_eq!(store.load(PLAYER).await.unwrap(), expected);
}

async fn prepare(path: &Path, scripts: &[&'static str]) {
    let options = SqliteConnectOptions::new().filename(path).create_if_missing(true);
    let mut connection = SqliteConnection::connect_with(&options).await.unwrap();
    for script in scripts {
        sqlx::raw_sql(*script).execute(&mut connection).await.unwrap();
    }
    connection.close().await.unwrap();
}
