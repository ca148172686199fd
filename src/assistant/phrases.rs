//! What code understands without a model. Every language is understood from every player.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Everyday {
    Agree,
    Decline,
    BeQuiet,
    Resume,
    WhereDidIDie,
    /// With the command that does it.
    TakeMeTo(&'static str),
}

const EVERYDAY: [(Everyday, &str); 7] = [
    (Everyday::Agree, "do it|yes|执行吧|执行|确认|是|是的"),
    (Everyday::Decline, "no|dont|dont do it|cancel it|never mind|取消|算了|不要|不用了|别执行"),
    (
        Everyday::BeQuiet,
        "dont disturb me|do not disturb me|do not disturb|be quiet|leave me alone\
         |别打扰我|不要打扰我|别打扰|请勿打扰|别提醒我|别提醒我了|安静",
    ),
    (
        Everyday::Resume,
        "you can remind me again|you can talk again\
         |可以提醒我了|你可以提醒我了|可以继续提醒我了|你可以继续提醒我了|可以再提醒我了\
         |你可以再提醒我了|继续提醒我|恢复提醒",
    ),
    (
        Everyday::WhereDidIDie,
        "where did i die|where did i last die\
         |我死在哪|我死在哪了|我死在哪里|我死在哪里了|我死在哪儿|我死在哪儿了|我在哪死的\
         |我在哪里死的|我死哪了",
    ),
    (
        Everyday::TakeMeTo("spawn"),
        "take me to spawn|take me to the spawn|带我去出生点|带我回出生点|送我回出生点|回出生点",
    ),
    (Everyday::TakeMeTo("home"), "take me home|带我回家|送我回家|回家"),
];

/// A message agrees if it has one of these, and otherwise only `FILLERS`.
const AGREEMENTS: &str = "yes|yeah|yep|yup|sure|ok|okay|alright|all right|absolutely|definitely\
    |of course|do it|do that|do so|please do|go ahead|go for it|lets go|run it|run that|run them\
    |send it|confirm|confirmed|proceed|agreed|sounds good|sounds great\
    |好|可以|行|是|对|嗯|确认|确定|同意|执行|没问题|当然|去吧|来吧|走吧|就这样";
const FILLERS: &str = "please|thanks|thank you|just|now|then|and|lets|oh|great|good|panda|i\
    |的|吧|啊|呀|啦|请|那|就|我|现在|谢谢";

/// The listed phrase that the whole of `text` is.
pub fn everyday(text: &str) -> Option<Everyday> {
    let plain = normalise(text);
    let bare = plain.trim_end_matches(['?', '？', ' ']);
    let polite = bare.strip_prefix("please ").or_else(|| bare.strip_suffix(" please"));
    let has = |phrases: &str, text: &str| phrases.split('|').any(|phrase| phrase == text);
    let found = EVERYDAY.iter().find(|(meaning, phrases)| match meaning {
        // "do it?" is a question.
        Everyday::Agree | Everyday::Decline => has(phrases, &plain),
        _ => has(phrases, bare) || polite.is_some_and(|text| has(phrases, text)),
    });
    found.map(|(meaning, _)| *meaning)
}

/// Whether `text` is made of agreement words alone. No negation, condition or question is on the
/// lists, so any of those, like any word that code does not know, means no.
pub fn is_agreement(text: &str) -> bool {
    let text = normalise(text);
    // These are made of the listed words, and ask "right?".
    if ["是吧", "对吧"].iter().any(|tag| text.contains(tag)) {
        return false;
    }
    let (mut rest, mut agrees) = (text.as_str(), false);
    while !rest.is_empty() {
        let agreements = AGREEMENTS.split('|').map(|word| (word, true));
        let words = agreements.chain(FILLERS.split('|').map(|word| (word, false)));
        let is_next = |word: &str| {
            let is_inside_word = |after: &str| after.starts_with(|c: char| c.is_ascii_alphabetic());
            rest.strip_prefix(word).is_some_and(|after| !word.is_ascii() || !is_inside_word(after))
        };
        let next = words.filter(|(word, _)| is_next(word)).max_by_key(|(word, _)| word.len());
        let Some((word, is_agreement)) = next else { return false };
        agrees |= is_agreement;
        rest = rest[word.len()..].trim_start();
    }
    agrees
}

/// Lower case and single spaces, without apostrophes or the marks that end a statement.
fn normalise(text: &str) -> String {
    let text = text.to_lowercase().replace(['\'', '’'], "");
    let is_gap = |c: char| c.is_whitespace() || ",.!~，。！、～".contains(c);
    text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn listed_phrases_survive_case_and_punctuation() {
        assert_eq!(everyday("Don’t disturb me, please!"), Some(Everyday::BeQuiet));
        assert_eq!(everyday("我死在哪了？"), Some(Everyday::WhereDidIDie));
        assert_eq!(everyday("Do it."), Some(Everyday::Agree));
        assert_eq!(everyday("do it?"), None);
    }

    #[test]
    fn agreement_is_agreement_words_only() {
        for text in
            ["Sure, go ahead!", "ok please", "yeah let's do it", "好的，执行吧", "嗯 可以", "ok吧"]
        {
            assert!(is_agreement(text), "{text}");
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
            assert!(!is_agreement(text), "{text}");
        }
    }
}
