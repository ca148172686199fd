use super::{Link, Phrase};

/// A chat line. Only code builds spans, so only code decides what is coloured or clickable.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub spans: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub phrase: Phrase,
    pub tone: Tone,
    pub click: Option<Click>,
    pub hover: Option<Phrase>,
}

/// What a span is for. The `Palette` gives each its colour.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    Brand,
    /// A command, or a button that neither agrees nor refuses.
    Command,
    Accept,
    Decline,
    Item,
    Place,
    /// A detail, such as coordinates.
    Muted,
}

/// A command is held with its slash.
#[derive(Clone, Debug, PartialEq)]
pub enum Click {
    Run(String),
    /// Fills the chat box, for the player to send.
    Suggest(String),
    Open(Link),
}

impl Span {
    pub fn new(phrase: Phrase, tone: Tone) -> Self {
        Self { phrase, tone, click: None, hover: None }
    }

    /// Whether it is there only to be clicked, unlike a name that can be.
    pub fn is_button(&self) -> bool {
        self.click.is_some() && matches!(self.tone, Tone::Command | Tone::Accept | Tone::Decline)
    }
}

impl Click {
    pub fn panda(subcommand: &str) -> Self {
        Self::Run(format!("/panda {subcommand}"))
    }
}

impl Message {
    pub fn from_panda(spans: impl IntoIterator<Item = Span>) -> Self {
        let brand = Span::new(Phrase::Plain("[Panda] ".into()), Tone::Brand);
        Self { spans: [brand].into_iter().chain(spans).collect() }
    }

    pub fn plain(phrase: Phrase, tone: Tone) -> Self {
        Self { spans: vec![Span::new(phrase, tone)] }
    }

    /// What it says, without Panda's name and the buttons.
    pub fn words(&self) -> Phrase {
        let spans = self.spans.iter().filter(|span| span.tone != Tone::Brand && !span.is_button());
        Phrase::Sequence(spans.map(|span| span.phrase.clone()).collect())
    }
}
