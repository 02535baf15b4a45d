//! Exercises whose right moves can simply be listed: a step, a safe move, a swap or a double attack.

use fastrand::Rng;

use super::jump::Offset;
use crate::coach::exercise::Judge;
use crate::coach::line::Line;
use crate::coach::theme::{Theme, double_attack};
use crate::coach::{Exercise, Flaw, Task, Trade};
use crate::rules::{King, Move, Position, Route, Rules};

const ONE_FOR_ONE: Trade = Trade { given: 1, taken: 1 };
const ONE_FOR_NONE: Trade = Trade { given: 0, taken: 1 };

/// The point of an exercise in moving.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Walk {
    Forward,
    Sideways,
    /// A flying king goes a long way.
    Backwards,
    /// A capture is open, and has to be passed up.
    PastJump,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Point {
    Walk(Walk),
    /// Step on to the far row.
    Crown,
    /// Nothing is in danger yet, and some steps would be.
    StaySafe,
    /// A piece is in danger, and only its own move saves it.
    RunAway,
    /// A piece is in danger, and a friend can step behind it.
    Guard,
    Swap,
    /// A fork, or a step in between, and the capture that follows.
    Attack(Theme),
    /// The position is one move early: the other side passes up a jump in it.
    Huff,
}

impl Point {
    /// The exercise in `position`, if some moves there make this point and others do not.
    pub(super) fn exercise(self, rules: &Rules, position: &Position, random: &mut Rng) -> Option<Exercise> {
        let position = &if self == Self::Huff { after_lapse(rules, position)? } else { *position };
        let legal = rules.legal_moves(position);
        let theirs = rules.legal_moves(&position.with_turn(!position.turn()));
        let is_attacked = theirs.iter().any(Move::is_capture);
        let suits = match self {
            Self::Walk(Walk::PastJump) => rules.can_capture(position),
            Self::Huff => true,
            _ => !rules.can_capture(position) && is_attacked == matches!(self, Self::RunAway | Self::Guard),
        };
        suits.then_some(())?;
        let is_safe = |played: &Move| !rules.can_capture(&rules.play(position, *played));
        let flees =
            |played: &Move| theirs.iter().any(|capture| theirs.route(capture).hops[0].victim == Some(played.from()));
        let moves_that = |test: &dyn Fn(&Move) -> bool| legal.iter().filter(test).map(|played| vec![played]).collect();
        let (task, flaw, plans): (_, _, Vec<Vec<Move>>) = match self {
            Self::Walk(way) => {
                let steps = legal.iter().filter(|step| way.fits(rules, position, *step) && is_safe(step));
                let square = random.choice(steps.collect::<Vec<_>>())?.to();
                (Task::Reach(square), Flaw::MissesSquare, moves_that(&|played| played.to() == square))
            }
            Self::Crown => (Task::Crown { moves: 1 }, Flaw::NoKing, moves_that(&|played| played.crowns())),
            Self::StaySafe => (Task::StaySafe, Flaw::GetsJumped, moves_that(&is_safe)),
            Self::RunAway => (Task::RunAway, Flaw::GetsJumped, moves_that(&is_safe)),
            Self::Guard => (Task::Guard, Flaw::NotGuarded, moves_that(&|played| is_safe(played) && !flees(played))),
            Self::Huff => (Task::Huff, Flaw::NoHuff, moves_that(&|played| played.huffed().is_some())),
            Self::Swap => (Task::Swap, Flaw::NoSwap, trades(rules, position, legal.iter(), ONE_FOR_ONE)),
            Self::Attack(_) => {
                let attacks = legal.iter().filter(|&it| double_attack(rules, position, it).is_some());
                (Task::AttackTwo, Flaw::AttacksTooFew, trades(rules, position, attacks, ONE_FOR_NONE))
            }
        };
        let firsts = || plans.iter().map(|plan| plan[0]);
        let is_clear = match self {
            Self::RunAway => firsts().all(|played| flees(&played)),
            Self::Attack(theme) => firsts().all(|played| double_attack(rules, position, played) == Some(theme)),
            _ => true,
        };
        let has_wrong_move = legal.iter().any(|played| firsts().all(|right| right != played));
        let solution = Line::new(rules, position, plans.first()?);
        let distracts = self != Self::Crown && solution.moves().iter().any(|played| played.crowns());
        let is_sound = is_clear && has_wrong_move && !distracts && !solution.runs_into_a_draw();
        is_sound.then_some(Exercise { task, solution, judge: Judge::Plans { plans, flaw } })
    }
}

impl Walk {
    fn fits(self, rules: &Rules, position: &Position, step: Move) -> bool {
        let forward = Offset::between(rules, position.turn(), step.from(), step.to()).forward;
        !step.is_capture()
            && match self {
                Self::Forward | Self::PastJump => forward > 0,
                Self::Sideways => forward == 0,
                Self::Backwards => forward <= if rules.king == King::OneStep { -1 } else { -3 },
            }
    }
}

/// The jump that a piece which may be huffed has passed up, if it could still make it.
pub(crate) fn missed_jump(rules: &Rules, position: &Position) -> Option<Route> {
    let huffable = rules.legal_moves(position).huffable();
    let theirs = rules.legal_moves(&position.with_turn(!position.turn()));
    let jump = theirs.iter().find(|it| it.is_capture() && huffable.contains(it.from()))?;
    Some(theirs.route(jump))
}

/// The position after a step that the other side makes in place of its one capture, which leaves the pupil none.
/// Another piece makes the step, so that the missed jump is still there to be seen.
fn after_lapse(rules: &Rules, position: &Position) -> Option<Position> {
    let before = position.with_turn(!position.turn());
    let is_plain = |after: &Position| {
        let legal = rules.legal_moves(after);
        let is_seen = missed_jump(rules, after).is_some();
        legal.huffable().len() == 1 && is_seen && legal.iter().all(|reply| !reply.is_capture())
    };
    let steps = rules.legal_moves(&before);
    steps.iter().filter(|step| !step.crowns()).map(|step| rules.play(&before, step)).find(is_plain)
}

/// Each way to go on after `first` and `reply` that makes `trade` and leaves nothing to be taken.
fn finishes(rules: &Rules, position: &Position, [first, reply]: [Move; 2], trade: Trade) -> Vec<Vec<Move>> {
    let begun = Line::new(rules, position, &[first, reply]);
    let plans = rules.legal_moves(begun.end()).iter().map(|last| vec![first, reply, last]).collect::<Vec<_>>();
    let does_it = |plan: &Vec<Move>| {
        let line = Line::new(rules, position, plan);
        let made = line.trade(position.turn());
        made.given == trade.given && made.taken >= trade.taken && !rules.can_capture(line.end())
    };
    plans.into_iter().filter(does_it).collect()
}

/// The plans of those `firsts` after which `trade` follows whatever the reply. They are against the first reply.
fn trades(rules: &Rules, position: &Position, firsts: impl Iterator<Item = Move>, trade: Trade) -> Vec<Vec<Move>> {
    let mut plans = Vec::new();
    for first in firsts {
        let replies = rules.legal_moves(&rules.play(position, first));
        let mut answers = replies.iter().map(|reply| finishes(rules, position, [first, reply], trade));
        let against_first = answers.next().unwrap_or_default();
        if !against_first.is_empty() && answers.all(|others| !others.is_empty()) {
            plans.extend(against_first);
        }
    }
    plans
}
