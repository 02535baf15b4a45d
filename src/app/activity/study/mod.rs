//! The game with a club player's tools out: variations, comments, analysis and annotation.

mod analysis;
mod annotation;

use std::time::Duration;

use self::analysis::Analysis;
use self::annotation::Annotation;
use super::behaviour::Behaviour;
use super::play::{Play, PlayInput};
use crate::app::action::Action;
use crate::app::board::{Gesture, Prompt, Scene};
use crate::app::document::Edit;
use crate::app::job::PROGRESS_INTERVAL;
use crate::app::shared::Shared;
use crate::app::view;
use crate::game::{Game, Mark, NodeId};

#[derive(Clone, Debug)]
pub(crate) enum StudyInput {
    GoTo(NodeId),
    /// A click on the graph.
    GoToPly(usize),
    Comment(NodeId, String),
    Judge(Option<Mark>),
    CloseAnnotation,
}

pub(crate) struct Study {
    pub(crate) play: Play,
    pub(crate) analysis: Option<Analysis>,
    pub(crate) annotation: Option<Annotation>,
}

impl Study {
    /// The tools, with the one that `action` names at work.
    pub(super) fn opened_by(action: Action, shared: &mut Shared) -> Self {
        let mut study = Self { play: Play::with_study(true, shared), analysis: None, annotation: None };
        if action != Action::Study {
            study.perform(action, shared);
        }
        study
    }

    /// Whether `game` has variations or comments to show. A problem's would give its answer away.
    pub(super) fn suits(game: &Game) -> bool {
        let tree = game.tree();
        !view::is_problem(game)
            && tree
                .all()
                .into_iter()
                .any(|node| tree.variations(node).next().is_some() || !view::remarks(tree, node).is_empty())
    }

    pub(super) fn input(&mut self, input: StudyInput, shared: &mut Shared) {
        match input {
            StudyInput::GoTo(node) => self.play.input(PlayInput::GoTo(node), shared),
            StudyInput::GoToPly(ply) => {
                if let Some(node) = self.annotation.as_ref().and_then(|annotation| annotation.node(ply)) {
                    self.play.input(PlayInput::GoTo(node), shared);
                }
            }
            StudyInput::Comment(node, text) => shared.document.apply(Edit::Comment(node, text), shared.now),
            StudyInput::Judge(mark) => shared.document.apply(Edit::Judge(mark), shared.now),
            StudyInput::CloseAnnotation => self.annotation = None,
        }
    }
}

impl Behaviour for Study {
    fn allows(&self, action: Action, shared: &Shared) -> bool {
        match action {
            Action::Study | Action::Analysis => true,
            Action::Annotate => shared.game().line().len() > 1,
            _ => self.play.allows(action, shared),
        }
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {
        match action {
            Action::Study => shared.leave(),
            Action::Analysis if self.analysis.is_some() => self.analysis = None,
            Action::Analysis => self.analysis = Some(Analysis::start(&shared.document, &shared.jobs)),
            Action::Annotate => self.annotation = Some(Annotation::start(shared)),
            _ => self.play.perform(action, shared),
        }
    }

    fn is_on(&self, action: Action) -> bool {
        action == Action::Study || (action == Action::Analysis && self.analysis.is_some()) || self.play.is_on(action)
    }

    fn gesture(&mut self, gesture: Gesture, shared: &mut Shared) {
        self.play.gesture(gesture, shared);
    }

    fn tick(&mut self, shared: &mut Shared) {
        self.annotation.take_if(|annotation| !annotation.follow(shared));
        self.play.tick(shared);
        if let Some(analysis) = &mut self.analysis {
            analysis.follow(&shared.document, &shared.jobs);
        }
    }

    fn next_frame(&self, shared: &Shared) -> Option<Duration> {
        let progress = self.annotation.as_ref().and_then(Annotation::progress).map(|_| PROGRESS_INTERVAL);
        self.play.next_frame(shared).into_iter().chain(progress).min()
    }

    fn scene(&self, shared: &Shared) -> Option<Scene> {
        let evaluation = self.analysis.as_ref().and_then(|analysis| analysis.expectation(&shared.document));
        self.play.scene(shared).map(|scene| Scene { evaluation, ..scene })
    }

    fn prompt(&self, shared: &Shared) -> Option<Prompt> {
        self.play.prompt(shared)
    }

    fn fen(&self, shared: &Shared) -> Option<String> {
        self.play.fen(shared)
    }

    fn shows_game(&self) -> bool {
        true
    }

    fn is_typing(&self) -> bool {
        self.play.is_typing()
    }
}
