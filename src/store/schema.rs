//! The migrations, and the tables that they create.
//!
//! A migration is a numbered file in `migrations/` for SQLite, or in `migrations/postgres/`. A
//! released one never changes.

use anyhow::{Result, ensure};
use include_dir::{Dir, File, include_dir};
use sqlx::{Connection as _, SqliteConnection};
use tiny_sort::stable::sort_by_key;

use super::sql::{Connection, Statement};

static MIGRATIONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/store/migrations");

/// One database's migrations, in order.
pub struct Migrations(Vec<&'static str>);

/// The tables that both databases have, in the order of their names.
#[derive(Debug, PartialEq)]
pub struct Schema {
    pub tables: Vec<Table>,
}

#[derive(Debug, PartialEq)]
pub struct Table {
    pub name: String,
    /// In the order of their names.
    pub columns: Vec<Column>,
}

#[derive(Debug, PartialEq)]
pub struct Column {
    pub name: String,
    /// Every other column holds integers.
    pub is_text: bool,
}

impl Schema {
    /// What SQLite's migrations create, found by running them in memory. It is known while the
    /// store is down, and leaves out any table that an owner or a backup tool has added.
    pub async fn latest() -> Result<Self> {
        let mut memory = Connection::Sqlite(SqliteConnection::connect("sqlite::memory:").await?);
        memory.script(&Migrations::sqlite().0.join("\n")).await?;
        let sql = "SELECT t.name AS table_name, c.name AS column_name, c.type AS data_type \
                   FROM sqlite_schema t, pragma_table_info(t.name) c \
                   WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY 1, 2";
        let mut tables: Vec<Table> = Vec::new();
        for row in memory.run(&Statement::new(sql)).await? {
            let name = row.text("table_name")?;
            let is_text = row.text("data_type")? == "TEXT";
            let column = Column { name: row.text("column_name")?, is_text };
            match tables.last_mut() {
                Some(table) if table.name == name => table.columns.push(column),
                _ => tables.push(Table { name, columns: vec![column] }),
            }
        }
        memory.close().await?;
        Ok(Self { tables })
    }
}

impl Table {
    pub fn has(&self, column: &str) -> bool {
        self.columns.iter().any(|known| known.name == column)
    }
}

impl Migrations {
    pub fn sqlite() -> Self {
        Self::from_files(MIGRATIONS.files())
    }

    pub fn postgres() -> Self {
        Self::from_files(MIGRATIONS.get_dir("postgres").into_iter().flat_map(Dir::files))
    }

    fn from_files(files: impl Iterator<Item = &'static File<'static>>) -> Self {
        let is_sql = |file: &&File<'_>| file.path().extension() == Some("sql".as_ref());
        let mut files: Vec<_> = files.filter(is_sql).collect();
        sort_by_key(&mut files, |file| file.path());
        Self(files.into_iter().filter_map(File::contents_utf8).collect())
    }

    /// The version of a store that has had them all.
    pub fn version(&self) -> i64 {
        self.0.len() as i64
    }

    /// The ones that a store at `version` still needs, each with its number.
    pub fn after(self, version: i64) -> Result<Vec<(i64, &'static str)>> {
        let known = self.version();
        ensure!(
            (0..=known).contains(&version),
            "a newer panda-proxy wrote it (schema {version}; this version knows {known})"
        );
        Ok((1..).zip(self.0).skip(version as usize).collect())
    }
}
