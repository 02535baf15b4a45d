//! The one load or save that may be under way, and what follows when it is done.

use std::time::{Duration, Instant};

use super::dialog::Purpose;
use super::leaving::Destination;
use super::load::{Load, Loaded, Loader};
use super::save::{SaveOrder, Saved, Unsaved};
use super::{Event, Question, Workspace};
use crate::app::job::Job;
use crate::app::notices::{Notice, Subject};
use crate::library::Row;
use crate::storage;
use crate::words::tr;

/// Work that is over sooner than this shows no progress, and holds up no input.
const UNNOTICED: Duration = Duration::from_millis(300);

pub(super) struct Loading {
    job: Option<Job<Loaded>>,
    began: Instant,
    previewing: Option<Job<Vec<Row>>>,
    /// The first games of a large file.
    preview: Vec<Row>,
}

impl Workspace {
    pub(super) fn load(&mut self, load: Load) {
        /// In bytes. A smaller file is open before its first rows could be read by anyone.
        const WORTH_A_PREVIEW: u64 = 8 << 20;
        let previewing = match load.clone() {
            Load::File(path, read_as, _) => Some(self.jobs.spawn(move |worker| {
                if path.metadata().is_ok_and(|file| file.len() > WORTH_A_PREVIEW) {
                    worker.send(storage::first_rows(&path, read_as));
                }
            })),
            _ => None,
        };
        // What is read may be what was last written.
        self.autosave.flush();
        let home = self.home.clone();
        let held = self.places.kept.clone();
        let job = Some(self.jobs.spawn(move |worker| {
            worker.send(Loader { home, held, watch: &mut |share| worker.watch(share) }.load(&load));
        }));
        self.loading = Some(Loading { job, began: self.now, previewing, preview: Vec::new() });
        self.finish_loading(UNNOTICED);
    }

    pub(super) fn finish_loading(&mut self, timeout: Duration) {
        let Some(loading) = &mut self.loading else { return };
        if let Some(rows) = Job::finish(&mut loading.previewing) {
            loading.preview = rows;
        }
        let loaded = Job::finish_within(&mut loading.job, timeout);
        self.loading.take_if(|loading| loading.job.is_none());
        match loaded {
            Some(Loaded::Game(arrival)) => self.leave(Destination::Game(arrival)),
            Some(Loaded::Import(import, arrival)) => self.question = Some(Question::Import(import.into(), arrival)),
            Some(Loaded::NoLastGame(problem)) => {
                let notice = problem.map(|problem| Notice { subject: Subject::Program, text: problem.to_string() });
                self.events.extend(notice.map(Event::Notice).into_iter().chain([Event::BoardEmpty]));
            }
            Some(Loaded::OtherFile(file)) => {
                self.open_too(*file);
                self.show_files();
            }
            Some(Loaded::Engine(engine)) => self.events.push(Event::EngineAdded(engine)),
            Some(Loaded::Nothing(problem)) => self.report(problem),
            None => {}
        }
    }

    /// The share that is read, once the reading has taken long enough to be worth showing.
    pub(in crate::app) fn loading_progress(&self) -> Option<f32> {
        Some(self.loading.as_ref().filter(|loading| self.now - loading.began > UNNOTICED)?.job.as_ref()?.progress())
    }

    pub(in crate::app) fn preview(&self) -> &[Row] {
        self.loading.as_ref().map_or(&[], |loading| &loading.preview)
    }

    /// Writes each open file that has edits, and last the current one, under a name that is asked for if it has none.
    pub(super) fn save_files(&mut self) {
        let mut unsaved = self.other_files.iter().filter(|file| file.is_unsaved());
        if let Some(order) = unsaved.find_map(|file| self.order_for_other(file)) {
            return self.save(order);
        }
        match self.file.as_ref().and_then(|file| Some((file.own_path()?.to_owned(), file.library().format()))) {
            Some((path, format)) => self.save(self.order_for_file(path, format)),
            None => self.ask_path(Purpose::SaveFile),
        }
    }

    pub(super) fn save(&mut self, order: SaveOrder) {
        if order.becomes_open.is_some() && !order.may_close_file {
            return self.leave(Destination::SaveAs(order.into()));
        }
        self.confirm(tr!("saving").into());
        self.saving = Some(self.jobs.spawn(move |worker| worker.send(order.carry_out())));
        self.finish_saving(UNNOTICED);
    }

    pub(super) fn finish_saving(&mut self, timeout: Duration) {
        let Some(outcome) = Job::finish_within(&mut self.saving, timeout) else { return };
        self.events.push(Event::Flash(None));
        let Saved { file, on_board, closes_others, other_file, confirmation, remarks } = match outcome {
            Ok(saved) => *saved,
            Err(Unsaved::Refused(refused)) => return self.question = Some(Question::Refused(refused)),
            Err(Unsaved::Failed(problem)) => return self.report(problem),
        };
        // The computer may have moved, or a flag fallen, since the order was made.
        let is_behind =
            on_board.is_some() && file.as_ref().is_some_and(|(_, stamp)| *stamp != self.document.stamps().content);
        match (file, other_file) {
            (Some((file, _)), Some(key)) => self.go_on_with_other(key, file),
            (Some((file, _)), None) => self.go_on_with(file, on_board, closes_others),
            (None, _) => {}
        }
        if is_behind || other_file.is_some() && self.unsaved_files().next().is_some() {
            self.save_files();
        } else {
            self.confirm(confirmation);
            self.go_on_leaving();
        }
        self.events.extend(remarks.into_iter().map(|text| Event::Notice(Notice { subject: Subject::File, text })));
    }
}
