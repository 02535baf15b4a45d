//! Working out which rule a move breaks.

use std::ops::ControlFlow;

use super::capture::Captor;
use super::route::{Capture, Sequel};
use super::{
    Capturing, Crowning, Hop, King, LegalMoves, Lines, Priority, Reason, Refusal, Removal, Route, Rules, Side, Square,
    SquareSet, Surprise, Word, with_generator,
};

impl LegalMoves {
    /// Why the piece on `square` cannot move; `None` if it can.
    pub(crate) fn refuse_piece(&self, square: Square) -> Option<Refusal> {
        if self.iter().any(|candidate| candidate.from() == square) {
            return None;
        }
        Some(self.refuse_owner(square).unwrap_or_else(|| {
            if let Some(tried) = self.best_capture(&Route::starting(square), None) {
                self.outranked(tried)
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
        let Some((captor, sequel)) = self.follow(begun) else { return Refusal::new(Reason::WrongLine, target) };
        let jump = self.jumps(begun.from, captor).into_iter().find(|jump| jump.hop.to == target);
        let tried = match jump {
            Some(jump) if jump.sequel == Sequel::Dodges => {
                return self.going_on(Reason::LandToGoOn, begun, jump.hop.victim);
            }
            Some(jump) => self.best_capture(&begun.then(jump.hop), None),
            None => self.best_capture(begun, Some(target)),
        };
        match tried {
            Some(tried) if tried.merit < self.merit => return self.outranked(tried),
            Some(_) => return self.going_on(Reason::CaptureGoesOn, begun, None),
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
        match self.refuse_path(begun.from, captor, target).filter(is_aimed) {
            Some(refusal) => refusal,
            None if mid_capture && sequel == Sequel::GoesOn => self.going_on(Reason::CaptureGoesOn, begun, None),
            None if mid_capture => Refusal::new(Reason::WrongLine, target),
            None => self.must_capture().unwrap_or_else(|| Refusal::new(Reason::KingMustRest, begun.from)),
        }
    }

    /// Why the written `squares` are no legal move, given that they are none.
    pub(crate) fn refuse_squares(&self, squares: &[Square]) -> Refusal {
        let Some((&from, landings)) = squares.split_first() else {
            return Refusal::new(Reason::NoPiece, SquareSet::EMPTY);
        };
        let mut begun = Route::starting(from);
        for (index, &target) in landings.iter().enumerate() {
            let hop = self.next_hops(&begun).into_iter().find(|hop| hop.to == target);
            match hop {
                Some(hop) if index + 1 < landings.len() => begun.hops.push(hop),
                Some(hop) => return self.going_on(Reason::CaptureGoesOn, &begun.then(hop), None),
                None => return self.refuse_target(&begun, target),
            }
        }
        Refusal::new(Reason::NoPiece, from)
    }

    /// Whether `from` to `to` would be legal if no capture were compulsory.
    pub(crate) fn is_plain_move(&self, from: Square, to: Square) -> bool {
        let lenient = Rules { capturing: Capturing::Optional, ..self.rules };
        lenient.legal_moves(&self.position).iter().any(|it| !it.is_capture() && (it.from(), it.to()) == (from, to))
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
        let first_hops = captors
            .iter()
            .flat_map(|from| self.next_hops(&Route::starting(from)).into_iter().map(move |hop| (from, hop.to)));
        let surprises: Vec<_> = first_hops.map(|(from, to)| self.surprise_in(from, to)).collect();
        let surprise = surprises.first()?.filter(|&first| surprises.iter().all(|&other| other == Some(first)));
        let instead = Some(self.route(self.iter().next()?));
        Some(Refusal { instead, surprise, ..Refusal::new(Reason::MustCapture, captors) })
    }

    fn surprise_in(&self, from: Square, to: Square) -> Option<Surprise> {
        if self.rules.lines == Lines::EightWayCaptures && !self.is_diagonal(from, to) {
            Some(Surprise::Straight)
        } else {
            (!self.position.kings().contains(from) && self.is_backward(from, to)).then_some(Surprise::Backwards)
        }
    }

    fn is_diagonal(&self, from: Square, to: Square) -> bool {
        let (from, to) = (self.rules.board.cell(from), self.rules.board.cell(to));
        from.row != to.row && from.column != to.column
    }

    fn is_backward(&self, from: Square, to: Square) -> bool {
        let (from, to) = (self.rules.board.cell(from).row, self.rules.board.cell(to).row);
        if self.position.turn() == Side::White { to > from } else { to < from }
    }

    /// The capture of greatest merit, legal or not, that begins with `begun` and then lands on `via`.
    fn best_capture(&self, begun: &Route, via: Option<Square>) -> Option<Capture> {
        let mut best: Option<Capture> = None;
        let note_landing = |landed: bool, _, hop: Hop| Some(landed || Some(hop.to) == via);
        self.walk(begun, via.is_none(), note_landing, |capture, landed| {
            if landed && best.as_ref().is_none_or(|best| capture.merit > best.merit) {
                best = Some(capture);
            }
            let is_legal = best.as_ref().is_some_and(|best| best.merit == self.merit);
            if is_legal { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        best
    }

    /// A refusal that shows how `begun` goes on, past `victim` if that is given.
    fn going_on(&self, reason: Reason, begun: &Route, victim: Option<Square>) -> Refusal {
        let hops = self.next_hops(begun);
        let hop = hops.iter().find(|hop| victim.is_none() || hop.victim == victim);
        match hop.and_then(|&hop| self.best_capture(&begun.then(hop), None)) {
            Some(capture) => Refusal { instead: Some(capture.route), ..Refusal::new(reason, begun.end()) },
            None => match self.best_capture(begun, None) {
                Some(tried) if tried.merit < self.merit => self.outranked(tried),
                best => Refusal { instead: best.map(|it| it.route), ..Refusal::new(reason, begun.end()) },
            },
        }
    }

    fn outranked(&self, tried: Capture) -> Refusal {
        let captures = || self.iter().filter(|candidate| candidate.is_capture());
        let legal = captures().find(|it| it.from() == tried.route.from).or_else(|| captures().next());
        let instead = legal.map(|legal| self.route(legal));
        let Some((best, _)) = instead.as_ref().and_then(|route| self.follow(route)) else {
            return Refusal::new(Reason::MustCapture, tried.route.from);
        };
        let (less, more) = (tried.captor.haul, best.haul);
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
        let captors: SquareSet = captures().map(|it| it.from()).collect();
        Refusal { tried: Some(tried.route), instead, ..Refusal::new(reason, captors) }
    }

    /// What is wrong with the way to `target`; `None` if it is a plain move that only other rules forbid.
    fn refuse_path(&self, from: Square, captor: Captor<u128>, target: Square) -> Option<Refusal> {
        let (rules, position) = (&self.rules, &self.position);
        let jumped = SquareSet(captor.victims);
        let lifted = if rules.removal == Removal::AtOnce { jumped } else { SquareSet::EMPTY };
        let occupied = position.occupied() - lifted - from.into();
        let refuse = |reason, square: Square| Some(Refusal::new(reason, square));
        if occupied.contains(target) {
            return refuse(if jumped.contains(target) { Reason::AlreadyJumped } else { Reason::Occupied }, target);
        }
        let Some(path) = rules.board.between(captor.at, target) else { return refuse(Reason::WrongLine, target) };
        let in_the_way: Vec<_> = path.iter().copied().filter(|&square| occupied.contains(square)).collect();
        let on_a_line = match rules.lines {
            Lines::Straight => !self.is_diagonal(captor.at, target),
            Lines::Diagonal => self.is_diagonal(captor.at, target),
            Lines::EightWayCaptures => self.is_diagonal(captor.at, target) || !in_the_way.is_empty(),
        };
        let flies = captor.is_king && rules.king != King::OneStep;
        let backward_man = !captor.is_king && self.is_backward(captor.at, target);
        let too_far = if captor.is_king { Reason::KingMovesOneSquare } else { Reason::ManMovesOneSquare };
        let own = in_the_way.iter().find(|&&square| position.pieces(position.turn()).contains(square));
        let ghost = in_the_way.iter().find(|&&square| jumped.contains(square));
        match (&in_the_way[..], own, ghost) {
            _ if !on_a_line => refuse(Reason::WrongLine, target),
            ([], ..) if !jumped.is_empty() => None,
            ([], ..) if backward_man => refuse(Reason::ManMovesForward, from),
            ([], ..) if !flies && !path.is_empty() => refuse(too_far, from),
            ([], ..) => None,
            (_, Some(&own), _) => refuse(Reason::OwnPieceInTheWay, own),
            (_, _, Some(&ghost)) => refuse(Reason::AlreadyJumped, ghost),
            ([_, _, ..], ..) => {
                Some(Refusal::new(Reason::TwoPiecesInTheWay, in_the_way.into_iter().collect::<SquareSet>()))
            }
            _ if backward_man && !rules.men_capture_backwards => refuse(Reason::ManCapturesForward, from),
            (&[victim], ..) if !captor.is_king && !rules.men_capture_kings && position.kings().contains(victim) => {
                refuse(Reason::ManCannotTakeKing, victim)
            }
            (&[victim], ..) if !flies && path.first() != Some(&victim) => refuse(too_far, from),
            (&[victim], ..) if path.last() != Some(&victim) && !(flies && rules.king == King::Flying) => {
                refuse(Reason::LandDirectlyBehind, victim)
            }
            (&[victim], ..) => refuse(Reason::NoTurningBack, victim),
        }
    }
}
