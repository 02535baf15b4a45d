//! What a walk can look for: all the legal captures, a route for one of them, or the best that a piece can do.

use std::cell::Cell;
use std::ops::ControlFlow;

use super::hashing::BitboardMap;
use super::jumps::{Captor, JumpBoard};
use super::merit::Merit;
use super::walk::{Arrival, Capture, Objective, Prospect, Walk};
use crate::rules::{Bitboard, Board, Hop, MoveRules, RawMove, Route, Square};

/// Appends the best captures of `captors` to `moves`, and returns their merit, which is known to be `at_least` this.
pub(super) fn list_best_captures<R: MoveRules, B: Bitboard>(
    board: JumpBoard<R, B>,
    captors: B,
    at_least: Merit,
    moves: &mut Vec<RawMove<B>>,
) -> Merit {
    let mut all = AllBest::find(board, captors, at_least, u64::MAX);
    all.moves.sort_unstable();
    moves.append(&mut all.moves);
    all.merit
}

/// Whether listing the best captures of `captors` takes fewer than this many `steps`.
pub(crate) fn can_list_captures<R: MoveRules, B: Bitboard>(board: JumpBoard<R, B>, captors: B, steps: u64) -> bool {
    AllBest::find(board, captors, Merit::default(), steps).steps_left.get() > 0
}

/// Every capture of the greatest merit, once.
struct AllBest<B> {
    merit: Merit,
    /// Whether taking fewer pieces always has less merit.
    counts_victims: bool,
    moves: Vec<RawMove<B>>,
    /// For each outcome of the present captor, the squares on which it is known to end.
    ends: BitboardMap<Outcome<B>, B>,
    steps_left: Cell<u64>,
}

impl<B: Bitboard> AllBest<B> {
    fn find<R: MoveRules>(board: JumpBoard<R, B>, captors: B, merit: Merit, steps: u64) -> Self {
        let counts_victims = board.rules.get().priority.counts_victims();
        let mut all =
            Self { merit, counts_victims, moves: Vec::new(), ends: BitboardMap::default(), steps_left: steps.into() };
        for from in captors.squares() {
            all.ends.clear();
            Walk::new(board, &Route::starting(from), board.enemy, &mut all)
                .run(Captor::starting(from, board.kings.has(from)));
        }
        all
    }
}

/// What makes two captures differ, apart from their ends.
#[derive(PartialEq, Eq, Hash)]
struct Outcome<B> {
    victims: B,
    is_king: bool,
}

impl<B: Bitboard> Objective<B> for AllBest<B> {
    fn wants(&self, prospect: &Prospect<B>) -> bool {
        match prospect.is_king {
            _ if self.steps_left.replace(self.steps_left.get().saturating_sub(1)) == 0 => false,
            // It has to take everything to equal the best, so it is new only if it can end somewhere new.
            Some(is_king) if self.counts_victims && prospect.merit == self.merit => {
                let known = self.ends.get(&Outcome { victims: prospect.victims, is_king });
                (prospect.ends & !known.copied().unwrap_or_default()).any()
            }
            _ => prospect.merit >= self.merit,
        }
    }

    fn arrive(&mut self, Arrival { played, merit, captor, .. }: Arrival<B>) -> ControlFlow<()> {
        if merit > self.merit {
            self.merit = merit;
            self.moves.clear();
            self.ends.clear();
        }
        if merit == self.merit {
            let ends = self.ends.entry(Outcome { victims: played.victims, is_king: captor.is_king }).or_default();
            if !ends.has(played.to) {
                *ends |= B::bit(played.to);
                self.moves.push(played);
            }
        }
        ControlFlow::Continue(())
    }
}

/// A legal route for one capture, which lands on or flies over the squares of `via` in their order.
pub(crate) struct FindRoute<'a, B> {
    pub(crate) board: &'a Board,
    pub(crate) wanted: RawMove<B>,
    /// The merit of the legal captures. Under the Italian priority, some routes of a legal move have less.
    pub(crate) merit: Merit,
    pub(crate) via: &'a [Square],
    pub(crate) found: Option<Route>,
}

impl<B: Bitboard> Objective<B> for FindRoute<'_, B> {
    /// How many of the squares of `via` have been passed.
    fn progress_after(&self, mut passed: usize, left: Square, hop: Hop) -> usize {
        if passed < self.via.len() {
            for square in self.board.between(left, hop.to).into_iter().flatten().chain([hop.to]) {
                passed += usize::from(self.via.get(passed) == Some(&square));
            }
        }
        passed
    }

    fn wants(&self, prospect: &Prospect<B>) -> bool {
        prospect.victims == self.wanted.victims && prospect.merit >= self.merit && prospect.ends.has(self.wanted.to)
    }

    fn arrive(&mut self, arrival: Arrival<B>) -> ControlFlow<()> {
        if arrival.played != self.wanted || arrival.merit != self.merit || arrival.progress < self.via.len() {
            return ControlFlow::Continue(());
        }
        self.found = Some(arrival.route.clone());
        ControlFlow::Break(())
    }
}

/// One capture of the greatest merit, legal or not, among those that land on `via` if that is given.
pub(crate) struct BestCapture {
    pub(crate) via: Option<Square>,
    /// The merit of the legal captures, which none can exceed.
    pub(crate) ceiling: Merit,
    pub(crate) found: Option<Capture>,
}

impl BestCapture {
    fn is_improved_by(&self, merit: Merit) -> bool {
        self.found.as_ref().is_none_or(|best| merit > best.merit)
    }
}

impl<B: Bitboard> Objective<B> for BestCapture {
    /// 1 once the route has landed on `via`.
    fn progress_after(&self, progress: usize, _: Square, hop: Hop) -> usize {
        progress | usize::from(self.via == Some(hop.to))
    }

    fn wants(&self, prospect: &Prospect<B>) -> bool {
        let may_land = prospect.progress > 0 || self.via.is_none_or(|via| prospect.landings.has(via));
        may_land && self.is_improved_by(prospect.merit)
    }

    fn arrive(&mut self, Arrival { route, merit, captor, progress, .. }: Arrival<B>) -> ControlFlow<()> {
        let has_landed = progress > 0 || self.via.is_none();
        if !has_landed || !self.is_improved_by(merit) {
            return ControlFlow::Continue(());
        }
        self.found = Some(Capture { route: route.clone(), merit, haul: captor.haul });
        if merit == self.ceiling { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
