//! The words and the names of things that are understood from one player.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use serde::Deserialize;
use tiny_sort::stable::sort_by_key;

use super::grammar::Grammar;
use super::name_index::{Found, NameIndex};
use super::things::{Kind, Thing, Things, split};
use super::tokens::{Span, Token, tokenise};
use crate::assistant::core::View;
use crate::game::GameFacts;
use crate::gamedata::GameData;
use crate::gamedata::languages::Translations;
use crate::i18n::{self, Folder, Vocabulary};

/// A name that more items than this have stands for none of them.
const MAX_NAMESAKES: usize = 2;

/// It is a copy, so that it can go to another thread. Only a worker may look for names with it,
/// since the first search reads the language's files.
#[derive(Clone)]
pub struct Lexicon {
    pub vocabulary: &'static Vocabulary,
    pub(super) facts: GameFacts,
    pub(super) locale: Option<String>,
}

/// The `names.yml` of a language that is not shared.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct NameFile {
    /// The ways in which `{variant}` and `{family}` join into an item's name.
    compounds: Vec<String>,
    names: BTreeMap<Kind, BTreeMap<String, String>>,
}

impl Lexicon {
    pub fn of(view: &View) -> Self {
        let (facts, locale) = (view.player.facts.clone(), view.locale.clone());
        Self { vocabulary: view.vocabulary(), facts, locale }
    }

    pub fn shared(data: GameData) -> Self {
        Self { vocabulary: Vocabulary::shared(), facts: GameFacts::new(data), locale: None }
    }

    pub fn tokenise(&self, text: &str) -> Vec<Token> {
        tokenise(&self.vocabulary.morphology().separate(text))
    }

    pub(super) fn things(&self) -> &'static Things {
        Things::of(self.facts.data())
    }

    /// Every span that names something in a text that is in the player's language. A shared name
    /// counts unless that language has the same word.
    pub fn things_in(&self, tokens: &[Token]) -> Vec<(Span, Thing)> {
        let mut shared = self.things().find(tokens);
        let Some(folder) = self.vocabulary.own() else { return shared };
        let (grammar, mut own) = (Grammar::of(folder), self.own_things(tokens));
        let is_own_word = |token: &Token| {
            self.vocabulary.contains("false-friends", &token.text)
                || !token.is_unspaced() && grammar.has_word(&token.text)
        };
        shared.retain(|(span, _)| {
            own.iter().all(|(other, _)| other != span)
                && !tokens[span.start..span.end].iter().all(is_own_word)
        });
        own.extend(shared);
        sort_by_key(&mut own, |(span, thing)| (span.start, span.end, thing.kind));
        own
    }

    /// The names in the player's own language: the game's, if there are files for the client's
    /// locale, and those of `names.yml`.
    pub(super) fn own_things(&self, tokens: &[Token]) -> Vec<(Span, Thing)> {
        let Some(folder) = self.vocabulary.own() else { return Vec::new() };
        let (things, grammar) = (self.things(), Grammar::of(folder));
        let mut found = Vec::new();
        for Found { span, meanings, is_inflected } in listed_names(folder).find(tokens) {
            let named = meanings.iter().filter_map(|(kind, id)| self.with_id(*kind, id));
            found.extend(named.map(|thing| (span, is_inflected, thing)));
        }
        let translated = self.translated_names().map(|names| names.find(tokens));
        for Found { span, meanings, is_inflected } in translated.into_iter().flatten() {
            let mut named = Vec::from_iter(meanings.iter().filter_map(|key| things.with_key(key)));
            // Of two items with one name, such as `map` and `filled_map`, the plainer is meant.
            sort_by_key(&mut named, |thing| (thing.id.len(), thing.id));
            named.dedup();
            // All music discs have one name, which says nothing of which is meant.
            if named.iter().filter(|thing| thing.kind == Kind::Item).count() <= MAX_NAMESAKES {
                found.extend(named.into_iter().map(|thing| (span, is_inflected, thing)));
            }
        }
        // A word that is a name as it stands, or that a sentence has, is no form of another name.
        let exact = Vec::from_iter(found.iter().filter(|it| !it.1).map(|it| it.0));
        found.retain(|(span, is_inflected, _)| {
            let is_word = tokens[span.start..span.end].iter().all(|it| grammar.has_word(&it.text));
            !is_inflected || !is_word && !exact.contains(span)
        });
        sort_by_key(&mut found, |(span, _, thing)| (span.start, span.end, thing.kind));
        found.dedup_by_key(|(span, _, thing)| (*span, thing.kind));
        found.into_iter().map(|(span, _, thing)| (span, thing)).collect()
    }

    /// `None` if the release lacks it.
    fn with_id(&self, kind: Kind, id: &str) -> Option<Thing> {
        match kind {
            Kind::Item => self.facts.data().items().named(id).map(|it| Thing { kind, id: it.name }),
            _ => self.things().with_id(kind, id),
        }
    }

    /// The translation keys, by their text in the client's locale.
    fn translated_names(&self) -> Option<&NameIndex<String>> {
        let index = |names: &Translations| {
            let keys = names.iter().map(|(key, name)| (name, key.clone()));
            NameIndex::new(keys, self.vocabulary.morphology())
        };
        self.facts.server.files.as_ref()?.languages.derived(self.locale.as_ref()?, index)
    }
}

/// The kinds and ids of a language's `names.yml`, which is read when it is first needed.
fn listed_names(folder: &'static Folder) -> &'static NameIndex<(Kind, String)> {
    type Cell = OnceLock<NameIndex<(Kind, String)>>;
    static ALL: LazyLock<Vec<Cell>> =
        LazyLock::new(|| i18n::folders().iter().map(|_| Cell::new()).collect());
    ALL[folder.index].get_or_init(|| {
        let file: NameFile = folder.file("names.yml");
        let section = |kind| {
            let entries = file.names.get(&kind).into_iter().flatten();
            entries.flat_map(|(id, names)| split(names).map(move |name| (name, id)))
        };
        let mut names = Vec::new();
        for &kind in file.names.keys().filter(|kind| **kind != Kind::Variant) {
            names.extend(section(kind).map(|(name, id)| (name.to_owned(), (kind, id.clone()))));
        }
        for (start, variant) in section(Kind::Variant) {
            for (end, family) in section(Kind::Family) {
                names.extend(file.compounds.iter().map(|pattern| {
                    let name = pattern.replace("{variant}", start).replace("{family}", end);
                    (name, (Kind::Item, format!("{variant}_{family}")))
                }));
            }
        }
        NameIndex::new(names, &folder.manifest.morphology)
    })
}
