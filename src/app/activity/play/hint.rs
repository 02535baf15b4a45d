//! A good move, for whoever asks.

use std::time::Duration;

use crate::app::board::{Arrow, ArrowKind, Prompt, Tone};
use crate::app::job::{Job, Jobs};
use crate::computer::{Engine, Limits, SearchPosition};
use crate::game::Game;
use crate::rules::Move;
use crate::words::{self, Sentence, SquareNames, tr};

const LIMITS: Limits = Limits { time: Some(Duration::from_millis(600)), ..Limits::nodes(1_500_000) };

/// The hint for the position on view.
#[derive(Default)]
pub(super) struct Hint {
    searching: Option<Job<Move>>,
    found: Option<Move>,
}

impl Hint {
    pub(super) fn ask(game: &Game, jobs: &Jobs) -> Self {
        let position = SearchPosition::at(game.tree(), game.current());
        let job = jobs.spawn(move |worker| {
            if let Some(result) =
                Engine::new(&position.rules).search(&position, LIMITS, &|| worker.is_cancelled(), None)
            {
                worker.send(result.best);
            }
        });
        Self { searching: Some(job), found: None }
    }

    pub(super) fn poll(&mut self) {
        self.found = Job::finish(&mut self.searching).or(self.found);
    }

    pub(super) fn arrow(&self, game: &Game) -> Option<Arrow> {
        Some(Arrow { route: game.legal_moves().route(self.found?), kind: ArrowKind::Advice })
    }

    pub(super) fn prompt(&self, game: &Game, names: SquareNames) -> Option<Prompt> {
        if self.searching.is_some() {
            return Some(Prompt::new(Tone::Calm, tr!("prompt-hinting")));
        }
        let route = words::typeset(&game.legal_moves().full_text(self.found?));
        let named = Sentence::from(tr!("prompt-hint", route = route));
        let shown = if names == SquareNames::Shown { named.clone() } else { tr!("prompt-hint.pointed").into() };
        Some(Prompt::new(Tone::Calm, shown).spoken_as(&named))
    }
}
