//! Text that fits its place: it wraps, then shrinks, and only then is cut short.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, Galley, Rect, Role, Sense, TextFormat, Ui, WidgetInfo};

use super::cut::next_row;
use crate::ui::theme::Palette;
use crate::ui::theme::text::{self, Style};

pub(in crate::ui) struct Text<'a> {
    text: &'a str,
    style: Style,
    colour: Option<Color32>,
    is_quiet: bool,
    align: Align2,
    shrinks: bool,
}

impl<'a> Text<'a> {
    pub(in crate::ui) fn new(text: &'a str, style: Style) -> Self {
        Self { text, style, colour: None, is_quiet: false, align: Align2::LEFT_CENTER, shrinks: true }
    }

    pub(in crate::ui) fn colour(self, colour: Color32) -> Self {
        Self { colour: Some(colour), ..self }
    }

    pub(in crate::ui) fn quiet(self) -> Self {
        Self { is_quiet: true, ..self }
    }

    pub(in crate::ui) fn align(self, align: Align2) -> Self {
        Self { align, ..self }
    }

    pub(in crate::ui) fn centred(self) -> Self {
        self.align(Align2::CENTER_CENTER)
    }

    /// For a user's own text, which can be of any length: it keeps its size and ends in an ellipsis.
    pub(in crate::ui) fn cut_short(self) -> Self {
        Self { shrinks: false, ..self }
    }

    fn lay_out(&self, ui: &Ui, style: Style, width: f32, max_rows: usize) -> Arc<Galley> {
        let palette = Palette::of(ui);
        let colour = self.colour.unwrap_or(if self.is_quiet { palette.quiet } else { palette.text });
        let mut format = TextFormat::simple(style.font(), colour);
        format.line_height = (max_rows > 1).then(|| style.line_height());
        let mut job = LayoutJob::single_section(self.text.to_owned(), format);
        job.wrap.max_width = width.max(1.0);
        job.wrap.max_rows = max_rows;
        job.wrap.break_anywhere = max_rows == 1;
        job.halign = self.align.x();
        ui.painter().layout_job(job)
    }

    fn fit(&self, ui: &Ui, rect: Rect) -> Arc<Galley> {
        let longest_word = self.text.split(' ').max_by_key(|word| word.chars().count()).unwrap_or_default();
        let mut style = self.style;
        loop {
            let rows = ((rect.height() / style.line_height()) as usize).max(1);
            let galley = self.lay_out(ui, style, rect.width(), rows);
            let splits_word = galley.rows.len() > 1 && Text::new(longest_word, style).width(ui) > rect.width();
            let fits = !galley.elided && !splits_word && style.size <= rect.height();
            if fits || !self.shrinks || style.size - text::SHRINK_STEP < text::SMALLEST {
                return galley;
            }
            style.size -= text::SHRINK_STEP;
        }
    }

    /// On one line, at its full size.
    pub(in crate::ui) fn width(&self, ui: &Ui) -> f32 {
        self.lay_out(ui, self.style, f32::INFINITY, 1).size().x.ceil() + 1.0
    }

    /// Wrapped at `width`, at its full size.
    pub(in crate::ui) fn height(&self, ui: &Ui, width: f32) -> f32 {
        if self.text.is_empty() {
            return 0.0;
        }
        self.lay_out(ui, self.style, width, usize::MAX).rows.len() as f32 * self.style.line_height()
    }

    /// Paints it as part of something else that a screen reader is told of.
    pub(in crate::ui) fn paint(&self, ui: &Ui, rect: Rect) {
        if self.text.is_empty() || !ui.is_rect_visible(rect) {
            return;
        }
        let galley = self.fit(ui, rect);
        let place = self.align.align_size_within_rect(galley.size(), rect);
        let anchor = self.align.with_y(Align::Min).pos_in_rect(&place);
        ui.painter().galley(anchor, galley, Color32::PLACEHOLDER);
    }

    /// Paints it as a label of its own.
    pub(in crate::ui) fn show(&self, ui: &mut Ui, rect: Rect) {
        self.paint(ui, rect);
        if !self.text.is_empty() {
            let id = ui.next_auto_id();
            ui.skip_ahead_auto_ids(1);
            ui.interact(rect, id, Sense::hover()).widget_info(|| WidgetInfo::labeled(Role::Label, true, self.text));
        }
    }

    /// Shows all of it, as the next row of a `Ui` that scrolls or grows.
    pub(in crate::ui) fn paragraph(&self, ui: &mut Ui, gap: f32) {
        let height = self.height(ui, ui.available_width());
        let rect = next_row(ui, height, gap);
        self.show(ui, rect);
    }
}
