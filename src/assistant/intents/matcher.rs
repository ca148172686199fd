//! Decides what a message asks for.
//!
//! A sentence fits when all of its terms are in the message. Each word that it leaves unexplained
//! adds doubt, and Panda is sure only while the doubt is within the sentence's tolerance.

use std::cmp::Reverse;

use super::doubt::{tolerance, weigh};
use super::fitting::fits;
use super::grammar::{Grammar, Strength};
use super::mentions::{Named, Scope};
use super::message::Message;
use super::slots::Slots;
use super::tokens::{MAX_TOKENS, tokenise};

/// A reading with at most this much doubt beyond its tolerance is offered as a guess.
const GUESS_MARGIN: u32 = 7;
const MAX_GUESSES: usize = 5;

#[derive(Debug, Default)]
pub struct Understanding {
    pub sure: Option<Reading>,
    /// Best first. There are none if Panda is sure.
    pub guesses: Vec<Reading>,
    pub keywords: String,
    /// It may mean something else in the middle of a conversation, as a bare name or "and iron?" does.
    pub leans_on_context: bool,
}

/// One thing that a message may ask for.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub intent: &'static str,
    pub slots: Slots,
}

struct Candidate {
    reading: Reading,
    doubt: u32,
    strength: Strength,
    /// How many tokens the sentence itself takes up.
    evidence: u32,
}

pub fn understand(text: &str, scope: &Scope) -> Understanding {
    let mut tokens = tokenise(text);
    if tokens.len() > MAX_TOKENS {
        return Understanding::default();
    }
    scope.correct(&mut tokens);
    let mentions = scope.mentions(text, &tokens);
    let (mut candidates, mut keywords, mut leans_on_context) = (Vec::new(), None, false);
    for grammar in Grammar::all() {
        let message = Message::new(text, &tokens, mentions.clone(), grammar, scope);
        // A language reads only a message that has one of its words, or is a bare name.
        if message.known == 0 && message.all() & !message.names != 0 {
            continue;
        }
        candidates.extend(read(&message, grammar, scope));
        keywords = keywords.into_iter().chain([message.keywords()]).min_by_key(String::len);
        leans_on_context |= message.leans_on_context;
    }
    candidates.sort_by_key(Candidate::rank);
    let sure = sure(&candidates);
    let is_fragment =
        |it: &Candidate| it.strength == Strength::Exact && it.reading.slots.subject.is_some();
    Understanding {
        leans_on_context: leans_on_context || sure.is_some_and(is_fragment),
        guesses: if sure.is_some() { Vec::new() } else { guesses(&candidates) },
        sure: sure.map(|best| best.reading.clone()),
        keywords: keywords.unwrap_or_else(|| text.into()),
    }
}

impl Candidate {
    fn is_tolerable(&self) -> bool {
        self.doubt <= tolerance(self.strength)
    }

    /// Lower is better.
    fn rank(&self) -> impl Ord + use<> {
        (!self.is_tolerable(), self.doubt, Reverse(self.evidence))
    }
}

fn read(message: &Message<'_>, grammar: &'static Grammar, scope: &Scope) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for intent in &grammar.intents {
        for sentence in &intent.sentences {
            for mut fit in fits(sentence, message) {
                match &intent.command {
                    Some(name) if !scope.has_command(name) => break,
                    Some(name) => fit.slots.subject = Some(Named::Command(name.clone())),
                    None => {}
                }
                let Some(doubt) = weigh(&mut fit, sentence, intent, message) else { continue };
                if doubt <= tolerance(sentence.strength) + GUESS_MARGIN {
                    let reading = Reading { intent: &intent.name, slots: fit.slots };
                    let (strength, evidence) = (sentence.strength, fit.tokens.count_ones());
                    candidates.push(Candidate { reading, doubt, strength, evidence });
                }
            }
        }
    }
    candidates
}

/// Of two equal intents the earlier in the file wins, but nothing says which of two things is meant.
fn sure(candidates: &[Candidate]) -> Option<&Candidate> {
    let best = candidates.first().filter(|best| best.is_tolerable())?;
    let mut equals = candidates.iter().take_while(|other| other.rank() == best.rank());
    let is_rival = |other: &Candidate| {
        other.reading.intent == best.reading.intent
            && other.reading.slots.subject != best.reading.slots.subject
    };
    (!equals.any(is_rival)).then_some(best)
}

fn guesses(candidates: &[Candidate]) -> Vec<Reading> {
    let mut guesses = Vec::<Reading>::new();
    for Candidate { reading, .. } in candidates {
        let is_same = |it: &Reading| {
            (it.intent, &it.slots.subject) == (reading.intent, &reading.slots.subject)
        };
        if guesses.len() < MAX_GUESSES && !guesses.iter().any(is_same) {
            guesses.push(reading.clone());
        }
    }
    guesses
}
