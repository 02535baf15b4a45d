//! A lesson: the board, and the first friend who teaches it.

use egui::{Align2, Rect, Shape, Stroke, Ui, Vec2};

use super::exercise;
use crate::app::activity::lesson::OpenLesson;
use crate::app::board::{Prompt, Tone};
use crate::app::{Action, ExerciseAction, Face, WindowAction};
use crate::coach::{PuzzleResult, Step};
use crate::game::Level;
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Art, Icon, Palette, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Text, paint_art, paint_card, paint_stars, square_around};
use crate::words::tr;

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, lesson: &OpenLesson) {
    let spacing = Spacing::of(ui);
    let mut rest = exercise::page(ui, viewer, &lesson.title(), lesson.learner, &[]);
    exercise::buttons(ui, viewer, &mut rest, ExerciseAction::ShowMe.into());
    let Some(prompt) = viewer.app.prompt() else { return };
    paint_steps(ui, rest.cut_top(if spacing.is_tight { size::ICON } else { size::TARGET }, size::SMALL_GAP), lesson);
    if !prompt.offers.is_empty() {
        return exercise::prompt(ui, viewer, &mut rest);
    }
    let teacher = (rest.height() - size::BUBBLE).clamp(spacing.tool_button, size::TEACHER);
    let bubble = rest.cut_top((rest.height() - teacher - spacing.gap).min(size::BUBBLE), spacing.gap);
    let mut row = rest.cut_top(teacher, 0.0);
    let robot = row.cut_left(teacher, spacing.gap);
    paint_bubble(ui, bubble, robot, &prompt, lesson.stars.filter(|_| viewer.app.activity().is_solved()));
    let face = if prompt.tone == Tone::Success { Face::HappyRobot } else { Face::Robot };
    paint_art(ui.painter(), robot, face(Level::FIRST_FRIEND));
    voice_button(ui, viewer, row);
}

/// A star for each exercise. It turns gold once that is solved, but stays small after a slip or help.
fn paint_steps(ui: &Ui, rect: Rect, lesson: &OpenLesson) {
    let count = lesson.results.len();
    let places = rect.narrowed((rect.height() + size::SMALL_GAP) * count as f32).columns(count, 0.0);
    for (result, place) in lesson.results.iter().zip(places) {
        paint_art(ui.painter(), place, Art::EmptyStar);
        if let Some(result) = result {
            let share = if *result == PuzzleResult::Solved { 1.0 } else { size::HELPED_STAR };
            paint_art(ui.painter(), place.scale_from_center(share), Art::Star);
        }
    }
}

fn paint_bubble(ui: &Ui, rect: Rect, speaker: Rect, prompt: &Prompt, stars: Option<u8>) {
    let spacing = Spacing::of(ui);
    let palette = Palette::of(ui);
    let tint = palette.tone(prompt.tone);
    paint_card(ui, rect, tint.fill, false);
    let base = egui::pos2(speaker.center().x, rect.bottom() - 2.0 * size::HAIRLINE);
    let tail = vec![base - Vec2::X * spacing.gap, base + Vec2::X * spacing.gap, base + Vec2::Y * spacing.gap];
    ui.painter().add(Shape::convex_polygon(tail, tint.fill, Stroke::NONE));
    panels::announce(ui, rect, &prompt.spoken);

    let mut inner = rect.padded(spacing.padding + size::NUDGE, spacing.gap);
    let [lead, detail] = if spacing.is_tight { [text::HEADING, text::CONTROL] } else { [text::DISPLAY, text::READING] };
    if let Some(stars) = stars {
        let row = inner.cut_bottom(inner.height() * size::PILE_SHARE, size::NUDGE);
        paint_stars(ui, row, stars.into(), Step::MOST_STARS.into());
    }
    let lead = Text::new(prompt.sentence.headline(), lead).colour(tint.text).align(Align2::LEFT_TOP);
    lead.paint(ui, inner.cut_top(lead.height(ui, inner.width()).min(inner.height() / 2.0), size::NUDGE));
    let colour = if prompt.tone == Tone::Calm { palette.quiet } else { tint.text };
    Text::new(&prompt.sentence.detail, detail).colour(colour).align(Align2::LEFT_TOP).paint(ui, inner);
    panels::describe(ui, inner, &prompt.sentence.detail);
}

/// Without speech on this computer, it says what to install.
fn voice_button(ui: &mut Ui, viewer: &mut Viewer, mut rect: Rect) {
    let (place, style) = if viewer.app.is_voice_missing() {
        let place = rect.cut_right(size::TARGET, size::NUDGE);
        let advice = tr!(if cfg!(target_os = "linux") { "voice-missing.linux" } else { "voice-missing" });
        Text::new(&advice, text::SMALL).quiet().show(ui, rect);
        (square_around(place.center(), size::TARGET), ButtonStyle::Icon)
    } else {
        let size = Vec2::new(size::NAME_CHIP.min(rect.width()), Spacing::of(ui).tool_button);
        (Rect::from_center_size(rect.center(), size), ButtonStyle::Tool)
    };
    let action = Action::from(WindowAction::SayAgain);
    viewer.button(ui, place, action, Button::new(&action.label(), style).icon(Icon::Voice));
}
