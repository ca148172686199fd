//! The mode, the addresses and the edits that each kind of server gets.

use std::fs;

use crate::owner::{Owner, assert_has};
use crate::samples::*;

/// Checks the choice, and that the printed edits are all that `check` then asks for.
#[track_caller]
fn set_up(files: &[File], kind: &str, mode: &str, is_online: bool) -> String {
    let owner = Owner::of(files);
    let said = owner.init().unwrap();
    assert_has(&said, &[&format!("Found {kind} in")]);
    let config = owner.config();
    assert_eq!(config["proxy"]["forwarding"], mode, "{said}");
    assert_eq!(config["proxy"]["compression"], "auto");
    assert_eq!(config["proxy"]["online_mode"], is_online, "{said}");
    assert!(config["proxy"]["listen"].as_str().unwrap().ends_with(":25565"));
    assert!(config["panda"]["game_data"]["server_folder"].as_str().unwrap().contains("服务器"));
    assert_eq!(!owner.secret().is_empty(), ["velocity", "bungeeguard"].contains(&mode));

    let agreement = format!("ok   server   the files of {kind} agree with forwarding: {mode}");
    assert!(!owner.check().unwrap_or_else(|failed| failed).contains(&agreement));
    owner.follow(&said);
    assert_has(&owner.check().unwrap(), &[&agreement]);
    said
}

#[test]
fn a_server_with_no_forwarding_of_its_own_stays_online_behind_the_bridge() {
    for (files, kind) in [
        (&[ONLINE][..], "Vanilla"),
        (&[ONLINE, FABRIC], "Fabric"),
        (&[ONLINE, FORGE], "Forge"),
        (&[ONLINE, NEOFORGE], "NeoForge"),
        (&[ONLINE, FORGE, SPIGOT], "Forge"),
        // The mod is gone, and its settings are left.
        (&[ONLINE, ("config/FabricProxy-Lite.toml", "secret = 'old'")], "Fabric"),
        // The game's own default is online mode, on 25565.
        (&[("server.properties", "")], "Vanilla"),
    ] {
        let said = set_up(files, kind, "session_bridge", true);
        assert_has(
            &said,
            &["server-ip=127.0.0.1", "-Dminecraft.api.session.host=http://127.0.0.1:"],
        );
        assert!(!said.contains("online-mode="), "{said}");
    }
}

#[test]
fn paper_and_the_mods_get_velocity_forwarding() {
    let library = ("libraries/net/neoforged/srgutils/1.0.9/srgutils.jar", "");
    let said = set_up(&[ONLINE, SPIGOT, PAPER, library, ACCOUNT], "Paper", "velocity", true);
    assert_has(&said, &["online-mode=false", "config/paper-global.yml (under proxies > velocity)"]);
    let said = set_up(&[ONLINE, SPIGOT, PAPER_1_16], "Paper", "velocity", true);
    assert_has(&said, &["paper.yml (under settings > velocity-support)", "online-mode: true "]);

    let said = set_up(&[ONLINE, FABRIC, FABRIC_PROXY], "Fabric", "velocity", true);
    assert!(!said.contains("online-mode="), "{said}");
    for config in [
        ("config/proxy-compatible-forge.toml", "[forwarding]\nenabled = true\nsecret = \"\"\n"),
        ("config/pcf-common.toml", "[modernForwarding]\n\tforwardingSecret = \"\"\n"),
    ] {
        let said = set_up(&[ONLINE, FORGE, FORGE_PROXY, config], "Forge", "velocity", true);
        assert_has(&said, &["online-mode=false", config.0]);
    }
}

#[test]
fn spigot_and_servers_with_old_clients_get_bungeecords_forwarding() {
    set_up(&[ONLINE, SPIGOT], "Spigot", "bungeecord", true);
    set_up(&[ONLINE, SPIGOT, PAPER_1_12], "Paper", "bungeecord", true);
    let rewind = ("plugins/ViaRewind-4.0.5.jar", "");
    set_up(&[ONLINE, SPIGOT, PAPER, rewind], "Paper", "bungeecord", true);
    let jar = ("plugins/BungeeGuard.jar", "");
    let tokens = ("plugins/BungeeGuard/config.yml", "allowed-tokens:\n- other\n");
    set_up(&[ONLINE, SPIGOT, jar, tokens], "Spigot", "bungeeguard", true);
}

#[test]
fn an_offline_server_keeps_its_offline_uuids() {
    set_up(&[OFFLINE, NO_ACCOUNT], "Vanilla", "none", false);
    set_up(&[OFFLINE, SPIGOT], "Spigot", "bungeecord", false);
    set_up(&[OFFLINE, SPIGOT, PAPER, NO_ACCOUNT, ACCOUNT], "Paper", "velocity", false);
}

#[test]
fn a_world_of_accounts_that_was_switched_to_offline_mode_gets_its_uuids_back() {
    let said = set_up(&[OFFLINE, ACCOUNT], "Vanilla", "session_bridge", true);
    assert_has(&said, &["online-mode=true", "every player in its world"]);
    assert_has(&said, &["If a proxy is in front, use passthrough and do not make these edits"]);
    let moved = ("world/players/data/3f1c9a52-7be0-4d16-9a03-52c8e1b7d4aa.dat", "");
    set_up(&[OFFLINE, SPIGOT, PAPER, moved], "Paper", "velocity", true);
}

#[test]
fn a_server_behind_a_proxy_keeps_its_forwarding() {
    let secret = ("config/FabricProxy-Lite.toml", "secret = \"hunter2\"");
    for (files, kind, is_online) in [
        (&[OFFLINE, SPIGOT, PAPER_BEHIND_VELOCITY][..], "Paper", true),
        (&[OFFLINE, SPIGOT_BEHIND_BUNGEE, ACCOUNT], "Spigot", true),
        (&[OFFLINE, SPIGOT_BEHIND_BUNGEE, PAPER, NO_ACCOUNT], "Paper", false),
        (&[ONLINE, FABRIC_PROXY, secret], "Fabric", true),
    ] {
        let said = set_up(files, kind, "passthrough", is_online);
        assert_has(&said, &["Panda takes 127.0.0.1:25565"]);
        assert_eq!(said.matches("to undo").count(), 2, "only the address moves: {said}");
    }
}

#[test]
fn an_offline_world_of_accounts_on_a_private_address_is_behind_a_proxy() {
    for ip in ["127.0.0.1", "10.0.0.7", "fd00::7"] {
        let text = OFFLINE.1.replace("server-ip=", &format!("server-ip={ip}")).leak();
        let files = [(OFFLINE.0, &*text), NEOFORGE, ("mods/neovelocity-1.2.jar", ""), ACCOUNT];
        let said = set_up(&files, "NeoForge", "passthrough", true);
        assert!(!said.contains("to undo: online-mode"), "{said}");
        set_up(&files[..3], "NeoForge", "none", false);
    }
}

#[test]
fn geyser_in_the_server_keeps_its_forwarding_off() {
    let fabric = ("mods/geyser-fabric-2.6.0.jar", "");
    for (files, kind, mode, is_online) in [
        (&[ONLINE, SPIGOT, PAPER, GEYSER, FLOODGATE][..], "Paper", "session_bridge", true),
        (&[ONLINE, SPIGOT, GEYSER], "Spigot", "session_bridge", true),
        (&[ONLINE, FABRIC, fabric], "Fabric", "session_bridge", true),
        (&[OFFLINE, SPIGOT, PAPER, GEYSER], "Paper", "none", false),
    ] {
        let said = set_up(files, kind, mode, is_online);
        assert_has(&said, &["no assistant until Geyser is standalone"]);
        assert!(!said.contains("must move"), "{said}");
    }
    let velocity = [VELOCITY, ("plugins/Geyser-Velocity.jar", "")];
    assert_has(&set_up(&velocity, "Velocity", "session_bridge", true), &["use-proxy-protocol"]);
    let other = ("plugins/GeyserSkinManager-Spigot.jar", "");
    set_up(&[ONLINE, SPIGOT, PAPER, other], "Paper", "velocity", true);
}

#[test]
fn geyser_must_move_out_where_the_server_will_demand_forwarding() {
    let guard = ("plugins/BungeeGuard.jar", "");
    for (owner, mode) in [
        (Owner::of(&[ONLINE, SPIGOT, GEYSER]).with_release("1.15.2"), "bungeecord"),
        (Owner::of(&[ONLINE, SPIGOT, PAPER_1_12, GEYSER]), "bungeecord"),
        (Owner::of(&[ONLINE, SPIGOT, guard, GEYSER]), "bungeeguard"),
        (Owner::of(&[ONLINE, FABRIC, FABRIC_PROXY, ("mods/Geyser-Fabric.jar", "")]), "velocity"),
        (Owner::of(&[BUNGEE, ("plugins/Geyser-BungeeCord.jar", "")]), "bungeeguard"),
    ] {
        let said = owner.init().unwrap();
        assert_eq!(owner.config()["proxy"]["forwarding"], mode, "{said}");
        assert_has(said.split_once("\n2. ").unwrap().0, &["must move to standalone"]);
    }
}

#[test]
fn floodgates_own_links_get_a_mode_in_which_they_work() {
    set_up(&[ONLINE, SPIGOT, PAPER, FLOODGATE, OWN_LINKS], "Paper", "bungeecord", true);
    let jar = ("plugins/BungeeGuard.jar", "");
    let tokens = ("plugins/BungeeGuard/config.yml", "allowed-tokens:\n- other\n");
    set_up(
        &[ONLINE, SPIGOT, PAPER, FLOODGATE, OWN_LINKS, jar, tokens],
        "Paper",
        "bungeeguard",
        true,
    );

    let off = (OWN_LINKS.0, "player-link: {enabled: false, enable-own-linking: true}");
    set_up(&[ONLINE, SPIGOT, PAPER, FLOODGATE, off], "Paper", "velocity", true);
    set_up(&[ONLINE, SPIGOT, PAPER, OWN_LINKS], "Paper", "velocity", true);
}

#[test]
fn a_stray_file_of_forges_makes_no_other_server_forge() {
    let args = ("user_jvm_args.txt", "");
    for (files, kind, mode, is_named) in [
        (&[ONLINE, SPIGOT, PAPER, args][..], "Paper", "velocity", false),
        (&[ONLINE, SPIGOT, PAPER, GEYSER, args], "Paper", "session_bridge", false),
        (&[ONLINE, SPIGOT, args], "Spigot", "bungeecord", false),
        (&[ONLINE, FABRIC, args], "Fabric", "session_bridge", false),
        (&[VELOCITY, args], "Velocity", "session_bridge", false),
        (&[ONLINE, args], "Forge", "session_bridge", true),
        (&[ONLINE, NEOFORGE, args], "NeoForge", "session_bridge", true),
    ] {
        assert_eq!(set_up(files, kind, mode, true).contains(args.0), is_named, "{kind}");
    }
}

#[test]
fn a_proxy_moves_behind_panda() {
    let said = set_up(&[VELOCITY], "Velocity", "session_bridge", true);
    assert_has(
        &said,
        &["haproxy-protocol = true", "login-ratelimit = 0", "-Dmojang.sessionserver="],
    );
    assert!(!said.contains(":26565"), "the lobby has that port: {said}");

    let said = set_up(&[BUNGEE], "BungeeCord", "bungeeguard", true);
    assert_has(&said, &["online_mode: false", "PandaIdentity.jar", "bind_local_address: false"]);
    let said = set_up(&[BUNGEE, ("waterfall.yml", "")], "Waterfall", "session_bridge", true);
    assert_has(&said, &["connection_throttle: -1", "-Dwaterfall.auth.url="]);

    // Its servers have always seen offline UUIDs.
    let unforwarded = BUNGEE.1.replace("ip_forward: true", "ip_forward: false").leak();
    set_up(&[("config.yml", unforwarded)], "BungeeCord", "none", true);
}

#[test]
fn the_release_decides_the_flags_and_whether_the_bridge_can_work() {
    let init = |release: &str| Owner::of(&[ONLINE]).with_release(release).init();
    let (hosts, discovery, key) =
        ("api.session.host", "api.discovery.host", "secure-profile=false");
    for (release, expected) in [
        ("1.16", [true, false, false]),
        ("1.19.2", [true, false, true]),
        ("1.19.3", [true, false, false]),
        ("26.3-snapshot-2", [false, true, false]),
        ("24w14a", [true, true, false]),
    ] {
        let said = init(release).unwrap();
        assert_eq!([hosts, discovery, key].map(|part| said.contains(part)), expected, "{said}");
    }
    assert_has(&init("1.15.2").unwrap_err(), &["Vanilla 1.15.2", "lose their inventories"]);
}

#[test]
fn panda_takes_over_the_address_and_the_check_of_players_addresses() {
    let text =
        "server-ip=\\:\\:1\nserver-port=25566\nrcon.port=25567\nprevent-proxy-connections=true";
    let owner = Owner::of(&[("server.properties", text)]);
    assert_has(&owner.init().unwrap(), &["prevent-proxy-connections=false"]);
    let proxy = &owner.config()["proxy"];
    assert_eq!(proxy["listen"], "[::1]:25566");
    assert_eq!(proxy["prevent_proxy_connections"], true);
    let [backend, bridge] = [&proxy["backend"], &proxy["session_bridge"]["listen"]]
        .map(|address| address.as_str().unwrap().strip_prefix("127.0.0.1:").unwrap());
    assert!("25567" < backend && backend < bridge, "{proxy}");
}

#[test]
fn a_secret_is_new_private_unprinted_and_never_replaced() {
    let [first, second] = [(); 2].map(|()| Owner::of(&[ONLINE, PAPER]));
    let said = first.init().unwrap();
    second.init().unwrap();
    let secret = first.secret();
    assert!(secret.len() >= 32 && secret != second.secret() && !said.contains(&secret));
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let file = fs::metadata(first.home.path().join("forwarding.secret")).unwrap();
        assert_eq!(file.permissions().mode() & 0o077, 0);
    }
    assert_has(&first.init().unwrap_err(), &["panda.yml already exists"]);
    fs::remove_file(first.home.path().join("panda.yml")).unwrap();
    first.init().unwrap();
    assert_eq!(first.secret(), secret);
}
