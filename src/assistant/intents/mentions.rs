//! What a message names: the game's things, the player's places, commands, times and numbers.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use super::durations::minutes;
use super::grammar::{Grammar, Slot};
use super::lexicon::Lexicon;
use super::name_index::NameIndex;
use super::spelling::Dictionary;
use super::things::{Kind, Thing, Things, for_each_run, forms, run_together, starts_key};
use super::tokens::{Cover, Mask, Span, Token, number, tokenise};
use crate::assistant::core::View;
use crate::assistant::features::places::{self, HOME};
use crate::game::CommandTree;
use crate::game::crafting::RecipeBook;
use crate::gamedata::recipes::Recipe;
use crate::gamedata::{ItemId, Items, facts};
use crate::i18n::{Vocabulary, vocabulary};

const STACK: f64 = 64.0;
const GEAR: [&str; 17] = [
    "trident",
    "crossbow",
    "shield",
    "mace",
    "spear",
    "pickaxe",
    "axe",
    "shovel",
    "hoe",
    "sword",
    "shears",
    "bow",
    "elytra",
    "helmet",
    "chestplate",
    "leggings",
    "boots",
];

/// All that one player can name. It is a copy, so that it can go to another thread.
pub struct Scope {
    pub(super) lexicon: Lexicon,
    pub(super) items: &'static Items,
    book: RecipeBook,
    places: Vec<String>,
    commands: Option<Arc<CommandTree>>,
    /// What "it" stands for.
    pub(super) topic: Option<Thing>,
}

#[derive(Clone, Debug, Eq, Hash, PartialEq)]
pub enum Named {
    Thing(Thing),
    Place(String),
    Command(String),
    Minutes(u32),
    Number(u32),
}

#[derive(Clone, Debug)]
pub struct Mention {
    pub span: Span,
    pub named: Named,
    /// The number before an item, which `span` then includes.
    pub count: Option<u32>,
    /// It is a misspelling, or only a part of a place's name.
    pub is_loose: bool,
}

impl Scope {
    pub fn new(view: &View, topic: Option<Thing>) -> Self {
        Self {
            lexicon: Lexicon::of(view),
            items: view.player.items,
            book: view.player.recipes.clone(),
            places: places::names(view).map(String::from).collect(),
            commands: view.player.commands.clone(),
            topic,
        }
    }

    fn things(&self) -> &'static Things {
        self.lexicon.things()
    }

    /// Mends each word that is in no shared language's sentences and in no name. The tokens in
    /// `keep` are words of the player's own language.
    pub fn correct(&self, tokens: &mut [Token], keep: Mask) {
        let (things, commands) = (self.things(), self.commands_among(tokens));
        let own =
            Vec::from_iter(self.places.iter().flat_map(|name| tokenise(name)).map(|it| it.text));
        let places = Dictionary::from_iter(own.iter().map(String::as_str));
        for (index, token) in tokens.iter_mut().enumerate() {
            let word = token.text.as_str();
            if token.is_unspaced() || token.follows_slash || own.contains(&token.text) {
                continue;
            }
            if let Some(full) = Grammar::shared().find_map(|grammar| grammar.spellings.get(word)) {
                token.text.clone_from(full);
                continue;
            }
            let is_known = keep >> index & 1 == 1
                || word.starts_with(|c: char| c.is_ascii_digit())
                || things.has_word(word)
                || Grammar::shared().any(|grammar| grammar.has_word(word))
                || number(std::slice::from_ref(token), 0, Vocabulary::shared()).is_some()
                || vocabulary::value("time-units", word).is_some()
                || commands.contains(word);
            if is_known {
                continue;
            }
            let dictionaries = || {
                let sentences = Grammar::shared().map(|grammar| &grammar.dictionary);
                [&places, &things.dictionary].into_iter().chain(sentences)
            };
            let nearest =
                |word: &str| dictionaries().filter_map(|it| it.nearest(word)).min_by_key(|it| it.0);
            let singular = || {
                forms(word).skip(1).filter(|it| it.len() < word.len()).find_map(|it| nearest(&it))
            };
            if let Some((_, mended)) = nearest(word).or_else(singular) {
                (token.text, token.is_corrected) = (mended.into(), true);
            }
        }
    }

    /// What a message in a shared language names. Things may be named in the player's own.
    pub fn shared_mentions(&self, text: &str, tokens: &[Token]) -> Vec<Mention> {
        let mut things = self.things().find(tokens);
        things.extend(self.translated(text, tokens));
        let mut own = self.lexicon.own_things(tokens);
        own.retain(|(span, _)| {
            let is_word = |it: &Token| Grammar::shared().any(|grammar| grammar.has_word(&it.text));
            things.iter().all(|(other, _)| other != span)
                && !tokens[span.start..span.end].iter().all(is_word)
        });
        things.extend(own);
        self.mentions(tokens, things, self.places(tokens), Vocabulary::shared())
    }

    /// What a message in the player's own language names.
    pub fn own_mentions(&self, tokens: &[Token]) -> Vec<Mention> {
        let things = self.lexicon.things_in(tokens);
        self.mentions(tokens, things, self.inflected_places(tokens), self.lexicon.vocabulary)
    }

    /// Of names that overlap, only the longest is kept.
    fn mentions(
        &self,
        tokens: &[Token],
        things: Vec<(Span, Thing)>,
        places: Vec<(Span, &str, bool)>,
        vocabulary: &Vocabulary,
    ) -> Vec<Mention> {
        let mention = |span: Span, named| {
            let is_loose = tokens[span.start..span.end].iter().any(|token| token.is_corrected);
            Mention { span, named, count: None, is_loose }
        };
        let things = things.into_iter();
        let mut found = Vec::from_iter(things.map(|(span, it)| mention(span, Named::Thing(it))));
        for (span, name, is_part) in places {
            let place = mention(span, Named::Place(name.into()));
            found.push(Mention { is_loose: place.is_loose || is_part, ..place });
        }
        let mut start = 0;
        while start < tokens.len() {
            let time =
                minutes(tokens, start, vocabulary).map(|(it, end)| (Named::Minutes(it), end));
            let count = || {
                number(tokens, start, vocabulary).map(|(it, end)| (Named::Number(it as u32), end))
            };
            let (named, end) = time.or_else(count).unzip();
            found.extend(named.zip(end).map(|(it, end)| mention(Span { start, end }, it)));
            start = end.unwrap_or(start + 1);
        }
        let commands = self.commands_among(tokens);
        let is_command = |it: &Token| it.follows_slash || commands.contains(&*it.text);
        for (start, token) in tokens.iter().enumerate().filter(|(_, it)| is_command(it)) {
            found.push(mention(Span { start, end: start + 1 }, Named::Command(token.text.clone())));
        }
        let cover = Cover::from_iter(found.iter().map(|mention| mention.span));
        found.retain(|mention| !cover.holds(mention.span));
        let is_family =
            |it: &&mut Mention| matches!(it.named, Named::Thing(it) if it.kind == Kind::Family);
        if let Some(Mention { span, named: Named::Thing(family), .. }) =
            found.iter_mut().find(is_family)
        {
            let member = self.things().member_meant(tokens, *span);
            *family = member.filter(|it| it.id.ends_with(family.id)).unwrap_or(*family);
        }
        found
    }

    /// What a mention means in a slot, if it fits there.
    pub fn fill(&self, slot: Slot, named: &Named) -> Option<Named> {
        let fits = match (slot, named) {
            (Slot::Place, Named::Place(_))
            | (Slot::Command, Named::Command(_))
            | (Slot::When, Named::Minutes(_))
            | (Slot::Number, Named::Number(_)) => true,
            (_, Named::Thing(thing)) => {
                return self.fill_with_thing(slot, *thing).map(Named::Thing);
            }
            _ => false,
        };
        fits.then(|| named.clone())
    }

    fn fill_with_thing(&self, slot: Slot, thing: Thing) -> Option<Thing> {
        let is_item = matches!(thing.kind, Kind::Item | Kind::Family);
        let ore = || {
            let ore =
                facts::ores(facts::NEWEST).iter().find(|ore| ore.names.contains(&thing.id))?;
            let id = if thing.id.ends_with("_ore") { thing.id } else { *ore.names.first()? };
            self.items.named(id).map(|_| Thing { kind: Kind::Item, id })
        };
        let fits = match slot {
            Slot::Thing => thing.kind <= Kind::Item,
            Slot::Item | Slot::Ingredient => is_item,
            Slot::Made => is_item && self.is_made(thing),
            Slot::Found => is_item && !self.is_made(thing),
            Slot::Block => return is_item.then(|| ore().unwrap_or(thing)),
            Slot::Ore => return ore().filter(|_| is_item),
            Slot::Gear => is_item && GEAR.contains(&thing.id.rsplit('_').next()?),
            Slot::Mob => thing.kind == Kind::Mob,
            Slot::Profession => thing.kind == Kind::Profession,
            Slot::Enchantment => thing.kind == Kind::Enchantment,
            Slot::Effect => thing.kind == Kind::Effect,
            Slot::Potion => thing.kind == Kind::Potion,
            Slot::Place | Slot::Command | Slot::When | Slot::Number => false,
        };
        fits.then_some(thing)
    }

    fn is_made(&self, thing: Thing) -> bool {
        self.item(thing)
            .is_some_and(|id| !self.recipes(thing).is_empty() && !self.book.is_gathered(id))
    }

    pub(super) fn recipes(&self, thing: Thing) -> &[Arc<Recipe>] {
        self.item(thing).map_or(&[], |id| self.book.all_making(id))
    }

    /// The item, or the first of the family.
    fn item(&self, thing: Thing) -> Option<ItemId> {
        let id = self.items.named(thing.id).map(|item| item.id);
        id.or_else(|| self.things().member(thing.id))
    }

    pub fn has_command(&self, name: &str) -> bool {
        self.commands.as_ref().is_some_and(|tree| tree.roots().any(|root| root == name))
    }

    fn commands_among(&self, tokens: &[Token]) -> HashSet<&str> {
        let words = BTreeSet::from_iter(tokens.iter().map(|token| token.text.as_str()));
        let roots = self.commands.iter().flat_map(|tree| tree.roots());
        roots.filter(|root| words.contains(root)).collect()
    }

    /// Each span that names a place, and whether it is only the last word of the name.
    fn places(&self, tokens: &[Token]) -> Vec<(Span, &str, bool)> {
        let saved = self.places.iter().map(|name| (run_together(name), name.as_str(), false));
        let homes = vocabulary::words("home-words").map(|word| (run_together(word), HOME, false));
        let last_words = self.places.iter().filter_map(|name| {
            let last = tokenise(name).pop().filter(|it| it.range.start > 0 && it.text.len() > 3)?;
            Some((last.text, name.as_str(), true))
        });
        let mut names = BTreeMap::<_, Vec<_>>::new();
        for (key, name, is_part) in saved.chain(homes).chain(last_words) {
            let named = names.entry(key.into()).or_default();
            if named.first().is_none_or(|(_, is_first_a_part)| *is_first_a_part) {
                named.push((name, is_part));
            }
        }
        let mut found = Vec::new();
        for_each_run(tokens, |span, key| {
            found.extend(
                names.get(key).into_iter().flatten().map(|(name, is_part)| (span, *name, *is_part)),
            );
            starts_key(&names, key)
        });
        found
    }

    /// The same in the player's own language, where a name may have another ending. A saved place
    /// wins over a word for home.
    fn inflected_places(&self, tokens: &[Token]) -> Vec<(Span, &str, bool)> {
        let vocabulary = self.lexicon.vocabulary;
        let saved = self.places.iter().map(|name| (name.as_str(), name.as_str()));
        let homes = vocabulary.words("home-words").map(|word| (word, HOME));
        let mut found = Vec::<(Span, &str, bool)>::new();
        for names in [Vec::from_iter(saved), Vec::from_iter(homes)] {
            let index = NameIndex::new(names, vocabulary.morphology());
            let mut named = index.find(tokens);
            named.retain(|it| found.iter().all(|(span, ..)| *span != it.span));
            for it in named {
                found.extend(it.meanings.iter().map(|name| (it.span, *name, false)));
            }
        }
        found
    }

    /// Names in the client's language, from the server's files or a download.
    fn translated(&self, text: &str, tokens: &[Token]) -> Vec<(Span, Thing)> {
        let (files, mut found) = (self.lexicon.facts.server.files.as_ref(), Vec::new());
        let has_names = |it: &&str| {
            !it.starts_with("en_") && files.is_some_and(|files| files.languages.has(it))
        };
        let Some(locale) = self.lexicon.locale.as_deref().filter(has_names) else { return found };
        for_each_run(tokens, |span, _| {
            let keys = self.lexicon.facts.keys_of(locale, &text[span.bytes(tokens)]);
            found.extend(keys.iter().filter_map(|key| Some((span, self.things().with_key(key)?))));
            true
        });
        found
    }
}

/// Adds each item that has a count before it, as in "3 stacks of torches", as a further mention.
pub fn add_counts(
    mentions: &mut Vec<Mention>,
    tokens: &[Token],
    articles: Mask,
    vocabulary: &Vocabulary,
) {
    let is_item = |it: &&Mention| {
        matches!(
            it.named,
            Named::Thing(Thing { kind: Kind::Item | Kind::Family | Kind::Potion, .. })
        )
    };
    let before_articles =
        |at: usize| (0..at).rev().find(|index| articles >> index & 1 == 0).map_or(0, |it| it + 1);
    let numbers = Vec::from_iter(mentions.iter().filter(|it| matches!(it.named, Named::Number(_))));
    let counted = mentions.iter().filter(is_item).filter_map(|item| {
        let mut start = before_articles(item.span.start);
        let is_stack = start > 0 && vocabulary.contains("stack-words", &tokens[start - 1].text);
        start -= usize::from(is_stack);
        let number = numbers.iter().find_map(|it| match it.named {
            Named::Number(number) if it.span.end == start => {
                Some((f64::from(number), it.span.start))
            }
            _ => None,
        });
        let (number, start) = number.or(is_stack.then_some((1.0, start)))?;
        let count = Some((number * if is_stack { STACK } else { 1.0 }) as u32);
        Some(Mention { span: Span { start, ..item.span }, count, ..item.clone() })
    });
    mentions.extend(Vec::from_iter(counted));
}
