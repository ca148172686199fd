//! Which of the remembered deaths a request is about.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::assistant::prelude::*;
use crate::profile::Death;

/// A player types a number. A button gives the time, since the next death changes every number.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Choice {
    Number { number: u32 },
    Time { time: i64 },
}

impl Choice {
    pub const LAST: Self = Self::Number { number: 1 };

    /// Reads `2` or `@TIME`. Anything else, such as "death location", is a question.
    pub fn parse(text: &str, _: &View) -> Option<Value> {
        Some(match text.strip_prefix('@') {
            Some(time) => json!({ "time": time.parse::<i64>().ok()? }),
            None => json!({ "number": text.parse::<u32>().ok()? }),
        })
    }

    /// What a button says to mean this death.
    pub fn word_for(death: &Death) -> String {
        format!("@{}", death.time.0)
    }

    /// The death and its number. The last death is number 1.
    pub fn find(self, view: &View) -> Result<(u32, &Death), Line> {
        view.perception()?;
        let deaths = view.memory.deaths();
        let found = (1..).zip(deaths).find(|(place, death)| match self {
            Self::Number { number } => number == *place,
            Self::Time { time } => time == death.time.0,
        });
        found.ok_or_else(|| match (view.profile(), self) {
            (Err(unread), _) => unread,
            _ if deaths.is_empty() => Line::new("death-none"),
            (_, Self::Number { .. }) => Line::new("death-unknown").with("count", deaths.len()),
            (_, Self::Time { .. }) => Line::new("death-forgotten"),
        })
    }
}
