//! A model's reply, made fit for chat.

mod claims;
mod ids;
mod markdown;

pub use claims::{Confirmed, claims_a_command};

use crate::assistant::prelude::*;
use crate::assistant::wording;
use crate::text::{plain_line, without_codes};

/// 600 with `[Panda] ` in front.
const MAX_CHARS: usize = 592;
/// Closed chat shows ten lines, and a long one wraps.
const MAX_LINES: usize = 8;
/// A model's text is read only this far.
const MAX_READ_BYTES: usize = 4 * 1024;

/// Plain text of bounded length, with no empty line.
#[derive(Debug, Default)]
pub struct Prose(String);

impl Prose {
    pub fn new(text: &str) -> Self {
        let text = markdown::strip(&text[..text.floor_char_boundary(MAX_READ_BYTES)]);
        // Codes go after the Markdown, since an entity such as `&sect;` can spell one.
        let lines = text.lines().map(|line| plain_line(&without_codes(line), MAX_READ_BYTES));
        let lines = Vec::from_iter(lines.filter(|line| !line.trim().is_empty()));
        Self(cut(&Vec::from_iter(lines.iter().map(|line| line.trim())).join("\n")))
    }

    pub fn has_question(&self) -> bool {
        wording::sentences(&self.0).any(|at| self.0[at].trim_end().ends_with(['?', '？']))
    }

    /// With ids as the model wrote them.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// With ids as translated names. Each line after the first is marked, so that it cannot pass for
    /// another player's chat or the server's.
    pub fn line(&self, view: &View) -> Line {
        Line::join(self.0.lines().map(|line| ids::translate(line, view)), "reply-line-break")
    }
}

/// Ends a text that is too long at a sentence, unless that would leave next to nothing.
fn cut(text: &str) -> String {
    let limit = |chars: usize| text.char_indices().nth(chars).map(|(index, _)| index);
    let last_line_end = text.match_indices('\n').nth(MAX_LINES - 1).map(|(index, _)| index);
    let Some(most) = limit(MAX_CHARS).into_iter().chain(last_line_end).min() else {
        return text.to_owned();
    };
    let least = limit(MAX_CHARS / 8).unwrap_or(most).min(most / 2);
    // A line that was wrapped by hand runs on in lower case.
    let runs_on = |end: usize| {
        let is_open = text[..end].trim_end().ends_with(|c: char| c.is_alphanumeric() || c == ',');
        is_open && text[end..].starts_with(char::is_lowercase)
    };
    let ends = wording::sentences(text).map(|sentence| sentence.end).filter(|end| !runs_on(*end));
    let kept = ends.map(|end| text[..end].trim_end()).take_while(|kept| kept.len() <= most);
    let kept = kept.filter(|kept| !kept.ends_with([':', '：']));
    match kept.last().filter(|kept| kept.len() >= least) {
        Some(kept) => kept.to_owned(),
        None => text[..most].chars().take(MAX_CHARS - 1).chain(['…']).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markdown_goes_and_lines_stay() {
        for (text, expected) in [
            (
                "# Piston\n\nYou need:\n* **3** planks\n* `4` _stone_",
                "Piston\nYou need:\n- 3 planks\n- 4 stone",
            ),
            ("3. Mine\n4. Smelt\n   - twice", "3. Mine\n4. Smelt\n- twice"),
            ("One.\r\nTwo.<br>Three.\n\n---\n> Four.", "One.\nTwo.\nThree.\nFour."),
            ("```text\n/tpa <player>\n```", "/tpa <player>"),
            ("| a | b |\n|---|---|\n| 1 | 2 |", "a | b\n1 | 2"),
            (
                "See [rules](https://a.example) or <https://b.example>.",
                "See rules (https://a.example) or https://b.example.",
            ),
            ("需要**“铁”**和~~金~~。", "需要“铁”和金。"),
            ("&sect;cRed&#x202e; §lbold\0", "Red bold"),
        ] {
            assert_eq!(Prose::new(text).as_str(), expected);
        }
    }

    #[test]
    fn what_only_looks_like_markdown_stays() {
        for text in
            ["Dig 2*3*4 blocks.", "Use /tp ~ ~5 ~ or /tpa <player>.", "Ask _a or x_y_z, ~5~."]
        {
            assert_eq!(Prose::new(text).as_str(), text);
        }
    }

    #[test]
    fn a_long_reply_ends_at_a_sentence() {
        for sentence in ["It is 2.5 blocks high in 1.20. ", "苦力怕会爆炸，要小心。"] {
            let prose = Prose::new(&sentence.repeat(9_999)).0;
            let whole = MAX_CHARS / sentence.chars().count();
            assert_eq!(prose, sentence.repeat(whole).trim_end());
        }
        let lead_in = format!("{0}.\nThen:\n1. {0}", "a".repeat(400));
        assert_eq!(Prose::new(&lead_in).0, format!("{}.", "a".repeat(400)));
        let endless = Prose::new(&format!("Sure. {}", "a".repeat(999))).0;
        assert!(endless.ends_with("a…") && endless.chars().count() == MAX_CHARS);
        assert_eq!(Prose::new(&"a\n".repeat(99)).0.lines().count(), MAX_LINES);
        let seven = "- Stone\n".repeat(7);
        for eighth in ["Then you need:\n- Iron", "Then dig\ndown to the ore."] {
            assert_eq!(Prose::new(&format!("{}\n\n{eighth}", seven)).0, seven.trim_end());
        }
    }

    #[test]
    fn only_a_mark_that_ends_a_sentence_asks() {
        assert!(Prose::new("Which one? I know two.").has_question());
        assert!(!Prose::new("Vote at https://a.example/?id=1 daily.").has_question());
    }
}
