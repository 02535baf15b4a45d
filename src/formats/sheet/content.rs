//! What a sheet says, already in the reader's language.

use super::fonts::is_direction_mark;
use crate::rules::{Position, Rules};

/// The games come first, then the problems, and their answers on pages of their own.
#[derive(Default)]
pub(crate) struct Sheet {
    /// At the head of each page.
    pub(crate) title: String,
    /// At the foot of each page.
    pub(crate) footer: String,
    pub(crate) games: Vec<Article>,
    pub(crate) problems: Vec<Problem>,
    pub(crate) answers_title: String,
    pub(crate) answers: Vec<Article>,
}

/// A game, or the answer to a problem.
#[derive(Default)]
pub(crate) struct Article {
    pub(crate) heading: Vec<Paragraph>,
    pub(crate) start: Option<Diagram>,
    pub(crate) body: Vec<Paragraph>,
    pub(crate) end: Option<Diagram>,
}

pub(crate) struct Problem {
    pub(crate) title: Paragraph,
    pub(crate) diagram: Diagram,
    /// Under the caption, as far as there is room.
    pub(crate) note: Paragraph,
}

pub(crate) struct Diagram {
    pub(crate) rules: Rules,
    pub(crate) position: Position,
    pub(crate) caption: Paragraph,
}

/// What a piece of text is, which decides how it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Title,
    Heading,
    /// The main line, and what else should catch the eye.
    Strong,
    Plain,
    Small,
    /// The name of a square.
    Label,
}

impl Style {
    pub(super) fn size(self) -> f32 {
        match self {
            Self::Title => 14.0,
            Self::Heading => 11.5,
            Self::Strong | Self::Plain => 9.5,
            Self::Small => 8.25,
            Self::Label => 6.25,
        }
    }

    pub(super) fn is_bold(self) -> bool {
        matches!(self, Self::Title | Self::Heading | Self::Strong)
    }
}

/// Text that is broken into lines at its spaces, but not at a no-break space.
#[derive(Clone, Debug, Default)]
pub(crate) struct Paragraph {
    pub(super) text: String,
    /// Each with the offset at which it ends.
    pub(super) styles: Vec<(Style, usize)>,
    pub(crate) is_indented: bool,
}

impl Paragraph {
    pub(crate) fn of(style: Style, text: &str) -> Self {
        let mut paragraph = Self::default();
        paragraph.push(style, text);
        paragraph
    }

    /// Line breaks and other control characters become spaces, and several spaces one.
    pub(crate) fn push(&mut self, style: Style, text: &str) {
        for letter in text.chars() {
            if !letter.is_control() && !matches!(letter, ' ' | '\u{2028}' | '\u{2029}') {
                self.text.push(letter);
            } else if !self.text.is_empty() && !self.text.ends_with(' ') {
                self.text.push(' ');
            }
        }
        self.styles.pop_if(|(last, _)| *last == style);
        self.styles.push((style, self.text.len()));
    }

    /// The same after a space, unless a bracket has just been opened.
    pub(crate) fn push_words(&mut self, style: Style, text: &str) {
        let space = if self.text.ends_with('(') || self.text.chars().all(is_direction_mark) { "" } else { " " };
        self.push(style, &format!("{space}{text}"));
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }
}
