//! What to tell a person about the move that they are entering.

use super::entry::{Choice, Entry, RoutedMove, Selection};
use super::input::{BoardInput, Gesture};
use super::prompt::{Offer, Prompt, Tone};
use super::scene::Look;
use crate::rules::{LegalMoves, MoveError, Priority, Reason, Refusal};
use crate::words::{self, Sentence, SquareNames, sentence, tr};

/// What needs an answer before anything else is said: typed text, a choice, a refusal or a capture half made.
pub(in crate::app) fn urgent_advice(
    board: &BoardInput,
    legal: &LegalMoves,
    player: &str,
    look: Look,
) -> Option<Prompt> {
    let entry = &board.entry;
    let legal = board.moves_left(legal);
    if !entry.typed.is_empty() {
        return Some(Prompt::new(Tone::Calm, Sentence::new(entry.typed.clone(), tr!("prompt-typing"))));
    }
    if let Some(choice) = &entry.choice {
        return Some(ask(choice, legal, look.names));
    }
    match &entry.error {
        Some(MoveError::Illegal(refusal)) => {
            let say = |names| refusal_sentence(entry, legal, player, refusal, names);
            Some(Prompt::new(Tone::Refused, say(look.names)).spoken_as(&say(SquareNames::Shown)))
        }
        Some(error) => {
            let cause = words::move_error(legal.rules(), legal.position(), error);
            Some(Prompt::new(Tone::Refused, Sentence::new(tr!("prompt-not-a-move"), cause)))
        }
        None if entry.hops_made() > 0 && legal.rules().may_stop_capturing => {
            Some(Prompt::new(Tone::Duty, sentence!("prompt-may-stop")))
        }
        None if entry.hops_made() > 0 => Some(Prompt::new(Tone::Duty, sentence!("prompt-jump-on"))),
        None if !entry.candidates.is_empty() => {
            let squares = words::square_list(legal.rules(), entry.candidates);
            let spoken = Sentence::new(tr!("prompt-which-piece"), squares);
            Some(Prompt::new(Tone::Calm, sentence!("prompt-which-piece")).spoken_as(&spoken))
        }
        None if legal.huffed().is_some() => Some(Prompt::new(Tone::Calm, sentence!("prompt-huffed"))),
        None => None,
    }
}

/// What to do with the piece that has been picked up, while the possible moves are marked.
pub(in crate::app) fn selection_advice(board: &BoardInput, legal: &LegalMoves, look: Look) -> Option<Prompt> {
    let selection = board.entry.selected.as_ref().filter(|_| look.shows_moves)?;
    Some(if legal.forced_captors().is_empty() {
        Prompt::new(Tone::Calm, sentence!("prompt-choose-dot"))
    } else {
        Prompt::new(Tone::Duty, capture_sentence(selection, legal))
    })
}

fn capture_sentence(selection: &Selection, legal: &LegalMoves) -> Sentence {
    let [only] = &selection.routes[..] else { return sentence!("prompt-choose-jump") };
    let count = only.hops.len();
    let takes_most =
        matches!(legal.rules().priority, Priority::MostPieces | Priority::MostPiecesThenKings | Priority::Italian);
    let detail = if count > 1 && takes_most { tr!("prompt-take.most") } else { tr!("prompt-take.detail") };
    Sentence::new(tr!("prompt-take", count = count), detail)
}

fn ask(choice: &Choice, legal: &LegalMoves, names: SquareNames) -> Prompt {
    let Choice::WhichCapture(choices) = choice else {
        let answer = |gesture, label: String| Offer::Answer { gesture, spoken: label.clone(), label };
        let offers =
            vec![answer(Gesture::MakeTheJump, tr!("button-jump")), answer(Gesture::Forfeit, tr!("button-forfeit"))];
        return Prompt { offers, ..Prompt::new(Tone::Duty, sentence!("ask-forfeit")) };
    };
    let offer = |(index, choice): (usize, &RoutedMove)| {
        let spoken = words::typeset(&legal.rules().board().route_text(&choice.route));
        let plain = tr!("button-way", number = index + 1, count = choice.route.hops.len());
        let label = if names == SquareNames::Shown || !choice.played.is_capture() { spoken.clone() } else { plain };
        Offer::Answer { gesture: Gesture::Choose(index), label, spoken }
    };
    let are_captures = choices.iter().all(|choice| choice.played.is_capture());
    let question = if are_captures { sentence!("prompt-which-way") } else { sentence!("prompt-which-move") };
    Prompt { offers: choices.iter().enumerate().map(offer).collect(), ..Prompt::new(Tone::Duty, question) }
}

fn refusal_sentence(
    entry: &Entry,
    legal: &LegalMoves,
    player: &str,
    refusal: &Refusal,
    names: SquareNames,
) -> Sentence {
    let sentence = words::refusal(legal.rules(), legal.position(), player, refusal, names);
    let mut hops = entry.selected.iter().flat_map(|selected| &selected.next);
    let jump = hops.find(|hop| hop.victim.is_some_and(|victim| refusal.squares().contains(victim)));
    match (refusal.reason(), jump) {
        // The column already said who must jump, so the answer to ignoring it has to say something new.
        (Reason::MustCapture, _) => Sentence::new(tr!("prompt-compulsory"), sentence.detail),
        (Reason::Occupied, Some(hop)) if names == SquareNames::Shown => {
            sentence!("prompt-jump-over", square = legal.rules().board().name(hop.to))
        }
        (Reason::Occupied, Some(_)) => Sentence::new(tr!("prompt-jump-over"), tr!("prompt-jump-over.pointed")),
        _ => sentence,
    }
}
