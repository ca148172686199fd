//! The colour of each tone.

use std::str::FromStr;

use super::Tone;

/// The game's sixteen colours, in the order of their formatting codes.
const NAMED: [(&str, u32); 16] = [
    ("black", 0x000000),
    ("dark_blue", 0x0000aa),
    ("dark_green", 0x00aa00),
    ("dark_aqua", 0x00aaaa),
    ("dark_red", 0xaa0000),
    ("dark_purple", 0xaa00aa),
    ("gold", 0xffaa00),
    ("gray", 0xaaaaaa),
    ("dark_gray", 0x555555),
    ("blue", 0x5555ff),
    ("green", 0x55ff55),
    ("aqua", 0x55ffff),
    ("red", 0xff5555),
    ("light_purple", 0xff55ff),
    ("yellow", 0xffff55),
    ("white", 0xffffff),
];

/// Red, green and blue, a byte each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color(u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    /// `None` leaves it to the client.
    pub text: Option<Color>,
    pub brand: Color,
    pub button: Color,
    pub accept: Color,
    pub decline: Color,
    pub item: Color,
    pub place: Color,
    pub muted: Color,
}

impl Default for Palette {
    fn default() -> Self {
        let [brand, button, accept, decline, item, place, muted] =
            [0x3, 0xe, 0xa, 0xc, 0xb, 0x6, 0x7].map(|code| Color(NAMED[code].1));
        Self { text: None, brand, button, accept, decline, item, place, muted }
    }
}

impl Palette {
    pub fn color(&self, tone: Tone) -> Option<Color> {
        Some(match tone {
            Tone::Plain => return self.text,
            Tone::Brand => self.brand,
            Tone::Command => self.button,
            Tone::Accept => self.accept,
            Tone::Decline => self.decline,
            Tone::Item => self.item,
            Tone::Place => self.place,
            Tone::Muted => self.muted,
        })
    }
}

impl Color {
    /// The formatting code of the nearest of the game's sixteen.
    pub fn code(self) -> usize {
        let distance = |code: &usize| -> u32 {
            let channels = self.0.to_be_bytes().into_iter().zip(NAMED[*code].1.to_be_bytes());
            channels.map(|(own, other)| u32::from(own.abs_diff(other)).pow(2)).sum()
        };
        (0..NAMED.len()).min_by_key(distance).unwrap_or_default()
    }

    /// As a component names it. Without `has_rgb`, that is the nearest of the sixteen.
    pub fn name(self, has_rgb: bool) -> String {
        match NAMED[self.code()] {
            (name, rgb) if rgb == self.0 || !has_rgb => name.into(),
            _ => format!("#{:06x}", self.0),
        }
    }
}

impl FromStr for Color {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim().to_lowercase().replace([' ', '-'], "_").replace("grey", "gray");
        let named = NAMED.iter().find(|(other, _)| *other == name).map(|(_, rgb)| *rgb);
        let is_rgb = |it: &&str| it.len() == 6 && it.bytes().all(|byte| byte.is_ascii_hexdigit());
        let rgb = || u32::from_str_radix(name.strip_prefix('#').filter(is_rgb)?, 16).ok();
        let names = || NAMED.map(|(name, _)| name).join(", ");
        let error =
            || format!("expected a colour such as '#ff8800', in quotes, or one of {}", names());
        named.or_else(rgb).map(Self).ok_or_else(error)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_client_gets_the_nearest_named_colour() {
        for (typed, new, old) in [
            ("Dark Grey", "dark_gray", "dark_gray"),
            ("#FFAA00", "gold", "gold"),
            ("#ff9911", "#ff9911", "gold"),
        ] {
            let color: Color = typed.parse().unwrap();
            assert_eq!([true, false].map(|has_rgb| color.name(has_rgb)), [new, old]);
        }
        for bad in ["orange", "#fa0", "#+fa0a0", "ffaa00", ""] {
            assert!(bad.parse::<Color>().is_err(), "{bad}");
        }
    }
}
