//! Requests to the provider: sending, paying for, adapting and retrying them.

use std::time::SystemTime;

use anyhow::{Context, Result};
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderMap, HeaderValue};
use reqwest::{Client, Response, Url};
use serde_json::{Map, Value};
use tracing::warn;

use super::budget::Meter;
use super::conversation::{Conversation, Reply};
use super::dialect::Dialect;
use super::error::ModelError;
use super::{anthropic, openai};
use crate::config::Model;
use crate::config::model::Provider;
use crate::http::{self, HttpError};
use crate::lock::Lock;

const MAX_BODY: usize = 1 << 20;
const MAX_ERROR_BODY: usize = 64 << 10;

pub struct Endpoint {
    client: Client,
    url: Url,
    headers: HeaderMap,
    model: String,
    api: Api,
    extra_body: Map<String, Value>,
    /// The last that the provider accepted.
    dialect: Lock<Dialect>,
}

/// What differs between providers' bodies.
struct Api {
    request: fn(&str, &Conversation) -> Value,
    usage: fn(&Value) -> u64,
    reply: fn(Value, usize) -> Result<Reply, ModelError>,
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
        let dialect = Lock::new(Dialect::new(fields, config.max_output_tokens));
        let (client, extra_body) = (http::client(&url)?, config.extra_body.clone());
        Ok(Some(Self { client, url, headers, model, api, extra_body, dialect }))
    }

    pub fn has_key(&self) -> bool {
        self.headers.values().any(HeaderValue::is_sensitive)
    }

    /// One step. Each pass of the loop uses up something finite: the one retry, a change of
    /// dialect, half of the cap or half of the history.
    pub async fn complete(
        &self,
        conversation: &mut Conversation,
        meter: &mut Meter<'_>,
    ) -> Result<Reply, ModelError> {
        let mut dialect = *self.dialect.lock();
        let (mut has_retried, mut is_squeezed) = (false, false);
        loop {
            let error = match self.attempt(conversation, dialect, meter).await {
                Ok(reply) => {
                    // A cap that was lowered to fit one long request says nothing of the next.
                    let mut known = self.dialect.lock();
                    dialect.cap = if is_squeezed { known.cap } else { known.cap.min(dialect.cap) };
                    *known = dialect;
                    return Ok(reply);
                }
                Err(error) => error,
            };
            match error {
                _ if dialect.adapt(&error) => warn!("{error}; trying again with that changed"),
                ModelError::ContextFull if conversation.shorten() => {}
                // Some servers count the cap against the context.
                ModelError::ContextFull if dialect.halve_cap() => is_squeezed = true,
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
        dialect: Dialect,
        meter: &mut Meter<'_>,
    ) -> Result<Reply, ModelError> {
        let mut request = (self.api.request)(&self.model, conversation);
        for (key, value) in &self.extra_body {
            request[key] = value.clone();
        }
        dialect.apply(&mut request);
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

async fn refusal(response: Response) -> ModelError {
    let (status, now) = (response.status(), SystemTime::now());
    let wait = |name| http::retry_after(response.headers().get(name)?.to_str().ok()?, now);
    let retry_after = wait("retry-after-ms").map(|wait| wait / 1000).or(wait("retry-after"));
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
