//! How a window begins and ends, and how one game takes the place of another.

use std::io::{self, ErrorKind};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use super::dialog::Departure;
use super::document::Document;
use super::keeper::Keeper;
use super::mode::Mode;
use super::state::{Banner, speak_as};
use super::{App, Dialog, Effect, RuleSet, Settings, Waker};
use crate::formats::ReadError;
use crate::game::Game;
use crate::rules::{Rules, Variant};
use crate::storage::{Claim, Home, RecoveryCopy, read_games, set_aside};
use crate::words::{self, Sentence, tr};

/// What the program was started with. The settings are read first, because the window's size is among them.
pub(crate) struct Launch {
    home: Option<Home>,
    /// Where a file dialog starts when no file is known.
    pub(crate) documents: Option<PathBuf>,
    pub(crate) settings: Settings,
    remarks: Vec<String>,
    pub(crate) file: Option<PathBuf>,
    pub(crate) variant: Option<Variant>,
    pub(crate) fen: Option<String>,
}

impl Launch {
    pub(crate) fn new(home: Option<Home>) -> Self {
        let stored = home.as_ref().and_then(|home| Some((Settings::parse(&home.read_settings()?), &home.settings)));
        let (settings, damaged) = match stored {
            Some((None, path)) => (Settings::default(), Some(set_aside(path))),
            stored => (stored.and_then(|(settings, _)| settings).unwrap_or_default(), None),
        };
        speak_as(&settings);
        let remarks =
            damaged.map(|path| tr!("settings-damaged", file = path.display().to_string())).into_iter().collect();
        Self { home, documents: None, settings, remarks, file: None, variant: None, fen: None }
    }

    /// The rules of a game that this launch starts.
    pub(crate) fn rules(&self) -> Rules {
        self.variant.map_or(self.settings.setup.rules.rules(), |variant| *variant.rules())
    }
}

impl App {
    pub(crate) fn new(launch: Launch, waker: Waker, now: Instant) -> Self {
        let Launch { home, documents, settings, mut remarks, file, variant, fen } = launch;
        speak_as(&settings);
        let is_plain = file.is_none() && variant.is_none() && fen.is_none();
        let resumed = home.as_ref().filter(|_| is_plain).and_then(|home| last_game(home, &mut remarks));
        let document = resumed.unwrap_or_else(|| Document::new(settings.setup.game()));
        let mut app = Self::with(document, settings, Keeper::new(home, waker.clone()), waker, now);
        app.documents = documents;
        app.reread_collection();
        if let Some(variant) = variant {
            app.start_variant(variant.into());
        }
        if let Some(fen) = fen {
            app.start_from_fen(&fen);
        }
        if let Some(file) = file {
            app.open_file_as(file, variant);
        }
        remarks.into_iter().for_each(|remark| app.add_to_banner(remark));
        app.keeper.tidy();
        app
    }

    pub(super) fn start_variant(&mut self, rules: RuleSet) {
        let setup = super::Setup { rules, ..self.settings.setup.clone() };
        self.depart(Departure::Start(setup));
    }

    /// A game like the one on the board, from another position.
    pub(super) fn start_from(&mut self, start: crate::rules::Position, remarks: Vec<String>) {
        let mut game = Game::from_position(self.game().rules(), start);
        let fresh = self.settings.setup.game();
        (game.players, game.clock) = (fresh.players, fresh.clock);
        game.rules_name.clone_from(&self.game().rules_name);
        self.replace_game(Document { remarks, ..Document::new(game) });
    }

    pub(super) fn start_from_fen(&mut self, fen: &str) {
        let rules = *self.game().rules();
        match (rules.parse_fen_and_crown(fen), &mut self.editor) {
            (Ok((position, _)), Some(editor)) => editor.position = position,
            (Ok((start, crowned)), None) => {
                self.start_from(
                    start,
                    (!crowned.is_empty()).then(|| words::crowned(&rules, crowned)).into_iter().collect(),
                );
            }
            (Err(error), _) => {
                self.dialog = Some(Dialog::Problem(Sentence::new(tr!("bad-position"), words::fen_error(&error))))
            }
        }
    }

    /// The finished game stays under Recent, so nobody is asked to save it unless that has failed.
    pub(super) fn rematch(&mut self) {
        let document = Document::new(self.game().rematch());
        if self.keeper.is_failing || self.document.file.is_some() {
            self.replace_game(document)
        } else {
            self.install(document)
        }
    }

    pub(super) fn reopen(&mut self, copy: &RecoveryCopy) {
        match restore(copy) {
            Ok(document) => self.replace_game(document),
            Err(error) => {
                self.dialog = Some(Dialog::Problem(words::cannot_open(&copy.path, &error)));
                self.keeper.tidy();
            }
        }
    }

    pub(super) fn replace_game(&mut self, document: Document) {
        self.depart(Departure::Replace(Box::new(document)));
    }

    pub(super) fn quit(&mut self) {
        self.keep_copy();
        self.keeper.wait();
        self.hear_keeper();
        self.depart(Departure::Quit);
    }

    /// Leaves the game on the board, asking first if it has unsaved moves.
    ///
    /// Quitting loses nothing while recovery copies work, so it asks only if the game's own file is out of date.
    pub(super) fn depart(&mut self, departure: Departure) {
        let comes_back =
            matches!(departure, Departure::Quit) && self.document.file.is_none() && !self.keeper.is_failing;
        if self.document.unsaved && !comes_back {
            self.dialog = Some(Dialog::Unsaved(departure));
        } else {
            self.depart_now(departure, false);
        }
    }

    pub(super) fn depart_now(&mut self, departure: Departure, discarding: bool) {
        match departure {
            Departure::Replace(document) => self.install(*document),
            Departure::Start(setup) => {
                self.install(Document::new(setup.game()));
                self.change_settings(|settings| settings.setup = setup);
            }
            Departure::Quit => {
                if discarding {
                    self.install(Document::new(self.settings.setup.game()));
                }
                self.document.game.pause(self.now);
                self.mode = Mode::Looking;
                self.opponent.stop();
                self.effects.push(Effect::Close);
            }
        }
    }

    fn install(&mut self, mut document: Document) {
        let (text, offers_variants) = (std::mem::take(&mut document.remarks).join(" "), document.variant_is_guess);
        let is_annotated = |game: &Game| {
            game.tree().all().into_iter().any(|node| {
                game.tree().variations(node).next().is_some()
                    || !words::without_commands(&game.tree()[node].notes().comment).is_empty()
            })
        };
        self.is_studying = document.game.imported && (self.is_studying || is_annotated(&document.game));
        let old = std::mem::replace(&mut self.document, document);
        (self.editor, self.banner) = (None, (!text.is_empty()).then_some(Banner { text, offers_variants }));
        self.take_seats();
        self.reread_collection();
        // The new game is written first, so that a crash in between still finds one to reopen.
        self.keep_copy();
        self.retire(old);
    }
}

/// The game that was on the board when a window last ended. Damaged copies met on the way are set aside.
fn last_game(home: &Home, remarks: &mut Vec<String>) -> Option<Document> {
    let mut found = None;
    for copy in home.recovery.unclaimed() {
        let is_wanted = found.is_none() && copy.header.as_ref().is_some_and(|header| header.reopen);
        let restored = (is_wanted || copy.header.is_none()).then(|| restore(&copy));
        match restored {
            Some(Ok(document)) => found = Some(document),
            Some(Err(error)) if error.kind() == ErrorKind::Other && !is_from_newer_release(&error) => {
                remarks.push(tr!("recovery-damaged", file = set_aside(&copy.path).display().to_string()));
            }
            // It belongs to another window or a newer release, or cannot be reached just now.
            Some(Err(_)) | None => {}
        }
    }
    found
}

fn is_from_newer_release(error: &io::Error) -> bool {
    matches!(error.get_ref().and_then(|inner| inner.downcast_ref()), Some(ReadError::Newer(_)))
}

fn restore(copy: &RecoveryCopy) -> io::Result<Document> {
    let claim = match Claim::on(&copy.path) {
        Err(error) if error.kind() == ErrorKind::WouldBlock => return Err(error),
        // In a read-only folder the game can still be played.
        claim => claim.ok().map(Arc::new),
    };
    let read = read_games(&copy.path, &mut |_| ControlFlow::Continue(()))?.0.game(0, None);
    if let Some(fault) = &read.fault {
        return Err(io::Error::other(words::fault(read.game.rules(), fault)));
    }
    let header = copy.header.clone().ok_or_else(|| io::Error::other(ReadError::NoGame))?;
    // If the game's own file has gone or changed meanwhile, this copy may be the only one.
    let is_orphan = header.file.as_ref().is_some_and(|(path, known)| !path.is_file() || known.differs_from(path));
    Ok(Document {
        file: header.file,
        source: header.source,
        bookmark: header.bookmark,
        unsaved: header.unsaved || is_orphan,
        claim,
        ..Document::new(read.game)
    })
}
