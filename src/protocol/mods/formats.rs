//! How each loader writes a registry. `None` is a message about something else.

use valence_protocol::VarInt;

use crate::game::Ids;
use crate::gamedata::Entry;
use crate::wire::{Reader, WireError, nbt};

const MAX_ENTRIES: usize = 1 << 17;
const MAX_NAME: usize = 200;
/// NBT grows as it is read. Fabric's own limit for this payload is the same.
const MAX_NBT: usize = 1 << 20;
/// The message that holds a registry, from 1.8 to 1.20.1.
const FORGE_REGISTRY: u8 = 3;

pub struct Registry {
    pub ids: Ids,
    /// In id order.
    pub entries: Vec<Entry>,
}

/// Forge from 1.8 to 1.12.2.
pub fn old_forge(mut r: Reader<'_>) -> Result<Option<Registry>, WireError> {
    if r.read::<u8>()? != FORGE_REGISTRY {
        return Ok(None);
    }
    let (_has_more, name): (bool, &str) = r.read()?;
    names_then_ids(name, r)
}

/// Forge from 1.13 to 1.20.1, inside its login wrapper.
pub fn forge_login(mut r: Reader<'_>) -> Result<Option<Registry>, WireError> {
    let (channel, message): (&str, &[u8]) = r.read()?;
    let ("fml:handshake", [FORGE_REGISTRY, rest @ ..]) = (channel, message) else {
        return Ok(None);
    };
    let mut r = Reader::new(rest);
    match r.read::<(&str, bool)>()? {
        (name, true) => names_then_ids(name, r),
        (_, false) => Ok(None),
    }
}

/// Forge from 1.20.2. Its messages have been renumbered, so this one is known by its start.
pub fn forge(mut r: Reader<'_>) -> Result<Option<Registry>, WireError> {
    match r.read::<(VarInt, VarInt, &str)>() {
        Ok((_message, _token, name)) => names_then_ids(name, r),
        Err(_) => Ok(None),
    }
}

/// NeoForge wrote each name before its id at first, and now writes it after.
pub fn neoforge(mut r: Reader<'_>) -> Result<Option<Registry>, WireError> {
    let name = r.read()?;
    map(name, r, |r| r.read()).or_else(|_| names_then_ids(name, r))
}

/// Fabric up to 1.17.
pub fn fabric_nbt(mut r: Reader<'_>) -> Result<Vec<Registry>, WireError> {
    let (size, malformed) = (r.rest().len(), WireError::Malformed("Fabric's registries"));
    if size > MAX_NBT {
        return Err(WireError::TooLarge { size, limit: MAX_NBT });
    }
    let root = nbt::read(&mut r, nbt::Root::Named)?;
    let mut found = Vec::new();
    for (name, entries) in root["registries"].as_object().ok_or(malformed.clone())? {
        let (Some(ids), Some(listed)) = (ids_of(name), entries.as_object()) else { continue };
        let mut registry = Registry { ids, entries: Vec::new() };
        for (name, id) in listed {
            registry.add(id.as_i64().ok_or(malformed.clone())?, name)?;
        }
        found.push(registry.sorted()?);
    }
    Ok(found)
}

/// Later Fabric. A byte of flags was added to each registry with no change of channel.
pub fn fabric(r: Reader<'_>) -> Result<Vec<Registry>, WireError> {
    fabric_with(r, true).or_else(|_| fabric_with(r, false))
}

/// Registries and entries are grouped by namespace, and entries then in runs of ids.
fn fabric_with(mut r: Reader<'_>, has_flags: bool) -> Result<Vec<Registry>, WireError> {
    let mut found: Vec<Registry> = Vec::new();
    for _ in 0..r.count()? {
        let namespace = namespace(&mut r)?;
        for _ in 0..r.count()? {
            let ids = ids_of(&format!("{namespace}:{}", r.read::<&str>()?));
            r.take(has_flags.into())?;
            let mut registry = ids.map(|ids| Registry { ids, entries: Vec::new() });
            fabric_runs(&mut r, registry.as_mut())?;
            found.retain(|other| Some(other.ids) != ids);
            found.extend(registry.map(Registry::sorted).transpose()?);
        }
    }
    // The last slice may be padded.
    match r.rest().iter().all(|byte| *byte == 0) {
        true => Ok(found),
        false => Err(WireError::LeftOver(r.rest().len())),
    }
}

fn fabric_runs(r: &mut Reader<'_>, mut registry: Option<&mut Registry>) -> Result<(), WireError> {
    let mut last = 0;
    for _ in 0..r.count()? {
        let namespace = namespace(r)?;
        for _ in 0..r.count()? {
            last += i64::from(r.var_int()?) - 1;
            for _ in 0..r.count()? {
                last += 1;
                let path: &str = r.read()?;
                if let Some(registry) = &mut registry {
                    registry.add(last, &format!("{namespace}:{path}"))?;
                }
            }
        }
    }
    Ok(())
}

fn namespace<'a>(r: &mut Reader<'a>) -> Result<&'a str, WireError> {
    match r.read::<&str>()? {
        "" => Ok("minecraft"),
        name if name.len() > MAX_NAME => Err(WireError::Malformed("a namespace")),
        name => Ok(name),
    }
}

fn names_then_ids(name: &str, r: Reader<'_>) -> Result<Option<Registry>, WireError> {
    map(name, r, |r| r.read().map(|(name, id)| (id, name)))
}

fn map<'a>(
    name: &str,
    mut r: Reader<'a>,
    entry: impl Fn(&mut Reader<'a>) -> Result<(VarInt, &'a str), WireError>,
) -> Result<Option<Registry>, WireError> {
    let Some(ids) = ids_of(name) else { return Ok(None) };
    let mut registry = Registry { ids, entries: Vec::new() };
    for _ in 0..r.count()? {
        let (VarInt(id), name) = entry(&mut r)?;
        registry.add(id.into(), name)?;
    }
    registry.sorted().map(Some)
}

fn ids_of(registry: &str) -> Option<Ids> {
    match registry {
        "minecraft:item" | "minecraft:items" | "fml:items" => Some(Ids::Items),
        "minecraft:block" | "minecraft:blocks" | "fml:blocks" => Some(Ids::Blocks),
        "minecraft:entity_type" => Some(Ids::Entities),
        _ => None,
    }
}

impl Registry {
    /// These names reach players and the model, so they are cut down to an identifier's letters.
    fn add(&mut self, id: i64, name: &str) -> Result<(), WireError> {
        let is_sound = name.len() <= MAX_NAME && name.contains(':');
        let id = u32::try_from(id).ok().filter(|_| is_sound && self.entries.len() < MAX_ENTRIES);
        let plain = |c: char| match c.is_ascii_alphanumeric() || "_-./:".contains(c) {
            true => c.to_ascii_lowercase(),
            false => '_',
        };
        let name = name.strip_prefix("minecraft:").unwrap_or(name).chars().map(plain).collect();
        self.entries.push((id.ok_or(WireError::Malformed("a registry's entry"))?, name));
        Ok(())
    }

    fn sorted(mut self) -> Result<Self, WireError> {
        self.entries.sort();
        match self.entries.windows(2).all(|pair| pair[0].0 != pair[1].0) {
            true => Ok(self),
            false => Err(WireError::Malformed("a registry that repeats an id")),
        }
    }
}
