//! What an entry matches by: the host that a client asked for, or the world that it is in.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use crate::config::sources::dimension_key;

/// A host's name, or `*.` and a domain for every name under it. It is held as `plain_host` gives it.
#[derive(Clone, Debug, PartialEq)]
pub struct HostPattern(String);

/// A host in lower case, without the trailing dot that an SRV record leaves.
pub fn plain_host(host: &str) -> String {
    host.strip_suffix('.').unwrap_or(host).to_ascii_lowercase()
}

impl HostPattern {
    /// `None` if it does not match. A whole name ranks highest, and then the longest domain.
    pub fn rank(&self, plain_host: &str) -> Option<usize> {
        match self.0.strip_prefix('*') {
            Some(suffix) => plain_host.ends_with(suffix).then_some(suffix.len()),
            None => (plain_host == self.0).then_some(usize::MAX),
        }
    }
}

impl FromStr for HostPattern {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let host = plain_host(text);
        let is_legal = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
        let mut labels = host.strip_prefix("*.").unwrap_or(&host).split('.');
        if labels.all(|it| !it.is_empty() && it.chars().all(is_legal))
            || host.parse::<IpAddr>().is_ok()
        {
            Ok(Self(host))
        } else if host.is_ascii() {
            Err("expected one name with no port, such as play.example.com or '*.example.com'")
        } else {
            Err("expected the name as DNS has it, in its xn-- form")
        }
    }
}

impl fmt::Display for HostPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A dimension and a hashed seed, written `overworld@123`. With no seed it stands for every world of
/// that dimension.
#[derive(Clone, Debug, PartialEq)]
pub struct WorldName {
    dimension: String,
    pub hashed_seed: Option<i64>,
}

impl WorldName {
    pub fn new(dimension: &str, hashed_seed: i64) -> Self {
        Self { dimension: dimension_key(dimension), hashed_seed: Some(hashed_seed) }
    }

    /// `None` if it does not match. A name with a seed ranks higher.
    pub fn rank(&self, world: &Self) -> Option<usize> {
        let is_same_seed = self.hashed_seed.is_none() || self.hashed_seed == world.hashed_seed;
        (self.dimension == world.dimension && is_same_seed)
            .then_some(self.hashed_seed.is_some().into())
    }
}

impl FromStr for WorldName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str =
            "expected a world as /pandaadmin status prints it, such as overworld@-4201";
        let (name, seed) = text.split_once('@').map_or((text, None), |(it, seed)| (it, Some(seed)));
        let dimension = dimension_key(name);
        let is_legal = |c: char| c.is_ascii_alphanumeric() || "_-.:/".contains(c);
        if dimension.is_empty() || !dimension.chars().all(is_legal) {
            return Err(EXPECTED);
        }
        Ok(Self { dimension, hashed_seed: seed.map(str::parse).transpose().map_err(|_| EXPECTED)? })
    }
}

impl fmt::Display for WorldName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.dimension)?;
        self.hashed_seed.map_or(Ok(()), |seed| write!(f, "@{seed}"))
    }
}
