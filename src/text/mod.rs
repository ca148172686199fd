//! Text as the game shows it: plain or translatable words, and styled messages.

mod link;
mod message;
mod phrase;

pub use link::Link;
pub use message::{Click, Message, Span, Tone};
pub use phrase::{Phrase, is_invisible, is_unspaced, marked, plain_line, without_codes};
