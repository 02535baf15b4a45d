//! Clicks, drags and typed letters, up to the moment that they make a whole move, and the marks that go with them.

use std::time::Instant;

use super::entry::{Choice, Entry, EntryProgress, RoutedMove, Selection};
use super::motion::{Aftermath, Motion};
use super::scene::Scene;
use crate::app::effect::Sound;
use crate::app::settings::Pace;
use crate::game::Drawing;
use crate::rules::{Cell, LegalMoves, Move, Piece, Position, Reason, Refusal, Removal, Route, Square, SquareSet};
use crate::words::SquareNames;

/// What the user did on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    Click(Cell),
    /// A drag began on this square.
    Lift(Square),
    /// The drag ended on this cell, or off the board.
    Drop(Option<Cell>),
    Hover(Option<Square>),
    /// A letter of a move in notation.
    Type(char),
    Backspace,
    PlayTyped,
    Draw(Drawing),
    /// Escape or a right click.
    Cancel,
    /// One of the captures on offer, by its place among them.
    Choose(usize),
    PreviewChoice(Option<usize>),
    /// The two answers to "jump or forfeit".
    MakeTheJump,
    Forfeit,
}

/// What a gesture came to.
pub(in crate::app) enum Entered {
    /// One jump of a capture that goes on, or a huff.
    Hop,
    Move {
        played: Move,
        route: Route,
        hops_shown: usize,
    },
    Forfeit,
}

#[derive(Debug, Default)]
pub(in crate::app) struct BoardInput {
    pub(in crate::app) entry: Entry,
    /// The moves that are left, once a piece has been huffed.
    after_huff: Option<LegalMoves>,
    motion: Option<Motion>,
    /// A jump that is passed up is only refused, even under rules by which it could lose the game.
    never_forfeits: bool,
}

impl BoardInput {
    pub(in crate::app) fn without_forfeit() -> Self {
        Self { never_forfeits: true, ..Self::default() }
    }

    /// Forgets the move being entered and any motion, for another position.
    pub(in crate::app) fn reset(&mut self) {
        self.entry = self.entry.cleared();
        self.after_huff = None;
        self.motion = None;
    }

    /// Whether there is an unfinished move to take back.
    pub(in crate::app) fn is_begun(&self) -> bool {
        self.entry.is_begun() || self.after_huff.is_some()
    }

    pub(in crate::app) fn is_typing(&self) -> bool {
        !self.entry.typed.is_empty()
    }

    pub(in crate::app) fn typed(&self) -> &str {
        &self.entry.typed
    }

    pub(in crate::app) fn motion(&self) -> Option<&Motion> {
        self.motion.as_ref()
    }

    pub(in crate::app) fn tick(&mut self, now: Instant) {
        self.motion.take_if(|motion| motion.ends() <= now);
    }

    /// Sets a whole move going, of which the first `hops_shown` have been seen, and returns its sound.
    pub(in crate::app) fn animate(&mut self, before: &Position, shown: ShownMove, pace: Pace, now: Instant) -> Sound {
        let ShownMove { played, route, hops_shown } = shown;
        let aftermath = Aftermath { takes_victims: !played.taken().is_empty(), crowns: played.crowns() };
        self.motion = Motion::new(before, route, hops_shown, aftermath, pace, now);
        if played.crowns() {
            Sound::Crowning
        } else if aftermath.takes_victims {
            Sound::Capture
        } else {
            Sound::Move
        }
    }

    pub(in crate::app) fn gesture(
        &mut self,
        gesture: Gesture,
        legal: &LegalMoves,
        pace: Pace,
        now: Instant,
    ) -> Option<Entered> {
        if let Some(square) = self.huff_meant_by(gesture, legal) {
            self.reset();
            self.after_huff = Some(legal.after_huff(square));
            return Some(Entered::Hop);
        }
        let after_huff = self.after_huff.take().filter(|_| gesture != Gesture::Cancel);
        let entered = self.enter(gesture, after_huff.as_ref().unwrap_or(legal), pace, now);
        self.after_huff = after_huff.filter(|_| !matches!(entered, Some(Entered::Move { .. })));
        entered
    }

    fn huff_meant_by(&self, gesture: Gesture, legal: &LegalMoves) -> Option<Square> {
        let square = match gesture {
            Gesture::Click(cell) => legal.rules().board().square_at(cell),
            Gesture::Lift(square) => Some(square),
            Gesture::PlayTyped => legal.rules().board().square(self.typed()),
            _ => None,
        };
        let is_free = self.after_huff.is_none() && self.entry.hops_made() == 0 && self.entry.choice.is_none();
        square.filter(|&square| is_free && legal.huffable().contains(square))
    }

    /// The moves among which the one being entered is.
    pub(super) fn moves_left<'a>(&'a self, legal: &'a LegalMoves) -> &'a LegalMoves {
        self.after_huff.as_ref().unwrap_or(legal)
    }

    fn enter(&mut self, gesture: Gesture, legal: &LegalMoves, pace: Pace, now: Instant) -> Option<Entered> {
        let hops_before = self.entry.hops_made();
        if gesture == Gesture::Forfeit {
            return (self.entry.choice == Some(Choice::JumpOrForfeit)).then_some(Entered::Forfeit);
        }
        let step = self.step(gesture, legal);
        self.entry.choice.take_if(|choice| self.never_forfeits && *choice == Choice::JumpOrForfeit);
        if !matches!(gesture, Gesture::PreviewChoice(_)) {
            let hovered = self.entry.hovered.filter(|&square| legal.rules().board().squares().contains(square));
            self.entry.hover(legal, hovered);
        }
        // A piece that was carried its one hop by hand has nowhere left to glide.
        let was_carried = |route: &Route| matches!(gesture, Gesture::Drop(_)) && route.hops.len() == hops_before + 1;
        match step {
            EntryProgress::Nothing => None,
            EntryProgress::Hopped(route) => {
                let hops_shown = hops_before + usize::from(was_carried(&route));
                self.motion = Motion::new(legal.position(), &route, hops_shown, Aftermath::default(), pace, now);
                Some(Entered::Hop)
            }
            EntryProgress::Play(RoutedMove { played, route }) => {
                self.entry = self.entry.cleared();
                Some(Entered::Move { played, hops_shown: hops_before + usize::from(was_carried(&route)), route })
            }
        }
    }

    fn step(&mut self, gesture: Gesture, legal: &LegalMoves) -> EntryProgress {
        let entry = &mut self.entry;
        match (gesture, &entry.choice) {
            (Gesture::Click(cell), _) => return point_at(entry, legal, cell, Entry::click),
            (Gesture::Drop(Some(cell)), _) => {
                // A piece put back where it was stays selected, even if a capture could end there.
                let stands_on = entry.selected.as_ref().map(|it| legal.rules().board().cell(it.begun.end()));
                if stands_on.is_some_and(|stands_on| stands_on != cell) {
                    return point_at(entry, legal, cell, Entry::aim);
                }
            }
            (Gesture::PlayTyped, _) => return entry.play_typed(legal),
            (Gesture::Choose(index), Some(Choice::WhichCapture(choices))) => {
                return choices.get(index).cloned().map_or(EntryProgress::Nothing, EntryProgress::Play);
            }
            (Gesture::MakeTheJump, Some(Choice::JumpOrForfeit)) => {
                *entry = entry.cleared();
                if let [played] = *legal.as_slice() {
                    return EntryProgress::Play(RoutedMove { played, route: legal.route(played) });
                }
            }
            (Gesture::Cancel, _) => {
                self.motion.take_if(|_| entry.hops_made() > 0);
                *entry = entry.cleared();
            }
            (Gesture::Lift(square), _) if entry.hops_made() == 0 => entry.select(legal, square),
            (Gesture::Hover(square), _) => entry.hovered = square,
            (Gesture::PreviewChoice(index), _) => entry.previewed_choice = index,
            (Gesture::Type(letter), _) => entry.type_letter(letter),
            (Gesture::Backspace, _) => _ = entry.typed.pop(),
            _ => {}
        }
        EntryProgress::Nothing
    }

    pub(in crate::app) fn show_motion(&self, scene: &mut Scene, now: Instant) {
        scene.motion = self.motion.as_ref().map(|motion| motion.at(now));
    }

    /// Adds to a scene of `legal`'s position all that a person who is to move there sees.
    pub(in crate::app) fn show_entry(&self, scene: &mut Scene, legal: &LegalMoves) {
        let entry = &self.entry;
        let legal = self.moves_left(legal);
        if legal.huffed().is_some() {
            scene.position = *legal.position();
        }
        scene.pointed_at = legal.huffable();
        scene.is_move_begun = self.is_begun();
        scene.movable = legal.on_the_board().map(Move::from).collect();
        scene.liftable = scene.position.occupied();
        scene.is_compulsory = !legal.forced_captors().is_empty();
        scene.selected = entry.typed_squares(legal).into_iter().collect();
        if let Some(selection) = &entry.selected {
            show_half_made_move(scene, legal, selection);
        }
        if scene.look.shows_moves {
            scene.ringed = scene.movable - scene.selected;
            if let Some(selection) = entry.selected.as_ref().filter(|_| entry.choice.is_none()) {
                show_options(scene, legal, selection, entry.preview.as_ref());
            }
        }
        self.show_answers(scene, legal);
    }

    /// Draws the one capture that has to be made, for a beginner who would not know what a gold ring asks.
    pub(in crate::app) fn show_only_capture(&self, scene: &mut Scene, legal: &LegalMoves) {
        if let [only] = *legal.as_slice()
            && scene.is_compulsory
            && scene.look.shows_moves
            && self.entry.selected.is_none()
        {
            show_routes(scene, legal, &[&legal.route(only)], 0);
        }
    }

    /// Refusals and choices are asked for, so they show even while the possible moves do not.
    fn show_answers(&self, scene: &mut Scene, legal: &LegalMoves) {
        let entry = &self.entry;
        if !entry.candidates.is_empty() {
            scene.ringed = entry.candidates;
            scene.pointed_at = entry.candidates;
            scene.targets = entry.wanted.into_iter().collect();
        }
        if let Some(Choice::WhichCapture(choices)) = &entry.choice {
            let previewed = entry.previewed_choice.and_then(|index| choices.get(index));
            let routes: Vec<_> =
                previewed.map_or(&choices[..], std::slice::from_ref).iter().map(|it| &it.route).collect();
            show_routes(scene, legal, &routes, entry.hops_made());
            let common = choices.iter().fold(scene.victims(), |common, choice| common & choice.route.victims());
            scene.pointed_at = scene.victims() - common;
            if scene.look.names == SquareNames::Hidden {
                scene.numbered = telling_victims(choices);
            }
        } else if let Some(refusal) = entry.refusal() {
            let Some(route) = &refusal.instead else {
                scene.pointed_at = refusal.squares();
                if !scene.is_compulsory {
                    scene.ringed = scene.ringed - scene.pointed_at;
                }
                return;
            };
            scene.targets = SquareSet::EMPTY;
            scene.selected = scene.selected & scene.movable;
            scene.ringed = (refusal.squares() & scene.movable) - scene.selected;
            scene.pointed_at = scene.ringed;
            show_routes(scene, legal, &[route], entry.hops_made());
        }
    }
}

/// A move to animate.
pub(in crate::app) struct ShownMove<'a> {
    pub(in crate::app) played: Move,
    pub(in crate::app) route: &'a Route,
    /// The hops that the user has already made by hand.
    pub(in crate::app) hops_shown: usize,
}

fn point_at(
    entry: &mut Entry,
    legal: &LegalMoves,
    cell: Cell,
    input: fn(&mut Entry, &LegalMoves, Square) -> EntryProgress,
) -> EntryProgress {
    let Some(square) = legal.rules().board().square_at(cell) else {
        let piece = entry.selected.as_ref().map(|selected| selected.begun.end());
        entry.refuse(piece.map(|piece| Refusal::new(Reason::WrongLine, piece)));
        return EntryProgress::Nothing;
    };
    input(entry, legal, square)
}

/// For each capture, counted from 1, a victim that no other takes.
fn telling_victims(choices: &[RoutedMove]) -> Vec<(Square, usize)> {
    let is_telling = |&victim: &Square| choices.iter().filter(|it| it.route.victims().contains(victim)).count() == 1;
    let victims = choices.iter().map(|choice| choice.route.victims().iter().find(is_telling));
    victims.zip(1..).filter_map(|(victim, number)| Some((victim?, number))).collect()
}

fn piece_after(legal: &LegalMoves, route: &Route) -> Piece {
    let side = legal.position().turn();
    if legal.is_king_after(route) { Piece::king(side) } else { Piece::man(side) }
}

/// Between two jumps the piece stands where it has landed.
fn show_half_made_move(scene: &mut Scene, legal: &LegalMoves, selection: &Selection) {
    let begun = &selection.begun;
    if !selection.next.is_empty() {
        scene.selected = scene.selected | begun.end().into();
    }
    scene.reachable = selection.targets();
    if begun.hops.is_empty() {
        return;
    }
    let lifted = if scene.rules.removal == Removal::AtOnce { begun.victims() } else { SquareSet::EMPTY };
    for square in (lifted | begun.from.into()).iter() {
        scene.position = scene.position.with_piece(square, None);
    }
    scene.position = scene.position.with_piece(begun.end(), Some(piece_after(legal, begun)));
    scene.jumped = begun.victims() - lifted;
    scene.movable = begun.end().into();
    scene.liftable = scene.movable;
}

/// One capture shows whole. Of several, only the way that they share shows, and where they part or end.
fn show_options(scene: &mut Scene, legal: &LegalMoves, selection: &Selection, preview: Option<&Selection>) {
    let shown = preview.filter(|preview| !preview.routes.is_empty()).unwrap_or(selection);
    let hops_made = selection.begun.hops.len();
    scene.targets = selection.targets();
    let Some((first, others)) = shown.routes.split_first() else { return };
    if others.is_empty() {
        return show_routes(scene, legal, &[first], hops_made);
    }
    let is_shared = |&index: &usize| others.iter().all(|other| other.hops.get(index) == first.hops.get(index));
    let shared = (0..first.hops.len()).take_while(is_shared).count();
    let partings = shown.routes.iter().filter_map(|route| route.hops.get(shared));
    scene.targets = scene.targets | partings.map(|hop| hop.to).collect();
    let shared_way = Route { hops: first.hops[..shared].to_vec(), ..*first };
    scene.routes = remainder(&shared_way, hops_made).into_iter().collect();
}

fn show_routes(scene: &mut Scene, legal: &LegalMoves, routes: &[&Route], hops_made: usize) {
    scene.routes = routes.iter().filter_map(|route| remainder(route, hops_made)).collect();
    scene.destination = routes.first().map(|route| (route.end(), piece_after(legal, route)));
}

/// What is left of `route` after `hops_made` of its hops; `None` if nothing is.
fn remainder(route: &Route, hops_made: usize) -> Option<Route> {
    let hops = route.hops.get(hops_made..).filter(|hops| !hops.is_empty())?.to_vec();
    Some(Route { from: route.squares().nth(hops_made)?, hops, ..*route })
}
