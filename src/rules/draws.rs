//! The limits after which a variant calls a game drawn. `game` does the counting.

use super::{Board, Position, Side};

/// The longest list of endgame limits that a variant has.
pub(crate) const MOST_ENDGAME_LIMITS: usize = 5;

/// A variant's automatic draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DrawRules {
    /// The game is drawn when a position stands this many times.
    pub(crate) repetitions: Option<u8>,
    /// Moves each without a capture or a man's move forward.
    pub(crate) quiet_moves: Option<u16>,
    /// The quiet limit is this program's own, because the rule book has none.
    pub(crate) quiet_limit_is_ours: bool,
    pub(crate) endgames: &'static [EndgameLimit],
}

impl DrawRules {
    pub(crate) const NONE: Self =
        Self { repetitions: None, quiet_moves: None, quiet_limit_is_ours: false, endgames: &[] };

    /// The third repetition, `quiet_moves` moves each, and the limits of `endgames`.
    pub(crate) const fn after(quiet_moves: u16, endgames: &'static [EndgameLimit]) -> Self {
        Self { repetitions: Some(3), quiet_moves: Some(quiet_moves), quiet_limit_is_ours: false, endgames }
    }

    /// For a variant whose rule book, as far as it is known, lets some games go on for ever.
    pub(crate) const fn with_our_limit(endgames: &'static [EndgameLimit]) -> Self {
        Self { quiet_limit_is_ours: true, ..Self::after(50, endgames) }
    }
}

/// The game is drawn once `material` has stood for `moves` moves each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct EndgameLimit {
    pub(crate) material: Material,
    pub(crate) moves: u16,
}

/// The pieces that start an endgame count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Material {
    /// A lone king against at most this many pieces, a king among them.
    LoneKingAgainstUpTo(u8),
    /// A lone king against exactly this many kings and nothing else.
    LoneKingAgainstKings(u8),
    /// A lone king against three kings or more. Only the stronger side's moves are counted.
    LoneKingAgainstManyKings,
    /// A lone king against three kings and nothing else. Only the stronger side's moves are counted.
    LoneKingAgainstThreeKings,
    /// A lone king on the long diagonal, against three pieces with a king among them.
    LoneKingOnLongDiagonal,
    /// The same, while no other piece stands on that diagonal.
    LoneKingHoldsLongDiagonal,
    /// Three kings, one of them on the long diagonal, against a lone king.
    ThreeKingsOnLongDiagonal,
    /// A king and at most one more piece each, with at most one man on the board.
    TwoPiecesEach,
    /// Both sides have a king, with this many pieces on the board. A capture or a crowning restarts the count.
    KingsAmong { fewest: u8, most: u8 },
    /// One piece each, unless the side to move can capture.
    OnePieceEach,
}

impl Material {
    /// Whether `position` has this material.
    pub(crate) fn stands(self, board: &Board, position: &Position) -> bool {
        Side::BOTH.into_iter().any(|stronger| self.stands_for(stronger, board, position))
    }

    fn stands_for(self, stronger: Side, board: &Board, position: &Position) -> bool {
        let strong = position.pieces(stronger);
        let weak = position.pieces(!stronger);
        let strong_kings = strong & position.kings();
        let weak_kings = weak & position.kings();
        let both_have_kings = !strong_kings.is_empty() && !weak_kings.is_empty();
        if !both_have_kings && self != Self::OnePieceEach {
            return false;
        }
        let pieces = strong.len();
        let kings = strong_kings.len();
        let lone = weak.len() == 1;
        let on_long_diagonal = |set| !(board.long_diagonal() & set).is_empty();
        match self {
            Self::LoneKingAgainstUpTo(most) => lone && pieces <= most.into(),
            Self::LoneKingAgainstKings(count) => lone && pieces == kings && kings == count.into(),
            Self::LoneKingAgainstManyKings => lone && kings >= 3,
            Self::LoneKingAgainstThreeKings => lone && pieces == 3 && kings == 3,
            Self::LoneKingOnLongDiagonal => lone && pieces == 3 && on_long_diagonal(weak),
            Self::LoneKingHoldsLongDiagonal => {
                lone && pieces == 3 && on_long_diagonal(weak) && !on_long_diagonal(strong)
            }
            Self::ThreeKingsOnLongDiagonal => lone && pieces == 3 && kings == 3 && on_long_diagonal(strong),
            Self::TwoPiecesEach => pieces <= 2 && weak.len() <= 2 && pieces == kings,
            Self::KingsAmong { fewest, most } => (fewest.into()..=most.into()).contains(&(pieces + weak.len())),
            Self::OnePieceEach => lone && pieces == 1,
        }
    }

    pub(crate) fn counts_only_the_stronger_side(self) -> bool {
        matches!(self, Self::LoneKingAgainstManyKings | Self::LoneKingAgainstThreeKings)
    }

    /// Whether a plain move can end it.
    pub(crate) fn depends_on_squares(self) -> bool {
        matches!(self, Self::LoneKingOnLongDiagonal | Self::LoneKingHoldsLongDiagonal | Self::ThreeKingsOnLongDiagonal)
    }

    pub(crate) fn restarts_on_capture_or_crowning(self) -> bool {
        matches!(self, Self::KingsAmong { .. })
    }
}
