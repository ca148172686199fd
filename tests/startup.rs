//! What stops the program from starting, and what it says.

use std::net::TcpListener;
use std::process::Command;

fn refusal(config: Option<&str>, args: &[&str]) -> String {
    let dir = tempfile::tempdir().unwrap();
    if let Some(config) = config {
        std::fs::write(dir.path().join("panda.yml"), config).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_panda-proxy"));
    let output = command.current_dir(&dir).arg("--offline").args(args).output().unwrap();
    assert!(!output.status.success());
    assert!(!dir.path().join("panda.db").exists());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn each_refusal_names_its_cause() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let listen = ["--listen", &address];
    for (config, args, expected) in [
        (
            Some("panda:\n  agent:\n    max_step: 3\n"),
            &listen[..],
            "panda.yml: panda.agent: unknown field `max_step`",
        ),
        (Some("proxy: {forwarding: velocity}"), &listen, "proxy.forwarding_secret_file"),
        (Some("proxy: {forwarding: session_bridge}"), &listen, "needs online mode"),
        (None, &["--config", "missing.yml"], "cannot read missing.yml"),
        (None, &["--backend", "25566"], "expected HOST:PORT"),
        (None, &listen, "proxy.listen: cannot listen on"),
    ] {
        let error = refusal(config, args);
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_secret_pasted_in_place_of_its_file_is_not_shown() {
    let config = "proxy: {forwarding: velocity, forwarding_secret_file: hunter2}";
    let error = refusal(Some(config), &["check", "--no-probe"]);
    assert!(error.contains("forwarding_secret_file") && !error.contains("hunter2"), "{error}");
}

#[test]
fn a_server_left_on_the_proxys_port_is_told_to_move() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = server.local_addr().unwrap().to_string();
    for command in [&[][..], &["check", "--no-probe"]] {
        let error =
            refusal(None, &[&["--listen", &address, "--backend", &address], command].concat());
        assert!(error.contains("proxy.backend") && error.contains("another port"), "{error}");
    }
}

#[test]
fn init_writes_the_commented_config_and_never_overwrites() {
    let dir = tempfile::tempdir().unwrap();
    let init = |args: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_panda-proxy"));
        command.current_dir(&dir).arg("init").args(args).output().unwrap()
    };
    let read = |name| std::fs::read_to_string(dir.path().join(name)).unwrap();
    assert!(init(&[]).status.success());
    assert_eq!(read("panda.yml"), include_str!("../config/panda.yml"));

    std::fs::write(dir.path().join("panda.yml"), "not: [valid").unwrap();
    let again = init(&[]);
    assert!(!again.status.success());
    assert!(String::from_utf8_lossy(&again.stderr).contains("panda.yml already exists"));
    assert_eq!(read("panda.yml"), "not: [valid");

    assert!(init(&["--config", "other.yml"]).status.success());
    assert_eq!(read("other.yml"), include_str!("../config/panda.yml"));
}
