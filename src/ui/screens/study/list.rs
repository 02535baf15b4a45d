//! The list of games.

use egui::{Align2, Rect, Response, StrokeKind, Ui};

use super::{filters, list_buttons};
use crate::app::activity::study::{ListInput, ListView, Section};
use crate::app::{ListAction, Listed, Source, view};
use crate::library::{GameId, Row};
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, Palette, text};
use crate::ui::widgets::{Button, Cut, Pressable, Rows, Text, paint_icon, progress_bar, square_around};
use crate::words::{Sentence, tr};

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, mut rest: Rect, list: &ListView, has_tools: bool) {
    let spacing = Spacing::of(ui);
    heading(ui, viewer, rest.cut_top(spacing.button, size::NUDGE), list);
    let footer = rest.cut_bottom(size::TARGET, size::SMALL_GAP);
    // In a low column the games come before the ways to find them.
    if rest.height() >= size::TARGET + size::GAME_ROW {
        filters::search(ui, viewer, rest.cut_top(size::TARGET, size::NUDGE), list);
    }
    if has_tools && rest.height() >= size::TARGET + 2.0 * size::GAME_ROW {
        filters::chips(ui, viewer, rest.cut_top(size::TARGET, size::NUDGE), list.query);
    }
    if let Some(share) = list.sections.iter().find_map(|section| section.games.progress()) {
        progress_bar(ui, rest.cut_bottom(size::PROGRESS_BAR, size::NUDGE), share);
    }
    rows(ui, viewer, rest, list);
    list_buttons::show(ui, viewer, footer, list);
}

pub(super) fn preview(ui: &mut Ui, mut rest: Rect, rows: &[Row]) {
    let heading = rest.cut_top(Spacing::of(ui).button, size::NUDGE + size::TARGET + size::SMALL_GAP);
    Text::new(&tr!("opening"), text::TITLE).show(ui, heading.padded(size::NUDGE, 0.0));
    for (place, row) in rows.iter().take((rest.height() / size::GAME_ROW) as usize).enumerate() {
        paint_row(ui, rest.cut_top(size::GAME_ROW, 0.0), &view::game_entry(GameId::from_index(place), row), row, false);
    }
}

fn heading(ui: &mut Ui, viewer: &mut Viewer, mut rect: Rect, list: &ListView) {
    let button = Button::icon_only(Icon::Close, &tr!("games-close"));
    viewer.action(ui, rect.cut_right(size::TARGET, 0.0).cut_top(size::TARGET, 0.0), list.source.switch(), button);
    rect.cut_left(size::NUDGE, 0.0);
    let small_print = rect.cut_bottom(text::SMALL.line_height(), 0.0);
    Text::new(&list.title(), text::TITLE).cut_short().show(ui, rect);
    Text::new(&list.count_line(), text::SMALL).quiet().show(ui, small_print);
}

fn rows(ui: &mut Ui, viewer: &mut Viewer, rect: Rect, list: &ListView) {
    // Each of several files has a row for its name.
    let named = usize::from(list.sections.len() > 1);
    if list.shown() + named == 0 && list.is_listed() {
        let words = if list.count() == 0 { tr!("games-none.yet") } else { tr!("games-none") };
        return Text::new(&words, text::BODY).quiet().centred().show(ui, rect);
    }
    let mut count = 0;
    let mut starts = Vec::new();
    for section in &list.sections {
        starts.push((count, section));
        count += named + section.games.listed().len();
    }
    let row_of = |listed: Listed| {
        let (start, section) = starts.iter().find(|(_, section)| section.key == listed.file)?;
        Some(start + named + section.games.listed().iter().position(|&id| id == listed.id)?)
    };
    let on_board = list.sections.iter().find(|section| list.on_board.is_some_and(|it| it.file == section.key));
    let place = on_board.zip(list.on_board).map(|(section, it)| section.games.library().place_of(it.id));
    let state = list.is_listed().then_some((list.on_board, count, place));
    let current = || list.on_board.and_then(row_of).unwrap_or(0);
    let rows = Rows { salt: "games", count, height: size::GAME_ROW, lookahead: 0 };
    rows.show(ui, rect, state, current, |ui, rect, row| {
        let Some(&(start, section)) = starts.iter().rfind(|(start, _)| *start <= row) else { return };
        match (row - start).checked_sub(named) {
            Some(place) => show_row(ui, viewer, rect, list, section, section.games.listed()[place]),
            None => show_name(ui, viewer, rect, section),
        }
    });
}

fn show_name(ui: &Ui, viewer: &mut Viewer, mut rect: Rect, section: &Section) {
    let mut rect = rect.cut_bottom(size::TARGET, size::NUDGE);
    ui.painter().hline(rect.x_range(), rect.top(), (size::HAIRLINE, Palette::of(ui).line));
    if section.can_close {
        // Files in different folders may have one name.
        let salt = format!("close {:?}", section.key);
        let close = Button::icon_only(Icon::Close, &tr!("games-close-file", file = &section.name));
        viewer.button(ui, rect.cut_right(size::TARGET, 0.0), ListInput::CloseFile(section.key), close.salt(&salt));
    }
    paint_icon(ui, rect.cut_left(size::TARGET, size::SMALL_GAP).center(), Icon::Folder, Palette::of(ui).quiet);
    let name = format!("{}{}", if section.is_unsaved { "• " } else { "" }, section.name);
    Text::new(&name, text::BODY_BOLD).cut_short().paint(ui, rect.padded(0.0, size::SMALL_GAP));
    panels::describe(ui, rect, &name);
}

fn show_row(ui: &Ui, viewer: &mut Viewer, mut rect: Rect, list: &ListView, section: &Section, id: GameId) {
    let library = section.games.library();
    let Some(row) = library.row(id) else { return };
    let listed = Listed { file: section.key, id };
    let [first, second] = row.players.clone();
    let name = tr!("games-open", number = id.index() + 1, white = first, black = second);
    let is_on_board = list.on_board == Some(listed);
    let tick = rect.cut_left(size::TARGET, 0.0);
    let response = Pressable::new(&name).salt(listed).chosen(is_on_board).row(ui, rect);
    viewer.send_if_clicked(&response, ListInput::Open(listed));
    viewer.send_if_clicked(&tick_box(ui, tick, listed, section.games.ticked.contains(&id)), ListInput::Tick(listed));
    let moves = [(ListAction::MoveUp, Icon::Up), (ListAction::MoveDown, Icon::Down)];
    if is_on_board && moves.iter().any(|(action, _)| viewer.app.allows(*action)) {
        for ((action, icon), place) in moves.into_iter().zip(rect.cut_right(size::MOVE_ROW, 0.0).rows(2, 0.0)) {
            viewer.icon_action(ui, place, action, icon);
        }
    }
    let mut words = list.source.entry(id, &row);
    if list.source == Source::File && library.is_edited(id) {
        words.lead.insert_str(0, "• ");
    }
    paint_row(ui, rect, &words, &row, is_on_board);
}

fn tick_box(ui: &Ui, rect: Rect, listed: Listed, is_ticked: bool) -> Response {
    let palette = Palette::of(ui);
    let name = tr!("games-tick", number = listed.id.index() + 1);
    let response = Pressable::new(&name).salt(("tick", listed)).chosen(is_ticked).sense(ui, rect);
    let square = square_around(rect.center(), size::ICON);
    let fill = if is_ticked { palette.accent } else { palette.card };
    let edge = if is_ticked || response.hovered() { palette.accent } else { palette.quiet };
    ui.painter().rect(square, size::NUDGE, fill, (size::HAIRLINE, edge), StrokeKind::Inside);
    if is_ticked {
        paint_icon(ui, square.center(), Icon::Tick, palette.on_accent);
    }
    response
}

fn paint_row(ui: &Ui, rect: Rect, words: &Sentence, row: &Row, is_on_board: bool) {
    let mut inner = rect.padded(size::SMALL_GAP, size::SMALL_GAP);
    let result = Text::new(row.result, text::BODY_BOLD).align(Align2::RIGHT_CENTER);
    // The result is beside the small print, since two full names need the whole width.
    let mut lower = inner.cut_bottom(text::BODY.line_height(), 0.0);
    result.paint(ui, lower.cut_right(result.width(ui), size::SMALL_GAP));
    let small_print = Text::new(&words.detail, text::SMALL).cut_short();
    let small_print = if row.has_fault { small_print.colour(Palette::of(ui).alarm) } else { small_print.quiet() };
    small_print.paint(ui, lower);
    Text::new(&words.lead, if is_on_board { text::BODY_BOLD } else { text::BODY }).cut_short().paint(ui, inner);
}
