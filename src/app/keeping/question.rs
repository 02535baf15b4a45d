//! The one question that has to be answered before anything else can be done, and what each answer leads to.

use std::sync::Arc;

use super::dialog::Purpose;
use super::leaving::{Destination, Leaving};
use super::save::Refused;
use super::{Event, Question, Reply, Workspace};
use crate::app::document::Edit;
use crate::app::effect::{PathRequest, Sound};
use crate::app::view::Import;
use crate::game::Ending;
use crate::rules::Side;
use crate::words::{self, Sentence, sentence, tr};

/// How much of a problem's text is shown. The log has more.
const LONGEST_PROBLEM: usize = 500;

/// A question as it is put.
#[derive(Debug)]
pub(crate) struct QuestionView {
    pub(crate) words: Sentence,
    /// The first is the one that Enter presses. Escape always cancels.
    pub(crate) buttons: Vec<(Reply, String)>,
    /// What a field for a path has to begin with.
    pub(crate) path: Option<String>,
    pub(crate) import: Option<Arc<Import>>,
}

impl Workspace {
    pub(in crate::app) fn question(&self) -> Option<QuestionView> {
        let question = self.question.as_ref()?;
        let game = self.document.game();
        let cancel = (Reply::Cancel, tr!("button-cancel"));
        let save_or_not =
            vec![(Reply::Confirm, tr!("button-save")), (Reply::Discard, tr!("button-discard")), cancel.clone()];
        // It comes first, so that no slip of the hand on Enter gives up a game.
        let play_on = (Reply::Cancel, tr!("action-play-on"));
        let mut path = None;
        let (words, buttons) = match question {
            Question::Unsaved => {
                let names: Vec<_> = self.unsaved_files().map(|file| file.name()).collect();
                (sentence!("ask-unsaved", file = names.join(", ")), save_or_not)
            }
            Question::NotKept => (sentence!("ask-not-kept"), save_or_not),
            Question::Refused(Refused { question, choices }) => {
                let ways = choices.iter().map(|(reply, button, _)| (reply.clone(), button.clone()));
                (question.clone(), ways.chain([cancel]).collect())
            }
            Question::Import(import, _) => {
                let words = Sentence::new(tr!("import-title", count = import.count), tr!("import-explanation"));
                (words, vec![(Reply::Confirm, tr!("button-take", count = import.count)), cancel])
            }
            Question::Path(purpose) => {
                let PathRequest { title, folder, name, .. } = self.path_request(purpose);
                let confirm = if name.is_some() { tr!("button-save") } else { tr!("button-open") };
                path = Some(folder.unwrap_or_default().join(name.unwrap_or_default()).display().to_string());
                (Sentence::new(title, tr!("path-explanation")), vec![(Reply::Confirm, confirm), cancel])
            }
            Question::Resign => {
                let first = game.rules().first;
                let people = [first, !first].into_iter().filter(|&side| game.player(side).computer.is_none());
                let resigns =
                    |side| (Reply::Resigns(side), tr!("button-resigns", player = words::player_name(game, side)));
                (sentence!("ask-resign"), [play_on].into_iter().chain(people.map(resigns)).collect())
            }
            Question::Forfeit => {
                let side = game.position().turn();
                let words = sentence!("ask-lose", player = words::player_name(game, side));
                (words, vec![play_on, (Reply::Resigns(side), tr!("button-forfeit"))])
            }
            Question::DrawOffer => {
                let [white, black] = Side::BOTH.map(|side| words::player_name(game, side));
                let words = Sentence::new(tr!("ask-draw"), tr!("ask-draw.detail", white = white, black = black));
                (words, vec![(Reply::Confirm, tr!("button-accept")), (Reply::Cancel, tr!("button-decline"))])
            }
            Question::Problem(problem) => {
                let detail = words::shortened(&problem.to_string(), LONGEST_PROBLEM);
                (Sentence::new(tr!("problem-title"), detail), vec![(Reply::Cancel, tr!("button-close"))])
            }
        };
        let import = if let Question::Import(import, _) = question { Some(import.clone()) } else { None };
        Some(QuestionView { words, buttons, path, import })
    }

    pub(super) fn reply(&mut self, reply: Reply) {
        self.loading = None;
        let Some(question) = self.question.take() else { return };
        let leaving = self.leaving.take().filter(|_| reply != Reply::Cancel);
        self.leaving = leaving.map(|leaving| Leaving {
            drops_edits: leaving.drops_edits || matches!((&question, &reply), (Question::Unsaved, Reply::Discard)),
            drops_game: leaving.drops_game || matches!(question, Question::NotKept),
            ..leaving
        });
        match (question, reply) {
            (Question::Unsaved, Reply::Confirm) => self.save_files(),
            (Question::NotKept, Reply::Confirm) => self.ask_path(Purpose::SaveGame),
            (Question::Unsaved | Question::NotKept, Reply::Discard) => self.go_on_leaving(),
            (Question::Import(_, arrival), Reply::Confirm) => self.leave(Destination::Game(arrival)),
            (Question::Refused(refused), reply) => {
                if let Some((_, _, order)) = refused.choices.into_iter().find(|(choice, ..)| *choice == reply) {
                    self.save(order);
                }
            }
            (Question::Path(purpose), Reply::Path(text)) if !text.trim().is_empty() => {
                self.use_typed_path(purpose, &text)
            }
            (Question::Resign, Reply::Resigns(side)) => self.end_game(Ending::Resigned(side)),
            (Question::Forfeit, Reply::Resigns(side)) => self.end_game(Ending::Forfeited(side)),
            (Question::DrawOffer, Reply::Confirm) => self.end_game(Ending::DrawAgreed),
            _ => {}
        }
    }

    /// A flag may have fallen while the question stood.
    fn end_game(&mut self, ending: Ending) {
        if self.document.is_playing() {
            self.document.apply(Edit::End(ending), self.now);
            self.events.push(Event::Sound(Sound::End));
        }
    }

    pub(super) fn report(&mut self, problem: Sentence) {
        self.events.push(Event::Log(problem.to_string()));
        self.question = Some(Question::Problem(problem));
    }
}
