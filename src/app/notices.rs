//! What the program has to tell the user, apart from whose turn it is.

use crate::words::Sentence;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// It goes when the game is replaced.
    Game,
    /// The same, and also with Undo or the next correction.
    Correction,
    /// The game's variant was a guess, which the user may overrule.
    GuessedVariant,
    /// It goes when the open library is saved or closed.
    Library,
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
    /// A confirmation that lasts until the next command.
    pub(super) flash: Option<Sentence>,
    /// What has yet to be written to the log.
    unlogged: Vec<String>,
}

impl Notices {
    pub(super) fn add(&mut self, subject: Subject, text: String) {
        let notice = Notice { subject, text };
        if !self.standing.contains(&notice) {
            if subject == Subject::Program {
                self.log(notice.text.clone());
            }
            self.standing.push(notice);
        }
    }

    /// All the notices as one text; `None` if there are none.
    pub(crate) fn text(&self) -> Option<String> {
        let texts: Vec<_> = self.standing.iter().map(|notice| notice.text.as_str()).collect();
        (!texts.is_empty()).then(|| texts.join("\n"))
    }

    pub(crate) fn offers_variants(&self) -> bool {
        self.standing.iter().any(|notice| notice.subject == Subject::GuessedVariant)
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
