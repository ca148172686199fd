//! Reminders. The player asked for them, so neither quiet mode nor the limits on tips apply.

mod when;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::assistant::arguments::{Id, Number};
use crate::assistant::numbering::{Description, Numbering};
use crate::assistant::prelude::*;
use crate::assistant::reply::{forget_button, with_buttons};
use crate::game::Sound;
use crate::i18n::vocabulary;
use crate::profile::{Due, Reminder};
use crate::text::plain_line;

const MAX_REMINDERS: usize = 10;
const MAX_TEXT_CHARS: usize = 120;
pub const NIGHT: std::ops::Range<i64> = 12_000..23_000;

#[derive(Default)]
pub struct Reminders {
    /// Whether it was night when the clock was last known.
    was_night: Option<bool>,
    /// When the latest was set. Each is later than the one before, which keeps their order.
    last_set_at: Time,
    numbering: Numbering,
}

#[derive(Deserialize, JsonSchema)]
struct NewReminder {
    when: String,
    text: String,
}

impl Feature for Reminders {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.summary("help-reminders");
        feature.usage("remind-usage");
        feature.advance(Self::advance);
        feature.deadline(|_, view, next| {
            next.add(waiting(view).iter().filter_map(|reminder| match reminder.due {
                Due::At(at) => Some(at),
                Due::Sunset | Due::Sunrise => None,
            }));
        });
        feature
            .change(Self::set)
            .tool("set_reminder", "when is like 10m, 2h, sunset or sunrise.")
            .requires(View::perception)
            .command("remind {when} {text}")
            .parsed_by(split)
            .completed_by(|_| Box::new(["sunrise", "sunset"].into_iter()))
            .intent_from("remind", |slots, view| new(&slots.minutes?.to_string(), slots, view))
            .intent_from("remind-sunset", |slots, view| new("sunset", slots, view))
            .intent_from("remind-sunrise", |slots, view| new("sunrise", slots, view));
        feature
            .read(Self::list)
            .tool("list_reminders", "Waiting reminders.")
            .requires(View::perception)
            .command("remind list")
            .intent("reminders")
            .guessed_as("guess-reminders");
        feature
            .change(Self::cancel)
            .tool("cancel_reminder", "By its number in list_reminders.")
            .requires(View::perception)
            .command("remind cancel {number}");
        feature
            .change(|_, cx, Id { id }| drop_reminder(Some(id), cx))
            .requires(View::perception)
            .command("remind drop {id}")
            .parsed_by(Id::read)
            .unlisted()
            .asks_first();
        feature
            .change(Self::cancel_described)
            .requires(View::perception)
            .intent_from("cancel-reminder", |slots, _| Some(slots.description()));
    }

    fn reset(&mut self, _: Reset, _: &mut Context) {
        (self.was_night, self.numbering) = Default::default();
    }
}

impl Reminders {
    fn set(&mut self, cx: &mut Context, new: NewReminder) -> Result<PendingWrite, Line> {
        let earlier = &cx.profile()?.reminders;
        let unsaved = cx.memory.requested_writes().filter(|it| matches!(it, Write::Remind(_)));
        if earlier.len() + unsaved.count() >= MAX_REMINDERS {
            return Err(Line::new("reminders-full").with("limit", MAX_REMINDERS));
        }
        let Some((due, "")) = when::parse(&new.when, cx.now, cx.vocabulary()) else {
            return Err(Line::new("remind-usage"));
        };
        let text = plain_line(new.text.trim(), MAX_TEXT_CHARS + 1).trim().to_owned();
        if !(1..=MAX_TEXT_CHARS).contains(&text.chars().count()) {
            return Err(Line::new("reminder-bad-text").with("limit", MAX_TEXT_CHARS));
        }
        let latest = earlier.iter().map(|other| other.set_at).fold(self.last_set_at, Time::max);
        self.last_set_at = cx.now.max(Time(latest.0 + 1));
        let saved =
            Line::new("reminder-saved").with("when", due_line(due, cx)).with("text", &*text);
        let saved = Line::join([saved].into_iter().chain(clock_notice(due, cx)), "newline");
        let reminder = Reminder { id: rand::random(), set_at: self.last_set_at, due, text };
        Ok(PendingWrite::new(Write::Remind(reminder), saved))
    }

    fn list(&self, view: &View, _: NoArguments) -> Result<Reply, Line> {
        let reminders = &view.profile()?.reminders;
        self.numbering.show(reminders.iter().map(|reminder| reminder.id), view);
        let entry = |(number, reminder): (usize, &Reminder)| {
            let (when, text) = (due_line(reminder.due, view), &*reminder.text);
            let data =
                json!({ "number": number, "when": when.plain(&view.english()), "text": text });
            let line = Line::new("reminder-entry").with("number", number);
            let forget = forget_button(&format!("remind drop {}", Id::write(reminder.id)));
            (with_buttons(line.with("when", when).with("text", text), [forget]), data)
        };
        let (lines, data): (Vec<_>, Vec<_>) = (1..).zip(reminders).map(entry).unzip();
        let closing = if lines.is_empty() {
            Some(Line::new("reminders-none"))
        } else {
            reminders.iter().find_map(|reminder| clock_notice(reminder.due, view))
        };
        Ok(Reply::data(data.into()).rows(lines.into_iter().chain(closing), 1))
    }

    fn cancel(
        &mut self,
        cx: &mut Context,
        Number { number }: Number,
    ) -> Result<PendingWrite, Line> {
        let reminders = &cx.profile()?.reminders;
        let id = self.numbering.id(number, reminders.iter().map(|reminder| reminder.id), cx);
        drop_reminder(id, cx)
    }

    /// Lists the reminders if the words fit none or several.
    fn cancel_described(
        &mut self,
        cx: &mut Context,
        description: Description,
    ) -> Result<Answer<PendingWrite>, Line> {
        let reminders = &cx.profile()?.reminders;
        match description.pick(reminders.iter().map(|reminder| &*reminder.text)) {
            _ if reminders.is_empty() => Err(Line::new("reminders-none")),
            Some(number) => self.cancel(cx, Number { number }).map(Into::into),
            None => Ok(self.list(cx, NoArguments {})?.then(Line::new("reminder-which")).into()),
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        let is_night = cx.player.time_of_day(cx.now).map(|time| NIGHT.contains(&time));
        let change = (self.was_night, is_night);
        // A change of world hides the clock for a moment, which must not hide a sunset.
        self.was_night = is_night.or(self.was_night);
        let is_due = |reminder: &&Reminder| match reminder.due {
            Due::At(at) => at <= cx.now,
            Due::Sunset => change == (Some(false), Some(true)),
            Due::Sunrise => change == (Some(true), Some(false)),
        };
        let due = Vec::from_iter(waiting(cx).iter().filter(is_due).cloned());
        if due.is_empty() || !cx.sees_chat() || !cx.may_use() {
            return;
        }
        cx.play(Sound::Reminder);
        for reminder in due {
            cx.say(Line::new("reminder").with("text", &*reminder.text));
            cx.record(Write::DropReminder(reminder.id));
        }
    }
}

fn drop_reminder(id: Option<i64>, view: &View) -> Result<PendingWrite, Line> {
    let reminder = view.profile()?.reminders.iter().find(|reminder| Some(reminder.id) == id);
    let reminder = reminder.ok_or_else(|| Line::new("reminder-unknown"))?;
    let saved = Line::new("reminder-cancelled").with("text", &*reminder.text);
    let question = Line::new("ask-cancel-reminder").with("text", &*reminder.text);
    Ok(PendingWrite::new(Write::DropReminder(reminder.id), saved).asking(question))
}

fn waiting(view: &View) -> &[Reminder] {
    view.memory.profile().map_or(&[], |profile| &profile.reminders)
}

/// The arguments of a reminder. One with no text is a timer.
fn new(when: &str, slots: &Slots, view: &View) -> Option<Value> {
    let timer = || Line::new("timer").plain(&view.language());
    Some(json!({ "when": when, "text": slots.text.clone().unwrap_or_else(timer) }))
}

/// Splits what follows `remind` into when and what.
fn split(request: &str, view: &View) -> Option<Value> {
    match when::parse(request, view.now, view.vocabulary()) {
        Some((_, rest)) => {
            let when = &request[..request.len() - rest.len()];
            Some(json!({ "when": when, "text": when::without_lead_in(rest, view.vocabulary()) }))
        }
        // "Remind me how beds work" is a question.
        None if vocabulary::after(request, "remind-whom").is_some() => None,
        None => Some(json!({ "when": "", "text": request })),
    }
}

fn due_line(due: Due, view: &View) -> Line {
    match due {
        Due::At(at) => from_now(at.since(view.now).as_secs().div_ceil(60) as i64),
        Due::Sunset => Line::new("at-sunset"),
        Due::Sunrise => Line::new("at-sunrise"),
    }
}

/// In its two largest units, such as "in 2 days and 3 hours".
fn from_now(minutes: i64) -> Line {
    let hours = (minutes + 30) / 60;
    let count = |line: Line, count: i64| (count > 0).then(|| line.with("count", count));
    let units = match minutes {
        ..60 => return Line::new("in-minutes").with("count", minutes),
        60..1440 => {
            [count(Line::new("hours"), minutes / 60), count(Line::new("minutes"), minutes % 60)]
        }
        _ => [count(Line::new("days"), hours / 24), count(Line::new("hours"), hours % 24)],
    };
    Line::new("in-time").with("time", Line::join(units.into_iter().flatten(), "time-gap"))
}

/// Says so if the reminder waits for a time of day that Panda cannot see.
fn clock_notice(due: Due, view: &View) -> Option<Line> {
    let is_blind = !matches!(due, Due::At(_)) && view.player.clock(view.now).is_none();
    is_blind.then(|| Line::new("reminder-no-clock"))
}
