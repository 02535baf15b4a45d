//! A long list that scrolls. Only the rows in sight are laid out, so it costs no more than a short one.

use egui::{Id, Rect, Ui};

use super::cut::{next_row, region, scroll_area};

/// Rows of one height.
pub(in crate::ui) struct Rows {
    /// Tells it from other lists.
    pub(in crate::ui) salt: &'static str,
    pub(in crate::ui) count: usize,
    pub(in crate::ui) height: f32,
    /// How many rows after the current one are brought into sight with it.
    pub(in crate::ui) lookahead: u8,
}

/// What the list was last scrolled for, and where it stands.
#[derive(Clone)]
struct Scroll<S> {
    state: Option<(S, f32)>,
    offset: f32,
}

impl Rows {
    /// Scrolls to the `current` row whenever `state` has changed, and otherwise leaves the scrolling to the user.
    /// `state` is `None` while the rows are being made anew, after which the list is where it was.
    pub(in crate::ui) fn show<S: Copy + PartialEq + Send + Sync + 'static>(
        self,
        ui: &mut Ui,
        rect: Rect,
        state: Option<S>,
        current: impl FnOnce() -> usize,
        mut show_row: impl FnMut(&Ui, Rect, usize),
    ) {
        let Self { salt, count, height, lookahead } = self;
        let ui = &mut region(ui, rect, salt);
        ui.shrink_clip_rect(rect);
        let id = Id::unique(("rows", salt));
        let mut scroll = ui.data(|data| data.get_temp(id)).unwrap_or(Scroll::<S> { state: None, offset: 0.0 });
        let mut area = scroll_area();
        let state = state.map(|state| (state, rect.height()));
        if std::mem::replace(&mut scroll.state, state) != state && state.is_some() {
            let top = current() as f32 * height;
            let bottom = top + rect.height().min(f32::from(1 + lookahead) * height);
            let lowest = (count as f32 * height - rect.height()).max(0.0);
            area = area.vertical_scroll_offset(scroll.offset.max(bottom - rect.height()).min(top).clamp(0.0, lowest));
        }
        // An offset past the end that the list had a frame ago would spring back, and lose the row.
        ui.spacing_mut().scroll.kinetic.rubber_band = false;
        let output = area.show_rows(ui, height, count, |ui, visible| {
            for row in visible.take_while(|&row| row < count) {
                let rect = next_row(ui, height, 0.0);
                show_row(ui, rect, row);
            }
        });
        if state.is_some() {
            scroll.offset = output.state.clamped_offset().y;
        }
        ui.data_mut(|data| data.insert_temp(id, scroll));
    }
}
