//! Going through the routes of one piece in search of some objective, without trying them all.

use std::ops::ControlFlow;

use super::hashing::BitboardMap;
use super::jump_graph::JumpGraph;
use super::jumps::{Captor, JumpBoard};
use super::merit::{Haul, Merit};
use crate::rules::{Bitboard, Crowning, Hop, MoveRules, Priority, RawMove, Route, Square};

/// A walk that is longer than this starts again with a [`JumpGraph`].
const SHORT_WALK: usize = 200;
/// The visited states are forgotten at this number. That costs time, where going on would exhaust the memory.
const MOST_REMEMBERED: usize = 3 << 20;

/// A finished capture, legal or outranked.
#[derive(Clone)]
pub(crate) struct Capture {
    pub(crate) route: Route,
    pub(crate) merit: Merit,
    pub(crate) haul: Haul,
}

/// The end of one route.
pub(crate) struct Arrival<'a, B> {
    pub(super) route: &'a Route,
    pub(super) played: RawMove<B>,
    pub(super) merit: Merit,
    pub(super) captor: Captor<B>,
    pub(super) progress: usize,
}

/// The most that a capture under way may come to. It may well come to less.
pub(crate) struct Prospect<B> {
    pub(super) victims: B,
    pub(super) merit: Merit,
    /// The squares on which it may end if it takes all of `victims`.
    pub(super) ends: B,
    /// The squares on which it may yet land.
    pub(super) landings: B,
    /// Whether the captor will be a king before the move ends, if that is settled.
    pub(super) is_king: Option<bool>,
    pub(super) progress: usize,
}

/// What a walk is looking for.
pub(crate) trait Objective<B> {
    /// A count of the objective's own, carried along each route: `progress` after `hop`, which began on `left`.
    fn progress_after(&self, progress: usize, _left: Square, _hop: Hop) -> usize {
        progress
    }

    /// False only if no capture within `prospect` is of any use.
    fn wants(&self, prospect: &Prospect<B>) -> bool;

    /// Takes note of a finished capture, and may end the walk.
    fn arrive(&mut self, arrival: Arrival<B>) -> ControlFlow<()>;
}

/// Apart from its square, everything that decides how a capture can go on and what it will be worth.
#[derive(PartialEq, Eq, Hash)]
struct State<B> {
    victims: B,
    /// Empty except under the Italian priority, which alone cares about the order of the victims.
    order: Haul,
    is_king: bool,
    barred: i8,
    progress: u16,
}

/// A piece that can be jumped next.
#[derive(Clone, Copy)]
struct Jump<B> {
    victim: Square,
    captor: Captor<B>,
    landings: B,
    /// The pieces left that are linked to the victim, once there is a graph.
    links: u32,
}

enum Halt {
    /// The objective has what it wants.
    Satisfied,
    TooLongWithoutGraph,
}

/// A depth-first walk through the ways to finish one capture.
pub(crate) struct Walk<'o, R, B, O> {
    board: JumpBoard<R, B>,
    /// The pieces that may be taken.
    targets: B,
    objective: &'o mut O,
    /// The way to the state being explored.
    route: Route,
    /// The jumps of every state on that way, end to end.
    jumps: Vec<Jump<B>>,
    /// The squares on which each state has been explored.
    visited: BitboardMap<State<B>, B>,
    graph: Option<JumpGraph<B>>,
}

impl<'o, R: MoveRules, B: Bitboard, O: Objective<B>> Walk<'o, R, B, O> {
    /// A walk through the routes that begin with `begun`, and take nothing but `targets`.
    pub(crate) fn new(board: JumpBoard<R, B>, begun: &Route, targets: B, objective: &'o mut O) -> Self {
        Self {
            board: board.without(begun.from),
            targets: targets & board.enemy,
            objective,
            route: begun.clone(),
            jumps: Vec::new(),
            visited: BitboardMap::default(),
            graph: None,
        }
    }

    /// Shows the objective the captures that `captor`, which stands at the end of the route begun, can finish.
    pub(crate) fn run(mut self, captor: Captor<B>) {
        let hops_made = self.route.hops.len();
        if hops_made > 0 && self.board.rules.get().may_stop_capturing && self.arrive(captor, 0).is_break() {
            return;
        }
        match self.explore(captor, 0) {
            ControlFlow::Continue(false) if hops_made > 0 => drop(self.arrive(captor, 0)),
            ControlFlow::Break(Halt::TooLongWithoutGraph) => {
                self.route.hops.truncate(hops_made);
                self.jumps.clear();
                self.visited.clear();
                let may_be_king = self.is_king_for_good(captor) != Some(false);
                self.graph = Some(JumpGraph::new(&self.board, self.targets, may_be_king));
                drop(self.explore(captor, 0));
            }
            _ => {}
        }
    }

    /// Follows the jumps of `captor` that are worth it, and says whether it has any jump at all.
    fn explore(&mut self, captor: Captor<B>, progress: usize) -> ControlFlow<Halt, bool> {
        let state = State {
            victims: captor.victims,
            order: if self.board.rules.get().priority == Priority::Italian { captor.haul } else { Haul::NOTHING },
            is_king: captor.is_king,
            barred: captor.barred,
            progress: progress as u16,
        };
        if self.visited.get(&state).is_some_and(|squares| squares.has(captor.at)) {
            return ControlFlow::Continue(true);
        }
        let first = self.jumps.len();
        let next = self.list_jumps(captor);
        let left = self.targets & !captor.victims;
        if !next.any() {
            return ControlFlow::Continue(false);
        }
        self.remember(state, captor.at)?;
        if self.is_promising(captor, progress, next, left) {
            if let Some(graph) = &self.graph {
                // Warnsdorff's rule: a piece with few links is taken while it still can be.
                for jump in &mut self.jumps[first..] {
                    jump.links = graph.links(jump.victim, left);
                }
                self.jumps[first..].sort_by_key(|jump| jump.links);
            }
            for index in first..self.jumps.len() {
                self.follow(self.jumps[index], progress)?;
            }
        }
        self.jumps.truncate(first);
        ControlFlow::Continue(true)
    }

    /// Lists the jumps over targets, and returns every piece that can be jumped, target or not.
    fn list_jumps(&mut self, captor: Captor<B>) -> B {
        let mut next = B::EMPTY;
        self.board.each_jump(captor, |after, landings| {
            let taken = after.victims & !captor.victims;
            next |= taken;
            self.jumps.extend((taken & self.targets).pop().map(|victim| Jump {
                victim,
                captor: after,
                landings,
                links: 0,
            }));
        });
        next
    }

    fn remember(&mut self, state: State<B>, at: Square) -> ControlFlow<Halt> {
        if self.graph.is_none() && self.visited.len() >= SHORT_WALK {
            return ControlFlow::Break(Halt::TooLongWithoutGraph);
        }
        if self.visited.len() >= MOST_REMEMBERED {
            self.visited.clear();
        }
        *self.visited.entry(state).or_default() |= B::bit(at);
        ControlFlow::Continue(())
    }

    /// Makes `jump`, landing as near as possible first.
    fn follow(&mut self, jump: Jump<B>, progress: usize) -> ControlFlow<Halt> {
        let left = jump.captor.at;
        let hops = || jump.landings.nearest_first(left).map(|to| Hop { to, victim: Some(jump.victim) });
        let mut went_on = false;
        for hop in hops() {
            self.route.hops.push(hop);
            went_on |=
                self.explore(self.board.land(jump.captor, hop.to), self.objective.progress_after(progress, left, hop))?;
            self.route.hops.pop();
        }
        // A flying king must land where it can go on, if there is such a square.
        let may_stop = !went_on || self.board.rules.get().may_stop_capturing;
        for hop in hops().filter(|_| may_stop) {
            self.route.hops.push(hop);
            self.arrive(self.board.land(jump.captor, hop.to), self.objective.progress_after(progress, left, hop))?;
            self.route.hops.pop();
        }
        ControlFlow::Continue(())
    }

    fn arrive(&mut self, captor: Captor<B>, progress: usize) -> ControlFlow<Halt> {
        let played = self.board.finish(self.route.from, captor);
        let merit = self.board.merit(self.route.from, captor.haul);
        let arrival = Arrival { route: &self.route, played, merit, captor, progress };
        self.objective.arrive(arrival).map_break(|()| Halt::Satisfied)
    }

    /// Whether the objective may gain by `captor` going on among the pieces `left`, beginning with one in `next`.
    fn is_promising(&self, captor: Captor<B>, progress: usize, next: B, left: B) -> bool {
        let Some(graph) = &self.graph else { return true };
        let reach = graph.reach(captor.at, next, left);
        let kings = (reach.victims & self.board.kings).count();
        let prospect = Prospect {
            victims: captor.victims | reach.victims,
            merit: self.board.merit(self.route.from, captor.haul.and_many(kings, reach.victims.count() - kings)),
            ends: if reach.dead_ends.any() { reach.dead_end_landings } else { reach.landings },
            landings: reach.landings,
            is_king: self.is_king_for_good(captor),
            progress,
        };
        if !self.objective.wants(&prospect) {
            return false;
        }
        // A capture takes at most one dead end. Leaving the others out may make more.
        let with_only =
            |last| self.is_promising(captor, progress, next, reach.victims & !reach.dead_ends | B::bit(last));
        !reach.dead_ends.has_several() || reach.dead_ends.squares().any(with_only)
    }

    /// Whether `captor` is a king; `None` if it may yet become one in the middle of its capture.
    fn is_king_for_good(&self, captor: Captor<B>) -> Option<bool> {
        (captor.is_king || self.board.rules.get().crowning != Crowning::GoesOnAsKing).then_some(captor.is_king)
    }
}
