//! Ruling on a move by comparing it with the expected one.

use super::Ruling;
use crate::coach::analyst::{Analyst, Value};
use crate::coach::line::Line;
use crate::coach::{Attempt, Claim, Flaw, Giveaway, Task, WrongTry};
use crate::computer::Stop;
use crate::rules::Move;

/// For each of the two moves. The line after the user's takes about three times as many.
const NODES: u64 = 200_000;
const LINE_PLIES: usize = 12;
/// A loss that is further off than this is not what a player needs to hear about a try.
const NEAR_PLIES: usize = 8;
/// The plies shown of a line in which nothing is won or lost.
const PLIES_SHOWN: usize = 2;
/// Moves that differ by fewer men than this are equally good.
const SAME: f32 = 0.35;
/// A move that does the task may be this many men worse than the best.
const SAME_IF_TASK_IS_DONE: f32 = 1.0;
/// So may one that keeps all but this share of the points, as happens when both win easily.
const SAME_EXPECTATION: f32 = 0.04;
/// An advantage that shows a problem's win to be still there.
const WINNING: f32 = 2.0;

/// The user's move beside the expected one.
struct Comparison {
    value: Value,
    expected: Value,
    /// The moves so far, the user's, and best play after it. A gain counts from the start of the exercise.
    whole: Line,
    /// The plies of `whole` before the user's move.
    past: usize,
}

pub(super) fn rule_on(attempt: &Attempt, played: Move, stop: Stop) -> Ruling {
    let exercise = attempt.exercise();
    let position = attempt.position();
    let mut analyst = Analyst::new(exercise.rules(), NODES, stop).with_tables(attempt.tables.as_ref());
    let expected = analyst.value_of(position, attempt.next_move().unwrap_or(played));
    let value = analyst.value_of(position, played);
    // The move of the game, if this is a try to do better.
    let in_game =
        if let Task::Improve(in_game) = exercise.task() { Some(in_game).filter(|&it| it != played) } else { None };
    // In a lopsided game the values alone would pass a try that gives another piece away.
    if in_game.is_some()
        && (expected.is_hopeless() || !keeps_up(value, expected))
        && attempt.next_move() != Some(played)
        && let Some(Giveaway { line, trade, .. }) = Giveaway::of(exercise.rules(), position, played, stop)
    {
        return Ruling::Wrong(WrongTry { line, flaw: Flaw::LosesPieces(trade) });
    }
    let sequel = analyst.line(position, played, LINE_PLIES.max(attempt.rest_of_solution().len()));
    let whole = Line::new(exercise.rules(), exercise.start(), &[attempt.moves(), sequel.moves()].concat());
    let comparison = Comparison { value, expected, whole, past: attempt.moves().len() };
    let avoids_loss = in_game.is_some_and(|it| comparison.avoids_loss(analyst.value_of(position, it)));
    if !avoids_loss && !comparison.is_as_good(exercise.task(), played) {
        return Ruling::Wrong(comparison.wrong_try(exercise.task(), played));
    }
    // A move that is as good but shows nothing soon is followed for as long as the expected line was.
    let as_long_as_planned = comparison.past + attempt.rest_of_solution().len();
    let end = comparison.task_done(exercise.task()).map_or(as_long_as_planned, |line| line.plies());
    Ruling::Right(comparison.moves_up_to(end))
}

/// Whether `value` is no worse than `expected`, however lopsided the game is.
fn keeps_up(value: Value, expected: Value) -> bool {
    expected.exact_men - value.exact_men <= SAME
}

impl Comparison {
    /// The user's move and what follows, up to this ply of the whole.
    fn moves_up_to(&self, ply: usize) -> Vec<Move> {
        self.whole.moves()[self.past..ply.clamp(self.past + 1, self.whole.plies())].to_vec()
    }

    /// The whole line up to where it has done a task that has a clear end.
    fn task_done(&self, task: Task) -> Option<Line> {
        let solver = self.whole.start().turn();
        let gains = |pieces| self.whole.until_gain(solver).filter(|line| line.trade(solver).gain() >= pieces);
        match task {
            Task::Gain(pieces) => gains(pieces).or_else(|| self.whole.until_win(solver)),
            Task::Win | Task::Study(_) | Task::Problem(Claim::Win) => self.whole.until_win(solver),
            _ => None,
        }
    }

    /// Whether it does clearly better than the move of the game, whose value is `in_game`, and loses nothing soon.
    fn avoids_loss(&self, in_game: Value) -> bool {
        let opponent = !self.whole.start().turn();
        let loses_soon = self.whole.until_gain(opponent).is_some_and(|line| line.plies() <= self.past + NEAR_PLIES);
        let gains_back = self.value.exact_men - in_game.exact_men;
        gains_back > SAME
            && !self.value.for_other_side().is_win()
            && (!loses_soon || keeps_up(self.value, self.expected))
    }

    fn shortfall(&self) -> f32 {
        self.expected.men - self.value.men
    }

    fn is_as_good(&self, task: Task, played: Move) -> bool {
        let is_level = self.shortfall() <= SAME;
        let keeps_the_points = self.expected.expectation - self.value.expectation <= SAME_EXPECTATION;
        match task {
            Task::Improve(in_game) => played != in_game && (is_level || keeps_the_points),
            _ if self.value.is_win() => true,
            // The author may have seen further than the search, so being level with that move proves little.
            Task::Problem(Claim::Win) => self.value.men >= WINNING && (is_level || keeps_the_points),
            Task::Problem(Claim::Draw) => is_level && self.value.men >= -SAME,
            Task::Problem(Claim::Unstated) => is_level && self.value.men >= WINNING,
            _ if self.task_done(task).is_some() => self.shortfall() <= SAME_IF_TASK_IS_DONE || keeps_the_points,
            _ => is_level,
        }
    }

    /// Whether the computer gives a piece of its own accord, later in the line, and gets its worth back in position.
    fn loss_is_a_sacrifice(&self) -> bool {
        let start = self.whole.start();
        let lead = start.pieces(start.turn()).len() as f32 - start.pieces(!start.turn()).len() as f32;
        let is_at_once = self.whole.cut(self.past + PLIES_SHOWN).trade(!start.turn()).gain() > 0;
        !is_at_once && self.value.men >= lead - SAME
    }

    fn wrong_try(&self, task: Task, played: Move) -> WrongTry {
        let solver = self.whole.start().turn();
        let shown = |plies, flaw| WrongTry { line: self.moves_up_to(plies), flaw };
        let briefly = |flaw| shown(self.past + PLIES_SHOWN, flaw);
        let loss = self.whole.until_gain(!solver).filter(|line| line.plies() <= self.past + NEAR_PLIES);
        let gain = self.whole.until_gain(solver);
        if task == Task::Improve(played) {
            return shown(loss.map_or(PLIES_SHOWN, |line| line.plies()), Flaw::SameAsGame);
        }
        if matches!(task, Task::Problem(_)) && self.shortfall() <= SAME {
            return shown(0, Flaw::NotRecorded);
        }
        let is_soon = self.whole.plies() <= self.past + LINE_PLIES;
        if self.whole.winner() == Some(!solver) && (is_soon || loss.is_none()) {
            return shown(self.whole.plies(), Flaw::LosesGame);
        }
        if let Some(loss) = loss.filter(|_| !self.loss_is_a_sacrifice()) {
            // A piece that was given earlier is lost only once the reply shows that nothing comes back.
            return shown(loss.plies().max(self.past + PLIES_SHOWN), Flaw::LosesPieces(loss.trade(!solver)));
        }
        match (task, gain) {
            (Task::Gain(wanted), Some(gain)) if gain.trade(solver).gain() < wanted => {
                shown(gain.plies(), Flaw::GainsLess(gain.trade(solver).gain()))
            }
            // A piece that is taken at first has to be seen going back.
            (Task::Gain(_), None) => (self.past + PLIES_SHOWN..=self.whole.plies())
                .step_by(2)
                .find(|&plies| self.whole.cut(plies).trade(solver).gain() == 0)
                .map_or_else(|| briefly(Flaw::Weaker), |plies| shown(plies, Flaw::GainsNothing)),
            (Task::Win, _) => briefly(Flaw::MissesWin),
            (Task::Study(_) | Task::Problem(_), _) if self.expected.is_win() => briefly(Flaw::MissesWin),
            _ => briefly(Flaw::Weaker),
        }
    }
}
