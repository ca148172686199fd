//! A message that is not yet in any language.

use std::borrow::Cow;
use std::ops::{Range, RangeInclusive};

use fluent_bundle::FluentArgs;

use super::Language;
use crate::text::{Click, Phrase, Span, Tone};

/// Each text argument goes through Fluent as one of these characters, which keeps translatable
/// arguments whole and players' text out of the formatter. They are Unicode noncharacters, since
/// resource packs use the private-use area for icons.
pub(super) const MARKERS: RangeInclusive<char> = '\u{fdd0}'..='\u{fdef}';

/// A message key with its arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    key: Cow<'static, str>,
    args: Vec<(&'static str, Arg)>,
    mark: Option<Box<Mark>>,
}

/// How a line stands out from the text around it.
#[derive(Clone, Debug, Default, PartialEq)]
struct Mark {
    tone: Tone,
    click: Option<Click>,
    hover: Option<Line>,
    is_button: bool,
}

/// Finds the first command that a text mentions, and what a click on it does.
pub type Linker = fn(&str) -> Option<(Range<usize>, Click)>;

#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    Number(i64),
    Phrase(Phrase),
    /// Lines with a message key's text between them.
    Lines(Vec<Line>, &'static str),
}

impl Line {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), args: Vec::new(), mark: None }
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

    /// Colours it.
    pub fn toned(mut self, tone: Tone) -> Self {
        self.mark.get_or_insert_default().tone = tone;
        self
    }

    pub fn hovered(mut self, hover: Self) -> Self {
        self.mark.get_or_insert_default().hover = Some(hover);
        self
    }

    /// Makes all of it one thing to click, whatever styles its arguments have.
    pub fn clicked(mut self, click: Click) -> Self {
        self.mark.get_or_insert_default().click = Some(click);
        self
    }

    /// Makes it a button that says `subcommand` to Panda. A model is not shown buttons.
    pub fn button(self, tone: Tone, subcommand: &str) -> Self {
        let mut line = self.toned(tone).clicked(Click::panda(subcommand));
        line.mark.get_or_insert_default().is_button = true;
        line
    }

    /// Without its own style.
    pub fn unmarked(self) -> Self {
        Self { mark: None, ..self }
    }

    /// Changes what each click in it does.
    pub fn map_clicks(&mut self, map: &impl Fn(&Click) -> Click) {
        if let Some(click) = self.mark.as_mut().and_then(|mark| mark.click.as_mut()) {
            *click = map(click);
        }
        for (_, arg) in &mut self.args {
            if let Arg::Lines(lines, _) = arg {
                lines.iter_mut().for_each(|line| line.map_clicks(map));
            }
        }
    }

    /// Its words, without styles or buttons.
    pub fn render(&self, language: &Language) -> Phrase {
        let mut out = Renderer { language, linker: None, runs: Vec::new() };
        out.line(self, &Style::default());
        sequence(out.runs.pop().map(|(_, parts)| parts).unwrap_or_default())
    }

    /// Its words with their styles. `linker` is shown the text of the messages, and never an argument's.
    pub fn spans(&self, language: &Language, linker: Linker) -> Vec<Span> {
        let mut out = Renderer { language, linker: Some(linker), runs: Vec::new() };
        out.line(self, &Style::default());
        let span = |(Style { tone, click, hover }, parts)| Span {
            phrase: sequence(parts),
            tone,
            click,
            hover,
        };
        out.runs.into_iter().map(span).collect()
    }

    /// As plain text, with each item by its registry name.
    pub fn plain(&self, language: &Language) -> String {
        let text = self.render(language).to_plain();
        text.replace("item.minecraft.", "").replace("block.minecraft.", "")
    }

    fn is_button(&self) -> bool {
        self.mark.as_ref().is_some_and(|mark| mark.is_button)
    }
}

#[derive(Clone, Default, PartialEq)]
struct Style {
    tone: Tone,
    click: Option<Click>,
    hover: Option<Phrase>,
}

struct Renderer<'a> {
    language: &'a Language,
    /// `None` leaves out all styles and buttons.
    linker: Option<Linker>,
    /// Neighbours differ in style.
    runs: Vec<(Style, Vec<Phrase>)>,
}

impl Renderer<'_> {
    fn line(&mut self, line: &Line, outer: &Style) {
        let mark = line.mark.as_ref().filter(|_| self.linker.is_some() && outer.click.is_none());
        let own = mark.map(|mark| {
            let hover = mark.hover.as_ref().map(|hover| hover.render(self.language));
            Style { tone: mark.tone, click: mark.click.clone(), hover }
        });
        let style = own.as_ref().unwrap_or(outer);
        let mut args = FluentArgs::new();
        for (marker, (name, arg)) in MARKERS.zip(&line.args) {
            match arg {
                Arg::Number(number) => args.set(*name, *number),
                _ => args.set(*name, marker.to_string()),
            }
        }
        let text = self.language.format(&line.key, &args);
        let arg_of = |c: char| MARKERS.zip(&line.args).find(|(marker, _)| *marker == c);
        for piece in text.split_inclusive(|c| arg_of(c).is_some()) {
            let Some((marker, (_, arg))) = piece.chars().next_back().and_then(arg_of) else {
                self.message_text(piece, style);
                continue;
            };
            self.message_text(&piece[..piece.len() - marker.len_utf8()], style);
            self.arg(arg, style);
        }
    }

    fn arg(&mut self, arg: &Arg, style: &Style) {
        match arg {
            Arg::Number(number) => self.push(Phrase::Plain(number.to_string()), style),
            Arg::Phrase(phrase) => self.push(phrase.clone(), style),
            Arg::Lines(lines, separator) => {
                let shows_buttons = self.linker.is_some();
                let shown = lines.iter().filter(|line| shows_buttons || !line.is_button());
                for (index, line) in shown.enumerate() {
                    if index > 0 {
                        self.line(&Line::new(*separator), style);
                    }
                    self.line(line, style);
                }
            }
        }
    }

    fn message_text(&mut self, mut text: &str, style: &Style) {
        while style.click.is_none()
            && let Some((range, click)) = self.linker.and_then(|linker| linker(text))
        {
            self.push(Phrase::Plain(text[..range.start].into()), style);
            let link = Style { tone: Tone::Command, click: Some(click), hover: None };
            self.push(Phrase::Plain(text[range.clone()].into()), &link);
            text = &text[range.end..];
        }
        self.push(Phrase::Plain(text.into()), style);
    }

    fn push(&mut self, phrase: Phrase, style: &Style) {
        if matches!(&phrase, Phrase::Plain(text) if text.is_empty()) {
            return;
        }
        if self.runs.last().is_none_or(|(last, _)| last != style) {
            self.runs.push((style.clone(), Vec::new()));
        }
        if let Some((_, parts)) = self.runs.last_mut() {
            append(parts, phrase);
        }
    }
}

fn sequence(mut parts: Vec<Phrase>) -> Phrase {
    match parts.len() {
        1 => parts.remove(0),
        _ => Phrase::Sequence(parts),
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
