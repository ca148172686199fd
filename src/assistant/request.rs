//! The grammar of `/panda`.

use super::consent::is_token;
use super::phrases::{self, Everyday};
use super::reminders;
use crate::game::Time;

#[derive(Debug, PartialEq)]
pub enum Request {
    Help,
    /// A command that was begun and not finished.
    Usage(&'static str),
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
    Guide(String),
    SetGoal(String, u32),
    ShowGoal,
    ClearGoal,
    Recipe(String, u32),
    Remind(String),
    ListReminders,
    CancelReminder(u32),
}

pub const HOME: &str = "home";
const MAX_NAMES: usize = 100;

/// Every command, as completion offers it.
const COMMANDS: [&str; 24] = [
    "cancel",
    "confirm",
    "death",
    "forget me",
    "goal",
    "goal clear",
    "goal mine",
    "guide death",
    "guide home",
    "guide stop",
    "recipe",
    "remind cancel",
    "remind list",
    "remind sunrise",
    "remind sunset",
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
        let after = |words| text.split_whitespace().skip(words).collect::<Vec<_>>().join(" ");
        Self::Saved(match words[..] {
            [] | ["help"] => return Self::Help,
            ["confirm"] => return Self::Confirm(None),
            ["confirm", "please" | "it" | "that"] => return Self::Agree,
            ["confirm", token] => return Self::Confirm(Some(token.into())),
            ["cancel", token] if is_token(token) => return Self::Cancel(Some(token.into())),
            ["cancel"] | ["cancel", _] | ["cancel", _, "please"] => return Self::Cancel(None),
            ["forget", "me"] => return Self::ForgetMe,
            ["place"] | ["place", "save" | "forget"] => return Self::Usage("place-usage"),
            ["guide"] => return Self::Usage("guide-usage"),
            ["recipe"] => return Self::Usage("recipe-usage"),
            ["status"] => Saved::Status,
            ["quiet"] => Saved::Quiet(true),
            ["resume"] => Saved::Quiet(false),
            ["home"] => Saved::Locate(HOME.into()),
            ["home", "set"] => Saved::SavePlace(HOME.into()),
            ["place", "list"] => Saved::ListPlaces,
            ["place", "save", ..] => Saved::SavePlace(after(2)),
            ["place", "forget", ..] => Saved::ForgetPlace(after(2)),
            ["death"] => Saved::Death,
            ["guide", "me", "to", _, ..] => Saved::Guide(after(3)),
            ["guide", "me", "home"] => Saved::Guide(HOME.into()),
            ["guide", ..] => Saved::Guide(after(1)),
            ["remind"] | ["remind", "cancel"] => return Self::Usage("remind-usage"),
            ["remind", "list"] => Saved::ListReminders,
            ["remind", "cancel", number] => Saved::CancelReminder(number.parse().unwrap_or(0)),
            // "Remind me how beds work" is a question.
            ["remind", "me", ..] if reminders::parse(&after(1), Time(0)).is_none() => {
                return Self::Question;
            }
            ["remind", ..] => Saved::Remind(after(1)),
            ["goal"] => Saved::ShowGoal,
            ["goal", "clear"] => Saved::ClearGoal,
            ["goal", ref amount @ ..] => with_count(amount, Saved::SetGoal),
            ["recipe", "for", ref amount @ ..] | ["recipe", ref amount @ ..] => {
                with_count(amount, Saved::Recipe)
            }
            _ => return Self::Question,
        })
    }
}

/// The count may come before or after the item. One that cannot be a count is passed on as 0.
fn with_count(words: &[&str], request: fn(String, u32) -> Saved) -> Saved {
    let is_number = |word: &str| word.parse::<f64>().is_ok_and(f64::is_finite);
    let (name, count) = match words {
        [name @ .., count] | [count, name @ ..] if !name.is_empty() && is_number(count) => {
            (name, *count)
        }
        name => (name, "1"),
    };
    request(name.join(" "), count.parse().unwrap_or(0))
}

/// Where in `typed` the completions start, in bytes, and what they are.
pub fn complete(typed: &str, places: &[&str], items: &[&str]) -> (usize, Vec<String>) {
    let lowered = typed.to_ascii_lowercase();
    let with_names =
        [("place forget ", places), ("guide ", places), ("goal ", items), ("recipe ", items)];
    let (start, names) = match with_names.iter().find(|(command, _)| lowered.starts_with(command)) {
        Some((command, names)) => (command.len(), *names),
        None => (lowered.rfind(' ').map_or(0, |space| space + 1), &[][..]),
    };
    let fitting = COMMANDS.iter().filter(|command| command.starts_with(&lowered));
    let words = fitting.filter_map(|command| command[start..].split(' ').next());
    let begun = typed[start..].to_lowercase();
    let names = names.iter().copied().filter(|name| name.to_lowercase().starts_with(&begun));
    let mut options: Vec<&str> = words.chain(names.take(MAX_NAMES)).collect();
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
    fn a_count_may_stand_on_either_side() {
        for (text, count) in [
            ("Iron Pickaxe", 1),
            ("iron pickaxe 3", 3),
            ("3 iron pickaxe", 3),
            ("iron pickaxe -2", 0),
        ] {
            let goal = Saved::SetGoal("iron pickaxe".into(), count);
            assert_eq!(Request::parse(&format!("goal {text}")), Request::Saved(goal));
        }
    }

    #[test]
    fn every_completion_is_a_command() {
        assert!(COMMANDS.iter().all(|command| Request::parse(command) != Request::Question));
    }

    #[test]
    fn completion_goes_a_word_at_a_time() {
        let complete = |typed| complete(typed, &["Iron mine", "Farm"], &["map", "torch"]);
        assert_eq!(complete("h"), (0, vec!["help".into(), "home".into()]));
        assert_eq!(complete("Place s"), (6, vec!["save".into()]));
        assert_eq!(complete("place forget iron m"), (13, vec!["Iron mine".into()]));
        assert_eq!(complete("goal m"), (5, vec!["map".into(), "mine".into()]));
        assert_eq!(complete("熊猫 在"), (7, vec![]));
    }
}
