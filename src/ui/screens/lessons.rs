//! A lesson, and the course that it belongs to.

use egui::{Rect, Ui, vec2};

use super::exercise::{self, ExercisePage};
use crate::app::Action;
use crate::app::activity::lessons::{Lessons, LessonsInput};
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, Palette, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Pressable, Text, next_row, paint_icon, popup};
use crate::words::{self, Sentence, tr};

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, lessons: &Lessons) {
    let spacing = Spacing::of(ui);
    // Where the column has no room for the course, it drops down from the heading.
    let has_list = !spacing.is_tight && !size::is_tall(ui.content_rect().size());
    let ExercisePage { corner, mut rest } =
        exercise::page(ui, viewer, &lessons.title(), if has_list { 0.0 } else { size::TARGET });
    let way_on = if lessons.is_at_the_end() {
        (tr!("lessons-play"), LessonsInput::Play.into())
    } else {
        exercise::next_or_done(viewer)
    };
    exercise::buttons(ui, viewer, &mut rest, Action::ShowMe, way_on);

    let lesson = lessons.course[lessons.lesson];
    let words = Sentence::new(words::lesson_title(&lessons.rules, lesson), words::lesson_text(&lessons.rules, lesson));
    let card = rest.cut_top(exercise::card_height(ui, rest, &words), spacing.gap);
    let dots = exercise::card(ui, card, &words, lessons.solved.len() as f32 * size::STEP_SPACING);
    paint_steps(ui, dots, lessons);
    exercise::prompt(ui, viewer, &mut rest);
    if has_list {
        let row = (rest.height() / lessons.course.len() as f32).floor().clamp(size::LIST_ROW, size::TARGET);
        panels::scrolling(ui, rest, "course", |ui| _ = course(ui, viewer, lessons, row));
    } else {
        let button = Button::new(&tr!("lessons-all"), ButtonStyle::Icon).icon(Icon::Down).show(ui, corner);
        popup(&button, size::POPUP_WIDTH, |ui| {
            if course(ui, viewer, lessons, size::TARGET) {
                ui.close();
            }
        });
    }
}

/// A dot for each exercise: filled once it is solved, and ringed while it is on the board.
fn paint_steps(ui: &Ui, rect: Rect, lessons: &Lessons) {
    let palette = Palette::of(ui);
    for ((index, &is_solved), rect) in lessons.solved.iter().enumerate().zip(rect.columns(lessons.solved.len(), 0.0)) {
        let ring =
            if index == lessons.exercise { (size::CHOSEN_BORDER, palette.accent).into() } else { egui::Stroke::NONE };
        ui.painter().circle(rect.center(), size::STEP_DOT, if is_solved { palette.accent } else { palette.line }, ring);
    }
}

/// Says whether a lesson was chosen.
fn course(ui: &mut Ui, viewer: &mut Viewer, lessons: &Lessons, row_height: f32) -> bool {
    let palette = Palette::of(ui);
    let progress = viewer.app.shared.settings.progress(&lessons.rules);
    let id = ui.scope_id().with("open lesson");
    let was_open = ui.data_mut(|data| data.get_temp_mut_or_default::<Option<_>>(id).replace(lessons.lesson));
    let is_newly_open = was_open != Some(lessons.lesson);
    let mut is_chosen = false;
    for (place, &lesson) in lessons.course.iter().enumerate() {
        let mut row = next_row(ui, row_height, 0.0);
        let title = words::lesson_title(&lessons.rules, lesson);
        let is_open = place == lessons.lesson;
        let name = if progress.has_finished(lesson) { tr!("lessons-done", lesson = &title) } else { title.clone() };
        let response = Pressable::new(&name).salt(place).chosen(is_open).row(ui, row);
        if is_open && is_newly_open {
            response.scroll_to_me_animation(None, egui::style::ScrollAnimation::none());
        }
        viewer.send_if_clicked(&response, LessonsInput::Open(place));
        is_chosen |= response.clicked();

        let badge = row.cut_left(size::TARGET, size::NUDGE).center();
        if progress.has_finished(lesson) {
            ui.painter().circle_filled(badge, size::TICK / 2.0, palette.accent);
            paint_icon(ui, badge, Icon::Tick, palette.on_accent);
        } else {
            ui.painter().circle(badge, size::TICK / 2.0, palette.card, (size::HAIRLINE, palette.line));
            Text::new(&(place + 1).to_string(), text::SMALL)
                .quiet()
                .centred()
                .paint(ui, Rect::from_center_size(badge, vec2(size::TICK, size::TICK)));
        }
        Text::new(&title, if is_open { text::BODY_BOLD } else { text::BODY }).paint(ui, row);
    }
    is_chosen
}
