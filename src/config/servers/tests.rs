use super::*;

fn parse(text: &str) -> Config {
    Config::parse(text.as_bytes()).unwrap()
}

fn only_entry(text: &str) -> Config {
    parse(text).entries().next().unwrap().1
}

#[test]
fn an_entry_that_sets_nothing_is_the_top_level_under_another_id() {
    let unusual = "panda:\n  trigger_word: 007\n  game_data: {release: 1.20}\n  login_gate: ['a', 1]\n  \
        places: [{name: 1, at: [1, 2, -3]}, {name: b, at: 4 5 6}]\n  perception: {enabled: no}\n\
        permissions: {pandagpt.use: [123, ops]}\n";
    for top in [&include_str!("../../../config/panda.yml").replace("servers: {}", ""), unusual, ""]
    {
        let mut expected = parse(top);
        expected.panda.server_id = "01".into();
        let entry = "servers:\n  01:\n    hosts: a\n    proxy:\n    panda:\n      perception:\n";
        assert_eq!(only_entry(&format!("{top}{entry}")), expected);
    }
}

#[test]
fn sections_merge_and_lists_and_regions_are_replaced() {
    let merged = only_entry(
        "proxy: {forwarding: bungeecord, proxy_protocol: {send: true, accept_from: [10.0.0.1]}}
panda:
  perception: {suggestion_seconds: 5, proactive: false}
  sources: {knowledge: [a, b], regions: {overworld: a}}
servers:
  s:
    hosts: a
    proxy: {backend: 'b:1', proxy_protocol: {send: false}}
    panda:
      trigger_word: null
      perception: {proactive: true}
      sources: {knowledge: [c], regions: {the_end: c}}",
    );
    let expected =
        "proxy: {backend: 'b:1', forwarding: bungeecord, proxy_protocol: {accept_from: [10.0.0.1]}}
panda:
  server_id: s
  trigger_word: null
  perception: {suggestion_seconds: 5}
  sources: {knowledge: [c], regions: {the_end: c}}";
    assert_eq!(merged, parse(expected));
}

#[test]
fn the_closest_pattern_wins() {
    let Config { servers, .. } = parse(
        "servers: {exact: {hosts: A.b.Example.com.}, near: {hosts: '*.b.example.com'}, far: {hosts: '*.example.com'},
          seeded: {worlds: ['minecraft:overworld@-5']}, any: {worlds: Overworld}}",
    );
    let name = |entry: Option<&Entry>| entry.map_or(String::new(), |it| it.name.clone());
    let hosts =
        ["a.B.example.com.", "c.a.b.example.com", "b.example.com", "example.com", "xexample.com"];
    assert_eq!(hosts.map(|it| name(servers.for_host(it))), ["exact", "near", "far", "", ""]);
    let worlds =
        [("minecraft:overworld", -5), ("minecraft:overworld", 5), ("minecraft:the_end", -5)];
    let entries =
        worlds.map(|(dimension, seed)| name(servers.for_world(&WorldName::new(dimension, seed))));
    assert_eq!(entries, ["seeded", "any", ""]);
}

#[test]
fn every_refusal_names_its_cause_and_line() {
    let (host, world) = ("hosts: a", "worlds: overworld");
    for (first, second, cause) in [
        (host, "proxy: {online_mode: false}", "s.proxy.online_mode: a client chooses"),
        (host, "proxy: {session_server: 'http://h'}", "s.proxy.session_server: a client chooses"),
        (host, "proxy: {forwarding: passthrough}", "s.proxy.forwarding: a client chooses"),
        (host, "proxy: {floodgate_from: 10.0.0.1}", "s.proxy.floodgate_from: a client chooses"),
        (host, "panda: {login_gate: Welcome}", "s.panda.login_gate: a client chooses"),
        (host, "proxy: {listen: 'a:1'}", "s.proxy.listen: this holds for the whole proxy"),
        (host, "proxy: {limits: {login_seconds: 1}}", "login_seconds: this holds for the whole"),
        (
            host,
            "proxy: {proxy_protocol: {accept_from: []}}",
            "accept_from: this holds for the whole",
        ),
        (host, "panda: {perception: {terrain_mib: 1}}", "terrain_mib: this holds for the whole"),
        (host, "panda: {server_id: b}", "name is its server_id"),
        (host, "permissions: {pandagpt.admin: ops}", "acts on every server"),
        (host, "panda: {agent: {max_steps: 0}}", "s.panda.agent.max_steps: must be at least 1"),
        (host, "panda: {agent: {max_step: 1}}", "did you mean `max_steps`?"),
        (host, "model: {}", "unknown field `model`"),
        (host, "fallback: s", "one of first, default"),
        (host, "fallback: arena", "one of first, default"),
        (world, "proxy: {backend: 'a:1'}", "s.proxy.backend: an entry by worlds"),
        (world, "panda: {server_id: b}", "keeps its backend's"),
        (world, "fallback: first", "s.fallback: an entry by worlds"),
        (world, "hosts: a", "s.hosts: an entry by worlds"),
        (world, "panda: {perception: {enabled: false}}", "set proactive: false"),
        (world, "panda: {game_data: {download: true}}", "not for a world"),
        ("#", "hosts: [TAKEN.]", "taken is listed for first too"),
        ("#", "worlds: [minecraft:the_end]", "the_end is listed for arena too"),
        ("#", "hosts: ['a:25565']", "no port"),
        ("#", "hosts: ['a.*.com']", "no port"),
        ("#", "hosts: [*.example.com]", "in quotes"),
        ("#", "hosts: [熊猫.example]", "xn--"),
        ("#", "worlds: [overworld@1.5]", "as /pandaadmin status prints it"),
        ("#", "panda: {}", "servers.s: nobody can reach it"),
    ] {
        let others = "  first: {hosts: taken}\n  arena: {worlds: the_end}";
        let text = format!("servers:\n{others}\n  s:\n    {first}\n    {second}");
        let error = format!("{:#}", Config::parse(text.as_bytes()).unwrap_err());
        assert!(error.contains(cause) && error.contains("line 6"), "{second}: {error}");
    }
    let many = String::from_iter((0..=MAX_ENTRIES).map(|n| format!("\n  s{n}: {{hosts: h{n}}}")));
    for (text, cause) in [
        ("servers: {default: {hosts: a}}", "the top level's panda.server_id"),
        ("servers: {a: {hosts: a}, a: {hosts: b}}", "a is listed twice"),
        ("servers: [{hosts: a}]", "with no dash"),
        (
            "panda: {login_gate: a}\nservers: {a: {hosts: a, panda: {login_gate: null}}}",
            "a gate or none",
        ),
        (
            "proxy: {forwarding: passthrough}\nservers: {a: {hosts: a, proxy: {forwarding: none}}}",
            "or for none",
        ),
        (&format!("servers:{many}"), "at most 64"),
    ] {
        let error = format!("{:#}", Config::parse(text.as_bytes()).unwrap_err());
        assert!(error.contains(cause) && error.contains("line "), "{text}: {error}");
    }
}
