//! The moves of the line on view. Only the rows in sight are laid out, so a long game costs no more than a short one.

use egui::{Align2, Id, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::theme::{self, Palette, ROW_HEIGHT};
use super::widgets::{Viewer, one_line, paint_text};
use crate::app::{App, Command};
use crate::game::{Mark, NodeId, Tree};
use crate::words::{self, tr};

/// How many moves of a variation its row shows.
const PREVIEW_PLIES: usize = 8;

#[derive(Clone, Copy)]
enum Row {
    /// The first and the second player's halves of one numbered move.
    Moves([Option<NodeId>; 2]),
    Comment(NodeId),
    /// Another move that could be played instead of the one above, and what follows it.
    Variation(NodeId),
    /// The comment on the first move of the variation above.
    VariationComment(NodeId),
}

#[derive(Default)]
pub(super) struct MoveList {
    rows: Vec<Row>,
    /// The view's revision and the study switch for which `rows` were made.
    made_for: Option<(u64, bool)>,
    offset: f32,
    height: f32,
}

/// The move of `node` with its `!` or `?`.
fn marked_text(tree: &Tree, node: NodeId) -> String {
    words::typeset(&tree.text(node)) + tree[node].notes().judgement().and_then(Mark::symbol).unwrap_or_default()
}

fn numbered_text(tree: &Tree, node: NodeId, is_first_shown: bool) -> String {
    match tree.move_number(node) {
        (number, false) => format!("{number}. {}", marked_text(tree, node)),
        (number, true) if is_first_shown => format!("{number}… {}", marked_text(tree, node)),
        (_, true) => marked_text(tree, node),
    }
}

fn remarks(tree: &Tree, node: NodeId) -> String {
    let notes = tree[node].notes();
    words::without_commands(&format!("{} {}", notes.intro, notes.comment))
}

fn alternatives(tree: &Tree, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
    tree[node].parent.into_iter().flat_map(|parent| tree.children(parent)).filter(move |&sibling| sibling != node)
}

fn variation_rows(tree: &Tree, head: NodeId) -> impl Iterator<Item = Row> {
    let comment = (!remarks(tree, head).is_empty()).then_some(Row::VariationComment(head));
    [Row::Variation(head)].into_iter().chain(comment)
}

fn make_rows(app: &App) -> Vec<Row> {
    let (tree, line, mut rows) = (app.game().tree(), app.game().line(), Vec::new());
    for &node in line {
        match (rows.last_mut(), tree.move_number(node).1) {
            _ if node == NodeId::ROOT => {}
            (Some(Row::Moves([_, second @ None])), true) => *second = Some(node),
            (_, is_second) => rows.push(Row::Moves(if is_second { [None, Some(node)] } else { [Some(node), None] })),
        }
        if app.is_studying {
            rows.extend((!remarks(tree, node).is_empty()).then_some(Row::Comment(node)));
            rows.extend(alternatives(tree, node).flat_map(|head| variation_rows(tree, head)));
        }
    }
    // Analysis that goes on past the end of the game.
    let sequels = line.last().into_iter().flat_map(|&end| tree.children(end)).filter(|_| app.is_studying);
    rows.extend(sequels.flat_map(|head| variation_rows(tree, head)));
    rows
}

impl MoveList {
    pub(super) fn show(&mut self, ui: &mut Ui, viewer: &mut Viewer) {
        let (app, height) = (viewer.app, ui.available_height());
        let mut area = ScrollArea::vertical().id_salt("moves").auto_shrink(false).min_scrolled_height(0.0);
        let is_stale =
            self.made_for.replace((app.view.revision, app.is_studying)) != Some((app.view.revision, app.is_studying));
        if is_stale {
            self.rows = make_rows(app);
        }
        if std::mem::replace(&mut self.height, height) != height || is_stale {
            let holds_current =
                |row: &Row| matches!(row, Row::Moves(halves) if halves.contains(&Some(app.game().current())));
            let top = self.rows.iter().position(holds_current).unwrap_or(0) as f32 * ROW_HEIGHT;
            let lookahead = (height - ROW_HEIGHT).clamp(0.0, if app.is_studying { 2.0 * ROW_HEIGHT } else { 0.0 });
            let lowest = (self.rows.len() as f32 * ROW_HEIGHT - height).max(0.0);
            area = area.vertical_scroll_offset(
                self.offset.max(top + ROW_HEIGHT + lookahead - height).min(top).clamp(0.0, lowest),
            );
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        // An offset past the end that the list had a frame ago would spring back, and lose the move.
        ui.spacing_mut().scroll.kinetic.rubber_band = false;
        let shown = area.show_rows(ui, ROW_HEIGHT, self.rows.len(), |ui, visible| {
            for &row in self.rows.get(visible).unwrap_or_default() {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
                show_row(ui, rect, viewer, row);
            }
        });
        self.offset = shown.state.clamped_offset().y;
    }
}

fn show_row(ui: &Ui, rect: Rect, viewer: &mut Viewer, row: Row) {
    let (tree, palette) = (viewer.app.game().tree(), Palette::of(ui));
    let mut indented = rect.with_min_x(rect.left() + 34.0).with_max_x(rect.right() - 6.0);
    if matches!(row, Row::Variation(_) | Row::VariationComment(_)) {
        ui.painter().vline(indented.left() + 2.0, rect.y_range(), Stroke::new(2.0, palette.line));
        indented.min.x += 5.0;
    }
    match row {
        Row::Moves(halves) => {
            let number = halves.into_iter().flatten().next().map_or(0, |node| tree.move_number(node).0);
            ui.painter().text(
                pos2(indented.left() - 6.0, rect.center().y),
                Align2::RIGHT_CENTER,
                format!("{number}."),
                theme::regular(theme::SMALL),
                palette.quiet,
            );
            let (first, second) = indented.split_left_right_at_fraction(0.5);
            for (node, rect) in halves.into_iter().zip([first, second]).filter_map(|(node, rect)| Some((node?, rect))) {
                show_move(ui, rect, viewer, node);
            }
        }
        Row::Comment(node) | Row::VariationComment(node) => {
            let text = remarks(tree, node);
            let response =
                entry(ui, indented, Id::unique(("comment", node)), &text, theme::regular(theme::SMALL), palette.quiet);
            viewer.send_if_clicked(
                &response.on_hover_text(text.chars().take(1000).collect::<String>()),
                Command::GoTo(node),
            );
        }
        Row::Variation(head) => {
            let moves: Vec<_> =
                tree.line_from(head).take(PREVIEW_PLIES).map(|node| numbered_text(tree, node, node == head)).collect();
            let response = entry(
                ui,
                indented,
                Id::unique(("variation", head)),
                &moves.join(" "),
                theme::regular(theme::SMALL),
                palette.variation,
            );
            viewer.send_if_clicked(&response, Command::GoTo(head));
        }
    }
}

fn show_move(ui: &Ui, rect: Rect, viewer: &mut Viewer, node: NodeId) {
    let (app, palette) = (viewer.app, Palette::of(ui));
    let (tree, is_current) = (app.game().tree(), node == app.game().current());
    if is_current {
        ui.painter().rect_filled(rect.shrink(1.0), theme::CONTROL_RADIUS, palette.selection);
    }
    let size = if rect.width() < 84.0 { theme::SMALL } else { theme::BODY };
    let font = if is_current { theme::semibold(size) } else { theme::regular(size) };
    let colour = if (tree[node].ply as usize) < app.view.plies_on_main_line { palette.text } else { palette.variation };
    let response = entry(ui, rect, Id::unique(("move", node)), &marked_text(tree, node), font, colour);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, numbered_text(tree, node, true)));
    viewer.send_if_clicked(&response, Command::GoTo(node));
    // A dot says that something is folded away here.
    if !app.is_studying && (alternatives(tree, node).next().is_some() || !remarks(tree, node).is_empty()) {
        ui.painter().circle_filled(pos2(rect.right() - 7.0, rect.center().y), 2.0, palette.quiet);
        response.on_hover_text(tr!("folded-away"));
    }
}

/// One line of text that can be clicked. The arrow keys step through moves, so Tab passes the list by.
fn entry(ui: &Ui, rect: Rect, id: Id, text: &str, font: egui::FontId, colour: egui::Color32) -> egui::Response {
    let response = ui.interact(rect, id, Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, text));
    if response.hovered() {
        ui.painter().rect_stroke(
            rect.shrink(1.0),
            theme::CONTROL_RADIUS,
            Stroke::new(1.0, Palette::of(ui).hovered),
            StrokeKind::Inside,
        );
    }
    let padding = (rect.width() * 0.06).min(9.0);
    paint_text(
        ui.painter(),
        rect.left_center() + vec2(padding, 0.0),
        Align2::LEFT_CENTER,
        one_line(ui.painter(), text, font, colour, rect.width() - padding),
    );
    response
}
