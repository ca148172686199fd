use uuid::Uuid;

use super::*;

fn parse(text: &str) -> Config {
    Config::parse(text.as_bytes()).unwrap()
}

#[test]
fn the_shipped_file_and_an_empty_one_are_the_defaults() {
    for text in
        [include_str!("../../config/panda.yml"), "", "# nothing\n", "proxy:\npanda:\n  agent:\n"]
    {
        assert_eq!(parse(text), Config::default());
    }
}

#[test]
fn files_as_editors_save_them_read_the_same() {
    let clean = "panda:\n  server_id: 生存\nproxy:\n  online_mode: false\n";
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    assert_eq!(parse(clean).panda.server_id, "生存");
    for bytes in [windows.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(Config::parse(&bytes).unwrap(), parse(clean));
    }
}

#[test]
fn values_as_people_type_them_read_the_same() {
    for (typed, clean) in [
        ("proxy: {online_mode: No}", "proxy: {online_mode: false}"),
        ("proxy: {backend: mc.example.com}", "proxy: {backend: 'mc.example.com:25565'}"),
        ("proxy: {listen: '::1'}", "proxy: {listen: '[::1]:25565'}"),
        ("model: {timeout_seconds: '9'}", "model: {timeout_seconds: 9}"),
        ("panda: {server_id: 007}", "panda: {server_id: '007'}"),
        (
            "panda: {command_awareness: {allowed_commands: [/Warp  Shop]}}",
            "panda: {command_awareness: {allowed_commands: [warp shop]}}",
        ),
    ] {
        assert_eq!(parse(typed), parse(clean));
        assert_ne!(parse(typed), Config::default());
    }
    for base in ["http://h/v1", "http://h/v1/", "http://h/v1/chat/completions"] {
        let url = base.parse::<HttpUrl>().unwrap().endpoint("/chat/completions");
        assert_eq!(url.as_str(), "http://h/v1/chat/completions");
    }
}

#[test]
fn model_defaults_fill_what_is_left_out() {
    let url = |base: &str| {
        let text = format!("model: {{provider: anthropic, name: m, base_url: {base}}}");
        parse(&text).model.url().unwrap().to_string()
    };
    assert_eq!(url("null"), "https://api.anthropic.com/v1/messages");
    for base in ["http://h/a", "http://h/a/v1/", "http://h/a/v1/messages"] {
        assert_eq!(url(base), "http://h/a/v1/messages");
    }
    let limits = parse("model: {daily_tokens: {per_player: null}}").model.daily_tokens;
    assert_eq!((limits.per_player, limits.total), (None, Some(2_000_000)));
}

#[test]
fn a_grant_takes_names_uuids_and_ops() {
    let list =
        "permissions: {pandagpt.actions: [ops, player1, 00000000-0000-0000-0000-000000000002]}";
    let grant = parse(list).permissions.actions;
    let holds = |name, id, is_operator| grant.includes(name, Uuid::from_u128(id), is_operator);
    assert!(holds("Player1", 1, false) && holds("Player2", 2, false) && holds("Player3", 3, true));
    assert!(!holds("Player3", 3, false) && !holds("ops", 3, false));
}

#[test]
fn every_error_names_its_key() {
    let model = "model: {provider: openai, base_url: 'http://h', name: m";
    for (text, expected) in [
        ("proxy:\n  lisen: a", "did you mean `listen`?"),
        ("\nproxy:\n  online_mode: maybe", "proxy.online_mode: expected true or false at line 3"),
        ("proxy:\n  online_mode:", "proxy.online_mode: a value is missing"),
        ("proxy:\n\tlisten: a", "line 2 is indented with a tab"),
        ("model:\n  name:\u{a0}hunter2\n  provider: none", "line 2 has a full-width colon or a no"),
        ("model:\n  name：hunter2", "line 2 has a full-width colon"),
        ("model:\n  hunter2\n  provider: none", "line 2 is not valid YAML"),
        ("```yaml\nproxy:", "line 1 is not valid YAML"),
        ("proxy: {backend: 25566}", "proxy.backend: expected HOST:PORT"),
        ("proxy: {backend: 'a:99999'}", "proxy.backend: the port"),
        ("proxy: {}\nproxy: {}", "duplicate field `proxy`"),
        ("model: {timeout_seconds: -1}", "model.timeout_seconds: expected a whole number"),
        ("model: {timeout_seconds: 0}", "model.timeout_seconds: must be at least 1"),
        ("model: {provider: openai}", "model.base_url: needed"),
        ("model: {base_url: 'localhost:11434'}", "model.base_url: expected a URL"),
        ("model: {api_key_env: sk-hunter2}", "model.api_key_env: expected the name"),
        ("permissions: {pandagpt.use: evryone}", "permissions.pandagpt.use: invalid value"),
        ("permissions: {pandagpt.use: [nobody]}", "permissions.pandagpt.use[0]"),
        ("storage: {url: panda.db}", "storage.url: expected sqlite://"),
        ("panda: {command_awareness: {executor: console}}", "command_awareness.executor"),
        ("panda: {command_awareness: {allowed_commands: spawn}}", "allowed_commands: invalid type"),
        ("panda: {command_awareness: {blocked_commands: [warp a]}}", "blocked_commands: expected"),
        ("panda: {command_awareness: {error_patterns: ['a)|(b']}}", "error_patterns[0]"),
        ("proxy: {forwarding: paper}", "proxy.forwarding: expected none, velocity"),
        ("proxy: {forwarding: session_bridge, online_mode: no}", "needs online mode"),
        ("proxy: {session_bridge: {listen: '0.0.0.0:1'}}", "listen: expected a loopback"),
        ("proxy: {proxy_protocol: {accept_from: [10.0.0.0/33]}}", "accept_from[0]: expected"),
        ("model: {provider: anthropic}", "model.name: needed"),
        ("model: {max_output_tokens: 0}", "model.max_output_tokens: must be at least 1"),
        ("model: {max_concurrent: 0}", "model.max_concurrent: must be at least 1"),
        ("model: {daily_tokens: null}", "model.daily_tokens: set per_player or total"),
        (
            &format!("{model}, daily_tokens: {{total: 0}}}}"),
            "model.daily_tokens.total: must be at least 1",
        ),
        ("storage: {url: 'postgres://u:hunter2@h/db'}", "storage.url: this setting is not"),
        ("admin: {listen: '127.0.0.1:9225'}", "admin.listen: this setting is not"),
        ("panda: {login_gate: '(Welcome'}", "panda.login_gate: regex parse error"),
    ] {
        let error = format!("{:#}", Config::parse(text.as_bytes()).unwrap_err());
        assert!(error.contains(expected) && !error.contains("hunter2"), "{text}: {error}");
    }
}
