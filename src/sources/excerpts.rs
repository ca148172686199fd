//! Picks the one passage that answers a player with no model to read for them.
//!
//! BM25 always has a best passage, however poor. So this also counts which of the player's words the
//! passage has, or is about, and is sure only if nearly all are accounted for.

use std::collections::HashSet;

use super::knowledge::Library;
use super::passages::Passage;
use super::terms::terms;
use crate::i18n::vocabulary;
use crate::text::is_unspaced;

/// What servers' guides are usually about. A word of a list stands for any heading that has one too.
const TOPICS: [&str; 9] = [
    "topic-rules",
    "topic-claims",
    "topic-pvp",
    "topic-trade",
    "topic-voting",
    "topic-ranks",
    "topic-staff",
    "topic-restarts",
    "topic-events",
];
const MAX_CANDIDATES: usize = 16;
/// In characters of a script with no spaces, which take about two for a word.
const WORD: usize = 2;

pub struct Excerpt {
    pub heading: String,
    pub text: String,
    pub is_sure: bool,
}

/// One word of the query.
struct Word {
    terms: Vec<String>,
    topics: Vec<&'static str>,
    size: usize,
}

/// How well a passage fits, in `Word::size`. Better compares greater.
#[derive(Default, Eq, Ord, PartialEq, PartialOrd)]
struct Fit {
    explained: usize,
    quoted: usize,
    /// A word is in the heading, or is of its topic.
    is_on_topic: bool,
    is_in_heading: bool,
}

pub fn find(library: &Library, query: &str) -> Option<Excerpt> {
    let words = words(query, library);
    let topics = HashSet::<&str>::from_iter(words.iter().flat_map(|word| word.topics.clone()));
    let related = topics.into_iter().flat_map(vocabulary::words);
    let wider = Vec::from_iter([query].into_iter().chain(related.map(|it| it as &str))).join(" ");
    let candidates = [query, &wider].map(|it| library.ranked(it).into_iter().take(MAX_CANDIDATES));
    let fits = candidates.into_iter().flatten().map(|(passage, _)| (fit(&words, passage), passage));
    let (fit, passage) = fits.reduce(|best, next| if next.0 > best.0 { next } else { best })?;
    let unexplained = words.iter().map(|word| word.size).sum::<usize>() - fit.explained;
    let is_sure = match (fit.is_on_topic, fit.explained >= 2 * WORD) {
        (true, true) => unexplained <= 2 * WORD,
        (true, false) | (false, true) => unexplained < WORD,
        (false, false) => false,
    };
    let is_worth_a_guess = fit.is_on_topic || fit.explained >= WORD.max(unexplained);
    let Passage { heading, text } = passage;
    is_worth_a_guess.then(|| Excerpt { heading: heading.clone(), text: text.clone(), is_sure })
}

fn fit(words: &[Word], passage: &Passage) -> Fit {
    // The heading above is most often the file's title, which is about everything.
    let own_heading = passage.heading.rsplit(" > ").next().unwrap_or_default();
    let [heading, text] = [own_heading, &passage.text].map(|it| HashSet::from_iter(terms(it)));
    let is_in = |terms: &[String], set: &HashSet<String>| {
        !terms.is_empty() && terms.iter().all(|term| set.contains(term))
    };
    let is_about = |topic: &&str| vocabulary::words(topic).any(|it| is_in(&terms(it), &heading));
    let topics = Vec::from_iter(TOPICS.into_iter().filter(is_about));
    let mut fit = Fit::default();
    for word in words {
        let is_of_topic = word.topics.iter().any(|topic| topics.contains(topic));
        let is_heading = word.size >= WORD && is_in(&word.terms, &heading);
        let is_quoted = is_heading || word.size >= WORD && is_in(&word.terms, &text);
        fit.is_on_topic |= is_of_topic || is_heading;
        fit.is_in_heading |= is_heading;
        fit.explained += if is_of_topic || is_quoted { word.size } else { 0 };
        fit.quoted += if is_quoted { word.size } else { 0 };
    }
    fit
}

/// Where there are no spaces, a word is a topic's, or a pair that the files have, or one character.
fn words(query: &str, library: &Library) -> Vec<Word> {
    let of_topics = TOPICS
        .into_iter()
        .flat_map(|topic| vocabulary::words(topic).map(move |word| (topic, word, terms(word))));
    let of_topics = Vec::from_iter(of_topics);
    let mut words = Vec::new();
    for mut rest in query.split_whitespace() {
        while let Some(first) = rest.chars().next() {
            let (end, size) = if is_unspaced(first) {
                let known =
                    of_topics.iter().filter(|it| rest.starts_with(it.1)).map(|it| it.1.len());
                let pair = rest.char_indices().nth(2).map_or(rest.len(), |(at, _)| at);
                let pair = library.has_term(&rest[..pair]).then_some(pair);
                let end = known.max().or(pair).unwrap_or(first.len_utf8());
                (end, rest[..end].chars().count())
            } else {
                (rest.find(is_unspaced).unwrap_or(rest.len()), WORD)
            };
            let terms = terms(&rest[..end]);
            let topics = of_topics.iter().filter(|it| it.2 == terms).map(|it| it.0).collect();
            rest = &rest[end..];
            if !terms.is_empty() {
                words.push(Word { terms, topics, size });
            }
        }
    }
    words
}
