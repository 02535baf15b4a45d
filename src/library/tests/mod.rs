//! What the library's tests share.

mod random_edits;
mod recovery;
mod search;
mod writing;

use std::ops::ControlFlow;
use std::sync::Arc;

use fastrand::Rng;

use super::{Encoding, GameId, Library, WriteError};
use crate::formats::GameFile;
use crate::game::{Game, NodeId};
use crate::rules::Variant;

impl Library {
    fn to_bytes(&self, encoding: Encoding) -> Result<Vec<u8>, WriteError> {
        Ok(self.written(encoding)?.stored().into_owned())
    }
}

fn open(bytes: impl Into<Vec<u8>>) -> Library {
    Library::open(Arc::new(GameFile::read(bytes.into()).unwrap()), None)
}

fn indexed(bytes: impl Into<Vec<u8>>) -> Library {
    let library = open(bytes);
    library.build_index(&mut |_| ControlFlow::Continue(())).unwrap();
    library
}

fn id(index: usize) -> GameId {
    GameId::from_index(index)
}

fn text_of(library: &Library) -> String {
    String::from_utf8(library.to_bytes(Encoding::Keep).unwrap()).unwrap()
}

fn game_of(white: &str) -> Game {
    let mut game = Game::new(Variant::International.rules());
    white.clone_into(&mut game.players[0].name);
    game.play("34-30").unwrap();
    game
}

/// Gives the first move of a game a comment.
fn annotate(library: &mut Library, id: GameId, comment: &str) {
    let mut game = library.game(id).unwrap().game;
    let first = game.tree().next(NodeId::ROOT).unwrap_or(NodeId::ROOT);
    game.notes_mut(first).comment += comment;
    library.replace(id, &game);
}

fn play_at_random(game: &mut Game, plies: usize, random: &mut Rng) {
    for _ in 0..plies {
        let Some(&chosen) = random.choice(game.legal_moves().as_slice()) else { return };
        let text = game.legal_moves().full_text(chosen);
        game.play(&text).unwrap();
    }
}
