//! A file of many games: the list, the board, and what was played in the position on view.

mod list;
mod played;

use egui::{Id, Rect, Ui};

pub(super) use list::add_button;

use crate::app::activity::Behaviour;
use crate::app::activity::games::{Games, GamesInput};
use crate::app::activity::study::StudyInput;
use crate::app::board::Scene;
use crate::library::Row;
use crate::rules::{Piece, Side};
use crate::ui::panels::{self, BoardPage, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Palette, text};
use crate::ui::widgets::{Cut, Text, paint_card, paint_token, segments};
use crate::words::{self, tr};

/// What a window with room for one column shows in it.
#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Games,
    Moves,
    Played,
}

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, games: &Games) {
    let Some(scene) = games.scene(&viewer.app.shared) else { return };
    let page = panels::page_rect(ui);
    if page.width() >= size::LIBRARY_THREE_COLUMNS && !Spacing::of(ui).is_tight && !size::is_tall(page.size()) {
        three_columns(ui, viewer, games, &scene, page);
    } else {
        with_tabs(ui, viewer, games, &scene);
    }
}

/// The first games of a file that is still being opened, where its list will be.
pub(super) fn show_preview(ui: &mut Ui, viewer: &mut Viewer, rows: &[Row]) {
    let mut page = library_page(panels::page_rect(ui));
    list::preview(ui, page.cut_left(size::LIBRARY_LIST, size::LIBRARY_GUTTER), rows);
    viewer.column = Some(page);
}

fn library_page(page: Rect) -> Rect {
    let board = page.height() - 2.0 * size::NAME_LINE - size::NOTES;
    page.narrowed(size::LIBRARY_LIST + board + size::WIDEST_COLUMN + 2.0 * size::LIBRARY_GUTTER)
}

fn three_columns(ui: &mut Ui, viewer: &mut Viewer, games: &Games, scene: &Scene, page: Rect) {
    let mut page = library_page(page);
    list::show(ui, viewer, page.cut_left(size::LIBRARY_LIST, size::LIBRARY_GUTTER), games);
    let edge = (page.height() - 2.0 * size::NAME_LINE - size::NOTES)
        .min(page.width() - size::LIBRARY_COLUMN - size::LIBRARY_GUTTER);
    let mut middle = page.cut_left(edge, size::LIBRARY_GUTTER);
    name_line(ui, viewer, middle.cut_top(size::NAME_LINE, 0.0), !scene.bottom);
    viewer.show_board(ui, middle.cut_top(edge, 0.0), scene, None);
    name_line(ui, viewer, middle.cut_top(size::NAME_LINE, 0.0), scene.bottom);
    viewer.column = Some(page);
    prompt(ui, viewer, &mut page, games);
    let is_hidden = games.hides_answer(&viewer.app.shared) && games.study.analysis.is_none();
    let lower = (!is_hidden).then(|| page.cut_bottom(played::height(games), size::SMALL_GAP));
    moves(ui, viewer, page, games);
    if let Some(mut lower) = lower {
        played::with_lines(ui, viewer, &mut lower, games);
    }
    notes(ui, viewer, middle, games);
}

fn with_tabs(ui: &mut Ui, viewer: &mut Viewer, games: &Games, scene: &Scene) {
    let page = BoardPage::new(ui, viewer, 0.0, size::LIBRARY_TALL_COLUMN);
    viewer.show_board(ui, page.board, scene, None);
    let mut rest = page.column;
    let id = Id::unique("library tab");
    let mut tab = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let tabs = [(Tab::Games, tr!("tab-games")), (Tab::Moves, tr!("tab-moves")), (Tab::Played, tr!("tab-played"))];
    tab = segments(ui, rest.cut_top(size::TARGET, size::NUDGE), "", &tab, &tabs).unwrap_or(tab);
    ui.data_mut(|data| data.insert_temp(id, tab));
    if tab == Tab::Moves || games.study.play.has_news(&viewer.app.shared) || games.hides_answer(&viewer.app.shared) {
        prompt(ui, viewer, &mut rest, games);
    } else {
        panels::notices(ui, viewer, &mut rest);
    }
    match tab {
        Tab::Games => list::show(ui, viewer, rest, games),
        Tab::Moves => {
            let is_wide = rest.width() > size::WIDEST_COLUMN;
            let place = if is_wide {
                rest.cut_right(rest.width() / 2.0, size::SMALL_GAP)
            } else {
                rest.cut_bottom(2.0 * size::TARGET, size::NUDGE)
            };
            moves(ui, viewer, rest, games);
            notes(ui, viewer, place, games);
        }
        Tab::Played => played::with_lines(ui, viewer, &mut rest, games),
    }
}

fn name_line(ui: &mut Ui, viewer: &Viewer, rect: Rect, side: Side) {
    let mut inner = rect.padded(size::NUDGE, size::NUDGE);
    paint_token(
        ui,
        inner.cut_left(inner.height(), size::SMALL_GAP),
        Piece::man(side),
        viewer.app.shared.settings.theme,
    );
    Text::new(&words::player_name(viewer.app.game(), side), text::CONTROL_BOLD).cut_short().show(ui, inner);
}

fn prompt(ui: &mut Ui, viewer: &mut Viewer, rest: &mut Rect, games: &Games) {
    if let Some(prompt) = games.prompt(&viewer.app.shared) {
        panels::prompt_with_offers(ui, viewer, rest, Spacing::of(ui).link_card, &prompt);
    }
    panels::notices(ui, viewer, rest);
    viewer.send_some(panels::annotation(ui, viewer, rest, &games.study).map(GamesInput::Study));
}

fn moves(ui: &mut Ui, viewer: &mut Viewer, rect: Rect, games: &Games) {
    if rect.height() < size::TARGET + size::SMALL_GAP {
        return;
    }
    paint_card(ui, rect, Palette::of(ui).card, false);
    let mut inner = rect.padded(size::SMALL_GAP, size::NUDGE);
    panels::moves_heading(ui, viewer, inner.cut_top(size::TARGET, size::NUDGE));
    if !games.hides_answer(&viewer.app.shared) {
        let clicked = panels::move_list(ui, viewer, inner, &games.study.play.moves);
        viewer.send_some(clicked.map(|node| GamesInput::Study(StudyInput::GoTo(node))));
    }
}

fn notes(ui: &mut Ui, viewer: &mut Viewer, rect: Rect, games: &Games) {
    if rect.height() >= 2.0 * size::TARGET && !games.hides_answer(&viewer.app.shared) {
        viewer.send_some(panels::notes(ui, viewer, rect).map(GamesInput::Study));
    }
}
