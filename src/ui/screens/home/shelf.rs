//! The rest of Home: games to carry on with, and other things to do.

use egui::{Align2, Rect, Ui};

use super::games::paint_two_lines;
use crate::app::board::Scene;
use crate::app::{Action, Command, GamePicture};
use crate::coach::Lesson;
use crate::ui::board::paint_picture;
use crate::ui::panels::Viewer;
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, Palette, text};
use crate::ui::widgets::{Cut, Pressable, Text, next_row, paint_icon};
use crate::words::{Sentence, sentence, tr};

struct Unfinished {
    picture: GamePicture,
    age: String,
    command: Command,
}

struct Link {
    action: Action,
    icon: Icon,
    words: Sentence,
}

/// The game on the board first.
fn unfinished(viewer: &Viewer) -> Vec<Unfinished> {
    let on_board = GamePicture::of(viewer.app.game()).map(|picture| Unfinished {
        picture,
        age: tr!("recent-on-board"),
        command: Action::Leave.into(),
    });
    let recent = viewer.app.recent_games().iter().filter_map(|game| {
        Some(Unfinished {
            picture: game.picture.clone()?,
            age: game.age(),
            command: Command::Reopen(game.copy.clone().into()),
        })
    });
    on_board.into_iter().chain(recent).collect()
}

/// For the game that is chosen.
fn links(viewer: &Viewer) -> [Link; 3] {
    let rules = viewer.app.setup().rules.rules();
    let progress = viewer.app.shared.settings.progress(&rules);
    let course = Lesson::course(&rules);
    let lessons = match progress.next_lesson(&course) {
        Some(place) => tr!("home-lesson", number = place + 1, count = course.len()),
        None => tr!("home-lessons-done"),
    };
    [
        Link { action: Action::Learn, icon: Icon::Steps, words: Sentence::new(Action::Learn.label(), lessons) },
        Link {
            action: Action::Puzzles,
            icon: Icon::Star,
            words: Sentence::new(Action::Puzzles.label(), tr!("home-puzzles", count = progress.kept_count())),
        },
        Link { action: Action::Open, icon: Icon::Folder, words: sentence!("home-open") },
    ]
}

/// As a column of its own, with as many games as fit.
pub(super) fn beside(ui: &mut Ui, viewer: &mut Viewer, mut rest: Rect) {
    let spacing = Spacing::of(ui);
    Text::new(&tr!("home-carry-on"), text::TITLE).show(ui, rest.cut_top(spacing.main_button, size::NUDGE));
    let file = rest.cut_bottom(spacing.link_card, spacing.gutter);
    let puzzles = rest.cut_bottom(spacing.link_card, spacing.gap);
    let lessons = rest.cut_bottom(spacing.link_card, 0.0);
    let heading = rest.cut_bottom(spacing.button, 0.0);
    let games = unfinished(viewer);
    if games.is_empty() {
        Text::new(&tr!("home-carry-on.empty"), text::BODY).quiet().align(Align2::LEFT_TOP).show(ui, rest);
    }
    for (index, game) in games.into_iter().enumerate() {
        if rest.height() >= size::RECENT_CARD {
            game_card(ui, viewer, rest.cut_top(size::RECENT_CARD, spacing.gap), index, game);
        }
    }
    Text::new(&tr!("home-get-better"), text::TITLE).show(ui, heading);
    for (link, rect) in links(viewer).iter().zip([lessons, puzzles, file]) {
        link_card(ui, viewer, rect, link);
    }
}

/// Under the choices for a new game, two to a row.
pub(super) fn below(ui: &mut Ui, viewer: &mut Viewer) {
    let spacing = Spacing::of(ui);
    let games = unfinished(viewer);
    if !games.is_empty() {
        Text::new(&tr!("home-carry-on"), text::TITLE).paragraph(ui, size::SMALL_GAP);
        let row = next_row(ui, size::RECENT_CARD, spacing.gap);
        for ((index, game), rect) in games.into_iter().enumerate().zip(row.columns(2, spacing.gap)) {
            game_card(ui, viewer, rect, index, game);
        }
    }
    for pair in links(viewer).chunks(2) {
        let row = next_row(ui, spacing.link_card, spacing.gap);
        for (link, rect) in pair.iter().zip(row.columns(2, spacing.gap)) {
            link_card(ui, viewer, rect, link);
        }
    }
}

fn game_card(ui: &Ui, viewer: &mut Viewer, rect: Rect, index: usize, game: Unfinished) {
    let Unfinished { picture, age, command } = game;
    let lines = [picture.title(), picture.players(), picture.progress(age)];
    let name = format!("{}: {}", tr!("home-carry-on"), lines.join(", "));
    viewer.send_if_clicked(&Pressable::new(&name).salt(("unfinished", index)).card(ui, rect), command);
    let mut inner = rect.padded(size::SMALL_GAP + size::NUDGE / 2.0, size::SMALL_GAP + size::NUDGE / 2.0);
    let scene = Scene::picture(&picture.rules, picture.position, viewer.app.shared.look(&picture.rules));
    paint_picture(ui, inner.cut_left(inner.height(), size::RADIUS), &scene);
    let [title, players, progress] = lines;
    Text::new(&title, text::CONTROL_BOLD).paint(ui, inner.cut_top(size::MOVE_ROW, 0.0));
    Text::new(&players, text::SMALL).quiet().cut_short().paint(ui, inner.cut_top(text::BODY.line_height(), 0.0));
    Text::new(&progress, text::SMALL).quiet().align(Align2::LEFT_TOP).paint(ui, inner);
}

fn link_card(ui: &Ui, viewer: &mut Viewer, rect: Rect, link: &Link) {
    let name = format!("{}: {}", link.words.lead, link.words.detail);
    let response = Pressable::new(&name).salt(&link.words.lead).enabled(viewer.offers(link.action)).card(ui, rect);
    viewer.send_if_clicked(&response, link.action);
    let mut inner = rect.padded(size::SMALL_GAP, size::NUDGE);
    paint_icon(ui, inner.cut_left(size::TARGET + size::NUDGE, size::NUDGE).center(), link.icon, Palette::of(ui).accent);
    paint_two_lines(ui, inner, &link.words);
}
