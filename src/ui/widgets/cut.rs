//! Laying out by cutting pieces off a rectangle.

use egui::{Pos2, Rect, ScrollArea, Ui, UiBuilder, vec2};

use crate::ui::theme::size;

/// Each cut returns the piece, and leaves what is beyond it and `gap`. No piece is larger than what was left.
pub(in crate::ui) trait Cut {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_left(&mut self, width: f32, gap: f32) -> Rect;
    fn cut_right(&mut self, width: f32, gap: f32) -> Rect;
    fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Rect>;
    fn rows(self, count: usize, gap: f32) -> impl Iterator<Item = Rect>;
    /// Like `shrink2`, but never inside out.
    fn padded(self, across: f32, down: f32) -> Rect;
    /// The middle of it, no wider than `width`.
    fn narrowed(self, width: f32) -> Rect;
    /// The middle of it, no higher than `height`.
    fn flattened(self, height: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect {
        let piece = self.with_max_y(self.y_range().clamp(self.top() + height));
        self.min.y = self.y_range().clamp(piece.bottom() + gap);
        piece
    }

    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect {
        let piece = self.with_min_y(self.y_range().clamp(self.bottom() - height));
        self.max.y = self.y_range().clamp(piece.top() - gap);
        piece
    }

    fn cut_left(&mut self, width: f32, gap: f32) -> Rect {
        let piece = self.with_max_x(self.x_range().clamp(self.left() + width));
        self.min.x = self.x_range().clamp(piece.right() + gap);
        piece
    }

    fn cut_right(&mut self, width: f32, gap: f32) -> Rect {
        let piece = self.with_min_x(self.x_range().clamp(self.right() - width));
        self.max.x = self.x_range().clamp(piece.left() - gap);
        piece
    }

    fn columns(mut self, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let width = (self.width() + gap) / count as f32 - gap;
        (0..count).map(move |_| self.cut_left(width, gap))
    }

    fn rows(mut self, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let height = (self.height() + gap) / count as f32 - gap;
        (0..count).map(move |_| self.cut_top(height, gap))
    }

    fn padded(self, across: f32, down: f32) -> Rect {
        self.shrink2(vec2(across, down).min(self.size() / 2.0))
    }

    fn narrowed(self, width: f32) -> Rect {
        Rect::from_center_size(self.center(), vec2(self.width().min(width), self.height()))
    }

    fn flattened(self, height: f32) -> Rect {
        self.padded(0.0, ((self.height() - height) / 2.0).max(0.0))
    }
}

pub(in crate::ui) fn square_around(centre: Pos2, edge: f32) -> Rect {
    Rect::from_center_size(centre, vec2(edge, edge))
}

/// A `Ui` for one rectangle of the page, which nothing in it can outgrow.
pub(in crate::ui) fn region(ui: &mut Ui, rect: Rect, salt: &str) -> Ui {
    let mut child = ui.new_child(UiBuilder::new().max_rect(rect).id_salt(salt));
    child.shrink_clip_rect(rect.expand(size::NUDGE));
    child
}

/// One that fills its region, however much or little it holds.
pub(in crate::ui) fn scroll_area() -> ScrollArea {
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0)
}

/// The next row of a `Ui` that scrolls or grows, with `gap` under it.
pub(in crate::ui) fn next_row(ui: &mut Ui, height: f32, gap: f32) -> Rect {
    let (_, mut rect) = ui.allocate_space(vec2(ui.available_width().max(0.0), height + gap));
    rect.cut_top(height, gap)
}

/// Places for `count` things in the next rows of such a `Ui`: as many to a row as are at least `least_width` wide.
pub(in crate::ui) fn grid(ui: &mut Ui, count: usize, least_width: f32, height: f32, gap: f32) -> Vec<Rect> {
    let per_row = (((ui.available_width() + gap) / (least_width + gap)) as usize).max(1);
    (0..count.div_ceil(per_row)).flat_map(|_| next_row(ui, height, gap).columns(per_row, gap)).take(count).collect()
}

/// Places for things of these `widths` one after another, like words in lines, and the height that they take.
pub(in crate::ui) fn flow(widths: impl Iterator<Item = f32>, line_width: f32, height: f32) -> (Vec<Rect>, f32) {
    let mut corner = Pos2::ZERO;
    let place = |width: f32| {
        if corner.x > 0.0 && corner.x + width > line_width {
            corner = egui::pos2(0.0, corner.y + height);
        }
        let place = Rect::from_min_size(corner, vec2(width.min(line_width), height));
        corner.x += width;
        place
    };
    (widths.map(place).collect(), corner.y + height)
}
