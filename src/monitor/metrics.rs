//! The Prometheus metrics. Their names and labels are a public interface.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::assistant::{AnsweredBy, proposal_outcomes, tip_labels};
use crate::logging;

/// Label values come from the code, never from the network, so each family stays small.
pub type Labelled<const N: usize> = Family<[(&'static str, &'static str); N], Counter>;

/// The label's values are the owner's names in `servers`, and never a host that a client sent.
type ByServer<M> = Family<[(&'static str, String); 1], M>;

#[derive(Clone, Copy, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum LoginOutcome {
    Joined,
    ClientFault,
    BackendDown,
    ForwardingMismatch,
    Unverified,
    SessionServerDown,
    RefusedByBackend,
}

/// A setting that can refuse or end a connection, named as its key.
#[derive(Clone, Copy, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Limit {
    AcceptFrom,
    ConnectionsPerAddress,
    LoginsPerMinute,
    InflatedMibPerSecond,
}

#[derive(Clone, Copy, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum TurnOutcome {
    Answered,
    Silent,
    Failed,
    OverBudget,
}

#[derive(Clone, Copy, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ReloadOutcome {
    Applied,
    Refused,
}

#[derive(Default)]
pub struct Metrics {
    pub connections: Gauge,
    pub players: Gauge,
    pub logins: Labelled<1>,
    pub refusals: Labelled<1>,
    pub tips: Labelled<2>,
    pub warnings: Counter,
    pub proposals: Labelled<1>,
    pub questions: Labelled<1>,
    pub turns: Labelled<1>,
    pub tokens_today: Gauge,
    pub token_budget: Gauge,
    /// Only releases with tables are decoded.
    pub decode_failures: Family<[(&'static str, i32); 1], Counter>,
    pub assistant_faults: Counter,
    pub store_failures: Counter,
    pub reloads: Labelled<1>,
    pub backend_up: Gauge,
    pub store_up: Gauge,
    pub load_level: Gauge,
    fallbacks: ByServer<Counter>,
}

impl Metrics {
    /// Has every known series at 0. Prometheus cannot see the increase of one that first shows at 1.
    pub fn new(protocols: impl Iterator<Item = i32>) -> Self {
        let metrics = Self::default();
        zero(&metrics.logins, "outcome", LoginOutcome::iter());
        zero(&metrics.refusals, "limit", Limit::iter());
        zero(&metrics.proposals, "outcome", proposal_outcomes());
        zero(&metrics.questions, "answered_by", AnsweredBy::iter());
        zero(&metrics.turns, "outcome", TurnOutcome::iter());
        zero(&metrics.reloads, "outcome", ReloadOutcome::iter());
        for (signal, outcome) in tip_labels() {
            metrics.tips.get_or_create(&[("signal", signal), ("outcome", outcome)]).inc_by(0);
        }
        for protocol in protocols {
            metrics.decode_failures.get_or_create(&[("protocol", protocol)]).inc_by(0);
        }
        metrics
    }

    pub fn questions(&self, answered_by: AnsweredBy) -> Counter {
        self.questions.get_or_create(&[("answered_by", answered_by.into())]).clone()
    }

    pub fn count_fallback(&self, from: &str) {
        self.fallbacks.get_or_create(&server_label(from)).inc();
    }

    /// In the OpenMetrics text format. Each server comes with its name, whether it is up if it has
    /// a backend, and its players.
    pub fn encode<'a>(
        &self,
        servers: impl Iterator<Item = (&'a str, Option<bool>, usize)>,
    ) -> String {
        let (up, players) = (ByServer::<Gauge>::default(), ByServer::<Gauge>::default());
        for (name, is_up, count) in servers {
            let label = server_label(name);
            players.get_or_create(&label).set(count as i64);
            if let Some(is_up) = is_up {
                up.get_or_create(&label).set(is_up.into());
                self.fallbacks.get_or_create(&label).inc_by(0);
            }
        }
        let mut registry = Registry::with_prefix("panda");
        macro_rules! register {
            ($($field:ident $name:literal $help:literal,)*) => {
                $(registry.register($name, $help, self.$field.clone());)*
            };
        }
        register! {
            connections "connections" "Open client connections, pings and logins included",
            players "players" "Players who have logged in",
            logins "logins" "Logins by outcome",
            refusals "refusals" "Connections refused or ended by a limit",
            tips "tips" "Tips given, or withheld for a reason",
            warnings "warnings" "Warnings of lava, fire and falls",
            proposals "proposals" "Finished proposals by outcome",
            questions "questions" "Questions in players' own words, by who answered",
            turns "model_turns" "Model turns by outcome",
            tokens_today "model_tokens_today" "Tokens since midnight UTC, through every proxy on this store",
            token_budget "model_token_budget" "The daily budget for everyone, or 0 for none",
            decode_failures "decode_failures" "Packets that were forwarded but could not be read",
            assistant_faults "assistant_faults" "Assistants turned off by a fault",
            store_failures "store_failures" "Reads and writes for a player that the store failed",
            reloads "reloads" "Reloads by outcome",
            backend_up "backend_up" "Whether the top level's backend takes connections",
            fallbacks "server_fallbacks" "Logins passed on to a fallback, by the server that was down",
            store_up "store_up" "Whether the store answers",
            load_level "strain" "0 at normal load, 1 when looking around is paused, 2 when tips use built-in text too",
        }
        registry.register("server_up", "Whether each server's backend takes connections", up);
        registry.register(
            "server_players",
            "Players, by the entry whose settings they have",
            players,
        );
        let (dropped, lines) = (logging::dropped(), Labelled::<1>::default());
        lines.get_or_create(&[("kind", "audit")]).inc_by(dropped.audit);
        lines.get_or_create(&[("kind", "other")]).inc_by(dropped.other);
        registry.register("log_lines_dropped", "Log lines that standard error did not take", lines);
        let mut text = String::new();
        // Writing to a string cannot fail.
        prometheus_client::encoding::text::encode(&mut text, &registry).ok();
        text
    }
}

/// Without the characters that the format would need escaped.
fn server_label(name: &str) -> [(&'static str, String); 1] {
    [("server", name.replace(['"', '\\', '\n'], "_"))]
}

fn zero(
    family: &Labelled<1>,
    label: &'static str,
    values: impl Iterator<Item: Into<&'static str>>,
) {
    for value in values {
        family.get_or_create(&[(label, value.into())]).inc_by(0);
    }
}
