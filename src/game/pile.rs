//! The captured pieces that lie beside the board.

use super::Game;
use crate::rules::Side;

impl Game {
    /// How many of its opponent's pieces lie beside `captor`, less any that went back on the board as crowns.
    pub(crate) fn pile(&self, captor: Side) -> usize {
        let owner = !captor;
        if !self.rules().crowned_from_pile {
            return self.start().pieces(owner).len().saturating_sub(self.position().pieces(owner).len());
        }
        // A king is two pieces in the pile only if it was given a second one.
        let (mut pile, mut two_high) = (0, self.start().kings() & self.start().pieces(owner));
        for node in self.line()[..=self.node().ply as usize].iter().map(|&id| &self.tree()[id]) {
            let Some(played) = node.played else { continue };
            let mover = !node.position.turn();
            if mover == captor {
                pile += played.victims().len() + (played.victims() & two_high).len();
                two_high = two_high - played.victims();
            } else if played.crowns() && pile > 0 {
                pile -= 1;
                two_high = two_high | played.to().into();
            } else if two_high.contains(played.from()) {
                two_high = (two_high - played.from().into()) | played.to().into();
            }
        }
        pile
    }
}
