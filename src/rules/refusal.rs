//! Why a move is refused: the rule that it breaks and the squares to point at.

use super::{Route, SquareSet};

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The game is over.
    GameOver,
    /// There is no piece on the first square.
    NoPiece,
    /// The piece is the opponent's.
    NotYourTurn,
    /// The piece has nowhere to go.
    Blocked,
    /// Another piece stands on the target.
    Occupied,
    /// The target is not on a line that the piece moves along.
    WrongLine,
    /// Men do not move backwards.
    ManMovesForward,
    /// A man moves one square.
    ManMovesOneSquare,
    /// In this variant a king moves one square.
    KingMovesOneSquare,
    /// A piece never jumps one of its own side.
    OwnPieceInTheWay,
    /// A jump passes over one piece only.
    TwoPiecesInTheWay,
    /// In this variant men do not capture backwards.
    ManCapturesForward,
    /// In this variant a man cannot capture a king.
    ManCannotTakeKing,
    /// This piece has to land directly behind its victim.
    LandDirectlyBehind,
    /// A piece that has been jumped stays in the way until the move ends.
    AlreadyJumped,
    /// A capture may not turn straight back.
    NoTurningBack,
    /// Reaching the last row ends the move.
    CrowningEndsMove,
    /// This king has made all the quiet moves in a row that it may.
    KingMustRest,
    /// A capture is compulsory.
    MustCapture,
    /// The capture is not finished.
    CaptureGoesOn,
    /// A flying king has to land where it can go on capturing.
    LandToGoOn,
    /// Another capture takes more pieces.
    TakeMostPieces,
    /// Another capture takes as many pieces and more kings.
    TakeMostKings,
    /// Another capture takes as many pieces and kings, and meets a king sooner.
    TakeKingsFirst,
    /// Another capture is worth more.
    TakeGreatestValue,
    /// A king has to be the captor.
    KingMustCapture,
}

/// A kind of jump that players who are used to other rules do not see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Surprise {
    /// A man's capture backwards.
    Backwards,
    /// A capture along a row or a column, on a board whose steps are diagonal.
    Straight,
}

/// A refused move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub(super) reason: Reason,
    pub(super) squares: SquareSet,
    /// The capture that was tried, when another outranks it.
    pub(crate) tried: Option<Route>,
    /// A legal capture to make instead.
    pub(crate) instead: Option<Route>,
    /// What all the compulsory captures have in common.
    pub(crate) surprise: Option<Surprise>,
}

impl Refusal {
    pub(crate) fn new(reason: Reason, squares: impl Into<SquareSet>) -> Self {
        Self { reason, squares: squares.into(), tried: None, instead: None, surprise: None }
    }

    /// The rule that was broken.
    pub fn reason(&self) -> Reason {
        self.reason
    }

    /// The squares that the rule is about: the pieces that must capture, the one in the way, and so on.
    pub fn squares(&self) -> SquareSet {
        self.squares
    }
}
