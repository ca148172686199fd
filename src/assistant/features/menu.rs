//! `/panda menu`: a box to ask in, the goal, places and settings. It is a dialog where the client has
//! those, and otherwise chat. It has no tool and no sentences, so only the command opens it.

use super::{goals, places, settings};
use crate::assistant::Effect;
use crate::assistant::prelude::*;
use crate::assistant::reply::with_buttons;
use crate::assistant::spots::Spot;
use crate::game::Action;
use crate::text::{Click, Dialog, DialogButton, DialogInput, Tone};

/// The nearest of them. A button lists the rest.
const MAX_PLACES: usize = 6;

#[derive(Default)]
pub struct Menu;

/// A button of either form.
struct Choice {
    label: Line,
    tooltip: Option<Line>,
    subcommand: String,
}

impl Feature for Menu {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.summary("help-menu");
        feature.change(|_, cx, NoArguments {}| Ok(open(cx))).command("menu").only_shows();
        feature
            .change(|_, cx, NoArguments {}| open_settings(cx))
            .requires(View::perception)
            .command("menu settings")
            .unlisted();
    }

    fn reset(&mut self, _: Reset, _: &mut Context) {}
}

fn shows_dialogs(view: &View) -> bool {
    view.player.features.has_dialogs && view.config.panda.features.dialogs
}

fn open(cx: &mut Context) -> Reply {
    let (goal, places) = (goals::summary(cx), place_choices(cx));
    let choice =
        |label, subcommand: &str| Choice { label, tooltip: None, subcommand: subcommand.into() };
    let mut choices = Vec::new();
    if cx.profile().is_ok() {
        choices.push(choice(
            Line::new("menu-settings"),
            if shows_dialogs(cx) { "menu settings" } else { "settings" },
        ));
        choices.extend(goal.is_some().then(|| choice(Line::new("menu-goal"), "goal")));
        choices.push(choice(Line::new("menu-places"), "place list"));
    }
    choices.push(choice(Line::new("menu-help"), "help"));
    if !shows_dialogs(cx) {
        return in_chat(goal, places, choices).into();
    }
    let language = cx.language();
    let button = |Choice { label, tooltip, subcommand }| DialogButton {
        label: label.render(&language),
        tooltip: tooltip.map(|line| line.render(&language)),
        words: subcommand,
    };
    let dialog = Dialog {
        title: Line::new("menu-title").render(&language),
        paragraphs: goal.iter().map(|line| line.render(&language)).collect(),
        input: DialogInput::Text(Line::new("menu-question").render(&language)),
        submit: button(choice(Line::new("menu-ask"), "")),
        buttons: choices.into_iter().chain(places).map(button).collect(),
        close: Line::new("menu-close").render(&language),
    };
    cx.emit(Effect::Client(Action::Open(dialog.into())));
    Reply::default()
}

fn in_chat(goal: Option<Line>, places: Vec<Choice>, choices: Vec<Choice>) -> Line {
    let framed = |label| Line::new("button").with("label", label);
    let button = |choice: Choice, tone| {
        let button = framed(choice.label).button(tone, &choice.subcommand);
        choice.tooltip.into_iter().fold(button, Line::hovered)
    };
    let ask = framed(Line::new("menu-ask"))
        .toned(Tone::Command)
        .clicked(Click::Suggest("/panda ".into()));
    let first = with_buttons(ask, choices.into_iter().map(|it| button(it, Tone::Command)));
    let guides = (!places.is_empty())
        .then(|| Line::join(places.into_iter().map(|it| button(it, Tone::Accept)), "word-gap"));
    Line::join([first].into_iter().chain(goal).chain(guides), "newline")
}

fn place_choices(view: &View) -> Vec<Choice> {
    let nearest =
        places::nearest_first(view).into_iter().filter(|(it, _)| places::is_meant(it, view));
    let choice = |(place, _)| Choice {
        label: Line::new("menu-guide").with("name", places::label(&place)),
        tooltip: Some(Spot::from(&place).way(view).0),
        subcommand: places::guide_command(&place, view),
    };
    nearest.take(MAX_PLACES).map(choice).collect()
}

fn open_settings(cx: &mut Context) -> Result<Reply, Line> {
    cx.profile()?;
    if !shows_dialogs(cx) {
        return settings::list(cx).map(Reply::from);
    }
    let language = cx.language();
    let switch = |it: settings::Switch| (it.name, it.label().render(&language), cx.wants(it.name));
    let save = Line::new("menu-save").render(&language);
    let dialog = Dialog {
        title: Line::new("menu-settings").render(&language),
        paragraphs: Vec::new(),
        input: DialogInput::Switches(settings::offered(cx).map(switch).collect()),
        submit: DialogButton { label: save, tooltip: None, words: "settings".into() },
        buttons: Vec::new(),
        close: Line::new("menu-close").render(&language),
    };
    cx.emit(Effect::Client(Action::Open(dialog.into())));
    Ok(Reply::default())
}
