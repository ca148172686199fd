//! Files as editors save them, and folders that are no server's.

use crate::owner::{Owner, assert_has};
use crate::samples::*;

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn files_from_windows_editors_give_the_same_edits() {
    let ways: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{feff}{text}").into(),
        |text| utf16(&text.replace('\n', "\r\n")),
        // A comment in Windows-1252.
        |text| [b"# caf\xe9\r\n", text.as_bytes()].concat(),
    ];
    for files in [&[OFFLINE, SPIGOT, PAPER][..], &[OFFLINE, PAPER_1_16], &[VELOCITY], &[BUNGEE]] {
        let results = ways.map(|save| {
            let owner = Owner::of(&[]);
            files.iter().for_each(|(name, text)| owner.write(name, save(text)));
            let said = owner.init().unwrap();
            let old = said.lines().filter_map(|line| Some(line.split_once("to undo: ")?.1.into()));
            let proxy = &owner.config()["proxy"];
            (
                Vec::<String>::from_iter(old),
                proxy["forwarding"].clone(),
                proxy["online_mode"].clone(),
            )
        });
        assert!(results[0].0.len() >= 4);
        assert!(results.iter().all(|result| *result == results[0]), "{results:#?}");
    }
}

#[test]
fn yamls_other_words_and_repeated_keys_are_read_as_the_server_reads_them() {
    let spigot = ("spigot.yml", "settings:\n  bungeecord: false\n  bungeecord: Yes\n1: one\n");
    let owner = Owner::of(&[OFFLINE, spigot]);
    owner.init().unwrap();
    assert_eq!(owner.config()["proxy"]["forwarding"], "passthrough");
}

#[test]
fn what_cannot_be_read_for_sure_is_named_and_nothing_is_written() {
    let properties = |text: &'static str| vec![("server.properties", text)];
    for (files, expected) in [
        (
            properties("online-mode=true \n"),
            "online-mode is \"true \", which the server reads as false",
        ),
        (properties("online-mode=yes"), "online-mode is \"yes\""),
        (properties("server-port=$PORT"), "server.properties: server-port is \"$PORT\""),
        (properties("server-port=70000"), "server-port is \"70000\""),
        (properties("server-ip=a b"), "server-ip is \"a b\""),
        (properties("\0\0\0"), "server.properties: it is not text"),
        (
            vec![ONLINE, ("spigot.yml", "settings:\n\tbungeecord: true")],
            "spigot.yml: it is not valid YAML",
        ),
        (
            vec![("velocity.toml", "\nforwarding-secret = hunter2")],
            "velocity.toml: line 2 is not valid",
        ),
        (vec![("config.yml", "listeners: [{host: 'unix:///run/a'}]")], "listeners.0.host is"),
        (vec![ONLINE, VELOCITY], "has both server.properties and velocity.toml"),
    ] {
        let error = Owner::of(&files).init().unwrap_err();
        assert_has(&error, &[expected]);
        assert!(!error.contains("hunter2"), "{error}");
    }
}

#[test]
fn a_folder_that_is_no_server_is_told_what_was_looked_for() {
    let owner = Owner::of(&[("config.yml", "colour: red"), ("lobby/server.properties", "")]);
    let looked_for = ["server.properties", "velocity.toml", "config.yml", "such a file: lobby"];
    assert_has(&owner.init().unwrap_err(), &looked_for);
    let missing = owner.run(&["init", "--from", "nowhere"]).unwrap_err();
    assert_has(&missing, &["cannot open the folder nowhere"]);
}
