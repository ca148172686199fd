//! Today's tokens against the budget, over the last day.

use std::time::{Duration, Instant};

use maud::{Markup, html};

use super::page::{grouped, span};

const WIDTH: f64 = 880.0;
const HEIGHT: f64 = 150.0;
const MARGIN: f64 = 20.0;
const SHORTEST: Duration = Duration::from_secs(600);

/// Samples come oldest first.
pub fn tokens(samples: &[(Instant, u64)], budget: Option<u64>) -> Markup {
    let period = samples.first().map_or(SHORTEST, |(at, _)| at.elapsed().max(SHORTEST));
    let top = samples.iter().map(|(_, used)| *used).chain(budget).max().unwrap_or(0).max(1);
    let x = |at: &Instant| WIDTH * (1.0 - at.elapsed().div_duration_f64(period)).max(0.0);
    let y = |tokens: u64| MARGIN + HEIGHT * (1.0 - tokens as f64 / top as f64);
    let points: Vec<_> =
        samples.iter().map(|(at, used)| format!("{:.1},{:.1}", x(at), y(*used))).collect();
    let (floor, bottom) = (y(0), y(0) + MARGIN - 4.0);
    html! {
        svg viewBox={ "0 0 " (WIDTH + 6.0) " " (HEIGHT + 2.0 * MARGIN) } role="img" aria-label="Tokens used today, over time" {
            line.axis x1="0" x2=(WIDTH) y1=(floor) y2=(floor) {}
            @if let Some(budget) = budget {
                line.budget x1="0" x2=(WIDTH) y1=(y(budget)) y2=(y(budget)) {}
                text x="0" y=(y(budget) - 6.0) { "Budget: " (grouped(budget)) }
            } @else {
                text x="0" y=(MARGIN - 6.0) { (grouped(top)) }
            }
            polyline points=(points.join(" ")) {}
            @if let Some((at, used)) = samples.last() {
                circle cx=(x(at)) cy=(y(*used)) r="4" {}
            }
            text x="0" y=(bottom) { (span(period)) " ago" }
            text x=(WIDTH) y=(bottom) text-anchor="end" { "now" }
        }
    }
}
