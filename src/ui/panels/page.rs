//! The two kinds of page. Where things go depends on the window's size alone, so nothing moves during play.

use egui::{Key, Rect, Ui, vec2};

use super::prompt::notices;
use super::viewer::Viewer;
use crate::app::PageAction;
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, text};
use crate::ui::widgets::{Cut, Text, region, scroll_area, square_around};

/// All the room under the menus, less the margins.
pub(in crate::ui) fn page_rect(ui: &Ui) -> Rect {
    let spacing = Spacing::of(ui);
    let mut rect = ui.max_rect().padded(spacing.margin, 0.0);
    rect.cut_top(size::NUDGE, 0.0);
    rect.cut_bottom(spacing.margin, 0.0);
    rect
}

/// A board that is as large as the window allows, and a column beside or under it.
pub(in crate::ui) struct BoardPage {
    pub(in crate::ui) board: Rect,
    pub(in crate::ui) column: Rect,
    /// In a tall window, the strip above the board.
    pub(in crate::ui) above: Option<Rect>,
}

impl BoardPage {
    /// In a tall window, the page needs these heights above and below the board.
    pub(in crate::ui) fn new(ui: &Ui, viewer: &mut Viewer, above: f32, below: f32) -> Self {
        let spacing = Spacing::of(ui);
        let mut rest = page_rect(ui);
        let page = if size::is_tall(ui.content_rect().size()) {
            let above = rest.cut_top(above, if above > 0.0 { spacing.gap } else { 0.0 });
            let edge = rest.width().min(rest.height() - below - spacing.gap).max(size::TARGET);
            Self { board: rest.cut_top(edge, spacing.gap).narrowed(edge), column: rest, above: Some(above) }
        } else {
            let edge = rest.height().min(rest.width() - spacing.column - spacing.gutter).max(size::TARGET);
            rest = rest.narrowed(edge + spacing.gutter + size::WIDEST_COLUMN);
            let board = square_around(rest.cut_left(edge, spacing.gutter).center(), edge);
            Self { board, column: rest, above: None }
        };
        viewer.column = Some(page.column);
        page
    }
}

/// A page's name, behind the button that leads back.
pub(in crate::ui) fn heading(ui: &mut Ui, viewer: &mut Viewer, mut rect: Rect, title: &str) {
    viewer.icon_action(ui, rect.cut_left(size::TARGET, size::NUDGE), PageAction::Leave, Icon::Left);
    Text::new(title, text::HEADING).show(ui, rect);
}

/// A page without a board: its heading and any notices. Returns the room that is left.
pub(in crate::ui) fn page(ui: &mut Ui, viewer: &mut Viewer, title: &str, width: f32) -> Rect {
    let spacing = Spacing::of(ui);
    let mut rest = page_rect(ui).narrowed(width);
    heading(ui, viewer, rest.cut_top(spacing.main_button, spacing.gap), title);
    notices(ui, viewer, &mut rest);
    rest
}

/// What may be too long for `rect`.
pub(in crate::ui) fn scrolling(ui: &mut Ui, rect: Rect, salt: &str, contents: impl FnOnce(&mut Ui)) {
    let ui = &mut region(ui, rect, salt);
    scroll_area().show(ui, |ui| {
        scroll_by_keys(ui, rect.height());
        contents(ui);
    });
}

/// With nothing in focus, the keys that would move the focus scroll the area of `ui`, which is `height` high.
pub(in crate::ui) fn scroll_by_keys(ui: &Ui, height: f32) {
    let page = height - size::TARGET;
    let step = size::SCROLL_STEP;
    let keys = [(Key::ArrowUp, step), (Key::ArrowDown, -step), (Key::PageUp, page), (Key::PageDown, -page)];
    let pressed = keys.into_iter().find(|&(key, _)| ui.input(|input| input.key_pressed(key)));
    if let Some((_, distance)) = pressed.filter(|_| ui.memory(|memory| memory.focused().is_none())) {
        ui.scroll_with_delta(vec2(0.0, distance));
    }
}
