//! The line under the board: whose turn it is, and why a move was refused.

use super::{Action, App, Question};
use crate::rules::{MoveError, Reason, Refusal};
use crate::words::{self, Sentence, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Calm,
    /// The player has to do something in particular.
    Duty,
    Refused,
    Result,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Status {
    pub(crate) tone: Tone,
    pub(crate) sentence: Sentence,
    /// Buttons that belong with it.
    pub(crate) actions: Vec<Action>,
}

impl App {
    pub(crate) fn status(&self) -> Status {
        let (tone, sentence) =
            self.editor_status().or_else(|| self.entry_status()).unwrap_or_else(|| self.game_status());
        Status { tone, sentence, actions: self.next_steps(tone) }
    }

    /// What the user is likeliest to want now, the likeliest first.
    fn next_steps(&self, tone: Tone) -> Vec<Action> {
        let (game, faces_computer) =
            (self.game(), self.game().players.iter().filter(|it| it.computer.is_some()).count() == 1);
        match self.result() {
            Some(result) => result.actions,
            None if self.editor.is_some() || tone == Tone::Refused => Vec::new(),
            None if self.can_resume() => vec![Action::Resume],
            None if game.node().ply as usize >= self.view.plies_on_main_line => vec![Action::MainLine],
            None if self.is_looking_back() => vec![Action::Last],
            None if faces_computer && self.is_playing() => vec![Action::Undo, Action::Hint],
            None => Vec::new(),
        }
    }

    fn refusal_sentence(&self, refusal: &Refusal) -> Sentence {
        let (rules, position) = (self.game().rules(), self.game().position());
        let sentence = words::refusal(rules, position, &self.mover(), refusal);
        let mut hops = self.entry.selected.iter().flat_map(|selected| &selected.next);
        let jump = hops.find(|hop| hop.victim.is_some_and(|victim| refusal.squares().contains(victim)));
        match (refusal.reason(), jump) {
            // The line already said who must capture, so the answer to ignoring it has to say something new.
            (Reason::MustCapture, _) => Sentence::new(tr!("status-compulsory"), sentence.detail),
            (Reason::Occupied, Some(hop)) => Sentence::new(
                tr!("status-jump-over"),
                tr!("status-jump-over.detail", square = rules.board().name(hop.to)),
            ),
            _ => sentence,
        }
    }

    /// How the game on view ended, whatever else the line under the board has to say meanwhile.
    pub(crate) fn result(&self) -> Option<Status> {
        let (game, outcome) = (self.game(), self.view.outcome.filter(|_| self.editor.is_none())?);
        let offered =
            [(Action::PlayOn, game.is_at_draw_limit()), (Action::Rematch, !game.imported), (Action::Review, true)];
        let actions = offered.into_iter().filter_map(|(action, applies)| applies.then_some(action)).collect();
        Some(Status { tone: Tone::Result, sentence: words::outcome(game, outcome), actions })
    }

    /// The last move and the status, for a screen reader.
    pub(crate) fn announcement(&self, status: &Status) -> String {
        let is_news =
            self.entry.error.is_none() && !self.entry.is_begun() && self.flash.is_none() && self.editor.is_none();
        let last_move = words::describe_move(self.game()).filter(|_| is_news);
        last_move.into_iter().chain([status.sentence.to_string()]).collect::<Vec<_>>().join(" ")
    }

    fn mover(&self) -> String {
        words::player_name(self.game(), self.game().position().turn())
    }

    fn editor_status(&self) -> Option<(Tone, Sentence)> {
        let (editor, rules) = (self.editor.as_ref()?, self.game().rules());
        let obstacle = editor.obstacle(rules).map(|text| (Tone::Refused, text.into()));
        let remark = obstacle.or_else(|| editor.oddity(rules).map(|text| (Tone::Duty, text.into())));
        remark.or_else(|| Some((Tone::Calm, Sentence::new(tr!("editor-status"), tr!("editor-status.detail")))))
    }

    fn entry_status(&self) -> Option<(Tone, Sentence)> {
        let (entry, rules, position) = (&self.entry, self.game().rules(), self.game().position());
        Some(match (&entry.question, &entry.error) {
            _ if !entry.typed.is_empty() => (Tone::Calm, Sentence::new(entry.typed.clone(), tr!("status-typing"))),
            (Some(Question::WhichCapture(_)), _) => {
                (Tone::Duty, Sentence::new(tr!("status-choose"), tr!("status-choose.detail")))
            }
            (_, Some(MoveError::Illegal(refusal))) => (Tone::Refused, self.refusal_sentence(refusal)),
            (_, Some(error)) => (Tone::Refused, words::move_error(rules, position, error).into()),
            _ if entry.hops_made() > 0 => {
                (Tone::Duty, Sentence::new(tr!("status-jump-on"), tr!("status-jump-on.detail")))
            }
            _ => (Tone::Calm, self.flash.clone()?),
        })
    }

    fn game_status(&self) -> (Tone, Sentence) {
        let (game, player) = (self.game(), self.mover());
        if let Some(outcome) = self.view.outcome {
            return (Tone::Result, words::outcome(game, outcome));
        }
        let countdown = game.countdown().map(words::countdown).unwrap_or_default();
        let hint = self.coach.hint.as_ref().map(|route| words::typeset(&game.rules().board().route_text(route)));
        match (hint, self.view.duty.as_ref().filter(|_| self.settings.move_hints)) {
            _ if self.is_paused() => {
                (Tone::Calm, Sentence::new(tr!("status-paused"), tr!("status-to-move", player = player)))
            }
            _ if self.is_computers_turn() => {
                (Tone::Calm, Sentence::new(tr!("status-thinking", player = player), countdown))
            }
            _ if self.coach.is_hinting() => (Tone::Calm, tr!("status-hinting").into()),
            (Some(hint), _) => (Tone::Calm, Sentence::new(tr!("status-hint", route = hint), countdown)),
            _ if self.is_looking_back() => {
                (Tone::Calm, Sentence::new(tr!("status-earlier"), tr!("status-to-move", player = player)))
            }
            (None, Some(duty)) => (Tone::Duty, words::refusal(game.rules(), game.position(), &player, duty)),
            (None, None) if game.is_blank() => {
                (Tone::Calm, Sentence::new(tr!("status-to-move", player = player), tr!("status-first-move")))
            }
            (None, None) => (Tone::Calm, Sentence::new(tr!("status-to-move", player = player), countdown)),
        }
    }
}
