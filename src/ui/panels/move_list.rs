//! The moves of the line on view.

use egui::{Align2, Id, Rect, Response, Role, Sense, Stroke, Ui, Vec2, WidgetInfo};

use super::viewer::Viewer;
use crate::app::PlayAction;
use crate::app::view::{MoveList, Row};
use crate::game::NodeId;
use crate::ui::theme::{Icon, Palette, size, text};
use crate::ui::widgets::{Cut, Rows, Text};
use crate::words::{self, tr};

/// The game's name and where the match stands, and the buttons that step through the moves.
pub(in crate::ui) fn moves_heading(ui: &mut Ui, viewer: &mut Viewer, mut rect: Rect) {
    ui.painter().hline(rect.x_range(), rect.bottom(), Stroke::new(size::HAIRLINE, Palette::of(ui).line));
    let mut steps = rect.cut_right(2.0 * size::TARGET, 0.0);
    for (action, icon) in [(PlayAction::Back, Icon::Left), (PlayAction::Forward, Icon::Right)] {
        viewer.icon_action(ui, steps.cut_left(size::TARGET, 0.0), action, icon);
    }
    game_title(ui, viewer, rect);
}

pub(in crate::ui) fn game_title(ui: &mut Ui, viewer: &Viewer, mut rect: Rect) {
    let game = viewer.app.game();
    let small_print = viewer.app.match_line();
    rect.cut_left(size::NUDGE, 0.0);
    if !small_print.is_empty() {
        let line = Text::new(&small_print, text::SMALL).quiet();
        let line = if game.imported { line.cut_short() } else { line };
        line.show(ui, rect.cut_bottom(rect.height() / 2.0, 0.0));
    }
    Text::new(&words::short_rules_name(game.rules(), &game.rules_name), text::BODY_BOLD).show(ui, rect);
}

/// Returns the move that was clicked.
pub(in crate::ui) fn move_list(ui: &mut Ui, viewer: &Viewer, rect: Rect, list: &MoveList) -> Option<NodeId> {
    if rect.height() < size::MOVE_ROW {
        return None;
    }
    let mut clicked = None;
    let rows = Rows { salt: "moves", count: list.rows.len(), height: size::MOVE_ROW, lookahead: 2 };
    let show = |ui: &Ui, rect, row: usize| clicked = clicked.or(show_row(ui, viewer, rect, list.rows[row]));
    rows.show(ui, rect, Some(list.revision), || list.current, show);
    clicked
}

fn show_row(ui: &Ui, viewer: &Viewer, mut rect: Rect, Row { number, halves }: Row) -> Option<NodeId> {
    let margin = rect.cut_left(size::MOVE_NUMBER - size::SMALL_GAP, size::SMALL_GAP);
    Text::new(&number.to_string(), text::SMALL).quiet().align(Align2::RIGHT_CENTER).paint(ui, margin);
    let moves = halves.into_iter().zip(rect.columns(2, size::NUDGE)).filter_map(|(node, rect)| Some((node?, rect)));
    moves.filter(|&(node, rect)| show_move(ui, viewer, rect, node)).last().map(|(node, _)| node)
}

fn show_move(ui: &Ui, viewer: &Viewer, rect: Rect, node: NodeId) -> bool {
    let palette = Palette::of(ui);
    let shown = viewer.app.move_entry(node);
    let mut response = move_button(ui, rect, node, &shown.spoken, shown.is_current);
    let colour = if shown.is_variation { palette.variation } else { palette.text };
    Text::new(&shown.text, text::BODY).colour(colour).cut_short().paint(ui, rect.padded(size::SMALL_GAP, 0.0));
    if shown.hides_notes {
        ui.painter().circle_filled(rect.right_center() - Vec2::X * size::SMALL_GAP, size::MOVE_DOT, palette.quiet);
        response = response.on_hover_text(tr!("folded-away"));
    }
    response.clicked()
}

/// The arrow keys step through moves, so Tab passes them by.
pub(in crate::ui) fn move_button(ui: &Ui, rect: Rect, node: NodeId, name: &str, is_current: bool) -> Response {
    if is_current {
        ui.painter().rect_filled(rect, size::SMALL_RADIUS, Palette::of(ui).selection);
    }
    let response = ui.interact(rect, Id::unique(("move", node)), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    if response.hovered() {
        ui.painter().rect_filled(rect, size::SMALL_RADIUS, Palette::of(ui).text.gamma_multiply(size::HOVER_SHARE));
    }
    response
}
