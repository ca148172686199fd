//! One settings file of a server, in any of the three formats, and the keys in it.

use std::fmt::Display;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use java_properties::PropertiesIter;
use serde_json::{Map, Value};

/// In bytes. Real files have a few thousand.
const MAX_FILE: u64 = 4 << 20;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Properties,
    Yaml,
    Toml,
}

pub struct Document {
    /// The path within the server's folder.
    name: &'static str,
    format: Format,
    root: Value,
}

/// A key of a file, whether or not the file has it.
pub struct Key {
    file: &'static str,
    format: Format,
    /// Slashes separate the levels, since some names have dots.
    path: String,
    value: Value,
}

/// A key that is true or false.
pub struct Switch {
    pub key: Key,
    pub is_on: bool,
}

impl Document {
    /// A missing file has no keys, since servers then run on their defaults.
    pub fn read(folder: &Path, name: &'static str) -> Result<Self> {
        let format = match name.rsplit('.').next() {
            Some("properties") => Format::Properties,
            Some("toml") => Format::Toml,
            _ => Format::Yaml,
        };
        let path = folder.join(name);
        let root = parse(&path, format).with_context(|| path.display().to_string())?;
        Ok(Self { name, format, root })
    }

    /// The tree of a YAML file whose name is not known beforehand.
    pub fn read_yaml(path: &Path) -> Result<Value> {
        parse(path, Format::Yaml).with_context(|| path.display().to_string())
    }

    pub fn key(&self, path: &str) -> Key {
        let value = self.root.pointer(&format!("/{path}")).cloned().unwrap_or_default();
        Key { file: self.name, format: self.format, path: path.to_owned(), value }
    }

    /// Fails for a value that the server and its owner may understand differently.
    pub fn switch(&self, path: &str, default: bool) -> Result<Switch> {
        let key = self.key(path);
        let Some(text) = key.text() else { return Ok(Switch { key, is_on: default }) };
        let is_on = match (self.format, text.to_lowercase().as_str()) {
            (_, "true") | (Format::Yaml, "yes" | "on") => true,
            (_, "false") | (Format::Yaml, "no" | "off") => false,
            (Format::Properties, other) if other.trim() == "false" => false,
            // Java takes all but `true` for false, even with only a space after it.
            (Format::Properties, _) => {
                bail!(
                    "{} is {text:?}, which the server reads as false: write true or false, with nothing after it",
                    key.label()
                )
            }
            _ => bail!("{} is {text:?}: write true or false", key.label()),
        };
        Ok(Switch { key, is_on })
    }
}

fn parse(path: &Path, format: Format) -> Result<Value> {
    let metadata = match std::fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Value::Null),
        other => other?,
    };
    ensure!(metadata.is_file(), "it is not a file");
    ensure!(metadata.len() <= MAX_FILE, "it is over {} MiB", MAX_FILE >> 20);
    // A message of the day in a Windows code page is no reason to refuse the file.
    let bytes = std::fs::read(path)?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    ensure!(!text.contains('\0'), "it is not text; save it as UTF-8");
    let root = match format {
        Format::Properties => {
            let mut keys = Map::new();
            PropertiesIter::new_with_encoding(text.as_bytes(), encoding_rs::UTF_8)
                .read_into(|key, value| drop(keys.insert(key, value.into())))?;
            keys.into()
        }
        Format::Yaml => serde_yaml::from_str(&text).context("it is not valid YAML")?,
        // The library's own message quotes the line, which may hold a secret.
        Format::Toml => toml::from_str(&text).map_err(|error| {
            let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
            anyhow!("line {} is not valid TOML: {}", before.split('\n').count(), error.message())
        })?,
    };
    ensure!(matches!(root, Value::Object(_) | Value::Null), "it holds no `key: value` lines");
    Ok(root)
}

impl Key {
    pub fn exists(&self) -> bool {
        !self.value.is_null()
    }

    pub fn text(&self) -> Option<String> {
        as_text(&self.value)
    }

    /// The text without the spaces around it. It is empty if the key is missing.
    pub fn trimmed(&self) -> String {
        self.text().unwrap_or_default().trim().to_owned()
    }

    /// The items of a list, or the values of a map.
    pub fn items(&self) -> Vec<&Value> {
        match &self.value {
            Value::Array(items) => items.iter().collect(),
            Value::Object(map) => map.values().collect(),
            _ => Vec::new(),
        }
    }

    pub fn lists(&self, text: &str) -> bool {
        self.items().into_iter().any(|item| as_text(item).as_deref() == Some(text))
    }

    /// The file and the key, for an error.
    pub fn label(&self) -> String {
        format!("{}: {}", self.file, self.path.replace('/', "."))
    }

    /// The file, and the section of it in which the key stands.
    pub fn place(&self) -> String {
        let file = self.file;
        match (self.path.rsplit_once('/'), self.format) {
            (None, _) => file.to_owned(),
            (Some(("listeners/0", _)), _) => format!("{file} (in the first listener)"),
            (Some((section, _)), Format::Toml) => format!("{file} (under [{section}])"),
            (Some((section, _)), _) => format!("{file} (under {})", section.replace('/', " > ")),
        }
    }

    /// The line that sets the key to a number or a switch's value.
    pub fn line(&self, value: impl Display) -> String {
        let name = self.path.rsplit('/').next().unwrap_or_default();
        match self.format {
            Format::Properties => format!("{name}={value}"),
            Format::Yaml => format!("{name}: {value}"),
            Format::Toml => format!("{name} = {value}"),
        }
    }

    /// The line that sets the key to text.
    pub fn text_line(&self, text: &str) -> String {
        match self.format {
            Format::Properties => self.line(text),
            Format::Yaml | Format::Toml => self.line(Value::from(text)),
        }
    }

    /// The line as the file has it now.
    pub fn current_line(&self) -> Option<String> {
        match &self.value {
            Value::Null => None,
            Value::String(text) => Some(self.text_line(text)),
            other => Some(self.line(other)),
        }
    }
}

fn as_text(value: &Value) -> Option<String> {
    match value {
        Value::Null => None,
        Value::String(text) => Some(text.clone()),
        other => Some(other.to_string()),
    }
}
