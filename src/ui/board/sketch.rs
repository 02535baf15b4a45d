//! Drawing arrows and rings: with the right button, or with Shift+Enter on two squares.

use egui::{Key, Modifiers, Ui};

use super::frame::BoardFrame;
use crate::game::{Drawing, Pen};
use crate::rules::Square;

/// A drawing that has been begun.
#[derive(Clone, Copy)]
pub(super) struct Sketch {
    pub(super) drawing: Drawing,
    is_by_keyboard: bool,
}

impl Sketch {
    /// Begins, follows and ends `sketch`, and returns the drawing once it is made.
    pub(super) fn follow(
        sketch: &mut Option<Self>,
        ui: &Ui,
        frame: &BoardFrame,
        pen: Pen,
        cursor: Option<Square>,
    ) -> Option<Drawing> {
        let square_at = |point| frame.scene.rules.board().square_at(frame.cell_at(point)?);
        let is_uncovered = ui.rect_contains_pointer(frame.inner);
        let pointed_at = ui.input(|input| input.pointer.interact_pos()).and_then(square_at).filter(|_| is_uncovered);
        let is_entered = cursor.is_some() && ui.input_mut(|input| input.consume_key(Modifiers::SHIFT, Key::Enter));
        let (is_pressed, is_down) =
            ui.input(|input| (input.pointer.secondary_pressed(), input.pointer.secondary_down()));
        let Some(Self { drawing, is_by_keyboard }) = sketch else {
            let from = if is_entered { cursor } else { pointed_at.filter(|_| is_pressed) }?;
            let pen = if is_entered { pen } else { ui.input(|input| held_pen(input.modifiers)).unwrap_or(pen) };
            let drawing = Drawing { pen, from, to: from };
            // A quick click is over within one frame.
            *sketch = (is_entered || is_down).then_some(Self { drawing, is_by_keyboard: is_entered });
            return sketch.is_none().then_some(drawing);
        };
        let end = if *is_by_keyboard { cursor } else { pointed_at };
        drawing.to = end.unwrap_or(drawing.to);
        let drawing = *drawing;
        let is_made = if *is_by_keyboard { is_entered } else { !is_down };
        if is_made || *is_by_keyboard && cursor.is_none() {
            *sketch = None;
        }
        end.and(is_made.then_some(drawing))
    }
}

/// As on lichess and Lidraughts.
fn held_pen(modifiers: Modifiers) -> Option<Pen> {
    match (modifiers.shift || modifiers.ctrl, modifiers.alt || modifiers.mac_cmd) {
        (false, false) => None,
        (true, false) => Some(Pen::Red),
        (false, true) => Some(Pen::Blue),
        (true, true) => Some(Pen::Yellow),
    }
}
