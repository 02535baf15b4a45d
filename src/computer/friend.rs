//! Level 0, the first friend. It steers the game to a beginner's win: it leaves jumps to be found at an even pace, takes
//! about half as many back, and comes to meet the winner at the end.

use fastrand::Rng;

use crate::rules::{Goal, Move, Position, Rules, Side};

/// The plies that it looks ahead, not counting the captures that follow.
const DEPTH: i32 = 2;
const LONGEST_EXCHANGE: i32 = 4;
const MOST_MOVES: usize = 24;
/// It means to lose a piece in this many plies.
const PACE: f32 = 3.5;
const FEW_PIECES: f32 = 3.0;
/// The share of its losses that it means to take back.
const TAKES_BACK: f32 = 0.4;
/// The rest are costs, in pieces more or fewer than it meant to have.
const OTHER_PIECE: f32 = 0.6;
const OWN_KING: f32 = 0.3;
const ONE_CELL_APART: f32 = 0.15;
const WHIM: f32 = 0.1;
const WINNING: f32 = 100.0;

/// How it would like the board to look.
struct Wish<'a> {
    rules: &'a Rules,
    side: Side,
    own_pieces: f32,
    other_pieces: f32,
}

/// Its move at `ply` of a game; `None` if it has none.
pub(super) fn choose(rules: &Rules, position: &Position, ply: u32, random: &mut Rng) -> Option<Move> {
    let side = position.turn();
    let full = rules.start().pieces(side).len() as f32;
    let lost = (ply as f32 / PACE).min(full);
    // Against a head start it stays behind all the same, and against a few pieces it keeps none back.
    let others = position.pieces(!side).len() as f32;
    let own_pieces = (full - lost).min(if others <= FEW_PIECES { 0.0 } else { others - 1.0 });
    let wish = Wish { rules, side, own_pieces, other_pieces: full - TAKES_BACK * lost };
    let mut moves = rules.legal_moves(position).as_slice().to_vec();
    random.shuffle(&mut moves);
    let cost = |played| (wish.expected_cost(&rules.play(position, played), DEPTH - 1) + WHIM * random.f32(), played);
    moves.into_iter().take(MOST_MOVES).map(cost).min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, best)| best)
}

impl Wish<'_> {
    /// A beginner is taken to play any legal move.
    fn expected_cost(&self, position: &Position, depth: i32) -> f32 {
        let legal = self.rules.legal_moves(position);
        let is_own_turn = position.turn() == self.side;
        if legal.is_empty() {
            let has_lost = is_own_turn != (self.rules.goal == Goal::HaveNoMove);
            return if has_lost { 0.0 } else { WINNING };
        }
        if depth <= 0 && (legal.forced_captors().is_empty() || depth <= -LONGEST_EXCHANGE) {
            return self.cost(position);
        }
        let moves = &legal.as_slice()[..legal.len().min(MOST_MOVES)];
        let costs = moves.iter().map(|&played| self.expected_cost(&self.rules.play(position, played), depth - 1));
        if is_own_turn { costs.fold(f32::MAX, f32::min) } else { costs.sum::<f32>() / moves.len() as f32 }
    }

    fn cost(&self, position: &Position) -> f32 {
        let [own, other] = [self.side, !self.side].map(|side| position.pieces(side));
        match self.rules.goal {
            Goal::LeaveOpponentNoMove => {}
            Goal::HaveNoMove => return other.len() as f32,
            Goal::FirstKing => return own.len() as f32,
        }
        let board = self.rules.board();
        let apart = |one, another| {
            let [one, another] = [one, another].map(|square| board.cell(square));
            one.row.abs_diff(another.row).max(one.column.abs_diff(another.column))
        };
        let nearest = |piece| f32::from(other.iter().map(|enemy| apart(piece, enemy)).min().unwrap_or(0));
        let kings = own & position.kings();
        (own.len() as f32 - self.own_pieces).abs()
            + OTHER_PIECE * (other.len() as f32 - self.other_pieces).abs()
            + kings.iter().map(|king| OWN_KING + ONE_CELL_APART * nearest(king)).sum::<f32>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    /// The beginner's wins within 80 moves, and the pieces that it lost, in `games` games.
    fn play(rules: &Rules, games: u64) -> (u64, usize) {
        let mut tally = (0, 0);
        for seed in 0..games {
            let mut random = Rng::with_seed(seed);
            let beginner = Side::BOTH[seed as usize % 2];
            let mut position = rules.start();
            for ply in 0..160 {
                let chosen = if position.turn() == beginner {
                    random.choice(rules.legal_moves(&position).as_slice()).copied()
                } else {
                    choose(rules, &position, ply, &mut random)
                };
                let Some(played) = chosen else {
                    tally.0 += u64::from((position.turn() == beginner) == (rules.goal == Goal::HaveNoMove));
                    break;
                };
                position = rules.play(&position, played);
            }
            tally.1 += rules.start().pieces(beginner).len() - position.pieces(beginner).len();
        }
        tally
    }

    #[test]
    fn a_random_mover_mostly_wins_and_loses_some_pieces_on_the_way() {
        for variant in [Variant::CheckerItOut, Variant::Ga242, Variant::Antidraughts, Variant::Breakthrough] {
            let (wins, pieces_lost) = play(variant.rules(), 20);
            assert!(wins >= 12 && pieces_lost >= 2 * 20, "{variant}: {wins} wins, {pieces_lost} pieces lost");
        }
    }
}
