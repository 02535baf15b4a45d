//! Painting the pieces, at rest and in motion.

use std::f32::consts::PI;

use egui::emath::easing::{quadratic_in, quadratic_in_out};
use egui::{Painter, Pos2, Rect, Stroke, lerp, vec2};

use super::frame::BoardFrame;
use crate::app::board::MotionFrame;
use crate::rules::{Piece, Removal, SquareSet};
use crate::ui::theme::mark;
use crate::ui::widgets::paint_piece;

/// The pieces that one player has captured.
#[derive(Clone, Copy)]
pub(in crate::ui) struct Pile {
    /// Where the next one goes.
    pub(in crate::ui) place: Rect,
    pub(in crate::ui) is_empty: bool,
}

pub(super) fn paint_one(painter: &Painter, frame: &BoardFrame, centre: Pos2, scale: f32, piece: Piece, opacity: f32) {
    let mut painter = painter.clone();
    painter.multiply_opacity(opacity);
    paint_piece(&painter, centre, frame.cell * scale, piece.rank, frame.colours.pieces(piece.side));
}

/// Paints from the top of the screen down, so that no shadow falls on a piece in front.
pub(super) fn paint_at_rest(painter: &Painter, frame: &BoardFrame, hidden: SquareSet) {
    let scene = frame.scene;
    let victims = scene.victims();
    let mut squares: Vec<_> = (scene.position.occupied() - hidden).iter().collect();
    squares.sort_by_key(|&square| frame.seen(scene.rules.board().cell(square)).row);
    for square in squares {
        let opacity = if scene.jumped.contains(square) {
            mark::JUMPED_OPACITY
        } else if victims.contains(square) {
            mark::VICTIM_OPACITY
        } else {
            1.0
        };
        if let Some(piece) = scene.position.piece_at(square) {
            paint_one(painter, frame, frame.centre(square), 1.0, piece, opacity);
        }
    }
    if let Some((square, piece)) = scene.destination.filter(|&(square, _)| !scene.position.occupied().contains(square))
    {
        paint_one(painter, frame, frame.centre(square), 1.0, piece, mark::DESTINATION_OPACITY);
    }
}

/// The squares whose pieces [`paint_in_motion`] paints.
pub(super) fn in_motion(moment: &MotionFrame) -> SquareSet {
    moment.motion.victims.iter().map(|victim| victim.square).chain(moment.motion.path.last().copied()).collect()
}

/// `piles` are where White's and Black's captured pieces lie, on a screen that has them. Returns where the piece is.
pub(super) fn paint_in_motion(
    painter: &Painter,
    frame: &BoardFrame,
    moment: &MotionFrame,
    piles: Option<[Pile; 2]>,
) -> Pos2 {
    let motion = &moment.motion;
    let side = motion.piece.side;
    let flown = quadratic_in_out(moment.settled);
    let jumped_opacity = if frame.scene.rules.removal == Removal::AtOnce { 0.0 } else { mark::JUMPED_OPACITY };
    for victim in &motion.victims {
        let faded = (2.0 * (moment.hops_done - victim.hops as f32) + 1.0).clamp(0.0, 1.0);
        let opacity = lerp(1.0..=jumped_opacity, faded);
        let place = frame.centre(victim.square);
        let (centre, scale, opacity) = match piles.map(|piles| piles[side.index()].place) {
            _ if !motion.aftermath.takes_victims => (place, 1.0, opacity),
            Some(pile) => {
                let scale = lerp(1.0..=pile.height() / frame.cell, flown);
                (place.lerp(pile.center(), flown), scale, lerp(opacity..=1.0, flown.sqrt()))
            }
            None => (place, 1.0, opacity * (1.0 - flown)),
        };
        paint_one(painter, frame, centre, scale, victim.piece, opacity);
    }

    let stop =
        |index: usize| motion.path.get(index).or(motion.path.last()).map_or(Pos2::ZERO, |&square| frame.centre(square));
    let hop = moment.hops_done as usize;
    let share = moment.hops_done.fract();
    let lift = (share * PI).sin() * if motion.victims.is_empty() { mark::STEP_LIFT } else { mark::JUMP_LIFT };
    let point = stop(hop).lerp(stop(hop + 1), quadratic_in_out(share));
    paint_one(painter, frame, point - vec2(0.0, lift * frame.cell), 1.0 + lift, motion.piece, 1.0);
    if motion.aftermath.crowns && moment.settled > 0.0 {
        let pile =
            piles.map(|piles| piles[(!side).index()]).filter(|it| frame.scene.rules.crowned_from_pile && !it.is_empty);
        paint_crowning(painter, frame, point, moment, pile.map(|pile| pile.place));
    }
    point
}

/// The second disc comes from the other player's pile, or else from above, inside a ring of gold that spreads.
fn paint_crowning(painter: &Painter, frame: &BoardFrame, place: Pos2, moment: &MotionFrame, pile: Option<Rect>) {
    let done = moment.settled;
    let side = moment.motion.piece.side;
    let halo = Stroke::new(mark::THICK_RING * frame.cell, mark::MUST.gamma_multiply((done * PI).sin().max(0.0)));
    painter.circle_stroke(place, (mark::RING_RADIUS + mark::CROWN_HALO * done) * frame.cell, halo);
    match pile {
        Some(pile) => {
            let flown = quadratic_in_out(done);
            let scale = lerp(pile.height() / frame.cell..=1.0, flown);
            paint_one(painter, frame, pile.center().lerp(place, flown), scale, Piece::man(side), 1.0);
        }
        None => {
            let above = vec2(0.0, mark::CROWN_DROP * frame.cell * (1.0 - quadratic_in(done)));
            paint_one(painter, frame, place - above, 1.0, Piece::king(side), done);
        }
    }
}
