//! Home: what to play, who plays, and the games to carry on with.

mod clocks;
mod gallery;
mod games;
mod players;
mod shelf;

use egui::{Rect, Stroke, Ui};

use crate::app::Action;
use crate::app::activity::home::{Home, HomeInput};
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, Palette, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Text, next_row};
use crate::words::tr;

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, home: &Home) {
    if home.shows_gallery {
        return gallery::show(ui, viewer, home);
    }
    let spacing = Spacing::of(ui);
    let mut page = panels::page_rect(ui).narrowed(size::WIDEST_PAGE);
    panels::notices(ui, viewer, &mut page);
    if page.width() >= size::HOME_TWO_COLUMNS {
        page = page.padded(0.0, ((page.height() - size::HOME_TALLEST) / 2.0).max(0.0));
        let side = page.cut_right(size::HOME_SIDE, 0.0);
        let gutter = page.cut_right(2.0 * spacing.gutter, 0.0);
        new_game(ui, viewer, page, home);
        ui.painter().vline(gutter.center().x, gutter.y_range(), Stroke::new(size::HAIRLINE, Palette::of(ui).line));
        shelf::beside(ui, viewer, side);
    } else {
        panels::scrolling(ui, page, "home", |ui| {
            let main = next_row(ui, page.height().min(size::HOME_TALLEST_STACKED), spacing.gap);
            new_game(ui, viewer, main, home);
            shelf::below(ui, viewer);
        });
    }
}

fn new_game(ui: &mut Ui, viewer: &mut Viewer, mut rest: Rect, home: &Home) {
    let spacing = Spacing::of(ui);
    let mut title = rest.cut_top(spacing.main_button, size::NUDGE);
    if viewer.app.allows(Action::Leave) {
        let back = tr!("button-back-to-game");
        let button = Button::new(&back, ButtonStyle::Icon).icon(Icon::Left).salt("leave");
        viewer.action(ui, title.cut_left(size::TARGET, size::NUDGE), Action::Leave, button);
    }
    let heading = tr!(if home.setup.club.is_some() { "home-club" } else { "home-title" });
    Text::new(&heading, if spacing.is_tight { text::HEADING } else { text::DISPLAY }).show(ui, title);
    let play = rest.cut_bottom(spacing.main_button, spacing.gap);
    let club = home.setup.club.map(|club| (club, rest.cut_bottom(size::TARGET, spacing.gap)));
    let options = rest.cut_bottom(size::TARGET, spacing.gap);
    let seats = rest.cut_bottom(spacing.main_button, spacing.gap);
    let opponents = rest.cut_bottom(spacing.button, spacing.gap + spacing.padding / 2.0);
    // In reading order, which is also the order of Tab.
    games::show(ui, viewer, rest, home);
    players::opponents(ui, viewer, opponents, home);
    players::seats(ui, viewer, seats, home);
    players::options(ui, viewer, options, home);
    if let Some((club, rect)) = club {
        players::club_rules(ui, viewer, rect, club);
    }
    viewer.main_button(ui, play, &tr!("button-play"), Some(HomeInput::Play));
}
