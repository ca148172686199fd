//! The engine of the model's answers: from the player's words, through a model's turn, to the reply and any
//! proposal.

mod history;
mod prose;
mod server_replies;
mod snapshot;

use std::time::Duration;

pub use prose::{Confirmed, Prose, claims_a_command};
use schemars::JsonSchema;
use serde::Deserialize;
pub use server_replies::{REPLY_WAIT, ServerReplies};
pub use snapshot::snapshot;
use tiny_sort::stable::sort_by_key;

use super::activity::AgreedBy;
use super::core::TurnRecord;
use super::core::action_bar::Priority;
use super::prelude::*;
use super::proposals::{Proposals, Reason, check_command, refused};
use super::registry::REGISTRY;
use super::{Activity, AnsweredBy, Outcome, Tool, TurnId, TurnTrigger, wording};
use crate::consent::{self, Agreement, CheckedCommand, Subject};
use crate::text::{Tone, plain_line};
use history::History;

const QUESTION_GAP: Duration = Duration::from_secs(5);
const HINT_REFRESH: Duration = Duration::from_secs(2);
/// How long after the model's reply a message may be a follow-up to it.
const CONVERSATION_LIFE: Duration = Duration::from_secs(120);

#[derive(Default)]
pub struct Questions {
    open: Option<Question>,
    next_question_at: Time,
    next_hint_at: Time,
    /// When the previous question's turn ended.
    last_finished: Time,
    /// The model's reply, if it is the last answer that the player got.
    last_reply: Option<LastReply>,
    history: History,
}

struct LastReply {
    at: Time,
    is_question: bool,
}

struct Question {
    turn: TurnId,
    text: String,
    /// The token of the proposal that the model was told about.
    about: Option<String>,
    agreement: Option<Agreement>,
    /// The model has passed on an answer to that proposal.
    has_responded: bool,
    /// That answer made code tell the player something.
    has_shown: bool,
    proposed: Vec<CheckedCommand>,
    /// One for each of those.
    reasons: Vec<Option<Reason>>,
    /// The last command that the model proposed in vain, as the player is told of it.
    refusal: Option<Line>,
    /// What code offers if the model gives no answer.
    guesses: Reply,
}

#[derive(Deserialize, JsonSchema)]
struct Propose {
    command: String,
    #[serde(default)]
    #[schemars(with = "String")]
    reason: Value,
    /// Whether another command is to follow. Anything but a boolean counts as left out.
    #[serde(default)]
    #[schemars(with = "bool")]
    more: Value,
}

#[derive(Deserialize, JsonSchema)]
struct Respond {
    decision: Decision,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Decision {
    Confirm,
    Cancel,
}

impl Feature for Questions {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.advance(Self::show_hint);
        feature.deadline(|this, view, next| next.add(this.hint_due(view)));
        feature
            .change(|this, cx, call: Propose| Ok(result(this.propose(&call, cx))))
            .tool(
                "propose_command",
                "Offer a server command to confirm. It ends your turn unless more is true.",
            )
            .offered_if(|view| !proposable(view).is_empty());
        feature
            .change(|this, cx, Respond { decision }| Ok(result(this.respond(decision, cx))))
            .tool("respond_to_pending_action", "The player's answer to the waiting proposal.")
            .offered_if(|view| pending_commands(view).is_some());
    }

    /// An open question ends, since its tools could act on the next server or after an erasure.
    fn reset(&mut self, why: Reset, cx: &mut Context) {
        if let Some(question) = self.open.take() {
            cx.abort_turn(question.turn);
        }
        self.last_reply = None;
        if why == Reset::Erased {
            self.history = History::default();
        }
    }
}

impl Questions {
    /// Gives the model a question. With no model, only an agreement may come here.
    pub fn ask(&mut self, text: &str, guesses: Reply, cx: &mut Context) {
        // A question that has waited for the matcher must not take a later message's agreement.
        let agrees = consent::is_agreement(text, cx.vocabulary());
        let take = |proposals: &mut Proposals, _: &mut Context| proposals.take_agreement();
        let agreement = if agrees { cx.with(take).flatten() } else { None };
        let has_model = cx.config.model.is_on();
        let (about, pending) = pending_commands(cx).unzip();
        let is_pending = cx.feature().is_some_and(|it: &Proposals| it.pending(cx.now).is_some());
        let is_too_soon = cx.now < self.next_question_at;
        if is_pending && agrees {
            let can_ask =
                has_model && about.is_some() && self.open.is_none() && agreement.is_some();
            let waive = |proposals: &mut Proposals, _: &mut Context| proposals.waive_limit();
            if !can_ask || (is_too_soon && cx.with(waive) != Some(true)) {
                cx.with(Proposals::show_buttons);
                return;
            }
        } else if is_too_soon {
            return give_up(Line::new("question-too-soon"), guesses, cx);
        } else if self.open.is_some() {
            return give_up(Line::new("question-busy"), guesses, cx);
        } else if !has_model {
            return give_up(Line::new("no-model"), guesses, cx);
        }
        (self.next_question_at, self.last_reply) = (cx.now + QUESTION_GAP, None);

        let text = text.trim().to_owned();
        let trigger = TurnTrigger::Question {
            text: text.clone(),
            proposable: proposable(cx),
            pending: pending.unwrap_or_default(),
            history: self.history.recall(cx.now),
            replies: cx.with(|replies: &mut ServerReplies, _| replies.take()).unwrap_or_default(),
            snapshot: snapshot(cx),
        };
        let tools = offered_tools(cx, |_| true);
        self.open = Some(Question {
            turn: cx.start_turn(trigger, tools, Self::finish),
            text,
            about,
            agreement,
            has_responded: false,
            has_shown: false,
            proposed: Vec::new(),
            reasons: Vec::new(),
            refusal: None,
            guesses,
        });
    }

    /// Whether the model is answering, or gave the last answer a moment ago.
    pub fn is_in_conversation(&self, now: Time) -> bool {
        self.open.is_some() || self.recent_reply(now).is_some()
    }

    /// Whether the model has just asked the player something.
    pub fn awaits_answer(&self, now: Time) -> bool {
        self.recent_reply(now).is_some_and(|reply| reply.is_question)
    }

    /// Code has answered this question. The model is told that it was asked, for a follow-up's sake.
    pub fn note_answer(&mut self, question: &str, view: &View) {
        self.last_reply = None;
        if view.config.model.is_on() {
            let answer = Line::new("answered-in-chat").plain(&view.english());
            self.history.add(question.trim().to_owned(), answer, view.now);
        }
    }

    fn recent_reply(&self, now: Time) -> Option<&LastReply> {
        self.last_reply.as_ref().filter(|reply| now < reply.at + CONVERSATION_LIFE)
    }

    pub fn revoke_agreement(&mut self) {
        if let Some(question) = &mut self.open {
            question.agreement = None;
        }
    }

    /// Adds a command to those that the player sees when the turn ends.
    fn propose(&mut self, call: &Propose, view: &View) -> Result<Value, String> {
        let typed = &call.command;
        let limit = view.config.panda.command_awareness.max_executions;
        let question = self.open.as_mut().ok_or("no question is open")?;
        let reason = match check_command(typed, view) {
            Ok(command) if question.proposed.contains(&command) => {
                return Err("already proposed".into());
            }
            Ok(command) if question.proposed.len() < limit => {
                let typed = command.typed();
                question.proposed.push(command);
                let is_true = |it: &Reason| {
                    !claims_a_command(
                        it.as_str(),
                        &Confirmed::default(),
                        view.now,
                        view.vocabulary(),
                    )
                };
                question.reasons.push(call.reason.as_str().and_then(Reason::new).filter(is_true));
                // A small model may not say, and proposes a batch one response at a time.
                let asked = wording::fold(&question.text);
                let steps = 1 + wording::find("step-joiners", &asked, view.vocabulary()).len();
                let has_more = call.more.as_bool().unwrap_or(question.proposed.len() < steps);
                return Ok(json!({
                    "proposed": typed,
                    "status": "not run; awaits the player",
                    "complete": !has_more || question.proposed.len() == limit,
                }));
            }
            Ok(_) => Line::new("refusal-too-many").with("count", limit),
            Err(reason) => reason,
        };
        let error = format!("refused: {}", reason.plain(&view.english()));
        question.refusal = Some(refused(&plain_line(typed, 60), reason));
        Err(error)
    }

    /// The model's reading of the player's answer. Only the player's own words can confirm.
    fn respond(&mut self, decision: Decision, cx: &mut Context) -> Result<Value, String> {
        let token = pending_commands(cx).map(|(token, _)| token);
        let question = self.open.as_mut().ok_or("no question is open")?;
        if std::mem::replace(&mut question.has_responded, true) {
            return Err("this tool works once per turn".into());
        }
        if token.is_none() || token != question.about {
            return Err("no proposal is waiting".into());
        }
        question.has_shown = true;
        let agreement = question.agreement.take();
        let status = cx.with(|proposals: &mut Proposals, cx| match decision {
            Decision::Cancel => {
                let reply = proposals.cancel(None, cx);
                cx.say(reply);
                Some("cancelled")
            }
            Decision::Confirm => proposals
                .confirm_by_words(agreement, AgreedBy::Words, cx)
                .then_some("being sent; the server's own reply is the result"),
        });
        let status = status.flatten();
        let status = status.ok_or("not confirmed; the player has been told why or asked again")?;
        Ok(json!({ "status": status }))
    }

    fn finish(&mut self, outcome: Outcome, record: TurnRecord, cx: &mut Context) {
        let Some(question) = self.open.take() else { return };
        let excuse = match outcome {
            Outcome::OverBudget { is_own: true } => Line::new("budget-own"),
            Outcome::OverBudget { is_own: false } => Line::new("budget-total"),
            _ => Line::new("model-failed"),
        };
        let is_unfinished = matches!(outcome, Outcome::Failed | Outcome::OverBudget { .. });
        let reply = match outcome {
            Outcome::Said(text) => Prose::new(&text),
            _ => Prose::default(),
        };
        let since = std::mem::replace(&mut self.last_finished, cx.now);
        let is_false = cx.feature().is_some_and(|proposals: &Proposals| {
            claims_a_command(reply.as_str(), proposals.confirmed(), since, cx.vocabulary())
        });
        let excuse = if is_false { Line::new("nothing-run") } else { excuse };
        let has_reply = !is_false && !reply.as_str().is_empty();
        let has_shown = record.has_shown || question.has_shown;
        let is_answered = has_reply || has_shown || !question.proposed.is_empty();
        if is_answered {
            let is_question = has_reply && reply.has_question();
            self.last_reply = Some(LastReply { at: cx.now, is_question });
        }
        let answered_by = if is_answered { AnsweredBy::Model } else { AnsweredBy::Nobody };
        cx.activity.push(Activity::Question(answered_by));
        if has_reply {
            cx.say(reply.line(cx));
            self.history.add(question.text.clone(), reply.as_str().to_owned(), cx.now);
        } else if !question.proposed.is_empty() {
            self.history.add(question.text.clone(), question.proposal_in_brief(), cx.now);
        }
        if !question.proposed.is_empty() {
            cx.with(|proposals: &mut Proposals, cx| {
                proposals.offer_with_reasons(question.proposed, question.reasons, cx)
            });
        } else if question.agreement.is_some() {
            cx.with(Proposals::show_buttons);
        } else if let Some(refusal) = question.refusal {
            cx.say(refusal);
        } else if (is_unfinished || is_false) && has_shown {
            cx.say(excuse);
        } else if !has_reply && !has_shown {
            cx.say(excuse);
            cx.say(question.guesses);
        }
    }

    fn hint_due(&self, view: &View) -> Option<Time> {
        self.open.as_ref()?;
        Some(self.next_hint_at.max(view.action_bar.free_at(Priority::Hint)))
    }

    fn show_hint(&mut self, cx: &mut Context) {
        if self.hint_due(cx).is_some_and(|at| at <= cx.now) {
            self.next_hint_at = cx.now + HINT_REFRESH;
            cx.flash(Priority::Hint, &Line::new("thinking"), Tone::Brand);
        }
    }
}

impl Question {
    /// What the history keeps as the answer of a turn that only proposed.
    fn proposal_in_brief(&self) -> String {
        let brief = |(command, reason): (&CheckedCommand, &Option<Reason>)| match reason {
            Some(reason) => format!("{}: {}", command.typed(), reason.as_str()),
            None => command.typed(),
        };
        Vec::from_iter(self.proposed.iter().zip(&self.reasons).map(brief)).join("\n")
    }
}

/// Whether the model has nothing left to do after one response, given the results of the abilities
/// that it called: its last proposal is complete, and no result is an error or is there to be read.
pub fn is_proposal_complete(results: &[Value]) -> bool {
    let is_proposal = |result: &&Value| result.get("proposed").is_some();
    results.iter().all(|result| is_proposal(&result) || result["ok"] == true)
        && results.iter().rfind(is_proposal).is_some_and(|last| last["complete"] == true)
}

/// The wanted tools that can work for this player now. Those that come and go are last, which keeps
/// the start of a request the same for a provider's cache.
pub fn offered_tools(view: &View, is_wanted: fn(&Tool) -> bool) -> Vec<&'static Tool> {
    let usable = REGISTRY.abilities.iter().filter(|ability| (ability.requirement)(view).is_ok());
    let mut tools: Vec<_> = usable.filter_map(|ability| ability.tool.as_ref()).collect();
    tools.retain(|tool| {
        is_wanted(tool) && (tool.is_enabled)(view) && tool.condition.is_none_or(|holds| holds(view))
    });
    sort_by_key(&mut tools, |tool| tool.condition.is_some());
    tools
}

/// The entries of `allowed_commands` that this player could confirm now.
fn proposable(view: &View) -> Vec<String> {
    let entries = &view.config.panda.command_awareness.allowed_commands;
    let checked = entries.iter().flat_map(|it| check_command(&format!("/{}", it.as_str()), view));
    checked.map(|command| command.typed()).collect()
}

/// The token and the commands of the proposal that waits, if it is for commands.
fn pending_commands(view: &View) -> Option<(String, Vec<String>)> {
    let pending = view.feature::<Proposals>()?.pending(view.now)?;
    let Subject::Commands(commands) = &pending.subject else { return None };
    Some((pending.token.clone(), commands.iter().map(CheckedCommand::typed).collect()))
}

fn give_up(why: Line, guesses: Reply, cx: &mut Context) {
    cx.activity.push(Activity::Question(AnsweredBy::Nobody));
    cx.say(why);
    cx.say(guesses);
}

/// A result that only the model sees.
fn result(result: Result<Value, String>) -> Reply {
    Reply::data(result.unwrap_or_else(|error| json!({ "error": error })))
}
