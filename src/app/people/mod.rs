//! Who plays on this computer. Each person has a file of their own; a guest has none.

mod face;
mod person;
mod record;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::SystemTime;

pub(crate) use self::face::{Animal, Face};
pub(crate) use self::person::Person;
use self::person::Rival;
pub(crate) use self::record::Record;
use super::keeping::Autosave;
use super::settings::{Learning, Seat, Setup};
use super::writer::Writer;
use crate::game::{Game, HeadStart, PersonId, Player};
use crate::rules::Side;
use crate::storage::{UserFolders, read_own_file, set_aside};

#[derive(Default)]
pub(crate) struct People {
    /// In the order in which they were added.
    all: BTreeMap<PersonId, Person>,
    writers: BTreeMap<PersonId, Writer<Person>>,
    /// Who has been given what the guests had learned, until that is on the disk.
    heir: Option<PersonId>,
}

impl People {
    /// Takes in those who are not known yet, such as another window has added. Returns where damaged files now are.
    pub(super) fn read_new(&mut self, home: &UserFolders) -> Vec<PathBuf> {
        let known: Vec<_> = self.all.keys().map(|&id| home.person(id)).collect();
        let mut damaged = Vec::new();
        for path in home.people().into_iter().filter(|path| !known.contains(path)) {
            match read_own_file(&path).map(|bytes| Person::read(&bytes)) {
                Some(Some(person)) if home.person(person.id) == path => {
                    self.writers.insert(person.id, Writer::new(person.clone(), Person::rewrite));
                    self.all.insert(person.id, person);
                }
                Some(None) => damaged.push(set_aside(&path)),
                // A copy under another name, or a file that may be readable again next time.
                Some(Some(_)) | None => {}
            }
        }
        damaged
    }

    /// `guests` give up their progress only once the first person's file has it.
    pub(super) fn write_changes(&mut self, guests: &mut Learning, home: &UserFolders, autosave: &Autosave) {
        for (&id, person) in &self.all {
            let writer = self.writers.entry(id).or_insert_with(|| Writer::new(person.unwritten(), Person::rewrite));
            writer.follow(person, &home.person(id), autosave);
        }
        if self.heir.take_if(|heir| autosave.has_written(&home.person(*heir))).is_some() {
            *guests = Learning::default();
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Person> + Clone {
        self.all.values().filter(|person| !person.is_removed)
    }

    pub(crate) fn get(&self, id: PersonId) -> Option<&Person> {
        self.all.get(&id).filter(|person| !person.is_removed)
    }

    pub(super) fn get_mut(&mut self, id: PersonId) -> Option<&mut Person> {
        self.all.get_mut(&id)
    }

    /// The first person takes along what `guests` have learned.
    pub(super) fn add(&mut self, animal: Animal, guests: &Learning) -> PersonId {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64;
        let id = PersonId(self.all.keys().last().map_or(now, |last| now.max(last.0.saturating_add(1))));
        let is_first = self.iter().next().is_none();
        self.heir = self.heir.or(is_first.then_some(id));
        let learning = if is_first { guests.clone() } else { Learning::default() };
        self.all.insert(id, Person::new(id, animal, learning));
        id
    }

    /// The person who sat there, or who has since claimed that name.
    pub(crate) fn of(&self, player: &Player) -> Option<&Person> {
        let seated = player.person.and_then(|id| self.get(id));
        seated
            .or_else(|| self.iter().find(|person| person.has_claimed(&player.name)))
            .filter(|_| player.computer.is_none())
    }

    pub(crate) fn face(&self, player: &Player) -> Face {
        player.computer.map(Face::Robot).or(self.of(player).map(Person::face)).unwrap_or(Face::Guest)
    }

    pub(crate) fn in_seat(&self, seat: &Seat) -> Option<&Person> {
        self.get(seat.person?)
    }

    /// Gives a seat's or a player's `name` that of its `person` today, and makes a guest of one who was removed.
    pub(super) fn update(&self, person: &mut Option<PersonId>, name: &mut String) {
        if let Some(known) = person.and_then(|id| self.all.get(&id)) {
            *person = person.filter(|_| !known.is_removed);
            *name = person.map(|_| known.name()).unwrap_or_default();
        }
    }

    /// The head start that these two had when they last met.
    pub(super) fn usual_head_start(&self, setup: &Setup) -> Option<HeadStart> {
        Side::BOTH.into_iter().find_map(|side| {
            let other = &setup.seats[(!side).index()];
            self.in_seat(&setup.seats[side.index()])?.head_start(side, Rival::of(other.person, other.computer()))
        })
    }

    /// Makes the head start of a new game the usual one between its players.
    pub(super) fn note_head_start(&mut self, game: &Game) {
        for side in Side::BOTH {
            let other = game.player(!side);
            if let Some(person) = game.player(side).person.and_then(|id| self.get_mut(id)) {
                person.set_head_start(side, Rival::of(other.person, other.computer), HeadStart::of(game));
            }
        }
    }
}
