//! A quick, optimistic answer to which pieces a capture can still take.
//!
//! Two pieces are *linked* if a captor can come down behind one on a square from which it can jump the other. Every
//! victim but the last needs a link on either side of it, to the victim before and the victim after.

use super::jumps::JumpBoard;
use crate::rules::direction::each_direction;
use crate::rules::{Bitboard, King, Lines, MoveRules, Removal, Square};

/// One line on which a piece can be jumped, in either direction.
#[derive(Clone, Copy)]
struct Crossing<B> {
    /// On each side of the piece: the squares from which it is jumped, and the pieces linked to it through them.
    sides: [B; 2],
}

/// The crossings of all pieces that may be taken.
pub(super) struct JumpGraph<B> {
    /// By square.
    crossings: Vec<Vec<Crossing<B>>>,
    /// Every square on which the captor may ever stand.
    open: B,
}

/// What is left to take for a captor somewhere in its capture.
#[derive(Default)]
pub(super) struct Reach<B> {
    /// The pieces that it may get to.
    pub(super) victims: B,
    /// Those among them after which it can take no other.
    pub(super) dead_ends: B,
    /// The squares on which it may yet land.
    pub(super) landings: B,
    /// The squares on which it may land after a dead end.
    pub(super) dead_end_landings: B,
}

impl<B: Bitboard> JumpGraph<B> {
    /// The graph for a captor that takes only pieces among `targets`, and is or may become a king if `may_be_king`.
    pub(super) fn new<R: MoveRules>(board: &JumpBoard<R, B>, targets: B, may_be_king: bool) -> Self {
        let rules = board.rules.get();
        let diagonal = rules.lines != Lines::Straight;
        let straight = rules.lines != Lines::Diagonal;
        let flies = may_be_king && rules.king != King::OneStep;
        let mut open = board.empty;
        // Where victims leave at once, each that can be jumped may open the way to more.
        let mut may_widen = rules.removal == Removal::AtOnce;
        while may_widen {
            let before = open;
            each_direction::<B>(diagonal, straight, |way| open |= targets & open.shift(way) & open.shift(-way));
            may_widen = open != before;
        }
        let mut crossings = vec![Vec::new(); B::BITS];
        let mut touched = vec![B::EMPTY; B::BITS];
        for piece in targets.squares() {
            let side = |way| if flies { B::slide(piece, way, open).run } else { B::bit(piece).shift(way) & open };
            each_direction::<B>(diagonal, straight, |way| {
                let sides = [side(way), side(-way)];
                if way > 0 && sides[0].any() && sides[1].any() {
                    crossings[usize::from(piece.0)].push(Crossing { sides });
                    touched[usize::from(piece.0)] |= sides[0] | sides[1];
                }
            });
        }
        for piece in targets.squares() {
            for side in crossings[usize::from(piece.0)].iter_mut().flat_map(|crossing| &mut crossing.sides) {
                let squares = *side;
                for other in (targets & !B::bit(piece)).squares() {
                    if (touched[usize::from(other.0)] & squares).any() {
                        *side |= B::bit(other);
                    }
                }
            }
        }
        Self { crossings, open }
    }

    /// How many of the pieces `left` are linked to `piece`.
    pub(super) fn links(&self, piece: Square, left: B) -> u32 {
        let crossings = self.crossings[usize::from(piece.0)].iter();
        (crossings.fold(B::EMPTY, |all, crossing| all | crossing.sides[0] | crossing.sides[1]) & left).count()
    }

    /// What a captor on `at` may take of the pieces `left`, when it can jump those in `next` at once.
    pub(super) fn reach(&self, at: Square, next: B, left: B) -> Reach<B> {
        let mut reach = Reach { victims: next & left, ..Reach::default() };
        // The captor stands in for the victim before the next one.
        let present = left | B::bit(at);
        let mut waiting = reach.victims;
        while let Some(piece) = waiting.pop() {
            let mut onward = B::EMPTY;
            let mut landings = B::EMPTY;
            for &Crossing { sides: [near, far] } in &self.crossings[usize::from(piece.0)] {
                let near_links = near & present;
                let far_links = far & present;
                landings |= if near_links.any() { far } else { B::EMPTY };
                landings |= if far_links.any() { near } else { B::EMPTY };
                if near_links.any() && far_links.any() && (near_links | far_links).has_several() {
                    onward |= near_links | far_links;
                }
            }
            reach.landings |= landings & self.open;
            if !onward.any() {
                reach.dead_ends |= B::bit(piece);
                reach.dead_end_landings |= landings & self.open;
            }
            waiting |= onward & left & !reach.victims;
            reach.victims |= onward & left;
        }
        reach
    }
}
