//! Finding the routes of legal moves, and how a route that is begun can go on.
//!
//! A set-up position can have billions of routes, so they are never all listed. Each question is a walk of its own.

use super::capture::{BestCapture, Captor, Capture, FindRoute, JumpBoard, Merit, Walk};
use super::{Bitboard, Hop, LegalMoves, Move, RawMove, Route, Rules, Square};

/// A piece at the end of some route.
#[derive(Clone, Copy)]
pub(super) struct MidCapture {
    pub(super) captor: Captor<u128>,
    pub(super) continuation: Continuation,
}

/// What follows a jump.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Continuation {
    GoesOn,
    /// Where a capture may stop part-way, it may also go on.
    Ends(Move, Merit),
    /// Not allowed: the capture could go on from another square behind the same victim.
    Evaded,
}

/// A jump that the piece's own rules allow, whatever other captures there are.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub(super) hop: Hop,
    pub(super) after: MidCapture,
}

impl LegalMoves {
    fn jump_board<B: Bitboard>(&self) -> JumpBoard<&Rules, B> {
        JumpBoard::new(&self.rules, &self.position.0.cast())
    }

    /// The jumps of a `captor` that began on `from`, the nearest landings first.
    pub(super) fn jumps(&self, from: Square, captor: Captor<u128>) -> Vec<Jump> {
        if self.rules.board.is_wide() { self.jumps_in(from, captor) } else { self.jumps_in::<u64>(from, captor.cast()) }
    }

    fn jumps_in<B: Bitboard>(&self, from: Square, captor: Captor<B>) -> Vec<Jump> {
        let board = self.jump_board().without(from);
        let mut jumps = Vec::new();
        let mut options = Vec::new();
        board.each_jump(captor, |airborne, landings| options.push((airborne, landings)));
        for (airborne, landings) in options {
            let victim = (airborne.victims & !captor.victims).pop();
            let can_go_on = |to| board.can_jump(board.land(airborne, to));
            let must_go_on = !self.rules.may_stop_capturing && landings.squares().any(can_go_on);
            for to in landings.nearest_first(captor.at) {
                let landed = board.land(airborne, to);
                let continuation = if !must_go_on {
                    Continuation::Ends(
                        RawMove { huffed: self.huffed, ..board.finish(from, landed) }.into(),
                        board.merit(from, landed.haul),
                    )
                } else if can_go_on(to) {
                    Continuation::GoesOn
                } else {
                    Continuation::Evaded
                };
                jumps.push(Jump { hop: Hop { to, victim }, after: MidCapture { captor: landed.cast(), continuation } });
            }
        }
        jumps
    }

    /// The piece at the end of `route`, if it is the mover's and can make all those jumps.
    pub(super) fn follow(&self, route: &Route) -> Option<MidCapture> {
        let piece = self.position.piece_at(route.from).filter(|piece| piece.side == self.position.turn())?;
        let mut state =
            MidCapture { captor: Captor::starting(route.from, piece.is_king()), continuation: Continuation::GoesOn };
        for &hop in &route.hops {
            state = self.jumps(route.from, state.captor).into_iter().find(|jump| jump.hop == hop)?.after;
        }
        Some(state)
    }

    /// The piece from which to walk on after `begun`; `None` if no capture begins that way.
    fn captor_after(&self, begun: &Route) -> Option<Captor<u128>> {
        self.follow(begun).filter(|state| state.continuation != Continuation::Evaded).map(|state| state.captor)
    }

    /// A legal way to finish `begun` as the capture `wanted`, which lands on or flies over `via` in that order.
    pub(super) fn find_route(&self, begun: &Route, wanted: Move, via: &[Square]) -> Option<Route> {
        fn find<B: Bitboard>(legal: &LegalMoves, begun: &Route, wanted: Move, via: &[Square]) -> Option<Route> {
            let captor = legal.captor_after(begun)?.cast::<B>();
            let wanted = RawMove { huffed: None, ..wanted.0.cast() };
            let mut objective = FindRoute { board: &legal.rules.board, wanted, merit: legal.merit, via, found: None };
            Walk::new(legal.jump_board(), begun, wanted.victims, &mut objective).run(captor);
            objective.found
        }
        if self.rules.board.is_wide() {
            find::<u128>(self, begun, wanted, via)
        } else {
            find::<u64>(self, begun, wanted, via)
        }
    }

    /// The capture of greatest merit, legal or not, that begins with `begun` and then lands on `via`.
    pub(super) fn best_capture(&self, begun: &Route, via: Option<Square>) -> Option<Capture> {
        let captor = self.captor_after(begun)?;
        let mut objective = BestCapture { via, ceiling: self.merit, found: None };
        if self.rules.board.is_wide() {
            Walk::new(self.jump_board(), begun, u128::MAX, &mut objective).run(captor);
        } else {
            Walk::new(self.jump_board(), begun, u64::MAX, &mut objective).run(captor.cast());
        }
        objective.found
    }

    /// The route of a piece that has not moved yet.
    pub(crate) fn start_of(&self, from: Square) -> Route {
        Route { huffed: self.huffed, ..Route::starting(from) }
    }

    /// A legal way to finish `begun` as the move `wanted`.
    pub(crate) fn route_via(&self, begun: &Route, wanted: Move) -> Option<Route> {
        if let Some(square) = wanted.huffed().filter(|_| self.huffed.is_none()) {
            return self.after_huff(square).route_via(begun, wanted);
        }
        if wanted.is_capture() {
            return self.find_route(begun, wanted, &[]).map(|route| Route { huffed: self.huffed, ..route });
        }
        let step = self.start_of(wanted.from()).then(Hop { to: wanted.to(), victim: None });
        (begun.from == step.from && step.hops.starts_with(&begun.hops)).then_some(step)
    }

    /// The usual route of a legal move: a king that flies straight on lands just behind its victim.
    pub(crate) fn route(&self, legal_move: Move) -> Route {
        let start = Route::starting(legal_move.from());
        self.route_via(&start, legal_move).unwrap_or_else(|| start.then(Hop { to: legal_move.to(), victim: None }))
    }

    /// The legal moves that can begin with `begun`, and finish on `end` if that is given, each with such a route.
    pub(crate) fn completions(&self, begun: &Route, end: Option<Square>) -> impl Iterator<Item = (Move, Route)> {
        let taken = begun.victims();
        let may_fit = move |candidate: &Move| {
            candidate.from() == begun.from
                && end.is_none_or(|end| candidate.to() == end)
                && (taken - candidate.victims()).is_empty()
        };
        self.on_the_board().filter(may_fit).filter_map(|candidate| Some((candidate, self.route_via(begun, candidate)?)))
    }

    /// The hops that carry `begun` on towards a legal move.
    pub(crate) fn next_hops(&self, begun: &Route) -> Vec<Hop> {
        let Some(state) = self.follow(begun) else { return Vec::new() };
        let leads_to_a_move = |hop: &Hop| self.completions(&begun.then(*hop), None).next().is_some();
        let jumps = self.jumps(begun.from, state.captor).into_iter().map(|jump| jump.hop).filter(leads_to_a_move);
        let steps =
            self.on_the_board().filter(|step| step.from() == begun.from && !step.is_capture() && begun.hops.is_empty());
        jumps.chain(steps.map(|step| Hop { to: step.to(), victim: None })).collect()
    }

    /// The legal move that `route` is, if it is a whole one.
    pub(crate) fn completed(&self, route: &Route) -> Option<Move> {
        if let [Hop { to, victim: None }] = route.hops[..] {
            return self.between(route.from, to).copied().find(|step| !step.is_capture());
        }
        let Continuation::Ends(played, merit) = self.follow(route)?.continuation else { return None };
        (merit == self.merit && self.moves.contains(&played)).then_some(played)
    }

    /// The route that lands on exactly `squares`, if the first piece can make those hops.
    pub(crate) fn route_through(&self, squares: &[Square]) -> Option<Route> {
        let (&from, landings) = squares.split_first()?;
        let mut route = self.start_of(from);
        let mut captor = self.follow(&route)?.captor;
        for &to in landings {
            match self.jumps(from, captor).into_iter().find(|jump| jump.hop.to == to) {
                Some(jump) => {
                    route.hops.push(jump.hop);
                    captor = jump.after.captor;
                }
                None if landings.len() == 1 => route.hops.push(Hop { to, victim: None }),
                None => return None,
            }
        }
        Some(route)
    }

    /// Whether the piece is a king at the end of `begun`, before any crowning that ends the move.
    pub(crate) fn is_king_after(&self, begun: &Route) -> bool {
        self.follow(begun).map_or(self.position.kings().contains(begun.from), |state| state.captor.is_king)
    }
}
