//! A jar, a zip file or a folder, read within fixed limits. Nothing is ever extracted to disk.

use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Context, Result, bail, ensure};
use serde::de::DeserializeOwned;
use tiny_sort::stable::sort;
use zip::ZipArchive;

const MIB: u64 = 1 << 20;
const MAX_ARCHIVE: u64 = 512 * MIB;
/// A nested jar is inflated into memory. The game's own, inside its bundler, is about 25 MiB.
const MAX_NESTED_JAR: u64 = 64 * MIB;
pub const MAX_FILE: u64 = 4 * MIB;
/// What one archive may inflate to, over all the files that are read from it.
const MAX_INFLATED: u64 = 256 * MIB;
pub const MAX_ENTRIES: usize = 200_000;
/// The zip crate reads the whole directory before its entries can be counted.
const MAX_DIRECTORY: u64 = 32 * MIB;
const MAX_FOLDER_DEPTH: usize = 32;

/// Where an archive is. Archives are opened one at a time, since hundreds would take much memory.
#[derive(Clone, Debug, PartialEq)]
pub struct Location {
    path: PathBuf,
    /// The entries that lead to a jar inside a jar, outermost first.
    nested: Vec<String>,
}

impl Location {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), nested: Vec::new() }
    }

    pub fn join(&self, entry: &str) -> Self {
        let mut inner = self.clone();
        inner.nested.push(entry.into());
        inner
    }

    pub fn depth(&self) -> usize {
        self.nested.len()
    }

    /// The name of the outermost file.
    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// For the owner: the path under `base`, with `!/` before each nested entry.
    pub fn label(&self, base: &Path) -> String {
        let path = self.path.strip_prefix(base).unwrap_or(&self.path).display().to_string();
        self.nested.iter().fold(path, |label, entry| format!("{label}!/{entry}"))
    }

    pub fn open(&self) -> Result<Archive> {
        let outermost = Archive::open(&self.path)?;
        self.nested.iter().try_fold(outermost, |mut outer, entry| outer.nested(entry))
    }
}

pub struct Archive {
    store: Store,
    /// Its files, sorted, with `/` between folders. Only these can be read.
    names: Vec<String>,
    inflated: u64,
}

enum Store {
    Folder(PathBuf),
    Zip(ZipArchive<Metered>),
}

impl Archive {
    fn open(path: &Path) -> Result<Self> {
        let metadata = fs::metadata(path)?;
        if metadata.is_dir() {
            let mut names = Vec::new();
            list_folder(path, "", &mut names, &mut 0)?;
            return Ok(Self::new(Store::Folder(path.into()), names));
        }
        ensure!(metadata.is_file(), "it is neither a file nor a folder");
        ensure!(metadata.len() <= MAX_ARCHIVE, "it is over {} MiB", MAX_ARCHIVE / MIB);
        Self::zip(Box::new(BufReader::new(File::open(path)?)))
    }

    pub fn nested(&mut self, name: &str) -> Result<Self> {
        Self::zip(Box::new(Cursor::new(self.read(name, MAX_NESTED_JAR)?)))
    }

    fn zip(inner: Box<dyn ReadSeek>) -> Result<Self> {
        let allowance = Arc::new(AtomicU64::new(MAX_DIRECTORY));
        let zip = ZipArchive::new(Metered { inner, allowance: allowance.clone() });
        let left = allowance.swap(u64::MAX, Ordering::Relaxed);
        ensure!(left > 0, "it has no zip directory of under {} MiB", MAX_DIRECTORY / MIB);
        let zip = zip.context("it is not a whole zip file")?;
        ensure!(zip.len() <= MAX_ENTRIES, "it has over {MAX_ENTRIES} entries");
        let names = zip.file_names().flatten().filter(|name| !name.ends_with('/'));
        let names = names.map(String::from).collect();
        Ok(Self::new(Store::Zip(zip), names))
    }

    fn new(store: Store, mut names: Vec<String>) -> Self {
        names.sort_unstable();
        Self { store, names, inflated: 0 }
    }

    pub fn has(&self, name: &str) -> bool {
        self.names_under(name).first().is_some_and(|first| first == name)
    }

    pub fn names_under(&self, prefix: &str) -> &[String] {
        let rest = &self.names[self.names.partition_point(|name| name.as_str() < prefix)..];
        &rest[..rest.partition_point(|name| name.starts_with(prefix))]
    }

    pub fn text(&mut self, name: &str) -> Result<String> {
        Ok(decode(&self.read(name, MAX_FILE)?))
    }

    pub fn json<T: DeserializeOwned>(&mut self, name: &str) -> Result<T> {
        Ok(serde_json::from_str(&self.text(name)?)?)
    }

    /// A pack's or a mod's description of itself. These often have line breaks inside strings,
    /// which the game allows.
    pub fn metadata<T: DeserializeOwned>(&mut self, name: &str) -> Result<T> {
        let parse = |text: String| Ok(serde_json::from_str(&text.replace(char::is_control, " "))?);
        self.text(name).and_then(parse).context(name.to_owned())
    }

    fn read(&mut self, name: &str, limit: u64) -> Result<Vec<u8>> {
        ensure!(self.has(name), "there is no such file");
        ensure!(self.inflated < MAX_INFLATED, "its pack holds over {} MiB", MAX_INFLATED / MIB);
        let mut bytes = Vec::new();
        // The size that an archive states may be false.
        let result = match &mut self.store {
            Store::Folder(root) => {
                let path = root.join(name);
                ensure!(path.symlink_metadata()?.is_file(), "it is a link or a special file");
                File::open(path)?.take(limit + 1).read_to_end(&mut bytes)
            }
            Store::Zip(zip) => zip.by_name(name)?.take(limit + 1).read_to_end(&mut bytes),
        };
        self.inflated += bytes.len() as u64;
        ensure!(result? as u64 <= limit, "it is over {} MiB", limit / MIB);
        Ok(bytes)
    }
}

/// A file outside any archive.
pub fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    ensure!(metadata.is_file(), "it is not a file");
    ensure!(metadata.len() <= limit, "it is over {} MiB", limit / MIB);
    Ok(fs::read(path)?)
}

/// UTF-8, or what a byte order mark says.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// A folder's entries, sorted, without hidden ones. A folder that cannot be listed has none.
pub fn children(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths = Vec::from_iter(visible.take(MAX_ENTRIES).map(|entry| entry.path()));
    sort(&mut paths);
    paths
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own == extension)
}

/// Links are listed as files and never followed, so nothing outside the folder is reached.
fn list_folder(path: &Path, prefix: &str, names: &mut Vec<String>, seen: &mut usize) -> Result<()> {
    if prefix.matches('/').count() > MAX_FOLDER_DEPTH {
        bail!("it has folders over {MAX_FOLDER_DEPTH} deep");
    }
    for entry in fs::read_dir(path).with_context(|| format!("cannot list {}", path.display()))? {
        let entry = entry?;
        *seen += 1;
        ensure!(*seen <= MAX_ENTRIES, "it has over {MAX_ENTRIES} entries");
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        if entry.file_type()?.is_dir() {
            list_folder(&entry.path(), &format!("{prefix}{name}/"), names, seen)?;
        } else {
            names.push(format!("{prefix}{name}"));
        }
    }
    Ok(())
}

trait ReadSeek: Read + Seek {}

impl<T: Read + Seek> ReadSeek for T {}

/// A reader that fails once it has given as many bytes as it is allowed.
struct Metered {
    inner: Box<dyn ReadSeek>,
    allowance: Arc<AtomicU64>,
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.allowance.load(Ordering::Relaxed);
        if left == 0 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let count = self.inner.read(buffer)?;
        self.allowance.store(left.saturating_sub(count as u64), Ordering::Relaxed);
        Ok(count)
    }
}

impl Seek for Metered {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.inner.seek(to)
    }

    /// `BufReader` answers this without dropping its buffer.
    fn stream_position(&mut self) -> io::Result<u64> {
        self.inner.stream_position()
    }
}
