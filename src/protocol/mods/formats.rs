//! How each loader writes a registry. `None` is a message about something else.

use tiny_sort::stable::sort;
use valence_protocol::VarInt;

use crate::game::Ids;
use crate::gamedata::Entry;
use crate::wire::{Reader, WireError, nbt};

const MAX_ENTRIES: usize = 1 << 17;
const MAX_NAME: usize = 200;
/// The most NBT that is decoded, since its tree is many times its size. Fabric has the same limit.
const MAX_NBT: usize = 1 << 20;
/// The message that holds a registry, from 1.8 to 1.20.1.
const FORGE_REGISTRY: u8 = 3;
const MALFORMED_FABRIC: WireError = WireError::Malformed("Fabric's registries");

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

/// Forge from 1.13 to 1.20.1, inside its login wrapper. Only the start is read: this gives the kind
/// of id, and the bytes for `forge_entries`.
pub fn forge_login(mut r: Reader<'_>) -> Result<Option<(Ids, &[u8])>, WireError> {
    let (channel, message): (&str, &[u8]) = r.read()?;
    let ("fml:handshake", [FORGE_REGISTRY, rest @ ..]) = (channel, message) else {
        return Ok(None);
    };
    let mut r = Reader::new(rest);
    match r.read::<(&str, bool)>()? {
        (name, true) => Ok(ids_of(name).map(|ids| (ids, r.rest()))),
        (_, false) => Ok(None),
    }
}

pub fn forge_entries(ids: Ids, r: Reader<'_>) -> Result<Registry, WireError> {
    map(ids, r, |r| r.read().map(|(name, id)| (id, name)))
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
    let Some(ids) = ids_of(r.read()?) else { return Ok(None) };
    map(ids, r, |r| r.read()).or_else(|_| forge_entries(ids, r)).map(Some)
}

/// Fabric up to 1.17.
pub fn fabric_nbt(mut r: Reader<'_>) -> Result<Vec<Registry>, WireError> {
    let size = r.rest().len();
    if size > MAX_NBT {
        return Err(WireError::TooLarge { size, limit: MAX_NBT });
    }
    let root = nbt::read(&mut r, nbt::Root::Named)?;
    let mut found = Vec::new();
    for (name, entries) in root["registries"].as_object().ok_or(MALFORMED_FABRIC)? {
        let (Some(ids), Some(listed)) = (ids_of(name), entries.as_object()) else { continue };
        let mut registry = Registry { ids, entries: Vec::new() };
        for (name, id) in listed {
            registry.add(id.as_i64().ok_or(MALFORMED_FABRIC)?, name)?;
        }
        found.push(registry.sorted()?);
    }
    Ok(found)
}

/// Fabric from 1.18. A byte of flags was added to each registry with no change of channel, so both
/// layouts are tried. Fabric's own reader ignores whatever follows the registries; here that only
/// decides between two layouts that both fit.
pub fn fabric(r: Reader<'_>) -> Result<Vec<Registry>, WireError> {
    let mut outcome = Err(MALFORMED_FABRIC);
    for has_flags in [true, false] {
        let mut rest = r;
        match fabric_with(&mut rest, has_flags) {
            Ok(registries) if rest.rest().iter().all(|byte| *byte == 0) => return Ok(registries),
            // The wrong layout can end early with no error, but it then finds no registry.
            Ok(registries) if !registries.is_empty() => outcome = outcome.or(Ok(registries)),
            _ => {}
        }
    }
    outcome
}

/// Registries and entries are grouped by namespace, and entries then in runs of ids.
fn fabric_with(r: &mut Reader<'_>, has_flags: bool) -> Result<Vec<Registry>, WireError> {
    let mut found: Vec<Registry> = Vec::new();
    for _ in 0..r.count()? {
        let namespace = namespace(r)?;
        for _ in 0..r.count()? {
            let ids = ids_of(&format!("{namespace}:{}", r.read::<&str>()?));
            r.take(has_flags.into())?;
            let mut registry = ids.map(|ids| Registry { ids, entries: Vec::new() });
            fabric_runs(r, registry.as_mut())?;
            found.retain(|other| Some(other.ids) != ids);
            found.extend(registry.map(Registry::sorted).transpose()?);
        }
    }
    Ok(found)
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
    ids_of(name).map(|ids| forge_entries(ids, r)).transpose()
}

fn map<'a>(
    ids: Ids,
    mut r: Reader<'a>,
    entry: impl Fn(&mut Reader<'a>) -> Result<(VarInt, &'a str), WireError>,
) -> Result<Registry, WireError> {
    let mut registry = Registry { ids, entries: Vec::new() };
    for _ in 0..r.count()? {
        let (VarInt(id), name) = entry(&mut r)?;
        registry.add(id.into(), name)?;
    }
    registry.sorted()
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
        let (true, Ok(id)) = (is_sound, u32::try_from(id)) else {
            return Err(WireError::Malformed("a registry's entry"));
        };
        if self.entries.len() == MAX_ENTRIES {
            return Err(WireError::TooLarge { size: MAX_ENTRIES + 1, limit: MAX_ENTRIES });
        }
        let plain = |c: char| {
            if c.is_ascii_alphanumeric() || "_-./:".contains(c) {
                c.to_ascii_lowercase()
            } else {
                '_'
            }
        };
        let name = name.strip_prefix("minecraft:").unwrap_or(name).chars().map(plain).collect();
        self.entries.push((id, name));
        Ok(())
    }

    fn sorted(mut self) -> Result<Self, WireError> {
        if !self.entries.is_sorted() {
            sort(&mut self.entries);
        }
        if self.entries.windows(2).any(|pair| pair[0].0 == pair[1].0) {
            return Err(WireError::Malformed("a registry that repeats an id"));
        }
        Ok(self)
    }
}
