//! How high each dimension is, from the registry that the server sends.

use serde_json::Value;

use crate::protocol::watcher::DimensionType;
use crate::wire::nbt::{self, Root};
use crate::wire::{Reader, WireError};

const REGISTRY: &str = "minecraft:dimension_type";
const COMPOUND: u8 = 10;
const MAX_TYPES: usize = 4096;
const MAX_NAME: usize = 256;
/// NBT is decoded into a tree many times its size.
const MAX_NBT: usize = 256 << 10;
/// The game keeps every block within this of zero.
const Y_LIMIT: i64 = 2032;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Height {
    pub min_y: i32,
    pub sections: usize,
}

impl Height {
    fn from_entry(entry: &Value) -> Option<Self> {
        let (min_y, height) = (entry["min_y"].as_i64()?, entry["height"].as_i64()?);
        let fits = (-Y_LIMIT..Y_LIMIT).contains(&min_y) && (16..=Y_LIMIT - min_y).contains(&height);
        (fits && min_y % 16 == 0 && height % 16 == 0)
            .then_some(Self { min_y: min_y as i32, sections: height as usize / 16 })
    }

    fn vanilla(name: &str) -> Option<Self> {
        match path(name) {
            "overworld" | "overworld_caves" => Some(Self { min_y: -64, sections: 24 }),
            "the_nether" | "the_end" => Some(Self { min_y: 0, sections: 16 }),
            _ => None,
        }
    }
}

/// The dimension types, in the registry's order.
#[derive(Default)]
pub struct Heights(Vec<(String, Option<Height>)>);

impl Heights {
    pub fn of(&self, kind: &DimensionType) -> Option<Height> {
        match kind {
            DimensionType::Index(index) => self.0.get(*index)?.1,
            DimensionType::Named(name) => self.0.iter().find(|(other, _)| other == path(name))?.1,
        }
    }

    /// Join Game, before 1.20.2.
    pub fn read_join_game(&mut self, r: &mut Reader<'_>) -> Result<(), WireError> {
        self.0.clear();
        let _id_and_modes: (i32, [u8; 3]) = r.read()?;
        for _ in 0..r.count()? {
            r.read::<&str>()?;
        }
        self.read_codec(r, Root::Named)
    }

    /// Every registry in one compound, before 1.20.5. The others are most of it, and are skipped.
    pub fn read_codec(&mut self, r: &mut Reader<'_>, root: Root) -> Result<(), WireError> {
        self.0.clear();
        if r.read::<u8>()? != COMPOUND {
            return Err(WireError::Malformed("the registries"));
        }
        if root == Root::Named {
            tag_name(r)?;
        }
        // A compound's field has the layout of a named root.
        loop {
            let mut field = *r;
            if field.read::<u8>()? == 0 {
                return Ok(());
            }
            if tag_name(&mut field)? == REGISTRY.as_bytes() {
                break;
            }
            nbt::skip(r, Root::Named)?;
        }
        for entry in read_small(r, Root::Named)?["value"].as_array().into_iter().flatten() {
            let name = entry["name"].as_str().unwrap_or_default();
            self.push(name, Height::from_entry(&entry["element"]));
        }
        Ok(())
    }

    /// One registry. An entry comes without data if the client has it in a pack of its own.
    pub fn read_registry(&mut self, r: &mut Reader<'_>) -> Result<(), WireError> {
        if r.read::<&str>()? != REGISTRY {
            return Ok(());
        }
        self.0.clear();
        for _ in 0..r.count()?.min(MAX_TYPES) {
            let (name, has_data) = r.read()?;
            let height = match has_data {
                true => Height::from_entry(&read_small(r, Root::Nameless)?),
                false => Height::vanilla(name),
            };
            self.push(name, height);
        }
        Ok(())
    }

    fn push(&mut self, name: &str, height: Option<Height>) {
        if self.0.len() < MAX_TYPES {
            self.0.push((path(name).chars().take(MAX_NAME).collect(), height));
        }
    }
}

fn path(name: &str) -> &str {
    name.strip_prefix("minecraft:").unwrap_or(name)
}

fn tag_name<'a>(r: &mut Reader<'a>) -> Result<&'a [u8], WireError> {
    let len: u16 = r.read()?;
    r.take(len.into())
}

fn read_small(r: &mut Reader<'_>, root: Root) -> Result<Value, WireError> {
    let mut start = *r;
    nbt::skip(r, root)?;
    match start.rest().len() - r.rest().len() {
        size if size > MAX_NBT => Err(WireError::TooLarge { size, limit: MAX_NBT }),
        _ => nbt::read(&mut start, root),
    }
}
