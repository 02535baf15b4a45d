//! A diagram in black and white alone. Dark squares are hatched, since a photocopier turns grey into blotches.

use pdf_writer::Content;
use pdf_writer::types::LineJoinStyle;

use super::content::{Diagram, Paragraph, Style};
use super::fonts::Fonts;
use super::page::{Anchor, Page};
use crate::rules::{Cell, Numbering, Piece, Side};

/// The room round a board that the names of its squares take.
pub(super) const LABEL_ROOM: f32 = 10.0;

const BLACK: f32 = 0.0;
const WHITE: f32 = 1.0;

/// Where a board stands.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) edge: f32,
}

impl Page {
    /// The side that starts a normal game is at the bottom, as it is in the window.
    pub(super) fn draw_board(&mut self, diagram: &Diagram, frame: Frame, fonts: &mut Fonts) {
        let rules = &diagram.rules;
        let board = rules.board();
        let side = frame.edge / f32::from(board.size());
        let corner = |cell| {
            let Cell { row, column } = rules.as_seen_by(rules.first, cell);
            [frame.left + f32::from(column) * side, frame.top + f32::from(row) * side]
        };
        let squares = || board.cells().filter_map(|cell| Some((board.square_at(cell)?, corner(cell))));

        let content = self.content.save_state();
        for (_, [x, y]) in squares() {
            content.rect(x, y, side, side);
        }
        // Where every square is played, the board has no colours.
        if board.corner().is_some() {
            hatch(content.clip_nonzero().end_path(), frame, side);
        } else {
            content.set_line_width(0.4).stroke();
        }
        content.restore_state();
        content.set_line_width(1.1).rect(frame.left, frame.top, frame.edge, frame.edge).stroke();
        for (square, [x, y]) in squares() {
            if let Some(piece) = diagram.position.piece_at(square) {
                draw_piece(content, piece, [x + side / 2.0, y + side / 2.0], side);
            }
        }
        self.name_squares(diagram, frame, fonts);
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
                self.write(&line, anchor, middle, fonts);
            }
        };
        let left = Anchor::Right(frame.left - GAP);
        let below = frame.top + frame.edge + GAP + 2.6;
        for seen in board.cells() {
            let Some(square) = board.square_at(rules.as_seen_by(rules.first, seen)) else { continue };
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

fn hatch(content: &mut Content, frame: Frame, side: f32) {
    const SPACING: f32 = 2.7;
    // A whole number of lines to a square makes all squares alike.
    let step = side / (side / SPACING).round();
    content.set_line_width(0.35);
    for line in 0..(2.0 * frame.edge / step) as u16 {
        let x = frame.left + (f32::from(line) + 0.5) * step;
        content.move_to(x, frame.top).line_to(x - frame.edge, frame.top + frame.edge);
    }
    content.stroke();
}

/// A disc with a ring on it, or a crown for a king, in a square with edges of `side`.
pub(super) fn draw_piece(content: &mut Content, piece: Piece, [x, y]: [f32; 2], side: f32) {
    const CROWN: [[f32; 2]; 7] =
        [[-18.0, 15.0], [-24.0, -13.0], [-10.5, -2.0], [0.0, -21.0], [10.5, -2.0], [24.0, -13.0], [18.0, 15.0]];
    let (body, ink) = if piece.side == Side::White { (WHITE, BLACK) } else { (BLACK, WHITE) };
    let scale = side / 100.0;
    content.save_state().transform([scale, 0.0, 0.0, scale, x, y]);
    // A white rim parts the piece from the hatching.
    circle(content.set_fill_gray(WHITE), 47.5).fill_nonzero();
    circle(content.set_fill_gray(body).set_line_width(5.0), 39.5).fill_nonzero_and_stroke();
    content.set_stroke_gray(ink).set_line_width(3.0);
    if piece.is_king() {
        // The crown is white on both sides, so that a white king never looks dark.
        content.set_fill_gray(WHITE).set_line_width(4.2);
        content.set_line_join(LineJoinStyle::RoundJoin).move_to(0.0, 15.0);
        for [x, y] in CROWN {
            content.line_to(x, y);
        }
        content.close_fill_nonzero_and_stroke();
    } else {
        circle(content, 25.0).stroke();
    }
    content.restore_state();
}

fn circle(content: &mut Content, radius: f32) -> &mut Content {
    /// How far the handles of a quarter circle reach, as a share of the radius.
    const HANDLE: f32 = 0.5523;
    let handle = radius * HANDLE;
    content
        .move_to(radius, 0.0)
        .cubic_to(radius, handle, handle, radius, 0.0, radius)
        .cubic_to(-handle, radius, -radius, handle, -radius, 0.0)
        .cubic_to(-radius, -handle, -handle, -radius, 0.0, -radius)
        .cubic_to(handle, -radius, radius, -handle, radius, 0.0)
        .close_path()
}
