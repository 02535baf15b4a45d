//! The path through the course, and the diploma at its end.

use egui::{Align2, Rect, Ui, Vec2, vec2};

use super::lesson;
use crate::app::activity::course::{Course, CourseInput};
use crate::app::board::Tone;
use crate::app::view::Diploma;
use crate::app::{Face, PageAction, Progress};
use crate::coach::Step;
use crate::game::Level;
use crate::ui::board::paint_detail;
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Art, Icon, Palette, text};
use crate::ui::widgets::{
    Button, Cut, Pressable, Text, has_changed, next_row, paint_art, paint_card, paint_stars, square_around,
};
use crate::words::{self, tr};

const CHAPTERS: [&str; 3] = ["chapter-rules", "chapter-safety", "chapter-tricks"];

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, course: &Course) {
    match (&course.lesson, viewer.app.diploma()) {
        (Some(open), _) => lesson::show(ui, viewer, open),
        (None, Some(diploma)) => show_diploma(ui, viewer, &diploma),
        (None, None) => show_path(ui, viewer, course),
    }
}

fn face(viewer: &Viewer, course: &Course) -> Face {
    course.learner.and_then(|id| viewer.app.people().get(id)).map_or(Face::Guest, |person| person.face())
}

fn show_path(ui: &mut Ui, viewer: &mut Viewer, course: &Course) {
    let spacing = Spacing::of(ui);
    let palette = Palette::of(ui);
    let progress = viewer.app.progress(course.learner, &course.rules);
    let mut rest = panels::page_rect(ui).narrowed(size::WIDEST_PAGE);
    let mut heading = rest.cut_top(spacing.main_button, spacing.gap);
    let back = heading.cut_left(size::TARGET, size::SMALL_GAP);
    paint_art(ui.painter(), heading.cut_right(heading.height(), spacing.gap), face(viewer, course));
    let count = heading.cut_right(size::TARGET, size::NUDGE);
    Text::new(&progress.all_stars().to_string(), text::HEADING).paint(ui, count);
    panels::describe(ui, count, &tr!("stars", count = progress.all_stars()));
    paint_art(ui.painter(), heading.cut_right(size::TARGET, 0.0), Art::Star);
    Text::new(&course.title(), if spacing.is_tight { text::HEADING } else { text::DISPLAY }).show(ui, heading);

    let tints = [palette.tone(Tone::Duty), palette.tone(Tone::Success), palette.notice];
    let title = text::TITLE.line_height() + size::SMALL_GAP;
    let row = ((rest.height() + spacing.gap) / CHAPTERS.len() as f32 - spacing.gap - title)
        .floor()
        .clamp(size::PATH_ROW[0], size::PATH_ROW[1]);
    panels::scrolling(ui, rest, "path", |ui| {
        for ((steps, name), tint) in Step::chapters(&course.rules).iter().zip(CHAPTERS).zip(tints) {
            let most_in_a_row = (((ui.available_width() - spacing.gap) / size::PATH_STEP) as usize).max(1);
            let rows = steps.len().div_ceil(most_in_a_row);
            let mut band = next_row(ui, title + rows as f32 * row, if name == CHAPTERS[2] { 0.0 } else { spacing.gap });
            paint_card(ui, band, tint.fill, false);
            let caption = band.cut_top(title, 0.0).padded(spacing.padding, 0.0);
            Text::new(&tr!(name), text::TITLE).align(Align2::LEFT_BOTTOM).show(ui, caption);
            let per_row = steps.len().div_ceil(rows);
            for (steps, rect) in steps.chunks(per_row).zip(band.padded(size::NUDGE, 0.0).rows(rows, 0.0)) {
                let places: Vec<_> = rect
                    .columns(per_row, 0.0)
                    .zip(0..steps.len())
                    .map(|(rect, index)| Place::of(rect, index))
                    .collect();
                let tiles: Vec<_> = places.iter().map(|place| place.tile).collect();
                panels::dotted_way(ui, &tiles, palette.card);
                for (&step, place) in steps.iter().zip(&places) {
                    show_step(ui, viewer, course, &progress, step, place);
                }
            }
        }
    });
    viewer.icon_action(ui, back, PageAction::Leave, Icon::Left);
}

/// The parts of one step. They go up and down in turn, as far as there is room.
struct Place {
    stars: Rect,
    tile: Rect,
    name: Rect,
}

impl Place {
    fn of(mut rect: Rect, index: usize) -> Self {
        let words = 2.0 * text::SMALL.line_height() + size::NUDGE;
        let edge = size::PATH_TILE.min(rect.width() - 2.0 * size::SMALL_GAP).min(rect.height() - words - size::ICON);
        if index.is_multiple_of(2) {
            rect.cut_top(rect.height() - edge - words - size::ICON, 0.0);
        }
        let stars = rect.cut_top(size::ICON, 0.0);
        let tile = rect.cut_top(edge, size::NUDGE + size::HAIRLINE).narrowed(edge);
        Self { stars, tile, name: rect.cut_top(words, 0.0).padded(size::NUDGE / 2.0, 0.0) }
    }
}

fn show_step(ui: &Ui, viewer: &mut Viewer, course: &Course, progress: &Progress, step: Step, place: &Place) {
    let title = words::step_title(&course.rules, step);
    let stars = progress.stars(step);
    let is_next = progress.next_step() == step;
    let name = if step == Step::Diploma { title.clone() } else { format!("{title}: {}", tr!("stars", count = stars)) };
    let response = Pressable::new(&name).salt(step).chosen(is_next).card(ui, place.tile);
    if response.clicked() || is_next && viewer.is_entered(ui) {
        viewer.send(CourseInput::Open(step));
    }
    let picture = place.tile.padded(size::SMALL_GAP, size::SMALL_GAP);
    let friend = Face::HappyRobot(Level::FIRST_FRIEND);
    match step {
        Step::Lesson(lesson) => {
            viewer.app.lesson_picture(course, lesson).iter().for_each(|scene| paint_detail(ui, picture, scene))
        }
        Step::LittleGame => paint_art(ui.painter(), picture.padded(size::SMALL_GAP, size::SMALL_GAP), friend),
        Step::WholeGame => paint_art(ui.painter(), picture, friend),
        Step::Diploma => paint_art(ui.painter(), picture, Art::Star),
    }
    if stars > 0 {
        paint_stars(ui, place.stars, stars.into(), Step::MOST_STARS.into());
    }
    if is_next {
        let ring = (size::NUDGE, Palette::of(ui).accent);
        ui.painter().rect_stroke(place.tile, size::RADIUS, ring, egui::StrokeKind::Outside);
        let corner = place.tile.right_top() - Vec2::X * size::NUDGE;
        paint_art(ui.painter(), Rect::from_center_size(corner, place.tile.size() / 2.0), face(viewer, course));
        // It comes into sight once, and then the scrolling is the user's.
        if has_changed(ui, ui.scope_id().with("next step"), Some(step)) {
            ui.scroll_to_rect_animation(place.stars.union(place.name), None, egui::style::ScrollAnimation::none());
        }
    }
    let style = if is_next { text::SMALL_BOLD } else { text::SMALL };
    Text::new(&title, style).align(Align2::CENTER_TOP).paint(ui, place.name);
}

fn show_diploma(ui: &mut Ui, viewer: &mut Viewer, diploma: &Diploma) {
    let spacing = Spacing::of(ui);
    let mut rest = panels::page(ui, viewer, &diploma.title, size::DIPLOMA_WIDTH);
    let print = rest.cut_bottom(spacing.tool_button, spacing.gap);
    if let Some(flash) = &viewer.app.notices().flash {
        panels::prompt_with_offers(ui, viewer, &mut rest, spacing.prompt, flash);
    }
    paint_card(ui, rest, Palette::of(ui).tone(Tone::Duty).fill, false);
    let mut inner = rest.padded(spacing.margin, spacing.margin);
    let name = diploma.name.clone().unwrap_or_else(|| tr!("guest"));
    let lines = [(&diploma.lines[1], text::READING), (&diploma.lines[0], text::READING), (&name, text::DISPLAY)];
    let places = lines.map(|(_, style)| inner.cut_bottom(style.line_height(), spacing.gap));
    for ((line, style), place) in lines.into_iter().zip(places).rev() {
        Text::new(line, style).centred().show(ui, place);
    }
    let edge = inner.size().min_elem();
    paint_art(ui.painter(), inner.scale_from_center(size::WINNER_FACE_SHARE), diploma.face);
    let star = edge * size::FACE_TOKEN_SHARE / 2.0;
    for side in [-1.0, 1.0] {
        let centre = inner.center() + vec2(side * edge * size::WINNER_FACE_SHARE / 2.0, star);
        paint_art(ui.painter(), square_around(centre, star), Art::Star);
    }
    viewer.main(ui, print, Button::main(&tr!("diploma-print")).icon(Icon::Print), Some(CourseInput::PrintDiploma));
}
