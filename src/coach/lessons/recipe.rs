//! Finding an exercise: a few pieces are put down close together, by a fixed seed, until they show an idea.

use fastrand::Rng;

use super::idea::Idea;
use crate::coach::Exercise;
use crate::computer::Stop;
use crate::rules::{Cell, Piece, Position, Rules, Side, Square, SquareSet};

const MOST_TRIES: usize = 60_000;
const TRIES_BETWEEN_CHECKS: usize = 8;

/// The pieces of one side.
#[derive(Clone, Copy)]
pub(super) struct Force {
    pub(super) men: usize,
    pub(super) kings: usize,
}

/// Where on the board the pieces stand.
#[derive(Clone, Copy)]
pub(super) enum Zone {
    Middle,
    /// Against the row where the pupil's men are crowned.
    FarSide,
    /// Anywhere, and often against an edge.
    Anywhere,
}

/// What an exercise is made of.
#[derive(Clone, Copy)]
pub(super) struct Recipe {
    pub(super) idea: Idea,
    pub(super) pupil: Force,
    pub(super) opponent: Force,
    pub(super) zone: Zone,
    /// The side of the square of cells that holds the pieces.
    pub(super) span: u8,
}

impl Recipe {
    /// An exercise that is unlike the `earlier` ones of its lesson.
    pub(super) fn find(&self, rules: &Rules, earlier: &[Exercise], stop: Stop) -> Option<Exercise> {
        let mut random = Rng::with_seed(earlier.len() as u64);
        let is_new =
            |exercise: &Exercise| earlier.iter().all(|it| it.solution().first() != exercise.solution().first());
        for tries in 0..MOST_TRIES {
            if tries % TRIES_BETWEEN_CHECKS == 0 && stop() {
                break;
            }
            let exercise = self.scatter(rules, &mut random).and_then(|it| self.idea.exercise(rules, &it, &mut random));
            if exercise.as_ref().is_some_and(is_new) {
                return exercise;
            }
        }
        None
    }

    fn scatter(&self, rules: &Rules, random: &mut Rng) -> Option<Position> {
        let pupil = rules.first;
        let mut free = self.window(rules, random);
        let mut position = Position::empty(pupil);
        for (side, force) in [(pupil, self.pupil), (!pupil, self.opponent)] {
            for index in 0..force.men + force.kings {
                let piece = if index < force.men { Piece::man(side) } else { Piece::king(side) };
                let fits = |square: &Square| piece.is_king() || !closed_to_men(rules, side).contains(*square);
                random.shuffle(&mut free);
                let square = free.swap_remove(free.iter().position(fits)?);
                position = position.with_piece(square, Some(piece));
            }
        }
        Some(position)
    }

    /// The squares among which the pieces are put down.
    fn window(&self, rules: &Rules, random: &mut Rng) -> Vec<Square> {
        let size = rules.board().size();
        let span = self.span.min(size);
        let room = size - span;
        let mut near_middle = || (room / 2 + random.u8(..2)).min(room);
        let (top, left) = match self.zone {
            Zone::Middle => (near_middle(), near_middle()),
            Zone::FarSide => (0, random.u8(..=room)),
            Zone::Anywhere => {
                let mut often_at_an_edge = || random.u8(..=room + 4).saturating_sub(2).min(room);
                (often_at_an_edge(), often_at_an_edge())
            }
        };
        let cells = (top..top + span).flat_map(|row| (left..left + span).map(move |column| Cell { row, column }));
        cells.filter_map(|cell| rules.board().square_at(as_for_pupil(rules, cell))).collect()
    }
}

/// The squares where no man of `side` ever stands.
fn closed_to_men(rules: &Rules, side: Side) -> SquareSet {
    let behind = if rules.back_row_empty { rules.board().crowning_row(!side) } else { SquareSet::EMPTY };
    rules.board().crowning_row(side) | behind
}

/// The cell that is to the pupil what `cell` is to White.
fn as_for_pupil(rules: &Rules, cell: Cell) -> Cell {
    let last = rules.board().size() - 1;
    match rules.first {
        Side::White => cell,
        Side::Black => Cell { row: last - cell.row, column: last - cell.column },
    }
}
