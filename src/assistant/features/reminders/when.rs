//! Reads when a reminder is due, as people write it.

use std::time::Duration;

use crate::game::Time;
use crate::i18n::vocabulary::{Vocabulary, after_word};
use crate::profile::Due;

const MAX_MINUTES: u64 = 7 * 24 * 60;

/// The time that `request` starts with, and the rest of it. A bare number is minutes.
pub fn parse<'a>(request: &'a str, now: Time, words: &Vocabulary) -> Option<(Due, &'a str)> {
    let rest = without(without(request.trim_start(), "remind-whom", words), "before-a-time", words);
    if let Some((due, after_name)) = time_of_day(rest, words) {
        return Some((due, without_later(rest, after_name, words)));
    }
    let (mut minutes, mut tail) = span(rest, words).or_else(|| bare_number(rest, words))?;
    while let Some((more, after_span)) = span(without(tail, "between-spans", words), words) {
        (minutes, tail) = (minutes.saturating_add(more), after_span);
    }
    if goes_on(rest, tail, minutes, words) {
        return None;
    }
    let due = Due::At(now + Duration::from_secs(minutes.saturating_mul(60)));
    (1..=MAX_MINUTES).contains(&minutes).then(|| (due, without_later(rest, tail, words)))
}

/// Drops a word such as the "to" of "to eat", but not of "to-do list".
pub fn without_lead_in<'a>(text: &'a str, words: &Vocabulary) -> &'a str {
    match text.split_once(' ') {
        Some((first, rest)) if words.after(first, "before-a-reminder") == Some("") => rest,
        _ => text,
    }
}

fn without<'a>(text: &'a str, list: &str, words: &Vocabulary) -> &'a str {
    words.after(text, list).unwrap_or(text)
}

/// Drops a word for "later" from `tail`, which follows the time in `whole`. In a script with no
/// spaces, that word may also begin another, so it counts only if it touches the time or stands alone.
fn without_later<'a>(whole: &str, tail: &'a str, words: &Vocabulary) -> &'a str {
    let touches = !whole[..whole.len() - tail.len()].ends_with(' ');
    let first = tail.split(' ').next().unwrap_or_default();
    if touches || words.contains("after-a-time", first) {
        without(tail, "after-a-time", words)
    } else {
        tail
    }
}

/// Whether `tail` begins with more of the time, as in "1h30", "2m 30s" or "10m before sunrise".
fn goes_on(whole: &str, tail: &str, minutes: u64, words: &Vocabulary) -> bool {
    let touches = !whole[..whole.len() - tail.len()].ends_with(' ');
    let is_whole_hours = minutes.is_multiple_of(60) && minutes < 24 * 60;
    let has_number = number(without(tail, "between-spans", words)).is_some_and(|(_, rest)| {
        let rest = rest.trim_start();
        let ends = rest.is_empty() || words.after(rest, "before-a-reminder").is_some();
        touches || is_whole_hours && ends || words.after(rest, "other-time-units").is_some()
    });
    let has_half = is_whole_hours && (touches || tail.starts_with(|c: char| c.is_ascii()));
    has_number
        || has_half && words.after(tail, "and-a-half").is_some()
        || words.after(tail, "offsets").and_then(|rest| time_of_day(rest, words)).is_some()
}

fn time_of_day<'a>(text: &'a str, words: &Vocabulary) -> Option<(Due, &'a str)> {
    let sunset = words.after(text, "sunset-names").map(|rest| (Due::Sunset, rest));
    sunset.or_else(|| words.after(text, "sunrise-names").map(|rest| (Due::Sunrise, rest)))
}

/// A number and its unit, in minutes, and what follows them.
fn span<'a>(text: &'a str, words: &Vocabulary) -> Option<(u64, &'a str)> {
    let (count, after_number) = number(text)?;
    let rest = after_number.trim_start();
    if time_of_day(rest, words).is_some() {
        return None;
    }
    let is_unit = |unit: &str| {
        // A unit of one character that stands apart from its number and runs on is another word.
        let runs_on = || {
            let next = &rest[unit.len()..];
            !next.is_empty()
                && !next.starts_with(' ')
                && words.after(next, "after-a-time").is_none()
        };
        unit.is_ascii()
            || unit.chars().count() > 1
            || rest.len() == after_number.len()
            || !runs_on()
    };
    let units = words.values("time-units").filter_map(|(unit, minutes)| {
        let tail = after_word(rest, unit)?;
        is_unit(unit).then_some((count.saturating_mul(minutes as u64), tail))
    });
    units.min_by_key(|(_, tail)| tail.len())
}

/// "5 seconds", "5 pm" and "1.5 hours" must not pass for minutes.
fn bare_number<'a>(text: &'a str, words: &Vocabulary) -> Option<(u64, &'a str)> {
    let (count, rest) = number(text)?;
    let is_apart = rest.is_empty() || rest.starts_with(' ');
    let rest = rest.trim_start();
    (is_apart && words.after(rest, "other-time-units").is_none()).then_some((count, rest))
}

fn number(text: &str) -> Option<(u64, &str)> {
    let end = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
    Some((text[..end].parse().ok()?, &text[end..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(request: &str) -> Option<(Due, &str)> {
        parse(request, Time(0), Vocabulary::shared())
            .map(|(due, rest)| (due, without_lead_in(rest, Vocabulary::shared())))
    }

    fn minutes(count: i64) -> Due {
        Due::At(Time(count * 60_000))
    }

    #[test]
    fn times_are_read_as_people_write_them() {
        for (request, due, text) in [
            ("10 mine more", minutes(10), "mine more"),
            ("10m Eat", minutes(10), "Eat"),
            ("me in 2 Hours to eat", minutes(120), "eat"),
            ("2 hrs eat", minutes(120), "eat"),
            ("1h30m to eat", minutes(90), "eat"),
            ("1 hour and 5 minutes 3 dogs", minutes(65), "3 dogs"),
            ("5分钟后收小麦", minutes(5), "收小麦"),
            ("5 分钟 以后 收小麦", minutes(5), "收小麦"),
            ("2 天后回家", minutes(2 * 24 * 60), "回家"),
            ("2 天 回家", minutes(2 * 24 * 60), "回家"),
            ("at sunset torches", Due::Sunset, "torches"),
            ("天亮 出发", Due::Sunrise, "出发"),
            ("天亮后出发", Due::Sunrise, "出发"),
        ] {
            assert_eq!(read(request), Some((due, text)), "{request}");
        }
    }

    #[test]
    fn the_start_of_the_text_is_not_taken_for_the_time() {
        for (request, due, text) in [
            ("10m 后院浇水", minutes(10), "后院浇水"),
            ("10 后院浇水", minutes(10), "后院浇水"),
            ("日落 后门上锁", Due::Sunset, "后门上锁"),
            ("5 天黑前回家", minutes(5), "天黑前回家"),
            ("5 天气好就出门", minutes(5), "天气好就出门"),
            ("10m 3 天鹅", minutes(10), "3 天鹅"),
            ("10m to-do list", minutes(10), "to-do list"),
            ("10m tomatoes", minutes(10), "tomatoes"),
        ] {
            assert_eq!(read(request), Some((due, text)), "{request}");
        }
    }

    #[test]
    fn other_times_are_refused() {
        for request in [
            "",
            "soon eat",
            "0 eat",
            "8d eat",
            "5 seconds eat",
            "3 months eat",
            "at 5 pm eat",
            "1.5 hours eat",
            "1h30 eat",
            "1 hour 30 to eat",
            "2 hours and a half",
            "2 minutes and 30 seconds eat",
            "10m before sunrise eat",
            "5天黑前回家",
            "99999999999999999999 x",
        ] {
            assert_eq!(read(request), None, "{request}");
        }
    }
}
