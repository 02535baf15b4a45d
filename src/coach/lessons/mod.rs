//! A course for any rules. Which lessons it has follows from the rules, and so do their positions.

mod course;
mod idea;
mod jump;
mod path;
mod point;
mod recipe;

pub(crate) use path::Step;
pub(crate) use point::missed_jump;

use super::Exercise;
use crate::computer::Stop;
use crate::rules::{Capturing, Goal, King, Lines, Rules};

/// One thing to learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Lesson {
    Moving,
    Jumping,
    StraightJumps,
    MustJump,
    MayJump,
    Huffing,
    JumpingOn,
    Choosing,
    Crowning,
    King,
    KingsAreSafe,
    Winning,
    GivingAway,
    IsItSafe,
    RunningAway,
    Guarding,
    Swapping,
    Blocking,
    TwoForOne,
    Trapping,
    Fork,
    InBetween,
    BreakingThrough,
    Ending,
}

impl Lesson {
    /// The rules, staying safe, and tricks. Each lesson stands with its [`id`](Self::id).
    const CHAPTERS: [&[(Self, &str)]; 3] = [
        &[
            (Self::Moving, "moving"),
            (Self::Jumping, "jumping"),
            (Self::StraightJumps, "straight_jumps"),
            (Self::MustJump, "must_jump"),
            (Self::MayJump, "may_jump"),
            (Self::Huffing, "huffing"),
            (Self::JumpingOn, "jumping_on"),
            (Self::Choosing, "choosing"),
            (Self::Crowning, "crowning"),
            (Self::King, "king"),
            (Self::KingsAreSafe, "kings_are_safe"),
            (Self::Winning, "winning"),
            (Self::GivingAway, "giving_away"),
        ],
        &[
            (Self::IsItSafe, "is_it_safe"),
            (Self::RunningAway, "running_away"),
            (Self::Guarding, "guarding"),
            (Self::Swapping, "swapping"),
            (Self::Blocking, "blocking"),
        ],
        &[
            (Self::TwoForOne, "two_for_one"),
            (Self::Trapping, "trapping"),
            (Self::Fork, "fork"),
            (Self::InBetween, "in_between"),
            (Self::BreakingThrough, "breaking_through"),
            (Self::Ending, "ending"),
        ],
    ];

    /// The lessons for `rules`, in the order to take them.
    pub(crate) fn course(rules: &Rules) -> Vec<Self> {
        Self::chapters(rules).concat()
    }

    fn chapters(rules: &Rules) -> [Vec<Self>; 3] {
        Self::CHAPTERS.map(|all| all.iter().map(|&(lesson, _)| lesson).filter(|it| it.applies_to(rules)).collect())
    }

    fn applies_to(self, rules: &Rules) -> bool {
        let must_jump = rules.capturing != Capturing::Optional;
        let gives_away = rules.goal == Goal::HaveNoMove;
        let hunts = rules.goal == Goal::LeaveOpponentNoMove;
        match self {
            Self::Moving | Self::Jumping | Self::JumpingOn | Self::Choosing | Self::Crowning => true,
            Self::StraightJumps => rules.lines == Lines::EightWayCaptures,
            Self::MustJump => must_jump,
            Self::MayJump => !must_jump,
            Self::Huffing => rules.capturing == Capturing::OrHuff,
            Self::King => rules.goal != Goal::FirstKing,
            Self::KingsAreSafe => !rules.men_capture_kings,
            Self::Winning | Self::BreakingThrough => !gives_away,
            Self::IsItSafe | Self::RunningAway | Self::Guarding | Self::Blocking => !gives_away,
            Self::Swapping | Self::TwoForOne => must_jump && !gives_away,
            // A flying king comes along one of the two lines, and a man that captures backwards would take the king.
            Self::Fork => {
                hunts && rules.lines == Lines::Diagonal && rules.king == King::OneStep && !rules.men_capture_backwards
            }
            Self::InBetween => hunts && rules.lines != Lines::EightWayCaptures,
            Self::GivingAway => gives_away,
            Self::Trapping => !must_jump && !gives_away,
            Self::Ending => must_jump || !gives_away,
        }
    }

    /// The name under which progress is stored. It never changes.
    pub(crate) fn id(self) -> &'static str {
        Self::CHAPTERS.into_iter().flatten().find(|(lesson, _)| *lesson == self).map_or("", |(_, id)| id)
    }

    /// The other lessons teach a game in which every jump is made, and made to its end.
    fn taught_by(self, rules: &Rules) -> Rules {
        if self == Self::Huffing { *rules } else { Rules { may_stop_capturing: false, ..rules.without_huffing() } }
    }

    /// The first of its [`exercises`](Self::exercises), which shows its idea.
    pub(crate) fn example(self, rules: &Rules, stop: Stop) -> Option<Exercise> {
        let rules = &self.taught_by(rules);
        course::recipes(self, rules).first()?.find(rules, &[], stop)
    }

    /// Two or three exercises, the same each time, for the side that moves first.
    ///
    /// There are none if it was stopped, or if the lesson is not in the course for `rules`.
    pub(crate) fn exercises(self, rules: &Rules, stop: Stop) -> Vec<Exercise> {
        if !self.applies_to(rules) {
            return Vec::new();
        }
        let rules = &self.taught_by(rules);
        let mut exercises = Vec::new();
        for recipe in course::recipes(self, rules) {
            exercises.extend(recipe.find(rules, &exercises, stop));
        }
        if stop() { Vec::new() } else { exercises }
    }
}
