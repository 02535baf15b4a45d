//! The fall of a flag, and the warning before it.

use crate::app::effect::Sound;
use crate::app::shared::Shared;
use crate::app::view;
use crate::game::Ending;

#[derive(Default)]
pub(super) struct ClockWatch {
    /// Whose clock has sounded its warning.
    warned: [bool; 2],
}

impl ClockWatch {
    pub(super) fn tick(&mut self, shared: &mut Shared) {
        if let Some(side) = shared.game().fallen_flag(shared.now) {
            shared.workspace.document_mut().return_to_strict_game(shared.now);
            shared.end_game(Ending::OutOfTime(side));
        }
        let Some(clock) = shared.game().clock else { return };
        let Some(side) = clock.running() else { return };
        let is_low = clock.left(side, shared.now) < view::LOW_TIME;
        if is_low && !self.warned[side.index()] && shared.game().player(side).computer.is_none() {
            shared.sound(Sound::LowTime);
        }
        self.warned[side.index()] = is_low;
    }
}
