//! The playing board: a widget for each square, dragging, and the keyboard's cursor.

use egui::emath::easing::quadratic_out;
use egui::{
    CursorIcon, EventFilter, FocusDirection, Id, Key, LayerId, Modifiers, Order, PointerButton, Pos2, Rect, Response,
    Role, Sense, Ui, Vec2, WidgetInfo,
};

use super::frame::BoardFrame;
use super::marks::Marks;
use super::pieces::{self, Pile};
use super::sketch::Sketch;
use super::{confetti, squares};
use crate::app::Pace;
use crate::app::board::{Gesture, Scene};
use crate::game::Pen;
use crate::rules::{Cell, Square, SquareSet};
use crate::ui::theme::{Art, mark, size};
use crate::ui::widgets::paint_art;
use crate::words::{self, tr};

#[derive(Clone, Copy)]
enum Hand {
    Holding(Square),
    /// The piece of this square was let go, and slides back unless it was moved.
    Returning {
        square: Square,
        from: Pos2,
        since: f64,
    },
}

#[derive(Clone, Copy)]
struct Click {
    cell: Cell,
    time: f64,
}

/// What the board remembers from frame to frame.
#[derive(Default)]
pub(in crate::ui) struct BoardView {
    hand: Option<Hand>,
    /// The keyboard's square, as a place on the screen so that it survives a flip or another board.
    cursor: Option<Cell>,
    hovered: Option<Square>,
    last_click: Option<Click>,
    sketch: Option<Sketch>,
    pub(in crate::ui) pen: Pen,
    pub(in crate::ui) wants_focus: bool,
}

fn cell_id(on_screen: Cell) -> Id {
    Id::unique(("board", on_screen))
}

/// The square's name for a screen reader, such as "32, white man".
fn square_label(scene: &Scene, square: Square) -> String {
    let content = scene.position.piece_at(square).map_or_else(|| tr!("square-empty"), words::piece_name);
    format!("{}, {content}", scene.rules.board().name(square))
}

fn square_description(scene: &Scene, square: Square) -> Option<String> {
    let roles = [
        (scene.selected, "square-selected"),
        (scene.jumped, "square-jumped"),
        (scene.reachable, "square-reachable"),
        (scene.movable, if scene.is_compulsory { "square-must-capture" } else { "square-movable" }),
    ];
    let name = |square| scene.rules.board().name(square);
    let drawings = scene.drawings.iter().filter(|it| it.from == square);
    let drawings =
        drawings.map(|it| if it.is_ring() { tr!("square-ringed") } else { tr!("square-arrow", to = name(it.to)) });
    let role = roles.into_iter().find(|(set, _)| set.contains(square)).map(|(_, id)| tr!(id));
    role.into_iter().chain(drawings).reduce(|all, next| format!("{all}, {next}"))
}

impl BoardView {
    pub(in crate::ui) fn has_focus(&self, context: &egui::Context) -> bool {
        self.cursor.is_some_and(|place| context.memory(|memory| memory.has_focus(cell_id(place))))
    }

    /// `piles` are where the pieces that White and Black have captured lie, on a screen that has them.
    pub(in crate::ui) fn show(&mut self, ui: &Ui, rect: Rect, scene: &Scene, piles: Option<[Pile; 2]>) -> Vec<Gesture> {
        let frame = BoardFrame::new(rect, scene, ui.pixels_per_point());
        let cursor = self.steer_cursor(ui, &frame);
        let mut gestures = Vec::new();
        // While a move is being made, the right button takes it back.
        let draws = scene.can_draw && scene.reachable.is_empty() && !matches!(self.hand, Some(Hand::Holding(_)));
        if draws {
            let cursor = cursor.filter(|_| self.has_focus(ui));
            gestures.extend(Sketch::follow(&mut self.sketch, ui, &frame, self.pen, cursor).map(Gesture::Draw));
        } else {
            self.sketch = None;
        }
        let mut hovered = None;
        for cell in scene.rules.board().cells() {
            let square = scene.rules.board().square_at(cell);
            // Tab passes the board in one step: only the cursor's square takes the focus.
            let sense =
                if square == cursor && square.is_some() { Sense::click_and_drag() } else { Sense::CLICK | Sense::DRAG };
            let response = ui.interact(frame.rect(cell), cell_id(frame.seen(cell)), sense);
            if response.clicked() && !self.is_second_click(ui, &response, cell) {
                gestures.push(Gesture::Click(cell));
            } else if response.secondary_clicked() && !draws {
                gestures.push(Gesture::Cancel);
            }
            match square {
                Some(square) => {
                    hovered = hovered.or(response.contains_pointer().then_some(square));
                    gestures.extend(self.attend_square(ui, &response, square, scene));
                }
                None => _ = ui.accesskit_node_builder(response.id, |node| node.set_hidden()),
            }
        }
        gestures.extend(self.let_go(ui, &frame));
        let cursor = cursor.filter(|_| self.has_focus(ui));
        let hovered = hovered.or(cursor);
        if std::mem::replace(&mut self.hovered, hovered) != hovered {
            gestures.push(Gesture::Hover(hovered));
        }
        self.paint(ui, &frame, piles, cursor);
        gestures
    }

    /// A double click is one click.
    fn is_second_click(&mut self, ui: &Ui, response: &Response, cell: Cell) -> bool {
        let time = ui.input(|input| input.time);
        let click = response.clicked_by(PointerButton::Primary).then_some(Click { cell, time });
        let last = std::mem::replace(&mut self.last_click, click).filter(|_| click.is_some());
        last.is_some_and(|last| last.cell == cell && time - last.time < size::DOUBLE_CLICK_SECONDS)
    }

    fn attend_square(&mut self, ui: &Ui, response: &Response, square: Square, scene: &Scene) -> Option<Gesture> {
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, square_label(scene, square)));
        ui.accesskit_node_builder(response.id, |node| {
            square_description(scene, square).map(|text| node.set_description(text))
        });
        if response.hovered() && (scene.movable | scene.reachable).contains(square) {
            ui.set_cursor_icon(CursorIcon::PointingHand);
        }
        if !response.drag_started_by(PointerButton::Primary) {
            return None;
        }
        if scene.liftable.contains(square) && (!scene.reachable.contains(square) || scene.selected.contains(square)) {
            self.hand = Some(Hand::Holding(square));
            return Some(Gesture::Lift(square));
        }
        // A slow or shaky click is still a click.
        Some(Gesture::Click(scene.rules.board().cell(square)))
    }

    fn let_go(&mut self, ui: &Ui, frame: &BoardFrame) -> Option<Gesture> {
        let Some(Hand::Holding(square)) = self.hand else { return None };
        let is_cancelled = ui.input(|input| input.pointer.secondary_pressed() || input.key_down(Key::Escape));
        if ui.input(|input| input.pointer.primary_down()) && !is_cancelled {
            ui.set_cursor_icon(CursorIcon::Grabbing);
            return None;
        }
        let point = ui.input(|input| input.pointer.interact_pos());
        let since = ui.input(|input| input.time);
        self.hand =
            point.filter(|_| frame.scene.look.pace != Pace::Off).map(|from| Hand::Returning { square, from, since });
        Some(if is_cancelled { Gesture::Cancel } else { Gesture::Drop(point.and_then(|point| frame.cell_at(point))) })
    }

    /// Moves the cursor with the arrow keys, and returns its square.
    fn steer_cursor(&mut self, ui: &Ui, frame: &BoardFrame) -> Option<Square> {
        let scene = frame.scene;
        let board = scene.rules.board();
        let last = board.size() - 1;
        let square_on =
            |place: Cell| (place.row <= last && place.column <= last).then(|| board.square_at(frame.seen(place)))?;
        // A row's playing squares pair off with the light ones beside them.
        let snapped = |place: Cell| {
            [place, Cell { column: place.column ^ 1, ..place }].into_iter().find(|&it| square_on(it).is_some())
        };
        let was = self.cursor;
        let has_focus = self.has_focus(ui);
        let first_movable =
            scene.movable.iter().next().map(|square| frame.seen(board.cell(square))).filter(|_| !has_focus);
        let mut place = first_movable.or(was).and_then(snapped).or_else(|| snapped(Cell { row: last, column: 0 }))?;
        let across = if board.corner().is_some() { 2 } else { 1 };
        for (key, down, right) in
            [(Key::ArrowUp, -1, 0), (Key::ArrowDown, 1, 0), (Key::ArrowLeft, 0, -across), (Key::ArrowRight, 0, across)]
        {
            let presses =
                if has_focus { ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) } else { 0 };
            for _ in 0..presses {
                let next =
                    Cell { row: place.row.wrapping_add_signed(down), column: place.column.wrapping_add_signed(right) };
                place = snapped(next).unwrap_or(place);
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
        }
        self.cursor = Some(place);
        if std::mem::take(&mut self.wants_focus) || (has_focus && was != self.cursor) {
            ui.memory_mut(|memory| memory.request_focus(cell_id(place)));
            ui.request_repaint();
        }
        let keeps_keys = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: !scene.selected.is_empty(),
            ..EventFilter::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(cell_id(place), keeps_keys));
        square_on(place)
    }

    /// The square whose piece is in the hand, where that piece is, and how large.
    fn held(&mut self, ui: &Ui, frame: &BoardFrame) -> Option<(Square, Pos2, f32)> {
        let time = ui.input(|input| input.time);
        self.hand
            .take_if(|hand| matches!(*hand, Hand::Returning { since, .. } if time - since >= mark::SLIDE_BACK_SECONDS));
        match self.hand? {
            Hand::Holding(square) => Some((square, ui.pointer_latest_pos()?, mark::HELD_SCALE)),
            Hand::Returning { square, from, since } => {
                ui.request_repaint();
                let share = quadratic_out(((time - since) / mark::SLIDE_BACK_SECONDS) as f32);
                Some((square, from.lerp(frame.centre(square), share), egui::lerp(mark::HELD_SCALE..=1.0, share)))
            }
        }
    }

    fn paint(&mut self, ui: &Ui, frame: &BoardFrame, piles: Option<[Pile; 2]>, cursor: Option<Square>) {
        let scene = frame.scene;
        let moving = scene.motion.as_ref().map_or(SquareSet::EMPTY, pieces::in_motion);
        let held = self.held(ui, frame).filter(|&(square, ..)| !moving.contains(square));
        squares::paint_shadow(ui.painter(), frame);
        squares::paint(ui.painter(), frame);
        pieces::paint_at_rest(ui.painter(), frame, moving | held.iter().map(|&(square, ..)| square).collect());
        let marks = Marks { painter: ui.painter(), frame };
        // What travels may leave the board, and passes over the column when it does.
        let above = ui.layer_painter(LayerId::new(Order::Middle, Id::unique("travelling pieces")));
        let carried = match &scene.motion {
            Some(moment) => {
                marks.paint_stars();
                Some(pieces::paint_in_motion(&above, frame, moment, piles))
            }
            None => {
                marks.paint();
                None
            }
        };
        if scene.has_large_names {
            squares::uncover_numbers(ui.painter(), frame, scene.rules.board().squares());
        }
        self.sketch.iter().for_each(|sketch| marks.drawing(sketch.drawing));
        if let Some(square) = scene.hand {
            let size = Vec2::splat(mark::HAND * frame.cell);
            let tip = carried.unwrap_or(frame.centre(square));
            paint_art(&above, Rect::from_min_size(tip - size * Vec2::from(mark::FINGERTIP), size), Art::Hand);
        }
        if let Some((square, point, scale)) = held
            && let Some(piece) = scene.position.piece_at(square)
        {
            pieces::paint_one(&above, frame, point, scale, piece, 1.0);
        }
        if let Some(done) = scene.celebration {
            confetti::paint(ui.painter(), frame.outer, done);
        }
        if let Some(square) = cursor {
            marks.cursor(square);
        }
    }
}
