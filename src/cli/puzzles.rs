//! `draughts-cli puzzles`.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressFinish};

use super::files::open;
use super::{Failure, tell};
use crate::coach::{Grade, Puzzle, PuzzleFinder, Theme};
use crate::formats::{PdnLines, to_pdn};
use crate::game::NodeId;
use crate::rules::Variant;
use crate::words::{self, tr};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The variant to play; with --from, that of the games to use
    #[arg(long, value_name = "ID", value_parser = words::parse_variant)]
    variant: Variant,
    /// How many puzzles to write
    #[arg(long, value_name = "N")]
    count: usize,
    /// The same seed gives the same puzzles [default: a new one each time]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Take the shots that were played or missed in this file's games
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The difficulty, from 1 to 6 [default: any]
    #[arg(long, value_name = "G", value_parser = parse_grade)]
    grade: Option<Grade>,
    /// What happens in them, such as fork or one-for-two [default: any]
    #[arg(long, value_name = "THEME", value_parser = parse_theme)]
    theme: Option<Theme>,
}

fn parse_theme(text: &str) -> Result<Theme, String> {
    let expected = || format!("expected one of {}", Theme::ALL.map(Theme::id).join(", "));
    Theme::ALL
        .into_iter()
        .find(|theme| theme.id() == text.trim().to_lowercase().replace([' ', '_'], "-"))
        .ok_or_else(expected)
}

fn parse_grade(text: &str) -> Result<Grade, String> {
    let expected = || format!("expected {} to {}", Grade::EASIEST.number(), Grade::HARDEST.number());
    text.parse().ok().and_then(Grade::new).ok_or_else(expected)
}

/// Writes each puzzle as soon as it is found, and counts them.
struct Sheet<'a, W> {
    out: &'a mut W,
    /// Drawn on standard error, and only if that is a terminal.
    bar: ProgressBar,
    written: usize,
}

impl<W: Write> Sheet<'_, W> {
    fn add(&mut self, puzzle: &Puzzle, source: &[(String, String)]) -> io::Result<()> {
        self.written += 1;
        let title = tr!("coach-puzzle-title", number = self.written, grade = puzzle.grade().number());
        let mut game = words::as_problem(puzzle);
        game.details.insert(0, ("Event".to_owned(), title));
        game.details.extend_from_slice(source);
        self.bar.suspend(|| {
            self.out.write_all(to_pdn(&game, PdnLines::MainOnly).as_bytes())?;
            self.out.flush()
        })?;
        self.bar.inc(1);
        Ok(())
    }
}

impl Arguments {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let bar = ProgressBar::new(self.count as u64).with_finish(ProgressFinish::AndClear);
        let mut sheet = Sheet { out, bar, written: 0 };
        match &self.from {
            Some(path) => self.search_file(path, &mut sheet)?,
            None => self.search_own_games(&mut sheet)?,
        }
        sheet.bar.finish_and_clear();
        if sheet.written < self.count {
            tell(&tr!("coach-too-few-puzzles", found = sheet.written, count = self.count));
        }
        Ok(())
    }

    fn search_own_games(&self, sheet: &mut Sheet<impl Write>) -> io::Result<()> {
        let mut finder = PuzzleFinder::new(self.variant.rules(), self.seed.unwrap_or_else(|| fastrand::u64(..)));
        while sheet.written < self.count
            && let Some(puzzle) = finder.find(self.grade, self.theme, &|| false)
        {
            sheet.add(&puzzle, &[])?;
        }
        Ok(())
    }

    fn search_file(&self, path: &Path, sheet: &mut Sheet<impl Write>) -> Result<(), Failure> {
        let file = open(path, None)?;
        let mut seen = HashSet::new();
        for index in 0..file.count() {
            if sheet.written == self.count {
                break;
            }
            sheet.bar.tick();
            let game = file.game(index, Some(self.variant)).into_game();
            if game.rules().variant().standard() != self.variant.standard() {
                continue;
            }
            let line: Vec<_> = game.tree().line_from(NodeId::ROOT).collect();
            let puzzles = Puzzle::all_in(game.tree(), &line, &|| false);
            let wanted = puzzles.iter().filter(|puzzle| self.grade.is_none_or(|grade| puzzle.grade() == grade));
            let wanted = wanted.filter(|puzzle| self.theme.is_none_or(|theme| puzzle.theme() == theme));
            let source = [("SourceGame".to_owned(), (index + 1).to_string())];
            for puzzle in wanted.filter(|puzzle| seen.insert(*puzzle.exercise().start())) {
                if sheet.written < self.count {
                    sheet.add(puzzle, &source)?;
                }
            }
        }
        Ok(())
    }
}
