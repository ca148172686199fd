//! What an ability or a tip has to say, and how it is rendered for chat and for a model.

use serde_json::{Value, json};

use super::commands::find_link;
use crate::i18n::{Language, Line};
use crate::text::{Click, Link, Message, Tone};

/// Chat messages, and the data behind them. A model gets the data, or else the messages in English.
#[derive(Clone, Debug, Default)]
pub struct Reply {
    messages: Vec<Vec<Line>>,
    data: Value,
}

impl Reply {
    /// A reply for a model alone.
    pub fn data(data: Value) -> Self {
        Self { messages: Vec::new(), data }
    }

    /// One message, of those sentences that are there.
    pub fn sentences(lines: impl IntoIterator<Item = Option<Line>>) -> Self {
        Line::join(lines.into_iter().flatten(), "space").into()
    }

    /// Adds a message.
    pub fn then(mut self, line: Line) -> Self {
        self.messages.push(Vec::new());
        self.and(line)
    }

    /// Adds a list, `per_message` rows at a time, so that no message is longer than a model's may be.
    pub fn rows(self, rows: impl IntoIterator<Item = Line>, per_message: usize) -> Self {
        let rows = Vec::from_iter(rows);
        let pages = rows.chunks(per_message).map(|page| Line::join(page.to_vec(), "newline"));
        pages.fold(self, Self::then)
    }

    /// Adds to the last message.
    pub fn and(mut self, line: Line) -> Self {
        self.messages.last_mut().into_iter().for_each(|parts| parts.push(line.clone()));
        self
    }

    /// Adds a server command, exactly as it would be sent.
    pub fn command(self, typed: &str) -> Self {
        self.and(Line::text(typed).toned(Tone::Command))
    }

    /// Adds a server command that a click puts in the chat box.
    pub fn suggestion(self, typed: &str) -> Self {
        self.and(Line::text(typed).toned(Tone::Command).clicked(Click::Suggest(typed.into())))
    }

    /// Adds a button that says `subcommand` to Panda.
    pub fn button(self, label: Line, tone: Tone, subcommand: &str) -> Self {
        self.and(label.button(tone, subcommand))
    }

    /// Adds buttons on a line of their own, where the chat does not break one in two.
    pub fn buttons_below(mut self, buttons: impl IntoIterator<Item = Line>) -> Self {
        if let Some(parts) = self.messages.last_mut() {
            let lines =
                [Line::join(std::mem::take(parts), "word-gap"), Line::join(buttons, "word-gap")];
            parts.push(Line::join(lines, "newline"));
        }
        self
    }

    /// Adds a button that opens a web page.
    pub fn link(self, label: Line, link: Link) -> Self {
        self.and(label.button(Tone::Command, "").clicked(Click::Open(link)))
    }

    pub fn with_data(self, data: Value) -> Self {
        Self { data, ..self }
    }

    pub fn with_field(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.data[name] = value.into();
        self
    }

    /// Replaces the words of the first message, and keeps its buttons.
    pub fn reworded(mut self, words: Line) -> Self {
        if let Some(first) = self.messages.first_mut().and_then(|parts| parts.first_mut()) {
            *first = words;
        }
        self
    }

    pub fn has_messages(&self) -> bool {
        !self.messages.is_empty()
    }

    pub fn for_chat(&self, language: &Language) -> Vec<Message> {
        self.lines().map(|line| Message::from_panda(line.spans(language, find_link))).collect()
    }

    pub fn for_model(&self, english: &Language) -> Value {
        match &self.data {
            Value::Null => json!({ "text": self.plain(english) }),
            data => data.clone(),
        }
    }

    /// The words without the buttons, and with each item by its registry name.
    pub fn plain(&self, language: &Language) -> String {
        Vec::from_iter(self.lines().map(|line| line.plain(language))).join("\n")
    }

    fn lines(&self) -> impl Iterator<Item = Line> {
        self.messages.iter().map(|parts| Line::join(parts.clone(), "word-gap"))
    }
}

/// A row of a list, with its buttons after it.
pub fn with_buttons(line: Line, buttons: impl IntoIterator<Item = Line>) -> Line {
    Line::join([line].into_iter().chain(buttons), "word-gap")
}

/// A button that deletes something. Its subcommand must ask first.
pub fn forget_button(subcommand: &str) -> Line {
    Line::new("button-forget").button(Tone::Decline, subcommand)
}

impl From<Line> for Reply {
    fn from(line: Line) -> Self {
        Self::default().then(line)
    }
}
