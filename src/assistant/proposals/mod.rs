//! The engine of consent: it shows a proposal, takes the player's answer, and sends what they
//! confirmed. `crate::consent` decides whether they did.

mod batch;
mod reason;

use schemars::JsonSchema;
use serde::Deserialize;

use super::activity::AgreedBy;
use super::features::economy::Economy;
use super::prelude::*;
use super::turns::{Confirmed, ServerReplies};
use super::{Effect, ProposalOutcome};
use crate::consent::{self, Agreement, CheckedCommand, ConfirmedCommand, Consent};
use crate::consent::{Granted, Pending, Refusal, Subject};
use crate::text::Tone;
use batch::Batch;
pub use reason::Reason;

/// Something other than a command that Panda does only if the player agrees.
pub struct Offer {
    /// What the player is asked.
    pub question: Line,
    /// Whether the player asked for it. If not, it replaces nothing that they did ask for.
    pub is_requested: bool,
    /// It runs when no feature is running.
    pub accept: Box<dyn FnOnce(&mut Context) + Send>,
}

#[derive(Default)]
pub struct Proposals {
    consent: Consent<Offer>,
    /// Proof that the player's latest message agreed to the proposal.
    agreement: Option<Agreement>,
    /// One for each command of the latest proposal of commands.
    reasons: Vec<Option<Reason>>,
    batch: Batch,
    confirmed: Confirmed,
}

#[derive(Deserialize, JsonSchema)]
struct Token {
    token: String,
}

/// Why the rest of a batch is not sent.
#[derive(Clone, Copy)]
pub enum Stop {
    Cancelled,
    ServerError,
    ChangedServer,
    Refused,
}

impl Feature for Proposals {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.summary("help-proposals");
        feature.on(&[EventKind::Moved], |this, _, cx| {
            cx.player.position.into_iter().for_each(|at| this.batch.note_position(at, cx.now));
        });
        feature.advance(Self::advance);
        feature.deadline(|this, view, next| {
            next.add(this.consent.expires());
            next.add(this.batch.deadline(&view.player));
        });
        feature.listens_to_chat(|this, _| this.batch.awaits_reply());
        feature
            .change(|this, cx, NoArguments {}| {
                if cx.is_dialog_answer {
                    this.show_buttons(cx);
                    return Ok(Reply::default());
                }
                Ok(this.confirm(None, cx))
            })
            .command("confirm")
            .at_once();
        feature
            .change(|this, cx, Token { token }| Ok(this.confirm(Some(&token), cx)))
            .command("confirm {token}")
            .parsed_by(|text, _| is_one_word(text).then(|| json!({ "token": text.to_lowercase() })))
            .unlisted()
            .at_once();
        feature
            .change(|this, cx, NoArguments {}| {
                let agreement = this.agreement.take();
                this.confirm_by_words(agreement, AgreedBy::Phrase, cx);
                Ok(Reply::default())
            })
            .sentences("agree", json!({}))
            .answers_a_proposal()
            .at_once();
        feature
            .change(|this, cx, Token { token }| Ok(this.cancel(Some(&token), cx)))
            .command("cancel {token}")
            .parsed_by(|text, _| {
                consent::is_token(text).then(|| json!({ "token": text.to_lowercase() }))
            })
            .unlisted()
            .at_once();
        feature
            .change(|this, cx, NoArguments {}| Ok(this.cancel(None, cx)))
            .command("cancel")
            .command("cancel {anything}")
            .parsed_by(|text, view| {
                // With nothing to stop, "cancel timer" is about a reminder.
                let can_stop = view.feature().is_some_and(|it: &Self| it.can_stop(view.now));
                let is_one_word = is_one_word(&view.vocabulary().bare_request(text));
                (can_stop && is_one_word).then(|| json!({}))
            })
            .unlisted()
            .sentences("decline", json!({}))
            .answers_a_proposal()
            .free_if(|view| view.feature().is_some_and(|it: &Self| it.can_stop(view.now)))
            .at_once();
    }

    /// What was agreed or offered on one server must not happen on the next.
    fn reset(&mut self, why: Reset, cx: &mut Context) {
        if why == Reset::Erased {
            self.confirmed = Confirmed::default();
        }
        if why == Reset::ServerChanged {
            self.consent.withdraw();
            cx.activity.end_offer(ProposalOutcome::ChangedServer);
            self.stop_batch(Stop::ChangedServer, cx);
        }
    }
}

impl Proposals {
    /// Takes every message that the player addresses to Panda.
    pub fn hear(&mut self, text: &str, view: &View) {
        // A dialog covers the chat, so whoever answers one may not have seen the proposal.
        self.agreement =
            self.consent.hear(text, view.vocabulary(), view.now).filter(|_| !view.is_dialog_answer);
    }

    pub fn take_agreement(&mut self) -> Option<Agreement> {
        self.agreement.take()
    }

    pub fn pending(&self, now: Time) -> Option<&Pending<Offer>> {
        self.consent.pending(now)
    }

    pub fn confirmed(&self) -> &Confirmed {
        &self.confirmed
    }

    /// Agreeing is exempt from the limit on questions, once for each proposal.
    pub fn waive_limit(&mut self) -> bool {
        self.consent.waive_limit()
    }

    pub fn offer(&mut self, offer: Offer, cx: &mut Context) {
        let is_free = self.pending(cx.now).is_none_or(|pending| match &pending.subject {
            Subject::Commands(_) => false,
            Subject::Other(old) => !old.is_requested,
        });
        if is_free || offer.is_requested {
            self.propose(Subject::Other(offer), cx);
        }
    }

    pub fn offer_commands(&mut self, commands: Vec<CheckedCommand>, cx: &mut Context) {
        self.offer_with_reasons(commands, Vec::new(), cx);
    }

    /// `reasons` are in the order of the commands.
    pub fn offer_with_reasons(
        &mut self,
        commands: Vec<CheckedCommand>,
        reasons: Vec<Option<Reason>>,
        cx: &mut Context,
    ) {
        // Rights may have gone while the model was finishing its turn.
        match recheck(commands.iter(), cx) {
            Ok(()) => {
                self.reasons = reasons;
                self.propose(Subject::Commands(commands), cx);
            }
            Err(refusal) => cx.say(refusal),
        }
    }

    pub fn show_buttons(&mut self, cx: &mut Context) {
        let pending = match self.consent.show(cx.now) {
            Ok(pending) => pending,
            Err(refusal) => return cx.say(refusal_line(refusal)),
        };
        let question = match &pending.subject {
            Subject::Other(offer) => Reply::from(offer.question.clone()),
            Subject::Commands(commands) => {
                let mut reply = Reply::from(Line::new("proposal").with("count", commands.len()));
                for (index, command) in commands.iter().enumerate() {
                    if index > 0 {
                        reply = reply.and(Line::new("then"));
                    }
                    reply = reply.command(&command.typed());
                    if let Some(Some(reason)) = self.reasons.get(index) {
                        reply = reply.and(reason.line());
                    }
                }
                reply
            }
        };
        let token = &pending.token;
        cx.say_whole(question.buttons_below([
            Line::new("button-confirm").button(Tone::Accept, &format!("confirm {token}")),
            Line::new("button-cancel").button(Tone::Decline, &format!("cancel {token}")),
        ]));
    }

    /// Returns whether the proposal went ahead. Without proof, the buttons are shown again.
    pub fn confirm_by_words(
        &mut self,
        agreement: Option<Agreement>,
        by: AgreedBy,
        cx: &mut Context,
    ) -> bool {
        match agreement {
            Some(proof) if !self.batch.is_running() => {
                let granted = self.consent.confirm_agreement(&proof, cx.now);
                self.carry_out(granted, by, cx).map_err(|refusal| cx.say(refusal)).is_ok()
            }
            _ => {
                self.show_buttons(cx);
                false
            }
        }
    }

    /// Cancels the proposal, and any commands that have yet to be sent.
    pub fn cancel(&mut self, token: Option<&str>, cx: &mut Context) -> Reply {
        let declined = self.consent.decline(token, cx.now);
        if declined.is_ok() {
            cx.activity.end_offer(ProposalOutcome::Cancelled);
        }
        if self.batch.is_running() {
            self.stop_batch(Stop::Cancelled, cx);
            return Reply::default();
        }
        declined.map_or_else(refusal_line, |()| Line::new("cancelled")).into()
    }

    /// Takes the proxy's answer to `Effect::Run`.
    pub fn end_send(&mut self, command: &ConfirmedCommand, was_sent: bool, cx: &mut Context) {
        let typed = command.checked().typed();
        if !was_sent {
            cx.say(refused(&typed, Line::new("refusal-not-in-play")));
            return self.stop_batch(Stop::Refused, cx);
        }
        cx.with(|economy: &mut Economy, cx| economy.note_bare_command(command.as_str(), cx));
        cx.with(|replies: &mut ServerReplies, cx| replies.expect(&typed, cx));
        cx.say(Line::new("sent").with("command", &*typed));
        cx.activity.count_sent();
        if !self.batch.is_running() {
            cx.activity.end_run(ProposalOutcome::Sent);
        }
    }

    /// The server has reported an error, which stops the batch if it can be one's answer.
    pub fn note_server_error(&mut self, cx: &mut Context) {
        if self.batch.awaits_reply() {
            self.stop_batch(Stop::ServerError, cx);
        }
    }

    /// Whether a proposal waits, or its commands are going out.
    pub fn can_stop(&self, now: Time) -> bool {
        self.batch.is_running() || self.pending(now).is_some()
    }

    fn propose(&mut self, subject: Subject<Offer>, cx: &mut Context) {
        cx.activity.end_offer(ProposalOutcome::Replaced);
        if let Subject::Commands(commands) = &subject {
            cx.activity.offer(commands.iter().map(CheckedCommand::typed).collect());
        }
        self.consent.offer(subject, cx.now + cx.config.panda.command_awareness.confirmation_ttl);
        self.show_buttons(cx);
    }

    fn confirm(&mut self, token: Option<&str>, cx: &mut Context) -> Reply {
        if self.batch.is_running() && self.pending(cx.now).is_some() {
            return Line::new("batch-running").into();
        }
        let granted = self.consent.confirm(token, cx.now);
        let by = if token.is_some() { AgreedBy::Button } else { AgreedBy::Command };
        self.carry_out(granted, by, cx).map_or_else(Reply::from, |()| Reply::default())
    }

    fn carry_out(
        &mut self,
        granted: Result<Granted<Offer>, Refusal>,
        by: AgreedBy,
        cx: &mut Context,
    ) -> Result<(), Line> {
        match granted.map_err(refusal_line)? {
            Granted::Other(offer) => cx.defer(offer.accept),
            Granted::Commands(commands) => {
                cx.activity.confirm(by);
                recheck(commands.iter().map(ConfirmedCommand::checked), cx)
                    .inspect_err(|_| cx.activity.end_run(ProposalOutcome::Refused))?;
                commands.iter().for_each(|it| self.confirmed.add(&it.checked().typed(), cx.now));
                self.batch.start(commands);
            }
        }
        Ok(())
    }

    fn advance(&mut self, cx: &mut Context) {
        if self.consent.expires().is_some_and(|at| at <= cx.now) {
            cx.activity.end_offer(ProposalOutcome::Expired);
        }
        while let Some(command) = self.batch.pop_due(&cx.player, cx.now) {
            let typed = command.checked().typed();
            match check_command(&typed, cx) {
                Ok(checked) if checked.needs_signature() => {
                    cx.say(Reply::from(Line::new("chat-box")).suggestion(&typed));
                    if !self.batch.is_running() {
                        cx.activity.end_run(ProposalOutcome::PutInChatBox);
                    }
                }
                Ok(_) => {
                    self.batch.note_sent(cx.now);
                    cx.emit(Effect::Run(command));
                }
                Err(reason) => {
                    cx.say(refused(&typed, reason));
                    self.stop_batch(Stop::Refused, cx);
                }
            }
        }
    }

    fn stop_batch(&mut self, stop: Stop, cx: &mut Context) {
        let (why, outcome) = match stop {
            Stop::Cancelled => ("batch-stopped-cancelled", ProposalOutcome::Cancelled),
            Stop::ServerError => ("batch-stopped-error", ProposalOutcome::ServerError),
            Stop::ChangedServer => ("batch-stopped-moved", ProposalOutcome::ChangedServer),
            Stop::Refused => ("batch-stopped-refused", ProposalOutcome::Refused),
        };
        cx.activity.end_run(outcome);
        let count = self.batch.stop();
        if count > 0 {
            cx.say(Line::new("batch-stopped").with("why", Line::new(why)).with("count", count));
        }
    }
}

/// Applies every rule for a command. It is called when one is proposed, confirmed and sent.
pub fn check_command(typed: &str, view: &View) -> Result<CheckedCommand, Line> {
    let has_permission = view.may_use() && view.holds(&view.config.permissions.actions);
    CheckedCommand::new(typed, has_permission, &view.config, &view.player)
}

pub fn refused(typed: &str, reason: Line) -> Line {
    Line::new("refused").with("command", typed).with("reason", reason)
}

fn recheck<'a>(
    mut commands: impl Iterator<Item = &'a CheckedCommand>,
    view: &View,
) -> Result<(), Line> {
    commands.try_for_each(|command| {
        let typed = command.typed();
        check_command(&typed, view).map(drop).map_err(|reason| refused(&typed, reason))
    })
}

fn refusal_line(refusal: Refusal) -> Line {
    Line::new(match refusal {
        Refusal::NothingPending => "nothing-pending",
        Refusal::WrongToken => "wrong-token",
        Refusal::Expired => "expired",
    })
}

fn is_one_word(text: &str) -> bool {
    !text.contains(' ')
}
