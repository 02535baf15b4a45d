//! What is wrong with the way from a piece to the square that a player aimed it at.

use super::capture::Captor;
use super::{King, Lines, Position, Reason, Refusal, Removal, Rules, Square, SquareSet};

/// Why `captor`, which began its move on `from`, cannot go straight to `target`.
///
/// It is `None` for a plain move that only other rules forbid, such as the duty to capture.
pub(super) fn obstacle(
    rules: &Rules,
    position: &Position,
    from: Square,
    captor: Captor<u128>,
    target: Square,
) -> Option<Refusal> {
    let jumped = SquareSet(captor.victims);
    let lifted = if rules.removal == Removal::AtOnce { jumped } else { SquareSet::EMPTY };
    let occupied = position.occupied() - lifted - from.into();
    if occupied.contains(target) {
        let reason = if jumped.contains(target) { Reason::AlreadyJumped } else { Reason::Occupied };
        return Some(Refusal::new(reason, target));
    }
    let Some(path) = rules.board.between(captor.at, target) else {
        return Some(Refusal::new(Reason::WrongLine, target));
    };
    let in_the_way: Vec<_> = path.iter().copied().filter(|&square| occupied.contains(square)).collect();
    let is_diagonal = rules.board.is_diagonal(captor.at, target);
    let is_on_a_line = match rules.lines {
        Lines::Straight => !is_diagonal,
        Lines::Diagonal => is_diagonal,
        Lines::EightWayCaptures => is_diagonal || !in_the_way.is_empty(),
    };
    if !is_on_a_line {
        return Some(Refusal::new(Reason::WrongLine, target));
    }
    let first_among = |set: SquareSet| in_the_way.iter().copied().find(|&square| set.contains(square));
    if let Some(own) = first_among(position.pieces(position.turn())) {
        return Some(Refusal::new(Reason::OwnPieceInTheWay, own));
    }
    if let Some(taken) = first_among(jumped) {
        return Some(Refusal::new(Reason::AlreadyJumped, taken));
    }
    let attempt = Attempt {
        rules,
        from,
        is_king: captor.is_king,
        is_backward: rules.board.is_backward(position.turn(), captor.at, target),
        path: &path,
    };
    match in_the_way[..] {
        [] if jumped.is_empty() => attempt.refuse_step(),
        [] => None,
        [victim] => Some(attempt.refuse_jump(victim, position.kings().contains(victim))),
        _ => Some(Refusal::new(Reason::TwoPiecesInTheWay, in_the_way.into_iter().collect::<SquareSet>())),
    }
}

/// A try to move a piece along one of its lines.
struct Attempt<'a> {
    rules: &'a Rules,
    from: Square,
    is_king: bool,
    is_backward: bool,
    /// The squares between the piece and its target.
    path: &'a [Square],
}

impl Attempt<'_> {
    fn flies(&self) -> bool {
        self.is_king && self.rules.king != King::OneStep
    }

    fn too_far(&self) -> Refusal {
        Refusal::new(if self.is_king { Reason::KingMovesOneSquare } else { Reason::ManMovesOneSquare }, self.from)
    }

    fn refuse_step(&self) -> Option<Refusal> {
        if !self.is_king && self.is_backward {
            return Some(Refusal::new(Reason::ManMovesForward, self.from));
        }
        (!self.flies() && !self.path.is_empty()).then(|| self.too_far())
    }

    fn refuse_jump(&self, victim: Square, victim_is_king: bool) -> Refusal {
        let lands_anywhere = self.is_king && self.rules.king == King::Flying;
        if !self.is_king && self.is_backward && !self.rules.men_capture_backwards {
            Refusal::new(Reason::ManCapturesForward, self.from)
        } else if !self.is_king && victim_is_king && !self.rules.men_capture_kings {
            Refusal::new(Reason::ManCannotTakeKing, victim)
        } else if !self.flies() && self.path.first() != Some(&victim) {
            self.too_far()
        } else if !lands_anywhere && self.path.last() != Some(&victim) {
            Refusal::new(Reason::LandDirectlyBehind, victim)
        } else {
            Refusal::new(Reason::NoTurningBack, victim)
        }
    }
}
