//! The Prometheus metrics. Their names and labels are a public interface.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;

/// Label values come from the code, never from the network, so each family stays small.
pub type Labelled<const N: usize> = Family<[(&'static str, &'static str); N], Counter>;

#[derive(Default)]
pub struct Metrics {
    pub connections: Gauge,
    pub players: Gauge,
    pub logins: Labelled<1>,
    pub refusals: Labelled<1>,
    pub tips: Labelled<2>,
    pub warnings: Counter,
    pub proposals: Labelled<1>,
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
    pub strain: Gauge,
}

impl Metrics {
    /// In the OpenMetrics text format.
    pub fn encode(&self) -> String {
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
            turns "model_turns" "Model turns by outcome",
            tokens_today "model_tokens_today" "Tokens since midnight UTC, through every proxy on this store",
            token_budget "model_token_budget" "The daily budget for everyone, or 0 for none",
            decode_failures "decode_failures" "Packets that were forwarded but could not be read",
            assistant_faults "assistant_faults" "Assistants turned off by a fault",
            store_failures "store_failures" "Reads and writes for a player that the store failed",
            reloads "reloads" "Reloads by outcome",
            backend_up "backend_up" "Whether the backend takes connections",
            store_up "store_up" "Whether the store answers",
            strain "strain" "0 when calm, 1 when looking around is paused, 2 when tips use built-in text too",
        }
        let mut text = String::new();
        // Writing to a string cannot fail.
        prometheus_client::encoding::text::encode(&mut text, &registry).ok();
        text
    }
}
