//! The two seats, and the page on which one is filled.

use egui::{Align2, Rect, Ui};

use crate::app::activity::home::{Home, HomeInput, HomePage, Sitter};
use crate::app::{Animal, Face, Machine};
use crate::game::Level;
use crate::rules::Side;
use crate::ui::panels::{self, Ladder, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, text};
use crate::ui::widgets::{Button, Cut, Pressable, Text, paint_art, paint_player};
use crate::words::{self, Sentence, tr};

fn face(viewer: &Viewer, home: &Home, side: Side) -> Face {
    let seat = &home.setup.seats[side.index()];
    let person = viewer.app.people().in_seat(seat);
    seat.computer().map(Face::Robot).or(person.map(|person| person.face())).unwrap_or(Face::Guest)
}

/// The player who moves first is on the left.
pub(super) fn both(ui: &mut Ui, viewer: &mut Viewer, mut rect: Rect, home: &Home) {
    let [first, second] = home.sides();
    let width = (rect.width() - size::TARGET) / 2.0 - size::NUDGE;
    seat(ui, viewer, rect.cut_left(width, size::NUDGE), home, first);
    let middle = rect.cut_left(size::TARGET, size::NUDGE).flattened(size::TARGET);
    viewer.button(ui, middle, HomeInput::SwapColours, Button::icon_only(Icon::Swap, &tr!("home-swap")));
    seat(ui, viewer, rect, home, second);
}

fn seat(ui: &mut Ui, viewer: &mut Viewer, mut rect: Rect, home: &Home, side: Side) {
    let spacing = Spacing::of(ui);
    let face = face(viewer, home, side);
    let is_unnamed = face == Face::Guest && home.setup.seats[side.index()].name.trim().is_empty();
    let name = if is_unnamed { tr!("guest") } else { home.player_name(side) };
    // A club's guests come and go, and type their names.
    let field = (home.setup.club.is_some() && face == Face::Guest)
        .then(|| rect.cut_right(rect.width() - rect.height() - size::NUDGE, size::NUDGE));
    let spoken = format!("{}: {name}", tr!("seat-played-by", player = words::side_name(side)));
    let card = Pressable::new(&spoken).salt(("seat", side == home.sides()[0])).card(ui, rect);
    viewer.send_if_clicked(&card, HomeInput::Show(HomePage::Seat(side)));
    if let Some(field) = field {
        paint_art(ui.painter(), rect.padded(size::SMALL_GAP, size::SMALL_GAP), face);
        let typed = panels::name_field(ui, viewer, field, side, &home.setup.seats[side.index()].name);
        return viewer.send_some(typed.map(|text| HomeInput::Name(side, text)));
    }

    let mut inner = rect.padded(spacing.gap, spacing.gap);
    let picture = inner.cut_left(inner.height(), spacing.gap);
    if rect.width() < size::KEPT_CARD_WIDTH && face != Face::Guest {
        paint_player(ui, picture, face, side, viewer.app.settings().theme);
    } else {
        paint_art(ui.painter(), picture, face);
        viewer.paint_side(ui, inner.cut_right(spacing.token.min(inner.width() / 2.0), 0.0), side);
    }
    let head_start = home.setup.head_start.filter(|it| it.stronger() == side).map(words::head_start);
    let detail = head_start.or((side == home.sides()[0] && face != Face::Guest).then(|| tr!("seat-goes-first")));
    let style = if spacing.is_tight { text::BODY_BOLD } else { text::HEADING };
    let second_line = if detail.is_some() || face == Face::Guest { style.line_height() + size::NUDGE } else { 0.0 };
    inner = inner.flattened(style.line_height() + second_line);
    let name = Text::new(&name, style);
    let name = if home.sitter(side) == Sitter::Guest { name.cut_short() } else { name };
    name.paint(ui, inner.cut_top(style.line_height(), size::NUDGE / 2.0));
    match detail {
        Some(detail) => Text::new(&detail, text::SMALL).quiet().align(Align2::LEFT_TOP).paint(ui, inner),
        // These show, without words, that somebody else can take the seat.
        None if face == Face::Guest => {
            for other in [Face::Robot(Level::FIRST_FRIEND), Face::Animal(Animal::Rabbit), Face::Animal(Animal::Bear)] {
                if inner.width() >= inner.height() {
                    paint_art(ui.painter(), inner.cut_left(inner.height(), size::NUDGE), other);
                }
            }
        }
        None => {}
    }
}

/// Who takes `side`: a guest, a person or the computer.
pub(super) fn page(ui: &mut Ui, viewer: &mut Viewer, home: &Home, side: Side) {
    let app = viewer.app;
    let across = app.people().in_seat(&home.setup.seats[(!side).index()]);
    let title = match across {
        Some(person) => tr!("seat-against", name = person.name()),
        None => tr!("seat-who", player = words::side_name(side)),
    };
    // With the computer across the table, the stars are those of whoever sits here.
    let is_against_machine = matches!(home.sitter(!side), Sitter::Machine(_));
    let here = app.people().in_seat(&home.setup.seats[side.index()]).filter(|_| is_against_machine);
    let record = app.record(across.or(here).map(|person| person.id));
    let people = app.people().iter().map(|person| {
        let rival = across.filter(|across| across.id != person.id);
        let score = rival.map(|across| record.score_text(person.id, [across.name(), person.name()]));
        (Sitter::Person(person.id), person.face(), Sentence::new(person.name(), score.unwrap_or_default()))
    });
    let people: Vec<_> = people.chain([(Sitter::Guest, Face::Guest, tr!("guest").into())]).collect();
    let engines = app.machines().filter(|machine| matches!(machine, Machine::Outside(_)));
    let engines: Vec<_> =
        engines.map(|it| (Sitter::Machine(it.clone()), Face::Robot(Level::STRONGEST), it.name().into())).collect();

    panels::faces_page(ui, viewer, &title, across.map(|person| person.face()), |ui, viewer| {
        let places = panels::face_places(ui, people.len() + 1);
        cards(ui, viewer, home, side, &people, &places);
        let someone_new = panels::someone_new(ui, places[people.len()]);
        viewer.send_if_clicked(&someone_new, HomeInput::Show(HomePage::Animals(side)));
        panels::section(ui, &tr!("seat-the-computer"));
        let places = panels::face_places(ui, engines.len());
        cards(ui, viewer, home, side, &engines, &places);
        let seated = Level::all().find(|&level| home.sitter(side) == Sitter::Machine(Machine::BuiltIn(level)));
        let level = panels::ladder(ui, &record, Ladder::ToChoose(seated));
        viewer.send_some(level.map(|level| HomeInput::Seat(side, Sitter::Machine(Machine::BuiltIn(level)))));
    });
}

fn cards(ui: &Ui, viewer: &mut Viewer, home: &Home, side: Side, sitters: &[(Sitter, Face, Sentence)], places: &[Rect]) {
    for ((sitter, face, words), &rect) in sitters.iter().zip(places) {
        let spoken =
            if words.detail.is_empty() { words.lead.clone() } else { format!("{}: {}", words.lead, words.detail) };
        let pressable = Pressable::new(&spoken).salt(format!("{sitter:?}")).chosen(home.sitter(side) == *sitter);
        let card = panels::face_card(ui, rect, &pressable, *face, words);
        viewer.send_if_clicked(&card, HomeInput::Seat(side, sitter.clone()));
        // A narrow card has no corner to spare, and Game, People leads there too.
        if let Sitter::Person(id) = *sitter
            && !Spacing::of(ui).is_tight
        {
            let corner = Align2::RIGHT_TOP.align_size_within_rect(egui::Vec2::splat(size::TARGET), rect);
            let button = Button::icon_only(Icon::Pencil, &tr!("person-page", name = &words.lead));
            viewer.button(ui, corner, HomeInput::OpenPerson(id), button.salt(&format!("page {id:?}")));
        }
    }
}
