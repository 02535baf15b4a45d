//! The parts of the app that every activity works with.

use std::time::Instant;

use super::action::Action;
use super::board::Look;
use super::document::Document;
use super::effect::{Effect, Sound};
use super::files::Collection;
use super::job::Jobs;
use super::notices::Notices;
use super::settings::{RuleSet, Settings, Setup};
use crate::game::Game;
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
    OpenGame(usize),
    Problem(Sentence),
}

pub(crate) struct Shared {
    pub(crate) document: Document,
    /// The PDN file of many games that is open.
    pub(crate) collection: Option<Collection>,
    pub(crate) settings: Settings,
    pub(crate) notices: Notices,
    pub(crate) now: Instant,
    /// The side whose player sits at the bottom of the window.
    pub(super) bottom: Side,
    /// Somebody has typed a move, and so wants to see the names of the squares.
    pub(super) has_typed: bool,
    pub(super) jobs: Jobs,
    pub(super) effects: Vec<Effect>,
    pub(super) requests: Vec<Request>,
}

impl Shared {
    pub(crate) fn game(&self) -> &Game {
        self.document.game()
    }

    pub(super) fn sound(&mut self, sound: Sound) {
        if self.settings.sound {
            self.effects.push(Effect::Play(sound));
        }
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
