//! Places to type.

use egui::{Align2, Event, Frame, Id, Rect, Response, TextEdit, Ui, Vec2};

use super::cut::{Cut, region, scroll_area};
use super::surface::paint_card;
use super::text::Text;
use crate::ui::theme::{Palette, size, text};
use crate::words::{self, tr};

/// In bytes. A field lays out all of its text, which for a file's megabytes would take gigabytes.
const LONGEST_EDITED: usize = 20_000;

pub(in crate::ui) struct Field<'a> {
    text: &'a str,
    /// What it is for. It shows while the field is empty, unless it has a label beside it.
    name: &'a str,
    shows_name: bool,
    id: Id,
    /// A single line takes no change that makes it longer than this, and says so. Nothing is ever cut.
    most_letters: usize,
    /// Room on the left for a picture.
    indent: f32,
    is_multiline: bool,
}

pub(in crate::ui) struct Typed {
    pub(in crate::ui) response: Option<Response>,
    /// The text, if it has changed.
    pub(in crate::ui) text: Option<String>,
}

impl<'a> Field<'a> {
    pub(in crate::ui) fn new(text: &'a str, name: &'a str) -> Self {
        let id = Id::unique(("field", name));
        Self { text, name, shows_name: true, id, most_letters: LONGEST_EDITED / 4, indent: 0.0, is_multiline: false }
    }

    pub(in crate::ui) fn salt(self, salt: impl std::hash::Hash + std::fmt::Debug) -> Self {
        Self { id: Id::unique(("field", salt)), ..self }
    }

    pub(in crate::ui) fn labelled(self) -> Self {
        Self { shows_name: false, ..self }
    }

    pub(in crate::ui) fn most_letters(self, most_letters: usize) -> Self {
        Self { most_letters, ..self }
    }

    pub(in crate::ui) fn indent(self, indent: f32) -> Self {
        Self { indent, ..self }
    }

    pub(in crate::ui) fn multiline(self) -> Self {
        Self { is_multiline: true, ..self }
    }

    pub(in crate::ui) fn show(&self, ui: &mut Ui, rect: Rect) -> Typed {
        paint_card(ui, rect, Palette::of(ui).card, ui.memory(|memory| memory.has_focus(self.id)));
        let mut inner = rect.padded(size::RADIUS, size::NUDGE);
        inner.cut_left(self.indent, 0.0);
        if self.text.len() > LONGEST_EDITED {
            let shown = format!("{} {}", tr!("too-long-to-edit"), words::shortened(self.text, words::LONGEST_NAME));
            Text::new(&shown, text::SMALL).quiet().cut_short().show(ui, inner);
            return Typed { response: None, text: None };
        }
        if self.text.is_empty() && self.shows_name {
            let line =
                if self.is_multiline { inner.with_max_y(inner.top() + text::CONTROL.line_height()) } else { inner };
            Text::new(self.name, text::BODY).quiet().paint(ui, line);
        }
        let mut text = self.text.to_owned();
        let overflow = self.take_overflow(ui);
        let edit = if self.is_multiline {
            TextEdit::multiline(&mut text)
        } else {
            TextEdit::singleline(&mut text).align(Align2::LEFT_CENTER)
        };
        let room = inner.size() - Vec2::X * if self.is_multiline { 2.0 * size::SCROLL_BAR } else { 0.0 };
        let edit = edit.id(self.id).frame(Frame::NONE).margin(0.0).desired_rows(1).desired_width(room.x).min_size(room);
        let ui = &mut region(ui, inner, self.name);
        let response = if self.is_multiline {
            scroll_area().id_salt(self.id.value()).show(ui, |ui| ui.add(edit)).inner
        } else {
            ui.add(edit.font(text::CONTROL.font()))
        };
        let response = response.accessible_name(self.name);
        let typed = overflow.map(|pasted| text.clone() + &pasted).or(response.changed().then_some(text));
        let is_too_long = |typed: &String| {
            !self.is_multiline && typed.chars().count() > self.most_letters.max(self.text.chars().count())
        };
        let has_focus = response.has_focus();
        let is_refused = ui.data_mut(|data| {
            let is_refused = data.get_temp_mut_or_default::<bool>(self.id.with("refused"));
            *is_refused = has_focus && typed.as_ref().map_or(*is_refused, is_too_long);
            *is_refused
        });
        if is_refused {
            response.show_tooltip_text(tr!("too-long-to-take", most = self.most_letters));
        }
        Typed { text: typed.filter(|typed| !is_too_long(typed)), response: Some(response) }
    }

    /// Takes pasted text that is too long to be laid out away from the field, which would do that at once.
    fn take_overflow(&self, ui: &Ui) -> Option<String> {
        let has_focus = ui.memory(|memory| memory.has_focus(self.id));
        let is_huge =
            |event: &mut Event| has_focus && matches!(event, Event::Paste(text) if text.len() > LONGEST_EDITED);
        let event = ui.input_mut(|input| input.events.extract_if(.., is_huge).next());
        if let Some(Event::Paste(text)) = event { Some(text) } else { None }
    }
}
