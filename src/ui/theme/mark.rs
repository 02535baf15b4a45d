//! The marks on the board, and the board's own proportions. Sizes are shares of a cell unless they say otherwise.

use egui::Color32;

use crate::game::Pen;

/// What the player may do.
pub(in crate::ui) const MAY: Color32 = Color32::WHITE;
/// What the player must do.
pub(in crate::ui) const MUST: Color32 = Color32::from_rgb(0xff, 0xd3, 0x5c);
pub(in crate::ui) const MISTAKE: Color32 = Color32::from_rgb(0x9c, 0x1c, 0x0e);
/// The outline of a mark, wherever its own colour does not stand out.
pub(in crate::ui) const INK: Color32 = Color32::from_rgb(0x1c, 0x12, 0x0a);
/// The dots between the stars on the Learn card.
pub(in crate::ui) const PATH: Color32 = Color32::from_rgb(0xd9, 0xb4, 0x5a);
pub(in crate::ui) const SHADOW: Color32 = Color32::from_black_alpha(60);
pub(in crate::ui) const FRAME_EDGE: Color32 = Color32::from_rgba_premultiplied(22, 22, 22, 22);
/// The contrast that a mark or a piece needs on its square.
pub(in crate::ui) const LEAST_CONTRAST: f32 = 3.0;

pub(in crate::ui) const OUTLINE: f32 = 0.016;
/// In points.
pub(in crate::ui) const THINNEST_LINE: f32 = 1.0;
pub(in crate::ui) const RING_RADIUS: f32 = 0.465;
pub(in crate::ui) const THIN_RING: f32 = 0.045;
pub(in crate::ui) const DUTY_RING: f32 = 0.06;
pub(in crate::ui) const THICK_RING: f32 = 0.095;
pub(in crate::ui) const DRAWN_RING: f32 = 0.075;
pub(in crate::ui) const DOT: f32 = 0.14;
pub(in crate::ui) const LANDING: f32 = 0.15;
pub(in crate::ui) const LANDING_RING: f32 = 0.05;
pub(in crate::ui) const ROUTE_DOT: f32 = 0.05;
pub(in crate::ui) const ROUTE_STEP: f32 = 0.25;
/// How far from a landing the dots of a route keep.
pub(in crate::ui) const ROUTE_CLEARANCE: f32 = 0.3;
pub(in crate::ui) const DESTINATION_DOTS: usize = 20;
pub(in crate::ui) const DESTINATION_DOT: f32 = 0.036;
pub(in crate::ui) const NUMBER: f32 = 0.26;
/// The radius of a numbered disc, and its place from the square's centre, where it hides no crown.
pub(in crate::ui) const BADGE: f32 = 0.19;
pub(in crate::ui) const BADGE_PLACE: [f32; 2] = [0.3, -0.3];
pub(in crate::ui) const BRACKET: f32 = 0.24;
pub(in crate::ui) const BRACKET_LINE: f32 = 0.06;
pub(in crate::ui) const CURSOR_LINE: f32 = 0.05;
pub(in crate::ui) const CURSOR_RADIUS: f32 = 0.1;
pub(in crate::ui) const ARROW_SHAFT: f32 = 0.13;
pub(in crate::ui) const ARROW_HEAD: f32 = 0.36;
pub(in crate::ui) const ARROW_WING: f32 = 0.2;
/// An arrow starts at the piece's edge, and so hides no crown.
pub(in crate::ui) const ARROW_START: f32 = 0.33;
pub(in crate::ui) const VICTIM_OPACITY: f32 = 0.58;
pub(in crate::ui) const JUMPED_OPACITY: f32 = 0.33;
pub(in crate::ui) const DESTINATION_OPACITY: f32 = 0.62;
pub(in crate::ui) const HELD_SCALE: f32 = 1.1;
pub(in crate::ui) const STEP_LIFT: f32 = 0.04;
pub(in crate::ui) const JUMP_LIFT: f32 = 0.16;
/// How far above its man a crown starts to come down.
pub(in crate::ui) const CROWN_DROP: f32 = 0.7;
pub(in crate::ui) const CROWN_HALO: f32 = 0.45;
pub(in crate::ui) const SLIDE_BACK_SECONDS: f64 = 0.18;
/// The hand that shows a move, and the tip of its finger as shares of that.
pub(in crate::ui) const HAND: f32 = 1.35;
pub(in crate::ui) const FINGERTIP: [f32; 2] = [0.3, 0.04];
/// The fewest cells across that the picture of a lesson has.
pub(in crate::ui) const FEWEST_CELLS: f32 = 3.0;
pub(in crate::ui) const STAR: f32 = 0.72;
pub(in crate::ui) const CONFETTI_COLOURS: [Color32; 5] = [
    Color32::from_rgb(0xff, 0xc9, 0x33),
    Color32::from_rgb(0xe2, 0x55, 0x3f),
    Color32::from_rgb(0x6c, 0xc3, 0xd5),
    Color32::from_rgb(0x8f, 0xce, 0x7d),
    Color32::WHITE,
];
/// The length of a piece of confetti, the size of a star among it, and how far they fall: shares of the board's edge.
pub(in crate::ui) const CONFETTI: f32 = 0.024;
pub(in crate::ui) const CONFETTI_STAR: f32 = 0.05;
pub(in crate::ui) const CONFETTI_FALL: f32 = 1.4;

/// The frame's width, its corners' radius and its shadow, as shares of the board's edge.
pub(in crate::ui) const FRAME: f32 = 0.03;
pub(in crate::ui) const FRAME_RADIUS: f32 = 0.018;
pub(in crate::ui) const SHADOW_DROP: f32 = 0.008;
pub(in crate::ui) const SHADOW_BLUR: f32 = 0.022;
/// The share of the frame's width that the evaluation bar leaves free on each side.
pub(in crate::ui) const BAR_MARGIN: f32 = 0.28;
pub(in crate::ui) const NAME: f32 = 0.16;
pub(in crate::ui) const LARGE_NAME: f32 = 0.26;
pub(in crate::ui) const NAME_INSET: [f32; 2] = [0.03, 0.0];
/// In points. Smaller cells are not rounded to whole pixels, which would leave too much to the frame.
pub(in crate::ui) const SMALLEST_ROUNDED_CELL: f32 = 34.0;
/// In points. On smaller cells the names would be unreadable.
pub(in crate::ui) const SMALLEST_NAMED_CELL: f32 = 26.0;
/// A piece's picture is made in this many sizes for each doubling, between these sizes in pixels.
pub(in crate::ui) const PICTURE_STEPS: f32 = 3.0;
pub(in crate::ui) const PICTURE_PIXELS: [f32; 2] = [8.0, 400.0];
/// In pixels of that picture.
pub(in crate::ui) const THINNEST_PIECE_LINE: f32 = 0.9;
/// A piece on a card that is nearer to it in contrast than this lies on a disc.
pub(in crate::ui) const LEAST_TOKEN_CONTRAST: f32 = 2.0;
pub(in crate::ui) const EXPORT_SCALE: f32 = 1.2;

pub(in crate::ui) fn ink_of(pen: Pen) -> Color32 {
    let [red, green, blue] = pen.rgb();
    Color32::from_rgb(red, green, blue)
}
