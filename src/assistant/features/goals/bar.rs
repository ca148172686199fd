//! The goal's boss bar. On releases that have none, each change shows once in the action bar.

use super::progress::Progress;
use super::{current, held, name};
use crate::assistant::Effect;
use crate::assistant::core::action_bar::{LINE_LIFE, Priority};
use crate::assistant::features::mining::Kit;
use crate::assistant::prelude::*;
use crate::game::Action;
use crate::profile::Goal;
use crate::text::{Message, Tone};

#[derive(Default)]
pub struct GoalBar {
    shown: Shown,
    /// The title that waits for the action bar.
    notice: Option<Line>,
    next_notice_at: Time,
}

/// What the client shows.
#[derive(Default, PartialEq)]
enum Shown {
    #[default]
    Nothing,
    Bar(Message, f32),
    /// There was a bar, and a server switch may have cleared it.
    Unknown,
}

impl GoalBar {
    pub fn forget(&mut self) {
        if self.shown != Shown::Nothing {
            self.shown = Shown::Unknown;
        }
    }

    pub fn deadline(&self, view: &View) -> Option<Time> {
        self.notice.as_ref()?;
        Some(self.next_notice_at.max(view.action_bar.free_at(Priority::Progress)))
    }

    pub fn advance(&mut self, progress: &mut Progress, cx: &mut Context) {
        if !cx.player.in_play {
            return;
        }
        let is_news = std::mem::take(&mut progress.is_news);
        match current(cx) {
            Some(goal) if cx.wants_attention() => {
                let is_due = is_news || !matches!(self.shown, Shown::Bar(..));
                if is_due && progress.is_for_current_goal(cx) {
                    self.show(Some(title(goal, progress, cx)), cx);
                }
            }
            _ if self.shown != Shown::Nothing => self.show(None, cx),
            _ => {}
        }
        if self.deadline(cx).is_some_and(|at| at <= cx.now)
            && let Some(notice) = self.notice.take()
        {
            self.next_notice_at = cx.now + LINE_LIFE;
            cx.flash(Priority::Progress, &notice, Tone::Plain);
        }
    }

    fn show(&mut self, bar: Option<(Line, f32)>, cx: &mut Context) {
        let render = |(title, share): &(Line, f32)| {
            (Message::plain(title.render(&cx.language()), Tone::Plain), *share)
        };
        let rendered = bar.as_ref().map(render);
        let shown =
            rendered.clone().map_or(Shown::Nothing, |(title, share)| Shown::Bar(title, share));
        if shown == self.shown {
            return;
        }
        self.shown = shown;
        if cx.player.features.has_boss_bar {
            cx.emit(Effect::Client(Action::BossBar(rendered)));
        } else {
            self.notice = bar.map(|(title, _)| title);
        }
    }
}

/// With the share of the bar that is filled.
fn title(goal: &Goal, progress: &Progress, view: &View) -> (Line, f32) {
    let is_known = view.player.bag.is_complete;
    let share = match (&goal.item, &progress.plan) {
        (None, _) => Kit::of(&view.player).map(Kit::progress),
        (_, Some(plan)) => (is_known || plan.missing.is_empty()).then_some(plan.progress),
        (_, None) => is_known.then(|| held(goal, view) as f32 / goal.count as f32),
    };
    let title = match share {
        Some(1.0) => Line::new("bar-ready"),
        Some(share) => Line::new("bar").with("percent", ((share * 100.0).round() as i64).min(99)),
        None => Line::new("bar-unknown"),
    };
    (title.with("goal", name(goal, view.player.items)), share.unwrap_or(0.0).clamp(0.0, 1.0))
}
