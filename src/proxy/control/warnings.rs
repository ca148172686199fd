//! Warnings about settings that are valid but risky, for start-up, reloads and `check`.

use std::net::{IpAddr, SocketAddr};

use anyhow::{Result, ensure};
use tokio::net::lookup_host;
use tracing::{info, warn};

use crate::config::{Address, Config, Entry, Forwarding};
use crate::consent::is_forbidden;
use crate::proxy::login::bridge::{self, Bridge};

pub(in crate::proxy) fn log(config: &Config, listening: SocketAddr, bridge: Option<&Bridge>) {
    warnings(config, listening.ip()).iter().for_each(|warning| warn!("{warning}"));
    log_flags(bridge);
}

pub(super) fn log_flags(bridge: Option<&Bridge>) {
    for (backend, flags) in bridge.into_iter().flat_map(|it| bridge::jvm_flags(it.address())) {
        info!("JVM flags for a backend that runs {backend}: {flags}");
    }
}

pub fn warnings(config: &Config, listening: IpAddr) -> Vec<String> {
    let entries = Vec::from_iter(config.entries());
    let (unfinished, known) = (config.unfinished(), risks(config, listening));
    // A setting of the top level's may be there only for entries to inherit.
    let is_idle =
        |warning: &&String| entries.iter().all(|(_, own)| own.unfinished().contains(warning));
    let mut warnings = Vec::from_iter(unfinished.iter().filter(is_idle).chain(&known).cloned());
    for (index, (entry, own)) in entries.iter().enumerate() {
        let is_written =
            |warning: &String| warning.split(' ').next().is_some_and(|key| entry.sets(key));
        let idle = own.unfinished().into_iter().filter(is_written);
        let new = risks(own, listening).into_iter().filter(|risk| !known.contains(risk));
        let all = idle.chain(new).chain(borrowed_facts(entry, own, config));
        let all = all.chain(rights_by_host(entry, own, config, &entries[..index]));
        warnings.extend(all.map(|warning| format!("servers.{}: {warning}", entry.name)));
    }
    warnings
}

/// Two ways in to one backend that give different rights, between which a client can choose.
fn rights_by_host(
    entry: &Entry,
    own: &Config,
    top_level: &Config,
    earlier: &[(&Entry, Config)],
) -> Option<String> {
    if entry.is_by_world() {
        return None;
    }
    let earlier = earlier.iter().filter(|(other, _)| !other.is_by_world());
    let named = earlier.map(|(other, config)| (format!("servers.{}", other.name), config));
    let mut others = [("the top level".to_owned(), top_level)].into_iter().chain(named);
    others.find_map(|(name, other)| {
        let has_same_commands = own.panda.command_awareness == other.panda.command_awareness;
        let keys = match (own.permissions == other.permissions, has_same_commands) {
            (true, true) => return None,
            (false, true) => "permissions",
            (true, false) => "panda.command_awareness",
            (false, false) => "permissions and panda.command_awareness",
        };
        is_same_backend(&own.proxy.backend, &other.proxy.backend).then(|| {
            format!(
                "it shares its backend with {name} and differs in {keys}. A client chooses the \
                 host, so any player can have either set on that server; give this entry its own \
                 proxy.backend, match it by worlds, or grant by command:NAME"
            )
        })
    })
}

/// Sees through the spellings of a name and of this machine, and resolves nothing.
fn is_same_backend(first: &Address, second: &Address) -> bool {
    let plain = |address: &Address| {
        let (host, port) = address.as_pair();
        let host = host.trim_end_matches('.').to_lowercase();
        let is_here = ["localhost", "127.0.0.1", "::1", "0.0.0.0", "::"].contains(&host.as_str());
        ((!is_here).then_some(host), port)
    };
    plain(first) == plain(second)
}

/// Settings that describe the top level's server, and that an entry for another one has inherited.
fn borrowed_facts(entry: &Entry, own: &Config, top_level: &Config) -> Vec<String> {
    let facts = [
        ("panda.game_data.server_folder", own.panda.game_data.server_folder.is_some()),
        ("panda.sources.regions", !own.panda.sources.regions.0.is_empty()),
        ("panda.places", !own.panda.places.is_empty()),
    ];
    let is_another = own.proxy.backend != top_level.proxy.backend;
    let borrowed =
        facts.into_iter().filter(|(key, is_set)| is_another && *is_set && !entry.sets(key));
    let warn = |(key, _)| {
        format!("{key} is inherited from another server; give this one its own, or null")
    };
    borrowed.map(warn).collect()
}

fn risks(config: &Config, listening: IpAddr) -> Vec<String> {
    let mut warnings = Vec::new();
    if !config.proxy.online_mode && config.panda.login_gate.is_empty() {
        warnings.push(
            "offline mode: a name proves nothing, so anyone can join as anyone and read their \
             places, and nobody gets pandagpt.admin; with a login plugin, set panda.login_gate"
                .into(),
        );
    }
    match config.proxy.forwarding {
        Forwarding::None => warnings.push(
            "forwarding is none: the backend sees offline UUIDs and one address for everyone, so an \
             existing online-mode world will not recognise its players, and the backend must not be \
             reachable from outside"
                .into(),
        ),
        Forwarding::BungeeCord => warnings.push(
            "forwarding is bungeecord: the backend believes whoever connects to it, so it must not \
             be reachable from outside; bungeeguard and velocity add a secret"
                .into(),
        ),
        Forwarding::Passthrough if !is_private(listening) => warnings.push(format!(
            "DANGER: forwarding is passthrough and {listening} may be reachable from outside. \
             Nobody is authenticated here, so whoever reaches it can claim to be any player. Listen \
             on 127.0.0.1 or a private address that only the proxy in front can reach"
        )),
        _ => {}
    }
    if config.proxy.prevent_proxy_connections && !config.proxy.authenticates() {
        warnings.push(
            "proxy.prevent_proxy_connections has no effect, since this proxy checks no accounts in \
             offline mode or in passthrough"
                .into(),
        );
    }
    if config.proxy.floodgate_key_file.is_some() && config.proxy.takes_floodgate_from_anywhere() {
        warnings.push(
            "DANGER: proxy.floodgate_from lists every address. Whoever has once seen a Bedrock \
             player's login can repeat it, so list only where Geyser runs"
                .into(),
        );
    }
    let roots = config.panda.command_awareness.allowed_commands.iter().map(|entry| entry.root());
    warnings.extend(roots.filter(|root| is_forbidden(root) || root.contains(':')).map(|root| {
        format!("panda.command_awareness.allowed_commands: {root} can never be allowed, and will be refused")
    }));
    warnings
}

fn is_private(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => address.is_loopback() || address.is_private(),
        IpAddr::V6(address) => address.is_loopback() || address.is_unique_local(),
    }
}

/// Fails if a backend is this proxy, which would connect to itself until it ran out of sockets.
pub async fn refuse_loop(config: &Config) -> Result<()> {
    for listening in lookup_host(config.proxy.listen.as_pair()).await.into_iter().flatten() {
        refuse_loop_at(config, listening).await?;
        for (entry, own) in Vec::from_iter(config.entries()) {
            refuse_loop_at(&own, listening).await.map_err(|error| entry.blame(&error))?;
        }
    }
    Ok(())
}

async fn refuse_loop_at(config: &Config, listening: SocketAddr) -> Result<()> {
    let backend = &config.proxy.backend;
    if backend.as_pair().1 != listening.port() {
        return Ok(());
    }
    let is_ours = |address: SocketAddr| {
        let is_local = address.ip().is_loopback() || address.ip().is_unspecified();
        address.ip() == listening.ip() || (is_local && listening.ip().is_unspecified())
    };
    let mut addresses = lookup_host(backend.as_pair()).await.into_iter().flatten();
    ensure!(
        !addresses.any(is_ours),
        "proxy.backend: {backend} is where this proxy itself listens; move the server to another port, such as 25566"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rights_that_differ_by_host_on_one_backend_are_a_risk() {
        let said = |servers: &str| {
            let text = format!("proxy: {{backend: '127.0.0.1:1'}}\nservers: {{{servers}}}");
            let mut all = warnings(&Config::parse(text.as_bytes()).unwrap(), [127, 0, 0, 1].into());
            all.retain(|warning| warning.contains("command:NAME"));
            all.concat()
        };
        let grant = "permissions: {pandagpt.actions: everyone}";
        let commands = "panda: {command_awareness: {max_executions: 1}}";
        let at = |backend| format!("proxy: {{backend: '{backend}'}}");
        let (here, other) = (at("LocalHost:1"), at("h:2"));
        let top = "servers.a: it shares its backend with the top level and differs in";
        for (servers, start) in [
            (format!("a: {{hosts: a, {grant}}}"), format!("{top} permissions.")),
            (format!("a: {{hosts: a, {here}, {commands}}}"), format!("{top} panda.command_")),
            (
                format!("a: {{hosts: a, {other}, {grant}}}, b: {{hosts: b, {other}}}"),
                "servers.b: it shares its backend with servers.a".into(),
            ),
        ] {
            assert!(said(&servers).starts_with(&start), "{servers}: {}", said(&servers));
        }
        for servers in [
            format!("a: {{hosts: a, {other}, {grant}}}"),
            format!("a: {{worlds: the_end, {grant}}}, b: {{hosts: b}}"),
            "a: {hosts: a, panda: {perception: {proactive: false}}}".into(),
        ] {
            assert_eq!(said(&servers), "");
        }
    }

    #[test]
    fn passthrough_is_a_danger_on_any_public_address() {
        let config = Config::parse(b"proxy: {forwarding: passthrough}").unwrap();
        let is_danger =
            |ip: &str| warnings(&config, ip.parse().unwrap()).concat().starts_with("DANGER");
        assert_eq!(["0.0.0.0", "::", "203.0.113.9"].map(is_danger), [true; 3]);
        assert_eq!(["127.0.0.1", "10.0.0.2", "fd00::1"].map(is_danger), [false; 3]);
    }
}
