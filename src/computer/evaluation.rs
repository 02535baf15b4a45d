//! How good a quiet position is: material, plus either learned patterns or general principles.

use std::sync::Arc;

use super::Score;
use super::patterns::{Census, Patterns, Weights};
use crate::rules::{Bitboards, Cell, Goal, King, Lines, Rules, Side, Square, Word};

const MAN: i32 = 100;

/// What an evaluation knows beyond the value of the pieces.
#[derive(Clone)]
pub(crate) enum Knowledge {
    /// Nothing: the yardstick for the lowest level, and the trainer's starting point.
    #[cfg(feature = "maintenance")]
    Material,
    /// Advance, hold the centre and guard the back row. It suits any rules.
    General,
    Learned(Arc<Weights>),
}

impl Knowledge {
    pub(crate) fn best_for(rules: &Rules) -> Self {
        Weights::built_in(rules).map_or(Self::General, Self::Learned)
    }
}

/// An evaluation for one set of rules.
pub(crate) struct Evaluation {
    rules: Rules,
    knowledge: Knowledge,
    patterns: Patterns,
    king_value: i32,
    cells: [Cell; 128],
    /// The general worth of a man on each square, for White and for Black.
    placement: [[i16; 128]; 2],
}

impl Evaluation {
    pub(crate) fn new(rules: &Rules, knowledge: Knowledge) -> Self {
        let cells = std::array::from_fn(|index| rules.board().cell(Square(index as u8)));
        let king_value = match (rules.king, rules.lines) {
            (King::OneStep, _) => 140,
            (_, Lines::Straight) => 400,
            _ if rules.board().size() == 8 => 260,
            _ => 300,
        };
        let placement = Side::BOTH.map(|side| cells.map(|cell| man_placement(rules, side, cell)));
        Self { rules: *rules, knowledge, patterns: Patterns::new(rules), king_value, cells, placement }
    }

    /// The score of the side to move, in hundredths of a man.
    #[inline]
    pub(crate) fn score<W: Word>(&self, position: &Bitboards<W>) -> i32 {
        let census = Census::of(position);
        let [own, enemy] =
            [0, 1].map(|side| MAN * census.men[side] as i32 + self.king_value * census.kings[side] as i32);
        let pieces = census.men[0] + census.men[1] + census.kings[0] + census.kings[1];
        // The same lead counts for more among fewer pieces, so the leader trades.
        let lead = own - enemy + if pieces <= 12 { (own - enemy) * (12 - pieces as i32) / 16 } else { 0 };
        let score = match &self.knowledge {
            _ if self.rules.goal == Goal::HaveNoMove => self.losing_game(position, census),
            #[cfg(feature = "maintenance")]
            Knowledge::Material => own - enemy,
            Knowledge::General => self.general(position, census, lead) + self.chase(position, pieces, lead),
            Knowledge::Learned(weights) => {
                lead + weights.score(self.patterns, &position.cast(), census) + self.chase(position, pieces, lead)
            }
        };
        score.clamp(-Score::CERTAIN, Score::CERTAIN)
    }

    fn general<W: Word>(&self, position: &Bitboards<W>, census: Census, lead: i32) -> i32 {
        let placed = |side: Side| -> i32 {
            let men = (position.pieces(side) & !position.kings).squares();
            men.map(|square| i32::from(self.placement[side.index()][usize::from(square.0) % 128])).sum()
        };
        let (leader, trailer) = if lead > 0 { (0, 1) } else { (1, 0) };
        // On the diagonals, a flying king holds the draw against a few pieces.
        let too_few = if self.rules.board().size() == 8 { 2 } else { 3 };
        let is_held = self.rules.king == King::Flying
            && self.rules.lines == Lines::Diagonal
            && census.kings[trailer] > 0
            && census.men[leader] + census.kings[leader] <= too_few;
        (lead + placed(position.turn) - placed(!position.turn)) / if is_held { 8 } else { 1 }
    }

    /// Where the stuck side wins, pieces are moves in hand, and only the last few are a burden.
    fn losing_game<W: Word>(&self, position: &Bitboards<W>, census: Census) -> i32 {
        let spare = |side: usize| 12 * census.men[side] as i32;
        let waiting_moves = |side: Side| -> i32 {
            let last = i32::from(self.rules.board().size()) - 1;
            let rows = (position.pieces(side) & !position.kings).squares().map(|it| i32::from(self.cell(it).row));
            rows.map(|row| if side == Side::White { row } else { last - row }).sum()
        };
        spare(0) - spare(1) + waiting_moves(position.turn) - waiting_moves(!position.turn)
    }

    fn cell(&self, square: Square) -> Cell {
        self.cells[usize::from(square.0) % 128]
    }

    /// In an ending, sends the leader's kings after the last enemies, beyond what the search can see.
    #[inline]
    fn chase<W: Word>(&self, position: &Bitboards<W>, pieces: usize, lead: i32) -> i32 {
        if pieces > 8 || lead == 0 {
            return 0;
        }
        let (hunters, prey) = if lead > 0 { (position.own, position.enemy) } else { (position.enemy, position.own) };
        let (hunters, last) = (hunters & position.kings, self.rules.board().size() - 1);
        let distance = |from: Cell, to: Cell| i32::from(from.row.abs_diff(to.row).max(from.column.abs_diff(to.column)));
        let pressure: i32 = if self.rules.king == King::OneStep {
            let gap = |hunter| prey.squares().map(|it| distance(self.cell(hunter), self.cell(it)).max(2)).sum::<i32>();
            hunters.squares().map(|hunter| 20 - 4 * gap(hunter) / prey.count().max(1) as i32).sum()
        } else {
            // Flying kings set their traps from the edge, where they cannot be taken.
            let on_edge = |cell: Cell| [cell.row, cell.column].iter().any(|&line| line == 0 || line == last);
            hunters.squares().map(|hunter| 3 * i32::from(on_edge(self.cell(hunter)))).sum()
        };
        lead.signum() * pressure
    }
}

fn man_placement(rules: &Rules, side: Side, cell: Cell) -> i16 {
    let (last, row, column) = (i16::from(rules.board().size()) - 1, i16::from(cell.row), i16::from(cell.column));
    let advance = if side == Side::White { last - row } else { row };
    let centrality = column.min(last - column).min(3);
    let guard = if advance == 0 { 8 + 2 * centrality } else { 0 };
    let breakthrough = (advance - last / 2).max(0).pow(2) * if rules.king == King::OneStep { 1 } else { 3 };
    advance
        + 2 * centrality
        + if rules.goal == Goal::FirstKing { 2 * guard + 4 * breakthrough } else { guard + breakthrough }
}
