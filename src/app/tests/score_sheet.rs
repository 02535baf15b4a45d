//! Entering and correcting a game from its score sheet.

use fastrand::Rng;

use super::*;
use crate::app::activity::score_sheet::ScoreSheetInput;
use crate::game::{Game, Standing};
use crate::rules::Variant::*;

fn sheet(variant: Variant) -> Table {
    let mut table = Table::new(variant, "");
    table.run(PageAction::EnterScoreSheet);
    table
}

impl Table {
    /// Types `text` with no Enter, as a sheet is typed.
    fn type_text(&mut self, text: &str) -> &mut Self {
        text.chars().for_each(|letter| self.app.run(Gesture::Type(letter)));
        self
    }

    fn go_to_ply(&mut self, ply: usize) -> &mut Self {
        let node = self.app.game().line()[ply];
        self.run(ScoreSheetInput::GoTo(node))
    }
}

/// A game of forty moves, and another move 12 for White after which all its later moves are legal too.
pub(crate) fn forty_moves_with_a_slip() -> (Vec<String>, String) {
    let attempt = |seed| {
        let mut random = Rng::with_seed(seed);
        let mut game = Game::new(International.rules());
        let mut texts = Vec::new();
        let mut others = Vec::new();
        for ply in 0..80 {
            let legal = game.legal_moves();
            if ply == 22 {
                others = legal.iter().map(|other| legal.short_text(other)).collect();
            }
            texts.push(legal.short_text(*random.choice(legal.as_slice())?));
            game.play(&texts[ply]).ok()?;
        }
        let fits = |slip: &String| {
            let mut game = Game::new(International.rules());
            *slip != texts[22]
                && texts[..22].iter().chain([slip]).chain(&texts[23..]).all(|text| game.play(text).is_ok())
        };
        let is_plain = texts.iter().all(|text| text.split(['-', 'x']).count() == 2);
        let slip = others.into_iter().find(fits).filter(|_| is_plain && game.result().is_none())?;
        Some((texts, slip))
    };
    (0..).find_map(attempt).unwrap()
}

/// Four digits and a space for each move.
pub(crate) fn as_on_a_sheet(moves: &[String]) -> String {
    let digits = |text: &String| text.split(['-', 'x']).map(|square| format!("{square:0>2}")).collect::<String>();
    moves.iter().map(|text| digits(text) + " ").collect()
}

#[test]
fn forty_moves_are_typed_corrected_at_move_twelve_and_added_to_a_file() {
    let (moves, slip) = forty_moves_with_a_slip();
    let mut typed = moves.clone();
    typed[22] = slip;
    let old = "[GameType \"20\"]\n1.32-28  2-0\n\n[GameType \"20\"]\n1.31-27  0-2\n";
    let mut table = sheet(International);
    std::fs::write(table.path("club.pdn"), old).unwrap();
    table.run(ScoreSheetInput::Result(Standing::WonBy(Side::Black))).type_text(&as_on_a_sheet(&typed));
    assert_eq!(table.moves(), typed.join(" "));
    table.go_to_ply(23).run(PlayAction::ReplaceMove).play(&moves[22]);
    assert_eq!(table.status(), "The move is replaced. All 57 moves after it are kept.");
    assert_eq!(table.run(PlayAction::Last).moves(), moves.join(" "));
    table.run(ScoreSheetInput::Name(Side::White, "Player A".into())).run(FileAction::AddToFile).pick("club.pdn");
    assert!(table.title() == "club.pdn (3/3)" && table.read("club.pdn").starts_with(old));
    let added = table.games_in("club.pdn").remove(2);
    assert!(added.moves().eq(table.app.game().moves()) && added.tree().all().len() == 81);
    assert_eq!((added.player_name(Side::White), added.result().unwrap().winner()), ("Player A", Some(Side::Black)));
}

#[test]
fn forced_captures_fill_themselves_in_whether_or_not_they_are_typed() {
    for text in ["3228 1923 1423 3732 ", "3228 1923 2819 1423 3732 "] {
        let mut table = sheet(International);
        table.type_text(text);
        assert_eq!(table.moves(), "32-28 19-23 28x19 14x23 37-32");
    }
    let mut table = sheet(Russian);
    assert_eq!(table.run(PlayAction::FillCaptures).type_text("cd4 fe5 ").moves(), "c3-d4 f6-e5");
    assert!(table.type_text("ab4 ").status().starts_with("“ab4” was not entered. That is not a move"));
    let refusal = sheet(International).type_text("3223 ").status();
    assert!(refusal.starts_with("“3223” was not entered.") && refusal.contains("one square"), "{refusal}");
}

#[test]
fn a_slip_that_is_undone_leaves_no_trace_and_the_sheet_comes_back_after_a_crash() {
    let mut table = sheet(International);
    table
        .type_text("3228 1822 ")
        .run(PlayAction::Undo)
        .type_text("1721 ")
        .run(ScoreSheetInput::Result(Standing::Drawn));
    let mut table = table.relaunch();
    assert_eq!(table.type_text("3126 ").move_text(), "1. 32-28 17-21 2. 31-26 *");
    assert_eq!(Standing::from(table.app.game().result()), Standing::Drawn);
}

#[test]
fn moves_that_a_correction_makes_illegal_are_kept_as_text_and_undo_brings_all_back() {
    let mut table = Table::new(International, "");
    let pdn = "1. 31-27 {first} 17-21 (1... 18-22) 2. 37-31! {then} 21-26 (2... 11-17) 3. 32-28 2-0";
    let before = table.open("game.pdn", pdn).run(PlayAction::First).run(PlayAction::Forward).move_text();
    assert!(table.run(PlayAction::ReplaceMove).status().starts_with("Replace 1. 31-27"));
    assert_eq!(table.run(Gesture::Cancel).moves(), "31-27");
    table.run(PlayAction::ReplaceMove).play("34-30");
    assert!(table.notices().contains("2. 37-31 is no longer legal"));
    let after = "1. 34-30 {first} 1... 17-21 {2. 37-31! then 21-26 3. 32-28 (2… 11-17)} ( 1... 18-22) *";
    assert_eq!(table.move_text().replace('\n', " "), after);
    assert_eq!(Standing::from(table.app.game().result()), Standing::WonBy(Side::White));
    assert_eq!(table.run(PlayAction::Undo).move_text(), before);
    assert!(!table.notices().contains("no longer legal"));
    assert_eq!(table.run(PlayAction::Redo).move_text().replace('\n', " "), after);
}

#[test]
fn a_variation_that_has_the_right_move_is_merged_with_the_game() {
    let mut table = Table::new(International, "");
    table.open("game.pdn", "1. 31-27 (1. 34-30 {other} 20-25) 17-21 *").run(PlayAction::First).run(PlayAction::Forward);
    assert_eq!(
        table.run(PlayAction::ReplaceMove).play("34-30").move_text(),
        "1. 34-30 {other} 1... 17-21 (1... 20-25) *"
    );
}

#[test]
fn pasted_moves_go_on_from_the_position_on_view_up_to_the_first_that_is_refused() {
    let mut table = sheet(International);
    table.type_text("3228 ").run(Command::Pasted("1… 17-21 2. 31-26 21-22 3. 37-31".into()));
    assert_eq!(table.moves(), "32-28 17-21 31-26");
}

#[test]
fn replacing_a_move_that_undo_led_back_to_keeps_the_undone_moves() {
    let mut table = Table::new(International, "");
    table.play("31-27 17-21 37-31").run(PlayAction::Undo).run(PlayAction::Undo);
    assert_eq!(table.run(PlayAction::ReplaceMove).play("34-30").move_text(), "1. 34-30 17-21 {2. 37-31} *");
}

#[test]
fn a_variation_that_is_replaced_by_the_games_own_move_leaves_the_game_and_its_result() {
    let mut table = Table::new(International, "");
    table
        .open("game.pdn", "1. 34-30 (1. 33-29) (1. 31-27 20-25 2. 37-31) 17-21 2-0")
        .run(PlayAction::First)
        .play("31-27");
    table.run(PlayAction::ReplaceMove).play("34-30");
    assert_eq!(table.move_text(), "1. 34-30 (1. 33-29) 1... 17-21 (1... 20-25 {2. 37-31}) *");
    assert_eq!(Standing::from(table.app.game().result()), Standing::WonBy(Side::White));
}

#[test]
fn a_sheet_goes_on_after_it_is_saved_or_added_and_no_other_game_turns_into_one() {
    let mut table = sheet(International);
    table.run(ScoreSheetInput::Result(Standing::Drawn)).type_text("3228 ").save_as("sheet");
    let mut table = table.relaunch();
    table.type_text("1721 ").run(FileAction::Save).save_as("club.pdn").start(|_| {}).reopen("club.pdn");
    table.run(PageAction::EditAsSheet).run(PlayAction::Last).type_text("3126 ").run(PageAction::Leave);
    assert!(table.app.open_file().unwrap().is_unsaved());
    let saved = table.run(FileAction::Save).games_in("club.pdn").remove(0);
    assert_eq!((saved.moves().count(), Standing::from(saved.result())), (3, Standing::Drawn));
    table.run(Command::Pasted("1. 32-28".into()));
    assert_eq!(table.relaunch().app.activity().name(), "Play");
}

#[test]
fn typing_on_past_a_slip_enters_nothing_until_escape() {
    let mut table = sheet(International);
    table.type_text("3228 1721 3392 0712 3127 1924 ");
    assert_eq!(table.moves(), "32-28 17-21");
    assert!(table.status().starts_with("“3392” was not entered. Press Escape"), "{}", table.status());
    assert_eq!(table.run(Gesture::Cancel).type_text("3329 1150 1117 ").moves(), "32-28 17-21 33-29 11-17");
    assert!(table.status().starts_with("Move 3"), "{}", table.status());
}
