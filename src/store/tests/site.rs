//! An empty store of either kind, and a way into it that is not the product's.

use std::path::PathBuf;

use protocol_tests::database::{Postgres, Session};
use tempfile::TempDir;

use crate::config::Storage;
use crate::store::Store;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Sqlite,
    Postgres,
}

pub struct Site {
    pub storage: Storage,
    pub folder: TempDir,
    pub postgres: Option<Postgres>,
    url: String,
}

impl Site {
    pub async fn new(kind: Kind) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let postgres = match kind {
            Kind::Sqlite => None,
            Kind::Postgres => Some(Postgres::create().await.unwrap()),
        };
        let file = format!("sqlite://{}", folder.path().join("a b%20.db").display());
        let url = postgres.as_ref().map_or(file, |postgres| postgres.url.clone());
        Self { storage: storage(&url), folder, postgres, url }
    }

    pub fn file(&self) -> PathBuf {
        self.url.strip_prefix("sqlite://").unwrap().into()
    }

    pub async fn open(&self) -> Store {
        Store::open(&self.storage, "default").await.unwrap()
    }

    pub async fn refusal(&self) -> String {
        format!("{:#}", Store::open(&self.storage, "default").await.err().unwrap())
    }

    pub async fn session(&self) -> Session {
        Session::open(&self.url).await.unwrap()
    }

    pub async fn run(&self, sql: &str) {
        let mut session = self.session().await;
        session.run(sql).await.unwrap();
        session.close().await.unwrap();
    }
}

pub fn storage(url: &str) -> Storage {
    Storage { url: url.parse().unwrap(), ..Storage::default() }
}
