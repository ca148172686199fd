//! The owner's files, read again when they change.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use tokio::sync::Mutex;
use tracing::warn;

use crate::task::spawn_blocking;

/// What is built from a set of files.
pub trait Content: Sized + Send + 'static {
    /// For all the files together.
    const MAX_MEBIBYTES: u64;

    /// The files that the configured paths stand for.
    fn list(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
        Ok(paths.to_vec())
    }

    fn parse(files: &[(&Path, Vec<u8>)]) -> Result<Self>;
}

pub struct Watched<T>(Arc<Mutex<State<T>>>);

struct State<T> {
    key: String,
    paths: Vec<PathBuf>,
    /// Of the last version that was parsed, well or not, so that a bad one is parsed only once.
    stamps: Vec<Stamp>,
    content: T,
    last_complaint: String,
}

#[derive(PartialEq)]
struct Stamp {
    path: PathBuf,
    length: u64,
    modified: Option<SystemTime>,
}

impl<T: Content> Watched<T> {
    pub fn open(key: String, paths: Vec<PathBuf>) -> Result<Self> {
        let load = || {
            let stamps = stamps::<T>(&paths)?;
            let content = T::parse(&read::<T>(&stamps)?)?;
            anyhow::Ok((stamps, content))
        };
        let (stamps, content) = load().with_context(|| key.clone())?;
        let state = State { key, paths, stamps, content, last_complaint: String::new() };
        Ok(Self(Arc::new(Mutex::new(state))))
    }

    /// Asks the newest good copy. Callers wait their turn, so a stuck disk holds one thread.
    pub async fn consult<A: Send + 'static>(
        &self,
        ask: impl FnOnce(&T) -> A + Send + 'static,
    ) -> Result<A, String> {
        let mut state = Arc::clone(&self.0).lock_owned().await;
        let task = spawn_blocking(move || {
            if let Err(error) = state.refresh() {
                state.complain(format!("{error:#}"));
            }
            ask(&state.content)
        });
        task.await.map_err(|_| "the server's files could not be read".into())
    }
}

impl<T: Content> State<T> {
    fn refresh(&mut self) -> Result<()> {
        let before = stamps::<T>(&self.paths)?;
        // A file that was there and is gone may be in the middle of being replaced.
        if before == self.stamps || before.is_empty() {
            return Ok(());
        }
        let files = read::<T>(&before)?;
        let after = stamps::<T>(&self.paths)?;
        // Otherwise a write is under way, and the next call will see its end.
        if after == before {
            self.stamps = after;
            let parsed = T::parse(&files).map(|content| self.content = content);
            drop(files);
            crate::heap::trim();
            parsed?;
            self.last_complaint.clear();
        }
        Ok(())
    }

    fn complain(&mut self, complaint: String) {
        if complaint != self.last_complaint {
            warn!("{}: keeping the last good copy: {complaint}", self.key);
            self.last_complaint = complaint;
        }
    }
}

pub fn unreadable(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

fn stamps<T: Content>(paths: &[PathBuf]) -> Result<Vec<Stamp>> {
    let stamp = |path: PathBuf| {
        let metadata = path.metadata().with_context(|| unreadable(&path))?;
        // Opening a pipe would wait for ever.
        ensure!(metadata.is_file(), "{} is not a file", path.display());
        Ok(Stamp { length: metadata.len(), modified: metadata.modified().ok(), path })
    };
    T::list(paths)?.into_iter().map(stamp).collect()
}

fn read<T: Content>(stamps: &[Stamp]) -> Result<Vec<(&Path, Vec<u8>)>> {
    let mut room = T::MAX_MEBIBYTES << 20;
    let mut files = Vec::new();
    for Stamp { path, length, .. } in stamps {
        room = room.checked_sub(*length).with_context(|| {
            format!("{} passes the limit of {} MiB", path.display(), T::MAX_MEBIBYTES)
        })?;
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(*length).read_to_end(&mut bytes))
            .with_context(|| unreadable(path))?;
        files.push((path.as_path(), bytes));
    }
    Ok(files)
}
