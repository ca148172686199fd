//! Text components: JSON through 1.20.2, then NBT.

use serde_json::{Map, Value, json};

use super::release::since;
use crate::gamedata::GameData;
use crate::text::{Click, Color, Message, Palette, Phrase, Span, plain_line};
use crate::wire::{Reader, WireError, nbt, put_len};

/// How many characters of an incoming component are kept, with each part counted as one more.
/// A death message goes back to the client inside a reply.
pub const MAX_CHARS: usize = 300;
const MAX_LITERAL_BYTES: usize = 2048;
/// What a client before 1.13 reads of one component. A longer one of ours loses its hovers.
const MAX_COMPONENT_BYTES: usize = 32_000;

pub fn encode(message: &Message, palette: &Palette, protocol: i32) -> Result<Vec<u8>, WireError> {
    let whole = write(&chat_component(message, palette, protocol), protocol)?;
    if whole.len() <= MAX_COMPONENT_BYTES {
        return Ok(whole);
    }
    let lean = |span: &Span| Span {
        click: span.click.clone().filter(|_| span.is_button()),
        hover: None,
        ..span.clone()
    };
    let lean = Message { spans: message.spans.iter().map(lean).collect() };
    write(&chat_component(&lean, palette, protocol), protocol)
}

pub fn chat_component(message: &Message, palette: &Palette, protocol: i32) -> Value {
    let line_length = GameData::of(protocol).features().line_length;
    let component = |span: &Span| {
        let click = span.click.as_ref().filter(|click| can_send(click, line_length));
        // A button that cannot work is left out, and anything else stays as words.
        let is_dead =
            span.is_button() && click.is_none() && matches!(span.click, Some(Click::Run(_)));
        (!is_dead).then(|| {
            styled(&span.phrase, palette.color(span.tone), click, span.hover.as_ref(), protocol)
        })
    };
    // Every span is a compound, since an NBT list holds one type.
    sequence(message.spans.iter().filter_map(component).collect())
}

/// For the action bar before 1.11, which drops a component's styles but obeys formatting codes.
pub fn encode_with_codes(
    message: &Message,
    palette: &Palette,
    protocol: i32,
) -> Result<Vec<u8>, WireError> {
    let coded = |span: &Span| {
        let code = palette.color(span.tone).map_or("§r".into(), |it| format!("§{:x}", it.code()));
        [json!({ "text": code }), unstyled(&span.phrase).into()]
    };
    write(&sequence(message.spans.iter().flat_map(coded).collect()), protocol)
}

/// A server kicks for a command that is too long or has a character that chat forbids, and from 1.21.5
/// a client cannot decode a click that has one.
fn can_send(click: &Click, line_length: usize) -> bool {
    match click {
        Click::Run(command) | Click::Suggest(command) => {
            command.encode_utf16().count() <= line_length
                && !command.contains(|c: char| c.is_control() || c == '§')
        }
        Click::Open(_) => true,
    }
}

fn sequence(spans: Vec<Value>) -> Value {
    json!({ "text": "", "extra": spans })
}

fn write(component: &Value, protocol: i32) -> Result<Vec<u8>, WireError> {
    let mut bytes = Vec::new();
    if protocol >= since::V1_20_3 {
        nbt::write(component, &mut bytes)?;
    } else {
        let json = component.to_string();
        put_len(&mut bytes, json.len());
        bytes.extend(json.bytes());
    }
    Ok(bytes)
}

/// Reads a component's words, leaving its styles and events behind.
pub fn decode(reader: &mut Reader<'_>, protocol: i32) -> Result<Phrase, WireError> {
    Ok(words(&component(reader, protocol)?, &mut { MAX_CHARS }))
}

/// Reads a component's literal text as it is, line breaks and formatting codes included.
pub fn decode_literal(reader: &mut Reader<'_>, protocol: i32) -> Result<String, WireError> {
    let mut text = String::new();
    literal(&component(reader, protocol)?, &mut text);
    Ok(text)
}

/// The same for a scoreboard's text, which was a bare string before 1.13.
pub fn decode_label(reader: &mut Reader<'_>, protocol: i32) -> Result<String, WireError> {
    if protocol >= since::V1_13 {
        return decode_literal(reader, protocol);
    }
    let text: &str = reader.read()?;
    Ok(text[..text.floor_char_boundary(MAX_LITERAL_BYTES)].to_owned())
}

/// Passes over a component, or a scoreboard's bare string, without decoding it.
pub fn skip(reader: &mut Reader<'_>, protocol: i32) -> Result<(), WireError> {
    if protocol >= since::V1_20_3 {
        return nbt::skip(reader, nbt::Root::Nameless);
    }
    reader.read::<&[u8]>().map(drop)
}

fn component(reader: &mut Reader<'_>, protocol: i32) -> Result<Value, WireError> {
    if protocol >= since::V1_20_3 {
        return nbt::read(reader, nbt::Root::Nameless);
    }
    serde_json::from_str(reader.read()?).map_err(|_| WireError::Malformed("JSON"))
}

fn literal(component: &Value, out: &mut String) {
    match component {
        Value::String(text) => {
            *out += &text[..text.floor_char_boundary(MAX_LITERAL_BYTES.saturating_sub(out.len()))]
        }
        Value::Array(parts) => parts.iter().for_each(|part| literal(part, out)),
        Value::Object(_) => {
            ["text", "", "extra"].iter().for_each(|key| literal(&component[key], out))
        }
        _ => {}
    }
}

fn styled(
    phrase: &Phrase,
    color: Option<Color>,
    click: Option<&Click>,
    hover: Option<&Phrase>,
    protocol: i32,
) -> Value {
    let mut component = unstyled(phrase);
    if let Some(color) = color {
        component.insert("color".into(), color.name(protocol >= since::V1_16).into());
    }
    if let Some(click) = click {
        let (action, field, value) = match click {
            Click::Run(command) => ("run_command", "command", command.as_str()),
            Click::Suggest(command) => ("suggest_command", "command", command.as_str()),
            Click::Open(link) => ("open_url", "url", link.as_str()),
        };
        let (key, field) = if protocol >= since::V1_21_5 {
            ("click_event", field)
        } else {
            ("clickEvent", "value")
        };
        component.insert(key.into(), json!({ "action": action, field: value }));
    }
    if let Some(hover) = hover {
        let (key, field) = match protocol {
            ..since::V1_16 => ("hoverEvent", "value"),
            since::V1_16..since::V1_21_5 => ("hoverEvent", "contents"),
            since::V1_21_5.. => ("hover_event", "value"),
        };
        component.insert(key.into(), json!({ "action": "show_text", field: unstyled(hover) }));
    }
    component.into()
}

pub(super) fn unstyled(phrase: &Phrase) -> Map<String, Value> {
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
    *budget = budget.saturating_sub(1);
    let fields = match component {
        Value::Null => return Phrase::Plain(String::new()),
        Value::String(text) => return Phrase::Plain(spend(text, budget)),
        Value::Bool(_) | Value::Number(_) => {
            return Phrase::Plain(spend(&component.to_string(), budget));
        }
        Value::Array(_) => return Phrase::Sequence(each(component, budget)),
        Value::Object(fields) => fields,
    };
    let mut parts = match (component["translate"].as_str(), component["text"].as_str()) {
        (_, Some(text)) => vec![Phrase::Plain(spend(text, budget))],
        (Some(key), None) => {
            let translate = spend(key, budget);
            vec![Phrase::Translated { translate, with: each(&component["with"], budget) }]
        }
        // A mixed NBT list wraps its odd elements in a compound with an empty key.
        (None, None) => fields.get("").map(|inner| words(inner, budget)).into_iter().collect(),
    };
    parts.extend(each(&component["extra"], budget));
    match parts.len() {
        1 => parts.remove(0),
        _ => Phrase::Sequence(parts),
    }
}

fn each(list: &Value, budget: &mut usize) -> Vec<Phrase> {
    let parts = list.as_array().into_iter().flatten();
    parts.map_while(|part| (*budget > 0).then(|| words(part, budget))).collect()
}

fn spend(text: &str, budget: &mut usize) -> String {
    let line = plain_line(text, *budget);
    *budget = budget.saturating_sub(line.chars().count());
    line
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Tone;

    #[test]
    fn events_and_codes_do_not_survive_decoding() {
        let component = json!({
            "translate": "death.attack.player",
            "with": [{"text": "§kA", "clickEvent": {"action": "run_command", "value": "/op A"}},
                     {"": "B"}, 7],
        });
        let stored = serde_json::to_value(words(&component, &mut 99)).unwrap();
        assert_eq!(stored, json!({"translate": "death.attack.player", "with": ["A", "B", "7"]}));
    }

    #[test]
    fn no_click_is_sent_that_would_end_the_connection() {
        let span = |tone, command: &str| Span {
            click: Some(Click::Run(command.into())),
            ..Span::new(Phrase::Plain("a".into()), tone)
        };
        for (command, protocol, is_sent) in [
            ("/".repeat(100), 47, true),
            ("/".repeat(101), 47, false),
            ("/".repeat(101), 315, true),
            ("/a§".into(), 777, false),
            ("/a\n".into(), 777, false),
        ] {
            let message =
                Message { spans: vec![span(Tone::Item, &command), span(Tone::Accept, &command)] };
            let component = chat_component(&message, &Palette::default(), protocol);
            assert_eq!(component["extra"].as_array().unwrap().len(), 1 + usize::from(is_sent));
            assert_eq!(component.to_string().contains("run_command"), is_sent, "{command}");
        }
    }

    #[test]
    fn a_message_that_is_too_long_for_an_old_client_loses_its_hovers() {
        let text = |len| Phrase::Plain("a".repeat(len));
        let spans = vec![Span { hover: Some(text(400)), ..Span::new(text(9), Tone::Item) }; 100];
        assert!(encode(&Message { spans }, &Palette::default(), 47).unwrap().len() < 4000);
    }

    #[test]
    fn a_huge_component_is_cut() {
        let component = json!({"text": "", "extra": vec!["x".repeat(1000); 1000]});
        let kept = words(&component, &mut { MAX_CHARS }).to_plain();
        assert_eq!(kept.chars().count(), MAX_CHARS - 2);
    }
}
