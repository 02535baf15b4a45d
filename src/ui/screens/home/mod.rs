//! Home: what to play, who plays, and the games to carry on with.

mod clocks;
mod gallery;
mod games;
mod options;
mod seats;
mod shelf;

use egui::{Rect, Ui};

use crate::app::PageAction;
use crate::app::activity::home::{Home, HomeInput, HomePage, Sitter};
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, text};
use crate::ui::widgets::{Button, Cut, Text};
use crate::words::tr;

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, home: &Home) {
    match home.page {
        HomePage::Main => main_page(ui, viewer, home),
        HomePage::Gallery => gallery::show(ui, viewer, home),
        HomePage::Seat(side) => seats::page(ui, viewer, home, side),
        HomePage::Animals(side) => {
            let animal = panels::animals(ui, viewer);
            viewer.send_some(animal.map(|animal| HomeInput::Seat(side, Sitter::New(animal))));
        }
    }
}

/// All of it is in sight in any window.
fn main_page(ui: &mut Ui, viewer: &mut Viewer, home: &Home) {
    let spacing = Spacing::of(ui);
    let mut page = panels::page_rect(ui).narrowed(size::WIDEST_PAGE);
    panels::notices(ui, viewer, &mut page);
    if size::is_tall(ui.content_rect().size()) || page.height() > page.width() {
        let below = page.cut_bottom(page.height() * size::HOME_BELOW_SHARE, 2.0 * spacing.gap);
        new_game(ui, viewer, page, home);
        shelf::below(ui, viewer, below, home);
    } else {
        page = page.flattened(size::HOME_TALLEST);
        let side = page.cut_right(page.width() * size::HOME_SIDE_SHARE, spacing.gutter + size::NUDGE);
        new_game(ui, viewer, page, home);
        shelf::beside(ui, viewer, side, home);
    }
}

fn new_game(ui: &mut Ui, viewer: &mut Viewer, mut rest: Rect, home: &Home) {
    let spacing = Spacing::of(ui);
    let row = (rest.height() * size::HOME_ROW_SHARE).min(rest.width() * size::HOME_ROW_SHARE).max(spacing.tool_button);
    let gap = if spacing.is_tight { spacing.gap } else { spacing.margin };
    let mut title = rest.cut_top(spacing.main_button, size::NUDGE);
    let back = viewer.app.allows(PageAction::Leave).then(|| title.cut_left(size::TARGET, size::NUDGE));
    let heading = tr!(if home.setup.club.is_some() { "home-club" } else { "home-title" });
    Text::new(&heading, if spacing.is_tight { text::HEADING } else { text::DISPLAY }).show(ui, title);
    let mut play = rest.cut_bottom(row, gap);
    let club = home.setup.club.map(|club| (club, rest.cut_bottom(size::TARGET, spacing.gap)));
    let seats = rest.cut_bottom(if club.is_some() { spacing.tool_button } else { row }, gap);
    // In the order of Tab, which begins with the first game.
    games::show(ui, viewer, rest, home);
    seats::both(ui, viewer, seats, home);
    if let Some((club, rect)) = club {
        options::club_rules(ui, viewer, rect, club);
    }
    options::show(ui, viewer, play.cut_left(play.width() * size::HOME_OPTIONS_SHARE, spacing.gap), home);
    viewer.main(ui, play, Button::main(&tr!("button-play")).icon(Icon::Play), Some(HomeInput::Play));
    if let Some(rect) = back {
        let button = Button::icon_only(Icon::Left, &tr!("button-back-to-game")).salt("leave");
        viewer.action(ui, rect, PageAction::Leave, button);
    }
}
