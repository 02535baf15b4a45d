//! A text that is not PDN, with what was taken from it marked, beside the games that it has become.

use egui::text::LayoutJob;
use egui::{Color32, Label, Rect, Stroke, TextFormat, Ui, Vec2};

use crate::app::App;
use crate::app::board::{Scene, Tone};
use crate::app::view::{Import, ImportedGame};
use crate::formats::TakenAs;
use crate::ui::board::paint_picture;
use crate::ui::theme::{Palette, size, text};
use crate::ui::widgets::{Cut, Text, next_row, region, scroll_area};
use crate::words::tr;

pub(super) fn show(ui: &mut Ui, mut rect: Rect, app: &App, import: &Import) {
    let palette = Palette::of(ui);
    let kinds =
        [("import-move", TakenAs::Move), ("import-position", TakenAs::Position), ("import-left-out", TakenAs::LeftOut)];
    let key = kinds.map(|(id, taken)| [(format!(" {} ", tr!(id)), Some(taken)), ("   ".to_owned(), None)]);
    region(ui, rect.cut_top(size::MOVE_ROW, size::NUDGE), "import key").label(marked(palette, key.as_flattened()));
    scroll_area().show(&mut region(ui, rect, "import"), |ui| {
        for game in &import.games {
            ui.separator();
            ui.columns_const(|[source, result]| {
                source.add(Label::new(marked(palette, &game.text)).wrap().selectable(false));
                show_game(result, app, game);
            });
        }
        if import.count > import.games.len() {
            Text::new(&tr!("import-more", count = import.count - import.games.len()), text::BODY_BOLD)
                .paragraph(ui, 0.0);
        }
    });
}

fn show_game(ui: &mut Ui, app: &App, game: &ImportedGame) {
    let edge = size::IMPORT_PICTURE.min(ui.available_width() / 2.0);
    let mut row = next_row(ui, edge, size::NUDGE);
    let picture = Rect::from_min_size(row.cut_left(edge, size::SMALL_GAP).min, Vec2::splat(edge));
    if let Some((rules, position)) = &game.diagram {
        paint_picture(ui, picture, &Scene::picture(rules, *position, app.look(rules)));
    }
    let words = &mut region(ui, row, "game");
    Text::new(&game.entry.lead, text::BODY_BOLD).paragraph(words, 0.0);
    Text::new(&game.entry.detail, text::SMALL).quiet().paragraph(words, 0.0);
    for remark in &game.remarks {
        Text::new(remark, text::SMALL).colour(Palette::of(ui).alarm).paragraph(ui, size::NUDGE);
    }
}

/// Each mark differs in more than its colour.
fn marked(palette: &Palette, parts: &[(String, Option<TakenAs>)]) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (part, taken) in parts {
        let refused = palette.tone(Tone::Refused);
        let (style, colour, background) = match taken {
            None => (text::BODY, palette.quiet, Color32::TRANSPARENT),
            Some(TakenAs::Move) => (text::BODY_BOLD, palette.text, palette.selection),
            Some(TakenAs::Position) => (text::BODY, palette.notice.text, palette.notice.fill),
            Some(TakenAs::LeftOut) => (text::BODY, refused.text, refused.fill),
        };
        let line = |kind| if *taken == Some(kind) { Stroke::new(size::HAIRLINE, colour) } else { Stroke::NONE };
        let format = TextFormat {
            background,
            line_height: Some(text::TITLE.line_height()),
            underline: line(TakenAs::Position),
            strikethrough: line(TakenAs::LeftOut),
            ..TextFormat::simple(style.font(), colour)
        };
        job.append(part, 0.0, format);
    }
    job
}
