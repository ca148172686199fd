//! `storage`.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::Result;
use reqwest::Url;
use serde::Deserialize;

use super::read_secret;
use super::values::{optional, parsed};

/// sqlx would log any other parameter, value included, and ignore it.
const PARAMETERS: &str = "sslmode sslrootcert sslcert sslkey host hostaddr port dbname user \
    password application_name options";

#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, expecting = "indented keys")]
pub struct Storage {
    #[serde(deserialize_with = "parsed")]
    pub url: StoreUrl,
    #[serde(deserialize_with = "optional")]
    pub password_file: Option<PathBuf>,
    /// The folder of what `import` writes.
    #[serde(deserialize_with = "parsed")]
    pub tables: PathBuf,
}

impl Storage {
    pub fn password(&self) -> Result<Option<String>> {
        let read = |path| read_secret("storage.password_file", path);
        self.password_file.as_deref().map(read).transpose()
    }
}

impl Default for Storage {
    fn default() -> Self {
        Self {
            url: StoreUrl::Sqlite("panda.db".into()),
            password_file: None,
            tables: "panda-tables".into(),
        }
    }
}

/// Neither `Display` nor `Debug` shows a password.
#[derive(Clone, PartialEq)]
pub enum StoreUrl {
    Sqlite(PathBuf),
    Postgres(Url),
}

impl FromStr for StoreUrl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // Plugins' settings have URLs in this form.
        let text = text.strip_prefix("jdbc:").unwrap_or(text);
        let (scheme, rest) = text.split_once("://").unwrap_or_default();
        match &*scheme.to_lowercase() {
            "sqlite" if !matches!(rest, "" | ":memory:") && !rest.contains('?') => {
                Ok(Self::Sqlite(rest.into()))
            }
            "postgres" | "postgresql" => postgres(text).map(Self::Postgres),
            _ => Err("expected sqlite://FILE, such as sqlite://panda.db, or \
                      postgres://USER@HOST/DATABASE"
                .into()),
        }
    }
}

fn postgres(text: &str) -> Result<Url, String> {
    // An unescaped / or # ends a password early, and the rest would pass for something printable.
    let is_whole = |url: &Url| !url.path().contains('@') && url.fragment().is_none();
    let url = Url::parse(text).ok().filter(is_whole).ok_or(
        "expected postgres://USER:PASSWORD@HOST:PORT/DATABASE; write a password's /, ? and # as \
         %2F, %3F and %23, or use storage.password_file",
    )?;
    match url.query_pairs().all(|(key, _)| PARAMETERS.split(' ').any(|known| known == key)) {
        true => Ok(url),
        false => Err(format!("after the ?, expected only {}", PARAMETERS.replace(' ', ", "))),
    }
}

impl fmt::Display for StoreUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(url) => {
                let mut url = url.clone();
                url.set_password(None).ok();
                url.set_query(None);
                url.fmt(f)
            }
        }
    }
}

impl fmt::Debug for StoreUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
