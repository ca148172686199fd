//! `/panda forget me`. It is not a tool, and needs the player's own confirmation.

use crate::assistant::Activity;
use crate::assistant::prelude::*;
use crate::assistant::proposals::{Offer, Proposals};

#[derive(Default)]
pub struct Erasure;

impl Feature for Erasure {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.summary("help-erasure");
        feature.change(Self::offer).command("forget me").intent("erase").at_once();
        feature.on(&[EventKind::ErasedByAdmin], |_, _, cx| {
            cx.defer(|cx| erase(Line::new("erased-by-admin"), cx));
        });
    }

    fn reset(&mut self, _: Reset, _: &mut Context) {}
}

impl Erasure {
    fn offer(&mut self, cx: &mut Context, _: NoArguments) -> Result<Reply, Line> {
        let question = Line::new("erase-proposal");
        let offer = Offer {
            question,
            is_requested: true,
            accept: Box::new(|cx| erase(Line::new("erased"), cx)),
        };
        cx.with(|proposals: &mut Proposals, cx| proposals.offer(offer, cx));
        Ok(Reply::default())
    }
}

fn erase(saved: Line, cx: &mut Context) {
    cx.reset_all(Reset::Erased);
    cx.activity.push(Activity::Erased);
    let failed = Line::new("erase-failed");
    cx.save(PendingWrite { failed, ..PendingWrite::new(Write::Erase, saved) });
}
