//! Retrograde analysis of one material, with either side to move.
//!
//! A first pass looks at every position's moves. Captures and crownings lead to tables that are there already; the
//! plain steps are only counted. Then the positions that end in 0, 1, 2, ... plies are taken in turn, and each tells
//! those one step before it: a loss makes them wins, and a win takes one off their count. With none left, they are lost.

use super::Verdict;
use super::layout::{Layout, Positions};
use super::material::Material;
use super::table::{Coding, DRAW};
use crate::computer::Stop;
use crate::rules::{Bitboard, Generator, MoveRules, RawMove, RawPosition, Rules, Square, Streak};

const POSITIONS_BETWEEN_CHECKS: usize = 1 << 14;

/// Why there is no table.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Unsolved {
    Stopped,
    /// A win takes more plies than an entry holds, here or in a table that this one leads to.
    TooLong,
}

/// A table in the making.
struct Draft<B> {
    layout: Layout,
    positions: Positions<B>,
    /// A win is final once its turn comes. A loss is final only if no step is open.
    entries: Vec<u8>,
    /// The steps that are not yet known to lose. A position that must capture has none, and so is never stepped back to.
    open_steps: Vec<u8>,
}

pub(super) struct Solver<'a, R, B> {
    generator: Generator<R, B>,
    rules: &'a Rules,
    smaller: &'a dyn Fn(&RawPosition<B>) -> Verdict,
    coding: Coding,
    stop: Stop<'a>,
    /// One if both sides have the same pieces, and otherwise one for each side to move.
    drafts: Vec<Draft<B>>,
    greatest_entry: u8,
}

impl<'a, R: MoveRules, B: Bitboard> Solver<'a, R, B> {
    /// The entries of each of `materials`, which are one material with each side to move. `smaller` has to hold every
    /// table that a capture or a crowning leads to.
    pub(super) fn solve(
        generator: Generator<R, B>,
        rules: &'a Rules,
        smaller: &'a dyn Fn(&RawPosition<B>) -> Verdict,
        materials: &[Material],
        stop: Stop<'a>,
    ) -> Result<Vec<Vec<u8>>, Unsolved> {
        let draft = |&material| {
            let layout = Layout::new(rules, material);
            let positions = Positions::new(rules, &layout);
            Draft { entries: vec![DRAW; layout.len()], open_steps: vec![0; layout.len()], layout, positions }
        };
        let drafts = materials.iter().map(draft).collect();
        let coding = Coding::of(rules);
        let mut solver = Self { generator, rules, smaller, coding, stop, drafts, greatest_entry: DRAW };
        for draft in 0..materials.len() {
            solver.look_at_moves(draft)?;
        }
        let mut entry = DRAW;
        while entry < solver.greatest_entry {
            entry += 1;
            for draft in 0..materials.len() {
                solver.step_back_from_all(draft, entry)?;
            }
        }
        Ok(solver.drafts.into_iter().map(|draft| draft.finish(coding)).collect())
    }

    fn check_stop(&self, looked_at: usize) -> Result<(), Unsolved> {
        if looked_at.is_multiple_of(POSITIONS_BETWEEN_CHECKS) && (self.stop)() {
            Err(Unsolved::Stopped)
        } else {
            Ok(())
        }
    }

    fn look_at_moves(&mut self, draft: usize) -> Result<(), Unsolved> {
        let mut moves = Vec::new();
        for index in 0..self.drafts[draft].entries.len() {
            self.check_stop(index)?;
            let Draft { positions, layout, .. } = &self.drafts[draft];
            let Some(position) = positions.at(layout, index) else { continue };
            moves.clear();
            self.generator.moves(&position, &mut moves);
            let steps = moves.iter().filter(|played| is_step(played)).count() as u8;
            let best_change =
                if usize::from(steps) == moves.len() { None } else { self.best_change(&position, &moves)? };
            let entry = match best_change {
                Some(Verdict::Win(plies) | Verdict::Loss(plies)) => Coding::entry(plies),
                None if steps == 0 => Coding::entry(0),
                _ => Some(DRAW),
            };
            let entry = entry.ok_or(Unsolved::TooLong)?;
            // A way into a draw counts as a step that stays open for ever.
            let escapes = u8::from(steps > 0 && best_change == Some(Verdict::Draw));
            self.drafts[draft].entries[index] = entry;
            self.drafts[draft].open_steps[index] = steps + escapes;
            self.greatest_entry = self.greatest_entry.max(entry);
        }
        Ok(())
    }

    /// The best that the captures and crownings among `moves` achieve.
    fn best_change(&self, position: &RawPosition<B>, moves: &[RawMove<B>]) -> Result<Option<Verdict>, Unsolved> {
        let mut best: Option<Verdict> = None;
        for &change in moves.iter().filter(|played| !is_step(played)) {
            let verdict = (self.smaller)(&self.generator.play(position, change)).one_ply_earlier();
            if verdict == Verdict::Unknown {
                return Err(Unsolved::TooLong);
            }
            if best.is_none_or(|best| verdict.merit() > best.merit()) {
                best = Some(verdict);
            }
        }
        Ok(best)
    }

    /// Passes on the result of every position of `draft` that is decided with `entry`.
    fn step_back_from_all(&mut self, draft: usize, entry: u8) -> Result<(), Unsolved> {
        let is_win = self.coding.is_win(entry);
        let earlier_draft = self.drafts.len() - 1 - draft;
        let mut next = 0;
        let mut looked_at = 0;
        let mut earlier = Vec::new();
        while let Some(offset) = memchr::memchr(entry, &self.drafts[draft].entries[next..]) {
            self.check_stop(looked_at)?;
            looked_at += 1;
            let index = next + offset;
            next = index + 1;
            let Draft { positions, layout, open_steps, .. } = &self.drafts[draft];
            let is_decided = is_win || open_steps[index] == 0;
            let Some(position) = positions.at(layout, index).filter(|_| is_decided) else { continue };
            earlier.clear();
            self.list_earlier(&self.drafts[earlier_draft].layout, position.passed(), &mut earlier);
            let Draft { entries, open_steps, .. } = &mut self.drafts[earlier_draft];
            for &index in &earlier {
                if open_steps[index] == 0 {
                    continue;
                }
                open_steps[index] = if is_win { open_steps[index] - 1 } else { 0 };
                if open_steps[index] == 0 {
                    let by_step = entry.checked_add(1).ok_or(Unsolved::TooLong)?;
                    entries[index] = better_entry(self.coding, entries[index], by_step);
                    self.greatest_entry = self.greatest_entry.max(by_step);
                }
            }
        }
        Ok(())
    }

    /// Lists the index of each position from which the side to move of `after` has just stepped to where it stands.
    #[inline(always)]
    fn list_earlier(&self, layout: &Layout, after: RawPosition<B>, list: &mut Vec<usize>) {
        let mover = after.turn;
        let streak = after.streaks[mover.index()];
        let counts_streak = layout.counts_own_streak();
        let whole = layout.index(&after) - layout.streak_term(&after, mover);
        for are_kings in [false, true] {
            let group = after.own & if are_kings { after.kings } else { !after.kings };
            let others = whole - layout.own_term(group, are_kings, mover);
            // A count of king moves tells which piece has moved: that king, or with no count, a man.
            let has_moved =
                |&to: &Square| !counts_streak || if streak.moves > 0 { streak.king == to } else { !are_kings };
            for to in group.squares().filter(has_moved) {
                for from in self.generator.step_origins(&after, to).squares() {
                    let step = B::bit(from) | B::bit(to);
                    let placed = others + layout.own_term(group ^ step, are_kings, mover);
                    if counts_streak {
                        let kings = if are_kings { after.kings ^ step } else { after.kings };
                        let mut before = RawPosition { own: after.own ^ step, kings, ..after };
                        self.each_earlier_streak(streak, from, before.own & kings, |earlier| {
                            before.streaks[mover.index()] = earlier;
                            list.push(placed + layout.streak_term(&before, mover));
                        });
                    } else {
                        list.push(placed);
                    }
                }
            }
        }
    }

    /// Visits each count that a step from `from` turns into `streak`, for a side whose kings were `kings`.
    fn each_earlier_streak(&self, streak: Streak, from: Square, kings: B, mut visit: impl FnMut(Streak)) {
        if streak.moves > 1 {
            return visit(Streak { king: from, moves: streak.moves - 1 });
        }
        visit(Streak::NONE);
        for king in kings.squares().filter(|&king| king != from) {
            for moves in 1..=self.rules.king_move_limit.unwrap_or(0) {
                visit(Streak { king, moves });
            }
        }
    }
}

impl<B> Draft<B> {
    /// A position that is not won, and still has a step that does not lose, is drawn.
    fn finish(mut self, coding: Coding) -> Vec<u8> {
        for (entry, open_steps) in self.entries.iter_mut().zip(self.open_steps) {
            if open_steps > 0 && !coding.is_win(*entry) {
                *entry = DRAW;
            }
        }
        self.entries
    }
}

/// Whether the material stays the same.
#[inline(always)]
fn is_step<B: Bitboard>(played: &RawMove<B>) -> bool {
    !played.victims.any() && !played.crowns
}

/// The quicker win or the slower loss. `by_change` is [`DRAW`] if there is no capture or crowning that decides.
#[inline(always)]
fn better_entry(coding: Coding, by_change: u8, by_step: u8) -> u8 {
    match (coding.is_win(by_change), coding.is_win(by_step)) {
        (true, true) => by_change.min(by_step),
        (true, false) => by_change,
        (false, true) => by_step,
        (false, false) => by_change.max(by_step),
    }
}
