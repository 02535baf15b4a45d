//! The captured pieces that lie beside the board.

use super::Game;
use crate::rules::Side;

/// What one player has taken, up to the position on view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pile {
    /// The pieces taken. It never goes down as the game goes on.
    pub(crate) captured: usize,
    /// The discs that lie there. A box game takes one back for each crown, and a taken king may add two.
    pub(crate) discs: usize,
}

impl Pile {
    pub(crate) fn of(game: &Game, captor: Side) -> Self {
        let captured = game.start().pieces(!captor).len().saturating_sub(game.position().pieces(!captor).len());
        let discs = if game.rules().crowned_from_pile { discs_after_crownings(game, captor) } else { captured };
        Self { captured, discs }
    }
}

fn discs_after_crownings(game: &Game, captor: Side) -> usize {
    let mut discs = 0;
    // A king is two discs in the pile only if it was given a second one.
    let mut two_high = game.start().kings() & game.start().pieces(!captor);
    for node in game.line()[..=game.node().ply as usize].iter().map(|&id| &game.tree()[id]) {
        let Some(played) = node.played else { continue };
        let mover = !node.position.turn();
        if mover == captor {
            discs += played.victims().len() + (played.victims() & two_high).len();
            two_high = two_high - played.victims();
        } else if played.crowns() && discs > 0 {
            discs -= 1;
            two_high = two_high | played.to().into();
        } else if two_high.contains(played.from()) {
            two_high = (two_high - played.from().into()) | played.to().into();
        }
    }
    discs
}
