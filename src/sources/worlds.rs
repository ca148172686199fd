//! Chooses the regions file of the world that a player is in.
//!
//! A client is told only a world's dimension and a hash of its seed. Two worlds, or two servers of a
//! network, can share the dimension's name, and then a file counts only if its key has the hash.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use tracing::warn;

use super::files::Watched;
use super::worldguard::Regions;
use crate::config::sources::{RegionFiles, dimension_key};
use crate::lock::Lock;
use crate::profile::Whereabouts;

/// How many worlds of one name are remembered, and named in the log.
const MAX_NAMESAKES: usize = 64;

#[derive(Default)]
pub struct Worlds {
    files: BTreeMap<String, Watched<Regions>>,
    /// For each dimension that has a file, the worlds in which players have asked.
    asked_in: Lock<BTreeMap<String, BTreeSet<Option<i64>>>>,
    reported: Lock<BTreeSet<String>>,
}

impl Worlds {
    pub fn open(settings: &RegionFiles) -> Result<Self> {
        let mut files = BTreeMap::new();
        for (world, path) in &settings.0 {
            let key = format!("panda.sources.regions.{world}");
            files.insert(world.clone(), Watched::open(key, vec![path.clone()])?);
        }
        Ok(Self { files, asked_in: Lock::default(), reported: Lock::default() })
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    /// The error is for the model to read.
    pub fn file(&self, player: &str, at: &Whereabouts) -> Result<&Watched<Regions>, &'static str> {
        let dimension = dimension_key(&at.dimension);
        let exact = at.hashed_seed.map(|seed| format!("{dimension}@{seed}"));
        if let Some(file) = exact.as_ref().and_then(|key| self.files.get(key)) {
            return Ok(file);
        }
        let unknown = "the regions of this world are not known";
        let prefix = format!("{dimension}@");
        let has_exact_keys = self.files.keys().any(|key| key.starts_with(&prefix));
        match self.files.get(&dimension) {
            Some(file) if self.is_only_world(&dimension, at) && !has_exact_keys => return Ok(file),
            None if !has_exact_keys => return Err(unknown),
            _ => {}
        }
        let mut reported = self.reported.lock();
        if let Some(key) = exact
            && reported.len() < MAX_NAMESAKES
            && reported.insert(key.clone())
        {
            warn!(
                "panda.sources.regions: more than one world is called {dimension}, so its regions \
                 are unknown. The key of the one that {player} is in is {key}"
            );
        }
        Err(unknown)
    }

    fn is_only_world(&self, dimension: &str, at: &Whereabouts) -> bool {
        let mut asked_in = self.asked_in.lock();
        let worlds = asked_in.entry(dimension.to_owned()).or_default();
        if worlds.len() < MAX_NAMESAKES {
            worlds.insert(at.hashed_seed);
        }
        worlds.len() == 1 && !at.has_namesake
    }
}
