//! The one move generator behind play, search and `perft`.
//!
//! It is compiled once for each size of bitboard and set of lines, so that every direction is a constant, and again for each
//! of the [`MoveRules`] that are known beforehand.

use std::marker::PhantomData;

use super::bitboard::Slide;
use super::capture::{CaptureSearch, Haul, JumpBoard, Merit};
use super::direction::{each_direction, is_backward};
use super::move_list::MoveList;
use super::position::{Lapse, Streak};
use super::square::Direction;
use super::{
    Bitboard, Capturing, Crowning, Goal, King, Lines, MoveRules, Priority, RawMove, RawPosition, Rules, Side, Square,
};

/// What one king can do.
struct KingMoves<B> {
    steps: B,
    /// The pieces, of either side, that it meets with room behind them.
    jumpable: B,
}

/// A first look at a position.
#[derive(Clone, Copy)]
struct Survey<B> {
    /// The pieces that can jump.
    captors: B,
    /// The squares from which a man could jump.
    jump_squares: B,
    /// The steps of the two kings on the highest squares. They are found on the way, and a side seldom has more.
    last_kings_steps: [B; 2],
}

/// Legal moves and their results under one set of rules, in bitboards of type `B`.
#[derive(Clone, Copy)]
pub(crate) struct Generator<R, B> {
    rules: R,
    bitboard: PhantomData<B>,
}

impl<R: MoveRules, B: Bitboard> Generator<R, B> {
    pub(crate) fn new(rules: R) -> Self {
        Self { rules, bitboard: PhantomData }
    }

    #[inline(always)]
    fn rules(&self) -> &Rules {
        self.rules.get()
    }

    #[inline(always)]
    fn empty(&self, position: &RawPosition<B>) -> B {
        position.empty_squares(&self.rules().board)
    }

    #[inline(always)]
    fn crowning_row(&self, side: Side) -> B {
        B::narrow(self.rules().board.crowning_row(side).0)
    }

    /// Appends the legal moves to `list`, captures first and huffs last, and returns the merit that those captures share.
    #[inline(always)]
    pub(crate) fn moves(&self, position: &RawPosition<B>, list: &mut impl MoveList<B>) -> Merit {
        let merit = self.moves_without_huffs(position, list);
        if self.rules().capturing == Capturing::OrHuff && position.lapse.is_some() {
            self.huffs(position, list);
        }
        merit
    }

    #[inline(always)]
    pub(super) fn moves_without_huffs(&self, position: &RawPosition<B>, list: &mut impl MoveList<B>) -> Merit {
        match (self.rules().lines, position.turn) {
            (Lines::Diagonal, Side::White) => self.generate::<true, false>(position, Side::White, list),
            (Lines::Diagonal, Side::Black) => self.generate::<true, false>(position, Side::Black, list),
            _ => self.generate_off_the_diagonals(position, list),
        }
    }

    #[inline(never)]
    fn generate_off_the_diagonals(&self, position: &RawPosition<B>, list: &mut impl MoveList<B>) -> Merit {
        match self.rules().lines {
            Lines::Straight => self.generate::<false, true>(position, position.turn, list),
            Lines::Diagonal | Lines::EightWayCaptures => self.generate::<true, true>(position, position.turn, list),
        }
    }

    /// Whether the side to move has a capture. Cheaper than listing the moves.
    #[inline]
    pub(crate) fn can_capture(&self, position: &RawPosition<B>) -> bool {
        let survey = match self.rules().lines {
            Lines::Diagonal => self.survey::<true, false>(position, position.turn),
            Lines::EightWayCaptures => self.survey::<true, true>(position, position.turn),
            Lines::Straight => self.survey::<false, true>(position, position.turn),
        };
        survey.captors.any()
    }

    /// True if the side to move has a step forward. Only when it is false need the moves be listed to know.
    #[inline(always)]
    pub(crate) fn can_step_forward(&self, position: &RawPosition<B>) -> bool {
        let pieces = position.own & !self.resting_king(position);
        let is_straight = self.rules().lines == Lines::Straight;
        let left = if is_straight { B::STRIDE } else { B::LEFT };
        let right = if is_straight { B::STRIDE } else { B::RIGHT };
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
        position: &RawPosition<B>,
        side: Side,
        list: &mut impl MoveList<B>,
    ) -> Merit {
        if position.kings.any() && self.rules().goal == Goal::FirstKing {
            return Merit::default();
        }
        let mut merit = Merit::default();
        let survey = self.survey::<DIAGONAL, STRAIGHT>(position, side);
        if survey.captors.any() {
            merit = match self.single_jumps::<DIAGONAL, STRAIGHT>(position, side, &survey, list) {
                Some(merit) => merit,
                None => list.captures(
                    #[inline(always)]
                    |moves| {
                        let board = JumpBoard::new(self.rules, position);
                        CaptureSearch::<R, B, DIAGONAL, STRAIGHT>::run(board, survey.captors, moves)
                    },
                ),
            };
            if self.rules().capturing.is_forced() {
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
        position: &RawPosition<B>,
        side: Side,
        survey: &Survey<B>,
        list: &mut impl MoveList<B>,
    ) -> Option<Merit> {
        let Survey { captors, jump_squares, .. } = *survey;
        let empty = self.empty(position);
        let backward_captors = if self.rules().men_capture_backwards { captors } else { B::EMPTY };
        let victims = |direction: Direction| {
            let captors = if is_backward(direction, side) { backward_captors } else { captors };
            captors.shift(direction) & position.enemy & empty.shift(-direction)
        };
        let mut involved = captors;
        let mut landings = B::EMPTY;
        each_direction::<B>(
            DIAGONAL,
            STRAIGHT,
            #[inline(always)]
            |direction| {
                involved |= victims(direction);
                landings |= victims(direction).shift(direction);
            },
        );
        let ranks_victims =
            !self.rules().men_capture_kings || !matches!(self.rules().priority, Priority::Free | Priority::MostPieces);
        let crowns_at_once = self.rules().crowning == Crowning::GoesOnAsKing;
        let kings = position.kings & if ranks_victims { involved } else { captors };
        let may_go_on = jump_squares | if crowns_at_once { self.crowning_row(side) } else { B::EMPTY };
        // A king may fly or outrank the others, and a man that lands on one of those squares may jump again.
        if (kings | landings & may_go_on).any() {
            return None;
        }
        each_direction::<B>(
            DIAGONAL,
            STRAIGHT,
            #[inline(always)]
            |direction| list.jumps(victims(direction), direction, self.crowning_row(side)),
        );
        Some(Haul::ONE_MAN.merit(self.rules().priority, false))
    }

    #[inline(always)]
    fn survey<const DIAGONAL: bool, const STRAIGHT: bool>(&self, position: &RawPosition<B>, side: Side) -> Survey<B> {
        let empty = self.empty(position);
        let men = position.own & !position.kings;
        let kings = position.own & position.kings;
        let targets = if self.rules().men_capture_kings { position.enemy } else { position.enemy & !position.kings };
        let backward_targets = if self.rules().men_capture_backwards { targets } else { B::EMPTY };
        let mut jump_squares = B::EMPTY;
        each_direction::<B>(
            DIAGONAL,
            STRAIGHT,
            #[inline(always)]
            |direction| {
                let targets = if is_backward(direction, side) { backward_targets } else { targets };
                jump_squares |= (targets & empty.shift(-direction)).shift(-direction);
            },
        );
        let mut captors = men & jump_squares;
        let mut last_kings_steps = [B::EMPTY; 2];
        for king in kings.squares() {
            let KingMoves { steps, jumpable } = self.king_moves::<DIAGONAL, STRAIGHT>(king, empty);
            if (jumpable & position.enemy).any() {
                captors |= B::bit(king);
            }
            last_kings_steps = [steps, last_kings_steps[0]];
        }
        Survey { captors, jump_squares, last_kings_steps }
    }

    #[inline(always)]
    fn king_moves<const DIAGONAL: bool, const STRAIGHT: bool>(&self, king: Square, empty: B) -> KingMoves<B> {
        let mut moves = KingMoves { steps: B::EMPTY, jumpable: B::EMPTY };
        each_direction::<B>(
            DIAGONAL,
            STRAIGHT,
            #[inline(always)]
            |direction| {
                let next = B::bit(king).shift(direction);
                let Slide { run, blocker } = if self.rules().king == King::OneStep {
                    Slide { run: next & empty, blocker: next }
                } else {
                    B::slide(king, direction, empty)
                };
                // A Frisian king captures along rows and columns, but steps only along diagonals.
                if !DIAGONAL || [B::LEFT, B::RIGHT].contains(&direction.abs()) {
                    moves.steps |= run;
                }
                moves.jumpable |= blocker & empty.shift(-direction);
            },
        );
        moves
    }

    /// Lists the moves that capture nothing.
    #[inline(always)]
    fn steps<const DIAGONAL: bool, const STRAIGHT: bool>(
        &self,
        position: &RawPosition<B>,
        side: Side,
        survey: &Survey<B>,
        list: &mut impl MoveList<B>,
    ) {
        let empty = self.empty(position);
        let men = position.own & !position.kings;
        let crowning_row = self.crowning_row(side);
        each_direction::<B>(
            DIAGONAL,
            !DIAGONAL,
            #[inline(always)]
            |direction| {
                if !is_backward(direction, side) {
                    list.man_steps(men.shift(direction) & empty, direction, crowning_row);
                }
            },
        );
        let mut kings = position.own & position.kings;
        let mut known = survey.last_kings_steps.map(Some);
        while let Some(king) = kings.pop_highest() {
            let steps = known[0].unwrap_or_else(
                #[inline(always)]
                || self.king_moves::<DIAGONAL, STRAIGHT>(king, empty).steps,
            );
            known = [known[1], None];
            if !self.resting_king(position).has(king) {
                list.king_steps(king, steps);
            }
        }
    }

    /// The squares from which the piece on `square`, which is the mover's, can have stepped there as what it is now.
    #[inline(always)]
    pub(crate) fn step_origins(&self, position: &RawPosition<B>, square: Square) -> B {
        let empty = self.empty(position);
        let is_straight = self.rules().lines == Lines::Straight;
        if position.kings.has(square) {
            return if is_straight {
                self.king_moves::<false, true>(square, empty).steps
            } else {
                self.king_moves::<true, false>(square, empty).steps
            };
        }
        let mut origins = B::EMPTY;
        each_direction::<B>(
            !is_straight,
            is_straight,
            #[inline(always)]
            |direction| {
                if !is_backward(direction, position.turn) {
                    origins |= B::bit(square).shift(-direction) & empty;
                }
            },
        );
        origins
    }

    /// The king, if any, that has used up its quiet moves in a row.
    #[inline(always)]
    pub(super) fn resting_king(&self, position: &RawPosition<B>) -> B {
        let streak = position.streaks[position.turn.index()];
        if self.rules().king_move_limit == Some(streak.moves) { B::bit(streak.king) } else { B::EMPTY }
    }

    #[inline(always)]
    pub(crate) fn play(&self, position: &RawPosition<B>, played: RawMove<B>) -> RawPosition<B> {
        if self.rules().capturing == Capturing::OrHuff {
            return self.play_under_huffing(position, played);
        }
        self.move_pieces(position, played)
    }

    #[cold]
    fn play_under_huffing(&self, position: &RawPosition<B>, played: RawMove<B>) -> RawPosition<B> {
        let position = played.huffed.map_or(*position, |square| position.after_huff(square));
        let is_lapse = !played.victims.any() && self.can_capture(&position);
        let lapse = is_lapse.then_some(Lapse { from: played.from, to: played.to, has_crowned: played.crowns });
        RawPosition { lapse, ..self.move_pieces(&position, played) }
    }

    #[inline(always)]
    pub(super) fn move_pieces(&self, position: &RawPosition<B>, played: RawMove<B>) -> RawPosition<B> {
        let from = B::bit(played.from);
        let to = B::bit(played.to);
        let was_king = (position.kings & from).any();
        let crown = if was_king || played.crowns { to } else { B::EMPTY };
        let mut next = RawPosition {
            own: position.enemy & !played.victims,
            enemy: position.own & !from | to,
            kings: position.kings & !(from | played.victims) | crown,
            turn: !position.turn,
            streaks: position.streaks,
            lapse: None,
        };
        if self.rules().king_move_limit.is_some() {
            Self::count_streaks(&mut next, played, was_king);
        }
        next
    }

    fn count_streaks(next: &mut RawPosition<B>, played: RawMove<B>, was_king: bool) {
        let mover = &mut next.streaks[(!next.turn).index()];
        *mover = if was_king && !played.victims.any() {
            Streak { king: played.to, moves: if mover.king == played.from { mover.moves + 1 } else { 1 } }
        } else {
            Streak::NONE
        };
        // A count lapses with its side's last man, and with the king itself.
        for side in Side::BOTH {
            let pieces = next.pieces(side);
            let streak = &mut next.streaks[side.index()];
            if !(pieces & !next.kings).any() || !pieces.has(streak.king) {
                *streak = Streak::NONE;
            }
        }
    }
}
