//! Huffing. A huff and the move after it are one [`Move`], so that the sides still take turns.
//!
//! As text it has the huffed square in front: `19x32-28`.

use super::move_list::MoveList;
use super::{Bitboard, Generator, LegalMoves, Move, MoveRules, Position, RawPosition, Square, SquareSet};

impl<R: MoveRules, B: Bitboard> Generator<R, B> {
    /// The pieces that could have made a legal capture in place of the last move, where they now stand.
    pub(crate) fn huffable(&self, position: &RawPosition<B>) -> B {
        let Some(lapse) = position.lapse else { return B::EMPTY };
        let [from, to] = [lapse.from, lapse.to].map(B::bit);
        let mut before = position.passed();
        before.own = before.own ^ (from | to);
        if position.kings.has(lapse.to) {
            before.kings = before.kings ^ if lapse.has_crowned { to } else { from | to };
        }
        let mut moves = Vec::new();
        self.moves_without_huffs(&before, &mut moves);
        let captors = moves.iter().filter(|it| it.victims.any()).fold(B::EMPTY, |all, it| all | B::bit(it.from));
        if captors.has(lapse.from) { captors ^ from ^ to } else { captors }
    }

    #[cold]
    pub(super) fn huffs(&self, position: &RawPosition<B>, list: &mut impl MoveList<B>) {
        list.captures(|moves| {
            for square in self.huffable(position).squares() {
                let first = moves.len();
                self.moves_without_huffs(&position.after_huff(square), moves);
                moves[first..].iter_mut().for_each(|played| played.huffed = Some(square));
            }
            Default::default()
        });
    }
}

impl LegalMoves {
    /// The pieces that a legal move can begin by huffing.
    pub(crate) fn huffable(&self) -> SquareSet {
        self.iter().filter(|_| self.huffed.is_none()).filter_map(Move::huffed).collect()
    }

    /// The moves that begin by huffing the piece on `square`, in the position without it.
    pub(crate) fn after_huff(&self, square: Square) -> Self {
        let mut legal = self.rules.legal_moves(&Position(self.position.0.after_huff(square)));
        legal.moves.iter_mut().for_each(|played| played.0.huffed = Some(square));
        Self { huffed: Some(square), ..legal }
    }

    /// The piece that has been huffed already.
    pub(crate) fn huffed(&self) -> Option<Square> {
        self.huffed
    }

    /// The moves that can be made on the board as it stands: those with no huff still to come.
    pub(crate) fn on_the_board(&self) -> impl Iterator<Item = Move> + '_ {
        self.iter().filter(|played| played.huffed() == self.huffed)
    }

    /// If `squares` begin with a huff, the moves after it and the rest of the squares.
    pub(super) fn split_huff<'a>(&self, squares: &'a [Square]) -> Option<(Self, &'a [Square])> {
        let (&first, rest) =
            squares.split_first().filter(|(_, rest)| rest.len() > 1 && self.position.0.lapse.is_some())?;
        self.huffable().contains(first).then(|| (self.after_huff(first), rest))
    }
}
