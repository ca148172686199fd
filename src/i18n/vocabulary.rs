//! The words that Panda understands. The shared languages' count for every player, and any other
//! language's only for its own players. The free functions read the shared ones.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use rust_stemmers::Stemmer;
use serde::Deserialize;

use super::Morphology;
use super::folder::{self, Folder};
use crate::text::is_unspaced;

/// One of a folder's vocabulary files, or several that are joined.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Lists {
    pub words: BTreeMap<String, Vec<String>>,
    pub values: BTreeMap<String, BTreeMap<String, f64>>,
}

/// The words that are understood from one player.
pub struct Vocabulary {
    lists: Lists,
    own: Option<&'static Folder>,
}

impl Lists {
    pub(super) fn of(folders: impl IntoIterator<Item = &'static Folder>) -> Self {
        let mut all = Self::default();
        folders.into_iter().flat_map(Folder::vocabularies).for_each(|file| all.add(file));
        all
    }

    /// Where both give a word a value, the other's wins.
    fn add(&mut self, other: Self) {
        for (name, words) in other.words {
            self.words.entry(name).or_default().extend(words);
        }
        for (name, values) in other.values {
            self.values.entry(name).or_default().extend(values);
        }
    }

    fn list(&self, name: &str) -> &[String] {
        self.words.get(name).map_or(&[], |words| words)
    }
}

impl Vocabulary {
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<Vocabulary> =
            LazyLock::new(|| Vocabulary { lists: Lists::of(folder::shared()), own: None });
        &SHARED
    }

    /// That of a language's players. It is read when it is first needed.
    pub fn of(folder: &'static Folder) -> &'static Self {
        if folder.manifest.shared {
            return Self::shared();
        }
        folder
            .vocabulary
            .get_or_init(|| Self { lists: Self::overlay(Lists::of([folder])), own: Some(folder) })
    }

    /// The shared lists without a language's false friends, and with its own words.
    pub(super) fn overlay(own: Lists) -> Lists {
        let mut all = Self::shared().lists.clone();
        // A word that refuses in either language never agrees, whatever the files say.
        let refusals = [all.list("decline"), own.list("decline"), own.list("negations")].concat();
        let is_kept = |word: &String| !own.list("false-friends").contains(word);
        all.words.values_mut().for_each(|words| words.retain(is_kept));
        all.values.values_mut().for_each(|values| values.retain(|word, _| is_kept(word)));
        all.add(own);
        for list in ["agree", "agreement-words", "agreement-fillers"] {
            all.words.entry(list.into()).or_default().retain(|word| !refusals.contains(word));
        }
        all
    }

    /// The player's language, unless that is a shared one.
    pub fn own(&self) -> Option<&'static Folder> {
        self.own
    }

    /// That of the player's language, or else of the fallback.
    pub fn morphology(&self) -> &'static Morphology {
        &self.own.unwrap_or(&folder::all()[0]).manifest.morphology
    }

    /// The words or phrases of a list under `words:`.
    pub fn words<'a>(&'a self, list: &str) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        debug_assert!(self.lists.words.contains_key(list), "there is no list called {list}");
        self.lists.list(list).iter().map(String::as_str)
    }

    /// The words of a table under `values:`, each with the number that it stands for.
    pub fn values<'a>(
        &'a self,
        table: &str,
    ) -> impl Iterator<Item = (&'a str, f64)> + Clone + use<'a> {
        self.table(table).into_iter().flatten().map(|(word, value)| (word.as_str(), *value))
    }

    pub fn contains(&self, list: &str, text: &str) -> bool {
        self.words(list).any(|word| word == text)
    }

    pub fn value(&self, table: &str, text: &str) -> Option<f64> {
        self.table(table)?.get(text).copied()
    }

    /// What follows the longest word of the list that `text` starts with.
    pub fn after<'a>(&self, text: &'a str, list: &str) -> Option<&'a str> {
        self.words(list).filter_map(|word| after_word(text, word)).min_by_key(|rest| rest.len())
    }

    /// Text as `normalise` gives it, and without question marks or a "please" at either end.
    pub fn bare_request(&self, text: &str) -> String {
        let text = normalise(text);
        let text = text.trim_end_matches(['?', '？', ' ']).trim_start_matches('¿');
        let impolite = self.words("politeness").find_map(|word| {
            let after = || text.strip_prefix(word)?.strip_prefix(' ');
            after().or_else(|| text.strip_suffix(word)?.strip_suffix(' '))
        });
        impolite.unwrap_or(text).to_owned()
    }

    fn table(&self, name: &str) -> Option<&BTreeMap<String, f64>> {
        debug_assert!(self.lists.values.contains_key(name), "there is no table called {name}");
        self.lists.values.get(name)
    }
}

pub fn words(list: &str) -> impl Iterator<Item = &'static str> + Clone + use<> {
    Vocabulary::shared().words(list)
}

pub fn contains(list: &str, text: &str) -> bool {
    Vocabulary::shared().contains(list, text)
}

pub fn value(table: &str, text: &str) -> Option<f64> {
    Vocabulary::shared().value(table, text)
}

pub fn after<'a>(text: &'a str, list: &str) -> Option<&'a str> {
    Vocabulary::shared().after(text, list)
}

pub fn bare_request(text: &str) -> String {
    Vocabulary::shared().bare_request(text)
}

/// A lower-case word's stem in each shared language that has a stemmer, without repeats.
pub fn stems(word: &str) -> BTreeSet<String> {
    let stemmers = folder::shared().filter_map(|folder| folder.manifest.stemmer);
    stemmers.map(|stemmer| Stemmer::create(stemmer).stem(word).into_owned()).collect()
}

/// Whether it is a letter of a script in which a word runs from space to space.
pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() && !is_unspaced(c)
}

/// What follows `word` at the start of `text`, in any case. A word of letters matches only whole.
pub fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(word.len())?;
    let is_same = head.chars().flat_map(char::to_lowercase).eq(word.chars());
    let is_whole = word.ends_with(is_unspaced) || !rest.starts_with(is_letter);
    (is_same && is_whole).then(|| rest.trim_start())
}

/// Text as phrases are listed: in lower case and single spaces, without apostrophes or the marks that
/// end a statement.
pub fn normalise(text: &str) -> String {
    let text = text.to_lowercase().replace(['\'', '’'], "");
    let is_gap = |c: char| c.is_whitespace() || ",.!¡~，。！、～".contains(c);
    text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
