//! A position as an SVG picture.

use std::fmt::{self, Write};

use crate::rules::{Cell, Position, Rules, Side};

/// Red, green and blue.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rgb(pub(crate) [u8; 3]);

impl fmt::Display for Rgb {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

/// The colours of a diagram. Each pair is White's and Black's.
pub(crate) struct DiagramColours {
    pub(crate) frame: Rgb,
    pub(crate) light: Rgb,
    pub(crate) dark: Rgb,
    pub(crate) label: Rgb,
    pub(crate) faces: [Rgb; 2],
    pub(crate) rims: [Rgb; 2],
    pub(crate) outlines: [Rgb; 2],
    pub(crate) crowns: [Rgb; 2],
}

const CELL: u32 = 80;
const FRAME: u32 = 20;

/// The board with `bottom` nearest the reader.
pub(crate) fn to_svg(rules: &Rules, position: &Position, bottom: Side, colours: &DiagramColours) -> String {
    let mut svg = String::new();
    // Writing to a string cannot fail.
    draw(&mut svg, rules, position, bottom, colours).map_or_else(|_| String::new(), |()| svg)
}

fn draw(svg: &mut String, rules: &Rules, position: &Position, bottom: Side, colours: &DiagramColours) -> fmt::Result {
    let board = rules.board();
    let edge = u32::from(board.size()) * CELL + 2 * FRAME;
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{edge}" height="{edge}" viewBox="0 0 {edge} {edge}">"#
    )?;
    writeln!(svg, "<title>{}</title>", rules.fen(position))?;
    writeln!(svg, r#"<rect width="{edge}" height="{edge}" rx="10" fill="{}"/>"#, colours.frame)?;
    for cell in board.cells() {
        let Cell { row, column } = rules.as_seen_by(bottom, cell);
        let (x, y) = (FRAME + u32::from(column) * CELL, FRAME + u32::from(row) * CELL);
        let fill = if board.is_dark(cell) { colours.dark } else { colours.light };
        writeln!(svg, r#"<rect x="{x}" y="{y}" width="{CELL}" height="{CELL}" fill="{fill}"/>"#)?;
        let Some(square) = board.square_at(cell) else { continue };
        let (name, label) = (board.name(square), colours.label);
        writeln!(
            svg,
            r#"<text x="{}" y="{}" font-family="Inter, sans-serif" font-size="12" fill="{label}">{name}</text>"#,
            x + 3,
            y + 13
        )?;
        let Some(piece) = position.piece_at(square) else { continue };
        let [face, rim, outline, crown] =
            [colours.faces, colours.rims, colours.outlines, colours.crowns].map(|pair| pair[piece.side.index()]);
        writeln!(svg, r#"<g transform="translate({} {})" stroke="{outline}">"#, x + CELL / 2, y + CELL / 2)?;
        for top in if piece.is_king() { &[3, -7][..] } else { &[-2][..] } {
            writeln!(svg, r#"<ellipse cy="{}" rx="33" ry="28" fill="{rim}"/>"#, top + 6)?;
            writeln!(svg, r#"<ellipse cy="{top}" rx="33" ry="28" fill="{face}"/>"#)?;
        }
        if piece.is_king() {
            writeln!(svg, r#"<path d="M-14 4-18-15-8-7 0-20 8-7 18-15 14 4Z" fill="{crown}" stroke="none"/>"#)?;
        } else {
            writeln!(svg, r#"<ellipse cy="-2" rx="22" ry="18" fill="none" opacity=".3"/>"#)?;
        }
        writeln!(svg, "</g>")?;
    }
    writeln!(svg, "</svg>")
}
