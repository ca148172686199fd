//! Draws lines of chat as the README's picture.

use maud::html;
use protocol_tests::text::Span;

const WIDTH: usize = 900;
const MARGIN: usize = 20;
const LINE_HEIGHT: usize = 23;

/// An SVG document with a row for each line. It uses the reader's fonts, and none of the game's art.
pub fn draw(messages: &[Vec<Span>]) -> String {
    let rows = Vec::from_iter(messages.iter().flat_map(|spans| rows(spans)));
    let height = rows.len() * LINE_HEIGHT + 2 * MARGIN;
    let svg = html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (WIDTH) " " (height) }
            width=(WIDTH) font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="14" {
            rect width="100%" height="100%" rx="8" fill="#1b1f24" {}
            @for (index, row) in rows.iter().enumerate() {
                "\n"
                text x=(MARGIN) y=(MARGIN + index * LINE_HEIGHT + 16) xml:space="preserve" {
                    @for (text, color) in row { tspan fill=(rgb(*color)) { (text) } }
                }
            }
        }
    };
    svg.into_string() + "\n"
}

/// The pieces of text between a message's line breaks, each with its colour.
fn rows(spans: &[Span]) -> Vec<Vec<(&str, Option<&str>)>> {
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    for span in spans {
        for (index, piece) in span.text.split('\n').enumerate() {
            if index > 0 {
                rows.push(std::mem::take(&mut row));
            }
            if !piece.is_empty() {
                row.push((piece, span.color.as_deref()));
            }
        }
    }
    rows.push(row);
    rows
}

/// Covers the colours of Panda's default palette. Anything else is white, as plain chat is.
fn rgb(color: Option<&str>) -> &'static str {
    match color {
        Some("dark_aqua") => "#00aaaa",
        Some("gold") => "#ffaa00",
        Some("gray") => "#aaaaaa",
        Some("green") => "#55ff55",
        Some("aqua") => "#55ffff",
        Some("red") => "#ff5555",
        Some("yellow") => "#ffff55",
        _ => "#ffffff",
    }
}
