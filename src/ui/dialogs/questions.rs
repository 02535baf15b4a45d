//! The short dialogs: a question, a problem, or a wait.

use egui::Context;

use super::Form;
use crate::app::Reply::{self, Cancel, Confirm, Discard};
use crate::rules::Side;
use crate::ui::widgets::{Viewer, progress_bar, text_field};
use crate::words::{self, Sentence, tr};

const WIDTH: f32 = 430.0;

fn ask(context: &Context, viewer: &mut Viewer, form: Form, text: String) {
    form.show(context, viewer, |ui, _| _ = ui.label(text));
}

pub(super) fn unsaved(context: &Context, viewer: &mut Viewer) {
    let form = Form::new(
        tr!("ask-unsaved"),
        WIDTH,
        [(Confirm, "button-save"), (Cancel, "button-cancel"), (Discard, "button-discard")],
    );
    ask(
        context,
        viewer,
        form,
        if viewer.app.keeps_copies() { tr!("ask-unsaved.detail") } else { tr!("ask-unsaved.for-good") },
    );
}

pub(super) fn replace(context: &Context, viewer: &mut Viewer, question: &str) {
    ask(
        context,
        viewer,
        Form::new(tr!("replace-title"), WIDTH, [(Confirm, "button-replace"), (Cancel, "button-cancel")]),
        question.to_owned(),
    );
}

pub(super) fn path(context: &Context, viewer: &mut Viewer, text: &mut String, is_saving: bool) {
    let (title, confirm) =
        if is_saving { (tr!("path-save"), "button-save") } else { (tr!("path-open"), "button-open") };
    Form::new(title, 560.0, [(Confirm, confirm), (Cancel, "button-cancel")]).show(context, viewer, |ui, _| {
        let label = ui.label(tr!("path-explanation"));
        let field = ui.add(text_field(text)).labelled_by(label.id);
        if ui.memory(|memory| memory.focused().is_none()) && !field.lost_focus() {
            field.request_focus();
        }
    });
}

pub(super) fn opening(context: &Context, viewer: &mut Viewer) {
    if let Some(share) = viewer.app.opening_progress() {
        Form::new(tr!("opening"), WIDTH, [(Cancel, "button-cancel")])
            .show(context, viewer, |ui, _| progress_bar(ui, share));
    }
}

/// Enter cancels, so that no slip of the hand gives up a game.
pub(super) fn resign(context: &Context, viewer: &mut Viewer) {
    let game = viewer.app.game();
    let mut form = Form::new(tr!("ask-resign"), WIDTH, [(Cancel, "button-cancel")]);
    let short_name = |side| words::player_name(game, side).chars().take(12).collect::<String>();
    let people = Side::BOTH.into_iter().rev().filter(|&side| game.player(side).computer.is_none());
    form.buttons.extend(people.map(|side| (Reply::Resigns(side), tr!("button-resigns", player = short_name(side)))));
    ask(context, viewer, form, tr!("ask-resign.detail"));
}

pub(super) fn draw_offer(context: &Context, viewer: &mut Viewer) {
    let [white, black] = Side::BOTH.map(|side| words::player_name(viewer.app.game(), side));
    ask(
        context,
        viewer,
        Form::new(tr!("ask-draw"), WIDTH, [(Confirm, "button-accept"), (Cancel, "button-decline")]),
        tr!("ask-draw.detail", white = white, black = black),
    );
}

pub(super) fn problem(context: &Context, viewer: &mut Viewer, sentence: &Sentence) {
    Form::to_read(tr!("problem-title"), WIDTH).show(context, viewer, |ui, _| {
        ui.label(egui::RichText::new(&sentence.lead).font(crate::ui::theme::semibold(crate::ui::theme::BODY)));
        ui.label(&sentence.detail);
    });
}
