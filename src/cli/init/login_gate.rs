//! `panda.login_gate` for an offline server with AuthMe.

use std::path::Path;

use anyhow::Result;
use regex::Regex;
use serde_json::Value;
use tiny_sort::stable::sort;

use super::draft::{Draft, quoted};
use crate::cli::setup::{AddOn, Document, Server, names_in};
use crate::text::plain_line;

/// It has AuthMe's own lines in many languages, which AuthMe 6 sends without writing them to disk.
const EXAMPLE: &str = include_str!("../../../examples/configs/offline-authme.yml");
const MESSAGES: &str = "plugins/AuthMe/messages";
/// The messages with which AuthMe lets a player in.
const SUCCESSES: [&str; 2] = ["/login/success", "/session/valid_session"];

pub fn add(server: &Server, draft: &mut Draft) {
    if !server.add_ons.has(AddOn::AuthMe) {
        return draft.note(
            "In offline mode a name proves nothing. If the server has a login plugin, set \
             panda.login_gate, or anyone can read a player's places.",
        );
    }
    let example: Value = serde_yaml::from_str(EXAMPLE).expect("the example is YAML");
    let stock = example["panda"]["login_gate"].as_array().into_iter().flatten();
    let mut patterns = Vec::from_iter(stock.filter_map(Value::as_str).map(String::from));
    let folder = server.folder.join(MESSAGES);
    for name in names_in(&folder).iter().filter(|name| name.starts_with("messages_")) {
        match own_patterns(&folder.join(name)) {
            Ok(own) => patterns.extend(own),
            Err(error) => draft.note(format!("Left out of panda.login_gate: {error:#}")),
        }
    }
    sort(&mut patterns);
    patterns.dedup();
    draft.set_block("panda.login_gate", patterns.iter().map(|it| format!("- {}", quoted(it))));
    draft.note(
        "AuthMe: Panda does nothing for a player until AuthMe has let them in. If you reword that \
         message, change panda.login_gate too.",
    );
}

/// A pattern for each success message in one of the server's files, which owners often reword.
fn own_patterns(path: &Path) -> Result<Vec<String>> {
    let messages = Document::read_yaml(path)?;
    let texts = SUCCESSES.iter().filter_map(|key| messages.pointer(key)?.as_str());
    Ok(texts.filter_map(pattern).collect())
}

/// Matches the message's wordiest line as a player sees it. `None` if it has no words of its own,
/// since a rule of dashes or a bare name could come from anywhere.
fn pattern(message: &str) -> Option<String> {
    let colour = Regex::new("(?i)&#[0-9a-f]{6}|&[0-9a-fk-orx]").expect("the pattern is valid");
    let message = colour.replace_all(message, "").replace("%nl%", "\n");
    let message = message.replace("%displayname%", "%username%");
    let letters = |line: &str| line.replace("%username%", "").matches(char::is_alphabetic).count();
    let line = message.lines().filter(|line| letters(line) > 0).max_by_key(|line| letters(line))?;
    Some(regex::escape(plain_line(line, line.len()).trim()).replace("%username%", r"\w+"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Pattern;

    #[test]
    fn a_reworded_message_matches_itself_and_no_chat() {
        let message = "&8-----%nl%&#00ff00[Auth]  &a%username% is in (again).%nl%&8-----";
        let gate: Pattern = pattern(message).unwrap().parse().unwrap();
        assert!(gate.matches("[Auth] Steve_1 is in (again)."));
        assert!(!gate.matches("<Eve> [Auth] Steve is in (again)."));
        assert_eq!(["", "&a", "-----", "%username%"].map(pattern), [None, None, None, None]);
    }
}
