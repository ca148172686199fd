//! The two archive formats, and checksums. The same files always give the same bytes.

use std::io::{Cursor, Write};

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Every file's time, since GNU tar warns of zero. It is the start of 1980, as in a zip.
const TIME: u64 = 315_532_800;

pub struct Entry {
    pub name: String,
    pub bytes: Vec<u8>,
    pub is_program: bool,
}

pub fn tar_gz(entries: &[Entry]) -> Result<Vec<u8>> {
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::best()));
    for Entry { name, bytes, is_program } in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(if *is_program { 0o755 } else { 0o644 });
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(TIME);
        tar.append_data(&mut header, name, &bytes[..])?;
    }
    Ok(tar.into_inner()?.finish()?)
}

pub fn zip(entries: &[Entry]) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for Entry { name, bytes, .. } in entries {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// The line that `sha256sum --check` reads.
pub fn checksum_line(name: &str, bytes: &[u8]) -> String {
    let digits = Sha256::digest(bytes).into_iter().map(|byte| format!("{byte:02x}"));
    format!("{}  {name}\n", String::from_iter(digits))
}

#[cfg(test)]
mod tests {
    use std::io::read_to_string;

    use super::*;

    fn entries() -> [Entry; 2] {
        // Longer than a tar header's own field for a name.
        let long = format!("panda/{}/notes.md", "deep".repeat(30));
        [
            Entry { name: "panda/program".into(), bytes: b"code".into(), is_program: true },
            Entry { name: long, bytes: b"text".into(), is_program: false },
        ]
    }

    #[test]
    fn a_tar_keeps_names_and_only_the_program_is_executable() -> Result<()> {
        let bytes = tar_gz(&entries())?;
        let mut tar = tar::Archive::new(flate2::read::GzDecoder::new(&bytes[..]));
        let mut found = Vec::new();
        for entry in tar.entries()? {
            let entry = entry?;
            let (name, mode) = (entry.path()?.display().to_string(), entry.header().mode()?);
            found.push((name, mode, read_to_string(entry)?));
        }
        let [program, notes] = entries().map(|entry| entry.name);
        assert_eq!(found, [(program, 0o755, "code".into()), (notes, 0o644, "text".into())]);
        Ok(())
    }

    #[test]
    fn a_zip_holds_each_file() -> Result<()> {
        let mut zip = zip::ZipArchive::new(Cursor::new(zip(&entries())?))?;
        assert_eq!(zip.len(), 2);
        assert_eq!(read_to_string(zip.by_name("panda/program")?)?, "code");
        Ok(())
    }

    #[test]
    fn the_checksum_is_in_sha256sums_format() {
        let digest = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
        assert_eq!(checksum_line("a.zip", b"abc"), format!("{digest}  a.zip\n"));
    }
}
