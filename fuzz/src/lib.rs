//! The round trips that every game must survive, whatever it was read from.

use draughts::formats::{GameFile, PdnLines, to_pdn, to_save};
use draughts::game::Game;

/// Checks the first few games of a file, if it has any.
pub fn check_file(bytes: &[u8]) {
    const MOST_GAMES: usize = 4;
    let Ok(file) = GameFile::read(bytes.to_vec()) else { return };
    assert!(file.games().len() > 0);
    for read in file.games().take(MOST_GAMES) {
        check_game(read.game());
    }
}

pub fn check_game(game: &Game) {
    let save = to_save(game);
    let from_save = only_game(&save);
    assert_same_play(&from_save, game, &save);
    assert_eq!(to_save(&from_save), save);

    let pdn = to_pdn(game, PdnLines::All);
    let from_pdn = only_game(&pdn);
    assert_same_play(&from_pdn, game, &pdn);
    // PDN cannot hold all that a game can, so it is the second writing that has to be stable.
    let second = to_pdn(&from_pdn, PdnLines::All);
    assert_eq!(to_pdn(&only_game(&second), PdnLines::All), second);
}

fn only_game(text: &str) -> Game {
    let file = GameFile::read(text.into()).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(file.games().len(), 1, "{text}");
    let read = file.games().next().unwrap();
    assert_eq!(read.fault(), None, "{text}");
    read.into_game()
}

fn assert_same_play(read: &Game, original: &Game, text: &str) {
    let winner = |game: &Game| game.result().map(|outcome| outcome.winner());
    assert_eq!(read.rules(), original.rules(), "{text}");
    assert_eq!(read.start(), original.start(), "{text}");
    assert!(read.moves().eq(original.moves()), "{text}");
    assert_eq!(winner(read), winner(original), "{text}");
}
