//! `model`.

use std::time::Duration;

use anyhow::{Result, ensure};
use serde::Deserialize;

use super::HttpUrl;
use super::values::{optional, parsed, seconds};

#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, expecting = "indented keys")]
pub struct Model {
    #[serde(deserialize_with = "parsed")]
    pub provider: Provider,
    #[serde(deserialize_with = "optional")]
    pub base_url: Option<HttpUrl>,
    #[serde(deserialize_with = "optional")]
    pub name: Option<String>,
    #[serde(deserialize_with = "optional")]
    pub api_key_env: Option<String>,
    #[serde(rename = "timeout_seconds", deserialize_with = "seconds")]
    pub timeout: Duration,
    daily_tokens: Option<DailyTokens>,
}

impl Model {
    pub(super) fn check(&self) -> Result<()> {
        if self.is_on() {
            ensure!(
                self.daily_tokens.is_none(),
                "model.daily_tokens: this setting is not implemented in this version; remove it"
            );
            ensure!(self.base_url.is_some(), "model.base_url: needed when model.provider is set");
            ensure!(self.name.is_some(), "model.name: needed when model.provider is set");
        }
        let is_variable =
            |name: &String| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        ensure!(
            self.api_key_env.iter().all(is_variable),
            "model.api_key_env: expected the name of an environment variable, not the key itself"
        );
        ensure!(!self.timeout.is_zero(), "model.timeout_seconds: must be at least 1");
        Ok(())
    }

    pub fn is_on(&self) -> bool {
        self.provider != Provider::None
    }
}

impl Default for Model {
    fn default() -> Self {
        Self {
            provider: Provider::None,
            base_url: None,
            name: None,
            api_key_env: Some("PANDA_API_KEY".into()),
            timeout: Duration::from_secs(45),
            daily_tokens: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Provider {
    None,
    OpenAi,
}

impl std::str::FromStr for Provider {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_lowercase().as_str() {
            "none" => Ok(Self::None),
            "openai" => Ok(Self::OpenAi),
            "anthropic" => Err("not implemented in this version; use none or openai"),
            _ => Err("expected none or openai"),
        }
    }
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, expecting = "indented keys")]
struct DailyTokens {
    #[serde(deserialize_with = "optional")]
    per_player: Option<u64>,
    #[serde(deserialize_with = "optional")]
    total: Option<u64>,
}
