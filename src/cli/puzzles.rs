//! `draughts-cli puzzles`.

use std::collections::HashSet;
use std::io::Write;
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressFinish};

use super::files::open;
use super::{Failure, tell};
use crate::coach::{Grade, Puzzle, PuzzleFinder, Theme};
use crate::formats::{GameFile, PdnLines, to_pdn};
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

impl Arguments {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        // Drawn on standard error, and only if that is a terminal.
        let bar = ProgressBar::new(self.count as u64).with_finish(ProgressFinish::AndClear);
        let file = self.from.as_ref().map(|path| open(path, None)).transpose()?;
        let puzzles: &mut dyn Iterator<Item = _> = match &file {
            Some(file) => &mut self.in_file(file, &bar).map(|(puzzle, number)| (puzzle, Some(number))),
            None => &mut self.in_own_games().map(|puzzle| (puzzle, None)),
        };
        let mut written: usize = 0;
        // Each is written as soon as it is found.
        for (puzzle, source) in puzzles.take(self.count) {
            written += 1;
            let title = tr!("coach-puzzle-title", number = written, grade = puzzle.grade().number());
            let mut game = words::as_problem(&puzzle);
            game.details.insert(0, ("Event".to_owned(), title));
            game.details.extend(source.map(|number| ("SourceGame".to_owned(), number.to_string())));
            bar.suspend(|| {
                out.write_all(to_pdn(&game, PdnLines::MainOnly).as_bytes())?;
                out.flush()
            })?;
            bar.inc(1);
        }
        bar.finish_and_clear();
        if written < self.count {
            tell(&tr!("coach-too-few-puzzles", found = written, count = self.count));
        }
        Ok(())
    }

    fn in_own_games(&self) -> impl Iterator<Item = Puzzle> {
        let mut finder = PuzzleFinder::new(self.variant.rules(), self.seed.unwrap_or_else(|| fastrand::u64(..)));
        std::iter::from_fn(move || finder.find(self.grade, self.theme, &|| false))
    }

    /// Each with the number of its game.
    fn in_file(&self, file: &GameFile, bar: &ProgressBar) -> impl Iterator<Item = (Puzzle, usize)> {
        let mut seen = HashSet::new();
        let games = (0..file.count()).map(|index| (file.game(index, Some(self.variant)).into_game(), index + 1));
        games
            .inspect(|_| bar.tick())
            .filter(|(game, _)| game.rules().variant().standard() == self.variant.standard())
            .flat_map(|(game, number)| {
                let line: Vec<_> = game.tree().line_from(NodeId::ROOT).collect();
                Puzzle::all_in(game.tree(), &line, &|| false).into_iter().map(move |puzzle| (puzzle, number))
            })
            .filter(|(puzzle, _)| self.grade.is_none_or(|grade| puzzle.grade() == grade))
            .filter(|(puzzle, _)| self.theme.is_none_or(|theme| puzzle.theme() == theme))
            .filter(move |(puzzle, _)| seen.insert(*puzzle.exercise().start()))
    }
}
