//! The styles of text.

use egui::{FontFamily, FontId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ui) struct Style {
    pub(in crate::ui) size: f32,
    pub(in crate::ui) is_bold: bool,
}

impl Style {
    const fn regular(size: f32) -> Self {
        Self { size, is_bold: false }
    }

    const fn bold(size: f32) -> Self {
        Self { size, is_bold: true }
    }

    pub(in crate::ui) fn font(self) -> FontId {
        let family = if self.is_bold { FontFamily::Name("semibold".into()) } else { FontFamily::Proportional };
        FontId::new(self.size, family)
    }

    pub(in crate::ui) fn line_height(self) -> f32 {
        (self.size * 1.3).round()
    }
}

pub(in crate::ui) const SMALL: Style = Style::regular(13.0);
pub(in crate::ui) const SMALL_BOLD: Style = Style::bold(13.0);
pub(in crate::ui) const BODY: Style = Style::regular(15.0);
pub(in crate::ui) const BODY_BOLD: Style = Style::bold(15.0);
pub(in crate::ui) const CONTROL: Style = Style::regular(16.0);
pub(in crate::ui) const CONTROL_BOLD: Style = Style::bold(16.0);
pub(in crate::ui) const READING: Style = Style::regular(18.0);
pub(in crate::ui) const TITLE: Style = Style::bold(18.0);
pub(in crate::ui) const HEADING: Style = Style::bold(21.0);
pub(in crate::ui) const DISPLAY: Style = Style::bold(30.0);

/// Text that does not fit its place shrinks in these steps, down to this size.
pub(in crate::ui) const SHRINK_STEP: f32 = 1.0;
pub(in crate::ui) const SMALLEST: f32 = 10.0;
/// The widths of a clock's digits and signs, as shares of the text's size.
pub(in crate::ui) const DIGIT_WIDTH: f32 = 0.63;
pub(in crate::ui) const SIGN_WIDTH: f32 = 0.3;
