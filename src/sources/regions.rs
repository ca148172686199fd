//! What a model or a player is told of the regions at a spot, and what is left out.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde_json::{Map, Value, json};
use tiny_sort::stable::sort_by_key;
use uuid::Uuid;

use super::worldguard::{Domain, Region, Regions, Shape};
use super::{MAX_RESULT_BYTES, clipped, size, untrusted};
use crate::game::BlockPos;
use crate::profile::Identity;
use crate::sort::collect_by_insertion;

/// Besides the global one.
const MAX_REGIONS: usize = 4;
const MAX_PARENTS: usize = 16;
const MAX_FLAGS: usize = 40;
const NAME_BYTES: usize = 48;
const TEXT_BYTES: usize = 100;

/// What players ask about most, so the last to be cut.
const FIRST_FLAGS: &str = "build pvp entry exit block-break block-place chest-access use interact";
/// The flags with free values that the game shows to whoever stands there. Any other plugin's
/// text or number could be a password, a command or a place.
const OPEN_FLAGS: &str = "greeting farewell greeting-title farewell-title deny-message \
    entry-deny-message exit-deny-message game-mode time-lock weather-lock heal-amount heal-delay \
    heal-min-health heal-max-health feed-amount feed-delay feed-min-hunger feed-max-hunger";
/// These would tell a player that staff are watching.
const HIDDEN_FLAGS: &str = "notify-enter notify-leave";
const STATES: &str = "allow deny";
const GROUPS: &str = "all none members owners non_members non_owners nonmembers nonowners";

/// A region as a player is told of it.
pub struct RegionSummary {
    /// `None` for the global one.
    pub name: Option<String>,
    pub role: &'static str,
    /// Such as `pvp: deny`.
    pub flags: Vec<String>,
}

/// A region, then its parents.
type Lineage<'a> = Vec<&'a Region>;

/// The global region, and the others that hold the spot, the one that decides first.
fn at_spot(regions: &Regions, at: BlockPos) -> (Vec<Lineage<'_>>, Vec<Lineage<'_>>) {
    let (global, mut local): (Vec<_>, Vec<_>) = (regions.0.values())
        .filter(|region| region.shape.contains(at))
        .map(|region| lineage(regions, region))
        .partition(|line| matches!(line[0].shape, Shape::Global) && is_global_name(line[0]));
    // A template has the global type too, but no area: it only passes things on to children.
    local.retain(|line| !matches!(line[0].shape, Shape::Global));
    sort_by_key(&mut local, |line| Reverse((line[0].priority, line.len())));
    (global, local)
}

pub fn summarise(regions: &Regions, who: &Identity, at: BlockPos) -> Vec<RegionSummary> {
    let (global, local) = at_spot(regions, at);
    let summary = |line: &Lineage<'_>| {
        let flags = Entry::new(line, who).flags.into_iter();
        let flags = flags.filter(|(name, _)| is_in(FIRST_FLAGS, name.trim_end_matches("-group")));
        let flags = flags.filter_map(|(name, value)| Some(format!("{name}: {}", value.as_str()?)));
        let name = (!is_global_name(line[0])).then(|| clipped(&line[0].name, NAME_BYTES));
        RegionSummary { name, role: role(line, who), flags: flags.collect() }
    };
    let summaries = local.iter().take(MAX_REGIONS).chain(&global).map(summary);
    summaries.filter(|it| it.name.is_some() || !it.flags.is_empty()).collect()
}

pub fn describe(regions: &Regions, who: &Identity, at: BlockPos) -> Value {
    let (global, local) = at_spot(regions, at);
    let shown = local.iter().take(MAX_REGIONS).chain(&global);
    let mut entries: Vec<Entry> = shown.map(|line| Entry::new(line, who)).collect();
    loop {
        let mut result = json!({ "regions": entries.iter().map(Entry::json).collect::<Value>() });
        if local.len() > MAX_REGIONS {
            result["more_regions"] = json!(local.len() - MAX_REGIONS);
        }
        let longest = entries.iter_mut().max_by_key(|entry| entry.flags.len());
        match longest.filter(|entry| !entry.flags.is_empty()) {
            Some(entry) if size(&result) > MAX_RESULT_BYTES => entry.flags.pop(),
            _ => return result,
        };
    }
}

fn is_global_name(region: &Region) -> bool {
    region.name.eq_ignore_ascii_case("__global__")
}

/// The cap ends a loop of parents.
fn lineage<'a>(regions: &'a Regions, region: &'a Region) -> Lineage<'a> {
    let parent = |child: &&Region| regions.0.get(child.parent.as_ref()?).map(Box::as_ref);
    std::iter::successors(Some(region), parent).take(1 + MAX_PARENTS).collect()
}

struct Entry {
    head: Value,
    flags: Vec<(String, Value)>,
    flag_count: usize,
}

impl Entry {
    fn new(line: &[&Region], who: &Identity) -> Self {
        let mut head = match is_global_name(line[0]) {
            true => json!({ "global": true }),
            false => json!({
                "name": untrusted(&line[0].name, NAME_BYTES),
                "priority": line[0].priority,
            }),
        };
        if let Some(parent) = line.get(1) {
            head["parent"] = untrusted(&parent.name, NAME_BYTES);
        }
        head["player_role"] = json!(role(line, who));

        let inherited = line.iter().rev().flat_map(|it| &it.flags);
        let inherited: BTreeMap<_, _> =
            collect_by_insertion(inherited.map(|(name, value)| (name, value)));
        let mut flags: Vec<(String, Value)> = (inherited.into_iter())
            .filter_map(|(name, value)| Some((name.clone(), shown(name, value)?)))
            .collect();
        sort_by_key(&mut flags, |(name, value)| {
            (!is_in(FIRST_FLAGS, name.trim_end_matches("-group")), value.is_object())
        });
        let flag_count = flags.len();
        flags.truncate(MAX_FLAGS);
        Self { head, flags, flag_count }
    }

    fn json(&self) -> Value {
        let mut entry = self.head.clone();
        entry["flags"] = self.flags.iter().cloned().collect::<Map<_, _>>().into();
        if self.flag_count > self.flags.len() {
            entry["more_flags"] = json!(self.flag_count - self.flags.len());
        }
        entry
    }
}

fn shown(name: &str, value: &Value) -> Option<Value> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    let flag = name.trim_end_matches("-group");
    if name.len() > 40 || !name.chars().all(is_plain) || is_in(HIDDEN_FLAGS, flag) {
        return None;
    }
    let words = if flag == name { STATES } else { GROUPS };
    match value {
        Value::Bool(_) => Some(value.clone()),
        Value::String(text) if is_in(words, text) => Some(json!(text.to_ascii_lowercase())),
        Value::String(text) if is_in(OPEN_FLAGS, name) => Some(untrusted(text, TEXT_BYTES)),
        Value::Number(_) if is_in(OPEN_FLAGS, name) => Some(value.clone()),
        _ => None,
    }
}

fn is_in(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

fn role(line: &[&Region], who: &Identity) -> &'static str {
    // The backend runs in offline mode, so this is the UUID that its plugins record.
    let ids = [who.id, Identity::offline(&who.name).id];
    let lists = |domain: &Domain| {
        let is_own = |id: &String| Uuid::try_parse(id).is_ok_and(|id| ids.contains(&id));
        domain.unique_ids.iter().flatten().any(is_own)
            || domain.players.iter().flatten().any(|name| name.eq_ignore_ascii_case(&who.name))
    };
    let is_open = |domain: &Domain| {
        domain.groups.as_ref().is_some_and(|groups| !groups.is_empty())
            || domain.custom.as_ref().is_some_and(|kinds| !kinds.is_empty())
    };
    if line.iter().any(|region| lists(&region.owners)) {
        "owner"
    } else if line.iter().any(|region| lists(&region.members)) {
        "member"
    } else if line.iter().any(|region| is_open(&region.owners) || is_open(&region.members)) {
        "unknown: depends on groups"
    } else {
        "none"
    }
}
