//! Cards over the board: a result, a question about the move, a notice. They keep clear of the pieces that matter.

use egui::{Align, Area, Button, Context, Frame, Id, Layout, Order, Rect, RichText, Stroke, Ui, Vec2, vec2};

use super::board::{BoardFrame, choice_letter};
use super::theme::{self, Palette, mark};
use super::widgets::{Viewer, close_button, primary_button, title};
use crate::app::{Command, Question, Scene, Status};
use crate::rules::{SquareSet, Variant};
use crate::words::{self, tr};

/// Shows whichever cards are due, and says whether the result is on one.
pub(super) fn show(context: &Context, frame: &BoardFrame, viewer: &mut Viewer, scene: &Scene) -> bool {
    let app = viewer.app;
    let pieces = scene.position.occupied();
    let routes: SquareSet = scene.trails.iter().flat_map(|trail| trail.route.path(scene.rules.board())).collect();
    if let Some(banner) = &app.banner {
        let width = (frame.inner.width() - 24.0).min(560.0);
        let area = Area::new(Id::unique("banner"))
            .pivot(egui::Align2::CENTER_TOP)
            .fixed_pos(frame.inner.center_top() + vec2(0.0, 8.0));
        card(context, area, width, |ui| notice(ui, viewer, &banner.text, banner.offers_variants));
    }
    let width = (frame.cell * 4.0 - 6.0).clamp(230.0, 330.0);
    if let Some(question) = &app.entry.question {
        place(context, frame, "question", width, [routes, pieces], false, |ui| ask(ui, viewer, question));
        return false;
    }
    let is_due = app.shows_result && app.motion.is_none() && !app.game().imported;
    app.result().filter(|_| is_due).is_some_and(|status| {
        let last_move = scene.last_route.iter().flat_map(|route| route.squares()).collect();
        place(context, frame, "result", width, [pieces, last_move], true, |ui| result(ui, viewer, &status))
    })
}

fn card(context: &Context, area: Area, width: f32, contents: impl FnOnce(&mut Ui)) {
    const MARGIN: f32 = 12.0;
    area.order(Order::Middle).show(context, |ui| {
        let frame = Frame::popup(ui.style()).inner_margin(MARGIN).stroke(Stroke::new(1.5, Palette::of(ui).accent));
        frame.show(ui, |ui| {
            ui.set_width(width - 2.0 * MARGIN - 3.0);
            ui.spacing_mut().item_spacing.y = 5.0;
            contents(ui);
        });
    });
}

/// Shows a card where it covers the fewest of the first squares to `avoid`, then of the second, then nearest the
/// middle. If it `may_yield` and would cover any of the first, it stays away. Says whether it is shown.
fn place(
    context: &Context,
    frame: &BoardFrame,
    name: &str,
    width: f32,
    avoid: [SquareSet; 2],
    may_yield: bool,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let id = Id::unique(name);
    let size =
        context.memory(|memory| memory.area_rect(id)).map_or(vec2(width, 100.0), |rect| vec2(width, rect.height()));
    let cost = |rect: Rect| {
        let covered = |set: SquareSet| {
            set.iter().filter(|&square| frame.square_rect(square).shrink(0.12 * frame.cell).intersects(rect)).count()
        };
        (avoid.map(covered), rect.center().distance(frame.inner.center()) as u32)
    };
    let spots = (-12..=12i8).flat_map(|y| (-12..=12i8).map(move |x| vec2(x.into(), y.into()) * frame.cell / 2.0));
    let fitting = spots
        .map(|offset| Rect::from_center_size(frame.inner.center() + offset, size))
        .filter(|&rect| frame.outer.contains_rect(rect));
    let best = fitting.min_by_key(|&rect| cost(rect)).unwrap_or(Rect::from_center_size(frame.inner.center(), size));
    let is_shown = !may_yield || cost(best).0[0] == 0;
    if is_shown {
        card(context, Area::new(id).fixed_pos(best.min), width, contents);
    }
    is_shown
}

/// `text` with a button to close the card in its top right corner.
fn closable(ui: &mut Ui, viewer: &mut Viewer, text: RichText, close: Command) {
    ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        viewer.send_if_clicked(&close_button(ui), close);
        ui.with_layout(Layout::top_down(Align::Min), |ui| ui.add(egui::Label::new(text).wrap()));
    });
}

fn notice(ui: &mut Ui, viewer: &mut Viewer, text: &str, offers_variants: bool) {
    closable(ui, viewer, RichText::new(text), Command::DismissBanner);
    if offers_variants {
        let playing = viewer.app.game().rules().variant();
        let choice = egui::ComboBox::from_id_salt("read as").selected_text(tr!("read-as")).show_ui(ui, |ui| {
            for &variant in Variant::ALL {
                viewer.send_if_clicked(
                    &ui.selectable_label(variant == playing, words::variant_name(variant)),
                    Command::ReadAs(variant),
                );
            }
        });
        choice.response.accessible_name(tr!("read-as"));
    }
}

fn result(ui: &mut Ui, viewer: &mut Viewer, status: &Status) {
    let lead = RichText::new(status.sentence.lead.trim_end_matches('.')).font(theme::semibold(theme::HEADING));
    closable(ui, viewer, lead, Command::DismissResult);
    ui.label(&status.sentence.detail);
    ui.add_space(2.0);
    ui.horizontal_wrapped(|ui| {
        for (index, &action) in status.actions.iter().enumerate() {
            viewer.action(
                ui,
                action,
                if index == 0 { primary_button(ui, action.label()) } else { Button::new(action.label()) },
            );
        }
    });
}

fn ask(ui: &mut Ui, viewer: &mut Viewer, question: &Question) {
    match question {
        Question::JumpOrForfeit => {
            closable(ui, viewer, title(tr!("ask-forfeit")), Command::Cancel);
            ui.label(tr!("ask-forfeit.detail"));
            ui.horizontal_wrapped(|ui| {
                viewer.send_if_clicked(&ui.add(primary_button(ui, tr!("button-jump"))), Command::Forfeit(false));
                viewer.send_if_clicked(&ui.button(tr!("button-forfeit")), Command::Forfeit(true));
            });
        }
        Question::WhichCapture(choices) => {
            closable(ui, viewer, title(tr!("status-choose")), Command::Cancel);
            let board = viewer.app.game().rules().board();
            for (index, (_, route)) in choices.iter().enumerate() {
                let text =
                    RichText::new(format!("{}   {}", choice_letter(index), words::typeset(&board.route_text(route))));
                let button =
                    Button::new(text.color(egui::Color32::BLACK)).fill(mark::CHOICES[index % mark::CHOICES.len()]);
                viewer.send_if_clicked(
                    &ui.add(button.wrap().min_size(Vec2::X * ui.available_width())),
                    Command::Choose(index),
                );
            }
        }
    }
}
