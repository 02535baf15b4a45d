//! Perfect play for up to three short kings against two on 8x8, where the win lies too deep for a search.
//!
//! The table is worked out backwards from the won positions when it is first needed, which takes a second or two.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::Stop;
use crate::rules::{Capturing, Generator, Goal, King, Lines, Move, Position, RawMove, Rules, Side, SquareSet, Word};

const MOST_HUNTERS: usize = 3;
const MOST_HUNTED: usize = 2;
/// The number of sets of fewer than 0, 1, 2, 3 and 4 of the 32 squares.
const SMALLER_SETS: [usize; 5] = [0, 1, 33, 529, 5489];
/// A search with less time than this does without a table that is not there yet.
const TIME_TO_SOLVE: Duration = Duration::from_millis(2500);

/// Kings move alike for both colours, so a position needs none.
#[derive(Clone, Copy)]
struct Hunt {
    hunters: u64,
    hunted: u64,
    hunters_move: bool,
}

impl Hunt {
    /// Each move of the side to move under `rules`, as what it leads to and whether it captures.
    fn sequels<'a>(
        self,
        rules: &Rules,
        moves: &'a mut Vec<RawMove<u64>>,
    ) -> impl Iterator<Item = (Self, bool)> + use<'a> {
        let [own, enemy] = if self.hunters_move { [self.hunters, self.hunted] } else { [self.hunted, self.hunters] }
            .map(|bits| SquareSet(bits.into()));
        moves.clear();
        Generator::new(rules).moves(&Position::new(Side::White, own, enemy, own | enemy).0.cast(), moves);
        moves.iter().map(move |&played| (self.after(played), played.victims != 0))
    }

    fn after(self, played: RawMove<u64>) -> Self {
        let path = u64::bit(played.from) ^ u64::bit(played.to);
        let (hunters_change, hunted_change) =
            if self.hunters_move { (path, played.victims) } else { (played.victims, path) };
        Self { hunters: self.hunters ^ hunters_change, hunted: self.hunted ^ hunted_change, ..self.passed() }
    }

    fn passed(self) -> Self {
        Self { hunters_move: !self.hunters_move, ..self }
    }
}

struct KingsTable {
    rules: Rules,
    /// Each square's place among the board's squares.
    places: [usize; 64],
    /// For each hunt that is won, how many plies off its next capture or its end is, from 1; otherwise 0.
    distances: Vec<u8>,
}

impl KingsTable {
    /// `None` if it was stopped.
    fn solve(rules: &Rules, stop: Stop) -> Option<Self> {
        let distances = vec![0; 2 * SMALLER_SETS[MOST_HUNTERS + 1] * SMALLER_SETS[MOST_HUNTED + 1]];
        let mut table = Self { rules: *rules, places: [0; 64], distances };
        // The sets of each size, from the empty one up.
        let mut sets = [vec![0], Vec::new(), Vec::new(), Vec::new()];
        for (place, square) in rules.board().squares().iter().enumerate() {
            table.places[usize::from(square.0)] = place;
            for size in (0..MOST_HUNTERS).rev() {
                let larger: Vec<_> = sets[size].iter().map(|set| set | u64::bit(square)).collect();
                sets[size + 1].extend(larger);
            }
        }
        // A capture leads to material that has been solved before.
        for hunters in &sets[1..] {
            for hunted in &sets[..=MOST_HUNTED] {
                let pairs = hunters.iter().flat_map(|&hunters| hunted.iter().map(move |&hunted| (hunters, hunted)));
                let apart = pairs.filter(|(hunters, hunted)| hunters & hunted == 0);
                let hunts = apart.flat_map(|(hunters, hunted)| {
                    [true, false].map(|hunters_move| Hunt { hunters, hunted, hunters_move })
                });
                table.solve_material(hunts, stop)?;
            }
        }
        Some(table)
    }

    fn solve_material(&mut self, hunts: impl Iterator<Item = Hunt>, stop: Stop) -> Option<()> {
        let (mut moves, mut retreats) = (Vec::new(), Vec::new());
        let mut steps = 0u32;
        let mut carry_on = || {
            steps += 1;
            (!steps.is_multiple_of(4096) || !stop()).then_some(())
        };
        // Judged before any is entered, these are the hunts that are won by a capture or are over.
        let mut won = VecDeque::new();
        for hunt in hunts {
            carry_on()?;
            won.extend((self.judge(hunt, &mut moves) > 0).then_some(hunt));
        }
        for &hunt in &won {
            let index = self.index(hunt);
            self.distances[index] = 1;
        }
        // A king's step can be taken back by another, whatever captures there are.
        let lenient = Rules { capturing: Capturing::Optional, ..self.rules };
        while let Some(hunt) = won.pop_front() {
            carry_on()?;
            for (stepped_back, _) in hunt.passed().sequels(&lenient, &mut retreats).filter(|(_, captures)| !captures) {
                let earlier = stepped_back.passed();
                let index = self.index(earlier);
                if self.distances[index] == 0 {
                    self.distances[index] = self.judge(earlier, &mut moves);
                    won.extend((self.distances[index] > 0).then_some(earlier));
                }
            }
        }
        Some(())
    }

    /// The distance of `hunt`, as far as those after it are known.
    fn judge(&self, hunt: Hunt, moves: &mut Vec<RawMove<u64>>) -> u8 {
        let mut distances = hunt.sequels(&self.rules, moves).map(|(next, captures)| self.distance_by(next, captures));
        let best = if hunt.hunters_move {
            distances.flatten().min()
        } else {
            distances.try_fold(0, |longest, distance| Some(distance?.max(longest)))
        };
        best.map_or(0, |distance| distance.saturating_add(1))
    }

    /// How far off the next capture is by a move to `next`; `None` if the hunt is not won there.
    fn distance_by(&self, next: Hunt, captures: bool) -> Option<u8> {
        let distance = self.distances[self.index(next)];
        (distance > 0).then_some(if captures { 0 } else { distance })
    }

    fn index(&self, hunt: Hunt) -> usize {
        let rank = |set: u64| {
            let (size, rank) = set.squares().fold((0, 0), |(size, rank), square| {
                let place = self.places[usize::from(square.0)];
                let pairs = place * place.saturating_sub(1) / 2;
                (size + 1, rank + [place, pairs, pairs * place.saturating_sub(2) / 3][size])
            });
            SMALLER_SETS[size] + rank
        };
        2 * (rank(hunt.hunters) * SMALLER_SETS[MOST_HUNTED + 1] + rank(hunt.hunted)) + usize::from(hunt.hunters_move)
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

/// The winner of an ending of short kings, and the moves that win soonest or hold out longest.
///
/// Only three against two is worth making the table for. It also covers the smaller endings that this leads to.
pub(super) fn perfect_play(
    rules: &Rules,
    position: &Position,
    time: Option<Duration>,
    stop: Stop,
) -> Option<(Side, Vec<Move>)> {
    let is_plain = (rules.king, rules.lines, rules.goal, rules.board().size())
        == (King::OneStep, Lines::Diagonal, Goal::LeaveOpponentNoMove, 8);
    if !is_plain || position.kings() != position.occupied() {
        return None;
    }
    Side::BOTH.into_iter().find_map(|hunter| {
        let sizes = [hunter, !hunter].map(|side| position.pieces(side).len());
        if sizes[0] > MOST_HUNTERS || sizes[1] > MOST_HUNTED {
            return None;
        }
        let may_solve = sizes == [MOST_HUNTERS, MOST_HUNTED] && time.is_none_or(|time| time >= TIME_TO_SOLVE);
        let (table, bits) = (KingsTable::shared(rules, may_solve, stop)?, position.0.cast());
        let hunters_move = position.turn() == hunter;
        let hunt = Hunt { hunters: bits.pieces(hunter), hunted: bits.pieces(!hunter), hunters_move };
        table.distance_by(hunt, false)?;
        let distance = |played: Move| table.distance_by(hunt.after(played.0.cast()), played.is_capture());
        let legal = rules.legal_moves(position);
        let distances = legal.iter().filter_map(distance);
        let best = if hunters_move { distances.min() } else { distances.max() }?;
        Some((hunter, legal.iter().filter(|&played| distance(played) == Some(best)).collect()))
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
