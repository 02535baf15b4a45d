//! The one question that has to be answered before anything else can be done, and what each answer leads to.

use std::sync::Arc;

use super::dialog::Purpose;
use super::leaving::{Destination, Leaving};
use super::save::Refused;
use super::{Event, Question, Reply, Workspace};
use crate::app::document::Edit;
use crate::app::effect::Sound;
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
        let asking = |words, buttons: &[(Reply, &str)]| QuestionView {
            words,
            buttons: buttons.iter().map(|(reply, id)| (reply.clone(), tr!(id))).collect(),
            path: None,
            import: None,
        };
        let cancel = (Reply::Cancel, "button-cancel");
        let save_or_not = [(Reply::Confirm, "button-save"), (Reply::Discard, "button-discard"), cancel.clone()];
        let game = self.document.game();
        Some(match self.question.as_ref()? {
            Question::Unsaved => {
                let names: Vec<_> = self.unsaved_files().map(|file| file.name()).collect();
                asking(sentence!("ask-unsaved", file = names.join(", ")), &save_or_not)
            }
            Question::NotKept => asking(sentence!("ask-not-kept"), &save_or_not),
            Question::Refused(Refused { question, choices }) => {
                let mut view = asking(question.clone(), &[cancel]);
                view.buttons.splice(..0, choices.iter().map(|(reply, button, _)| (reply.clone(), button.clone())));
                view
            }
            Question::Import(import, _) => {
                let words = Sentence::new(tr!("import-title", count = import.count), tr!("import-explanation"));
                let mut view = QuestionView { import: Some(import.clone()), ..asking(words, &[cancel]) };
                view.buttons.insert(0, (Reply::Confirm, tr!("button-take", count = import.count)));
                view
            }
            Question::Path(purpose) => {
                let request = self.path_request(purpose);
                let confirm = if request.name.is_some() { "button-save" } else { "button-open" };
                let path = request.folder.unwrap_or_default().join(request.name.unwrap_or_default());
                let words = Sentence::new(request.title, tr!("path-explanation"));
                QuestionView {
                    path: Some(path.display().to_string()),
                    ..asking(words, &[(Reply::Confirm, confirm), cancel])
                }
            }
            Question::Resign => {
                // Enter plays on, so that no slip of the hand gives up a game.
                let mut view = asking(sentence!("ask-resign"), &[(Reply::Cancel, "action-play-on")]);
                let first = game.rules().first;
                for side in [first, !first].into_iter().filter(|&side| game.player(side).computer.is_none()) {
                    view.buttons
                        .push((Reply::Resigns(side), tr!("button-resigns", player = words::player_name(game, side))));
                }
                view
            }
            Question::Forfeit => {
                let side = game.position().turn();
                let buttons = [(Reply::Cancel, "action-play-on"), (Reply::Resigns(side), "button-forfeit")];
                asking(sentence!("ask-lose", player = words::player_name(game, side)), &buttons)
            }
            Question::DrawOffer => {
                let [white, black] = Side::BOTH.map(|side| words::player_name(game, side));
                let words = Sentence::new(tr!("ask-draw"), tr!("ask-draw.detail", white = white, black = black));
                asking(words, &[(Reply::Confirm, "button-accept"), (Reply::Cancel, "button-decline")])
            }
            Question::Problem(problem) => {
                let detail = words::shortened(&problem.to_string(), LONGEST_PROBLEM);
                asking(Sentence::new(tr!("problem-title"), detail), &[(Reply::Cancel, "button-close")])
            }
        })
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
