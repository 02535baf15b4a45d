//! The game with a club player's tools out: its notes, drawings and analysis, and a list of games beside it.

mod analysis;
mod annotation;
mod list;

use std::time::Duration;

pub(crate) use self::analysis::{Analysis, Line};
pub(crate) use self::annotation::Annotation;
pub(crate) use self::list::{ListInput, ListView, Section};
use super::behaviour::Behaviour;
use super::play::{Mode, Play};
use crate::app::action::{Action, ListAction, PageAction, PlayAction};
use crate::app::board::{Gesture, Prompt, Scene, Tone};
use crate::app::document::Edit;
use crate::app::job::PROGRESS_INTERVAL;
use crate::app::keeping::{GameList, Source};
use crate::app::shared::Shared;
use crate::app::view::{self, Prose};
use crate::computer::TableSize;
use crate::game::{Game, Mark, NodeId};
use crate::library::Query;
use crate::rules::Move;
use crate::words::{SquareNames, sentence};

#[derive(Clone, Debug)]
pub(crate) enum StudyInput {
    GoTo(NodeId),
    /// A click on the graph.
    GoToPly(usize),
    Comment(NodeId, String),
    Judge(Option<Mark>),
    /// Whether a diagram is printed at the move on view.
    SwitchDiagram,
    RubOut,
    CloseAnnotation,
    /// One of the best lines, and how many of its moves to show. The rest can be stepped through.
    StepInto(Vec<Move>, usize),
    List(ListInput),
}

pub(crate) struct Study {
    pub(crate) play: Play,
    pub(crate) prose: Prose,
    pub(crate) analysis: Option<Analysis>,
    pub(crate) annotation: Option<Annotation>,
    /// The list itself outlives this, with its search.
    pub(crate) list: Option<Source>,
    /// What the list is yet to be searched for: the mark of a match, or nothing.
    search: Option<String>,
}

impl Study {
    /// The tools, with the one that `action` names at work.
    pub(super) fn opened_by(action: PageAction, shared: &mut Shared) -> Self {
        let mut study = Self {
            play: Play::new(Mode::Study, shared),
            prose: Prose::of(shared.document()),
            analysis: None,
            annotation: None,
            list: None,
            search: None,
        };
        if matches!(action, PageAction::MatchGames | PageAction::OurGames) {
            study.list = Some(Source::OurGames);
            study.search =
                Some(if action == PageAction::MatchGames { shared.workspace.match_mark() } else { String::new() });
        } else if action != PageAction::Study {
            study.perform(action.into(), shared);
        }
        study
    }

    /// Whether `game` has variations, comments or drawings to show. A problem's moves stay hidden at its start.
    pub(super) fn suits(game: &Game) -> bool {
        let tree = game.tree();
        let has_notes = |node| tree.variations(node).next().is_some() || !view::remarks(tree, node).is_empty();
        let is_drawn_on = |node: NodeId| !tree[node].notes().drawings(tree.rules().board()).is_empty();
        tree.all().into_iter().any(|node| is_drawn_on(node) || !view::is_posed(game) && has_notes(node))
    }

    pub(super) fn input(&mut self, input: StudyInput, shared: &mut Shared) {
        match input {
            StudyInput::GoTo(node) => self.play.browse(node, shared),
            StudyInput::GoToPly(ply) => {
                if let Some(node) = self.annotation.as_ref().and_then(|annotation| annotation.node(ply)) {
                    self.play.browse(node, shared);
                }
            }
            StudyInput::Comment(node, text) => shared.edit(Edit::Comment(node, text)),
            StudyInput::Judge(mark) => shared.edit(Edit::Judge(mark)),
            StudyInput::SwitchDiagram => shared.edit(Edit::Switch(Mark::DIAGRAM)),
            StudyInput::RubOut => shared.edit(Edit::Draw(None)),
            StudyInput::StepInto(line, shown) => self.play.look_along(&line, shown, shared),
            StudyInput::CloseAnnotation => self.annotation = None,
            StudyInput::List(_) if self.list.is_none() => {}
            StudyInput::List(input) => {
                if let ListInput::Play(played) = input {
                    self.play.look_along(&[played], 1, shared);
                }
                list::take(input, shared);
            }
        }
    }

    /// Whether the board stands alone, with nothing that tells of the coming moves.
    pub(crate) fn is_projected(&self) -> bool {
        self.play.mode == Mode::Projector
    }

    /// Whether the prompt says more than whose turn it is, which the board shows.
    pub(in crate::app) fn has_news(&self, shared: &Shared) -> bool {
        let is_news = |prompt: Prompt| !prompt.offers.is_empty() || matches!(prompt.tone, Tone::Refused | Tone::Duty);
        self.play.has_news(shared) || self.prompt(shared).is_some_and(is_news)
    }

    fn can_carry_on(&self, shared: &Shared) -> bool {
        self.list == Some(Source::OurGames) && shared.document().is_playing() && shared.game().line().len() > 1
    }

    /// With a list, Undo goes no further back than the edits, so that a look through old games takes none of their moves.
    fn undoes_in_game(&self, shared: &Shared) -> bool {
        let document = shared.document();
        let has_edit = self.list.is_none() || document.is_edited() || document.is_looking();
        has_edit && self.play.allows(PlayAction::Undo.into(), shared)
    }

    /// Our games is put away altogether, since a family has asked for no tools.
    fn switch_list(&mut self, source: Source, shared: &mut Shared) {
        match self.list {
            Some(Source::OurGames) if source == Source::OurGames => shared.leave(),
            list => self.list = Some(source).filter(|_| list != Some(source)),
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
            Action::Page(PageAction::Study | PageAction::Analysis | PageAction::OurGames) => true,
            Action::Page(PageAction::Games) => shared.workspace.file().is_some(),
            Action::Page(PageAction::Annotate) => shared.game().line().len() > 1,
            Action::Play(PlayAction::Projector) => true,
            Action::Play(PlayAction::Undo) => {
                let restores = self.list.is_some() && shared.workspace.allows_on_list(ListAction::RestoreGames);
                self.undoes_in_game(shared) || restores
            }
            _ => self.play.allows(action, shared),
        }
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {
        if matches!(action, Action::Page(_)) {
            self.play.mode = Mode::Study;
        }
        match action {
            Action::Page(PageAction::Study) => shared.leave(),
            Action::Page(PageAction::OurGames) => self.switch_list(Source::OurGames, shared),
            Action::Page(PageAction::Games) => self.switch_list(Source::File, shared),
            Action::Page(PageAction::Analysis) if self.analysis.is_some() => self.analysis = None,
            Action::Page(PageAction::Analysis) => self.analysis = Some(Analysis::start(None, shared)),
            Action::Page(PageAction::Annotate) => self.annotation = Some(Annotation::start(shared)),
            Action::Play(PlayAction::Projector) => {
                self.play.mode = if self.is_projected() { Mode::Study } else { Mode::Projector };
                self.analysis = None;
            }
            Action::Play(PlayAction::Undo) if !self.undoes_in_game(shared) => {
                shared.request_action(ListAction::RestoreGames)
            }
            Action::Play(PlayAction::Resume) if shared.document().is_playing() && shared.game().can_run_clock() => {
                shared.request_action(PageAction::CarryOn)
            }
            _ => self.play.perform(action, shared),
        }
    }

    fn is_on(&self, action: Action) -> bool {
        action == PageAction::Study
            || self.list.is_some_and(|list| action == list.switch())
            || (action == PageAction::Analysis && self.analysis.is_some())
            || (action == PlayAction::Projector && self.is_projected())
            || self.play.is_on(action)
    }

    fn gesture(&mut self, gesture: Gesture, shared: &mut Shared) {
        let is_idle = !self.play.has_news(shared) && !self.play.board.is_begun();
        match gesture {
            Gesture::Draw(drawing) => shared.edit(Edit::Draw(Some(drawing))),
            Gesture::Cancel if is_idle && self.is_projected() => self.play.mode = Mode::Study,
            Gesture::Cancel if is_idle && self.list == Some(Source::OurGames) => shared.leave(),
            _ => self.play.gesture(gesture, shared),
        }
    }

    fn tick(&mut self, shared: &mut Shared) {
        self.annotation.take_if(|annotation| !annotation.follow(shared));
        self.play.tick(shared);
        self.analysis.take_if(|analysis| !analysis.follow(shared));
        if let Some(text) = self.search.take() {
            for (_, games) in shared.workspace.lists_mut() {
                games.query = Query { text: text.clone(), descending: text.is_empty(), ..Query::default() };
            }
        }
        if self.prose.revision != shared.document().stamps().revision {
            self.prose = Prose::of(shared.document());
        }
    }

    fn next_frame(&self, shared: &Shared) -> Option<Duration> {
        let reading = self.list.and(shared.workspace.lists().into_iter().find_map(|(_, it)| GameList::progress(it)));
        let progress = self.annotation.as_ref().and_then(Annotation::progress).or(reading).map(|_| PROGRESS_INTERVAL);
        self.play.next_frame(shared).into_iter().chain(progress).min()
    }

    fn wanted_tables(&self, shared: &Shared) -> Option<TableSize> {
        let is_analysing = self.analysis.as_ref().is_some_and(Analysis::is_built_in);
        is_analysing.then_some(TableSize::Large).max(self.play.wanted_tables(shared))
    }

    fn scene(&self, shared: &Shared) -> Option<Scene> {
        let mut scene = self.play.scene(shared)?;
        scene.can_draw = true;
        if let Some(analysis) = &self.analysis {
            scene.evaluation = analysis.expectation(shared.document());
            let is_idle = scene.selected.is_empty() && scene.arrows.is_empty();
            scene.arrows.extend(analysis.arrow(shared.game()).filter(|_| is_idle));
        }
        // The notes name squares.
        if self.is_projected() || shared.settings.coordinates.is_none() {
            scene.look.names = SquareNames::Shown;
        }
        scene.has_large_names = self.is_projected();
        Some(scene)
    }

    fn prompt(&self, shared: &Shared) -> Option<Prompt> {
        if let Some(flash) = shared.notices.flash.as_ref().filter(|flash| !flash.offers.is_empty()) {
            return Some(flash.clone());
        }
        let prompt = self.play.prompt(shared)?;
        let game = shared.game();
        let only = |action: Action| Prompt { offers: Vec::new(), ..prompt.clone() }.offering(action);
        Some(if self.can_carry_on(shared) {
            only(PageAction::CarryOn.into())
        } else if game.is_score_sheet && shared.workspace.file_game().is_some() && prompt.offers.is_empty() {
            only(PageAction::EnterScoreSheet.into())
        } else if shared.document().shows_answer && !self.play.has_news(shared) {
            let composing = Prompt { sentence: sentence!("problem-composing"), tone: Tone::Calm, ..prompt };
            // In a variation, the way back to the main line takes the second button.
            let has_room = composing.offers.is_empty();
            let composing = composing.offering(PageAction::AddProblem);
            if has_room { composing.offering(PageAction::CorrectDiagram) } else { composing }
        } else {
            prompt
        })
    }
}
