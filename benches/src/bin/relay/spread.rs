//! One figure over several rounds.

use std::fmt;

/// A value for each round. A round that gave none holds NaN, so that the others stay in line.
#[derive(Clone)]
pub struct Spread(pub Vec<f64>);

impl Spread {
    pub fn median(&self) -> f64 {
        let values = self.sorted();
        let middle = [values.len().saturating_sub(1) / 2, values.len() / 2];
        middle.iter().map(|&at| values.get(at).unwrap_or(&f64::NAN) / 2.0).sum()
    }

    pub fn lowest(&self) -> f64 {
        self.0.iter().copied().fold(f64::NAN, f64::min)
    }

    pub fn highest(&self) -> f64 {
        self.0.iter().copied().fold(f64::NAN, f64::max)
    }

    /// Round by round. Noise can make the other proxy seem faster than none, and such a round counts
    /// as the worst.
    pub fn over(&self, other: &Self) -> Self {
        self.with(other, |own, other| if other <= 0.0 { f64::INFINITY } else { own / other })
    }

    /// Round by round.
    pub fn minus(&self, other: &Self) -> Self {
        self.with(other, |own, other| own - other)
    }

    fn with(&self, other: &Self, combine: impl Fn(f64, f64) -> f64) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(own, other)| combine(*own, *other)).collect())
    }

    fn sorted(&self) -> Vec<f64> {
        let mut values: Vec<_> = self.0.iter().copied().filter(|value| !value.is_nan()).collect();
        values.sort_by(f64::total_cmp);
        values
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [median, lowest, highest] = [self.median(), self.lowest(), self.highest()].map(rounded);
        if lowest == highest {
            write!(f, "{median}")
        } else {
            write!(f, "{median} ({lowest} to {highest})")
        }
    }
}

pub fn rounded(figure: f64) -> String {
    let decimals = match figure.abs() {
        0.0 | 100.0.. => 0,
        10.0.. => 1,
        1.0.. => 2,
        _ => 3,
    };
    format!("{figure:.decimals$}")
}
