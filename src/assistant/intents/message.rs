//! A message, with every phrase and name in it marked, as one language reads it.

use foldhash::HashMap;
use strum::IntoEnumIterator;

use super::grammar::{Class, Grammar, Slot};
use super::ingredients::Ingredients;
use super::mentions::{Mention, Named, Scope, add_counts};
use super::things::Kind;
use super::tokens::{Cover, Mask, Span, Token};

pub struct Message<'a> {
    pub text: &'a str,
    pub tokens: &'a [Token],
    pub mentions: Vec<Mention>,
    pub articles: Mask,
    pub fillers: Mask,
    pub courtesies: Mask,
    pub everyday: Mask,
    pub beyond: Mask,
    /// The tokens that are in any of the language's phrases.
    pub known: Mask,
    /// The tokens that name a thing, a place or a time.
    pub names: Mask,
    /// It begins as a follow-up does, or has a pronoun and names no thing.
    pub leans_on_context: bool,
    pub ingredients: Ingredients,
    /// The first token of each phrase that begins a question.
    pub questions: Mask,
    /// The tokens whose spelling was mended.
    pub corrected: Mask,
    /// The tokens of scripts that have no spaces.
    pub unspaced: Mask,
    /// The first token of each clause.
    clause_starts: Mask,
    /// The tokens of each clause. They are kept, since every fit is weighed clause by clause.
    clauses: Vec<Mask>,
    /// By class.
    phrases: Vec<Vec<Span>>,
    /// By class: the tokens of all of its phrases.
    masks: Vec<Mask>,
    /// By slot: the index of each mention that fits, and what it means there.
    fitting: Vec<Vec<(usize, Named)>>,
}

impl<'a> Message<'a> {
    pub fn new(
        text: &'a str,
        tokens: &'a [Token],
        mut mentions: Vec<Mention>,
        grammar: &Grammar,
        scope: &Scope,
    ) -> Self {
        // The "crafting" of "crafting table" is no verb, and the 马 of 马上 is no horse.
        let mut found = grammar.find(tokens);
        let is_name = |it: &&Mention| !matches!(it.named, Named::Number(_));
        let in_names = Cover::from_iter(mentions.iter().filter(is_name).map(|it| it.span));
        found.retain(|(span, _)| !in_names.holds(*span));
        let mut phrases = vec![Vec::new(); grammar.class_count];
        let (mut masks, mut known) = (vec![0; grammar.class_count], 0);
        for (span, classes) in &found {
            for class in *classes {
                phrases[*class].push(*span);
                masks[*class] |= span.mask();
            }
            known |= span.mask();
        }
        let spans = found.iter().map(|(span, _)| *span);
        let in_words = Cover::from_iter(spans.filter(|span| tokens[span.start].is_unspaced()));
        mentions.retain(|it| !in_words.holds(it.span));
        let mask = |class: Class| masks[class];
        let (articles, everyday) = (mask(grammar.articles), mask(grammar.everyday));
        let courtesies = mask(grammar.courtesies);
        let (mut fillers, mut names) = (articles | courtesies | mask(grammar.fillers), 0);
        // "Tell me more" is not about /tell.
        mentions.retain(|it| {
            let is_command = matches!(it.named, Named::Command(_));
            let is_common = it.span.mask() & (fillers | everyday) != 0;
            !(is_command && is_common) || tokens[it.span.start].follows_slash
        });
        add_counts(&mut mentions, tokens, articles, scope.lexicon.vocabulary);
        for mention in &mentions {
            match mention.named {
                Named::Number(_) => fillers |= mention.span.mask(),
                Named::Thing(thing) if thing.kind == Kind::PotionForm => {}
                // A large server has a command for most short words.
                Named::Command(_) if !tokens[mention.span.start].follows_slash => {}
                _ if mention.count.is_some() => {}
                _ => names |= mention.span.mask(),
            }
        }
        let pronouns = &phrases[grammar.pronouns];
        let has_thing = mentions
            .iter()
            .any(|it| matches!(it.named, Named::Thing(thing) if thing.kind != Kind::PotionForm));
        if let Some(topic) = scope.topic.filter(|_| !has_thing) {
            let stand_in =
                |&span| Mention { span, named: Named::Thing(topic), count: None, is_loose: true };
            mentions.extend(pronouns.iter().map(stand_in));
        }
        let leans_on_context = !has_thing && !pronouns.is_empty()
            || phrases[grammar.follow_ups].iter().any(|span| span.start == 0);
        let fitting = fitting(&mentions, scope);
        let beyond = mask(grammar.beyond);
        let starts = |class: Class| phrases[class].iter().fold(0, |all, it| all | 1 << it.start);
        let questions = starts(grammar.question_openers);
        let openers = questions | starts(grammar.remark_openers);
        let clause_starts = openers | select(tokens, |index, _| is_punctuated(tokens, index));
        let ends =
            (1..=tokens.len()).filter(|at| *at == tokens.len() || clause_starts >> at & 1 == 1);
        let clauses = ends
            .scan(0, |start, end| Some(Span { start: std::mem::replace(start, end), end }.mask()));
        let ingredients = Ingredients::find(tokens, &mentions, scope);
        Self {
            text,
            tokens,
            mentions,
            articles,
            fillers,
            courtesies,
            everyday,
            beyond,
            known,
            names,
            leans_on_context,
            ingredients,
            questions,
            corrected: select(tokens, |_, token| token.is_corrected),
            unspaced: select(tokens, |_, token| token.is_unspaced()),
            clause_starts,
            clauses: clauses.collect(),
            phrases,
            masks,
            fitting,
        }
    }

    pub fn all(&self) -> Mask {
        Span { start: 0, end: self.tokens.len() }.mask()
    }

    pub fn spans(&self, class: Class) -> &[Span] {
        &self.phrases[class]
    }

    pub fn mask(&self, class: Class) -> Mask {
        self.masks[class]
    }

    /// The mentions that fit a slot, each with what it means there.
    pub fn fitting(&self, slot: Slot) -> impl ExactSizeIterator<Item = (&Mention, &Named)> {
        self.fitting[slot as usize].iter().map(|(index, named)| (&self.mentions[*index], named))
    }

    pub fn starts_clause(&self, index: usize) -> bool {
        index >= self.tokens.len() || self.clause_starts >> index & 1 == 1
    }

    pub fn is_punctuated(&self, index: usize) -> bool {
        is_punctuated(self.tokens, index)
    }

    pub fn clauses(&self) -> impl Iterator<Item = Mask> {
        self.clauses.iter().copied()
    }

    /// The words that say what the message is about, for a search of the owner's files.
    pub fn keywords(&self) -> String {
        let words = |span: Span| {
            let tokens = self.tokens[span.start..span.end].iter();
            let spaced = |it: &Token| {
                // The spelling was mended without knowing the owner's words.
                let word = if it.is_corrected { &self.text[it.range.clone()] } else { &it.text };
                if it.is_unspaced() { word.into() } else { format!(" {word} ") }
            };
            tokens.map(spaced).collect::<String>()
        };
        let telling = self.all() & !self.fillers & !self.everyday | self.beyond;
        Vec::from_iter(stretches(telling).map(words)).join(" ")
    }
}

/// By slot, the mentions that fit it. A name is tried once, however often the message has it.
fn fitting(mentions: &[Mention], scope: &Scope) -> Vec<Vec<(usize, Named)>> {
    let mut fitting = vec![Vec::<(usize, Named)>::new(); Slot::iter().len()];
    let mut fills = HashMap::<_, Vec<_>>::default();
    for (index, mention) in mentions.iter().enumerate() {
        let fill = |slot| Some((slot, scope.fill(slot, &mention.named)?));
        let fills = fills.entry(&mention.named);
        for (slot, named) in fills.or_insert_with(|| Slot::iter().filter_map(fill).collect()) {
            // One name means the likeliest of its kinds, but two places may end in the same word.
            let fits = &mut fitting[*slot as usize];
            let is_new = fits.last().is_none_or(|(last, _)| mentions[*last].span != mention.span);
            if is_new || *slot == Slot::Place {
                fits.push((index, named.clone()));
            }
        }
    }
    fitting
}

/// Whether the player marked a pause before this token. Where words need no spaces, a space is one.
fn is_punctuated(tokens: &[Token], index: usize) -> bool {
    let Some([before, token]) = index.checked_sub(1).and_then(|at| tokens.get(at..=index)) else {
        return true;
    };
    let is_apart = before.range.end < token.range.start;
    token.starts_clause || is_apart && before.needs_no_spaces() && token.needs_no_spaces()
}

/// The tokens that pass a test, which is also given each one's index.
fn select(tokens: &[Token], test: impl Fn(usize, &Token) -> bool) -> Mask {
    tokens.iter().enumerate().fold(0, |all, (index, it)| all | Mask::from(test(index, it)) << index)
}

/// Each run of tokens in the set.
pub fn stretches(mut set: Mask) -> impl Iterator<Item = Span> {
    std::iter::from_fn(move || {
        let start = (set != 0).then(|| set.trailing_zeros() as usize)?;
        let span = Span { start, end: start + (set >> start).trailing_ones() as usize };
        set &= !span.mask();
        Some(span)
    })
}
