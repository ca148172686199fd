//! Settings that come from environment variables.

use std::process::Command;

/// Runs `check --no-probe`, and returns whether it passed and all that it printed.
fn check(config: Option<&str>, variables: &[(&str, &str)], flags: &[&str]) -> (bool, String) {
    let dir = tempfile::tempdir().unwrap();
    if let Some(config) = config {
        std::fs::write(dir.path().join("panda.yml"), config).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_panda-proxy"));
    command.current_dir(&dir).envs(variables.iter().copied());
    let output = command.args(flags).args(["check", "--no-probe"]).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn a_flag_overrides_a_variable_which_overrides_the_file() {
    // The refusal of a proxy that is its own backend shows which addresses are in force.
    let config = Some("proxy: {listen: '127.0.0.1:4001', backend: '127.0.0.1:4002'}");
    for (variable, value, both) in [
        ("PANDA_LISTEN", "127.0.0.1:4002", "127.0.0.1:4002"),
        ("PANDA_LISTEN", "4002", "127.0.0.1:4002"),
        ("PANDA_BACKEND", " 4001\r", "127.0.0.1:4001"),
        ("PANDA_BACKEND", "\"127.0.0.1:4001\"", "127.0.0.1:4001"),
    ] {
        let (_, said) = check(config, &[(variable, value)], &[]);
        assert!(said.contains(&format!("{both} is where this proxy itself listens")), "{said}");
    }
    assert!(check(config, &[("PANDA_BACKEND", "4001")], &["--backend", "127.0.0.1:4003"]).0);
    assert!(check(config, &[("PANDA_BACKEND", ""), ("PANDA_MODEL_PROVIDER", " ")], &[]).0);
}

#[test]
fn the_model_may_come_wholly_or_partly_from_variables() {
    let provider = ("PANDA_MODEL_PROVIDER", "openai");
    let base_url = ("PANDA_MODEL_BASE_URL", "http://127.0.0.1:1/v1");
    let name = ("PANDA_MODEL_NAME", "small");
    for (config, variables) in [
        (None, &[provider, base_url, name][..]),
        (Some("model: {provider: openai}"), &[base_url, name]),
    ] {
        let (is_ok, said) = check(config, variables, &[]);
        assert!(is_ok && !said.contains("model."), "{said}");
    }
    let (is_ok, said) = check(None, &[provider, base_url], &[]);
    assert!(!is_ok && said.contains("model.name: needed"), "{said}");
}

#[test]
fn a_bad_variable_is_named_and_not_shown() {
    for (variable, value, expected) in [
        ("PANDA_LISTEN", "70000", "expected HOST:PORT"),
        ("PANDA_BACKEND", "${SERVER_PORT}", "expected HOST:PORT"),
        ("PANDA_MODEL_PROVIDER", "sk-hunter2", "expected none, openai"),
        ("PANDA_MODEL_BASE_URL", "sk-hunter2", "expected"),
    ] {
        let (is_ok, said) = check(None, &[(variable, value)], &[]);
        assert!(!is_ok && said.contains(&format!("the variable {variable}: {expected}")), "{said}");
        assert!(!said.contains(value), "{said}");
    }
}
