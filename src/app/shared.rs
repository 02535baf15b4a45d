//! The parts of the app that every activity works with.

use std::time::Instant;

use super::action::Action;
use super::board::Look;
use super::document::{Document, Edit, Excerpt};
use super::effect::{Effect, Sound};
use super::files::Collection;
use super::job::Jobs;
use super::notices::Notices;
use super::settings::{RuleSet, Settings, Setup};
use super::tablebases::Tablebases;
use crate::game::{Ending, Game};
use crate::library::GameId;
use crate::rules::{Rules, Side};
use crate::words::{Sentence, SquareNames};

/// What an activity cannot do by itself, because it concerns files, questions or other activities.
#[derive(Debug)]
pub(super) enum Request {
    Do(Action),
    /// Starts a game, and remembers these choices for the next one.
    Start(Setup),
    /// Starts a game with other rules, and the players that are on screen.
    StartRules(RuleSet),
    /// Puts this new game on the board.
    Replace(Box<Game>),
    OpenGame(GameId),
    Problem(Sentence),
}

pub(crate) struct Shared {
    pub(crate) document: Document,
    /// The PDN file that is open.
    pub(crate) collection: Option<Collection>,
    pub(crate) settings: Settings,
    pub(crate) notices: Notices,
    pub(crate) now: Instant,
    /// The side whose player sits at the bottom of the window.
    pub(super) bottom: Side,
    /// Somebody has typed a move since the last new game, and so wants to see the names of the squares.
    pub(super) has_typed: bool,
    pub(super) tablebases: Tablebases,
    pub(super) jobs: Jobs,
    pub(super) effects: Vec<Effect>,
    pub(super) requests: Vec<Request>,
}

impl Shared {
    pub(crate) fn game(&self) -> &Game {
        self.document.game()
    }

    /// The open library and the id in it of the game on the board, if that is one of its games.
    pub(crate) fn library_game(&self) -> Option<(&Collection, GameId)> {
        let collection = self.collection.as_ref()?;
        Some((collection, collection.id_of(&self.document)?))
    }

    pub(crate) fn has_unsaved_library(&self) -> bool {
        self.collection.as_ref().is_some_and(|collection| collection.is_unsaved(&self.document))
    }

    /// The game on the board, as one of its file's games as they now are.
    pub(super) fn excerpt(&self) -> Option<Excerpt> {
        match self.library_game() {
            Some((collection, id)) => collection.file().excerpt(id),
            None => self.document.origin().excerpt().filter(|excerpt| excerpt.is_pasted_alone()).cloned(),
        }
    }

    pub(super) fn sound(&mut self, sound: Sound) {
        if self.settings.sound {
            self.effects.push(Effect::Play(sound));
        }
    }

    pub(super) fn end_game(&mut self, ending: Ending) {
        self.document.apply(Edit::End(ending), self.now);
        self.sound(Sound::End);
    }

    pub(super) fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// Closes the activity, and goes back to the one beneath it.
    pub(super) fn leave(&mut self) {
        self.request(Request::Do(Action::Leave));
    }

    /// How a board is shown under `rules`.
    pub(crate) fn look(&self, rules: &Rules) -> Look {
        let is_box_game = rules.variant().standard() != rules.variant();
        let shows_names = self.settings.coordinates.unwrap_or(self.has_typed || !is_box_game || self.game().imported);
        Look {
            theme: self.settings.theme,
            names: if shows_names { SquareNames::Shown } else { SquareNames::Hidden },
            shows_moves: self.settings.move_hints,
            pace: self.settings.animation,
        }
    }
}
