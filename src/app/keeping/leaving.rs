//! Leaving a game or a file, with a question only if something would be lost.

use std::path::PathBuf;

use super::arrival::Arrival;
use super::load::Load;
use super::save::SaveOrder;
use super::{Event, Question, Workspace};
use crate::app::effect::Effect;
use crate::formats::Charset;

pub(super) enum Destination {
    Game(Box<Arrival>),
    /// The open file, read anew, perhaps in another encoding.
    Reopen(PathBuf, Option<Charset>),
    /// A file that is yet to be written.
    SaveAs(Box<SaveOrder>),
    CloseFile,
    Quit,
}

/// Where the user is going, and what they have agreed to on the way. None of it has any effect until all is agreed.
pub(super) struct Leaving {
    pub(super) to: Destination,
    pub(super) drops_edits: bool,
    pub(super) drops_game: bool,
}

impl From<Destination> for Leaving {
    fn from(to: Destination) -> Self {
        Self { to, drops_edits: false, drops_game: false }
    }
}

impl Workspace {
    pub(super) fn leave(&mut self, leaving: impl Into<Leaving>) {
        let leaving = leaving.into();
        self.question = self.objection_to(&leaving);
        if self.question.is_some() {
            self.leaving = Some(leaving);
            return;
        }
        self.leaving = None;
        if let Some(claim) = self.places.kept.as_ref().filter(|_| leaving.drops_game) {
            self.autosave.give_up(claim.path());
        }
        match leaving.to {
            Destination::Game(arrival) => self.install(*arrival),
            Destination::SaveAs(order) => self.save(SaveOrder { may_close_file: true, closes_others: true, ..*order }),
            Destination::CloseFile => self.close_file(),
            Destination::Reopen(path, charset) => {
                self.close_file();
                self.load(Load::File(path, None, charset));
            }
            Destination::Quit => {
                self.other_files.iter_mut().for_each(|other| other.remove_journal(&self.autosave));
                if let Some(file) = self.file.as_mut().filter(|file| file.is_unsaved()) {
                    file.remove_journal(&self.autosave);
                    self.places.in_file.take_if(|_| self.places.kept.is_some());
                }
                self.close_window();
            }
        }
    }

    pub(super) fn go_on_leaving(&mut self) {
        if let Some(leaving) = self.leaving.take() {
            self.leave(leaving);
        }
    }

    fn objection_to(&self, leaving: &Leaving) -> Option<Question> {
        let (leaves_game, closes_file) = match &leaving.to {
            Destination::Game(arrival) => (true, arrival.file.is_some()),
            Destination::Reopen(..) | Destination::Quit => (true, true),
            Destination::SaveAs(_) | Destination::CloseFile => (false, true),
        };
        if closes_file && !leaving.drops_edits && self.unsaved_files().next().is_some() {
            return Some(Question::Unsaved);
        }
        let only_place = self.places.kept.as_ref().filter(|_| leaves_game && self.places.in_file.is_none())?;
        (!leaving.drops_game && !self.autosave.has_written(only_place.path())).then_some(Question::NotKept)
    }

    /// Stops the clocks, and closes the window once Our games has them.
    pub(super) fn close_window(&mut self) {
        self.document.pause(self.now);
        self.keep();
        if self.bookmark.take().is_some() {
            self.write_bookmark();
        }
        self.autosave.flush();
        self.events.push(Event::Effect(Effect::Close));
    }

    /// A game that Our games has too stays on the board.
    fn close_file(&mut self) {
        self.replace_file(None);
        if self.places.in_file.take().is_some() && self.places.kept.is_none() {
            self.install(self.empty_board());
            self.events.push(Event::BoardEmpty);
        }
        self.write_bookmark();
    }
}
