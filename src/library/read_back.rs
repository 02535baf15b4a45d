//! Checks that a new file is read as the games that were put in it.

use std::mem::discriminant;
use std::ops::Range;

use super::error::WriteError;
use super::games::Library;
use super::rewrite::OuterComments;
use crate::formats::{PdnFile, PdnLines, ReadGame, to_pdn};

/// What is wrong with `written`, in which the games of `library` were put at `places`.
pub(super) fn first_difference(library: &Library, written: &PdnFile, places: &[Range<usize>]) -> Option<WriteError> {
    for ((index, id), place) in library.ids().enumerate().zip(places) {
        let number = index + 1;
        let is_there = index < written.count();
        let unedited = library.original.holding(id).filter(|_| !library.is_edited(id));
        if is_there && unedited.is_some_and(|old| old.reads_like(id.index(), written, index)) {
            continue;
        }
        let is_imported = unedited.is_some_and(|old| !old.is_document());
        let Some(mut expected) = library.game(id).filter(|read| unedited.is_some() || read.fault.is_none()) else {
            return Some(WriteError::Unreadable { number });
        };
        // An import's game is written as far as it was read.
        expected.fault.take_if(|_| is_imported);
        let Some(found) = is_there.then(|| written.game(index, library.read_as())) else {
            return Some(WriteError::WouldChange { number });
        };
        let is_guessed_otherwise = found.game.rules() != expected.game.rules() && !written.is_tagged(index);
        let text = |range| written.text().get(range).map(<[u8]>::trim_ascii);
        if !is_same_game(expected, found, text(written.span(index)) != text(place.clone())) {
            return Some(if is_guessed_otherwise {
                WriteError::NeedsVariantTags
            } else {
                WriteError::WouldChange { number }
            });
        }
    }
    (written.count() > places.len()).then_some(WriteError::WouldChange { number: places.len() })
}

/// Where the border between two games `has_moved`, loose text has passed from one to the other: a footer becomes the
/// title of a game that is added after it. No reader can tell whose it is, and the file still has it.
pub(super) fn is_same_game(mut one: ReadGame, mut other: ReadGame, has_moved: bool) -> bool {
    if has_moved {
        let ours = OuterComments::take(&mut one.game);
        let theirs = OuterComments::take(&mut other.game);
        let overlap = |one: &str, other: &str| one.contains(other) || other.contains(one);
        let has_moves = one.game.moves().next().is_some();
        if has_moves && !(overlap(&ours.first, &theirs.first) && overlap(&ours.last, &theirs.last)) {
            return false;
        }
    }
    let problem = |read: &ReadGame| read.fault().map(|fault| discriminant(&fault.problem));
    problem(&one) == problem(&other) && to_pdn(&one.game, PdnLines::All) == to_pdn(&other.game, PdnLines::All)
}
