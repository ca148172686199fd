//! Requests to the provider: sending, paying for, adapting and retrying them.

use std::sync::Mutex;
use std::time::SystemTime;

use anyhow::{Context, Result};
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderMap, HeaderValue, RETRY_AFTER};
use reqwest::{Client, Response, Url};
use serde_json::Value;

use super::budget::Meter;
use super::conversation::{Conversation, Reply};
use super::error::ModelError;
use super::{anthropic, lock, openai};
use crate::config::Model;
use crate::config::model::Provider;
use crate::http::{self, HttpError};

const MAX_BODY: usize = 1 << 20;
const MAX_ERROR_BODY: usize = 64 << 10;
/// Below this, a short answer or a few calls may not fit.
const MIN_CAP: u32 = 256;

pub struct Endpoint {
    client: Client,
    url: Url,
    headers: HeaderMap,
    model: String,
    api: Api,
    /// The last that the provider accepted.
    cap: Mutex<Cap>,
}

/// What differs between providers' bodies.
struct Api {
    request: fn(&str, &Conversation) -> Value,
    usage: fn(&Value) -> u64,
    reply: fn(Value, usize) -> Result<Reply, ModelError>,
}

/// The limit on output tokens.
#[derive(Clone, Copy)]
struct Cap {
    /// The names that the provider has not refused. With none, no limit is sent.
    fields: &'static [&'static str],
    tokens: u32,
}

impl Endpoint {
    pub fn new(config: &Model) -> Result<Option<Self>> {
        let (Some(url), Some(model)) = (config.url(), config.name.clone()) else {
            return Ok(None);
        };
        let key = config.api_key()?;
        let key = key.as_deref();
        let mut headers = HeaderMap::new();
        headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
        let (api, fields) = if config.provider == Provider::Anthropic {
            use anthropic::{CAP_FIELDS, VERSION, reply, request, usage};
            headers.insert("anthropic-version", HeaderValue::from_static(VERSION));
            if let Some(key) = key {
                headers.insert("x-api-key", secret(key)?);
            }
            (Api { request, usage, reply }, CAP_FIELDS)
        } else {
            use openai::{CAP_FIELDS, reply, request, usage};
            if let Some(key) = key {
                headers.insert(AUTHORIZATION, secret(&format!("Bearer {key}"))?);
            }
            (Api { request, usage, reply }, CAP_FIELDS)
        };
        let cap = Mutex::new(Cap { fields, tokens: config.max_output_tokens });
        Ok(Some(Self { client: http::client(&url)?, url, headers, model, api, cap }))
    }

    /// One step. Each pass of the loop uses up something finite: the one retry, a name for the
    /// cap, half of the cap or half of the history.
    pub async fn complete(
        &self,
        conversation: &mut Conversation,
        meter: &mut Meter<'_>,
    ) -> Result<Reply, ModelError> {
        let mut cap = *lock(&self.cap);
        let (mut has_retried, mut is_squeezed) = (false, false);
        loop {
            let error = match self.attempt(conversation, cap, meter).await {
                Ok(reply) => {
                    // A cap that was lowered to fit one long request says nothing of the next.
                    let mut known = lock(&self.cap);
                    known.fields = cap.fields;
                    if !is_squeezed {
                        known.tokens = known.tokens.min(cap.tokens);
                    }
                    return Ok(reply);
                }
                Err(error) => error,
            };
            match error {
                ModelError::CapUnsupported if !cap.fields.is_empty() => {
                    cap.fields = &cap.fields[1..];
                }
                ModelError::CapTooHigh if cap.halve() => {}
                ModelError::ContextFull if conversation.shorten() => {}
                // Some servers count the cap against the context.
                ModelError::ContextFull if cap.halve() => is_squeezed = true,
                _ => {
                    let delay = error.retry_delay().filter(|_| !has_retried).ok_or(error)?;
                    has_retried = true;
                    tokio::time::sleep(delay).await;
                }
            }
        }
    }

    async fn attempt(
        &self,
        conversation: &Conversation,
        cap: Cap,
        meter: &mut Meter<'_>,
    ) -> Result<Reply, ModelError> {
        let mut request = (self.api.request)(&self.model, conversation);
        if let Some(field) = cap.fields.first() {
            request[field] = cap.tokens.into();
        }
        let request = request.to_string();
        let sent = request.len();
        meter.begin(estimate(sent))?;
        let builder = self.client.post(self.url.clone()).headers(self.headers.clone());
        let response = match builder.body(request).send().await {
            Ok(response) if response.status().is_success() => response,
            Ok(response) => {
                meter.settle(0);
                return Err(refusal(response).await);
            }
            Err(error) => {
                meter.settle(if error.is_connect() { 0 } else { estimate(sent) });
                return Err(HttpError::from(error).into());
            }
        };
        let bytes =
            http::body(response, MAX_BODY).await.inspect_err(|_| meter.settle(estimate(sent)))?;
        let body = serde_json::from_slice(&bytes).unwrap_or(Value::Null);
        let reported = (self.api.usage)(&body);
        let reply = (self.api.reply)(body, conversation.rounds.len() + 1);
        meter.settle(match (reported, &reply) {
            (0, Ok(_)) => estimate(sent + bytes.len()),
            (0, Err(_)) => estimate(sent),
            _ => reported,
        });
        reply
    }
}

impl Cap {
    fn halve(&mut self) -> bool {
        let can_shrink = self.tokens > MIN_CAP && !self.fields.is_empty();
        if can_shrink {
            self.tokens = (self.tokens / 2).max(MIN_CAP);
        }
        can_shrink
    }
}

async fn refusal(response: Response) -> ModelError {
    let status = response.status();
    let header = response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok());
    let retry_after = header.and_then(|text| http::retry_after(text, SystemTime::now()));
    let body = http::body(response, MAX_ERROR_BODY).await.unwrap_or_default();
    ModelError::from_response(status, retry_after, &body)
}

/// A token for each Chinese character, which errs high for English.
fn estimate(bytes: usize) -> u64 {
    bytes.div_ceil(3) as u64
}

fn secret(text: &str) -> Result<HeaderValue> {
    let mut value = HeaderValue::try_from(text)
        .context("model.api_key_env: the key has a character that HTTP cannot carry")?;
    value.set_sensitive(true);
    Ok(value)
}
