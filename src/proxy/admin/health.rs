//! The state of the backend, the store and the model, for the admin listener and `/pandaadmin`.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::timeout;

use crate::agent::Agent;
use crate::i18n::Line;
use crate::proxy::Shared;

/// How long the store gets to answer a check, and how long the result is reused.
const STORE_WAIT: Duration = Duration::from_secs(2);
const STORE_AGE: Duration = Duration::from_secs(1);

pub struct Health {
    /// Whether the top level's backend is up.
    pub backend: bool,
    /// The top level, and then each entry of `servers`.
    pub servers: Vec<ServerHealth>,
    pub store: bool,
    pub tokens_today: u64,
}

pub struct ServerHealth {
    pub name: String,
    /// `None` for an entry by `worlds`, which has no backend of its own.
    pub is_up: Option<bool>,
    /// Those who have its settings now.
    pub players: usize,
}

impl Shared {
    pub(in crate::proxy) async fn health(&self) -> Health {
        let ping =
            async { matches!(timeout(STORE_WAIT, self.backend.store.ping()).await, Ok(Ok(_))) };
        let (servers, store, tokens_today) = tokio::join!(
            self.servers_health(),
            self.is_store_up.get(STORE_AGE, ping),
            self.tokens_today(),
        );
        let backend = servers.first().is_some_and(|top_level| top_level.is_up == Some(true));
        Health { backend, servers, store, tokens_today }
    }

    async fn servers_health(&self) -> Vec<ServerHealth> {
        let (backends, config) = (self.all_backends(), self.backend.settings().config.clone());
        let states = join_all(backends.iter().map(|backend| backend.is_up())).await;
        let by_host = backends.iter().zip(states).map(|(it, is_up)| (&it.name, Some(is_up)));
        let by_world = config.servers.by_world().map(|entry| (&entry.name, None));
        let members = self.roster.members();
        let health = |(name, is_up): (&String, _)| {
            let players = members.iter().filter(|member| *member.entry.lock() == *name).count();
            ServerHealth { name: name.clone(), is_up, players }
        };
        by_host.chain(by_world).map(health).collect()
    }

    /// What is wrong although the backend and the store may be up, one line for each.
    pub(in crate::proxy) fn problems(&self) -> Vec<Line> {
        let mut problems = Vec::new();
        for backend in self.all_backends() {
            let Some(mismatch) = backend.last_mismatch() else { continue };
            let mut cause = mismatch.to_string();
            if backend.name != self.backend.name {
                cause += &format!(" (servers.{})", backend.name);
            }
            problems.push(Line::new("admin-login-failed").with("cause", &*cause));
        }
        let settings = self.backend.settings();
        if let Some(error) = settings.agent.as_ref().and_then(Agent::last_error) {
            let minutes = error.at.elapsed().unwrap_or_default().as_secs() / 60;
            let line = Line::new("admin-model-failed").with("minutes", minutes as usize);
            problems.push(line.with("cause", &*error.cause));
        }
        let dropped = crate::logging::dropped();
        if let lines @ 1.. = dropped.audit + dropped.other {
            problems.push(Line::new("admin-log-dropped").with("lines", lines as usize));
        }
        problems
    }

    pub(in crate::proxy) async fn tokens_today(&self) -> u64 {
        match &self.backend.settings().agent {
            Some(agent) => agent.tokens_today().await,
            None => 0,
        }
    }

    /// The answer to `/pandaadmin status`.
    pub(in crate::proxy) async fn describe(&self) -> Line {
        let (health, config) = (self.health().await, self.backend.settings().config.clone());
        let state = |is_up| if is_up { Line::new("admin-up") } else { Line::new("admin-down") };
        let budget = config.model.daily_tokens.total.map(|total| Line::text(&*total.to_string()));
        let model = if config.model.is_on() {
            Line::new("admin-tokens")
                .with("used", &*health.tokens_today.to_string())
                .with("budget", budget.unwrap_or(Line::new("admin-no-limit")))
        } else {
            Line::new("model-off")
        };
        let summary = Line::new("admin-status")
            .with("version", env!("CARGO_PKG_VERSION"))
            .with("minutes", (self.started.elapsed().as_secs() / 60) as usize)
            .with("players", self.roster.count())
            .with("backend", state(health.backend))
            .with("store", state(health.store))
            .with("model", model);
        let entries = health.servers.iter().skip(1).filter_map(|server| {
            let line = Line::new("admin-server").with("server", &*server.name);
            Some(line.with("state", state(server.is_up?)).with("players", server.players))
        });
        Line::join([summary].into_iter().chain(entries).chain(self.problems()), "newline")
    }
}
