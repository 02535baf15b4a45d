//! What takes the place of the game on the board. None of it has any effect until the user lets that game go.

use std::path::Path;
use std::sync::Arc;

use super::open_library::OpenedLibrary;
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
    /// The journal that the edits of its library came from.
    pub(in crate::app) journal: Option<Arc<Claim>>,
    pub(in crate::app) notices: Vec<Notice>,
    /// The choices to remember for the next new game.
    pub(in crate::app) setup: Option<Setup>,
    /// It is the game on the board, read as another variant.
    pub(in crate::app) is_rereading: bool,
}

impl Arrival {
    pub(in crate::app) fn of(document: Document) -> Self {
        Self { document, claim: None, journal: None, notices: Vec::new(), setup: None, is_rereading: false }
    }

    pub(in crate::app) fn is_one_of_many(&self) -> bool {
        self.document.origin().excerpt().is_some_and(|excerpt| excerpt.file.is_some() && excerpt.count > 1)
    }

    /// A game that starts today.
    pub(in crate::app) fn new_game(mut game: Game) -> Self {
        game.set_detail("Date", jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string());
        Self::of(Document::new(game, Origin::New))
    }
}

/// Where the user is going when the game on the board, or the open library, is left.
#[derive(Debug)]
pub(crate) enum Departure {
    Replace(Box<Arrival>),
    /// The game stays on the board, and is added to this library.
    AddTo(Box<OpenedLibrary>),
    CloseLibrary,
    Quit,
}

impl Departure {
    pub(in crate::app) fn opens(&self, path: &Path) -> bool {
        let Self::Replace(arrival) = self else { return false };
        let origin = arrival.document.origin();
        let own = origin.save_file().or_else(|| origin.excerpt()?.path.as_deref());
        own.is_some_and(|own| is_same_file(own, path))
    }
}
