//! `panda-proxy check`: tries each thing that the proxy needs, and says how to fix it.

use std::io::Write;
use std::net::{IpAddr, Ipv4Addr};

use anyhow::{Result, ensure};

use crate::agent::ProbeError;
use crate::config::{Config, Entry, Forwarding, StoreUrl};
use crate::gamedata::Tables;
use crate::packs::{self, Network};
use crate::protocol::forwarding::has_queries;
use crate::protocol::status::Status;
use crate::proxy::{self, AllSettings, Settings, Trial};
use crate::store::Store;

enum Finding {
    Good(String),
    Doubt(String),
    Fault(String),
}
use Finding::{Doubt, Fault, Good};

struct Report<'a, W> {
    out: &'a mut W,
    faults: usize,
    /// Starts each finding about an entry of `servers`.
    prefix: String,
}

impl<W: Write> Report<'_, W> {
    fn add(&mut self, subject: &str, finding: Finding) -> Result<()> {
        self.faults += usize::from(matches!(finding, Fault(_)));
        let (mark, text) = match finding {
            Good(text) => ("ok", text),
            Doubt(text) => ("warn", text),
            Fault(text) => ("FAIL", text),
        };
        Ok(writeln!(self.out, "{mark:<5}{subject:<9}{}{text}", self.prefix)?)
    }
}

/// Fails if anything would keep players out or keep a feature from working.
pub async fn run(config: Config, probes: bool, out: &mut impl Write) -> Result<()> {
    let tables = Tables::load(&config.storage.tables)?;
    config.storage.password()?;
    proxy::refuse_loop(&config).await?;
    let AllSettings { top_level, entries } = AllSettings::load(Settings::load(config)?, |_| {})?;
    let (config, mut report) =
        (&top_level.config, Report { out, faults: 0, prefix: String::new() });
    report.add("config", Good("valid, with every file that it names".into()))?;
    for warning in proxy::warnings(config, listening(config)) {
        report.add("config", Doubt(warning))?;
    }
    for entry in config.servers.all() {
        report.add("config", Good(describe(entry)))?;
    }
    compare_with_folder(&top_level, &mut report)?;
    check_server(&top_level, &tables, probes, &mut report).await?;
    for settings in &entries {
        let name = &settings.config.panda.server_id;
        report.prefix = format!("servers.{name}: ");
        // An inherited folder is another server's.
        if config.servers.named(name).is_some_and(|it| it.sets("panda.game_data.server_folder")) {
            compare_with_folder(settings, &mut report)?;
        }
        check_server(settings, &tables, probes, &mut report).await?;
    }
    report.prefix.clear();
    if probes {
        report.add("model", model(&top_level).await)?;
        report.add("store", store(config).await)?;
    }
    ensure!(report.faults == 0, "{} of the checks failed", report.faults);
    Ok(())
}

fn compare_with_folder(settings: &Settings, report: &mut Report<'_, impl Write>) -> Result<()> {
    let config = &settings.config;
    let Some(folder) = &config.panda.game_data.server_folder else { return Ok(()) };
    let found = super::setup::compare(folder, &config.proxy, &settings.secret);
    found.faults.into_iter().try_for_each(|line| report.add("server", Fault(line)))?;
    found.doubts.into_iter().try_for_each(|line| report.add("server", Doubt(line)))?;
    found.agreement.into_iter().try_for_each(|line| report.add("server", Good(line)))
}

/// The checks of one backend: the top level's, or an entry's.
async fn check_server(
    settings: &Settings,
    tables: &Tables,
    probes: bool,
    report: &mut Report<'_, impl Write>,
) -> Result<()> {
    let config = &settings.config;
    if config.panda.game_data.has_source() {
        let release = if probes { proxy::backend_release(config).await } else { None };
        let network = if probes { Network::Allowed } else { Network::Forbidden };
        let read = packs::load(config, release.as_ref(), network).await.report;
        read.summary().into_iter().try_for_each(|line| report.add("data", Good(line)))?;
        read.warnings().into_iter().try_for_each(|line| report.add("data", Doubt(line)))?;
    }
    if probes {
        match ping(config).await {
            Ok(status) => {
                report.add("backend", release(config, &status, tables))?;
                if status.predates_operator_levels() {
                    report.add("backend", Doubt(proxy::NO_OPERATOR_LEVELS.into()))?;
                }
                report.add("login", login(settings, &status).await)?;
            }
            Err(fault) => report.add("backend", Fault(fault))?,
        }
    }
    Ok(())
}

/// Says when an entry applies, as Panda has read it.
fn describe(entry: &Entry) -> String {
    let when = match entry.matches() {
        worlds if entry.is_by_world() => format!("applies in {worlds}"),
        hosts if hosts.is_empty() => "is only a fallback".into(),
        hosts => format!("takes {hosts}"),
    };
    let fallback = entry.fallback.as_ref().map(|name| format!(", and falls back to {name}"));
    format!("servers.{} {when}{}", entry.name, fallback.unwrap_or_default())
}

/// The address that the proxy would listen on. A name other than `localhost` counts as public.
fn listening(config: &Config) -> IpAddr {
    match config.proxy.listen.as_pair().0 {
        "localhost" => Ipv4Addr::LOCALHOST.into(),
        host => host.parse().unwrap_or(Ipv4Addr::UNSPECIFIED.into()),
    }
}

/// The error says what to change.
async fn ping(config: &Config) -> Result<Status, String> {
    let address = &config.proxy.backend;
    let error = match proxy::ping(&config.proxy).await {
        Ok(status) => return Ok(status),
        Err(error) => error,
    };
    if error.is_unreachable() {
        let fix = "start the server, and set proxy.backend to its server-ip and server-port";
        return Err(format!("cannot reach {address} ({error}): {fix}"));
    }
    let fix = match proxy::header_mismatch(&config.proxy, &error).await {
        Some(mismatch) => mismatch.to_string(),
        None => "check that it is a Java Edition server with enable-status=true".into(),
    };
    Err(format!("{address} gave no status ({error}): {fix}"))
}

fn release(config: &Config, status: &Status, tables: &Tables) -> Finding {
    let Status { release, protocol } = status;
    let runs = format!("{} runs {release} (protocol {protocol})", config.proxy.backend);
    match tables.release(*protocol) {
        Some(_) => Good(runs),
        None => Doubt(format!(
            "{runs}, which has no tables: players can join with the assistant off, and \
             `panda-proxy import` can add a new release"
        )),
    }
}

async fn login(settings: &Settings, status: &Status) -> Finding {
    let (mode, protocol) = (settings.config.proxy.forwarding, status.protocol);
    if mode == Forwarding::Passthrough {
        return Doubt(
            "not tried: in passthrough, only the proxy in front can vouch for a login".into(),
        );
    }
    if mode == Forwarding::Velocity && protocol > 0 && !has_queries(protocol) {
        return Fault(
            "velocity forwarding needs 1.13 or later: set proxy.forwarding to bungeeguard".into(),
        );
    }
    let online = if mode == Forwarding::SessionBridge { "online" } else { "offline" };
    match proxy::try_login(settings, status).await {
        Ok(Trial::Accepted(accepted)) => {
            let mut text =
                format!("the backend is in {online} mode, and accepts forwarding: {mode}");
            if accepted != protocol {
                text += &format!(" (at protocol {accepted}, after it refused {protocol})");
            }
            Good(text)
        }
        Ok(Trial::Refused(reason)) => Doubt(format!(
            "the backend refused a trial login, as a whitelist or a mod loader would, so \
             forwarding is unproven: {reason:?}"
        )),
        Ok(Trial::BridgeBusy) => Doubt(
            "the backend is in online mode; stop the running proxy to try its JVM flags too".into(),
        ),
        Err(error) => Fault(error.to_string()),
    }
}

async fn model(settings: &Settings) -> Finding {
    let Some(agent) = &settings.agent else {
        let none = || Good("none is set, so tips use built-in text".into());
        return settings.config.model.unfinished().map_or_else(none, Fault);
    };
    match agent.probe().await {
        Ok(()) => agent.advice().map_or_else(|| Good("it made a trial tool call".into()), Doubt),
        Err(doubt @ ProbeError::NoCall) => Doubt(doubt.to_string()),
        Err(fault) => Fault(fault.to_string()),
    }
}

async fn store(config: &Config) -> Finding {
    let url = &config.storage.url;
    let (is_new, fix) = match url {
        StoreUrl::Sqlite(path) => {
            (!path.exists(), "the proxy's user must be able to write to that file and its folder")
        }
        StoreUrl::Postgres(_) => (
            false,
            "check that PostgreSQL is running, and the user, password and database in storage.url",
        ),
    };
    let attempt = async {
        let store = Store::open(&config.storage, &config.panda.server_id).await?;
        let result = store.try_write().await;
        store.close().await;
        result
    };
    match attempt.await {
        Ok(()) if is_new => Good(format!("created {url}")),
        Ok(()) => Good(format!("{url} takes writes")),
        Err(error) => Fault(format!("{error:#}; {fix}")),
    }
}
