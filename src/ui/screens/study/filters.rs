//! Searching, narrowing and ordering the list.

use egui::{Key, Rect, Response, Ui};

use crate::app::Listed;
use crate::app::activity::study::{ListInput, ListView};
use crate::library::{Fortune, Query, Sort};
use crate::rules::Side;
use crate::ui::panels::Viewer;
use crate::ui::theme::{Icon, Palette, size};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Field, drop_down, next_row, option_rows, paint_icon, popup};
use crate::words::{self, tr};

const SORTS: [(Sort, &str); 8] = [
    (Sort::Number, "sort-number"),
    (Sort::FirstPlayer, "sort-first"),
    (Sort::SecondPlayer, "sort-second"),
    (Sort::Event, "tag-event"),
    (Sort::Round, "tag-round"),
    (Sort::Date, "tag-date"),
    (Sort::Result, "column-result"),
    (Sort::Length, "column-length"),
];

pub(super) fn search(ui: &mut Ui, viewer: &mut Viewer, mut rect: Rect, list: &ListView) {
    let query = list.query;
    let sort = rect.cut_right(size::TARGET, 0.0);
    let follow = rect.cut_right(size::TARGET, size::NUDGE);
    let name = if query.colours.contains(&true) { tr!("games-filter-player") } else { tr!("games-filter") };
    let typed = Field::new(&query.text, &name).salt("search").indent(size::ICON).show(ui, rect);
    paint_icon(ui, rect.cut_left(size::TARGET, 0.0).center(), Icon::Search, Palette::of(ui).quiet);
    viewer.send_some(typed.text.map(ListInput::Text));
    let is_pressed = |key| ui.input(|input| input.key_pressed(key));
    let is_left = |field: &Response| {
        field.lost_focus() && is_pressed(Key::Enter) || field.has_focus() && is_pressed(Key::ArrowDown)
    };
    if let Some(field) = typed.response.filter(is_left) {
        field.surrender_focus();
        let first = list.sections.iter().find_map(|it| Some(Listed { file: it.key, id: *it.games.listed().first()? }));
        viewer.send_some(first.map(ListInput::Open));
    }
    let follows = query.reaching.is_some();
    let button = Button::icon_only(Icon::Filter, &tr!("games-reaching")).switch(Some(follows));
    viewer.button(ui, follow, ListInput::FollowBoard(!follows), button);
    let button = Button::icon_only(Icon::Sort, &tr!("games-sort")).show(ui, sort);
    let arrow = |sort| match (sort == query.sort, query.descending) {
        (false, _) => "",
        (true, true) => " ↓",
        (true, false) => " ↑",
    };
    let sorts = || SORTS.map(|(sort, id)| (sort, tr!(id) + arrow(sort))).to_vec();
    viewer.send_some(drop_down(&button, &query.sort, sorts).map(ListInput::Sort));
}

/// The player's colours, and what drops down for the result and the years.
pub(super) fn chips(ui: &mut Ui, viewer: &mut Viewer, rect: Rect, query: &Query) {
    let mut places = rect.columns(3, size::NUDGE);
    for (side, place) in Side::BOTH.into_iter().zip(&mut places) {
        let is_on = query.colours[side.index()];
        let button = Button::new(&tr!("games-as", player = words::side_name(side)), ButtonStyle::Chip);
        viewer.button(ui, place, ListInput::Colour(side, !is_on), button.switch(Some(is_on)));
    }
    let set =
        [query.fortune.map(|it| fortune_name(Some(it), query)), query.years().map(|_| query.years.trim().to_owned())];
    let set: Vec<_> = set.into_iter().flatten().collect();
    let more = tr!("games-more-filters");
    let label = if set.is_empty() { more.clone() } else { words::shortened(&set.join(" · "), words::LONGEST_NAME) };
    let button = Button::new(&label, ButtonStyle::Chip).salt(&more).switch(Some(!set.is_empty()));
    let response = button.show(ui, places.next().unwrap_or(rect));
    popup(&response, size::POPUP_WIDTH, |ui| {
        let place = next_row(ui, size::TARGET, size::SMALL_GAP);
        let typed = Field::new(&query.years, &tr!("games-years")).show(ui, place);
        viewer.send_some(typed.text.map(ListInput::Years));
        let fortunes = [None, Some(Fortune::Won), Some(Fortune::Drawn), Some(Fortune::Lost)];
        let pressed = option_rows(ui, &query.fortune, fortunes.map(|it| (it, fortune_name(it, query))));
        viewer.send_some(pressed.map(ListInput::Fortune));
    });
}

fn fortune_name(fortune: Option<Fortune>, query: &Query) -> String {
    match (fortune, query.player()) {
        (None, _) => tr!("games-any-result"),
        (Some(Fortune::Drawn), _) => tr!("games-drawn"),
        (Some(Fortune::Won), Some(_)) => tr!("games-won"),
        (Some(Fortune::Lost), Some(_)) => tr!("games-lost"),
        (Some(Fortune::Won), None) => tr!("games-won-by", player = words::side_name(Side::White)),
        (Some(Fortune::Lost), None) => tr!("games-won-by", player = words::side_name(Side::Black)),
    }
}
