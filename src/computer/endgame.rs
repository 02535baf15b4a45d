//! Perfect play for up to three short kings against two on 8x8, where the win lies too deep for a search.
//!
//! The table is worked out backwards from the won positions when it is first needed, which takes a second or two.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::Stop;
use crate::rules::{
    Bitboard, Capturing, Generator, Goal, King, Lines, Move, Position, RawMove, Rules, Side, SquareSet,
};

const MOST_ATTACKERS: usize = 3;
const MOST_DEFENDERS: usize = 2;
/// The number of sets of fewer than 0, 1, 2, 3 and 4 of the 32 squares.
const SMALLER_SETS: [usize; 5] = [0, 1, 33, 529, 5489];
/// A search with less time than this does without a table that is not there yet.
const TIME_TO_SOLVE: Duration = Duration::from_millis(2500);
const POSITIONS_BETWEEN_CHECKS: u32 = 4096;

/// A position of kings alone. They move alike for both colours, so it needs none.
#[derive(Clone, Copy)]
struct KingsPosition {
    attackers: u64,
    defenders: u64,
    attackers_move: bool,
}

impl KingsPosition {
    /// The legal moves under `rules`, listed in `buffer`.
    fn moves<'a>(self, rules: &Rules, buffer: &'a mut Vec<RawMove<u64>>) -> &'a [RawMove<u64>] {
        let attackers = SquareSet(self.attackers.into());
        let defenders = SquareSet(self.defenders.into());
        let kings = attackers | defenders;
        let position = if self.attackers_move {
            Position::new(Side::White, attackers, defenders, kings)
        } else {
            Position::new(Side::White, defenders, attackers, kings)
        };
        buffer.clear();
        Generator::new(rules).moves(&position.0.cast(), buffer);
        buffer
    }

    fn after(self, played: RawMove<u64>) -> Self {
        let moved = u64::bit(played.from) ^ u64::bit(played.to);
        Self {
            attackers: self.attackers ^ if self.attackers_move { moved } else { played.victims },
            defenders: self.defenders ^ if self.attackers_move { played.victims } else { moved },
            attackers_move: !self.attackers_move,
        }
    }

    /// The same kings with the other side to move.
    fn passed(self) -> Self {
        Self { attackers_move: !self.attackers_move, ..self }
    }
}

struct KingsTable {
    rules: Rules,
    /// Each square's index among the board's 32.
    square_indices: [usize; 64],
    /// For each position that the attackers win, the plies to its next capture or its end, from 1; otherwise 0.
    distances: Vec<u8>,
}

impl KingsTable {
    /// `None` if it was stopped.
    fn solve(rules: &Rules, stop: Stop) -> Option<Self> {
        let distances = vec![0; 2 * SMALLER_SETS[MOST_ATTACKERS + 1] * SMALLER_SETS[MOST_DEFENDERS + 1]];
        let mut table = Self { rules: *rules, square_indices: [0; 64], distances };
        let mut sets_by_size = [vec![0], Vec::new(), Vec::new(), Vec::new()];
        for (index, square) in rules.board().squares().iter().enumerate() {
            table.square_indices[usize::from(square.0)] = index;
            for size in (0..MOST_ATTACKERS).rev() {
                let larger: Vec<_> = sets_by_size[size].iter().map(|set| set | u64::bit(square)).collect();
                sets_by_size[size + 1].extend(larger);
            }
        }
        // In this order, a capture leads to material that has been solved before.
        for attackers in &sets_by_size[1..] {
            for defenders in &sets_by_size[..=MOST_DEFENDERS] {
                table.solve_material(all_positions(attackers, defenders), stop)?;
            }
        }
        Some(table)
    }

    /// Retrograde analysis: each won position makes those one step before it worth another look.
    fn solve_material(&mut self, positions: impl Iterator<Item = KingsPosition>, stop: Stop) -> Option<()> {
        let mut moves = Vec::new();
        let mut retreats = Vec::new();
        let mut looked_at = 0u32;
        let mut carry_on = || {
            looked_at += 1;
            (!looked_at.is_multiple_of(POSITIONS_BETWEEN_CHECKS) || !stop()).then_some(())
        };
        // While the table has nothing for this material, only wins by a capture and finished games count as won.
        let mut won = VecDeque::new();
        for position in positions {
            carry_on()?;
            if self.work_out_distance(position, &mut moves) > 0 {
                won.push_back(position);
            }
        }
        for &position in &won {
            let index = self.index(position);
            self.distances[index] = 1;
        }
        // A king's step can be taken back by another, whatever captures there are.
        let lenient = Rules { capturing: Capturing::Optional, ..self.rules };
        while let Some(position) = won.pop_front() {
            carry_on()?;
            for &retreat in position.passed().moves(&lenient, &mut retreats).iter().filter(|step| step.victims == 0) {
                let earlier = position.passed().after(retreat).passed();
                let index = self.index(earlier);
                if self.distances[index] == 0 {
                    self.distances[index] = self.work_out_distance(earlier, &mut moves);
                    won.extend((self.distances[index] > 0).then_some(earlier));
                }
            }
        }
        Some(())
    }

    /// The distance of `position`, as far as those after it are known.
    fn work_out_distance(&self, position: KingsPosition, buffer: &mut Vec<RawMove<u64>>) -> u8 {
        let mut distances =
            position.moves(&self.rules, buffer).iter().map(|&played| self.distance_after(position, played));
        let best = if position.attackers_move {
            distances.flatten().min()
        } else {
            distances.try_fold(0, |longest, distance| Some(distance?.max(longest)))
        };
        best.map_or(0, |distance| distance.saturating_add(1))
    }

    /// How far off the next capture is with `played`; `None` if the attackers do not win after it.
    fn distance_after(&self, position: KingsPosition, played: RawMove<u64>) -> Option<u8> {
        let distance = self.distances[self.index(position.after(played))];
        (distance > 0).then_some(if played.victims != 0 { 0 } else { distance })
    }

    fn index(&self, position: KingsPosition) -> usize {
        let kings = self.rank(position.attackers) * SMALLER_SETS[MOST_DEFENDERS + 1] + self.rank(position.defenders);
        2 * kings + usize::from(position.attackers_move)
    }

    /// The index of a set of up to three squares among all such sets, by the combinatorial number system.
    fn rank(&self, set: u64) -> usize {
        let mut size = 0;
        let mut rank = 0;
        for square in set.squares() {
            let singles = self.square_indices[usize::from(square.0)];
            let pairs = singles * singles.saturating_sub(1) / 2;
            let triples = pairs * singles.saturating_sub(2) / 3;
            rank += [singles, pairs, triples][size];
            size += 1;
        }
        SMALLER_SETS[size] + rank
    }

    /// The table for `rules`, if it is at hand or `may_solve` allows making it.
    fn shared(rules: &Rules, may_solve: bool, stop: Stop) -> Option<Arc<Self>> {
        static LATEST: Mutex<Option<Arc<KingsTable>>> = Mutex::new(None);
        let latest = || LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        let known = latest().clone().filter(|table| table.rules.plays_like(rules));
        if known.is_some() || !may_solve {
            return known;
        }
        // The lock is not held meanwhile, so that a search in a hurry never waits for another's table.
        let table = Arc::new(Self::solve(rules, stop)?);
        *latest() = Some(table.clone());
        Some(table)
    }
}

/// Every way to pair two sets that share no square, with either side to move.
fn all_positions(attackers: &[u64], defenders: &[u64]) -> impl Iterator<Item = KingsPosition> {
    attackers.iter().flat_map(move |&attackers| {
        let apart = defenders.iter().filter(move |&&defenders| attackers & defenders == 0);
        apart.flat_map(move |&defenders| {
            [true, false].map(|attackers_move| KingsPosition { attackers, defenders, attackers_move })
        })
    })
}

/// How a solved ending goes.
pub(super) struct PerfectPlay {
    pub(super) winner: Side,
    /// The moves that win soonest, or hold out longest.
    pub(super) moves: Vec<Move>,
}

/// `None` unless `position` is a won ending of short kings, and its table is at hand or can be made in `time`.
///
/// Only three against two is worth making the table for. It also covers the smaller endings that this leads to.
pub(super) fn perfect_play(
    rules: &Rules,
    position: &Position,
    time: Option<Duration>,
    stop: Stop,
) -> Option<PerfectPlay> {
    let has_short_kings = rules.king == King::OneStep && rules.lines == Lines::Diagonal;
    let is_covered = has_short_kings && rules.goal == Goal::LeaveOpponentNoMove && rules.board().size() == 8;
    if !is_covered || position.kings() != position.occupied() {
        return None;
    }
    Side::BOTH.into_iter().find_map(|winner| {
        let attackers = position.pieces(winner);
        let defenders = position.pieces(!winner);
        if attackers.len() > MOST_ATTACKERS || defenders.len() > MOST_DEFENDERS {
            return None;
        }
        let is_largest = attackers.len() == MOST_ATTACKERS && defenders.len() == MOST_DEFENDERS;
        let table = KingsTable::shared(rules, is_largest && time.is_none_or(|time| time >= TIME_TO_SOLVE), stop)?;
        let kings = KingsPosition {
            attackers: u64::narrow(attackers.0),
            defenders: u64::narrow(defenders.0),
            attackers_move: position.turn() == winner,
        };
        if table.distances[table.index(kings)] == 0 {
            return None;
        }
        let distance = |played: Move| table.distance_after(kings, played.0.cast());
        let legal = rules.legal_moves(position);
        let distances = legal.iter().filter_map(distance);
        let best = if kings.attackers_move { distances.min() } else { distances.max() }?;
        Some(PerfectPlay { winner, moves: legal.iter().filter(|&played| distance(played) == Some(best)).collect() })
    })
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::rules::Variant;

    #[test]
    fn solving_stops_when_told_and_keeps_no_other_search_waiting() {
        // No other test has these rules, so their table is never at hand.
        let rules = Rules { capturing: Capturing::Optional, ..*Variant::Italian.rules() };
        let asked = Cell::new(0);
        let stop = || {
            assert!(KingsTable::shared(&rules, false, &|| false).is_none());
            asked.replace(asked.get() + 1) == 2
        };
        assert!(KingsTable::shared(&rules, true, &stop).is_none());
        assert_eq!(asked.get(), 3);
    }
}
