//! Clicks, drags and typed letters on the board, up to the moment that they make a whole move.

use super::entry::{Entry, Step};
use super::{App, Command, Motion, Question, Sound};
use crate::game::Ending;
use crate::rules::{Cell, LegalMoves, Reason, Refusal, Route, Square};

impl App {
    pub(super) fn run_on_board(&mut self, command: Command) {
        let (legal, board) = (self.document.game.legal_moves(), *self.game().rules().board());
        let (hops_before, was_dragged) = (self.entry.hops_made(), matches!(command, Command::Drop(_)));
        if let Command::Hover(square) = command {
            return self.entry.hover(legal, square);
        }
        if matches!(command, Command::Cancel) {
            (self.entry, self.autoplay) = (self.entry.cleared(), None);
            self.motion.take_if(|_| hops_before > 0);
            return;
        }
        if !self.accepts_moves() {
            return;
        }
        let step = match (command, &self.entry.question) {
            (Command::Click(cell), _) => self.point_at(cell, Entry::click),
            (Command::Drop(Some(cell)), _) => self.drop_on(cell),
            (Command::Lift(square), _) => {
                if hops_before == 0 {
                    self.entry.select(legal, square);
                }
                Step::Nothing
            }
            (Command::Type(letter), _) => {
                self.entry.type_letter(letter);
                Step::Nothing
            }
            (Command::Backspace, _) => {
                self.entry.typed.pop();
                Step::Nothing
            }
            (Command::PlayTyped, _) => self.entry.play_typed(legal),
            (Command::Choose(index), Some(Question::WhichCapture(choices))) => {
                choices.get(index).map_or(Step::Nothing, |(played, route)| Step::Play(*played, route.clone()))
            }
            (Command::Forfeit(true), Some(Question::JumpOrForfeit)) => {
                return self.end_game(Ending::Forfeited(legal.position().turn()));
            }
            (Command::Forfeit(false), Some(Question::JumpOrForfeit)) => {
                self.entry = self.entry.cleared();
                if let [only] = *legal.as_slice() { Step::Play(only, legal.route(only)) } else { Step::Nothing }
            }
            _ => Step::Nothing,
        };
        // A piece that was carried its one hop by hand has nowhere left to glide.
        let shown = |route: &Route| hops_before + usize::from(was_dragged && route.hops.len() == hops_before + 1);
        match step {
            Step::Nothing => {}
            Step::Hopped(route) => {
                self.motion = Motion::new(
                    self.game().position(),
                    &route,
                    shown(&route),
                    false,
                    self.settings.animation,
                    self.now,
                );
                self.sound(Sound::Move);
            }
            Step::Play(played, route) => self.make_move(played, shown(&route), route),
        }
        let hovered = self.entry.hovered.filter(|&square| board.squares().contains(square));
        self.entry.hover(self.document.game.legal_moves(), hovered);
    }

    fn point_at(&mut self, cell: Cell, input: fn(&mut Entry, &LegalMoves, Square) -> Step) -> Step {
        let legal = self.document.game.legal_moves();
        let Some(square) = legal.rules().board().square_at(cell) else {
            let piece = self.entry.selected.as_ref().map(|selected| selected.begun.end());
            self.entry.refuse(piece.map(|piece| Refusal::new(Reason::WrongLine, piece)));
            return Step::Nothing;
        };
        input(&mut self.entry, legal, square)
    }

    /// A piece put back where it was stays selected, even if a capture could end there.
    fn drop_on(&mut self, cell: Cell) -> Step {
        let stands_on =
            self.entry.selected.as_ref().map(|selected| self.game().rules().board().cell(selected.begun.end()));
        if stands_on.is_none_or(|stands_on| stands_on == cell) {
            Step::Nothing
        } else {
            self.point_at(cell, Entry::aim)
        }
    }
}
