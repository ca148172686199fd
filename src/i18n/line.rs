//! A message that is not yet in any language.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use fluent_bundle::FluentArgs;

use super::Language;
use crate::text::Phrase;

/// Each text argument goes through Fluent as one of these characters, which keeps translatable
/// arguments whole and players' text out of the formatter. They are Unicode noncharacters, since
/// resource packs use the private-use area for icons.
pub(super) const MARKERS: RangeInclusive<char> = '\u{fdd0}'..='\u{fdef}';

/// A message key with its arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    key: Cow<'static, str>,
    args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    Number(i64),
    Phrase(Phrase),
    /// Lines with a message key's text between them.
    Lines(Vec<Line>, &'static str),
}

impl Line {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), args: Vec::new() }
    }

    /// Text that needs no translation by Panda.
    pub fn text(text: impl Into<Arg>) -> Self {
        Self::new("verbatim").with("text", text)
    }

    /// Several lines as one, with the text of the key `separator` between them.
    pub fn join(lines: impl IntoIterator<Item = Self>, separator: &'static str) -> Self {
        Self::text(Arg::Lines(lines.into_iter().collect(), separator))
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn with(mut self, name: &'static str, arg: impl Into<Arg>) -> Self {
        self.args.push((name, arg.into()));
        self
    }

    pub fn render(&self, language: &Language) -> Phrase {
        let mut args = FluentArgs::new();
        for (marker, (name, arg)) in MARKERS.zip(&self.args) {
            match arg {
                Arg::Number(number) => args.set(*name, *number),
                _ => args.set(*name, marker.to_string()),
            }
        }
        let mut parts = Vec::new();
        for c in language.format(&self.key, &args).chars() {
            match MARKERS.zip(&self.args).find(|(marker, _)| *marker == c) {
                Some((_, (_, arg))) => arg.render_into(&mut parts, language),
                None => append(&mut parts, Phrase::Plain(c.into())),
            }
        }
        match parts.len() {
            1 => parts.remove(0),
            _ => Phrase::Sequence(parts),
        }
    }

    /// As plain text, with each item by its registry name.
    pub fn plain(&self, language: &Language) -> String {
        let text = self.render(language).to_plain();
        text.replace("item.minecraft.", "").replace("block.minecraft.", "")
    }
}

impl Arg {
    fn render_into(&self, parts: &mut Vec<Phrase>, language: &Language) {
        match self {
            Self::Number(number) => append(parts, Phrase::Plain(number.to_string())),
            Self::Phrase(phrase) => append(parts, phrase.clone()),
            Self::Lines(lines, separator) => {
                for (index, line) in lines.iter().enumerate() {
                    if index > 0 {
                        append(parts, Line::new(*separator).render(language));
                    }
                    append(parts, line.render(language));
                }
            }
        }
    }
}

/// Keeps neighbouring plain text in one piece.
fn append(parts: &mut Vec<Phrase>, phrase: Phrase) {
    match (parts.last_mut(), phrase) {
        (_, Phrase::Sequence(inner)) => inner.into_iter().for_each(|part| append(parts, part)),
        (Some(Phrase::Plain(last)), Phrase::Plain(text)) => last.push_str(&text),
        (_, phrase) => parts.push(phrase),
    }
}

impl From<i64> for Arg {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<i32> for Arg {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Arg {
    fn from(number: usize) -> Self {
        Self::Number(number.try_into().unwrap_or(i64::MAX))
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Phrase(Phrase::Plain(text.into()))
    }
}

impl From<Phrase> for Arg {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

impl From<Line> for Arg {
    fn from(line: Line) -> Self {
        Self::Lines(vec![line], "space")
    }
}
