//! A game with its notes and the computer's opinion, and beside it Our games or the open files.

mod filters;
mod lines;
mod list;
mod list_buttons;
mod notes;
mod played;
mod projector;
mod tools;

use egui::{Id, Rect, Ui};

use crate::app::activity::study::{ListView, Study};
use crate::app::board::Scene;
use crate::app::{PageAction, Source};
use crate::library::Row;
use crate::rules::Side;
use crate::ui::panels::{self, BoardPage, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, Palette, text};
use crate::ui::widgets::{Button, Cut, Text, paint_card, segments};
use crate::words::{self, tr};

/// What a window with room for one column shows in it.
#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Games,
    Moves,
    Lines,
}

struct Shown<'a> {
    study: &'a Study,
    scene: Scene,
    list: Option<ListView<'a>>,
    /// A family that looks through Our games has asked for no tools.
    has_tools: bool,
}

pub(super) fn show<'a>(ui: &mut Ui, viewer: &mut Viewer<'a>, study: &'a Study) {
    let app = viewer.app;
    let Some(mut scene) = app.scene() else { return };
    if study.is_projected() {
        return projector::show(ui, viewer, &scene);
    }
    let has_tools = app.shows_club_tools() || study.list != Some(Source::OurGames) || study.analysis.is_some();
    scene.can_draw = has_tools;
    let shown = &Shown { study, scene, list: app.list(study), has_tools };
    let page = panels::page_rect(ui);
    let has_room = shown.list.is_none() || page.width() >= size::LIBRARY_THREE_COLUMNS;
    if has_room && !Spacing::of(ui).is_tight && !size::is_tall(page.size()) {
        side_by_side(ui, viewer, shown, page);
    } else {
        with_tabs(ui, viewer, shown);
    }
}

/// The first games of a file that is still being opened, where its list will be.
pub(super) fn show_preview(ui: &mut Ui, viewer: &mut Viewer, rows: &[Row]) {
    let mut page = narrowed(panels::page_rect(ui), size::LIBRARY_LIST + size::LIBRARY_GUTTER);
    list::preview(ui, page.cut_left(size::LIBRARY_LIST, size::LIBRARY_GUTTER), rows);
    viewer.column = Some(page);
}

fn tallest_board(page: Rect) -> f32 {
    page.height() - 2.0 * size::NAME_LINE - size::TARGET
}

fn narrowed(page: Rect, for_list: f32) -> Rect {
    page.narrowed(for_list + tallest_board(page) + size::LIBRARY_GUTTER + size::WIDEST_NOTES)
}

fn side_by_side(ui: &mut Ui, viewer: &mut Viewer, shown: &Shown, page: Rect) {
    let mut page = narrowed(page, shown.list.as_ref().map_or(0.0, |_| size::LIBRARY_LIST + size::LIBRARY_GUTTER));
    if let Some(list) = &shown.list {
        list::show(ui, viewer, page.cut_left(size::LIBRARY_LIST, size::LIBRARY_GUTTER), list, shown.has_tools);
    }
    let edge = tallest_board(page).min(page.width() - size::LIBRARY_COLUMN - size::LIBRARY_GUTTER);
    let mut middle = page.cut_left(edge, size::LIBRARY_GUTTER);
    name_line(ui, viewer, middle.cut_top(size::NAME_LINE, 0.0), !shown.scene.bottom);
    viewer.show_board(ui, middle.cut_top(edge, 0.0), &shown.scene, None);
    name_line(ui, viewer, middle.cut_top(size::NAME_LINE, 0.0), shown.scene.bottom);
    tools::board_buttons(ui, viewer, middle.cut_top(size::TARGET, size::SMALL_GAP), shown.has_tools);
    viewer.column = Some(page);
    // What comes and goes stands under the board if it can, so that the notes keep still.
    let fits_below = middle.height() >= Spacing::of(ui).link_card + size::SMALL_GAP;
    let lines = shown.has_tools.then(|| page.cut_bottom(lines_height(shown, page), size::SMALL_GAP));
    panels::notices(ui, viewer, &mut page);
    news(ui, viewer, if fits_below { &mut middle } else { &mut page }, shown, !fits_below);
    moves(ui, viewer, page, shown);
    lines.into_iter().for_each(|rect| played_or_best(ui, viewer, rect, shown));
}

fn with_tabs(ui: &mut Ui, viewer: &mut Viewer, shown: &Shown) {
    let page = BoardPage::new(ui, viewer, size::TARGET, size::LIBRARY_TALL_COLUMN);
    viewer.show_board(ui, page.board, &shown.scene, None);
    let mut rest = page.column;
    let mut tabs = vec![(Tab::Moves, tr!("tab-moves"))];
    tabs.splice(..0, shown.list.as_ref().map(|_| (Tab::Games, tr!("tab-games"))));
    tabs.extend(shown.has_tools.then(|| (Tab::Lines, tr!("tab-lines"))));
    let id = Id::unique(("study tab", tabs.len(), shown.study.analysis.is_some()));
    let usual = if shown.study.analysis.is_some() { Tab::Lines } else { tabs[0].0 };
    let mut tab = ui.data(|data| data.get_temp(id)).filter(|&tab| tabs.iter().any(|it| it.0 == tab)).unwrap_or(usual);
    tab = segments(ui, rest.cut_top(size::TARGET, size::NUDGE), "", &tab, &tabs).unwrap_or(tab);
    ui.data_mut(|data| data.insert_temp(id, tab));
    if let Some(rect) = page.above.or_else(|| (tab != Tab::Games).then(|| rest.cut_bottom(size::TARGET, size::NUDGE))) {
        tools::board_buttons(ui, viewer, rect, shown.has_tools);
    }
    panels::notices(ui, viewer, &mut rest);
    news(ui, viewer, &mut rest, shown, true);
    match (tab, &shown.list) {
        (Tab::Games, Some(list)) => list::show(ui, viewer, rest, list, shown.has_tools),
        (Tab::Lines, _) => played_or_best(ui, viewer, rest, shown),
        _ => moves(ui, viewer, rest, shown),
    }
}

fn name_line(ui: &mut Ui, viewer: &Viewer, rect: Rect, side: Side) {
    let game = viewer.app.game();
    let mut inner = rect.padded(size::NUDGE, size::NUDGE);
    viewer.paint_side(ui, inner.cut_left(inner.height(), size::SMALL_GAP), side);
    if game.position().turn() == side && game.outcome().is_none() {
        let words = tr!("editor-turn");
        let label = Text::new(&words, text::SMALL_BOLD).colour(Palette::of(ui).accent);
        label.paint(ui, inner.cut_right(label.width(ui), size::SMALL_GAP));
    }
    Text::new(&words::player_name(game, side), text::CONTROL_BOLD).cut_short().show(ui, inner);
}

/// The prompt, if it says more than the board does. A screen reader hears it in any case.
fn news(ui: &mut Ui, viewer: &mut Viewer, rest: &mut Rect, shown: &Shown, is_at_bottom: bool) {
    let Some(prompt) = viewer.app.prompt() else { return };
    if !viewer.app.has_news(shown.study) {
        return panels::announce(ui, rest.with_max_y(rest.top()), &prompt.spoken);
    }
    let spacing = Spacing::of(ui);
    let buttons = if prompt.offers.is_empty() { 0.0 } else { spacing.gap + spacing.button };
    let height = spacing.link_card + buttons;
    let mut place = if is_at_bottom { rest.cut_bottom(height, size::SMALL_GAP) } else { rest.cut_top(height, 0.0) };
    let card = (place.height() - buttons).max(size::TARGET);
    panels::prompt_with_offers(ui, viewer, &mut place, card, &prompt);
}

fn moves(ui: &mut Ui, viewer: &mut Viewer, rect: Rect, shown: &Shown) {
    if rect.height() < size::TARGET + size::SMALL_GAP {
        return;
    }
    paint_card(ui, rect, Palette::of(ui).card, false);
    let mut inner = rect.padded(size::SMALL_GAP, size::NUDGE);
    let mut heading = inner.cut_top(size::TARGET, size::NUDGE);
    if shown.has_tools {
        let button = Button::icon_only(Icon::Close, &tr!("study-close"));
        viewer.action(ui, heading.cut_right(size::TARGET, 0.0), PageAction::Study, button);
    }
    panels::game_title(ui, viewer, heading);
    tools::annotation(ui, viewer, &mut inner, shown.study);
    let fits = |field: &f32| inner.height() >= 2.0 * size::MOVE_ROW + size::TARGET + field;
    let field = [size::COMMENT_FIELD, size::TARGET].into_iter().find(fits);
    let editor = field.filter(|_| shown.has_tools && !viewer.app.hides_answer());
    let editor = editor.map(|field| inner.cut_bottom(size::TARGET + field + size::NUDGE, size::NUDGE));
    notes::show(ui, viewer, inner, &shown.study.prose);
    editor.into_iter().for_each(|rect| tools::editor(ui, viewer, rect));
}

/// With nothing to show, the card is no more than its two tabs.
fn lines_height(shown: &Shown, column: Rect) -> f32 {
    let is_open = shown.study.analysis.is_some() || shown.list.as_ref().is_some_and(played::has_games_to_compare);
    if is_open { size::LINES_SHARE * column.height() } else { size::TARGET + size::SMALL_GAP }
}

fn played_or_best(ui: &mut Ui, viewer: &mut Viewer, rect: Rect, shown: &Shown) {
    paint_card(ui, rect, Palette::of(ui).card, false);
    let mut inner = rect.padded(size::NUDGE, size::NUDGE);
    let analysis = shown.study.analysis.as_ref();
    let other = if shown.list.is_some() { tr!("played-here") } else { tr!("analysis-off") };
    let tabs = [(false, other), (true, analysis.map_or_else(|| tr!("analysis-title"), |it| it.title()))];
    let pressed = segments(ui, inner.cut_top(size::TARGET, size::NUDGE), &tr!("tab-lines"), &analysis.is_some(), &tabs);
    viewer.send_some(pressed.filter(|&is_on| is_on != analysis.is_some()).map(|_| PageAction::Analysis));
    match (analysis, &shown.list) {
        _ if inner.height() < size::MOVE_ROW => {}
        (Some(analysis), _) => lines::show(ui, viewer, inner, analysis),
        (None, Some(list)) => played::show(ui, viewer, inner, list),
        (None, None) => {}
    }
}
