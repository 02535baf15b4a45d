//! Captures: single jumps, whole sequences of them, and which sequences may be chosen.

use std::collections::HashSet;

use super::generator::{each_heading, is_backward};
use super::word::Heading;
use super::{Bitboards, Crowning, Generator, King, MoveRules, Priority, RawMove, Removal, Side, Square, Word};

/// How a capture ranks under the variant's priority. Only those of the greatest merit are legal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Merit(u64);

/// The victims so far, in order: a leading 1, then a bit for each, set for a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Haul(u64);

impl Haul {
    const NOTHING: Self = Self(1);
    pub(super) const ONE_MAN: Self = Self(0b10);

    pub(super) fn pieces(self) -> u32 {
        (self.0 | 1).ilog2()
    }

    pub(super) fn kings(self) -> u32 {
        self.0.count_ones().saturating_sub(1)
    }

    /// Makes n kings worth more than 2n - 1 men and less than 2n.
    pub(super) fn value(self) -> u32 {
        100 * self.pieces() + 99 * self.kings()
    }

    #[inline(always)]
    pub(super) fn merit(self, priority: Priority, by_king: bool) -> Merit {
        let (pieces, by_king) = (u64::from(self.pieces()), u64::from(by_king));
        Merit(match priority {
            Priority::Free => 0,
            Priority::MostPieces => pieces,
            Priority::MostPiecesThenKings => pieces << 8 | u64::from(self.kings()),
            Priority::KingCaptures => by_king,
            // Among hauls of one length, the greater number meets its kings earlier.
            Priority::Italian => pieces << 58 | by_king << 57 | u64::from(self.kings()) << 51 | self.0,
            Priority::Value => u64::from(self.value()) << 1 | by_king,
        })
    }
}

/// A piece between two jumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Captor<W> {
    pub(super) at: Square,
    pub(super) is_king: bool,
    /// The heading that it may not take next, or 0.
    pub(super) barred: i8,
    pub(super) haul: Haul,
    pub(super) victims: W,
}

impl<W: Word> Captor<W> {
    pub(super) fn starting(at: Square, is_king: bool) -> Self {
        Self { at, is_king, barred: 0, haul: Haul::NOTHING, victims: W::EMPTY }
    }

    pub(super) fn cast<V: Word>(self) -> Captor<V> {
        let Self { at, is_king, barred, haul, victims } = self;
        Captor { at, is_king, barred, haul, victims: V::narrow(victims.widen()) }
    }

    /// Equal for two captors whose futures are the same, however they got here.
    pub(super) fn prospects(self, priority: Priority) -> Self {
        if priority == Priority::Italian { self } else { Self { haul: Haul::NOTHING, ..self } }
    }
}

/// The board as a capturing piece finds it.
#[derive(Clone, Copy)]
pub(super) struct Field<R, W> {
    generator: Generator<R, W>,
    side: Side,
    empty: W,
    enemy: W,
    kings: W,
    crowning_row: W,
}

impl<R: MoveRules, W: Word> Field<R, W> {
    #[inline(always)]
    pub(super) fn new(generator: Generator<R, W>, position: &Bitboards<W>) -> Self {
        Self {
            generator,
            side: position.turn,
            empty: generator.empty(position),
            enemy: position.enemy,
            kings: position.kings,
            crowning_row: generator.crowning_row(position.turn),
        }
    }

    /// The captor has left `start`, so it may cross that square or end on it.
    #[inline(always)]
    pub(super) fn without(self, start: Square) -> Self {
        Self { empty: self.empty | W::bit(start), ..self }
    }

    /// Calls `visit` for each piece that `captor` can jump, with the captor as it is afterwards and the squares on
    /// which it may come down. [`land`](Self::land) puts it on one of them.
    #[inline(always)]
    pub(super) fn each_jump(
        &self,
        diagonal: bool,
        straight: bool,
        captor: Captor<W>,
        mut visit: impl FnMut(Captor<W>, W),
    ) {
        let rules = self.generator.rules();
        let empty = if rules.removal == Removal::AtOnce { self.empty | captor.victims } else { self.empty };
        let mut prey = self.enemy & !captor.victims;
        if !captor.is_king {
            if !rules.men_capture_kings {
                prey &= !self.kings;
            }
            if rules.crowning == Crowning::Stops && self.crowning_row.has(captor.at) {
                return;
            }
        }
        let flies = captor.is_king && rules.king != King::OneStep;
        let goes_backwards = captor.is_king || rules.men_capture_backwards;
        let mut victims = W::EMPTY;
        each_heading::<W>(
            diagonal,
            straight,
            #[inline(always)]
            |heading| {
                if (goes_backwards || !is_backward(heading, self.side)) && (diagonal || heading != captor.barred.into())
                {
                    let met =
                        if flies { W::slide(captor.at, heading, empty).1 } else { W::bit(captor.at).shift(heading) };
                    victims |= met & prey & empty.shift(-heading);
                }
            },
        );
        let taking = |victim: Square, heading: Heading| Captor {
            barred: if diagonal { 0 } else { -heading as i8 },
            haul: Haul(captor.haul.0 << 1 | u64::from(self.kings.has(victim))),
            victims: captor.victims | W::bit(victim),
            ..captor
        };
        // Gathering the victims first costs one hard-to-predict branch, and not one for each heading.
        if !flies {
            for victim in victims.squares() {
                let heading = Heading::from(victim.0) - Heading::from(captor.at.0);
                visit(taking(victim, heading), W::bit(victim.moved(heading)));
            }
        } else if victims.any() {
            each_heading::<W>(
                diagonal,
                straight,
                #[inline(always)]
                |heading| {
                    let Some(victim) = { W::slide(captor.at, heading, empty).1 & victims }.pop() else { return };
                    let (run, next) = (W::slide(victim, heading, empty).0, W::bit(victim).shift(heading));
                    visit(taking(victim, heading), if rules.king == King::Flying { run } else { next });
                },
            );
        }
    }

    #[inline(always)]
    pub(super) fn land(&self, captor: Captor<W>, at: Square) -> Captor<W> {
        let crowned = self.generator.rules().crowning == Crowning::GoesOnAsKing && self.crowning_row.has(at);
        Captor { at, is_king: captor.is_king || crowned, ..captor }
    }

    /// The move and its merit, when a capture that began on `from` ends with `captor`.
    #[inline(always)]
    pub(super) fn finish(&self, from: Square, captor: Captor<W>) -> (RawMove<W>, Merit) {
        let by_king = self.kings.has(from);
        let crowns = !by_king && (captor.is_king || self.crowning_row.has(captor.at));
        let finished = RawMove { from, to: captor.at, crowns, victims: captor.victims };
        (finished, captor.haul.merit(self.generator.rules().priority, by_king))
    }
}

/// Below this many victims, searching a state again is cheaper than remembering it.
const REMEMBER_FROM: u32 = 7;

/// A list of captures up to this long is scanned for each new one. A longer one is sorted at the end.
const LONGEST_SCAN: usize = 24;

/// A depth-first search for the captures of greatest merit.
pub(super) struct CaptureSearch<'m, R, W, const DIAGONAL: bool, const STRAIGHT: bool> {
    field: Field<R, W>,
    from: Square,
    moves: &'m mut Vec<RawMove<W>>,
    /// Where this position's moves begin in `moves`.
    first: usize,
    best: Merit,
    may_repeat: bool,
    /// Long captures reach one state by very many routes; each state is searched once.
    searched: Option<HashSet<(Square, Captor<W>)>>,
}

impl<'m, R: MoveRules, W: Word, const DIAGONAL: bool, const STRAIGHT: bool>
    CaptureSearch<'m, R, W, DIAGONAL, STRAIGHT>
{
    #[inline(always)]
    pub(super) fn run(field: Field<R, W>, captors: W, moves: &'m mut Vec<RawMove<W>>) -> Merit {
        let (first, best) = (moves.len(), Merit::default());
        let mut search = Self { field, from: Square(0), moves, first, best, may_repeat: false, searched: None };
        for from in captors.squares() {
            (search.from, search.field) = (from, field.without(from));
            search.jump_on(Captor::starting(from, field.kings.has(from)));
        }
        if search.may_repeat {
            search.merge_routes();
        }
        search.best
    }

    /// Follows every jump of `captor`, and says whether there was one.
    #[inline(always)]
    fn jump_on(&mut self, captor: Captor<W>) -> bool {
        let (field, mut jumped) = (self.field, false);
        field.each_jump(
            DIAGONAL,
            STRAIGHT,
            captor,
            #[inline(always)]
            |captor, landings| {
                jumped = true;
                if captor.is_king {
                    come_down::<_, _, DIAGONAL, STRAIGHT, true>(
                        self,
                        captor.victims,
                        landings,
                        captor.haul,
                        captor.barred,
                    );
                } else {
                    come_down::<_, _, DIAGONAL, STRAIGHT, false>(
                        self,
                        captor.victims,
                        landings,
                        captor.haul,
                        captor.barred,
                    );
                }
            },
        );
        jumped
    }

    #[cold]
    fn jump_on_once(&mut self, captor: Captor<W>) -> bool {
        let state = (self.from, captor.prospects(self.field.generator.rules().priority));
        if self.searched.get_or_insert_default().contains(&state) {
            return true;
        }
        self.jump_on(captor) && self.searched.get_or_insert_default().insert(state)
    }

    #[inline(always)]
    fn record(&mut self, captor: Captor<W>) {
        let (finished, merit) = self.field.finish(self.from, captor);
        if merit > self.best {
            self.best = merit;
            self.moves.truncate(self.first);
        }
        if merit == self.best {
            // The shortest captures with two routes: a man's circle of four, and a king's two victims in a line.
            let fewest = if captor.is_king || STRAIGHT { 2 } else { 4 };
            if captor.haul.0 >= 1 << fewest {
                let known = &self.moves[self.first..];
                if known.len() > LONGEST_SCAN {
                    self.may_repeat = true;
                } else if known.contains(&finished) {
                    return;
                }
            }
            self.moves.push(finished);
        }
    }

    /// Keeps one move for all the routes that have the same outcome.
    #[inline(never)]
    fn merge_routes(&mut self) {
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
fn come_down<R: MoveRules, W: Word, const DIAGONAL: bool, const STRAIGHT: bool, const IS_KING: bool>(
    search: &mut CaptureSearch<R, W, DIAGONAL, STRAIGHT>,
    victims: W,
    landings: W,
    haul: Haul,
    barred: i8,
) {
    let captor = Captor { at: search.from, is_king: IS_KING, barred, haul, victims };
    let mut went_on = false;
    for at in landings.squares() {
        let landed = search.field.land(captor, at);
        went_on |=
            if landed.haul.0 < 1 << REMEMBER_FROM { search.jump_on(landed) } else { search.jump_on_once(landed) };
    }
    // A flying king must land where it can go on, if there is such a square.
    if !went_on {
        for at in landings.squares() {
            search.record(search.field.land(captor, at));
        }
    }
}
