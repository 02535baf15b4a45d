//! A diagram, in black and white but for its arrows and rings. Dark squares are hatched, since a photocopier turns grey into blotches.

use krilla::geom::{Path, PathBuilder, Rect, Transform};

use super::content::{Diagram, Paragraph, Style};
use super::fonts::Fonts;
use super::page::{Anchor, BLACK, Ink, Page, WHITE};
use crate::formats::diagram::arrow_outline;
use crate::rules::{Cell, Numbering, Piece, Side};

/// The room round a board that the names of its squares take.
pub(super) const LABEL_ROOM: f32 = 10.0;

/// Where a board stands.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) edge: f32,
}

impl Page {
    pub(super) fn draw_board(&mut self, diagram: &Diagram, frame: Frame, fonts: &mut Fonts) {
        let rules = &diagram.rules;
        let board = rules.board();
        let side = frame.edge / f32::from(board.size());
        let corner = |cell| {
            let Cell { row, column } = rules.as_seen_by(diagram.bottom, cell);
            [frame.left + f32::from(column) * side, frame.top + f32::from(row) * side]
        };
        let squares = || board.cells().filter_map(|cell| Some((board.square_at(cell)?, corner(cell))));

        let played = outline(squares().map(|(_, corner)| corner), [side; 2]);
        // Where every square is played, the board has no colours.
        if board.corner().is_some() {
            self.paint(hatching(frame, side), Ink { only_within: played, ..Ink::line(0.35) });
        } else {
            self.paint(played, Ink::line(0.4));
        }
        self.paint(outline([[frame.left, frame.top]], [frame.edge; 2]), Ink::line(1.1));
        for (square, [x, y]) in squares() {
            if let Some(piece) = diagram.position.piece_at(square) {
                self.draw_piece(piece, [x + side / 2.0, y + side / 2.0], side);
            }
        }
        for drawing in &diagram.drawings {
            let [from, to] = [drawing.from, drawing.to].map(|it| corner(board.cell(it)).map(|at| at + side / 2.0));
            let shape = || if drawing.is_ring() { ring(from, side) } else { polygon(arrow_outline(from, to, side)) };
            self.paint(shape(), Ink { line: Some((WHITE, 0.12 * side)), ..Ink::default() });
            self.fill_in_colour(shape(), drawing.pen.rgb());
        }
        self.name_squares(diagram, frame, fonts);
    }

    /// A disc with a ring on it, or a crown for a king, in a square with edges of `side`.
    pub(super) fn draw_piece(&mut self, piece: Piece, [x, y]: [f32; 2], side: f32) {
        let (body, ink) = if piece.side == Side::White { (WHITE, BLACK) } else { (BLACK, WHITE) };
        let scale = side / 100.0;
        let mut paint = |path: Option<Path>, fill, line: Option<(u8, f32)>| {
            let placed = path.and_then(|path| path.transform(Transform::from_row(scale, 0.0, 0.0, scale, x, y)));
            let line = line.map(|(shade, width)| (shade, width * scale));
            self.paint(placed, Ink { fill, line, only_within: None });
        };
        // A white rim parts the piece from the hatching.
        paint(circle(47.5), Some(WHITE), None);
        paint(circle(39.5), Some(body), Some((BLACK, 5.0)));
        if piece.is_king() {
            // The crown is white on both sides, so that a white king never looks dark.
            paint(crown(), Some(WHITE), Some((ink, 4.2)));
        } else {
            paint(circle(25.0), None, Some((ink, 3.0)));
        }
    }

    /// Letters stand under the board and ranks beside it. A number stands beside each square on the edge.
    fn name_squares(&mut self, diagram: &Diagram, frame: Frame, fonts: &mut Fonts) {
        const GAP: f32 = 3.0;
        let rules = &diagram.rules;
        let board = rules.board();
        let last = board.size() - 1;
        let side = frame.edge / f32::from(board.size());
        let mut label = |text: &str, anchor, middle| {
            for line in fonts.lines(&Paragraph::of(Style::Label, text), frame.edge, 1.0) {
                self.write(&line, anchor, middle);
            }
        };
        let left = Anchor::Right(frame.left - GAP);
        let below = frame.top + frame.edge + GAP + 2.6;
        for seen in board.cells() {
            let Some(square) = board.square_at(rules.as_seen_by(diagram.bottom, seen)) else { continue };
            let name = board.name(square);
            let x = Anchor::Middle(frame.left + (f32::from(seen.column) + 0.5) * side);
            let y = frame.top + (f32::from(seen.row) + 0.5) * side;
            if board.numbering() == Numbering::Algebraic {
                // Every row and column has a square among its first two cells.
                let reach = u8::from(board.corner().is_some());
                let (file, rank) = name.split_at(1);
                if seen.column <= reach {
                    label(rank, left, y);
                }
                if seen.row >= last - reach {
                    label(file, x, below);
                }
            } else if seen.row == 0 {
                label(&name, x, frame.top - GAP - 2.6);
            } else if seen.row == last {
                label(&name, x, below);
            } else if seen.column == 0 {
                label(&name, left, y);
            } else if seen.column == last {
                label(&name, Anchor::Left(frame.left + frame.edge + GAP), y);
            }
        }
    }
}

/// Rectangles with these top left corners.
pub(super) fn outline(corners: impl IntoIterator<Item = [f32; 2]>, [width, height]: [f32; 2]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for [x, y] in corners {
        path.push_rect(Rect::from_xywh(x, y, width, height)?);
    }
    path.finish()
}

fn hatching(frame: Frame, side: f32) -> Option<Path> {
    const SPACING: f32 = 2.7;
    // A whole number of lines to a square makes all squares alike.
    let step = side / (side / SPACING).round();
    let mut path = PathBuilder::new();
    for line in 0..(2.0 * frame.edge / step) as u16 {
        let x = frame.left + (f32::from(line) + 0.5) * step;
        path.move_to(x, frame.top);
        path.line_to(x - frame.edge, frame.top + frame.edge);
    }
    path.finish()
}

fn ring([x, y]: [f32; 2], side: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    add_circle(&mut path, 0.52 * side);
    add_circle(&mut path, 0.39 * side);
    path.finish()?.transform(Transform::from_translate(x, y))
}

fn crown() -> Option<Path> {
    polygon([[-18.0, 15.0], [-24.0, -13.0], [-10.5, -2.0], [0.0, -21.0], [10.5, -2.0], [24.0, -13.0], [18.0, 15.0]])
}

fn polygon(corners: impl IntoIterator<Item = [f32; 2]>) -> Option<Path> {
    let mut corners = corners.into_iter();
    let [x, y] = corners.next()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    corners.for_each(|[x, y]| path.line_to(x, y));
    path.close();
    path.finish()
}

fn circle(radius: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    add_circle(&mut path, radius);
    path.finish()
}

fn add_circle(path: &mut PathBuilder, radius: f32) {
    /// How far the handles of a quarter circle reach, as a share of the radius.
    const HANDLE: f32 = 0.5523;
    let handle = radius * HANDLE;
    path.move_to(radius, 0.0);
    path.cubic_to(radius, handle, handle, radius, 0.0, radius);
    path.cubic_to(-handle, radius, -radius, handle, -radius, 0.0);
    path.cubic_to(-radius, -handle, -handle, -radius, 0.0, -radius);
    path.cubic_to(handle, -radius, radius, -handle, radius, 0.0);
    path.close();
}
