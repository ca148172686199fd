//! Starts what is measured, in a folder of its own and in front of a backend of its own.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use protocol_tests::model::Model;
use protocol_tests::session_server::SessionServer;
use protocol_tests::{ClosedPort, patiently};
use serde_json::json;
use tempfile::TempDir;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use crate::machine::{self, Cores};
use crate::velocity::{self, Velocity};

const LOG: &str = "log";
/// A process is idle once it uses under a twentieth of a core for this long.
const QUIET: Duration = Duration::from_millis(200);
const LOCKER: &str = "import sqlite3, sys
store = sqlite3.connect('panda.db', isolation_level=None)
store.execute('BEGIN EXCLUSIVE')
print('locked', flush=True)
sys.stdin.read()";
const SIGNALLER: &str = "import os, signal, sys, time
for _ in range(int(sys.argv[2])):
    os.kill(int(sys.argv[1]), signal.SIGHUP)
    time.sleep(0.0027)";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    Direct,
    Haproxy,
    Infrarust,
    Velocity,
    VelocityEncrypted,
    Panda,
    PandaEncrypted,
    /// Encrypted on both sides, in front of an online-mode backend.
    PandaBridged,
    PandaCompressing,
}

#[derive(Clone)]
pub struct Launcher {
    pub panda: PathBuf,
    pub velocity: Option<Velocity>,
    pub cores: Cores,
}

/// What a case adds to Panda's usual set-up.
#[derive(Default)]
pub struct Setup {
    /// The overworld's `regions.yml`.
    pub regions: Option<String>,
    /// The log goes to a pipe that nobody reads.
    pub stalls_log: bool,
}

pub struct Running {
    pub subject: Subject,
    pub address: SocketAddr,
    pub backend: TcpListener,
    pub sessions: SessionServer,
    /// It never answers.
    pub model: Model,
    /// The session bridge, if the backend is to be in online mode.
    pub bridge: Option<SocketAddr>,
    /// From the start of the process to its first accepted connection.
    pub startup: Duration,
    process: Option<Process>,
    folder: TempDir,
    unread_log: Option<(PipeReader, PipeWriter)>,
}

/// Killed when dropped.
pub struct Process(Child);

impl Subject {
    pub fn name(self) -> &'static str {
        match self {
            Self::Direct => "No proxy",
            Self::Haproxy => "HAProxy",
            Self::Infrarust => "Infrarust",
            Self::Velocity => "Velocity",
            Self::VelocityEncrypted => "Velocity, encrypted",
            Self::Panda => "Panda",
            Self::PandaEncrypted => "Panda, encrypted",
            Self::PandaBridged => "Panda, bridged",
            Self::PandaCompressing => "Panda, compressing",
        }
    }

    pub fn is_panda(self) -> bool {
        matches!(
            self,
            Self::Panda | Self::PandaEncrypted | Self::PandaBridged | Self::PandaCompressing
        )
    }

    pub fn is_velocity(self) -> bool {
        matches!(self, Self::Velocity | Self::VelocityEncrypted)
    }

    fn is_online(self) -> bool {
        matches!(self, Self::VelocityEncrypted | Self::PandaEncrypted | Self::PandaBridged)
    }
}

impl Launcher {
    pub async fn start(&self, subject: Subject) -> Result<Running> {
        self.start_with(subject, &Setup::default()).await
    }

    pub async fn start_with(&self, subject: Subject, setup: &Setup) -> Result<Running> {
        let backend = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let [listen, bridge] = [ClosedPort::reserve()?, ClosedPort::reserve()?];
        let mut running = Running {
            subject,
            address: backend.local_addr()?,
            backend,
            sessions: SessionServer::start().await?,
            model: Model::start().await?,
            bridge: (subject == Subject::PandaBridged).then_some(bridge.address),
            startup: Duration::ZERO,
            process: None,
            folder: TempDir::new()?,
            unread_log: setup.stalls_log.then(io::pipe).transpose()?,
        };
        // This frees both ports for the proxy.
        let [listen, _] = [listen, bridge].map(|port| port.address);
        if let Some(command) = self.configure(subject, setup, listen, &running)? {
            running.address = listen;
            running.spawn(command).await?;
        }
        if subject.is_velocity() {
            velocity::check_natives(&running.log()?)?;
        }
        Ok(running)
    }

    /// JSON is YAML, which Panda and Infrarust read.
    fn configure(
        &self,
        subject: Subject,
        setup: &Setup,
        listen: SocketAddr,
        running: &Running,
    ) -> Result<Option<Command>> {
        let (folder, backend) = (running.folder.path(), running.backend.local_addr()?);
        let (program, flags, config): (_, &[_], _) = match subject {
            Subject::Direct => return Ok(None),
            Subject::Haproxy => {
                let config = format!(
                    "global\n maxconn 4096\nlisten game\n mode tcp\n bind {listen}\n timeout connect 10s\n \
                     timeout client 5m\n timeout server 5m\n server main {backend}\n"
                );
                (machine::find("haproxy")?, &["-db", "-f"], config)
            }
            Subject::Infrarust => {
                let route = json!({ "domains": ["localhost"], "addresses": [backend], "proxyMode": "passthrough" });
                fs::create_dir(folder.join("proxies"))?;
                fs::write(folder.join("proxies/main.yml"), route.to_string())?;
                let config =
                    json!({ "bind": listen, "file_provider": { "proxies_path": ["proxies"] } });
                (
                    machine::find("infrarust")?,
                    &["--no-interactive", "--config-path"],
                    config.to_string(),
                )
            }
            Subject::Velocity | Subject::VelocityEncrypted => {
                let velocity = self.velocity.as_ref().context("there is no --velocity")?;
                let (session_server, is_online) = (&*running.sessions.url, subject.is_online());
                let settings = velocity::Settings { listen, backend, session_server, is_online };
                return velocity.command(&self.cores, folder, settings).map(Some);
            }
            Subject::Panda
            | Subject::PandaEncrypted
            | Subject::PandaBridged
            | Subject::PandaCompressing => {
                let mut config = json!({
                    "proxy": {
                        "listen": listen,
                        "backend": backend,
                        "online_mode": subject.is_online(),
                        "session_server": running.sessions.url,
                    },
                    "model": { "provider": "openai", "base_url": running.model.base_url, "name": "mock" },
                    "permissions": { "pandagpt.vision": "everyone" },
                });
                if let Some(bridge) = running.bridge {
                    config["proxy"]["forwarding"] = "session_bridge".into();
                    config["proxy"]["session_bridge"] =
                        json!({ "listen": bridge, "discovery_url": running.sessions.url });
                }
                if subject == Subject::PandaCompressing {
                    config["proxy"]["compression"] = "always".into();
                }
                if let Some(regions) = &setup.regions {
                    fs::write(folder.join("regions.yml"), regions)?;
                    config["panda"]["sources"]["regions"]["overworld"] = "regions.yml".into();
                }
                (self.panda.clone(), &["--config"], config.to_string())
            }
        };
        fs::write(folder.join("config.yml"), config)?;
        let mut command = self.cores.command(&program);
        command.args(flags).arg("config.yml");
        Ok(Some(command))
    }
}

impl Running {
    pub fn cpu(&self) -> Result<Duration> {
        self.process
            .as_ref()
            .map_or(Ok(Duration::ZERO), |process| machine::cpu_time(process.0.id()))
    }

    /// The part of `cpu` that HotSpot's compilers have used.
    pub fn jit_cpu(&self) -> Result<Duration> {
        let id = self.process.as_ref().context("there is no proxy")?.0.id();
        machine::threads_cpu_time(id, "CompilerThre")
    }

    /// Waits until the proxy is idle, so that its work does not fall into the next measurement.
    pub async fn settle(&self) -> Result<()> {
        let idle = async {
            loop {
                let before = self.cpu()?;
                sleep(QUIET).await;
                if self.cpu()? - before < QUIET / 20 {
                    return Ok(());
                }
            }
        };
        patiently("the proxy to fall idle", idle).await
    }

    /// In KiB, by its name in /proc.
    pub fn memory(&self, name: &str) -> Result<f64> {
        machine::memory(self.process.as_ref().context("there is no proxy")?.0.id(), name)
    }

    pub fn descriptors(&self) -> Result<usize> {
        let id = self.process.as_ref().context("there is no proxy")?.0.id();
        Ok(fs::read_dir(format!("/proc/{id}/fd"))?.count())
    }

    pub fn log(&self) -> Result<String> {
        log(self.folder.path())
    }

    /// Fills the log's pipe, if there is one, so that the proxy's very next line cannot be written.
    pub fn fill_log(&self) -> Result<()> {
        if let Some((_, pipe)) = &self.unread_log {
            let mut pipe = pipe.try_clone()?;
            // It ends when the reading end is dropped.
            thread::spawn(move || while pipe.write_all(b"\n").is_ok() {});
        }
        Ok(())
    }

    /// Sends `count` SIGHUPs, about 350 a second.
    pub async fn ask_to_reload(&self, count: usize) -> Result<()> {
        let id = self.process.as_ref().context("there is no proxy")?.0.id();
        let mut command = tokio::process::Command::new(machine::find("python3")?);
        command.args(["-c", SIGNALLER, &id.to_string(), &count.to_string()]);
        ensure!(command.kill_on_drop(true).status().await?.success(), "a signal was not sent");
        Ok(())
    }

    /// Another process holds the store's write lock until the result is dropped.
    pub fn lock_store(&self) -> Result<Process> {
        let mut command = Command::new(machine::find("python3")?);
        command.args(["-c", LOCKER]).current_dir(&self.folder);
        let mut locker = Process(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?);
        let answer = locker.0.stdout.take().and_then(|out| BufReader::new(out).lines().next());
        answer.context("the store could not be locked")??;
        Ok(locker)
    }

    async fn spawn(&mut self, mut command: Command) -> Result<()> {
        let (folder, start) = (self.folder.path(), Instant::now());
        let file = File::create(folder.join(LOG))?;
        command.current_dir(folder).env_remove("RUST_LOG").env("NO_PROXY", "127.0.0.1");
        command.stdin(Stdio::null()).stdout(file.try_clone()?).stderr(file);
        if let Some((_, pipe)) = &self.unread_log {
            command.stderr(pipe.try_clone()?);
        }
        let process = self.process.insert(Process(command.spawn()?));
        let mut probe = patiently("the proxy to listen", async {
            loop {
                if let Ok(probe) = TcpStream::connect(self.address).await {
                    return Ok(probe);
                }
                ensure!(process.0.try_wait()?.is_none(), "it exited: {}", log(folder)?);
                sleep(Duration::from_millis(1)).await;
            }
        })
        .await?;
        // A port can be bound before it is served. Only a serving proxy hangs up in return.
        probe.shutdown().await?;
        let hang_up = async { Ok(probe.peek(&mut [0]).await) };
        tokio::select! {
            outcome = patiently("the proxy to serve", hang_up) => drop(outcome?),
            // A blind relay passes the probe on, and it must not be taken for a player.
            _ = self.backend.accept() => {}
        }
        self.startup = start.elapsed();
        while timeout(Duration::from_millis(100), self.backend.accept()).await.is_ok() {}
        Ok(())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn log(folder: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&fs::read(folder.join(LOG))?).into_owned())
}
