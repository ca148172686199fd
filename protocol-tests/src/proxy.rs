//! The proxy as a child process, in a directory of its own.

use std::fs::{self, File};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Result, ensure};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::model::Model;
use crate::patiently;

pub const API_KEY: &str = "sk-mock-4f9a1c";
const CONFIG: &str = "panda.yml";
const LOG: &str = "stderr.log";

/// How to start the proxy. It is offline unless it is given a session server.
#[derive(Clone)]
pub struct Launch {
    program: PathBuf,
    config: Value,
    environment: Vec<(String, String)>,
    files: Vec<(String, String)>,
    online: bool,
    echo_log: bool,
}

/// Killed when dropped.
pub struct Proxy {
    pub address: SocketAddr,
    process: Process,
    backend: SocketAddr,
    launch: Launch,
    directory: TempDir,
}

struct Process(Child);

impl Launch {
    pub fn new(program: impl Into<PathBuf>) -> Self {
        let program = program.into();
        Self {
            program,
            config: json!({}),
            environment: vec![],
            files: vec![],
            online: false,
            echo_log: false,
        }
    }

    /// Sets one config key. Slashes separate the levels, because permission names have dots.
    pub fn set(mut self, path: &str, value: impl Into<Value>) -> Self {
        *path.split('/').fold(&mut self.config, |level, key| &mut level[key]) = value.into();
        self
    }

    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.environment.push((name.to_owned(), value.to_owned()));
        self
    }

    /// Puts a file in the proxy's directory.
    pub fn file(mut self, name: &str, text: &str) -> Self {
        self.files.push((name.to_owned(), text.to_owned()));
        self
    }

    pub fn online(self, session_server: &str) -> Self {
        Self { online: true, ..self.set("proxy/session_server", session_server) }
    }

    pub fn model(self, model: &Model) -> Self {
        self.set(
            "model",
            json!({ "provider": "openai", "base_url": model.base_url, "name": "mock" }),
        )
    }

    /// Prints the log when the proxy is dropped. The test harness shows it only on failure.
    pub fn echo_log(self) -> Self {
        Self { echo_log: true, ..self }
    }

    pub async fn start(self, backend: SocketAddr) -> Result<Proxy> {
        let directory = TempDir::new()?;
        // JSON is YAML.
        fs::write(directory.path().join(CONFIG), self.config.to_string())?;
        for (name, text) in &self.files {
            fs::write(directory.path().join(name), text)?;
        }
        let (process, address) = self.spawn(directory.path(), backend).await?;
        Ok(Proxy { address, process, backend, launch: self, directory })
    }

    async fn spawn(&self, directory: &Path, backend: SocketAddr) -> Result<(Process, SocketAddr)> {
        let log = directory.join(LOG);
        let child = Command::new(&self.program)
            .current_dir(directory)
            .args([
                "--config",
                CONFIG,
                "--listen",
                "127.0.0.1:0",
                "--backend",
                &backend.to_string(),
            ])
            .args((!self.online).then_some("--offline"))
            .env_remove("RUST_LOG")
            .env("PANDA_API_KEY", API_KEY)
            // The machine's own HTTP proxy must not come between the proxy and the mocks.
            .env("NO_PROXY", "127.0.0.1")
            .envs(self.environment.iter().cloned())
            .stdin(Stdio::null())
            .stderr(File::create(&log)?)
            .spawn()?;
        let mut process = Process(child);
        let address = poll("the proxy to listen", || {
            let exited = process.0.try_wait()?.is_some();
            let log = read(&log)?;
            ensure!(!exited, "the proxy exited:\n{log}");
            Ok(listening_address(&log))
        });
        let address = address.await?;
        Ok((process, address))
    }
}

impl Proxy {
    pub fn log(&self) -> Result<String> {
        read(&self.directory.path().join(LOG))
    }

    /// Waits for `fragment`, and returns every line that has it.
    pub async fn logged(&self, fragment: &str) -> Result<Vec<String>> {
        poll(&format!("{fragment:?} in the log"), || {
            let log = self.log()?;
            let lines = log.lines().filter(|line| line.contains(fragment)).map(str::to_owned);
            Ok(Some(lines.collect::<Vec<_>>()).filter(|lines| !lines.is_empty()))
        })
        .await
    }

    /// The names of the files that hold `text`: the log, the store and its journal.
    pub fn files_containing(&self, text: &str) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in fs::read_dir(self.directory.path())? {
            let entry = entry?;
            if read(&entry.path())?.contains(text) {
                names.push(entry.file_name().to_string_lossy().into_owned());
            }
        }
        Ok(names)
    }

    /// Kills the process with no chance to clean up, and starts another on the same files.
    pub async fn crash_and_restart(&mut self) -> Result<()> {
        self.process.kill();
        self.review_log();
        (self.process, self.address) =
            self.launch.spawn(self.directory.path(), self.backend).await?;
        Ok(())
    }

    /// A panic in one task leaves the process running, so only the log shows it.
    fn review_log(&self) {
        let log = self.log().unwrap_or_default();
        if self.launch.echo_log {
            eprint!("{log}");
        }
        assert!(
            std::thread::panicking() || !log.contains("panicked at"),
            "the proxy panicked:\n{log}"
        );
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.process.kill();
        self.review_log();
    }
}

impl Process {
    fn kill(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

fn listening_address(log: &str) -> Option<SocketAddr> {
    let (_, after) = log.split_once("listening on ")?;
    let end = after.find(|character| !matches!(character, '0'..='9' | '.' | ':'))?;
    after[..end].trim_end_matches(['.', ':']).parse().ok()
}

fn read(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&fs::read(path)?).into_owned())
}

async fn poll<T>(what: &str, mut look: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    patiently(what, async {
        loop {
            if let Some(found) = look()? {
                return Ok(found);
            }
            tokio::time::sleep(Duration::from_millis(15)).await;
        }
    })
    .await
}
