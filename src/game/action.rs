use super::{BlockPos, Position};
use crate::text::{Dialog, Message};

/// Something that Panda shows the client. The backend never learns of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Say(Message),
    /// A line for the action bar.
    Flash(Message),
    /// The goal bar's title and its progress from 0 to 1, or `None` to remove it.
    BossBar(Option<(Message, f32)>),
    /// The block that the locator bar marks, or `None` to remove the mark. Older clients get nothing.
    Waypoint(Option<BlockPos>),
    Play(Sound, Position),
    /// Older clients get nothing.
    Open(Box<Dialog>),
    /// `start` and `length` count UTF-16 units of the whole command line.
    Complete {
        id: i32,
        start: usize,
        length: usize,
        options: Vec<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Reminder,
    Urgent,
}
