//! A score sheet being entered: the players, the moves and the result.

use egui::{Rect, Ui};

use crate::app::activity::score_sheet::{ScoreSheet, ScoreSheetInput};
use crate::app::{Action, FileAction, PageAction, PlayAction};
use crate::ui::panels::{self, BoardPage, Viewer};
use crate::ui::theme::Icon;
use crate::ui::theme::size::{self, Spacing};
use crate::ui::widgets::{Button, ButtonStyle, Cut, drop_down};
use crate::words::{self, tr};

const TOOLS: [(Action, Icon, &str); 4] = [
    (Action::Play(PlayAction::Undo), Icon::Undo, "action-undo"),
    (Action::Play(PlayAction::ReplaceMove), Icon::Swap, "sheet-replace"),
    (Action::Play(PlayAction::FillCaptures), Icon::Bolt, "sheet-fill"),
    (Action::Page(PageAction::Details), Icon::Pencil, "sheet-details"),
];

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, sheet: &ScoreSheet) {
    let spacing = Spacing::of(ui);
    let game = viewer.app.game();
    let page = BoardPage::new(ui, viewer, 0.0, size::TALL_COLUMN);
    let Some((scene, prompt)) = viewer.app.scene().zip(viewer.app.prompt()) else { return };
    viewer.show_board(ui, page.board, &scene, None);
    let mut rest = page.column;
    // A wide column has the moves beside the rest.
    let mut beside = (rest.width() > size::WIDEST_COLUMN).then(|| rest.cut_right(rest.width() / 2.0, spacing.gap));
    if !spacing.is_tight {
        players(ui, viewer, beside.as_mut().unwrap_or(&mut rest), sheet);
    }
    let finish = rest.cut_bottom(spacing.main_button, size::SMALL_GAP);
    let result = rest.cut_bottom(size::TARGET, size::SMALL_GAP);
    let tool_row = rest.cut_bottom(spacing.tool_button, size::SMALL_GAP);
    panels::prompt_with_offers(ui, viewer, &mut rest, spacing.exercise_prompt, &prompt);
    let mut list = beside.unwrap_or(rest);
    panels::notices(ui, viewer, &mut list);
    let clicked = panels::move_list(ui, viewer, list, &sheet.play.moves);
    viewer.send_some(clicked.map(ScoreSheetInput::GoTo));
    tools(ui, viewer, tool_row);
    viewer.send_some(panels::result_field(ui, result, game.rules(), game.result().into()).map(ScoreSheetInput::Result));
    if viewer.app.is_game_in_file() {
        viewer.action(ui, finish, PageAction::Leave, Button::main(&tr!("button-done")));
    } else {
        add_button(ui, viewer, finish);
    }
}

/// The names, with those from the open files that complete the one being typed, and the occasion.
fn players(ui: &mut Ui, viewer: &mut Viewer, rest: &mut Rect, sheet: &ScoreSheet) {
    let game = viewer.app.game();
    let first = game.rules().first;
    for side in [first, !first] {
        let place = rest.cut_top(size::TARGET, size::NUDGE);
        let typed = panels::name_field(ui, viewer, place, side, game.player_name(side));
        viewer.send_some(typed.map(|name| ScoreSheetInput::Name(side, name)));
        for name in sheet.completions.iter().filter(|(typed, _)| *typed == side).flat_map(|(_, names)| names) {
            let button = Button::new(&words::shortened(name, words::LONGEST_NAME), ButtonStyle::Link).salt(name);
            viewer.button(ui, rest.cut_top(size::MOVE_ROW, 0.0), ScoreSheetInput::Complete(side, name.clone()), button);
        }
    }
    let occasion =
        Some(viewer.app.match_line()).filter(|line| !line.is_empty()).unwrap_or_else(|| tr!("sheet-occasion"));
    let button = Button::new(&occasion, ButtonStyle::Link).salt("occasion");
    viewer.action(ui, rest.cut_top(size::MOVE_ROW, size::NUDGE), PageAction::Details, button);
}

fn add_button(ui: &Ui, viewer: &mut Viewer, rect: Rect) {
    if let Some(file) = viewer.app.open_file().filter(|_| viewer.app.allows(FileAction::AddToOpenFile)) {
        let label = tr!("games-add-to", file = words::shortened(&file.name(), words::LONGEST_NAME));
        viewer.action(ui, rect, FileAction::AddToOpenFile, Button::main(&label));
    } else {
        let button = Button::main(&tr!("button-save")).icon(Icon::Down).show(ui, rect);
        let ways =
            || [FileAction::AddToFile, FileAction::SaveAs].map(|it| (Some(it), Action::from(it).label())).to_vec();
        viewer.send_some(drop_down(&button, &None, ways).flatten());
    }
}

fn tools(ui: &Ui, viewer: &mut Viewer, rect: Rect) {
    for ((action, icon, label), rect) in TOOLS.into_iter().zip(rect.columns(TOOLS.len(), size::NUDGE)) {
        let name = action.label();
        let button = Button::new(&tr!(label), ButtonStyle::Tool).icon(icon).spoken(&name);
        viewer.action(ui, rect, action, button.switch(viewer.app.is_on(action))).on_hover_text(name);
    }
}
