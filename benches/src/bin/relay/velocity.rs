//! Sets up Velocity with its default compression, no rate limits and no metrics.

use std::fs;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::machine::Cores;

/// The heap is touched at the start, so that no turn pays for its pages.
const JVM_FLAGS: [&str; 3] = ["-Xms1G", "-Xmx1G", "-XX:+AlwaysPreTouch"];
/// bStats writes a new file, with reports on, in place of one that has no UUID.
const BSTATS: &str = "enabled=false\nserver-uuid=00000000-0000-0000-0000-000000000000\n";

#[derive(Clone)]
pub struct Velocity {
    pub jar: PathBuf,
    pub java: PathBuf,
}

pub struct Settings<'a> {
    pub listen: SocketAddr,
    pub backend: SocketAddr,
    pub session_server: &'a str,
    pub is_online: bool,
}

impl Velocity {
    /// Writes the settings into `folder`, where the command must run.
    pub fn command(&self, cores: &Cores, folder: &Path, settings: Settings) -> Result<Command> {
        let Settings { listen, backend, session_server, is_online } = settings;
        // Players stand silent until the last has joined, which can outlast the usual read timeout.
        let config = format!(
            r#"config-version = "2.8"
bind = "{listen}"
online-mode = {is_online}
force-key-authentication = false
player-info-forwarding-mode = "NONE"
forwarding-secret-file = "forwarding.secret"
[packet-limiter]
packets-per-second = -1
bytes-per-second = -1
decompressed-bytes-per-second = -1
[servers]
main = "{backend}"
try = ["main"]
[forced-hosts]
[advanced]
login-ratelimit = 0
command-rate-limit = 0
tab-complete-rate-limit = 0
read-timeout = 300000
log-player-connections = false
[query]
enabled = false
"#
        );
        fs::write(folder.join("velocity.toml"), config)?;
        fs::write(folder.join("forwarding.secret"), "unused")?;
        fs::create_dir_all(folder.join("plugins/bStats"))?;
        fs::write(folder.join("plugins/bStats/config.txt"), BSTATS)?;

        let mut command = cores.command(&self.java);
        command.args(JVM_FLAGS).arg(format!("-Djava.io.tmpdir={}", folder.display()));
        command.arg(format!("-Dmojang.sessionserver={session_server}/session/minecraft/hasJoined"));
        command.arg("-jar").arg(&self.jar);
        Ok(command)
    }
}

/// Without its native code, Velocity would be slower here than it is for its users.
pub fn check_natives(log: &str) -> Result<()> {
    let line = log.lines().find(|line| line.contains("Connections will use"));
    let line = line.context("Velocity's log does not say what its connections use")?;
    let is_native = ["epoll", "libdeflate", "OpenSSL"].iter().all(|name| line.contains(name));
    ensure!(is_native, "Velocity lacks native sockets, compression or ciphers: {line}");
    Ok(())
}
