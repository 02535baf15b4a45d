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
