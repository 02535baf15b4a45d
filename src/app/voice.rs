//! What is read aloud. The voice says each sentence once, and whatever comes next cuts it off.

use super::effect::Effect;

/// The sentence on screen, for the voice.
#[derive(PartialEq)]
pub(crate) struct Speech {
    pub(super) text: String,
    /// It is said unasked.
    pub(super) is_due: bool,
}

#[derive(Default)]
pub(super) struct Voice {
    /// The last sentence on screen.
    last: Option<Speech>,
    is_speaking: bool,
    /// The system has turned out to have no speech.
    pub(super) is_missing: bool,
}

impl Voice {
    /// What to do now that `speech` is on screen.
    pub(super) fn follow(&mut self, speech: Option<Speech>) -> Option<Effect> {
        if speech == self.last {
            return None;
        }
        self.last = speech;
        match &self.last {
            Some(speech) if speech.is_due => Some(self.say(speech.text.clone())),
            _ => std::mem::take(&mut self.is_speaking).then_some(Effect::Hush),
        }
    }

    pub(super) fn say(&mut self, text: String) -> Effect {
        self.is_speaking = true;
        Effect::Say(text)
    }
}
