//! Working out which rule a move breaks.

use super::capture::Capture;
use super::obstacles::obstacle;
use super::routing::{Continuation, MidCapture};
use super::{
    Bitboard, Capturing, Crowning, LegalMoves, Lines, Priority, Reason, Refusal, Route, Rules, Square, SquareSet,
    Surprise, with_generator,
};

impl LegalMoves {
    /// Why the piece on `square` cannot move; `None` if it can.
    pub(crate) fn refuse_piece(&self, square: Square) -> Option<Refusal> {
        if self.on_the_board().any(|candidate| candidate.from() == square) {
            return None;
        }
        Some(self.refuse_owner(square).unwrap_or_else(|| {
            if let Some(tried) = self.best_capture(&Route::starting(square), None) {
                self.refuse_outranked(tried)
            } else if let Some(refusal) = self.must_capture() {
                refusal
            } else if self.is_resting(square) {
                Refusal::new(Reason::KingMustRest, square)
            } else {
                Refusal::new(Reason::Blocked, square)
            }
        }))
    }

    /// Why `begun` cannot go on to `target`, given that it cannot.
    pub(crate) fn refuse_target(&self, begun: &Route, target: Square) -> Refusal {
        if let Some(refusal) = self.refuse_owner(begun.from) {
            return refusal;
        }
        let Some(MidCapture { captor, continuation }) = self.follow(begun) else {
            return Refusal::new(Reason::WrongLine, target);
        };
        let jump = self.jumps(begun.from, captor).into_iter().find(|jump| jump.hop.to == target);
        let tried = match jump {
            Some(jump) if jump.after.continuation == Continuation::Evaded => {
                return self.refuse_stopping(Reason::LandToGoOn, begun, jump.hop.victim);
            }
            Some(jump) => self.best_capture(&begun.then(jump.hop), None),
            None => self.best_capture(begun, Some(target)),
        };
        match tried {
            Some(tried) if tried.merit < self.merit => return self.refuse_outranked(tried),
            Some(_) => return self.refuse_stopping(Reason::CaptureGoesOn, begun, None),
            None => {}
        }
        let stopped_by_crown = self.rules.crowning == Crowning::Stops
            && !captor.is_king
            && self.rules.board.crowning_row(self.position.turn()).contains(captor.at);
        if stopped_by_crown {
            return Refusal::new(Reason::CrowningEndsMove, captor.at);
        }
        let mid_capture = !begun.hops.is_empty();
        let switches_piece =
            mid_capture && (self.position.pieces(self.position.turn()) - begun.from.into()).contains(target);
        // In mid-capture, a square far from the piece means that the player has turned to another one.
        let is_aimed = |refusal: &Refusal| !(switches_piece || mid_capture && refusal.reason == Reason::WrongLine);
        match obstacle(&self.rules, &self.position, begun.from, captor, target).filter(is_aimed) {
            Some(refusal) => refusal,
            None if mid_capture && continuation == Continuation::GoesOn => {
                self.refuse_stopping(Reason::CaptureGoesOn, begun, None)
            }
            None if mid_capture => Refusal::new(Reason::WrongLine, target),
            None => self.must_capture().unwrap_or_else(|| Refusal::new(Reason::KingMustRest, begun.from)),
        }
    }

    /// Why the written `squares` are no legal move, given that they are none.
    pub(crate) fn refuse_squares(&self, squares: &[Square]) -> Refusal {
        if let Some((legal, rest)) = self.split_huff(squares) {
            return legal.refuse_squares(rest);
        }
        let Some((&from, landings)) = squares.split_first() else {
            return Refusal::new(Reason::NoPiece, SquareSet::EMPTY);
        };
        let mut begun = Route::starting(from);
        for (index, &target) in landings.iter().enumerate() {
            let hop = self.next_hops(&begun).into_iter().find(|hop| hop.to == target);
            match hop {
                Some(hop) if index + 1 < landings.len() => begun.hops.push(hop),
                Some(hop) => return self.refuse_stopping(Reason::CaptureGoesOn, &begun.then(hop), None),
                None => return self.refuse_target(&begun, target),
            }
        }
        Refusal::new(Reason::NoPiece, from)
    }

    /// Whether `from` to `to` would be legal if no capture were compulsory.
    pub(crate) fn is_plain_move(&self, from: Square, to: Square) -> bool {
        let lenient = Rules { capturing: Capturing::Optional, ..self.rules };
        lenient.legal_moves(&self.position).between(from, to).any(|candidate| !candidate.is_capture())
    }

    fn refuse_owner(&self, square: Square) -> Option<Refusal> {
        let reason = match self.position.piece_at(square) {
            _ if self.moves.is_empty() => Reason::GameOver,
            None => Reason::NoPiece,
            Some(piece) if piece.side != self.position.turn() => Reason::NotYourTurn,
            Some(_) => return None,
        };
        Some(Refusal::new(reason, square))
    }

    fn is_resting(&self, king: Square) -> bool {
        with_generator!(&self.rules, |generator| generator.resting_king(&self.position.0.cast()).has(king))
    }

    /// The refusal of any plain move, if a capture is compulsory.
    pub(crate) fn must_capture(&self) -> Option<Refusal> {
        let captors = self.forced_captors();
        let mut surprises = Vec::new();
        for from in captors.iter() {
            surprises
                .extend(self.next_hops(&Route::starting(from)).into_iter().map(|hop| self.surprise_in(from, hop.to)));
        }
        let surprise = surprises.first()?.filter(|&first| surprises.iter().all(|&other| other == Some(first)));
        let instead = Some(self.route(self.iter().next()?));
        Some(Refusal { instead, surprise, ..Refusal::new(Reason::MustCapture, captors) })
    }

    fn surprise_in(&self, from: Square, to: Square) -> Option<Surprise> {
        let board = &self.rules.board;
        if self.rules.lines == Lines::EightWayCaptures && !board.is_diagonal(from, to) {
            return Some(Surprise::Straight);
        }
        let is_man = !self.position.kings().contains(from);
        (is_man && board.is_backward(self.position.turn(), from, to)).then_some(Surprise::Backwards)
    }

    /// A refusal that shows how `begun` goes on, past `victim` if that is given.
    fn refuse_stopping(&self, reason: Reason, begun: &Route, victim: Option<Square>) -> Refusal {
        let hops = self.next_hops(begun);
        let hop = hops.iter().find(|hop| victim.is_none() || hop.victim == victim);
        match hop.and_then(|&hop| self.best_capture(&begun.then(hop), None)) {
            Some(capture) => Refusal { instead: Some(capture.route), ..Refusal::new(reason, begun.end()) },
            None => match self.best_capture(begun, None) {
                Some(tried) if tried.merit < self.merit => self.refuse_outranked(tried),
                best => Refusal { instead: best.map(|capture| capture.route), ..Refusal::new(reason, begun.end()) },
            },
        }
    }

    /// Why the capture `tried` has to give way to another.
    fn refuse_outranked(&self, tried: Capture) -> Refusal {
        let captures = || self.on_the_board().filter(|candidate| candidate.is_capture());
        let legal = captures().find(|capture| capture.from() == tried.route.from).or_else(|| captures().next());
        let instead = legal.map(|legal| self.route(legal));
        let Some(best) = instead.as_ref().and_then(|route| self.follow(route)) else {
            return Refusal::new(Reason::MustCapture, tried.route.from);
        };
        let less = tried.haul;
        let more = best.captor.haul;
        let by_king = |route: &Route| self.position.kings().contains(route.from);
        let wrong_captor = instead.as_ref().is_some_and(by_king) && !by_king(&tried.route);
        let reason = match self.rules.priority {
            Priority::Value if less.value() == more.value() => Reason::KingMustCapture,
            Priority::Value if less.kings() + more.kings() > 0 => Reason::TakeGreatestValue,
            Priority::KingCaptures => Reason::KingMustCapture,
            _ if less.pieces() < more.pieces() => Reason::TakeMostPieces,
            Priority::Italian if wrong_captor => Reason::KingMustCapture,
            _ if less.kings() < more.kings() => Reason::TakeMostKings,
            _ => Reason::TakeKingsFirst,
        };
        let captors: SquareSet = captures().map(|capture| capture.from()).collect();
        Refusal { tried: Some(tried.route), instead, ..Refusal::new(reason, captors) }
    }
}
