//! A score sheet being entered: the players, the moves and the result.

use egui::{Rect, Ui};

use crate::app::Action;
use crate::app::activity::Behaviour;
use crate::app::activity::score_sheet::{ScoreSheet, ScoreSheetInput};
use crate::ui::panels::{self, BoardPage, Viewer};
use crate::ui::theme::Icon;
use crate::ui::theme::size::{self, Spacing};
use crate::ui::widgets::{Button, ButtonStyle, Cut};
use crate::words::tr;

const TOOLS: [(Action, Icon, &str); 4] = [
    (Action::Undo, Icon::Undo, "action-undo"),
    (Action::ReplaceMove, Icon::Swap, "sheet-replace"),
    (Action::FillCaptures, Icon::Bolt, "sheet-fill"),
    (Action::Details, Icon::Pencil, "sheet-details"),
];

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, sheet: &ScoreSheet) {
    let spacing = Spacing::of(ui);
    let shared = &viewer.app.shared;
    let game = shared.game();
    let page = BoardPage::new(ui, viewer, 0.0, size::TALL_COLUMN);
    let Some((scene, prompt)) = sheet.scene(shared).zip(sheet.prompt(shared)) else { return };
    viewer.show_board(ui, page.board, &scene, None);
    let mut rest = page.column;
    // A wide column has the moves beside the rest.
    let beside = (rest.width() > size::WIDEST_COLUMN).then(|| rest.cut_right(rest.width() / 2.0, spacing.gap));
    let mut list = beside.unwrap_or(rest);
    let top = if beside.is_some() { &mut list } else { &mut rest };
    if !spacing.is_tight {
        let first = game.rules().first;
        for side in [first, !first] {
            let typed = panels::name_field(
                ui,
                viewer,
                top.cut_top(size::TARGET, size::SMALL_GAP),
                side,
                game.player_name(side),
            );
            viewer.send_some(typed.map(|name| ScoreSheetInput::Name(side, name)));
        }
    }
    let finish = rest.cut_bottom(spacing.main_button, size::SMALL_GAP);
    let result = rest.cut_bottom(size::TARGET, size::SMALL_GAP);
    let tool_row = rest.cut_bottom(spacing.tool_button, size::SMALL_GAP);
    panels::prompt_with_offers(ui, viewer, &mut rest, spacing.exercise_prompt, &prompt);
    let mut list = if beside.is_some() { list } else { rest };
    panels::notices(ui, viewer, &mut list);
    let clicked = panels::move_list(ui, viewer, list, &sheet.play.moves);
    viewer.send_some(clicked.map(ScoreSheetInput::GoTo));
    tools(ui, viewer, tool_row);
    viewer.send_some(panels::result_field(ui, result, game.rules(), game.result().into()).map(ScoreSheetInput::Result));
    if shared.library_game().is_some() {
        viewer.action(ui, finish, Action::Leave, Button::new(&tr!("button-done"), ButtonStyle::Main));
    } else {
        super::games::add_button(ui, viewer, finish);
    }
}

fn tools(ui: &Ui, viewer: &mut Viewer, rect: Rect) {
    for ((action, icon, label), rect) in TOOLS.into_iter().zip(rect.columns(TOOLS.len(), size::NUDGE)) {
        let label = tr!(label);
        let name = action.label();
        let button = Button::new(&label, ButtonStyle::Tool).icon(icon).spoken(&name).switch(viewer.app.is_on(action));
        let response = button.enabled(viewer.offers(action)).show(ui, rect);
        viewer.send_if_clicked(&response.on_hover_text(&name), action);
    }
}
