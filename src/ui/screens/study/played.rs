//! The moves that the listed games played in the position on view, and how those games ended.

use egui::{Align2, Rect, Ui};

use crate::app::Listed;
use crate::app::activity::study::{ListInput, ListView};
use crate::library::Tally;
use crate::rules::{Move, Side};
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::{Palette, size, text};
use crate::ui::widgets::{Cut, Pressable, Text, next_row};
use crate::words::{self, tr};

/// Problems have nothing in common.
pub(super) fn has_games_to_compare(list: &ListView) -> bool {
    let is_problem = |listed: Listed| {
        let section = list.sections.iter().find(|section| section.key == listed.file);
        section.and_then(|section| section.games.library().row(listed.id)).is_some_and(|row| row.is_problem)
    };
    list.count() > 1 && !list.on_board.is_some_and(is_problem)
}

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, mut rect: Rect, list: &ListView) {
    let Some(played) = &list.played else { return };
    if played.total.games == 0 {
        return Text::new(&tr!("played-none"), text::SMALL).quiet().centred().show(ui, rect);
    }
    let searched = list.query.player().map(|name| words::shortened(name, words::LONGEST_NAME));
    let player = searched.unwrap_or_else(|| words::side_name(Side::White));
    let heading = rect.cut_top(size::MOVE_ROW, 0.0);
    panels::describe(ui, heading, &spoken(&tr!("played-here"), &player, played.total));
    ui.painter().hline(heading.x_range(), heading.bottom(), (size::HAIRLINE, Palette::of(ui).line));
    paint_row(ui, heading, &player, played.total, text::SMALL_BOLD);
    panels::scrolling(ui, rect, "played", |ui| {
        let legal = viewer.app.game().legal_moves();
        // Another game may have come here with a piece to huff.
        for &(played, tally) in played.moves.iter().filter(|(played, _)| legal.as_slice().contains(played)) {
            let rect = next_row(ui, size::MOVE_ROW, 0.0);
            show_move(ui, viewer, rect, played, tally, &player);
        }
    });
}

fn spoken(name: &str, player: &str, tally: Tally) -> String {
    let Tally { games, won, drawn, lost } = tally;
    tr!("played-move", name = name, games = games, player = player, won = won, drawn = drawn, lost = lost)
}

fn show_move(ui: &Ui, viewer: &mut Viewer, rect: Rect, played: Move, tally: Tally, player: &str) {
    let name = words::typeset(&viewer.app.game().legal_moves().short_text(played));
    let spoken = spoken(&name, player, tally);
    let response = Pressable::new(&spoken).salt(&name).row(ui, rect);
    viewer.send_if_clicked(&response.on_hover_text(&spoken), ListInput::Play(played));
    paint_row(ui, rect, &name, tally, text::SMALL);
}

fn paint_row(ui: &Ui, rect: Rect, name: &str, tally: Tally, style: text::Style) {
    let mut rest = rect.padded(size::SMALL_GAP, 0.0);
    let width = rest.width();
    let results = format!("+{} ={} −{}", tally.won, tally.drawn, tally.lost);
    let score = tally.percent().map(|percent| tr!("percent", percent = percent)).unwrap_or_default();
    let figures = [words::grouped(tally.games as usize), results, score];
    for (figure, share) in figures.iter().zip(size::PLAYED_SHARES).rev() {
        let place = rest.cut_right(share * width, 0.0).padded(0.0, size::NUDGE);
        Text::new(figure, style).align(Align2::RIGHT_CENTER).paint(ui, place);
    }
    Text::new(name, text::SMALL_BOLD).cut_short().paint(ui, rest);
}
