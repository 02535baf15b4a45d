//! What the column beside a board says, and the buttons that go with it.

use super::input::Gesture;
use crate::app::action::Action;
use crate::words::Sentence;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Calm,
    /// The player has to do something in particular.
    Duty,
    Refused,
    Success,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Offer {
    Action(Action),
    /// An answer to a question about the move. Its label is for the eye, and `spoken` for a screen reader.
    Answer {
        gesture: Gesture,
        label: String,
        spoken: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Prompt {
    pub(crate) tone: Tone,
    pub(crate) sentence: Sentence,
    /// What a screen reader says. It always names the squares.
    pub(crate) spoken: String,
    /// What the user is likeliest to want now, the likeliest first.
    pub(crate) offers: Vec<Offer>,
}

impl Prompt {
    pub(crate) fn new(tone: Tone, sentence: impl Into<Sentence>) -> Self {
        let sentence = sentence.into();
        Self { tone, spoken: sentence.to_string(), sentence, offers: Vec::new() }
    }

    pub(crate) fn spoken_as(self, spoken: &Sentence) -> Self {
        Self { spoken: spoken.to_string(), ..self }
    }

    pub(crate) fn offering(mut self, action: impl Into<Action>) -> Self {
        self.offers.push(Offer::Action(action.into()));
        self
    }
}
