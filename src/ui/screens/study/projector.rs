//! The board alone, for the back of a room. Nothing tells of the coming moves.

use egui::{Rect, Ui, Vec2};

use super::tools;
use crate::app::board::{Offer, Scene, Tone};
use crate::game::NodeId;
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::text;
use crate::ui::widgets::{Cut, Text};
use crate::words::{self, tr};

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, scene: &Scene) {
    let spacing = Spacing::of(ui);
    let mut page = panels::page_rect(ui);
    let mut side = if page.width() > page.height() {
        page.cut_right(((page.width() - page.height()) / 2.0 - spacing.gap).max(size::PROJECTOR_SIDE), spacing.gap)
    } else {
        page.cut_bottom(size::PROJECTOR_SIDE, spacing.gap)
    };
    let edge = page.size().min_elem();
    let board = Rect::from_min_size(page.max - Vec2::splat(edge), Vec2::splat(edge));
    viewer.show_board(ui, board, scene, None);
    viewer.column = Some(side);
    tools::board_buttons(ui, viewer, side.cut_bottom(size::TARGET, spacing.gap), true);
    panels::notices(ui, viewer, &mut side);
    let Some(prompt) = viewer.app.prompt() else { return };
    if prompt.tone == Tone::Refused || prompt.offers.iter().any(|it| matches!(it, Offer::Answer { .. })) {
        return panels::prompt_with_offers(ui, viewer, &mut side, spacing.prompt, &prompt);
    }
    let game = viewer.app.game();
    let heading = viewer.app.projector_heading();
    let heading = Text::new(&heading, text::TITLE).centred();
    let height = heading.height(ui, side.width()).min((side.height() - 2.0 * size::NAME_LINE).max(0.0));
    heading.show(ui, side.cut_top(height, 0.0));
    let mut middle = side.flattened(2.0 * size::NAME_LINE);
    if game.current() != NodeId::ROOT {
        let last_move = viewer.app.move_entry(game.current()).spoken;
        Text::new(&last_move, text::DISPLAY).centred().show(ui, middle.cut_top(size::TARGET, 0.0));
    }
    let turn = tr!("prompt-turn", player = words::side_name(game.position().turn()));
    if game.outcome().is_none() {
        Text::new(&turn, text::HEADING).quiet().centred().paint(ui, middle);
    }
    panels::announce(ui, middle, &prompt.spoken);
}
