//! What the game demands of a player's chat and commands.

use std::collections::VecDeque;
use std::fmt;
use std::time::Instant;

use uuid::Uuid;

use crate::Version;
use crate::packets::chat::{Seal, Utterance, WINDOW};
use crate::signing::{self, Chain, Signature};
use crate::tree::Tree;

const MOST_TRACKED: usize = 4096;
const SPAM_PER_LINE: u128 = 20;
const SPAM_LIMIT: u128 = 200;
const TICK_MILLIS: u128 = 50;

/// The error for a broken rule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Violation {
    OutOfOrder,
    BadSignature,
    Unsigned,
    LastSeen,
    TooManyPending,
    Spam,
    IllegalCharacters,
    InvalidKey,
    BelowThreshold,
    Undecodable,
}

pub(super) struct ChatRules {
    version: Version,
    chain: Option<Chain>,
    latest_millis: i64,
    /// The window, then the messages that it has not reached yet.
    tracked: VecDeque<Option<Tracked>>,
    spam: u128,
    spam_ticks: u128,
    started: Instant,
}

#[derive(Clone, Copy)]
struct Tracked {
    signature: Signature,
    acknowledged: bool,
}

impl ChatRules {
    pub fn new(version: Version) -> Self {
        Self {
            version,
            chain: None,
            latest_millis: 0,
            tracked: vec![None; WINDOW].into(),
            spam: 0,
            spam_ticks: 0,
            started: Instant::now(),
        }
    }

    pub fn open_session(
        &mut self,
        player: Uuid,
        session: Uuid,
        proof: &[u8],
    ) -> Result<(), Violation> {
        require(proof == signing::key_certificate(player), Violation::InvalidKey)?;
        self.chain = Some(Chain::new(session));
        Ok(())
    }

    pub fn track(&mut self, signature: Signature) -> Result<(), Violation> {
        self.tracked.push_back(Some(Tracked { signature, acknowledged: false }));
        require(self.tracked.len() <= MOST_TRACKED, Violation::TooManyPending)
    }

    /// How many signed messages the window has yet to slide over.
    pub fn pending(&self) -> usize {
        self.tracked.len() - WINDOW
    }

    pub fn slide(&mut self, offset: i32) -> Result<(), Violation> {
        let offset = usize::try_from(offset).map_err(|_| Violation::LastSeen)?;
        require(offset <= self.pending(), Violation::LastSeen)?;
        self.tracked.drain(..offset);
        Ok(())
    }

    pub fn admit(
        &mut self,
        said: &Utterance,
        tree: &Tree,
        operator: bool,
    ) -> Result<(), Violation> {
        let illegal = |character| matches!(character, ..' ' | '\x7f' | '§');
        require(!said.text.contains(illegal), Violation::IllegalCharacters)?;
        // An offline server does not enforce secure profiles, so a command with no seal just runs.
        if let Some(seal) = &said.seal {
            let signable = match said.is_command {
                true => tree.parse(&said.text).signable,
                false => Some((String::new(), said.text.clone())),
            };
            self.check_seal(seal, signable)?;
        }
        self.count_spam(operator)
    }

    fn check_seal(
        &mut self,
        seal: &Seal,
        signable: Option<(String, String)>,
    ) -> Result<(), Violation> {
        if self.version.0 < 765 || (signable.is_some() && self.chain.is_some()) {
            require(seal.millis >= self.latest_millis, Violation::OutOfOrder)?;
            self.latest_millis = seal.millis;
        }
        let seen = self.acknowledge(seal)?;
        let (Some(chain), Some((name, value))) = (&mut self.chain, signable) else { return Ok(()) };
        let given = seal.signature.as_ref().ok_or(Violation::Unsigned)?;
        let expected = (name, chain.sign(&value, seal.millis, seal.salt, &seen));
        require(*given == expected, Violation::BadSignature)
    }

    fn acknowledge(&mut self, seal: &Seal) -> Result<Vec<Signature>, Violation> {
        self.slide(seal.offset)?;
        require(seal.acknowledged >> WINDOW == 0, Violation::LastSeen)?;
        let mut seen = Vec::new();
        for (bit, slot) in self.tracked.iter_mut().take(WINDOW).enumerate() {
            if seal.acknowledged >> bit & 1 == 1 {
                let message = slot.as_mut().ok_or(Violation::LastSeen)?;
                message.acknowledged = true;
                seen.push(message.signature);
            } else {
                require(
                    slot.take().is_none_or(|message| !message.acknowledged),
                    Violation::LastSeen,
                )?;
            }
        }
        require([0, signing::checksum(&seen)].contains(&seal.checksum), Violation::LastSeen)?;
        Ok(seen)
    }

    fn count_spam(&mut self, operator: bool) -> Result<(), Violation> {
        let ticks = self.started.elapsed().as_millis() / TICK_MILLIS;
        self.spam = self.spam.saturating_sub(ticks - self.spam_ticks) + SPAM_PER_LINE;
        self.spam_ticks = ticks;
        require(operator || self.spam <= SPAM_LIMIT, Violation::Spam)
    }
}

impl Violation {
    /// From 1.20.5 a signing fault costs the player their chat instead of their connection.
    pub fn kicks(self, version: Version) -> bool {
        version.0 < 766 || !matches!(self, Self::OutOfOrder | Self::BadSignature | Self::Unsigned)
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "the backend objects: {self:?}")
    }
}

impl std::error::Error for Violation {}

fn require(holds: bool, otherwise: Violation) -> Result<(), Violation> {
    if holds { Ok(()) } else { Err(otherwise) }
}
