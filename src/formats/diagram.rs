//! Positions and pieces as SVG pictures. The window's pieces are drawn from here too.

use std::fmt::{self, Write};

use crate::rules::{Cell, Position, Rank, Rules, Side};

/// Red, green and blue.
#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Rgb(pub(crate) [u8; 3]);

impl fmt::Display for Rgb {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

/// The colours of one side's pieces.
#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct PieceInks {
    pub(crate) face: Rgb,
    pub(crate) rim: Rgb,
    pub(crate) outline: Rgb,
    pub(crate) groove: Rgb,
    pub(crate) crown: Rgb,
}

pub(crate) struct DiagramColours {
    pub(crate) frame: Rgb,
    pub(crate) light: Rgb,
    pub(crate) dark: Rgb,
    pub(crate) label: Rgb,
    /// White's and Black's.
    pub(crate) pieces: [PieceInks; 2],
}

const CELL: u32 = 100;
const FRAME: u32 = 24;
/// The width of a piece's outline on a board of ordinary size, in hundredths of a cell.
pub(crate) const FINE_LINE: f32 = 1.55;
/// The edge of the picture of one piece, in cells. A king's shadow reaches past its own cell.
pub(crate) const PIECE_PICTURE: f32 = 1.12;
/// Light from the upper left.
const SHEEN: &str = r##"<radialGradient id="sheen" fx=".35" fy=".3"><stop stop-color="#fff" stop-opacity=".11"/><stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient>"##;

/// One piece alone, with outlines that are `line` hundredths of a cell wide.
pub(crate) fn piece_to_svg(rank: Rank, inks: &PieceInks, line: f32) -> String {
    let (edge, middle) = (PIECE_PICTURE * CELL as f32, PIECE_PICTURE * CELL as f32 / 2.0);
    let piece = piece((middle, middle), rank, inks, line);
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{edge}" height="{edge}">{SHEEN}{piece}</svg>"#)
}

/// A disc with an edge, grooves and a soft shadow, seen from a little in front. A king is two, with a crown.
fn piece((x, y): (f32, f32), rank: Rank, inks: &PieceInks, line: f32) -> String {
    let PieceInks { face, rim, outline, groove, crown } = inks;
    let oval = |y: f32, share: f32, paint: &str| {
        format!(r#"<ellipse cy="{y}" rx="{:.1}" ry="{:.1}" {paint}/>"#, 42.0 * share, 36.5 * share)
    };
    let disc = |y: f32| {
        let body = format!("M-42 {y}v8.5a42 36.5 0 0 0 84 0v-8.5a42 36.5 0 0 0-84 0z");
        let top = oval(y, 1.0, &format!(r#"fill="{face}" stroke="{outline}" stroke-opacity=".45""#));
        let sheen = oval(y, 0.95, r#"fill="url(#sheen)""#);
        format!(r#"<path d="{body}" fill="{rim}"/>{top}{sheen}<path d="{body}" fill="none" stroke="{outline}"/>"#)
    };
    let groove =
        |y, share| oval(y, share, &format!(r#"fill="none" stroke="{groove}" stroke-width="{:.1}""#, 1.3 * line));
    let (base, top) = if rank == Rank::King { (2.0, -11.5) } else { (-4.5, -4.5) };
    let shadow = [1.09, 1.045, 1.0].map(|spread| oval(base + 10.5, spread, r#"cx="1.2" fill-opacity=".095""#)).concat();
    let above = match rank {
        Rank::Man => groove(top, 0.7) + &groove(top, 0.44),
        Rank::King => {
            let jewels = [(-20, -22.5), (0, -28.5), (20, -22.5)]
                .map(|(x, y)| format!(r#"<circle cx="{x}" cy="{y}" r="2.8" fill="{crown}"/>"#));
            let points = format!(
                r#"<path d="M-15-3-20-22.5-7.5-15.5 0-28.5 7.5-15.5 20-22.5 15-3zM-15-1h30v4h-30z" fill="{crown}"/>"#
            );
            disc(top) + &groove(top, 0.82) + &points + &jewels.concat()
        }
    };
    format!(r#"<g transform="translate({x} {y})" stroke-width="{line}">{shadow}{}{above}</g>"#, disc(base))
}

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
    writeln!(svg, "<title>{}</title>{SHEEN}", rules.fen(position))?;
    writeln!(svg, r#"<rect width="{edge}" height="{edge}" rx="10" fill="{}"/>"#, colours.frame)?;
    let mut pieces = Vec::new();
    for cell in board.cells() {
        let Cell { row, column } = rules.as_seen_by(bottom, cell);
        let (x, y) = (FRAME + u32::from(column) * CELL, FRAME + u32::from(row) * CELL);
        let fill = if board.is_dark(cell) { colours.dark } else { colours.light };
        writeln!(svg, r#"<rect x="{x}" y="{y}" width="{CELL}" height="{CELL}" fill="{fill}"/>"#)?;
        let Some(square) = board.square_at(cell) else { continue };
        let (name, label) = (board.name(square), colours.label);
        writeln!(
            svg,
            r#"<text x="{}" y="{}" font-family="Inter, sans-serif" font-size="15" fill="{label}">{name}</text>"#,
            x + 3,
            y + 16
        )?;
        if let Some(standing) = position.piece_at(square) {
            let middle = ((x + CELL / 2) as f32, (y + CELL / 2) as f32);
            pieces.push((y, piece(middle, standing.rank, &colours.pieces[standing.side.index()], FINE_LINE)));
        }
    }
    // After all the squares and from the top down, so that nothing cuts off a shadow.
    pieces.sort();
    pieces.iter().try_for_each(|(_, piece)| writeln!(svg, "{piece}"))?;
    writeln!(svg, "</svg>")
}
