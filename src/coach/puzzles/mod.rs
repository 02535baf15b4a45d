//! Puzzles: positions where one move gains pieces or wins by force, and no other does as well.

mod finder;
mod grade;
mod vetting;

pub(crate) use finder::PuzzleFinder;
pub(crate) use grade::{Grade, PuzzleResult, Skill};

use super::analyst::Analyst;
use super::exercise::Judge;
use super::line::Line;
use super::prover::Allowance;
use super::{Exercise, Task, Theme};
use crate::computer::Stop;
use crate::game::{Game, NodeId, Tree};

/// An exercise to gain pieces or to win, with its difficulty.
#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    exercise: Exercise,
}

impl Puzzle {
    /// The puzzle whose solution is `line`, if that wins or gains pieces for the side that starts it.
    pub(super) fn from_line(line: Line) -> Option<Self> {
        let solver = line.start().turn();
        let task = match line.winner() {
            // A diagram does not tell that a jump has just been passed up.
            _ if line.moves().first().is_none_or(|first| first.huffed().is_some()) => return None,
            Some(winner) if winner == solver => Task::Win,
            _ => Task::Gain(line.until_gain(solver).map(|_| line.trade(solver).gain()).filter(|&it| it > 0)?),
        };
        Some(Self { exercise: Exercise { task, solution: line, judge: Judge::Engine } })
    }

    /// The reverse of [`to_game`](Self::to_game); `None` if the main line neither wins nor gains.
    pub(crate) fn from_game(game: &Game) -> Option<Self> {
        Self::from_line(Line::new(game.rules(), game.start(), &game.moves().collect::<Vec<_>>()))
    }

    /// A game that is set up at the puzzle's position, with the solution as its main line.
    pub(crate) fn to_game(&self) -> Game {
        Game::from_tree(self.exercise.solution.to_tree(), NodeId::ROOT)
    }

    /// The shots that either player had along `line` of a game, whether they were played or missed.
    pub(crate) fn all_in(tree: &Tree, line: &[NodeId], stop: Stop) -> Vec<Self> {
        let mut analyst = Analyst::new(tree.rules(), vetting::NODES, stop);
        let allowance = Allowance { moves: Grade::HARDEST.most_moves(), quiet_moves: 1 };
        let mut puzzles: Vec<Self> = Vec::new();
        for &node in line {
            let position = tree[node].position.as_set_up();
            if stop() {
                return Vec::new();
            }
            // The later steps of a combination, and a shot that stayed open for a while, are nothing new.
            let is_known = |line: &Line| puzzles.iter().rev().take(2).any(|known| known.overlaps(line));
            if vetting::sketch(tree.rules(), &position, allowance).is_some_and(|line| !is_known(&line)) {
                puzzles.extend(vetting::vet(&mut analyst, &position, vetting::Stakes::ANY_GAME));
            }
        }
        if stop() { Vec::new() } else { puzzles }
    }

    fn overlaps(&self, line: &Line) -> bool {
        line.moves().first().is_some_and(|first| self.exercise.solution().contains(first))
    }

    pub(crate) fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub(crate) fn theme(&self) -> Theme {
        Theme::of(&self.exercise.solution)
    }

    pub(crate) fn grade(&self) -> Grade {
        Grade::of(&self.exercise.solution)
    }
}
