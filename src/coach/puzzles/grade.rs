//! How hard a puzzle is, and how hard the next one should be.

use crate::coach::line::{Line, LineMove};
use crate::rules::Capturing;

/// A puzzle's difficulty, from 1 to 6. Grade 1 is an offer, a forced reply and a capture, on an uncrowded board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Grade(u8);

impl Grade {
    pub(crate) const EASIEST: Self = Self(1);
    pub(crate) const HARDEST: Self = Self(6);

    pub(crate) fn new(number: u8) -> Option<Self> {
        (Self::EASIEST.0..=Self::HARDEST.0).contains(&number).then_some(Self(number))
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (Self::EASIEST.0..=Self::HARDEST.0).map(Self)
    }

    pub(crate) fn number(self) -> u8 {
        self.0
    }

    /// One for each move after the first, one more for each quiet move, and one for a crowded board.
    pub(super) fn of(solution: &Line) -> Self {
        let solver = solution.start().turn();
        let moves = solution.steps_by(solver).count();
        let squares = solution.rules().board().squares().len();
        let is_crowded = solution.start().occupied().len() * 5 > squares * 2;
        let points = moves.saturating_sub(1) + solution.quiet_moves(solver) + usize::from(is_crowded);
        let has_no_choice = |step: LineMove| solution.rules().legal_moves(step.before).len() == 1;
        let is_plain = solution.begins_with_offer() && solution.steps_by(!solver).all(has_no_choice);
        let is_as_plain_as_can_be = is_plain || solution.rules().capturing == Capturing::Optional;
        let least = Self::EASIEST.0 + u8::from(!is_as_plain_as_can_be);
        Self(points.clamp(least.into(), Self::HARDEST.0.into()) as u8)
    }

    /// The most moves that the solver makes in a puzzle of this grade.
    pub(super) const fn most_moves(self) -> u8 {
        self.0 + 1
    }

    pub(super) fn distance(self, other: Self) -> usize {
        self.0.abs_diff(other.0).into()
    }
}

/// How a puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleResult {
    /// With no wrong try and no hint.
    Solved,
    /// After a wrong try or a hint.
    SolvedWithHelp,
    /// Skipped, or the solution was shown.
    GivenUp,
}

/// The user's standing, which sets the grade to ask for. Store it as its [`points`](Self::points).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Skill(u8);

impl Skill {
    const POINTS_A_GRADE: u8 = 6;
    const MOST: u8 = Grade::HARDEST.0 * Self::POINTS_A_GRADE - 1;

    pub(crate) fn from_points(points: u8) -> Self {
        Self(points.min(Self::MOST))
    }

    /// The standing of a user who has chosen `grade`.
    pub(crate) fn at(grade: Grade) -> Self {
        Self((grade.0 - 1) * Self::POINTS_A_GRADE + Self::POINTS_A_GRADE / 2)
    }

    pub(crate) fn points(self) -> u8 {
        self.0
    }

    pub(crate) fn grade(self) -> Grade {
        Grade(self.0 / Self::POINTS_A_GRADE + 1)
    }

    /// Three clean solutions go up a grade, and two puzzles given up go down one.
    pub(crate) fn after(self, result: PuzzleResult) -> Self {
        Self::from_points(self.0.saturating_add_signed(match result {
            PuzzleResult::Solved => 2,
            PuzzleResult::SolvedWithHelp => -1,
            PuzzleResult::GivenUp => -3,
        }))
    }
}
