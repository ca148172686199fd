//! The command tree: building one, its wire form, and parsing a command against it.

use anyhow::{Context, Result, bail, ensure};

use crate::Version;
use crate::version::Table;
use crate::wire::{Reader, Writer};

/// No release has this id, so only the scripted peers know how long its properties are.
const MODDED_ID: i32 = 4000;
const MODDED_PROPERTIES: [u8; 3] = [0xff, 0x00, 0x7f];

#[derive(Clone, Debug, PartialEq)]
pub struct Tree {
    pub nodes: Vec<Node>,
    pub root: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    /// Only the root has none.
    pub name: Option<String>,
    /// Only an argument has one.
    pub parser: Option<Parser>,
    pub children: Vec<usize>,
    pub redirect: Option<usize>,
    pub suggestions: Option<String>,
    pub executable: bool,
    pub restricted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Parser {
    Word,
    Greedy,
    Integer { min: i32, max: i32 },
    Players,
    Message,
    Modded,
}

/// What a client or server learns by parsing one command.
#[derive(Debug, Default)]
pub struct Parsed {
    pub complete: bool,
    pub restricted: bool,
    pub asks_server: bool,
    /// The name and value of the argument that the player must sign.
    pub signable: Option<(String, String)>,
}

impl Tree {
    pub fn empty() -> Self {
        Self { nodes: vec![Node::default()], root: 0 }
    }

    /// The commands of a small survival server.
    pub fn survival() -> Self {
        Self::empty()
            .command("help", &[("page", Parser::Integer { min: 1, max: 9 })])
            .command("spawn", &[])
            .command("spawnmob", &[("kind", Parser::Word)])
            .command("home", &[])
            .command("warp", &[("name", Parser::Word)])
            .command("login", &[("password", Parser::Word)])
            .command("msg", &[("targets", Parser::Players), ("message", Parser::Message)])
            .command("op", &[("targets", Parser::Players)])
            .command("execute", &[("rest", Parser::Greedy)])
    }

    pub fn command(mut self, name: &str, arguments: &[(&str, Parser)]) -> Self {
        let mut parent = self.add(self.root, name, None);
        for (name, parser) in arguments {
            parent = self.add(parent, name, Some(*parser));
        }
        self
    }

    pub fn alias(mut self, name: &str, target: &str) -> Self {
        let alias = self.add(self.root, name, None);
        self.nodes[alias].redirect = self.literal(self.root, target);
        self
    }

    /// The same commands with the nodes in reverse, which the format allows.
    pub fn with_root_last(mut self) -> Self {
        let last = self.nodes.len() - 1;
        self.nodes.reverse();
        let links = self
            .nodes
            .iter_mut()
            .flat_map(|node| node.children.iter_mut().chain(&mut node.redirect));
        for index in links.chain([&mut self.root]) {
            *index = last - *index;
        }
        self
    }

    pub fn roots(&self) -> Vec<&str> {
        let children = self.nodes[self.root].children.iter();
        children.filter_map(|child| self.nodes[*child].name.as_deref()).collect()
    }

    pub fn parse(&self, command: &str) -> Parsed {
        let mut parsed = Parsed::default();
        let (mut at, mut unread) = (self.root, Some(command));
        while let Some(input) = unread {
            let parent = self.nodes[at].redirect.unwrap_or(at);
            let (word, after) = input.split_once(' ').map_or((input, None), |(a, b)| (a, Some(b)));
            let mut children = self.nodes[parent].children.iter().copied();
            let argument = children.find(|child| self.nodes[*child].parser.is_some());
            let Some(next) = self.literal(parent, word).or(argument) else { return parsed };
            let node = &self.nodes[next];
            parsed.restricted |= node.restricted;
            parsed.asks_server = node.suggestions.as_deref() == Some("minecraft:ask_server");
            if node.parser == Some(Parser::Message) {
                parsed.signable = node.name.clone().map(|name| (name, input.to_owned()));
            }
            let greedy = matches!(node.parser, Some(Parser::Greedy | Parser::Message));
            (at, unread) = (next, after.filter(|_| !greedy));
        }
        Parsed { complete: self.nodes[at].executable, ..parsed }
    }

    pub fn write(&self, version: Version, out: Writer) -> Writer {
        out.list(&self.nodes, |out, node| node.write(version, out)).varint(self.root as i32)
    }

    pub fn read(version: Version, input: &mut Reader) -> Result<Self> {
        let nodes = input.list(|input| Node::read(version, input))?;
        let root = input.count()?;
        input.end()?;
        let mut links = nodes.iter().flat_map(|node| node.children.iter().chain(&node.redirect));
        ensure!(links.all(|index| *index < nodes.len()), "a node points outside the tree");
        ensure!(nodes.get(root).is_some_and(|node| node.name.is_none()), "{root} is not a root");
        Ok(Self { nodes, root })
    }

    fn add(&mut self, parent: usize, name: &str, parser: Option<Parser>) -> usize {
        let index = self.nodes.len();
        let name = Some(name.to_owned());
        self.nodes.push(Node { name, parser, executable: true, ..Node::default() });
        self.nodes[parent].children.push(index);
        index
    }

    fn literal(&self, parent: usize, word: &str) -> Option<usize> {
        self.nodes[parent].children.iter().copied().find(|child| {
            self.nodes[*child].parser.is_none() && self.nodes[*child].name.as_deref() == Some(word)
        })
    }
}

impl Node {
    fn write(&self, version: Version, out: Writer) -> Writer {
        let kind = u8::from(self.name.is_some()) + u8::from(self.parser.is_some());
        let flags = kind
            | u8::from(self.executable) << 2
            | u8::from(self.redirect.is_some()) << 3
            | u8::from(self.suggestions.is_some()) << 4
            | u8::from(self.restricted) << 5;
        let out = out.u8(flags).list(&self.children, |out, child| out.varint(*child as i32));
        let out = self.redirect.iter().fold(out, |out, target| out.varint(*target as i32));
        let out = self.name.iter().fold(out, |out, name| out.string(name));
        let out = self.parser.iter().fold(out, |out, parser| parser.write(version, out));
        self.suggestions.iter().fold(out, |out, source| out.string(source))
    }

    fn read(version: Version, input: &mut Reader) -> Result<Self> {
        let flags = input.u8()?;
        Ok(Self {
            children: input.list(Reader::count)?,
            redirect: (flags & 0x08 != 0).then(|| input.count()).transpose()?,
            name: (flags & 3 != 0).then(|| input.string()).transpose()?,
            parser: (flags & 3 == 2).then(|| Parser::read(version, input)).transpose()?,
            suggestions: (flags & 0x13 == 0x12).then(|| input.string()).transpose()?,
            executable: flags & 0x04 != 0,
            restricted: flags & 0x20 != 0,
        })
    }
}

impl Parser {
    fn write(self, version: Version, out: Writer) -> Writer {
        let id = |name| version.id(Table::Parsers, name);
        match self {
            Self::Word => out.varint(id("brigadier:string")).varint(0),
            Self::Greedy => out.varint(id("brigadier:string")).varint(2),
            Self::Integer { min, max } => {
                out.varint(id("brigadier:integer")).u8(3).i32(min).i32(max)
            }
            Self::Players => out.varint(id("minecraft:entity")).u8(2),
            Self::Message => out.varint(id("minecraft:message")),
            Self::Modded => out.varint(MODDED_ID).raw(&MODDED_PROPERTIES),
        }
    }

    fn read(version: Version, input: &mut Reader) -> Result<Self> {
        let id = input.varint()?;
        if id == MODDED_ID {
            ensure!(input.array()? == MODDED_PROPERTIES, "the modded properties were changed");
            return Ok(Self::Modded);
        }
        Ok(match version.name(Table::Parsers, id).with_context(|| format!("no parser {id}"))? {
            "brigadier:string" => match input.varint()? {
                2 => Self::Greedy,
                _ => Self::Word,
            },
            "brigadier:integer" => {
                let bounds = input.u8()?;
                let min = if bounds & 1 != 0 { input.i32()? } else { i32::MIN };
                let max = if bounds & 2 != 0 { input.i32()? } else { i32::MAX };
                Self::Integer { min, max }
            }
            "minecraft:entity" => input.u8().map(|_| Self::Players)?,
            "minecraft:message" => Self::Message,
            other => bail!("the scripted client cannot read a {other} argument"),
        })
    }
}
