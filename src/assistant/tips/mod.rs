//! The engine of tips: it takes a signal through the QuietPolicy and the model to the player.

mod allowance;
mod grounds;
mod policy;
mod sentence;
mod signal;

use std::time::Duration;

pub use policy::Silence;
pub use signal::{Reading, Signal, Tip};

use super::activity::GIVEN;
use super::core::TurnRecord;
use super::intents::Lexicon;
use super::prelude::*;
use super::turns::{offered_tools, snapshot};
use super::{Activity, LoadLevel, Outcome, TurnId, TurnTrigger};
use crate::game::World;
use crate::text::Tone;
use allowance::{Allowance, Course, End};
use grounds::Grounds;
use policy::{QuietPolicy, SignalId};
use sentence::Sentence;

/// A tip that takes longer than this to word is no longer timely.
pub const TIP_WAIT: Duration = Duration::from_secs(15);

#[derive(Default)]
pub struct Tips {
    /// `None` until the profile is read, since nobody knows what has been told already.
    policy: Option<QuietPolicy>,
    draft: Option<Draft>,
    allowance: Allowance,
}

/// A released candidate that the model is wording.
struct Draft {
    id: SignalId,
    reading: Reading,
    world: Option<World>,
    tip: Tip,
    grounds: Grounds,
    /// Of the language that the model was asked to write in.
    lexicon: Lexicon,
    stage: Stage,
}

enum Stage {
    Asking {
        turn: TurnId,
        until: Time,
    },
    /// Its sentence is being read on another thread.
    Reading(TurnId),
    Worded(Sentence),
    /// The model gave no sentence that can be shown.
    BuiltIn,
}

impl Feature for Tips {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.advance(Self::advance);
        feature.deadline(|this, view, next| {
            if let Some(Draft { stage: Stage::Asking { until, .. }, .. }) = this.draft {
                next.add([until]);
            }
            if let Some(policy) = &this.policy {
                next.add(policy.deadlines(&view.config.panda.perception, view.player.last_busy));
            }
        });
        feature.status(|this, _| {
            let (id, why) = this.policy.as_ref()?.last_silence?;
            let line = Line::new("status-silence").with("fact", Line::new(id.signal().label));
            Some(line.with("why", silence_line(why)))
        });
    }

    /// The limits hold on, or erasing and switching servers would be ways to more tips.
    fn reset(&mut self, why: Reset, cx: &mut Context) {
        self.drop_draft(cx);
        if let (Reset::Erased, Some(policy)) = (why, &mut self.policy) {
            policy.last_silence = None;
        }
    }
}

impl Tips {
    fn advance(&mut self, cx: &mut Context) {
        let Some(profile) = cx.memory.profile() else { return };
        let mut policy = self.policy.take().unwrap_or_else(|| QuietPolicy::new(profile, cx.now));
        let is_muted = !cx.config.panda.perception.proactive || !cx.may_speak_unasked();
        for id in SignalId::all() {
            let is_muted = is_muted || !cx.wants(id.signal().name);
            if policy.observe(id, id.signal().read(cx), is_muted, cx.now) {
                cx.record(Write::Told { fact: id.signal().name, episode: None });
            }
        }
        // With no gap configured, the next candidate is due as soon as one is settled.
        while self.tell_candidate(&mut policy, cx) {}
        show_notices(&mut policy, cx);
        for (id, silence) in policy.withheld.drain(..) {
            cx.activity.push(Activity::Tip { signal: id.signal().name, outcome: silence.into() });
        }
        self.policy = Some(policy);
    }

    /// Returns whether a signal was settled.
    fn tell_candidate(&mut self, policy: &mut QuietPolicy, cx: &mut Context) -> bool {
        let candidate = policy.candidate(cx.now);
        self.review_draft(candidate, cx);
        let Some(id) = candidate else { return false };
        let is_asking = matches!(
            self.draft,
            Some(Draft { stage: Stage::Asking { .. } | Stage::Reading(_), .. })
        );
        // The answer to `resume` comes before any tip.
        let is_resuming = cx.memory.requested_writes().any(|it| matches!(it, Write::Quiet(_)));
        let limits = &cx.config.panda.perception;
        if is_asking
            || is_resuming
            || !policy.is_good_moment(id, limits, cx.player.last_busy, cx.now)
        {
            return false;
        }
        let Some(tip) = id.signal().tip(cx) else { return false };
        let asks_model = cx.config.model.is_on()
            && cx.config.panda.agent.proactive
            && cx.load != LoadLevel::Sustained;
        match (self.draft.take(), self.allowance.course((id, id.signal().read(cx)), limits, cx.now))
        {
            (Some(draft), _) => {
                self.allowance.end_turn(End::Tip);
                cx.say(draft.reply_for(tip, cx));
            }
            (None, Course::AskModel) if asks_model => {
                self.begin_draft(id, tip, policy, cx);
                return false;
            }
            (None, Course::StaySilent) if asks_model => {
                decline(id, policy, cx);
                return true;
            }
            (None, _) => cx.say(tip.reply),
        }
        cx.activity.push(Activity::Tip { signal: id.signal().name, outcome: GIVEN });
        policy.count_delivery(cx.now);
        cx.record(Write::Tip(cx.now));
        settle(id, policy, cx);
        true
    }

    /// Drops a draft that is no longer true, and stops waiting for a model that is too slow.
    fn review_draft(&mut self, candidate: Option<SignalId>, cx: &mut Context) {
        let Some(draft) = &mut self.draft else { return };
        let is_current = Some(draft.id) == candidate
            && draft.reading == draft.id.signal().read(cx)
            && draft.world == cx.player.world;
        if !is_current {
            return self.drop_draft(cx);
        }
        if let Stage::Asking { turn, until } = draft.stage
            && until <= cx.now
        {
            cx.abort_turn(turn);
            draft.stage = Stage::BuiltIn;
        }
    }

    fn drop_draft(&mut self, cx: &mut Context) {
        if let Some(Draft { stage: Stage::Asking { turn, .. }, .. }) = self.draft.take() {
            cx.abort_turn(turn);
        }
    }

    fn begin_draft(&mut self, id: SignalId, tip: Tip, policy: &mut QuietPolicy, cx: &mut Context) {
        let until = cx.now + TIP_WAIT.min(cx.config.model.timeout);
        policy.extend(id, until);
        let mut data = tip.reply.for_model(&cx.english());
        data["signal"] = id.signal().name.into();
        data["built_in_text"] = tip.reply.plain(&cx.language()).into();
        data["snapshot"] = snapshot(cx).into();
        let grounds = Grounds::of_signal(&data);
        let tools = offered_tools(cx, |tool| tool.is_for_tips);
        let turn = cx.start_turn(TurnTrigger::Signal(data), tools, Self::end_turn);
        let (reading, world) = (id.signal().read(cx), cx.player.world.clone());
        self.allowance.begin_turn((id, reading), cx.now);
        let stage = Stage::Asking { turn, until };
        let lexicon = Lexicon::of(cx);
        self.draft = Some(Draft { id, reading, world, tip, grounds, lexicon, stage });
    }

    fn end_turn(&mut self, outcome: Outcome, record: TurnRecord, cx: &mut Context) {
        let (Some(draft), Some(policy)) = (&mut self.draft, &mut self.policy) else { return };
        policy.extend(draft.id, cx.now);
        match outcome {
            Outcome::Said(text) => {
                let Stage::Asking { turn, .. } = draft.stage else { return };
                draft.stage = Stage::Reading(turn);
                record.results.iter().for_each(|result| draft.grounds.learn("", result));
                let (names, lexicon) = (draft.grounds.names.clone(), draft.lexicon.clone());
                cx.compute(
                    move || (turn, Sentence::read(&text, &names, &lexicon)),
                    Self::end_reading,
                );
            }
            Outcome::Failed | Outcome::OverBudget { .. } => draft.stage = Stage::BuiltIn,
            Outcome::Silent => {
                decline(draft.id, policy, cx);
                self.allowance.end_turn(End::Silence);
                self.draft = None;
            }
        }
    }

    /// A reading may outlast its draft, so it names its turn. One that failed names none.
    fn end_reading(&mut self, read: Option<(TurnId, Option<Sentence>)>, _: &mut Context) {
        let (turn, sentence) = read.unzip();
        if let Some(draft) = &mut self.draft
            && let Stage::Reading(awaited) = draft.stage
            && turn.is_none_or(|turn| turn == awaited)
        {
            draft.stage = sentence.flatten().map_or(Stage::BuiltIn, Stage::Worded);
        }
    }
}

impl Draft {
    /// `tip` is the signal's tip as it is now.
    fn reply_for(self, tip: Tip, view: &View) -> Reply {
        let Stage::Worded(mut sentence) = self.stage else { return tip.reply };
        if let (Some(given), Some(vitals)) = (self.tip.food(), view.player.vitals) {
            sentence.update_food(given, vitals.food);
        }
        match sentence.if_true(&self.grounds, &view.player) {
            Some(words) if tip.still_fits(&self.tip) => tip.reply.reworded(words.line(view)),
            _ => tip.reply,
        }
    }
}

/// Shows the action bar's line of each signal that has one, and whose tip is withheld.
fn show_notices(policy: &mut QuietPolicy, cx: &mut Context) {
    for id in SignalId::all() {
        if let Some(notice) = id.signal().notice
            && policy.is_owed_a_notice(id, &cx.config.panda.perception, cx.now)
            && let Some(line) = notice(cx)
        {
            policy.mark_noticed(id);
            cx.alert(&line, Tone::Plain);
        }
    }
}

fn decline(id: SignalId, policy: &mut QuietPolicy, cx: &mut Context) {
    settle(id, policy, cx);
    policy.keep_silent(id, Silence::ModelDeclined);
}

fn settle(id: SignalId, policy: &mut QuietPolicy, cx: &mut Context) {
    let covered = SignalId::all().filter(|other| id.signal().covers == Some(other.signal().name));
    for id in [id].into_iter().chain(covered) {
        cx.record(Write::Told { fact: id.signal().name, episode: policy.settle(id) });
    }
}

fn silence_line(silence: Silence) -> Line {
    Line::new(match silence {
        Silence::Muted => "silence-muted",
        Silence::AlreadyTold => "silence-told",
        Silence::TooSoon => "silence-gap",
        Silence::TooMany => "silence-cap",
        Silence::Busy => "silence-busy",
        Silence::NoLongerTrue => "silence-stale",
        Silence::ModelDeclined => "silence-model",
    })
}
