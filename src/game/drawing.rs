//! Arrows and rings. They live in a move's comment, as Lidraughts writes them: `[%csl R19][%cal G2823,B3127]`.

use std::ops::Range;

use crate::rules::{Board, Square};

const RINGS: &str = "[%csl";
const ARROWS: &str = "[%cal";
/// More than a board has room for. Any others in a file stay in its text until the drawings are changed.
const MOST: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pen {
    #[default]
    Green,
    Red,
    Blue,
    Yellow,
}

impl Pen {
    pub(crate) const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Blue, Self::Yellow];

    fn letter(self) -> char {
        ['G', 'R', 'B', 'Y'][self as usize]
    }

    pub(crate) fn rgb(self) -> [u8; 3] {
        [[0x1f, 0x9d, 0x4d], [0xe2, 0x3d, 0x2a], [0x2f, 0x74, 0xd9], [0xf5, 0xb0, 0x1e]][self as usize]
    }
}

/// An arrow, or a ring if it ends where it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Drawing {
    pub(crate) pen: Pen,
    pub(crate) from: Square,
    pub(crate) to: Square,
}

impl Drawing {
    pub(crate) fn is_ring(self) -> bool {
        self.from == self.to
    }

    fn parse(item: &str, is_ring: bool, board: &Board) -> Option<Self> {
        let mut letters = item.chars();
        let letter = letters.next()?.to_ascii_uppercase();
        let pen = Pen::ALL.into_iter().find(|pen| pen.letter() == letter)?;
        let squares = letters.as_str();
        let (from, to) = if is_ring { (squares, squares) } else { squares.split_at_checked(2)? };
        Some(Self { pen, from: board.square(from)?, to: board.square(to)? })
    }

    fn text(self, board: &Board) -> String {
        let [from, to] = [self.from, self.to].map(|square| format!("{:02}", board.number(square)));
        format!("{}{from}{}", self.pen.letter(), if self.is_ring() { "" } else { &to })
    }
}

/// Where `comment` has whole commands that draw.
fn commands(comment: &str) -> impl Iterator<Item = Range<usize>> + '_ {
    comment.match_indices("[%c").filter_map(|(start, _)| {
        let rest = comment[start..].strip_prefix(RINGS).or(comment[start..].strip_prefix(ARROWS))?;
        let length = rest.find(['[', ']']).filter(|&end| rest[end..].starts_with(']'))?;
        Some(start..start + RINGS.len() + length + 1)
    })
}

pub(super) fn read(comment: &str, board: &Board) -> Vec<Drawing> {
    let drawings = commands(comment).flat_map(|place| {
        let is_ring = comment[place.clone()].starts_with(RINGS);
        let items = comment[place.start + RINGS.len()..place.end - 1].split(',');
        items.filter_map(move |item| Drawing::parse(item.trim(), is_ring, board))
    });
    drawings.take(MOST).collect()
}

/// The rest of `comment`, and its commands that draw. It undoes [`joined`].
pub(super) fn parted(comment: &str) -> (String, String) {
    let mut words = String::new();
    let mut drawn = String::new();
    let mut done = 0;
    for place in commands(comment) {
        let before = &comment[done..place.start];
        words.push_str(before.strip_suffix(' ').unwrap_or(before));
        drawn.push_str(&comment[place.clone()]);
        done = place.end;
    }
    let rest = &comment[done..];
    words.push_str(if words.is_empty() && done > 0 { rest.trim_start() } else { rest });
    (words, drawn)
}

pub(super) fn joined(words: &str, drawn: &str) -> String {
    if words.is_empty() || drawn.is_empty() { [words, drawn].concat() } else { format!("{words} {drawn}") }
}

pub(super) fn write(drawings: &[Drawing], board: &Board) -> String {
    let command = |(name, is_ring)| {
        let items: Vec<_> = drawings.iter().filter(|it| it.is_ring() == is_ring).map(|it| it.text(board)).collect();
        if items.is_empty() { String::new() } else { format!("{name} {}]", items.join(",")) }
    };
    [(RINGS, true), (ARROWS, false)].map(command).concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Notes;
    use crate::rules::Variant;

    fn notes(comment: &str) -> Notes {
        Notes { comment: comment.into(), ..Notes::default() }
    }

    #[test]
    fn drawings_are_read_in_any_spacing_and_written_in_one() {
        let board = Variant::International.rules().board();
        for comment in ["Where? [%csl R19][%cal G2823,B0510]", "[%cal\ng2823 , B0510,X1,G9999] [%csl R19,Ré] Where?"] {
            let notes = notes(comment);
            assert_eq!(write(&notes.drawings(board), board), "[%csl R19][%cal G2823,B0510]");
            assert_eq!(notes.words(), "Where?");
        }
        let russian = Variant::Russian.rules().board();
        assert_eq!(write(&read("[%cal Yc3d4][%csl Gb8]", russian), russian), "[%csl G01][%cal Y2218]");
    }

    #[test]
    fn typing_keeps_the_drawings_and_drawing_keeps_the_words() {
        let board = Variant::International.rules().board();
        let mut notes = notes("[%csl R19]");
        for typed in ["a", "a ", " a\n", "[%cal", "[%cal G28 [", ""] {
            notes.set_words(typed);
            assert_eq!((notes.words().as_str(), notes.drawings(board).len()), (typed, 1));
        }
        let ring = notes.drawings(board)[0];
        notes.set_words("Look.");
        notes.draw(Drawing { pen: Pen::Blue, ..ring }, board);
        assert_eq!(notes.comment, "Look. [%csl B19]");
        notes.draw(Drawing { pen: Pen::Blue, ..ring }, board);
        assert_eq!(notes.comment, "Look.");
    }
}
