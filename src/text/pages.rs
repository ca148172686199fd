//! Cuts a long reply into pages that fit the chat.

use super::{Message, Phrase, Span, is_unspaced};

/// The lines that a closed chat shows.
const PAGE_LINES: usize = 10;
/// A reply, or its end, may run this much over, since a page for one line would be a nuisance.
const SLACK_LINES: usize = 2;
/// A reply with few enough lines stays whole up to this height, since wrapping is only estimated.
const MAX_WHOLE_HEIGHT: usize = 15;
/// The chat's width in the game's pixels, and the average widths of letters in them.
const CHAT_WIDTH: usize = 320;
const LETTER_WIDTH: usize = 5;
const WIDE_WIDTH: usize = 9;

/// Each page of several has room for a line with its number.
pub fn paginate(messages: Vec<Message>) -> Vec<Vec<Message>> {
    let mut left: usize = messages.iter().map(height).sum();
    let unwrapped: usize = messages.iter().map(|message| lines(message).len()).sum();
    if unwrapped <= PAGE_LINES + SLACK_LINES && left <= MAX_WHOLE_HEIGHT {
        return vec![messages];
    }
    let (mut pages, mut page, mut used) = (Vec::new(), Vec::new(), 0);
    for message in messages.into_iter().flat_map(split) {
        let lines = height(&message);
        let does_rest_fit = used + left < PAGE_LINES + SLACK_LINES;
        if used > 0 && used + lines >= PAGE_LINES && !does_rest_fit {
            pages.push(std::mem::take(&mut page));
            used = 0;
        }
        (used, left) = (used + lines, left.saturating_sub(lines));
        page.push(message);
    }
    pages.push(page);
    pages
}

/// A message that is longer than a page, as one for each of its lines.
fn split(message: Message) -> Vec<Message> {
    if height(&message) < PAGE_LINES {
        return vec![message];
    }
    let mut lines = lines(&message).into_iter();
    let first = lines.next().map(|spans| Message { spans });
    first.into_iter().chain(lines.map(Message::from_panda)).collect()
}

/// An estimate, since the client translates names and wraps at words.
fn height(message: &Message) -> usize {
    let wrapped = |line: &Vec<Span>| {
        line.iter().map(|span| width(&span.phrase)).sum::<usize>().div_ceil(CHAT_WIDTH).max(1)
    };
    lines(message).iter().map(wrapped).sum()
}

fn width(phrase: &Phrase) -> usize {
    let of_text = |text: &str| -> usize {
        text.chars().map(|c| if is_unspaced(c) { WIDE_WIDTH } else { LETTER_WIDTH }).sum()
    };
    match phrase {
        Phrase::Plain(text) => of_text(text),
        Phrase::Sequence(parts) => parts.iter().map(width).sum(),
        Phrase::Translated { translate, with } => {
            of_text(translate.rsplit('.').next().unwrap_or_default())
                + with.iter().map(width).sum::<usize>()
        }
    }
}

/// The spans between its line breaks.
fn lines(message: &Message) -> Vec<Vec<Span>> {
    let (mut lines, mut line) = (Vec::new(), Vec::new());
    for span in &message.spans {
        let parts = match &span.phrase {
            Phrase::Sequence(parts) => parts,
            single => std::slice::from_ref(single),
        };
        let styled = |phrase| Span {
            phrase,
            tone: span.tone,
            click: span.click.clone(),
            hover: span.hover.clone(),
        };
        for part in parts {
            let Phrase::Plain(text) = part else {
                line.push(styled(part.clone()));
                continue;
            };
            for (index, piece) in text.split('\n').enumerate() {
                if index > 0 {
                    lines.push(std::mem::take(&mut line));
                }
                line.push(styled(Phrase::Plain(piece.into())));
            }
        }
    }
    lines.push(line);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Tone;

    fn sizes(texts: &[String]) -> Vec<usize> {
        let message = |text: &String| {
            Message::from_panda([Span::new(Phrase::Plain(text.clone()), Tone::Plain)])
        };
        let pages = paginate(texts.iter().map(message).collect());
        pages.iter().map(|page| page.iter().map(height).sum()).collect()
    }

    #[test]
    fn a_page_has_about_ten_lines() {
        assert_eq!(sizes(&vec!["a".into(); 12]), [12]);
        assert_eq!(sizes(&vec!["a".into(); 13]), [9, 4]);
        assert_eq!(sizes(&vec!["a\nb\nc\nd".into(); 5]), [8, 8, 4]);
        assert_eq!(sizes(&["a\n".repeat(28) + "a"]), [9, 9, 11]);
        assert_eq!(sizes(&vec!["熊".repeat(80); 5]), [15]);
        assert_eq!(sizes(&vec!["熊".repeat(80); 6]), [9, 9]);
    }
}
