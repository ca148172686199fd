//! Reads the backend's command tree and grafts `/panda` onto it.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use bytes::BufMut;
use tracing::warn;

use super::Release;
use super::release::since;
use super::watcher::Incoming;
use crate::game::{CommandTree, Node, NodeKind};
use crate::gamedata::GameData;
use crate::lock::Lock;
use crate::wire::{Compression, MAX_INFLATED, Reader, WireError, put_len};

const TYPE: u8 = 0x03;
const LITERAL: u8 = 0x01;
const ARGUMENT: u8 = 0x02;
const EXECUTABLE: u8 = 0x04;
const REDIRECT: u8 = 0x08;
const SUGGESTIONS: u8 = 0x10;
const GREEDY: u8 = 2;
/// CrossStitch wraps a mod's argument type in this one, with a length.
const WRAPPED_PARSER: (i32, &str) = (-256, "crossstitch:mod_argument");
const STRING_PARSER: &str = "brigadier:string";

const CACHED_TREES: usize = 16;
/// How many nodes are read. Vanilla has about 2,000, and a large mod pack some tens of thousands.
const MAX_NODES: usize = 1 << 19;

pub struct Grafted {
    /// The tree as the backend sent it.
    pub tree: Arc<CommandTree>,
    /// The frame for the client.
    pub frame: Vec<u8>,
}

/// Recently grafted trees. Players with the same permissions get the same tree, and get it again at
/// each respawn, so it is parsed and deflated once.
#[derive(Default)]
pub struct TreeCache(Lock<VecDeque<Entry>>);

/// The cache holds them from the most recently used.
struct Entry {
    /// The tables, the threshold, and whether `/pandaadmin` was added.
    options: (GameData, Compression, bool),
    /// The backend's frame.
    source: Box<[u8]>,
    grafted: Arc<Grafted>,
}

impl TreeCache {
    pub(super) fn contains(
        &self,
        incoming: &Incoming<'_>,
        release: &Release,
        is_admin: bool,
    ) -> bool {
        self.get(incoming, release, is_admin).is_some()
    }

    pub(super) fn graft(
        &self,
        incoming: &Incoming<'_>,
        release: &Release,
        is_admin: bool,
    ) -> Result<Arc<Grafted>, WireError> {
        if let Some(grafted) = self.get(incoming, release, is_admin) {
            return Ok(grafted);
        }
        let &Incoming { frame: source, compression, .. } = incoming;
        let (tree, packet) = graft(&compression.packet(source, MAX_INFLATED)?, release, is_admin)?;
        let mut frame = Vec::new();
        compression.write(&packet, &mut frame)?;
        let grafted = Arc::new(Grafted { tree: Arc::new(tree), frame });
        let (options, source) = ((release.data, compression, is_admin), source.raw().into());
        let mut entries = self.0.lock();
        entries.truncate(CACHED_TREES - 1);
        entries.push_front(Entry { options, source, grafted: grafted.clone() });
        Ok(grafted)
    }

    /// Compares bytes and hashes nothing: two different trees nearly always differ early.
    fn get(
        &self,
        incoming: &Incoming<'_>,
        release: &Release,
        is_admin: bool,
    ) -> Option<Arc<Grafted>> {
        let (options, source) =
            ((release.data, incoming.compression, is_admin), incoming.frame.raw());
        let mut entries = self.0.lock();
        let at = entries.iter().position(|it| it.options == options && *it.source == *source)?;
        entries.make_contiguous()[..=at].rotate_right(1);
        Some(entries[0].grafted.clone())
    }
}

/// Every node but the root is copied as it is, so nodes that cannot be read survive.
fn graft(
    packet: &[u8],
    release: &Release,
    is_admin: bool,
) -> Result<(CommandTree, Vec<u8>), WireError> {
    let mut reader = Reader::new(packet);
    let (id, count) = (reader.index()?, reader.count()?);
    let body = reader.rest();
    let Layout { nodes, root, root_bytes, end } = layout(body, count, release)?;

    let mut out = Vec::with_capacity(packet.len() + 64);
    put_len(&mut out, id);
    put_len(&mut out, count + if is_admin { 7 } else { 2 });
    out.extend(&body[..root_bytes.start]);

    // The client would merge a `/panda` of the backend's with ours, and might sign its arguments.
    let panda = NodeKind::Literal("panda");
    let is_other = |index: &usize| nodes.get(*index).is_none_or(|node| node.kind != panda);
    let children = nodes[root].children.iter().copied().filter(is_other);
    put_node(
        &mut out,
        0,
        &children.chain([count]).chain(is_admin.then_some(count + 2)).collect::<Vec<_>>(),
    );
    out.extend(&body[root_bytes.end..end]);

    put_node(&mut out, LITERAL | EXECUTABLE, &[count + 1]);
    put_str(&mut out, "panda");
    put_node(&mut out, ARGUMENT | EXECUTABLE | SUGGESTIONS, &[]);
    put_text_argument(&mut out, "message", release);
    put_str(&mut out, "minecraft:ask_server");

    if is_admin {
        put_node(&mut out, LITERAL | EXECUTABLE, &[count + 3, count + 4, count + 5]);
        put_str(&mut out, "pandaadmin");
        for name in ["reload", "status"] {
            put_node(&mut out, LITERAL | EXECUTABLE, &[]);
            put_str(&mut out, name);
        }
        put_node(&mut out, LITERAL, &[count + 6]);
        put_str(&mut out, "forget");
        put_node(&mut out, ARGUMENT | EXECUTABLE, &[]);
        put_text_argument(&mut out, "player", release);
    }
    put_len(&mut out, root);
    Ok((CommandTree::new(&nodes, root), out))
}

/// Not `minecraft:message`: the client would sign that, and a signed command cannot be swallowed.
fn put_text_argument(out: &mut Vec<u8>, name: &str, release: &Release) {
    put_str(out, name);
    match release.parser_id(STRING_PARSER) {
        Some(id) => put_len(out, id),
        None => put_str(out, STRING_PARSER),
    }
    out.put_u8(GREEDY);
}

struct Layout<'a> {
    nodes: Vec<Node<'a>>,
    root: usize,
    /// Where the root node's bytes are, and where the last node ends.
    root_bytes: Range<usize>,
    end: usize,
}

fn layout<'a>(body: &'a [u8], count: usize, release: &Release) -> Result<Layout<'a>, WireError> {
    if count > MAX_NODES {
        warn!("the command tree has {count} nodes, so only its first commands are known");
    }
    let mut reader = Reader::new(body);
    let position = |reader: &Reader<'_>| body.len() - reader.rest().len();
    let (mut nodes, mut starts) = (Vec::new(), vec![0]);
    while nodes.len() < count.min(MAX_NODES)
        && let Ok(node) = read_node(&mut reader, release)
    {
        nodes.push(node);
        starts.push(position(&reader));
    }

    let end = position(&reader);
    let (root, end) = match reader.index().ok() {
        Some(root) if nodes.len() == count && reader.rest().is_empty() => (root, end),
        // Vanilla and the proxies write the root first. A mod may have renumbered the parsers,
        // so the nodes from the first argument on are dropped.
        _ if body.last() == Some(&0) => {
            let is_argument = |node: &Node<'_>| matches!(node.kind, NodeKind::Argument { .. });
            nodes.truncate(nodes.iter().position(is_argument).unwrap_or(nodes.len()));
            (0, body.len() - 1)
        }
        _ => return Err(WireError::Malformed("the command tree")),
    };
    if nodes.get(root).is_none_or(|node| node.kind != NodeKind::Root) || starts[root + 1] > end {
        return Err(WireError::Malformed("the command tree's root"));
    }
    Ok(Layout { nodes, root, root_bytes: starts[root]..starts[root + 1], end })
}

fn read_node<'a>(reader: &mut Reader<'a>, release: &Release) -> Result<Node<'a>, WireError> {
    let flags: u8 = reader.read()?;
    let children = (0..reader.count()?).map(|_| reader.index()).collect::<Result<_, _>>()?;
    let redirect = (flags & REDIRECT != 0).then(|| reader.index()).transpose()?;
    let kind = match flags & TYPE {
        0 => NodeKind::Root,
        LITERAL => NodeKind::Literal(reader.read()?),
        ARGUMENT => {
            let name = reader.read()?;
            let is_signed = read_parser(reader, release)? == "minecraft:message";
            if flags & SUGGESTIONS != 0 {
                reader.read::<&str>()?;
            }
            NodeKind::Argument { name, is_signed }
        }
        other => return Err(WireError::OutOfRange { what: "a node's type", value: other.into() }),
    };
    Ok(Node { kind, children, redirect, is_executable: flags & EXECUTABLE != 0 })
}

/// Passes over a parser's properties and returns its name.
fn read_parser<'a>(reader: &mut Reader<'a>, release: &Release) -> Result<&'a str, WireError> {
    let name = parser_name(reader, release)?;
    if name == WRAPPED_PARSER.1 {
        let inner = reader.index()?;
        reader.take(if release.protocol < since::V1_19 { inner } else { 0 })?;
        return reader.read::<&[u8]>().map(|_| name);
    }
    let mut bounds = |width| reader.read::<u8>().map(|set| width * (set & 3).count_ones() as usize);
    let size = match name {
        "brigadier:float" | "brigadier:integer" => bounds(4)?,
        "brigadier:double" | "brigadier:long" => bounds(8)?,
        "brigadier:string" | "minecraft:entity" | "minecraft:score_holder" => 1,
        "minecraft:time" if release.protocol >= since::V1_19_4 => 4,
        "minecraft:resource"
        | "minecraft:resource_key"
        | "minecraft:resource_or_tag"
        | "minecraft:resource_or_tag_key"
        | "minecraft:resource_selector" => reader.index()?,
        _ => 0,
    };
    reader.take(size)?;
    Ok(name)
}

/// A mod's own parser is an error, since the length of its properties is not known.
fn parser_name<'a>(reader: &mut Reader<'a>, release: &Release) -> Result<&'a str, WireError> {
    let known = if release.protocol >= since::V1_19 {
        let id = reader.var_int()?;
        release.parser(id).or((id == WRAPPED_PARSER.0).then_some(WRAPPED_PARSER.1))
    } else {
        let is_the_games =
            |name: &str| name.starts_with("minecraft:") || name.starts_with("brigadier:");
        Some(reader.read()?).filter(|name: &&str| is_the_games(name) || *name == WRAPPED_PARSER.1)
    };
    known.ok_or(WireError::Malformed("a command argument's parser"))
}

fn put_node(out: &mut Vec<u8>, flags: u8, children: &[usize]) {
    out.put_u8(flags);
    put_len(out, children.len());
    children.iter().for_each(|child| put_len(out, *child));
}

fn put_str(out: &mut Vec<u8>, text: &str) {
    put_len(out, text.len());
    out.put_slice(text.as_bytes());
}
