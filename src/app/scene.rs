//! What a board shows: its pieces and its marks. The board widget paints this and knows no rule.

use super::{App, Question};
use crate::rules::{Move, Piece, Position, Removal, Route, Rules, Side, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TrailKind {
    /// A capture that can be made.
    Possible,
    /// One of several on offer, by its place among them.
    Choice(usize),
    Hint,
}

/// A route drawn on the board, from the hop after those already made.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trail {
    pub(crate) route: Route,
    pub(crate) hops_made: usize,
    pub(crate) kind: TrailKind,
}

#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub(crate) rules: Rules,
    pub(crate) bottom: Side,
    pub(crate) position: Position,
    pub(crate) coordinates: bool,
    /// Pieces that have been jumped and are still in the way.
    pub(crate) ghosts: SquareSet,
    /// The pieces that can be picked up to some purpose.
    pub(crate) movable: SquareSet,
    /// The pieces of which one must capture, and the first victims that they have.
    pub(crate) ringed: SquareSet,
    pub(crate) threatened: SquareSet,
    pub(crate) selected: SquareSet,
    /// The squares that a click would send the piece to, and those of them that are marked.
    pub(crate) reachable: SquareSet,
    pub(crate) targets: SquareSet,
    /// What a refusal points at.
    pub(crate) culprits: SquareSet,
    pub(crate) trails: Vec<Trail>,
    pub(crate) last_route: Option<Route>,
}

impl Scene {
    /// A position with no marks.
    pub(crate) fn plain(rules: &Rules, position: Position, bottom: Side) -> Self {
        let none = SquareSet::EMPTY;
        Self {
            rules: *rules,
            bottom,
            position,
            coordinates: false,
            ghosts: none,
            movable: none,
            ringed: none,
            threatened: none,
            selected: none,
            reachable: none,
            targets: none,
            culprits: none,
            trails: Vec::new(),
            last_route: None,
        }
    }

    /// A position with the moves of its one white piece drawn in, for the rules page.
    pub(crate) fn example(rules: &Rules, position: Position) -> Self {
        let legal = rules.legal_moves(&position);
        let moves = || legal.iter().filter(|_| position != rules.start());
        let trail = |capture| Trail { route: legal.route(capture), hops_made: 0, kind: TrailKind::Possible };
        let (targets, trails) =
            (moves().map(Move::to).collect(), moves().filter(|it| it.is_capture()).map(trail).collect());
        Self {
            targets,
            trails,
            ..Self::plain(rules, position, if position == rules.start() { rules.first } else { Side::White })
        }
    }

    fn add_trails<'a>(&mut self, routes: impl IntoIterator<Item = &'a Route>, hops_made: usize) {
        self.trails.extend(routes.into_iter().map(|route| Trail {
            route: route.clone(),
            hops_made,
            kind: TrailKind::Possible,
        }));
    }
}

impl App {
    pub(crate) fn scene(&self) -> Scene {
        let mut scene = Scene::plain(self.game().rules(), *self.position_on_board(), self.bottom());
        scene.coordinates = self.settings.coordinates;
        if self.editor.is_some() {
            scene.movable = scene.position.occupied();
            return scene;
        }
        scene.last_route.clone_from(&self.view.last_route);
        if self.accepts_moves() {
            self.show_half_made_move(&mut scene);
            self.show_options(&mut scene);
            self.show_answers(&mut scene);
        }
        scene
    }

    /// Between two jumps the piece stands where it has landed.
    fn show_half_made_move(&self, scene: &mut Scene) {
        let Some(begun) = self.entry.selected.as_ref().map(|selected| &selected.begun) else { return };
        scene.selected = begun.end().into();
        let side = scene.position.turn();
        let piece = if self.game().legal_moves().is_king_after(begun) { Piece::king(side) } else { Piece::man(side) };
        let lifted = if scene.rules.removal == Removal::AtOnce { begun.victims() } else { SquareSet::EMPTY };
        let emptied = (lifted | begun.from.into())
            .iter()
            .fold(scene.position, |position, square| position.with_piece(square, None));
        (scene.position, scene.ghosts) = (emptied.with_piece(begun.end(), Some(piece)), begun.victims() - lifted);
    }

    fn show_options(&self, scene: &mut Scene) {
        let (entry, legal, hops_made) = (&self.entry, self.game().legal_moves(), self.entry.hops_made());
        scene.movable = if hops_made > 0 { scene.selected } else { legal.iter().map(Move::from).collect() };
        scene.reachable = entry.selected.as_ref().map_or(SquareSet::EMPTY, |selected| selected.targets());
        scene.selected = scene.selected | entry.typed_squares(legal).into_iter().collect();
        if !self.settings.move_hints || entry.question.is_some() {
            return;
        }
        if hops_made == 0 {
            scene.ringed = legal.forced_captors();
        }
        let hovered =
            entry.preview.as_ref().filter(|preview| !preview.targets().is_empty() || entry.selected.is_some());
        if let Some(prospects) = entry.selected.as_ref().or(hovered) {
            scene.targets = prospects.targets();
            scene.add_trails(&hovered.filter(|it| !it.routes.is_empty()).unwrap_or(prospects).routes, hops_made);
        }
        if scene.trails.is_empty() && hops_made == 0 {
            scene.threatened = self.view.threatened;
        }
    }

    /// Refusals, questions and hints are asked for, so they show even with move hints off.
    fn show_answers(&self, scene: &mut Scene) {
        let hops_made = self.entry.hops_made();
        if let Some(Question::WhichCapture(choices)) = &self.entry.question {
            let trail = |(index, (_, route)): (usize, &(Move, Route))| Trail {
                route: route.clone(),
                hops_made,
                kind: TrailKind::Choice(index),
            };
            scene.trails = choices.iter().enumerate().map(trail).collect();
        } else if let Some(refusal) = self.entry.refusal() {
            match &refusal.instead {
                Some(route) => {
                    scene.ringed = refusal.squares() & scene.position.occupied();
                    scene.trails.clear();
                    scene.add_trails([route], hops_made);
                }
                None => scene.culprits = refusal.squares(),
            }
        } else if let Some(route) = self.coach.hint.as_ref().filter(|_| hops_made == 0) {
            scene.trails.push(Trail { route: route.clone(), hops_made, kind: TrailKind::Hint });
        }
    }

    /// The square on which a drag may begin: any own piece, so that one which cannot move is told why.
    pub(crate) fn can_lift(&self, square: Square) -> bool {
        match (&self.editor, self.entry.selected.as_ref().filter(|_| self.entry.hops_made() > 0)) {
            (Some(editor), _) => editor.position.occupied().contains(square),
            (None, Some(selected)) => selected.begun.end() == square,
            (None, None) => self.accepts_moves() && self.game().position().occupied().contains(square),
        }
    }
}
