//! A problem from a file, as an exercise.

use std::sync::Arc;

use super::analyst::Analyst;
use super::exercise::Judge;
use super::line::Line;
use super::{Claim, Exercise, Task};
use crate::computer::{Stop, Tables};
use crate::game::{Game, NodeId};
use crate::rules::{Position, Side};

/// For the line of a problem that comes without one.
const STUDY_NODES: u64 = 400_000;
/// Such a problem is played for six moves, unless it is won sooner.
const STUDY_PLIES: usize = 11;

impl Exercise {
    /// The exercise of getting from the start of `game` to its result. `None` if it has the usual start, and so
    /// is no problem, or if there is no move to find.
    ///
    /// The user plays the winner, or else the side to move. If the loser is to move, the exercise starts after that
    /// move. This is instant if the game has moves; otherwise the computer works out a line.
    /// Where `tables` reach, a line that is worked out goes to the end against the longest defence.
    pub(crate) fn from_problem(game: &Game, tables: Option<&Tables>, stop: Stop) -> Option<Self> {
        if !game.is_set_up() {
            return None;
        }
        let result = game.result();
        let winner = result.and_then(|outcome| outcome.winner());
        let solver = game.solver();
        let claim = match (result, winner) {
            (None, _) => Claim::Unstated,
            (Some(_), None) => Claim::Draw,
            (Some(_), Some(_)) => Claim::Win,
        };
        let tree = game.tree();
        let first_turn = tree.line_from(NodeId::ROOT).find(|&node| tree[node].position.turn() == solver);
        let start = tree[first_turn.unwrap_or(NodeId::ROOT)].position;
        let moves: Vec<_> = game.moves().skip(usize::from(game.start().turn() != solver)).collect();
        if moves.is_empty() {
            let mut analyst = Analyst::new(game.rules(), STUDY_NODES, stop).with_tables(tables);
            let solution = study(&mut analyst, start, solver)?;
            return (!stop()).then_some(Self { task: Task::Study(claim), solution, judge: Judge::Engine });
        }
        let solution = Line::new(game.rules(), &start, &moves);
        Some(Self { task: Task::Problem(claim), solution, judge: Judge::Record(Arc::new(tree.clone())) })
    }
}

/// The computer's line, from the solver's first turn.
fn study(analyst: &mut Analyst, mut start: Position, solver: Side) -> Option<Line> {
    if start.turn() != solver {
        let defence = analyst.assess(&start).best?;
        start = analyst.rules().play(&start, defence);
    }
    let best = analyst.assess(&start).best?;
    let line = analyst.line(&start, best, STUDY_PLIES);
    Some(line.until_win(solver).unwrap_or_else(|| line.cut(STUDY_PLIES)))
}
