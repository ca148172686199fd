//! The results as Markdown tables. Each turn is also shown as soon as it has been measured.

use std::fmt;
use std::time::Instant;

use anyhow::Result;

use crate::machine;
use crate::spread::{Spread, rounded};

#[derive(Default)]
pub struct Report {
    pub tables: Vec<Table>,
    /// The name, the figure if there is one, and the most that it should be.
    targets: Vec<(String, Option<Spread>, f64)>,
    /// Comparisons that have no target.
    ratios: Vec<(String, Spread)>,
}

pub struct Table {
    pub title: &'static str,
    pub columns: Vec<&'static str>,
    /// The figures of each turn. A row that failed in any turn says why instead.
    pub rows: Vec<(&'static str, Result<Vec<Vec<f64>>>)>,
    /// The columns to draw.
    pub charted: Vec<usize>,
    load_average: String,
}

impl Report {
    pub fn add(&mut self, table: Table) -> Result<()> {
        if !table.rows.is_empty() {
            self.tables.push(Table { load_average: machine::load_average()?, ..table });
        }
        Ok(())
    }

    pub fn target(&mut self, name: &str, figure: Option<Spread>, most: f64) {
        self.targets.push((name.into(), figure.filter(|it| !it.median().is_nan()), most));
    }

    pub fn ratio(&mut self, name: &str, figure: Option<Spread>) {
        self.ratios.extend(figure.map(|figure| (name.into(), figure)));
    }
}

impl Table {
    pub fn new(title: &'static str, columns: &[&'static str]) -> Self {
        eprintln!("{title} ({})", columns.join("; "));
        Self {
            title,
            columns: columns.into(),
            rows: Vec::new(),
            charted: Vec::new(),
            load_average: String::new(),
        }
    }

    pub fn charted(mut self, column: usize) -> Self {
        self.charted.push(column);
        self
    }

    /// Adds a turn to a row, unless an earlier one failed.
    pub async fn measure(
        &mut self,
        name: &'static str,
        work: impl Future<Output = Result<Vec<f64>>>,
    ) {
        let at = self.rows.iter().position(|(row, _)| *row == name).unwrap_or_else(|| {
            self.rows.push((name, Ok(Vec::new())));
            self.rows.len() - 1
        });
        let row = &mut self.rows[at].1;
        let Ok(turns) = row else { return };
        eprint!("  {name:<28} ");
        let start = Instant::now();
        match work.await {
            Ok(figures) => {
                let cells: Vec<_> = figures.iter().copied().map(rounded).collect();
                eprintln!("{}  (took {:.1?})", cells.join("  "), start.elapsed());
                turns.push(figures);
            }
            Err(error) => {
                eprintln!("{error:#}");
                *row = Err(error);
            }
        }
    }

    pub fn get(&self, row: &str, column: usize) -> Option<Spread> {
        let (_, turns) = self.rows.iter().find(|(name, _)| *name == row)?;
        let figures = turns.as_ref().ok()?.iter().map(|turn| turn.get(column).copied());
        figures.collect::<Option<_>>().map(Spread)
    }

    /// One row over another, round by round.
    pub fn ratio(&self, row: &str, other: &str, column: usize) -> Option<Spread> {
        Some(self.get(row, column)?.over(&self.get(other, column)?))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "| Target | Measured | At most | |\n|---|--:|--:|---|")?;
        for (name, figure, most) in &self.targets {
            let (figure, verdict) = match figure {
                None => (String::new(), "Not measured"),
                Some(it) => (it.to_string(), if it.median() <= *most { "Met" } else { "Missed" }),
            };
            writeln!(f, "| {name} | {figure} | {} | {verdict} |", rounded(*most))?;
        }
        if !self.ratios.is_empty() {
            writeln!(f, "\n| Ratio | Measured |\n|---|--:|")?;
        }
        for (name, figure) in &self.ratios {
            writeln!(f, "| {name} | {figure} |")?;
        }
        self.tables.iter().try_for_each(|table| write!(f, "\n{table}"))
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { title, columns, rows, load_average, .. } = self;
        writeln!(f, "| {title} | {} |", columns.join(" | "))?;
        writeln!(f, "|---|{}", "--:|".repeat(columns.len()))?;
        for (name, turns) in rows {
            let cells = match turns {
                Ok(_) => (0..columns.len())
                    .filter_map(|column| Some(self.get(name, column)?.to_string()))
                    .collect(),
                Err(error) => vec![format!("{error:#}").replace(['\n', '|'], " ")],
            };
            writeln!(f, "| {name} | {} |", cells.join(" | "))?;
        }
        writeln!(f, "\nThe load average was {load_average}.")
    }
}
