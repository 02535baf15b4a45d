//! The legal moves of one position.

use super::capture::{JumpBoard, Merit, can_list_captures};
use super::{
    Bitboard, Capturing, Generator, Goal, Move, Position, RawMove, Rules, Side, Square, SquareSet, with_generator,
};

/// The legal moves of a position, which also reads and writes them as text.
#[derive(Clone, Debug)]
pub struct LegalMoves {
    pub(super) rules: Rules,
    pub(super) position: Position,
    pub(super) moves: Vec<Move>,
    /// The merit that a capture needs to be legal here.
    pub(super) merit: Merit,
    /// Set by [`after_huff`](Self::after_huff).
    pub(super) huffed: Option<Square>,
}

impl Rules {
    /// Every move that the side to move may make.
    pub fn legal_moves(&self, position: &Position) -> LegalMoves {
        let mut legal = LegalMoves {
            rules: *self,
            position: *position,
            moves: Vec::with_capacity(32),
            merit: Merit::default(),
            huffed: None,
        };
        legal.move_to(position, &mut Vec::with_capacity(32));
        legal
    }

    /// The position after `legal_move`, which must be one of the [legal moves](Self::legal_moves) of `position`.
    pub fn play(&self, position: &Position, legal_move: Move) -> Position {
        // Only a huff depends on the board's shape, so no other move has to be narrowed to fit it.
        if self.capturing != Capturing::OrHuff {
            return Position(Generator::new(self).move_pieces(&position.0, legal_move.0));
        }
        with_generator!(self, |generator| Position(generator.play(&position.0.cast(), legal_move.0.cast()).cast()))
    }

    pub(crate) fn can_capture(&self, position: &Position) -> bool {
        with_generator!(self, |generator| generator.can_capture(&position.0.cast()))
    }

    /// By a capture or a huff.
    pub(crate) fn can_take(&self, position: &Position) -> bool {
        position.0.lapse.is_some() || self.can_capture(position)
    }

    /// Whether either side has so many ways to capture that listing them would take more than a moment.
    pub(crate) fn is_too_crowded(&self, position: &Position) -> bool {
        const MOST_STEPS: u64 = 200_000;
        fn can_list<B: Bitboard>(rules: &Rules, position: &Position) -> bool {
            let position = position.0.cast::<B>();
            can_list_captures(JumpBoard::new(rules, &position), position.own, MOST_STEPS)
        }
        let can_list = if self.board.is_wide() { can_list::<u128> } else { can_list::<u64> };
        let turns = Side::BOTH.map(|side| position.with_turn(side));
        turns.iter().any(|position| self.can_capture(position) && !can_list(self, position))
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
        fn refill<B: Bitboard>(legal: &mut LegalMoves, raw: &mut Vec<RawMove<B>>) {
            raw.clear();
            legal.merit = Generator::new(&legal.rules).moves(&legal.position.0.cast(), raw);
            legal.moves.clear();
            legal.moves.extend(raw.iter().map(|found| Move(found.cast())));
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

    /// The moves from `from` to `to`. Several captures can share both.
    pub(super) fn between(&self, from: Square, to: Square) -> impl Iterator<Item = &Move> {
        self.moves.iter().filter(move |it| it.from() == from && it.to() == to && it.huffed() == self.huffed)
    }

    /// The winner, if there is no move and so the game is over.
    pub fn winner(&self) -> Option<Side> {
        self.moves.is_empty().then(|| self.rules.winner_when_stuck(&self.position))
    }

    /// The pieces of which one must capture. Empty when no capture is compulsory.
    pub fn forced_captors(&self) -> SquareSet {
        let forced = |candidate: &Move| candidate.is_capture() && self.rules.capturing.is_forced();
        self.iter().filter(forced).map(Move::from).collect()
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }
}
