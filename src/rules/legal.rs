//! The legal moves of one position.

use super::capture::Merit;
use super::{Capturing, Generator, Goal, Move, Position, RawMove, Rules, Side, SquareSet, Word, with_generator};

/// The legal moves of a position, which also reads and writes them as text.
#[derive(Clone, Debug)]
pub struct LegalMoves {
    pub(super) rules: Rules,
    pub(super) position: Position,
    pub(super) moves: Vec<Move>,
    /// The merit that a capture needs to be legal here.
    pub(super) merit: Merit,
}

impl Rules {
    /// Every move that the side to move may make.
    pub fn legal_moves(&self, position: &Position) -> LegalMoves {
        let (moves, merit) = (Vec::with_capacity(32), Merit::default());
        let mut legal = LegalMoves { rules: *self, position: *position, moves, merit };
        legal.move_to(position, &mut Vec::with_capacity(32));
        legal
    }

    pub(crate) fn can_capture(&self, position: &Position) -> bool {
        with_generator!(self, |generator| generator.can_capture(&position.0.cast()))
    }

    /// The winner, if the side to move has no move. It does not list the captures, which can be many.
    pub(crate) fn winner(&self, position: &Position) -> Option<Side> {
        let plays_on = self.goal != Goal::FirstKing && self.can_capture(position);
        if plays_on { None } else { self.legal_moves(position).winner() }
    }
}

impl LegalMoves {
    /// Becomes the legal moves of another position. Replaying a large file this way allocates nothing.
    pub(crate) fn move_to(&mut self, position: &Position, scratch: &mut Vec<RawMove<u64>>) {
        fn refill<W: Word>(legal: &mut LegalMoves, raw: &mut Vec<RawMove<W>>) {
            legal.merit = Generator::new(&legal.rules).moves(&legal.position.0.cast(), raw);
            legal.moves.clear();
            legal.moves.extend(raw.drain(..).map(<Move as From<_>>::from));
        }
        self.position = *position;
        if self.rules.board.is_wide() { refill::<u128>(self, &mut Vec::new()) } else { refill(self, scratch) }
    }

    /// The number of moves.
    pub fn len(&self) -> usize {
        self.moves.len()
    }

    /// Whether there is no move, so that the game is over.
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    pub(crate) fn as_slice(&self) -> &[Move] {
        &self.moves
    }

    /// The moves, in no promised order.
    pub fn iter(&self) -> impl Iterator<Item = Move> + '_ {
        self.moves.iter().copied()
    }

    /// The winner, if there is no move and so the game is over.
    pub fn winner(&self) -> Option<Side> {
        self.moves.is_empty().then(|| self.rules.winner_when_stuck(&self.position))
    }

    /// The pieces of which one must capture. Empty when no capture is compulsory.
    pub fn forced_captors(&self) -> SquareSet {
        let forced = |candidate: &Move| candidate.is_capture() && self.rules.capturing != Capturing::Optional;
        self.iter().filter(forced).map(Move::from).collect()
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }
}
