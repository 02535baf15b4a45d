//! What the window asks of the app, and what the app asks of the window.

use std::path::PathBuf;

use super::saving::Purpose;
use super::{Action, App, Dialog, Edit, PathRequest, Query, Reply, RuleSet, Settings};
use crate::formats::{PdnLines, to_pdn};
use crate::game::{Mark, NodeId};
use crate::rules::{Cell, Square, Variant};
use crate::storage::RecoveryCopy;
use crate::words::tr;

/// One thing that the user did.
#[derive(Clone, Debug)]
pub(crate) enum Command {
    Do(Action),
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
    /// Escape or a right click.
    Cancel,
    /// One of the captures on offer, by its place among them.
    Choose(usize),
    /// The answer to "jump or forfeit".
    Forfeit(bool),
    GoTo(NodeId),
    Comment(NodeId, String),
    Judge(Option<Mark>),
    StartGame(RuleSet),
    /// The user says which variant a PDN game is.
    ReadAs(Variant),
    OpenFile(PathBuf),
    Reopen(RecoveryCopy),
    Pasted(String),
    OpenGame(usize),
    Search(Query),
    /// The system's file dialog has closed.
    Picked(Option<PathBuf>),
    /// The system turned out to have no file dialog.
    NoPicker,
    ExportPicture(Picture, Vec<u8>),
    Reply(Reply),
    Edit(Edit),
    ChangeSettings(Box<Settings>),
    DismissBanner,
    DismissResult,
    CloseReview,
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::Do(action)
    }
}

/// Something that only the window can do.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    AskPath(PathRequest),
    DrawPicture(Picture),
    Copy(String),
    RequestPaste,
    Play(Sound),
    ToggleFullScreen,
    FocusBoard,
    FocusMenus,
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Picture {
    Png,
    Svg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    Move,
    Capture,
    Crowning,
    LowTime,
    End,
}

impl App {
    /// Carries out one command. One that makes no sense now is ignored.
    pub(crate) fn run(&mut self, command: Command) {
        let is_free = self.dialog.is_none() && self.editor.is_none();
        let may_replace_game = is_free && self.picking.is_none();
        if !matches!(command, Command::Hover(_) | Command::ChangeSettings(_)) {
            self.flash = None;
        }
        match command {
            Command::Do(action) if self.allows(action) => self.perform(action),
            Command::Reply(reply) => self.reply(reply),
            Command::Picked(path) => self.picked(path),
            Command::NoPicker => self.ask_path_in_window(),
            Command::ChangeSettings(settings) => self.change_settings(|old| *old = *settings),
            Command::DismissBanner => self.dismiss_banner(),
            Command::DismissResult => self.shows_result = false,
            Command::CloseReview => self.coach.close_review(),
            Command::Search(query) => self.search_collection(query),
            Command::OpenGame(index) if matches!(self.dialog, Some(Dialog::Games)) => self.open_game(index),
            _ if self.dialog.is_some() => {}
            Command::Pasted(text) if self.picking.is_none() => self.paste(text),
            command if self.editor.is_some() => self.run_in_editor(command),
            Command::StartGame(rules) if may_replace_game => self.start_variant(rules),
            Command::ReadAs(variant) if may_replace_game => self.read_as(variant),
            Command::OpenFile(path) if may_replace_game => self.open_file(path),
            Command::Reopen(copy) if may_replace_game => self.reopen(&copy),
            Command::ExportPicture(picture, bytes) if may_replace_game => {
                self.ask_path(Purpose::Export(if picture == Picture::Png { "png" } else { "svg" }, bytes));
            }
            Command::GoTo(node) => self.browse(node),
            Command::Comment(node, text) => self.comment(node, text),
            Command::Judge(mark) => self.judge(mark),
            command => self.run_on_board(command),
        }
        self.prompt_computer();
    }

    fn perform(&mut self, action: Action) {
        let game = self.game();
        match action {
            Action::NewGame => self.dialog = Some(Dialog::NewGame(self.settings.setup.clone())),
            Action::Rematch => self.rematch(),
            Action::Open => self.ask_path(Purpose::Open),
            Action::Save => self.save(None),
            Action::SaveAs => self.ask_path(Purpose::Save(None)),
            Action::ExportPdn => self.ask_path(Purpose::Export("pdn", to_pdn(game, PdnLines::All).into())),
            Action::ExportMainLine => self.ask_path(Purpose::Export("pdn", to_pdn(game, PdnLines::MainOnly).into())),
            Action::ExportPng => self.effects.push(Effect::DrawPicture(Picture::Png)),
            Action::ExportSvg => self.effects.push(Effect::DrawPicture(Picture::Svg)),
            Action::CopyPdn => self.copy(to_pdn(game, PdnLines::All), tr!("copied-game")),
            Action::CopyMainLine => self.copy(to_pdn(game, PdnLines::MainOnly), tr!("copied-game")),
            Action::CopyFen => self.copy(game.rules().fen(self.position_on_board()), tr!("copied-position")),
            Action::Paste => self.effects.push(Effect::RequestPaste),
            Action::Details => self.dialog = Some(Dialog::Details(super::Details::of(game))),
            Action::Pause => self.pause(),
            Action::Resume => self.resume(),
            Action::OfferDraw => self.offer_draw(),
            Action::Resign => self.dialog = Some(Dialog::Resign),
            Action::PlayOn => self.play_on(),
            Action::Quit => self.quit(),
            Action::HouseRules => self.dialog = Some(Dialog::HouseRules(super::HouseDraft::of(game))),
            Action::SetUp => self.open_editor(),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::First => self.browse(NodeId::ROOT),
            Action::Back => self.browse(game.node().parent.unwrap_or(NodeId::ROOT)),
            Action::Forward => self.browse(game.next_on_line().unwrap_or(game.current())),
            Action::Last => self.browse(game.line().last().copied().unwrap_or(NodeId::ROOT)),
            Action::Autoplay => self.toggle_autoplay(),
            Action::Hint => self.ask_hint(),
            Action::Analysis => self.toggle_analysis(),
            Action::Review => self.start_review(),
            Action::Study => self.is_studying = !self.is_studying,
            Action::NextVariation => self.browse(self.next_variation().unwrap_or(game.current())),
            Action::MainLine => self.browse(game.line()[self.view.plies_on_main_line - 1]),
            Action::Promote => self.promote(),
            Action::DeleteMoves => self.delete_moves(),
            Action::Games => self.show_games(),
            Action::PreviousGame | Action::NextGame => {
                if let Some(index) = self.neighbouring_game(if action == Action::NextGame { 1 } else { -1 }) {
                    self.open_game(index);
                }
            }
            Action::Flip => self.flip(),
            Action::TurnBoard => self.change_settings(|settings| settings.turn_board ^= true),
            Action::Coordinates => self.change_settings(|settings| settings.coordinates ^= true),
            Action::MoveHints => self.change_settings(|settings| settings.move_hints ^= true),
            Action::Sound => self.change_settings(|settings| settings.sound ^= true),
            Action::FullScreen => self.effects.push(Effect::ToggleFullScreen),
            Action::FocusBoard => self.effects.push(Effect::FocusBoard),
            Action::FocusMenus => self.effects.push(Effect::FocusMenus),
            Action::HowToPlay => self.dialog = Some(Dialog::HowToPlay),
            Action::Shortcuts => self.dialog = Some(Dialog::Shortcuts),
            Action::About => self.dialog = Some(Dialog::About),
        }
    }

    fn copy(&mut self, text: String, confirmation: String) {
        self.effects.push(Effect::Copy(text));
        self.flash = Some(confirmation.into());
    }
}
