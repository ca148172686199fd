//! What the owner can see of an assistant's decisions. It holds no position and no conversation.

use super::Assistant;
use super::consent::Subject;
use super::quiet::Fact;

#[derive(Debug, PartialEq)]
pub enum Note {
    /// The outcome is `given`, or the reason for silence.
    Tip {
        signal: &'static str,
        outcome: &'static str,
    },
    Warning,
    /// One for each step of a proposal.
    Proposal(Proposal),
    /// The player asked to be forgotten.
    Erased,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    /// Not the token, which must not be seen while it works.
    pub id: u32,
    pub commands: Vec<String>,
    pub agreed_by: Option<&'static str>,
    /// How many of the commands have gone to the backend.
    pub sent: usize,
    pub outcome: &'static str,
    pub is_over: bool,
}

/// A new proposal may be shown while the commands of the last are still going out.
#[derive(Default)]
pub(super) struct Notes {
    queue: Vec<Note>,
    offered: Option<Proposal>,
    running: Option<Proposal>,
}

impl Notes {
    pub fn push(&mut self, note: Note) {
        self.queue.push(note);
    }

    pub fn tip(&mut self, fact: Fact, outcome: &'static str) {
        self.push(Note::Tip { signal: fact.name(), outcome });
    }

    pub fn offer(&mut self, subject: &Subject) {
        self.end_offer("replaced");
        if let Subject::Commands(commands) = subject {
            let proposal = Proposal {
                id: rand::random(),
                commands: commands.iter().map(|command| command.typed()).collect(),
                agreed_by: None,
                sent: 0,
                outcome: "offered",
                is_over: false,
            };
            self.push(Note::Proposal(proposal.clone()));
            self.offered = Some(proposal);
        }
    }

    pub fn has_offer(&self) -> bool {
        self.offered.is_some()
    }

    pub fn confirm(&mut self, how: &'static str) {
        let agreed = |it| Proposal { agreed_by: Some(how), outcome: "confirmed", ..it };
        self.running = self.offered.take().map(agreed);
        self.queue.extend(self.running.clone().map(Note::Proposal));
    }

    pub fn count_sent(&mut self) {
        self.running.iter_mut().for_each(|proposal| proposal.sent += 1);
    }

    pub fn end_offer(&mut self, outcome: &'static str) {
        self.queue.extend(self.offered.take().map(|it| ended(it, outcome)));
    }

    pub fn end_run(&mut self, outcome: &'static str) {
        self.queue.extend(self.running.take().map(|it| ended(it, outcome)));
    }
}

fn ended(proposal: Proposal, outcome: &'static str) -> Note {
    Note::Proposal(Proposal { outcome, is_over: true, ..proposal })
}

impl Assistant {
    pub fn take_notes(&mut self) -> Vec<Note> {
        while let Some((fact, silence)) = self.policy.take_withheld() {
            self.notes.tip(fact, silence.name());
        }
        std::mem::take(&mut self.notes.queue)
    }

    /// The assistant is ending, and with it any proposal.
    pub fn handle_end(&mut self, outcome: &'static str) {
        self.notes.end_offer(outcome);
        self.notes.end_run(outcome);
    }
}
