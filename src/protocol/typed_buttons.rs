//! Buttons for a client that cannot click chat, as Bedrock's cannot.

use crate::consent::is_token;
use crate::text::{Click, Message, Phrase, Tone};

/// Turns each button into its label and the words to type. Other clicks are only short cuts, and
/// stay as they are.
pub fn spell_out(mut message: Message) -> Message {
    let is_button = |tone| matches!(tone, Tone::Command | Tone::Accept | Tone::Decline);
    for span in message.spans.iter_mut().filter(|span| is_button(span.tone)) {
        let Some(click) = span.click.take() else { continue };
        let typed = match &click {
            Click::Run(command) | Click::Suggest(command) => without_token(command),
            Click::Open(link) => link.as_str(),
        };
        if span.phrase.to_plain() != typed {
            let label = without_brackets(span.phrase.clone());
            span.phrase = Phrase::Sequence(vec![label, Phrase::Plain(format!(": {typed}"))]);
        }
    }
    message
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
    match &label {
        Phrase::Plain(text) => {
            let inner = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
            Phrase::Plain(inner.unwrap_or(text).to_owned())
        }
        _ => label,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Link;

    #[test]
    fn only_buttons_are_spelt_out() {
        let run = |command: &str| Click::Run(command.into());
        let link = Click::Open(Link::new("https://a.example/b".into()).unwrap());
        for (label, tone, click, expected) in [
            (
                "[Go]",
                Tone::Accept,
                run("/panda find guide 0123456789abcdef"),
                "Go: /panda find guide 0123456789abcdef",
            ),
            ("[No]", Tone::Decline, run("/panda cancel 0123456789abcdef"), "No: /panda cancel"),
            ("/msg a b", Tone::Command, Click::Suggest("/msg a b".into()), "/msg a b"),
            ("[Wiki]", Tone::Command, link, "Wiki: https://a.example/b"),
            ("[home]", Tone::Plain, run("/panda guide home"), "[home]"),
        ] {
            let message =
                Message { spans: Vec::new() }.and(Phrase::Plain(label.into()), tone, Some(click));
            let span = spell_out(message).spans.pop().unwrap();
            assert_eq!(
                (&*span.phrase.to_plain(), span.click.is_some()),
                (expected, tone == Tone::Plain)
            );
        }
    }
}
