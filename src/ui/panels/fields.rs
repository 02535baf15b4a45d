//! The fields of a game that several screens have.

use egui::{Rect, Ui};

use super::viewer::Viewer;
use crate::app::Setup;
use crate::game::Standing;
use crate::library::result_text;
use crate::rules::{Rules, Side};
use crate::ui::theme::size;
use crate::ui::widgets::{Cut, Field, segments};
use crate::words::{self, tr};

/// Returns the name, if it has changed.
pub(in crate::ui) fn name_field(ui: &mut Ui, viewer: &Viewer, rect: Rect, side: Side, name: &str) -> Option<String> {
    let label = tr!("seat-name-of", player = words::side_name(side));
    let typed = Field::new(name, &label).most_letters(Setup::LONGEST_NAME).indent(size::TARGET).show(ui, rect);
    let token = rect.padded(size::SMALL_GAP, size::NUDGE).cut_left(size::TARGET, 0.0);
    viewer.paint_side(ui, token, side);
    typed.text
}

/// Returns the result that was pressed.
pub(in crate::ui) fn result_field(ui: &Ui, rect: Rect, rules: &Rules, result: Standing) -> Option<Standing> {
    let results = [Standing::WonBy(rules.first), Standing::Drawn, Standing::WonBy(!rules.first), Standing::Unfinished];
    let label = |standing| {
        if standing == Standing::Unfinished { tr!("result-none") } else { result_text(rules, standing).to_owned() }
    };
    segments(ui, rect, &tr!("column-result"), &result, &results.map(|standing| (standing, label(standing))))
}
