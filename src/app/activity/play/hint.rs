//! A good move in steps, for whoever asks: the piece, the move with its reason, and the play that shows that reason.

use std::time::{Duration, Instant};

use crate::app::board::{Arrow, ArrowKind, Playback, Prompt, Scene, Tone};
use crate::app::job::Job;
use crate::app::shared::Shared;
use crate::coach;
use crate::computer::Stop;
use crate::game::Game;
use crate::words::{self, Sentence, SquareNames, tr};

/// The hint for the position on view.
#[derive(Default)]
pub(super) struct Hint {
    searching: Option<Job<coach::Hint>>,
    found: Option<coach::Hint>,
    /// How often it has been asked for.
    asked: usize,
    is_line_wanted: bool,
    playback: Option<Playback>,
}

impl Hint {
    pub(super) fn ask(&mut self, shared: &mut Shared) {
        self.asked += 1;
        self.is_line_wanted = self.asked > 2;
        if self.found.is_some() || self.searching.is_some() {
            return;
        }
        let tree = shared.game().tree().clone();
        let node = shared.game().current();
        let tables = shared.table_maker.tables(tree.rules());
        let search = move |stop: Stop| coach::Hint::at(&tree, node, coach::Hint::NODES, Some(&tables), stop);
        self.searching = Some(shared.jobs.work_out(search));
    }

    pub(super) fn tick(&mut self, shared: &mut Shared) {
        self.found = Job::finish(&mut self.searching).or(self.found.take());
        if let Some(hint) = self.found.as_ref().filter(|_| self.is_line_wanted) {
            self.playback = Some(Playback::new(shared.game().rules(), hint.start, hint.line.clone(), shared.now));
            self.is_line_wanted = false;
        }
        let sound = self.playback.as_mut().and_then(|playback| playback.tick(shared.settings.animation, shared.now));
        sound.into_iter().for_each(|sound| shared.sound(sound));
        self.playback.take_if(|playback| playback.is_over());
    }

    /// Says whether a line was playing.
    pub(super) fn stop_line(&mut self) -> bool {
        self.playback.take().is_some()
    }

    pub(super) fn next_frame(&self, now: Instant) -> Option<Duration> {
        self.playback.as_ref()?.next_frame(now)
    }

    pub(super) fn show(&self, scene: &mut Scene, game: &Game, now: Instant) {
        match (&self.playback, &self.found) {
            (Some(playback), _) => *scene = playback.scene(scene.bottom, scene.look, now),
            (None, Some(hint)) if self.asked == 1 => scene.point_out(hint.best.first_square()),
            (None, Some(hint)) => {
                scene.arrows.push(Arrow { route: game.legal_moves().route(hint.best), kind: ArrowKind::Advice })
            }
            (None, None) => {}
        }
    }

    pub(super) fn is_shown(&self) -> bool {
        self.found.is_some()
    }

    pub(super) fn prompt(&self, game: &Game, names: SquareNames) -> Option<Prompt> {
        if self.searching.is_some() {
            return Some(Prompt::new(Tone::Calm, tr!("prompt-hinting")));
        }
        let hint = self.found.as_ref()?;
        if self.asked == 1 {
            let spoken = tr!("drill-piece.spoken", square = game.rules().board().name(hint.best.first_square()));
            let sentence = Sentence::new(tr!("drill-piece"), tr!("prompt-hint.more"));
            return Some(Prompt::new(Tone::Calm, sentence).spoken_as(&spoken.into()));
        }
        let reason = hint.reason.map(words::hint_reason).unwrap_or_default();
        if self.playback.is_some() {
            let line = words::line_text(game.rules(), &hint.start, &hint.line).join(", ");
            let spoken = Sentence::new(tr!("drill-watch"), line);
            return Some(Prompt::new(Tone::Calm, Sentence::new(tr!("drill-watch"), reason)).spoken_as(&spoken));
        }
        let named = tr!("prompt-hint", route = words::typeset(&game.legal_moves().full_text(hint.best)));
        let shown = if names == SquareNames::Shown { named.clone() } else { tr!("prompt-hint.pointed") };
        Some(Prompt::new(Tone::Calm, Sentence::new(shown, reason.clone())).spoken_as(&Sentence::new(named, reason)))
    }
}
