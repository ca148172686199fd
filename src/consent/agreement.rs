//! Whether a message is agreement, in the words that are understood from its player.

use crate::i18n::vocabulary::{Vocabulary, normalise};

/// Whether `text` is a phrase that agrees, or is made of agreement words alone. No negation, condition
/// or question is on the lists, so any of those, like any word that code does not know, means no.
pub fn is_agreement(text: &str, vocabulary: &Vocabulary) -> bool {
    let text = normalise(text);
    // A word such as the Spanish "si" agrees by itself, and begins a condition among others.
    if vocabulary.contains("agree", &text) {
        return true;
    }
    if vocabulary.words("question-tags").any(|tag| text.contains(tag)) {
        return false;
    }
    let (mut rest, mut agrees) = (text.as_str(), false);
    while !rest.is_empty() {
        let after_filler = vocabulary.after(rest, "agreement-fillers");
        rest = match (vocabulary.after(rest, "agreement-words"), after_filler) {
            (Some(after), filler) if filler.is_none_or(|filler| after.len() < filler.len()) => {
                agrees = true;
                after
            }
            (_, Some(after)) => after,
            (_, None) => return false,
        };
    }
    agrees
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agreement_is_agreement_words_only() {
        for text in
            ["Sure, go ahead!", "ok please", "yeah let's do it", "好的，执行吧", "嗯 可以", "ok吧"]
        {
            assert!(is_agreement(text, Vocabulary::shared()), "{text}");
        }
        for text in [
            "",
            "thanks",
            "ok?",
            "yes but later",
            "don't do it",
            "ok if it is free",
            "not ok",
            "yesterday",
            "okaynow",
            "sure, no",
            "yes 👎",
            "不好",
            "好吗",
            "可以吗？",
            "行不行",
            "别执行",
            "如果免费就执行",
            "是不是",
            "好了",
            "马上就好",
            "对吧",
            "行了行了",
        ] {
            assert!(!is_agreement(text, Vocabulary::shared()), "{text}");
        }
    }
}
