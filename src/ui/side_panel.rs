//! The panel between the two cards: the rules in brief, the moves, the study tools and the step buttons.

use egui::{Align, Button, Frame, Label, Layout, Rect, ScrollArea, TextEdit, Ui, vec2};

use super::move_list::MoveList;
use super::theme::{self, Palette};
use super::widgets::{Icon, Viewer, icon_button, quiet, region, title};
use super::{coach, editor};
use crate::app::{Action, Command};
use crate::game::{Mark, NodeId};
use crate::words::{self, tr};

pub(super) fn show(ui: &mut Ui, rect: Rect, viewer: &mut Viewer, moves: &mut MoveList, is_tight: bool) {
    ui.painter().rect_filled(rect, theme::RADIUS, Palette::of(ui).panel);
    let padding: f32 = if is_tight { 8.0 } else { 14.0 };
    let ui = &mut region(ui, rect.shrink(padding.min(rect.height() / 2.0)), "side panel");
    if let Some(editor) = &viewer.app.editor {
        return editor::show(ui, viewer, editor);
    }
    ui.spacing_mut().item_spacing = vec2(6.0, if is_tight { 3.0 } else { 6.0 });
    let (app, game) = (viewer.app, viewer.app.game());
    let name = words::rules_name(game.rules(), &game.rules_name);
    let is_crowded = is_tight && (app.coach.is_analysing || app.coach.review.is_some());
    if !is_crowded {
        ui.add(Label::new(if is_tight { title(name).size(theme::SMALL + 1.0) } else { title(name) }).truncate());
        ui.label(quiet(words::rules_summary(game.rules())));
        ui.separator();
    }
    coach::show(ui, viewer, is_tight);

    let buttons = ui.max_rect().with_min_y(ui.max_rect().bottom() - theme::CONTROL_HEIGHT);
    let notes_height = if !app.is_studying {
        0.0
    } else if is_tight {
        62.0
    } else {
        104.0
    };
    let notes = buttons.with_min_y(buttons.top() - notes_height - 6.0).with_max_y(buttons.top() - 6.0);
    let list = ui.available_rect_before_wrap();
    moves.show(&mut region(ui, list.with_max_y((notes.top() - 4.0).max(list.top())), "moves"), viewer);
    if app.is_studying {
        annotate(&mut region(ui, notes, "notes"), viewer);
    }
    step_buttons(&mut region(ui, buttons, "steps"), viewer);
}

fn step_buttons(ui: &mut Ui, viewer: &mut Viewer) {
    let size = vec2((ui.available_width() - 3.0 * ui.spacing().item_spacing.x) / 4.0, theme::CONTROL_HEIGHT);
    ui.horizontal(|ui| {
        for (action, icon) in [
            (Action::First, Icon::First),
            (Action::Back, Icon::Back),
            (Action::Forward, Icon::Forward),
            (Action::Last, Icon::Last),
        ] {
            let response = icon_button(ui, icon, &action.label(), size, viewer.app.allows(action));
            viewer.send_if_clicked(&response, action);
        }
    });
}

/// The marks and the comment of the move on view.
fn annotate(ui: &mut Ui, viewer: &mut Viewer) {
    let (node, notes) = (viewer.app.game().current(), viewer.app.game().node().notes());
    let width = (ui.available_width() - 5.0 * 3.0) / 6.0;
    ui.add_enabled_ui(node != NodeId::ROOT, |ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding) = (3.0, vec2(0.0, 2.0));
        ui.horizontal(|ui| {
            for (mark, symbol) in Mark::JUDGEMENTS {
                let is_set = notes.judgement() == Some(mark);
                let response = ui.add_sized(vec2(width, 24.0), Button::new(symbol).selected(is_set));
                viewer.send_if_clicked(
                    &response.on_hover_text(tr!(&format!("mark-{}", mark.0))),
                    Command::Judge((!is_set).then_some(mark)),
                );
            }
        });
    });
    let mut comment = notes.comment.clone();
    Frame::new().fill(Palette::of(ui).page).corner_radius(theme::CONTROL_RADIUS).inner_margin(6.0).show(ui, |ui| {
        ScrollArea::vertical().id_salt("comment").auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            let hint = if node == NodeId::ROOT { tr!("comment-on-game") } else { tr!("comment-on-move") };
            let field =
                TextEdit::multiline(&mut comment).id_salt(node).hint_text(&hint).frame(Frame::NONE).desired_rows(1);
            let size = ui.available_size();
            let response =
                ui.with_layout(Layout::top_down_justified(Align::Min), |ui| ui.add(field.min_size(size))).inner;
            if response.accessible_name(hint).changed() {
                viewer.send(Command::Comment(node, comment));
            }
        });
    });
}
