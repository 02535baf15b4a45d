//! Questions. One stands over the column, never with a button under the pointer, and ignores clicks at first.

use std::sync::Arc;

use egui::{Align2, Context, Frame, Id, Key, Modal, Modifiers, PointerButton, Pos2, Rect, Ui, Vec2, vec2};

use super::import;
use crate::app::view::Import;
use crate::app::{App, QuestionView, Reply};
use crate::ui::panels::Viewer;
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Palette, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Field, Text, paint_card, progress_bar};
use crate::words::{Sentence, tr};

/// What the window remembers of the question that is open.
pub(super) struct Asked {
    title: String,
    since: f64,
    pointer: Option<Pos2>,
    path: String,
}

struct Dialog {
    words: Sentence,
    /// The first is the one that Enter presses. Escape always cancels.
    buttons: Vec<(Reply, String)>,
    extra: Option<Extra>,
}

enum Extra {
    Path(String),
    Progress(f32),
    Import(Arc<Import>),
}

fn dialog(app: &App) -> Option<Dialog> {
    let Some(QuestionView { words, buttons, path, import }) = app.question() else {
        let extra = Some(Extra::Progress(app.loading_progress()?));
        return Some(Dialog {
            words: tr!("opening").into(),
            buttons: vec![(Reply::Cancel, tr!("button-cancel"))],
            extra,
        });
    };
    Some(Dialog { words, buttons, extra: path.map(Extra::Path).or(import.map(Extra::Import)) })
}

pub(super) fn show(ui: &Ui, viewer: &mut Viewer, asked: &mut Option<Asked>) {
    let Some(dialog) = dialog(viewer.app) else {
        *asked = None;
        return;
    };
    let time = ui.input(|input| input.time);
    asked.take_if(|asked| asked.title != dialog.words.lead);
    let asked = asked.get_or_insert_with(|| {
        ui.memory_mut(|memory| memory.stop_text_input());
        let path = if let Some(Extra::Path(suggestion)) = &dialog.extra { suggestion.clone() } else { String::new() };
        Asked { title: dialog.words.lead.clone(), since: time, pointer: ui.pointer_latest_pos(), path }
    });
    let rect = dialog.place(ui, viewer.column, asked.pointer);
    let id = Id::unique("question");
    let area = Modal::default_area(id)
        .anchor(Align2::LEFT_TOP, rect.min - ui.content_rect().min)
        .fade_in(false)
        .accessible_name(&dialog.words.lead);
    let modal = Modal::new(id).area(area).frame(Frame::NONE).backdrop_color(Palette::of(ui).backdrop);
    let clicked = modal.show(ui, |ui| dialog.show(ui, viewer.app, rect.size(), asked, time)).inner;
    let reply = clicked.or_else(|| dialog.pressed_key(ui));
    let has_path = matches!(dialog.extra, Some(Extra::Path(_)));
    viewer.send_some(
        reply.map(|reply| if has_path && reply == Reply::Confirm { Reply::Path(asked.path.clone()) } else { reply }),
    );
}

impl Dialog {
    fn buttons_height(&self) -> f32 {
        self.buttons.len() as f32 * (size::TARGET + size::SMALL_GAP) - size::SMALL_GAP
    }

    /// The first place, in the column if possible, whose buttons are not where the pointer was.
    fn place(&self, ui: &Ui, column: Option<Rect>, pointer: Option<Pos2>) -> Rect {
        let spacing = Spacing::of(ui);
        let window = ui.content_rect().padded(spacing.margin, spacing.margin);
        if let Some(Extra::Import(_)) = self.extra {
            return Rect::from_center_size(window.center(), window.size().min(size::IMPORT_DIALOG.into()));
        }
        let column = column.filter(|_| !matches!(self.extra, Some(Extra::Path(_)))).unwrap_or(window);
        let width = column.width().min(size::DIALOG_WIDTH);
        let inner = width - 2.0 * spacing.padding;
        let words = Text::new(&self.words.lead, text::TITLE).height(ui, inner)
            + Text::new(&self.words.detail, text::BODY).height(ui, inner);
        let extra = if self.extra.is_some() { size::TARGET + size::SMALL_GAP } else { 0.0 };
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
        let is_import = matches!(self.extra, Some(Extra::Import(_)));
        let count = self.buttons.len();
        let buttons: Vec<_> = match is_import {
            true => inner
                .cut_bottom(size::TARGET, size::SMALL_GAP)
                .narrowed(size::WIDE_POPUP_WIDTH)
                .columns(count, size::SMALL_GAP)
                .collect(),
            false => inner.cut_bottom(self.buttons_height(), size::SMALL_GAP).rows(count, size::SMALL_GAP).collect(),
        };
        let title = Text::new(&self.words.lead, text::TITLE);
        title.show(ui, inner.cut_top(title.height(ui, inner.width()), size::SMALL_GAP));
        let detail = Text::new(&self.words.detail, text::BODY).quiet().align(Align2::LEFT_TOP);
        let extra_height =
            if is_import { inner.height() - detail.height(ui, inner.width()) - size::SMALL_GAP } else { size::TARGET };
        let extra = self.extra.as_ref().map(|extra| (extra, inner.cut_bottom(extra_height, size::SMALL_GAP)));
        detail.show(ui, inner);
        match extra {
            Some((Extra::Progress(share), rect)) => progress_bar(ui, rect, *share),
            Some((Extra::Path(_), rect)) => path_field(ui, rect, &self.words.lead, &mut asked.path),
            Some((Extra::Import(found), rect)) => import::show(ui, rect, app, found),
            None => {}
        }
        let is_settled = time - asked.since >= size::DOUBLE_CLICK_SECONDS;
        let mut clicked = None;
        for (index, ((reply, label), rect)) in self.buttons.iter().zip(buttons).enumerate() {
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
        let entered =
            self.buttons.first().filter(|_| !has_focus && pressed(Key::Enter)).map(|(reply, _)| reply.clone());
        entered.or_else(|| pressed(Key::Escape).then_some(Reply::Cancel))
    }
}

fn path_field(ui: &mut Ui, rect: Rect, name: &str, path: &mut String) {
    let typed = Field::new(path, name).labelled().show(ui, rect);
    if let Some(field) =
        typed.response.filter(|field| !field.lost_focus() && ui.memory(|memory| memory.focused().is_none()))
    {
        field.request_focus();
    }
    if let Some(text) = typed.text {
        *path = text;
    }
}
