//! An OpenAI-compatible chat completions endpoint.

use std::time::Duration;

use anyhow::{Context, Result};
use reqwest::header::{AUTHORIZATION, HeaderValue, RETRY_AFTER};
use reqwest::{Client, StatusCode, Url};
use serde_json::{Value, json};

use crate::config::Model;
use crate::http::{self, HttpError};

const MAX_BODY: usize = 1 << 20;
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
    #[error("the response is not a chat completion; check model.base_url")]
    Malformed,
    #[error("the reply has no text that can be shown")]
    NoText,
    #[error("it took over {0:?} (model.timeout_seconds)")]
    Timeout(Duration),
    #[error("it was still calling tools at panda.agent.{0}")]
    Limit(&'static str),
}

pub struct Reply {
    /// To be sent back in the next step. Providers need their own extra fields in it.
    pub message: Value,
    pub text: Option<String>,
    pub calls: Vec<RawCall>,
}

pub struct RawCall {
    pub id: String,
    pub name: String,
    /// `None` unless they were a JSON object.
    pub arguments: Option<Value>,
}

pub struct Endpoint {
    client: Client,
    url: Url,
    model: String,
    authorization: Option<HeaderValue>,
}

impl Endpoint {
    pub fn new(config: &Model) -> Result<Option<Self>> {
        let (true, Some(base), Some(model)) = (config.is_on(), &config.base_url, &config.name)
        else {
            return Ok(None);
        };
        let key = config.api_key_env.as_ref().and_then(|name| std::env::var(name).ok());
        let header =
            key.filter(|key| !key.trim().is_empty()).map(|key| format!("Bearer {}", key.trim()));
        let mut authorization = header
            .map(HeaderValue::try_from)
            .transpose()
            .context("model.api_key_env: the key has a character that HTTP cannot carry")?;
        authorization.iter_mut().for_each(|header| header.set_sensitive(true));
        let url = base.endpoint("/chat/completions");
        Ok(Some(Self { client: http::client(&url)?, url, model: model.clone(), authorization }))
    }

    /// One step, retried once if the fault may pass.
    pub async fn complete(
        &self,
        messages: &[Value],
        tools: &[Value],
        step: usize,
    ) -> Result<Reply, ModelError> {
        let tools = tools.iter().map(|tool| json!({ "type": "function", "function": tool }));
        let request =
            json!({ "model": self.model, "messages": messages, "tools": tools.collect::<Value>() });
        let mut result = self.post(&request).await;
        if let Some(delay) = result.as_ref().err().and_then(retry_delay) {
            tokio::time::sleep(delay).await;
            result = self.post(&request).await;
        }
        parse_reply(&result?, step)
    }

    async fn post(&self, request: &Value) -> Result<Vec<u8>, ModelError> {
        let mut builder = self.client.post(self.url.clone()).json(request);
        if let Some(authorization) = &self.authorization {
            builder = builder.header(AUTHORIZATION, authorization);
        }
        let response = builder.send().await.map_err(HttpError::from)?;
        let status = response.status();
        if !status.is_success() {
            let header = response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok());
            let retry_after = header.and_then(|text| text.parse().ok()).map(Duration::from_secs);
            return Err(ModelError::Status { status, retry_after });
        }
        Ok(http::body(response, MAX_BODY).await?)
    }
}

pub fn tool_result(call_id: &str, result: &Value) -> Value {
    json!({ "role": "tool", "tool_call_id": call_id, "content": result.to_string() })
}

fn retry_delay(error: &ModelError) -> Option<Duration> {
    match error {
        ModelError::Status { status, retry_after }
            if status.is_server_error() || *status == StatusCode::TOO_MANY_REQUESTS =>
        {
            Some(retry_after.unwrap_or(RETRY_DELAY)).filter(|delay| *delay <= MAX_RETRY_DELAY)
        }
        ModelError::Http(HttpError::Transport(_)) => Some(RETRY_DELAY),
        _ => None,
    }
}

fn hint(status: StatusCode) -> &'static str {
    match status.as_u16() {
        400 => "; check model.name, and that the model supports tools",
        401 | 403 => "; check the key in the variable that model.api_key_env names",
        404 => "; check model.base_url and model.name",
        _ => "",
    }
}

fn parse_reply(body: &[u8], step: usize) -> Result<Reply, ModelError> {
    let mut body: Value = serde_json::from_slice(body).map_err(|_| ModelError::Malformed)?;
    let message = body.pointer_mut("/choices/0/message").filter(|message| message.is_object());
    let mut message = message.ok_or(ModelError::Malformed)?.take();
    message["role"] = "assistant".into();

    // The finish reason is not consulted: some servers say `stop` with calls attached.
    let mut calls = Vec::new();
    for call in message.get_mut("tool_calls").and_then(Value::as_array_mut).into_iter().flatten() {
        calls.push(repair_call(call, &calls, step)?);
    }
    let text = match &message["content"] {
        Value::Array(parts) => parts.iter().filter_map(|part| part["text"].as_str()).collect(),
        content => content.as_str().unwrap_or_default().to_owned(),
    };
    Ok(Reply { message, text: visible_text(&text), calls })
}

/// Reads a call, and leaves it in a form that a strict server takes back.
fn repair_call(call: &mut Value, earlier: &[RawCall], step: usize) -> Result<RawCall, ModelError> {
    let name = call["function"]["name"].as_str().ok_or(ModelError::Malformed)?.to_owned();
    let is_usable = |id: &&str| !id.is_empty() && earlier.iter().all(|other| other.id != *id);
    let spare_id = || format!("call_{step}_{}", earlier.len());
    let id = call["id"].as_str().filter(is_usable).map_or_else(spare_id, String::from);
    let arguments = match &call["function"]["arguments"] {
        Value::Null => Some(json!({})),
        Value::String(text) if text.trim().is_empty() => Some(json!({})),
        Value::String(text) => serde_json::from_str(text).ok(),
        value => Some(value.clone()),
    };
    let arguments = arguments.filter(Value::is_object);
    call["id"] = id.as_str().into();
    call["type"] = "function".into();
    call["function"]["arguments"] = arguments.as_ref().map_or("{}".into(), Value::to_string).into();
    Ok(RawCall { id, name, arguments })
}

/// Drops reasoning, and refuses a tool call that a chat template left as text.
fn visible_text(content: &str) -> Option<String> {
    const LEAKS: [&str; 7] =
        ["<think>", "<tool_call", "<function", "[TOOL_CALLS]", "<|", "<｜", "\"arguments\""];
    let text = content.rsplit("</think>").next().unwrap_or(content).trim();
    let is_leak = LEAKS.iter().any(|leak| text.contains(leak)) || text.starts_with("{\"name\"");
    (!text.is_empty() && !is_leak).then(|| text.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(message: Value) -> Reply {
        let body = json!({ "choices": [{ "message": message, "finish_reason": "stop" }] });
        parse_reply(body.to_string().as_bytes(), 2).unwrap()
    }

    #[test]
    fn sloppy_calls_are_valid_when_replayed() {
        let call =
            |arguments| json!({ "id": "", "function": { "name": "f", "arguments": arguments } });
        let calls = [json!({"a": 1}), json!(""), json!("{\"a\":"), json!("[]")].map(call);
        let reply = parse(json!({ "reasoning_content": "hm", "tool_calls": calls }));

        let arguments: Vec<_> = reply.calls.iter().map(|call| call.arguments.clone()).collect();
        assert_eq!(arguments, [Some(json!({"a": 1})), Some(json!({})), None, None]);
        let replayed = json!({
            "id": "call_2_2", "type": "function", "function": { "name": "f", "arguments": "{}" },
        });
        assert_eq!(reply.message["tool_calls"][2], replayed);
        assert_eq!(reply.message["reasoning_content"], "hm");
    }

    #[test]
    fn reasoning_and_raw_tool_syntax_are_never_text() {
        let text = |content: &str| parse(json!({ "content": content })).text;
        assert_eq!(text("they want food</think>\nEat."), Some("Eat.".into()));
        assert_eq!(text("<think>cut off"), None);
        assert_eq!(text("<tool_call>{\"name\": \"propose_command\"}</tool_call>"), None);
    }

    #[test]
    fn other_bodies_are_errors() {
        let odd_call = r#"{"choices":[{"message":{"tool_calls":[7]}}]}"#;
        for body in ["<html>", "[]", r#"{"choices":[{"message":"hi"}]}"#, odd_call] {
            assert!(
                matches!(parse_reply(body.as_bytes(), 1), Err(ModelError::Malformed)),
                "{body}"
            );
        }
    }
}
