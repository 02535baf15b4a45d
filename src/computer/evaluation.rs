//! How good a quiet position is: material, plus either a learned network or general principles.

use std::sync::Arc;

use super::Score;
use super::built_in::built_in;
use super::network::{Network, RunningNetwork};
use crate::rules::{Bitboard, Cell, Goal, King, Lines, RawPosition, Rules, Side, Square};

const MAN_VALUE: i32 = 100;
/// One more than the highest square of any board.
const SQUARES: usize = 128;

/// Which terms an evaluation adds to the value of the pieces.
#[derive(Clone)]
pub(crate) enum Knowledge {
    /// Advance, hold the centre and guard the back row. It suits any rules.
    General,
    Learned(Arc<Network>),
}

impl Knowledge {
    pub(crate) fn best_for(rules: &Rules) -> Self {
        built_in(rules).map_or(Self::General, Self::Learned)
    }
}

/// How many men and kings one side has.
#[derive(Clone, Copy)]
struct PieceCount {
    men: usize,
    kings: usize,
}

impl PieceCount {
    #[inline(always)]
    fn of<B: Bitboard>(pieces: B, kings: B) -> Self {
        Self { men: (pieces & !kings).count() as usize, kings: (pieces & kings).count() as usize }
    }

    fn total(self) -> usize {
        self.men + self.kings
    }
}

/// The pieces of the side to move, and of its opponent.
#[derive(Clone, Copy)]
struct Material {
    own: PieceCount,
    enemy: PieceCount,
}

/// An evaluation for one set of rules.
#[derive(Clone)]
pub(crate) struct Evaluation {
    rules: Rules,
    knowledge: Knowledge,
    network: Option<RunningNetwork>,
    king_value: i32,
    cells: [Cell; SQUARES],
    /// The general bonus for a man on each square, for White and for Black.
    placement: [[i16; SQUARES]; 2],
}

impl Evaluation {
    pub(crate) fn new(rules: &Rules, knowledge: Knowledge) -> Self {
        let cells = std::array::from_fn(|index| rules.board().cell(Square(index as u8)));
        let placement = Side::BOTH.map(|side| cells.map(|cell| placement_bonus(rules, side, cell)));
        let network = match &knowledge {
            Knowledge::Learned(network) => Some(RunningNetwork::new(Arc::clone(network), rules.board())),
            _ => None,
        };
        Self { rules: *rules, knowledge, network, king_value: king_value(rules), cells, placement }
    }

    /// The score of the side to move, in hundredths of a man.
    #[inline]
    pub(crate) fn score<B: Bitboard>(&mut self, position: &RawPosition<B>) -> i32 {
        let learned = self.network.as_mut().map_or(0, |network| network.score(position));
        (self.unlearned_score(position) + learned).clamp(-Score::CERTAIN, Score::CERTAIN)
    }

    /// The same without the network's part.
    #[inline]
    pub(crate) fn unlearned_score<B: Bitboard>(&self, position: &RawPosition<B>) -> i32 {
        score_on_this_processor(self, position)
    }

    #[inline(always)]
    fn sum_terms<B: Bitboard>(&self, position: &RawPosition<B>) -> i32 {
        let material = Material {
            own: PieceCount::of(position.own, position.kings),
            enemy: PieceCount::of(position.enemy, position.kings),
        };
        let own = MAN_VALUE * material.own.men as i32 + self.king_value * material.own.kings as i32;
        let enemy = MAN_VALUE * material.enemy.men as i32 + self.king_value * material.enemy.kings as i32;
        let pieces = material.own.total() + material.enemy.total();
        // The same lead counts for more among fewer pieces, so the leader trades.
        let trade_bonus = if pieces <= 12 { (own - enemy) * (12 - pieces as i32) / 16 } else { 0 };
        let lead = own - enemy + trade_bonus;
        match &self.knowledge {
            _ if self.rules.goal == Goal::HaveNoMove => self.antidraughts_score(position, material),
            Knowledge::General => {
                self.general_score(position, material, lead) + self.chase_bonus(position, pieces, lead)
            }
            Knowledge::Learned(_) => lead + self.chase_bonus(position, pieces, lead),
        }
    }

    #[inline(always)]
    fn general_score<B: Bitboard>(&self, position: &RawPosition<B>, material: Material, lead: i32) -> i32 {
        let placement = |side: Side| -> i32 {
            let men = (position.pieces(side) & !position.kings).squares();
            men.map(|square| i32::from(self.placement[side.index()][usize::from(square.0) % SQUARES])).sum()
        };
        let score = lead + placement(position.turn) - placement(!position.turn);
        let leader = if lead > 0 { material.own } else { material.enemy };
        let trailer = if lead > 0 { material.enemy } else { material.own };
        // On the diagonals, a flying king holds the draw against a few pieces.
        let too_few = if self.rules.board().size() == 8 { 2 } else { 3 };
        let is_drawish = self.rules.king == King::Flying
            && self.rules.lines == Lines::Diagonal
            && trailer.kings > 0
            && leader.total() <= too_few;
        if is_drawish { score / 8 } else { score }
    }

    /// Where the side with no move wins, men are worth keeping: each gives waiting moves, and so a choice.
    fn antidraughts_score<B: Bitboard>(&self, position: &RawPosition<B>, material: Material) -> i32 {
        let last_row = i32::from(self.rules.board().size()) - 1;
        let waiting_moves = |side: Side| -> i32 {
            let rows = (position.pieces(side) & !position.kings).squares().map(|man| i32::from(self.cell(man).row));
            rows.map(|row| if side == Side::White { row } else { last_row - row }).sum()
        };
        let more_men = material.own.men as i32 - material.enemy.men as i32;
        12 * more_men + waiting_moves(position.turn) - waiting_moves(!position.turn)
    }

    fn cell(&self, square: Square) -> Cell {
        self.cells[usize::from(square.0) % SQUARES]
    }

    /// In an ending, sends the leader's kings after the last enemies, beyond what the search can see.
    #[inline]
    fn chase_bonus<B: Bitboard>(&self, position: &RawPosition<B>, pieces: usize, lead: i32) -> i32 {
        if pieces > 8 || lead == 0 {
            return 0;
        }
        let attackers = position.kings & if lead > 0 { position.own } else { position.enemy };
        let defenders = if lead > 0 { position.enemy } else { position.own };
        let bonus: i32 = if self.rules.king == King::OneStep {
            attackers.squares().map(|king| self.nearness_bonus(king, defenders)).sum()
        } else {
            // Flying kings set their traps from the edge, where they cannot be taken.
            attackers.squares().map(|king| 3 * i32::from(self.is_on_edge(king))).sum()
        };
        lead.signum() * bonus
    }

    #[inline]
    fn nearness_bonus<B: Bitboard>(&self, king: Square, defenders: B) -> i32 {
        let from = self.cell(king);
        let distance = |to: Cell| i32::from(from.row.abs_diff(to.row).max(from.column.abs_diff(to.column)));
        let total: i32 = defenders.squares().map(|defender| distance(self.cell(defender)).max(2)).sum();
        20 - 4 * total / defenders.count().max(1) as i32
    }

    #[inline]
    fn is_on_edge(&self, square: Square) -> bool {
        let Cell { row, column } = self.cell(square);
        let last = self.rules.board().size() - 1;
        row == 0 || row == last || column == 0 || column == last
    }
}

/// Counting pieces is one instruction on most processors, which pick that version as the program runs.
#[multiversion::multiversion(targets("x86_64+popcnt+lzcnt+bmi1+bmi2"))]
fn score_on_this_processor<B: Bitboard>(evaluation: &Evaluation, position: &RawPosition<B>) -> i32 {
    evaluation.sum_terms(position)
}

fn king_value(rules: &Rules) -> i32 {
    if rules.king == King::OneStep {
        140
    } else if rules.lines == Lines::Straight {
        400
    } else if rules.board().size() == 8 {
        260
    } else {
        300
    }
}

fn placement_bonus(rules: &Rules, side: Side, cell: Cell) -> i16 {
    let last = i16::from(rules.board().size()) - 1;
    let row = i16::from(cell.row);
    let column = i16::from(cell.column);
    let advance = if side == Side::White { last - row } else { row };
    let centrality = column.min(last - column).min(3);
    let guard = if advance == 0 { 8 + 2 * centrality } else { 0 };
    let breakthrough = (advance - last / 2).max(0).pow(2) * if rules.king == King::OneStep { 1 } else { 3 };
    let race = if rules.goal == Goal::FirstKing { 2 * guard + 4 * breakthrough } else { guard + breakthrough };
    advance + 2 * centrality + race
}
