//! A coach's work: several files, notes with drawings, problems of one's own, and score sheets in a batch.

use super::activity::score_sheet::ScoreSheetInput;
use super::view::Passage;
use super::*;
use crate::game::{Drawing, Pen};
use crate::rules::Variant::*;

fn game(white: &str, black: &str, moves: &str) -> String {
    format!("[White \"{white}\"]\n[Black \"{black}\"]\n[GameType \"20\"]\n{moves}\n\n")
}

fn two_files() -> Table {
    let mut table = Table::new(International, "");
    let spring =
        game("Player A", "Player B", "1. 32-28 19-23 0-2") + &game("Player B", "Player A", "1. 32-28 18-23 2-0");
    let autumn =
        game("Player C", "B Player", "1. 32-28 19-23 1-1") + &game("Player C", "Player B", "1. 32-28 17-22 2-0");
    std::fs::write(table.path("autumn.pdn"), autumn).unwrap();
    table.open("spring.pdn", &spring).run(ListAction::OpenAnother).pick("autumn.pdn");
    table
}

impl Table {
    /// The moves and comments as they flow, with a `>` for each variation that a passage is inside.
    fn prose(&self) -> String {
        let passages = self.study().prose.passages.iter().map(|(depth, passage)| {
            let text = match passage {
                Passage::Moves(run) => run.iter().map(|it| it.text.as_str()).collect::<Vec<_>>().join(" "),
                Passage::Comment(words) => format!("{{{words}}}"),
                Passage::Note(words) => (*words).to_owned(),
            };
            ">".repeat(*depth) + &text
        });
        passages.collect::<Vec<_>>().join("|")
    }

    fn add_problem(&mut self, fen: &str, task: &str, solution: &str) -> &mut Self {
        self.run(PageAction::AddProblem).run(Command::Pasted(fen.into())).run(SetUpInput::Task(task.into()));
        self.run(SetUpInput::Done).settle().play(solution).settle()
    }
}

#[test]
fn one_players_score_with_black_in_one_position_comes_from_two_files() {
    let mut table = two_files();
    assert_eq!(table.run(PlayAction::Forward).played_here().len(), 3);
    table.run(ListInput::Text("player b".into())).run(ListInput::Colour(Side::Black, true));
    assert_eq!(table.played_here(), ["19-23 2 +1=1-0", "17-22 1 +0=0-1"]);
    assert_eq!(table.app.list(table.study()).unwrap().played.unwrap().total.percent(), Some(50));
    assert_eq!(table.run(ListAction::NextGame).settle().title(), "autumn.pdn (1/2)");
    table.run(ListAction::SaveChosen).pick("black.pdn");
    assert_eq!(table.games_in("black.pdn").len(), 3);
}

#[test]
fn each_of_several_files_is_saved_to_itself_and_its_edits_outlive_a_kill() {
    for is_killed in [false, true] {
        let mut table = two_files();
        table
            .comment("In spring.")
            .run(ListAction::NextGame)
            .settle()
            .run(ListAction::NextGame)
            .settle()
            .comment("In autumn.");
        if is_killed {
            table = table.relaunch();
        }
        assert_eq!(table.run(FileAction::Quit).asked(), "Save the changes to autumn.pdn, spring.pdn?");
        assert!(table.reply(Reply::Confirm).settle().has_closed());
        let [spring, autumn] = ["spring.pdn", "autumn.pdn"].map(|name| table.read(name));
        assert!(spring.contains("In spring.") && !spring.contains("autumn") && !spring.contains("Player C"));
        assert!(autumn.contains("In autumn.") && !autumn.contains("spring") && autumn.contains("17-22"));
        assert_eq!(table.relaunch().app.shared.workspace.files().len(), 2);
    }
}

#[test]
fn a_file_beside_the_current_one_is_not_overwritten_if_it_has_changed_and_not_closed_unasked() {
    let mut table = two_files();
    table.comment("Mine.").run(ListAction::NextGame).settle().run(ListAction::NextGame).settle();
    assert!(table.open("other.pdn", &game("X", "Y", "*")).asks_to_save());
    let theirs = table.read("spring.pdn") + &game("Player D", "Player E", "1. 31-27 *");
    std::fs::write(table.path("spring.pdn"), &theirs).unwrap();
    assert!(
        table.reply(Reply::Cancel).run(FileAction::Save).app.question().is_some() && table.read("spring.pdn") == theirs
    );
    let merged = table.reply(Reply::Confirm).settle().read("spring.pdn");
    assert!(merged.contains("Mine.") && merged.contains("Player E") && table.title() == "autumn.pdn (1/2)");
}

#[test]
fn notes_flow_whole_with_their_variations_and_drawings_are_saved_in_both_formats() {
    let mut table = Table::new(International, "");
    let moves =
        "1. 32-28 {A paragraph.} 18-23 (1... 19-23 2. 28x19 14x23 (2... 13x24)) (1... {Or} 17-22) 2. 37-32? 23-29 1-1";
    table.open("game.pdn", &game("A", "B", moves));
    let expected =
        "1. 32-28|{A paragraph.}|1… 18-23|>1… 19-23 2. 28×19 14×23|>>2… 13×24|>{Or}|>1… 17-22|2. 37-32? 23-29|1–1";
    assert_eq!(table.prose(), expected);
    let [from, to] = table.squares("5 46")[..] else { panic!() };
    let drawings = [Drawing { pen: Pen::Red, from, to: from }, Drawing { pen: Pen::Blue, from, to }];
    table.run(PlayAction::Last).run(Gesture::Draw(drawings[1])).run(Gesture::Draw(drawings[0])).comment("Look.");
    assert!(table.scene().ringed.is_empty() && !table.app.has_news(table.study()), "White has to capture");
    assert!(table.run(FileAction::Save).read("game.pdn").contains("{Look. [%csl R05][%cal B0546]}"));
    for name in ["game.draughts", "again.pdn"] {
        table.save_as(name).settle().run(FileAction::CloseFile).reopen(name).run(PlayAction::Last);
        assert_eq!(table.scene().drawings, drawings);
    }
    assert!(table.run(StudyInput::RubOut).scene().drawings.is_empty());
    assert_eq!(table.run(PlayAction::Undo).scene().drawings, drawings);
}

#[test]
fn problems_are_composed_corrected_reordered_and_outlive_a_kill_before_they_have_a_file() {
    let mut table = Table::new(English, "");
    table.add_problem("W:W22,23,27,30:B6,14,15,1", "Give one away.", "22-18 15x22");
    table.add_problem("B:W18,26:B14", "Take two.", "14x30").run(PageAction::CorrectDiagram);
    table.click("32").run(SetUpInput::Task("Take two of three.".into())).run(SetUpInput::Done).settle();
    assert_eq!((table.fen(), table.prose()), ("B:W18,26,32:B14".into(), "{Take two of three.}|1. 14×30".into()));
    table.run(PageAction::CorrectDiagram).click("18").run(SetUpInput::Done);
    assert!(table.status().starts_with("Some moves no longer fit") && table.prose().contains("14x30}"));
    table.run(PlayAction::Undo).settle().run(ListAction::MoveUp).settle();
    let mut table = table.relaunch();
    table.run(FileAction::Save).pick("sheet.pdn");
    let written: Vec<_> =
        table.games_in("sheet.pdn").iter().map(|game| (game.root().comment().to_owned(), main_line(game))).collect();
    assert_eq!(
        written,
        [("Take two of three.".into(), "14x30".into()), ("Give one away.".into(), "22-18 15x22".into())]
    );
    assert!(table.kept().is_empty());
}

#[test]
fn the_next_problem_is_offered_in_a_variation_too() {
    let mut table = Table::new(English, "");
    table.add_problem("W:W22,23,27,30:B6,14,15,1", "", "22-18").run(PlayAction::Back).play("23-18");
    assert_eq!(table.offers(), [Action::from(PlayAction::MainLine), PageAction::AddProblem.into()]);
}

#[test]
fn a_pupil_who_moves_in_a_problem_is_solving_it_and_the_last_ends_with_a_tally() {
    let problem = "[GameType \"21\"] [FEN \"B:W18,26,32:B14,1\"] 1. 14x30 *\n";
    let mut table = Table::new(English, "");
    table.open("problems.pdn", &problem.repeat(3)).play("14x30").wait_for(|app| app.activity().is_solved());
    let place = |number: &'static str| move |app: &App| matches!(app.activity(), Activity::Problems(it) if it.title().starts_with(number));
    table.run(ExerciseAction::Next).wait_for(place("Problem 2")).run(PlayAction::Hint).play("14x30");
    table.wait_for(|app| app.activity().is_solved()).run(ExerciseAction::Next).wait_for(place("Problem 3"));
    table.run(ExerciseAction::Next).wait_for(|app| matches!(app.activity(), Activity::Problems(it) if it.is_over));
    assert_eq!(table.status(), "2 of 3 solved At the first try: 1.");
    assert!(table.run(PageAction::Leave).prose().is_empty() && table.title() == "problems.pdn (1/3)");
}

#[test]
fn a_moment_of_a_review_is_added_to_a_file() {
    let mut table = Table::new(International, "");
    table.play("32-28 18-23 37-32 23-29 34x23 17-22 28x17 19x26").run(PageAction::Review);
    table.wait_for(|app| app.allows(ExerciseAction::AddAsProblem)).run(ExerciseAction::AddAsProblem);
    table.run(PageAction::Leave).run(PageAction::Games).settle().run(FileAction::Save).pick("moments.pdn");
    let [added] = &table.games_in("moments.pdn")[..] else { panic!() };
    assert!(*added.start() != added.rules().start() && added.moves().count() > 0 && table.plies() == 8);
}

#[test]
fn the_next_score_sheet_has_the_same_occasion_and_names_are_completed_from_the_file() {
    let mut table = two_files();
    table.run(PageAction::EnterScoreSheet).run(PageAction::Details);
    for (index, value) in [(0, "Club night"), (2, "2026.03.14"), (3, "4")] {
        table.run(activity::details::DetailsInput::Tag(index, value.into()));
    }
    table.run(activity::details::DetailsInput::Apply).play("32-28").run(FileAction::AddToOpenFile).settle();
    assert_eq!(table.run(Gesture::Cancel).offers(), [PageAction::EnterScoreSheet]);
    assert_eq!(table.run(PageAction::EnterScoreSheet).app.match_line(), "Club night · Round 4 · 2026.03.14");
    wait_until(|| {
        let Activity::ScoreSheet(sheet) = table.run(ScoreSheetInput::Name(Side::White, "pl b".into())).app.activity()
        else {
            panic!()
        };
        sheet.completions == Some((Side::White, vec!["Player B".into(), "B Player".into()]))
    });
}
