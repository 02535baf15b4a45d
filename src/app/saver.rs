//! Writing to a path that has been settled. One game is written at once, and many in the background.

use std::path::PathBuf;

use super::document::file_name;
use super::files::{self, Content, Departure, Exported, Remedy, SaveOrder, Saved};
use super::job::Job;
use super::librarian;
use super::notices::Subject;
use super::shared::Shared;
use crate::words::{self, Sentence, tr};

/// What follows a write.
pub(super) enum Sequel {
    Depart(Departure),
    /// It was refused, but there is another way.
    Ask(Box<Remedy>, Option<Departure>),
    Report(Sentence),
}

enum Outcome {
    Saved(Saved),
    Exported(Exported),
    Refused(Box<Remedy>),
    Failed(Sentence),
}

/// A write in the background cannot be called off, since nobody would know whether the file was written.
#[derive(Default)]
pub(super) struct Saver {
    job: Option<Job<Outcome>>,
    then: Option<Departure>,
}

impl Saver {
    pub(super) fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn quit_afterwards(&mut self) {
        self.then = Some(Departure::Quit);
    }

    pub(super) fn write(&mut self, content: Content, path: PathBuf, shared: &mut Shared) -> Option<Sequel> {
        match content {
            Content::Game(then) => return save_game(path, then, shared),
            Content::Export { bytes, .. } => match files::export(&path, &bytes) {
                Ok(()) => shared.notices.flash = Some(Sentence::new(tr!("exported"), file_name(&path))),
                Err(error) => return Some(Sequel::Report(words::save_error(&path, &error))),
            },
            Content::Library(then) => {
                let collection = shared.collection.as_ref()?;
                self.save_library(
                    SaveOrder::new(collection.file(), path, collection.id_of(&shared.document)),
                    then,
                    shared,
                );
            }
            Content::Games(games) => self.save_library(SaveOrder::export(games, path), None, shared),
            Content::Print(printout) => {
                let paper = shared.settings.paper();
                let print = move || printout.write(&path, paper).map_or_else(Outcome::Failed, Outcome::Exported);
                self.start(tr!("printing"), print, shared);
            }
        }
        None
    }

    pub(super) fn save_library(&mut self, order: SaveOrder, then: Option<Departure>, shared: &mut Shared) {
        self.then = then;
        let save = move || match order.clone().carry_out() {
            Ok(Saved { file, remarks, .. }) if order.is_export => {
                Outcome::Exported(Exported { confirmation: Sentence::new(tr!("exported"), file.name()), remarks })
            }
            Ok(saved) => Outcome::Saved(saved),
            Err(error) => match order.remedy(&error) {
                Some(remedy) => Outcome::Refused(Box::new(remedy)),
                None => Outcome::Failed(words::save_error(&order.path, &error)),
            },
        };
        self.start(tr!("saving"), save, shared);
    }

    fn start(&mut self, doing: String, work: impl FnOnce() -> Outcome + Send + 'static, shared: &mut Shared) {
        shared.notices.flash = Some(doing.into());
        self.job = Some(shared.jobs.spawn(move |worker| worker.send(work())));
    }

    pub(super) fn poll(&mut self, shared: &mut Shared) -> Option<Sequel> {
        let outcome = Job::finish(&mut self.job);
        let mut then = self.then.take_if(|_| self.job.is_none());
        let outcome = outcome?;
        shared.notices.flash = None;
        match outcome {
            Outcome::Saved(saved) => {
                // That file was read before this save.
                then.take_if(|departure| saved.file.path.as_ref().is_some_and(|path| departure.opens(path)));
                librarian::take_saved(saved, shared);
            }
            Outcome::Exported(Exported { confirmation, remarks }) => {
                shared.notices.flash = Some(confirmation);
                remarks.into_iter().for_each(|remark| shared.notices.add(Subject::Game, remark));
            }
            Outcome::Refused(remedy) => return Some(Sequel::Ask(remedy, then)),
            Outcome::Failed(problem) => return Some(Sequel::Report(problem)),
        }
        then.map(Sequel::Depart)
    }
}

fn save_game(path: PathBuf, mut then: Option<Departure>, shared: &mut Shared) -> Option<Sequel> {
    let is_own = match files::save_game(&path, &mut shared.document, shared.now) {
        Ok(is_own) => is_own,
        Err(error) => return Some(Sequel::Report(words::save_error(&path, &error))),
    };
    shared.notices.flash = Some(Sentence::new(tr!(if is_own { "saved" } else { "exported" }), file_name(&path)));
    if is_own {
        shared.settings.remember_file(&path);
        // That file was read before this save, and the board already shows what it holds now.
        then.take_if(|departure| departure.opens(&path));
    }
    then.map(Sequel::Depart)
}
