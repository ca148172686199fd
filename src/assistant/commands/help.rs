//! `/panda help`: a line for each group of subcommands, a page at a time, and a page for each group.

use schemars::JsonSchema;
use serde::Deserialize;
use tiny_sort::stable::sort_by_key;

use super::{Subcommand, links};
use crate::assistant::ability::Ability;
use crate::assistant::prelude::*;
use crate::assistant::registry::REGISTRY;
use crate::assistant::reply::with_buttons;
use crate::text::{Click, Tone};

const GROUPS_PER_PAGE: usize = 6;
/// The groups of the first page. The others follow in the registry's order.
const FIRST: [&str; GROUPS_PER_PAGE] =
    ["help-menu", "help-quiet", "help-recipes", "help-find", "help-places", "help-guidance"];

#[derive(Deserialize, JsonSchema)]
pub struct Topic {
    /// A page's number, or the first word of a subcommand.
    #[serde(default)]
    command: String,
}

/// The subcommands of the features that share a summary.
struct Group {
    summary: &'static str,
    subcommands: Vec<(&'static Ability, &'static Subcommand)>,
}

/// Anything but a page or a command is a question, such as "help me find food".
pub fn read_topic(text: &str, _: &View) -> Option<Value> {
    let text = text.to_lowercase();
    let text = text.trim_start_matches("/panda ");
    let is_page = text.parse().is_ok_and(|page| (1..=page_count()).contains(&page));
    let names_it = |subcommand: &Subcommand| {
        (subcommand.words.join(" ") + " ").starts_with(&format!("{text} "))
    };
    let is_command = groups().iter().flat_map(|it| &it.subcommands).any(|(_, it)| names_it(it));
    (is_page || is_command).then(|| json!({ "command": text.split(' ').next() }))
}

pub fn topics(_: &View) -> Box<dyn Iterator<Item = &str> + '_> {
    Box::new(groups().into_iter().flat_map(|group| group.first_words()).map(|word| word as &str))
}

pub fn help(Topic { command }: Topic, view: &View) -> Reply {
    match groups().into_iter().find(|group| group.first_words().contains(&&*command)) {
        Some(group) => group.in_full(view).into(),
        None => page(command.parse().unwrap_or(1), view).into(),
    }
}

fn page(number: usize, view: &View) -> Line {
    let with = |commands: &str| Line::new("help").with("commands", commands);
    // An owner's own help that lists nothing would be the same on every page.
    if with("a").plain(&view.language()) == with("b").plain(&view.language()) {
        return with("");
    }
    let (groups, count) = (groups(), page_count());
    let lines = groups.iter().skip((number.max(1) - 1) * GROUPS_PER_PAGE).take(GROUPS_PER_PAGE);
    let list = Line::new("help").with("commands", Line::join(lines.map(Group::line), "newline"));
    let example = (number == 1).then(|| example("help-recipes", view));
    let position = Line::new("page").with("number", number).with("count", count).toned(Tone::Muted);
    let next = (number < count)
        .then(|| Line::new("button-next").button(Tone::Command, &format!("help {}", number + 1)));
    Line::join([list].into_iter().chain(example).chain([with_buttons(position, next)]), "newline")
}

fn page_count() -> usize {
    groups().len().div_ceil(GROUPS_PER_PAGE)
}

fn groups() -> Vec<Group> {
    let mut groups =
        Vec::from_iter(FIRST.map(|summary| Group { summary, subcommands: Vec::new() }));
    for feature in &REGISTRY.features {
        let Some(summary) = feature.summary else { continue };
        let own = links::listed().filter(|(ability, _)| feature.abilities.contains(&ability.index));
        match groups.iter_mut().find(|group| group.summary == summary) {
            Some(group) => group.subcommands.extend(own),
            None => groups.push(Group { summary, subcommands: own.collect() }),
        }
    }
    groups
}

impl Group {
    fn first_words(&self) -> Vec<&'static str> {
        let mut words = Vec::new();
        for word in self.subcommands.iter().filter_map(|(_, it)| it.words.first()) {
            if !words.contains(word) {
                words.push(*word);
            }
        }
        words
    }

    /// Each first word, which shows its forms and leads to the group's own page.
    fn line(&self) -> Line {
        let word = |word: &str| {
            let own = self.subcommands.iter().filter(|(_, it)| it.words.first() == Some(&word));
            let forms = Line::join(own.map(|(_, subcommand)| form(subcommand)), "newline");
            Line::text(word)
                .toned(Tone::Command)
                .hovered(forms)
                .clicked(Click::panda(&format!("help {word}")))
        };
        let words = Line::join(self.first_words().into_iter().map(word), "comma");
        Line::new("help-line").with("commands", words).with("summary", Line::new(self.summary))
    }

    fn in_full(&self, view: &View) -> Line {
        let heading = Line::new("help-heading").with("summary", Line::new(self.summary));
        let clickable = |(ability, subcommand): &(&Ability, &Subcommand)| {
            form(subcommand).toned(Tone::Command).clicked(links::click(ability, subcommand))
        };
        let (mut sorted, words) = (self.subcommands.clone(), self.first_words());
        sort_by_key(&mut sorted, |(_, it)| {
            words.iter().position(|word| Some(word) == it.words.first())
        });
        let forms = sorted.iter().map(clickable);
        Line::join(
            [heading].into_iter().chain(forms).chain([example(self.summary, view)]),
            "newline",
        )
    }
}

/// A click puts it in the chat box. The message `example-NAME` is that of the group `help-NAME`.
fn example(summary: &str, view: &View) -> Line {
    let words = Line::new(summary.replacen("help-", "example-", 1)).plain(&view.language());
    let command = format!("/panda {words}");
    let link = Line::text(&*command).toned(Tone::Command).clicked(Click::Suggest(command));
    Line::new("help-example").with("command", link)
}

/// Such as `/panda goal ITEM [COUNT]`. The message `slot-NAME` gives each slot's word.
fn form(subcommand: &Subcommand) -> Line {
    let slots = subcommand.slots.iter().map(|slot| {
        let name = Line::new(format!("slot-{}", slot.name));
        let name =
            if slot.is_optional { Line::new("help-optional").with("slot", name) } else { name };
        name.toned(Tone::Muted)
    });
    let words = Line::text(&*format!("/panda {}", subcommand.words.join(" ")));
    Line::join([words].into_iter().chain(slots), "word-gap")
}
