//! The one line that a new player gets, which says whether an outside model is in use, and the
//! replies to "hello" and "thanks".

use std::time::Duration;

use crate::assistant::prelude::*;

/// How long the greeting waits to learn the player's language.
const LANGUAGE_WAIT: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Greeting;

impl Feature for Greeting {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.deadline(|_, view, next| next.add(due(view)));
        feature.advance(|_, cx| {
            if due(cx).is_some_and(|at| {
                at <= cx.now || cx.locale.is_some() && !cx.language().awaits_loading()
            }) {
                cx.say(Line::new("greeting").with("model", model_notice(cx)));
                cx.record(Write::Greeted);
            }
        });
        // A model makes better small talk.
        let without_model =
            |_: &Slots, view: &View| (!view.config.model.is_on()).then(|| json!({}));
        feature
            .read(|_, _, NoArguments {}| Ok(Line::new("hello")))
            .intent_from("hello", without_model);
        feature
            .read(|_, _, NoArguments {}| Ok(Line::new("welcome")))
            .intent_from("thanks", without_model);
    }

    fn reset(&mut self, _: Reset, _: &mut Context) {}
}

fn due(view: &View) -> Option<Time> {
    let is_owed = !view.memory.profile()?.greeted && view.may_speak_unasked();
    is_owed.then_some(view.joined_at + LANGUAGE_WAIT)
}

pub fn model_notice(view: &View) -> Line {
    Line::new(if view.config.model.is_on() { "model-on" } else { "model-off" })
}
