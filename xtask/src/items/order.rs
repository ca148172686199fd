//! Merges the releases' lists into one, in which each release's rows keep their order.

use std::collections::HashMap;
use std::fmt;

#[derive(Default)]
pub struct Rows {
    /// The first and last protocol, and the rest of the row.
    rows: Vec<(i32, i32, String)>,
    latest: i32,
}

impl Rows {
    pub fn add(&mut self, protocol: i32, texts: Vec<String>) {
        let current = self.rows.iter().enumerate().filter(|(_, row)| row.1 == self.latest);
        let places: HashMap<_, _> = current.map(|(place, row)| (&row.2, place)).collect();
        let kept = longest_rise(texts.iter().filter_map(|text| places.get(text).copied()));
        let place = |text| places.get(text).copied().filter(|at| kept.binary_search(at).is_ok());
        let places: Vec<_> = texts.iter().map(place).collect();

        let mut old = std::mem::take(&mut self.rows).into_iter().enumerate();
        for (text, place) in texts.into_iter().zip(places) {
            let mut first = protocol;
            while let Some((index, row)) = place.and_then(|_| old.next()) {
                if Some(index) == place {
                    first = row.0;
                    break;
                }
                self.rows.push(row);
            }
            self.rows.push((first, protocol, text));
        }
        self.rows.extend(old.map(|(_, row)| row));
        self.latest = protocol;
    }
}

impl fmt::Display for Rows {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows.iter().try_for_each(|(first, last, text)| writeln!(f, "{first}\t{last}\t{text}"))
    }
}

/// The longest increasing subsequence of distinct numbers.
fn longest_rise(numbers: impl Iterator<Item = usize>) -> Vec<usize> {
    let (mut ends, mut before) = (Vec::new(), HashMap::new());
    for number in numbers {
        let length = ends.partition_point(|end| *end < number);
        before.extend(length.checked_sub(1).map(|shorter| (number, ends[shorter])));
        match ends.get_mut(length) {
            Some(end) => *end = number,
            None => ends.push(number),
        }
    }
    let back = std::iter::successors(ends.last().copied(), |number| before.get(number).copied());
    Vec::from_iter(back).into_iter().rev().collect()
}
