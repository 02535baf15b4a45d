//! The table of a file of many games.

use egui::{Align2, Key, Rect, ScrollArea, Ui};

use crate::app::activity::games::GamesInput;
use crate::app::{Collection, Column, Query, Sought};
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Palette, text};
use crate::ui::widgets::{Cut, Field, Pressable, Text, next_row, progress_bar, region};
use crate::words::tr;

const COLUMNS: [(Column, &str); 7] = [
    (Column::Number, "column-number"),
    (Column::White, "white"),
    (Column::Black, "black"),
    (Column::Event, "tag-event"),
    (Column::Date, "tag-date"),
    (Column::Result, "column-result"),
    (Column::Length, "column-length"),
];

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer) {
    let Some(collection) = &viewer.app.shared.collection else { return };
    let spacing = Spacing::of(ui);
    let title = if collection.name().is_empty() { tr!("games-pasted") } else { collection.name().to_owned() };
    let mut rest = panels::page(ui, viewer, &title, size::WIDEST_PAGE);
    let mut query = collection.query.clone();
    filters(ui, viewer, rest.cut_top(spacing.button, spacing.gap), collection, &mut query);
    let footer = rest.cut_bottom(text::BODY.line_height(), size::NUDGE);
    match collection.progress() {
        Some(share) => progress_bar(ui, footer, share),
        None => {
            let count = tr!("games-count", shown = collection.listed().len(), count = collection.count());
            Text::new(&count, text::SMALL).quiet().align(Align2::RIGHT_CENTER).show(ui, footer);
        }
    }
    headings(ui, rest.cut_top(size::TARGET, 0.0), &mut query);
    rows(ui, viewer, rest, collection);
    if query != collection.query {
        viewer.send(GamesInput::Search(Box::new(query)));
    }
}

fn filters(ui: &mut Ui, viewer: &mut Viewer, mut rect: Rect, collection: &Collection, query: &mut Query) {
    let typed = Field::new(&collection.query.text, &tr!("games-filter"))
        .show(ui, rect.cut_left(rect.width() / 2.0, size::SMALL_GAP));
    query.text = typed.text.unwrap_or_else(|| query.text.clone());
    if let Some(field) = typed.response {
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            viewer.send_some(collection.listed().first().copied().map(GamesInput::Open));
        } else if ui.memory(|memory| memory.focused().is_none())
            && !ui.input(|input| input.pointer.any_down())
            && !viewer.app.is_busy()
        {
            field.request_focus();
        }
    }
    let label = tr!("games-reaching");
    if Pressable::new(&label).chosen(query.reaching.is_some()).card(ui, rect).clicked() {
        let game = viewer.app.game();
        query.reaching = query.reaching.is_none().then(|| Sought { rules: *game.rules(), position: *game.position() });
    }
    Text::new(&label, text::BODY).centred().paint(ui, rect.padded(size::SMALL_GAP, size::NUDGE));
}

fn cells(mut row: Rect) -> [Rect; 7] {
    let width = row.width();
    size::GAMES_COLUMNS.map(|share| row.cut_left(share * width, 0.0))
}

fn headings(ui: &Ui, mut rect: Rect, query: &mut Query) {
    rect.cut_right(2.0 * size::SCROLL_BAR, 0.0);
    for ((column, id), rect) in COLUMNS.into_iter().zip(cells(rect)) {
        let name = tr!(id);
        let arrow = match (query.sort == column, query.descending) {
            (false, _) => "",
            (true, true) => " ↓",
            (true, false) => " ↑",
        };
        if Pressable::new(&name).row(ui, rect).clicked() {
            query.descending = query.sort == column && !query.descending;
            query.sort = column;
        }
        Text::new(&(name + arrow), text::SMALL_BOLD).quiet().paint(ui, rect.padded(size::NUDGE, size::SMALL_GAP));
    }
}

fn rows(ui: &mut Ui, viewer: &mut Viewer, rect: Rect, collection: &Collection) {
    let palette = Palette::of(ui);
    let style = if Spacing::of(ui).is_tight { text::SMALL } else { text::BODY };
    let ui = &mut region(ui, rect, "games");
    let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    area.show_rows(ui, size::LIST_ROW, collection.listed().len(), |ui, visible| {
        for &index in collection.listed().get(visible).unwrap_or_default() {
            let line = next_row(ui, size::LIST_ROW, 0.0);
            let Some(row) = collection.row(index) else { continue };
            let name =
                tr!("games-open", number = index + 1, white = row.cell(Column::White), black = row.cell(Column::Black));
            let response = Pressable::new(&name).chosen(collection.on_board == Some(index)).row(ui, line);
            viewer.send_if_clicked(&response, GamesInput::Open(index));
            for ((column, _), cell) in
                COLUMNS.into_iter().zip(cells(line.with_max_x(rect.right() - 2.0 * size::SCROLL_BAR)))
            {
                let content = if column == Column::Number { (index + 1).to_string() } else { row.cell(column) };
                let colour = if row.has_fault && column == Column::Length { palette.alarm } else { palette.text };
                Text::new(&content, style).colour(colour).cut_short().paint(ui, cell.padded(size::NUDGE, 0.0));
            }
        }
    });
}
