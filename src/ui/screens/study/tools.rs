//! Marks, comments, the pen, and the computer's notes on a game.

use egui::{Rect, Ui};

use crate::app::PlayAction;
use crate::app::activity::study::{Study, StudyInput};
use crate::game::{Mark, NodeId, Pen};
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, mark, text};
use crate::ui::widgets::{Button, Cut, Field, Pressable, Text, drop_down, progress_bar};
use crate::words::tr;

/// Takes its room from the top of `rest`, if the computer has gone through the game.
pub(super) fn annotation(ui: &mut Ui, viewer: &mut Viewer, rest: &mut Rect, study: &Study) {
    let Some(annotation) = &study.annotation else { return };
    let mut area = rest.cut_top(Spacing::of(ui).link_card, size::NUDGE);
    let close = Button::icon_only(Icon::Close, &tr!("button-close"));
    viewer.button(ui, area.cut_right(size::TARGET, 0.0), StudyInput::CloseAnnotation, close);
    let summary = area.cut_left(area.width() * size::LABEL_SHARE, size::NUDGE);
    Text::new(&annotation.summary(), text::SMALL).quiet().show(ui, summary);
    if let Some(share) = annotation.progress() {
        progress_bar(ui, area, share);
    } else if let Some(points) = viewer.app.annotation_graph(annotation) {
        viewer.send_some(panels::graph(ui, area, &points, viewer.app.settings().theme).map(StudyInput::GoToPly));
    }
}

/// The marks and the comment of the move on view.
pub(super) fn editor(ui: &mut Ui, viewer: &mut Viewer, mut rect: Rect) {
    let game = viewer.app.game();
    let node = game.current();
    let notes = game.node().notes();
    let mut places = rect.cut_top(size::TARGET, 0.0).columns(Mark::JUDGEMENTS.len() + 1, 0.0);
    for ((mark, symbol), rect) in Mark::JUDGEMENTS.into_iter().zip(&mut places) {
        let name = tr!(&format!("mark-{}", mark.0));
        let is_set = notes.judgement() == Some(mark);
        let response = Pressable::new(&name).chosen(is_set).enabled(node != NodeId::ROOT).row(ui, rect);
        let symbol = Text::new(symbol, text::BODY_BOLD).centred();
        if is_set { symbol } else { symbol.quiet() }.paint(ui, rect);
        viewer.send_if_clicked(&response.on_hover_text(&name), StudyInput::Judge((!is_set).then_some(mark)));
    }
    let button = Button::icon_only(Icon::Diagram, &tr!("mark-diagram")).enabled(node != NodeId::ROOT);
    let button = button.switch(Some(notes.marks.contains(&Mark::DIAGRAM)));
    viewer.button(ui, places.next().unwrap_or(rect), StudyInput::SwitchDiagram, button);
    let name = if node == NodeId::ROOT { tr!("comment-on-game") } else { tr!("comment-on-move") };
    let typed = Field::new(&notes.words(), &name).salt(node).multiline().show(ui, rect.padded(0.0, size::NUDGE / 2.0));
    viewer.send_some(typed.text.map(|text| StudyInput::Comment(node, text)));
}

/// Stepping and flipping, and with the tools out the pen and the projector.
pub(super) fn board_buttons(ui: &mut Ui, viewer: &mut Viewer, rect: Rect, has_tools: bool) {
    let mut actions =
        vec![(PlayAction::Back, Icon::Left), (PlayAction::Forward, Icon::Right), (PlayAction::Flip, Icon::Swap)];
    actions.extend(has_tools.then_some((PlayAction::Projector, Icon::Eye)));
    let count = actions.len() + usize::from(has_tools);
    let mut places = rect.narrowed(count as f32 * (size::TARGET + 2.0 * size::SMALL_GAP)).columns(count, size::NUDGE);
    for ((action, icon), place) in actions.into_iter().zip(&mut places) {
        viewer.icon_action(ui, place, action, icon);
    }
    places.for_each(|place| pen(ui, viewer, place));
}

fn pen(ui: &Ui, viewer: &mut Viewer, rect: Rect) {
    let pen = viewer.board.pen;
    let button = Button::icon_only(Icon::Pencil, &tr!("pen")).show(ui, rect);
    let dot = rect.center() + egui::Vec2::splat(size::ICON / 2.0 - size::MOVE_DOT);
    ui.painter().circle_filled(dot, size::GRAPH_DOT, mark::ink_of(pen));
    let names = ["pen-green", "pen-red", "pen-blue", "pen-yellow", "pen-rub-out"];
    let options = || Pen::ALL.map(Some).into_iter().chain([None]).zip(names.map(|id| tr!(id))).collect();
    match drop_down(&button, &Some(pen), options) {
        Some(Some(pen)) => viewer.board.pen = pen,
        Some(None) => viewer.send(StudyInput::RubOut),
        None => {}
    }
}
