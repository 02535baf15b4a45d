//! The system's own speech, on a thread of its own.

use std::sync::mpsc::{self, Sender};

/// A sentence and its language, such as `nl`; `None` to stop speaking.
pub(super) type Utterance = Option<(String, &'static str)>;

/// Starts its thread with the first sentence, and never makes the window wait.
#[derive(Default)]
pub(super) struct Reader(Option<Sender<Utterance>>);

impl Reader {
    /// `report` hears whether each sentence could be said.
    pub(super) fn say(&mut self, utterance: Utterance, report: impl Fn(bool) + Send + 'static) {
        let queue = self.0.get_or_insert_with(|| {
            let (queue, utterances) = mpsc::channel::<Utterance>();
            std::thread::spawn(move || {
                let mut system = SystemVoice::default();
                while let Ok(first) = utterances.recv() {
                    // Each cuts off the one before.
                    match utterances.try_iter().last().unwrap_or(first) {
                        Some((text, language)) => report(system.say(&text, language).is_some()),
                        None => _ = system.hush(),
                    }
                }
            });
            queue
        });
        queue.send(utterance).ok();
    }
}

/// Speech Dispatcher's own program starts the service if it has to, and needs no library to build.
#[cfg(target_os = "linux")]
#[derive(Default)]
struct SystemVoice {}

#[cfg(target_os = "linux")]
impl SystemVoice {
    fn run(arguments: &[&str]) -> Option<()> {
        // It gives up in a locale that is not installed.
        let output = std::process::Command::new("spd-say").env("LC_ALL", "C.UTF-8").args(arguments).output().ok()?;
        output.status.success().then_some(())
    }

    /// A message of the priority `text` interrupts the one before. After `--`, nothing is an option.
    fn say(&mut self, text: &str, language: &str) -> Option<()> {
        let text = crate::words::printable(text);
        Self::run(&["--application-name", "draughts", "--priority", "text", "--language", language, "--", &text])
    }

    fn hush(&mut self) -> Option<()> {
        Self::run(&["--stop"])
    }
}

#[cfg(not(target_os = "linux"))]
#[derive(Default)]
struct SystemVoice(Option<tts::Tts>);

#[cfg(not(target_os = "linux"))]
impl SystemVoice {
    fn say(&mut self, text: &str, language: &str) -> Option<()> {
        self.0 = self.0.take().or_else(|| tts::Tts::default().ok());
        let system = self.0.as_mut()?;
        let voice = system
            .voices()
            .ok()?
            .into_iter()
            .find(|voice| language.starts_with(voice.language().primary_language()))?;
        system.set_voice(&voice).ok()?;
        system.speak(text, true).ok().map(drop)
    }

    fn hush(&mut self) -> Option<()> {
        self.0.as_mut()?.stop().ok().map(drop)
    }
}
