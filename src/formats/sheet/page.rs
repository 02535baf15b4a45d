//! One page, and writing on it.

use std::rc::Rc;

use krilla::color::{luma, rgb};
use krilla::geom::{Path, PathBuilder, Point, Size, Transform};
use krilla::image::Image;
use krilla::paint::{Fill, FillRule, LineJoin, Stroke};
use krilla::surface::Surface;

use super::content::{Paragraph, Style};
use super::fonts::Fonts;
use super::paper::Paper;
use super::text::{GlyphRun, Line};

pub(super) const BLACK: u8 = 0;
pub(super) const WHITE: u8 = 255;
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

/// How a path is painted.
#[derive(Default)]
pub(super) struct Ink {
    pub(super) fill: Option<u8>,
    /// Its shade and its width.
    pub(super) line: Option<(u8, f32)>,
    pub(super) only_within: Option<Path>,
}

impl Ink {
    pub(super) fn line(width: f32) -> Self {
        Self { line: Some((BLACK, width)), ..Self::default() }
    }
}

enum Mark {
    Text(Rc<[GlyphRun]>, Point),
    Path(Path, Ink),
    Coloured(Path, [u8; 3]),
    /// Its top left corner and its edge.
    Picture(Image, [f32; 2], f32),
}

/// It is held until the last page is known, since each has their number.
pub(super) struct Page {
    pub(super) paper: Paper,
    marks: Vec<Mark>,
    margin: f32,
}

impl Page {
    pub(super) fn blank(paper: Paper, margin: f32) -> Self {
        Self { paper, marks: Vec::new(), margin }
    }

    pub(super) fn draw_picture(&mut self, square: Image, corner: [f32; 2], edge: f32) {
        self.marks.push(Mark::Picture(square, corner, edge));
    }

    /// An empty page under its `titles`, which stand on the left and on the right.
    pub(super) fn new(paper: Paper, margin: f32, titles: [&str; 2], fonts: &mut Fonts) -> Self {
        const TITLE_TOP: f32 = 36.0;
        let mut page = Self::blank(paper, margin);
        let [left, right] = titles;
        let width = paper.width() - 2.0 * margin;
        let aside = fonts.fitted(&Paragraph::of(Style::Plain, right), width / 2.0, 1);
        let rest = width - aside.first().map_or(0.0, |line| line.width() + 20.0);
        let title = fonts.fitted(&Paragraph::of(Style::Title, left), rest, 1);
        page.write_lines(&title, Anchor::Left(margin), TITLE_TOP);
        page.write_lines(&aside, Anchor::Right(margin + width), TITLE_TOP + 4.8);
        page.rule(margin, width, TOP - 13.0, 0.7);
        page
    }

    /// A level line.
    pub(super) fn rule(&mut self, left: f32, width: f32, top: f32, thickness: f32) {
        let mut rule = PathBuilder::new();
        rule.move_to(left, top);
        rule.line_to(left + width, top);
        self.paint(rule.finish(), Ink::line(thickness));
    }

    pub(super) fn write_footer(&mut self, text: &str, number: &str, fonts: &mut Fonts) {
        let top = self.paper.height() - FOOT + 10.0;
        let right = self.paper.width() - self.margin;
        for (text, anchor) in [(text, Anchor::Left(self.margin)), (number, Anchor::Right(right))] {
            let lines = fonts.fitted(&Paragraph::of(Style::Small, text), right - self.margin - 70.0, 1);
            self.write_lines(&lines, anchor, top);
        }
    }

    /// Returns where the last line ends, downwards.
    pub(super) fn write_lines(&mut self, lines: &[Line], anchor: Anchor, mut top: f32) -> f32 {
        for line in lines {
            self.write(line, anchor, top + line.height() / 2.0);
            top += line.height();
        }
        top
    }

    /// Writes a line with its capitals and digits centred on the height `middle`.
    pub(super) fn write(&mut self, line: &Line, anchor: Anchor, middle: f32) {
        const CAPITAL_HEIGHT: f32 = 0.73;
        let baseline = middle + line.size() * CAPITAL_HEIGHT / 2.0;
        let x = match anchor {
            Anchor::Left(left) => left,
            Anchor::Middle(middle) => middle - line.width() / 2.0,
            Anchor::Right(right) => right - line.width(),
        };
        self.marks.push(Mark::Text(line.runs.clone(), Point::from_xy(x, baseline)));
    }

    /// An empty path is `None`.
    pub(super) fn paint(&mut self, path: Option<Path>, ink: Ink) {
        self.marks.extend(path.map(|path| Mark::Path(path, ink)));
    }

    pub(super) fn fill_in_colour(&mut self, path: Option<Path>, colour: [u8; 3]) {
        self.marks.extend(path.map(|path| Mark::Coloured(path, colour)));
    }

    pub(super) fn draw_on(self, surface: &mut Surface) {
        let fill = |shade| Fill { paint: luma::Color::new(shade).into(), ..Fill::default() };
        let stroke = |(shade, width)| Stroke {
            paint: luma::Color::new(shade).into(),
            width,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        for mark in self.marks {
            match mark {
                Mark::Text(runs, start) => {
                    surface.set_fill(Some(fill(BLACK)));
                    surface.set_stroke(None);
                    for run in runs.iter() {
                        let start = Point::from_xy(start.x + run.left, start.y);
                        surface.draw_glyphs(start, &run.glyphs, run.font.clone(), &run.text, run.size, false);
                    }
                }
                Mark::Picture(image, [left, top], edge) => {
                    surface.push_transform(&Transform::from_translate(left, top));
                    Size::from_wh(edge, edge).into_iter().for_each(|size| surface.draw_image(image.clone(), size));
                    surface.pop();
                }
                Mark::Coloured(path, [red, green, blue]) => {
                    let paint = rgb::Color::new(red, green, blue).into();
                    surface.set_fill(Some(Fill { paint, rule: FillRule::EvenOdd, ..Fill::default() }));
                    surface.set_stroke(Some(stroke((BLACK, 0.4))));
                    surface.draw_path(&path);
                }
                Mark::Path(path, ink) => {
                    surface.set_fill(ink.fill.map(fill));
                    surface.set_stroke(ink.line.map(stroke));
                    ink.only_within.iter().for_each(|clip| surface.push_clip_path(clip, &FillRule::NonZero));
                    surface.draw_path(&path);
                    ink.only_within.iter().for_each(|_| surface.pop());
                }
            }
        }
    }
}
