//! Reads when a reminder is due, as people write it.

use std::time::Duration;

use crate::game::Time;
use crate::i18n::vocabulary::{self, after, after_word};
use crate::profile::Due;

const MAX_MINUTES: u64 = 7 * 24 * 60;

/// The time that `request` starts with, and the rest of it. A bare number is minutes.
pub fn parse(request: &str, now: Time) -> Option<(Due, &str)> {
    let rest = without(without(request.trim_start(), "remind-whom"), "before-a-time");
    if let Some((due, after_name)) = time_of_day(rest) {
        return Some((due, without_later(rest, after_name)));
    }
    let (mut minutes, mut tail) = span(rest).or_else(|| bare_number(rest))?;
    while let Some((more, after_span)) = span(without(tail, "between-spans")) {
        (minutes, tail) = (minutes.saturating_add(more), after_span);
    }
    if goes_on(rest, tail, minutes) {
        return None;
    }
    let due = Due::At(now + Duration::from_secs(minutes.saturating_mul(60)));
    (1..=MAX_MINUTES).contains(&minutes).then(|| (due, without_later(rest, tail)))
}

/// Drops a word such as the "to" of "to eat", but not of "to-do list".
pub fn without_lead_in(text: &str) -> &str {
    match text.split_once(' ') {
        Some((first, rest)) if after(first, "before-a-reminder") == Some("") => rest,
        _ => text,
    }
}

fn without<'a>(text: &'a str, list: &str) -> &'a str {
    after(text, list).unwrap_or(text)
}

/// Drops a word for "later" from `tail`, which follows the time in `whole`. In a script with no
/// spaces, that word may also begin another, so it counts only if it touches the time or stands alone.
fn without_later<'a>(whole: &str, tail: &'a str) -> &'a str {
    let touches = !whole[..whole.len() - tail.len()].ends_with(' ');
    let first = tail.split(' ').next().unwrap_or_default();
    if touches || vocabulary::contains("after-a-time", first) {
        without(tail, "after-a-time")
    } else {
        tail
    }
}

/// Whether `tail` begins with more of the time, as in "1h30", "2m 30s" or "10m before sunrise".
fn goes_on(whole: &str, tail: &str, minutes: u64) -> bool {
    let touches = !whole[..whole.len() - tail.len()].ends_with(' ');
    let is_whole_hours = minutes.is_multiple_of(60) && minutes < 24 * 60;
    let has_number = number(without(tail, "between-spans")).is_some_and(|(_, rest)| {
        let rest = rest.trim_start();
        let ends = rest.is_empty() || after(rest, "before-a-reminder").is_some();
        touches || is_whole_hours && ends || after(rest, "other-time-units").is_some()
    });
    let has_half = is_whole_hours && (touches || tail.starts_with(|c: char| c.is_ascii()));
    has_number
        || has_half && after(tail, "and-a-half").is_some()
        || after(tail, "offsets").and_then(time_of_day).is_some()
}

fn time_of_day(text: &str) -> Option<(Due, &str)> {
    let sunset = after(text, "sunset-names").map(|rest| (Due::Sunset, rest));
    sunset.or_else(|| after(text, "sunrise-names").map(|rest| (Due::Sunrise, rest)))
}

/// A number and its unit, in minutes, and what follows them.
fn span(text: &str) -> Option<(u64, &str)> {
    let (count, after_number) = number(text)?;
    let rest = after_number.trim_start();
    if time_of_day(rest).is_some() {
        return None;
    }
    let is_unit = |unit: &str| {
        // A unit of one character that stands apart from its number and runs on is another word.
        let runs_on = || {
            let next = &rest[unit.len()..];
            !next.is_empty() && !next.starts_with(' ') && after(next, "after-a-time").is_none()
        };
        unit.is_ascii()
            || unit.chars().count() > 1
            || rest.len() == after_number.len()
            || !runs_on()
    };
    let units = vocabulary::values("time-units").filter_map(|(unit, minutes)| {
        let tail = after_word(rest, unit)?;
        is_unit(unit).then_some((count.saturating_mul(minutes as u64), tail))
    });
    units.min_by_key(|(_, tail)| tail.len())
}

/// "5 seconds", "5 pm" and "1.5 hours" must not pass for minutes.
fn bare_number(text: &str) -> Option<(u64, &str)> {
    let (count, rest) = number(text)?;
    let is_apart = rest.is_empty() || rest.starts_with(' ');
    let rest = rest.trim_start();
    (is_apart && after(rest, "other-time-units").is_none()).then_some((count, rest))
}

fn number(text: &str) -> Option<(u64, &str)> {
    let end = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
    Some((text[..end].parse().ok()?, &text[end..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(request: &str) -> Option<(Due, &str)> {
        parse(request, Time(0)).map(|(due, rest)| (due, without_lead_in(rest)))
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
