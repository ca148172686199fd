//! `check` on configs that were written by hand.

use serde_json::{Value, json};

use crate::owner::{Owner, assert_has};
use crate::samples::*;

const BETWEEN: &str = "another proxy seems to be in between";
/// A server of a network, on neither of Panda's ports.
const MEMBER: File =
    ("server.properties", "online-mode=false\nserver-ip=127.0.0.1\nserver-port=30001\n");

fn check(files: &[File], proxy: Value) -> Result<String, String> {
    let owner = Owner::of(files);
    let config =
        json!({ "proxy": proxy, "panda": { "game_data": { "server_folder": owner.server } } });
    std::fs::write(owner.home.path().join("panda.yml"), config.to_string()).unwrap();
    std::fs::write(owner.home.path().join("forwarding.secret"), "t0p-s3cret").unwrap();
    owner.check()
}

#[test]
fn a_mode_that_would_empty_inventories_fails_and_gets_no_edits() {
    for (files, proxy) in [
        (&[ONLINE][..], json!({})),
        (&[OFFLINE, ACCOUNT], json!({})),
        (&[ONLINE, PAPER], json!({ "forwarding": "velocity", "online_mode": false })),
    ] {
        let said = check(files, proxy).unwrap_err();
        assert_has(&said, &["FAIL server", "lose their inventories", "init --from"]);
        assert!(!said.contains("online-mode=false"), "{said}");
    }
}

#[test]
fn each_disagreement_names_its_file_and_line_and_no_secret() {
    let guard = ("plugins/BungeeGuard.jar", "");
    for (files, mode, expected) in [
        (&[OFFLINE][..], "session_bridge", "server.properties needs online-mode=true"),
        (&[OFFLINE, PAPER], "velocity", "(under proxies > velocity) needs enabled: true"),
        (&[OFFLINE, PAPER_BEHIND_VELOCITY], "velocity", "needs secret: \"THE_SECRET\""),
        (&[OFFLINE, PAPER_BEHIND_VELOCITY], "none", "needs enabled: false"),
        (&[OFFLINE, SPIGOT], "bungeecord", "spigot.yml (under settings) needs bungeecord: true"),
        (&[OFFLINE, SPIGOT_BEHIND_BUNGEE, guard], "bungeecord", "BungeeGuard demands one"),
        (&[ONLINE, FABRIC_PROXY], "session_bridge", "refused by the server's mod"),
        (&[VELOCITY], "velocity", "cannot be read by Velocity"),
        (&[BUNGEE], "session_bridge", "cannot be read by BungeeCord"),
    ] {
        let proxy =
            json!({ "forwarding": mode, "listen": "127.0.0.1:1", "backend": "127.0.0.1:25565" });
        let said = check(files, proxy).unwrap_err();
        assert_has(&said, &["FAIL server", expected]);
        assert!(!said.contains("hunter2") && !said.contains("t0p-s3cret"), "{said}");
    }
    let sending = json!({ "forwarding": "session_bridge", "proxy_protocol": { "send": true } });
    assert_has(&check(&[VELOCITY], sending).unwrap_err(), &["needs haproxy-protocol = true"]);
}

#[test]
fn what_the_files_cannot_prove_is_only_a_warning() {
    let listeners =
        "online_mode: false\nlisteners: [{host: '127.0.0.1:25566'}, {host: '0.0.0.0:2'}]";
    for (files, mode, expected) in [
        (&[OFFLINE][..], "none", "needs server-port=25566"),
        (&[OFFLINE], "none", "needs server-ip=127.0.0.1"),
        (&[OFFLINE, FABRIC], "velocity", "found nothing with which Fabric could read"),
        (&[ONLINE, NO_ACCOUNT], "session_bridge", "1 of the world's 1 players"),
        (&[("config.yml", listeners)], "none", "another listener on 0.0.0.0:2"),
        (&[MEMBER, PAPER_BEHIND_VELOCITY], "session_bridge", BETWEEN),
        (&[MEMBER, PAPER_BEHIND_VELOCITY], "velocity", BETWEEN),
        (&[MEMBER, NEOFORGE, ACCOUNT], "session_bridge", BETWEEN),
        (&[OFFLINE, SPIGOT_BEHIND_BUNGEE, GEYSER], "bungeecord", "must move to standalone"),
        (&[OFFLINE, FABRIC_PROXY, FLOODGATE, OWN_LINKS], "velocity", "enable-own-linking"),
        (&[], "none", "were not compared"),
    ] {
        assert_has(
            &check(files, json!({ "forwarding": mode })).unwrap(),
            &["warn server", expected],
        );
    }
}

#[test]
fn a_forgotten_edit_does_not_turn_the_comparison_off() {
    let paper = |secret| {
        let text: &str = PAPER_BEHIND_VELOCITY.1.replace("hunter2", secret).leak();
        (PAPER.0, text)
    };
    let velocity = || json!({ "forwarding": "velocity" });
    for files in
        [[OFFLINE, paper("THE_SECRET")], [OFFLINE, paper("a")], [MEMBER, paper("THE_SECRET")]]
    {
        let said = check(&files, velocity()).unwrap_err();
        assert_has(&said, &["needs secret:", "needs server-port=25566"]);
    }
    let said = check(&[MEMBER, paper("t0p-s3cret")], velocity()).unwrap();
    assert_has(&said, &["needs server-port=25566"]);

    let tokens = ("plugins/BungeeGuard/config.yml", "allowed-tokens: [t0p-s3cret]");
    let files = [MEMBER, SPIGOT_BEHIND_BUNGEE, ("plugins/BungeeGuard.jar", ""), tokens];
    let said = check(&files, json!({ "forwarding": "bungeeguard" })).unwrap();
    assert_has(&said, &["needs server-port=25566"]);
}
