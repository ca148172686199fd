//! The chat window, read from top to bottom.

use anyhow::{Context, Result};

use super::Client;
use crate::text::{Click, Text};
use crate::wire::Reader;

#[derive(Clone, Debug)]
pub struct Line {
    pub text: Text,
    pub in_bundle: bool,
    is_pandas: bool,
}

/// Commands that wait for the player's answer.
#[derive(Clone, Debug)]
pub struct Proposal {
    /// The message that has the buttons.
    pub text: String,
    pub confirm: Click,
    pub cancel: Click,
}

impl Client {
    /// The next unread message from Panda.
    pub async fn panda(&mut self) -> Result<Text> {
        self.panda_says("").await
    }

    /// Reads on until Panda says something that contains `fragment`.
    pub async fn panda_says(&mut self, fragment: &str) -> Result<Text> {
        let what = format!("{fragment:?} from Panda");
        self.read_until(&what, |text| text.contains(fragment)).await
    }

    /// Reads on until Panda shows Confirm and Cancel.
    pub async fn proposal(&mut self) -> Result<Proposal> {
        let text = self.read_until("a proposal", |text| text.button("✔").is_some()).await?;
        Proposal::of(&text).with_context(|| format!("{text} has no Cancel button"))
    }

    /// Panda's messages that have arrived and were not read yet.
    pub fn unread(&mut self) -> Vec<Text> {
        std::iter::from_fn(|| self.next_from_panda()).collect()
    }

    pub fn transcript(&self) -> Vec<String> {
        self.lines.iter().map(|line| line.text.to_string()).collect()
    }

    pub(super) fn show(&mut self, fields: &mut Reader) -> Result<()> {
        let (text, _overlay) = (Text::read(self.version(), fields)?, fields.bool()?);
        // A reply's later messages lack the name, and like all of Panda's are an empty text's parts.
        let goes_on = self.lines.last().is_some_and(|last| last.is_pandas)
            && text.spans.first().is_some_and(|first| first.text.is_empty());
        let is_pandas = goes_on || text.to_string().starts_with("[Panda]");
        self.lines.push(Line { text, in_bundle: self.in_bundle, is_pandas });
        fields.end()
    }

    async fn read_until(&mut self, what: &str, wanted: impl Fn(&Text) -> bool) -> Result<Text> {
        self.until(what, |client| std::iter::from_fn(|| client.next_from_panda()).find(&wanted))
            .await
    }

    fn next_from_panda(&mut self) -> Option<Text> {
        loop {
            let line = self.lines.get(self.lines_read)?;
            self.lines_read += 1;
            if line.is_pandas {
                return Some(line.text.clone());
            }
        }
    }
}

impl Proposal {
    pub fn of(text: &Text) -> Option<Self> {
        let (confirm, cancel) = (text.button("✔")?.clone(), text.button("✖")?.clone());
        Some(Self { text: text.to_string(), confirm, cancel })
    }
}
