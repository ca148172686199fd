//! A native dialog, from 1.21.6.
//!
//! A client disconnects on a dialog with no button, with an input's key that is no identifier, or with
//! a starting value that is out of range. These types cannot hold any of those.

use super::Phrase;

/// Escape and its closing button do nothing but close it.
#[derive(Clone, Debug, PartialEq)]
pub struct Dialog {
    pub title: Phrase,
    pub paragraphs: Vec<Phrase>,
    pub input: DialogInput,
    /// The first button, which sends its words followed by those of the input.
    pub submit: DialogButton,
    pub buttons: Vec<DialogButton>,
    pub close: Phrase,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DialogInput {
    /// An empty box with this label, for as much as a chat line holds.
    Text(Phrase),
    /// Check boxes. Each has a name, which is sent with `on` or `off`, a label and its state.
    Switches(Vec<(&'static str, Phrase, bool)>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct DialogButton {
    pub label: Phrase,
    pub tooltip: Option<Phrase>,
    /// What it says to Panda.
    pub words: String,
}
