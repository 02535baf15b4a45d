//! What every screen is given.

use egui::{Key, Rect, Response, Ui};

use crate::app::board::Scene;
use crate::app::{Action, App, Command, PageAction};
use crate::rules::{Piece, Side};
use crate::ui::board::{BoardView, Pile};
use crate::ui::theme::Icon;
use crate::ui::widgets::{Button, ButtonStyle, Cut, paint_token};
use crate::words::tr;

/// The app to show, and a place for the commands that the input turns into.
pub(in crate::ui) struct Viewer<'a> {
    pub(in crate::ui) app: &'a App,
    pub(in crate::ui) board: &'a mut BoardView,
    pub(in crate::ui) commands: Vec<Command>,
    /// Where a question can stand without covering the board.
    pub(in crate::ui) column: Option<Rect>,
}

impl Viewer<'_> {
    pub(in crate::ui) fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    pub(in crate::ui) fn send_some(&mut self, command: Option<impl Into<Command>>) {
        self.commands.extend(command.map(Into::into));
    }

    pub(in crate::ui) fn send_if_clicked(&mut self, response: &Response, command: impl Into<Command>) {
        self.send_some(response.clicked().then_some(command));
    }

    /// Whether a button for `action` is enabled. Behind a question all are, since greying them would only flicker.
    pub(in crate::ui) fn offers(&self, action: impl Into<Action>) -> bool {
        self.app.allows(action) || self.app.is_busy()
    }

    pub(in crate::ui) fn button(
        &mut self,
        ui: &Ui,
        rect: Rect,
        command: impl Into<Command>,
        button: Button,
    ) -> Response {
        let response = button.show(ui, rect);
        self.send_if_clicked(&response, command);
        response
    }

    /// A button that is enabled only while `action` can be done.
    pub(in crate::ui) fn action(&mut self, ui: &Ui, rect: Rect, action: impl Into<Action>, button: Button) -> Response {
        let action = action.into();
        self.button(ui, rect, action, button.enabled(self.offers(action)))
    }

    pub(in crate::ui) fn icon_action(&mut self, ui: &Ui, rect: Rect, action: impl Into<Action>, icon: Icon) {
        let action = action.into();
        self.action(ui, rect, action, Button::icon_only(icon, &action.label()).switch(self.app.is_on(action)));
    }

    /// A row of buttons with an icon above the action's name.
    pub(in crate::ui) fn tools(&mut self, ui: &Ui, rect: Rect, gap: f32, tools: &[(Action, Icon)]) {
        for (&(action, icon), rect) in tools.iter().zip(rect.columns(tools.len(), gap)) {
            let label = if icon == Icon::Home { tr!("button-home") } else { action.label() };
            self.action(ui, rect, action, Button::new(&label, ButtonStyle::Tool).icon(icon));
        }
    }

    /// The main button of a page that is only left, with a tick for those who cannot read.
    pub(in crate::ui) fn done_button(&mut self, ui: &Ui, rect: Rect) {
        self.main(ui, rect, Button::main(&tr!("button-done")).icon(Icon::Tick), Some(PageAction::Leave));
    }

    /// A screen's main button, which Enter presses too unless the keyboard is on something else.
    pub(in crate::ui) fn main(&mut self, ui: &Ui, rect: Rect, button: Button, command: Option<impl Into<Command>>) {
        let is_entered = self.is_entered(ui);
        let response = button.salt("main").enabled(command.is_some()).show(ui, rect);
        self.send_some(command.filter(|_| response.clicked() || is_entered));
    }

    /// Whether Enter was pressed while the keyboard is on nothing.
    pub(in crate::ui) fn is_entered(&self, ui: &Ui) -> bool {
        let is_free =
            !self.app.is_busy() && !egui::Popup::is_any_open(ui) && ui.memory(|memory| memory.focused().is_none());
        is_free && ui.input(|input| input.key_pressed(Key::Enter))
    }

    /// A man of `side`, in the colours of the board.
    pub(in crate::ui) fn paint_side(&self, ui: &Ui, rect: Rect, side: Side) {
        paint_token(ui, rect, Piece::man(side), self.app.settings().theme);
    }

    pub(in crate::ui) fn show_board(&mut self, ui: &Ui, rect: Rect, scene: &Scene, piles: Option<[Pile; 2]>) {
        let gestures = self.board.show(ui, rect, scene, piles);
        self.commands.extend(gestures.into_iter().map(Command::Board));
    }
}
