//! `draughts-cli convert`.

use std::collections::HashSet;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::PathBuf;

use super::files::{Reading, name, open, progress_bar, remarks};
use super::{Failure, tell};
use crate::formats::sheet::{Paper, SheetError};
use crate::formats::{Fault, Format, GameFile, Notice, PdnLines, ReadGame, earlier_games, to_pdn, to_save};
use crate::game::{Game, NodeId};
use crate::library::Encoding;
use crate::storage::{self, Overwrite, SaveError};
use crate::words::{self, Sentence, tr};

/// The exit status of a process that was interrupted, by the shell's convention.
const INTERRUPTED: i32 = 130;

#[derive(clap::Args)]
pub(super) struct Conversion {
    #[arg(value_name = "IN")]
    input: PathBuf,
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Add the games to the end of OUT, a PDN file, and leave what it holds as it is
    #[arg(long)]
    append: bool,
    /// With --append, change the encoding of OUT to UTF-8
    #[arg(long, requires = "append")]
    utf8: bool,
    /// The paper of a PDF: a4 or letter [default: that of the locale]
    #[arg(long, value_name = "SIZE", value_parser = parse_paper)]
    paper: Option<Paper>,
    /// Convert only this game of IN, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Leave the variations out of PDN or PDF
    #[arg(long)]
    main_line: bool,
    #[command(flatten)]
    reading: Reading,
}

fn parse_paper(name: &str) -> Result<Paper, &'static str> {
    Paper::ALL.into_iter().find(|&paper| words::paper_name(paper).eq_ignore_ascii_case(name)).ok_or("a4 or letter")
}

/// What is made of the games.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    File(Format),
    EndOfPdn,
    Sheet,
}

/// Why the output file is left as it was.
enum Refusal {
    Save(SaveError),
    NoGame,
    Sheet(SheetError),
    WouldReplaceFaultyOriginal,
}

impl From<SaveError> for Refusal {
    fn from(error: SaveError) -> Self {
        Self::Save(error)
    }
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::Save(error.into())
    }
}

/// The games that are to be converted.
struct Source {
    file: GameFile,
    chosen: Range<usize>,
    /// One of those that have been read so far could not be read to its end.
    has_faults: bool,
}

impl Conversion {
    pub(super) fn run(&self) -> Result<(), Failure> {
        let target = self.target().map_err(Failure::Usage)?;
        let file = open(&self.input, self.reading.encoding)?;
        let chosen = self.chosen_games(&file, target)?;
        storage::exit_cleanly_on_signal(INTERRUPTED, || {});
        let mut source = Source { file, chosen, has_faults: false };
        // Each returns where the old file is kept, if it is.
        let done = match target {
            Target::File(format) => self.write_games(&mut source, format),
            Target::EndOfPdn => self.append_games(&mut source),
            Target::Sheet => self.print_games(&mut source),
        };
        if let Some(backup) = done.map_err(|refusal| self.explain(&refusal).to_string())? {
            tell(&tr!("convert-kept-old", file = name(&self.output), backup = name(&backup)));
        }
        if source.has_faults { Err(Failure::BadInput(None)) } else { Ok(()) }
    }

    fn target(&self) -> Result<Target, String> {
        let extension = self.output.extension().and_then(|extension| extension.to_str()).unwrap_or_default();
        match Format::with_extension(extension) {
            Some(Format::Pdn) if self.append => Ok(Target::EndOfPdn),
            _ if self.append => Err(tr!("convert-append-extension", file = name(&self.output))),
            Some(format) => Ok(Target::File(format)),
            None if extension.eq_ignore_ascii_case("pdf") => Ok(Target::Sheet),
            None => Err(tr!("convert-extension", file = name(&self.output))),
        }
    }

    fn explain(&self, refusal: &Refusal) -> Sentence {
        let cause = match refusal {
            Refusal::Save(error @ SaveError::Library(cause)) if cause.is_cured_by_utf8() => {
                format!("{} {}", words::save_error(&self.output, error).detail, tr!("convert-try-utf8"))
            }
            Refusal::Sheet(error) => words::sheet_error(error),
            Refusal::Save(error) => return words::save_error(&self.output, error),
            Refusal::NoGame => tr!("convert-nothing"),
            Refusal::WouldReplaceFaultyOriginal => tr!("convert-keeps-original"),
        };
        Sentence::new(tr!("cannot-save", file = name(&self.output)), cause)
    }

    fn chosen_games(&self, file: &GameFile, target: Target) -> Result<Range<usize>, String> {
        let count = file.count();
        match self.game.map(NonZeroUsize::get) {
            Some(number) if number > count => Err(tr!("convert-no-such-game", file = name(&self.input), count = count)),
            Some(number) => Ok(number - 1..number),
            None if target == Target::File(Format::Save) && count > 1 => {
                Err(tr!("convert-many-games", file = name(&self.input), count = count))
            }
            None => Ok(0..count),
        }
    }

    /// Hands over each chosen game that can be read, and says what is remarkable about any.
    fn each_game(&self, source: &mut Source, mut take: impl FnMut(Game) -> Result<(), Refusal>) -> Result<(), Refusal> {
        let bar = progress_bar(source.chosen.len());
        let mut guessed_variants = HashSet::new();
        let mut has_game = false;
        let mut has_named_encoding = false;
        let takes_match = self.game.is_none() && self.target() != Ok(Target::File(Format::Save));
        for index in bar.wrap_iter(source.chosen.clone()) {
            let mut read = source.file.game(index, self.reading.variant);
            let variant = read.game.rules().variant();
            read.notices.retain(|notice| *notice != Notice::VariantGuessed || guessed_variants.insert(variant));
            read.notices.retain(|it| !it.is_about_encoding() || !std::mem::replace(&mut has_named_encoding, true));
            let is_game = read.fault().is_none_or(Fault::leaves_a_game);
            if read.fault.is_some() || !read.notices.is_empty() {
                bar.suspend(|| self.tell_remarks(&read, index, is_game));
            }
            source.has_faults |= read.fault.is_some();
            if is_game {
                has_game = true;
                if takes_match {
                    earlier_games(&read.game).into_iter().try_for_each(&mut take)?;
                }
                take(read.game)?;
            }
        }
        if has_game { Ok(()) } else { Err(Refusal::NoGame) }
    }

    fn append_games(&self, source: &mut Source) -> Result<Option<PathBuf>, Refusal> {
        let mut texts = Vec::new();
        self.each_game(source, |game| {
            texts.push(to_pdn(&game, self.lines()));
            Ok(())
        })?;
        let encoding = if self.utf8 { Encoding::Utf8 } else { Encoding::Keep };
        let saved = storage::add_to_file(&self.output, self.reading.encoding, encoding, |mut library| {
            texts.iter().for_each(|text| _ = library.add_text(text.clone()));
            library
        });
        Ok(saved?.backup)
    }

    fn print_games(&self, source: &mut Source) -> Result<Option<PathBuf>, Refusal> {
        if source.chosen.len() > words::MOST_PRINTED_GAMES {
            return Err(Refusal::Sheet(SheetError::TooLong));
        }
        let mut games = Vec::new();
        self.each_game(source, |game| {
            games.push(if self.main_line { without_variations(game) } else { game });
            Ok(())
        })?;
        let title = self.input.file_stem().unwrap_or_default().to_string_lossy().replace('_', " ");
        let printed =
            words::sheet(games, &title, self.paper.unwrap_or_else(words::usual_paper)).map_err(Refusal::Sheet)?;
        let write = |out: &mut dyn Write| Ok::<_, Refusal>(out.write_all(&printed.pdf)?);
        let backup = storage::replace_file(&self.output, Overwrite::Anything, write)?.backup;
        words::missing_letters(&printed).inspect(|message| tell(message));
        Ok(backup)
    }

    fn write_games(&self, source: &mut Source, format: Format) -> Result<Option<PathBuf>, Refusal> {
        let write = |out: &mut dyn Write| {
            let mut count = 0;
            let mut size = 0;
            self.each_game(source, |game| {
                let text = if format == Format::Save { to_save(&game) } else { to_pdn(&game, self.lines()) };
                storage::check_readable(format, &text)?;
                count += 1;
                size += text.len() as u64;
                if size > format.largest_file() {
                    return Err(SaveError::TooLarge(format.largest_file()).into());
                }
                Ok(out.write_all(text.as_bytes())?)
            })?;
            if source.has_faults && storage::is_same_file(&self.input, &self.output) {
                return Err(Refusal::WouldReplaceFaultyOriginal);
            }
            if count == 1 { Ok(storage::check_not_collection(&self.output)?) } else { Ok(()) }
        };
        Ok(storage::replace_file(&self.output, Overwrite::Anything, write)?.backup)
    }

    fn lines(&self) -> PdnLines {
        if self.main_line { PdnLines::MainOnly } else { PdnLines::All }
    }

    fn tell_remarks(&self, read: &ReadGame, index: usize, is_game: bool) {
        let remark = if is_game { remarks(read) } else { format!("{} {}", remarks(read), tr!("convert-left-out")) };
        tell(&tr!("convert-remark", file = name(&self.input), number = index + 1, remark = remark));
    }
}

fn without_variations(mut game: Game) -> Game {
    game.view(NodeId::ROOT);
    game.edit_tree(|tree| {
        let heads: Vec<_> = tree.line_from(NodeId::ROOT).flat_map(|node| tree.variations(node)).collect();
        for head in heads {
            tree.detach(head);
        }
    });
    game
}
