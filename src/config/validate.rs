//! Checks of the parsed config: ranges, and keys that must agree with each other.

use anyhow::{Result, ensure};

use super::Config;

pub fn check(config: &Config) -> Result<()> {
    let Config { model, storage, panda, .. } = config;
    let commands = &panda.command_awareness;

    config.proxy.check()?;
    model.check()?;
    super::places::check(&panda.places)?;
    ensure!(
        storage.password_file.is_none() || matches!(storage.url, super::StoreUrl::Postgres(_)),
        "storage.password_file: only a postgres:// storage.url has a password"
    );
    ensure!(
        config.permissions.admin.commands().next().is_none(),
        "permissions.pandagpt.admin: command:NAME is not accepted here, since any plugin can put a \
         command in the tree; list names or UUIDs"
    );
    let is_word = |word: &String| !word.contains(char::is_whitespace) && !word.starts_with('/');
    ensure!(
        panda.trigger_word.iter().all(is_word),
        "panda.trigger_word: expected one word that does not start with a slash"
    );
    ensure!(
        commands.executor.eq_ignore_ascii_case("player"),
        "panda.command_awareness.executor: the only legal value is player"
    );
    ensure!(
        commands.blocked_commands.iter().all(|entry| entry.words().count() == 1),
        "panda.command_awareness.blocked_commands: expected command roots; \
         to allow only some sub-commands, list those in allowed_commands"
    );
    ensure!(
        panda.economy.balance_pattern().has_group(),
        "panda.economy.balance_pattern: put the amount in a group, as in Balance: (.+)"
    );
    ensure!(
        panda.economy.balance_commands.iter().all(|entry| entry.words().count() == 1),
        "panda.economy.balance_commands: expected commands with no arguments"
    );
    let limits = &config.proxy.limits;
    for (key, is_zero) in [
        ("proxy.backend_check_seconds", config.proxy.backend_check_seconds == Some(0)),
        ("proxy.limits.connections_per_address", limits.connections_per_address == Some(0)),
        ("proxy.limits.logins_per_minute", limits.logins_per_minute == Some(0)),
        ("proxy.limits.login_seconds", limits.login_wait.is_zero()),
        ("proxy.limits.inflated_mib_per_second", limits.inflated_mib_per_second == Some(0)),
        ("panda.perception.observe_seconds", panda.perception.observe_gap.is_zero()),
        ("panda.perception.terrain_mib", panda.perception.terrain_mib == 0),
        ("panda.agent.max_steps", panda.agent.max_steps == 0),
        ("panda.agent.max_tool_calls", panda.agent.max_tool_calls == 0),
        ("panda.command_awareness.max_executions", commands.max_executions == 0),
        ("panda.command_awareness.confirmation_ttl_seconds", commands.confirmation_ttl.is_zero()),
    ] {
        ensure!(!is_zero, "{key}: must be at least 1");
    }
    Ok(())
}
