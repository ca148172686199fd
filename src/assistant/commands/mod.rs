//! The engine behind `/panda`: it turns what the player says into a call of an ability, or a question.

mod completion;
mod grammar;
mod help;
mod links;

use std::collections::VecDeque;
use std::time::Duration;

pub use grammar::{Completer, Parser, Request, Sentences, Subcommand};
pub use links::find_link;

use super::arguments::Id;
use super::core::admit;
use super::intents::{Intents, Question};
use super::prelude::*;
use super::proposals::Proposals;
use super::turns::Questions;
use super::{Activity, AnsweredBy, Effect};
use crate::consent;
use crate::game::{Action, MAX_QUESTION};
use crate::rate_limit::RateLimiter;

/// The cost of any request. It allows more than anyone types, even with Tab after each letter.
pub const REQUEST_COST: Duration = Duration::from_millis(50);
/// The further cost of a request that searches the items or the recipes.
pub const SEARCH_COST: Duration = Duration::from_millis(200);
/// How long a request waits for those before it, and is then answered without them.
const PATIENCE: Duration = Duration::from_secs(2);
const MAX_WAITING: usize = 128;

#[derive(Default)]
pub struct Commands {
    limiter: RateLimiter,
    /// Requests that would read stale data until those before them have been answered.
    waiting: VecDeque<(Request, String)>,
    /// Since when an earlier request has been unanswered.
    blocked_since: Option<Time>,
}

impl Feature for Commands {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.on(&[EventKind::Addressed, EventKind::CompletionAsked], Self::on_event);
        feature.advance(Self::advance);
        feature.deadline(|this, _, next| {
            if !this.waiting.is_empty() {
                next.add(this.blocked_since.map(|since| since + PATIENCE));
            }
        });
        feature
            .read(|_, view, topic| Ok(help::help(topic, view)))
            .command("help")
            .command("help {command}")
            .parsed_by(help::read_topic)
            .completed_by(help::topics)
            .intent("help")
            .guessed_as("guess-help")
            .at_once();
        feature
            .change(|_, cx, Id { id }| cx.turn_page(id).map(|()| Reply::default()))
            .command("page {id}")
            .parsed_by(Id::read)
            .unlisted()
            .at_once();
    }

    fn reset(&mut self, why: Reset, _: &mut Context) {
        if why == Reset::Erased {
            self.waiting.clear();
        }
    }
}

impl Commands {
    fn on_event(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Addressed(text) => self.hear(text, cx),
            Event::CompletionAsked { id, typed } => self.complete(*id, typed, cx),
            _ => {}
        }
    }

    fn hear(&mut self, text: &str, cx: &mut Context) {
        // Whatever the player says now replaces any agreement that they gave before.
        cx.with(|proposals: &mut Proposals, cx| proposals.hear(text, cx));
        cx.with(|questions: &mut Questions, _| questions.revoke_agreement());

        let request = Request::parse(if text.trim().is_empty() { "help" } else { text }, cx);
        let (cost, is_free) = match &request {
            Request::Ability(ability, _) | Request::Phrase(ability, _) => {
                (ability.cost, (ability.is_free)(cx))
            }
            _ => (Duration::ZERO, false),
        };
        if !admit(&mut self.limiter, REQUEST_COST + cost, cx.now) && !is_free {
            return;
        }
        if !cx.may_use() {
            return cx.say(Line::new("no-permission"));
        }
        if text.chars().count() > MAX_QUESTION {
            return cx.say(Line::new("too-long").with("limit", MAX_QUESTION));
        }
        let is_pending = cx.feature().is_some_and(|it: &Proposals| it.pending(cx.now).is_some());
        let can_stop = cx.feature().is_some_and(|it: &Proposals| it.can_stop(cx.now));
        let was_asked = cx.feature().is_some_and(|it: &Questions| it.awaits_answer(cx.now));
        let ask = |questions: &mut Questions, cx: &mut Context| {
            questions.ask(text, Reply::default(), cx);
        };
        match request {
            Request::Usage(key) => cx.say(Line::new(key)),
            // The matcher never sees an answer to a proposal, or to the model's own question.
            Request::Question if is_pending && consent::is_agreement(text, cx.vocabulary()) => {
                _ = cx.with(ask)
            }
            Request::Phrase(ability, _) if ability.is_answer && was_asked && !can_stop => {
                cx.with(ask);
            }
            Request::Ability(ability, arguments) | Request::Phrase(ability, arguments)
                if !ability.waits_for_store =>
            {
                cx.defer(move |cx| cx.run(ability, &arguments));
            }
            _ if self.waiting.len() >= MAX_WAITING => cx.say(Line::new("store-busy")),
            request => self.waiting.push_back((request, text.into())),
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        loop {
            self.blocked_since = cx.is_answering().then(|| self.blocked_since.unwrap_or(cx.now));
            if self.blocked_since.is_some_and(|since| cx.now < since + PATIENCE) {
                return;
            }
            let Some((request, text)) = self.waiting.pop_front() else { return };
            match request {
                Request::Ability(ability, arguments) => cx.run_typed(ability, &arguments, &text),
                Request::Phrase(ability, arguments) => {
                    cx.activity.push(Activity::Question(AnsweredBy::Code));
                    cx.run(ability, &arguments);
                }
                Request::Question | Request::Usage(_) => {
                    let question = Question { text, refusal: None };
                    cx.with(|intents: &mut Intents, cx| intents.hear(question, cx));
                }
            }
        }
    }

    fn complete(&mut self, id: i32, typed: &str, cx: &mut Context) {
        if !admit(&mut self.limiter, REQUEST_COST, cx.now) {
            return;
        }
        let (start, mut options) = completion::complete(typed, cx);
        if !cx.may_use() {
            options.clear();
        }
        let units = |text: &str| text.encode_utf16().count();
        let (start, length) = ("/panda ".len() + units(&typed[..start]), units(&typed[start..]));
        cx.emit(Effect::Client(Action::Complete { id, start, length, options }));
    }
}
