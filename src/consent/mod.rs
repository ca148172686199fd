//! Decides whether a player agreed. Nothing else can make a `ConfirmedCommand`.

mod agreement;
mod rules;

pub use agreement::is_agreement;
pub use rules::{CheckedCommand, is_forbidden};

use crate::game::Time;
use crate::i18n::Vocabulary;

/// The only thing that the command encoder takes. It cannot be cloned, so it is sent once.
#[derive(Debug)]
pub struct ConfirmedCommand(CheckedCommand);

impl ConfirmedCommand {
    /// Without its slash.
    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }

    pub fn checked(&self) -> &CheckedCommand {
        &self.0
    }
}

/// What a proposal is for. `T` is anything else that needs consent, such as erasing.
pub enum Subject<T> {
    Commands(Vec<CheckedCommand>),
    Other(T),
}

pub enum Granted<T> {
    Commands(Vec<ConfirmedCommand>),
    Other(T),
}

/// Proof that the player's next message after one proposal's buttons was agreement.
pub struct Agreement {
    token: String,
}

pub struct Pending<T> {
    pub token: String,
    pub subject: Subject<T>,
    expires: Time,
    /// The player has said nothing to Panda since the buttons were shown.
    awaits_reply: bool,
    has_waived_limit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NothingPending,
    WrongToken,
    Expired,
}

/// One connection's proposal, so a token is good for nobody else and no later connection.
pub struct Consent<T>(Option<Pending<T>>);

impl<T> Default for Consent<T> {
    fn default() -> Self {
        Self(None)
    }
}

pub fn is_token(word: &str) -> bool {
    word.len() == 16 && word.bytes().all(|byte| byte.is_ascii_hexdigit())
}

impl<T> Consent<T> {
    /// Replaces any earlier proposal.
    pub fn offer(&mut self, subject: Subject<T>, expires: Time) {
        let token = format!("{:016x}", rand::random::<u64>());
        self.0 =
            Some(Pending { token, subject, expires, awaits_reply: false, has_waived_limit: false });
    }

    pub fn pending(&self, now: Time) -> Option<&Pending<T>> {
        self.0.as_ref().filter(|pending| now < pending.expires)
    }

    pub fn expires(&self) -> Option<Time> {
        self.0.as_ref().map(|pending| pending.expires)
    }

    /// The proposal whose buttons are about to be shown, which makes the next message count.
    pub fn show(&mut self, now: Time) -> Result<&Pending<T>, Refusal> {
        self.check(None, now)?;
        let pending = self.0.as_mut().ok_or(Refusal::NothingPending)?;
        pending.awaits_reply = true;
        Ok(pending)
    }

    /// Takes every message that the player addresses to Panda.
    pub fn hear(&mut self, text: &str, vocabulary: &Vocabulary, now: Time) -> Option<Agreement> {
        let pending = self.0.as_mut().filter(|pending| now < pending.expires)?;
        let is_reply = std::mem::take(&mut pending.awaits_reply);
        (is_reply && is_agreement(text, vocabulary))
            .then(|| Agreement { token: pending.token.clone() })
    }

    /// True once for each proposal.
    pub fn waive_limit(&mut self) -> bool {
        self.0
            .as_mut()
            .is_some_and(|pending| !std::mem::replace(&mut pending.has_waived_limit, true))
    }

    /// For `/panda confirm`, typed or clicked.
    pub fn confirm(&mut self, token: Option<&str>, now: Time) -> Result<Granted<T>, Refusal> {
        Ok(match self.take(token, now)? {
            Subject::Commands(commands) => {
                Granted::Commands(commands.into_iter().map(ConfirmedCommand).collect())
            }
            Subject::Other(other) => Granted::Other(other),
        })
    }

    pub fn confirm_agreement(
        &mut self,
        proof: &Agreement,
        now: Time,
    ) -> Result<Granted<T>, Refusal> {
        self.confirm(Some(&proof.token), now)
    }

    pub fn decline(&mut self, token: Option<&str>, now: Time) -> Result<(), Refusal> {
        self.take(token, now).map(drop)
    }

    fn take(&mut self, token: Option<&str>, now: Time) -> Result<Subject<T>, Refusal> {
        self.check(token, now)?;
        self.0.take().map(|pending| pending.subject).ok_or(Refusal::NothingPending)
    }

    pub fn withdraw(&mut self) {
        self.0 = None;
    }

    fn check(&self, token: Option<&str>, now: Time) -> Result<(), Refusal> {
        match &self.0 {
            None => Err(Refusal::NothingPending),
            Some(pending) if token.is_some_and(|token| token != pending.token) => {
                Err(Refusal::WrongToken)
            }
            Some(pending) if now >= pending.expires => Err(Refusal::Expired),
            Some(_) => Ok(()),
        }
    }
}
