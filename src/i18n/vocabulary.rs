//! The words that Panda understands. Every language is understood from every player, so each list
//! here joins the lists of that name in all the folders.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use rust_stemmers::Stemmer;
use serde::Deserialize;

use super::folder;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Vocabulary {
    pub words: BTreeMap<String, Vec<String>>,
    pub values: BTreeMap<String, BTreeMap<String, f64>>,
}

static ALL: LazyLock<Vocabulary> = LazyLock::new(|| {
    let mut all = Vocabulary::default();
    for file in folder::all().iter().flat_map(|folder| folder.vocabularies::<Vocabulary>()) {
        for (name, words) in file.words {
            all.words.entry(name).or_default().extend(words);
        }
        for (name, values) in file.values {
            all.values.entry(name).or_default().extend(values);
        }
    }
    all
});

/// The words or phrases of a list under `words:`.
pub fn words(list: &str) -> impl Iterator<Item = &'static str> + Clone + use<> {
    debug_assert!(ALL.words.contains_key(list), "there is no list of words called {list}");
    ALL.words.get(list).into_iter().flatten().map(String::as_str)
}

/// The words of a table under `values:`, each with the number that it stands for.
pub fn values(table: &str) -> impl Iterator<Item = (&'static str, f64)> + Clone + use<> {
    value_table(table).into_iter().flatten().map(|(word, value)| (word.as_str(), *value))
}

pub fn contains(list: &str, text: &str) -> bool {
    words(list).any(|word| word == text)
}

pub fn value(table: &str, text: &str) -> Option<f64> {
    value_table(table)?.get(text).copied()
}

fn value_table(name: &str) -> Option<&'static BTreeMap<String, f64>> {
    debug_assert!(ALL.values.contains_key(name), "there is no table of values called {name}");
    ALL.values.get(name)
}

/// A lower-case word's stem in each language that has a stemmer, without repeats.
pub fn stems(word: &str) -> BTreeSet<String> {
    let stemmers = folder::all().iter().filter_map(|folder| folder.manifest.stemmer);
    stemmers.map(|stemmer| Stemmer::create(stemmer).stem(word).into_owned()).collect()
}

/// What follows `word` at the start of `text`. An ASCII word matches in any case, and only whole.
pub fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(word.len())?;
    let is_whole = !word.is_ascii() || !rest.starts_with(|c: char| c.is_ascii_alphabetic());
    (head.eq_ignore_ascii_case(word) && is_whole).then(|| rest.trim_start())
}

/// What follows the longest word of the list that `text` starts with.
pub fn after<'a>(text: &'a str, list: &str) -> Option<&'a str> {
    words(list).filter_map(|word| after_word(text, word)).min_by_key(|rest| rest.len())
}

/// Text as phrases are listed: in lower case and single spaces, without apostrophes or the marks that
/// end a statement.
pub fn normalise(text: &str) -> String {
    let text = text.to_lowercase().replace(['\'', '’'], "");
    let is_gap = |c: char| c.is_whitespace() || ",.!~，。！、～".contains(c);
    text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The same, and without a question mark or a "please" at either end.
pub fn bare_request(text: &str) -> String {
    let text = normalise(text);
    let text = text.trim_end_matches(['?', '？', ' ']);
    let impolite = words("politeness").find_map(|word| {
        let after = || text.strip_prefix(word)?.strip_prefix(' ');
        after().or_else(|| text.strip_suffix(word)?.strip_suffix(' '))
    });
    impolite.unwrap_or(text).to_owned()
}
