//! A game with its variations, comments and the computer's opinion.

use egui::Ui;

use super::game_board;
use crate::app::Action;
use crate::app::activity::Behaviour;
use crate::app::activity::study::{Study, StudyInput};
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::Icon;
use crate::ui::theme::size::{self, Spacing};
use crate::ui::widgets::{Button, ButtonStyle, Cut};
use crate::words::tr;

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, study: &Study) {
    let spacing = Spacing::of(ui);
    let shared = &viewer.app.shared;
    let mut rest = game_board::show(ui, viewer, spacing.prompt + size::STUDY_EXTRA);
    let Some(prompt) = study.prompt(shared) else { return };
    // A wide column has the moves beside the rest.
    let beside = (rest.width() > size::WIDEST_COLUMN).then(|| rest.cut_right(rest.width() / 2.0, spacing.gap));
    panels::prompt_with_offers(ui, viewer, &mut rest, spacing.link_card, &prompt);
    panels::notices(ui, viewer, &mut rest);
    let mut input = None;
    if let Some(analysis) = &study.analysis {
        input = panels::best_lines(ui, viewer, rest.cut_top(size::BEST_LINES, size::NUDGE), analysis);
    }
    input = input.or(panels::annotation(ui, viewer, &mut rest, study));
    let for_moves = if beside.is_some() { 0.0 } else { size::TARGET + 2.0 * size::MOVE_ROW };
    let fits = |height: &f32| rest.height() >= for_moves + height + size::TARGET;
    if let Some(height) = [size::COMMENT_FIELD, size::TARGET].into_iter().find(fits) {
        input = input.or(panels::notes(ui, viewer, rest.cut_bottom(height + size::TARGET, size::NUDGE)));
    }

    let mut moves = beside.unwrap_or(rest);
    if moves.height() >= size::TARGET {
        let mut heading = moves.cut_top(size::TARGET, size::NUDGE);
        let close = tr!("study-close");
        let button = Button::new(&close, ButtonStyle::Icon).icon(Icon::Close);
        viewer.action(ui, heading.cut_right(size::TARGET, 0.0), Action::Study, button);
        panels::moves_heading(ui, viewer, heading);
        input = input.or(panels::move_list(ui, viewer, moves, &study.play.moves).map(StudyInput::GoTo));
    }
    viewer.send_some(input);
}
