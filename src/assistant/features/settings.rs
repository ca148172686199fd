//! `/panda settings`: each kind of tip, the warnings, the sound and the locator bar, on or off.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::assistant::prelude::*;
use crate::assistant::registry::REGISTRY;
use crate::assistant::reply::with_buttons;
use crate::profile::switches::{LOCATOR_BAR, SOUND, WARNINGS};
use crate::text::Tone;

/// With more, the chat would break one in two.
const BUTTONS_PER_LINE: usize = 3;

#[derive(Default)]
pub struct Settings;

#[derive(Deserialize, JsonSchema)]
struct Changes {
    switches: BTreeMap<String, bool>,
}

#[derive(Clone, Copy)]
pub struct Switch {
    pub name: &'static str,
    /// The key of its label.
    label: &'static str,
    is_tip: bool,
}

impl Feature for Settings {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.summary("help-menu");
        feature
            .read(|_, view, NoArguments {}| list(view))
            .requires(View::perception)
            .command("settings");
        feature
            .change(|_, cx, changes| change(changes, cx))
            .requires(View::perception)
            .command("settings {setting} {state}")
            .parsed_by(read_changes)
            .completed_by(|view| Box::new(offered(view).map(|switch| switch.name as &str)));
    }

    fn reset(&mut self, _: Reset, _: &mut Context) {}
}

impl Switch {
    /// For where it stands alone.
    pub fn label(self) -> Line {
        let label = Line::new(self.label);
        if self.is_tip { Line::new("setting-tip").with("fact", label) } else { label }
    }

    fn command(self, is_on: bool) -> String {
        format!("settings {} {}", self.name, if is_on { "on" } else { "off" })
    }

    /// It shows the state, and a click changes that.
    fn button(self, view: &View) -> Line {
        let is_on = view.wants(self.name);
        let (line, tone, hover) = if is_on {
            (Line::new("button-is-on"), Tone::Accept, Line::new("hover-turn-off"))
        } else {
            (Line::new("button-is-off"), Tone::Decline, Line::new("hover-turn-on"))
        };
        let note = (self.name == LOCATOR_BAR).then(|| Line::new("hover-locator-bar"));
        let line = line.with("name", Line::new(self.label)).button(tone, &self.command(!is_on));
        line.hovered(Line::join(note.into_iter().chain([hover]), "newline"))
    }
}

fn all() -> impl Iterator<Item = Switch> {
    let tips =
        REGISTRY.signals.iter().map(|it| Switch { name: it.name, label: it.label, is_tip: true });
    let others = [
        (WARNINGS, "setting-warnings"),
        (SOUND, "setting-sound"),
        (LOCATOR_BAR, "setting-locator-bar"),
    ];
    tips.chain(others.map(|(name, label)| Switch { name, label, is_tip: false }))
}

/// Those that make a difference on this server and this client.
pub fn offered(view: &View) -> impl Iterator<Item = Switch> {
    let panda = &view.config.panda;
    all().filter(|switch| match switch.name {
        SOUND => true,
        LOCATOR_BAR => panda.features.locator_bar && view.player.features.has_dialogs,
        WARNINGS => panda.features.warnings && panda.perception.proactive,
        _ => panda.perception.proactive,
    })
}

pub fn list(view: &View) -> Result<Line, Line> {
    view.profile()?;
    let buttons = |is_tip: bool| {
        let switches = offered(view).filter(move |switch| switch.is_tip == is_tip);
        switches.map(|switch| switch.button(view)).collect::<Vec<_>>()
    };
    let tips = Some(buttons(true)).filter(|buttons| !buttons.is_empty());
    let tips = tips.into_iter().flat_map(|buttons| section("settings-tips", &buttons));
    let quiet = (view.memory.is_quiet() == Some(true)).then(|| Line::new("settings-quiet"));
    let first = section("settings", &buttons(false));
    Ok(Line::join(first.into_iter().chain(tips).chain(quiet), "newline"))
}

fn section(heading: &'static str, buttons: &[Line]) -> Vec<Line> {
    let rows = buttons.chunks(BUTTONS_PER_LINE).map(|row| Line::join(row.to_vec(), "word-gap"));
    [Line::new(heading)].into_iter().chain(rows).collect()
}

/// Reads pairs such as `hunger off sound on`.
fn read_changes(text: &str, _: &View) -> Option<Value> {
    let text = text.to_lowercase();
    let words = Vec::from_iter(text.split_whitespace());
    let pair = |pair: &[&str]| match *pair {
        [name, state @ ("on" | "off")] => {
            all().any(|it| it.name == name).then(|| (name.to_owned(), Value::from(state == "on")))
        }
        _ => None,
    };
    let switches: Option<Value> = words.chunks(2).map(pair).collect();
    // No switch at all gets the usage.
    Some(json!({ "switches": switches.unwrap_or_else(|| json!({})) }))
}

fn change(Changes { switches }: Changes, view: &View) -> Result<PendingWrite, Line> {
    view.profile()?;
    let changes = Vec::from_iter(all().filter_map(|it| Some((it, *switches.get(it.name)?))));
    let saved = match changes[..] {
        [] => {
            let names = Line::join(offered(view).map(|it| Line::text(it.name)), "comma");
            return Err(Line::new("settings-usage").with("names", names));
        }
        [(switch, is_on)] => {
            let line =
                if is_on { Line::new("setting-now-on") } else { Line::new("setting-now-off") };
            let undo = Line::new("button-undo").button(Tone::Command, &switch.command(!is_on));
            with_buttons(line.with("name", switch.label()), [undo])
        }
        _ => Line::new("settings-saved"),
    };
    let write = Write::Switches(changes.into_iter().map(|(it, is_on)| (it.name, is_on)).collect());
    Ok(PendingWrite::new(write, saved))
}
