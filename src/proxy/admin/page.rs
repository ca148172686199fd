//! The admin page. `maud` escapes every value, and there is no script.

use std::time::{Duration, Instant};

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::chart;
use super::health::Health;
use crate::assistant::AnsweredBy;
use crate::config::Entry;
use crate::monitor::Recent;
use crate::protocol::Release;
use crate::proxy::Shared;

pub fn render(shared: &Shared, health: Health) -> Markup {
    let (recent, members) = (shared.monitor.recent(), shared.roster.members());
    let players = members.iter().map(|member| {
        let assistant = if member.has_assistant() { "on" } else { "off" };
        [
            member.name.clone(),
            release(member.protocol),
            span(member.since.elapsed()),
            assistant.into(),
        ]
    });
    let tips = recent.tips.iter().rev().map(|row| {
        let [signal, outcome] = row.what;
        let withheld = if outcome == "given" { "" } else { "withheld: " };
        [ago(row.at), row.player.clone(), words(signal), format!("{withheld}{}", words(outcome))]
    });
    let proposals = recent.proposals.iter().rev().map(|row| {
        let (commands, agreed_by) = (row.what.commands.join(", "), row.what.agreed_by);
        [
            ago(row.at),
            row.player.clone(),
            commands,
            agreed_by.unwrap_or("–").into(),
            words(row.what.outcome),
        ]
    });
    let answerers = [
        (AnsweredBy::Code, "Code"),
        (AnsweredBy::Model, "The model"),
        (AnsweredBy::Nobody, "Nobody"),
    ];
    let questions = answerers.into_iter().map(|(answered_by, name)| {
        [name.into(), grouped(shared.monitor.metrics.questions(answered_by).get())]
    });
    let failures = recent
        .decode_failures
        .iter()
        .map(|(protocol, count)| [release(*protocol), grouped(*count)]);
    let english = shared.backend.settings().catalog.english();
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="refresh" content="15";
                title { "Panda" }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 { "Panda" }
                p.states {
                    span { "Version " (env!("CARGO_PKG_VERSION")) ", up for " (span(shared.started.elapsed())) }
                    (state("Backend", health.backend))
                    (state("Store", health.store))
                    @if shared.is_stopping() { span.down { "Stopping" } }
                }
                @for problem in shared.problems() { p.down { (problem.plain(&english)) } }
                @if health.servers.len() > 1 { (servers(shared, &health)) }
                (table("players", &format!("Online: {}", members.len()), ["Player", "Release", "For", "Assistant"], players))
                (table("questions", "Questions", ["Answered by", "Since the start"], questions))
                (table("tips", "Recent tips", ["When", "Player", "Signal", "Outcome"], tips))
                (table("proposals", "Recent proposals", ["When", "Player", "Commands", "Agreed by", "Outcome"], proposals))
                (tokens(shared, &recent, health.tokens_today))
                (table("failures", "Decode failures", ["Release", "Packets forwarded unread"], failures))
            }
        }
    }
}

fn servers(shared: &Shared, health: &Health) -> Markup {
    let (config, members) = (shared.backend.settings().config.clone(), shared.roster.members());
    let backends = shared.all_backends();
    let rows = health.servers.iter().map(|server| {
        let entry = config.servers.named(&server.name);
        let backend = backends.iter().find(|backend| backend.name == server.name);
        let state = backend.zip(server.is_up).map(|(backend, is_up)| {
            let address = &backend.settings().config.proxy.backend;
            format!("{address} {}", if is_up { "up" } else { "down" })
        });
        let here = members.iter().filter(|member| *member.entry.lock() == server.name);
        [
            server.name.clone(),
            entry.map_or_else(|| "any other host".into(), Entry::matches),
            state.unwrap_or_else(|| "–".into()),
            entry.and_then(|it| it.fallback.clone()).unwrap_or_else(|| "–".into()),
            Vec::from_iter(here.map(|member| member.name.as_str())).join(", "),
        ]
    });
    table("servers", "Servers", ["Name", "Matches", "Backend", "Fallback", "Players"], rows)
}

fn tokens(shared: &Shared, recent: &Recent, today: u64) -> Markup {
    let model = &shared.backend.settings().config.model;
    let samples: Vec<_> = recent.tokens.iter().copied().chain([(Instant::now(), today)]).collect();
    html! {
        section #tokens {
            h2 { "Tokens today: " (grouped(today)) }
            @if model.is_on() { (chart::tokens(&samples, model.daily_tokens.total)) }
            @else { p.none { "No model is set." } }
        }
    }
}

fn table<const N: usize>(
    id: &str,
    title: &str,
    heads: [&str; N],
    rows: impl ExactSizeIterator<Item = [String; N]>,
) -> Markup {
    html! {
        section id=(id) {
            h2 { (title) }
            @if rows.len() == 0 { p.none { "None." } } @else {
                div.rows tabindex="0" {
                    table {
                        thead { tr { @for head in heads { th scope="col" { (head) } } } }
                        tbody { @for row in rows { tr { @for cell in row { td { bdi { (cell) } } } } } }
                    }
                }
            }
        }
    }
}

fn state(name: &str, is_up: bool) -> Markup {
    let word = if is_up { "up" } else { "down" };
    html! { span class=(word) { (name) " " (word) } }
}

fn release(protocol: i32) -> String {
    let name = Release::find(protocol).map(|release| release.name).filter(|name| !name.is_empty());
    name.map_or_else(|| format!("protocol {protocol}"), String::from)
}

fn words(label: &str) -> String {
    label.replace('_', " ")
}

fn ago(at: Instant) -> String {
    format!("{} ago", span(at.elapsed()))
}

pub fn span(length: Duration) -> String {
    match length.as_secs() {
        seconds @ ..120 => format!("{seconds} s"),
        seconds @ ..7200 => format!("{} min", seconds / 60),
        seconds => format!("{} h", seconds / 3600),
    }
}

pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
