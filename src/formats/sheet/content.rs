//! What a sheet says, already in the reader's language.

use std::ops::Range;

use crate::game::Drawing;
use crate::rules::{Position, Rules, Side};

/// The games come first, then the problems, and their answers on pages of their own.
#[derive(Default)]
pub(crate) struct Sheet {
    /// At the head of each page.
    pub(crate) title: String,
    /// At the foot of each page.
    pub(crate) footer: String,
    pub(crate) games: Vec<Article>,
    pub(crate) problems: Vec<Problem>,
    /// At the head of each page of problems, before a line to write on.
    pub(crate) name_label: String,
    pub(crate) answers_title: String,
    pub(crate) answers: Vec<Article>,
}

/// A game, or the answer to a problem.
pub(crate) struct Article {
    pub(crate) heading: Vec<Paragraph>,
    pub(crate) body: Vec<Part>,
}

pub(crate) enum Part {
    Text(Paragraph),
    Diagram(Box<Diagram>),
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
    pub(crate) bottom: Side,
    pub(crate) drawings: Vec<Drawing>,
    pub(crate) caption: Paragraph,
}

/// What a piece of text is, which decides how it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// On a diploma.
    Display,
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
            Self::Display => 40.0,
            Self::Title => 14.0,
            Self::Heading => 11.5,
            Self::Strong | Self::Plain => 9.5,
            Self::Small => 8.25,
            Self::Label => 6.25,
        }
    }

    pub(super) fn is_bold(self) -> bool {
        matches!(self, Self::Display | Self::Title | Self::Heading | Self::Strong)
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

    pub(super) fn part(&self, range: Range<usize>) -> Self {
        let first = self.styles.partition_point(|&(_, end)| end <= range.start);
        let last = self.styles.partition_point(|&(_, end)| end < range.end);
        let styles = self.styles.iter().take(last + 1).skip(first);
        let styles = styles.map(|&(style, end)| (style, end.min(range.end) - range.start)).collect();
        Self { text: self.text[range].to_owned(), styles, is_indented: self.is_indented }
    }

    /// It in parts of a few pages, since all the glyphs of one part are held at once.
    pub(super) fn parts(&self) -> impl Iterator<Item = Self> {
        const LONGEST: usize = 30_000;
        let mut start = 0;
        std::iter::from_fn(move || {
            let rest = Some(&self.text[start..]).filter(|rest| !rest.is_empty())?;
            let most = rest.floor_char_boundary(LONGEST);
            let length = rest[..most].rfind(' ').filter(|_| most < rest.len()).map_or(most, |space| space + 1);
            start += length;
            Some(self.part(start - length..start))
        })
    }
}

pub(super) fn is_direction_mark(letter: char) -> bool {
    matches!(letter, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
