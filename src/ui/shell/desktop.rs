//! What the window needs from the system around it, behind a trait so that tests can stand in for it.

use std::pin::Pin;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use super::sound::Speaker;
use super::speech::{Reader, Utterance};
use crate::app::{Command, PathRequest, Sound};
use crate::hub::end_all_engines;
use crate::storage::exit_cleanly_on_signal;
use crate::words::tr;

pub(crate) trait Desktop {
    /// The time on a monotonic clock.
    fn now(&self) -> Instant;

    /// Opens a file dialog, whose answer comes later from [`answer`](Self::answer).
    fn ask_path(&mut self, request: PathRequest, context: &egui::Context, frame: &eframe::Frame);

    /// What the system has to say: a file dialog's answer, or that the program has to end.
    fn answer(&mut self) -> Option<Command>;

    fn play(&mut self, sound: Sound);

    /// Whether it could be said comes later from [`answer`](Self::answer). Only a real desktop has a voice.
    fn say(&mut self, _: Utterance, _: &egui::Context) {}
}

/// The real one.
pub(super) struct System {
    speaker: Speaker,
    reader: Reader,
    sender: Sender<Command>,
    answers: Receiver<Command>,
}

/// After a signal, how long the window gets to close itself.
const LONGEST_CLOSING: Duration = Duration::from_secs(5);

impl System {
    /// Ctrl+C in the terminal, and a request to terminate, close the `window` with the game and its clocks kept.
    pub(super) fn new(window: Arc<OnceLock<egui::Context>>) -> Self {
        let (sender, answers) = mpsc::channel();
        let signals = sender.clone();
        exit_cleanly_on_signal(1, move || {
            signals.send(Command::Terminate).ok();
            window.get().map(egui::Context::request_repaint);
            std::thread::sleep(LONGEST_CLOSING);
            end_all_engines();
        });
        Self { speaker: Speaker::default(), reader: Reader::default(), sender, answers }
    }
}

/// A missing dialog answers like a cancelled one, only sooner than any person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(250);

impl Desktop for System {
    fn now(&self) -> Instant {
        Instant::now()
    }

    /// The dialog is begun on the main thread, as macOS demands, and awaited on another so that frames go on.
    fn ask_path(&mut self, request: PathRequest, context: &egui::Context, frame: &eframe::Frame) {
        let mut dialog = rfd::AsyncFileDialog::new().set_parent(frame).set_title(request.title);
        if let Some(folder) = request.folder {
            dialog = dialog.set_directory(folder);
        }
        for file_type in request.types {
            dialog = dialog.add_filter(file_type.label(), file_type.extensions());
        }
        let began = Instant::now();
        let answer: Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> = match request.name {
            Some(name) => Box::pin(dialog.set_file_name(name).save_file()),
            None if request.types.is_empty() => Box::pin(dialog.pick_file()),
            None => Box::pin(dialog.add_filter(tr!("filter-all"), &["*"]).pick_file()),
        };
        let sender = self.sender.clone();
        let context = context.clone();
        std::thread::spawn(move || {
            let path = pollster::block_on(answer).map(|file| file.path().to_owned());
            let is_missing = path.is_none() && began.elapsed() < QUICKEST_CANCEL;
            if sender.send(if is_missing { Command::NoPicker } else { Command::Picked(path) }).is_ok() {
                context.request_repaint();
            }
        });
    }

    fn answer(&mut self) -> Option<Command> {
        self.answers.try_recv().ok()
    }

    fn play(&mut self, sound: Sound) {
        self.speaker.play(sound);
    }

    fn say(&mut self, utterance: Utterance, context: &egui::Context) {
        let sender = self.sender.clone();
        let context = context.clone();
        self.reader.say(utterance, move |could| {
            sender.send(Command::Spoke(could)).ok();
            context.request_repaint();
        });
    }
}
