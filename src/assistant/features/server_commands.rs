//! The player's own command tree: which commands they have, and how each is typed.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::assistant::commands::SEARCH_COST;
use crate::assistant::prelude::*;
use crate::game::CommandTree;
use crate::sort::sort_by_cached_key;
use crate::text::{marked, plain_line};

/// The most characters in one list of names or of usages.
const MAX_CHARS: usize = 1_000;
/// The same for the names that come with a usage.
const MAX_RELATED_CHARS: usize = 200;
/// What one reply in chat holds.
const MAX_NAMES: usize = 20;
const MAX_NAME_CHARS: usize = 24;
const MAX_USAGES: usize = 6;
const MAX_USAGE_CHARS: usize = 80;
/// The roots that players of the common plugins use most. A list that is cut keeps these.
const EVERYDAY: &str = "help spawn home sethome delhome homes warp warps back tpa tpahere tpaccept \
    tpdeny rtp wild msg reply mail ignore balance baltop pay shop sell ah trade kit kits claim \
    unclaim trust untrust rules vote discord hub lobby server list afk seen jobs quests party town \
    island plot lands skills rankup teleport gamemode give time weather";
/// EssentialsX registers each command again with an `e` in front, and not as a redirect. With this
/// many such pairs it is taken to be there.
const MIN_ESSENTIALS_PAIRS: usize = 10;

#[derive(Default)]
pub struct ServerCommands;

#[derive(Deserialize, JsonSchema)]
struct Query {
    #[serde(default)]
    command: String,
}

impl Feature for ServerCommands {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.summary("help-server");
        feature
            .read(Self::list)
            .tool(
                "list_server_commands",
                "The player's commands. A name gives its usage, or searches.",
            )
            .offered_if(|view| tree(view).is_some())
            .only_for_questions()
            .costs(SEARCH_COST)
            .command("commands")
            .command("commands {command}")
            .parsed_by(|text, _| (!text.contains(' ')).then(|| json!({ "command": text })))
            .intent("commands")
            .guessed_as("guess-commands")
            .intent_from("command", |slots, _| Some(json!({ "command": slots.name()? })))
            .guessed_as("guess-command");
    }

    fn reset(&mut self, _: Reset, _: &mut Context) {}
}

impl ServerCommands {
    fn list(&self, view: &View, Query { command }: Query) -> Result<Answer, Line> {
        let tree = tree(view).ok_or_else(|| Line::new("commands-unknown"))?.clone();
        let config = view.config.clone();
        let work = move || {
            let allowed = config.panda.command_awareness.allowed_commands.iter();
            let first: Vec<&str> = allowed.map(|entry| entry.root()).collect();
            answer(
                &tree,
                &commands(&tree, &first),
                command.split_whitespace().next().unwrap_or_default(),
            )
        };
        Ok(Answer::compute(work, |reply: Result<Reply, Line>, _| reply))
    }
}

/// `None` if it names no command.
fn tree(view: &View) -> Option<&Arc<CommandTree>> {
    let tree = view.player.commands.as_ref()?;
    let is_enabled = view.config.panda.command_awareness.enabled;
    (is_enabled && tree.roots().next().is_some()).then_some(tree)
}

/// The usage of the command that is asked for, or else the commands whose names contain the query.
fn answer(tree: &CommandTree, commands: &[Vec<&str>], typed: &str) -> Result<Reply, Line> {
    let query = typed.trim_start_matches('/');
    let part = query.to_lowercase();
    let matches = |name: &&str| name.to_lowercase().contains(&part);
    let found = commands.iter().filter_map(|names| names.iter().copied().find(matches));

    // WorldEdit's roots begin with a slash of their own.
    let spellings = [typed.strip_prefix('/').unwrap_or(typed), typed, query];
    let usage = spellings
        .into_iter()
        .map(|root| (root, tree.usage(root)))
        .find(|(_, lines)| !lines.is_empty());
    if let Some((root, usage)) = usage {
        let is_it = |name: &&str| name.eq_ignore_ascii_case(root);
        let names = commands.iter().find(|names| names.iter().any(is_it)).map_or(&[][..], |it| it);
        let aliases = names.iter().copied().filter(|name| !is_it(name));
        let similar = found.filter(|name| !names.contains(name));
        let forms =
            usage.iter().take(MAX_USAGES).map(|it| Line::text(&*plain_line(it, MAX_USAGE_CHARS)));
        let forms = forms.chain((usage.len() > MAX_USAGES).then(|| Line::text("…")));
        let line = Line::new("command-usage").with("usage", Line::join(forms, "newline"));
        return Ok(Reply::from(line).with_data(json!({
            "usage": marked(&usage.join("; "), MAX_CHARS),
            "aliases": fit(aliases, MAX_RELATED_CHARS).0,
            "similar": fit(similar, MAX_RELATED_CHARS).0,
        })));
    }

    let found: Vec<&str> = found.collect();
    if found.is_empty() {
        let key = if tree.is_complete() { "command-missing" } else { "commands-unknown" };
        return Err(Line::new(key));
    }
    let (names, listed) = fit(found.iter().copied(), MAX_CHARS);
    let mut data = json!({ "count": found.len(), "commands": names });
    if listed < found.len() {
        data["more_not_listed"] = (found.len() - listed).into();
    }
    if !tree.is_complete() {
        data["server_may_have_others"] = true.into();
    }
    let name = |name| Line::text(&*format!("/{}", plain_line(name, MAX_NAME_CHARS)));
    let mut list = Line::join(found.iter().copied().take(MAX_NAMES).map(name), "comma");
    if found.len() > MAX_NAMES {
        list =
            Line::new("list-and-more").with("items", list).with("count", found.len() - MAX_NAMES);
    }
    let key = if query.is_empty() { "commands-list" } else { "commands-similar" };
    Ok(Reply::from(Line::new(key).with("commands", list)).with_data(data))
}

/// Each command as its names, the best known first. Commands in `first` lead, then the everyday ones,
/// then the rest from the shortest name, so that a cut list favours no part of the alphabet. Names of
/// one or two letters say little, and come last.
fn commands<'a>(tree: &'a CommandTree, first: &[&str]) -> Vec<Vec<&'a str>> {
    // A namespaced root only repeats a plain one.
    let targets: HashMap<&str, usize> =
        tree.roots_with_targets().filter(|(name, _)| !name.contains(':')).collect();
    let original = |name: &str| targets.get(name.strip_prefix('e')?).copied();
    let mut repeats: HashSet<&str> =
        targets.keys().copied().filter(|name| original(name).is_some()).collect();
    if repeats.len() < MIN_ESSENTIALS_PAIRS {
        repeats.clear();
    }

    let mut by_target: HashMap<usize, Vec<&str>> = HashMap::new();
    for (&name, &target) in &targets {
        let target = if repeats.contains(name) { original(name).unwrap_or(target) } else { target };
        by_target.entry(target).or_default().push(name);
    }
    let preferred: Vec<&str> = first.iter().copied().chain(EVERYDAY.split_whitespace()).collect();
    let place = |name: &str| {
        preferred.iter().position(|it| it.eq_ignore_ascii_case(name)).unwrap_or(preferred.len())
    };
    let mut commands: Vec<Vec<&str>> = by_target.into_values().collect();
    for names in &mut commands {
        // Of a command's own names, the longest says most.
        sort_by_cached_key(names, |name| {
            (place(name), repeats.contains(name), Reverse(name.len()), *name)
        });
    }
    sort_by_cached_key(&mut commands, |names| {
        (place(names[0]), names[0].len() < 3, names[0].len(), names[0])
    });
    commands
}

/// As many whole names as fit in `limit` characters, and how many that is.
fn fit<'a>(names: impl Iterator<Item = &'a str>, limit: usize) -> (Value, usize) {
    let mut used = 0;
    let fits = |name: &&str| {
        used += name.chars().count() + 1;
        used <= limit + 1
    };
    let names: Vec<&str> = names.take_while(fits).collect();
    (marked(&names.join(" "), limit), names.len())
}
