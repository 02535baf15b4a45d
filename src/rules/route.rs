//! Routes: the squares on which a move lands, for input, drawing and notation.
//!
//! A set-up position can have millions, so they are never all listed. Each question walks the jumps afresh and
//! visits each state of the captor once.

use std::collections::HashSet;
use std::hash::Hash;
use std::ops::ControlFlow;

use super::capture::{Captor, Field, Merit};
use super::{Board, LegalMoves, Lines, Move, Square, SquareSet, Word, with_generator};

/// One step or one jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Hop {
    pub(crate) to: Square,
    pub(crate) victim: Option<Square>,
}

/// A move, or the beginning of one, as a start and its hops.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Route {
    pub(crate) from: Square,
    pub(crate) hops: Vec<Hop>,
}

impl Route {
    pub(crate) fn starting(from: Square) -> Self {
        Self { from, hops: Vec::new() }
    }

    pub(crate) fn then(&self, hop: Hop) -> Self {
        Self { from: self.from, hops: self.hops.iter().copied().chain([hop]).collect() }
    }

    pub(crate) fn end(&self) -> Square {
        self.hops.last().map_or(self.from, |hop| hop.to)
    }

    /// The start, then every landing.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        std::iter::once(self.from).chain(self.hops.iter().map(|hop| hop.to))
    }

    /// Every square that the piece stands on or passes over.
    pub(crate) fn path(&self, board: &Board) -> impl Iterator<Item = Square> {
        let passed = self.squares().zip(&self.hops).flat_map(|(left, hop)| board.between(left, hop.to)).flatten();
        self.squares().chain(passed)
    }

    pub(crate) fn victims(&self) -> SquareSet {
        self.hops.iter().filter_map(|hop| hop.victim).collect()
    }
}

/// A jump that the piece's own rules allow, whatever other captures there are.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub(super) hop: Hop,
    pub(super) captor: Captor<u128>,
    pub(super) sequel: Sequel,
}

/// What follows a jump.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sequel {
    GoesOn,
    Ends(Move, Merit),
    /// Not allowed: the capture could go on from another square behind the same victim.
    Dodges,
}

/// A finished capture, legal or outranked.
#[derive(Clone)]
pub(super) struct Capture {
    pub(super) route: Route,
    pub(super) played: Move,
    pub(super) merit: Merit,
    pub(super) captor: Captor<u128>,
}

impl LegalMoves {
    /// The jumps of a `captor` that began on `from`, the nearest landings first.
    pub(super) fn jumps(&self, from: Square, captor: Captor<u128>) -> Vec<Jump> {
        let (diagonal, straight) = (self.rules.lines != Lines::Straight, self.rules.lines != Lines::Diagonal);
        let mut jumps = Vec::new();
        with_generator!(&self.rules, |generator| {
            let field = Field::new(generator, &self.position.0.cast()).without(from);
            field.each_jump(diagonal, straight, captor.cast(), |airborne, landings| {
                let victim = (airborne.victims.widen() & !captor.victims).pop();
                let first = jumps.len();
                for to in landings.squares() {
                    let landed = field.land(airborne, to);
                    let (finished, merit) = field.finish(from, landed);
                    let mut sequel = Sequel::Ends(finished.into(), merit);
                    field.each_jump(diagonal, straight, landed, |_, _| sequel = Sequel::GoesOn);
                    jumps.push(Jump { hop: Hop { to, victim }, captor: landed.cast(), sequel });
                }
                let behind_victim = &mut jumps[first..];
                behind_victim.sort_by_key(|jump| jump.hop.to.0.abs_diff(captor.at.0));
                if behind_victim.iter().any(|jump| jump.sequel == Sequel::GoesOn) {
                    let dodging = behind_victim.iter_mut().filter(|jump| jump.sequel != Sequel::GoesOn);
                    dodging.for_each(|jump| jump.sequel = Sequel::Dodges);
                }
            });
        });
        jumps
    }

    /// The state at the end of `route`, if the mover's piece can make all its jumps.
    pub(super) fn follow(&self, route: &Route) -> Option<(Captor<u128>, Sequel)> {
        let piece = self.position.piece_at(route.from).filter(|piece| piece.side == self.position.turn())?;
        let start = (Captor::starting(route.from, piece.is_king()), Sequel::GoesOn);
        route.hops.iter().try_fold(start, |(captor, _), hop| {
            let jump = self.jumps(route.from, captor).into_iter().find(|jump| jump.hop == *hop)?;
            Some((jump.captor, jump.sequel))
        })
    }

    /// Calls `found` with a route for each finished capture that begins with `begun`.
    ///
    /// `track` folds each hop, and the square it left, into a state of the caller's; `None` abandons that branch.
    pub(super) fn walk<S: Copy + Eq + Hash, T>(
        &self,
        begun: &Route,
        state: S,
        track: impl Fn(S, Square, Hop) -> Option<S>,
        mut found: impl FnMut(Capture, S) -> ControlFlow<T>,
    ) -> Option<T> {
        let (captor, sequel) = self.follow(begun)?;
        let mut visited = HashSet::new();
        let mut route = begun.clone();
        let mut pending = vec![(route.hops.len(), None, captor, sequel, state)];
        while let Some((depth, hop, captor, sequel, state)) = pending.pop() {
            route.hops.truncate(depth);
            route.hops.extend(hop);
            match sequel {
                Sequel::Ends(played, merit) => {
                    let capture = Capture { route: route.clone(), played, merit, captor };
                    if let ControlFlow::Break(answer) = found(capture, state) {
                        return Some(answer);
                    }
                }
                Sequel::GoesOn if visited.insert((captor.prospects(self.rules.priority), state)) => {
                    for jump in self.jumps(route.from, captor).into_iter().rev() {
                        let tracked = track(state, captor.at, jump.hop);
                        pending
                            .extend(tracked.map(|it| (route.hops.len(), Some(jump.hop), jump.captor, jump.sequel, it)));
                    }
                }
                Sequel::GoesOn | Sequel::Dodges => {}
            }
        }
        None
    }

    /// A legal way to finish `begun` as the move `wanted`.
    pub(crate) fn route_via(&self, begun: &Route, wanted: Move) -> Option<Route> {
        if !wanted.is_capture() {
            let step = Route::starting(wanted.from()).then(Hop { to: wanted.to(), victim: None });
            return (begun.from == step.from && step.hops.starts_with(&begun.hops)).then_some(step);
        }
        let takes_a_victim = |(), _, hop: Hop| hop.victim.filter(|&it| wanted.victims().contains(it)).map(drop);
        self.walk(begun, (), takes_a_victim, |capture, ()| {
            let fits = capture.played == wanted && capture.merit == self.merit;
            if fits { ControlFlow::Break(capture.route) } else { ControlFlow::Continue(()) }
        })
    }

    /// The usual route of a legal move: a king that flies straight on lands just behind its victim.
    pub(crate) fn route(&self, legal_move: Move) -> Route {
        let start = Route::starting(legal_move.from());
        self.route_via(&start, legal_move).unwrap_or_else(|| start.then(Hop { to: legal_move.to(), victim: None }))
    }

    /// The legal moves that can begin with `begun`, and finish on `end` if that is given, each with such a route.
    pub(crate) fn completions(&self, begun: &Route, end: Option<Square>) -> impl Iterator<Item = (Move, Route)> {
        let taken = begun.victims();
        let may_fit = move |it: &Move| {
            it.from() == begun.from && end.is_none_or(|end| it.to() == end) && (taken - it.victims()).is_empty()
        };
        self.iter().filter(may_fit).filter_map(|candidate| Some((candidate, self.route_via(begun, candidate)?)))
    }

    /// The hops that carry `begun` on towards a legal move.
    pub(crate) fn next_hops(&self, begun: &Route) -> Vec<Hop> {
        let Some((captor, _)) = self.follow(begun) else { return Vec::new() };
        let leads_to_a_move = |hop: &Hop| self.completions(&begun.then(*hop), None).next().is_some();
        let jumps = self.jumps(begun.from, captor).into_iter().map(|jump| jump.hop).filter(leads_to_a_move);
        let steps = self.iter().filter(|it| it.from() == begun.from && !it.is_capture() && begun.hops.is_empty());
        jumps.chain(steps.map(|step| Hop { to: step.to(), victim: None })).collect()
    }

    /// The legal move that `route` is, if it is a whole one.
    pub(crate) fn completed(&self, route: &Route) -> Option<Move> {
        if let [Hop { to, victim: None }] = route.hops[..] {
            return self.iter().find(|step| (step.from(), step.to()) == (route.from, to) && !step.is_capture());
        }
        match self.follow(route)? {
            (_, Sequel::Ends(played, merit)) if merit == self.merit && self.moves.contains(&played) => Some(played),
            _ => None,
        }
    }

    /// The route that lands on exactly `squares`, if the first piece can make those hops.
    pub(crate) fn route_through(&self, squares: &[Square]) -> Option<Route> {
        let (&from, landings) = squares.split_first()?;
        let mut route = Route::starting(from);
        let (mut captor, _) = self.follow(&route)?;
        for &to in landings {
            match self.jumps(from, captor).into_iter().find(|jump| jump.hop.to == to) {
                Some(jump) => {
                    route.hops.push(jump.hop);
                    captor = jump.captor;
                }
                None if landings.len() == 1 => route.hops.push(Hop { to, victim: None }),
                None => return None,
            }
        }
        Some(route)
    }

    /// Whether the piece is a king at the end of `begun`, before any crowning that ends the move.
    pub(crate) fn is_king_after(&self, begun: &Route) -> bool {
        self.follow(begun).map_or(self.position.kings().contains(begun.from), |(captor, _)| captor.is_king)
    }
}
