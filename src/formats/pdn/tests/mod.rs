//! A small made-up file for each thing that real files do, and round trips of random games.

mod books;
mod garbled;
mod habits;
mod standard;
mod typed;

use fastrand::Rng;

use crate::formats::tests::AWKWARD;
use crate::formats::*;
use crate::game::tests::{game_after, random_game};
use crate::game::{Game, NodeId};
use crate::rules::{Side, Variant};

fn games(pdn: impl AsRef<[u8]>) -> Vec<ReadGame> {
    let file = GameFile::read(pdn.as_ref().to_vec());
    file.unwrap_or_else(|error| panic!("{error}: {}", String::from_utf8_lossy(pdn.as_ref()))).games().collect()
}

/// The move text that the game is written back as, on one line.
fn move_text(game: &Game) -> String {
    let pdn = to_pdn(game, PdnLines::All);
    pdn.split_once("\n\n").unwrap().1.trim_end().trim_end_matches('*').split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Each game as its variant, its moves, any winner and any fault.
fn digest(pdn: &str) -> String {
    let describe = |read: &ReadGame| {
        let result = read.game.result().map(|it| it.winner().map_or("draw".to_owned(), |side| format!("{side:?}")));
        let parts = [
            Some(read.game.rules().variant().to_string()),
            Some(move_text(&read.game)),
            result,
            read.fault.as_ref().map(|it| format!("fault@{}", it.line)),
        ];
        parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    };
    games(pdn).iter().map(describe).collect::<Vec<_>>().join(" | ")
}

fn check(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter(|(pdn, expected)| digest(pdn) != *expected);
    let wrong: Vec<_> = wrong.map(|(pdn, expected)| format!("{pdn:?}\n  {}\n  {expected}", digest(pdn))).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

const OPENING: &str = "international 1. 32-28 19-23";

#[test]
fn layout_means_nothing() {
    check(&[
        ("[Event \"a\"]\r\n\r\n1.\r\n32-28 19-23 *\r\n", OPENING),
        ("[Event \"a\"]\r\r1. 32-28\r19-23\r*", OPENING),
        ("   [Event    \"a\" ] [Site \"b\"] 1.32-28 19-23 *", OPENING),
        ("[Round \"2\"]\\r\n1. 32-28 19-23 *\\r", OPENING),
        ("#!viewer\n% 1. 31-26\n1. 32-28 19-23", OPENING),
        ("1.\u{a0}32–28\t19−23\u{1a}", OPENING),
    ]);
}

#[test]
fn old_encodings_are_recognised() {
    let with_name = |name: &[u8]| {
        games([b"[White \"", name, b"\"] 1. 32-28 *"].concat())[0].game.player_name(Side::White).to_owned()
    };
    assert_eq!(with_name("Zoë".as_bytes()), "Zoë");
    assert_eq!(with_name(b"Zo\xeb Fran\xe7ois"), "Zoë François");
    assert_eq!(with_name(b"\xc1\xe5\xeb\xfb\xe5 \xf8\xe0\xf8\xea\xe8"), "Белые шашки");
    assert_eq!(with_name(b"\x81\xa5\xab\xeb\xa5 \xe8\xa0\xe8\xaa\xa8"), "Белые шашки");
    let polish = b"[White \"Kami\xf1ski\"] [GameType \"20\"] 1. 32-28 *".to_vec();
    assert!(matches!(games(&polish)[0].notices[..], [Notice::EncodingGuessed(_)]));
    let named =
        GameFile::read_watched(polish, Some(encoding_rs::WINDOWS_1250), &mut |_| std::ops::ControlFlow::Continue(()));
    let named = named.unwrap().game(0, None);
    assert_eq!((named.game.player_name(Side::White), &named.notices[..]), ("Kamiński", &[][..]));
    let glued = "\u{feff}1. 31-27 *\n".encode_utf16().flat_map(u16::to_le_bytes).chain(*b"1. 32-28 *");
    assert!(games(glued.collect::<Vec<_>>())[0].notices.contains(&Notice::EncodingDamaged("UTF-16LE")));
    let utf16: Vec<_> = "\u{feff}[White \"Zoë\"] 1. 32-28 *".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(games(utf16)[0].game.player_name(Side::White), "Zoë");
}

#[test]
fn the_variant_is_worked_out_from_the_moves() {
    check(&[
        ("1. 11-15 22-18", "english 1. 11-15 22-18"),
        ("1. 22-19 10-14", "italian 1. 22-19 10-14"),
        ("1. c3-d4 f6-g5", "russian 1. c3-d4 f6-g5"),
        ("[FEN \"W:Wd4,h2:Bc3,h8\"] 1. h2-g3", "czech 1. h2-g3"),
        ("[FEN \"W:W38,50:B28,1\"] 1. 38x18", "frisian 1. 38x18"),
        ("[FEN \"B:W21,K5:BK17.\"] 1-0", "english Black"),
        (
            "1. 11-15 * 1. 32-28 19-23 * 1. 31-27 *",
            "english 1. 11-15 | international 1. 32-28 19-23 | international 1. 31-27",
        ),
    ]);
    assert_eq!(games("1. 11-15")[0].notices, [Notice::VariantGuessed]);
}

#[test]
fn the_whole_file_votes_and_the_user_may_overrule_it() {
    let pdn = "1. c3-d4 * [FEN \"W:Wd4,h2:Bc3,h8\"] 1. h2-g3 * [Event \"none\"] 1. 1-0";
    assert_eq!(digest(pdn), "czech 1. c3-d4 | czech 1. h2-g3 | czech White");
    let variant =
        |pdn: &str| GameFile::read(pdn.into()).unwrap().game(0, Some(Variant::Brazilian)).game.rules().variant();
    assert_eq!((variant(pdn), variant("[GameType \"25\"] 1. c3-d4")), (Variant::Brazilian, Variant::Russian));
}

#[test]
fn type_tags_are_read_as_their_writers_mean_them() {
    check(&[
        (
            "[GameType \"98\"] 1. 32-28 * [GameType \"97\"] 1. 46-41 * [GameType \"99\"] *",
            "antidraughts 1. 32-28 | frysk 1. 46-41 | international",
        ),
        ("[GameType \"20,W,10,10,N1,0\"] 1. 32-28 19-23", OPENING),
        ("[Variant \"American/English\"] [P1 \"a\"] 1. c3-d4 1-0", "english 1. 11-15 Black"),
        ("[GameType \"27\"] 1. 11-15", "pool 1. 11-15"),
        ("[GameType \"23,W,8,8,A0,0\"] 1. c3-d4 1-0", "pool 1... 22-18 White"),
        ("[GameType \"25\"] [FEN \"W:W29:B1\"] 1. a1-b2", "russian 1. a1-b2"),
        ("[GameType \"50\"] 1. 32-28 * 1. 32-28", "international fault@1 | international 1. 32-28"),
    ]);
    assert_eq!(games("[Variant \"American/English\"] [P1 \"a\"] 1. c3-d4")[0].game.player_name(Side::Black), "a");
}

#[test]
fn games_end_where_they_should() {
    check(&[
        ("1. 11-15 21-17 1-1 1. 9-13 0-2", "english 1. 11-15 21-17 draw | english 1. 9-13 White"),
        ("[Event \"a\"] 1. 32-28 [Event \"b\"] 1. 31-27", "international 1. 32-28 | international 1. 31-27"),
        ("[Event \"a\"]\n\n[Event \"b\"]\n1. 1-0", "international | international White"),
        ("[Event \"a\"]\n[Site \"a\"]\n[Event \"again\"]\n1. 32-28 19-23", OPENING),
        ("[Result \"7-3\"] 1. 32-28 19-23 7-3", OPENING),
        ("[Event \"a\"] 1. 32-28 19-23 -\n\n2. 28x19", "international 1. 32-28 19-23 2. 28x19"),
        ("[Event \"a\"] 1. 32-28 19-23 -\n", OPENING),
        (
            "1. 32-28 * [Empty] 14x23 0-1 [Event \"b\"] 1. 31-27",
            "international 1. 32-28 {[Empty] 14x23 0-1} | international 1. 31-27",
        ),
        ("1. 32-28 {1-0 *} (1. 31-27 0-2) 19-23", "international 1. 32-28 {1-0 *} (1. 31-27) 1... 19-23"),
    ]);
}

#[test]
fn the_result_tag_wins_and_names_the_first_mover_first() {
    check(&[
        ("[Result \" 1-0\"] 1. 32-28 *", "international 1. 32-28 White"),
        ("[Result \"0-2\"] 1. 32-28 2-0", "international 1. 32-28 Black"),
        ("[Result \"*\"] 1. 32-28 1/2-1/2", "international 1. 32-28 draw"),
        ("[FEN \"W:W21:B1\"] [Result \"2-0\"] 1. 21-17", "english 1... 21-17 Black"),
    ]);
    assert_eq!(games("[Result \"7-3\"] 1. 32-28")[0].game.detail("Result"), Some("7-3"));
}

#[test]
fn moves_are_read_however_they_are_spelled() {
    let double = "english 1. 5x23";
    check(&[
        ("[FEN \"B:W9,18,32:B5\"] 1. 5x14x23", double),
        ("[FEN \"B:W9,18,32:B5\"] 01. 05- 23", double),
        ("[FEN \"B:W9,18,32:B5\"] 1. 5:14 2. 14:23", double),
        ("[FEN \"W:WK5:B28,38,44,1\"] 1. 5x32x35", "international 1. 5x35"),
        ("[FEN \"W:W32:B5,17,18,27,28\"] [GameType \"20\"] 1. 32x32", "international 1. 32x32"),
        ("1. C3D4 F6xG5", "russian 1. c3-d4 f6-g5"),
        ("1. c3-d4\nf6-g5", "russian 1. c3-d4 f6-g5"),
        ("32-28 7. 19-23", OPENING),
        ("[Event \"a\"] 1. 3228 1. ... 1923 2. ... *", OPENING),
        ("1. 11-16* 24-20(!) 2. 8-11?! $14", "english 1. 11-16 $7 24-20! 2. 8-11?! $14"),
        ("1. 11-15Redlostontime. .", "english 1. 11-15 {Redlostontime.}"),
        ("1. 32-28 ; a remark\n19-23", "international 1. 32-28 {a remark} 1... 19-23"),
    ]);
}

#[test]
fn later_moves_settle_an_ambiguous_capture() {
    let setup = "[GameType \"20\"] [FEN \"W:WK4:B13,20,32,37\"]";
    assert_eq!(digest(&format!("{setup} 1. 4x15 37-41")), "international 1. 4x27x38x15 37-41");
    assert_eq!(digest(&format!("{setup} 1. 4x15 32-37")), "international 1. 4x31x42x15 32-37");
    assert!(matches!(games(format!("{setup} 1. 4x15"))[0].notices[..], [Notice::CaptureGuessed { .. }]));
}

#[test]
fn a_bad_move_costs_neither_its_text_nor_the_next_game() {
    let pdn = "[Event \"a\"]\n1. 32-28 19-23\n2. 33-29 {hm} 23x32\n[Event \"b\"] 1. 31-27";
    assert_eq!(digest(pdn), "international 1. 32-28 19-23 {33-29 (hm) 23x32} fault@3 | international 1. 31-27");
    check(&[
        ("[Event \"a\"] 1. - - 2. - -", "international {- - 2. - -}"),
        ("[FEN \"W:W77:B1\"] * 1. 32-28", "international fault@1 | international 1. 32-28"),
    ]);
}

#[test]
fn comments_and_variations_are_kept() {
    check(&[
        ("{Start} 1. 32-28 { a { b } } 19-23", "international {Start} 1. 32-28 {a ( b )} 1... 19-23"),
        ("1. 32-28 { a { b } 19-23", "international 1. 32-28 {a { b} 1... 19-23"),
        ("1. 32-28 {open\n[Event \"b\"] 1. 31-27 {x}", "international 1. 32-28 {open} | international 1. 31-27 {x}"),
        ("1. 32-28 {[%clock w0:04:58]}{[%eval 0.2]}", "international 1. 32-28 {[%clock w0:04:58] [%eval 0.2]}"),
        (
            "1. 32-28 (1. 31-27 19-23 (1... 18-23)) ({or} 1. 33-28)",
            "international 1. 32-28 (1. 31-27 19-23 (1... 18-23)) ({or} 1. 33-28)",
        ),
        ("1. 32-28 (1... 18-23) 19-23", "international 1. 32-28 19-23 (1... 18-23)"),
        ("1. 32-28 (1... 18-23)", "international 1. 32-28 (1. 32-28 18-23)"),
        ("1. 32-28 (1. 31-27 19-30 30-35) 19-23", "international 1. 32-28 (1. 31-27 {19-30 30-35}) 1... 19-23"),
    ]);
}

#[test]
fn unknown_tags_are_kept_and_never_fail() {
    let game = games(
        "[Heure noire \"20\"] [Arbitro \"A \\\"B\\\" C\"] [Note \"say \"hi\" [1]\"] [date \"17 april 2009\"] 1. 32-28",
    )
    .remove(0)
    .game;
    assert_eq!(
        [game.detail("Arbitro"), game.detail("Note"), game.detail("Date")],
        [Some("A \"B\" C"), Some("say \"hi\" [1]"), Some("17 april 2009")]
    );
    assert!(to_pdn(&game, PdnLines::All).contains("[HeureNoire \"20\"]\n[Arbitro \"A \\\"B\\\" C\"]"));
}

#[test]
fn chess_is_named_as_such() {
    assert_eq!(GameFile::read(b"[Event \"a\"]\n1. e4 e5 2. Nf3 Nc6 1-0".to_vec()).unwrap_err(), ReadError::Chess);
}

#[test]
fn a_game_past_a_draw_limit_opens_whole() {
    let read =
        games(format!("[GameType \"20\"] [FEN \"W:WK47:BK4\"] {} *", "47-42 4-9 42-47 9-4 ".repeat(10))).remove(0);
    assert_eq!((read.game.moves().count(), read.game.result()), (40, None));
}

#[test]
fn the_limits_refuse_one_game_and_keep_the_next() {
    let problems = |pdn: String| {
        games(pdn + " [Event \"b\"] 1. 31-27")
            .into_iter()
            .map(|read| read.fault.map(|it| it.problem))
            .collect::<Vec<_>>()
    };
    let nested = |depth| format!("1. 32-28 {}{}", "(1. 31-27 ".repeat(depth), ")".repeat(depth));
    assert_eq!(problems(nested(1000)), [None, None]);
    assert_eq!(problems(nested(1001)), [Some(Problem::TooDeep), None]);
    assert_eq!(problems(format!("1. 32-28 {{{}}}", "a".repeat(16 << 20))), [Some(Problem::TooLong), None]);
    for token in ["{", "( ", "a "] {
        assert_eq!(problems(format!("1. 32-28 {}\n", token.repeat(1_000_000))), [Some(Problem::TooLong), None]);
    }
}

#[test]
fn each_variant_is_written_with_its_standard_type_and_scale() {
    let written = |variant, fen, moves| to_pdn(&game_after(variant, fen, moves), PdnLines::All);
    for (variant, number) in [
        (Variant::Italian, 22),
        (Variant::Pool, 23),
        (Variant::Canadian, 27),
        (Variant::Ga242, 20),
        (Variant::CheckerItOut, 21),
    ] {
        assert!(written(variant, "", "").contains(&format!("[GameType \"{number}\"]")));
    }
    let expected = "[White \"?\"]\n[Black \"?\"]\n[Result \"2-0\"]\n[GameType \"20\"]\n[SetUp \"1\"]\n[FEN \"W:W39:B44\"]\n\n1. 39x50 *\n\n";
    assert_eq!(written(Variant::International, "W:W39:B44", "39x50"), expected);
    assert!(written(Variant::English, "B:W18:B14", "14x23").contains("[Result \"1-0\"]"));
}

#[test]
fn random_annotated_games_come_back_the_same() {
    let mut random = Rng::with_seed(3);
    for texts in [&["", "plain", "Zoë (Ж) 1-0 *", "32-28!"], AWKWARD].into_iter().cycle().take(600) {
        let game = random_game(&mut random, texts);
        let pdn = to_pdn(&game, PdnLines::All);
        let [read] = &games(&pdn)[..] else { panic!("{pdn}") };
        assert_eq!((&read.fault, &read.notices[..], to_pdn(&read.game, PdnLines::All)), (&None, &[][..], pdn.clone()));
        assert_eq!((read.game.rules(), read.game.result()), (game.rules(), game.result()), "{pdn}");
        let nodes = |game: &Game| -> Vec<_> {
            game.tree()
                .all()
                .into_iter()
                .map(|it| (game.tree()[it].position, game.tree()[it].notes().clone()))
                .collect()
        };
        assert!(texts == AWKWARD || (nodes(&read.game) == nodes(&game) && read.game.players == game.players), "{pdn}");
        let main_line = games(to_pdn(&game, PdnLines::MainOnly)).remove(0).game;
        assert_eq!(main_line.tree().all().len(), game.tree().line_from(NodeId::ROOT).count());
    }
}

#[test]
fn a_remark_in_parentheses_may_begin_the_file() {
    assert_eq!(games("(c) 1998 Club\n[Event \"a\"]\n1. 32-28 *")[0].game.moves().count(), 1);
}

#[test]
fn tags_whose_names_become_alike_stay_in_one_game() {
    let pdn = "[Зал \"a\"]\n[Стол \"b\"]\n[Судья \"c\"]\n[F E N \"d\"]\n1. c3-d4 *";
    let [read] = &games(to_pdn(&games(pdn)[0].game, PdnLines::All))[..] else { panic!() };
    let details = read.game.details.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>();
    assert_eq!(details, ["Tag=a", "Tag_2=b", "Tag_3=c", "FEN_2=d"]);
}

#[test]
fn house_rules_that_start_from_the_standard_position_are_written_with_it() {
    let house = crate::rules::HouseRules { first: Side::White, ..crate::rules::HouseRules::new(Variant::English) };
    let game = Game::from_position(&house.rules().unwrap(), Variant::English.rules().start());
    assert_eq!(games(to_pdn(&game, PdnLines::All))[0].game.start(), game.start());
}

#[test]
fn a_tag_that_is_only_carried_along_changes_neither_result_nor_variant() {
    let again = |pdn: &str| digest(&to_pdn(&games(pdn)[0].game, PdnLines::All));
    assert_eq!(digest("[Result \"1-\t0\"] 1. 32-28"), "international 1. 32-28 White");
    assert_eq!(again("[Result \"*\"] [Result \"1-0\"] 1. 32-28"), "international 1. 32-28");
    assert_eq!(again("[GameType \"25\"] [Variant? \"American\"] 1. c3-d4"), "russian 1. c3-d4");
}
