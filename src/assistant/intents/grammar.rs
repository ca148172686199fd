//! A language's `sentences.yml`, compiled. docs/understanding.md describes the format.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use foldhash::{HashMap, HashMapExt, HashSet, HashSetExt};
use rust_stemmers::Stemmer;
use serde::Deserialize;

use super::spelling::Dictionary;
use super::things::split;
use super::tokens::{Span, Token, tokenise};
use crate::i18n::{self, Folder, Morphology};

/// The index of a set of phrases that mean the same at some point in a sentence.
pub type Class = usize;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct File {
    spellings: BTreeMap<String, String>,
    articles: String,
    fillers: String,
    courtesies: String,
    beyond: String,
    everyday: String,
    nouns: String,
    pronouns: String,
    follow_ups: String,
    question_openers: String,
    remark_openers: String,
    lists: BTreeMap<String, String>,
    /// A sequence, since the first of two equal readings is offered first.
    intents: Vec<IntentEntry>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct IntentEntry {
    name: String,
    command: Option<String>,
    exact: String,
    plain: String,
    strong: String,
    with: String,
    unless: String,
    not_after: String,
}

#[derive(Default)]
pub struct Grammar {
    pub intents: Vec<Intent>,
    /// Words that may stand between the parts of a term.
    pub articles: Class,
    /// Words that say nothing about what is wanted.
    pub fillers: Class,
    /// Fillers that are also no part of a name or a text that the player gives.
    pub courtesies: Class,
    /// Words for what Panda cannot know or do.
    pub beyond: Class,
    /// Words that say little, and are never a part of a name.
    pub everyday: Class,
    /// Words that stand for a thing that was named before.
    pub pronouns: Class,
    /// Words that tie a message to the one before, if they begin it.
    pub follow_ups: Class,
    /// Words that begin a question or a remark. They end a clause, since players seldom punctuate.
    pub question_openers: Class,
    pub remark_openers: Class,
    pub class_count: usize,
    /// Short forms and common slips, each with the word that it stands for.
    pub spellings: BTreeMap<String, String>,
    pub dictionary: Dictionary,
    /// By a phrase's stems, each followed by a space. The start of a phrase has an entry too. A word
    /// that counts only as it is written has `=` in front.
    phrases: HashMap<String, Vec<Class>>,
    stems: HashSet<String>,
    stemmer: Option<Stemmer>,
    morphology: Option<&'static Morphology>,
}

pub struct Intent {
    pub name: String,
    /// The server command that these sentences are about. They count only where the player has it.
    pub command: Option<String>,
    pub sentences: Vec<Sentence>,
    /// Words and things that may also be in the message.
    pub with: Class,
    pub with_slots: Vec<Slot>,
    /// Words and things that rule the intent out.
    pub unless: Class,
    pub unless_slots: Vec<Slot>,
    /// Words that rule it out if they lead up to a term, as a negation does.
    pub not_after: Class,
}

/// Terms that must all be in the message, in any order.
pub struct Sentence {
    pub terms: Vec<Vec<Part>>,
    pub text: Text,
    pub strength: Strength,
}

/// How much of the message a sentence may leave unexplained.
#[derive(Clone, Copy, PartialEq)]
pub enum Strength {
    Exact,
    Plain,
    Strong,
}

/// Whether a sentence takes the player's own words, such as a place's new name.
#[derive(Clone, Copy, PartialEq)]
pub enum Text {
    Never,
    Optional,
    Required,
}

#[derive(Clone, Copy)]
pub enum Part {
    Words(Class),
    OptionalWords(Class),
    Slot(Slot),
}

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIter, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Slot {
    /// Any of the game's things.
    Thing,
    Item,
    /// An item that is made, and not easier to find.
    Made,
    /// Any other item.
    Found,
    /// An item, which stands for its ore if it has one.
    Block,
    /// An item that has an ore, which it stands for.
    Ore,
    /// A tool, a weapon or armour. It is never what the sentence is about.
    Gear,
    /// An item that the subject is made of.
    Ingredient,
    Mob,
    Profession,
    Enchantment,
    Effect,
    Potion,
    Place,
    Command,
    /// A length of time.
    When,
    Number,
}

impl Grammar {
    /// A language's, compiled when it is first needed.
    pub fn of(folder: &'static Folder) -> &'static Self {
        static ALL: LazyLock<Vec<OnceLock<Box<Grammar>>>> =
            LazyLock::new(|| i18n::folders().iter().map(|_| OnceLock::new()).collect());
        ALL[folder.index].get_or_init(|| Box::new(compile(folder)))
    }

    /// Those that count for every player.
    pub fn shared() -> impl Iterator<Item = &'static Self> {
        i18n::shared_folders().map(Self::of)
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.stems.contains(&*self.stem(word))
    }

    /// Every phrase in the message, with each class that has it.
    pub fn find(&self, tokens: &[Token]) -> Vec<(Span, &[Class])> {
        let stems = Vec::from_iter(tokens.iter().map(|token| self.stem(&token.text)));
        let (mut found, mut key) = (Vec::new(), String::new());
        for (start, token) in tokens.iter().enumerate() {
            key.clear();
            key.extend(["=", &token.text]);
            let as_written = self.phrases.get(&key);
            found.extend(as_written.map(|classes| (Span { start, end: start + 1 }, &classes[..])));
            key.clear();
            for (index, stem) in stems.iter().enumerate().skip(start) {
                key.extend([stem, " "]);
                let Some(classes) = self.phrases.get(&key) else { break };
                if !classes.is_empty() {
                    found.push((Span { start, end: index + 1 }, &classes[..]));
                }
            }
        }
        found
    }

    fn stem<'a>(&self, word: &'a str) -> std::borrow::Cow<'a, str> {
        match (&self.stemmer, self.morphology) {
            (Some(stemmer), _) => stemmer.stem(word),
            (None, Some(morphology)) => morphology.stem(word),
            (None, None) => word.into(),
        }
    }
}

struct Compiler<'a> {
    lists: &'a BTreeMap<String, String>,
    grammar: Grammar,
    /// By their text in the file.
    classes: HashMap<&'a str, Class>,
    words: HashSet<String>,
}

fn compile(folder: &'static Folder) -> Grammar {
    let file: File = folder.file("sentences.yml");
    let stemmer = folder.manifest.stemmer.map(Stemmer::create);
    let (morphology, spellings) = (Some(&folder.manifest.morphology), file.spellings.clone());
    let grammar = Grammar { stemmer, morphology, spellings, ..Grammar::default() };
    let mut compiler =
        Compiler { lists: &file.lists, grammar, classes: HashMap::new(), words: HashSet::new() };
    compiler.grammar.articles = compiler.class(&file.articles);
    compiler.grammar.fillers = compiler.class(&file.fillers);
    compiler.grammar.courtesies = compiler.class(&file.courtesies);
    compiler.grammar.beyond = compiler.class(&file.beyond);
    compiler.grammar.everyday = compiler.class(&file.everyday);
    compiler.grammar.pronouns = compiler.class(&file.pronouns);
    compiler.grammar.follow_ups = compiler.class(&file.follow_ups);
    compiler.grammar.question_openers = compiler.class(&file.question_openers);
    compiler.grammar.remark_openers = compiler.class(&file.remark_openers);
    compiler.grammar.intents = file.intents.iter().map(|entry| compiler.intent(entry)).collect();
    let Compiler { mut grammar, words, .. } = compiler;
    // These are known only so that none is taken for a misspelling. No slip leads to one.
    let nouns =
        Vec::from_iter(tokenise(&file.nouns).iter().map(|it| grammar.stem(&it.text).into()));
    grammar.stems.extend(nouns);
    grammar.dictionary = words.iter().map(String::as_str).collect();
    grammar
}

impl<'a> Compiler<'a> {
    fn intent(&mut self, entry: &'a IntentEntry) -> Intent {
        let mut sentences = Vec::new();
        let strengths = [Strength::Exact, Strength::Plain, Strength::Strong];
        for (lines, strength) in
            [&entry.exact, &entry.plain, &entry.strong].into_iter().zip(strengths)
        {
            sentences.extend(lines.lines().map(|line| self.sentence(line, strength)));
        }
        Intent {
            name: entry.name.clone(),
            command: entry.command.clone(),
            sentences,
            with: self.class(&entry.with),
            with_slots: split(&entry.with).filter_map(slot).collect(),
            unless: self.class(&entry.unless),
            unless_slots: split(&entry.unless).filter_map(slot).collect(),
            not_after: self.class(&entry.not_after),
        }
    }

    fn sentence(&mut self, line: &'a str, strength: Strength) -> Sentence {
        let mut sentence = Sentence { terms: Vec::new(), text: Text::Never, strength };
        for term in line.split('+').map(str::trim) {
            match term {
                "{text}" => sentence.text = Text::Required,
                "{text?}" => sentence.text = Text::Optional,
                _ => sentence.terms.push(parts(term).map(|part| self.part(part)).collect()),
            }
        }
        sentence
    }

    fn part(&mut self, text: &'a str) -> Part {
        if let Some(slot) = slot(text) {
            return Part::Slot(slot);
        }
        let class = self.class(text.trim_matches(['(', ')', '[', ']']));
        if text.starts_with('[') { Part::OptionalWords(class) } else { Part::Words(class) }
    }

    fn class(&mut self, phrases: &'a str) -> Class {
        if let Some(class) = self.classes.get(phrases) {
            return *class;
        }
        let class = self.grammar.class_count;
        self.grammar.class_count += 1;
        self.classes.insert(phrases, class);
        self.add_phrases(phrases, class);
        class
    }

    fn add_phrases(&mut self, phrases: &str, class: Class) {
        for phrase in phrases.split([',', '|']).map(str::trim).filter(|it| !it.starts_with('{')) {
            if let Some(name) = phrase.strip_prefix('<').and_then(|it| it.strip_suffix('>')) {
                debug_assert!(self.lists.contains_key(name), "there is no list called {name}");
                self.add_phrases(self.lists.get(name).map_or("", |list| list), class);
                continue;
            }
            debug_assert!(!phrase.contains(['<', '(', '[', '{']), "{phrase} is not a phrase");
            let mut key = String::new();
            for token in tokenise(phrase) {
                let stem = self.grammar.stem(&token.text).into_owned();
                key.extend([&*stem, " "]);
                self.grammar.phrases.entry(key.clone()).or_default();
                self.grammar.stems.insert(stem);
                self.words.insert(token.text);
            }
            if phrase.starts_with('=') {
                key = phrase.into();
                self.grammar.phrases.entry(key.clone()).or_default();
            }
            if let Some(classes) =
                self.grammar.phrases.get_mut(&key).filter(|it| !it.contains(&class))
            {
                classes.push(class);
            }
        }
    }
}

fn slot(text: &str) -> Option<Slot> {
    let slot = text.strip_prefix('{')?.strip_suffix('}')?.parse().ok();
    debug_assert!(slot.is_some(), "there is no slot called {text}");
    slot
}

/// Splits a term at the spaces that are outside brackets.
fn parts(term: &str) -> impl Iterator<Item = &str> {
    let mut is_inside = false;
    let is_gap = move |c| {
        is_inside = matches!(c, '(' | '[') || is_inside && !matches!(c, ')' | ']');
        c == ' ' && !is_inside
    };
    term.split(is_gap).filter(|part| !part.is_empty())
}
