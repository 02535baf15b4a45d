//! The table of a file of many games.

use egui::{Align, Button, Context, Key, Label, Layout, RichText, Sense, Ui};
use egui_extras::{Column as Width, TableBuilder};

use super::Form;
use crate::app::{Collection, Column, Command, Query};
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{Viewer, progress_bar, quiet, text_field};
use crate::words::tr;

/// Each column with its heading and its share of the width.
const COLUMNS: [(Column, &str, f32); 7] = [
    (Column::Number, "column-number", 0.08),
    (Column::White, "white", 0.2),
    (Column::Black, "black", 0.2),
    (Column::Event, "tag-event", 0.2),
    (Column::Date, "tag-date", 0.13),
    (Column::Result, "column-result", 0.1),
    (Column::Length, "column-length", 0.09),
];

pub(super) fn show(context: &Context, viewer: &mut Viewer) {
    let Some(collection) = &viewer.app.collection else { return };
    let title = collection.name().unwrap_or_else(|| tr!("games-pasted"));
    Form { fills_window: true, ..Form::to_read(title, 1000.0) }.show(context, viewer, |ui, viewer| {
        let mut query = collection.query.clone();
        filters(ui, viewer, collection, &mut query);
        table(ui, viewer, collection, &mut query);
        if query != collection.query {
            viewer.send(Command::Search(query));
        }
    });
}

fn filters(ui: &mut Ui, viewer: &mut Viewer, collection: &Collection, query: &mut Query) {
    let field = ui.add(text_field(&mut query.text).hint_text(tr!("games-filter"))).accessible_name(tr!("games-filter"));
    if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        viewer.commands.extend(collection.listed().first().copied().map(Command::OpenGame));
    } else if ui.memory(|memory| memory.focused().is_none()) && !ui.input(|input| input.pointer.any_down()) {
        field.request_focus();
    }
    ui.horizontal(|ui| {
        let (game, mut is_reaching) = (viewer.app.game(), query.reaching.is_some());
        if ui.checkbox(&mut is_reaching, tr!("games-reaching")).changed() {
            query.reaching = is_reaching.then(|| (*game.rules(), *game.position()));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| match collection.progress() {
            Some(share) => progress_bar(ui, share),
            None => {
                _ = ui.label(quiet(tr!("games-count", shown = collection.listed().len(), count = collection.count())))
            }
        });
    });
}

fn table(ui: &mut Ui, viewer: &mut Viewer, collection: &Collection, query: &mut Query) {
    let (width, height, palette) = (ui.available_width() - 7.0 * 6.0 - 8.0, ui.available_height(), Palette::of(ui));
    let size = if width < 760.0 { theme::SMALL - 1.0 } else { theme::BODY - 1.0 };
    (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding.x) = (egui::vec2(6.0, 0.0), 0.0);
    let builder =
        TableBuilder::new(ui).striped(true).sense(Sense::CLICK).cell_layout(Layout::left_to_right(Align::Center));
    let builder =
        COLUMNS.iter().fold(builder, |builder, &(.., share)| builder.column(Width::exact(width * share).clip(true)));
    let table = builder
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .max_scroll_height(height - theme::ROW_HEIGHT)
        .header(theme::ROW_HEIGHT, |mut header| {
            for (column, heading, _) in COLUMNS {
                let arrow = if query.sort != column {
                    ""
                } else if query.descending {
                    " ↓"
                } else {
                    " ↑"
                };
                let button = Button::new(RichText::new(tr!(heading) + arrow).font(theme::semibold(size)))
                    .frame_when_inactive(false);
                header.col(|ui| {
                    if ui.add(button).clicked() {
                        (query.sort, query.descending) = (column, query.sort == column && !query.descending);
                    }
                });
            }
        });
    table.body(|body| {
        body.rows(theme::ROW_HEIGHT, collection.listed().len(), |mut line| {
            let index = collection.listed()[line.index()];
            let Some(row) = collection.row(index) else { return };
            line.set_selected(viewer.app.game_in_collection() == Some(index));
            for (column, ..) in COLUMNS {
                let text = match column {
                    Column::Number => (index + 1).to_string(),
                    Column::Result => {
                        row.result.map_or("", |points| ["0–1", "½–½", "1–0"][points.min(2) as usize]).to_owned()
                    }
                    Column::Length => format!("{}{}", row.plies.div_ceil(2), if row.has_fault { " !" } else { "" }),
                    _ => row.text(column).to_owned(),
                };
                let text = RichText::new(text).size(size).color(if row.has_fault && column == Column::Length {
                    palette.alarm
                } else {
                    palette.text
                });
                line.col(|ui| match column {
                    // One button a row lets the keyboard and a screen reader open it.
                    Column::Number => {
                        let name = tr!(
                            "games-open",
                            number = index + 1,
                            white = row.text(Column::White),
                            black = row.text(Column::Black)
                        );
                        let response = ui.add(Button::new(text).frame_when_inactive(false)).accessible_name(name);
                        if response.gained_focus() {
                            response.scroll_to_me(Some(Align::Center));
                        }
                        viewer.send_if_clicked(&response, Command::OpenGame(index));
                    }
                    _ => _ = ui.add(Label::new(text).truncate()),
                });
            }
            viewer.send_if_clicked(&line.response(), Command::OpenGame(index));
        });
    });
}
