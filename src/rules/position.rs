//! Where the pieces stand and whose turn it is.

use super::{Bitboard, Board, Piece, Rank, Side, Square, SquareSet};

/// The quiet moves in a row of one king, for the Frisian three-move limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Streak {
    pub(crate) king: Square,
    pub(crate) moves: u8,
}

impl Streak {
    pub(crate) const NONE: Self = Self { king: Square(0), moves: 0 };
}

/// A plain move that was made in place of a capture. It is all that is needed to know which pieces may be huffed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lapse {
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(super) has_crowned: bool,
}

/// A position in the bitboards that the generator works in, seen from the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RawPosition<B> {
    pub(crate) own: B,
    pub(crate) enemy: B,
    pub(crate) kings: B,
    pub(crate) turn: Side,
    /// White's and Black's.
    pub(crate) streaks: [Streak; 2],
    /// The last move, if it lets the side to move huff.
    pub(crate) lapse: Option<Lapse>,
}

impl<B: Bitboard> RawPosition<B> {
    #[inline(always)]
    pub(crate) fn cast<C: Bitboard>(&self) -> RawPosition<C> {
        let cast = |squares: B| C::narrow(squares.widen());
        RawPosition {
            own: cast(self.own),
            enemy: cast(self.enemy),
            kings: cast(self.kings),
            turn: self.turn,
            streaks: self.streaks,
            lapse: self.lapse,
        }
    }

    #[inline(always)]
    pub(super) fn empty_squares(&self, board: &Board) -> B {
        B::narrow(board.squares().0) & !(self.own | self.enemy)
    }

    /// The position once the piece on `square` has been huffed, with the same side to move.
    pub(crate) fn after_huff(&self, square: Square) -> Self {
        Self { enemy: self.enemy & !B::bit(square), kings: self.kings & !B::bit(square), lapse: None, ..*self }
    }

    /// The position with the other side to move.
    #[inline(always)]
    pub(crate) fn passed(&self) -> Self {
        Self { own: self.enemy, enemy: self.own, turn: !self.turn, lapse: None, ..*self }
    }

    #[inline(always)]
    pub(crate) fn pieces(&self, side: Side) -> B {
        if side == self.turn { self.own } else { self.enemy }
    }
}

/// The pieces on the board and the side to move.
///
/// Under Frisian rules it also counts a king's moves in a row, and under huffing it knows of a missed capture, so two
/// positions with the same FEN can differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub(crate) RawPosition<u128>);

impl Position {
    pub(crate) fn new(turn: Side, white: SquareSet, black: SquareSet, kings: SquareSet) -> Self {
        let own = if turn == Side::White { white.0 } else { black.0 };
        let enemy = if turn == Side::White { black.0 } else { white.0 };
        Self(RawPosition { own, enemy, kings: kings.0, turn, streaks: [Streak::NONE; 2], lapse: None })
    }

    pub(crate) fn empty(turn: Side) -> Self {
        Self::new(turn, SquareSet::EMPTY, SquareSet::EMPTY, SquareSet::EMPTY)
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.0.turn
    }

    /// The squares of one side's men and kings.
    pub fn pieces(&self, side: Side) -> SquareSet {
        SquareSet(self.0.pieces(side))
    }

    /// The squares of both sides' kings.
    pub fn kings(&self) -> SquareSet {
        SquareSet(self.0.kings)
    }

    pub(crate) fn occupied(&self) -> SquareSet {
        SquareSet(self.0.own | self.0.enemy)
    }

    /// The piece on `square`, if any.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = Side::BOTH.into_iter().find(|&side| self.pieces(side).contains(square))?;
        Some(Piece { side, rank: if self.kings().contains(square) { Rank::King } else { Rank::Man } })
    }

    /// A set-up position like this one, with `piece` on `square`.
    pub(crate) fn with_piece(&self, square: Square, piece: Option<Piece>) -> Self {
        let put = |set: SquareSet, wanted: bool| if wanted { set | square.into() } else { set - square.into() };
        let [white, black] =
            Side::BOTH.map(|side| put(self.pieces(side), piece.is_some_and(|piece| piece.side == side)));
        Self::new(self.turn(), white, black, put(self.kings(), piece.is_some_and(Piece::is_king)))
    }

    /// The same game with the board turned half round and the colours exchanged.
    pub(crate) fn with_colours_swapped(&self, board: &Board) -> Self {
        let turned = |set: SquareSet| set.iter().map(|square| board.opposite(square)).collect();
        Self::new(
            !self.turn(),
            turned(self.pieces(Side::Black)),
            turned(self.pieces(Side::White)),
            turned(self.kings()),
        )
    }

    /// The position as a FEN gives it, with no memory of earlier moves.
    pub(crate) fn as_set_up(&self) -> Self {
        self.with_turn(self.turn())
    }

    /// A set-up position with the same pieces. Like a FEN, it has no memory of earlier moves.
    pub(crate) fn with_turn(&self, turn: Side) -> Self {
        Self::new(turn, self.pieces(Side::White), self.pieces(Side::Black), self.kings())
    }
}
