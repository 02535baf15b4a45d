//! Reading game files, and `draughts-cli check`.

use std::io::Write;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressFinish};

use super::{Failure, tell};
use crate::formats::{GameFile, ReadGame};
use crate::rules::Variant;
use crate::storage::read_games;
use crate::words;

/// Drawn on standard error, and only if that is a terminal.
pub(super) fn progress_bar(steps: usize) -> ProgressBar {
    let bar = if steps < 1000 { ProgressBar::hidden() } else { ProgressBar::new(steps as u64) };
    bar.with_finish(ProgressFinish::AndClear)
}

pub(super) fn open(path: &Path) -> Result<GameFile, String> {
    let mut bar = None;
    let mut watch = |share: f32| {
        if share > 0.0 {
            bar.get_or_insert_with(|| progress_bar(1000)).set_position((share * 1000.0) as u64);
        }
        ControlFlow::Continue(())
    };
    read_games(path, &mut watch).map(|(file, _)| file).map_err(|error| words::cannot_open(path, &error).to_string())
}

/// Text that cannot break a line of tab-separated fields.
fn one_field(text: &str) -> String {
    text.replace(char::is_control, " ")
}

pub(super) fn remarks(read: &ReadGame) -> String {
    let rules = read.game.rules();
    let notices = read.notices.iter().map(|notice| words::notice(rules, notice));
    read.fault.iter().map(|fault| words::fault(rules, fault)).chain(notices).collect::<Vec<_>>().join(" ")
}

pub(super) fn check(paths: &[PathBuf], variant: Option<Variant>, out: &mut impl Write) -> Result<(), Failure> {
    let mut all_fine = true;
    for path in paths {
        let Ok(file) = open(path).inspect_err(|message| tell(message)) else {
            all_fine = false;
            continue;
        };
        let (name, bar) = (one_field(&path.display().to_string()), progress_bar(file.count()));
        for index in 0..file.count() {
            let read = file.game(index, variant);
            let (rules, tree) = (read.game.rules(), read.game.tree());
            let end = &tree[tree.main_line_end()];
            let status = if read.fault.is_some() { "illegal" } else { "ok" };
            let (fen, message) = (rules.fen(&end.position), one_field(&remarks(&read)));
            writeln!(out, "{name}\t{}\t{}\t{status}\t{}\t{fen}\t{message}", index + 1, rules.variant(), end.ply)?;
            all_fine &= read.fault.is_none();
            bar.inc(1);
        }
    }
    if all_fine { Ok(()) } else { Err(Failure::BadInput(None)) }
}
