//! Buttons for a client that cannot click chat, as Bedrock's cannot.

use std::collections::VecDeque;

use crate::consent::is_token;
use crate::text::{Click, Message, Phrase, Span};

const ROOT: &str = "/panda ";
/// Longer words after `/panda`, which mostly hold an id, are given a number to type instead.
const MAX_TYPED_CHARS: usize = 16;
/// The chat keeps fewer lines than this.
const MAX_NUMBERED: usize = 128;

#[derive(Default)]
pub struct TypedButtons {
    /// Each number with the words that it stands for, newest last.
    numbered: VecDeque<(u64, String)>,
}

impl TypedButtons {
    /// Turns each button into its label and the words to type. Other clicks are only short cuts, and
    /// stay as they are.
    pub fn spell_out(&mut self, mut message: Message) -> Message {
        for span in message.spans.iter_mut().filter(|span| span.is_button()) {
            self.spell_out_span(span);
        }
        message
    }

    /// What was typed after `/panda`, with a button's number replaced by its words.
    pub fn expand(&self, typed: String) -> String {
        let number = typed.trim().parse().ok();
        let button = self.numbered.iter().find(|(own, _)| Some(*own) == number);
        button.map_or(typed, |(_, words)| words.clone())
    }

    fn spell_out_span(&mut self, span: &mut Span) {
        let label = span.phrase.to_plain();
        let typed = match span.click.take() {
            // The help's own words are a list to read.
            Some(click) if click == Click::panda(&format!("help {label}")) => return,
            Some(Click::Run(command) | Click::Suggest(command)) if command.trim() == label => {
                return;
            }
            Some(Click::Run(command)) => self.shorten(without_token(&command)),
            Some(Click::Suggest(command)) => command,
            Some(Click::Open(link)) => link.as_str().into(),
            None => return,
        };
        let label = without_brackets(span.phrase.clone());
        span.phrase = Phrase::Sequence(vec![label, Phrase::Plain(format!(": {typed}"))]);
    }

    fn shorten(&mut self, command: &str) -> String {
        let is_long = |words: &&str| words.chars().count() > MAX_TYPED_CHARS;
        let Some(words) = command.strip_prefix(ROOT).filter(is_long) else { return command.into() };
        let number = self.numbered.back().map_or(1, |(last, _)| last + 1);
        if self.numbered.len() == MAX_NUMBERED {
            self.numbered.pop_front();
        }
        self.numbered.push_back((number, words.into()));
        format!("{ROOT}{number}")
    }
}

/// With no token, these answer the one proposal that is waiting.
fn without_token(command: &str) -> &str {
    match command.rsplit_once(' ') {
        Some((verb @ ("/panda confirm" | "/panda cancel"), token)) if is_token(token) => verb,
        _ => command,
    }
}

/// Brackets would still look like something to tap.
fn without_brackets(label: Phrase) -> Phrase {
    let trim = |part: Option<&mut Phrase>, bracket: char| {
        if let Some(Phrase::Plain(text)) = part {
            *text = text.trim_matches(bracket).into();
        }
    };
    let mut parts = match label {
        Phrase::Sequence(parts) => parts,
        single => vec![single],
    };
    trim(parts.first_mut(), '[');
    trim(parts.last_mut(), ']');
    Phrase::Sequence(parts)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Link, Tone};

    fn spell(buttons: &mut TypedButtons, label: &str, tone: Tone, click: Click) -> Span {
        let span = Span { click: Some(click), ..Span::new(Phrase::Plain(label.into()), tone) };
        buttons.spell_out(Message { spans: vec![span] }).spans.remove(0)
    }

    #[test]
    fn only_buttons_are_spelt_out() {
        let link = Click::Open(Link::new("https://a.example/b".into()).unwrap());
        for (label, tone, click, expected) in [
            ("[Go]", Tone::Accept, Click::panda("guide home"), "Go: /panda guide home"),
            ("[No]", Tone::Decline, Click::panda("cancel 0123456789abcdef"), "No: /panda cancel"),
            ("/msg a b", Tone::Command, Click::Suggest("/msg a b".into()), "/msg a b"),
            ("/panda note", Tone::Command, Click::Suggest("/panda note ".into()), "/panda note"),
            ("menu", Tone::Command, Click::panda("help menu"), "menu"),
            ("[Wiki]", Tone::Command, link, "Wiki: https://a.example/b"),
            ("[home]", Tone::Plain, Click::panda("guide home"), "[home]"),
        ] {
            let span = spell(&mut TypedButtons::default(), label, tone, click);
            assert_eq!(span.phrase.to_plain(), expected);
            assert_eq!(span.click.is_some(), tone == Tone::Plain);
        }
    }

    #[test]
    fn a_long_command_gets_a_number_that_is_never_used_again() {
        let mut buttons = TypedButtons::default();
        let words = |number: usize| format!("find guide {number:016x}");
        for number in 1..=MAX_NUMBERED + 1 {
            let span = spell(&mut buttons, "[Go]", Tone::Accept, Click::panda(&words(number)));
            assert_eq!(span.phrase.to_plain(), format!("Go: /panda {number}"));
        }
        assert_eq!(buttons.expand(" 2".into()), words(2));
        for other in ["1", "999", "2 torches"] {
            assert_eq!(buttons.expand(other.into()), other);
        }
    }
}
