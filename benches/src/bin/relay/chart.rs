//! The results as an SVG of bar charts, one above the other.

use std::fmt::{self, Write};

use crate::report::{Table, rounded};

const WIDTH: u32 = 720;
const LABELS: f64 = 190.0;
const LONGEST_BAR: f64 = 460.0;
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
            let bars =
                table.rows.iter().filter_map(|(name, _)| Some((*name, table.get(name, column)?)));
            let bars: Vec<_> = bars.filter(|(_, figure)| *figure > 0.0).collect();
            let largest = bars.iter().map(|(_, figure)| *figure).fold(0.0, f64::max);
            for (name, figure) in bars {
                y += ROW;
                let (length, top) = (LONGEST_BAR * figure / largest, y - 13);
                let colour = if name.starts_with("Panda") { OURS } else { THEIRS };
                writeln!(
                    body,
                    r#"<text x="{}" y="{y}" text-anchor="end">{name}</text>"#,
                    LABELS - 8.0
                )?;
                writeln!(
                    body,
                    r#"<rect x="{LABELS}" y="{top}" width="{length:.1}" height="16" fill="{colour}"/>"#
                )?;
                writeln!(
                    body,
                    r#"<text x="{:.1}" y="{y}">{}</text>"#,
                    LABELS + length + 6.0,
                    rounded(figure)
                )?;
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
