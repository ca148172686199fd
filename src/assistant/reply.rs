//! What an ability or a tip has to say, and how it is rendered for chat and for a model.

use serde_json::{Value, json};

use crate::i18n::{Language, Line};
use crate::text::{Click, Link, Message, Tone};

/// Chat messages, and the data behind them. A model gets the data, or else the messages in English.
#[derive(Clone, Debug, Default)]
pub struct Reply {
    messages: Vec<Vec<Part>>,
    data: Value,
}

#[derive(Clone, Debug)]
struct Part {
    line: Line,
    tone: Tone,
    click: Option<Click>,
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
    pub fn and(self, line: Line) -> Self {
        self.part(line, Tone::Plain, None)
    }

    /// Adds a server command, exactly as it would be sent.
    pub fn command(self, typed: &str) -> Self {
        self.part(Line::text(typed), Tone::Command, None)
    }

    /// Adds a server command that a click puts in the chat box.
    pub fn suggestion(self, typed: &str) -> Self {
        self.part(Line::text(typed), Tone::Command, Some(Click::Suggest(typed.into())))
    }

    /// Adds a button that says `subcommand` to Panda.
    pub fn button(self, label: Line, tone: Tone, subcommand: &str) -> Self {
        self.part(label, tone, Some(Click::Run(format!("/panda {subcommand}"))))
    }

    /// Adds a button that opens a web page.
    pub fn link(self, label: Line, link: Link) -> Self {
        self.part(label, Tone::Command, Some(Click::Open(link)))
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
            first.line = words;
        }
        self
    }

    pub fn has_messages(&self) -> bool {
        !self.messages.is_empty()
    }

    pub fn for_chat(&self, language: &Language) -> impl Iterator<Item = Message> {
        self.messages.iter().filter_map(move |parts| {
            let (first, rest) = parts.split_first()?;
            let add = |message: Message, part: &Part| {
                message.and(part.line.render(language), part.tone, part.click.clone())
            };
            Some(rest.iter().fold(Message::from_panda(first.line.render(language)), add))
        })
    }

    pub fn for_model(&self, english: &Language) -> Value {
        match &self.data {
            Value::Null => json!({ "text": self.plain(english) }),
            data => data.clone(),
        }
    }

    /// The words without the buttons, and with each item by its registry name.
    pub fn plain(&self, language: &Language) -> String {
        let words = |parts: &Vec<Part>| {
            let parts =
                parts.iter().filter(|part| matches!(part.click, None | Some(Click::Suggest(_))));
            parts.map(|part| part.line.plain(language)).collect::<Vec<_>>().join(" ")
        };
        self.messages.iter().map(words).collect::<Vec<_>>().join("\n")
    }

    fn part(mut self, line: Line, tone: Tone, click: Option<Click>) -> Self {
        if let Some(parts) = self.messages.last_mut() {
            parts.push(Part { line, tone, click });
        }
        self
    }
}

impl From<Line> for Reply {
    fn from(line: Line) -> Self {
        Self::default().then(line)
    }
}
