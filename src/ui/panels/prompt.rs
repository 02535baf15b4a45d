//! What the column says: what to do now, the buttons that go with it, and notices.

use egui::{Align2, Id, Rect, Role, Sense, Ui, WidgetInfo, accesskit};

use super::viewer::Viewer;
use crate::app::board::{Gesture, Offer, Prompt, Tone};
use crate::app::{Action, Command, PageAction, PlayAction};
use crate::rules::Variant;
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, Palette, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Text, drop_down, has_changed, paint_card, region, scroll_area};
use crate::words::{self, tr};

/// Has a screen reader say `spoken` whenever it changes.
pub(in crate::ui) fn announce(ui: &Ui, rect: Rect, spoken: &str) {
    let response = ui.interact(rect, Id::unique("status"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Status, true, spoken));
    ui.accesskit_node_builder(response.id, |node| node.set_live(accesskit::Live::Polite));
}

/// Tells a screen reader what a picture in `rect` shows.
pub(in crate::ui) fn describe(ui: &Ui, rect: Rect, spoken: &str) {
    let response = ui.interact(rect, ui.next_auto_id().with(spoken), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken));
}

pub(in crate::ui) fn prompt(ui: &Ui, rect: Rect, prompt: &Prompt) {
    let palette = Palette::of(ui);
    let spacing = Spacing::of(ui);
    let tint = palette.tone(prompt.tone);
    paint_card(ui, rect, tint.fill, false);
    announce(ui, rect, &prompt.spoken);
    let inner = rect.padded(spacing.padding + size::NUDGE, size::NUDGE);
    let lead = prompt.sentence.headline();
    let detail = prompt.sentence.detail.as_str();
    let detail_colour = if prompt.tone == Tone::Calm { palette.quiet } else { tint.text };
    let height = |words, style| Text::new(words, style).height(ui, inner.width());
    let needed = |styles: [text::Style; 2]| [height(lead, styles[0]), height(detail, styles[1])];
    let smallest = [text::SMALL_BOLD, text::SMALL];
    let sizes = [[text::HEADING, text::BODY], [text::TITLE, text::BODY], [text::BODY_BOLD, text::SMALL]];
    let fitting =
        sizes.into_iter().find(|&styles| needed(styles).iter().sum::<f32>() + size::SMALL_GAP <= inner.height());
    let styles = fitting.unwrap_or(smallest);
    let [lead_height, detail_height] = needed(styles);
    let gap = if fitting.is_some() && !detail.is_empty() { size::NUDGE } else { 0.0 };
    let mut block = inner.padded(0.0, ((inner.height() - lead_height - gap - detail_height) / 2.0).floor().max(0.0));
    Text::new(lead, styles[0]).colour(tint.text).paint(ui, block.cut_top(lead_height, gap));
    Text::new(detail, styles[1]).colour(detail_colour).align(Align2::LEFT_TOP).paint(ui, block);
}

fn show_offer(ui: &Ui, viewer: &mut Viewer, rect: Rect, offer: &Offer) {
    match *offer {
        Offer::Action(action) => _ = viewer.action(ui, rect, action, offer_button(action)),
        Offer::Answer { gesture, ref label, ref spoken } => {
            let button = match gesture {
                Gesture::MakeTheJump => Button::main(label).icon(Icon::Play),
                Gesture::Forfeit => Button::new(label, ButtonStyle::Link),
                _ => Button::new(label, ButtonStyle::Plain),
            };
            let response = viewer.button(ui, rect, gesture, button.spoken(spoken));
            let is_pointed_at = response.hovered() || response.has_focus();
            if let Gesture::Choose(index) = gesture
                && has_changed(ui, response.id, is_pointed_at)
            {
                let preview = Gesture::PreviewChoice(is_pointed_at.then_some(index));
                // The button that is left speaks before the one that is entered.
                viewer.commands.insert(if is_pointed_at { viewer.commands.len() } else { 0 }, preview.into());
            }
        }
    }
}

fn offer_button(action: Action) -> Button {
    use ButtonStyle::{Main, Plain};

    let (label, style, icon) = match action {
        Action::Play(PlayAction::Last) => (tr!("button-back-to-game"), Main, None),
        Action::Play(PlayAction::Undo) => (tr!("button-think-again"), Main, Some(Icon::Undo)),
        Action::Page(PageAction::AddProblem) => (tr!("button-next-problem"), Main, None),
        Action::Page(PageAction::EnterScoreSheet) => (tr!("button-next-sheet"), Main, None),
        Action::Play(PlayAction::Hint) => (action.label(), Main, Some(Icon::Bulb)),
        Action::Play(PlayAction::PlayAnyway) => (action.label(), Plain, Some(Icon::Right)),
        Action::Play(PlayAction::KeepLine | PlayAction::OfferDraw | PlayAction::ShowAnswer)
        | Action::Page(PageAction::CorrectDiagram) => (action.label(), Plain, None),
        _ => (action.label(), Main, None),
    };
    // A tool of the same name may be on screen.
    Button::new(&label, style).icon(icon).salt(&format!("offer {label}"))
}

/// Shows the notices, if there are any, at the top of `room`, and leaves the rest of it.
pub(in crate::ui) fn notices(ui: &mut Ui, viewer: &mut Viewer, room: &mut Rect) {
    let notices = viewer.app.notices();
    let Some(all) = notices.text() else { return };
    let spacing = Spacing::of(ui);
    let tint = Palette::of(ui).notice;
    let text = Text::new(&all, text::SMALL).colour(tint.text);
    let file = viewer.app.open_file().filter(|_| notices.offers_encodings());
    let button = size::TARGET * f32::from(u8::from(notices.offers_variants()) + u8::from(file.is_some()));
    let needed =
        text.height(ui, room.width() - spacing.padding - size::TARGET - 2.0 * size::SCROLL_BAR) + 2.0 * size::SMALL_GAP;
    let mut card = room.cut_top((needed.max(size::TARGET) + button).min(2.0 * spacing.prompt), spacing.gap);
    paint_card(ui, card, tint.fill, false);
    let mut link = |label: String| {
        Button::new(&label, ButtonStyle::Link).icon(Icon::Down).show(ui, card.cut_bottom(size::TARGET, 0.0))
    };
    if notices.offers_variants() {
        let response = link(tr!("read-as"));
        let variants = || Variant::ALL.iter().map(|&variant| (variant, words::variant_name(variant))).collect();
        viewer.send_some(drop_down(&response, &viewer.app.game().rules().variant(), variants).map(Command::ReadAs));
    }
    if let Some(file) = file {
        let response = link(tr!("read-in"));
        let chosen = file.charset().and_then(|charset| drop_down(&response, &charset, || file.encodings()));
        viewer.send_some(chosen.map(Command::ReadIn));
    }
    let corner = card.cut_right(size::TARGET, 0.0).cut_top(size::TARGET, 0.0);
    let close = Button::icon_only(Icon::Close, &tr!("button-close")).salt("notices");
    viewer.button(ui, corner, Command::DismissNotices, close);
    card.cut_left(spacing.padding, 0.0);
    let ui = &mut region(ui, card.padded(0.0, size::SMALL_GAP - size::HAIRLINE), "notices");
    ui.accesskit_node_builder(ui.unique_id(), |node| node.set_live(accesskit::Live::Polite));
    scroll_area().show(ui, |ui| text.paragraph(ui, 0.0));
}

/// Shows what to do now at the top of `rest`, with its buttons under it or, in a wide column, beside it.
pub(in crate::ui) fn prompt_with_offers(ui: &Ui, viewer: &mut Viewer, rest: &mut Rect, height: f32, prompt: &Prompt) {
    let spacing = Spacing::of(ui);
    let mut card = rest.cut_top(height, spacing.gap);
    match &prompt.offers[..] {
        [] => {}
        [only @ Offer::Action(_)] if card.width() > size::WIDEST_COLUMN => {
            show_offer(ui, viewer, card.cut_right(card.width() * size::LABEL_SHARE, spacing.gap), only);
        }
        offers => {
            let most_rows = (((rest.height() + size::NUDGE) / (size::TARGET + size::NUDGE)) as usize).max(1);
            let per_row = offers.len().div_ceil(most_rows);
            let rows = offers.len().div_ceil(per_row);
            let area = rest.cut_top(rows as f32 * (spacing.button + size::NUDGE) - size::NUDGE, spacing.gap);
            for (row, rect) in offers.chunks(per_row).zip(area.rows(rows, size::NUDGE)) {
                for (offer, rect) in row.iter().zip(rect.columns(per_row, size::NUDGE)) {
                    show_offer(ui, viewer, rect, offer);
                }
            }
        }
    }
    self::prompt(ui, card, prompt);
}
