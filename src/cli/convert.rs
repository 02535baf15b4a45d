//! `draughts-cli convert`.

use std::collections::HashSet;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::PathBuf;

use super::files::{open, progress_bar, remarks};
use super::{Failure, tell};
use crate::formats::{Fault, Format, GameFile, Notice, PdnLines, to_pdn, to_save};
use crate::rules::Variant;
use crate::storage::{is_same_file, refuse_to_replace_collection, write_atomically_with};
use crate::words::{self, tr};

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
        let (chosen, mut faults) = (self.chosen_games(&file, format)?, 0);
        write_atomically_with(&self.output, |out| self.write_games(&file, chosen, format, out).map(|it| faults = it))
            .map_err(|error| words::cannot_save(&self.output, &error).to_string())?;
        if faults == 0 { Ok(()) } else { Err(Failure::BadInput(None)) }
    }

    fn chosen_games(&self, file: &GameFile, format: Format) -> Result<Range<usize>, String> {
        let (name, count) = (self.input.display().to_string(), file.count());
        match self.game.map(NonZeroUsize::get) {
            Some(number) if number > count => Err(tr!("convert-no-such-game", file = name, count = count)),
            Some(number) => Ok(number - 1..number),
            None if format == Format::Save && count > 1 => Err(tr!("convert-many-games", file = name, count = count)),
            None => Ok(0..count),
        }
    }

    /// Returns how many games had a fault. An error leaves the output file as it was.
    fn write_games(
        &self,
        file: &GameFile,
        chosen: Range<usize>,
        format: Format,
        out: &mut dyn Write,
    ) -> io::Result<usize> {
        let (bar, name) = (progress_bar(chosen.len()), self.input.display().to_string());
        let lines = if self.main_line { PdnLines::MainOnly } else { PdnLines::All };
        let (mut written, mut faults, mut guesses) = (0, 0, HashSet::new());
        for index in chosen {
            let mut read = file.game(index, self.variant);
            let (variant, is_game) = (read.game.rules().variant(), read.fault().is_none_or(Fault::leaves_a_game));
            read.notices.retain(|notice| *notice != Notice::VariantGuessed || guesses.insert(variant));
            if read.fault.is_some() || !read.notices.is_empty() {
                let remark =
                    if is_game { remarks(&read) } else { format!("{} {}", remarks(&read), tr!("convert-left-out")) };
                bar.suspend(|| tell(&tr!("convert-remark", file = &name, number = index + 1, remark = remark)));
            }
            if is_game {
                let text = if format == Format::Pdn { to_pdn(&read.game, lines) } else { to_save(&read.game) };
                out.write_all(text.as_bytes())?;
                written += 1;
            }
            faults += usize::from(read.fault.is_some());
            bar.inc(1);
        }
        if faults > 0 && is_same_file(&self.input, &self.output) {
            return Err(io::Error::other(tr!("convert-keeps-original")));
        }
        match written {
            0 => Err(io::Error::other(tr!("convert-nothing"))),
            1 => refuse_to_replace_collection(&self.output).map(|()| faults),
            _ => Ok(faults),
        }
    }
}
