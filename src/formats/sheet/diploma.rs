//! A diploma: a face and a few lines in a frame.

use krilla::image::Image;

use super::board::outline;
use super::content::{Paragraph, Style};
use super::document::assemble;
use super::error::SheetError;
use super::fonts::{FontChoice, Fonts};
use super::page::{Anchor, Ink, MARGIN, Page};
use super::paper::Paper;

const FACE: f32 = 230.0;
const GAP: f32 = 26.0;
const NAME_LINE: f32 = 300.0;

pub(crate) struct DiplomaSheet<'a> {
    pub(crate) title: &'a str,
    /// A square picture, as PNG.
    pub(crate) face: Vec<u8>,
    /// Without one, there is a line to write it on.
    pub(crate) name: &'a str,
    pub(crate) lines: &'a [String],
    pub(crate) date: &'a str,
}

pub(crate) fn diploma_to_pdf(diploma: DiplomaSheet, paper: Paper, fonts: FontChoice) -> Result<Vec<u8>, SheetError> {
    let mut fonts = Fonts::new(fonts);
    let mut page = Page::blank(paper, MARGIN);
    let middle = paper.width() / 2.0;
    for (inset, width) in [(MARGIN, 3.0), (MARGIN + 8.0, 0.8)] {
        let size = [paper.width(), paper.height()].map(|whole| whole - 2.0 * inset);
        page.paint(outline([[inset; 2]], size), Ink::line(width));
    }
    let mut write = |page: &mut Page, text: &str, style, top| {
        let lines = fonts.fitted(&Paragraph::of(style, text), paper.width() - 4.0 * MARGIN, 2);
        page.write_lines(&lines, Anchor::Middle(middle), top) + GAP
    };
    let mut top = write(&mut page, diploma.title, Style::Display, 2.6 * MARGIN);
    let face = Image::from_png(diploma.face.into(), true).map_err(SheetError::Font)?;
    page.draw_picture(face, [middle - FACE / 2.0, top], FACE);
    top = write(&mut page, diploma.name, Style::Display, top + FACE + GAP);
    if diploma.name.is_empty() {
        page.paint(outline([[middle - NAME_LINE / 2.0, top + GAP]], [NAME_LINE, 0.1]), Ink::line(0.8));
        top += 2.0 * GAP;
    }
    for line in diploma.lines {
        top = write(&mut page, line, Style::Title, top) - GAP / 2.0;
    }
    write(&mut page, diploma.date, Style::Plain, paper.height() - 2.2 * MARGIN);
    assemble(vec![page], diploma.title)
}
