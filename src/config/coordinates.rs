//! Coordinates as owners and players type them, or copy them from the debug screen, `/locate` and maps.

use std::str::FromStr;
use std::sync::LazyLock;

use regex::Regex;

/// The furthest that the world border can be.
const MAX_LEVEL: f64 = 3e7;
/// No data pack can make a world reach higher or lower than this.
const MAX_HEIGHT: f64 = 2032.0;
/// What may stand before the numbers. The first two are the debug screen's.
const HEADINGS: [&str; 4] = ["xyz:", "block:", "/tp @s", "/tp"];

/// A block, or a column of blocks.
#[derive(Clone, Debug, PartialEq)]
pub struct TypedCoordinates {
    pub x: i32,
    pub y: Option<i32>,
    pub z: i32,
    /// How many values were typed. It is 3 with no `y` where a `~` stood for that.
    pub count: usize,
    /// Only the line that F3+C copies names one.
    pub dimension: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadCoordinates {
    /// The text has words in it, or fewer than two numbers.
    OtherText,
    /// This many numbers, which make no point or could make several, as in `1,200 64 300`.
    Unclear(usize),
    /// This many numbers, of which one is beyond any world.
    Outside(usize),
}

/// One value, with the axis that it was labelled as. `None` is a `~`.
type Axis = (Option<char>, Option<f64>);

impl FromStr for TypedCoordinates {
    type Err = BadCoordinates;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = String::from_iter(text.trim().chars().map(to_ascii)).to_lowercase();
        let words = Vec::from_iter(text.split_whitespace());
        if let ["/execute", "in", dimension, "run", "tp", "@s", x, y, z, _yaw, _pitch] = words[..] {
            return Ok(Self {
                dimension: Some(dimension.into()),
                ..from_numbers(&[x, y, z].join(" "))?
            });
        }
        from_numbers(HEADINGS.iter().find_map(|it| text.strip_prefix(it)).unwrap_or(&text))
    }
}

fn from_numbers(text: &str) -> Result<TypedCoordinates, BadCoordinates> {
    let axes = axes(text)?;
    let (count, unclear) = (axes.len(), BadCoordinates::Unclear(axes.len()));
    let labelled = |label| axes.iter().find(|axis| axis.0 == Some(label)).map(|axis| axis.1);
    let (x, y, z) = match (&axes[..], ['x', 'y', 'z'].map(labelled)) {
        ([(None, x), (None, z)], _) => (*x, None, *z),
        ([(None, x), (None, y), (None, z)], _) => (*x, *y, *z),
        ([_, _], [Some(x), None, Some(z)]) => (x, None, z),
        ([_, _, _], [Some(x), Some(y), Some(z)]) => (x, y, z),
        _ => return Err(unclear),
    };
    let block = |value: f64, limit: f64| {
        (value.abs() <= limit).then_some(value.floor() as i32).ok_or(BadCoordinates::Outside(count))
    };
    Ok(TypedCoordinates {
        x: block(x.ok_or(unclear)?, MAX_LEVEL)?,
        y: y.map(|y| block(y, MAX_HEIGHT)).transpose()?,
        z: block(z.ok_or(unclear)?, MAX_LEVEL)?,
        count,
        dimension: None,
    })
}

/// The two or more values of a text that has nothing else but separators.
fn axes(text: &str) -> Result<Vec<Axis>, BadCoordinates> {
    static AXIS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?:([xyz]) *[:=]? *)?(~|[-+]?[0-9]+(?:\.[0-9]+)?)").expect("it is a literal")
    });
    let is_gap = |gap: &str| gap.chars().all(|c| " ,;/()[]".contains(c));
    let (mut axes, mut end) = (Vec::new(), 0);
    // A comma between two digits may also mark thousands or a fraction.
    let (mut has_tight_comma, mut has_other_gap) = (false, false);
    for found in AXIS.captures_iter(text) {
        let (Some(whole), Some(value)) = (found.get(0), found.get(2)) else { continue };
        let (gap, label) = (&text[end..whole.start()], found.get(1));
        let is_first = axes.is_empty();
        if !is_gap(gap) || gap.is_empty() && !is_first && label.is_none() {
            return Err(BadCoordinates::OtherText);
        }
        has_tight_comma |= gap == "," && whole.as_str().starts_with(|c: char| c.is_ascii_digit());
        has_other_gap |= gap != "," && !is_first;
        axes.push((label.and_then(|it| it.as_str().chars().next()), value.as_str().parse().ok()));
        end = whole.end();
    }
    if axes.len() < 2 || !is_gap(text[end..].trim_end_matches(['.', '!', '?'])) {
        return Err(BadCoordinates::OtherText);
    }
    if has_tight_comma && has_other_gap {
        return Err(BadCoordinates::Unclear(axes.len()));
    }
    Ok(axes)
}

/// Input methods give full-width forms, and web pages give dashes and special spaces.
fn to_ascii(c: char) -> char {
    match c {
        '！'..='～' => {
            char::from_u32(u32::from(c) - u32::from('！') + u32::from('!')).unwrap_or(c)
        }
        '−' | '‐'..='—' | '﹣' => '-',
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

#[cfg(test)]
mod tests {
    use super::BadCoordinates::{OtherText, Outside, Unclear};
    use super::*;

    fn read(text: &str) -> Result<(i32, Option<i32>, i32), BadCoordinates> {
        text.parse().map(|at: TypedCoordinates| (at.x, at.y, at.z))
    }

    #[test]
    fn a_block_is_read_however_it_was_copied() {
        for text in [
            "120 64 -41",
            " 120,  64, -41. ",
            "120,64,-41",
            "(+120; 64; −41)",
            "XYZ: 120.500 / 64.00000 / -40.300",
            "Block: 120 64 -41",
            "/tp @s 120 64 –41",
            "/execute in minecraft:overworld run tp @s 120.50 64.00 -40.30 -91.35 12.00",
            "１２０，６４，－４１",
            "１２０。５\u{3000}６４\u{a0}－４０．３",
            "x=120 y=64 z=-41",
            "X: 120, Z: -41, Y: 64",
            "x120y64z-41",
        ] {
            assert_eq!(read(text), Ok((120, Some(64), -41)), "{text}");
        }
    }

    #[test]
    fn a_column_has_no_height() {
        for text in ["120 -41", "120,-41", "[120, ~, -41]", "z -41 x 120"] {
            assert_eq!(read(text), Ok((120, None, -41)), "{text}");
        }
    }

    #[test]
    fn what_could_mean_several_points_or_none_is_refused() {
        for (text, error) in [
            ("1,200 300", Unclear(3)),
            ("120,5 64 -40,3", Unclear(5)),
            ("1 2 3 4", Unclear(4)),
            ("~ 64 ~", Unclear(3)),
            ("x 120 y 64", Unclear(2)),
            ("x 1 x 2 z 3", Unclear(3)),
            ("120 -4100 64", Outside(3)),
            ("30000001 0", Outside(2)),
            (&format!("{} 0", "9".repeat(400)), Outside(2)),
            ("120", OtherText),
            ("farm 1 2", OtherText),
            ("2024-05-01", OtherText),
            ("1e3 NaN", OtherText),
            ("~5 ~5", OtherText),
            ("", OtherText),
        ] {
            assert_eq!(read(text), Err(error), "{text}");
        }
    }
}
