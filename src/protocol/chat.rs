//! Secure chat: what must be remembered to swallow and add commands without a kick.
//!
//! The server checks that timestamps never go back, and that each packet's view of the last 20
//! signed messages agrees with the one before. Until 1.20.5 every command carries both, so a
//! command of ours repeats the client's latest, which is valid only while the window stays put.

use valence_protocol::{Decode, Encode, VarInt};

use super::release::{ToServer, since};
use crate::wire::{Reader, WireError};

const WINDOW: i32 = 20;

/// A chat line or a command, as far as the proxy needs it.
pub struct ChatPacket<'a> {
    pub text: &'a str,
    pub is_signed: bool,
    pub context: Option<Context>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Context {
    pub timestamp: i64,
    pub last_seen: LastSeen,
}

#[derive(Clone, Copy, Debug, Decode, Encode, PartialEq)]
pub struct LastSeen {
    /// How far the window has slid since the client's last report.
    pub offset: VarInt,
    pub bits: [u8; 3],
}

impl<'a> ChatPacket<'a> {
    pub fn decode(
        kind: ToServer,
        mut reader: Reader<'a>,
        protocol: i32,
    ) -> Result<Self, WireError> {
        let text = reader.read()?;
        if kind == ToServer::Command && protocol >= since::V1_20_5 {
            return Ok(Self { text, is_signed: false, context: None });
        }
        let (timestamp, _salt): (i64, i64) = reader.read()?;
        let signatures = match kind {
            ToServer::Chat => usize::from(reader.read::<bool>()?),
            _ => reader.count()?,
        };
        for _ in 0..signatures {
            if kind != ToServer::Chat {
                reader.read::<&str>()?;
            }
            reader.take(256)?;
        }
        let context = Some(Context { timestamp, last_seen: reader.read()? });
        Ok(Self { text, is_signed: signatures > 0, context })
    }
}

#[derive(Debug, Default)]
pub struct ChatState {
    /// The latest timestamp that the server has seen.
    timestamp: Option<i64>,
    /// Bits that are valid for the server's window. `None` until the player has spoken to Panda,
    /// so that everyone else's acknowledgements are left alone.
    bits: Option<[u8; 3]>,
    /// Acknowledgements that the server has not had yet.
    held: i32,
}

impl ChatState {
    /// Returns the offset to acknowledge before the packet goes on.
    pub fn forwarded(&mut self, context: Context, is_for_panda: bool) -> i32 {
        self.timestamp = Some(context.timestamp);
        self.bits = (is_for_panda || self.bits.is_some()).then_some(context.last_seen.bits);
        std::mem::take(&mut self.held)
    }

    /// Returns the offset to acknowledge in the packet's place.
    pub fn swallowed(&mut self, context: Context) -> i32 {
        self.timestamp.get_or_insert(context.timestamp);
        self.bits = Some(context.last_seen.bits);
        std::mem::take(&mut self.held).saturating_add(context.last_seen.offset.0.max(0))
    }

    /// Takes a bare acknowledgement, and returns the offset to pass on instead, or `None` to
    /// forward it as it is.
    pub fn acknowledged(&mut self, offset: i32) -> Option<i32> {
        self.bits.filter(|_| offset >= 0)?;
        self.held = self.held.saturating_add(offset);
        if self.held < 2 * WINDOW {
            return Some(0);
        }
        // The server's window now holds only messages that the held 20 will slide past, so no
        // later packet can contradict a report that none was seen.
        self.bits = Some([0; 3]);
        Some(std::mem::replace(&mut self.held, WINDOW) - WINDOW)
    }

    /// Gives up the window, and returns the offset that was still held.
    pub fn release(&mut self) -> i32 {
        self.bits = None;
        std::mem::take(&mut self.held)
    }

    /// What a command of ours may carry, if that is known.
    pub fn replay_context(&self) -> Option<Context> {
        let last_seen = LastSeen { offset: VarInt(0), bits: self.bits? };
        Some(Context { timestamp: self.timestamp?, last_seen })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn context(timestamp: i64, offset: i32, bits: [u8; 3]) -> Context {
        Context { timestamp, last_seen: LastSeen { offset: VarInt(offset), bits } }
    }

    #[test]
    fn a_player_who_never_speaks_to_panda_is_left_alone() {
        let mut state = ChatState::default();
        assert_eq!(state.forwarded(context(5, 3, [0, 0, 14]), false), 0);
        assert_eq!(state.acknowledged(65), None);
        assert_eq!(state.replay_context(), None);
    }

    #[test]
    fn a_replay_repeats_the_forwarded_time_and_the_latest_bits() {
        let mut state = ChatState::default();
        state.forwarded(context(5, 1, [0, 0, 8]), false);
        assert_eq!(state.swallowed(context(9, 2, [0, 0, 14])), 2);
        assert_eq!(state.replay_context(), Some(context(5, 0, [0, 0, 14])));
    }

    #[test]
    fn every_held_acknowledgement_is_passed_on_in_the_end() {
        let mut state = ChatState::default();
        state.swallowed(context(9, 0, [0, 0, 14]));
        assert_eq!(state.acknowledged(10), Some(0));
        assert_eq!(state.replay_context(), Some(context(9, 0, [0, 0, 14])));
        assert_eq!(state.acknowledged(65), Some(55));
        assert_eq!(state.replay_context(), Some(context(9, 0, [0; 3])));
        assert_eq!(state.forwarded(context(11, 4, [255, 255, 15]), false), 20);
    }
}
