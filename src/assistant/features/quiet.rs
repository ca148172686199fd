//! Quiet mode, in which Panda says nothing unasked.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::assistant::prelude::*;

#[derive(Default)]
pub struct Quiet;

#[derive(Deserialize, JsonSchema)]
struct Assistance {
    mode: Mode,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Mode {
    Quiet,
    Resume,
}

impl Feature for Quiet {
    fn declare(feature: &mut Declaration<'_, Self>) {
        let (quiet, resume) = (json!({ "mode": "quiet" }), json!({ "mode": "resume" }));
        feature.summary("help-quiet");
        feature
            .change(Self::set)
            .tool("set_assistance", "Stop or restart unasked tips.")
            .command_with("quiet", quiet.clone())
            .command_with("resume", resume.clone())
            .sentences("be-quiet", quiet)
            .sentences("talk-again", resume)
            .intent_from("quiet", |_, _| Some(json!({ "mode": "quiet" })))
            .guessed_as("guess-quiet")
            .intent_from("resume", |_, _| Some(json!({ "mode": "resume" })));
    }

    fn reset(&mut self, _: Reset, _: &mut Context) {}
}

impl Quiet {
    fn set(
        &mut self,
        _: &mut Context,
        Assistance { mode }: Assistance,
    ) -> Result<PendingWrite, Line> {
        let (is_quiet, saved, failed) = match mode {
            Mode::Quiet => (true, Line::new("quiet-saved"), Line::new("quiet-unsaved")),
            Mode::Resume => (false, Line::new("resume-saved"), Line::new("resume-unsaved")),
        };
        Ok(PendingWrite { failed, ..PendingWrite::new(Write::Quiet(is_quiet), saved) })
    }
}
