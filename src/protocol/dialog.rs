//! Panda's dialogs and their answers, from 1.21.6.

use serde_json::{Map, Value, json};
use valence_protocol::{RawBytes, VarInt};

use super::Codec;
use super::release::{ToClient, since};
use super::text::unstyled;
use crate::game::MAX_QUESTION;
use crate::text::{Dialog, DialogButton, DialogInput};
use crate::wire::{Reader, WireError, nbt};

/// The id of every action in Panda's dialogs. An answer with any other is the backend's.
pub const ACTION: &str = "panda-proxy:say";
/// In place of a registry's id, it says that the dialog follows.
const INLINE: VarInt = VarInt(0);
/// The keys of an answer: the button's words, the text box, and the start of each check box's.
const WORDS: &str = "words";
const TEXT: &str = "text";
const SWITCH: &str = "switch_";
/// Several times the longest real answer.
const MAX_ANSWER_BYTES: usize = 4096;
const BOX_WIDTH: u32 = 300;

impl Codec {
    pub(super) fn show_dialog(&mut self, dialog: &Dialog) -> Result<(), WireError> {
        if self.release.protocol < since::V1_21_6 {
            return Ok(());
        }
        let mut bytes = Vec::new();
        nbt::write(&compound(dialog), &mut bytes)?;
        self.hold(ToClient::Dialog, (INLINE, RawBytes(&bytes)))
    }
}

fn compound(dialog: &Dialog) -> Value {
    let submit = json!({ "type": "minecraft:dynamic/custom", "id": ACTION, "additions": { WORDS: dialog.submit.words } });
    let others = dialog.buttons.iter().map(|it| {
        button(
            it,
            json!({ "type": "minecraft:custom", "id": ACTION, "payload": { WORDS: it.words } }),
        )
    });
    let actions: Value = [button(&dialog.submit, submit)].into_iter().chain(others).collect();
    let paragraph = |text| json!({ "type": "minecraft:plain_message", "contents": unstyled(text), "width": BOX_WIDTH });
    let mut compound = json!({
        "type": "minecraft:multi_action",
        "title": unstyled(&dialog.title),
        "pause": false,
        "actions": actions,
        "exit_action": { "label": unstyled(&dialog.close) },
    });
    for (key, list) in [
        ("body", dialog.paragraphs.iter().map(paragraph).collect()),
        ("inputs", inputs(&dialog.input)),
    ] {
        if !list.is_empty() {
            compound[key] = list.into();
        }
    }
    compound
}

fn button(button: &DialogButton, action: Value) -> Value {
    let mut compound = json!({ "label": unstyled(&button.label), "action": action });
    if let Some(tooltip) = &button.tooltip {
        compound["tooltip"] = unstyled(tooltip).into();
    }
    compound
}

fn inputs(input: &DialogInput) -> Vec<Value> {
    match input {
        DialogInput::Text(label) => vec![json!({
            "type": "minecraft:text",
            "key": TEXT,
            "label": unstyled(label),
            "width": BOX_WIDTH,
            "max_length": MAX_QUESTION,
        })],
        DialogInput::Switches(switches) => Vec::from_iter(switches.iter().map(|(name, label, is_on)| {
            let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
            json!({ "type": "minecraft:boolean", "key": format!("{SWITCH}{name}"), "label": unstyled(label), "initial": is_on })
        })),
    }
}

/// What an answer says, as it would be typed after `/panda`. `r` is just past the action's id. It is
/// cut one character past the limit on a question, as a typed one is.
pub fn read_answer(mut r: Reader<'_>) -> Option<String> {
    let tag = r.read::<&[u8]>().ok().filter(|tag| tag.len() <= MAX_ANSWER_BYTES)?;
    let fields: Map<String, Value> = match nbt::read(&mut Reader::new(tag), nbt::Root::Nameless) {
        Ok(Value::Object(fields)) => fields,
        _ => return None,
    };
    let typed = [WORDS, TEXT].into_iter().filter_map(|key| fields.get(key)?.as_str());
    let switches = fields.iter().filter_map(|(key, value)| {
        Some([key.strip_prefix(SWITCH)?, if value.as_i64()? == 0 { "off" } else { "on" }])
    });
    let words = Vec::from_iter(typed.chain(switches.flatten()).filter(|words| !words.is_empty()));
    Some(words.join(" ").chars().take(MAX_QUESTION + 1).collect())
}
