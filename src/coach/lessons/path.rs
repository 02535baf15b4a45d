//! The course as a path of three chapters: the rules, staying safe, and tricks. Each ends in something else to do.

use super::Lesson;
use crate::rules::{Position, Rules, Side};

/// The men of each side in the little game.
const LITTLE_GAME_MEN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    Lesson(Lesson),
    LittleGame,
    WholeGame,
    Diploma,
}

impl Step {
    pub(crate) const MOST_STARS: u8 = 3;

    pub(crate) fn chapters(rules: &Rules) -> [Vec<Self>; 3] {
        let lessons = Lesson::chapters(rules);
        let ends = [Self::LittleGame, Self::WholeGame, Self::Diploma];
        std::array::from_fn(|place| lessons[place].iter().copied().map(Self::Lesson).chain([ends[place]]).collect())
    }

    /// The name under which progress is stored. It never changes.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Lesson(lesson) => lesson.id(),
            Self::LittleGame => "little_game",
            Self::WholeGame => "whole_game",
            Self::Diploma => "diploma",
        }
    }

    /// Where its game starts, if it is one. The little game has the middle of each front row.
    pub(crate) fn start(self, rules: &Rules) -> Option<Position> {
        match self {
            Self::Lesson(_) | Self::Diploma => None,
            Self::WholeGame => Some(rules.start()),
            Self::LittleGame => Some(Side::BOTH.into_iter().fold(rules.start(), |position, side| {
                let mut men: Vec<_> = position.pieces(side).iter().collect();
                men.sort_by_key(|&man| {
                    let cell = rules.as_seen_by(side, rules.board().cell(man));
                    (cell.row, (2 * cell.column + 1).abs_diff(rules.board().size()), cell.column)
                });
                men.into_iter().skip(LITTLE_GAME_MEN).fold(position, |position, man| position.with_piece(man, None))
            })),
        }
    }
}
