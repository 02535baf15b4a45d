//! Cards with faces: people to choose from, the animals for somebody new, and the ladder of robots.

use egui::{Align2, Color32, Rect, Response, Ui, lerp};

use super::page::{page_rect, scrolling};
use super::prompt::describe;
use super::viewer::Viewer;
use crate::app::board::Tone;
use crate::app::{Animal, Face, PageAction, Record};
use crate::game::Level;
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, Palette, text};
use crate::ui::widgets::{
    Cut, Pressable, Text, grid, next_row, paint_art, paint_card, paint_large_icon, paint_stars, square_around,
};
use crate::words::{self, Sentence, tr};

/// A page that scrolls, under a heading with Back and the face that it is about.
pub(in crate::ui) fn faces_page(
    ui: &mut Ui,
    viewer: &mut Viewer,
    title: &str,
    face: Option<Face>,
    contents: impl FnOnce(&mut Ui, &mut Viewer),
) {
    let spacing = Spacing::of(ui);
    let mut rest = page_rect(ui).narrowed(size::WIDEST_PAGE);
    let mut heading = rest.cut_top(spacing.main_button, spacing.gap);
    viewer.icon_action(ui, heading.cut_left(size::TARGET, size::SMALL_GAP), PageAction::Leave, Icon::Left);
    if let Some(face) = face {
        paint_art(ui.painter(), heading.cut_left(heading.height(), spacing.gap), face);
    }
    Text::new(title, if spacing.is_tight { text::HEADING } else { text::DISPLAY }).cut_short().show(ui, heading);
    scrolling(ui, rest, title, |ui| contents(ui, viewer));
}

/// The heading of a part of such a page.
pub(in crate::ui) fn section(ui: &mut Ui, title: &str) {
    let spacing = Spacing::of(ui);
    let style = if spacing.is_tight { text::BODY_BOLD } else { text::HEADING };
    let rect = next_row(ui, style.line_height() + spacing.gap, size::NUDGE);
    Text::new(title, style).show(ui, rect);
}

pub(in crate::ui) fn face_places(ui: &mut Ui, count: usize) -> Vec<Rect> {
    let spacing = Spacing::of(ui);
    grid(ui, count, spacing.face_card[0], spacing.face_card[1], spacing.gap)
}

/// A face above a name and its small print.
pub(in crate::ui) fn face_card(ui: &Ui, rect: Rect, pressable: &Pressable, face: Face, words: &Sentence) -> Response {
    let response = pressable.card(ui, rect);
    paint_art(ui.painter(), paint_caption(ui, rect, words), face);
    response
}

/// Returns the room above it.
fn paint_caption(ui: &Ui, card: Rect, words: &Sentence) -> Rect {
    let spacing = Spacing::of(ui);
    let mut inner = card.padded(size::NUDGE, spacing.gap);
    let style = if spacing.is_tight { text::SMALL_BOLD } else { text::TITLE };
    Text::new(&words.detail, text::SMALL).quiet().centred().paint(ui, inner.cut_bottom(text::SMALL.line_height(), 0.0));
    Text::new(&words.lead, style).centred().paint(ui, inner.cut_bottom(style.line_height(), size::NUDGE));
    inner
}

/// A card with four animals around a plus.
pub(in crate::ui) fn someone_new(ui: &Ui, rect: Rect) -> Response {
    let palette = Palette::of(ui);
    let label = tr!("someone-new");
    let response = Pressable::new(&label).card(ui, rect);
    let room = paint_caption(ui, rect, &label.into());
    let radius = room.size().min_elem() / 2.0;
    let square = square_around(room.center(), 2.0 * radius);
    let corners = [Align2::LEFT_TOP, Align2::RIGHT_TOP, Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM];
    for (animal, corner) in Animal::ALL.into_iter().zip(corners) {
        let place = corner.align_size_within_rect(square.size() * size::FACE_TOKEN_SHARE, square);
        paint_art(ui.painter(), place, Face::Animal(animal));
    }
    ui.painter().circle_filled(room.center(), radius * size::FACE_TOKEN_SHARE, palette.accent);
    paint_large_icon(ui, room.center(), radius * size::WINNER_FACE_SHARE, Icon::Plus, palette.on_accent);
    response
}

/// The page on which somebody new picks a face. Those that nobody has come first.
pub(in crate::ui) fn animals(ui: &mut Ui, viewer: &mut Viewer) -> Option<Animal> {
    let mut animals = Animal::ALL;
    animals.sort_by_key(|&animal| viewer.app.people().iter().any(|person| person.animal == animal));
    let mut chosen = None;
    faces_page(ui, viewer, &tr!("pick-a-face"), None, |ui, _| {
        let gap = Spacing::of(ui).gap;
        let width = ((ui.available_width() + gap) / (animals.len() / 2) as f32 - gap).floor();
        for (animal, rect) in animals.into_iter().zip(grid(ui, animals.len(), width, width, gap)) {
            let name = animal.name();
            let card = face_card(ui, rect, &Pressable::new(&name), Face::Animal(animal), &name.clone().into());
            chosen = chosen.or(card.clicked().then_some(animal));
        }
    });
    chosen
}

/// What the robots of a ladder are there for.
#[derive(Clone, Copy)]
pub(in crate::ui) enum Ladder {
    /// One may be in the seat already.
    ToChoose(Option<Level>),
    ToShow,
}

/// The robots with the stars of `record`. Returns the one that was pressed.
pub(in crate::ui) fn ladder(ui: &mut Ui, record: &Record, purpose: Ladder) -> Option<Level> {
    let count = Level::all().count();
    let [lowest, highest] = size::LADDER_HEIGHT;
    let places = if ui.available_width() >= size::LADDER_STAIR {
        let is_chosen_from = matches!(purpose, Ladder::ToChoose(_));
        let height = if is_chosen_from { ui.available_height().clamp(lowest, highest) } else { lowest };
        let row = next_row(ui, height, 0.0).columns(count, size::SMALL_GAP).enumerate();
        row.map(|(step, rect)| rect.with_min_y(rect.bottom() - lerp(lowest..=height, step as f32 / (count - 1) as f32)))
            .collect()
    } else {
        face_places(ui, count)
    };
    let mut pressed = None;
    for (level, rect) in Level::all().zip(places) {
        pressed = pressed.or(rung(ui, rect, level, record, purpose).then_some(level));
    }
    pressed
}

fn rung(ui: &mut Ui, rect: Rect, level: Level, record: &Record, purpose: Ladder) -> bool {
    let spacing = Spacing::of(ui);
    let palette = Palette::of(ui);
    let name = words::level_name(level);
    let stars = record.stars(level);
    let is_next = record.suggested() == level;
    let next = if is_next { tr!("try-next") } else { String::new() };
    let spoken = format!("{name}, {} {next}", tr!("stars", count = stars));
    let tint = palette.tone(if is_next { Tone::Duty } else { Tone::Calm });
    let is_pressed = match purpose {
        Ladder::ToChoose(seated) => {
            let pressable = Pressable::new(spoken.trim()).salt(level).chosen(seated == Some(level));
            pressable.tinted_card(ui, rect, tint.fill).clicked()
        }
        Ladder::ToShow => {
            paint_card(ui, rect, tint.fill, false);
            describe(ui, rect, spoken.trim());
            false
        }
    };
    let mut inner = rect.padded(size::NUDGE, size::SMALL_GAP);
    let star = if spacing.is_tight { size::ICON - size::SMALL_GAP } else { size::ICON };
    paint_stars(ui, inner.cut_bottom(star, 0.0), stars, Record::MOST_STARS);
    let lines = if rect.height() < size::LADDER_HEIGHT[0] { 1.0 } else { 2.0 };
    let words = lines * text::SMALL.line_height() + size::NUDGE;
    let face = inner.cut_top((inner.width() - 2.0 * size::SMALL_GAP).min(inner.height() - words), size::NUDGE);
    paint_art(ui.painter(), face, if is_next { Face::HappyRobot(level) } else { Face::Robot(level) });
    Text::new(&name, text::SMALL_BOLD).centred().paint(ui, inner.cut_top(text::SMALL.line_height(), 0.0));
    if lines > 1.0 {
        let line = inner.cut_top(text::SMALL.line_height(), 0.0);
        Text::new(&next, text::SMALL).colour(tint.text).centred().paint(ui, line);
    }
    is_pressed
}

/// The dots of a path from each stop to the next.
pub(in crate::ui) fn dotted_way(ui: &Ui, stops: &[Rect], colour: Color32) {
    for [from, to] in stops.array_windows().map(|pair| pair.map(|stop| stop.center())) {
        let dots = (from.distance(to) / size::PATH_DOT_STEP).round().max(1.0);
        for dot in 0..dots as usize {
            ui.painter().circle_filled(from.lerp(to, dot as f32 / dots), size::PATH_DOT, colour);
        }
    }
}
