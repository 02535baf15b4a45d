//! Whose lessons, puzzles or page?

use egui::Ui;

use crate::app::activity::who::{Who, WhoInput};
use crate::app::{Face, PageAction};
use crate::ui::panels::{self, Viewer};
use crate::ui::widgets::Pressable;
use crate::words::tr;

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, who: &Who) {
    if who.shows_animals {
        let animal = panels::animals(ui, viewer);
        return viewer.send_some(animal.map(WhoInput::Add));
    }
    let title = tr!(if who.page == PageAction::People { "who-people" } else { "who-learns" });
    panels::faces_page(ui, viewer, &title, None, |ui, viewer| {
        let has_guest = who.page != PageAction::People;
        let people = viewer.app.people().iter();
        let mut places = panels::face_places(ui, people.clone().count() + 1 + usize::from(has_guest)).into_iter();
        for (person, rect) in people.zip(&mut places) {
            let name = person.name();
            let card = panels::face_card(
                ui,
                rect,
                &Pressable::new(&name).salt(person.id),
                Some(person.face()),
                &name.clone().into(),
            );
            viewer.send_if_clicked(&card, WhoInput::Person(person.id));
        }
        if has_guest && let Some(rect) = places.next() {
            let name = tr!("guest");
            let card = panels::face_card(ui, rect, &Pressable::new(&name), Some(Face::Guest), &name.clone().into());
            viewer.send_if_clicked(&card, WhoInput::Guest);
        }
        if let Some(rect) = places.next() {
            viewer.send_if_clicked(&panels::someone_new(ui, rect), WhoInput::SomeoneNew);
        }
    });
}
