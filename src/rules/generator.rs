//! The one move generator behind play, search and `perft`.
//!
//! It is compiled once for each word size and set of lines, so that every heading is a constant, and again for each
//! of the [`MoveRules`] that are known beforehand.

use std::marker::PhantomData;

use super::capture::{CaptureSearch, Field, Haul, Merit};
use super::list::MoveList;
use super::position::Streak;
use super::word::Heading;
use super::{
    Bitboards, Capturing, Crowning, Goal, King, Lines, MoveRules, Priority, RawMove, Rules, Side, Square, Word,
};

/// Calls `visit` with each heading of the diagonals, of the rows and columns, or of both.
#[inline(always)]
pub(super) fn each_heading<W: Word>(diagonal: bool, straight: bool, mut visit: impl FnMut(Heading)) {
    if diagonal {
        visit(-W::RIGHT);
        visit(-W::LEFT);
        visit(W::LEFT);
        visit(W::RIGHT);
    }
    if straight {
        visit(-W::STRIDE);
        visit(-1);
        visit(1);
        visit(W::STRIDE);
    }
}

/// Whether `heading` leads back towards the home row of `side`. Sideways does not.
#[inline(always)]
pub(super) fn is_backward(heading: Heading, side: Side) -> bool {
    if side == Side::White { heading > 1 } else { heading < -1 }
}

/// A first look at a position.
#[derive(Clone, Copy)]
struct Survey<W> {
    /// The pieces that can jump.
    captors: W,
    /// The squares from which a man could jump.
    springboards: W,
    /// The steps of the two kings on the highest squares. They are found on the way, and a side seldom has more.
    last_kings_steps: [W; 2],
}

/// Legal moves and their results under one set of rules, in words of type `W`.
#[derive(Clone, Copy)]
pub(crate) struct Generator<R, W> {
    rules: R,
    word: PhantomData<W>,
}

impl<R: MoveRules, W: Word> Generator<R, W> {
    pub(crate) fn new(rules: R) -> Self {
        Self { rules, word: PhantomData }
    }

    #[inline(always)]
    pub(super) fn rules(&self) -> &Rules {
        self.rules.get()
    }

    #[inline(always)]
    pub(super) fn empty(&self, position: &Bitboards<W>) -> W {
        W::narrow(self.rules().board.squares().0) & !(position.own | position.enemy)
    }

    #[inline(always)]
    pub(super) fn crowning_row(&self, side: Side) -> W {
        W::narrow(self.rules().board.crowning_row(side).0)
    }

    /// Appends the legal moves to `list`, captures first, and returns the merit that those captures share.
    #[inline(always)]
    pub(crate) fn moves(&self, position: &Bitboards<W>, list: &mut impl MoveList<W>) -> Merit {
        match (self.rules().lines, position.turn) {
            (Lines::Diagonal, Side::White) => self.generate::<true, false>(position, Side::White, list),
            (Lines::Diagonal, Side::Black) => self.generate::<true, false>(position, Side::Black, list),
            _ => self.generate_off_the_diagonals(position, list),
        }
    }

    #[inline(never)]
    fn generate_off_the_diagonals(&self, position: &Bitboards<W>, list: &mut impl MoveList<W>) -> Merit {
        match self.rules().lines {
            Lines::Straight => self.generate::<false, true>(position, position.turn, list),
            Lines::Diagonal | Lines::EightWayCaptures => self.generate::<true, true>(position, position.turn, list),
        }
    }

    /// Whether the side to move has a capture. Cheaper than listing the moves.
    #[inline]
    pub(crate) fn can_capture(&self, position: &Bitboards<W>) -> bool {
        match self.rules().lines {
            Lines::Diagonal => self.survey::<true, false>(position, position.turn),
            Lines::EightWayCaptures => self.survey::<true, true>(position, position.turn),
            Lines::Straight => self.survey::<false, true>(position, position.turn),
        }
        .captors
        .any()
    }

    /// True if the side to move has a step forward. Only when it is false need the moves be listed to know.
    #[inline(always)]
    pub(crate) fn surely_moves(&self, position: &Bitboards<W>) -> bool {
        let pieces = position.own & !self.resting_king(position);
        let (left, right) =
            if self.rules().lines == Lines::Straight { (W::STRIDE, W::STRIDE) } else { (W::LEFT, W::RIGHT) };
        let targets = match position.turn {
            Side::White => pieces.shift(-left) | pieces.shift(-right),
            Side::Black => pieces.shift(left) | pieces.shift(right),
        };
        let has_ended = self.rules().goal == Goal::FirstKing && position.kings.any();
        (targets & self.empty(position)).any() && !has_ended
    }

    #[inline(always)]
    fn generate<const DIAGONAL: bool, const STRAIGHT: bool>(
        &self,
        position: &Bitboards<W>,
        side: Side,
        list: &mut impl MoveList<W>,
    ) -> Merit {
        if position.kings.any() && self.rules().goal == Goal::FirstKing {
            return Merit::default();
        }
        let mut merit = Merit::default();
        let survey @ Survey { captors, springboards, .. } = self.survey::<DIAGONAL, STRAIGHT>(position, side);
        if captors.any() {
            merit =
                self.single_jumps::<DIAGONAL, STRAIGHT>(position, side, captors, springboards, list).unwrap_or_else(
                    #[inline(always)]
                    || {
                        list.captures(
                            #[inline(always)]
                            |moves| {
                                CaptureSearch::<R, W, DIAGONAL, STRAIGHT>::run(
                                    Field::new(*self, position),
                                    captors,
                                    moves,
                                )
                            },
                        )
                    },
                );
            if self.rules().capturing != Capturing::Optional {
                return merit;
            }
        }
        self.steps::<DIAGONAL, STRAIGHT>(position, side, &survey, list);
        merit
    }

    /// Most captures are one man taking one piece. If all of them are, they are listed at once, without a search.
    #[inline(always)]
    fn single_jumps<const DIAGONAL: bool, const STRAIGHT: bool>(
        &self,
        position: &Bitboards<W>,
        side: Side,
        captors: W,
        springboards: W,
        list: &mut impl MoveList<W>,
    ) -> Option<Merit> {
        let empty = self.empty(position);
        let backward_captors = if self.rules().men_capture_backwards { captors } else { W::EMPTY };
        let victims = |heading: Heading| {
            let captors = if is_backward(heading, side) { backward_captors } else { captors };
            captors.shift(heading) & position.enemy & empty.shift(-heading)
        };
        let (mut involved, mut landings) = (captors, W::EMPTY);
        each_heading::<W>(
            DIAGONAL,
            STRAIGHT,
            #[inline(always)]
            |heading| {
                involved |= victims(heading);
                landings |= victims(heading).shift(heading);
            },
        );
        let ranks_victims =
            !self.rules().men_capture_kings || !matches!(self.rules().priority, Priority::Free | Priority::MostPieces);
        let crowns_at_once = self.rules().crowning == Crowning::GoesOnAsKing;
        let kings = position.kings & if ranks_victims { involved } else { captors };
        let may_go_on = springboards | if crowns_at_once { self.crowning_row(side) } else { W::EMPTY };
        if (kings | landings & may_go_on).any() {
            return None;
        }
        each_heading::<W>(
            DIAGONAL,
            STRAIGHT,
            #[inline(always)]
            |heading| list.jumps(victims(heading), heading, self.crowning_row(side)),
        );
        Some(Haul::ONE_MAN.merit(self.rules().priority, false))
    }

    #[inline(always)]
    fn survey<const DIAGONAL: bool, const STRAIGHT: bool>(&self, position: &Bitboards<W>, side: Side) -> Survey<W> {
        let empty = self.empty(position);
        let (men, kings) = (position.own & !position.kings, position.own & position.kings);
        let prey = if self.rules().men_capture_kings { position.enemy } else { position.enemy & !position.kings };
        let backward_prey = if self.rules().men_capture_backwards { prey } else { W::EMPTY };
        let mut springboards = W::EMPTY;
        each_heading::<W>(
            DIAGONAL,
            STRAIGHT,
            #[inline(always)]
            |heading| {
                let prey = if is_backward(heading, side) { backward_prey } else { prey };
                springboards |= (prey & empty.shift(-heading)).shift(-heading);
            },
        );
        let mut captors = men & springboards;
        let mut last_kings_steps = [W::EMPTY; 2];
        for king in kings.squares() {
            let (steps, victims) = self.king_moves::<DIAGONAL, STRAIGHT>(king, empty);
            if (victims & position.enemy).any() {
                captors |= W::bit(king);
            }
            last_kings_steps = [steps, last_kings_steps[0]];
        }
        Survey { captors, springboards, last_kings_steps }
    }

    /// The squares that a king can step to, and those of the pieces that it meets with room behind them.
    #[inline(always)]
    fn king_moves<const DIAGONAL: bool, const STRAIGHT: bool>(&self, king: Square, empty: W) -> (W, W) {
        let (mut steps, mut met) = (W::EMPTY, W::EMPTY);
        each_heading::<W>(
            DIAGONAL,
            STRAIGHT,
            #[inline(always)]
            |heading| {
                let next = W::bit(king).shift(heading);
                let (run, end) = if self.rules().king == King::OneStep {
                    (next & empty, next)
                } else {
                    W::slide(king, heading, empty)
                };
                if !DIAGONAL || [W::LEFT, W::RIGHT].contains(&heading.abs()) {
                    steps |= run;
                }
                met |= end & empty.shift(-heading);
            },
        );
        (steps, met)
    }

    /// Lists the moves that capture nothing.
    #[inline(always)]
    fn steps<const DIAGONAL: bool, const STRAIGHT: bool>(
        &self,
        position: &Bitboards<W>,
        side: Side,
        survey: &Survey<W>,
        list: &mut impl MoveList<W>,
    ) {
        let empty = self.empty(position);
        let men = position.own & !position.kings;
        let crowning_row = self.crowning_row(side);
        each_heading::<W>(
            DIAGONAL,
            !DIAGONAL,
            #[inline(always)]
            |heading| {
                if !is_backward(heading, side) {
                    list.man_steps(men.shift(heading) & empty, heading, crowning_row);
                }
            },
        );
        let (mut kings, mut known) = (position.own & position.kings, survey.last_kings_steps.map(Some));
        while let Some(king) = kings.pop_highest() {
            let steps = known[0].unwrap_or_else(
                #[inline(always)]
                || self.king_moves::<DIAGONAL, STRAIGHT>(king, empty).0,
            );
            known = [known[1], None];
            if !self.resting_king(position).has(king) {
                list.king_steps(king, steps);
            }
        }
    }

    /// The king, if any, that has used up its quiet moves in a row.
    #[inline(always)]
    pub(super) fn resting_king(&self, position: &Bitboards<W>) -> W {
        let streak = position.streaks[position.turn.index()];
        if self.rules().king_move_limit == Some(streak.moves) { W::bit(streak.king) } else { W::EMPTY }
    }

    #[inline(always)]
    pub(crate) fn play(&self, position: &Bitboards<W>, played: RawMove<W>) -> Bitboards<W> {
        let (from, to) = (W::bit(played.from), W::bit(played.to));
        let was_king = (position.kings & from).any();
        let crown = if was_king || played.crowns { to } else { W::EMPTY };
        let mut next = Bitboards {
            own: position.enemy & !played.victims,
            enemy: position.own & !from | to,
            kings: position.kings & !(from | played.victims) | crown,
            turn: !position.turn,
            streaks: position.streaks,
        };
        if self.rules().king_move_limit.is_some() {
            Self::count_streaks(&mut next, played, was_king);
        }
        next
    }

    fn count_streaks(next: &mut Bitboards<W>, played: RawMove<W>, was_king: bool) {
        let mover = &mut next.streaks[(!next.turn).index()];
        *mover = if was_king && !played.victims.any() {
            Streak { king: played.to, moves: if mover.king == played.from { mover.moves + 1 } else { 1 } }
        } else {
            Streak::NONE
        };
        for side in Side::BOTH {
            let (pieces, streak) = (next.pieces(side), &mut next.streaks[side.index()]);
            if !(pieces & !next.kings).any() || !pieces.has(streak.king) {
                *streak = Streak::NONE;
            }
        }
    }
}
