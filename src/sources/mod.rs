//! What the owner gives the model to read: regions, documents and lookups.

use anyhow::Result;
use serde_json::Value;

use crate::assistant::{Identity, Whereabouts};
use crate::config::sources::SourceSettings;

pub struct Sources;

impl Sources {
    /// Errors name the config key.
    pub fn new(_settings: &SourceSettings) -> Result<Self> {
        Ok(Self)
    }

    /// A `{name, description, parameters}` for each tool that is configured.
    pub fn schemas(&self) -> Vec<Value> {
        Vec::new()
    }

    /// `None` if no tool of that name is configured. A failure is `{"error": ..}`.
    pub async fn call(
        &self,
        _name: &str,
        _arguments: Option<&Value>,
        _who: &Identity,
        _at: Option<&Whereabouts>,
    ) -> Option<Value> {
        None
    }
}
