//! Notes: short texts that a player keeps. They are read from the store only when asked for.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort_by_key;

use crate::assistant::arguments::{Count, Id, Number};
use crate::assistant::items;
use crate::assistant::numbering::{Description, Numbering};
use crate::assistant::prelude::*;
use crate::assistant::reply::{forget_button, with_buttons};
use crate::i18n::vocabulary;
use crate::profile::Record;
use crate::text::plain_line;

const MAX_NOTES: usize = 30;
const MAX_TEXT_CHARS: usize = 200;
const NOTES_PER_MESSAGE: usize = 3;

#[derive(Default)]
pub struct Notes {
    numbering: Numbering,
}

#[derive(Deserialize, Serialize)]
struct Note {
    /// Drawn at random, so that two connections need not agree on it.
    id: i64,
    /// In milliseconds. Each is later than the one before, which keeps their order.
    written_at: i64,
    text: String,
}

impl Record for Note {
    const TABLE: &'static str = "notes";
}

#[derive(Deserialize, JsonSchema)]
struct NewNote {
    text: String,
}

impl Feature for Notes {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.summary("help-notes");
        feature.usage("note-usage");
        feature
            .change(Self::save)
            .tool("save_note", "Keep a note.")
            .requires(View::perception)
            .command("note {text}")
            .parsed_by(unless_a_question)
            .intent_from("note", |slots, _| Some(json!({ "text": slots.text.as_ref()? })));
        feature
            .read(Self::list)
            .tool("list_notes", "The player's notes.")
            .only_for_questions()
            .requires(View::perception)
            .command("note list")
            .intent("notes")
            .guessed_as("guess-notes");
        feature
            .change(Self::forget)
            .tool("forget_note", "By its number in list_notes.")
            .requires(View::perception)
            .command("note forget {number}");
        feature
            .change(|_, _, Id { id }| {
                Ok(with_notes(move |notes, _, _| drop_note(Some(id), &notes)))
            })
            .requires(View::perception)
            .command("note drop {id}")
            .parsed_by(Id::read)
            .unlisted()
            .asks_first();
        feature
            .change(Self::forget_described)
            .requires(View::perception)
            .intent_from("forget-note", |slots, _| Some(slots.description()));
    }

    fn reset(&mut self, _: Reset, _: &mut Context) {
        self.numbering = Numbering::default();
    }
}

impl Notes {
    fn save(&mut self, _: &mut Context, new: NewNote) -> Result<Answer<PendingWrite>, Line> {
        let text = plain_line(new.text.trim(), usize::MAX).trim().to_owned();
        if !(1..=MAX_TEXT_CHARS).contains(&text.chars().count()) {
            return Err(Line::new("note-bad-text").with("limit", MAX_TEXT_CHARS));
        }
        Ok(with_notes(|notes, _, view| {
            let is_note = |it: &&Write| matches!(it, Write::Put { table: Note::TABLE, .. });
            if notes.len() + view.memory.requested_writes().filter(is_note).count() >= MAX_NOTES {
                return Err(Line::new("notes-full").with("limit", MAX_NOTES));
            }
            let after_last = notes.last().map_or(0, |last| last.written_at.saturating_add(1));
            let saved = Line::new("note-saved").with("text", &*text);
            let note = Note { id: rand::random(), written_at: view.now.0.max(after_last), text };
            PendingWrite::put(&note, saved)
        }))
    }

    fn list(&self, _: &View, _: NoArguments) -> Result<Answer, Line> {
        Ok(with_notes(|notes, this, view| Ok(this.show(&notes, view))))
    }

    fn forget(&mut self, _: &mut Context, which: Number) -> Result<Answer<PendingWrite>, Line> {
        Ok(with_notes(move |notes, this, view| this.delete(which.number, &notes, view)))
    }

    /// Lists the notes if the words fit none or several.
    fn forget_described(
        &mut self,
        _: &mut Context,
        description: Description,
    ) -> Result<Answer<PendingWrite>, Line> {
        Ok(with_notes(move |notes, this, view| {
            match description.pick(notes.iter().map(|note| &*note.text)) {
                _ if notes.is_empty() => Err(Line::new("notes-none")),
                Some(number) => this.delete(number, &notes, view).map(Answer::Save),
                None => Ok(this.show(&notes, view).then(Line::new("note-which")).into()),
            }
        }))
    }

    fn show(&self, notes: &[Note], view: &View) -> Reply {
        self.numbering.show(notes.iter().map(|note| note.id), view);
        let entry = |(number, note): (usize, &Note)| {
            let line = Line::new("note-entry").with("number", number).with("text", &*note.text);
            let forget = forget_button(&format!("note drop {}", Id::write(note.id)));
            (with_buttons(line, [forget]), json!({ "number": number, "text": note.text }))
        };
        let (lines, data): (Vec<_>, Vec<_>) = (1..).zip(notes).map(entry).unzip();
        let none = notes.is_empty().then(|| Line::new("notes-none"));
        Reply::data(data.into()).rows(lines.into_iter().chain(none), NOTES_PER_MESSAGE)
    }

    fn delete(&self, number: Count, notes: &[Note], view: &View) -> Result<PendingWrite, Line> {
        drop_note(self.numbering.id(number, notes.iter().map(|note| note.id), view), notes)
    }
}

fn drop_note(id: Option<i64>, notes: &[Note]) -> Result<PendingWrite, Line> {
    let note = notes.iter().find(|note| Some(note.id) == id);
    let note = note.ok_or_else(|| Line::new("note-unknown"))?;
    let [forgotten, question] =
        ["note-forgotten", "ask-forget-note"].map(|key| Line::new(key).with("text", &*note.text));
    let write = Write::Delete { table: Note::TABLE, id: note.id };
    Ok(PendingWrite::new(write, forgotten).asking(question))
}

/// Answers from the player's notes, oldest first.
fn with_notes<W: 'static, T: Into<Answer<W>>>(
    then: impl FnOnce(Vec<Note>, &Notes, &View) -> Result<T, Line> + Send + 'static,
) -> Answer<W> {
    Answer::select(|mut notes: Vec<Note>, view: &View| {
        sort_by_key(&mut notes, |note| (note.written_at, note.id));
        then(notes, view.feature().ok_or_else(|| Line::new("task-failed"))?, view)
    })
}

/// "note block recipe" begins with an item's name, and "note delete 1" is a request.
fn unless_a_question(text: &str, view: &View) -> Option<Value> {
    let word: String = text.chars().take_while(|letter| letter.is_alphanumeric()).collect();
    let name = format!("note_{}", word.to_lowercase());
    let is_item = items::singulars(&name).any(|name| view.player.items.named(name).is_some());
    let is_request = vocabulary::after(&vocabulary::bare_request(text), "note-requests")
        .is_some_and(|rest| rest.bytes().all(|byte| byte.is_ascii_digit()));
    (!is_item && !is_request).then(|| json!({ "text": text }))
}
