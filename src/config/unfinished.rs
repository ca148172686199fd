//! Settings that are valid, and have no effect until another one is set.

use super::panda::CommandAwareness;
use super::permissions::OWN_COMMANDS;
use super::{Admin, Config, Forwarding, Grant, Permissions};

impl Config {
    /// A warning for each such setting, which names the missing one. They are not errors, since an
    /// owner may have turned the feature off on purpose.
    pub(crate) fn unfinished(&self) -> Vec<String> {
        let (agent, sources) = (&self.panda.agent, &self.panda.sources);
        let (commands, default) = (&self.panda.command_awareness, Self::default());
        let mut warnings = Vec::from_iter(self.model.unfinished());
        let mut needs = |is_missing: bool, missing: &str, settings: &[(&str, bool)]| {
            for (key, is_set) in settings {
                if is_missing && *is_set {
                    warnings.push(format!("{key} has no effect without {missing}"));
                }
            }
        };

        needs(
            !self.model.is_on(),
            "model.provider",
            &[
                ("panda.agent.personality", agent.personality.is_some()),
                ("panda.agent.question_prompt_file", agent.question_prompt_file.is_some()),
                ("panda.agent.tip_prompt_file", agent.tip_prompt_file.is_some()),
                ("panda.sources.lookups", !sources.lookups.is_empty()),
            ],
        );

        let execution = [("panda.command_awareness.allow_execution", commands.allow_execution)];
        let is_nobody = self.permissions.actions == Grant::Only(Vec::new());
        needs(!commands.enabled, "panda.command_awareness.enabled", &execution);
        needs(is_nobody, "someone in permissions.pandagpt.actions", &execution);
        needs(
            commands.allowed_commands.is_empty(),
            "an entry in panda.command_awareness.allowed_commands",
            &execution,
        );
        let has_own_list = !commands.allowed_commands.is_empty()
            && commands.allowed_commands != CommandAwareness::default().allowed_commands;
        needs(
            !commands.allow_execution,
            "panda.command_awareness.allow_execution",
            &[("panda.command_awareness.allowed_commands", has_own_list)],
        );

        let Permissions { usage, actions, vision, .. } = &self.permissions;
        let names_own = |grant: &Grant| grant.commands().any(|root| OWN_COMMANDS.contains(&root));
        needs(
            true,
            "a command of the backend's: command:panda and command:pandaadmin match nobody",
            &[
                ("permissions.pandagpt.use", names_own(usage)),
                ("permissions.pandagpt.actions", names_own(actions)),
                ("permissions.pandagpt.vision", names_own(vision)),
            ],
        );

        let data = &self.panda.game_data;
        needs(
            !data.download,
            "panda.game_data.download",
            &[
                ("panda.game_data.release", data.release.is_some()),
                ("panda.game_data.mirror", data.mirror.is_some()),
            ],
        );
        needs(
            data.server_folder.is_none(),
            "panda.game_data.server_folder",
            &[
                ("panda.game_data.hidden_packs", !data.hidden_packs.is_empty()),
                ("panda.game_data.hidden_namespaces", !data.hidden_namespaces.is_empty()),
            ],
        );

        let (proxy, default) = (&self.proxy, &default.proxy);
        needs(
            self.admin.listen.is_none(),
            "admin.listen",
            &[("admin.token_file", self.admin != Admin::default())],
        );
        needs(
            !matches!(proxy.forwarding, Forwarding::Velocity | Forwarding::BungeeGuard),
            "proxy.forwarding: velocity or bungeeguard",
            &[(
                "proxy.forwarding_secret_file",
                proxy.forwarding_secret_file != default.forwarding_secret_file,
            )],
        );
        needs(
            proxy.forwarding != Forwarding::SessionBridge,
            "proxy.forwarding: session_bridge",
            &[("proxy.session_bridge", proxy.session_bridge != default.session_bridge)],
        );
        needs(
            proxy.floodgate_key_file.is_none(),
            "proxy.floodgate_key_file",
            &[
                ("proxy.floodgate_from", proxy.floodgate_from != default.floodgate_from),
                ("proxy.floodgate_prefix", proxy.floodgate_prefix != default.floodgate_prefix),
                ("proxy.floodgate_links", proxy.floodgate_links != default.floodgate_links),
            ],
        );
        needs(
            proxy.forwarding == Forwarding::Passthrough,
            "another proxy.forwarding: in passthrough, the proxy in front lets Bedrock players in",
            &[("proxy.floodgate_key_file", proxy.floodgate_key_file.is_some())],
        );
        needs(
            !proxy.proxy_protocol.send,
            "proxy.proxy_protocol.send",
            &[(
                "proxy.proxy_protocol.send_version",
                proxy.proxy_protocol.send_version != default.proxy_protocol.send_version,
            )],
        );
        warnings
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn warnings(text: &str) -> Vec<String> {
        Config::parse(text.as_bytes()).unwrap().unfinished()
    }

    #[test]
    fn each_half_filled_setting_names_its_other_half() {
        let execute = "panda: {command_awareness: {allow_execution: true";
        for (text, missing) in [
            ("model: {base_url: 'http://h', name: m}", "model.provider is missing"),
            ("model: {provider: none, name: m}", "in spite of model.name:"),
            ("model: {api_key_env: MY_KEY}", "in spite of model.api_key_env:"),
            ("panda: {agent: {personality: Brief.}}", "without model.provider"),
            (
                "panda: {sources: {lookups: [{name: a, description: b, url: 'http://127.0.0.1/'}]}}",
                "panda.sources.lookups has no effect without model.provider",
            ),
            (&format!("{execute}, enabled: false}}}}"), "command_awareness.enabled"),
            (&format!("{execute}, allowed_commands: []}}}}"), "an entry in"),
            (&format!("{execute}}}}}\npermissions: {{pandagpt.actions: nobody}}"), "someone in"),
            ("panda: {command_awareness: {allowed_commands: [rtp]}}", "allow_execution"),
            ("permissions: {pandagpt.use: [command:panda]}", "match nobody"),
            ("proxy: {floodgate_from: [10.0.0.1]}", "without proxy.floodgate_key_file"),
            ("proxy: {floodgate_key_file: a, forwarding: passthrough}", "the proxy in front"),
            ("admin: {token_file: a}", "without admin.listen"),
            ("proxy: {forwarding_secret_file: a}", "velocity or bungeeguard"),
            ("proxy: {session_bridge: {listen: '127.0.0.1:1'}}", "forwarding: session_bridge"),
            ("proxy: {proxy_protocol: {send_version: 1}}", "without proxy.proxy_protocol.send"),
        ] {
            let warnings = warnings(text);
            assert!(matches!(&warnings[..], [only] if only.contains(missing)), "{warnings:?}");
        }
    }

    #[test]
    fn whole_settings_draw_no_warning() {
        let model = "model: {provider: anthropic, name: m}\npanda: {agent: {personality: Brief.}}";
        for text in ["", "model: {api_key_env: null}", model] {
            assert_eq!(warnings(text), [""; 0]);
        }
    }
}
