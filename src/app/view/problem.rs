//! A game from a file that starts from a set-up position.

use super::game_entry::is_a_colour;
use super::move_list::remarks;
use crate::app::document::Document;
use crate::game::{Game, NodeId};
use crate::rules::Side;
use crate::words::{self, Sentence};

const LONGEST_NOTES: usize = 400;

/// A position that was set up here is played, not solved.
pub(in crate::app) fn is_posed(game: &Game) -> bool {
    game.imported && game.is_problem()
}

/// Whether a problem is on view at its start, where its moves would give the answer away.
pub(in crate::app) fn hides_answer(document: &Document) -> bool {
    let game = document.game();
    is_posed(game) && !document.shows_answer && game.current() == NodeId::ROOT && !game.legal_moves().is_empty()
}

/// The title, then the author and the task, as far as the file gives them. It holds none of the program's own words.
pub(in crate::app) fn problem_heading(game: &Game) -> Sentence {
    let short = |text: &str| words::shortened(text, words::LONGEST_NAME).trim().to_owned();
    let tag = |name| short(game.detail(name).unwrap_or_default());
    let [white, black] = Side::BOTH.map(|side| short(game.player_name(side)));
    let task = words::shortened(&remarks(game.tree(), NodeId::ROOT), words::LONGEST_TASK);
    let mut parts = [tag("Event"), tag("Author"), white, black, task]
        .into_iter()
        .filter(|part| part.contains(char::is_alphanumeric) && !is_a_colour(part));
    Sentence::new(parts.next().unwrap_or_default(), parts.collect::<Vec<_>>().join(" · "))
}

/// What the file says about the moves of the solution.
pub(in crate::app) fn solution_notes(game: &Game) -> String {
    let notes = game.tree().line_from(NodeId::ROOT).skip(1).map(|node| remarks(game.tree(), node));
    let notes: Vec<_> = notes.filter(|note| !note.is_empty()).take(LONGEST_NOTES).collect();
    words::shortened(&notes.join(" "), LONGEST_NOTES)
}
