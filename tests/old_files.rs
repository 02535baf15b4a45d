//! A file of each format version, which must open whole for ever. Never edit the files in `tests/formats`.

use draughts::formats::{GameFile, to_save};
use draughts::rules::Side;

#[test]
fn a_save_of_version_one_opens_whole() -> Result<(), Box<dyn std::error::Error>> {
    let text = include_str!("formats/v1/game.draughts");
    let read = GameFile::read(text.into())?.games().next().ok_or("no game")?;
    let game = read.game();
    assert_eq!(read.fault(), None);
    assert_eq!(game.rules().fen(game.position()), "W:W22,24,K29:B8,10,14");
    assert_eq!((game.moves().count(), game.result().and_then(|result| result.winner())), (3, Some(Side::White)));
    assert_eq!((game.player_name(Side::White), game.detail("Event")), ("Left \"chair\"", Some("Sunday")));
    assert_eq!(to_save(game), text);
    Ok(())
}

#[test]
fn a_save_of_version_three_opens_whole() -> Result<(), Box<dyn std::error::Error>> {
    let text = include_str!("formats/v3/huff.draughts");
    let read = GameFile::read(text.into())?.games().next().ok_or("no game")?;
    let game = read.game();
    assert_eq!(read.fault(), None);
    assert_eq!(game.rules().fen(game.position()), "B:W14,21,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,10,12,13");
    assert_eq!(to_save(game), text);
    Ok(())
}

#[test]
fn a_save_with_a_line_before_it_is_refused_by_that_line_and_not_imported() {
    let text = format!("Here is our game:\n{}", include_str!("formats/v3/huff.draughts"));
    let error = GameFile::read(text.into()).err().map(|error| error.to_string()).unwrap_or_default();
    assert!(error.contains("line 1"), "{error}");
}
