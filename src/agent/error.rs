//! Why a model gave no answer, and what can be done about it.

use std::time::Duration;

use reqwest::StatusCode;

use crate::http::HttpError;

const RETRY_DELAY: Duration = Duration::from_millis(500);
/// A player would rather hear that there is no answer than wait longer than this for a retry.
const MAX_RETRY_DELAY: Duration = Duration::from_secs(5);

/// None of these quotes the response, which may repeat the key or the player's words.
#[derive(Debug, thiserror::Error)]
pub enum ModelError {
    #[error(transparent)]
    Http(#[from] HttpError),
    #[error("HTTP {status}{}", hint(*.status))]
    Status { status: StatusCode, retry_after: Option<Duration> },
    #[error("the request does not fit the model's context; give the model a larger one")]
    ContextFull,
    #[error("the provider refuses model.max_output_tokens as too high")]
    CapTooHigh,
    #[error("the provider refuses a limit on output tokens")]
    CapUnsupported,
    #[error("the response is not a model's reply; check model.provider and model.base_url")]
    Malformed,
    #[error("the reply has no text that can be shown")]
    NoText,
    #[error("the reply was cut off at model.max_output_tokens or at the end of the context")]
    CutOff,
    #[error("it took over {0:?} (model.timeout_seconds)")]
    Timeout(Duration),
    #[error("it was still calling tools at panda.agent.{0}")]
    Limit(&'static str),
    #[error("too many turns are waiting (model.max_concurrent)")]
    QueueFull,
    #[error("calls are paused after failures")]
    Paused,
    #[error("today's tokens are spent (model.daily_tokens)")]
    OverBudget { is_own: bool },
}

impl ModelError {
    /// Providers share no error codes and no shape of body, so this goes by their words.
    pub fn from_response(status: StatusCode, retry_after: Option<Duration>, body: &[u8]) -> Self {
        let body = String::from_utf8_lossy(body).to_lowercase();
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| body.contains(phrase));
        let is_about_cap = says(&["max_tokens", "max_completion_tokens"]);
        match status.as_u16() {
            413 => Self::ContextFull,
            400 | 422 if says(CONTEXT_FULL) => Self::ContextFull,
            400 | 422 if is_about_cap && says(UNSUPPORTED) => Self::CapUnsupported,
            400 | 422 if is_about_cap && says(TOO_HIGH) => Self::CapTooHigh,
            _ => Self::Status { status, retry_after },
        }
    }

    /// How long to wait before trying again, if the fault may pass soon.
    pub fn retry_delay(&self) -> Option<Duration> {
        match self {
            Self::Status { status, retry_after }
                if status.is_server_error() || matches!(status.as_u16(), 408 | 409 | 429) =>
            {
                Some(retry_after.unwrap_or(RETRY_DELAY)).filter(|delay| *delay <= MAX_RETRY_DELAY)
            }
            Self::Http(HttpError::Transport(_)) => Some(RETRY_DELAY),
            _ => None,
        }
    }

    pub fn retry_after(&self) -> Option<Duration> {
        match self {
            Self::Status { retry_after, .. } => *retry_after,
            _ => None,
        }
    }

    /// Whether other turns would fail too. What one player's words can cause, such as a content
    /// filter's refusal, must not pause the model for everyone.
    pub fn is_outage(&self) -> bool {
        match self {
            Self::Status { status, .. } => !matches!(status.as_u16(), 400 | 403 | 422),
            Self::Http(_) | Self::Malformed => true,
            _ => false,
        }
    }
}

const CONTEXT_FULL: &[&str] = &[
    "context_length",
    "context length",
    "context size",
    "context window",
    "context limit",
    "prompt is too long",
    "input token count",
];
const UNSUPPORTED: &[&str] =
    &["unsupported", "not supported", "unknown", "unrecognized", "not permitted"];
const TOO_HIGH: &[&str] = &["too large", "maximum", "at most", "less than", "range"];

fn hint(status: StatusCode) -> &'static str {
    match status.as_u16() {
        400 => "; check model.name, and that the model supports tools",
        401 | 403 => "; check the key in the variable that model.api_key_env names",
        402 => "; check the account's credit",
        404 => "; check model.base_url and model.name",
        _ => "",
    }
}
