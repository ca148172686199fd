//! The commands that the backend offers this player.

mod nodes;

use std::collections::{HashSet, VecDeque};

pub use nodes::{Node, NodeKind};
use nodes::{NodeRef, PackedNodes};

/// How many nodes `usage` visits, which also ends a tree that loops.
const MAX_USAGE_NODES: usize = 32;
const MAX_USAGE_BYTES: usize = 200;
/// Real chains of redirects have one or two links, so a longer one is a loop.
const MAX_REDIRECTS: usize = 16;
/// A longer root is left out of `by_name`, which bounds the cost of sorting.
const MAX_SORTED_BYTES: usize = 64;

/// An index past the last node is a node that could not be read, as happens after the first
/// argument type of a mod's.
#[derive(Debug, PartialEq)]
pub struct CommandTree {
    nodes: PackedNodes,
    root: usize,
    /// The roots' nodes, sorted by name in lower case. A permission may be looked up at every move.
    by_name: Box<[usize]>,
}

#[derive(Debug, PartialEq)]
pub enum Lookup<'a> {
    Found(Reach<'a>),
    Missing,
    /// The tree does not list every command, so only the backend can tell.
    Unknown,
}

/// What a command line may lead to. Arguments are not parsed, so every branch after one counts.
#[derive(Debug, Default, PartialEq)]
pub struct Reach<'a> {
    /// The root as the server spells it.
    pub root: &'a str,
    /// The commands that it redirects to.
    pub aliases_of: Vec<&'a str>,
    /// It takes another command as its argument, or redirects somewhere unreadable.
    pub may_run_anything: bool,
    pub has_signed_argument: bool,
    pub is_partly_unreadable: bool,
}

impl CommandTree {
    pub fn new(nodes: &[Node<'_>], root: usize) -> Self {
        let mut tree = Self { nodes: PackedNodes::new(nodes), root, by_name: Box::default() };
        let short = tree.literals(root).filter(|(_, name)| name.len() <= MAX_SORTED_BYTES);
        let mut seen = HashSet::new();
        let mut roots = Vec::from_iter(short.filter(|(index, _)| seen.insert(*index)));
        roots.sort_by_cached_key(|(_, name)| name.to_ascii_lowercase());
        tree.by_name = roots.into_iter().map(|(index, _)| index).collect();
        tree
    }

    /// Whether this root, given in lower case, is among the readable ones.
    pub fn offers(&self, root: &str) -> bool {
        let compare = |index: &usize| {
            let name = self.name(*index).unwrap_or_default();
            name.bytes().map(|byte| byte.to_ascii_lowercase()).cmp(root.bytes())
        };
        self.by_name.binary_search_by(compare).is_ok()
    }

    /// Whether a command that is not among the roots is known not to exist.
    ///
    /// It is not if a root is unreadable. Nor is it with Paper's empty root, sent when tab completion
    /// is off, or ViaVersion's one greedy argument, which stands in for a server before 1.13.
    pub fn is_complete(&self) -> bool {
        let mut roots = self.children(self.root).peekable();
        roots.peek().is_some() && roots.all(|index| self.name(index).is_some())
    }

    /// Looks up a command without its slash. The root's case does not matter.
    pub fn look_up(&self, command: &str) -> Lookup<'_> {
        let mut words = command.split(' ');
        let Some((mut at, root)) = self.find_root(words.next().unwrap_or_default()) else {
            return if self.is_complete() { Lookup::Missing } else { Lookup::Unknown };
        };
        let mut reach = Reach { root, ..Reach::default() };
        loop {
            let parent = self.follow_redirects(at, &mut reach);
            let Some(word) = words.next() else { break };
            let Some((next, _)) = self.literals(parent).find(|(_, name)| *name == word) else {
                let arguments = self.children(parent).filter(|index| self.name(*index).is_none());
                self.explore(arguments.collect(), &mut reach);
                break;
            };
            at = next;
        }
        Lookup::Found(reach)
    }

    pub fn roots(&self) -> impl Iterator<Item = &str> {
        self.literals(self.root).map(|(_, name)| name)
    }

    /// Each root, with a number that it shares with its aliases: the node that they redirect to.
    pub fn roots_with_targets(&self) -> impl Iterator<Item = (&str, usize)> {
        self.literals(self.root).map(|(index, name)| {
            let target = self.follow_redirects(index, &mut Reach::default());
            (name, if target == self.root { index } else { target })
        })
    }

    /// The shortest ways to type a command, such as `/tpa <player>`. `...` stands for more.
    pub fn usage(&self, root: &str) -> Vec<String> {
        let start = self.find_root(root).map(|(index, name)| (index, format!("/{name}")));
        let (mut pending, mut lines) = (VecDeque::from_iter(start), Vec::new());
        for _ in 0..MAX_USAGE_NODES {
            let Some((index, line)) = pending.pop_front() else { break };
            let target = self.follow_redirects(index, &mut Reach::default());
            let may_grow = target != self.root && line.len() < MAX_USAGE_BYTES;
            for (count, child) in self.children(target).take(MAX_USAGE_NODES + 1).enumerate() {
                let is_shown = may_grow && count < MAX_USAGE_NODES;
                match self.nodes.get(child).map(|node| node.kind) {
                    Some(NodeKind::Literal(name)) if is_shown => {
                        pending.push_back((child, format!("{line} {name:.40}")))
                    }
                    Some(NodeKind::Argument { name, .. }) if is_shown => {
                        pending.push_back((child, format!("{line} <{name:.40}>")))
                    }
                    _ => lines.push(format!("{line} ...")),
                }
            }
            let is_executable = |at| self.nodes.get(at).is_some_and(|node| node.is_executable);
            if is_executable(index) || is_executable(target) {
                lines.push(line);
            }
        }
        lines.extend(
            pending.into_iter().take(MAX_USAGE_NODES).map(|(_, line)| format!("{line} ...")),
        );
        lines.dedup();
        lines
    }

    #[cfg(test)]
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        (0..).map_while(|index| self.nodes.get(index)).map(|node| Node {
            kind: node.kind,
            children: node.children().collect(),
            redirect: node.redirect,
            is_executable: node.is_executable,
        })
    }

    /// Adds to `reach` all that can follow these nodes.
    fn explore<'a>(&'a self, mut pending: Vec<usize>, reach: &mut Reach<'a>) {
        let mut seen = HashSet::new();
        while !reach.may_run_anything
            && let Some(index) = pending.pop()
        {
            if !seen.insert(index) {
                continue;
            }
            let Some(node) = self.nodes.get(index) else {
                reach.is_partly_unreadable = true;
                continue;
            };
            reach.has_signed_argument |=
                matches!(node.kind, NodeKind::Argument { is_signed: true, .. });
            pending.extend(node.children());
            pending.push(self.follow_redirects(index, reach));
        }
    }

    /// The node whose children come after `index`.
    fn follow_redirects<'a>(&'a self, mut index: usize, reach: &mut Reach<'a>) -> usize {
        for _ in 0..MAX_REDIRECTS {
            let Some(target) = self.nodes.get(index).and_then(|node| node.redirect) else {
                return index;
            };
            reach.may_run_anything |= target == self.root || target >= self.nodes.len();
            // The target need not be among the roots: plugins hide commands from the tree.
            reach.aliases_of.extend(self.name(target));
            index = target;
        }
        reach.may_run_anything = true;
        index
    }

    /// An exact match if there is one, and otherwise one in any case.
    fn find_root(&self, wanted: &str) -> Option<(usize, &str)> {
        let matches =
            self.literals(self.root).filter(|(_, name)| name.eq_ignore_ascii_case(wanted));
        matches.min_by_key(|(_, name)| *name != wanted)
    }

    fn literals(&self, parent: usize) -> impl Iterator<Item = (usize, &str)> {
        self.children(parent).filter_map(|index| Some((index, self.name(index)?)))
    }

    fn children(&self, index: usize) -> impl Iterator<Item = usize> {
        self.nodes.get(index).into_iter().flat_map(NodeRef::children)
    }

    fn name(&self, index: usize) -> Option<&str> {
        match self.nodes.get(index)?.kind {
            NodeKind::Literal(name) => Some(name),
            NodeKind::Root | NodeKind::Argument { .. } => None,
        }
    }
}
