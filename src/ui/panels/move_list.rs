//! The moves of the line on view.

use egui::{Align2, Id, Rect, Response, Role, Sense, Stroke, Ui, WidgetInfo, pos2};

use super::viewer::Viewer;
use crate::app::Action;
use crate::app::view::{self, MoveList, Row};
use crate::game::NodeId;
use crate::ui::theme::{Icon, Palette, size, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Rows, Text};
use crate::words::{self, tr};

/// The game's name and where the match stands, and the buttons that step through the moves.
pub(in crate::ui) fn moves_heading(ui: &mut Ui, viewer: &mut Viewer, mut rect: Rect) {
    ui.painter().hline(rect.x_range(), rect.bottom(), Stroke::new(size::HAIRLINE, Palette::of(ui).line));
    let mut steps = rect.cut_right(2.0 * size::TARGET, 0.0);
    for (action, icon) in [(Action::Back, Icon::Left), (Action::Forward, Icon::Right)] {
        viewer.action(
            ui,
            steps.cut_left(size::TARGET, 0.0),
            action,
            Button::new(&action.label(), ButtonStyle::Icon).icon(icon),
        );
    }
    let game = viewer.app.game();
    let small_print = view::match_line(&viewer.app.shared.document);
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
    let rows = Rows { salt: "moves", items: &list.rows, height: size::MOVE_ROW, lookahead: 2 };
    let show = |ui: &Ui, rect, &row: &Row| clicked = clicked.or(show_row(ui, viewer, rect, list, row));
    rows.show(ui, rect, Some(list.revision), || list.current, show);
    clicked
}

fn show_row(ui: &Ui, viewer: &Viewer, mut rect: Rect, list: &MoveList, row: Row) -> Option<NodeId> {
    let palette = Palette::of(ui);
    let document = &viewer.app.shared.document;
    let margin = rect.cut_left(size::MOVE_NUMBER, 0.0);
    if matches!(row, Row::Variation(_) | Row::VariationComment(_)) {
        let bar = rect.cut_left(size::SMALL_GAP, 0.0);
        ui.painter().vline(bar.center().x, bar.y_range(), Stroke::new(size::CHOSEN_BORDER, palette.line));
    }
    let (node, line, colour) = match row {
        Row::Moves { number, halves } => {
            Text::new(&number.to_string(), text::SMALL)
                .quiet()
                .align(Align2::RIGHT_CENTER)
                .paint(ui, margin.with_max_x(margin.right() - size::SMALL_GAP));
            let moves =
                halves.into_iter().zip(rect.columns(2, size::NUDGE)).filter_map(|(node, rect)| Some((node?, rect)));
            return moves.filter(|&(node, rect)| show_move(ui, viewer, rect, list, node)).last().map(|(node, _)| node);
        }
        Row::Comment(node) | Row::VariationComment(node) => (node, MoveList::comment(document, node), palette.quiet),
        Row::Variation(head) => (head, MoveList::variation(document, head), palette.variation),
    };
    let response = entry(ui, rect, Id::unique((std::mem::discriminant(&row), node)), &line);
    Text::new(&line, text::SMALL).colour(colour).cut_short().paint(ui, rect.padded(size::SMALL_GAP, 0.0));
    response.on_hover_text(line).clicked().then_some(node)
}

fn show_move(ui: &Ui, viewer: &Viewer, rect: Rect, list: &MoveList, node: NodeId) -> bool {
    let palette = Palette::of(ui);
    let shown = list.entry(&viewer.app.shared.document, node);
    if shown.is_current {
        ui.painter().rect_filled(rect, size::SMALL_RADIUS, palette.selection);
    }
    let mut response = entry(ui, rect, Id::unique(("move", node)), &shown.spoken);
    let colour = if shown.is_variation { palette.variation } else { palette.text };
    Text::new(&shown.text, text::BODY).colour(colour).cut_short().paint(ui, rect.padded(size::SMALL_GAP, 0.0));
    if shown.hides_notes {
        ui.painter().circle_filled(
            pos2(rect.right() - size::SMALL_GAP, rect.center().y),
            size::MOVE_DOT,
            palette.quiet,
        );
        response = response.on_hover_text(tr!("folded-away"));
    }
    response.clicked()
}

/// One line that can be clicked. The arrow keys step through moves, so Tab passes the list by.
fn entry(ui: &Ui, rect: Rect, id: Id, name: &str) -> Response {
    let response = ui.interact(rect, id, Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    if response.hovered() {
        ui.painter().rect_filled(rect, size::SMALL_RADIUS, Palette::of(ui).text.gamma_multiply(size::HOVER_SHARE));
    }
    response
}
