//! Profiles as SQLite rows.

use std::path::Path;

use sqlx::sqlite::{SqliteConnectOptions, SqliteRow, SqliteSynchronous};
use sqlx::{Connection, Row, SqliteConnection, query, query_as, query_scalar};
use uuid::Uuid;

use super::schema;
use crate::assistant::{Death, Due, Goal, HALF_HOUR, Place, Profile, Reminder, WorldKey, Write};
use crate::game::{BlockPos, Time};

pub struct Database {
    pub(super) connection: SqliteConnection,
    server_id: String,
}

impl Database {
    pub async fn open(path: &Path, server_id: &str) -> anyhow::Result<Self> {
        let options = SqliteConnectOptions::new()
            .filename(path)
            .create_if_missing(true)
            // "Saved" must survive a power cut, and "erased" must not linger in free pages.
            .synchronous(SqliteSynchronous::Full)
            .pragma("secure_delete", "on");
        let mut connection = SqliteConnection::connect_with(&options).await?;
        schema::migrate(&mut connection).await?;
        // Only now, since this writes to the file.
        query("PRAGMA journal_mode = WAL").execute(&mut connection).await?;
        Ok(Self { connection, server_id: server_id.to_owned() })
    }

    pub async fn close(self) -> sqlx::Result<()> {
        self.connection.close().await
    }

    pub async fn load(&mut self, player: Uuid) -> sqlx::Result<Profile> {
        let (player, server_id) = (player.to_string(), &self.server_id);
        let mut db = self.connection.begin().await?;
        let flags = query_as("SELECT quiet, greeted FROM players WHERE player = $1").bind(&player);
        let (quiet, greeted) = flags.fetch_optional(&mut *db).await?.unwrap_or_default();
        let places = query("SELECT * FROM places WHERE player = $1 ORDER BY id")
            .bind(&player)
            .try_map(place)
            .fetch_all(&mut *db)
            .await?;
        let last_death = query("SELECT * FROM deaths WHERE player = $1 AND server_id = $2")
            .bind(&player)
            .bind(server_id)
            .try_map(death)
            .fetch_optional(&mut *db)
            .await?;
        let tips = query_scalar("SELECT delivered_at FROM tips WHERE player = $1 ORDER BY 1");
        let tips = tips.bind(&player).fetch_all(&mut *db).await?.into_iter().map(Time).collect();
        let told =
            query_as("SELECT fact, episode FROM told_facts WHERE player = $1 AND server_id = $2")
                .bind(&player)
                .bind(server_id)
                .fetch_all(&mut *db)
                .await?;
        let goal =
            query_as("SELECT item, count, set_at FROM goals WHERE player = $1 AND server_id = $2");
        let goal = goal.bind(&player).bind(server_id).fetch_optional(&mut *db).await?;
        let goal = goal.map(|(item, count, set_at)| Goal { item, count, set_at: Time(set_at) });
        let reminders =
            query("SELECT * FROM reminders WHERE player = $1 AND server_id = $2 ORDER BY set_at");
        let reminders =
            reminders.bind(&player).bind(server_id).try_map(reminder).fetch_all(&mut *db).await?;
        db.commit().await?;
        Ok(Profile { reminders, quiet, greeted, places, last_death, goal, tips, told })
    }

    pub async fn write(&mut self, player: Uuid, write: &Write) -> sqlx::Result<()> {
        let player = player.to_string();
        let sql = |sql: &'static str| query(sql).bind(&player);
        let in_world = |text, world: &WorldKey| {
            sql(text).bind(&world.server_id).bind(&world.dimension).bind(world.hashed_seed)
        };
        let statements = match write {
            Write::Quiet(quiet) => vec![sql(SET_QUIET).bind(quiet)],
            Write::Greeted => vec![sql(SET_GREETED)],
            Write::Places { remove, add } => {
                let delete = |place: &Place| in_world(DELETE_PLACE, &place.world).bind(place.key());
                let insert = |place: &Place| {
                    let named =
                        in_world(INSERT_PLACE, &place.world).bind(place.key()).bind(&place.name);
                    named
                        .bind(place.at.x)
                        .bind(place.at.y)
                        .bind(place.at.z)
                        .bind(place.is_spawn_point)
                };
                remove.iter().chain(add).map(delete).chain(add.iter().map(insert)).collect()
            }
            Write::Death(death) => {
                let cause =
                    death.cause.as_ref().and_then(|cause| serde_json::to_string(cause).ok());
                let insert = in_world(REPLACE_DEATH, &death.world)
                    .bind(death.at.map(|at| at.x))
                    .bind(death.at.map(|at| at.y))
                    .bind(death.at.map(|at| at.z));
                vec![insert.bind(death.time.0).bind(cause).bind(death.kept_items)]
            }
            // The gap needs only the newest tip, and the cap only the last half hour.
            Write::Tip(at) => vec![
                sql("DELETE FROM tips WHERE player = $1 AND delivered_at < $2")
                    .bind(at.0 - HALF_HOUR.as_millis() as i64),
                sql("INSERT INTO tips (player, delivered_at) VALUES ($1, $2)").bind(at.0),
            ],
            Write::Told { fact, episode } => {
                let about = |text| sql(text).bind(&self.server_id).bind(fact);
                vec![episode.map_or_else(|| about(DELETE_TOLD), |n| about(REPLACE_TOLD).bind(n))]
            }
            Write::Goal(None) => vec![sql(DELETE_GOAL).bind(&self.server_id)],
            Write::Goal(Some(goal)) => {
                let replace = sql(REPLACE_GOAL).bind(&self.server_id);
                vec![replace.bind(&goal.item).bind(goal.count).bind(goal.set_at.0)]
            }
            Write::Remind(Reminder { set_at, due, text }) => {
                let (due, due_at) = match due {
                    Due::At(at) => ("time", Some(at.0)),
                    Due::Sunset => ("sunset", None),
                    Due::Sunrise => ("sunrise", None),
                };
                vec![
                    sql(INSERT_REMINDER)
                        .bind(&self.server_id)
                        .bind(set_at.0)
                        .bind(due)
                        .bind(due_at)
                        .bind(text),
                ]
            }
            Write::DropReminder(set_at) => {
                vec![sql(DELETE_REMINDER).bind(&self.server_id).bind(set_at.0)]
            }
            Write::Erase => ERASE.into_iter().map(sql).collect(),
        };
        let mut db = self.connection.begin_with("BEGIN IMMEDIATE").await?;
        for statement in statements {
            statement.execute(&mut *db).await?;
        }
        db.commit().await?;
        if *write == Write::Erase {
            // The write-ahead log still holds the old pages.
            query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut self.connection).await?;
        }
        Ok(())
    }
}

const SET_QUIET: &str = "INSERT INTO players (player, quiet) VALUES ($1, $2) \
    ON CONFLICT (player) DO UPDATE SET quiet = $2";
const SET_GREETED: &str = "INSERT INTO players (player, greeted) VALUES ($1, 1) \
    ON CONFLICT (player) DO UPDATE SET greeted = 1";
const DELETE_PLACE: &str = "DELETE FROM places WHERE player = $1 AND server_id = $2 \
    AND dimension = $3 AND hashed_seed = $4 AND name_key = $5";
const INSERT_PLACE: &str = "INSERT INTO places \
    (player, server_id, dimension, hashed_seed, name_key, name, x, y, z, is_spawn_point) \
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)";
const REPLACE_DEATH: &str = "REPLACE INTO deaths \
    (player, server_id, dimension, hashed_seed, x, y, z, died_at, cause, kept_items) \
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)";
const DELETE_TOLD: &str =
    "DELETE FROM told_facts WHERE player = $1 AND server_id = $2 AND fact = $3";
const REPLACE_TOLD: &str =
    "REPLACE INTO told_facts (player, server_id, fact, episode) VALUES ($1, $2, $3, $4)";
const DELETE_GOAL: &str = "DELETE FROM goals WHERE player = $1 AND server_id = $2";
const REPLACE_GOAL: &str =
    "REPLACE INTO goals (player, server_id, item, count, set_at) VALUES ($1, $2, $3, $4, $5)";
const INSERT_REMINDER: &str = "INSERT INTO reminders (player, server_id, set_at, due, due_at, text) \
    VALUES ($1, $2, $3, $4, $5, $6)";
const DELETE_REMINDER: &str =
    "DELETE FROM reminders WHERE player = $1 AND server_id = $2 AND set_at = $3";
const ERASE: [&str; 8] = [
    "DELETE FROM reminders WHERE player = $1",
    // Today's count stays, or erasing would refill the budget.
    "DELETE FROM token_usage WHERE player = $1 AND day < unixepoch() / 86400",
    "DELETE FROM goals WHERE player = $1",
    "DELETE FROM players WHERE player = $1",
    "DELETE FROM places WHERE player = $1",
    "DELETE FROM deaths WHERE player = $1",
    "DELETE FROM tips WHERE player = $1",
    "DELETE FROM told_facts WHERE player = $1",
];

fn world(row: &SqliteRow) -> sqlx::Result<WorldKey> {
    Ok(WorldKey {
        server_id: row.try_get("server_id")?,
        dimension: row.try_get("dimension")?,
        hashed_seed: row.try_get("hashed_seed")?,
    })
}

fn block(row: &SqliteRow) -> sqlx::Result<BlockPos> {
    Ok(BlockPos { x: row.try_get("x")?, y: row.try_get("y")?, z: row.try_get("z")? })
}

fn place(row: SqliteRow) -> sqlx::Result<Place> {
    Ok(Place {
        name: row.try_get("name")?,
        world: world(&row)?,
        at: block(&row)?,
        is_spawn_point: row.try_get("is_spawn_point")?,
    })
}

fn death(row: SqliteRow) -> sqlx::Result<Death> {
    let cause: Option<&str> = row.try_get("cause")?;
    Ok(Death {
        world: world(&row)?,
        at: row.try_get::<Option<i32>, _>("x")?.map(|_| block(&row)).transpose()?,
        time: Time(row.try_get("died_at")?),
        cause: cause.and_then(|json| serde_json::from_str(json).ok()),
        kept_items: row.try_get("kept_items")?,
    })
}

fn reminder(row: SqliteRow) -> sqlx::Result<Reminder> {
    let due = match row.try_get("due")? {
        "sunset" => Due::Sunset,
        "sunrise" => Due::Sunrise,
        _ => Due::At(Time(row.try_get("due_at")?)),
    };
    Ok(Reminder { set_at: Time(row.try_get("set_at")?), due, text: row.try_get("text")? })
}
