//! What takes the place of the game on the board. None of it has any effect until the user lets that game go.

use std::path::Path;
use std::sync::Arc;

use crate::app::document::{Document, Origin};
use crate::app::notices::Notice;
use crate::app::settings::Setup;
use crate::game::Game;
use crate::storage::{Claim, is_same_file};

/// A game that is about to come onto the board.
#[derive(Debug)]
pub(crate) struct Arrival {
    pub(in crate::app) document: Document,
    /// The recovery copy that it came from, and goes on using.
    pub(in crate::app) claim: Option<Arc<Claim>>,
    pub(in crate::app) notices: Vec<Notice>,
    /// The choices to remember for the next new game.
    pub(in crate::app) setup: Option<Setup>,
    /// It is the game on the board, read as another variant.
    pub(in crate::app) is_rereading: bool,
}

impl Arrival {
    pub(in crate::app) fn of(document: Document) -> Self {
        Self { document, claim: None, notices: Vec::new(), setup: None, is_rereading: false }
    }

    /// A game that starts today.
    pub(in crate::app) fn new_game(mut game: Game) -> Self {
        game.set_detail("Date", jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string());
        Self::of(Document::new(game, Origin::New))
    }
}

/// Where the user is going when the game on the board is left.
#[derive(Debug)]
pub(crate) enum Departure {
    Replace(Box<Arrival>),
    Quit,
}

impl Departure {
    pub(super) fn opens(&self, path: &Path) -> bool {
        let Self::Replace(arrival) = self else { return false };
        arrival.document.origin().save_file().is_some_and(|own| is_same_file(own, path))
    }
}
