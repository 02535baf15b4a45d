//! The playing board: a widget for each square, dragging, and the keyboard's cursor.

use egui::{
    CursorIcon, EventFilter, FocusDirection, Id, Key, LayerId, Modifiers, Order, PointerButton, Pos2, Rect, Response,
    Role, Sense, Ui, WidgetInfo,
};

use super::BoardFrame;
use super::paint::Canvas;
use crate::app::{App, Command, Pace, Scene};
use crate::rules::{Cell, Square, SquareSet};
use crate::ui::theme::BoardColours;
use crate::words::{self, tr};

const SLIDE_BACK_SECONDS: f64 = 0.18;
const HELD_SCALE: f32 = 1.1;

#[derive(Clone, Copy)]
enum Hand {
    Holding(Square),
    /// The piece of this square was let go here, at this time, and slides back unless it was moved.
    Returning(Square, Pos2, f64),
}

/// What the board remembers from frame to frame.
#[derive(Default)]
pub(in crate::ui) struct BoardView {
    hand: Option<Hand>,
    /// The keyboard's square, as a place on the screen so that it survives a flip or another board.
    cursor: Option<Cell>,
    hovered: Option<Square>,
    pub(in crate::ui) wants_focus: bool,
    pub(in crate::ui) has_focus: bool,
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
        (scene.ghosts, "square-jumped"),
        (scene.reachable, "square-reachable"),
        (scene.ringed, "square-must-capture"),
        (scene.movable, "square-movable"),
    ];
    roles.into_iter().find(|(set, _)| set.contains(square)).map(|(_, id)| tr!(id))
}

impl BoardView {
    /// `piles` are where the captured pieces of White and of Black lie.
    pub(in crate::ui) fn show(
        &mut self,
        ui: &mut Ui,
        frame: BoardFrame,
        app: &App,
        scene: &Scene,
        piles: [Rect; 2],
        commands: &mut Vec<Command>,
    ) {
        let cursor = self.steer_cursor(ui, &frame, scene);
        let mut hovered = None;
        for cell in scene.rules.board().cells() {
            let square = scene.rules.board().square_at(cell);
            // Tab passes the board in one step: only the cursor's square takes the focus.
            let sense =
                if square == cursor && square.is_some() { Sense::click_and_drag() } else { Sense::CLICK | Sense::DRAG };
            let response = ui.interact(frame.rect(cell), cell_id(frame.seen(cell)), sense);
            if response.clicked() {
                commands.push(Command::Click(cell));
            } else if response.secondary_clicked() {
                commands.push(Command::Cancel);
            }
            match square {
                Some(square) => {
                    hovered = hovered.or(response.contains_pointer().then_some(square));
                    self.attend_square(ui, &response, square, (app, scene), commands);
                }
                None => _ = ui.accesskit_node_builder(response.id, |node| node.set_hidden()),
            }
        }
        self.let_go(ui, &frame, app, commands);
        let hovered = if self.has_focus && hovered.is_none() { cursor } else { hovered };
        if std::mem::replace(&mut self.hovered, hovered) != hovered {
            commands.push(Command::Hover(hovered));
        }
        self.paint(ui, frame, (app, scene), piles, cursor.filter(|_| self.has_focus));
    }

    fn attend_square(
        &mut self,
        ui: &Ui,
        response: &Response,
        square: Square,
        (app, scene): (&App, &Scene),
        commands: &mut Vec<Command>,
    ) {
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, square_label(scene, square)));
        ui.accesskit_node_builder(response.id, |node| {
            square_description(scene, square).map(|text| node.set_description(text))
        });
        if response.drag_started_by(PointerButton::Primary) {
            if app.can_lift(square) && !scene.reachable.contains(square) || scene.selected.contains(square) {
                self.hand = Some(Hand::Holding(square));
                commands.push(Command::Lift(square));
            } else {
                // A slow or shaky click is still a click.
                commands.push(Command::Click(scene.rules.board().cell(square)));
            }
        }
        if response.hovered() && (scene.movable | scene.reachable).contains(square) {
            ui.set_cursor_icon(CursorIcon::PointingHand);
        }
    }

    fn let_go(&mut self, ui: &Ui, frame: &BoardFrame, app: &App, commands: &mut Vec<Command>) {
        let Some(Hand::Holding(square)) = self.hand else { return };
        let (is_down, point, time) =
            ui.input(|input| (input.pointer.primary_down(), input.pointer.interact_pos(), input.time));
        let is_cancelled = commands.iter().any(|command| matches!(command, Command::Cancel))
            || ui.input(|input| input.pointer.secondary_pressed());
        if is_down && !is_cancelled {
            return ui.set_cursor_icon(CursorIcon::Grabbing);
        }
        commands.push(if is_cancelled {
            Command::Cancel
        } else {
            Command::Drop(point.and_then(|point| frame.cell_at(point)))
        });
        self.hand =
            point.filter(|_| app.settings.animation != Pace::Off).map(|point| Hand::Returning(square, point, time));
    }

    /// Moves the cursor with the arrow keys, and returns its square.
    fn steer_cursor(&mut self, ui: &Ui, frame: &BoardFrame, scene: &Scene) -> Option<Square> {
        let (board, last) = (scene.rules.board(), scene.rules.board().size() - 1);
        let square_on =
            |place: Cell| (place.row <= last && place.column <= last).then(|| board.square_at(frame.seen(place)))?;
        // A row's playing squares pair off with the light ones beside them.
        let snapped = |place: Cell| {
            [place, Cell { column: place.column ^ 1, ..place }].into_iter().find(|&it| square_on(it).is_some())
        };
        let was = self.cursor;
        self.has_focus = was.is_some_and(|place| ui.memory(|memory| memory.has_focus(cell_id(place))));
        let first_movable =
            scene.movable.iter().next().map(|square| frame.seen(board.cell(square))).filter(|_| !self.has_focus);
        let mut place = first_movable.or(was).and_then(snapped).or_else(|| snapped(Cell { row: last, column: 0 }))?;
        let across = if board.corner().is_some() { 2 } else { 1 };
        for (key, down, right) in
            [(Key::ArrowUp, -1, 0), (Key::ArrowDown, 1, 0), (Key::ArrowLeft, 0, -across), (Key::ArrowRight, 0, across)]
        {
            while self.has_focus && ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) > 0 {
                let next =
                    Cell { row: place.row.wrapping_add_signed(down), column: place.column.wrapping_add_signed(right) };
                place = snapped(next).unwrap_or(place);
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
        }
        self.cursor = Some(place);
        if std::mem::take(&mut self.wants_focus) || (self.has_focus && was != self.cursor) {
            ui.memory_mut(|memory| memory.request_focus(cell_id(place)));
            ui.request_repaint();
            self.has_focus = true;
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

    fn paint(
        &mut self,
        ui: &Ui,
        frame: BoardFrame,
        (app, scene): (&App, &Scene),
        piles: [Rect; 2],
        cursor: Option<Square>,
    ) {
        let canvas = Canvas { painter: ui.painter(), frame, scene, colours: BoardColours::of(app.settings.theme) };
        let time = ui.input(|input| input.time);
        self.hand.take_if(|hand| matches!(*hand, Hand::Returning(_, _, since) if time - since >= SLIDE_BACK_SECONDS));
        let held = self.hand.and_then(|hand| match hand {
            Hand::Holding(square) => Some((square, ui.pointer_latest_pos()?, HELD_SCALE)),
            Hand::Returning(square, from, since) => {
                ui.request_repaint();
                let share = egui::emath::easing::quadratic_out(((time - since) / SLIDE_BACK_SECONDS) as f32);
                Some((square, from.lerp(frame.centre(square), share), egui::lerp(HELD_SCALE..=1.0, share)))
            }
        });
        canvas.squares();
        let moving = app.motion.as_ref().map_or(SquareSet::EMPTY, Canvas::in_motion);
        canvas.pieces_except(moving | held.iter().map(|&(square, ..)| square).collect());
        // What travels may leave the board, and passes over the panels when it does.
        let above = ui.layer_painter(LayerId::new(Order::Middle, Id::unique("travelling pieces")));
        let travelling = Canvas { painter: &above, ..canvas };
        match &app.motion {
            Some(motion) => travelling.motion(motion, app.now, piles[motion.piece.side.index()]),
            None => canvas.marks().all(scene),
        }
        if let Some((square, point, scale)) = held.filter(|&(square, ..)| !moving.contains(square)) {
            travelling.held_piece(square, point, scale);
        }
        cursor.into_iter().for_each(|square| canvas.marks().cursor(square));
    }
}
