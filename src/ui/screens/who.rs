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
        let people = viewer.app.people().iter().map(|it| (WhoInput::Person(it.id), it.face(), it.name()));
        let guest = (who.page != PageAction::People).then(|| (WhoInput::Guest, Face::Guest, tr!("guest")));
        let cards: Vec<_> = people.chain(guest).collect();
        let places = panels::face_places(ui, cards.len() + 1);
        for ((input, face, name), &rect) in cards.iter().zip(&places) {
            let pressable = Pressable::new(name).salt(format!("{input:?}"));
            viewer.send_if_clicked(&panels::face_card(ui, rect, &pressable, *face, &name.clone().into()), *input);
        }
        viewer.send_if_clicked(&panels::someone_new(ui, places[cards.len()]), WhoInput::SomeoneNew);
    });
}
