//! The client's record of the signed messages that it has shown.

use std::collections::VecDeque;

use crate::packets::chat::WINDOW;
use crate::signing::Signature;

#[derive(Default)]
pub struct LastSeen {
    /// Oldest first.
    pub recent: VecDeque<Signature>,
    /// How far the window has slid since the server was last told.
    pub offset: i32,
}

impl LastSeen {
    pub fn add(&mut self, signature: Signature) {
        if self.recent.len() == WINDOW {
            self.recent.pop_front();
        }
        self.recent.push_back(signature);
        self.offset += 1;
    }

    pub fn take_offset(&mut self) -> i32 {
        std::mem::take(&mut self.offset)
    }

    /// The window fills from its high end.
    pub fn bits(&self) -> u32 {
        ((1 << self.recent.len()) - 1) << (WINDOW - self.recent.len())
    }
}
