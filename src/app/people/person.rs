//! One person, as their file holds them.
//!
//! Files of every release must load for ever: a field may be added, with a default, but never changed.

use serde::{Deserialize, Serialize};

use super::face::{Animal, Face};
use crate::app::settings::{Aids, Learning, changed, merged_list};
use crate::formats::{decode_file, ron_options};
use crate::game::{HeadStart, Level, PersonId};
use crate::rules::Side;
use crate::words;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Person {
    pub(crate) id: PersonId,
    pub(crate) animal: Animal,
    /// Empty for somebody who goes by their animal.
    #[serde(default)]
    pub(crate) given_name: String,
    /// The names under which they played as a guest.
    #[serde(default)]
    pub(crate) claimed: Vec<String>,
    #[serde(default)]
    head_starts: Vec<UsualHeadStart>,
    #[serde(default)]
    pub(crate) progress: Learning,
    #[serde(default)]
    pub(crate) aids: Aids,
    /// The file stays, so that no other window brings them back and no progress is destroyed.
    #[serde(default)]
    pub(in crate::app) is_removed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Rival {
    Guest,
    Person(PersonId),
    Level(u8),
}

impl Rival {
    pub(super) fn of(person: Option<PersonId>, computer: Option<Level>) -> Self {
        computer.map(|level| Self::Level(level.number())).or(person.map(Self::Person)).unwrap_or(Self::Guest)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct UsualHeadStart {
    against: Rival,
    is_stronger: bool,
    /// How many the stronger gives up; `None` for the hints.
    men: Option<u8>,
}

impl Person {
    pub(super) fn new(id: PersonId, animal: Animal, progress: Learning) -> Self {
        Self {
            id,
            animal,
            given_name: String::new(),
            claimed: Vec::new(),
            head_starts: Vec::new(),
            progress,
            aids: Aids::default(),
            is_removed: false,
        }
    }

    /// What a file that has never been written stands for.
    pub(super) fn unwritten(&self) -> Self {
        Self { is_removed: true, ..Self::new(self.id, self.animal, Learning::default()) }
    }

    pub(super) fn read(bytes: &[u8]) -> Option<Self> {
        ron_options().from_str(&decode_file(bytes)).ok()
    }

    /// The text of the file, which now holds `on_disk`, once this window's change from `old` to `new` is in it.
    pub(super) fn rewrite(on_disk: Option<&[u8]>, old: &Self, new: &Self) -> ron::Result<String> {
        let merged = on_disk.and_then(Self::read).map_or_else(|| new.clone(), |disk| new.clone().merged(old, disk));
        ron_options().to_string_pretty(&merged, ron::ser::PrettyConfig::new().new_line("\n"))
    }

    fn merged(self, old: &Self, disk: Self) -> Self {
        Self {
            id: self.id,
            animal: changed(self.animal, &old.animal, disk.animal),
            given_name: changed(self.given_name, &old.given_name, disk.given_name),
            claimed: merged_list(self.claimed, &old.claimed, disk.claimed),
            head_starts: merged_list(self.head_starts, &old.head_starts, disk.head_starts),
            progress: self.progress.merged(&old.progress, disk.progress),
            aids: changed(self.aids, &old.aids, disk.aids),
            is_removed: changed(self.is_removed, &old.is_removed, disk.is_removed),
        }
    }

    pub(crate) fn name(&self) -> String {
        match self.given_name.trim() {
            "" => self.animal.name(),
            name => words::shortened(name, words::LONGEST_NAME),
        }
    }

    pub(crate) fn has_claimed(&self, name: &str) -> bool {
        self.claimed.iter().any(|own| own == name.trim())
    }

    pub(crate) fn face(&self) -> Face {
        Face::Animal(self.animal)
    }

    /// The usual one, when this person has `side`.
    pub(super) fn head_start(&self, side: Side, against: Rival) -> Option<HeadStart> {
        let usual = self.head_starts.iter().find(|usual| usual.against == against)?;
        let stronger = if usual.is_stronger { side } else { !side };
        Some(usual.men.map_or(HeadStart::NoHints { stronger }, |men| HeadStart::FewerMen { stronger, men }))
    }

    pub(super) fn set_head_start(&mut self, side: Side, against: Rival, head_start: Option<HeadStart>) {
        self.head_starts.retain(|usual| usual.against != against);
        self.head_starts.extend(head_start.map(|head_start| UsualHeadStart {
            against,
            is_stronger: head_start.stronger() == side,
            men: if let HeadStart::FewerMen { men, .. } = head_start { Some(men) } else { None },
        }));
    }
}
