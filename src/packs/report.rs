//! What a load read and skipped, for the log and for `check`.

use std::collections::BTreeMap;
use std::fmt::Display;

use tiny_sort::stable::sort_by_key;

/// Of the problems in one pack, and of those outside any. The rest are counted.
const MAX_NAMED: usize = 20;
const MAX_LISTED_TYPES: usize = 12;
const MAX_PROBLEM_CHARS: usize = 500;

#[derive(Debug, Default)]
pub struct Report {
    /// The release, and where its own data pack was found.
    pub game: Option<String>,
    pub mods: usize,
    pub data_packs: usize,
    pub recipes: usize,
    pub loot_tables: usize,
    pub tags: usize,
    pub enchantments: usize,
    pub languages: usize,
    /// Files whose loader conditions do not hold, and recipes with an ingredient that nothing fills.
    pub inactive: usize,
    /// Packs that are disabled or hidden, each with which of the two.
    pub left_out: Vec<String>,
    /// By type, the recipes that could not be read and make something that no other recipe does.
    pub unreadable: BTreeMap<String, usize>,
    /// By the file or pack that they are in: the first few, and how many there are.
    problems: BTreeMap<String, (Vec<String>, usize)>,
}

impl Report {
    /// Notes something that the owner may want to repair.
    pub fn problem(&mut self, place: &str, what: impl Display) {
        let (named, count) = self.problems.entry(place.into()).or_default();
        let text = printable(&format!("{place}: {what:#}"));
        if named.contains(&text) {
            return;
        }
        *count += 1;
        if named.len() < MAX_NAMED {
            named.push(text);
        }
    }

    pub fn skipped(&mut self, place: &str, error: &anyhow::Error) {
        self.problem(place, format_args!("skipped: {error:#}"));
    }

    pub fn skipped_file(&mut self, place: &str, file: &str, error: &anyhow::Error) {
        self.problem(place, format_args!("skipped {file}: {error:#}"));
    }

    pub fn warnings(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (place, (named, count)) in &self.problems {
            lines.extend(named.iter().cloned());
            if *count > named.len() {
                let more = count - named.len();
                lines.push(printable(&format!("{place}: and {more} more problems")));
            }
        }
        lines
    }

    pub fn summary(&self) -> Vec<String> {
        let Self { mods, data_packs, recipes, loot_tables, tags, enchantments, languages, .. } =
            self;
        let game = self.game.as_deref().unwrap_or("no game jar");
        let mut lines = vec![format!(
            "read {game}, {mods} mods and {data_packs} data packs: {recipes} recipes, \
             {loot_tables} loot tables, {tags} tags, {enchantments} enchantments and \
             {languages} languages"
        )];
        if !self.left_out.is_empty() {
            lines.push(format!("left out {}", self.left_out.join(", ")));
        }
        if self.inactive > 0 {
            let count = self.inactive;
            lines
                .push(format!("{count} files are inactive, by a loader condition or an empty tag"));
        }
        if !self.unreadable.is_empty() {
            let mut types = Vec::from_iter(&self.unreadable);
            sort_by_key(&mut types, |(_, count)| std::cmp::Reverse(**count));
            let listed = types.iter().take(MAX_LISTED_TYPES);
            let mut listed =
                Vec::from_iter(listed.map(|(kind, count)| format!("{kind} ({count})")));
            if types.len() > listed.len() {
                listed.push(format!("and {} more", types.len() - listed.len()));
            }
            lines.push(format!("recipe types that are named but not read: {}", listed.join(", ")));
        }
        lines.iter().map(|line| line.replace(char::is_control, "?")).collect()
    }
}

/// A name in an archive may be long, or hold line breaks and terminal escapes.
fn printable(text: &str) -> String {
    text.replace(char::is_control, "?").chars().take(MAX_PROBLEM_CHARS).collect()
}
