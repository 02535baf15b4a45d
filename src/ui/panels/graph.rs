//! How the game went: the higher the light area, the better White stood.

use egui::{Align2, Id, Mesh, Pos2, Rect, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::app::BoardTheme;
use crate::app::view::Graph;
use crate::rules::Side;
use crate::ui::theme::{BoardColours, Palette, mark, size, text};
use crate::ui::widgets::{Cut, Text, paint_card};
use crate::words::{self, tr};

/// Returns the ply that was clicked.
pub(in crate::ui) fn graph(ui: &Ui, rect: Rect, graph: &Graph, theme: BoardTheme) -> Option<usize> {
    let palette = Palette::of(ui);
    let [white, black] = Side::BOTH.map(|side| BoardColours::of(theme).pieces(side));
    paint_card(ui, rect, palette.card, false);
    let plot = rect.padded(size::SMALL_GAP, size::SMALL_GAP);
    let last = graph.points.len().saturating_sub(1).max(1) as f32;
    let place =
        |ply: usize| plot.padded(0.0, size::NUDGE).lerp_inside([ply as f32 / last, 1.0 - graph.points[ply].for_white]);
    let points: Vec<Pos2> = (0..graph.points.len()).map(place).collect();

    ui.painter().rect_filled(plot, 0.0, black.shine);
    let mut area = Mesh::default();
    for (index, point) in (0..).zip(&points) {
        area.colored_vertex(*point, white.face);
        area.colored_vertex(pos2(point.x, plot.bottom()), white.face);
        if index > 0 {
            area.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
            area.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
        }
    }
    ui.painter().add(area);
    ui.painter().line(points.clone(), Stroke::new(size::HAIRLINE, white.face));
    ui.painter().hline(plot.x_range(), plot.center().y, Stroke::new(size::HAIRLINE, white.rim));
    // Each label brings its own ground, since either side's area can shrink to nothing.
    for (side, corner, ink, ground) in [
        (Side::White, Align2::LEFT_BOTTOM, black.face, white.face),
        (Side::Black, Align2::LEFT_TOP, white.shine, black.shine),
    ] {
        let label = tr!("graph-share", player = words::side_name(side));
        let label = Text::new(&label, text::SMALL).colour(ink).centred();
        let size = vec2(label.width(ui) + size::SMALL_GAP, text::SMALL.line_height());
        let place = corner.align_size_within_rect(size.min(plot.size()), plot);
        ui.painter().rect_filled(place, 0.0, ground);
        label.paint(ui, place);
    }
    if let Some(point) = graph.current.and_then(|ply| points.get(ply)) {
        ui.painter().vline(point.x, plot.y_range(), Stroke::new(size::CHOSEN_BORDER, mark::MUST));
    }
    for (point, _) in points.iter().zip(&graph.points).filter(|(_, it)| it.is_marked) {
        ui.painter().circle(*point, size::GRAPH_DOT, mark::MISTAKE, Stroke::new(size::HAIRLINE, mark::MAY));
    }
    let response = ui.interact(rect, Id::unique("graph"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("graph-name")));
    let pointer = response.interact_pointer_pos().filter(|_| response.clicked())?;
    Some((((pointer.x - plot.left()) / plot.width()).clamp(0.0, 1.0) * last).round() as usize)
}
