//! What `init --from` tells the owner to do.

use std::fmt::{self, Display, Formatter};
use std::path::Path;

use crate::cli::setup::{Edit, JVM_ARGS, Kind, Server};
use crate::config::{Forwarding, Proxy};

pub struct Instructions<'a> {
    pub config_file: &'a Path,
    pub server: &'a Server,
    pub proxy: &'a Proxy,
    pub reason: &'static str,
    pub edits: Vec<Edit>,
    /// The file or the variable that holds the forwarding secret.
    pub secret_source: String,
    pub steps: Vec<String>,
    pub notes: Vec<String>,
}

impl Display for Instructions<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { server, proxy, reason, .. } = self;
        let (file, folder) = (self.config_file.display(), server.folder.display());
        writeln!(f, "Found {server} in {folder}, and changed none of its files.")?;
        writeln!(f, "Wrote {file}, with forwarding: {}. {reason}", proxy.forwarding)?;
        writeln!(f, "Panda takes {}, and the server moves to {}.", proxy.listen, proxy.backend)?;

        writeln!(f, "\n1. Stop the server, and set these lines in its files.")?;
        self.write_edits(f)?;
        self.steps.iter().try_for_each(|step| writeln!(f, "\n   {step}"))?;
        let flag = if self.config_file == Path::new(crate::config::DEFAULT_FILE) {
            String::new()
        } else {
            format!(" --config {:?}", self.config_file)
        };
        if proxy.forwarding == Forwarding::SessionBridge {
            self.write_jvm_flags(f)?;
            writeln!(f, "\n2. Run `panda-proxy{flag}` in this folder, and then start the server.")?;
            writeln!(f, "3. `panda-proxy{flag} check` tries it all, while Panda is stopped.")?;
        } else {
            writeln!(
                f,
                "\n2. Start the server, and run `panda-proxy{flag} check` in this folder."
            )?;
            writeln!(f, "3. Run `panda-proxy{flag}`.")?;
        }
        writeln!(
            f,
            "\nTo go back, stop both, and undo every edit before the server starts again."
        )?;
        if !self.notes.is_empty() {
            writeln!(f, "\nNotes:")?;
        }
        self.notes.iter().try_for_each(|note| writeln!(f, "- {note}"))
    }
}

impl Instructions<'_> {
    fn write_edits(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let width = self.edits.iter().map(|edit| edit.line.len()).max().unwrap_or(0);
        let mut places: Vec<&str> = Vec::new();
        for edit in &self.edits {
            if !places.contains(&edit.place.as_str()) {
                places.push(&edit.place);
            }
        }
        for place in places {
            writeln!(f, "\n   {place}")?;
            for Edit { line, undo, .. } in self.edits.iter().filter(|edit| edit.place == place) {
                writeln!(f, "     {line:width$}   to undo: {undo}")?;
            }
        }
        if self.edits.iter().any(Edit::has_secret) {
            writeln!(f, "\n   For THE_SECRET, paste the text in {}.", self.secret_source)?;
        }
        Ok(())
    }

    fn write_jvm_flags(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [hosts, discovery, velocity, waterfall] =
            crate::proxy::jvm_flags(self.proxy.session_bridge.listen.0);
        let sets = match (self.server.kind, self.server.release_numbers()) {
            (Kind::Velocity, _) => vec![velocity],
            (Kind::Waterfall, _) => vec![waterfall],
            (_, None) => vec![hosts, discovery],
            (_, Some(release)) if release < [26, 3, 0] => vec![hosts],
            (_, Some(_)) => vec![discovery],
        };
        let is_forge = matches!(self.server.kind, Kind::Forge | Kind::NeoForge);
        if is_forge && self.server.folder.join(JVM_ARGS).exists() {
            writeln!(f, "\n   {JVM_ARGS}, as a new line (to undo: remove it)")?;
        } else {
            writeln!(
                f,
                "\n   The server's start command, just after `java` (to undo: remove them)"
            )?;
        }
        for (backend, flags) in &sets {
            if sets.len() > 1 {
                writeln!(f, "    If it runs {backend}:")?;
            }
            writeln!(f, "     {flags}")?;
        }
        Ok(())
    }
}
