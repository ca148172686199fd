//! The machines that releases are built for, and what building for each one takes.

use std::env::consts::OS;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::{PACKAGE, PROFILE, output};

/// The oldest glibc that Rust supports, which is CentOS 7's.
const GLIBC: &str = "2.17";

#[derive(Clone, Copy)]
pub struct Target {
    pub triple: &'static str,
    toolchain: Toolchain,
}

#[derive(Clone, Copy)]
enum Toolchain {
    /// Zig compiles the C and links against any glibc, for any processor.
    Zig,
    Microsoft,
    Apple,
}

pub const ALL: [Target; 5] = [
    Target { triple: "x86_64-unknown-linux-gnu", toolchain: Toolchain::Zig },
    Target { triple: "aarch64-unknown-linux-gnu", toolchain: Toolchain::Zig },
    Target { triple: "x86_64-pc-windows-msvc", toolchain: Toolchain::Microsoft },
    Target { triple: "aarch64-apple-darwin", toolchain: Toolchain::Apple },
    Target { triple: "x86_64-apple-darwin", toolchain: Toolchain::Apple },
];

impl Target {
    pub fn is_windows(self) -> bool {
        matches!(self.toolchain, Toolchain::Microsoft)
    }

    /// The error says what is missing.
    pub fn build_command(self) -> Result<Command> {
        let (triple, mut cargo) = (self.triple, Command::new("cargo"));
        match self.toolchain {
            Toolchain::Zig => {
                output(Command::new("cargo-zigbuild").args(["zig", "cc", "--", "--version"]))
                    .ok()
                    .context("it needs `pip install cargo-zigbuild ziglang`")?;
                cargo.args(["zigbuild", "--target", &format!("{triple}.{GLIBC}")]);
            }
            Toolchain::Microsoft => {
                ensure!(OS == "windows", "it is built on Windows");
                // Otherwise the program needs Visual C++'s runtime to be installed.
                let flags = format!("target.{triple}.rustflags=['-Ctarget-feature=+crt-static']");
                cargo.args(["build", "--target", triple, "--config", &flags]);
            }
            Toolchain::Apple => {
                ensure!(OS == "macos", "it is built on macOS");
                cargo.args(["build", "--target", triple]);
            }
        }
        let library =
            output(Command::new("rustc").args(["--print=target-libdir", "--target", triple]))?;
        ensure!(Path::new(library.trim()).is_dir(), "it needs `rustup target add {triple}`");
        cargo.args(["--profile", PROFILE, "--locked", "--bin", PACKAGE]);
        Ok(cargo)
    }
}
