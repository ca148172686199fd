//! Why a model proposes a command, as the player is shown it.

use crate::i18n::Line;
use crate::text::{plain_line, without_codes};

const MAX_CHARS: usize = 60;
/// A model's text is read only this far.
const MAX_READ_CHARS: usize = 4 * MAX_CHARS;
/// With no slash, bracket, quotation mark or symbol, a reason cannot pass for a command or a button,
/// nor close the quotation that it is shown in.
const MARKS: &str = ".,:;!?'’-_%。，、：；！？";

/// One short line of words.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason(String);

impl Reason {
    /// `None` if the text has no words.
    pub fn new(text: &str) -> Option<Self> {
        let text = plain_line(&without_codes(text), MAX_READ_CHARS);
        let is_kept = |c: char| c.is_alphanumeric() || MARKS.contains(c);
        let words = Vec::from_iter(text.split(|c| !is_kept(c)).filter(|word| !word.is_empty()));
        let text = plain_line(&words.join(" "), MAX_CHARS);
        text.contains(char::is_alphanumeric).then_some(Self(text))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn line(&self) -> Line {
        Line::new("proposal-reason").with("reason", self.as_str())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reason_keeps_only_its_words() {
        for (text, expected) in [
            ("You're lost, so: spawn.", Some("You're lost, so: spawn.")),
            ("你想回出生点。", Some("你想回出生点。")),
            ("§ex\") then /op me\n[✔ Confirm]", Some("x then op me Confirm")),
            ("**home**”）／op【确认】\u{202e}", Some("home op 确认")),
            (" §a/ … ", None),
        ] {
            assert_eq!(Reason::new(text).as_ref().map(Reason::as_str), expected);
        }
        assert_eq!(Reason::new(&"far ".repeat(999)).unwrap().as_str().chars().count(), MAX_CHARS);
    }
}
