//! The smallest changes to a game. Making one yields the change that reverses it.

use std::mem::{replace, swap};
use std::time::Duration;

use crate::game::{Ending, Game, NodeId, Notes, Player, Tree};

/// A game's players and tags.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Details {
    pub(crate) players: [Player; 2],
    pub(crate) tags: Vec<(String, String)>,
}

impl Details {
    pub(crate) fn of(game: &Game) -> Self {
        Self { players: game.players.clone(), tags: game.details.clone() }
    }
}

#[derive(Debug)]
pub(super) enum Change {
    /// Puts a move back among its siblings: after `elder`, or else first.
    Attach {
        node: NodeId,
        elder: Option<NodeId>,
    },
    Detach(NodeId),
    TakenBackTo(Option<NodeId>),
    Ending(NodeId, Option<Ending>),
    PlayedOn(NodeId, bool),
    Clocks(NodeId, Option<[Duration; 2]>),
    Notes(NodeId, Notes),
    Details(Box<Details>),
    /// For a change all over the tree. The nodes that both trees have keep their ids.
    Tree(Box<Tree>),
}

impl Change {
    /// Makes `changes` in their order, and returns those that reverse them, in the order in which to make those.
    pub(super) fn make_all(changes: Vec<Self>, game: &mut Game) -> Vec<Self> {
        let mut details = None;
        let mut reversals = Vec::new();
        game.edit_tree(|tree| {
            for change in changes {
                match change.make_in(tree) {
                    Self::Details(new) => details = Some(new),
                    reversal => reversals.push(reversal),
                }
            }
        });
        if let Some(mut details) = details {
            swap(&mut details.players, &mut game.players);
            swap(&mut details.tags, &mut game.details);
            reversals.push(Self::Details(details));
        }
        reversals.reverse();
        reversals
    }

    /// Details are no part of the tree, and come back as they are.
    fn make_in(self, tree: &mut Tree) -> Self {
        match self {
            Self::Attach { node, elder } => {
                tree.attach(node, elder);
                Self::Detach(node)
            }
            Self::Detach(node) => Self::Attach { node, elder: tree.detach(node) },
            Self::TakenBackTo(node) => Self::TakenBackTo(replace(&mut tree.taken_back_to, node)),
            Self::Ending(node, ending) => Self::Ending(node, replace(&mut tree[node].ending, ending)),
            Self::PlayedOn(node, is_on) => Self::PlayedOn(node, replace(&mut tree[node].played_on, is_on)),
            Self::Clocks(node, clocks) => Self::Clocks(node, replace(&mut tree[node].clocks, clocks)),
            Self::Notes(node, notes) => Self::Notes(node, replace(tree[node].notes_mut(), notes)),
            Self::Tree(other) => Self::Tree(Box::new(replace(tree, *other))),
            Self::Details(details) => Self::Details(details),
        }
    }

    /// The changes that make the way to `node` the main line. An ending on the way is withdrawn, since play went on.
    pub(super) fn promoting(tree: &Tree, node: NodeId) -> Vec<Self> {
        let mut changes = Vec::new();
        for node in tree.ancestry(node) {
            let Some(parent) = tree[node].parent else { break };
            if tree.children(parent).next() != Some(node) {
                changes.extend([Self::Detach(node), Self::Attach { node, elder: None }]);
            }
            if tree[parent].ending.is_some() {
                changes.push(Self::Ending(parent, None));
            }
        }
        changes
    }
}
