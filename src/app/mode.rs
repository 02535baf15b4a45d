//! Whether the line on view is being played or only looked at. Everything that depends on that asks here.

use super::App;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    /// The computer keeps still and the clocks stand.
    Looking,
    /// The computer answers, but the game is finished or imported, so the moves are variations.
    Sparring,
    /// The computer answers, the clocks run, and each move becomes the main line.
    Playing,
}

impl App {
    /// Call this on coming to a position without playing. Play goes on only at the end of a game in progress.
    pub(super) fn arrive(&mut self) {
        let game = self.game();
        let is_at_the_front = game.is_in_progress() && game.tree().main_line_end() == game.current();
        self.mode = if is_at_the_front { Mode::Playing } else { Mode::Looking };
    }

    /// Call this when the user takes something back, so as to play on from here.
    pub(super) fn reopen_play(&mut self) {
        self.mode = if self.game().imported { Mode::Sparring } else { Mode::Playing };
    }

    /// Call this before a move is made, or the computer is asked for one.
    pub(super) fn take_up_play(&mut self) {
        self.mode = match self.mode {
            _ if self.game().is_in_progress() => Mode::Playing,
            _ if self.view.outcome.is_some() => Mode::Looking,
            Mode::Looking => Mode::Sparring,
            mode => mode,
        };
    }

    /// Whether the position on view can be resigned, or agreed drawn.
    pub(super) fn is_playing(&self) -> bool {
        self.mode == Mode::Playing && self.view.outcome.is_none()
    }

    /// Whether a game in progress is waiting at a later position than the one on view.
    pub(super) fn is_looking_back(&self) -> bool {
        self.mode == Mode::Looking && self.view.is_in_progress && self.game().next_on_line().is_some()
    }

    fn computer_is_to_move(&self) -> bool {
        self.view.outcome.is_none() && self.game().player(self.game().position().turn()).computer.is_some()
    }

    pub(crate) fn is_computers_turn(&self) -> bool {
        self.mode != Mode::Looking && self.computer_is_to_move()
    }

    pub(super) fn is_paused(&self) -> bool {
        self.is_playing() && self.game().can_run_clock() && !self.game().is_clock_running()
    }

    /// Whether a clock is paused, or the computer is keeping still at the end of a line.
    pub(crate) fn can_resume(&self) -> bool {
        let computer_waits = self.mode == Mode::Looking && self.computer_is_to_move();
        self.editor.is_none() && (self.is_paused() || (computer_waits && self.game().next_on_line().is_none()))
    }

    /// Whether a person may move now. A game that is only being looked at can be analysed past its end.
    pub(crate) fn accepts_moves(&self) -> bool {
        let is_over = self.view.outcome.is_some() && !self.game().imported && !self.is_studying;
        !is_over && !self.is_computers_turn()
    }
}
