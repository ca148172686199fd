//! The only module that names `serde_yaml`, which is archived.

use anyhow::{Context, Result, anyhow, bail};
use serde::de::DeserializeOwned;

/// Parses a file as editors save it. Errors name the key and its line.
pub fn parse<T: DeserializeOwned + Default>(bytes: &[u8]) -> Result<T> {
    let text = decode(bytes)?;
    match serde_yaml::from_str::<Option<T>>(&text) {
        Ok(value) => Ok(value.unwrap_or_default()),
        Err(error) => {
            let indented_by_tab = |line: &str| line.trim_start_matches(' ').starts_with('\t');
            let is_syntax = serde_yaml::from_str::<serde::de::IgnoredAny>(&text).is_err();
            if let Some(index) = text.lines().position(indented_by_tab).filter(|_| is_syntax) {
                bail!("line {} is indented with a tab; YAML needs spaces", index + 1);
            }
            let message = without_text(error.to_string());
            if let Some(index) = text.lines().position(has_lookalike_colon)
                && (is_syntax || message.contains("invalid type: string"))
            {
                bail!("line {} has a full-width colon or a no-break space; type `: `", index + 1);
            }
            if is_syntax {
                let line = error.location().map_or(1, |at| at.line());
                bail!("line {line} is not valid YAML: {message}");
            }
            Err(anyhow!(with_nearest_key(message)))
        }
    }
}

/// The text of a file in UTF-8, or in UTF-16 with a byte order mark. Every line ends in `\n`.
pub fn decode(bytes: &[u8]) -> Result<String> {
    Ok(characters(bytes)?.replace("\r\n", "\n").replace('\r', "\n"))
}

fn characters(bytes: &[u8]) -> Result<String> {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = rest.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16(&units).context("the file is not valid UTF-16")
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => match std::str::from_utf8(rest) {
            Ok(text) if text.contains('\0') => bail!("the file is not text; save it as UTF-8"),
            Ok(text) => Ok(text.to_owned()),
            Err(error) => {
                let line = rest[..error.valid_up_to()].split(|byte| *byte == b'\n').count();
                bail!("line {line} is not UTF-8; save the file as UTF-8")
            }
        },
    }
}

/// A Chinese input method, or a copy from a web page, leaves a key that only looks like one.
fn has_lookalike_colon(line: &str) -> bool {
    let is_key = |c: char| c.is_ascii_alphanumeric() || "_.-".contains(c);
    let rest = line.trim_start_matches([' ', '-']).trim_start_matches(is_key);
    rest.starts_with('：') || rest.starts_with(":\u{a0}")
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
    let Some((_, detail)) = message.split_once("unknown field ") else { return message };
    let mut names = detail.split('`').skip(1).step_by(2);
    let wrong = names.next().unwrap_or_default().to_lowercase();
    let scored = names.map(|name| (strsim::jaro_winkler(&wrong, name), name));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|(score, _)| *score > 0.8) {
        Some((_, nearest)) => format!("{message}; did you mean `{nearest}`?"),
        None => message,
    }
}
