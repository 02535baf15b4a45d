//! The questions and forms that stand over the window, and what their answers do.

use std::path::{Path, PathBuf};

use super::document::Document;
use super::saving::Purpose;
use super::{App, RuleSet, Seat, Setup};
use crate::game::{Ending, Game};
use crate::rules::{HouseRules, Lines, Side, Variant};
use crate::storage::is_same_file;
use crate::words::Sentence;

/// Where the user is going when the game on the board is left.
#[derive(Debug)]
pub(crate) enum Departure {
    Start(Setup),
    Replace(Box<Document>),
    Quit,
}

impl Departure {
    pub(super) fn opens(&self, path: &Path) -> bool {
        let Self::Replace(document) = self else { return false };
        document.file.as_ref().is_some_and(|(own, _)| is_same_file(own, path))
    }
}

#[derive(Debug)]
pub(crate) enum Dialog {
    NewGame(Setup),
    HouseRules(HouseDraft),
    Details(Details),
    Unsaved(Departure),
    /// Whether to write over a file.
    Replace {
        question: String,
        purpose: Purpose,
        path: PathBuf,
    },
    /// Stands in for the system's file dialog.
    Path {
        purpose: Purpose,
        text: String,
        is_saving: bool,
    },
    Opening,
    Games,
    Resign,
    DrawOffer,
    Problem(Sentence),
    HowToPlay,
    Shortcuts,
    About,
}

/// The button with which a dialog was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Confirm,
    /// Do not save; delete these house rules.
    Discard,
    Cancel,
    Resigns(Side),
}

/// House rules being made.
#[derive(Debug)]
pub(crate) struct HouseDraft {
    pub(crate) name: String,
    pub(crate) house: HouseRules,
}

impl HouseDraft {
    pub(super) fn of(game: &Game) -> Self {
        let rules = if game.rules().lines == Lines::Straight { Variant::English.rules() } else { game.rules() };
        Self { name: game.rules_name.clone(), house: HouseRules::describing(rules) }
    }
}

/// A game's players and tags being edited.
#[derive(Debug)]
pub(crate) struct Details {
    pub(crate) seats: [Seat; 2],
    pub(crate) tags: Vec<(String, String)>,
}

impl Details {
    /// The tags that always get a field.
    const USUAL: [&str; 4] = ["Event", "Site", "Date", "Round"];

    pub(super) fn of(game: &Game) -> Self {
        let missing = Self::USUAL.into_iter().filter(|name| game.detail(name).is_none());
        let tags = game.details.iter().cloned().chain(missing.map(|name| (name.to_owned(), String::new()))).collect();
        Self { seats: game.players.each_ref().map(Seat::of), tags }
    }
}

impl App {
    pub(super) fn reply(&mut self, reply: Reply) {
        let Some(dialog) = self.dialog.take() else { return };
        match (dialog, reply) {
            (Dialog::NewGame(setup), Reply::Confirm) => self.depart(Departure::Start(setup)),
            (Dialog::HouseRules(draft), Reply::Confirm) => self.play_house_rules(draft),
            (Dialog::HouseRules(draft), Reply::Discard) => {
                self.change_settings(|settings| settings.house_rules.retain(|set| set.name != draft.name.trim()));
            }
            (Dialog::Details(details), Reply::Confirm) => self.apply_details(details),
            (Dialog::Unsaved(departure), Reply::Confirm) => self.save(Some(departure)),
            (Dialog::Unsaved(departure), Reply::Discard) => self.depart_now(departure, true),
            (Dialog::Replace { purpose, path, .. }, Reply::Confirm) => self.write(purpose, path),
            (Dialog::Path { purpose, text, .. }, Reply::Confirm) if !text.trim().is_empty() => {
                self.use_path(purpose, typed_path(&text), false)
            }
            (Dialog::Games, _) => self.collection.iter_mut().for_each(super::Collection::cancel),
            (Dialog::Resign, Reply::Resigns(side)) => self.end_game(Ending::Resigned(side)),
            (Dialog::DrawOffer, Reply::Confirm) => self.end_game(Ending::DrawAgreed),
            _ => {}
        }
    }

    fn play_house_rules(&mut self, draft: HouseDraft) {
        let Ok(rules) = draft.house.rules() else {
            self.dialog = Some(Dialog::HouseRules(draft));
            return;
        };
        let set = RuleSet::new(&rules, &draft.name);
        if !set.name.is_empty() {
            self.change_settings(|settings| {
                settings.house_rules.retain(|known| known.name != set.name);
                settings.house_rules.push(set.clone());
            });
        }
        self.start_variant(set);
    }

    fn apply_details(&mut self, Details { seats, mut tags }: Details) {
        let game = &mut self.document.game;
        let before = (game.players.clone(), game.details.clone());
        let mut is_handed_over = false;
        for (player, seat) in game.players.iter_mut().zip(seats) {
            is_handed_over |= seat.computer().is_some() && player.computer.is_none();
            (player.computer, player.name) = (seat.computer(), seat.name.trim().to_owned());
        }
        tags.retain(|tag| !tag.1.trim().is_empty() || game.details.contains(tag));
        game.details = tags;
        if before != (game.players.clone(), game.details.clone()) {
            self.view_changed();
            self.game_changed();
        }
        if is_handed_over {
            self.take_up_play();
        }
    }
}

/// A path as people type it: perhaps in quotes, perhaps from `~`.
fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches('"');
    let from_home = text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    from_home.unwrap_or_else(|| text.into())
}
