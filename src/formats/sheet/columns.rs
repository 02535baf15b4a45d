//! Games and answers, running on from column to column and from page to page.

use super::board::{Frame, LABEL_ROOM};
use super::content::{Article, Diagram, Paragraph, Part};
use super::error::{MOST_PAGES, SheetError};
use super::fonts::Fonts;
use super::page::{Anchor, FOOT, MARGIN, Page, TOP};
use super::paper::Paper;
use super::text::{Line, height_of};

const COLUMN_GAP: f32 = 24.0;
const PARAGRAPH_GAP: f32 = 3.5;
const ARTICLE_GAP: f32 = 15.0;
const INDENT: f32 = 11.0;
/// The room above and below a board, together.
const ROUND_BOARD: f32 = 2.0 * (LABEL_ROOM + PARAGRAPH_GAP);

/// How a page is divided.
#[derive(Clone, Copy)]
pub(super) struct Measure {
    columns: usize,
    margin: f32,
    /// Longer lines need larger type.
    scale: f32,
    board_edge: f32,
}

impl Measure {
    pub(super) const ONE_COLUMN: Self = Self { columns: 1, margin: 64.0, scale: 1.12, board_edge: 220.0 };
    pub(super) const TWO_COLUMNS: Self = Self { columns: 2, margin: MARGIN, scale: 1.0, board_edge: 160.0 };
}

pub(super) fn article_pages(
    articles: &[Article],
    titles: [&str; 2],
    measure: Measure,
    paper: Paper,
    fonts: &mut Fonts,
) -> Result<Vec<Page>, SheetError> {
    if articles.is_empty() {
        return Ok(Vec::new());
    }
    let page = Page::new(paper, measure.margin, titles, fonts);
    let mut flow = Flow { fonts, titles, measure, full: Vec::new(), page, column: 0, top: TOP };
    for article in articles {
        flow.article(article)?;
    }
    flow.full.push(flow.page);
    Ok(flow.full)
}

struct Flow<'a> {
    fonts: &'a mut Fonts,
    titles: [&'a str; 2],
    measure: Measure,
    full: Vec<Page>,
    page: Page,
    column: usize,
    /// Where the free part of the column begins.
    top: f32,
}

impl Flow<'_> {
    fn width(&self) -> f32 {
        (self.page.paper.width() - 2.0 * self.measure.margin + COLUMN_GAP) / self.measure.columns as f32 - COLUMN_GAP
    }

    fn left(&self) -> f32 {
        self.measure.margin + self.column as f32 * (self.width() + COLUMN_GAP)
    }

    fn bottom(&self) -> f32 {
        self.page.paper.height() - FOOT
    }

    /// Goes on to the next column unless this one has room for `height`.
    fn need(&mut self, height: f32) -> Result<(), SheetError> {
        if self.top + height <= self.bottom() || self.top == TOP {
            return Ok(());
        }
        self.top = TOP;
        self.column = (self.column + 1) % self.measure.columns;
        if self.column == 0 {
            let next = Page::new(self.page.paper, self.measure.margin, self.titles, self.fonts);
            self.full.push(std::mem::replace(&mut self.page, next));
        }
        if self.full.len() < MOST_PAGES { Ok(()) } else { Err(SheetError::TooLong) }
    }

    fn lines(&mut self, paragraph: &Paragraph) -> Vec<Line> {
        self.fonts.lines(paragraph, self.width() - indent(paragraph), self.measure.scale)
    }

    fn article(&mut self, article: &Article) -> Result<(), SheetError> {
        /// A heading stays with this much of what follows it.
        const FIRST_LINES: f32 = 34.0;
        let heading: Vec<_> = article.heading.iter().flat_map(|paragraph| self.lines(paragraph)).collect();
        let board = if let [Part::Diagram(_), ..] = article.body[..] { self.least_board_room() } else { 0.0 };
        self.need(height_of(&heading) + FIRST_LINES + board)?;
        self.write(&heading, 0.0)?;
        for part in &article.body {
            match part {
                Part::Diagram(diagram) => self.diagram(diagram)?,
                Part::Text(text) => {
                    for paragraph in text.parts() {
                        let lines = self.lines(&paragraph);
                        self.write(&lines, indent(&paragraph))?;
                    }
                }
            }
        }
        self.top += ARTICLE_GAP;
        Ok(())
    }

    fn write(&mut self, lines: &[Line], indent: f32) -> Result<(), SheetError> {
        for (number, line) in lines.iter().enumerate() {
            // Neither the first nor the last line of a paragraph is left by itself.
            let together = if number == 0 || number + 2 == lines.len() { 2 } else { 1 };
            self.need(height_of(&lines[number..lines.len().min(number + together)]))?;
            self.page.write(line, Anchor::Left(self.left() + indent), self.top + line.height() / 2.0);
            self.top += line.height();
        }
        self.top += PARAGRAPH_GAP;
        Ok(())
    }

    /// A board shrinks a little to stay in the column of its moves.
    fn least_board_room(&self) -> f32 {
        0.75 * self.measure.board_edge + ROUND_BOARD
    }

    fn diagram(&mut self, diagram: &Diagram) -> Result<(), SheetError> {
        let caption = self.lines(&diagram.caption);
        let below = height_of(&caption);
        self.need(self.least_board_room() + below)?;
        let room = self.bottom() - self.top - below - ROUND_BOARD;
        let edge = room.min(self.measure.board_edge);
        let middle = self.left() + self.width() / 2.0;
        let frame = Frame { left: middle - edge / 2.0, top: self.top + PARAGRAPH_GAP + LABEL_ROOM, edge };
        self.page.draw_board(diagram, frame, self.fonts);
        self.top += edge + ROUND_BOARD;
        self.top = self.page.write_lines(&caption, Anchor::Middle(middle), self.top) + PARAGRAPH_GAP;
        Ok(())
    }
}

fn indent(paragraph: &Paragraph) -> f32 {
    if paragraph.is_indented { INDENT } else { 0.0 }
}
