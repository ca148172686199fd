//! Text components: JSON through 1.20.2, then NBT.

use serde_json::{Map, Value, json};

use super::release::since;
use crate::assistant::{Click, Message, Span, Tone};
use crate::game::{Phrase, plain_line};
use crate::wire::{Reader, WireError, nbt, put_len};

/// How many parts of an incoming component are kept, and how long each may be. A death message
/// goes back to the client, so it must stay far below the packet limits.
const MAX_PARTS: usize = 32;
const MAX_PART_CHARS: usize = 256;

pub fn encode(message: &Message, protocol: i32) -> Result<Vec<u8>, WireError> {
    // Every span is a compound, since an NBT list holds one type.
    let spans: Vec<Value> = message.spans.iter().map(|span| styled(span, protocol)).collect();
    let component = json!({ "text": "", "extra": spans });
    let mut bytes = Vec::new();
    if protocol >= since::V1_20_3 {
        nbt::write(&component, &mut bytes)?;
    } else {
        let json = component.to_string();
        put_len(&mut bytes, json.len());
        bytes.extend(json.bytes());
    }
    Ok(bytes)
}

/// Reads a component's words, leaving its styles and events behind.
pub fn decode(reader: &mut Reader<'_>, protocol: i32) -> Result<Phrase, WireError> {
    let component = match protocol >= since::V1_20_3 {
        true => nbt::read(reader, nbt::Root::Nameless)?,
        false => serde_json::from_str(reader.read()?).map_err(|_| WireError::Malformed("JSON"))?,
    };
    Ok(words(&component, &mut { MAX_PARTS }))
}

fn styled(span: &Span, protocol: i32) -> Value {
    let mut component = unstyled(&span.phrase);
    let color = match span.tone {
        Tone::Plain => None,
        Tone::Brand => Some("dark_aqua"),
        Tone::Command => Some("yellow"),
        Tone::Accept => Some("green"),
        Tone::Decline => Some("red"),
    };
    if let Some(color) = color {
        component.insert("color".into(), color.into());
    }
    if let Some(click) = &span.click {
        let (action, command) = match click {
            Click::Run(command) => ("run_command", command),
            Click::Suggest(command) => ("suggest_command", command),
        };
        let (key, field) = match protocol >= since::V1_21_5 {
            true => ("click_event", "command"),
            false => ("clickEvent", "value"),
        };
        component.insert(key.into(), json!({ "action": action, field: command }));
    }
    component.into()
}

fn unstyled(phrase: &Phrase) -> Map<String, Value> {
    let mut component = Map::new();
    let (list, parts) = match phrase {
        Phrase::Plain(text) => {
            component.insert("text".into(), text.replace('§', "").into());
            return component;
        }
        Phrase::Sequence(parts) => {
            component.insert("text".into(), "".into());
            ("extra", parts)
        }
        Phrase::Translated { translate, with } => {
            component.insert("translate".into(), translate.replace('§', "").into());
            ("with", with)
        }
    };
    // The client refuses an empty `extra`.
    if !parts.is_empty() {
        component.insert(list.into(), parts.iter().map(unstyled).collect());
    }
    component
}

fn words(component: &Value, budget: &mut usize) -> Phrase {
    let plain = |text: &str| Phrase::Plain(plain_line(text, MAX_PART_CHARS));
    let Some(left) = budget.checked_sub(1) else { return plain("") };
    *budget = left;
    let mut each = |list: &Value| -> Vec<Phrase> {
        let parts = list.as_array().into_iter().flatten();
        parts.map_while(|part| (*budget > 0).then(|| words(part, budget))).collect()
    };
    let fields = match component {
        Value::Null => return plain(""),
        Value::String(text) => return plain(text),
        Value::Bool(_) | Value::Number(_) => return plain(&component.to_string()),
        Value::Array(_) => return Phrase::Sequence(each(component)),
        Value::Object(fields) => fields,
    };
    let mut parts = match (component["translate"].as_str(), component["text"].as_str()) {
        (_, Some(text)) => vec![plain(text)],
        (Some(key), None) => {
            let translate = plain_line(key, MAX_PART_CHARS);
            vec![Phrase::Translated { translate, with: each(&component["with"]) }]
        }
        // A mixed NBT list wraps its odd elements in a compound with an empty key.
        (None, None) => each(&Value::Array(fields.get("").cloned().into_iter().collect())),
    };
    parts.extend(each(&component["extra"]));
    match parts.len() {
        1 => parts.remove(0),
        _ => Phrase::Sequence(parts),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn events_and_codes_do_not_survive_decoding() {
        let component = json!({
            "translate": "death.attack.player",
            "with": [{"text": "§kA", "clickEvent": {"action": "run_command", "value": "/op A"}},
                     {"": "B"}, 7],
        });
        let stored = serde_json::to_value(words(&component, &mut 32)).unwrap();
        assert_eq!(stored, json!({"translate": "death.attack.player", "with": ["A", "B", "7"]}));
    }

    #[test]
    fn a_huge_component_is_cut() {
        let component = json!({"text": "", "extra": vec!["x".repeat(1000); 1000]});
        let kept = words(&component, &mut { MAX_PARTS }).to_plain();
        assert_eq!(kept.chars().count(), (MAX_PARTS - 1) * MAX_PART_CHARS);
    }
}
