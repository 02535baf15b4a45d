//! Games, files and windows as a user would describe them.

use crate::app::tests::main_line;
use crate::game::Game;

/// A game as a user would describe it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Told {
    pub(super) name: String,
    pub(super) moves: String,
    pub(super) comment: String,
}

impl Told {
    pub(super) fn of(game: &Game) -> Self {
        Self { name: game.players[0].name.clone(), moves: main_line(game), comment: game.root().comment().to_owned() }
    }
}

/// The open file: what it held when it was read, and what has become of each of those games.
#[derive(Clone, Debug)]
pub(super) struct Open {
    pub(super) name: &'static str,
    pub(super) read: Vec<Told>,
    pub(super) games: Vec<Option<Told>>,
}

impl Open {
    pub(super) fn new(name: &'static str, read: Vec<Told>) -> Self {
        Self { name, games: read.iter().cloned().map(Some).collect(), read }
    }

    pub(super) fn shown(&self) -> Vec<Told> {
        self.games.iter().flatten().cloned().collect()
    }

    pub(super) fn is_unsaved(&self) -> bool {
        !self.games.iter().map(Option::as_ref).eq(self.read.iter().map(Some))
    }

    /// The same edits, made to what somebody else has saved.
    pub(super) fn merged_with(&self, theirs: &[Told]) -> Self {
        let mut merged = Self::new(self.name, theirs.to_vec());
        for (index, game) in
            self.games.iter().enumerate().filter(|(index, game)| self.read.get(*index) != game.as_ref())
        {
            let is_untouched = |&at: &usize| {
                Some(&theirs[at]) == self.read.get(index) && merged.games[at].as_ref() == Some(&theirs[at])
            };
            match (0..theirs.len()).filter(is_untouched).min_by_key(|at| at.abs_diff(index)) {
                Some(at) => merged.games[at].clone_from(game),
                None => merged.games.extend(game.clone().map(Some)),
            }
        }
        merged
    }
}

/// One window, as its user sees it.
#[derive(Clone, Debug, Default)]
pub(super) struct Seen {
    /// `None` for an empty board.
    pub(super) board: Option<Told>,
    pub(super) kept: Option<usize>,
    pub(super) file: Option<Open>,
    pub(super) in_file: Option<usize>,
}
