//! Setting up a position.

use egui::{Rect, Ui};

use crate::app::Action;
use crate::app::activity::Behaviour;
use crate::app::activity::set_up::{SetUp, SetUpInput};
use crate::rules::{Piece, Side};
use crate::ui::panels::{self, BoardPage, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, Palette};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Pressable, paint_icon, paint_token, segments};
use crate::words::{self, tr};

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, set_up: &SetUp) {
    let spacing = Spacing::of(ui);
    let shared = &viewer.app.shared;
    let page = BoardPage::new(
        ui,
        viewer,
        0.0,
        spacing.prompt + spacing.tool_button + 2.0 * spacing.button + spacing.main_button + size::TARGET,
    );
    let (Some(scene), Some(prompt)) = (set_up.scene(shared), set_up.prompt(shared)) else { return };
    viewer.show_board(ui, page.board, &scene, None);

    let mut rest = page.column;
    panels::prompt(ui, rest.cut_top(spacing.prompt, spacing.gap), &prompt);
    brushes(ui, viewer, rest.cut_top(spacing.tool_button, spacing.gap), set_up);
    let turns = Side::BOTH.map(|side| (side, tr!("recent-turn", player = words::side_name(side))));
    let turn =
        segments(ui, rest.cut_top(spacing.button, spacing.gap), &tr!("editor-turn"), &set_up.position.turn(), &turns);
    viewer.send_some(turn.map(SetUpInput::Turn));
    let resets = [(SetUpInput::Clear, tr!("editor-clear")), (SetUpInput::Reset, tr!("editor-reset"))];
    for ((input, label), rect) in
        resets.into_iter().zip(rest.cut_top(spacing.button, spacing.gap).columns(2, size::SMALL_GAP))
    {
        viewer.send_if_clicked(&Button::new(&label, ButtonStyle::Plain).show(ui, rect), input);
    }
    let mut last = rest.cut_bottom(spacing.main_button, 0.0);
    let cancel = last.cut_left(last.width() * size::LABEL_SHARE, size::SMALL_GAP);
    viewer.action(ui, cancel, Action::Leave, Button::new(&tr!("button-cancel"), ButtonStyle::Plain));
    viewer.main_button(ui, last, &tr!("editor-done"), set_up.obstacle().is_none().then_some(SetUpInput::Done));
}

fn brushes(ui: &Ui, viewer: &mut Viewer, rect: Rect, set_up: &SetUp) {
    let pieces = Side::BOTH.into_iter().flat_map(|side| [Piece::man(side), Piece::king(side)]);
    let brushes: Vec<_> = pieces.map(Some).chain([None]).collect();
    for (&brush, rect) in brushes.iter().zip(rect.columns(brushes.len(), size::NUDGE)) {
        let name = brush.map_or_else(|| tr!("editor-eraser"), words::piece_name);
        let response = Pressable::new(&name).chosen(set_up.brush == brush).card(ui, rect).on_hover_text(&name);
        match brush {
            Some(piece) => {
                paint_token(ui, rect.padded(size::NUDGE, size::NUDGE), piece, viewer.app.shared.settings.theme)
            }
            None => paint_icon(ui, rect.center(), Icon::Eraser, Palette::of(ui).text),
        }
        viewer.send_if_clicked(&response, SetUpInput::Brush(brush));
    }
}
