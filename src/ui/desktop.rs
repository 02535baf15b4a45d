//! What the window needs from the system around it, behind a trait so that tests can stand in for it.

use std::pin::Pin;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::sound::Speaker;
use crate::app::{Command, PathRequest, Sound};
use crate::words::tr;

pub(crate) trait Desktop {
    /// The time on a monotonic clock.
    fn now(&self) -> Instant;

    /// Opens a file dialog, whose answer comes later from [`answer`](Self::answer).
    fn ask_path(&mut self, request: PathRequest, context: &egui::Context, frame: &eframe::Frame);

    fn answer(&mut self) -> Option<Command>;

    fn play(&mut self, sound: Sound);
}

/// The real one.
#[derive(Default)]
pub(super) struct System {
    speaker: Speaker,
    dialog: Option<Receiver<Command>>,
}

/// A missing dialog answers like a cancelled one, only sooner than any person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(250);

impl Desktop for System {
    fn now(&self) -> Instant {
        Instant::now()
    }

    /// The dialog is begun on the main thread, as macOS demands, and awaited on another so that frames go on.
    fn ask_path(&mut self, request: PathRequest, context: &egui::Context, frame: &eframe::Frame) {
        let mut dialog = rfd::AsyncFileDialog::new().set_parent(frame);
        if let Some(folder) = request.folder {
            dialog = dialog.set_directory(folder);
        }
        let began = Instant::now();
        let answer: Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> = match request.save_as {
            Some((name, extension)) => {
                Box::pin(dialog.set_file_name(name).add_filter(format!("*.{extension}"), &[extension]).save_file())
            }
            // Filters are case-sensitive on Linux.
            None => Box::pin(
                dialog
                    .add_filter(tr!("filter-games"), &["draughts", "pdn", "PDN"])
                    .add_filter(tr!("filter-all"), &["*"])
                    .pick_file(),
            ),
        };
        let ((sender, receiver), context) = (mpsc::channel(), context.clone());
        self.dialog = Some(receiver);
        std::thread::spawn(move || {
            let path = pollster::block_on(answer).map(|file| file.path().to_owned());
            let is_missing = path.is_none() && began.elapsed() < QUICKEST_CANCEL;
            if sender.send(if is_missing { Command::NoPicker } else { Command::Picked(path) }).is_ok() {
                context.request_repaint();
            }
        });
    }

    fn answer(&mut self) -> Option<Command> {
        self.dialog.as_ref()?.try_recv().ok()
    }

    fn play(&mut self, sound: Sound) {
        self.speaker.play(sound);
    }
}
