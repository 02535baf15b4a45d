//! What a board shows: its pieces and its marks. The board widget paints this and knows no rule.

use super::motion::MotionFrame;
use crate::app::settings::{BoardTheme, Pace};
use crate::game::Drawing;
use crate::rules::{Piece, Position, Route, Rules, Side, Square, SquareSet};
use crate::words::SquareNames;

/// The user's wishes for a board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    pub(crate) theme: BoardTheme,
    pub(crate) names: SquareNames,
    /// Whether the possible moves are marked unasked.
    pub(crate) shows_moves: bool,
    pub(crate) pace: Pace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ArrowKind {
    Advice,
    Mistake,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Arrow {
    pub(crate) route: Route,
    pub(crate) kind: ArrowKind,
}

#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub(crate) rules: Rules,
    pub(crate) bottom: Side,
    pub(crate) position: Position,
    pub(crate) look: Look,
    /// The squares of the last move.
    pub(crate) tinted: SquareSet,
    /// Pieces that have been jumped and are still in the way.
    pub(crate) jumped: SquareSet,
    /// The pieces that a drag can pick up, if only to be told why they cannot move.
    pub(crate) liftable: SquareSet,
    pub(crate) movable: SquareSet,
    /// The squares that a click would send the selected piece to.
    pub(crate) reachable: SquareSet,
    /// There is an unfinished move to take back.
    pub(crate) is_move_begun: bool,
    /// The marks say what must be done, and not what may be.
    pub(crate) is_compulsory: bool,
    /// The pieces that are marked as able to move.
    pub(crate) ringed: SquareSet,
    pub(crate) selected: SquareSet,
    /// The empty squares that are marked as places to go.
    pub(crate) targets: SquareSet,
    /// Captures, from where the piece now stands, or the move that a hand is about to make.
    pub(crate) routes: Vec<Route>,
    /// Where the capture that shows whole would end, and as what piece.
    pub(crate) destination: Option<(Square, Piece)>,
    /// Where a lesson asks the pupil to go.
    pub(crate) stars: SquareSet,
    /// Where the hand points that shows a move. While a piece is in motion, it carries that.
    pub(crate) hand: Option<Square>,
    /// What a sentence beside the board is about. A ringed piece shows that by a bolder ring.
    pub(crate) pointed_at: SquareSet,
    /// Pieces that tell the captures on offer apart, each with the number of the one that takes it.
    pub(crate) numbered: Vec<(Square, usize)>,
    pub(crate) arrows: Vec<Arrow>,
    pub(crate) drawings: Vec<Drawing>,
    /// The right button draws.
    pub(crate) can_draw: bool,
    /// For the back of a room.
    pub(crate) has_large_names: bool,
    pub(crate) motion: Option<MotionFrame>,
    /// How much of the celebration of a win is done, from 0 to 1.
    pub(crate) celebration: Option<f32>,
    /// The share of the points that White can expect, for the bar on the frame.
    pub(crate) evaluation: Option<f32>,
}

impl Scene {
    /// A position with no marks.
    pub(crate) fn plain(rules: &Rules, position: Position, bottom: Side, look: Look) -> Self {
        let none = SquareSet::EMPTY;
        Self {
            rules: *rules,
            bottom,
            position,
            look,
            tinted: none,
            jumped: none,
            liftable: none,
            movable: none,
            reachable: none,
            is_move_begun: false,
            is_compulsory: false,
            ringed: none,
            selected: none,
            targets: none,
            routes: Vec::new(),
            destination: None,
            stars: none,
            hand: None,
            celebration: None,
            pointed_at: none,
            numbered: Vec::new(),
            arrows: Vec::new(),
            drawings: Vec::new(),
            can_draw: false,
            has_large_names: false,
            motion: None,
            evaluation: None,
        }
    }

    /// A small picture of a position, as the player who starts sees it.
    pub(crate) fn picture(rules: &Rules, position: Position, look: Look) -> Self {
        Self::plain(rules, position, rules.first, Look { names: SquareNames::Hidden, ..look })
    }

    /// Rings only the piece on `square`, and boldly.
    pub(in crate::app) fn point_out(&mut self, square: Square) {
        self.ringed = square.into();
        self.pointed_at = self.pointed_at | self.ringed;
    }

    /// The pieces that the routes on show would take.
    pub(crate) fn victims(&self) -> SquareSet {
        self.routes.iter().fold(SquareSet::EMPTY, |victims, route| victims | route.victims())
    }
}
