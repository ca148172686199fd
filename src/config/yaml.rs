//! Reads an owner's YAML file, with errors that name the key, its line and the likely mistake.

use std::fmt;

use anyhow::{Error, Result, anyhow, bail, ensure};
use serde::de::{self, DeserializeOwned, DeserializeSeed, IgnoredAny, MapAccess, Visitor};

/// Longer than any key, and shorter than an API key.
const MAX_KEY: usize = 30;

/// Parses a file as editors save it. Errors name the key and its line.
pub fn parse<T: DeserializeOwned + Default>(bytes: &[u8]) -> Result<T> {
    let text = decode(bytes)?;
    let error = match serde_yaml::from_str::<Option<T>>(&text) {
        Ok(value) => return Ok(value.unwrap_or_default()),
        Err(error) => error,
    };
    let syntax = serde_yaml::from_str::<IgnoredAny>(&text).err();
    let place = syntax.as_ref().unwrap_or(&error).location();
    let line = place.map_or(1, |at| at.line());
    if let Some(slip) = describe_slip(&text, line, syntax.is_some()) {
        bail!(slip);
    }
    match syntax {
        Some(error) => bail!("line {line} is not valid YAML: {error}"),
        None => bail!(with_nearest_key(without_text(error.to_string()))),
    }
}

/// Names a typing mistake on the line of an error, or on the line before, which can cause it too.
pub fn describe_slip(text: &str, line: usize, is_syntax: bool) -> Option<String> {
    let mut near = (1..).zip(text.lines()).take(line).skip(line.saturating_sub(2));
    near.find_map(|(number, text)| Some(format!("line {number} {}", slip(text, is_syntax)?)))
}

/// What is wrong with a line, where YAML's own message would not say.
fn slip(line: &str, is_syntax: bool) -> Option<&'static str> {
    let content = line.trim_start();
    let indent = &line[..line.len() - content.len()];
    let after_key = content.trim_start_matches(is_key_character);
    let has_key = after_key.len() < content.len();
    if is_syntax && indent.contains('\t') {
        Some("is indented with a tab; YAML needs spaces")
    } else if !indent.is_ascii() {
        Some("is indented with a special space, as web pages have; YAML needs plain spaces")
    } else if is_syntax && ["[*.", " *.", ",*."].iter().any(|start| line.contains(start)) {
        Some("has a name that starts with *; YAML needs it in quotes")
    } else if has_key && after_key.starts_with('：') {
        Some("has a full-width colon; YAML needs a plain one and a space")
    } else if has_key && after_key.starts_with(":\u{a0}") {
        Some("has a special space after its colon, as web pages have; YAML needs a plain one")
    } else if is_syntax && after_key.trim().is_empty() && content.starts_with(char::is_alphabetic) {
        Some("has no colon; YAML needs `key: value`")
    } else if has_key && after_key.trim_start().starts_with('=') {
        Some("has `=`; YAML needs `key: value`")
    } else if has_key
        && after_key.strip_prefix(':')?.starts_with(|c| !matches!(c, ' ' | '\t' | '/'))
    {
        Some("needs a space after its key's colon")
    } else {
        None
    }
}

fn is_key_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || "_-.".contains(c)
}

/// Adds the line to an error that starts with a key's path, if the file has that key.
pub fn with_line(bytes: &[u8], error: Error) -> Error {
    let message = format!("{error:#}");
    let line = message.split_once(": ").and_then(|(path, _)| {
        let text = decode(bytes).ok()?;
        let found = Finder(path).deserialize(serde_yaml::Deserializer::from_str(&text)).err()?;
        found.location().filter(|_| found.to_string().contains(FOUND)).map(|at| at.line())
    });
    line.map_or(error, |line| anyhow!("{message} (line {line})"))
}

const FOUND: &str = "the key that was sought";

/// Fails at the value that a dotted path names, since only an error tells its place.
struct Finder<'a>(&'a str);

impl<'de> DeserializeSeed<'de> for Finder<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Finder<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(if self.0.is_empty() { FOUND } else { "keys" })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        if self.0.is_empty() {
            return Err(de::Error::custom(FOUND));
        }
        while let Some(key) = map.next_key::<String>()? {
            let rest = self.0.strip_prefix(&key);
            match rest.and_then(|rest| rest.strip_prefix('.').or(rest.is_empty().then_some(""))) {
                Some(rest) => map.next_value_seed(Finder(rest))?,
                None => drop(map.next_value::<IgnoredAny>()?),
            }
        }
        Ok(())
    }
}

/// The text of a file in UTF-8, or in UTF-16 with a byte order mark. Every line ends in `\n`.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let (text, encoding, has_errors) = encoding_rs::UTF_8.decode(bytes);
    if has_errors {
        let line = text.lines().take_while(|line| !line.contains('\u{fffd}')).count() + 1;
        bail!("line {line} is not {}; save the file as UTF-8", encoding.name());
    }
    ensure!(!text.contains('\0'), "the file is not text; save it as UTF-8");
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// serde quotes text that stands where keys or a list belong, and it may be a URL with a secret.
fn without_text(message: String) -> String {
    let parts = message.split_once("invalid type: string \"").and_then(|(key, rest)| {
        rest.rsplit_once("\", expected ").map(|(_, expected)| (key, expected))
    });
    match parts {
        Some((key, expected)) => format!("{key}invalid type: string, expected {expected}"),
        None => message,
    }
}

/// serde words it "unknown field `a`, expected one of `b`, `c`".
fn with_nearest_key(message: String) -> String {
    let parts = message.split_once("unknown field `").and_then(|(section, detail)| {
        detail.rsplit_once("`, expected ").map(|(wrong, expected)| (section, wrong, expected))
    });
    let Some((section, wrong, expected)) = parts else { return message };
    // A URL or an API key may stand where a key belongs.
    if wrong.len() > MAX_KEY || !wrong.chars().all(|c| is_key_character(c) || c == ' ') {
        return format!("{section}unknown field, expected {expected}");
    }
    let (wrong, names) = (wrong.to_lowercase(), expected.split('`').skip(1).step_by(2));
    let scored = names.map(|name| (strsim::jaro_winkler(&wrong, &name.to_lowercase()), name));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|(score, _)| *score > 0.8) {
        Some((_, nearest)) => format!("{message}; did you mean `{nearest}`?"),
        None => message,
    }
}
