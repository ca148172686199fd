//! The commands that the backend offers this player.

use std::collections::{HashSet, VecDeque};

const MAX_USAGE_NODES: usize = 32;

/// An index past the end of `nodes` is a node that could not be read, as happens after the first
/// argument type of a mod's.
#[derive(Debug, PartialEq)]
pub struct CommandTree {
    pub nodes: Vec<Node>,
    pub root: usize,
}

#[derive(Debug, PartialEq)]
pub struct Node {
    pub kind: NodeKind,
    pub children: Vec<usize>,
    pub redirect: Option<usize>,
    pub is_executable: bool,
}

#[derive(Debug, PartialEq)]
pub enum NodeKind {
    Root,
    Literal(String),
    Argument { name: String, is_signed: bool },
}

#[derive(Debug, PartialEq)]
pub enum Lookup<'a> {
    Found(Reach<'a>),
    Missing,
    /// Some of the roots could not be read.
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
    /// Looks up a command without its slash. The root's case does not matter.
    pub fn look_up(&self, command: &str) -> Lookup<'_> {
        let mut words = command.split(' ');
        let wanted = words.next().unwrap_or_default();
        let roots = self.children(self.root);
        let found = self.literal(roots, |name| name == wanted);
        let found = found.or_else(|| self.literal(roots, |name| name.eq_ignore_ascii_case(wanted)));
        let Some((mut at, root)) = found else {
            let all_read = roots.iter().all(|index| *index < self.nodes.len());
            return if all_read { Lookup::Missing } else { Lookup::Unknown };
        };

        let mut reach = Reach { root, ..Reach::default() };
        loop {
            let children = self.children(self.follow_redirects(at, &mut reach));
            let Some(word) = words.next() else { break };
            match self.literal(children, |name| name == word) {
                Some((next, _)) => at = next,
                None => {
                    let is_argument = |index: &usize| self.name(*index).is_none();
                    self.explore(
                        children.iter().copied().filter(is_argument).collect(),
                        &mut reach,
                    );
                    break;
                }
            }
        }
        Lookup::Found(reach)
    }

    pub fn roots(&self) -> impl Iterator<Item = &str> {
        self.children(self.root).iter().filter_map(|index| self.name(*index))
    }

    /// The shortest ways to type a command, such as `/tpa <player>`. `...` stands for more.
    pub fn usage(&self, root: &str) -> Vec<String> {
        let found = self.literal(self.children(self.root), |name| name.eq_ignore_ascii_case(root));
        let mut pending: VecDeque<_> =
            found.map(|(index, name)| (index, format!("/{name}"))).into_iter().collect();
        let mut lines = Vec::new();
        // The bound on visits also ends a tree that loops.
        for _ in 0..MAX_USAGE_NODES {
            let Some((index, line)) = pending.pop_front() else { break };
            let target = self.follow_redirects(index, &mut Reach::default());
            let is_whole = [index, target]
                .iter()
                .any(|i| self.nodes.get(*i).is_some_and(|node| node.is_executable));
            let children = self.children(target).iter().take(MAX_USAGE_NODES);
            for (child, node) in children.map(|child| (*child, self.nodes.get(*child))) {
                match node
                    .map(|node| &node.kind)
                    .filter(|_| target != self.root && line.len() < 200)
                {
                    Some(NodeKind::Literal(name)) => {
                        pending.push_back((child, format!("{line} {name:.40}")))
                    }
                    Some(NodeKind::Argument { name, .. }) => {
                        pending.push_back((child, format!("{line} <{name:.40}>")))
                    }
                    _ => lines.push(format!("{line} ...")),
                }
            }
            lines.extend(is_whole.then_some(line));
        }
        lines.extend(
            pending.into_iter().take(MAX_USAGE_NODES).map(|(_, line)| format!("{line} ...")),
        );
        lines.dedup();
        lines
    }

    fn explore<'a>(&'a self, mut pending: Vec<usize>, reach: &mut Reach<'a>) {
        let mut seen = HashSet::new();
        while let Some(index) = pending.pop().filter(|_| !reach.may_run_anything) {
            if !seen.insert(index) {
                continue;
            }
            let Some(node) = self.nodes.get(index) else {
                reach.is_partly_unreadable = true;
                continue;
            };
            reach.has_signed_argument |=
                matches!(node.kind, NodeKind::Argument { is_signed: true, .. });
            pending.extend(&node.children);
            pending.push(self.follow_redirects(index, reach));
        }
    }

    /// The node whose children come after `index`.
    fn follow_redirects<'a>(&'a self, mut index: usize, reach: &mut Reach<'a>) -> usize {
        // Real chains have one or two links; a longer one is a loop.
        for _ in 0..16 {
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

    fn literal(&self, among: &[usize], is_it: impl Fn(&str) -> bool) -> Option<(usize, &str)> {
        let mut named = among.iter().filter_map(|index| Some((*index, self.name(*index)?)));
        named.find(|(_, name)| is_it(name))
    }

    fn children(&self, index: usize) -> &[usize] {
        self.nodes.get(index).map_or(&[], |node| &node.children)
    }

    fn name(&self, index: usize) -> Option<&str> {
        match &self.nodes.get(index)?.kind {
            NodeKind::Literal(name) => Some(name),
            NodeKind::Root | NodeKind::Argument { .. } => None,
        }
    }
}
