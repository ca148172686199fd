//! Decides what a message asks for.
//!
//! A sentence fits when all of its terms are in the message. Each word that it leaves unexplained
//! adds doubt, and Panda is sure only while the doubt is within the sentence's tolerance.

use std::cmp::{Ordering, Reverse};

use tiny_sort::stable::sort_by_key;

use super::doubt::{tolerance, weigh};
use super::fitting::fits;
use super::grammar::{Grammar, Strength};
use super::mentions::{Named, Scope};
use super::message::Message;
use super::slots::Slots;
use super::tokens::{MAX_TOKENS, Mask, Token, tokenise};

/// A reading with at most this much doubt beyond its tolerance is offered as a guess.
const GUESS_MARGIN: u32 = 7;
/// Another sentence beats a strong one only if it has more than this much less doubt.
const HANDICAP: u32 = 1;
const MAX_GUESSES: usize = 5;

#[derive(Debug, Default)]
pub struct Understanding {
    pub sure: Option<Reading>,
    /// Best first. There are none if Panda is sure.
    pub guesses: Vec<Reading>,
    pub keywords: String,
    /// It may mean something else in the middle of a conversation, as a bare name or "and iron?" does.
    pub leans_on_context: bool,
    /// It is too plainly a request to be an answer to a question.
    pub stands_alone: bool,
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
    /// The tokens that the sentence itself takes up, and those of its subject.
    tokens: Mask,
    subject: Mask,
}

/// A message is read in one language, since a word of one may be another word in the next: in the
/// player's own if that knows more of its words, and otherwise in the shared ones.
pub fn understand(text: &str, scope: &Scope) -> Understanding {
    let (tokens, mut own_tokens) = (tokenise(text), scope.lexicon.tokenise(text));
    if tokens.len().max(own_tokens.len()) > MAX_TOKENS {
        return Understanding::default();
    }
    let vocabulary = scope.lexicon.vocabulary;
    let Some(grammar) = vocabulary.own().map(Grammar::of) else {
        return in_shared_languages(text, tokens, 0, scope).0;
    };
    for token in &mut own_tokens {
        if let Some(full) = grammar.spellings.get(&token.text) {
            token.text.clone_from(full);
        }
    }
    let message = Message::new(text, &own_tokens, scope.own_mentions(&own_tokens), grammar, scope);
    let own_unknown = (message.all() & !message.known & !message.names).count_ones();
    let own = conclude(&[(message, grammar)], scope);

    let words = tokens.iter().enumerate().filter(|(_, it)| grammar.has_word(&it.text));
    let names = scope.lexicon.own_things(&tokens).into_iter().map(|(span, _)| span.mask());
    let keep = words.map(|(index, _)| 1 << index).chain(names).fold(0, |all, it: Mask| all | it);
    let has_false_friend = tokens.iter().any(|it| vocabulary.contains("false-friends", &it.text));
    let (shared, shared_unknown) = in_shared_languages(text, tokens, keep, scope);
    let wins_a_tie = own.sure.is_some() || has_false_friend;
    match own_unknown.cmp(&shared_unknown) {
        Ordering::Less if own.sure.is_some() || keep != 0 => own,
        Ordering::Equal if wins_a_tie => own,
        _ => shared,
    }
}

/// Also gives the number of tokens that no shared language knows as they were typed. Those in
/// `keep` are never taken for misspellings.
fn in_shared_languages(
    text: &str,
    mut tokens: Vec<Token>,
    keep: Mask,
    scope: &Scope,
) -> (Understanding, u32) {
    scope.correct(&mut tokens, keep);
    let mentions = scope.shared_mentions(text, &tokens);
    let (mut messages, mut unknown) = (Vec::new(), Mask::MAX);
    for grammar in Grammar::shared() {
        let message = Message::new(text, &tokens, mentions.clone(), grammar, scope);
        unknown &= message.all() & !message.known & !message.names | message.corrected;
        // A message with no language's words, such as a bare name, is read by the first.
        if message.known != 0 || messages.is_empty() {
            messages.push((message, grammar));
        }
    }
    (conclude(&messages, scope), unknown.count_ones())
}

/// What a message asks for, given the way that each of some languages reads it.
fn conclude(messages: &[(Message<'_>, &'static Grammar)], scope: &Scope) -> Understanding {
    let (mut candidates, mut keywords, mut leans_on_context) = (Vec::new(), None, false);
    let mut is_question = false;
    for (message, grammar) in messages {
        candidates.extend(read(message, grammar, scope));
        keywords = keywords.into_iter().chain([message.keywords()]).min_by_key(String::len);
        leans_on_context |= message.leans_on_context;
        is_question |= message.questions != 0;
    }
    sort_by_key(&mut candidates, Candidate::rank);
    let sure = sure(&candidates);
    let is_fragment =
        |it: &Candidate| it.strength == Strength::Exact && it.reading.slots.subject.is_some();
    Understanding {
        leans_on_context: leans_on_context || sure.is_some_and(is_fragment),
        stands_alone: sure.is_some_and(|it| is_question || it.strength == Strength::Strong),
        guesses: if sure.is_some() { Vec::new() } else { guesses(&candidates) },
        sure: sure.map(|best| best.reading.clone()),
        keywords: keywords.unwrap_or_default(),
    }
}

impl Candidate {
    fn is_tolerable(&self) -> bool {
        self.doubt <= tolerance(self.strength)
    }

    /// Lower is better.
    fn rank(&self) -> impl Ord + use<> {
        let doubt = self.doubt + if self.strength == Strength::Strong { 0 } else { HANDICAP };
        (!self.is_tolerable(), doubt, Reverse(self.tokens.count_ones()))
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
                let limit = tolerance(sentence.strength) + GUESS_MARGIN;
                if let Some(doubt) = weigh(&mut fit, sentence, intent, message, limit) {
                    let reading = Reading { intent: &intent.name, slots: fit.slots };
                    let (strength, tokens, subject) = (sentence.strength, fit.tokens, fit.subject);
                    candidates.push(Candidate { reading, doubt, strength, tokens, subject });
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
        let is_settled = if other.subject == best.subject {
            // One word may end two places' names. "Lapis" and its ore get the same answer.
            matches!(best.reading.slots.subject, Some(Named::Thing(_)))
        } else {
            // A sentence about two things, such as whether they conflict, is answered by either.
            other.subject & best.tokens != 0 && best.subject & other.tokens != 0
        };
        other.reading.intent == best.reading.intent
            && other.reading.slots.subject != best.reading.slots.subject
            && !is_settled
    };
    // The other half of "my pick is low, stop nagging" is no mere aside.
    let is_second_request = |other: &Candidate| {
        other.is_tolerable()
            && other.reading.intent != best.reading.intent
            && other.tokens & best.tokens == 0
            && other.tokens > best.tokens
    };
    (!equals.any(is_rival) && !candidates.iter().any(is_second_request)).then_some(best)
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
