//! A game of Our games as a card: its board, its players' faces, and how far it is.

use egui::{Rect, Ui};

use super::viewer::Viewer;
use crate::app::board::Scene;
use crate::app::view::GameSummary;
use crate::app::{Command, PageAction};
use crate::game::Standing;
use crate::ui::board::paint_picture;
use crate::ui::theme::{Art, Icon, Palette, size, text};
use crate::ui::widgets::{Cut, Pressable, Text, paint_art, paint_icon, paint_player};
use crate::words::tr;

pub(in crate::ui) fn kept_game(ui: &Ui, viewer: &mut Viewer, rect: Rect, index: usize, game: &GameSummary) {
    let app = viewer.app;
    let command = game.file.as_ref().map_or(PageAction::CarryOn.into(), |file| Command::OpenFile(file.path.clone()));
    let verb = tr!(if game.is_unfinished { "home-carry-on" } else { "button-open" });
    let name = format!("{verb}: {}, {}, {}. {}", game.title(), game.names(), game.progress(), game.result());
    let response = Pressable::new(name.trim()).salt(("kept", index)).card(ui, rect);
    viewer.send_if_clicked(&response.on_hover_text(format!("{}: {}", game.title(), game.names())), command);

    let mut inner = rect.padded(size::SMALL_GAP, size::SMALL_GAP);
    let scene = Scene::picture(&game.rules, game.position, app.look(&game.rules));
    paint_picture(ui, inner.cut_left(inner.height().min(inner.width() / 2.0), size::SMALL_GAP), &scene);
    if rect.width() >= size::KEPT_CARD_WIDTH {
        if game.is_unfinished {
            paint_icon(ui, inner.cut_right(size::ICON, size::NUDGE).center(), Icon::Play, Palette::of(ui).accent);
        }
        let line = inner.cut_bottom(text::SMALL.line_height(), size::NUDGE);
        Text::new(&game.progress(), text::SMALL).quiet().paint(ui, line);
    }
    let edge = inner.height().min(inner.width() / 2.0 - size::NUDGE).min(size::TARGET + size::SMALL_GAP);
    for side in [game.rules.first, !game.rules.first] {
        let place = inner.cut_left(edge, size::SMALL_GAP).flattened(edge);
        paint_player(ui, place, app.people().face(&game.players[side.index()]), side, app.settings().theme);
        if game.standing == Standing::WonBy(side) {
            let corner = place.right_top() - egui::Vec2::X * size::SMALL_GAP;
            paint_art(ui.painter(), Rect::from_center_size(corner, place.size() / 2.0), Art::Crown);
        }
    }
}
