//! The SQL that SQLite and PostgreSQL have in common: statements over integers and text.

use anyhow::{Context, Result};
use sqlx::postgres::PgRow;
use sqlx::query::Query;
use sqlx::sqlite::SqliteRow;
use sqlx::{
    AssertSqlSafe, Connection as _, Database, Encode, PgConnection, Row as _, SqlSafeStr, SqlStr,
    SqliteConnection, Type,
};

pub enum Connection {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

pub enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

pub struct Statement {
    sql: SqlStr,
    values: Vec<Value>,
}

/// A null has a type too, since PostgreSQL asks for it.
enum Value {
    Integer(Option<i64>),
    Text(Option<String>),
}

impl Statement {
    pub fn new(sql: impl SqlSafeStr) -> Self {
        Self { sql: sql.into_sql_str(), values: Vec::new() }
    }

    pub fn integer(self, value: impl Into<i64>) -> Self {
        self.optional_integer(Some(value))
    }

    pub fn optional_integer(mut self, value: Option<impl Into<i64>>) -> Self {
        self.values.push(Value::Integer(value.map(Into::into)));
        self
    }

    pub fn text(self, value: impl ToString) -> Self {
        self.optional_text(Some(value))
    }

    pub fn optional_text(mut self, value: Option<impl ToString>) -> Self {
        self.values.push(Value::Text(value.map(|value| value.to_string())));
        self
    }

    fn query<'q, D: Database>(&self) -> Query<'q, D, D::Arguments>
    where
        Option<i64>: Encode<'q, D> + Type<D>,
        Option<String>: Encode<'q, D> + Type<D>,
    {
        self.values.iter().fold(sqlx::query(self.sql.clone()), |query, value| match value {
            Value::Integer(integer) => query.bind(*integer),
            Value::Text(text) => query.bind(text.clone()),
        })
    }
}

impl Connection {
    pub async fn run(&mut self, statement: &Statement) -> Result<Vec<Row>> {
        Ok(match self {
            Self::Sqlite(db) => statement.query().map(Row::Sqlite).fetch_all(db).await?,
            Self::Postgres(db) => statement.query().map(Row::Postgres).fetch_all(db).await?,
        })
    }

    /// Runs statements that hold nobody's text.
    pub async fn script(&mut self, sql: &str) -> Result<()> {
        let sql = sqlx::raw_sql(AssertSqlSafe(sql));
        match self {
            Self::Sqlite(db) => _ = sql.execute(db).await?,
            Self::Postgres(db) => _ = sql.execute(db).await?,
        }
        Ok(())
    }

    /// The row of a query that always has one.
    pub async fn row(&mut self, sql: impl SqlSafeStr) -> Result<Row> {
        self.run(&Statement::new(sql)).await?.pop().context("a row is missing")
    }

    pub async fn close(self) -> Result<()> {
        Ok(match self {
            Self::Sqlite(db) => db.close().await,
            Self::Postgres(db) => db.close().await,
        }?)
    }
}

impl Row {
    pub fn integer<T: TryFrom<i64>>(&self, column: &str) -> Result<T> {
        self.optional_integer(column)?.with_context(|| format!("{column} is null"))
    }

    pub fn optional_integer<T: TryFrom<i64>>(&self, column: &str) -> Result<Option<T>> {
        let value: Option<i64> = match self {
            Self::Sqlite(row) => row.try_get(column)?,
            Self::Postgres(row) => row.try_get(column)?,
        };
        let narrow = |n| T::try_from(n).ok().with_context(|| format!("{column} is out of range"));
        value.map(narrow).transpose()
    }

    pub fn flag(&self, column: &str) -> Result<bool> {
        Ok(self.integer::<i64>(column)? != 0)
    }

    pub fn text(&self, column: &str) -> Result<String> {
        self.optional_text(column)?.with_context(|| format!("{column} is null"))
    }

    pub fn optional_text(&self, column: &str) -> Result<Option<String>> {
        Ok(match self {
            Self::Sqlite(row) => row.try_get(column)?,
            Self::Postgres(row) => row.try_get(column)?,
        })
    }
}
