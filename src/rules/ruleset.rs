//! The facts that make one game of draughts differ from another.

use super::draws::DrawRules;
use super::{Board, Cell, Corner, Position, Side, SquareSet, Variant};

/// What a player who can capture has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Capturing {
    /// No other move is legal.
    Compulsory,
    /// A plain move is legal too. A capture, once begun, follows the usual rules.
    Optional,
    /// No other move is legal, and a player who insists on one forfeits the game.
    OrForfeit,
    /// A plain move is legal too, but the opponent may then lift a piece that could have captured, and moves after that.
    OrHuff,
}

impl Capturing {
    /// Whether a capture leaves no other legal move.
    #[inline(always)]
    pub(crate) const fn is_forced(self) -> bool {
        matches!(self, Self::Compulsory | Self::OrForfeit)
    }
}

/// What happens to a man that reaches the last row in the middle of a capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Crowning {
    /// It is crowned and the move is over.
    Stops,
    /// It jumps on as a man, and is crowned only if the move ends on the last row.
    Passes,
    /// It is crowned and jumps on as a king.
    GoesOnAsKing,
}

/// The lines along which pieces move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Lines {
    Diagonal,
    /// Steps are diagonal; captures also run along rows and columns.
    EightWayCaptures,
    /// Rows and columns only. Men also step sideways, and no capture turns straight back.
    Straight,
}

/// How far a king reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum King {
    OneStep,
    Flying,
    /// It flies up to its victim, but lands directly behind it.
    FlyingLandsNext,
}

/// Which capture must be chosen when there are several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Priority {
    Free,
    MostPieces,
    MostPiecesThenKings,
    /// Any capture by a king, before any by a man.
    KingCaptures,
    /// Most pieces, then a king as the captor, then most kings, then kings met earliest.
    Italian,
    /// Greatest value, a king being worth just under two men; then a king as the captor.
    Value,
}

impl Priority {
    /// Whether a capture ranks higher for every piece more that it takes.
    pub(super) fn counts_victims(self) -> bool {
        !matches!(self, Self::Free | Self::KingCaptures)
    }
}

/// When jumped pieces leave the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Removal {
    AtEnd,
    AtOnce,
}

/// How the game is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    LeaveOpponentNoMove,
    HaveNoMove,
    /// The first king wins, and so does leaving the opponent no move.
    FirstKing,
}

/// Everything that decides which moves are legal and when a game ends.
///
/// Get one from [`Variant::rules`] or [`HouseRules::rules`](super::HouseRules::rules).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) variant: Variant,
    pub(crate) board: Board,
    /// The board is drawn as its mirror image, names and all, so that move text stays the same.
    pub(crate) drawn_mirrored: bool,
    pub(crate) rows_of_men: u8,
    /// Turkish men start one row up from the edge.
    pub(crate) back_row_empty: bool,
    pub(crate) first: Side,
    pub(crate) lines: Lines,
    pub(crate) capturing: Capturing,
    /// A capture may end on any landing. Only optional captures do.
    pub(crate) may_stop_capturing: bool,
    pub(crate) men_capture_backwards: bool,
    pub(crate) men_capture_kings: bool,
    pub(crate) king: King,
    /// How many quiet moves in a row one king may make while its side has a man.
    pub(crate) king_move_limit: Option<u8>,
    pub(crate) priority: Priority,
    pub(crate) removal: Removal,
    pub(crate) crowning: Crowning,
    /// A new king is stacked with one of its side's captured pieces.
    pub(crate) crowned_from_pile: bool,
    pub(crate) goal: Goal,
    pub(crate) draws: DrawRules,
}

/// All that decides the moves and the winner of a position, and nothing else.
#[derive(Debug, PartialEq)]
pub(crate) struct MoveFacts {
    squares: SquareSet,
    lines: Lines,
    capturing: Capturing,
    may_stop_capturing: bool,
    men_capture_backwards: bool,
    men_capture_kings: bool,
    king: King,
    king_move_limit: Option<u8>,
    priority: Priority,
    removal: Option<Removal>,
    crowning: Crowning,
    goal: Goal,
}

impl Rules {
    pub(crate) fn has_automatic_draws(&self) -> bool {
        self.draws != DrawRules::NONE
    }

    /// The variant that these rules are, or that these house rules started from.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The position in which a game starts.
    pub fn start(&self) -> Position {
        let size = self.board.size();
        let first_row = u8::from(self.back_row_empty);
        let end_row = first_row + self.rows_of_men;
        let white = self.board.rows(size - end_row, size - first_row);
        let black = self.board.rows(first_row, end_row);
        Position::new(self.first, white, black, SquareSet::EMPTY)
    }

    /// The winner of a position in which the side to move has no legal move.
    pub(crate) fn winner_when_stuck(&self, position: &Position) -> Side {
        let turn = position.turn();
        let has_king = |side| !(position.pieces(side) & position.kings()).is_empty();
        match self.goal {
            Goal::HaveNoMove => turn,
            Goal::FirstKing if has_king(turn) && !has_king(!turn) => turn,
            Goal::FirstKing | Goal::LeaveOpponentNoMove => !turn,
        }
    }

    /// Whether every position has the same moves and winner under both, however games start or are drawn.
    pub(crate) fn plays_like(&self, other: &Self) -> bool {
        self.move_facts() == other.move_facts()
    }

    /// It names every field, so that a new one does not compile until it is said whether it changes any move.
    #[inline]
    pub(crate) fn move_facts(&self) -> MoveFacts {
        let Self {
            board,
            lines,
            capturing,
            may_stop_capturing,
            men_capture_backwards,
            men_capture_kings,
            king,
            king_move_limit,
            priority,
            removal,
            crowning,
            goal,
            variant: _,
            drawn_mirrored: _,
            rows_of_men: _,
            back_row_empty: _,
            first: _,
            crowned_from_pile: _,
            draws: _,
        } = *self;
        MoveFacts {
            squares: board.squares(),
            lines,
            capturing: if capturing.is_forced() { Capturing::Compulsory } else { capturing },
            may_stop_capturing,
            men_capture_backwards,
            men_capture_kings,
            king,
            king_move_limit,
            priority,
            // When victims leave matters only to a piece that flies.
            removal: (king != King::OneStep).then_some(removal),
            crowning,
            goal,
        }
    }

    /// The game as it goes while nobody lets a piece be huffed.
    pub(crate) fn without_huffing(&self) -> Self {
        let capturing = if self.capturing == Capturing::OrHuff { Capturing::Compulsory } else { self.capturing };
        Self { capturing, ..*self }
    }

    /// Where `cell` is drawn for a player who sits on the side of `viewer`. Applied twice, it gives `cell` back.
    pub(crate) fn as_seen_by(&self, viewer: Side, cell: Cell) -> Cell {
        let last = self.board.size() - 1;
        let turned = viewer == Side::Black;
        Cell {
            row: if turned { last - cell.row } else { cell.row },
            column: if turned == self.drawn_mirrored { cell.column } else { last - cell.column },
        }
    }

    /// The near corner that is drawn dark.
    pub(crate) fn dark_corner(&self) -> Corner {
        if (self.board.corner() == Some(Corner::Right)) != self.drawn_mirrored { Corner::Right } else { Corner::Left }
    }
}
