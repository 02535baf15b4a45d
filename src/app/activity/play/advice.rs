//! What the column says about a game while no move is being entered.

use super::turn;
use crate::app::action::{PageAction, PlayAction};
use crate::app::board::{Look, Prompt, Tone};
use crate::app::document::Document;
use crate::app::view;
use crate::game::{Ballot, Game, Stall};
use crate::words::{self, Sentence, SquareNames, sentence, tr};

/// How the game stands. A screen reader first hears the move that led there.
pub(super) fn state_of_play(document: &Document, is_computers_turn: bool, look: Look) -> Prompt {
    let game = document.game();
    let mut prompt = match document.facts().outcome {
        _ if view::hides_answer(document) => problem(game),
        Some(outcome) => Prompt::new(Tone::Success, words::outcome(game, outcome)),
        None if turn::is_paused(document)
            && let Some(drawn) = drawn_opening(game) =>
        {
            Prompt::new(Tone::Duty, drawn)
        }
        None if turn::is_paused(document) => Prompt::new(Tone::Duty, sentence!("prompt-paused")),
        None if is_computers_turn => {
            let countdown = game.countdown().map(words::countdown).unwrap_or_default();
            Prompt::new(Tone::Calm, Sentence::new(tr!("prompt-thinking"), countdown))
        }
        None => whose_turn(document, &words::player_name(game, game.position().turn()), look),
    };
    if let Some(last_move) = words::describe_move(game) {
        prompt.spoken = format!("{last_move} {}", prompt.spoken);
    }
    prompt
}

/// The opening that was drawn, while no move has been added to it.
fn drawn_opening(game: &Game) -> Option<Sentence> {
    let ballot = Ballot::of(game).filter(|ballot| ballot.plies() == game.node().ply as usize)?;
    Some(Sentence::new(tr!("prompt-drawn"), words::typeset(&ballot.to_string())))
}

/// Offers help or a draw, and ends nothing.
fn way_out(game: &Game, stall: Stall) -> Prompt {
    let turn = game.position().turn();
    let lead = tr!("prompt-turn", player = words::player_name(game, turn));
    let is_helped = !game.is_strict && !game.player(turn).is_denied_hints;
    if stall == Stall::Lead(turn) && is_helped {
        return Prompt::new(Tone::Calm, Sentence::new(lead, tr!("prompt-far-ahead"))).offering(PlayAction::Hint);
    }
    Prompt::new(Tone::Calm, Sentence::new(lead, tr!("prompt-circles"))).offering(PlayAction::OfferDraw)
}

fn problem(game: &Game) -> Prompt {
    let mut heading = view::problem_heading(game);
    let turn = tr!("prompt-turn", player = words::side_name(game.position().turn()));
    if heading.lead.is_empty() {
        heading.lead = turn;
    } else if heading.detail.is_empty() {
        heading.detail = turn;
    }
    Prompt::new(Tone::Calm, heading).offering(PageAction::Solve).offering(PlayAction::ShowAnswer)
}

fn whose_turn(document: &Document, player: &str, look: Look) -> Prompt {
    let game = document.game();

    if turn::is_looking_back(document) {
        let detail = if game.is_clock_running() { tr!("prompt-earlier.running") } else { tr!("prompt-earlier.detail") };
        return Prompt::new(Tone::Duty, Sentence::new(tr!("prompt-earlier"), detail)).offering(PlayAction::Last);
    }
    if let Some(duty) = document.facts().duty.as_ref().filter(|_| look.shows_moves) {
        let say = |names| words::refusal(game.rules(), game.position(), player, duty, names);
        return Prompt::new(Tone::Duty, say(look.names)).spoken_as(&say(SquareNames::Shown));
    }
    let huffable = game.legal_moves().huffable();
    if !huffable.is_empty() {
        let spoken = Sentence::new(tr!("prompt-may-huff"), words::square_list(game.rules(), huffable));
        return Prompt::new(Tone::Duty, sentence!("prompt-may-huff")).spoken_as(&spoken);
    }
    if game.node().played.is_some_and(|last| last.huffed().is_some()) {
        return Prompt::new(Tone::Duty, sentence!("prompt-was-huffed"));
    }
    if let Some(stall) = document.facts().stall.filter(|_| document.is_playing()) {
        return way_out(game, stall);
    }
    let is_early = game.node().ply < 2 && game.next_on_line().is_none() && !game.imported;
    let how_to_move =
        is_early.then(|| if look.shows_moves { tr!("prompt-turn.ringed") } else { tr!("prompt-turn.detail") });
    let opening = || Some(drawn_opening(game)?.to_string());
    let detail = game.countdown().map(words::countdown).or(how_to_move).or_else(opening).unwrap_or_default();
    let is_addressed =
        game.player(!game.position().turn()).computer.is_some() && turn::computer_to_move(document).is_none();
    let lead = if is_addressed { tr!("prompt-your-turn") } else { tr!("prompt-turn", player = player) };
    Prompt::new(Tone::Calm, Sentence::new(lead, detail))
}
