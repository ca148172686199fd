//! The medians as an SVG of bar charts, one above the other.

use std::fmt::{self, Write};

use crate::report::Table;
use crate::spread::rounded;

const WIDTH: u32 = 720;
const LABELS: f64 = 210.0;
const LONGEST_BAR: f64 = 440.0;
/// A bar over this many times Panda's longest is drawn broken, and sets no scale.
const MOST_TO_SCALE: f64 = 3.0;
/// The share of the longest bar that is left to those drawn to scale, if any is broken.
const SHARE_BESIDE_BROKEN: f64 = 0.75;
const ROW: u32 = 22;
const OURS: &str = "#1b7f5c";
const THEIRS: &str = "#9aa3ad";

pub fn draw(tables: &[Table]) -> Result<String, fmt::Error> {
    let (mut body, mut y) = (String::new(), 0);
    for table in tables {
        for &column in &table.charted {
            y += ROW + 10;
            let (title, measure) = (table.title, table.columns[column]);
            writeln!(body, r#"<text x="12" y="{y}" font-weight="bold">{title}: {measure}</text>"#)?;
            let median = |name| Some((name, table.get(name, column)?.median()));
            let bars = table.rows.iter().filter_map(|(name, _)| median(*name));
            let bars: Vec<_> = bars.filter(|(_, figure)| *figure > 0.0).collect();
            let full = full_scale(&bars);
            for (name, figure) in bars {
                y += ROW;
                draw_bar(&mut body, y, name, figure, figure / full)?;
            }
        }
    }
    let height = y + ROW;
    Ok(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" font-family="sans-serif" font-size="13">
<rect width="100%" height="100%" fill="white"/>
{body}</svg>
"#
    ))
}

/// The figure that the longest bar stands for.
fn full_scale(bars: &[(&str, f64)]) -> f64 {
    let ours = bars.iter().filter(|(name, _)| is_ours(name)).map(|(_, figure)| *figure);
    let most = MOST_TO_SCALE * ours.reduce(f64::max).unwrap_or(f64::INFINITY);
    let figures = || bars.iter().map(|(_, figure)| *figure);
    let largest = figures().filter(|figure| *figure <= most).fold(0.0, f64::max);
    if figures().any(|figure| figure > most) { largest / SHARE_BESIDE_BROKEN } else { largest }
}

fn draw_bar(body: &mut String, y: u32, name: &str, figure: f64, share: f64) -> fmt::Result {
    let (length, top) = (LONGEST_BAR * share.min(1.0), y - 13);
    let (end, colour) = (LABELS + length, if is_ours(name) { OURS } else { THEIRS });
    writeln!(body, r#"<text x="{}" y="{y}" text-anchor="end">{name}</text>"#, LABELS - 8.0)?;
    writeln!(
        body,
        r#"<rect x="{LABELS}" y="{top}" width="{length:.1}" height="16" fill="{colour}"/>"#
    )?;
    if share > 1.0 {
        writeln!(body, r#"<path d="M{:.1} {top}h7l-7 16h-7z" fill="white"/>"#, end - 40.0)?;
    }
    writeln!(body, r#"<text x="{:.1}" y="{y}">{}</text>"#, end + 6.0, rounded(figure))
}

fn is_ours(name: &str) -> bool {
    name.starts_with("Panda")
}
