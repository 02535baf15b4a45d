//! Setting up a position. The game underneath is untouched until the user starts a new one from it.

use super::{App, Command};
use crate::rules::{Goal, Piece, Position, Rules, Side, Square};
use crate::words::{self, tr};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Edit {
    /// The piece that a click places; `None` rubs out.
    Brush(Option<Piece>),
    Turn(Side),
    Clear,
    Reset,
    Done,
    Cancel,
}

#[derive(Debug)]
pub(crate) struct Editor {
    pub(crate) position: Position,
    pub(crate) brush: Option<Piece>,
    lifted: Option<Square>,
}

impl Editor {
    /// Why no game can be played from the position, if none can.
    pub(crate) fn obstacle(&self, rules: &Rules) -> Option<String> {
        let (position, _) = rules.crown_stranded_men(&self.position);
        if let Some(side) = Side::BOTH.into_iter().find(|&side| position.pieces(side).is_empty()) {
            Some(tr!("editor-no-pieces", player = words::side_name(side)))
        } else if rules.goal == Goal::FirstKing && !position.kings().is_empty() {
            Some(tr!("editor-king-has-won"))
        } else {
            rules.winner(&position).map(|_| tr!("editor-no-move", player = words::side_name(position.turn())))
        }
    }

    /// What could not have come about in play, though a game can start from it.
    pub(crate) fn oddity(&self, rules: &Rules) -> Option<String> {
        let stranded = rules.crown_stranded_men(&self.position).1;
        let most = rules.start().pieces(Side::White).len();
        let crowded = Side::BOTH.into_iter().find(|&side| self.position.pieces(side).len() > most);
        let crowding = crowded.map(|side| tr!("editor-too-many", player = words::side_name(side), most = most));
        (!stranded.is_empty())
            .then(|| tr!("editor-stranded", count = stranded.len(), squares = words::square_list(rules, stranded)))
            .or(crowding)
    }
}

impl App {
    pub(super) fn open_editor(&mut self) {
        self.pause();
        let position = self.game().position().as_set_up();
        (self.entry, self.motion) = (self.entry.cleared(), None);
        self.editor = Some(Editor { position, brush: Some(Piece::man(Side::White)), lifted: None });
    }

    pub(super) fn run_in_editor(&mut self, command: Command) {
        let rules = *self.game().rules();
        let Some(editor) = &mut self.editor else { return };
        let position = editor.position;
        match command {
            Command::Click(cell) => {
                let Some(square) = rules.board().square_at(cell) else { return };
                editor.position =
                    position.with_piece(square, editor.brush.filter(|&brush| position.piece_at(square) != Some(brush)));
            }
            Command::Lift(square) => editor.lifted = Some(square),
            // A piece dragged off the board is removed.
            Command::Drop(cell) => {
                let Some((from, piece)) = editor.lifted.take().and_then(|from| Some((from, position.piece_at(from)?)))
                else {
                    return;
                };
                editor.position = match cell.map(|cell| rules.board().square_at(cell)) {
                    None => position.with_piece(from, None),
                    Some(to) => position.with_piece(from, None).with_piece(to.unwrap_or(from), Some(piece)),
                };
            }
            Command::Edit(Edit::Brush(brush)) => editor.brush = brush,
            Command::Edit(Edit::Turn(side)) => editor.position = position.with_turn(side),
            Command::Edit(Edit::Clear) => editor.position = Position::empty(position.turn()),
            Command::Edit(Edit::Reset) => editor.position = rules.start(),
            Command::Edit(Edit::Done) if editor.obstacle(&rules).is_none() && self.picking.is_none() => {
                self.start_from(rules.crown_stranded_men(&position).0, Vec::new());
            }
            Command::Edit(Edit::Cancel) => self.editor = None,
            _ => {}
        }
    }
}
