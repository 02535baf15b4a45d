//! `draughts-cli` as other programs see it.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

fn cli(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_draughts-cli"));
    command.current_dir(folder).env("LANGUAGE", "en");
    command
}

/// The exit status, standard output and standard error. `arguments` are split at each `|`.
fn run_in(folder: &Path, arguments: &str) -> (i32, String, String) {
    let output = cli(folder).args(arguments.split('|')).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn run(arguments: &str) -> (i32, String, String) {
    run_in(Path::new("."), arguments)
}

#[test]
fn positions_are_listed_shown_and_counted() {
    assert_eq!(run("moves|--variant|ga242|--fen|W:W32:B17,27"), (0, "32x21x12\tB:W12:B\n".into(), String::new()));
    assert_eq!(run("perft|--variant|english|--after|1. 11-15 22-18|2").1, "2\n");
    assert!(
        run("show|--variant|international|--fen|W:W39:B44|--after|39x50")
            .1
            .ends_with("B:W50:B\nstate: white wins (Black has no pieces left)\n")
    );
    assert!(run("variants").1.lines().map(|line| line.split('\t').count()).eq([3; 18]));
}

#[test]
fn bad_input_exits_with_one_and_wrong_usage_with_two() {
    for (arguments, status, cause) in [
        ("moves|--variant|english|--fen|W:W33:B1", 1, "33"),
        ("show|--variant|english|--after|11-18", 1, "11-18: A man moves one square."),
        ("check|no such file", 1, "no such file"),
        ("moves|--variant|halma", 2, "halma"),
        ("convert|a.pdn|b.txt", 2, "b.txt"),
        ("perft|--variant|english", 2, "DEPTH"),
    ] {
        let (got, out, error) = run(arguments);
        assert!(got == status && out.is_empty() && error.contains(cause), "{arguments}: {got} {error}");
    }
}

#[test]
fn check_gives_a_line_for_each_game_and_convert_goes_both_ways() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments| run_in(folder.path(), arguments);
    fs::write(
        folder.path().join("in.pdn"),
        "[GameType \"21\"] [FEN \"B:W21:B1\"] 1. 1-5 {a} * [GameType \"21\"] [FEN \"B:W21:B1\"] 1. 1-10 *",
    )
    .unwrap();
    let (status, out, _) = run("check|in.pdn");
    assert!(
        status == 1
            && out.starts_with(
                "in.pdn\t1\tenglish\tok\t1\tW:W21:B5\t\nin.pdn\t2\tenglish\tillegal\t0\tB:W21:B1\tLine 1, move 1 (1-10)"
            ),
        "{out}"
    );
    assert!(run("convert|in.pdn|out.draughts").2.contains("--game N"));
    assert_eq!(run("convert|in.pdn|out.draughts|--game|1").0, 0);
    assert!(run("convert|out.draughts|in.pdn").2.contains("several games"));
    assert_eq!(run("convert|out.draughts|back.pdn").0, 0);
    assert!(fs::read_to_string(folder.path().join("back.pdn")).unwrap().ends_with("1. 1-5 {a} *\n\n"));
}

#[test]
fn a_game_that_cannot_be_read_replaces_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.pdn"), "[GameType \"41\"] 1. c3-d4 * [Event \"b\"] 1. 32-28 *").unwrap();
    fs::write(folder.path().join("out.draughts"), "old").unwrap();
    assert_eq!(run_in(folder.path(), "convert|in.pdn|out.draughts|--game|1").0, 1);
    assert_eq!(fs::read_to_string(folder.path().join("out.draughts")).unwrap(), "old");
    let (status, _, said) = run_in(folder.path(), "convert|in.pdn|out.pdn");
    assert!(status == 1 && said.contains("left out") && said.contains("read as International"), "{said}");
    assert_eq!(run_in(folder.path(), "check|out.pdn").1.lines().count(), 1);
}

fn file_names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn convert_keeps_the_old_file_whenever_its_bytes_cannot_be_had_back() {
    let two = "1. 32-28 (1. 31-27) * 1. 33-29 *";
    for (old, arguments, is_kept) in [
        ("1. 32-28 * 1. 34-30 * 1. 35-30 *", "convert|in.pdn|out.pdn", true),
        ("A shopping list", "convert|in.pdn|out.pdn", true),
        (two, "convert|out.pdn|out.pdn|--main-line", true),
        ("% A note\n1. 32-28 *", "convert|out.pdn|out.pdn", true),
        ("1. 32-28 * 14x23 0-2", "convert|out.pdn|out.pdn", true),
        (two, "convert|out.pdn|out.pdn", true),
        ("[White \"?\"]\n[Black", "convert|in.pdn|out.pdn", false),
        ("", "convert|in.pdn|out.pdn", false),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("in.pdn"), two).unwrap();
        fs::write(folder.path().join("out.pdn"), old).unwrap();
        let (status, _, said) = run_in(folder.path(), arguments);
        assert!(status == 0 && said.contains("out.old.pdn") == is_kept, "{old}: {said}");
        assert_eq!(fs::read_to_string(folder.path().join("out.old.pdn")).ok().as_deref(), is_kept.then_some(old));
    }
}

#[test]
fn convert_neither_replaces_a_kept_file_nor_keeps_the_same_one_twice() {
    let folder = tempfile::tempdir().unwrap();
    for pdn in ["1. 31-27", "1. 32-28", "1. 33-29", "1. 33-29"] {
        fs::write(folder.path().join("in.pdn"), pdn).unwrap();
        assert_eq!(run_in(folder.path(), "convert|in.pdn|out.draughts").0, 0);
    }
    assert_eq!(file_names(folder.path()), ["in.pdn", "out.draughts", "out.old.draughts", "out.old2.draughts"]);
    assert!(fs::read_to_string(folder.path().join("out.old.draughts")).unwrap().contains("31-27"));
}

#[test]
fn convert_writes_nothing_that_could_not_be_read() {
    let folder = tempfile::tempdir().unwrap();
    // It fits the limit of one game only until its tags are added.
    fs::write(folder.path().join("in.pdn"), format!("1. 32-28 {{{}}}", "a".repeat((16 << 20) - 20))).unwrap();
    let (status, _, said) = run_in(folder.path(), "convert|in.pdn|out.pdn");
    assert!(status == 1 && said.contains("16 MiB"), "{said}");
    assert_eq!(file_names(folder.path()), ["in.pdn"]);
}

#[cfg(unix)]
#[test]
fn an_interrupted_conversion_leaves_no_file_behind() {
    for signal in ["-INT", "-TERM"] {
        let folder = tempfile::tempdir().unwrap();
        // Nobody reads the remarks about these games, so the conversion stalls halfway on a full pipe.
        fs::write(folder.path().join("in.pdn"), "[GameType \"20\"] 1. 32-28 19-24 2. 28-17 *\n".repeat(20_000))
            .unwrap();
        let mut convert =
            cli(folder.path()).args(["convert", "in.pdn", "out.pdn"]).stderr(Stdio::piped()).spawn().unwrap();
        let mut remarks = BufReader::new(convert.stderr.take().unwrap());
        remarks.read_line(&mut String::new()).unwrap();
        assert_eq!(file_names(folder.path()).len(), 2);
        Command::new("sh").args(["-c", &format!("kill {signal} {}", convert.id())]).status().unwrap();
        assert_eq!(convert.wait().unwrap().code(), Some(130));
        assert_eq!(file_names(folder.path()), ["in.pdn"]);
    }
}

#[cfg(unix)]
#[test]
fn no_escape_character_reaches_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("\x1b[2J.pdn"), "[GameType \"\x1b\"] 1. 32-28 1\x1b9-23 * 1. 3\u{9b}2-28").unwrap();
    fs::write(folder.path().join("bad.draughts"), "(version: 1, variant: \"\\u{1b}\", \x1b\n)").unwrap();
    fs::write(folder.path().join("\x1bold.pdn"), "old").unwrap();
    for arguments in [
        "check|\x1b[2J.pdn|\x1bmissing|bad.draughts",
        "convert|\x1b[2J.pdn|\x1bold.pdn",
        "convert|\x1b[2J.pdn|\x1b.draughts",
        "convert|\x1b[2J.pdn|\x1b.txt",
        "convert|\x1b[2J.pdn|\x1b/a.pdn",
        "show|--variant|english|--after|\x1b[2J",
        "show|--variant|english|--fen|W:W\x1b[2J:B1",
    ] {
        let (_, out, said) = run_in(folder.path(), arguments);
        assert!(!said.is_empty() && !(out + &said).contains(['\x1b', '\u{9b}']), "{arguments:?}: {said:?}");
    }
}

#[test]
fn check_keeps_the_order_of_many_games() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("many.pdn"), "1. 32-28 * 1. 32-28 19-23 * 1. 32-28 19-23 28x19 *\n".repeat(300))
        .unwrap();
    let (status, out, _) = run_in(folder.path(), "check|many.pdn");
    let fields = out.lines().map(|line| line.split('\t').skip(1).step_by(3).take(2).collect::<Vec<_>>().join(" "));
    assert!(status == 0 && fields.eq((0..900).map(|index| format!("{} {}", index + 1, index % 3 + 1))));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = cli(Path::new(".")).arg("variants").stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn the_hub_engine_answers_while_it_searches() {
    let mut engine = cli(Path::new(".")).arg("hub").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) = (engine.stdin.take().unwrap(), BufReader::new(engine.stdout.take().unwrap()).lines());
    let mut ask = |lines: &str, answer: &str| {
        writeln!(input, "{lines}").unwrap();
        output
            .by_ref()
            .map(Result::unwrap)
            .find(|line| line.starts_with(answer) || line.starts_with("error") || line.starts_with("done"))
            .unwrap()
    };
    assert!(ask("hub", "param name=variant").contains("checker-it-out"));
    assert_eq!(ask("no-such-command a=\"b c\"\ninit", "ready"), "ready");
    assert_eq!(ask("level infinite\ngo analyze\nping", "pong"), "pong");
    assert!(ask("stop", "done").starts_with("done move=3"));
    assert!(ask("level move-time=0.01\ngo ponder\nponder-hit", "done").starts_with("done move=3"));
    assert!(ask("pos pos=Wbb", "error").contains("bad position"));
    let english = "set-param name=variant value=english\nset-param name=strength value=1";
    let position = format!("pos pos=B{}{}{} moves=\"11-15 22-18\"", "b".repeat(12), "e".repeat(8), "w".repeat(12));
    assert_eq!(ask(&format!("{english}\n{position}\nlevel depth=2\ngo think"), "done"), "done move=15x22x18");
    drop(input);
    assert!(engine.wait().unwrap().success());
}

#[test]
fn explore_counts_the_moves_of_a_position_by_any_order_of_moves() {
    let folder = tempfile::tempdir().unwrap();
    let games = "1. 32-28 18-23 2. 33-29 23x32 3. 37x28 2-0\n\n1. 33-29 18-23 2. 29x18 12x23 1-1\n\n\
                 1. 32-28 17-21 2. 31-26 11-17 0-2\n\n1. 31-26 17-21 2. 26x17 *\n\n\
                 1. 31-27 20-25 2. 32-28 15-20 2-0\n\n1. 32-28 20-25 2. 31-27 15-20 1-1\n";
    fs::write(folder.path().join("club.pdn"), games).unwrap();
    let explore =
        |after: &str| run_in(folder.path(), &format!("explore|club.pdn|--variant|international|--after|{after}"));
    assert_eq!(explore("").1, "32-28\t3\t1\t1\t1\n31-26\t1\t0\t0\t0\n31-27\t1\t1\t0\t0\n33-29\t1\t0\t1\t0\n");
    assert_eq!(explore("32-28 20-25 31-27").1, "15-20\t2\t1\t1\t0\n");
    assert_eq!(explore("35-30"), (0, String::new(), String::new()));
    let named = "[White \"Côté, A\"] [Black \"B\"] 1. 32-28 0-2 [White \"B\"] [Black \"A Cote\"] 1. 31-27 0-2";
    fs::write(folder.path().join("named.pdn"), named).unwrap();
    let both = |names: &str| {
        run_in(folder.path(), &format!("explore|club.pdn|named.pdn|named.pdn|--variant|international{names}")).1
    };
    assert!(both("").starts_with("32-28\t5\t1\t1\t3\n31-27\t3\t1\t0\t2\n"));
    assert_eq!(both("|--black|cote a"), "31-27\t2\t0\t0\t2\n");
    assert_eq!(both("|--white|A CÔTÉ|--black|b"), "32-28\t2\t0\t0\t2\n");
}

#[test]
fn append_leaves_what_the_file_held_and_keeps_its_encoding() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments| run_in(folder.path(), arguments);
    let club = folder.path().join("club.pdn");
    let write_new = |name: &str| {
        fs::write(folder.path().join("new.pdn"), format!("[White \"{name}\"]\n[GameType \"20\"]\n1. 31-27 *")).unwrap();
    };
    let old = b"[Event \"Caf\xe9\"]\r\n1. 32-28 {never closed";
    fs::write(&club, old).unwrap();
    write_new("Élève A");
    assert_eq!(run("convert|--append|new.pdn|club.pdn"), (0, String::new(), String::new()));
    let appended = fs::read(&club).unwrap();
    assert!(appended.starts_with(old) && appended.windows(7).any(|bytes| bytes == b"\xc9l\xe8ve A"));
    assert_eq!(run("check|club.pdn").1.lines().count(), 2);

    write_new("Игрок Б");
    let (status, _, error) = run("convert|--append|new.pdn|club.pdn");
    assert!(status == 1 && error.contains("Игрок Б") && error.contains("--utf8"), "{error}");
    assert_eq!(fs::read(&club).unwrap(), appended);
    assert_eq!(run("convert|--append|--utf8|new.pdn|club.pdn").0, 0);
    let text = fs::read_to_string(&club).unwrap();
    assert!(["Café", "Élève A", "Игрок Б"].iter().all(|name| text.contains(name)));

    assert_eq!(run("convert|--append|club.pdn|fresh.pdn").0, 0);
    assert_eq!(run("check|fresh.pdn").1.lines().count(), 3);
    assert_eq!(run("convert|--append|new.pdn|one.draughts").0, 2);
    fs::write(&club, "A shopping list").unwrap();
    assert_eq!(run("convert|--append|new.pdn|club.pdn").0, 1);
    assert_eq!(fs::read_to_string(&club).unwrap(), "A shopping list");
}

#[test]
fn endings_are_answered_line_for_line_and_kept_in_the_cache() {
    let folder = tempfile::tempdir().unwrap();
    let ask = |arguments: &str, fens: &str| {
        fs::write(folder.path().join("fens"), fens).unwrap();
        let input = fs::File::open(folder.path().join("fens")).unwrap();
        let output = cli(folder.path()).args(arguments.split(' ')).stdin(input).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    };
    let fens = "W:WK22:BK18\r\nW:WK32:BK1\nB:WK22:B\nW:W21-32:B1-12\n";
    let answers = "win 1\ndraw\nloss 0\nunknown\n";
    assert_eq!(ask("endgame --variant english --cache kept", fens), (0, answers.into()));
    assert_eq!(fs::read_dir(folder.path().join("kept")).unwrap().count(), 1);
    assert_eq!(
        ask("endgame --variant english --no-cache", &format!("W:W99\n{fens}")),
        (1, format!("unknown\n{answers}"))
    );
}

#[test]
fn the_hub_engine_solves_endings_in_the_background_once_it_is_told_to() {
    let mut command = cli(Path::new("."));
    let mut engine = command.args(["hub", "--no-cache"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = engine.stdin.take().unwrap();
    let mut output = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut sees_the_win = |settings: &str| {
        writeln!(input, "{settings}\npos pos=WB{}WW\nlevel depth=1\ngo think", "e".repeat(29)).unwrap();
        let answers = output.by_ref().take_while(|line| !line.starts_with("done"));
        answers.filter(|line| line.contains("score=99.")).count() > 0
    };
    assert!(!sees_the_win("set-param name=variant value=english"));
    assert!((0..1_000_000).any(|_| sees_the_win("set-param name=tables value=true")));
    drop(input);
    assert!(engine.wait().unwrap().success());
}

#[test]
fn a_sheet_is_a_pdf_on_the_paper_of_the_locale_or_of_the_flag() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("shots.pdn"), "[GameType \"20\"][FEN \"W:W32:B17,27\"] 1. 32x12 2-0").unwrap();
    let sheet = folder.path().join("shots.pdf");
    fs::write(&sheet, "1. 32-28 *").unwrap();
    for (locale, flags, size) in
        [("en_US.UTF-8", "", "612 792"), ("nl_NL", "", "595.28 841.89"), ("nl_NL", "--paper=letter", "612 792")]
    {
        let mut command = cli(folder.path());
        command.env("LC_ALL", locale).args(["convert", "shots.pdn", "shots.pdf"]).args(flags.split_whitespace());
        assert!(command.output().unwrap().status.success());
        let pdf = String::from_utf8_lossy(&fs::read(&sheet).unwrap()).into_owned();
        assert!(pdf.starts_with("%PDF-") && pdf.matches(&format!("/MediaBox[0 0 {size}]")).count() == 2, "{locale}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("shots.old.pdf")).unwrap(), "1. 32-28 *", "it was no PDF");
    assert_eq!(
        file_names(folder.path()),
        ["shots.old.pdf", "shots.old2.pdf", "shots.old3.pdf", "shots.pdf", "shots.pdn"]
    );
}

#[test]
fn a_guessed_encoding_is_named_and_can_be_overruled() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.pdn"), b"[White \"B\xe7rzi\xf2\xf0\"] [GameType \"20\"] 1. 32-28 *").unwrap();
    assert!(run_in(folder.path(), "check|in.pdn").1.contains("--encoding"));
    assert_eq!(
        run_in(folder.path(), "convert|in.pdn|out.pdn|--encoding|windows-1257"),
        (0, String::new(), String::new())
    );
    assert!(fs::read_to_string(folder.path().join("out.pdn")).unwrap().contains("Bērziņš"));
    assert_eq!(run_in(folder.path(), "check|in.pdn|--encoding|klingon").0, 2);
}

#[test]
fn a_saved_match_is_converted_whole() {
    let folder = tempfile::tempdir().unwrap();
    let saved = include_str!("formats/v2/club.draughts");
    fs::write(folder.path().join("match.draughts"), saved).unwrap();
    assert_eq!(run_in(folder.path(), "convert|match.draughts|match.pdn").0, 0);
    let games = run_in(folder.path(), "check|match.pdn").1.lines().count();
    assert!(games > 1 && games == 1 + saved.matches("[GameType").count());
}

#[cfg(unix)]
#[test]
fn a_conversion_under_nohup_outlives_its_terminal() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.pdn"), "[GameType \"20\"] 1. 32-28 19-24 2. 28-17 *\n".repeat(5000)).unwrap();
    let mut command = Command::new("nohup");
    command.args([env!("CARGO_BIN_EXE_draughts-cli"), "convert", "in.pdn", "out.pdn"]).current_dir(folder.path());
    let mut convert = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut remarks = BufReader::new(convert.stderr.take().unwrap()).lines();
    remarks.next();
    Command::new("sh").args(["-c", &format!("kill -HUP {}", convert.id())]).status().unwrap();
    assert_eq!((remarks.count(), convert.wait().unwrap().code()), (4999, Some(1)));
}
