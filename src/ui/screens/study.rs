//! A game with its variations, comments and the computer's opinion.

use egui::{Rect, Ui};

use super::game_board;
use crate::app::Action;
use crate::app::activity::Behaviour;
use crate::app::activity::study::{Study, StudyInput};
use crate::game::{Mark, NodeId};
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Field, Pressable, Text, progress_bar};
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
    if let Some(analysis) = &study.analysis {
        let summary = analysis.summary(&shared.document);
        let mut lines = rest.cut_top(size::ANALYSIS, size::NUDGE).padded(size::NUDGE, 0.0);
        Text::new(&summary.lead, text::BODY_BOLD).show(ui, lines.cut_top(size::ANALYSIS / 2.0, 0.0));
        Text::new(&summary.detail, text::SMALL).quiet().cut_short().show(ui, lines);
    }
    annotation(ui, viewer, &mut rest, study);
    let for_moves = if beside.is_some() { 0.0 } else { size::TARGET + 2.0 * size::MOVE_ROW };
    if let Some(height) = [size::COMMENT_FIELD, size::TARGET]
        .into_iter()
        .find(|height| rest.height() >= for_moves + height + size::TARGET)
    {
        notes(ui, viewer, rest.cut_bottom(height + size::TARGET, size::NUDGE));
    }

    let mut moves = beside.unwrap_or(rest);
    if moves.height() >= size::TARGET {
        let mut heading = moves.cut_top(size::TARGET, size::NUDGE);
        let close = tr!("study-close");
        viewer.action(
            ui,
            heading.cut_right(size::TARGET, 0.0),
            Action::Study,
            Button::new(&close, ButtonStyle::Icon).icon(Icon::Close),
        );
        panels::moves_heading(ui, viewer, heading);
        let clicked = panels::move_list(ui, viewer, moves, &study.play.moves);
        viewer.send_some(clicked.map(StudyInput::GoTo));
    }
}

fn annotation(ui: &mut Ui, viewer: &mut Viewer, rest: &mut Rect, study: &Study) {
    let Some(annotation) = &study.annotation else { return };
    let shared = &viewer.app.shared;
    let mut area = rest.cut_top(Spacing::of(ui).link_card, size::NUDGE);
    let close = Button::new(&tr!("button-close"), ButtonStyle::Icon)
        .icon(Icon::Close)
        .show(ui, area.cut_right(size::TARGET, 0.0));
    viewer.send_if_clicked(&close, StudyInput::CloseAnnotation);
    Text::new(&annotation.summary(), text::SMALL)
        .quiet()
        .show(ui, area.cut_left(area.width() * size::LABEL_SHARE, size::NUDGE));
    if let Some(share) = annotation.progress() {
        progress_bar(ui, area, share);
    } else if let Some(graph) = annotation.graph(&shared.document) {
        viewer.send_some(panels::graph(ui, area, &graph, shared.settings.theme).map(StudyInput::GoToPly));
    }
}

/// The marks and the comment of the move on view.
fn notes(ui: &mut Ui, viewer: &mut Viewer, mut rect: Rect) {
    let game = viewer.app.game();
    let node = game.current();
    let notes = game.node().notes();
    let marks = rect.cut_top(size::TARGET, 0.0).columns(Mark::JUDGEMENTS.len(), 0.0);
    for ((mark, symbol), rect) in Mark::JUDGEMENTS.into_iter().zip(marks) {
        let name = tr!(&format!("mark-{}", mark.0));
        let is_set = notes.judgement() == Some(mark);
        let response = Pressable::new(&name).chosen(is_set).enabled(node != NodeId::ROOT).row(ui, rect);
        let symbol = Text::new(symbol, text::BODY_BOLD).centred();
        if is_set { symbol } else { symbol.quiet() }.paint(ui, rect);
        viewer.send_if_clicked(&response.on_hover_text(&name), StudyInput::Judge((!is_set).then_some(mark)));
    }
    let name = if node == NodeId::ROOT { tr!("comment-on-game") } else { tr!("comment-on-move") };
    let typed = Field::new(&notes.comment, &name).salt(node).multiline().show(ui, rect);
    viewer.send_some(typed.text.map(|text| StudyInput::Comment(node, text)));
}
