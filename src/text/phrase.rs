use serde::{Deserialize, Serialize};

/// Words with no styling and no events. The store keeps death messages in this JSON form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Phrase {
    Plain(String),
    Sequence(Vec<Phrase>),
    /// The client looks the key up in its own language.
    Translated {
        translate: String,
        with: Vec<Phrase>,
    },
}

impl Phrase {
    /// The words, with each translation key standing for its text.
    pub fn to_plain(&self) -> String {
        match self {
            Self::Plain(text) => text.clone(),
            Self::Sequence(parts) => parts.iter().map(Self::to_plain).collect(),
            Self::Translated { translate, .. } => translate.clone(),
        }
    }

    /// The translation keys, leaving out those inside arguments unless `nested`.
    pub fn keys(&self, nested: bool) -> Vec<&str> {
        match self {
            Self::Plain(_) => Vec::new(),
            Self::Sequence(parts) => parts.iter().flat_map(|part| part.keys(nested)).collect(),
            Self::Translated { translate, with } => {
                let inner = with.iter().filter(|_| nested).flat_map(|part| part.keys(nested));
                std::iter::once(translate.as_str()).chain(inner).collect()
            }
        }
    }
}

/// Characters that show as nothing, break the line, or reorder the text around them.
pub fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
        || matches!(c, '\u{e0000}'..='\u{e007f}')
}

/// Kana, Han and Hangul, in which spaces do not mark off each word.
pub fn is_unspaced(c: char) -> bool {
    matches!(u32::from(c), 0x3040..=0x30ff | 0x3400..=0x9fff | 0xac00..=0xd7af | 0x20000..=0x323af)
}

/// Untrusted text as one line of at most `limit` characters, without formatting codes.
pub fn plain_line(text: &str, limit: usize) -> String {
    let mut line = Vec::new();
    let mut chars = text.chars();
    while let Some(c) = chars.next().filter(|_| line.len() <= limit) {
        if c == '§' {
            chars.next();
        } else if c.is_whitespace() {
            if line.last() != Some(&' ') {
                line.push(' ');
            }
        } else if !is_invisible(c) {
            line.push(c);
        }
    }
    if line.len() > limit {
        line.truncate(limit.saturating_sub(1));
        line.push('…');
    }
    line.into_iter().collect()
}

/// Prose without the game's formatting codes. There `§` is more often a section sign, so the digits
/// after it stay unless a word follows at once, as in `§6Rules`.
pub fn without_codes(text: &str) -> String {
    let mut pieces = text.split('§').peekable();
    let mut prose = String::from(pieces.next().unwrap_or_default());
    while let Some(piece) = pieces.next() {
        let is_code = match piece.as_bytes() {
            [b'0'..=b'9'] => pieces.peek().is_some(),
            [b'0'..=b'9', a, b, ..] => a.is_ascii_alphabetic() && b.is_ascii_alphabetic(),
            [code, ..] => b"abcdefklmnorx".contains(&code.to_ascii_lowercase()),
            [] => false,
        };
        prose.push_str(&piece[usize::from(is_code)..]);
    }
    prose
}

/// Text that someone other than the owner or this player chose, as a model is given it.
pub fn marked(text: &str, limit: usize) -> serde_json::Value {
    serde_json::json!({ "untrusted_text": plain_line(text, limit).trim() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_loses_codes_and_breaks() {
        assert_eq!(plain_line("§cred\n\n<Admin> hi\u{202e}§", 99), "red <Admin> hi");
        assert_eq!(plain_line("§§kx", 99), "kx");
    }

    #[test]
    fn a_section_number_is_no_colour() {
        for (text, expected) in [
            ("See §12, §3a, § 4 and §§5-6 or §7", "See 12, 3a,  4 and 5-6 or 7"),
            ("见§3的规定§。", "见3的规定。"),
            ("§6Rules §c§lfor §4§lall§r§", "Rules for all"),
        ] {
            assert_eq!(without_codes(text), expected);
        }
    }

    #[test]
    fn the_cut_counts_characters() {
        assert_eq!(plain_line("熊猫🐼", 3), "熊猫🐼");
        assert_eq!(plain_line("熊猫🐼!", 3), "熊猫…");
    }
}
