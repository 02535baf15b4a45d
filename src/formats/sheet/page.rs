//! One page, and writing on it.

use pdf_writer::{Content, Name, Str, TextStr};

use super::content::{Paragraph, Style};
use super::fonts::Fonts;
use super::paper::Paper;
use super::text::{Letter, Line};

pub(super) const MARGIN: f32 = 42.0;
/// Where the text of a page begins, under its title.
pub(super) const TOP: f32 = 72.0;
/// The room under the text of a page, with the footer in it.
pub(super) const FOOT: f32 = 52.0;

/// Where a line stands, by its left end, its middle or its right end.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Left(f32),
    Middle(f32),
    Right(f32),
}

pub(super) struct Page {
    pub(super) paper: Paper,
    pub(super) content: Content,
    margin: f32,
}

/// The name by which a page refers to a face.
pub(super) fn font_name(face: usize) -> String {
    format!("F{face}")
}

impl Page {
    /// An empty page under its `titles`, which stand on the left and on the right.
    pub(super) fn new(paper: Paper, margin: f32, titles: [&str; 2], fonts: &mut Fonts) -> Self {
        const TITLE_TOP: f32 = 36.0;
        let mut page = Self { paper, content: Content::new(), margin };
        page.content.transform([1.0, 0.0, 0.0, -1.0, 0.0, paper.height()]);
        let [left, right] = titles;
        let width = paper.width() - 2.0 * margin;
        let title = fonts.fitted(&Paragraph::of(Style::Title, left), width, 1);
        let rest = width - title.first().map_or(0.0, Line::width) - 20.0;
        let aside = fonts.fitted(&Paragraph::of(Style::Plain, right), rest, 1);
        page.write_lines(&title, Anchor::Left(margin), TITLE_TOP, fonts);
        page.write_lines(&aside, Anchor::Right(margin + width), TITLE_TOP + 4.8, fonts);
        page.content.set_line_width(0.7).move_to(margin, TOP - 13.0).line_to(margin + width, TOP - 13.0).stroke();
        page
    }

    pub(super) fn write_footer(&mut self, text: &str, number: &str, fonts: &mut Fonts) {
        let top = self.paper.height() - FOOT + 10.0;
        let right = self.paper.width() - self.margin;
        for (text, anchor) in [(text, Anchor::Left(self.margin)), (number, Anchor::Right(right))] {
            let lines = fonts.fitted(&Paragraph::of(Style::Small, text), right - self.margin - 70.0, 1);
            self.write_lines(&lines, anchor, top, fonts);
        }
    }

    /// Returns where the last line ends, downwards.
    pub(super) fn write_lines(&mut self, lines: &[Line], anchor: Anchor, mut top: f32, fonts: &mut Fonts) -> f32 {
        for line in lines {
            self.write(line, anchor, top + line.height() / 2.0, fonts);
            top += line.height();
        }
        top
    }

    /// Writes a line with its capitals and digits centred on the height `middle`.
    pub(super) fn write(&mut self, line: &Line, anchor: Anchor, middle: f32, fonts: &mut Fonts) {
        const CAPITAL_HEIGHT: f32 = 0.73;
        let baseline = middle + line.size() * CAPITAL_HEIGHT / 2.0;
        let mut x = match anchor {
            Anchor::Left(left) => left,
            Anchor::Middle(middle) => middle - line.width() / 2.0,
            Anchor::Right(right) => right - line.width(),
        };
        self.content.begin_text();
        for run in line.0.chunk_by(|one, next| one.face == next.face && one.size == next.size) {
            self.content.set_font(Name(font_name(run[0].face).as_bytes()), run[0].size);
            let marked: Vec<_> = run.iter().map(|letter| (letter, plain_code(letter, fonts))).collect();
            for part in marked.chunk_by(|(_, one), (_, next)| one.is_some() && next.is_some()) {
                match part {
                    [(letter, None)] => self.show_with_text(letter, x, baseline, fonts),
                    _ => self.show_plain(part, x, baseline, fonts),
                }
                x += part.iter().map(|(letter, _)| letter.width).sum::<f32>();
            }
        }
        self.content.end_text();
    }

    fn show_plain(&mut self, letters: &[(&Letter, Option<u16>)], x: f32, baseline: f32, fonts: &Fonts) {
        self.content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, baseline]);
        let mut positioned = self.content.show_positioned();
        let mut items = positioned.items();
        let mut codes = Vec::new();
        for (letter, code) in letters {
            codes.extend(code.iter().flat_map(|code| code.to_be_bytes()));
            let natural: f32 = letter.glyphs.iter().map(|glyph| fonts.faces[letter.face].width_of(glyph.id)).sum();
            let kerning = ((natural - letter.width / letter.size) * 1000.0).round();
            if kerning != 0.0 {
                items.show(Str(&std::mem::take(&mut codes))).adjust(kerning);
            }
        }
        items.show(Str(&codes));
    }

    /// For glyphs that do not tell by themselves what text they stand for.
    fn show_with_text(&mut self, letter: &Letter, x: f32, baseline: f32, fonts: &mut Fonts) {
        self.content
            .begin_marked_content_with_properties(Name(b"Span"))
            .properties()
            .actual_text(TextStr(&letter.text));
        for glyph in &letter.glyphs {
            let code = fonts.faces[letter.face].used.remap(glyph.id);
            let matrix = [1.0, 0.0, 0.0, -1.0, x + glyph.x * letter.size, baseline - glyph.y * letter.size];
            self.content.set_text_matrix(matrix).show(Str(&code.to_be_bytes()));
        }
        self.content.end_marked_content();
    }
}

/// The code of a letter that is one glyph in its usual place, if that glyph stands for no other text.
fn plain_code(letter: &Letter, fonts: &mut Fonts) -> Option<u16> {
    let [glyph] = &letter.glyphs[..] else { return None };
    if glyph.id == 0 || glyph.x != 0.0 || glyph.y != 0.0 || letter.text.is_empty() {
        return None;
    }
    let face = &mut fonts.faces[letter.face];
    let code = face.used.remap(glyph.id);
    (*face.meanings.entry(code).or_insert_with(|| letter.text.clone()) == letter.text).then_some(code)
}
