//! Listing the legal captures by trying every route.

use super::jumps::{Captor, JumpBoard};
use super::merit::{Haul, Merit};
use super::objectives::list_best_captures;
use crate::rules::{Bitboard, MoveRules, RawMove, Square};

/// Jumps are counted from this many victims on. Shorter captures cannot have very many routes.
const COUNT_FROM_VICTIMS: u32 = 4;
/// After this many counted jumps the search gives up, and leaves the position to the walk that prunes.
const MOST_JUMPS: u32 = 3000;
/// A list of captures up to this long is scanned for each new one. A longer one is sorted at the end.
const LONGEST_SCAN: usize = 24;

/// A depth-first search for the captures of greatest merit.
pub(crate) struct CaptureSearch<'m, R, B, const DIAGONAL: bool, const STRAIGHT: bool> {
    board: JumpBoard<R, B>,
    captors: B,
    from: Square,
    moves: &'m mut Vec<RawMove<B>>,
    /// Where this position's moves begin in `moves`.
    first: usize,
    best: Merit,
    /// The list may hold a move twice, or the search has given up.
    is_untidy: bool,
    jumps: u32,
}

impl<'m, R: MoveRules, B: Bitboard, const DIAGONAL: bool, const STRAIGHT: bool>
    CaptureSearch<'m, R, B, DIAGONAL, STRAIGHT>
{
    /// Appends the best captures of `captors` to `moves`, and returns their merit.
    #[inline(always)]
    pub(crate) fn run(board: JumpBoard<R, B>, captors: B, moves: &'m mut Vec<RawMove<B>>) -> Merit {
        let first = moves.len();
        let mut search =
            Self { board, captors, from: Square(0), moves, first, best: Merit::default(), is_untidy: false, jumps: 0 };
        for from in captors.squares() {
            search.from = from;
            search.board = board.without(from);
            search.jump_on(Captor::starting(from, board.kings.has(from)));
        }
        if search.is_untidy {
            search.tidy_up();
        }
        search.best
    }

    /// Kept apart from [`run`](Self::run), which is inlined where every instruction counts.
    #[cold]
    #[inline(never)]
    fn tidy_up(&mut self) {
        if self.jumps > MOST_JUMPS {
            self.moves.truncate(self.first);
            self.best = list_best_captures(self.board.with(self.from), self.captors, self.best, self.moves);
        } else {
            self.remove_duplicates();
        }
    }

    /// Follows every jump of `captor`, and says whether there was one.
    #[inline(always)]
    fn jump_on(&mut self, captor: Captor<B>) -> bool {
        let board = self.board;
        let mut has_jumped = false;
        board.each_jump_along::<DIAGONAL, STRAIGHT>(
            captor,
            #[inline(always)]
            |Captor { is_king, victims, haul, barred, .. }, landings| {
                has_jumped = true;
                if is_king {
                    come_down::<_, _, DIAGONAL, STRAIGHT, true>(self, victims, landings, haul, barred);
                } else {
                    come_down::<_, _, DIAGONAL, STRAIGHT, false>(self, victims, landings, haul, barred);
                }
            },
        );
        has_jumped
    }

    #[inline(always)]
    fn record(&mut self, captor: Captor<B>) {
        let finished = self.board.finish(self.from, captor);
        let merit = self.board.merit(self.from, captor.haul);
        if merit > self.best {
            self.best = merit;
            self.moves.truncate(self.first);
        }
        if merit == self.best {
            // The shortest captures with two routes: a man's circle of four, and a king's two victims in a line.
            let fewest = if captor.is_king || STRAIGHT { 2 } else { 4 };
            if captor.haul.has_at_least(fewest) {
                let known = &self.moves[self.first..];
                if known.len() > LONGEST_SCAN {
                    self.is_untidy = true;
                } else if known.contains(&finished) {
                    return;
                }
            }
            self.moves.push(finished);
        }
    }

    /// Keeps one move for all the routes that have the same outcome.
    fn remove_duplicates(&mut self) {
        self.moves[self.first..].sort_unstable();
        let mut kept = self.first;
        for index in self.first + 1..self.moves.len() {
            if self.moves[index] != self.moves[kept] {
                kept += 1;
                self.moves[kept] = self.moves[index];
            }
        }
        self.moves.truncate(kept + 1);
    }
}

/// Lands on each of `landings` and goes on. It takes the captor in parts, which travel in registers, and is compiled
/// apart for men and kings, and for processors with quicker bit instructions.
#[multiversion::multiversion(targets("x86_64+popcnt+lzcnt+bmi1+bmi2"))]
fn come_down<R: MoveRules, B: Bitboard, const DIAGONAL: bool, const STRAIGHT: bool, const IS_KING: bool>(
    search: &mut CaptureSearch<R, B, DIAGONAL, STRAIGHT>,
    victims: B,
    landings: B,
    haul: Haul,
    barred: i8,
) {
    if haul.has_at_least(COUNT_FROM_VICTIMS) {
        search.jumps += 1;
        if search.jumps > MOST_JUMPS {
            search.is_untidy = true;
            return;
        }
    }
    let captor = Captor { at: search.from, is_king: IS_KING, barred, haul, victims };
    let mut went_on = false;
    for at in landings.squares() {
        went_on |= search.jump_on(search.board.land(captor, at));
    }
    // A flying king must land where it can go on, if there is such a square.
    if !went_on || search.board.rules.get().may_stop_capturing {
        for at in landings.squares() {
            search.record(search.board.land(captor, at));
        }
    }
}
