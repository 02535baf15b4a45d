//! What is written, byte for byte.

use encoding_rs::{WINDOWS_1251, WINDOWS_1252};

use super::{annotate, game_of, id, indexed, open, text_of};
use crate::game::NodeId;
use crate::library::{Encoding, Library, WriteError};
use crate::rules::{Side, Variant};

const FIRST: &str = "[Event \"Первенство клуба\"]\r\n[White \"Игрок А\"]\r\n1.32-28   19-23 2-0\r\n\r\n";
const SECOND: &str = "[White \"Игрок Б\"]\r\n1. 33-28 *\r\n\r\n";
const UNREADABLE: &str = "[GameType \"77\"]\r\n1. 99-98 *\r\n";

#[test]
fn the_other_games_stay_as_they_were_in_every_encoding() {
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| WINDOWS_1251.encode(text).0.into(),
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for (number, encode) in encodings.into_iter().enumerate() {
        for bom in ["", "\u{feff}"].into_iter().skip(number / 2).take(if number == 1 { 1 } else { 2 }) {
            let bytes = encode(&[bom, FIRST, SECOND, UNREADABLE].concat());
            let mut library = open(bytes.clone());
            assert_eq!(library.to_bytes(Encoding::Keep).unwrap(), bytes);
            annotate(&mut library, id(1), "Хороший ход");
            let edited = "[White \"Игрок Б\"]\r\n\r\n1. 33-28 {Хороший ход} *\r\n\r\n";
            assert_eq!(library.to_bytes(Encoding::Keep).unwrap(), encode(&[bom, FIRST, edited, UNREADABLE].concat()));
            assert_eq!(library.to_bytes(Encoding::Utf8).unwrap(), [FIRST, edited, UNREADABLE].concat().as_bytes());
            library.delete(id(1));
            assert_eq!(library.to_bytes(Encoding::Keep).unwrap(), encode(&[bom, FIRST, UNREADABLE].concat()));
        }
    }
}

#[test]
fn a_name_that_does_not_fit_the_encoding_is_named() {
    let mut library = open(WINDOWS_1252.encode("[Event \"Café\"]\n1. 32-28 *\n").0);
    library.add(&game_of("Игрок А"));
    let misfit = WriteError::DoesNotFit { text: "Игрок А".to_owned(), encoding: "windows-1252" };
    assert_eq!(library.to_bytes(Encoding::Keep), Err(misfit));
    let written = library.written(Encoding::Utf8).unwrap();
    assert_eq!(written.game(id(0)).unwrap().game.detail("Event"), Some("Café"));
    assert_eq!(written.game(id(1)).unwrap().game.player_name(Side::White), "Игрок А");
}

#[test]
fn an_encoding_that_would_be_misread_or_is_damaged_is_not_kept() {
    let mut library = open(WINDOWS_1251.encode(&[FIRST, "[White \"и\"]\r\n1. 33-28 *"].concat()).0);
    library.delete(id(0));
    assert_eq!(library.to_bytes(Encoding::Keep), Err(WriteError::EncodingUnclear));
    assert_eq!(library.written(Encoding::Utf8).unwrap().game(id(0)).unwrap().game.player_name(Side::White), "и");

    let units = "\u{feff}1. 32-28 {".encode_utf16().chain([0xd800]).chain("} *".encode_utf16());
    let damaged = open(units.flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(damaged.to_bytes(Encoding::Keep), Err(WriteError::EncodingUnclear));
}

#[test]
fn an_edited_game_keeps_the_text_round_it_once() {
    let mut library =
        open("% Our club\nThe winter games\n\n[Round \"1\"]\n% checked\n1. 32-28 19-23 2-0\nThe end\n% 2024\n");
    for _ in 0..2 {
        annotate(&mut library, id(0), "!");
        library = library.written(Encoding::Keep).unwrap();
    }
    let text = text_of(&library);
    assert!(text.starts_with("% Our club\nThe winter games\n\n% checked\n[Round \"1\"]\n"), "{text}");
    assert!(text.ends_with("\n1. 32-28 {!!} 1... 19-23 2-0\nThe end\n% 2024\n"), "{text}");

    let mut game = library.game(id(0)).unwrap().game;
    game.notes_mut(NodeId::ROOT).comment = "Another title".to_owned();
    library.replace(id(0), &game);
    let text = text_of(&library);
    assert!(text.starts_with("% Our club\n% checked\n[Round") && !text.contains("winter"), "{text}");
}

#[test]
fn a_deleted_game_leaves_the_remarks_about_the_file() {
    let mut library = open("% Our club\n[Round \"1\"]\n1. 32-28 *\n\n[Round \"2\"]\n1. 31-27 *\n");
    library.delete(id(0));
    assert_eq!(text_of(&library), "% Our club\n[Round \"2\"]\n1. 31-27 *\n");
    library.delete(id(1));
    assert_eq!(library.to_bytes(Encoding::Keep), Err(WriteError::NoGames));
}

#[test]
fn editing_an_unreadable_game_keeps_its_moves_as_text() {
    let mut library = open(UNREADABLE);
    annotate(&mut library, id(0), "Which game is this?");
    assert!(text_of(&library).starts_with("% [GameType \"77\"]\r\n% 1. 99-98 *\r\n["));
}

#[test]
fn a_game_that_is_put_back_as_it_was_is_no_edit() {
    let mut library = open(FIRST);
    let before = library.game(id(0)).unwrap().game;
    annotate(&mut library, id(0), "Good");
    let added = library.add(&game_of("Player A"));
    assert!(library.has_edits() && library.count() == 2);
    library.replace(id(0), &before);
    library.delete(added);
    assert!(!library.has_edits());
    assert_ne!(library.add(&game_of("Player B")), added);
}

#[test]
fn a_game_that_is_left_open_does_not_swallow_its_new_neighbour() {
    for open_end in ["", "1. 32-28 {never closed", "1. 32-28 (1. 31-27", "1. 32-28 19-23 2.", "1. 32-28 % so"] {
        let open_end = &*format!("[Event \"Left open\"]{open_end}");
        let mut library = open(open_end);
        library.add(&game_of("Player A"));
        let text = text_of(&library);
        let written = open(text.clone());
        assert!(text.starts_with(open_end) && written.count() == 2, "{text}");
        assert_eq!(written.game(id(1)).unwrap().game.player_name(Side::White), "Player A");
    }
    let mut library =
        open("[Round \"1\"]\n1. 32-28 {open\n\n[Round \"2\"]\n1. 31-27 {shut} *\n\n[Round \"3\"]\n1. 33-28 } *");
    library.delete(id(1));
    assert_eq!(open(text_of(&library)).count(), 2);
}

#[test]
fn games_without_a_tag_never_change_their_variant() {
    // Only the second game shows that the file is not of English draughts.
    let short = "1. 22-18 *\n\n";
    let file = format!("1. 32-28 19-23 *\n\n1. 32-28 20-25 2. 37-32 *\n\n[FEN \"W:W22:B1\"]\n{short}");
    let mut library = open(file);
    let variant = |library: &Library, index| library.game(id(index)).unwrap().game.rules().variant();
    assert_eq!(variant(&library, 2), Variant::International);
    assert_eq!(variant(&open(text_of(&library.subset(&[id(2)]))), 0), Variant::International);
    library.delete(id(0));
    library.delete(id(1));
    assert_eq!(library.to_bytes(Encoding::Keep), Err(WriteError::NeedsVariantTags));
    assert_eq!(text_of(&library.with_variant_tags()), format!("[GameType \"20\"]\n[FEN \"W:W22:B1\"]\n{short}"));
}

#[test]
fn a_game_that_could_not_be_read_again_is_refused() {
    let mut library = open(FIRST);
    let added = library.add(&game_of("Player A"));
    annotate(&mut library, added, &"a".repeat(17 << 20));
    assert_eq!(library.to_bytes(Encoding::Keep), Err(WriteError::Unreadable { number: 2 }));
}

#[test]
fn a_written_library_has_its_rows_at_once_under_new_ids() {
    let mut library = indexed([FIRST, SECOND, UNREADABLE].concat());
    library.delete(id(0));
    library.add(&game_of("Player A"));
    let written = library.written(Encoding::Keep).unwrap();
    let afresh = indexed(text_of(&library));
    for old in library.ids() {
        let new = library.id_when_written(old).unwrap();
        assert_eq!(written.row(new).unwrap(), library.row(old).unwrap());
        assert_eq!(written.row(new), afresh.row(new));
    }
    assert!(!written.has_edits());
}

#[test]
fn a_game_of_tags_alone_is_closed_before_a_new_neighbour() {
    let mut library = open("[Event \"No moves\"]\n");
    library.add(&game_of("Player A"));
    let text = text_of(&library);
    assert!(text.starts_with("[Event \"No moves\"]\n*\n\n["), "{text}");
}

#[test]
fn an_edit_leaves_the_tags_comments_and_result_of_its_game_as_they_were_spelt() {
    let tags = "[Blanc  \"Anne\"]\n[Event \"Cup [U16]\"]\n[Team_1 \"a\"]\n[Date \"5 mai 2001\"]\n[Судья \"b\"]\n[GameType \"20,W,10,10,N2,0\"]\n";
    let game = format!("{tags}\n1. 32-28 {{a {{b}} c}} 1... 19-23 2-0");
    let mut library = open(format!("1. 31-27 * {game}\n[Round \"3\"] *"));
    annotate(&mut library, id(1), "!");
    assert_eq!(text_of(&library), format!("1. 31-27 * {}\n[Round \"3\"] *", game.replace("c}", "c!}")));

    let mut game = library.game(id(1)).unwrap().game;
    game.players = ["Zoë", "Marc"].map(|name| crate::game::Player { name: name.to_owned(), ..Default::default() });
    library.replace(id(1), &game);
    assert!(text_of(&library).contains(&format!("{}[Black \"Marc\"]\n\n", tags.replace("Anne", "Zoë"))));
}

#[test]
fn an_import_is_written_as_plain_pdn() {
    let written = open("First\n1) 32-28 19-23\n\nSecond\n1) 31-27 White wins").written(Encoding::Keep).unwrap();
    assert!(written.file().unwrap().is_document() && written.count() == 2);
    assert!(text_of(&written).ends_with("[Result \"2-0\"]\n[GameType \"20\"]\n\n{Second} 1. 31-27 {White wins} *\n\n"));
}

#[test]
fn games_that_are_moved_keep_their_bytes_through_a_crash_and_a_change_elsewhere() {
    let game = |name: &str| format!("[White \"{name}\"] [GameType \"20\"]\n1.32-28   *\n");
    let file = |names: &str| names.split(' ').map(game).collect::<String>();
    let written = |library: &Library| String::from_utf8(library.to_bytes(Encoding::Keep).unwrap()).unwrap();
    let mut library = open(file("A B C D"));
    library.swap(id(2), id(3));
    library.swap(id(1), id(3));
    assert_eq!((written(&library), library.place_of(id(3))), (file("A D B C"), 1));
    assert_eq!(written(&open(file("E A B C D")).carry_over(&library.edits()).library), file("E A D B C"));
    library.delete(id(1));
    assert_eq!(written(&open(file("A B C D")).with_edits(&library.edits()).unwrap()), file("A D C"));
    let mut library = open(file("A B"));
    (0..2).for_each(|_| library.swap(id(0), id(1)));
    assert!(!library.has_edits());
}
