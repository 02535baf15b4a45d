//! Sheets to print, as PDF that needs no colour: games with their comments, problems six to a page, and their answers.
//!
//! Lengths are in points, and are measured from the top left corner of the page.

mod board;
mod columns;
mod content;
mod diploma;
mod document;
mod error;
mod fonts;
mod page;
mod paper;
mod problems;
mod text;

pub(crate) use content::{Article, Diagram, Paragraph, Part, Problem, Sheet, Style};
pub(crate) use diploma::{DiplomaSheet, diploma_to_pdf};
pub(crate) use document::{Printed, to_pdf};
pub(crate) use error::{MOST_PAGES, SheetError};
pub(crate) use fonts::{FontChoice, REGULAR_FONT, SEMIBOLD_FONT};
pub(crate) use paper::Paper;
