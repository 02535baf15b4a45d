//! Moves, comments and variations, flowing as text.

use egui::{Align2, Id, Rect, Ui, vec2};

use crate::app::activity::study::StudyInput;
use crate::app::view::{Passage, Prose, WrittenMove};
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::{Palette, size, text};
use crate::ui::widgets::{Cut, Text, flow, has_changed, next_row};

/// Deeper variations are indented no further.
const DEEPEST: usize = 5;

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, rect: Rect, prose: &Prose) {
    let current = viewer.app.game().current();
    let has_moved = has_changed(ui, Id::unique("notes"), Some((viewer.app.stamps().position, rect.size())));
    panels::scrolling(ui, rect, "notes", |ui| {
        let mut place_of_current = Rect::from_min_size(ui.cursor().min, vec2(size::TARGET, 0.0));
        for (depth, passage) in &prose.passages {
            let indent = (*depth).min(DEEPEST) as f32 * size::INDENT;
            let width = ui.available_width() - indent - size::SCROLL_BAR;
            let next = |ui: &mut Ui, height| {
                let mut row = next_row(ui, height + size::NUDGE, 0.0);
                let margin = row.cut_left(indent, 0.0);
                for bar in margin.columns((*depth).min(DEEPEST), 0.0) {
                    ui.painter().vline(bar.center().x, bar.y_range(), (size::CHOSEN_BORDER, Palette::of(ui).line));
                }
                Rect::from_min_size(row.min, vec2(width, height))
            };
            match passage {
                Passage::Moves(run) => {
                    let widths = run.iter().map(|it| label(ui, it, *depth).width(ui) + size::SMALL_GAP);
                    let (places, height) = flow(widths, width, size::WRITTEN_MOVE);
                    let corner = next(ui, height).min.to_vec2();
                    for (written, place) in run.iter().zip(places) {
                        let place = place.translate(corner);
                        if written.node == current {
                            place_of_current = place;
                        }
                        show_move(ui, viewer, place, written, *depth);
                    }
                }
                Passage::Comment(words) => {
                    let comment = Text::new(words, text::BODY).quiet().align(Align2::LEFT_TOP);
                    let height = comment.height(ui, width - size::SMALL_GAP);
                    let place = next(ui, height).padded(size::NUDGE, 0.0);
                    comment.show(ui, place);
                }
                Passage::Note(words) => {
                    let place = next(ui, size::WRITTEN_MOVE).padded(size::NUDGE, 0.0);
                    Text::new(words, text::BODY_BOLD).show(ui, place);
                }
            }
        }
        if has_moved {
            let with_its_comment = place_of_current.with_max_y(place_of_current.bottom() + rect.height() / 2.0);
            ui.scroll_to_rect_animation(with_its_comment, None, egui::style::ScrollAnimation::none());
        }
    });
}

fn label<'a>(ui: &Ui, written: &'a WrittenMove, depth: usize) -> Text<'a> {
    let palette = Palette::of(ui);
    let colour = if depth == 0 { palette.text } else { palette.variation };
    Text::new(&written.text, text::BODY_BOLD).colour(colour).centred()
}

fn show_move(ui: &Ui, viewer: &mut Viewer, place: Rect, written: &WrittenMove, depth: usize) {
    if !ui.is_rect_visible(place) {
        return;
    }
    let is_current = written.node == viewer.app.game().current();
    let response = panels::move_button(ui, place, written.node, &written.spoken, is_current);
    viewer.send_if_clicked(&response, StudyInput::GoTo(written.node));
    label(ui, written, depth).paint(ui, place);
    if written.is_pictured {
        let corner = place.right_top() + vec2(-size::MOVE_DOT, size::NUDGE);
        ui.painter().circle_filled(corner, size::MOVE_DOT, Palette::of(ui).accent);
    }
}
