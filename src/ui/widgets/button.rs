//! Buttons.

use egui::{Color32, Rect, Response, Ui};

use super::cut::Cut;
use super::pictures::{paint_art, paint_icon, paint_large_icon};
use super::surface::{Pressable, paint_card};
use super::text::Text;
use crate::app::Face;
use crate::ui::theme::{Icon, Palette, size, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum ButtonStyle {
    /// A screen's one main button.
    Main,
    Plain,
    /// A small plain one, which may be a switch.
    Chip,
    /// Words alone, for what is seldom wanted.
    Link,
    /// An icon above a short label.
    Tool,
    /// An icon alone. The label is its tooltip.
    Icon,
}

pub(in crate::ui) struct Button {
    label: String,
    spoken: Option<String>,
    salt: Option<String>,
    style: ButtonStyle,
    icon: Option<Icon>,
    face: Option<Face>,
    is_enabled: bool,
    /// `None` if it is no switch.
    is_on: Option<bool>,
}

impl Button {
    pub(in crate::ui) fn new(label: &str, style: ButtonStyle) -> Self {
        let label = label.to_owned();
        Self { label, spoken: None, salt: None, style, icon: None, face: None, is_enabled: true, is_on: None }
    }

    pub(in crate::ui) fn main(label: &str) -> Self {
        Self::new(label, ButtonStyle::Main)
    }

    /// A switch that has a tick while it is on.
    pub(in crate::ui) fn ticked(label: &str, is_on: bool) -> Self {
        Self::new(label, ButtonStyle::Plain).switch(Some(is_on)).icon(is_on.then_some(Icon::Tick))
    }

    /// `label` is its tooltip.
    pub(in crate::ui) fn icon_only(icon: Icon, label: &str) -> Self {
        Self::new(label, ButtonStyle::Icon).icon(icon)
    }

    pub(in crate::ui) fn icon(self, icon: impl Into<Option<Icon>>) -> Self {
        Self { icon: icon.into(), ..self }
    }

    /// Whom it leads to, at its left end.
    pub(in crate::ui) fn face(self, face: Option<Face>) -> Self {
        Self { face, ..self }
    }

    pub(in crate::ui) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub(in crate::ui) fn switch(self, is_on: Option<bool>) -> Self {
        Self { is_on, ..self }
    }

    /// Its name for a screen reader, where the label alone would say too little.
    pub(in crate::ui) fn spoken(self, spoken: &str) -> Self {
        Self { spoken: Some(spoken.to_owned()), ..self }
    }

    /// What keeps it the same button while its label changes.
    pub(in crate::ui) fn salt(self, salt: &str) -> Self {
        Self { salt: Some(salt.to_owned()), ..self }
    }

    pub(in crate::ui) fn show(&self, ui: &Ui, rect: Rect) -> Response {
        let palette = Palette::of(ui);
        let name = self.spoken.as_ref().unwrap_or(&self.label);
        let pressable = Pressable::new(name).salt(self.salt.as_ref().unwrap_or(name)).enabled(self.is_enabled);
        let pressable = if let Some(is_on) = self.is_on { pressable.chosen(is_on) } else { pressable };
        let fade =
            |colour: Color32| if self.is_enabled { colour } else { colour.gamma_multiply(size::DISABLED_OPACITY) };
        let (response, colour) = match self.style {
            ButtonStyle::Main => {
                let response = pressable.sense(ui, rect);
                paint_card(ui, rect, fade(Pressable::lit(&response, palette.accent)), false);
                (response, palette.on_accent)
            }
            ButtonStyle::Plain | ButtonStyle::Chip | ButtonStyle::Tool => {
                (pressable.card(ui, rect), fade(palette.text))
            }
            ButtonStyle::Link => (pressable.row(ui, rect), fade(palette.accent)),
            ButtonStyle::Icon => (pressable.row(ui, rect).on_hover_text(name), fade(palette.text)),
        };
        match (self.style, self.icon) {
            (ButtonStyle::Icon, Some(icon)) => paint_icon(ui, rect.center(), icon, colour),
            (ButtonStyle::Tool, Some(icon)) => self.paint_tool(ui, rect, icon, colour),
            _ => self.paint_label(ui, rect, colour),
        }
        response
    }

    fn paint_tool(&self, ui: &Ui, rect: Rect, icon: Icon, colour: Color32) {
        let inner = rect.padded(size::NUDGE / 2.0, size::NUDGE / 2.0);
        let label = Text::new(&self.label, text::SMALL).colour(colour).centred();
        let mut inner = inner.flattened(size::ICON + label.height(ui, inner.width()));
        paint_icon(ui, inner.cut_top(size::ICON, 0.0).center(), icon, colour);
        label.paint(ui, inner.expand2(egui::vec2(0.0, size::HAIRLINE)));
    }

    fn paint_label(&self, ui: &Ui, rect: Rect, colour: Color32) {
        let (style, icon_edge) = match self.style {
            ButtonStyle::Main if rect.height() > 2.0 * size::TARGET => (text::DISPLAY, size::LARGE_ICON),
            ButtonStyle::Main if rect.height() > size::TALL_BUTTON => (text::HEADING, size::ICON + size::SMALL_GAP),
            ButtonStyle::Main => (text::CONTROL_BOLD, size::ICON),
            ButtonStyle::Chip => (text::SMALL_BOLD, size::ICON),
            _ => (text::BODY_BOLD, size::ICON),
        };
        let label = Text::new(&self.label, style).colour(colour).centred();
        let mut inner = rect.padded(size::SMALL_GAP, size::NUDGE / 2.0);
        if let Some(face) = self.face {
            paint_art(ui.painter(), inner.cut_left(inner.height(), size::NUDGE), face);
        }
        if let Some(icon) = self.icon {
            inner = inner.narrowed(icon_edge + size::SMALL_GAP + label.width(ui));
            let place = if icon == Icon::Down { Cut::cut_right } else { Cut::cut_left };
            paint_large_icon(ui, place(&mut inner, icon_edge, size::SMALL_GAP).center(), icon_edge, icon, colour);
        }
        label.paint(ui, inner);
    }
}
