//! House rules: a variant with some of its rules switched.

use super::draws::DrawRules;
use super::{Capturing, Corner, Crowning, Goal, King, Lines, Priority, Rules, Side, Variant};

/// The rules that a family can change. Start from [`HouseRules::new`], set fields, and call [`rules`](Self::rules).
///
/// ```
/// use draughts::rules::{Capturing, HouseRules, Variant};
///
/// let mut house = HouseRules::new(Variant::English);
/// house.capturing = Capturing::Optional;
/// house.rows_of_men = 2;
/// let rules = house.rules()?;
/// assert_eq!(rules.fen(&rules.start()), "B:W25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8");
/// # Ok::<(), draughts::rules::HouseRulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct HouseRules {
    /// The variant that decides everything not listed here.
    pub base: Variant,
    /// Cells along one edge: 8, 10 or 12.
    pub board_size: u8,
    /// Rows of men that each side starts with.
    pub rows_of_men: u8,
    /// Who starts.
    pub first: Side,
    /// The near corner that is drawn dark. It changes no move and no square's name.
    pub dark_corner: Corner,
    /// Whether a player who can capture must.
    pub capturing: Capturing,
    /// Whether a capture may stop part-way. It counts only where capturing is optional, and any capture may then be chosen.
    pub may_stop_capturing: bool,
    /// Whether men capture backwards.
    pub men_capture_backwards: bool,
    /// Whether kings move any distance.
    pub flying_kings: bool,
    /// Whether a flying king has to land directly behind its victim.
    pub kings_land_behind: bool,
    /// Whether the most pieces must be taken. `None` keeps the base variant's own order of captures.
    pub most_pieces: Option<bool>,
    /// What the last row does to a man in the middle of a capture.
    pub crowning: Crowning,
    /// Whether repetition and move limits draw the game. A box game borrows those of its tournament counterpart.
    pub automatic_draws: bool,
    /// The moves each, with no capture and no man moved, that are such a draw: 5 to 100. `None` keeps the base variant's.
    pub moves_before_draw: Option<u16>,
}

/// Why a set of house rules cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HouseRulesError {
    /// The base variant is not played on the diagonals.
    #[error("house rules need a variant that is played on the diagonals")]
    NotDiagonal,
    /// The board is not 8, 10 or 12 cells wide.
    #[error("a board is 8, 10 or 12 squares wide, not {0}")]
    BoardSize(u8),
    /// There are no men, or no room between the two sides.
    #[error("this board takes 1 to {most} rows of men")]
    #[non_exhaustive]
    RowsOfMen {
        /// The most that fit.
        most: u8,
    },
    /// A king ends the game, so it cannot go on capturing.
    #[error("the first king wins, so it cannot go on capturing")]
    KingEndsTheGame,
    /// A draw would come after too few moves or too many.
    #[error("a draw comes after 5 to 100 moves, not {0}")]
    MovesBeforeDraw(u16),
}

impl Rules {
    /// The changes to [`variant`](Self::variant), if there are any.
    pub fn house_rules(&self) -> Option<HouseRules> {
        (self != self.variant.rules()).then(|| HouseRules::describing(self))
    }
}

impl HouseRules {
    /// No variant has a longer limit either.
    pub(crate) const MOST_MOVES_BEFORE_DRAW: u16 = 100;

    pub(crate) const BOARD_SIZES: [u8; 3] = [8, 10, 12];

    /// House rules that change nothing yet.
    pub fn new(base: Variant) -> Self {
        Self::describing(base.rules())
    }

    pub(crate) fn describing(rules: &Rules) -> Self {
        let flying = if rules.king == King::OneStep { rules.variant.rules().king } else { rules.king };
        let has_own_limit = rules.has_automatic_draws() && rules.draws != rules.variant.standard().rules().draws;
        Self {
            base: rules.variant,
            board_size: rules.board.size(),
            rows_of_men: rules.rows_of_men,
            first: rules.first,
            dark_corner: rules.dark_corner(),
            capturing: rules.capturing,
            may_stop_capturing: rules.may_stop_capturing,
            kings_land_behind: flying == King::FlyingLandsNext,
            moves_before_draw: rules.draws.quiet_moves.filter(|_| has_own_limit),
            men_capture_backwards: rules.men_capture_backwards,
            flying_kings: rules.king != King::OneStep,
            most_pieces: (rules.priority != rules.variant.rules().priority).then_some(rules.priority != Priority::Free),
            crowning: rules.crowning,
            automatic_draws: rules.has_automatic_draws(),
        }
    }

    /// The rules to play by.
    ///
    /// # Errors
    /// If the combination cannot be played.
    pub fn rules(&self) -> Result<Rules, HouseRulesError> {
        let base = self.base.rules();
        self.check(base)?;
        let may_stop_capturing = self.may_stop_capturing && self.capturing == Capturing::Optional;
        let usual = self.base.standard().rules().draws;
        let own = |moves| DrawRules { quiet_moves: Some(moves), quiet_limit_is_ours: false, ..usual };
        Ok(Rules {
            may_stop_capturing,
            board: base.board.resized(self.board_size),
            drawn_mirrored: base.board.corner() != Some(self.dark_corner),
            rows_of_men: self.rows_of_men,
            first: self.first,
            capturing: self.capturing,
            men_capture_backwards: self.men_capture_backwards,
            king: match (self.flying_kings, self.kings_land_behind) {
                (false, _) => King::OneStep,
                (true, false) => King::Flying,
                (true, true) => King::FlyingLandsNext,
            },
            priority: match self.most_pieces {
                _ if may_stop_capturing => Priority::Free,
                None => base.priority,
                Some(true) => Priority::MostPieces,
                Some(false) => Priority::Free,
            },
            crowning: self.crowning,
            draws: if self.automatic_draws { self.moves_before_draw.map_or(usual, own) } else { DrawRules::NONE },
            ..*base
        })
    }

    fn check(&self, base: &Rules) -> Result<(), HouseRulesError> {
        if base.lines == Lines::Straight {
            return Err(HouseRulesError::NotDiagonal);
        }
        if !Self::BOARD_SIZES.contains(&self.board_size) {
            return Err(HouseRulesError::BoardSize(self.board_size));
        }
        let most = self.board_size / 2 - 1;
        if !(1..=most).contains(&self.rows_of_men) {
            return Err(HouseRulesError::RowsOfMen { most });
        }
        if base.goal == Goal::FirstKing && self.crowning == Crowning::GoesOnAsKing {
            return Err(HouseRulesError::KingEndsTheGame);
        }
        let odd = self.moves_before_draw.filter(|moves| !(5..=Self::MOST_MOVES_BEFORE_DRAW).contains(moves));
        odd.map_or(Ok(()), |moves| Err(HouseRulesError::MovesBeforeDraw(moves)))
    }
}
