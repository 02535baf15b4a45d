//! Edits that outlive the program, or the file that they were made to.

use super::{annotate, game_of, id, open, text_of};
use crate::library::edits::OtherOriginal;
use crate::library::{Edits, Library};

fn round(number: u32) -> String {
    format!("[Round \"{number}\"]\n1. 32-28 19-23 *\n\n")
}

fn edited() -> Library {
    let mut library = open([1, 2, 3, 4].map(round).concat());
    annotate(&mut library, id(1), "Second");
    annotate(&mut library, id(2), "Third");
    library.delete(id(3));
    library.add(&game_of("Player A"));
    library
}

#[test]
fn edits_come_back_from_their_text_but_only_for_the_same_file() {
    let library = edited();
    let stored = ron::to_string(&library.edits()).unwrap();
    assert!(!stored.contains("Round \\\"1"), "an unedited game is not stored");
    let edits: Edits = ron::from_str(&stored).unwrap();
    let recovered = open([1, 2, 3, 4].map(round).concat()).with_edits(&edits).unwrap();
    assert!(recovered.ids().eq(library.ids()));
    assert_eq!(text_of(&recovered), text_of(&library));
    assert_eq!(open([1, 2, 3, 5].map(round).concat()).with_edits(&edits).unwrap_err(), OtherOriginal);
}

#[test]
fn edits_are_carried_over_to_a_file_that_has_changed() {
    let theirs = [round(9), round(4), round(2), round(3).replace("19-23", "18-23"), round(1)].concat();
    let carried = open(theirs.replace('\n', "\r\n")).carry_over(&edited().edits());
    let library = open(text_of(&carried.library));
    let rounds: Vec<_> =
        library.ids().map(|id| library.game(id).unwrap().game.detail("Round").unwrap_or("new").to_owned()).collect();
    assert_eq!(rounds, ["9", "2", "3", "1", "3", "new"]);
    assert!(["{Second}", "{Third}", "18-23"].iter().all(|part| text_of(&library).contains(part)));
    assert_eq!((carried.added_instead, carried.not_deleted, carried.ids[&id(1)]), (1, 0, id(2)));

    let without_file = Library::empty().carry_over(&edited().edits());
    assert_eq!((without_file.library.count(), without_file.not_deleted), (3, 1));
}

#[test]
fn edits_that_were_saved_just_before_a_crash_are_not_made_twice() {
    let library = edited();
    let carried = open(text_of(&library).replace('\n', "\r\n")).carry_over(&library.edits());
    assert!(!carried.library.has_edits());
    assert_eq!((carried.added_instead, carried.ids[&id(4)]), (0, id(3)));
}
