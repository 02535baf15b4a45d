//! Marks, comments and the computer's notes on a game.

use egui::{Rect, Ui};

use super::graph::graph;
use super::viewer::Viewer;
use crate::app::activity::study::{Study, StudyInput};
use crate::game::{Mark, NodeId};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Field, Pressable, Text, progress_bar};
use crate::words::tr;

/// Takes its room from the top of `rest`, if the computer has gone through the game.
pub(in crate::ui) fn annotation(ui: &mut Ui, viewer: &Viewer, rest: &mut Rect, study: &Study) -> Option<StudyInput> {
    let annotation = study.annotation.as_ref()?;
    let shared = &viewer.app.shared;
    let mut area = rest.cut_top(Spacing::of(ui).link_card, size::NUDGE);
    let close = Button::new(&tr!("button-close"), ButtonStyle::Icon)
        .icon(Icon::Close)
        .show(ui, area.cut_right(size::TARGET, 0.0));
    Text::new(&annotation.summary(), text::SMALL)
        .quiet()
        .show(ui, area.cut_left(area.width() * size::LABEL_SHARE, size::NUDGE));
    let mut clicked_ply = None;
    if let Some(share) = annotation.progress() {
        progress_bar(ui, area, share);
    } else if let Some(points) = annotation.graph(&shared.document) {
        clicked_ply = graph(ui, area, &points, shared.settings.theme);
    }
    close.clicked().then_some(StudyInput::CloseAnnotation).or(clicked_ply.map(StudyInput::GoToPly))
}

/// The marks and the comment of the move on view.
pub(in crate::ui) fn notes(ui: &mut Ui, viewer: &Viewer, mut rect: Rect) -> Option<StudyInput> {
    let game = viewer.app.game();
    let node = game.current();
    let notes = game.node().notes();
    let marks = rect.cut_top(size::TARGET, 0.0).columns(Mark::JUDGEMENTS.len(), 0.0);
    let mut judged = None;
    for ((mark, symbol), rect) in Mark::JUDGEMENTS.into_iter().zip(marks) {
        let name = tr!(&format!("mark-{}", mark.0));
        let is_set = notes.judgement() == Some(mark);
        let response = Pressable::new(&name).chosen(is_set).enabled(node != NodeId::ROOT).row(ui, rect);
        let symbol = Text::new(symbol, text::BODY_BOLD).centred();
        if is_set { symbol } else { symbol.quiet() }.paint(ui, rect);
        if response.on_hover_text(&name).clicked() {
            judged = Some(StudyInput::Judge((!is_set).then_some(mark)));
        }
    }
    let name = if node == NodeId::ROOT { tr!("comment-on-game") } else { tr!("comment-on-move") };
    let typed = Field::new(&notes.comment, &name).salt(node).multiline().show(ui, rect);
    typed.text.map(|text| StudyInput::Comment(node, text)).or(judged)
}
