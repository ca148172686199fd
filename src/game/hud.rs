//! The sidebar and the tab list's header and footer, as lines of text.
//!
//! A sidebar shows 15 rows, and most of a large scoreboard is about other players. So each map has a
//! cap, and a full one drops its less useful half. That keeps the cost of an event constant on average.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Once;

use tiny_sort::stable::sort_by_key;
use tracing::info;

use super::Time;
use crate::text::plain_line;

const MAX_OBJECTIVES: usize = 64;
/// For each objective.
const MAX_SCORES: usize = 256;
const MAX_TEAMS: usize = 512;
/// Of all teams together, not counting players.
const MAX_MEMBERS: usize = 512;
const MAX_LINE_CHARS: usize = 80;
const SIDEBAR_LINES: usize = 15;

#[derive(Clone, Debug, PartialEq)]
pub enum HudEvent {
    TabList(Text),
    /// The objective that the sidebar shows.
    Sidebar(String),
    /// With no title, the objective is gone.
    Objective {
        name: String,
        title: Option<Text>,
    },
    Score {
        objective: String,
        entry: String,
        score: Score,
    },
    /// An empty objective means all of them.
    ScoreGone {
        objective: String,
        entry: String,
    },
    Team {
        name: String,
        affixes: Option<[Text; 2]>,
        joined: Vec<String>,
    },
    TeamLeft(Vec<String>),
    TeamGone(String),
    /// A packet could not be read, so what is held may be out of date.
    Lost,
}

/// Text that may still be in its packet's encoding. Plugins rewrite it every tick and it is seldom
/// read, so it is decoded only then.
#[derive(Clone, Debug)]
pub enum Text {
    Plain(String),
    Encoded { bytes: Box<[u8]>, decode: fn(&[u8]) -> String },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub value: i32,
    /// Shown in place of the entry's name.
    pub label: Option<Text>,
    /// Shown in place of the value.
    pub figure: Option<Text>,
}

#[derive(Debug, Default)]
pub struct Hud {
    tab_list: Text,
    sidebar: String,
    objectives: HashMap<String, Objective>,
    teams: HashMap<String, Team>,
    /// By entry. One whose team is gone stays until the map is trimmed.
    members: HashMap<String, Member>,
    /// How many events there have been, which gives their order.
    serial: u64,
    pub changed: Time,
}

#[derive(Debug, Default)]
struct Objective {
    title: Option<Text>,
    scores: HashMap<String, Score>,
    updated: u64,
}

#[derive(Debug, Default)]
struct Team {
    /// Plugins put a row's text in the prefix and suffix of its entry's team.
    affixes: [Text; 2],
    created: u64,
    updated: u64,
}

#[derive(Debug)]
struct Member {
    team: String,
    /// If it is before the team was created, the entry joined an earlier team of that name.
    joined: u64,
}

impl Text {
    pub fn read(&self) -> String {
        match self {
            Self::Plain(text) => text.clone(),
            Self::Encoded { bytes, decode } => decode(bytes),
        }
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self::Plain(text.into())
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.read() == other.read()
    }
}

impl Hud {
    pub fn apply(&mut self, event: &HudEvent, now: Time) {
        (self.changed, self.serial) = (now, self.serial + 1);
        match event.clone() {
            HudEvent::TabList(text) => self.tab_list = text,
            HudEvent::Sidebar(name) => self.sidebar = name,
            HudEvent::Objective { name, title: None } => _ = self.objectives.remove(&name),
            HudEvent::Objective { name, title } => self.objective(name).title = title,
            HudEvent::Score { objective, entry, score } => {
                let scores = &mut self.objective(objective).scores;
                trim(scores, MAX_SCORES, |_, score| score.value);
                scores.insert(entry, score);
            }
            HudEvent::ScoreGone { objective, entry } if objective.is_empty() => {
                self.objectives.values_mut().for_each(|it| _ = it.scores.remove(&entry));
            }
            HudEvent::ScoreGone { objective, entry } => {
                if let Some(objective) = self.objectives.get_mut(&objective) {
                    objective.scores.remove(&entry);
                }
            }
            HudEvent::Team { name, affixes, joined } => self.update_team(name, affixes, joined),
            HudEvent::TeamLeft(entries) => {
                entries.iter().for_each(|it| _ = self.members.remove(it))
            }
            HudEvent::TeamGone(name) => _ = self.teams.remove(&name),
            HudEvent::Lost => *self = Self::default(),
        }
    }

    /// From the top. A row that is `player`'s own score is given with the sidebar's title.
    pub fn sidebar_lines(&self, player: &str) -> Vec<String> {
        let Some(objective) = self.objectives.get(&self.sidebar) else { return Vec::new() };
        let mut rows: Vec<_> = objective.scores.iter().collect();
        sort_by_key(&mut rows, |(entry, score)| (Reverse(score.value), *entry));
        let line = |(entry, score): (&String, &Score)| {
            // In any other row, the value only sets the order.
            if entry == player {
                return Some(format!("{} {}", objective.title.as_ref()?.read(), score.value));
            }
            let affixes = self.team_of(entry).map(|team| team.affixes.each_ref().map(Text::read));
            let [prefix, suffix] = affixes.unwrap_or_default();
            let label = score.label.as_ref().map_or_else(|| entry.clone(), Text::read);
            let figure = score.figure.as_ref().map(Text::read).unwrap_or_default();
            Some(format!("{prefix}{label}{suffix} {figure}"))
        };
        rows.into_iter().take(SIDEBAR_LINES).filter_map(line).map(|line| tidy(&line)).collect()
    }

    pub fn tab_list_lines(&self) -> Vec<String> {
        self.tab_list.read().lines().map(tidy).collect()
    }

    fn team_of(&self, entry: &str) -> Option<&Team> {
        let member = self.members.get(entry)?;
        self.teams.get(&member.team).filter(|team| team.created <= member.joined)
    }

    fn objective(&mut self, name: String) -> &mut Objective {
        trim(&mut self.objectives, MAX_OBJECTIVES, |name, it| (*name == self.sidebar, it.updated));
        let objective = self.objectives.entry(name).or_default();
        objective.updated = self.serial;
        objective
    }

    fn update_team(&mut self, name: String, affixes: Option<[Text; 2]>, joined: Vec<String>) {
        let (serial, sidebar) = (self.serial, self.objectives.get(&self.sidebar));
        // A row that has no score yet is known by its entry, which is made of colour codes.
        let row_rank = |entry: &String| {
            (sidebar.is_some_and(|it| it.scores.contains_key(entry)), entry.contains('§'))
        };
        if self.teams.len() >= MAX_TEAMS {
            let mut ranks: HashMap<&String, (bool, bool)> = HashMap::new();
            for (entry, member) in &self.members {
                let rank = ranks.entry(&member.team).or_default();
                *rank = row_rank(entry).max(*rank);
            }
            let rank = |name: &String| ranks.get(name).copied().unwrap_or_default();
            trim(&mut self.teams, MAX_TEAMS, |name, team| (rank(name), team.updated));
        }
        for entry in joined.into_iter().filter(|entry| !is_name(entry)) {
            trim(&mut self.members, MAX_MEMBERS, |entry, it| (row_rank(entry), it.joined));
            self.members.insert(entry, Member { team: name.clone(), joined: serial });
        }
        let team = self.teams.entry(name).or_insert(Team { created: serial, ..Team::default() });
        team.updated = serial;
        if let Some(affixes) = affixes {
            team.affixes = affixes;
        }
    }
}

/// If the map is full, keeps the half that ranks highest.
fn trim<V, R: Ord>(map: &mut HashMap<String, V>, cap: usize, rank: impl Fn(&String, &V) -> R) {
    if map.len() < cap {
        return;
    }
    static LOGGED: Once = Once::new();
    LOGGED.call_once(|| {
        info!("a scoreboard is too large to keep whole; the sidebar's top rows are kept first");
    });
    let mut entries: Vec<_> = map.drain().collect();
    entries.sort_by_cached_key(|(key, value)| Reverse(rank(key, value)));
    map.extend(entries.into_iter().take(cap / 2));
}

/// Whether it could be a player's name. A player's team is a rank or a name tag, not a row of text.
fn is_name(entry: &str) -> bool {
    entry.len() >= 3 && entry.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

fn tidy(line: &str) -> String {
    plain_line(line, MAX_LINE_CHARS).trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn team(name: &str, prefix: &str, entry: &str) -> HudEvent {
        let affixes = Some([prefix.into(), Text::default()]);
        HudEvent::Team { name: name.into(), affixes, joined: vec![entry.into()] }
    }

    fn score(objective: &str, entry: &str, value: i32) -> HudEvent {
        let score = Score { value, label: None, figure: None };
        HudEvent::Score { objective: objective.into(), entry: entry.into(), score }
    }

    fn after(events: impl IntoIterator<Item = HudEvent>) -> Hud {
        let mut hud = Hud::default();
        hud.apply(&HudEvent::Sidebar("side".into()), Time(0));
        events.into_iter().for_each(|event| hud.apply(&event, Time(0)));
        hud
    }

    fn crowd() -> impl Iterator<Item = HudEvent> {
        (0..5_000).map(|n| team(&format!("t{n}"), "[Guest] ", &format!(".name{n}")))
    }

    #[test]
    fn a_row_outlasts_five_thousand_teams_whenever_its_parts_come() {
        for entry in ["§1", "§a§r"] {
            for place in 0..=2 {
                let mut events = vec![team("row", "Money: 5", entry), score("side", entry, 1)];
                events.splice(place..place, crowd());
                let hud = after(events);
                assert_eq!(hud.sidebar_lines("Player1"), ["Money: 5"], "{place}");
                assert!(hud.teams.len() <= MAX_TEAMS && hud.members.len() <= MAX_MEMBERS);
            }
        }
        let row = [team("row", "Money", ": 5"), score("side", ": 5", 1)];
        assert_eq!(after(row.into_iter().chain(crowd())).sidebar_lines("Player1"), ["Money: 5"]);
    }

    #[test]
    fn the_top_rows_outlast_other_scores_and_objectives() {
        let scores =
            (0..5_000).map(|n| score("side", &format!("row {}", n * 7 % 5_000), n * 7 % 5_000));
        let others = (0..5_000).map(|n| score(&format!("other{n}"), "row", 9_999));
        let top: Vec<_> = (4_985..5_000).rev().map(|n| format!("row {n}")).collect();
        assert_eq!(after(scores.chain(others)).sidebar_lines("Player1"), top);
    }

    #[test]
    fn an_entry_belongs_to_the_last_team_that_it_joined() {
        let mut events = vec![score("side", "§1", 1), team("a", "A", "§1"), team("b", "B", "§1")];
        assert_eq!(after(events.clone()).sidebar_lines("Player1"), ["B"]);
        events.push(team("a", "A", "§1"));
        assert_eq!(after(events.clone()).sidebar_lines("Player1"), ["A"]);
        let left = [HudEvent::TeamLeft(vec!["§1".into()])];
        let replaced = [HudEvent::TeamGone("a".into()), team("a", "New", "§2")];
        for ending in [&left[..], &replaced] {
            assert_eq!(after([&events, ending].concat()).sidebar_lines("Player1"), [""]);
        }
    }
}
