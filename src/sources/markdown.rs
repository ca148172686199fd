//! Cuts a Markdown file into passages that are short enough to quote whole.

use super::clipped;

pub const PASSAGE_BYTES: usize = 380;
const HEADING_BYTES: usize = 80;

pub struct Passage {
    /// The two nearest headings, or the file's name above the first.
    pub heading: String,
    pub text: String,
}

pub fn passages(file_name: &str, text: &str) -> Vec<Passage> {
    let text: String = text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
    let text = without_comments(&text);
    let mut lines = without_front_matter(&text).lines().peekable();
    let mut passages = Vec::new();
    let mut headings: Vec<(usize, &str)> = Vec::new();
    let mut body = String::new();
    let mut is_code = false;
    while let Some(line) = lines.next().map(str::trim) {
        if line.starts_with("```") || line.starts_with("~~~") {
            is_code ^= line.matches("```").count() < 2;
        }
        let heading = marked_heading(line).or_else(|| underlined_heading(line, lines.peek()?));
        match heading.filter(|_| !is_code) {
            Some((level, title)) => {
                // A heading with nothing under it may be a whole rule.
                if body.is_empty() {
                    let last = headings.last().filter(|(last, _)| *last >= level);
                    body.extend(last.map(|(_, title)| *title));
                }
                cut(file_name, &headings, &std::mem::take(&mut body), &mut passages);
                headings.retain(|(above, _)| *above < level);
                headings.push((level, title));
            }
            None if line.chars().any(char::is_alphanumeric) => body.extend([line, "\n"]),
            None => {}
        }
    }
    if body.is_empty() {
        body.extend(headings.last().map(|(_, title)| *title));
    }
    cut(file_name, &headings, &body, &mut passages);
    passages
}

/// A rendered page hides comments, so owners keep private notes in them.
fn without_comments(text: &str) -> String {
    let mut shown = String::new();
    let mut rest = text;
    while let Some((before, comment)) = rest.split_once("<!--") {
        shown.push_str(before);
        rest = comment.split_once("-->").map_or("", |(_, after)| after);
    }
    shown + rest
}

fn without_front_matter(text: &str) -> &str {
    let parts = text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---\n"));
    let is_matter = |matter: &str| matter.lines().next().is_some_and(|line| line.contains(':'));
    parts.filter(|(matter, _)| is_matter(matter)).map_or(text, |(_, rest)| rest)
}

fn marked_heading(line: &str) -> Option<(usize, &str)> {
    let title = line.trim_start_matches('#');
    let level = line.len() - title.len();
    // Chinese is often typed with no space after the marks.
    let is_apart = title.starts_with(|c: char| c.is_whitespace() || !c.is_ascii());
    ((1..=6).contains(&level) && is_apart).then(|| (level, title.trim_end_matches('#').trim()))
}

fn underlined_heading<'a>(line: &'a str, next: &str) -> Option<(usize, &'a str)> {
    let is_rule = |mark| next.trim().len() >= 3 && next.trim().chars().all(|c| c == mark);
    let level = 1 + ['=', '-'].into_iter().position(is_rule)?;
    line.starts_with(char::is_alphabetic).then_some((level, line))
}

fn cut(file_name: &str, headings: &[(usize, &str)], body: &str, passages: &mut Vec<Passage>) {
    if body.is_empty() {
        return;
    }
    let heading = match headings {
        [] => clipped(file_name, HEADING_BYTES),
        [(_, only)] => clipped(only, HEADING_BYTES),
        [.., (_, above), (_, own)] => {
            clipped(&format!("{} > {}", clipped(above, 30), clipped(own, 80)), HEADING_BYTES)
        }
    };
    let mut rest = body.trim();
    while !rest.is_empty() {
        let (text, after) = rest.split_at(first_break(rest));
        passages.push(Passage { heading: heading.clone(), text: text.trim().to_owned() });
        rest = after.trim_start();
    }
}

/// The end of a line if one is in reach, or else of a sentence, or else of a word.
fn first_break(text: &str) -> usize {
    if text.len() <= PASSAGE_BYTES {
        return text.len();
    }
    let reach = &text[..text.floor_char_boundary(PASSAGE_BYTES)];
    let after_last = |marks: &[&str]| {
        let ends = marks.iter().filter_map(|mark| Some(reach.rfind(mark)? + mark.len()));
        ends.max().filter(|end| *end > PASSAGE_BYTES / 3)
    };
    after_last(&["\n"])
        .or_else(|| after_last(&[". ", "! ", "? ", "。", "！", "？", "；"]))
        .or_else(|| after_last(&[" ", "，"]))
        .unwrap_or(reach.len())
}
