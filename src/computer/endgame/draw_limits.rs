//! Whether a win that the tables promise comes before a draw limit.
//!
//! Limits only turn wins into draws, or make them longer. A short win is safe, and some long ones are plainly
//! hopeless. Those between are searched, among the moves that win by the tables, with the game's real counts.

use std::collections::HashMap;

use super::material::Material;
use super::table::Table;
use super::{Tables, Verdict};
use crate::computer::{SearchPosition, Stop};
use crate::game::{DrawCounts, DrawRule};
use crate::rules::{Move, Position, Rules};

/// A line is given up at this length, which bounds the stack.
const DEEPEST: u16 = 400;
const STATES_BETWEEN_CHECKS: u64 = 128;

/// A position with all that the draw rules know about its past.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) position: Position,
    pub(super) counts: DrawCounts,
    /// Nothing has happened since the root that rules out a position from before it.
    may_repeat: bool,
}

/// The verdict that a search of a position found, with these counts.
struct Searched {
    counts: DrawCounts,
    may_repeat: bool,
    verdict: Verdict,
}

/// A move, the state that it leads to, and the verdict on that state without limits.
pub(super) struct Child {
    pub(super) played: Move,
    pub(super) state: State,
    pub(super) in_theory: Verdict,
}

/// Works out verdicts under the draw limits, for one position of a game and those that can follow it.
pub(super) struct LimitSearch<'a> {
    tables: &'a Tables,
    rules: &'a Rules,
    pub(super) root: State,
    /// The positions that draw the game if they come once more.
    last_repetitions: Vec<Position>,
    /// A win that is no longer than this passes through none of them.
    clear_of_repetitions: u16,
    known: HashMap<Position, Vec<Searched>>,
    /// Once this many states have been searched, what is not plain is unknown.
    pub(super) most_states: u64,
    pub(super) states: u64,
    stop: Stop<'a>,
    is_stopped: bool,
}

impl<'a> LimitSearch<'a> {
    pub(super) fn new(tables: &'a Tables, root: &'a SearchPosition, most_states: u64, stop: Stop<'a>) -> Self {
        let so_far = || root.past.iter().chain([&root.position]);
        let is_last = |position: &&Position| {
            let times = so_far().filter(|earlier| earlier == position).count();
            root.rules.draws.repetitions.is_some_and(|limit| times + 1 == usize::from(limit))
        };
        let last_repetitions: Vec<_> = so_far().filter(is_last).copied().collect();
        let lengths = last_repetitions.iter().filter_map(|position| tables.look_up(&position.0).plies());
        Self {
            tables,
            rules: &root.rules,
            root: State { position: root.position, counts: root.counts, may_repeat: !last_repetitions.is_empty() },
            clear_of_repetitions: lengths.min().unwrap_or(u16::MAX),
            last_repetitions,
            known: HashMap::new(),
            most_states,
            states: 0,
            stop,
            is_stopped: false,
        }
    }

    /// The legal moves of `state`, those that are best without limits first.
    pub(super) fn children(&self, state: &State) -> Vec<Child> {
        let child = |played| {
            let position = self.rules.play(&state.position, played);
            let counts = state.counts.after(self.rules, &state.position, played, &position);
            let state = State { position, counts, may_repeat: state.may_repeat && counts.quiet_plies > 0 };
            Child { played, state, in_theory: self.tables.look_up(&position.0) }
        };
        let mut children: Vec<_> = self.rules.legal_moves(&state.position).iter().map(child).collect();
        children.sort_by_key(|child| -child.in_theory.one_ply_earlier().merit());
        children
    }

    pub(super) fn verdict_at_root(&mut self) -> Verdict {
        self.verdict(self.root, self.tables.verdict_without_limits(&self.root.position), 0)
    }

    /// The verdict on a move, for the side that makes it.
    pub(super) fn verdict_on(&mut self, child: &Child) -> Verdict {
        self.verdict(child.state, child.in_theory, 1).one_ply_earlier()
    }

    fn verdict(&mut self, state: State, in_theory: Verdict, depth: u16) -> Verdict {
        let Some(plies) = in_theory.plies().filter(|&plies| plies > 0) else { return in_theory };
        let repeats = depth > 0 && state.may_repeat && self.last_repetitions.contains(&state.position);
        if repeats || self.tables.is_out_of_time(self.rules, &state.position, state.counts, plies) {
            return Verdict::Draw;
        }
        if plies <= safe_plies(self.rules, state.counts) && (!state.may_repeat || plies <= self.clear_of_repetitions) {
            return in_theory;
        }
        if let Some(verdict) = self.recall(&state, in_theory) {
            return verdict;
        }
        if depth >= DEEPEST || !self.count_state() {
            return Verdict::Unknown;
        }
        let children = self.children(&state);
        let verdict = match in_theory {
            Verdict::Win(_) => self.quickest_win(&children, depth + 1),
            _ => self.longest_defence(&children, depth + 1),
        };
        if verdict != Verdict::Unknown {
            let searched = Searched { counts: state.counts, may_repeat: state.may_repeat, verdict };
            self.known.entry(state.position).or_default().push(searched);
        }
        verdict
    }

    /// A win that no limit slowed stands with more time too, and a draw with less.
    fn recall(&self, state: &State, in_theory: Verdict) -> Option<Verdict> {
        let applies = |earlier: &&Searched| match earlier.verdict {
            _ if earlier.may_repeat != state.may_repeat => false,
            Verdict::Draw => earlier.counts.leave_as_much_time_as(&state.counts, self.rules),
            verdict if verdict == in_theory => state.counts.leave_as_much_time_as(&earlier.counts, self.rules),
            _ => earlier.counts == state.counts,
        };
        Some(self.known.get(&state.position)?.iter().find(applies)?.verdict)
    }

    /// False once no more states may be searched.
    fn count_state(&mut self) -> bool {
        if self.is_stopped || self.states >= self.most_states {
            return false;
        }
        self.states += 1;
        self.is_stopped = self.states.is_multiple_of(STATES_BETWEEN_CHECKS) && (self.stop)();
        true
    }

    fn quickest_win(&mut self, children: &[Child], depth: u16) -> Verdict {
        let mut best = Verdict::Draw;
        for child in children {
            if child.in_theory.one_ply_earlier().merit() <= best.merit() {
                break;
            }
            match self.verdict(child.state, child.in_theory, depth).one_ply_earlier() {
                Verdict::Unknown => return Verdict::Unknown,
                verdict if verdict.merit() > best.merit() => best = verdict,
                _ => {}
            }
        }
        best
    }

    fn longest_defence(&mut self, children: &[Child], depth: u16) -> Verdict {
        let mut longest = 0;
        for child in children {
            match self.verdict(child.state, child.in_theory, depth).one_ply_earlier() {
                Verdict::Loss(plies) => longest = longest.max(plies),
                verdict => return verdict,
            }
        }
        Verdict::Loss(longest)
    }
}

/// No limit can end the game before this many plies, whether its count is running or has yet to begin.
pub(super) fn safe_plies(rules: &Rules, counts: DrawCounts) -> u16 {
    let running = counts.countdown(rules).map(|countdown| countdown.plies_left);
    // The Turkish limit of no moves, for one piece each, draws only what is drawn anyway.
    let moves = rules.draws.endgames.iter().map(|limit| limit.moves).chain(rules.draws.quiet_moves);
    moves.filter(|&moves| moves > 0).map(|moves| 2 * moves).chain(running).min().unwrap_or(u16::MAX)
}

impl Tables {
    /// Whether a win in `plies` is sure to come too late: only a capture or a crowning can stop the count, and none
    /// that comes in time leaves a win that long.
    pub(super) fn is_out_of_time(&self, rules: &Rules, position: &Position, counts: DrawCounts, plies: u16) -> bool {
        let Some(countdown) = counts.countdown(rules).filter(|countdown| plies > countdown.plies_left) else {
            return false;
        };
        let needs_a_change = match countdown.rule {
            DrawRule::Endgame(limit) => !limit.material.depends_on_squares(),
            _ => position.kings() == position.occupied(),
        };
        let is_too_long = |table: &Table| plies > countdown.plies_left + 1 + table.longest_after_change;
        counts.reached(rules, position).is_some()
            || (needs_a_change && self.table(Material::of(&position.0)).is_some_and(is_too_long))
    }
}
