//! A good move and the reason for it, for whoever asks.

use crate::app::board::{Arrow, ArrowKind, Prompt, Tone};
use crate::app::job::Job;
use crate::app::shared::Shared;
use crate::coach;
use crate::game::Game;
use crate::words::{self, Sentence, SquareNames, tr};

/// The hint for the position on view.
#[derive(Default)]
pub(super) struct Hint {
    searching: Option<Job<coach::Hint>>,
    found: Option<coach::Hint>,
}

impl Hint {
    pub(super) fn ask(shared: &mut Shared) -> Self {
        let tree = shared.game().tree().clone();
        let node = shared.game().current();
        let tables = shared.tablebases.tables(tree.rules());
        let job = shared.jobs.spawn(move |worker| {
            if let Some(hint) =
                coach::Hint::at(&tree, node, coach::Hint::NODES, Some(&tables), &|| worker.is_cancelled())
            {
                worker.send(hint);
            }
        });
        Self { searching: Some(job), found: None }
    }

    pub(super) fn poll(&mut self) {
        self.found = Job::finish(&mut self.searching).or(self.found);
    }

    pub(super) fn arrow(&self, game: &Game) -> Option<Arrow> {
        Some(Arrow { route: game.legal_moves().route(self.found?.best), kind: ArrowKind::Advice })
    }

    pub(super) fn prompt(&self, game: &Game, names: SquareNames) -> Option<Prompt> {
        if self.searching.is_some() {
            return Some(Prompt::new(Tone::Calm, tr!("prompt-hinting")));
        }
        let hint = self.found?;
        let reason = hint.reason.map(words::hint_reason).unwrap_or_default();
        let named = tr!("prompt-hint", route = words::typeset(&game.legal_moves().full_text(hint.best)));
        let shown = if names == SquareNames::Shown { named.clone() } else { tr!("prompt-hint.pointed") };
        Some(Prompt::new(Tone::Calm, Sentence::new(shown, reason.clone())).spoken_as(&Sentence::new(named, reason)))
    }
}
