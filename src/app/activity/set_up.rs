//! Setting up a position. The game underneath is untouched until the user is done.

use super::behaviour::Behaviour;
use crate::app::action::{Action, PageAction, PlayAction};
use crate::app::board::{Gesture, Prompt, Scene, Tone};
use crate::app::document::Edit;
use crate::app::keeping::FileRequest;
use crate::app::settings::{RuleSet, position_game};
use crate::app::shared::Shared;
use crate::game::{Game, NodeId};
use crate::rules::{Cell, FenError, Goal, Piece, Position, Rules, Side, Square, SquareSet};
use crate::words::{self, Sentence, sentence, tr};

/// What the position is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    Game,
    NewProblem,
    /// The start of the problem on the board.
    Correction,
}

#[derive(Clone, Debug)]
pub(crate) enum SetUpInput {
    /// The piece that a click places; `None` rubs out.
    Brush(Option<Piece>),
    Turn(Side),
    Task(String),
    Clear,
    Reset,
    Done,
}

pub(crate) struct SetUp {
    pub(crate) position: Position,
    pub(crate) brush: Option<Piece>,
    pub(crate) aim: Aim,
    pub(crate) task: String,
    set: RuleSet,
    rules: Rules,
    lifted: Option<Square>,
}

impl SetUp {
    /// `on_screen` are the rules for a new problem.
    pub(super) fn opened_by(page: PageAction, on_screen: RuleSet, shared: &Shared) -> Self {
        let game = shared.game();
        let (aim, set, position, task) = match page {
            PageAction::AddProblem => {
                let position = Position::empty(on_screen.rules().first);
                (Aim::NewProblem, on_screen, position, String::new())
            }
            PageAction::CorrectDiagram => {
                (Aim::Correction, RuleSet::of(game), *game.start(), game.tree()[NodeId::ROOT].notes().words())
            }
            _ => (Aim::Game, RuleSet::of(game), game.position().as_set_up(), String::new()),
        };
        let rules = if aim == Aim::NewProblem { set.rules() } else { *game.rules() };
        Self { position, brush: Some(Piece::man(Side::White)), aim, task, rules, set, lifted: None }
    }

    fn finish(&self, shared: &mut Shared) {
        let (start, _) = self.rules.crown_stranded_men(&self.position);
        match self.aim {
            Aim::Game => shared.request_file(FileRequest::SetUp(position_game(&self.set, start).into(), None)),
            Aim::NewProblem => {
                let mut game = Game::from_position(&self.rules, start);
                game.rules_name.clone_from(&self.set.name);
                game.imported = true;
                game.notes_mut(NodeId::ROOT).comment = self.task.trim().to_owned();
                shared.request_file(FileRequest::AddProblem(game.into()));
            }
            Aim::Correction => {
                let moves = shared.game().moves().count();
                let document = shared.workspace.document_mut();
                document.browse(NodeId::ROOT, shared.now);
                document.show_answer();
                shared.edit(Edit::Pose(start, self.task.trim().to_owned()));
                if shared.game().moves().count() < moves {
                    shared.notices.confirm(sentence!("problem-unfitting"));
                }
                shared.leave();
            }
        }
    }

    /// Why no game can be played from the position, if none can.
    pub(crate) fn obstacle(&self) -> Option<String> {
        let (position, _) = self.rules.crown_stranded_men(&self.position);
        if let Some(side) = Side::BOTH.into_iter().find(|&side| position.pieces(side).is_empty()) {
            Some(tr!("editor-no-pieces", player = words::side_name(side)))
        } else if self.rules.is_too_crowded(&position) {
            Some(words::fen_error(&FenError::TooCrowded))
        } else if self.rules.goal == Goal::FirstKing && !position.kings().is_empty() {
            Some(tr!("editor-king-has-won"))
        } else {
            self.rules.winner(&position).map(|_| tr!("editor-no-move", player = words::side_name(position.turn())))
        }
    }

    fn stranded_men(&self) -> SquareSet {
        self.rules.crown_stranded_men(&self.position).1
    }

    /// What could not have come about in play, though a game can start from it.
    fn oddity(&self) -> Option<String> {
        if !self.stranded_men().is_empty() {
            return Some(tr!("editor-stranded", count = self.stranded_men().len()));
        }
        let most = self.rules.start().pieces(Side::White).len();
        let crowded = Side::BOTH.into_iter().find(|&side| self.position.pieces(side).len() > most)?;
        Some(tr!("editor-too-many", player = words::side_name(crowded), most = most))
    }

    pub(super) fn input(&mut self, input: SetUpInput, shared: &mut Shared) {
        match input {
            SetUpInput::Brush(brush) => self.brush = brush,
            SetUpInput::Turn(side) => self.position = self.position.with_turn(side),
            SetUpInput::Task(task) => self.task = task,
            SetUpInput::Clear => self.position = Position::empty(self.position.turn()),
            SetUpInput::Reset => self.position = self.rules.start(),
            SetUpInput::Done if self.obstacle().is_some() => {}
            SetUpInput::Done => self.finish(shared),
        }
    }

    /// A piece dragged off the board is removed.
    fn drop_on(&mut self, cell: Option<Cell>) {
        let Some(from) = self.lifted.take() else { return };
        let piece = self.position.piece_at(from);
        self.position = self.position.with_piece(from, None);
        if let Some(cell) = cell.filter(|_| piece.is_some()) {
            self.position = self.position.with_piece(self.rules.board().square_at(cell).unwrap_or(from), piece);
        }
    }
}

impl Behaviour for SetUp {
    fn allows(&self, action: Action, _: &Shared) -> bool {
        action == PlayAction::Flip
    }

    fn perform(&mut self, _: Action, shared: &mut Shared) {
        shared.bottom = !shared.bottom;
    }

    fn gesture(&mut self, gesture: Gesture, _: &mut Shared) {
        match gesture {
            Gesture::Click(cell) => {
                let Some(square) = self.rules.board().square_at(cell) else { return };
                let piece = self.brush.filter(|&brush| self.position.piece_at(square) != Some(brush));
                self.position = self.position.with_piece(square, piece);
            }
            Gesture::Lift(square) => self.lifted = Some(square),
            Gesture::Drop(cell) => self.drop_on(cell),
            _ => {}
        }
    }

    fn paste(&mut self, text: &str, shared: &mut Shared) -> bool {
        match self.rules.parse_fen(text) {
            Ok(position) => self.position = position,
            Err(error) => {
                shared.request_file(FileRequest::Report(Sentence::new(tr!("bad-position"), words::fen_error(&error))))
            }
        }
        true
    }

    fn scene(&self, shared: &Shared) -> Option<Scene> {
        let plain = Scene::plain(&self.rules, self.position, shared.bottom, shared.look(&self.rules));
        Some(Scene { liftable: self.position.occupied(), pointed_at: self.stranded_men(), ..plain })
    }

    fn prompt(&self, shared: &Shared) -> Option<Prompt> {
        let remark = |tone, text| Prompt::new(tone, Sentence::new(tr!("editor-title"), text));
        let flash = shared.notices.flash.clone();
        let obstacle = || self.obstacle().map(|text| remark(Tone::Duty, text));
        let oddity = || self.oddity().map(|text| remark(Tone::Duty, text));
        flash.or_else(obstacle).or_else(oddity).or_else(|| Some(Prompt::new(Tone::Calm, sentence!("editor-title"))))
    }
}
