//! `/pandaadmin`. This checks the permission, and the proxy does the work.

use crate::assistant::commands::{REQUEST_COST, SEARCH_COST};
use crate::assistant::core::admit;
use crate::assistant::prelude::*;
use crate::assistant::proposals::{Offer, Proposals};
use crate::assistant::{AdminRequest, Effect};
use crate::rate_limit::RateLimiter;

/// Room for a UUID, and for any name.
const MAX_PLAYER_BYTES: usize = 64;

#[derive(Default)]
pub struct Admin {
    limiter: RateLimiter,
}

impl Feature for Admin {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.on(&[EventKind::AdminAddressed], Self::handle_command);
    }

    fn reset(&mut self, _: Reset, _: &mut Context) {}
}

impl Admin {
    fn handle_command(&mut self, event: &Event, cx: &mut Context) {
        let Event::AdminAddressed(text) = event else { return };
        if !admit(&mut self.limiter, REQUEST_COST + SEARCH_COST, cx.now) {
            return;
        }
        let words = Vec::from_iter(text.split_whitespace());
        let verb = words.first().unwrap_or(&"").to_lowercase();
        match (&*verb, words.get(1..).unwrap_or_default()) {
            _ if !cx.is_admin() => cx.say(Line::new("admin-refused")),
            ("reload", []) => cx.emit(Effect::Admin(AdminRequest::Reload)),
            ("status", []) => cx.emit(Effect::Admin(AdminRequest::Status)),
            ("forget", [player]) if player.len() <= MAX_PLAYER_BYTES => offer_to_forget(player, cx),
            _ => cx.say(Line::new("admin-usage")),
        }
    }
}

fn offer_to_forget(player: &str, cx: &mut Context) {
    let question = Line::new("admin-forget-proposal").with("player", player);
    let request = AdminRequest::Forget(player.into());
    let accept = move |cx: &mut Context| {
        if cx.is_admin() {
            cx.emit(Effect::Admin(request))
        } else {
            cx.say(Line::new("admin-refused"))
        }
    };
    let offer = Offer { question, is_requested: true, accept: Box::new(accept) };
    cx.with(|proposals: &mut Proposals, cx| proposals.offer(offer, cx));
}
