//! Setting up a position.

use egui::{Rect, Ui};

use crate::app::PageAction;
use crate::app::activity::set_up::{Aim, SetUp, SetUpInput};
use crate::rules::{Piece, Side};
use crate::ui::panels::{self, BoardPage, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, Palette};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Field, Pressable, paint_icon, paint_token, segments};
use crate::words::{self, tr};

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, set_up: &SetUp) {
    let spacing = Spacing::of(ui);
    let height = spacing.prompt + spacing.tool_button + 2.0 * spacing.button + spacing.main_button + size::TARGET;
    let page = BoardPage::new(ui, viewer, 0.0, height);
    let (Some(scene), Some(prompt)) = (viewer.app.scene(), viewer.app.prompt()) else { return };
    viewer.show_board(ui, page.board, &scene, None);

    let mut rest = page.column;
    let extra = if set_up.aim == Aim::Game { 0.0 } else { size::TARGET };
    let mut top = rest.cut_top(spacing.prompt + extra, spacing.gap);
    if set_up.aim != Aim::Game {
        let field =
            Field::new(&set_up.task, &tr!("editor-task")).show(ui, top.cut_bottom(size::TARGET, size::NUDGE)).text;
        viewer.send_some(field.map(SetUpInput::Task));
    }
    panels::prompt(ui, top, &prompt);
    brushes(ui, viewer, rest.cut_top(spacing.tool_button, spacing.gap), set_up);
    let turns = Side::BOTH.map(|side| (side, tr!("editor-turn-of", player = words::side_name(side))));
    let row = rest.cut_top(spacing.button, spacing.gap);
    viewer.send_some(segments(ui, row, &tr!("editor-turn"), &set_up.position.turn(), &turns).map(SetUpInput::Turn));
    let mut row = rest.cut_top(spacing.button, spacing.gap);
    let left = row.cut_left((row.width() - size::SMALL_GAP) / 2.0, size::SMALL_GAP);
    viewer.button(ui, left, SetUpInput::Clear, Button::new(&tr!("editor-clear"), ButtonStyle::Plain));
    viewer.button(ui, row, SetUpInput::Reset, Button::new(&tr!("editor-reset"), ButtonStyle::Plain));
    let mut last = rest.cut_bottom(spacing.main_button, 0.0);
    let cancel = last.cut_left(last.width() * size::LABEL_SHARE, size::SMALL_GAP);
    viewer.action(ui, cancel, PageAction::Leave, Button::new(&tr!("button-cancel"), ButtonStyle::Plain));
    let label = match set_up.aim {
        Aim::Game => tr!("editor-done"),
        Aim::NewProblem => tr!("editor-solution"),
        Aim::Correction => tr!("button-done"),
    };
    viewer.main(ui, last, Button::main(&label), set_up.obstacle().is_none().then_some(SetUpInput::Done));
}

fn brushes(ui: &Ui, viewer: &mut Viewer, rect: Rect, set_up: &SetUp) {
    let pieces = Side::BOTH.into_iter().flat_map(|side| [Piece::man(side), Piece::king(side)]);
    let brushes: Vec<_> = pieces.map(Some).chain([None]).collect();
    for (&brush, rect) in brushes.iter().zip(rect.columns(brushes.len(), size::NUDGE)) {
        let name = brush.map_or_else(|| tr!("editor-eraser"), words::piece_name);
        let response = Pressable::new(&name).chosen(set_up.brush == brush).card(ui, rect).on_hover_text(&name);
        match brush {
            Some(piece) => paint_token(ui, rect.padded(size::NUDGE, size::NUDGE), piece, viewer.app.settings().theme),
            None => paint_icon(ui, rect.center(), Icon::Eraser, Palette::of(ui).text),
        }
        viewer.send_if_clicked(&response, SetUpInput::Brush(brush));
    }
}
