//! The list of a file's games, with its search and its buttons.

use egui::{Align2, Key, Rect, Response, Ui, Vec2};

use crate::app::activity::games::{Games, GamesInput};
use crate::app::{Action, Collection, library_title, view};
use crate::library::{GameId, Row, Sort};
use crate::ui::panels::Viewer;
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, Palette, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Field, Pressable, Rows, Text, drop_down, paint_icon, progress_bar};
use crate::words::tr;

const SORTS: [(Sort, &str); 8] = [
    (Sort::Number, "sort-number"),
    (Sort::FirstPlayer, "sort-first"),
    (Sort::SecondPlayer, "sort-second"),
    (Sort::Event, "tag-event"),
    (Sort::Round, "tag-round"),
    (Sort::Date, "tag-date"),
    (Sort::Result, "column-result"),
    (Sort::Length, "column-length"),
];

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, mut rest: Rect, games: &Games) {
    let Some(collection) = &viewer.app.shared.collection else { return };
    let spacing = Spacing::of(ui);
    heading(ui, viewer, rest.cut_top(spacing.button, size::NUDGE), collection, games);
    search(ui, viewer, rest.cut_top(size::TARGET, size::SMALL_GAP), collection);
    let footer =
        (rest.height() >= 2.0 * size::GAME_ROW + size::TARGET).then(|| rest.cut_bottom(size::TARGET, size::SMALL_GAP));
    if let Some(share) = collection.progress() {
        progress_bar(ui, rest.cut_bottom(size::PROGRESS_BAR, size::NUDGE), share);
    }
    rows(ui, viewer, rest, collection);
    if let Some(footer) = footer {
        buttons(ui, viewer, footer);
    }
}

pub(super) fn preview(ui: &mut Ui, mut rest: Rect, rows: &[Row]) {
    let heading = rest.cut_top(Spacing::of(ui).button, size::NUDGE + size::TARGET + size::SMALL_GAP);
    Text::new(&tr!("opening"), text::TITLE).show(ui, heading.padded(size::NUDGE, 0.0));
    for (place, row) in rows.iter().take((rest.height() / size::GAME_ROW) as usize).enumerate() {
        paint_row(ui, rest.cut_top(size::GAME_ROW, 0.0), GameId::from_index(place), row, false);
    }
}

fn heading(ui: &mut Ui, viewer: &mut Viewer, mut rect: Rect, collection: &Collection, games: &Games) {
    let close = tr!("games-close");
    let button = Button::new(&close, ButtonStyle::Icon).icon(Icon::Close);
    viewer.action(ui, rect.cut_right(size::TARGET, 0.0).cut_top(size::TARGET, 0.0), Action::Games, button);
    rect.cut_left(size::NUDGE, 0.0);
    let small_print = rect.cut_bottom(text::SMALL.line_height(), 0.0);
    Text::new(&library_title(collection.file()), text::TITLE).cut_short().show(ui, rect);
    Text::new(&games.count_line(&viewer.app.shared), text::SMALL).quiet().show(ui, small_print);
}

fn search(ui: &mut Ui, viewer: &mut Viewer, mut rect: Rect, collection: &Collection) {
    let query = &collection.query;
    let sort = rect.cut_right(size::TARGET, 0.0);
    let follow = rect.cut_right(size::TARGET, size::NUDGE);
    let typed = Field::new(&query.text, &tr!("games-filter")).indent(size::ICON).show(ui, rect);
    paint_icon(ui, rect.cut_left(size::TARGET, 0.0).center(), Icon::Search, Palette::of(ui).quiet);
    viewer.send_some(typed.text.map(GamesInput::Text));
    let is_pressed = |key| ui.input(|input| input.key_pressed(key));
    let is_left = |field: &Response| {
        field.lost_focus() && is_pressed(Key::Enter) || field.has_focus() && is_pressed(Key::ArrowDown)
    };
    if let Some(field) = typed.response.filter(is_left) {
        field.surrender_focus();
        viewer.send_some(collection.listed().first().copied().map(GamesInput::Open));
    }
    let follows = query.reaching.is_some();
    let button = Button::new(&tr!("games-reaching"), ButtonStyle::Icon)
        .icon(Icon::Filter)
        .switch(Some(follows))
        .show(ui, follow);
    viewer.send_if_clicked(&button, GamesInput::FollowBoard(!follows));
    let button = Button::new(&tr!("games-sort"), ButtonStyle::Icon).icon(Icon::Sort).show(ui, sort);
    let arrow = |sort| match (sort == query.sort, query.descending) {
        (false, _) => "",
        (true, true) => " ↓",
        (true, false) => " ↑",
    };
    let sorts = || SORTS.map(|(sort, id)| (sort, tr!(id) + arrow(sort))).to_vec();
    viewer.send_some(drop_down(&button, &query.sort, sorts).map(GamesInput::Sort));
}

fn rows(ui: &mut Ui, viewer: &mut Viewer, rect: Rect, collection: &Collection) {
    let listed = collection.listed();
    if listed.is_empty() && collection.is_listed() {
        return Text::new(&tr!("games-none"), text::BODY).quiet().centred().show(ui, rect);
    }
    let state = collection.is_listed().then_some((collection.on_board, listed.len()));
    let current = || listed.iter().position(|&id| Some(id) == collection.on_board).unwrap_or(0);
    let rows = Rows { salt: "games", items: listed, height: size::GAME_ROW, lookahead: 0 };
    rows.show(ui, rect, state, current, |ui, rect, &id| show_row(ui, viewer, rect, collection, id));
}

fn show_row(ui: &Ui, viewer: &mut Viewer, rect: Rect, collection: &Collection, id: GameId) {
    let Some(row) = collection.library().row(id) else { return };
    let [first, second] = row.players.clone();
    let name = tr!("games-open", number = id.index() + 1, white = first, black = second);
    let is_on_board = collection.on_board == Some(id);
    let response = Pressable::new(&name).chosen(is_on_board).row(ui, rect);
    viewer.send_if_clicked(&response, GamesInput::Open(id));
    paint_row(ui, rect, id, &row, is_on_board);
    if collection.library().is_edited(id) {
        let centre = rect.left_center() + Vec2::X * size::NUDGE;
        ui.painter().circle_filled(centre, size::MOVE_DOT, Palette::of(ui).accent);
    }
}

fn paint_row(ui: &Ui, rect: Rect, id: GameId, row: &Row, is_on_board: bool) {
    let mut inner = rect.padded(size::RADIUS, size::SMALL_GAP);
    let result = Text::new(row.result, text::BODY_BOLD).align(Align2::RIGHT_CENTER);
    // The result is beside the small print, since two full names need the whole width.
    let mut lower = inner.cut_bottom(text::BODY.line_height(), 0.0);
    result.paint(ui, lower.cut_right(result.width(ui), size::SMALL_GAP));
    let words = view::game_entry(id, row);
    let small_print = Text::new(&words.detail, text::SMALL).cut_short();
    let small_print = if row.has_fault { small_print.colour(Palette::of(ui).alarm) } else { small_print.quiet() };
    small_print.paint(ui, lower);
    Text::new(&words.lead, if is_on_board { text::BODY_BOLD } else { text::BODY }).cut_short().paint(ui, inner);
}

fn buttons(ui: &Ui, viewer: &mut Viewer, mut rect: Rect) {
    let is_unsaved = viewer.app.shared.has_unsaved_library();
    let save = is_unsaved.then(|| rect.cut_right(rect.width() * size::LABEL_SHARE, size::SMALL_GAP));
    let add = if is_unsaved { tr!("games-add.short") } else { tr!("games-add") };
    let menus = [
        (add, [Action::EnterScoreSheet, Action::AddToLibrary]),
        (tr!("games-print"), [Action::Print, Action::PrintListed]),
    ];
    for ((label, actions), rect) in menus.into_iter().zip(rect.columns(2, size::SMALL_GAP)) {
        choose_action(viewer, &Button::new(&label, ButtonStyle::Plain).show(ui, rect), &actions);
    }
    if let Some(rect) = save {
        viewer.action(ui, rect, Action::SaveLibrary, Button::new(&tr!("button-save"), ButtonStyle::Main));
    }
}

/// The button that puts the game on the board into a file of games.
pub(in crate::ui::screens) fn add_button(ui: &Ui, viewer: &mut Viewer, rect: Rect) {
    if let Some(collection) = &viewer.app.shared.collection {
        let label = tr!("games-add-to", file = library_title(collection.file()));
        viewer.action(ui, rect, Action::AddToLibrary, Button::new(&label, ButtonStyle::Main));
    } else {
        let button = Button::new(&tr!("games-add-to.any"), ButtonStyle::Main).icon(Icon::Down).show(ui, rect);
        choose_action(viewer, &button, &[Action::AddToFile, Action::AddToNewFile]);
    }
}

fn choose_action(viewer: &mut Viewer, button: &Response, actions: &[Action]) {
    let options = || {
        actions
            .iter()
            .filter(|&&action| viewer.app.allows(action))
            .map(|&action| (Some(action), action.label()))
            .collect()
    };
    let chosen = drop_down(button, &None, options).flatten();
    viewer.send_some(chosen);
}
