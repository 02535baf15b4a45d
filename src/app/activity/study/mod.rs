//! The game with a club player's tools out: variations, comments, analysis and annotation.

mod analysis;
mod annotation;

use std::time::Duration;

pub(crate) use self::analysis::{Analysis, Line};
use self::annotation::Annotation;
use super::behaviour::Behaviour;
use super::play::{Mode, Play, PlayInput};
use crate::app::action::Action;
use crate::app::board::Scene;
use crate::app::document::Edit;
use crate::app::job::PROGRESS_INTERVAL;
use crate::app::shared::Shared;
use crate::app::view;
use crate::game::{Game, Mark, NodeId};
use crate::rules::Move;

#[derive(Clone, Debug)]
pub(crate) enum StudyInput {
    GoTo(NodeId),
    /// A click on the graph.
    GoToPly(usize),
    Comment(NodeId, String),
    Judge(Option<Mark>),
    CloseAnnotation,
    /// The beginning of one of the best lines.
    StepInto(Vec<Move>),
}

pub(crate) struct Study {
    pub(crate) play: Play,
    pub(crate) analysis: Option<Analysis>,
    pub(crate) annotation: Option<Annotation>,
}

impl Study {
    /// The tools, with the one that `action` names at work.
    pub(super) fn opened_by(action: Action, shared: &mut Shared) -> Self {
        let mut study = Self { play: Play::with_mode(Mode::Study, shared), analysis: None, annotation: None };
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
            StudyInput::StepInto(line) => self.play.try_line(&line, shared),
            StudyInput::CloseAnnotation => self.annotation = None,
        }
    }
}

impl Behaviour for Study {
    fn inner(&self) -> Option<&dyn Behaviour> {
        Some(&self.play)
    }

    fn inner_mut(&mut self) -> Option<&mut dyn Behaviour> {
        Some(&mut self.play)
    }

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
            Action::Analysis => self.analysis = Some(Analysis::start(shared)),
            Action::Annotate => self.annotation = Some(Annotation::start(shared)),
            _ => self.play.perform(action, shared),
        }
    }

    fn is_on(&self, action: Action) -> bool {
        action == Action::Study || (action == Action::Analysis && self.analysis.is_some()) || self.play.is_on(action)
    }

    fn tick(&mut self, shared: &mut Shared) {
        self.annotation.take_if(|annotation| !annotation.follow(shared));
        self.play.tick(shared);
        self.analysis.take_if(|analysis| !analysis.follow(shared));
    }

    fn next_frame(&self, shared: &Shared) -> Option<Duration> {
        let progress = self.annotation.as_ref().and_then(Annotation::progress).map(|_| PROGRESS_INTERVAL);
        let solving = self.analysis.as_ref().and(shared.tablebases.progress()).map(|_| Duration::from_secs(1));
        self.play.next_frame(shared).into_iter().chain(progress).chain(solving).min()
    }

    fn wants_tablebases(&self, shared: &Shared) -> bool {
        self.analysis.as_ref().is_some_and(Analysis::is_built_in) || self.play.wants_tablebases(shared)
    }

    fn scene(&self, shared: &Shared) -> Option<Scene> {
        let evaluation = self.analysis.as_ref().and_then(|analysis| analysis.expectation(&shared.document));
        self.play.scene(shared).map(|scene| Scene { evaluation, ..scene })
    }
}
