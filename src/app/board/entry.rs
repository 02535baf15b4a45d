//! The move being entered. It holds the legal moves' routes, and each click, drag or letter narrows them.

use crate::rules::{Capturing, Hop, LegalMoves, Move, MoveError, Reason, Refusal, Route, Square, SquareSet};

/// More routes than this cannot be told apart on a board; the player then clicks each landing.
const MOST_ROUTES: usize = 8;
const LONGEST_TEXT: usize = 120;

/// A whole move, with the way that it takes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RoutedMove {
    pub(crate) played: Move,
    pub(crate) route: Route,
}

impl RoutedMove {
    pub(super) fn touches(&self, square: Square) -> bool {
        self.route.victims().contains(square) || self.route.squares().any(|it| it == square)
    }
}

/// Something that the player has to decide before the move can go on.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Choice {
    /// These captures have the same ends and different victims, or these moves the same abbreviation.
    WhichCapture(Vec<RoutedMove>),
    JumpOrForfeit,
}

/// A piece with the beginning of a move, and how that can go on.
#[derive(Clone, Debug)]
pub(super) struct Selection {
    pub(super) begun: Route,
    pub(super) next: Vec<Hop>,
    /// The squares on which the move can end.
    pub(super) ends: SquareSet,
    /// A few of the captures that it can become.
    pub(super) routes: Vec<Route>,
}

impl Selection {
    fn of(legal: &LegalMoves, begun: Route) -> Self {
        let own = legal.on_the_board().filter(|candidate| candidate.from() == begun.from);
        let mut ends: Vec<_> = own.map(Move::to).collect();
        ends.sort();
        ends.dedup();
        ends.retain(|&end| begun.hops.is_empty() || legal.completions(&begun, Some(end)).next().is_some());
        let captures = legal.completions(&begun, None).filter(|(candidate, _)| candidate.is_capture());
        let routes = captures.map(|(_, route)| route).take(MOST_ROUTES).collect();
        Self { next: legal.next_hops(&begun), ends: ends.into_iter().collect(), routes, begun }
    }

    pub(super) fn targets(&self) -> SquareSet {
        self.ends | self.next.iter().map(|hop| hop.to).collect()
    }
}

/// What an input led to.
#[derive(Debug, PartialEq)]
pub(super) enum EntryProgress {
    Nothing,
    /// The piece made the last hop of this route, and the capture goes on.
    Hopped(Route),
    Play(RoutedMove),
}

#[derive(Debug, Default)]
pub(in crate::app) struct Entry {
    pub(super) selected: Option<Selection>,
    pub(super) hovered: Option<Square>,
    /// What a click on the hovered square would make of the selection.
    pub(super) preview: Option<Selection>,
    pub(super) choice: Option<Choice>,
    /// The capture on offer that the pointer is on, by its place among them.
    pub(super) previewed_choice: Option<usize>,
    pub(super) typed: String,
    /// The empty square that was clicked, and the pieces that could each reach it.
    pub(super) wanted: Option<Square>,
    pub(super) candidates: SquareSet,
    /// Why the last input was no move.
    pub(super) error: Option<MoveError>,
}

impl Entry {
    /// A fresh entry for another position. The pointer is still where it was.
    pub(super) fn cleared(&self) -> Self {
        Self { hovered: self.hovered, ..Self::default() }
    }

    pub(in crate::app) fn is_begun(&self) -> bool {
        self.hops_made() > 0 || self.choice.is_some() || !self.typed.is_empty()
    }

    pub(super) fn hops_made(&self) -> usize {
        self.selected.as_ref().map_or(0, |selected| selected.begun.hops.len())
    }

    /// The squares that the piece has landed on so far.
    pub(in crate::app) fn landings(&self) -> SquareSet {
        self.selected.as_ref().map_or(SquareSet::EMPTY, |selected| selected.begun.landings())
    }

    pub(super) fn refusal(&self) -> Option<&Refusal> {
        if let Some(MoveError::Illegal(refusal)) = &self.error { Some(refusal) } else { None }
    }

    pub(super) fn refuse(&mut self, refusal: Option<Refusal>) {
        self.error = refusal.map(|refusal| MoveError::Illegal(Box::new(refusal)));
    }

    pub(super) fn hover(&mut self, legal: &LegalMoves, square: Option<Square>) {
        self.hovered = square;
        if let Some(Choice::WhichCapture(choices)) = &self.choice {
            let mut touching = (0..choices.len()).filter(|&index| square.is_some_and(|it| choices[index].touches(it)));
            self.previewed_choice = touching.next().filter(|_| touching.next().is_none());
        }
        self.preview = square.and_then(|square| {
            let selected = self.selected.as_ref()?;
            if let Some(&hop) = selected.next.iter().find(|hop| hop.to == square) {
                return Some(Selection::of(legal, selected.begun.then(hop)));
            }
            let routes: Vec<_> =
                legal.completions(&selected.begun, Some(square)).map(|(_, route)| route).take(MOST_ROUTES).collect();
            (!routes.is_empty() && square != selected.begun.end()).then(|| Selection { routes, ..selected.clone() })
        });
    }

    /// Picks up the piece on `square`. One that cannot move is picked up too, and the player is told why at once.
    pub(super) fn select(&mut self, legal: &LegalMoves, square: Square) {
        *self = self.cleared();
        let position = legal.position();
        if position.pieces(position.turn()).contains(square) {
            self.selected = Some(Selection::of(legal, legal.start_of(square)));
        }
        self.refuse(legal.refuse_piece(square).filter(|refusal| refusal.reason() != Reason::NoPiece));
    }

    pub(super) fn click(&mut self, legal: &LegalMoves, square: Square) -> EntryProgress {
        if let Some(step) = self.narrow_choice(square) {
            return step;
        }
        let is_own = legal.position().pieces(legal.position().turn()).contains(square);
        match &self.selected {
            Some(selected) if selected.targets().contains(square) || !selected.begun.hops.is_empty() || !is_own => {
                return self.aim(legal, square);
            }
            None if let Some(target) = self.wanted.filter(|_| self.candidates.contains(square)) => {
                self.select(legal, square);
                return self.aim(legal, target);
            }
            None if legal.position().piece_at(square).is_none() => self.select_by_target(legal, square),
            _ => self.select(legal, square),
        }
        EntryProgress::Nothing
    }

    /// A click on an empty square picks up the one piece that can get there, or points at the several that can.
    fn select_by_target(&mut self, legal: &LegalMoves, target: Square) {
        *self = self.cleared();
        let movable: SquareSet = legal.on_the_board().map(Move::from).collect();
        let reaches = |&from: &Square| Selection::of(legal, Route::starting(from)).targets().contains(target);
        let candidates: Vec<_> = movable.iter().filter(reaches).collect();
        match candidates[..] {
            [] => self.refuse(legal.must_capture()),
            [only] => self.select(legal, only),
            _ => {
                self.wanted = Some(target);
                self.candidates = candidates.into_iter().collect();
            }
        }
    }

    /// While captures are on offer, a click on a square that only some of them touch keeps those.
    fn narrow_choice(&mut self, square: Square) -> Option<EntryProgress> {
        let Some(Choice::WhichCapture(choices)) = &mut self.choice else { return None };
        let touches = |choice: &RoutedMove| choice.touches(square);
        if !choices.iter().any(touches) {
            self.choice = None;
            return None;
        }
        choices.retain(touches);
        self.previewed_choice = None;
        Some(if let [only] = &choices[..] { EntryProgress::Play(only.clone()) } else { EntryProgress::Nothing })
    }

    /// Sends the selected piece towards `target`: as its next hop if it can be, and otherwise as its end.
    pub(super) fn aim(&mut self, legal: &LegalMoves, target: Square) -> EntryProgress {
        let Some(selected) = self.selected.take() else { return EntryProgress::Nothing };
        *self = self.cleared();
        if let Some(&hop) = selected.next.iter().find(|hop| hop.to == target) {
            let route = selected.begun.then(hop);
            if let Some(played) = legal.completed(&route).filter(|_| legal.next_hops(&route).is_empty()) {
                return EntryProgress::Play(RoutedMove { played, route });
            }
            self.selected = Some(Selection::of(legal, route.clone()));
            return EntryProgress::Hopped(route);
        }
        let completions = legal.completions(&selected.begun, Some(target)).take(MOST_ROUTES);
        let choices: Vec<_> = completions.map(|(played, route)| RoutedMove { played, route }).collect();
        if choices.is_empty() && target != selected.begun.end() {
            self.reject(legal, &selected.begun, target, legal.refuse_target(&selected.begun, target));
        }
        self.selected = Some(selected).filter(|selected| !selected.next.is_empty());
        self.offer(choices)
    }

    fn offer(&mut self, mut choices: Vec<RoutedMove>) -> EntryProgress {
        if choices.len() > 1 {
            self.choice = Some(Choice::WhichCapture(choices));
            return EntryProgress::Nothing;
        }
        choices.pop().map_or(EntryProgress::Nothing, EntryProgress::Play)
    }

    fn reject(&mut self, legal: &LegalMoves, begun: &Route, target: Square, refusal: Refusal) {
        let passes_up_jump = begun.hops.is_empty() && legal.is_plain_move(begun.from, target);
        if legal.rules().capturing == Capturing::OrForfeit && passes_up_jump {
            self.choice = Some(Choice::JumpOrForfeit);
        }
        self.refuse(Some(refusal));
    }

    pub(super) fn type_letter(&mut self, letter: char) {
        let mut typed = std::mem::take(&mut self.typed);
        if typed.len() < LONGEST_TEXT
            && (letter.is_ascii_alphanumeric() || (!typed.is_empty() && "-:× ".contains(letter)))
        {
            typed.push(letter);
        }
        // In mid-capture the text goes on from where the piece stands.
        let selected = self.selected.take().filter(|selected| !selected.begun.hops.is_empty());
        *self = Self { typed, selected, ..self.cleared() };
    }

    /// The squares that the typed text names so far.
    pub(super) fn typed_squares(&self, legal: &LegalMoves) -> Vec<Square> {
        let mut beginnings = (1..=self.typed.len()).rev().filter_map(|end| self.typed.get(..end));
        beginnings.find_map(|text| legal.rules().board().squares_in(text).ok()).unwrap_or_default()
    }

    pub(super) fn play_typed(&mut self, legal: &LegalMoves) -> EntryProgress {
        let text = std::mem::take(&mut self.typed);
        let mut squares = match legal.rules().board().squares_in(&text) {
            Ok(squares) => squares,
            Err(error) => {
                let meant = legal.abbreviated_by(&text).into_iter().take(MOST_ROUTES);
                let choices: Vec<_> = meant.map(|played| RoutedMove { played, route: legal.route(played) }).collect();
                match legal.run_together_squares(&text) {
                    _ if !choices.is_empty() => return self.offer(choices),
                    Some(squares) => squares,
                    None => {
                        self.error = Some(error);
                        return EntryProgress::Nothing;
                    }
                }
            }
        };
        if let [only] = squares[..] {
            return self.click(legal, only);
        }
        if let Some(selected) = self.selected.take() {
            let is_from_start = squares.first() == Some(&selected.begun.from);
            let skipped = usize::from(squares.first() == Some(&selected.begun.end()));
            if !is_from_start {
                squares.splice(..skipped, selected.begun.squares());
            }
        }
        let with_route = |played| RoutedMove {
            played,
            route: legal.spelled_route(&squares, played).unwrap_or_else(|| legal.route(played)),
        };
        let choices: Vec<_> = legal.fitting(&squares).into_iter().take(MOST_ROUTES).map(with_route).collect();
        if choices.is_empty()
            && let [from, .., to] = &squares[..]
        {
            self.reject(legal, &Route::starting(*from), *to, legal.refuse_squares(&squares));
        }
        self.offer(choices)
    }
}
