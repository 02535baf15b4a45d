//! How somebody has done, counted from Our games.

use std::cmp::Ordering;

use crate::game::{Level, PersonId, Standing};
use crate::rules::Side;
use crate::words::tr;

/// One finished game, from one player's side.
#[derive(Clone, Copy)]
struct Meeting {
    person: Option<PersonId>,
    level: Option<Level>,
    /// `Greater` for a win.
    result: Ordering,
}

/// The finished games of one person, or of all guests together, the latest first.
#[derive(Default)]
pub(crate) struct Record(Vec<Meeting>);

impl Record {
    /// The wins against one robot that earn a star.
    pub(crate) const MOST_STARS: usize = 3;
    const WINS_TO_MOVE_UP: usize = 2;
    const LOSSES_TO_MOVE_DOWN: usize = 3;

    /// Adds an earlier game, in which this player had `side` against that `person` or `level`.
    pub(in crate::app) fn add(
        &mut self,
        standing: Standing,
        side: Side,
        person: Option<PersonId>,
        level: Option<Level>,
    ) {
        let result = match standing {
            Standing::Unfinished => return,
            Standing::Drawn => Ordering::Equal,
            Standing::WonBy(winner) if winner == side => Ordering::Greater,
            Standing::WonBy(_) => Ordering::Less,
        };
        self.0.push(Meeting { person, level, result });
    }

    fn against(&self, level: Level) -> impl Iterator<Item = Ordering> {
        self.0.iter().filter(move |meeting| meeting.level == Some(level)).map(|meeting| meeting.result)
    }

    pub(crate) fn stars(&self, level: Level) -> usize {
        self.against(level).filter(|result| result.is_gt()).take(Self::MOST_STARS).count()
    }

    fn keeps_losing(&self, level: Level) -> bool {
        self.against(level).take_while(|result| result.is_lt()).nth(Self::LOSSES_TO_MOVE_DOWN - 1).is_some()
    }

    /// The robot to offer in place of `level`, after wins or losses against it.
    pub(crate) fn instead_of(&self, level: Level) -> Option<Level> {
        if self.keeps_losing(level) {
            return Level::new(level.number().checked_sub(1)?);
        }
        let is_ready = self.stars(level) >= Self::WINS_TO_MOVE_UP && self.against(level).next()?.is_gt();
        Level::new(level.number() + 1).filter(|_| is_ready)
    }

    /// The robot to try next: the one that was played last, or its neighbour if it is time for that.
    pub(crate) fn suggested(&self) -> Level {
        let last = self.0.iter().find_map(|meeting| meeting.level).unwrap_or(Level::FIRST_FRIEND);
        self.instead_of(last).unwrap_or(last)
    }

    /// The games won against another person, and the games lost; `None` if they have never met.
    pub(crate) fn score(&self, other: PersonId) -> Option<[usize; 2]> {
        let meetings = || self.0.iter().filter(|meeting| meeting.person == Some(other));
        meetings().next()?;
        Some([Ordering::Greater, Ordering::Less].map(|result| meetings().filter(|it| it.result == result).count()))
    }

    /// That score in words, with this player's name and the other's.
    pub(crate) fn score_text(&self, other: PersonId, names: [String; 2]) -> String {
        let Some([won, lost]) = self.score(other) else { return tr!("score-none") };
        let score = format!("{}–{}", won.max(lost), won.min(lost));
        match won.cmp(&lost) {
            Ordering::Equal => tr!("match-level", score = score),
            order => tr!("match-lead", player = &names[usize::from(order.is_lt())], who = "named", score = score),
        }
    }
}
