//! Sheets to print, as black-and-white PDF: games with their comments, problems six to a page, and their answers.
//!
//! Lengths are in points, and are measured from the top left corner of the page.

mod board;
mod columns;
mod content;
mod document;
mod embed;
mod fonts;
mod page;
mod paper;
mod problems;
mod text;

pub(crate) use content::{Article, Diagram, Paragraph, Problem, Sheet, Style};
pub(crate) use document::{MOST_PAGES, Printed, SheetError, to_pdf};
pub(crate) use fonts::{FontFile, REGULAR_FONT, SEMIBOLD_FONT};
pub(crate) use paper::Paper;
