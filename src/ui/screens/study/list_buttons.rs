//! The buttons under the list.

use egui::{Key, Rect, Response, Ui};

use crate::app::activity::study::{ListInput, ListView};
use crate::app::{Action, Command, FileAction, ListAction, PageAction, Source};
use crate::ui::panels::Viewer;
use crate::ui::theme::{Icon, size};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Field, drop_down, next_row, popup};
use crate::words::tr;

const ADDING: [Action; 5] = [
    Action::Page(PageAction::EnterScoreSheet),
    Action::Page(PageAction::AddProblem),
    Action::Page(PageAction::Puzzles),
    Action::File(FileAction::AddToOpenFile),
    Action::List(ListAction::OpenAnother),
];
const FOR_CHOSEN: [ListAction; 4] =
    [ListAction::SaveChosen, ListAction::AddChosen, ListAction::DeleteGames, ListAction::RestoreGames];

pub(super) fn show(ui: &Ui, viewer: &mut Viewer, mut rect: Rect, list: &ListView) {
    let is_unsaved = list.sections.iter().any(|section| section.is_unsaved);
    let save = is_unsaved.then(|| rect.cut_right(rect.width() * size::LABEL_SHARE, size::NUDGE));
    if list.source == Source::File {
        let button = Button::icon_only(Icon::Plus, &tr!("games-add")).show(ui, rect.cut_left(size::TARGET, 0.0));
        choose(viewer, &button, &ADDING, false);
    }
    print(ui, viewer, rect.cut_left(size::TARGET, size::NUDGE), list);
    let label = tr!("games-chosen", count = list.ticked());
    let button = Button::new(&label, ButtonStyle::Chip).salt("chosen").show(ui, rect);
    choose(viewer, &button, &FOR_CHOSEN.map(Action::from), list.ticked() > 0);
    if let Some(rect) = save {
        viewer.action(ui, rect, FileAction::Save, Button::main(&tr!("button-save")));
    }
}

/// It asks for the sheet's title first.
fn print(ui: &Ui, viewer: &mut Viewer, rect: Rect, list: &ListView) {
    let label = Action::from(ListAction::PrintChosen).label();
    let button = Button::icon_only(Icon::Print, &label).enabled(viewer.offers(ListAction::PrintChosen));
    let opener = button.show(ui, rect);
    popup(&opener, size::POPUP_WIDTH, |ui| {
        let place = next_row(ui, size::TARGET, size::SMALL_GAP);
        let typed = Field::new(&list.sheet_title, &tr!("games-sheet-title")).show(ui, place);
        viewer.send_some(typed.text.map(ListInput::Title));
        let is_left = typed.response.as_ref().is_some_and(Response::lost_focus);
        let is_entered = is_left && ui.input(|input| input.key_pressed(Key::Enter));
        let is_free = ui.memory(|memory| memory.focused().is_none_or(|id| id == opener.id));
        if is_free && let Some(field) = typed.response {
            field.request_focus();
        }
        let place = next_row(ui, size::TARGET, 0.0);
        if Button::main(&tr!("games-print")).show(ui, place).clicked() || is_entered {
            viewer.send(ListAction::PrintChosen);
            ui.close();
        }
    });
}

/// Drops down those of `actions` that can be done now.
fn choose(viewer: &mut Viewer, button: &Response, actions: &[Action], has_ticks: bool) {
    let label = |action: Action| {
        if action == ListAction::DeleteGames && has_ticks { tr!("games-delete-ticked") } else { action.label() }
    };
    let options = || {
        let allowed = actions.iter().copied().filter(|&action| viewer.app.allows(action));
        let untick = has_ticks.then(|| (Some(None), tr!("games-untick")));
        allowed.map(|action| (Some(Some(action)), label(action))).chain(untick).collect()
    };
    let chosen = drop_down(button, &None, options).flatten();
    viewer.send_some(chosen.map(|action| action.map_or(ListInput::ClearTicks.into(), Command::Do)));
}
