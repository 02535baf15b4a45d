//! What the program has to tell the user, apart from whose turn it is.

use super::board::{Prompt, Tone};
use crate::words::Sentence;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// It goes with the next move, and when the game is replaced.
    Game,
    /// It goes when the game is replaced, and with Undo or the next correction.
    Correction,
    /// The game's variant was a guess, which the user may overrule.
    GuessedVariant,
    /// It goes when the open file is saved or closed.
    File,
    /// The same, and the user may name the encoding.
    GuessedEncoding,
    /// It stands for as long as the program's own files cannot be written.
    Disk,
    /// It stays until it is dismissed, whatever game is on the board.
    Program,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub(crate) subject: Subject,
    pub(crate) text: String,
}

#[derive(Default)]
pub(crate) struct Notices {
    standing: Vec<Notice>,
    /// While it is not, only what concerns the whole program is told.
    pub(super) is_game_in_sight: bool,
    /// A confirmation that lasts until the next command.
    pub(crate) flash: Option<Prompt>,
    /// What has yet to be written to the log.
    unlogged: Vec<String>,
}

impl Notices {
    pub(super) fn add(&mut self, subject: Subject, text: String) {
        let notice = Notice { subject, text };
        if !self.standing.contains(&notice) {
            if matches!(subject, Subject::Program | Subject::Disk) {
                self.log(notice.text.clone());
            }
            self.standing.push(notice);
        }
    }

    pub(super) fn confirm(&mut self, sentence: Sentence) {
        self.flash = Some(Prompt::new(Tone::Calm, sentence));
    }

    fn in_sight(&self) -> impl Iterator<Item = &Notice> {
        let is_general = |notice: &Notice| matches!(notice.subject, Subject::Program | Subject::Disk);
        self.standing.iter().filter(move |notice| self.is_game_in_sight || is_general(notice))
    }

    /// All the notices as one text; `None` if there are none.
    pub(crate) fn text(&self) -> Option<String> {
        let texts: Vec<_> = self.in_sight().map(|notice| notice.text.as_str()).collect();
        (!texts.is_empty()).then(|| texts.join("\n"))
    }

    pub(crate) fn offers_variants(&self) -> bool {
        self.in_sight().any(|notice| notice.subject == Subject::GuessedVariant)
    }

    pub(crate) fn offers_encodings(&self) -> bool {
        self.in_sight().any(|notice| notice.subject == Subject::GuessedEncoding)
    }

    pub(super) fn dismiss(&mut self) {
        self.standing.clear();
    }

    pub(super) fn forget(&mut self, subject: Subject) {
        self.standing.retain(|notice| notice.subject != subject);
    }

    pub(super) fn log(&mut self, error: String) {
        self.unlogged.push(error);
    }

    pub(super) fn take_unlogged(&mut self) -> Vec<String> {
        std::mem::take(&mut self.unlogged)
    }
}
