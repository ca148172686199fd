//! Secrets that are kept out of the config.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::yaml::decode;

/// Errors name the setting and not the path, since people paste the secret in its place.
pub fn read_secret(key: &str, path: &Path) -> Result<String> {
    let bytes = std::fs::read(path).with_context(|| format!("{key}: cannot read that file"))?;
    let text = decode(&bytes).with_context(|| key.to_owned())?;
    let secret = text.trim();
    ensure!(!secret.is_empty(), "{key}: that file is empty");
    ensure!(!secret.contains(['\n', '\r']), "{key}: expected a file of one line");
    Ok(secret.to_owned())
}

/// Whether this is an environment variable's name, and not a pasted key.
pub fn is_variable(name: &str) -> bool {
    let looks_random = name.len() >= 32 && name.contains(|c: char| c.is_ascii_lowercase());
    name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') && !looks_random
}
