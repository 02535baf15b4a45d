//! The moves that a file's games played in the position on view, and how those games ended.

use egui::{Align2, Rect, StrokeKind, Ui, vec2};

use crate::app::activity::games::{Games, GamesInput};
use crate::library::PlayedMove;
use crate::rules::Side;
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::{BoardColours, Palette, size, text};
use crate::ui::widgets::{Cut, Pressable, Text, next_row};
use crate::words::{self, tr};

/// What [`with_lines`] needs.
pub(super) fn height(games: &Games) -> f32 {
    size::PLAYED_HERE + if games.study.analysis.is_some() { size::BEST_LINES + size::SMALL_GAP } else { 0.0 }
}

/// The moves played here, above the computer's lines if analysis is on.
pub(super) fn with_lines(ui: &mut Ui, viewer: &mut Viewer, rest: &mut Rect, games: &Games) {
    let lines =
        games.study.analysis.as_ref().map(|analysis| (analysis, rest.cut_bottom(size::BEST_LINES, size::SMALL_GAP)));
    show(ui, viewer, *rest, games);
    if let Some((analysis, rect)) = lines {
        viewer.send_some(panels::best_lines(ui, viewer, rect, analysis).map(GamesInput::Study));
    }
}

fn show(ui: &mut Ui, viewer: &mut Viewer, rect: Rect, games: &Games) {
    let shared = &viewer.app.shared;
    let reaching = games.reaching(shared);
    let count =
        reaching.map(|found| tr!("games-all", number = found.listed.len(), count = words::grouped(found.listed.len())));
    let inner = panels::titled_card(ui, rect, &tr!("played-here"), &count.unwrap_or_default());
    let Some(found) = reaching else { return };
    if found.played.is_empty() {
        return Text::new(&tr!("played-none"), text::SMALL).quiet().centred().show(ui, inner);
    }
    panels::scrolling(ui, inner, "played", |ui| {
        for played in &found.played {
            let rect = next_row(ui, size::MOVE_ROW, 0.0);
            row(ui, viewer, rect, played);
        }
    });
}

fn row(ui: &Ui, viewer: &mut Viewer, rect: Rect, played: &PlayedMove) {
    let game = viewer.app.game();
    let name = words::typeset(&game.legal_moves().short_text(played.played));
    let spoken = tr!(
        "played-move",
        name = name.clone(),
        games = played.games,
        white = played.white_wins,
        draws = played.draws,
        black = played.black_wins
    );
    let response = Pressable::new(&spoken).salt(&name).row(ui, rect);
    viewer.send_if_clicked(&response.on_hover_text(&spoken), GamesInput::Play(played.played));
    let mut rest = rect.padded(size::SMALL_GAP, 0.0);
    let bar = rest.cut_right(rest.width() * size::RESULT_BAR_SHARE, size::SMALL_GAP);
    let count = words::grouped(played.games as usize);
    let count = Text::new(&count, text::SMALL).quiet().align(Align2::RIGHT_CENTER);
    count.paint(ui, rest.cut_right(count.width(ui), size::NUDGE));
    Text::new(&name, text::BODY).paint(ui, rest);
    result_bar(ui, viewer, Rect::from_center_size(bar.center(), vec2(bar.width(), size::RESULT_BAR)), played);
}

/// The wins of the side that starts, the draws, and the other side's wins. Games without a result leave a gap.
fn result_bar(ui: &Ui, viewer: &Viewer, bar: Rect, played: &PlayedMove) {
    let palette = Palette::of(ui);
    let colours = BoardColours::of(viewer.app.shared.settings.theme);
    let mut parts = [
        (played.white_wins, colours.pieces(Side::White).face),
        (played.draws, palette.drawn),
        (played.black_wins, colours.pieces(Side::Black).rim),
    ];
    if viewer.app.game().rules().first == Side::Black {
        parts.reverse();
    }
    let mut rest = bar;
    for (games, colour) in parts {
        ui.painter().rect_filled(rest.cut_left(bar.width() * games as f32 / played.games as f32, 0.0), 0.0, colour);
    }
    ui.painter().rect_stroke(bar, 0.0, (size::HAIRLINE, palette.drawn), StrokeKind::Inside);
}
