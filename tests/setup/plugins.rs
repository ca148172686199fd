//! What plugins and mods add to the config.

use serde_json::Value;

use crate::owner::{Owner, assert_has};
use crate::samples::*;

#[test]
fn worldguards_files_are_listed_by_dimension_except_a_broken_one() {
    let owner = Owner::of(&[
        SPIGOT,
        ("plugins/worldguard-bukkit-7.0.9-dist.jar", ""),
        ("plugins/WorldGuard/worlds/main/regions.yml", "regions: {}"),
        ("plugins/WorldGuard/worlds/main_nether/config.yml", ""),
        ("plugins/WorldGuard/worlds/Arena/regions.yml", "regions: {}"),
        ("plugins/WorldGuard/worlds/broken/regions.yml", "regions: ["),
    ]);
    owner.write("server.properties", OFFLINE.1.to_owned() + "level-name=main");
    let said = owner.init().unwrap();
    assert_has(&said, &["WorldGuard's world broken is left out"]);
    let config = owner.config();
    let regions = config["panda"]["sources"]["regions"].as_object().unwrap();
    assert_eq!(Vec::from_iter(regions.keys()), ["arena", "overworld", "the_nether"]);
    assert!(regions["the_nether"].as_str().unwrap().contains("main_nether"));
    owner.follow(&said);
    owner.check().unwrap();
}

#[test]
fn authme_gates_an_offline_server_by_its_stock_and_reworded_messages() {
    let jar = ("plugins/AuthMe-5.6.0.jar", "");
    let messages =
        ("plugins/AuthMe/messages/messages_en.yml", "login:\n  success: \"&2You're in: #1.\"");
    let gate = |properties: File| {
        let owner = Owner::of(&[properties, SPIGOT, jar, messages]);
        owner.init().unwrap();
        owner.config()["panda"]["login_gate"].clone()
    };
    let patterns: Vec<String> = serde_json::from_value(gate(OFFLINE)).unwrap();
    let gate_of_all = regex::Regex::new(&format!("^(?:{})$", patterns.join("|"))).unwrap();
    let lines = ["You're in: #1.", "Successful login!", "Вы успешно вошли!", "You're in: #12"];
    assert_eq!(lines.map(|line| gate_of_all.is_match(line)), [true, true, true, false]);
    assert_eq!(gate(ONLINE), Value::Null);
}

#[test]
fn items_last_as_long_as_the_server_says_and_for_ever_in_a_grave() {
    let slow = ("spigot.yml", "world-settings:\n  default:\n    item-despawn-rate: 12000\n");
    for (file, expected) in [
        (("plugins/GravesX-4.9.jar", ""), Value::Null),
        (("mods/corpse-forge-1.20.1.jar", ""), Value::Null),
        (("mods/GravelMiner-1.0.jar", ""), 300.into()),
        (("plugins/GravesX-4.9.jar.disabled", ""), 300.into()),
        (slow, 600.into()),
    ] {
        let owner = Owner::of(&[ONLINE, file]);
        owner.init().unwrap();
        assert_eq!(owner.config()["panda"]["perception"]["despawn_seconds"], expected, "{file:?}");
    }
}

#[test]
fn what_needs_the_owners_attention_is_noted() {
    let balanced = ("config/paper-global.yml", "proxies: {proxy-protocol: true}");
    let owner = Owner::of(&[
        ("server.properties", "enable-rcon=true"),
        balanced,
        ("plugins/ViaVersion-5.2.1.jar", ""),
        ("plugins/floodgate-spigot.jar", ""),
    ]);
    let notes = ["ViaVersion-5.2.1.jar:", "floodgate-spigot.jar:", "RCON", "accept_from"];
    assert_has(&owner.init().unwrap(), &notes);
    assert_eq!(owner.config()["proxy"]["proxy_protocol"]["send"], true);
}

#[test]
fn floodgates_key_prefix_and_linking_are_taken_over() {
    const KEY: &str = "0123456789abcdef";
    let proxy = |files: &[File]| {
        let owner = Owner::of(files);
        owner.follow(&owner.init().unwrap());
        owner.check().unwrap();
        owner.config()["proxy"].clone()
    };
    let (jar, key) = (("plugins/floodgate-spigot.jar", ""), ("plugins/floodgate/key.pem", KEY));
    let config = ("plugins/floodgate/config.yml", "username-prefix: '*'");
    let plugin = proxy(&[ONLINE, PAPER, jar, key, config]);
    assert!(plugin["floodgate_key_file"].as_str().unwrap().ends_with("key.pem"));
    assert_eq!(plugin["floodgate_prefix"], "*");
    assert!(plugin["floodgate_links"].is_string());

    let config =
        "key-file-name: own.pem\nusername-prefix: ''\nplayer-link: {enable-global-linking: false}";
    let modded = proxy(&[
        ONLINE,
        ("mods/Floodgate-Fabric-2.2.4.jar", ""),
        ("config/floodgate/config.yml", config),
        ("config/floodgate/own.pem", KEY),
    ]);
    assert!(modded["floodgate_key_file"].as_str().unwrap().ends_with("own.pem"));
    assert!(modded["floodgate_prefix"].is_null() && modded["floodgate_links"].is_null());

    for files in [&[ONLINE, PAPER, jar][..], &[OFFLINE, PAPER_BEHIND_VELOCITY, jar, key]] {
        assert_eq!(proxy(files)["floodgate_key_file"], Value::Null);
    }
}
