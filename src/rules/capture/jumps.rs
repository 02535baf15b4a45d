//! The single jumps of a piece in the middle of a capture.

use super::merit::{Haul, Merit};
use crate::rules::direction::{each_direction, is_backward};
use crate::rules::square::Direction;
use crate::rules::{Bitboard, Crowning, King, Lines, MoveRules, RawMove, RawPosition, Removal, Side, Square};

/// A piece between two jumps.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Captor<B> {
    pub(crate) at: Square,
    pub(crate) is_king: bool,
    /// The direction that it may not take next, or 0. A Turkish piece never turns straight back.
    pub(super) barred: i8,
    pub(crate) haul: Haul,
    pub(crate) victims: B,
}

impl<B: Bitboard> Captor<B> {
    pub(crate) fn starting(at: Square, is_king: bool) -> Self {
        Self { at, is_king, barred: 0, haul: Haul::NOTHING, victims: B::EMPTY }
    }

    pub(crate) fn cast<C: Bitboard>(self) -> Captor<C> {
        let Self { at, is_king, barred, haul, victims } = self;
        Captor { at, is_king, barred, haul, victims: C::narrow(victims.widen()) }
    }
}

/// The board as a capturing piece finds it.
#[derive(Clone, Copy)]
pub(crate) struct JumpBoard<R, B> {
    pub(super) rules: R,
    side: Side,
    pub(super) empty: B,
    pub(super) enemy: B,
    pub(super) kings: B,
    crowning_row: B,
}

impl<R: MoveRules, B: Bitboard> JumpBoard<R, B> {
    #[inline(always)]
    pub(crate) fn new(rules: R, position: &RawPosition<B>) -> Self {
        let board = &rules.get().board;
        Self {
            rules,
            side: position.turn,
            empty: position.empty_squares(board),
            enemy: position.enemy,
            kings: position.kings,
            crowning_row: B::narrow(board.crowning_row(position.turn).0),
        }
    }

    /// The captor has left `start`, so it may cross that square or end on it.
    #[inline(always)]
    pub(crate) fn without(self, start: Square) -> Self {
        Self { empty: self.empty | B::bit(start), ..self }
    }

    /// The board with the captor back on `start`.
    pub(super) fn with(self, start: Square) -> Self {
        Self { empty: self.empty & !B::bit(start), ..self }
    }

    /// Calls `visit` for each piece that `captor` can jump, with the captor as it is afterwards and the squares on
    /// which it may come down. [`land`](Self::land) puts it on one of them.
    #[inline(always)]
    pub(crate) fn each_jump(&self, captor: Captor<B>, visit: impl FnMut(Captor<B>, B)) {
        match self.rules.get().lines {
            Lines::Diagonal => self.each_jump_along::<true, false>(captor, visit),
            Lines::EightWayCaptures => self.each_jump_along::<true, true>(captor, visit),
            Lines::Straight => self.each_jump_along::<false, true>(captor, visit),
        }
    }

    #[inline(never)]
    pub(crate) fn can_jump(&self, captor: Captor<B>) -> bool {
        let mut can_jump = false;
        self.each_jump(captor, |_, _| can_jump = true);
        can_jump
    }

    /// [`each_jump`](Self::each_jump), for a caller that is compiled for the lines of these rules.
    #[inline(always)]
    pub(super) fn each_jump_along<const DIAGONAL: bool, const STRAIGHT: bool>(
        &self,
        captor: Captor<B>,
        mut visit: impl FnMut(Captor<B>, B),
    ) {
        let rules = self.rules.get();
        let empty = if rules.removal == Removal::AtOnce { self.empty | captor.victims } else { self.empty };
        let mut targets = self.enemy & !captor.victims;
        if !captor.is_king {
            if !rules.men_capture_kings {
                targets &= !self.kings;
            }
            if rules.crowning == Crowning::Stops && self.crowning_row.has(captor.at) {
                return;
            }
        }
        let flies = captor.is_king && rules.king != King::OneStep;
        let goes_backwards = captor.is_king || rules.men_capture_backwards;
        // Gathering the victims first costs one hard-to-predict branch, and not one for each direction.
        let mut victims = B::EMPTY;
        each_direction::<B>(
            DIAGONAL,
            STRAIGHT,
            #[inline(always)]
            |direction| {
                let is_barred = !DIAGONAL && direction == captor.barred.into();
                if (goes_backwards || !is_backward(direction, self.side)) && !is_barred {
                    let met = if flies {
                        B::slide(captor.at, direction, empty).blocker
                    } else {
                        B::bit(captor.at).shift(direction)
                    };
                    victims |= met & targets & empty.shift(-direction);
                }
            },
        );
        let taking = |victim: Square, direction: Direction| Captor {
            barred: if DIAGONAL { 0 } else { -direction as i8 },
            haul: captor.haul.and_one(self.kings.has(victim)),
            victims: captor.victims | B::bit(victim),
            ..captor
        };
        if !flies {
            for victim in victims.squares() {
                let direction = Direction::from(victim.0) - Direction::from(captor.at.0);
                visit(taking(victim, direction), B::bit(victim.moved(direction)));
            }
        } else if victims.any() {
            each_direction::<B>(
                DIAGONAL,
                STRAIGHT,
                #[inline(always)]
                |direction| {
                    let mut met = B::slide(captor.at, direction, empty).blocker & victims;
                    let Some(victim) = met.pop() else { return };
                    let beyond = B::slide(victim, direction, empty).run;
                    let just_behind = B::bit(victim).shift(direction);
                    visit(taking(victim, direction), if rules.king == King::Flying { beyond } else { just_behind });
                },
            );
        }
    }

    #[inline(always)]
    pub(crate) fn land(&self, captor: Captor<B>, at: Square) -> Captor<B> {
        let is_crowned = self.rules.get().crowning == Crowning::GoesOnAsKing && self.crowning_row.has(at);
        Captor { at, is_king: captor.is_king || is_crowned, ..captor }
    }

    /// The move, when a capture that began on `from` ends with `captor`.
    #[inline(always)]
    pub(crate) fn finish(&self, from: Square, captor: Captor<B>) -> RawMove<B> {
        let crowns = !self.kings.has(from) && (captor.is_king || self.crowning_row.has(captor.at));
        RawMove { from, to: captor.at, crowns, victims: captor.victims, huffed: None }
    }

    /// The merit of a capture that began on `from` and took `haul`.
    #[inline(always)]
    pub(crate) fn merit(&self, from: Square, haul: Haul) -> Merit {
        haul.merit(self.rules.get().priority, self.kings.has(from))
    }
}
