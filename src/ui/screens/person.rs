//! One person's page.

use egui::Ui;

use crate::app::activity::person::{PersonInput, PersonPage};
use crate::app::{Action, Aids, Animal, Face, PageAction, Person, Record, Setup, WindowAction};
use crate::ui::panels::{self, Ladder, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Palette, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Field, Pressable, Text, grid, next_row, paint_art, paint_card};
use crate::words::{self, tr};

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, page: &PersonPage) {
    let Some(person) = viewer.app.people().get(page.id) else { return };
    if page.asks_to_remove {
        return ask_to_remove(ui, viewer, person);
    }
    let record = viewer.app.record(Some(person.id));
    panels::faces_page(ui, viewer, &person.name(), Some(person.face()), |ui, viewer| {
        name_and_face(ui, viewer, person);
        aids(ui, viewer, person, &record);
        learning(ui, viewer, person);
        panels::section(ui, &tr!("seat-the-computer"));
        panels::ladder(ui, &record, Ladder::ToShow);
        scores(ui, viewer, person, &record);
        names(ui, viewer, page, person);
        games(ui, viewer, page);
    });
}

fn name_and_face(ui: &mut Ui, viewer: &mut Viewer, person: &Person) {
    let spacing = Spacing::of(ui);
    let mut row = next_row(ui, spacing.main_button, spacing.gap);
    let remove = row.cut_right(size::NAME_CHIP, spacing.gap);
    let label = tr!("person-name");
    let typed = Field::new(&person.given_name, &label).most_letters(Setup::LONGEST_NAME).show(ui, row);
    viewer.send_some(typed.text.map(PersonInput::Name));
    viewer.button(ui, remove, PersonInput::AskRemove, Button::new(&tr!("person-remove"), ButtonStyle::Link));
    let edge = spacing.tool_button;
    for (animal, rect) in Animal::ALL.into_iter().zip(grid(ui, Animal::ALL.len(), edge, edge, size::SMALL_GAP)) {
        let card = Pressable::new(&animal.name()).chosen(animal == person.animal).card(ui, rect);
        viewer.send_if_clicked(&card, PersonInput::Animal(animal));
        paint_art(ui.painter(), rect.padded(size::SMALL_GAP, size::SMALL_GAP), Face::Animal(animal));
    }
}

fn aids(ui: &mut Ui, viewer: &mut Viewer, person: &Person, record: &Record) {
    let aids = person.aids;
    let is_helped = aids.helps_against(record.suggested());
    let switches = [
        (WindowAction::ReadAloud, aids.voice, Aids { voice: !aids.voice, ..aids }),
        (WindowAction::Helper, is_helped, Aids { helper: Some(!is_helped), ..aids }),
    ];
    let places = grid(ui, switches.len(), size::POPUP_WIDTH, Spacing::of(ui).button, size::SMALL_GAP);
    for ((action, is_on, switched), rect) in switches.into_iter().zip(places) {
        viewer.button(ui, rect, PersonInput::Aids(switched), Button::ticked(&Action::from(action).label(), is_on));
    }
}

/// For the game that is chosen.
fn learning(ui: &mut Ui, viewer: &Viewer, person: &Person) {
    let set = viewer.app.setup().rules;
    let progress = person.progress.under(&set.rules());
    panels::section(ui, &tr!("lessons-title", game = words::short_rules_name(&set.rules(), &set.name)));
    let grade = words::grade_name(progress.skill().grade());
    let line = tr!("person-learning", stars = progress.all_stars(), puzzles = progress.puzzles_solved, grade = grade);
    Text::new(&line, text::BODY).paragraph(ui, size::SMALL_GAP);
}

fn scores(ui: &mut Ui, viewer: &Viewer, person: &Person, record: &Record) {
    let spacing = Spacing::of(ui);
    let others: Vec<_> = viewer.app.people().iter().filter(|other| other.id != person.id).collect();
    if !others.is_empty() {
        panels::section(ui, &tr!("person-scores"));
    }
    let places = grid(ui, others.len(), size::KEPT_CARD_WIDTH, spacing.tool_button, spacing.gap);
    for (other, rect) in others.iter().zip(places) {
        let score = record.score_text(other.id, [person.name(), other.name()]);
        paint_card(ui, rect, Palette::of(ui).card, false);
        panels::describe(ui, rect, &format!("{}: {score}", other.name()));
        let mut inner = rect.padded(size::SMALL_GAP, size::SMALL_GAP);
        paint_art(ui.painter(), inner.cut_left(inner.height(), size::SMALL_GAP), other.face());
        Text::new(&other.name(), text::BODY_BOLD).cut_short().paint(ui, inner.cut_top(inner.height() / 2.0, 0.0));
        Text::new(&score, text::SMALL).quiet().cut_short().paint(ui, inner);
    }
}

fn names(ui: &mut Ui, viewer: &mut Viewer, page: &PersonPage, person: &Person) {
    let names = viewer.app.names_to_claim(page);
    if !names.is_empty() {
        panels::section(ui, &tr!("person-names"));
    }
    for (name, rect) in names.iter().zip(grid(ui, names.len(), size::NAME_CHIP, size::TARGET, size::SMALL_GAP)) {
        let button = Button::ticked(&words::shortened(name, words::LONGEST_NAME), person.has_claimed(name));
        viewer.button(ui, rect, PersonInput::Claim(name.clone()), button.salt(name));
    }
}

fn games(ui: &mut Ui, viewer: &mut Viewer, page: &PersonPage) {
    let games = viewer.app.games_of(page);
    panels::section(ui, &tr!("person-games", count = games.len()));
    let places = grid(ui, games.len(), size::KEPT_CARD_WIDTH, size::RECENT_CARD, Spacing::of(ui).gap);
    // A row beyond those in sight is laid out too, so that Tab can go on to it.
    let near = ui.clip_rect().expand(2.0 * size::RECENT_CARD);
    for (index, (game, rect)) in games.iter().zip(places).enumerate().filter(|(_, (_, rect))| near.intersects(*rect)) {
        panels::kept_game(ui, viewer, rect, index, game);
    }
}

fn ask_to_remove(ui: &mut Ui, viewer: &mut Viewer, person: &Person) {
    let spacing = Spacing::of(ui);
    panels::faces_page(ui, viewer, &tr!("ask-remove", name = person.name()), Some(person.face()), |ui, viewer| {
        Text::new(&tr!("ask-remove.detail"), text::READING).paragraph(ui, spacing.main_button);
        let mut row = next_row(ui, spacing.main_button, 0.0).narrowed(size::DIALOG_WIDTH);
        let left = row.cut_left(row.width() / 2.0, spacing.gap);
        viewer.main(ui, left, Button::main(&tr!("button-cancel")), Some(PageAction::Leave));
        viewer.button(ui, row, PersonInput::Remove, Button::new(&tr!("button-remove"), ButtonStyle::Plain));
    });
}
