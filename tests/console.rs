//! `--console`: commands on standard input.

use std::process::Stdio;

use anyhow::{Context, Result};
use protocol_tests::{ClosedPort, patiently};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncWriteExt, BufReader, Lines};
use tokio::process::{Child, ChildStderr, ChildStdout, Command};

/// A running proxy with all three of its streams piped.
struct Console {
    child: Child,
    answers: Lines<BufReader<ChildStdout>>,
    log: Lines<BufReader<ChildStderr>>,
    dir: TempDir,
    _backend: ClosedPort,
}

impl Console {
    async fn start() -> Result<Self> {
        let (dir, backend) = (TempDir::new()?, ClosedPort::reserve()?);
        std::fs::write(dir.path().join("panda.yml"), "")?;
        let mut child = Command::new(env!("CARGO_BIN_EXE_panda-proxy"))
            .current_dir(&dir)
            .args(["--console", "--offline"])
            .env("PANDA_LISTEN", "127.0.0.1:0")
            .env("PANDA_BACKEND", backend.address.to_string())
            .env_remove("RUST_LOG")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .kill_on_drop(true)
            .spawn()?;
        let answers = BufReader::new(child.stdout.take().context("no pipe")?).lines();
        let mut log = BufReader::new(child.stderr.take().context("no pipe")?).lines();
        line_with(&mut log, &format!("for the backend at {}", backend.address)).await?;
        Ok(Self { child, answers, log, dir, _backend: backend })
    }

    async fn send(&mut self, text: &str) -> Result<()> {
        Ok(self.child.stdin.as_mut().context("no pipe")?.write_all(text.as_bytes()).await?)
    }
}

async fn line_with(lines: &mut Lines<BufReader<impl AsyncRead + Unpin>>, part: &str) -> Result<()> {
    patiently(part, async {
        while !lines.next_line().await?.context("the output ended")?.contains(part) {}
        Ok(())
    })
    .await
}

#[tokio::test]
async fn status_reload_and_stop_are_obeyed() -> Result<()> {
    let mut console = Console::start().await?;
    console.send("status\r\nop Steve\nreload\n").await?;
    line_with(&mut console.answers, "Backend: not answering. Store: up.").await?;
    line_with(&mut console.answers, "The commands are stop, reload and status.").await?;
    line_with(&mut console.answers, "The new settings are in use.").await?;

    std::fs::write(console.dir.path().join("panda.yml"), "pandas: 1")?;
    console.send("reload\n").await?;
    line_with(&mut console.answers, "The old settings are still in use: panda.yml").await?;

    console.send("stop\n").await?;
    // Held open, as a panel holds it.
    let _input = console.child.stdin.take();
    line_with(&mut console.log, "stopped").await?;
    assert!(patiently("the exit", async { Ok(console.child.wait().await?) }).await?.success());
    Ok(())
}

#[cfg(unix)]
#[tokio::test]
async fn a_closed_input_is_not_a_stop() -> Result<()> {
    let mut console = Console::start().await?;
    // With no line end, this is answered only once the end of the input has been read.
    console.send("status").await?;
    drop(console.child.stdin.take());
    line_with(&mut console.answers, "Players: 0").await?;

    let hang_up = format!("kill -HUP {}", console.child.id().context("it has exited")?);
    assert!(Command::new("sh").args(["-c", &hang_up]).status().await?.success());
    line_with(&mut console.log, "reloaded the settings").await?;
    assert!(console.child.try_wait()?.is_none());
    Ok(())
}
