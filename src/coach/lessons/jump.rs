//! What can be special about a capture. Most oddities show as a difference from what other rules would allow.

use crate::rules::{Cell, Crowning, King, LegalMoves, Move, Priority, Reason, Rules, Side, Square};

/// The point of an exercise in capturing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Jump {
    /// Every hop goes forward, and along a diagonal where men step that way.
    Forward,
    /// Forward, where another piece is as near but has no room behind it.
    BesideGuardedPiece,
    /// Forward, where a piece behind could be taken if men captured backwards.
    NotBackwards,
    Backwards,
    AlongRow,
    AlongColumn,
    /// Forward, and other pieces of the pupil's could step if they were allowed to.
    Compulsory,
    /// It changes direction on the way.
    Turning,
    /// A smaller capture is legal too.
    Largest,
    /// Another capture is refused for this reason.
    Outranking(Reason),
    FromAfar,
    /// It ends on the far row, although a king could jump on from there.
    StoppedByCrown,
    /// It touches the far row and goes on.
    ThroughFarRow,
    /// A man takes a man, and could take a king if that were allowed.
    BesideKing,
    OfKing,
}

/// The rows gained, from the mover's side, and the columns crossed by one hop or step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Offset {
    pub(super) forward: i8,
    pub(super) across: i8,
}

impl Offset {
    pub(super) fn between(rules: &Rules, mover: Side, from: Square, to: Square) -> Self {
        let from: Cell = rules.board().cell(from);
        let to: Cell = rules.board().cell(to);
        let down = to.row as i8 - from.row as i8;
        Self { forward: if mover == Side::White { -down } else { down }, across: to.column as i8 - from.column as i8 }
    }

    fn direction(self) -> Self {
        Self { forward: self.forward.signum(), across: self.across.signum() }
    }
}

impl Jump {
    /// Whether `capture`, the largest of `legal`, makes this point.
    pub(super) fn is_shown_by(self, legal: &LegalMoves, capture: Move) -> bool {
        let rules = legal.rules();
        let position = legal.position();
        let pupil = position.turn();
        let squares: Vec<_> = legal.route(capture).squares().collect();
        let hops: Vec<_> = squares.windows(2).map(|hop| Offset::between(rules, pupil, hop[0], hop[1])).collect();
        let Some(&first) = hops.first() else { return false };
        let is_plain = |hop: &Offset| hop.forward == 2;
        let is_forward = hops.iter().all(is_plain);
        let far_row = rules.board().crowning_row(pupil);
        let captures_under =
            |other: Rules| other.legal_moves(position).iter().filter(|it| it.is_capture()).collect::<Vec<_>>();
        let has_more_under = |other: Rules| captures_under(other).iter().any(|it| it.victims() != capture.victims());
        let is_about_crowning = matches!(self, Self::StoppedByCrown | Self::ThroughFarRow);
        if !is_about_crowning && capture.crowns() {
            return false;
        }
        match self {
            Self::Forward | Self::Compulsory => is_forward,
            Self::BesideGuardedPiece => is_forward && has_guarded_neighbour(legal, capture),
            Self::NotBackwards => is_forward && has_more_under(Rules { men_capture_backwards: true, ..*rules }),
            Self::Backwards => first.forward < 0 && first.across != 0,
            Self::AlongRow => first.forward == 0,
            Self::AlongColumn => first.across == 0 && first.forward > 0,
            Self::Turning => hops.iter().any(|hop| hop.direction() != first.direction()),
            Self::Largest => legal.iter().any(|it| it.is_capture() && it.victims().len() < capture.victims().len()),
            Self::Outranking(reason) => outranks_another(legal, capture, reason),
            Self::FromAfar => captures_under(Rules { king: King::OneStep, ..*rules }).is_empty(),
            Self::StoppedByCrown => {
                capture.crowns() && has_more_under(Rules { crowning: Crowning::GoesOnAsKing, ..*rules })
            }
            Self::ThroughFarRow => !far_row.contains(capture.to()) && squares.iter().any(|&it| far_row.contains(it)),
            Self::BesideKing => has_more_under(Rules { men_capture_kings: true, ..*rules }),
            Self::OfKing => !(capture.victims() & position.kings()).is_empty(),
        }
    }
}

/// Whether the captor could take another piece if the one behind that were gone.
fn has_guarded_neighbour(legal: &LegalMoves, capture: Move) -> bool {
    let position = legal.position();
    let others = position.pieces(!position.turn()) - capture.victims();
    others.iter().any(|guard| {
        let unguarded = legal.rules().legal_moves(&position.with_piece(guard, None));
        unguarded.iter().any(|it| it.is_capture() && it.to() == guard && it.victims().len() == 1)
    })
}

/// Whether a capture of other pieces is refused for `reason`.
fn outranks_another(legal: &LegalMoves, capture: Move, reason: Reason) -> bool {
    let free = Rules { priority: Priority::Free, ..*legal.rules() }.legal_moves(legal.position());
    let mut others = free.iter().filter(|it| it.is_capture() && (it.victims() & capture.victims()).is_empty());
    others.any(|other| {
        let squares: Vec<_> = free.route(other).squares().collect();
        legal.iter().all(|it| it != other) && legal.refuse_squares(&squares).reason() == reason
    })
}
