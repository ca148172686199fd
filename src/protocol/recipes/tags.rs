//! The item tags that recipe displays name.

use std::collections::HashMap;

use super::{Allowance, End, MAX_INGREDIENT, capped};
use crate::gamedata::ItemId;
use crate::wire::{Reader, WireError};

const MAX_TAGS: usize = 1 << 15;
const MAX_NAME: usize = 256;

#[derive(Default)]
pub struct Tags(HashMap<Box<str>, Box<[ItemId]>>);

impl Tags {
    pub fn read(mut r: Reader<'_>) -> (Self, End) {
        let mut tags = Self::default();
        let end = tags.fill(&mut r);
        (tags, end)
    }

    pub fn members(&self, name: &str) -> Option<&[ItemId]> {
        self.0.get(bare(name)).map(|members| &**members)
    }

    fn fill(&mut self, r: &mut Reader<'_>) -> End {
        let mut allowance = Allowance::new();
        for _ in 0..capped(r.count()?, MAX_TAGS)? {
            let (name, count): (&str, _) = (r.read()?, r.count()?);
            allowance.spend(count)?;
            let members = (0..count).map(|_| Ok(ItemId(r.index()? as u32)));
            let mut members = members.collect::<Result<Vec<_>, WireError>>()?;
            members.truncate(MAX_INGREDIENT);
            if name.len() <= MAX_NAME {
                self.0.insert(bare(name).into(), members.into());
            }
        }
        Ok(())
    }
}

/// The bytes of the item registry's tags, if the packet has them.
pub fn item_section(mut r: Reader<'_>) -> Result<Option<&[u8]>, WireError> {
    for _ in 0..r.count()? {
        let (registry, start) = (r.read()?, r.rest());
        for _ in 0..r.count()? {
            r.read::<&str>()?;
            for _ in 0..r.count()? {
                r.var_int()?;
            }
        }
        if bare(registry) == "item" {
            return Ok(Some(&start[..start.len() - r.rest().len()]));
        }
    }
    Ok(None)
}

fn bare(name: &str) -> &str {
    name.strip_prefix("minecraft:").unwrap_or(name)
}
