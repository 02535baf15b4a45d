//! Problems, six to a page.

use super::board::{Frame, LABEL_ROOM};
use super::content::Sheet;
use super::fonts::Fonts;
use super::page::{Anchor, FOOT, MARGIN, Page, TOP};
use super::paper::Paper;
use super::text::{Line, height_of};
use crate::rules::Piece;

const COLUMNS: usize = 2;
const ROWS: usize = 3;
pub(super) const PROBLEMS_A_PAGE: usize = COLUMNS * ROWS;

/// The words round one board.
struct Captions {
    title: Vec<Line>,
    task: Vec<Line>,
    note: Vec<Line>,
}

/// All boards are of one size: the largest that leaves room for the longest captions.
pub(super) fn problem_pages(sheet: &Sheet, paper: Paper, fonts: &mut Fonts) -> Vec<Page> {
    const TITLE_ROOM: f32 = 15.5;
    const ROW_GAP: f32 = 10.0;
    /// For a child's handwriting, above the line for the answer.
    const ANSWER_ROOM: f32 = 18.0;
    /// The piece that shows who is to move, and the space after it.
    const MARK: f32 = 11.0;
    const MARK_ROOM: f32 = 15.0;
    let problems = &sheet.problems;
    let name_line = format!("{} {}", sheet.name_label, "_".repeat(36));
    let width = (paper.width() - 2.0 * MARGIN) / COLUMNS as f32;
    let height = (paper.height() - TOP - FOOT + ROW_GAP) / ROWS as f32;
    let text_width = width - 16.0;
    let captions = problems.iter().map(|problem| Captions {
        title: fonts.fitted(&problem.title, text_width, 1),
        task: fonts.fitted(&problem.diagram.caption, text_width - MARK_ROOM, 1),
        note: fonts.fitted(&problem.note, text_width, 4),
    });
    let captions: Vec<_> = captions.collect();
    let below = captions.iter().map(|it| height_of(&it.task) + height_of(&it.note)).fold(0.0, f32::max);
    let edge = height - TITLE_ROOM - 2.0 * LABEL_ROOM - below - ANSWER_ROOM - ROW_GAP;

    let mut pages = Vec::new();
    for (problems, captions) in problems.chunks(PROBLEMS_A_PAGE).zip(captions.chunks(PROBLEMS_A_PAGE)) {
        let mut page = Page::new(paper, MARGIN, [&sheet.title, &name_line], fonts);
        for (place, (problem, captions)) in problems.iter().zip(captions).enumerate() {
            let middle = MARGIN + ((place % COLUMNS) as f32 + 0.5) * width;
            let top = TOP + (place / COLUMNS) as f32 * height;
            let frame = Frame { left: middle - edge / 2.0, top: top + TITLE_ROOM + LABEL_ROOM, edge };
            page.write_lines(&captions.title, Anchor::Middle(middle), top);
            page.draw_board(&problem.diagram, frame, fonts);

            let task_top = frame.top + edge + LABEL_ROOM + 1.0;
            let task_left = middle - (captions.task.first().map_or(0.0, Line::width) + MARK_ROOM) / 2.0;
            let note_top = page.write_lines(&captions.task, Anchor::Left(task_left + MARK_ROOM), task_top);
            let mover = Piece::man(problem.diagram.position.turn());
            page.draw_piece(mover, [task_left + MARK / 2.0, (task_top + note_top) / 2.0], MARK);
            page.write_lines(&captions.note, Anchor::Middle(middle), note_top);
            page.rule(frame.left, edge, top + height - ROW_GAP, 0.3);
        }
        pages.push(page);
    }
    pages
}
