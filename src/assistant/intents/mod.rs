//! The engine of plain words: it answers a message itself when it is sure what is wanted, and
//! otherwise passes it to the model or offers guesses. docs/understanding.md describes the matching.

mod doubt;
mod durations;
mod fitting;
mod grammar;
mod guesses;
mod ingredients;
mod lexicon;
mod matcher;
mod mentions;
mod message;
mod name_index;
mod slots;
mod spelling;
mod things;
mod tokens;

use std::time::Duration;

pub use lexicon::Lexicon;
pub use matcher::understand;
use matcher::{Reading, Understanding};
use mentions::Named;
pub use mentions::Scope;
pub use slots::Slots;
pub use things::{Kind, Thing, is_family};

use super::ability::{Ability, Task};
use super::core::admit;
use super::features::knowledge;
use super::prelude::*;
use super::registry::REGISTRY;
use super::turns::Questions;
use super::{Activity, AnsweredBy, items};
use crate::rate_limit::RateLimiter;
use crate::sources::{Excerpt, Query};

/// How long "it" stands for the thing that Panda last answered about.
const TOPIC_LIFE: Duration = Duration::from_secs(120);

/// Joins an intent of `sentences.yml` to the ability that declared it.
pub struct Binding {
    pub name: &'static str,
    pub arguments: fn(&Slots, &View) -> Option<Value>,
    /// The key of its button's label, if it is offered as a guess.
    pub guess: Option<&'static str>,
}

#[derive(Default)]
pub struct Intents {
    limiter: RateLimiter,
    topic: Option<(Thing, Time)>,
    /// Every question goes to the model, as `eval` needs.
    is_off: bool,
    /// A worker is reading the player's language. One at a time is enough, however often it changes.
    is_loading: bool,
}

/// A message in the player's own words.
pub struct Question {
    pub text: String,
    /// Why the subcommand that it seemed to be could not be used.
    pub refusal: Option<Line>,
}

/// A reading, as a call of an ability.
struct Call {
    ability: &'static Ability,
    binding: &'static Binding,
    arguments: Value,
}

impl Feature for Intents {
    fn declare(_: &mut Declaration<'_, Self>) {}

    fn reset(&mut self, _: Reset, _: &mut Context) {
        self.topic = None;
    }
}

impl Intents {
    pub fn turn_off(&mut self) {
        self.is_off = true;
    }

    /// Has a worker read the player's language, so that a relay's thread finds it ready.
    pub fn load_language(&mut self, cx: &mut Context) {
        let language = cx.language();
        if self.is_loading || !language.awaits_loading() {
            return;
        }
        self.is_loading = true;
        cx.compute(
            move || language.load(),
            |this: &mut Self, loaded, cx| {
                this.is_loading = false;
                if loaded.is_some() {
                    this.load_language(cx);
                }
            },
        );
    }

    pub fn hear(&mut self, question: Question, cx: &mut Context) {
        if self.is_off {
            return self.answer(question, Understanding::default(), cx);
        }
        let topic = self.topic.filter(|(_, at)| cx.now < *at + TOPIC_LIFE).map(|(thing, _)| thing);
        let (scope, text) = (Scope::new(cx, topic), question.text.clone());
        let task = Task::Compute(Box::new(move || Box::new(understand(&text, &scope))));
        cx.request(task, move |this: &mut Self, understanding, cx| {
            this.answer(question, understanding.unwrap_or_default(), cx);
        });
    }

    fn answer(&mut self, question: Question, understanding: Understanding, cx: &mut Context) {
        let has_model = cx.config.model.is_on();
        let is_follow_up = cx.feature().is_some_and(|questions: &Questions| {
            questions.awaits_answer(cx.now) && !understanding.stands_alone
                || understanding.leans_on_context && questions.is_in_conversation(cx.now)
        });
        let sure = understanding.sure.as_ref().and_then(|it| Some((it, Call::of(it, cx)?)));
        if let Some((reading, call)) = sure
            && !(has_model && (is_follow_up || !call.can_work(reading, cx)))
        {
            return self.run(call, reading, &question, cx);
        }
        self.topic = None;
        let readings = understanding.sure.iter().chain(&understanding.guesses);
        let mut buttons = Vec::from_iter(guesses::coordinates(&question.text, cx));
        buttons.extend(readings.filter_map(|it| guesses::button(it, cx)));
        if has_model {
            let guesses = guesses::reply(buttons);
            cx.with(|questions: &mut Questions, cx| questions.ask(&question.text, guesses, cx));
        } else if knowledge::has_files(cx) && !understanding.keywords.trim().is_empty() {
            let task = Task::Consult(Query::Knowledge(understanding.keywords));
            cx.request(task, move |_: &mut Self, excerpt: Option<Excerpt>, cx| match excerpt {
                Some(excerpt) if excerpt.is_sure => {
                    cx.activity.push(Activity::Question(AnsweredBy::Code));
                    cx.say(knowledge::quote(&excerpt));
                }
                _ => {
                    let section = excerpt.map(|it| guesses::section(&it));
                    give_up(question, buttons.into_iter().chain(section).collect(), cx);
                }
            });
        } else {
            give_up(question, buttons, cx);
        }
    }

    fn run(&mut self, call: Call, reading: &Reading, question: &Question, cx: &mut Context) {
        if !admit(&mut self.limiter, call.ability.cost, cx.now) {
            return;
        }
        if let Some(Named::Thing(thing)) = reading.slots.subject {
            self.topic = Some((thing, cx.now));
        }
        cx.with(|questions: &mut Questions, cx| questions.note_answer(&question.text, cx));
        cx.activity.push(Activity::Question(AnsweredBy::Code));
        cx.run_understood(call.ability, &call.arguments);
    }
}

impl Call {
    fn of(reading: &Reading, view: &View) -> Option<Self> {
        let (ability, binding) = REGISTRY.abilities.iter().find_map(|ability| {
            Some((ability, ability.intents.iter().find(|it| it.name == reading.intent)?))
        })?;
        Some(Self { ability, binding, arguments: (binding.arguments)(&reading.slots, view)? })
    }

    /// False where all that code could say is what it cannot see on this server.
    fn can_work(&self, reading: &Reading, view: &View) -> bool {
        let needs_items = matches!(reading.slots.subject, Some(Named::Thing(_)));
        (self.ability.requirement)(view).is_ok() && (!needs_items || items::known(view).is_ok())
    }
}

fn give_up(question: Question, buttons: Vec<guesses::Button>, cx: &mut Context) {
    cx.activity.push(Activity::Question(AnsweredBy::Nobody));
    match (question.refusal, guesses::reply(buttons)) {
        (Some(refusal), _) if is_brief(&question.text) => cx.say(refusal),
        (_, guesses) if guesses.has_messages() => cx.say(guesses),
        (refusal, _) => cx.say(refusal.unwrap_or_else(|| Line::new("no-model"))),
    }
}

/// So few words were most likely meant as the subcommand.
fn is_brief(text: &str) -> bool {
    text.split_whitespace().count() <= 4
}

/// The intents that a language has sentences for.
#[cfg(test)]
pub fn intent_names(folder: &'static crate::i18n::Folder) -> impl Iterator<Item = &'static str> {
    grammar::Grammar::of(folder).intents.iter().map(|intent| &*intent.name)
}
