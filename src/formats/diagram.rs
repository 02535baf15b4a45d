//! Positions and pieces as SVG pictures. The window's pieces are drawn from here too.

use std::fmt;

use crate::game::Drawing;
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
    pub(crate) shine: Rgb,
    pub(crate) rim: Rgb,
    pub(crate) outline: Rgb,
    pub(crate) groove: Rgb,
    pub(crate) crown: Rgb,
}

pub(crate) struct DiagramColours {
    pub(crate) frame: Rgb,
    pub(crate) light: Rgb,
    pub(crate) dark: Rgb,
    pub(crate) name_on_light: Rgb,
    pub(crate) name_on_dark: Rgb,
    /// White's and Black's.
    pub(crate) pieces: [PieceInks; 2],
}

const CELL: u32 = 100;
const FRAME: u32 = 24;
/// The width of a piece's outline on a board of ordinary size, in hundredths of a cell.
pub(crate) const FINE_LINE: f32 = 1.2;
/// The edge of the picture of one piece, in cells. A shadow reaches past the piece's own cell.
pub(crate) const PIECE_PICTURE: f32 = 1.12;
const SHADOW: &str = r#"<radialGradient id="shadow"><stop offset=".76" stop-opacity=".45"/><stop offset=".88" stop-opacity=".16"/><stop offset="1" stop-opacity="0"/></radialGradient>"#;

impl PieceInks {
    /// The edge of a cell, in the units of a drawing.
    pub(crate) const CELL: f32 = CELL as f32;
}

/// One piece alone, with outlines that are `line` hundredths of a cell wide.
pub(crate) fn piece_to_svg(rank: Rank, inks: &PieceInks, line: f32) -> String {
    let edge = PIECE_PICTURE * CELL as f32;
    let piece = piece([edge / 2.0; 2], rank, inks, line);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{edge}" height="{edge}">{SHADOW}{}{piece}</svg>"#,
        lighting(inks)
    )
}

fn lighting_id(inks: &PieceInks) -> String {
    inks.face.to_string().replace('#', "face-")
}

/// Light from the upper left, on the face of a piece.
fn lighting(inks: &PieceInks) -> String {
    let stops = format!(r#"<stop stop-color="{}"/><stop offset="1" stop-color="{}"/>"#, inks.shine, inks.face);
    format!(r#"<radialGradient id="{}" cx=".38" cy=".32" r=".68">{stops}</radialGradient>"#, lighting_id(inks))
}

/// A disc with an edge, grooves and a soft shadow, seen from a little in front. A king is two, with a crown.
fn piece([x, y]: [f32; 2], rank: Rank, inks: &PieceInks, line: f32) -> String {
    let PieceInks { rim, outline, groove, crown, .. } = inks;
    let oval = |y: f32, share: f32, paint: &str| {
        format!(r#"<ellipse cy="{y}" rx="{:.1}" ry="{:.1}" {paint}/>"#, 40.5 * share, 37.8 * share)
    };
    let disc = |y: f32| {
        let body = format!("M-40.5 {y}v6a40.5 37.8 0 0 0 81 0v-6a40.5 37.8 0 0 0-81 0z");
        let face = oval(y, 1.0, &format!(r#"fill="url(#{})""#, lighting_id(inks)));
        format!(r#"<path d="{body}" fill="{rim}"/>{face}<path d="{body}" fill="none" stroke="{outline}"/>"#)
    };
    let groove =
        |y, share| oval(y, share, &format!(r#"fill="none" stroke="{groove}" stroke-width="{:.1}""#, 1.4 * line));
    let base = if rank == Rank::King { 2.5 } else { -3.0 };
    let shadow = oval(base + 8.5, 1.17, r#"fill="url(#shadow)""#);
    let above = match rank {
        Rank::Man => groove(base, 0.72) + &groove(base, 0.44),
        Rank::King => {
            let points = "M-17 4-21.5-18-9.5-9.5 0-25 9.5-9.5 21.5-18 17 4z";
            let crown = format!(
                r#"<path d="{points}" fill="{crown}" stroke="{crown}" stroke-width="2" stroke-linejoin="round"/>"#
            );
            disc(-9.0) + &groove(-9.0, 0.8) + &crown
        }
    };
    format!(r#"<g transform="translate({x} {y})" stroke-width="{line}">{shadow}{}{above}</g>"#, disc(base))
}

/// Writes the name of a square in letters of this size, as one element with these attributes.
pub(crate) type Lettering = fn(name: &str, size: f32, attributes: &str) -> String;

/// Names as text, which stays text wherever the picture goes.
pub(crate) fn as_text(name: &str, size: f32, attributes: &str) -> String {
    format!(r#"<text {attributes} font-family="Inter, sans-serif" font-size="{size}">{name}</text>"#)
}

/// The corners of an arrow between the middles of two squares whose edges are `side` long.
pub(super) fn arrow_outline([x, y]: [f32; 2], to: [f32; 2], side: f32) -> impl Iterator<Item = [f32; 2]> {
    let [across, down] = [to[0] - x, to[1] - y];
    let length = across.hypot(down);
    let neck = length - 0.45 * side;
    let half = [[0.25 * side, 0.08 * side], [neck, 0.08 * side], [neck, 0.26 * side]];
    let other_half = half.into_iter().rev().map(|[along, aside]| [along, -aside]);
    let [cosine, sine] = [across / length, down / length];
    let corners = half.into_iter().chain([[length, 0.0]]).chain(other_half);
    corners.map(move |[along, aside]| [x + along * cosine - aside * sine, y + along * sine + aside * cosine])
}

/// An arrow or a ring, with a white edge that parts it from the board.
fn drawing(drawing: Drawing, from: [f32; 2], to: [f32; 2]) -> String {
    let colour = Rgb(drawing.pen.rgb());
    if drawing.is_ring() {
        let ring = format!(r#"<circle cx="{}" cy="{}" r="44" fill="none""#, from[0], from[1]);
        return format!(r#"{ring} stroke="white" stroke-width="11"/>{ring} stroke="{colour}" stroke-width="8"/>"#);
    }
    let points: Vec<_> = arrow_outline(from, to, CELL as f32).map(|[x, y]| format!("{x:.1},{y:.1}")).collect();
    format!(r#"<polygon points="{}" fill="{colour}" stroke="white" stroke-width="1.6"/>"#, points.join(" "))
}

/// The board with `bottom` nearest the reader.
pub(crate) fn to_svg(
    rules: &Rules,
    position: &Position,
    drawings: &[Drawing],
    bottom: Side,
    colours: &DiagramColours,
    lettering: Lettering,
) -> String {
    let board = rules.board();
    let edge = u32::from(board.size()) * CELL + 2 * FRAME;
    let corner = |cell| {
        let Cell { row, column } = rules.as_seen_by(bottom, cell);
        [column, row].map(|count| FRAME + u32::from(count) * CELL)
    };
    let middle = |square| corner(board.cell(square)).map(|at| (at + CELL / 2) as f32);
    let lights = colours.pieces.each_ref().map(lighting).concat();
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{edge}" height="{edge}" viewBox="0 0 {edge} {edge}">"#
        ),
        format!("<title>{}</title>{SHADOW}{lights}", rules.fen(position)),
        format!(r#"<rect width="{edge}" height="{edge}" rx="10" fill="{}"/>"#, colours.frame),
    ];
    let mut pieces = Vec::new();
    for cell in board.cells() {
        let [x, y] = corner(cell);
        let fill = if board.is_dark(cell) { colours.dark } else { colours.light };
        lines.push(format!(r#"<rect x="{x}" y="{y}" width="{CELL}" height="{CELL}" fill="{fill}"/>"#));
        let Some(square) = board.square_at(cell) else { continue };
        let label = if board.is_dark(cell) { colours.name_on_dark } else { colours.name_on_light };
        let attributes = format!(r#"transform="translate({} {})" fill="{label}""#, x + 3, y + 16);
        lines.push(lettering(&board.name(square), 15.0, &attributes));
        if let Some(standing) = position.piece_at(square) {
            pieces.push((y, piece(middle(square), standing.rank, &colours.pieces[standing.side.index()], FINE_LINE)));
        }
    }
    // After all the squares and from the top down, so that nothing cuts off a shadow.
    pieces.sort();
    lines.extend(pieces.into_iter().map(|(_, piece)| piece));
    lines.extend(drawings.iter().map(|&it| drawing(it, middle(it.from), middle(it.to))));
    lines.join("\n") + "\n</svg>\n"
}
