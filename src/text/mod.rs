//! Text as the game shows it: plain or translatable words, and styled messages.

mod dialog;
mod link;
mod message;
mod pages;
mod palette;
mod phrase;

pub use dialog::{Dialog, DialogButton, DialogInput};
pub use link::Link;
pub use message::{Click, Message, Span, Tone};
pub use pages::paginate;
pub use palette::{Color, Palette};
pub use phrase::{Phrase, is_invisible, is_unspaced, marked, plain_line, without_codes};
