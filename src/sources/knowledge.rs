//! The owner's Markdown files, ranked by BM25.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tiny_sort::stable::sort_by;

use super::files::{Content, unreadable};
use super::passages::{PASSAGE_BYTES, Passage, passages};
use super::terms::{terms, weight};
use super::{MAX_RESULT_BYTES, clipped, size};
use crate::config::sources::decode;

/// Files and folders of any kind, since every search lists them again.
const MAX_ENTRIES: usize = 2000;
const MAX_EXCERPTS: usize = 3;
const MAX_TOPICS: usize = 12;
/// BM25's usual k1 and b.
const SATURATION: f64 = 1.2;
const LENGTH_BIAS: f64 = 0.75;

#[derive(Default)]
pub struct Library {
    passages: Vec<Passage>,
    /// Of each passage, in terms.
    lengths: Vec<usize>,
    /// For each term, the passages that have it, and how often.
    postings: HashMap<String, Vec<(u32, u32)>>,
}

impl Content for Library {
    const MAX_MEBIBYTES: u64 = 2;

    fn list(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
        let mut files = BTreeSet::new();
        for path in paths {
            let found = if path.is_dir() { markdown_under(path)? } else { vec![path.clone()] };
            ensure!(!found.is_empty(), "{} holds no .md file", path.display());
            files.extend(found);
        }
        Ok(files.into_iter().collect())
    }

    fn parse(files: &[(&Path, Vec<u8>)]) -> Result<Self> {
        let mut library = Self::default();
        for (path, bytes) in files {
            let text = decode(bytes).with_context(|| path.display().to_string())?;
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            passages(&name, &text).into_iter().for_each(|passage| library.add(passage));
        }
        ensure!(!library.passages.is_empty(), "the files hold no text");
        Ok(library)
    }
}

impl Library {
    fn add(&mut self, passage: Passage) {
        let index = self.passages.len() as u32;
        // A word in the heading counts twice.
        let terms = terms(&format!("{0}\n{0}\n{1}", passage.heading, passage.text));
        self.lengths.push(terms.len());
        self.passages.push(passage);
        for term in terms {
            let postings = self.postings.entry(term).or_default();
            match postings.last_mut() {
                Some((last, count)) if *last == index => *count += 1,
                _ => postings.push((index, 1)),
            }
        }
    }

    pub fn search(&self, query: &str) -> Value {
        let excerpt = |passage: &Passage| {
            let text = clipped(&passage.text, PASSAGE_BYTES * 3);
            json!({ "section": passage.heading, "text": text })
        };
        let mut excerpts: Vec<Value> = self.best(query).into_iter().map(excerpt).collect();
        if excerpts.is_empty() {
            // These show the model which words, and which language, to try next.
            let mut topics: Vec<&str> = self.passages.iter().map(|it| &*it.heading).collect();
            topics.dedup();
            let step = topics.len().div_ceil(MAX_TOPICS).max(1);
            let topics: Vec<&str> = topics.into_iter().step_by(step).collect();
            return json!({ "excerpts": [], "some_sections": topics });
        }
        while size(&json!({ "excerpts": excerpts })) > MAX_RESULT_BYTES {
            excerpts.pop();
        }
        json!({ "excerpts": excerpts })
    }

    pub fn has_term(&self, term: &str) -> bool {
        self.postings.contains_key(term)
    }

    fn best(&self, query: &str) -> Vec<&Passage> {
        let ranked = self.ranked(query);
        // A far weaker match would only cost tokens.
        let floor = ranked.first().map_or(0.0, |(_, top)| top / 4.0);
        let kept = ranked.into_iter().take(MAX_EXCERPTS).filter(|(_, score)| *score >= floor);
        kept.map(|(passage, _)| passage).collect()
    }

    /// Each passage that has a term of the query, with its score, best first.
    pub fn ranked(&self, query: &str) -> Vec<(&Passage, f64)> {
        let total = self.passages.len() as f64;
        let mean_length = self.lengths.iter().sum::<usize>() as f64 / total;
        let mut scores: HashMap<usize, f64> = HashMap::new();
        for term in BTreeSet::from_iter(terms(query)) {
            let Some(postings) = self.postings.get(&term) else { continue };
            let having = postings.len() as f64;
            let rarity = ((total - having + 0.5) / (having + 0.5)).ln_1p() * weight(&term);
            for &(index, count) in postings {
                let (index, count) = (index as usize, f64::from(count));
                let length = self.lengths[index] as f64 / mean_length;
                let damping = SATURATION * (1.0 - LENGTH_BIAS + LENGTH_BIAS * length);
                *scores.entry(index).or_default() += rarity * count / (count + damping);
            }
        }
        let mut ranked = Vec::from_iter(scores);
        sort_by(&mut ranked, |a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        ranked.into_iter().map(|(index, score)| (&self.passages[index], score)).collect()
    }
}

/// Hidden entries are skipped, and links to folders are not followed.
fn markdown_under(root: &Path) -> Result<Vec<PathBuf>> {
    let (mut files, mut folders, mut seen) = (Vec::new(), vec![root.to_owned()], 0);
    while let Some(folder) = folders.pop() {
        for entry in folder.read_dir().with_context(|| unreadable(&folder))? {
            let entry = entry.with_context(|| unreadable(&folder))?;
            seen += 1;
            ensure!(seen <= MAX_ENTRIES, "{} holds over {MAX_ENTRIES} entries", root.display());
            let name = entry.file_name().to_string_lossy().to_lowercase();
            if name.starts_with('.') {
                continue;
            }
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.push(entry.path());
            } else if name.ends_with(".md") || name.ends_with(".markdown") {
                files.push(entry.path());
            }
        }
    }
    Ok(files)
}
