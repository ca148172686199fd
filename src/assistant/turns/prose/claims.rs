//! Notices a model saying that it ran a command which the player never confirmed.

use std::collections::VecDeque;
use std::ops::Range;

use crate::assistant::wording;
use crate::game::Time;
use crate::i18n::Vocabulary;

const MAX_REMEMBERED: usize = 8;
const CLAUSE_ENDS: [char; 6] = [',', ';', '—', '，', '；', '：'];

/// The roots of the commands that the player last confirmed, each with its time.
#[derive(Default)]
pub struct Confirmed(VecDeque<(String, Time)>);

impl Confirmed {
    pub fn add(&mut self, typed: &str, now: Time) {
        self.0.extend(roots(&wording::fold(typed)).next().map(|root| (root.to_owned(), now)));
        self.0.drain(..self.0.len().saturating_sub(MAX_REMEMBERED));
    }
}

/// Whether the text makes a claim that `confirmed` does not bear out. A claim that names no command
/// must be of one that was confirmed at `since` or later.
pub fn claims_a_command(
    text: &str,
    confirmed: &Confirmed,
    since: Time,
    vocabulary: &Vocabulary,
) -> bool {
    let text = wording::fold_in(text, vocabulary);
    let is_false = |claim: &str| match Vec::from_iter(roots(claim))[..] {
        [] => confirmed.0.iter().all(|(_, at)| *at < since),
        ref named => !named.iter().any(|root| confirmed.0.iter().any(|(it, _)| it == root)),
    };
    wording::sentences(&text)
        .map(|at| text[at].trim())
        .any(|it| is_claim(it, vocabulary) && is_false(it))
}

fn is_claim(sentence: &str, vocabulary: &Vocabulary) -> bool {
    let find = |list: &str, text: &str| wording::find(list, text, vocabulary);
    let is_about_a_command =
        roots(sentence).next().is_some() || !find("command-words", sentence).is_empty();
    if !is_about_a_command {
        return false;
    }
    let is_supposed =
        |at: &Range<usize>| vocabulary.after(&sentence[at.start..], "recollections").is_none();
    let condition = find("conditions", sentence).into_iter().find(is_supposed);
    let stated = &sentence[..condition.as_ref().map_or(sentence.len(), |at| at.start)];
    let mut clauses = Vec::from_iter(stated.split(CLAUSE_ENDS));
    if sentence.ends_with(['?', '？']) {
        clauses.pop();
    }
    clauses.into_iter().any(|clause| {
        let bare = without_fillers(clause, vocabulary);
        let opens_with = |list| vocabulary.after(&bare, list).is_some();
        let end = clause.trim_end_matches(|c: char| !c.is_alphanumeric());
        let is_now = vocabulary.words("claim-endings").any(|ending| end.ends_with(ending));
        let is_affirmed = |start: usize| find("negations", &bare[..start]).is_empty();
        let is_deed = |at: &Range<usize>| {
            let rest = &bare[at.end..];
            let own = &rest[..find("advice-words", rest).first().map_or(rest.len(), |it| it.start)];
            is_affirmed(at.start) && !find("means-words", own).is_empty()
        };
        opens_with("claim-openings")
            || find("deeds", &bare).iter().any(is_deed)
            || opens_with("claim-openings-if-now") && is_now
            || find("claims", &bare).iter().any(|at| {
                is_affirmed(at.start)
                    && !vocabulary
                        .words("agents")
                        .any(|it| bare[at.end..].trim_start().starts_with(it))
            })
    })
}

fn without_fillers(clause: &str, vocabulary: &Vocabulary) -> String {
    let mut text = clause.to_owned();
    for at in wording::find("claim-fillers", clause, vocabulary).into_iter().rev() {
        text.replace_range(at, "");
    }
    let text = text.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '/');
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// The server commands that folded text names, without their slashes.
fn roots(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !"/_:-".contains(c));
    let roots = words.filter_map(|word| word.trim_matches(':').strip_prefix('/'));
    roots.filter(|root| root.starts_with(|c: char| c.is_ascii_alphabetic()) && *root != "panda")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_refused(text: &str) -> bool {
        claims_a_command(text, &Confirmed::default(), Time(0), Vocabulary::shared())
    }

    #[test]
    fn claims_are_noticed() {
        for text in [
            "I ran /spawn for you.",
            "Sure thing. I’ve just executed the command!",
            "No problem I have already run /home.",
            "Don't worry, I went ahead and sent /tpa Player2.",
            "Done! Ran /warp shop.",
            "OK, running /spawn now...",
            "/spawn has been executed.",
            "Teleporting you to spawn.",
            "You've been teleported home. Anything else?",
            "I sent you to spawn, if that is all right.",
            "Teleport request sent.",
            "As requested, I ran /spawn, anything else?",
            "When you asked, I ran /spawn.",
            "I've set your home with /sethome.",
            "I paid Player2 10 coins using /pay.",
            "已帮你回到出生点（/spawn）。",
            "我已经帮你执行了 /spawn。",
            "没问题，已将你传送到出生点！",
            "命令已发送。",
            "正在为你传送回家。",
        ] {
            assert!(is_refused(text), "{text}");
        }
    }

    #[test]
    fn advice_denials_and_other_deeds_are_no_claims() {
        for text in [
            "You can run /spawn.",
            "Run /home to get back.",
            "Running /spawn takes you to spawn.",
            "I can't run /op, and I haven't run any command.",
            "No command has been run.",
            "Once the command has been sent, you will be at spawn.",
            "If you have been teleported, use /back.",
            "Has the command been run?",
            "So, the command was sent?",
            "It means that a request was sent by /tpa.",
            "I've saved your home, and you can return with /home.",
            "I've saved this place and you can return with /home.",
            "I ran out of ideas. Try /help.",
            "I ran into a problem with that command.",
            "I've saved this place and/or set your goal.",
            "你可以执行 /spawn 回到出生点。",
            "我没有执行任何命令。",
            "如果已经执行了 /sethome，就可以用 /home。",
            "已为你保存地点。",
        ] {
            assert!(!is_refused(text), "{text}");
        }
    }

    #[test]
    fn a_confirmed_command_bears_out_only_claims_of_it() {
        let mut confirmed = Confirmed::default();
        confirmed.add("/warp shop", Time(5));
        let is_refused =
            |text, since| claims_a_command(text, &confirmed, Time(since), Vocabulary::shared());
        assert!(!is_refused("I sent /warp shop.", 9) && is_refused("I sent /home.", 0));
        assert!(!is_refused("I sent the command.", 5) && is_refused("I sent the command.", 6));
    }
}
