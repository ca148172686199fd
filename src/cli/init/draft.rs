//! The commented config, with some of its values replaced.

use std::fmt::{Display, Write};
use std::path::Path;

use anyhow::{Context, Result};

pub const TEMPLATE: &str = include_str!("../../../config/panda.yml");

/// The values that differ from the template's, and what the owner should be told about them.
#[derive(Default)]
pub struct Draft {
    /// By dotted key: what follows its colon, as YAML.
    values: Vec<(&'static str, String)>,
    /// What must be done with the edits, and is no line in a file.
    pub steps: Vec<String>,
    pub notes: Vec<String>,
}

impl Draft {
    /// Sets a number, a switch or one of Panda's own words.
    pub fn set(&mut self, key: &'static str, value: impl Display) {
        self.values.push((key, format!(" {value}")));
    }

    pub fn set_text(&mut self, key: &'static str, text: &str) {
        self.set(key, quoted(text));
    }

    /// Sets a list or a map, from its lines in YAML.
    pub fn set_block(&mut self, key: &'static str, lines: impl IntoIterator<Item = String>) {
        let indent = "  ".repeat(key.split('.').count());
        let lines = lines.into_iter().map(|line| format!("\n{indent}{line}"));
        self.values.push((key, lines.collect()));
    }

    pub fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    /// The template from its second sentence on, with the values in place.
    pub fn render(&self) -> String {
        let body = TEMPLATE.split_once(". ").map_or(TEMPLATE, |(_, rest)| rest);
        let (mut text, mut path, mut placed) = (String::new(), Vec::new(), 0);
        for line in body.lines() {
            let content = line.trim_start();
            let key = content.split_once(':').filter(|_| !content.starts_with(['#', '-']));
            let value = key.and_then(|(name, _)| {
                path.truncate((line.len() - content.len()) / 2);
                path.push(name);
                self.values.iter().find(|(key, _)| *key == path.join("."))
            });
            match (value, line.split_once(':')) {
                (Some((_, value)), Some((start, _))) => {
                    placed += 1;
                    text.extend([start, ":", value]);
                }
                _ => text.push_str(line),
            }
            text.push('\n');
        }
        assert_eq!(placed, self.values.len(), "the template has each key once");
        text
    }
}

/// Text as one YAML scalar on one line, whatever it holds.
pub fn quoted(text: &str) -> String {
    let needs_escape =
        |c: char| c.is_control() || "\u{2028}\u{2029}\u{feff}\u{fffe}\u{ffff}".contains(c);
    if !text.contains(needs_escape) {
        // Single quotes leave the backslashes of Windows paths and of patterns readable.
        return format!("'{}'", text.replace('\'', "''"));
    }
    let mut escaped = String::from('"');
    for c in text.chars() {
        if needs_escape(c) || c == '"' || c == '\\' {
            write!(escaped, "\\u{:04x}", u32::from(c)).ok();
        } else {
            escaped.push(c);
        }
    }
    escaped + "\""
}

pub fn path_text(path: &Path) -> Result<&str> {
    let text = path.to_str().filter(|text| text.trim() == *text);
    text.with_context(|| {
        format!("{path:?} is not UTF-8 or ends in a space, so no config can name it")
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn any_text_is_read_back_as_it_was(chars: Vec<char>) {
            let text = String::from_iter(chars);
            let yaml = format!("- {}\n", quoted(&text));
            prop_assert_eq!(serde_yaml::from_str::<Vec<String>>(&yaml).unwrap(), [text]);
        }
    }
}
