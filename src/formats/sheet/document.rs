//! The pages of a sheet, put together as one PDF file.

use krilla::Document;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;

use super::columns::{Measure, article_pages};
use super::content::Sheet;
use super::error::{MOST_PAGES, SheetError};
use super::fonts::{FontChoice, Fonts};
use super::page::Page;
use super::paper::Paper;
use super::problems::{PROBLEMS_A_PAGE, problem_pages};

/// A finished sheet.
#[derive(Debug)]
pub(crate) struct Printed {
    pub(crate) pdf: Vec<u8>,
    pub(crate) pages: usize,
    /// The letters that no font has. They are printed as boxes, but can still be searched for and copied.
    pub(crate) missing: Vec<char>,
}

pub(crate) fn to_pdf(sheet: &Sheet, paper: Paper, fonts: FontChoice) -> Result<Printed, SheetError> {
    if sheet.problems.len() > MOST_PAGES * PROBLEMS_A_PAGE {
        return Err(SheetError::TooLong);
    }
    let mut fonts = Fonts::new(fonts);
    let measure = |is_little| if is_little { Measure::ONE_COLUMN } else { Measure::TWO_COLUMNS };
    let mut pages =
        article_pages(&sheet.games, [&sheet.title, ""], measure(sheet.games.len() == 1), paper, &mut fonts)?;
    pages.extend(problem_pages(sheet, paper, &mut fonts));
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
    let pdf = assemble(pages, &sheet.title)?;
    Ok(Printed { pdf, pages: count, missing: fonts.missing.into_iter().collect() })
}

pub(super) fn assemble(pages: Vec<Page>, title: &str) -> Result<Vec<u8>, SheetError> {
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.to_owned()).creator("Draughts".to_owned()));
    for page in pages {
        let size = PageSettings::from_wh(page.paper.width(), page.paper.height()).unwrap_or_default();
        page.draw_on(&mut document.start_page_with(size).surface());
    }
    document.finish().map_err(|error| SheetError::Font(error.to_string()))
}
