//! Paragraphs as lines of glyphs.

use std::ops::Range;

use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};

use super::content::{Paragraph, Style};
use super::fonts::{Fonts, Glyph, is_direction_mark};

const LINE_SPACING: f32 = 1.42;

/// A cluster of glyphs, at the size at which it is printed.
pub(super) struct Letter {
    pub(super) text: String,
    pub(super) face: usize,
    pub(super) size: f32,
    pub(super) glyphs: Vec<Glyph>,
    pub(super) width: f32,
    level: Level,
    /// A line may end after it.
    ends_word: bool,
}

/// Letters from left to right.
pub(super) struct Line(pub(super) Vec<Letter>);

impl Line {
    fn new(mut letters: Vec<Letter>) -> Self {
        letters.pop_if(|last| last.text == " ");
        let order = ParagraphBidiInfo::reorder_visual(&letters.iter().map(|letter| letter.level).collect::<Vec<_>>());
        let mut letters: Vec<_> = letters.into_iter().map(Some).collect();
        Self(order.into_iter().filter_map(|place| letters[place].take()).collect())
    }

    pub(super) fn width(&self) -> f32 {
        self.0.iter().map(|letter| letter.width).sum()
    }

    pub(super) fn size(&self) -> f32 {
        self.0.iter().map(|letter| letter.size).fold(0.0, f32::max)
    }

    pub(super) fn height(&self) -> f32 {
        self.size() * LINE_SPACING
    }
}

pub(super) fn height_of(lines: &[Line]) -> f32 {
    lines.iter().map(Line::height).sum()
}

/// Text that is shaped in one piece.
struct Run {
    text: Range<usize>,
    style: Style,
    face: usize,
    level: Level,
}

impl Fonts<'_> {
    /// `scale` enlarges every style.
    pub(super) fn lines(&mut self, paragraph: &Paragraph, width: f32, scale: f32) -> Vec<Line> {
        break_lines(self.letters(paragraph, scale), width).into_iter().map(Line::new).collect()
    }

    /// At most `most` lines. The text shrinks a little, and is only then cut short.
    pub(super) fn fitted(&mut self, paragraph: &Paragraph, width: f32, most: usize) -> Vec<Line> {
        const SMALLEST: f32 = 0.84;
        let mut tries = [1.0, 0.92, SMALLEST].into_iter().map(|scale| self.lines(paragraph, width, scale));
        if let Some(lines) = tries.find(|lines| lines.len() <= most) {
            return lines;
        }
        let style = paragraph.styles.last().map_or(Style::Plain, |&(style, _)| style);
        let mut lines = break_lines(self.letters(paragraph, SMALLEST), width - style.size());
        lines.truncate(most);
        if let Some(last) = lines.last_mut() {
            last.extend(self.letters(&Paragraph::of(style, "…"), SMALLEST));
        }
        lines.into_iter().map(Line::new).collect()
    }

    fn letters(&mut self, paragraph: &Paragraph, scale: f32) -> Vec<Letter> {
        let mut letters = Vec::new();
        for Run { text, style, face, level } in self.runs(paragraph) {
            let run = &paragraph.text[text];
            let size = style.size() * scale;
            for cluster in self.shape(face, run, level.is_rtl()) {
                let text = run[cluster.text].replace(is_direction_mark, "");
                let ends_word = text == " " || text.chars().any(is_written_without_spaces);
                let text = text.replace('\u{a0}', " ");
                letters.push(Letter {
                    text,
                    face,
                    size,
                    glyphs: cluster.glyphs,
                    width: cluster.width * size,
                    level,
                    ends_word,
                });
            }
        }
        letters
    }

    fn runs(&mut self, paragraph: &Paragraph) -> Vec<Run> {
        let levels = ParagraphBidiInfo::new(&paragraph.text, None).levels;
        let mut runs: Vec<Run> = Vec::new();
        let mut start = 0;
        for &(style, end) in &paragraph.styles {
            for (offset, letter) in paragraph.text[start..end].char_indices() {
                let at = start + offset;
                let level = levels[at];
                let face = self.face_for(letter, style.is_bold(), runs.last().map(|run| run.face));
                let begun = runs.pop_if(|run| run.style == style && run.face == face && run.level == level);
                let text = begun.map_or(at, |run| run.text.start)..at + letter.len_utf8();
                runs.push(Run { text, style, face, level });
            }
            start = end;
        }
        runs
    }
}

fn is_written_without_spaces(letter: char) -> bool {
    !letter.is_ascii() && matches!(letter.script(), Script::Han | Script::Hiragana | Script::Katakana)
}

/// Fills each line with whole words. A word that is longer than a line is broken where it has to be.
fn break_lines(letters: Vec<Letter>, width: f32) -> Vec<Vec<Letter>> {
    let mut lines = Vec::new();
    let mut line: Vec<Letter> = Vec::new();
    let mut filled = 0.0;
    for letter in letters {
        if filled + letter.width > width && letter.text != " " && !line.is_empty() {
            let whole_words = line.iter().rposition(|letter| letter.ends_word).map_or(line.len(), |last| last + 1);
            let rest = line.split_off(whole_words);
            lines.push(std::mem::replace(&mut line, rest));
            filled = line.iter().map(|letter| letter.width).sum();
        }
        filled += letter.width;
        line.push(letter);
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
}
