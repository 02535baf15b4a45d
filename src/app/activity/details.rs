//! Editing a game's players and tags.

use super::behaviour::Behaviour;
use crate::app::document::{Details, Edit};
use crate::app::people::Person;
use crate::app::settings::Machine;
use crate::app::shared::Shared;
use crate::game::{Game, Standing};
use crate::rules::Side;
use crate::words::{self, tr};

/// The tags that always get a field, with their labels.
const USUAL_TAGS: [(&str, &str); 4] =
    [("Event", "tag-event"), ("Site", "tag-site"), ("Date", "tag-date"), ("Round", "tag-round")];
/// A file can have millions of tags. Those out of sight are kept as they are.
const MOST_FIELDS: usize = 100;

#[derive(Clone, Debug)]
pub(crate) enum DetailsInput {
    Name(Side, String),
    Computer(Side, Option<Machine>),
    Tag(usize, String),
    Result(Standing),
    Apply,
}

pub(crate) struct DetailsForm {
    pub(crate) details: Details,
    /// Only a game from a file or a score sheet has a result to fill in.
    pub(crate) result: Option<Standing>,
}

/// One tag, as the form shows it.
pub(crate) struct TagField<'a> {
    pub(crate) index: usize,
    pub(crate) label: String,
    pub(crate) value: &'a str,
}

impl DetailsForm {
    pub(super) fn new(game: &Game) -> Self {
        let mut details = Details::of(game);
        let missing = USUAL_TAGS.into_iter().filter(|(name, _)| game.detail(name).is_none());
        details.tags.splice(..0, missing.map(|(name, _)| (name.to_owned(), String::new())));
        Self { details, result: game.imported.then(|| game.result().into()) }
    }

    /// The usual tags first.
    pub(crate) fn fields(&self) -> Vec<TagField<'_>> {
        let usual = |name: &str| USUAL_TAGS.iter().position(|(tag, _)| tag.eq_ignore_ascii_case(name));
        let mut tags: Vec<_> = self.details.tags.iter().take(MOST_FIELDS).enumerate().collect();
        tags.sort_by_key(|(_, (name, _))| usual(name).unwrap_or(USUAL_TAGS.len()));
        let label =
            |name| usual(name).map_or_else(|| words::shortened(name, words::LONGEST_NAME), |at| tr!(USUAL_TAGS[at].1));
        tags.into_iter().map(|(index, (name, value))| TagField { index, label: label(name), value }).collect()
    }

    pub(super) fn input(&mut self, input: DetailsInput, shared: &mut Shared) {
        match input {
            // Another name is another player.
            DetailsInput::Name(side, name) => {
                let player = &mut self.details.players[side.index()];
                let is_own_name = |person: &&Person| person.name() == name.trim();
                let seated = shared.game().player(side).person.and_then(|id| shared.people.get(id));
                player.person =
                    seated.filter(is_own_name).filter(|_| player.computer.is_none()).map(|person| person.id);
                player.name = name;
            }
            DetailsInput::Computer(..) if shared.document().is_under_strict_rules() => {}
            DetailsInput::Result(result) => self.result = self.result.and(Some(result)),
            DetailsInput::Computer(side, machine) => {
                Machine::seat(machine.as_ref(), &mut self.details.players[side.index()])
            }
            DetailsInput::Tag(index, value) => {
                if let Some((_, old)) = self.details.tags.get_mut(index) {
                    *old = value;
                }
            }
            DetailsInput::Apply => {
                let mut details = self.details.clone();
                for player in &mut details.players {
                    player.name = player.name.trim().to_owned();
                }
                details.tags.retain(|tag| !tag.1.trim().is_empty() || shared.game().details.contains(tag));
                shared.edit(Edit::Details(details));
                if let Some(result) = self.result {
                    shared.edit(Edit::Result(result));
                }
                shared.leave();
            }
        }
    }
}

impl Behaviour for DetailsForm {}
