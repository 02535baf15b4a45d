//! The commands that read and write game files.

use std::io::Write;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressFinish};

use super::{Failure, tell};
use crate::formats::{Format, GameFile, Notice, PdnLines, ReadGame, to_pdn, to_save};
use crate::rules::Variant;
use crate::storage::{read_games, refuse_to_replace_collection, write_atomically_with};
use crate::words::{self, tr};

/// Drawn on standard error, and only if that is a terminal.
fn progress_bar(steps: usize) -> ProgressBar {
    let bar = if steps < 1000 { ProgressBar::hidden() } else { ProgressBar::new(steps as u64) };
    bar.with_finish(ProgressFinish::AndClear)
}

fn open(path: &Path) -> Result<GameFile, String> {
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

fn remarks(read: &ReadGame) -> String {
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

#[derive(clap::Args)]
pub(super) struct Conversion {
    #[arg(value_name = "IN")]
    input: PathBuf,
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Convert only this game of IN, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Leave the variations out of PDN
    #[arg(long)]
    main_line: bool,
    /// The variant of PDN games that name none, instead of working it out
    #[arg(long, value_name = "ID", value_parser = words::parse_variant)]
    variant: Option<Variant>,
}

impl Conversion {
    pub(super) fn run(&self) -> Result<(), Failure> {
        let format = self.output.extension().and_then(|extension| Format::with_extension(extension.to_str()?));
        let format =
            format.ok_or_else(|| Failure::Usage(tr!("convert-extension", file = self.output.display().to_string())))?;
        let file = open(&self.input)?;
        let (name, count) = (self.input.display().to_string(), file.count());
        let chosen = match self.game.map(NonZeroUsize::get) {
            Some(number) if number > count => {
                return Err(tr!("convert-no-such-game", file = &name, count = count).into());
            }
            Some(number) => number - 1..number,
            None if format == Format::Save && count > 1 => {
                return Err(tr!("convert-many-games", file = &name, count = count).into());
            }
            None => 0..count,
        };
        let cannot_save = |error| words::cannot_save(&self.output, &error).to_string();
        if chosen.len() == 1 {
            refuse_to_replace_collection(&self.output).map_err(cannot_save)?;
        }
        let (bar, mut all_fine) = (progress_bar(chosen.len()), true);
        let lines = if self.main_line { PdnLines::MainOnly } else { PdnLines::All };
        let overwrites_input = self.input.canonicalize().ok() == self.output.canonicalize().ok();
        let written = write_atomically_with(&self.output, |out| {
            chosen.into_iter().try_for_each(|index| {
                let mut read = file.game(index, self.variant);
                read.notices.retain(|notice| *notice != Notice::VariantGuessed || index == 0);
                if read.fault.is_some() || !read.notices.is_empty() {
                    bar.suspend(|| {
                        tell(&tr!("convert-remark", file = &name, number = index + 1, remark = remarks(&read)))
                    });
                }
                all_fine &= read.fault.is_none();
                if !all_fine && overwrites_input {
                    return Err(std::io::Error::other(tr!("convert-keeps-original")));
                }
                bar.inc(1);
                out.write_all(
                    if format == Format::Pdn { to_pdn(&read.game, lines) } else { to_save(&read.game) }.as_bytes(),
                )
            })
        });
        written.map_err(cannot_save)?;
        if all_fine { Ok(()) } else { Err(Failure::BadInput(None)) }
    }
}
