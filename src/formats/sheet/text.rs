//! Paragraphs as lines of glyphs. Parley shapes them, orders them and breaks them.

use std::rc::Rc;

use krilla::text::{Font, GlyphId, KrillaGlyph};
use parley::{
    Cluster, FontFamily, FontFamilyName, FontWeight, GenericFamily, Glyph, Layout, LineBreakContext, OverflowWrap,
    StyleProperty,
};
use read_fonts::{FontRef, TableProvider};

use super::content::{Paragraph, Style, is_direction_mark};
use super::fonts::{Fonts, OWN_FAMILY};

const LINE_SPACING: f32 = 1.42;

/// Glyphs of one font from left to right, with the text that they stand for.
pub(super) struct GlyphRun {
    pub(super) font: Font,
    pub(super) size: f32,
    /// From the start of the line.
    pub(super) left: f32,
    pub(super) text: String,
    pub(super) glyphs: Vec<KrillaGlyph>,
}

pub(super) struct Line {
    pub(super) runs: Rc<[GlyphRun]>,
    width: f32,
    /// Where its text ends in the paragraph.
    end: usize,
}

impl Line {
    pub(super) fn width(&self) -> f32 {
        self.width
    }

    pub(super) fn size(&self) -> f32 {
        self.runs.iter().map(|run| run.size).fold(0.0, f32::max)
    }

    pub(super) fn height(&self) -> f32 {
        self.size() * LINE_SPACING
    }
}

pub(super) fn height_of(lines: &[Line]) -> f32 {
    lines.iter().map(Line::height).sum()
}

/// A move or a result stays in one piece.
fn breaks_line(at: LineBreakContext) -> Option<bool> {
    let follows_square = at.before_before.is_some_and(char::is_numeric);
    (follows_square && "-–×/".contains(at.before) && at.after.is_alphanumeric()).then_some(false)
}

impl Fonts {
    /// `scale` enlarges every style.
    pub(super) fn lines(&mut self, paragraph: &Paragraph, width: f32, scale: f32) -> Vec<Line> {
        let mut layout = self.layout(paragraph, scale);
        layout.break_all_lines(Some(width));
        let lines = layout.lines().map(|line| self.line(&line, &paragraph.text));
        lines.filter(|line| !line.runs.is_empty()).collect()
    }

    /// At most `most` lines. The text shrinks a little, and is only then cut short.
    pub(super) fn fitted(&mut self, paragraph: &Paragraph, width: f32, most: usize) -> Vec<Line> {
        const SMALLEST: f32 = 0.84;
        let mut tries = [1.0, 0.92, SMALLEST].into_iter().map(|scale| self.lines(paragraph, width, scale));
        if let Some(lines) = tries.find(|lines| lines.len() <= most) {
            return lines;
        }
        let style = paragraph.styles.last().map_or(Style::Plain, |&(style, _)| style);
        let narrow = self.lines(paragraph, width - 2.0 * style.size(), SMALLEST);
        let mut cut = paragraph.part(0..narrow.get(most - 1).map_or(0, |last| last.end));
        cut.push(style, "…");
        self.lines(&cut, width, SMALLEST).into_iter().take(most).collect()
    }

    fn layout(&mut self, paragraph: &Paragraph, scale: f32) -> Layout<()> {
        let families = [FontFamilyName::Named(OWN_FAMILY.into()), FontFamilyName::Generic(GenericFamily::SansSerif)];
        let mut builder = self.layouts.ranged_builder(&mut self.known, &paragraph.text, 1.0, false);
        builder.push_default(StyleProperty::FontFamily(FontFamily::List(families[..].into())));
        builder.push_default(StyleProperty::OverflowWrap(OverflowWrap::BreakWord));
        builder.set_line_break_override(Some(&breaks_line));
        let mut start = 0;
        for &(style, end) in &paragraph.styles {
            let weight = if style.is_bold() { FontWeight::SEMI_BOLD } else { FontWeight::NORMAL };
            builder.push(StyleProperty::FontSize(style.size() * scale), start..end);
            builder.push(StyleProperty::FontWeight(weight), start..end);
            start = end;
        }
        builder.build(&paragraph.text)
    }

    fn line(&mut self, line: &parley::Line<()>, text: &str) -> Line {
        let end = line.text_range().end;
        let printed_end = text[..end].trim_end_matches(' ').len();
        let mut runs = Vec::new();
        let mut width = 0.0;
        for run in line.runs() {
            let Some(font) = self.embedded(&run) else {
                self.missing.extend(text[run.text_range()].chars());
                continue;
            };
            let size = run.font_size();
            let mut printed = GlyphRun { font, size, left: width, text: String::new(), glyphs: Vec::new() };
            let clusters: Vec<_> = run.clusters().filter(|cluster| cluster.text_range().start < printed_end).collect();
            let ligatures = clusters.chunk_by(|_, next| next.is_ligature_continuation());
            let mut letters: Vec<_> = ligatures.flat_map(|ligature| letters_of(ligature, text)).collect();
            if run.is_rtl() {
                letters.reverse();
            }
            for (letter, glyphs) in letters {
                let start = printed.text.len();
                printed.text += &letter;
                for Glyph { id, x, y, advance } in glyphs {
                    self.missing.extend(letter.chars().filter(|_| id == 0));
                    // The glyph for a missing letter can carry no text to be copied.
                    let id = if id == 0 { glyph_for('□', &run).unwrap_or(0) } else { id };
                    let [x, y, step] = [x, -y, advance].map(|length| length / size);
                    let meaning = start..printed.text.len();
                    printed.glyphs.push(KrillaGlyph::new(GlyphId::new(id), step, x, y, 0.0, meaning, None));
                    width += advance;
                }
            }
            runs.extend((!printed.glyphs.is_empty()).then_some(printed));
        }
        Line { runs: runs.into(), width, end }
    }
}

fn glyph_for(letter: char, run: &parley::Run<()>) -> Option<u32> {
    let font = run.font();
    Some(FontRef::from_index(font.data.data(), font.index).ok()?.cmap().ok()?.map_codepoint(letter)?.to_u32())
}

/// The glyphs of a letter or a ligature with the text to be copied for them, in the order of reading.
fn letters_of(ligature: &[Cluster<()>], text: &str) -> Vec<(String, Vec<Glyph>)> {
    let meaning =
        |cluster: &Cluster<()>| text[cluster.text_range()].replace(is_direction_mark, "").replace('\u{a0}', " ");
    let mut glyphs: Vec<_> = ligature.iter().flat_map(Cluster::glyphs).collect();
    let whole: String = ligature.iter().map(meaning).collect();
    // Readers disagree on the order of the letters inside a right-to-left ligature, but all go by their places. So the
    // leftmost letter gets the glyphs, and each of the others a blank of its own.
    if let [others @ .., leftmost] = ligature
        && leftmost.is_rtl()
        && let Some(id) = others.first().and_then(|it| glyph_for(' ', &it.run()))
        && let Some(last) = glyphs.last_mut()
    {
        last.advance -= others.iter().map(Cluster::advance).sum::<f32>();
        let blanks = others.iter().map(|it| (meaning(it), vec![Glyph { id, x: 0.0, y: 0.0, advance: it.advance() }]));
        return blanks.chain([(meaning(leftmost), glyphs)]).collect();
    }
    Vec::from_iter((!whole.is_empty()).then_some((whole, glyphs)))
}
