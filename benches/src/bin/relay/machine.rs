//! What Linux and the installed tools say: of the hardware, of a process, and of OpenSSL's speed.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};

/// The unit of CPU time in /proc.
const CLOCK_TICK: Duration = Duration::from_millis(10);

/// The cores that each proxy is held to.
#[derive(Clone)]
pub struct Cores(String);

impl Cores {
    /// Keeps the last `count` for the proxy, and moves this process to the others if there are any.
    pub fn reserve(count: usize) -> Result<Self> {
        let all = thread::available_parallelism()?.get();
        ensure!((1..=all).contains(&count), "--cores must be from 1 to {all}");
        if let Some(last) = (all - count).checked_sub(1) {
            let pid = std::process::id().to_string();
            output(Command::new("taskset").args(["-acp", &format!("0-{last}"), &pid]))?;
        }
        Ok(Self(format!("{}-{}", all - count, all - 1)))
    }

    pub fn command(&self, program: &Path) -> Command {
        let mut command = Command::new("taskset");
        command.args(["-c", &self.0]).arg(program);
        command
    }
}

pub fn describe() -> Result<String> {
    let (cpu, cores) = (field("/proc/cpuinfo", "model name"), thread::available_parallelism()?);
    Ok(format!("{}, {cores} cores", cpu.unwrap_or_else(|_| env::consts::ARCH.into())))
}

/// Over the last minute.
pub fn load_average() -> Result<String> {
    Ok(fs::read_to_string("/proc/loadavg")?.split(' ').next().unwrap_or_default().into())
}

/// In user and system mode, over all threads, ended ones too. /proc would round it to 10 ms.
#[cfg(target_os = "linux")]
pub fn cpu_time(pid: u32) -> Result<Duration> {
    let (pid, mut clock, mut time) = (pid.try_into()?, 0, libc::timespec::default());
    // SAFETY: each call writes only to the variable that it is lent.
    let is_read = unsafe {
        libc::clock_getcpuclockid(pid, &mut clock) == 0
            && libc::clock_gettime(clock, &mut time) == 0
    };
    ensure!(is_read, "cannot read the CPU time of process {pid}");
    Ok(Duration::new(time.tv_sec.try_into()?, time.tv_nsec.try_into()?))
}

#[cfg(not(target_os = "linux"))]
pub fn cpu_time(_pid: u32) -> Result<Duration> {
    anyhow::bail!("reading a process's CPU time needs Linux")
}

/// Of the living threads whose names contain `name`. Linux keeps 15 bytes of a name.
pub fn threads_cpu_time(pid: u32, name: &str) -> Result<Duration> {
    let mut ticks = 0;
    for thread in fs::read_dir(format!("/proc/{pid}/task"))? {
        // A thread may end at any moment.
        let stat = fs::read_to_string(thread?.path().join("stat")).unwrap_or_default();
        if let Some((_, fields)) = stat.rsplit_once(") ").filter(|(head, _)| head.contains(name)) {
            let times = fields.split(' ').skip(11).take(2);
            ticks += times.map(str::parse::<u32>).sum::<Result<u32, _>>()?;
        }
    }
    Ok(CLOCK_TICK * ticks)
}

/// In KiB. `RssAnon` leaves out the program's own file, and `VmRSS` does not.
pub fn memory(pid: u32, name: &str) -> Result<f64> {
    Ok(field(&format!("/proc/{pid}/status"), name)?.trim_end_matches(" kB").parse()?)
}

/// Debian keeps servers in /usr/sbin, which is not on a user's PATH.
pub fn find(program: &str) -> Result<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).chain(["/usr/sbin".into()]);
    let found = folders.map(|folder| folder.join(program)).find(|file| file.is_file());
    found.with_context(|| format!("skipped: `{program}` is not installed"))
}

/// CPU seconds for each GB that OpenSSL encrypts with AES-128-CFB8.
pub fn openssl_cost(cores: &Cores) -> Result<f64> {
    let arguments = ["speed", "-mr", "-seconds", "1", "-bytes", "65536", "-evp", "aes-128-cfb8"];
    let text = output(cores.command(&find("openssl")?).args(arguments))?;
    let line = text.lines().find(|line| line.starts_with("+F:"));
    let speed = line.and_then(|line| line.rsplit(':').next()).context("openssl gave no speed")?;
    Ok(1e9 / speed.parse::<f64>()?)
}

fn output(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

fn field(file: &str, name: &str) -> Result<String> {
    let text = fs::read_to_string(file)?;
    let mut fields = text.lines().filter_map(|line| line.split_once(':'));
    let (_, value) = fields
        .find(|(key, _)| key.trim() == name)
        .with_context(|| format!("{file} has no {name}"))?;
    Ok(value.trim().into())
}
