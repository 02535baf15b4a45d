//! Tests of save files.

use fastrand::Rng;

use super::*;
use crate::game::tests::{game_after, random_game};
use crate::rules::{FenError, Side, Variant};

/// Text that would break out of a string, a tag or a comment if it could.
pub(super) const AWKWARD: &[&str] = &[
    "",
    "plain",
    "Zoë «Ж» 棋",
    "a \"quote\" \\",
    "} [Event \"x\"] {",
    "two\n[Site \"lines\"]\n\n1-0",
    "), route: \"1-2\" // *",
    "\0\t\u{202e}",
    "or 2. 31-27 { and \\\\ \\\"]",
];

fn read(text: impl Into<Vec<u8>>) -> Result<ReadGame, ReadError> {
    GameFile::read(text.into()).map(|file| file.game(0, None))
}

fn sample() -> String {
    to_save(&game_after(Variant::Ga242, "", "32-28 19-23 28x19"))
}

#[test]
fn random_games_survive_save_and_open() {
    let mut random = Rng::with_seed(1);
    for _ in 0..400 {
        let game = random_game(&mut random, AWKWARD);
        let text = to_save(&game);
        let opened = read(&*text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!((&opened.fault, to_save(&opened.game)), (&None, text));
        assert_eq!(
            (opened.game.position(), opened.game.rules(), &opened.game.players),
            (game.position(), game.rules(), &game.players)
        );
        assert_eq!((opened.game.tree().all().len(), opened.game.result()), (game.tree().all().len(), game.result()));
    }
}

#[test]
fn a_very_long_game_saves_and_opens() {
    let game = game_after(Variant::Ga242, "W:WK47:BK4", &"47-42 4-9 42-47 9-4 ".repeat(500));
    assert_eq!(read(to_save(&game)).unwrap().game.moves().count(), 2000);
}

#[test]
fn a_file_from_a_windows_editor_reads_like_the_clean_one() {
    let windows = format!("\u{feff}{}", sample().replace('\n', "\r\n"));
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for bytes in [
        windows.clone().into(),
        sample().replace('\n', "\r").into(),
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
    ] {
        assert_eq!(to_save(&read(bytes).unwrap().game), sample());
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let edited = |old: &str, new: &str| read(sample().replace(old, new)).unwrap_err();
    assert_eq!(read(" \n").unwrap_err(), ReadError::Empty);
    assert_eq!(read(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\x02".to_vec()).unwrap_err(), ReadError::Binary);
    assert_eq!(read(b"PK\x03\x04games.pdn".to_vec()).unwrap_err(), ReadError::Archive);
    assert_eq!(read("{\\rtf1\\ansi 1. 32-28 19-23\\par}").unwrap_err(), ReadError::RichText);
    assert_eq!(read("Dear diary, I scored 30-15 today.").unwrap_err(), ReadError::NoGame);
    assert_eq!(Format::recognise(sample().as_bytes(), (64 << 20) + 1, None), Err(ReadError::TooLarge(64 << 20)));
    assert_eq!(Format::recognise(b"[Event \"\"]", (2 << 30) + 1, None), Err(ReadError::TooLarge(2 << 30)));
    assert_eq!(edited("version: 1,", "version: 4, colours: [Red],"), ReadError::Newer(4));
    assert!(matches!(edited("ga242", "halma"), ReadError::Variant(_)));
    assert_eq!(edited("W:W31", "W:W51"), ReadError::Start(FenError::NoSuchSquare("51".into())));
    assert_eq!(edited("viewing: 3", "viewing: 4"), ReadError::Inconsistent("viewing"));
    assert_eq!(edited("(route: \"19-23\"", "(after: 9, route: \"19-23\""), ReadError::Inconsistent("after"));
    assert!(matches!(edited("variant:", "variety:"), ReadError::Malformed { line: 4, .. }));
    assert!(matches!(read("(".repeat(100_000)), Err(ReadError::Malformed { .. } | ReadError::CutOff(_))));
}

#[test]
fn a_file_cut_off_anywhere_says_so() {
    let text = sample();
    for end in text.find('(').unwrap() + 1..text.len() - 2 {
        assert!(matches!(read(&text[..end]), Err(ReadError::CutOff(_))), "{:?}", &text[..end]);
    }
}

#[test]
fn an_illegal_move_is_named_with_its_line() {
    let text = sample().replace("28x19", "33-29");
    let fault = read(&*text).unwrap().fault.unwrap();
    assert!(text.lines().nth(fault.line - 1).unwrap().contains("33-29"));
    assert!(matches!(fault.problem, Problem::BadMove { number: 2, .. }));
}

#[test]
fn a_result_that_the_moves_contradict_is_refused() {
    let won = to_save(&game_after(Variant::International, "W:W39:B44", "39x50"));
    assert_eq!(read(&*won).unwrap().game.result().unwrap().winner(), Some(Side::White));
    assert_eq!(read(won.replace("WhiteWins", "BlackWins")).unwrap_err(), ReadError::Inconsistent("result"));
}

/// Overwrites, removes or repeats a few stretches of `text`.
pub(super) fn mutated(text: &str, random: &mut Rng) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..random.usize(1..6) {
        let start = random.usize(..=bytes.len());
        let stretch = start..(start + random.usize(..12)).min(bytes.len());
        let replacement = match random.u8(..4) {
            0 => Vec::new(),
            1 => vec![random.u8(..)],
            2 => bytes[stretch.clone()].repeat(2),
            _ => vec![*random.choice(b"(){}[]\"\\*-x.$!?09\n").unwrap()],
        };
        bytes.splice(stretch, replacement);
    }
    bytes
}

#[test]
fn whatever_a_damaged_file_still_yields_can_be_saved_and_opened() {
    let mut random = Rng::with_seed(2);
    for _ in 0..150 {
        let game = random_game(&mut random, AWKWARD);
        for text in [to_save(&game), to_pdn(&game, PdnLines::All)].iter().cycle().take(20) {
            let bytes = mutated(text, &mut random);
            for game in GameFile::read(bytes.clone()).iter().flat_map(GameFile::games).map(ReadGame::into_game) {
                let again =
                    read(to_save(&game)).unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(&bytes)));
                assert_eq!((again.fault, again.game.position()), (None, game.position()));
            }
        }
    }
}

#[test]
fn a_start_with_too_many_ways_to_capture_is_refused() {
    let house = crate::rules::HouseRules {
        board_size: 12,
        most_pieces: Some(false),
        ..crate::rules::HouseRules::new(Variant::Frisian)
    };
    let rules = house.rules().unwrap();
    let crowd = "WK29:B8-12,16,20-24,27,32,34-36,38,41,44,45,47-49,56-61,64";
    for turn in ["W", "B"] {
        let game = crate::game::Game::from_position(&rules, rules.parse_fen(&format!("{turn}:{crowd}")).unwrap());
        assert_eq!(read(to_save(&game)).unwrap_err(), ReadError::Start(FenError::TooCrowded));
    }
    let many_victims = "W:WK46:B7-10,17-20,27-30,37-40,41,42";
    assert!(Variant::International.rules().parse_start(many_victims).is_ok());
}

#[test]
fn the_fields_of_a_save_file_make_one_of_other_text_but_not_of_pdn_that_quotes_them() {
    let save = "(version: 1, variant: \"english\", start: \"B:W21:B1\")";
    let format = |text: String| Format::recognise(text.as_bytes(), text.len() as u64, None).unwrap();
    assert_eq!(format(format!("Here is our game:\n{save}")), Format::Save);
    assert_eq!(format(format!("[Event \"A\"]\n{{{save}}} 1. 32-28 *")), Format::Pdn);
    assert_eq!(format(format!("1. 32-28 {{{save}}} *")), Format::Pdn);
}
