//! "Take me home" and "take me to spawn": the server's command where it can be proposed, and
//! otherwise the arrow.

use schemars::JsonSchema;
use serde::Deserialize;

use super::guidance::{self, Guidance, SPAWN};
use super::places::{self, HOME};
use crate::assistant::arguments::Name;
use crate::assistant::prelude::*;
use crate::assistant::proposals::{Proposals, check_command, refused};

#[derive(Default)]
pub struct Travel;

/// The name of both a command and a place.
#[derive(Deserialize, JsonSchema)]
struct Destination {
    to: String,
}

impl Feature for Travel {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature
            .change(Self::go)
            .intent_from("teleport-home", |_, view| destination(HOME, view))
            .intent_from("teleport-spawn", |_, view| destination(SPAWN, view));
    }

    fn reset(&mut self, _: Reset, _: &mut Context) {}
}

impl Travel {
    fn go(&mut self, cx: &mut Context, Destination { to }: Destination) -> Result<Reply, Line> {
        let typed = format!("/{to}");
        match check_command(&typed, cx) {
            Ok(command) => {
                cx.with(|proposals: &mut Proposals, cx| {
                    proposals.offer_commands(vec![command], cx)
                });
                Ok(Reply::default())
            }
            Err(reason) if !guidance::knows(&to, cx) => Err(refused(&typed, reason)),
            Err(_) => {
                let started = cx.with(|it: &mut Guidance, cx| it.guide(cx, Name { name: to }));
                started.unwrap_or_else(|| Err(Line::new("task-failed"))).map(Reply::from)
            }
        }
    }
}

/// Where code knows no way there, a model may know another command, such as `/warp spawn`.
fn destination(to: &str, view: &View) -> Option<Value> {
    let has_way = check_command(&format!("/{to}"), view).is_ok() || places::find(to, view).is_ok();
    (has_way || !view.config.model.is_on()).then(|| json!({ "to": to }))
}
