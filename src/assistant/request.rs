//! The grammar of `/panda`.

use super::consent::is_token;
use super::phrases::{self, Everyday};

#[derive(Debug, PartialEq)]
pub enum Request {
    Help,
    /// A command that was begun and not finished.
    Usage,
    Confirm(Option<String>),
    Cancel(Option<String>),
    /// A listed phrase of agreement.
    Agree,
    ForgetMe,
    Saved(Saved),
    Question,
}

/// The requests that read or change what is stored.
#[derive(Debug, PartialEq)]
pub enum Saved {
    Status,
    Quiet(bool),
    Locate(String),
    SavePlace(String),
    ForgetPlace(String),
    ListPlaces,
    Death,
}

pub const HOME: &str = "home";

/// Every command, as completion offers it.
const COMMANDS: [&str; 13] = [
    "cancel",
    "confirm",
    "death",
    "forget me",
    "help",
    "home",
    "home set",
    "place forget",
    "place list",
    "place save",
    "quiet",
    "resume",
    "status",
];

impl Request {
    /// Only an exact form is a command, so "help me find food" is a question.
    pub fn parse(text: &str) -> Self {
        match phrases::everyday(text) {
            Some(Everyday::Agree) => return Self::Agree,
            Some(Everyday::Decline) => return Self::Cancel(None),
            Some(Everyday::BeQuiet) => return Self::Saved(Saved::Quiet(true)),
            Some(Everyday::Resume) => return Self::Saved(Saved::Quiet(false)),
            Some(Everyday::WhereDidIDie) => return Self::Saved(Saved::Death),
            Some(Everyday::TakeMeTo(_)) | None => {}
        }
        let lowered = text.to_lowercase();
        let words: Vec<&str> = lowered.split_whitespace().collect();
        let name = || text.split_whitespace().skip(2).collect::<Vec<_>>().join(" ");
        Self::Saved(match words[..] {
            [] | ["help"] => return Self::Help,
            ["confirm"] => return Self::Confirm(None),
            ["confirm", "please" | "it" | "that"] => return Self::Agree,
            ["confirm", token] => return Self::Confirm(Some(token.into())),
            ["cancel", token] if is_token(token) => return Self::Cancel(Some(token.into())),
            ["cancel"] | ["cancel", _] | ["cancel", _, "please"] => return Self::Cancel(None),
            ["forget", "me"] => return Self::ForgetMe,
            ["place"] | ["place", "save" | "forget"] => return Self::Usage,
            ["status"] => Saved::Status,
            ["quiet"] => Saved::Quiet(true),
            ["resume"] => Saved::Quiet(false),
            ["home"] => Saved::Locate(HOME.into()),
            ["home", "set"] => Saved::SavePlace(HOME.into()),
            ["place", "list"] => Saved::ListPlaces,
            ["place", "save", ..] => Saved::SavePlace(name()),
            ["place", "forget", ..] => Saved::ForgetPlace(name()),
            ["death"] => Saved::Death,
            _ => return Self::Question,
        })
    }
}

/// Where in `typed` the completions start, in bytes, and what they are.
pub fn complete<'a>(typed: &str, places: impl Iterator<Item = &'a str>) -> (usize, Vec<String>) {
    const FORGET: &str = "place forget ";
    let lowered = typed.to_ascii_lowercase();
    let (start, mut options): (usize, Vec<&str>) = match lowered.strip_prefix(FORGET) {
        Some(begun) => {
            let begun = begun.to_lowercase();
            (FORGET.len(), places.filter(|name| name.to_lowercase().starts_with(&begun)).collect())
        }
        None => {
            let start = lowered.rfind(' ').map_or(0, |space| space + 1);
            let fitting = COMMANDS.iter().filter(|command| command.starts_with(&lowered));
            (start, fitting.filter_map(|command| command[start..].split(' ').next()).collect())
        }
    };
    options.sort_unstable();
    options.dedup();
    (start, options.into_iter().map(String::from).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_exact_forms_are_commands() {
        assert_eq!(Request::parse("  HELP "), Request::Help);
        for question in ["help me find food", "home is where?", "place a torch", "status of it"] {
            assert_eq!(Request::parse(question), Request::Question);
        }
        let save = Saved::SavePlace("Iron 矿洞".into());
        assert_eq!(Request::parse("Place save  Iron   矿洞"), Request::Saved(save));
    }

    #[test]
    fn every_completion_is_a_command() {
        assert!(COMMANDS.iter().all(|command| Request::parse(command) != Request::Question));
    }

    #[test]
    fn completion_goes_a_word_at_a_time() {
        let complete = |typed| complete(typed, ["Iron mine", "Farm"].into_iter());
        assert_eq!(complete("h"), (0, vec!["help".into(), "home".into()]));
        assert_eq!(complete("Place s"), (6, vec!["save".into()]));
        assert_eq!(complete("place forget iron m"), (13, vec!["Iron mine".into()]));
        assert_eq!(complete("熊猫 在"), (7, vec![]));
    }
}
