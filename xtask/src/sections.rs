//! The sections of a file of the crate `minecraft_data`. Its numbers are hexadecimal.

use anyhow::{Context, Result};

pub struct Sections(pub String);

impl Sections {
    /// A section's head is `;name;type;count`, and a remark may follow the name after a `#`.
    pub fn lines(&self, name: &str) -> Result<Vec<&str>> {
        let is_head = |line: &str| line.split([';', '#']).take(2).eq(["", name]);
        let mut lines = self.0.lines().skip_while(|line| !is_head(line));
        lines.next().with_context(|| format!("there is no section {name}"))?;
        Ok(lines.take_while(|line| !line.starts_with(';')).collect())
    }

    pub fn lists(&self, name: &str) -> Result<Vec<Vec<usize>>> {
        self.lines(name)?.into_iter().map(numbers).collect()
    }

    /// A line is a number, or `~count number` for a run.
    pub fn runs(&self, name: &str) -> Result<Vec<usize>> {
        let mut values = Vec::new();
        for line in self.lines(name)? {
            match numbers(line.trim_start_matches('~'))?[..] {
                [count, value] => values.extend(std::iter::repeat_n(value, count)),
                ref value => values.extend(value),
            }
        }
        Ok(values)
    }
}

fn numbers(line: &str) -> Result<Vec<usize>> {
    line.split_whitespace().map(|number| Ok(usize::from_str_radix(number, 16)?)).collect()
}
