//! How to play: the topics, and the open one played on the board.

use egui::{Rect, Ui};

use super::exercise;
use crate::app::activity::rules_page::{RulesInput, RulesPage};
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Palette, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Pressable, Text, paint_card};
use crate::words::{Article, tr};

const TOPICS_IN_A_ROW: usize = 3;

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, rules: &RulesPage) {
    let spacing = Spacing::of(ui);
    let articles = rules.articles();
    let Some(article) = articles.get(rules.topic) else { return };
    let mut rest = exercise::page(ui, viewer, &rules.title(), None, &[]);
    topics(ui, viewer, &mut rest, &articles, rules.topic);
    let mut buttons = rest.cut_bottom(spacing.main_button, spacing.gap);
    paint_card(ui, rest, Palette::of(ui).card, false);
    panels::announce(ui, rest, &format!("{}. {}", article.title, article.sentences.join(" ")));
    panels::scrolling(ui, rest.padded(spacing.padding, spacing.padding), &article.title, |ui| {
        Text::new(&article.title, text::HEADING).paragraph(ui, size::SMALL_GAP);
        for sentence in &article.sentences {
            Text::new(sentence, if spacing.is_tight { text::BODY } else { text::READING }).paragraph(ui, spacing.gap);
        }
    });
    if !article.example.moves.is_empty() {
        let left = buttons.cut_left(buttons.width() / 2.0, size::SMALL_GAP);
        let again = Button::new(&tr!("button-show-again"), ButtonStyle::Plain);
        viewer.button(ui, left, RulesInput::Topic(rules.topic), again);
    }
    if rules.topic + 1 < articles.len() {
        viewer.main(ui, buttons, Button::main(&tr!("button-next")), Some(RulesInput::Topic(rules.topic + 1)));
    } else {
        viewer.done_button(ui, buttons);
    }
}

fn topics(ui: &Ui, viewer: &mut Viewer, rest: &mut Rect, articles: &[Article], open: usize) {
    let rows = articles.len().div_ceil(TOPICS_IN_A_ROW);
    let area = rest.cut_top(rows as f32 * (size::TARGET + size::NUDGE) - size::NUDGE, Spacing::of(ui).gap);
    let places = area.rows(rows, size::NUDGE).flat_map(|row| row.columns(TOPICS_IN_A_ROW, size::NUDGE));
    for ((index, article), rect) in articles.iter().enumerate().zip(places) {
        let response = Pressable::new(&article.title).chosen(index == open).card(ui, rect);
        let style = if index == open { text::SMALL_BOLD } else { text::SMALL };
        Text::new(&article.title, style).centred().paint(ui, rect.padded(size::NUDGE, size::NUDGE / 2.0));
        viewer.send_if_clicked(&response, RulesInput::Topic(index));
    }
}
