//! Making a PDF of games, in the background.

use std::path::PathBuf;

use crate::app::document::file_name;
use crate::app::job::Job;
use crate::app::notices::Subject;
use crate::app::shared::Shared;
use crate::library::Library;
use crate::storage::save_pdf;
use crate::words::{self, Sentence, tr};

/// What to print.
#[derive(Debug)]
pub(crate) struct Printout {
    pub(in crate::app) games: Library,
    /// Empty for one that the games suggest themselves.
    pub(in crate::app) title: String,
}

struct Done {
    summary: String,
    remarks: Vec<String>,
}

#[derive(Default)]
pub(in crate::app) struct Printer {
    job: Option<Job<Result<Done, Sentence>>>,
}

impl Printer {
    pub(in crate::app) fn start(&mut self, Printout { games, title }: Printout, path: PathBuf, shared: &mut Shared) {
        shared.notices.flash = Some(tr!("printing").into());
        let settings = shared.settings.clone();
        self.job = Some(shared.jobs.spawn(move |worker| {
            settings.speak();
            let print = || {
                let games = games.ids().filter_map(|id| Some(games.game(id)?.game));
                let cannot_save =
                    |error| Sentence::new(tr!("cannot-save", file = file_name(&path)), words::sheet_error(&error));
                let printed = words::sheet(games, &title, settings.paper()).map_err(cannot_save)?;
                let backup = save_pdf(&path, &printed.pdf).map_err(|error| words::save_error(&path, &error))?;
                let backup = backup.map(|backup| tr!("library-backup", file = backup.display().to_string()));
                let remarks = words::missing_letters(&printed).into_iter().chain(backup).collect();
                Ok(Done { summary: tr!("printed.detail", file = file_name(&path), count = printed.pages), remarks })
            };
            worker.send(print());
        }));
    }

    pub(in crate::app) fn is_printing(&self) -> bool {
        self.job.is_some()
    }

    /// Tells the user of a PDF that is finished, or returns why there is none.
    pub(in crate::app) fn poll(&mut self, shared: &mut Shared) -> Result<(), Sentence> {
        let Some(result) = Job::finish(&mut self.job) else { return Ok(()) };
        shared.notices.flash = None;
        let Done { summary, remarks } = result?;
        shared.notices.flash = Some(Sentence::new(tr!("printed"), summary));
        for remark in remarks {
            shared.notices.add(Subject::Game, remark);
        }
        Ok(())
    }
}
