//! Reading game files, and `draughts-cli check`.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;

use indicatif::{ProgressBar, ProgressFinish};

use super::{Failure, tell};
use crate::formats::{Charset, GameFile, Notice, ReadGame};
use crate::rules::Variant;
use crate::storage::open_games;
use crate::words::{self, Language, tr};

/// Drawn on standard error, and only if that is a terminal.
pub(super) fn progress_bar(steps: usize) -> ProgressBar {
    let bar = if steps < 1000 { ProgressBar::hidden() } else { ProgressBar::new(steps as u64) };
    bar.with_finish(ProgressFinish::AndClear)
}

/// Shows the progress of work on a file, from when it has some.
pub(super) fn watch_progress() -> impl FnMut(f32) -> ControlFlow<()> {
    let mut bar = None;
    move |share| {
        if share > 0.0 {
            bar.get_or_insert_with(|| progress_bar(1000)).set_position((share * 1000.0) as u64);
        }
        ControlFlow::Continue(())
    }
}

/// How to read what a file leaves open.
#[derive(clap::Args)]
pub(super) struct Reading {
    /// The variant of PDN games that name none, instead of working it out
    #[arg(long, value_name = "ID", value_parser = words::parse_variant)]
    pub(super) variant: Option<Variant>,
    /// The encoding of a file that is not Unicode, such as windows-1257, instead of a guess
    #[arg(long, value_name = "LABEL", value_parser = parse_encoding)]
    pub(super) encoding: Option<Charset>,
}

pub(super) fn parse_encoding(label: &str) -> Result<Charset, &'static str> {
    encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).ok_or("a label such as windows-1252 or ibm866")
}

/// A path as messages show it.
pub(super) fn name(path: &Path) -> String {
    words::printable(&path.display().to_string())
}

pub(super) fn open(path: &Path, encoding: Option<Charset>) -> Result<GameFile, String> {
    open_games(path, encoding, &mut watch_progress()).map_err(|error| words::open_error(path, &error).to_string())
}

pub(super) fn remarks(read: &ReadGame) -> String {
    let rules = read.game.rules();
    let notices = read.notices.iter().map(|notice| match notice {
        Notice::EncodingGuessed(_) => format!("{} {}", words::notice(rules, notice), tr!("check-try-encoding")),
        _ => words::notice(rules, notice),
    });
    let fault = read.fault.iter().map(|fault| words::fault(rules, fault));
    words::printable(&fault.chain(notices).collect::<Vec<_>>().join(" "))
}

pub(super) fn check(paths: &[PathBuf], reading: &Reading, out: &mut impl Write) -> Result<(), Failure> {
    let mut all_fine = true;
    for path in paths {
        let Ok(file) = open(path, reading.encoding).inspect_err(|message| tell(message)) else {
            all_fine = false;
            continue;
        };
        all_fine &= check_games(&file, &name(path), reading.variant, out)?;
    }
    if all_fine { Ok(()) } else { Err(Failure::BadInput(None)) }
}

/// Writes a line for each game, in order, and says whether all are legal. The cores take batches of games by turns.
fn check_games(file: &GameFile, name: &str, variant: Option<Variant>, out: &mut impl Write) -> io::Result<bool> {
    const BATCH: usize = 128;
    const MOST_WORKERS: usize = 8;
    let batches = file.count().div_ceil(BATCH);
    let bar = progress_bar(file.count());
    let workers = thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS).min(batches);
    let check_game = |index| verdict(&file.game(index, variant), name, index + 1);
    let check_batch = |batch: usize| -> Vec<_> { (batch * BATCH..file.count()).take(BATCH).map(check_game).collect() };
    thread::scope(|scope| {
        let start = |worker: usize| {
            let (sender, results) = mpsc::sync_channel(4);
            scope.spawn(move || {
                Language::of_system().select();
                (worker..batches).step_by(workers).try_for_each(|batch| sender.send(check_batch(batch)))
            });
            results
        };
        let queues: Vec<_> = (0..workers).map(start).collect();
        let mut all_fine = true;
        for Verdict { line, is_legal } in queues.iter().cycle().map_while(|queue| queue.recv().ok()).flatten() {
            out.write_all(line.as_bytes())?;
            all_fine &= is_legal;
            bar.inc(1);
        }
        Ok(all_fine)
    })
}

/// What `check` says of one game.
struct Verdict {
    line: String,
    is_legal: bool,
}

fn verdict(read: &ReadGame, name: &str, number: usize) -> Verdict {
    let rules = read.game.rules();
    let tree = read.game.tree();
    let end = &tree[tree.main_line_end()];
    let is_legal = read.fault.is_none();
    let status = if is_legal { "ok" } else { "illegal" };
    let fen = rules.fen(&end.position);
    let line = format!("{name}\t{number}\t{}\t{status}\t{}\t{fen}\t{}\n", rules.variant(), end.ply, remarks(read));
    Verdict { line, is_legal }
}
