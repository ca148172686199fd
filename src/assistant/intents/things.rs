//! The game's things by every name that a player may use: ids, English names, and each shared
//! language's `names.yml`.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Bound;
use std::sync::LazyLock;

use serde::Deserialize;
use tiny_sort::stable::sort_by_key;

use super::spelling::Dictionary;
use super::tokens::{Span, Token, tokenise};
use crate::gamedata::entities::Role;
use crate::gamedata::{GameData, ItemId, Registry, facts};
use crate::i18n::{self, vocabulary};

/// The most tokens in a name.
pub const MAX_NAME_TOKENS: usize = 10;
/// The most in a colour or a material.
const MAX_VARIANT_TOKENS: usize = 4;
/// Items that players never ask about, and whose names they use for other things.
const NEVER_MEANT: [&str; 3] = ["air", "light", "barrier"];
/// The newest ids of things that older releases call otherwise. Items have a table of their own.
const FORMER_IDS: [(&str, &str); 2] =
    [("sweeping_edge", "sweeping"), ("zombified_piglin", "zombie_pigman")];

/// Where one name has several kinds, the first is the likeliest.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Hash, Ord, PartialEq, PartialOrd)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Profession,
    Mob,
    Enchantment,
    Effect,
    /// Items that share their last word, such as `bed`.
    Family,
    Item,
    Potion,
    /// A word such as "splash", which says how a potion is bottled or how strong it is.
    PotionForm,
    /// A colour or a wood, which picks an item from a family.
    Variant,
}

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct Thing {
    pub kind: Kind,
    pub id: &'static str,
}

/// A language's `names.yml`. Each id has its names in one string, with commas between them.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct NameFile {
    names: BTreeMap<Kind, BTreeMap<String, String>>,
}

static NAME_FILES: LazyLock<Vec<NameFile>> =
    LazyLock::new(|| i18n::shared_folders().map(|folder| folder.file("names.yml")).collect());

/// One release's things.
#[derive(Default)]
pub struct Things {
    /// By a name's tokens run together, so that "name tag" and "nametag" are the same.
    by_name: BTreeMap<Box<str>, Vec<Thing>>,
    words: HashSet<Box<str>>,
    /// The first item of each family.
    members: HashMap<&'static str, ItemId>,
    pub dictionary: Dictionary,
}

impl Things {
    /// The first call for a release takes milliseconds, so it is not for a relay's thread.
    pub fn of(data: GameData) -> &'static Self {
        data.table(|| {
            let mut things = Self::default();
            things.add_own_names(data);
            NAME_FILES.iter().for_each(|file| things.add_file(file, data));
            things.by_name.values_mut().for_each(|named| sort_by_key(named, |thing| thing.kind));
            things.dictionary = things.words.iter().map(|word| &**word).collect();
            things
        })
    }

    pub fn has_word(&self, word: &str) -> bool {
        forms(word).any(|form| self.words.contains(&*form) || self.by_name.contains_key(&*form))
    }

    pub fn member(&self, family: &str) -> Option<ItemId> {
        self.members.get(family).copied()
    }

    /// By a translation key, such as `entity.minecraft.cow`.
    pub fn with_key(&self, key: &str) -> Option<Thing> {
        let (start, rest) = key.split_once('.')?;
        let id = rest.strip_prefix("minecraft.").unwrap_or(rest);
        let (kind, id) = match (start, id.strip_prefix("villager.")) {
            ("entity", Some(job)) => (Kind::Profession, job),
            ("entity", None) => (Kind::Mob, id),
            ("item" | "block", _) => (Kind::Item, id),
            ("enchantment", _) => (Kind::Enchantment, id),
            ("effect", _) => (Kind::Effect, id),
            _ => return None,
        };
        self.with_id(kind, id)
    }

    /// Every span that names something, including those inside longer names.
    pub fn find(&self, tokens: &[Token]) -> Vec<(Span, Thing)> {
        let mut found = Vec::new();
        for_each_run(tokens, |span, name| {
            let is_start = starts_key(&self.by_name, name);
            let named = if tokens[span.end - 1].is_unspaced() {
                is_start.then(|| self.by_name.get(name)).flatten()
            } else {
                forms(name).find_map(|form| self.by_name.get(&*form))
            };
            found.extend(named.into_iter().flatten().map(|thing| (span, *thing)));
            is_start
        });
        found
    }

    /// The member of a family whose colour or material the message names apart from it, as in "how
    /// much iron for boots".
    pub fn member_meant(&self, tokens: &[Token], family: Span) -> Option<Thing> {
        let end = String::from_iter(tokens[family.start..family.end].iter().map(|it| &*it.text));
        let mut longest = (0, None);
        for_each_run(tokens, |span, start| {
            if span.len() > longest.0 && span.mask() & family.mask() == 0 {
                let starts = forms(start).filter(|start| starts_key(&self.by_name, start));
                let names = starts.map(|start| format!("{start}{end}"));
                let item = |name: String| {
                    let named = forms(&name).find_map(|form| self.by_name.get(&*form))?;
                    named.iter().find(|it| it.kind == Kind::Item).copied()
                };
                longest =
                    names.filter_map(item).next().map_or(longest, |it| (span.len(), Some(it)));
            }
            span.len() < MAX_VARIANT_TOKENS && starts_key(&self.by_name, start)
        });
        longest.1
    }

    fn add_own_names(&mut self, data: GameData) {
        let items = || data.items().iter().filter(|item| !NEVER_MEANT.contains(&item.name));
        // Ids come first, since "Map" is also the English name of `filled_map`.
        items().for_each(|item| self.add(item.name, Kind::Item, item.name));
        for item in items() {
            let unqualified = item.name.rsplit(':').next().unwrap_or(item.name);
            for name in [item.english, unqualified] {
                self.add(name, Kind::Item, item.name);
            }
        }
        let named_in = data.protocol().min(facts::NEWEST);
        let mobs = data.entity_types().iter().filter(|it| matches!(it.role, Role::Mob { .. }));
        let enchantments = data.registries().names(Registry::Enchantment);
        let enchantments = enchantments.chain(facts::enchantment_names(named_in));
        mobs.for_each(|mob| self.add(mob.name, Kind::Mob, mob.name));
        enchantments.for_each(|id| self.add(id, Kind::Enchantment, id));
        data.registries().names(Registry::Effect).for_each(|id| self.add(id, Kind::Effect, id));
        facts::jobs(named_in).iter().for_each(|(id, _)| self.add(id, Kind::Profession, id));
        for potion in data.brewing(named_in).potions() {
            let names = vocabulary::words(&format!("potion-{}", potion.name));
            names.for_each(|name| self.add(name, Kind::Potion, potion.name));
        }
        for list in ["splash-words", "lingering-words", "longer-words", "stronger-words"] {
            vocabulary::words(list).for_each(|word| self.add(word, Kind::PotionForm, word));
        }
    }

    /// Names of things that this release lacks are left out.
    fn add_file(&mut self, file: &'static NameFile, data: GameData) {
        let section = |kind| file.names.get(&kind).into_iter().flatten();
        for (&kind, entries) in &file.names {
            for (id, names) in entries {
                let id = match kind {
                    Kind::Item => data.items().named(id).map(|item| item.name),
                    Kind::Family => {
                        let suffix = format!("_{id}");
                        let first = data.items().iter().find(|it| it.name.ends_with(&suffix));
                        self.members.extend(first.map(|item| (&**id, item.id)));
                        first.map(|_| &**id)
                    }
                    _ => {
                        let former = FORMER_IDS.iter().filter(|it| it.0 == id).map(|it| it.1);
                        let mut ids = [&**id].into_iter().chain(former);
                        ids.find_map(|id| self.with_id(kind, id)).map(|thing| thing.id)
                    }
                };
                if let Some(id) = id {
                    split(names).chain([id]).for_each(|name| self.add(name, kind, id));
                }
            }
        }
        for (variant, starts) in section(Kind::Variant) {
            for (family, ends) in section(Kind::Family) {
                let Some(item) = data.items().named(&format!("{variant}_{family}")) else {
                    continue;
                };
                for (start, end) in
                    split(starts).flat_map(|it| split(ends).map(move |end| (it, end)))
                {
                    self.add(&format!("{start} {end}"), Kind::Item, item.name);
                }
            }
        }
    }

    pub fn with_id(&self, kind: Kind, id: &str) -> Option<Thing> {
        self.by_name.get(&*run_together(id))?.iter().find(|thing| thing.kind == kind).copied()
    }

    fn add(&mut self, name: &str, kind: Kind, id: &'static str) {
        let words = tokenise(name).into_iter().filter(|token| !token.is_unspaced());
        self.words.extend(words.map(|token| token.text.into()));
        let named = self.by_name.entry(run_together(name).into()).or_default();
        // The first of a kind keeps the name, so the game's own items win over a mod's.
        if named.iter().all(|thing| thing.kind != kind) {
            named.push(Thing { kind, id });
        }
    }
}

/// Whether the word ends the ids of a kind of item that players ask about as one, such as `bed`.
pub fn is_family(word: &str) -> bool {
    NAME_FILES
        .iter()
        .any(|file| file.names.get(&Kind::Family).is_some_and(|it| it.contains_key(word)))
}

pub fn split(names: &str) -> impl Iterator<Item = &str> {
    names.split(',').map(str::trim).filter(|name| !name.is_empty())
}

pub fn run_together(name: &str) -> String {
    tokenise(name).into_iter().map(|token| token.text).collect()
}

/// Whether a key of the map starts with the text.
pub fn starts_key<T>(map: &BTreeMap<Box<str>, T>, text: &str) -> bool {
    let mut from = map.range::<str, _>((Bound::Included(text), Bound::Unbounded));
    from.next().is_some_and(|(key, _)| key.starts_with(text))
}

/// Calls `visit` with each span that could be a name, and its tokens run together. `visit` returns
/// whether a longer span with the same start could be one.
pub fn for_each_run(tokens: &[Token], visit: impl FnMut(Span, &str) -> bool) {
    for_each_run_up_to(MAX_NAME_TOKENS, tokens, visit);
}

/// The same for names of up to `most` tokens.
pub fn for_each_run_up_to(
    most: usize,
    tokens: &[Token],
    mut visit: impl FnMut(Span, &str) -> bool,
) {
    let mut name = String::new();
    for start in 0..tokens.len() {
        name.clear();
        for (index, token) in tokens.iter().enumerate().skip(start).take(most) {
            if index > start
                && token.starts_clause
                && tokens[index - 1].range.end + 1 < token.range.start
            {
                break;
            }
            name.push_str(&token.text);
            if !visit(Span { start, end: index + 1 }, &name) {
                break;
            }
        }
    }
}

/// A word as it is, then in the singular, then in the plural.
pub fn forms(word: &str) -> impl Iterator<Item = std::borrow::Cow<'_, str>> {
    static CHANGES: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
        vocabulary::words("plural-forms").filter_map(|it| it.split_once('>')).collect()
    });
    let changed = CHANGES.iter().filter_map(move |(from, to)| {
        let stem = word.strip_suffix(from).filter(|stem| stem.len() > 2)?;
        Some(if to.is_empty() { stem.into() } else { format!("{stem}{to}").into() })
    });
    [word.into()].into_iter().chain(changed)
}
