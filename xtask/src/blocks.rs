use anyhow::Result;

use crate::source::Source;

/// Each file's name under `data/`, with its content.
pub fn tables(_source: &Source, _releases: &[&str]) -> Result<Vec<(&'static str, Vec<u8>)>> {
    Ok(Vec::new())
}
