//! The rest of Home: Learn, Puzzles, and the games to carry on with.

use egui::{Align2, Rect, Ui, Vec2};

use crate::app::activity::home::Home;
use crate::app::activity::puzzles::FOR_TODAY;
use crate::app::board::{Look, Scene, Tone};
use crate::app::view::GameSummary;
use crate::app::{Action, BoardTheme, Face, FileAction, PageAction, Person};
use crate::coach::Step;
use crate::rules::Variant;
use crate::ui::board::paint_picture;
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Art, Icon, Palette, mark, text};
use crate::ui::widgets::{Button, Cut, Pressable, Text, paint_art, paint_large_icon, square_around};
use crate::words::{self, Sentence, tr};

/// The picture on the Puzzles card: Black gives one and takes two.
const PUZZLE: &str = "B:W18,19,26:B10,14,15";

pub(super) fn beside(ui: &mut Ui, viewer: &mut Viewer, mut rest: Rect, home: &Home) {
    let gap = Spacing::of(ui).gap;
    let height = rest.height();
    learn(ui, viewer, rest.cut_top(height * size::HOME_LEARN_SHARE, gap), home);
    puzzles(ui, viewer, rest.cut_top(height * size::HOME_PUZZLES_SHARE, gap), home);
    our_games(ui, viewer, rest);
}

pub(super) fn below(ui: &mut Ui, viewer: &mut Viewer, rest: Rect, home: &Home) {
    let places: Vec<_> = rest.columns(3, Spacing::of(ui).gap).collect();
    learn(ui, viewer, places[0], home);
    puzzles(ui, viewer, places[1], home);
    our_games(ui, viewer, places[2]);
}

/// Whose progress shows: the only person's or else the guests', and nobody's if there are several people.
fn learner<'a>(viewer: &Viewer<'a>) -> Option<Option<&'a Person>> {
    let mut people = viewer.app.people().iter();
    Some(people.next()).filter(|_| people.next().is_none())
}

/// A tinted card that opens `page`, with `detail` under its name. Returns the room above those.
fn card(ui: &Ui, viewer: &mut Viewer, rect: Rect, page: PageAction, tone: Tone, words: &Sentence) -> Rect {
    let spacing = Spacing::of(ui);
    let tint = Palette::of(ui).tone(tone);
    let name = format!("{}: {}", Action::from(page).label(), words.detail);
    let response =
        Pressable::new(&name).salt(&words.lead).enabled(viewer.offers(page)).tinted_card(ui, rect, tint.fill);
    viewer.send_if_clicked(&response, page);
    let mut inner = rect.padded(spacing.padding + size::NUDGE, spacing.gap);
    let style = if spacing.is_tight { text::BODY_BOLD } else { text::HEADING };
    if rect.width() >= size::SMALL_PRINT {
        let line = inner.cut_bottom(text::BODY.line_height(), 0.0);
        Text::new(&words.detail, text::SMALL).colour(tint.text).paint(ui, line);
    }
    Text::new(&words.lead, style).paint(ui, inner.cut_bottom(style.line_height(), size::NUDGE));
    inner
}

fn learn(ui: &Ui, viewer: &mut Viewer, rect: Rect, home: &Home) {
    let rules = home.setup.rules.rules();
    let next = learner(viewer).map(|person| viewer.app.progress(person.map(|it| it.id), &rules).next_step());
    let detail = match next {
        Some(Step::Diploma) => tr!("home-lessons-done"),
        Some(step) => tr!("home-lesson", lesson = words::step_title(&rules, step)),
        None => tr!("home-lessons-each"),
    };
    let picture = card(ui, viewer, rect, PageAction::Learn, Tone::Duty, &Sentence::new(tr!("menu-learn"), detail));

    let edge = picture.height().min(picture.width() / 2.0);
    let stops = size::LEARN_PATH.map(|(place, share)| square_around(picture.lerp_inside(place), share * edge));
    panels::dotted_way(ui, &stops, mark::PATH);
    let people = viewer.app.people();
    let seated = home.sides().into_iter().find_map(|side| people.in_seat(&home.setup.seats[side.index()]));
    let pupil = seated.or(people.iter().next()).map_or(Face::Guest, Person::face);
    for (stop, art) in stops.into_iter().zip([Art::Star, Art::Star, pupil.into(), Art::EmptyStar]) {
        paint_art(ui.painter(), stop, art);
    }
}

fn puzzles(ui: &Ui, viewer: &mut Viewer, rect: Rect, home: &Home) {
    let spacing = Spacing::of(ui);
    let rules = home.setup.rules.rules();
    let played = learner(viewer).map_or(0, |person| viewer.app.puzzles_played_today(person.map(|it| it.id), &rules));
    let detail = tr!("home-puzzles", count = FOR_TODAY.saturating_sub(played));
    let words = Sentence::new(Action::from(PageAction::Puzzles).label(), detail);
    let mut room = card(ui, viewer, rect, PageAction::Puzzles, Tone::Success, &words);
    let bulb = room.cut_left(room.width() / 2.0, 0.0);
    let edge = bulb.size().min_elem().min(size::LARGE_ICON);
    paint_large_icon(ui, bulb.left_center() + Vec2::X * edge / 2.0, edge, Icon::Bulb, Palette::of(ui).accent);
    // On a wide card, the board reaches down beside the name.
    if rect.width() >= size::KEPT_CARD_WIDTH {
        room.max.y += text::HEADING.line_height();
    }
    let english = Variant::English.rules();
    if let Ok(position) = english.parse_fen(PUZZLE) {
        let scene = Scene::picture(english, position, Look { theme: BoardTheme::Club, ..viewer.app.look(english) });
        let edge = Vec2::splat(room.size().min_elem().min(rect.height() - 2.0 * spacing.gap));
        paint_picture(ui, Align2::RIGHT_CENTER.align_size_within_rect(edge, room), &scene);
    }
}

/// As many games to carry on with as fit, the one on the board first.
fn our_games(ui: &mut Ui, viewer: &mut Viewer, mut rest: Rect) {
    let spacing = Spacing::of(ui);
    let overview = viewer.app.overview();
    let mut heading = rest.cut_top(size::TARGET, size::NUDGE);
    let open = heading.cut_right(size::TARGET, 0.0);
    let label = tr!("our-games");
    let all = tr!("home-all-kept", count = words::grouped(overview.count));
    let name = format!("{label}: {all}");
    let response = Pressable::new(&name).salt("all kept").enabled(viewer.offers(PageAction::OurGames)).row(ui, heading);
    viewer.send_if_clicked(&response, PageAction::OurGames);
    if overview.count > 0 && heading.width() >= size::SMALL_PRINT {
        let all = Text::new(&all, text::BODY_BOLD).colour(Palette::of(ui).accent);
        all.paint(ui, heading.cut_right(all.width(ui) + size::SMALL_GAP, 0.0));
    }
    let style = if spacing.is_tight { text::BODY_BOLD } else { text::TITLE };
    Text::new(&label, style).paint(ui, heading.padded(size::NUDGE, 0.0));
    viewer.action(ui, open, FileAction::Open, Button::icon_only(Icon::Folder, &tr!("home-open")));

    let on_board = Some(GameSummary::of(viewer.app.game(), None)).filter(|game| game.is_unfinished);
    let games: Vec<_> = on_board.iter().chain(overview.unfinished.iter().map(|game| &**game)).collect();
    if games.is_empty() {
        let empty = tr!("home-carry-on.empty");
        Text::new(&empty, text::SMALL).quiet().align(Align2::LEFT_TOP).show(ui, rest.padded(size::NUDGE, 0.0));
    }
    let least = if spacing.is_tight { size::LOWEST_RECENT_CARD } else { size::RECENT_CARD };
    let rows = (((rest.height() + size::SMALL_GAP) / (least + size::SMALL_GAP)) as usize).max(1);
    for (index, (game, rect)) in games.into_iter().zip(rest.rows(rows, size::SMALL_GAP)).enumerate() {
        panels::kept_game(ui, viewer, rect, index, game);
    }
}
