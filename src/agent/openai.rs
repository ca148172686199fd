//! The bodies of OpenAI-compatible chat completions.

use reqwest::StatusCode;
use serde_json::{Value, json};

use super::conversation::{Conversation, RawCall, Reply, call_id, visible_text};
use super::error::ModelError;

/// In the order tried. The first is the one that most compatible servers know, and OpenAI's
/// reasoning models take only the second.
pub const CAP_FIELDS: &[&str] = &["max_tokens", "max_completion_tokens"];

pub fn request(model: &str, conversation: &Conversation) -> Value {
    let mut messages = vec![json!({ "role": "system", "content": conversation.system })];
    messages.extend(conversation.dialogue());
    for round in &conversation.rounds {
        messages.push(round.message.clone());
        for (id, result) in &round.results {
            messages.push(json!({ "role": "tool", "tool_call_id": id, "content": result }));
        }
    }
    let mut request = json!({ "model": model, "messages": messages });
    if !conversation.tools.is_empty() {
        let wrap = |tool| json!({ "type": "function", "function": tool });
        request["tools"] = conversation.tools.iter().map(wrap).collect();
    }
    request
}

/// Zero where none is reported. The total can exceed its parts, which may leave out reasoning.
pub fn usage(body: &Value) -> u64 {
    let count = |field: &str| body["usage"][field].as_u64().unwrap_or(0);
    count("total_tokens").max(count("prompt_tokens").saturating_add(count("completion_tokens")))
}

pub fn reply(mut body: Value, step: usize) -> Result<Reply, ModelError> {
    if let Some(error) = failure(&body) {
        return Err(error);
    }
    let is_cut_off = body["choices"][0]["finish_reason"] == "length";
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
    let prompt_tokens = body["usage"]["prompt_tokens"].as_u64().unwrap_or(0);
    Ok(Reply { message, text: visible_text(&text), calls, is_cut_off, prompt_tokens })
}

/// What went wrong after the provider had sent a 200. Any text beside it is unfinished.
fn failure(body: &Value) -> Option<ModelError> {
    let choice = &body["choices"][0];
    // OpenRouter puts the status that it would have sent in `code`.
    if let Some(error) = [&body["error"], &choice["error"]].into_iter().find(|it| it.is_object()) {
        let code = error["code"].as_u64().and_then(|code| u16::try_from(code).ok());
        let status = code.and_then(|code| StatusCode::from_u16(code).ok());
        let status = status.unwrap_or(StatusCode::BAD_GATEWAY);
        return Some(ModelError::from_response(status, None, error.to_string().as_bytes()));
    }
    match choice["finish_reason"].as_str().unwrap_or_default() {
        "error" | "aborted" | "insufficient_system_resource" => {
            Some(ModelError::Status { status: StatusCode::SERVICE_UNAVAILABLE, retry_after: None })
        }
        // Gemini adds a detail, as in `function_call_filter: MALFORMED_FUNCTION_CALL`.
        reason if reason.contains("_filter") => Some(ModelError::Declined),
        // One player's words can bring this about, so it must not pass for an outage.
        _ if body["choices"].is_array() && choice["message"].is_null() => Some(ModelError::NoText),
        _ => None,
    }
}

/// Reads a call, and leaves it in a form that a strict server takes back.
fn repair_call(call: &mut Value, earlier: &[RawCall], step: usize) -> Result<RawCall, ModelError> {
    let name = call["function"]["name"].as_str().ok_or(ModelError::Malformed)?.to_owned();
    let id = call_id(&call["id"], earlier, step);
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

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(message: Value) -> Reply {
        let body = json!({ "choices": [{ "message": message, "finish_reason": "stop" }] });
        reply(body, 2).unwrap()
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
        for body in ["7", "[]", r#"{"choices":[{"message":"hi"}]}"#, odd_call] {
            assert!(
                matches!(reply(serde_json::from_str(body).unwrap(), 1), Err(ModelError::Malformed)),
                "{body}"
            );
        }
    }
}
