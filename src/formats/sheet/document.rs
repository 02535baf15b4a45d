//! The pages of a sheet, put together as one PDF file.

use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use super::columns::{Measure, article_pages};
use super::content::Sheet;
use super::embed::{compressed, embed};
use super::fonts::{Fallback, Fonts};
use super::page::{Page, font_name};
use super::paper::Paper;
use super::problems::{PROBLEMS_A_PAGE, problem_pages};

pub(crate) const MOST_PAGES: usize = 1000;

/// Why a sheet cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SheetError {
    #[error("there is nothing to print")]
    Empty,
    #[error("it would have more than {MOST_PAGES} pages")]
    TooLong,
    #[error("the font {0} is damaged")]
    Font(String),
}

/// A finished sheet.
#[derive(Debug)]
pub(crate) struct Printed {
    pub(crate) pdf: Vec<u8>,
    pub(crate) pages: usize,
    /// The letters that no font has. They are printed as boxes, but can still be searched for and copied.
    pub(crate) missing: Vec<char>,
}

/// `fallback` finds a font for a letter that Inter lacks.
pub(crate) fn to_pdf(sheet: &Sheet, paper: Paper, fallback: Fallback) -> Result<Printed, SheetError> {
    if sheet.problems.len() > MOST_PAGES * PROBLEMS_A_PAGE {
        return Err(SheetError::TooLong);
    }
    let mut fonts = Fonts::new(fallback).ok_or_else(|| SheetError::Font("Inter".to_owned()))?;
    let measure = |is_little| if is_little { Measure::ONE_COLUMN } else { Measure::TWO_COLUMNS };
    let mut pages =
        article_pages(&sheet.games, [&sheet.title, ""], measure(sheet.games.len() == 1), paper, &mut fonts)?;
    pages.extend(problem_pages(&sheet.problems, &sheet.title, paper, &mut fonts));
    let answers = measure(sheet.answers.len() <= PROBLEMS_A_PAGE);
    pages.extend(article_pages(&sheet.answers, [&sheet.answers_title, &sheet.title], answers, paper, &mut fonts)?);
    let count = match pages.len() {
        0 => return Err(SheetError::Empty),
        count @ ..=MOST_PAGES => count,
        _ => return Err(SheetError::TooLong),
    };
    for (index, page) in pages.iter_mut().enumerate() {
        let number = if count > 1 { format!("{} / {count}", index + 1) } else { String::new() };
        page.write_footer(&sheet.footer, &number, &mut fonts);
    }
    let pdf = assemble(pages, &sheet.title, &fonts)?;
    Ok(Printed { pdf, pages: count, missing: fonts.missing.into_iter().collect() })
}

fn assemble(pages: Vec<Page>, title: &str, fonts: &Fonts) -> Result<Vec<u8>, SheetError> {
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let tree = next.bump();
    pdf.catalog(next.bump()).pages(tree);
    pdf.document_info(next.bump()).title(TextStr(title)).creator(TextStr("Draughts"));
    let embedded = fonts.faces.iter().map(|face| embed(face, &mut pdf, &mut next)).collect::<Result<Vec<_>, _>>()?;
    let mut kids = Vec::new();
    for Page { paper, content, .. } in pages {
        let stream = next.bump();
        pdf.stream(stream, &compressed(&content.finish())).filter(Filter::FlateDecode);
        let id = next.bump();
        kids.push(id);
        let mut page = pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, paper.width(), paper.height())).contents(stream);
        let mut resources = page.resources();
        let mut names = resources.fonts();
        for (face, &font) in embedded.iter().enumerate() {
            names.pair(Name(font_name(face).as_bytes()), font);
        }
        names.finish();
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    Ok(pdf.finish())
}
