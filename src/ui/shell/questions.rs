//! Questions. One stands over the column, never with a button under the pointer, and ignores clicks at first.

use egui::{Align2, Context, Frame, Id, Key, Modal, Modifiers, PointerButton, Pos2, Rect, Ui, Vec2, vec2};

use super::import;
use crate::app::{App, QuestionView, Reply};
use crate::ui::panels::Viewer;
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Palette, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Field, Text, paint_card, progress_bar};
use crate::words::tr;

/// What the window remembers of the question that is open.
pub(super) struct Asked {
    title: String,
    since: f64,
    pointer: Option<Pos2>,
    path: String,
}

/// A question, or the wait for a file.
struct Dialog {
    question: QuestionView,
    progress: Option<f32>,
}

fn dialog(app: &App) -> Option<Dialog> {
    if let Some(question) = app.question() {
        return Some(Dialog { question, progress: None });
    }
    let progress = Some(app.loading_progress()?);
    let buttons = vec![(Reply::Cancel, tr!("button-cancel"))];
    let question = QuestionView { words: tr!("opening").into(), buttons, path: None, import: None };
    Some(Dialog { question, progress })
}

pub(super) fn show(ui: &Ui, viewer: &mut Viewer, asked: &mut Option<Asked>) {
    let Some(dialog) = dialog(viewer.app) else {
        *asked = None;
        return;
    };
    let time = ui.input(|input| input.time);
    let QuestionView { words, path, .. } = &dialog.question;
    asked.take_if(|asked| asked.title != words.lead);
    let asked = asked.get_or_insert_with(|| {
        ui.memory_mut(|memory| memory.stop_text_input());
        let path = path.clone().unwrap_or_default();
        Asked { title: words.lead.clone(), since: time, pointer: ui.pointer_latest_pos(), path }
    });
    let rect = dialog.place(ui, viewer.column, asked.pointer);
    let id = Id::unique("question");
    let area = Modal::default_area(id)
        .anchor(Align2::LEFT_TOP, rect.min - ui.content_rect().min)
        .fade_in(false)
        .accessible_name(&words.lead);
    let modal = Modal::new(id).area(area).frame(Frame::NONE).backdrop_color(Palette::of(ui).backdrop);
    let clicked = modal.show(ui, |ui| dialog.show(ui, viewer.app, rect.size(), asked, time)).inner;
    match clicked.or_else(|| dialog.pressed_key(ui)) {
        Some(Reply::Confirm) if path.is_some() => viewer.send(Reply::Path(asked.path.clone())),
        reply => viewer.send_some(reply),
    }
}

impl Dialog {
    fn buttons_height(&self) -> f32 {
        self.question.buttons.len() as f32 * (size::TARGET + size::SMALL_GAP) - size::SMALL_GAP
    }

    /// The first place, in the column if possible, whose buttons are not where the pointer was.
    fn place(&self, ui: &Ui, column: Option<Rect>, pointer: Option<Pos2>) -> Rect {
        let spacing = Spacing::of(ui);
        let window = ui.content_rect().padded(spacing.margin, spacing.margin);
        let QuestionView { words, path, import, .. } = &self.question;
        if import.is_some() {
            return Rect::from_center_size(window.center(), window.size().min(size::IMPORT_DIALOG.into()));
        }
        let column = column.filter(|_| path.is_none()).unwrap_or(window);
        let width = column.width().min(size::DIALOG_WIDTH);
        let inner = width - 2.0 * spacing.padding;
        let words = Text::new(&words.lead, text::TITLE).height(ui, inner)
            + Text::new(&words.detail, text::BODY).height(ui, inner);
        let extra = if path.is_some() || self.progress.is_some() { size::TARGET + size::SMALL_GAP } else { 0.0 };
        let height = words + extra + self.buttons_height() + 2.0 * (spacing.padding + size::SMALL_GAP + size::NUDGE);
        let dialog = vec2(width, height.min(window.height()));
        let in_column = [Align2::CENTER_CENTER, Align2::CENTER_TOP, Align2::CENTER_BOTTOM]
            .map(|align| align.align_size_within_rect(dialog, column));
        let in_window = [Align2::LEFT_TOP, Align2::RIGHT_TOP, Align2::LEFT_BOTTOM]
            .map(|align| align.align_size_within_rect(dialog, window));
        let is_clear = |rect: &Rect| {
            let buttons = rect.with_min_y(rect.bottom() - spacing.padding - self.buttons_height());
            pointer.is_none_or(|pointer| !buttons.contains(pointer))
        };
        let on_screen = |rect: Rect| {
            rect.translate(vec2(0.0, (window.bottom() - rect.bottom()).min(0.0) + (window.top() - rect.top()).max(0.0)))
        };
        in_column.into_iter().chain(in_window).map(on_screen).find(is_clear).unwrap_or(in_window[0])
    }

    fn show(&self, ui: &mut Ui, app: &App, dialog: Vec2, asked: &mut Asked, time: f64) -> Option<Reply> {
        let spacing = Spacing::of(ui);
        let (_, rect) = ui.allocate_space(dialog);
        ui.painter().add(ui.visuals().popup_shadow.as_shape(rect, size::RADIUS));
        paint_card(ui, rect, Palette::of(ui).card, false);
        let mut inner = rect.padded(spacing.padding, spacing.padding);
        let QuestionView { words, buttons, path, import } = &self.question;
        let places: Vec<_> = if import.is_some() {
            let row = inner.cut_bottom(size::TARGET, size::SMALL_GAP).narrowed(size::WIDE_POPUP_WIDTH);
            row.columns(buttons.len(), size::SMALL_GAP).collect()
        } else {
            inner.cut_bottom(self.buttons_height(), size::SMALL_GAP).rows(buttons.len(), size::SMALL_GAP).collect()
        };
        let title = Text::new(&words.lead, text::TITLE);
        title.show(ui, inner.cut_top(title.height(ui, inner.width()), size::SMALL_GAP));
        let detail = Text::new(&words.detail, text::BODY).quiet().align(Align2::LEFT_TOP);
        if let Some(found) = import {
            detail.show(ui, inner.cut_top(detail.height(ui, inner.width()), size::SMALL_GAP));
            import::show(ui, inner, app, found);
        } else if path.is_some() {
            let field = inner.cut_bottom(size::TARGET, size::SMALL_GAP);
            detail.show(ui, inner);
            path_field(ui, field, &words.lead, &mut asked.path);
        } else if let Some(share) = self.progress {
            progress_bar(ui, inner.cut_bottom(size::TARGET, 0.0), share);
        } else {
            detail.show(ui, inner);
        }
        let is_settled = time - asked.since >= size::DOUBLE_CLICK_SECONDS;
        let mut clicked = None;
        for (index, ((reply, label), rect)) in buttons.iter().zip(places).enumerate() {
            let style = if index == 0 { ButtonStyle::Main } else { ButtonStyle::Plain };
            let response = Button::new(label, style).salt(&index.to_string()).show(ui, rect);
            if response.clicked() && (is_settled || !response.clicked_by(PointerButton::Primary)) {
                clicked = Some(reply.clone());
            }
        }
        clicked
    }

    fn pressed_key(&self, context: &Context) -> Option<Reply> {
        let pressed = |key| context.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let has_focus = context.memory(|memory| memory.focused().is_some());
        match self.question.buttons.first() {
            Some((reply, _)) if !has_focus && pressed(Key::Enter) => Some(reply.clone()),
            _ => pressed(Key::Escape).then_some(Reply::Cancel),
        }
    }
}

fn path_field(ui: &mut Ui, rect: Rect, name: &str, path: &mut String) {
    let typed = Field::new(path, name).labelled().show(ui, rect);
    let is_free = ui.memory(|memory| memory.focused().is_none());
    if let Some(field) = typed.response.filter(|field| is_free && !field.lost_focus()) {
        field.request_focus();
    }
    if let Some(text) = typed.text {
        *path = text;
    }
}
