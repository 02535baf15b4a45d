//! `draughts-cli`: the rules, the file formats and the computer player, without a window.

mod convert;
mod endgame;
mod explore;
mod files;
mod position;
mod puzzles;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::rules::Variant;
use crate::words::{self, Language};

/// The exit status for arguments that make no sense.
const WRONG_USAGE: u8 = 2;

/// Draughts and checkers on the command line.
#[derive(Parser)]
#[command(name = "draughts-cli", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the variants: id, name and rules
    Variants,
    /// List the legal moves, each with the position that it leads to
    Moves(position::Arguments),
    /// Draw the board, and say how the game stands
    Show(position::Arguments),
    /// Count the ways to play DEPTH plies
    Perft {
        #[command(flatten)]
        position: position::Arguments,
        #[arg(value_parser = clap::value_parser!(u8).range(..=64))]
        depth: u8,
    },
    /// Replay every game of save files and PDN files
    ///
    /// Prints a line for each game, with tabs: file, number, variant, ok or illegal, plies, final FEN, message.
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        reading: files::Reading,
    },
    /// Convert to .draughts, .pdn or a .pdf to print, by the extension of OUT
    Convert(convert::Conversion),
    /// List the moves that the games of FILE play in a position
    ///
    /// Prints a line for each move, the commonest first, with tabs: route, games, White's wins, draws, Black's wins.
    Explore(explore::Exploration),
    /// Write puzzles as PDN, from the computer's own games or from a file
    Puzzles(puzzles::Arguments),
    /// Solve endings: read a FEN a line, and print "win PLIES", "loss PLIES", "draw" or "unknown"
    ///
    /// The answer is for the side to move, with best play and no draw limits.
    Endgame(endgame::Arguments),
    /// Run the computer player over the Hub protocol, version 2
    Hub(endgame::CacheArguments),
    /// Print the licences of the crates and fonts inside
    Licences,
}

/// Why a command did not finish.
enum Failure {
    /// A bad file, game or move, with what has not been said about it yet.
    BadInput(Option<String>),
    Usage(String),
    Output(io::Error),
}

impl Failure {
    /// Says what went wrong, and returns the exit status that goes with it.
    fn report(self) -> ExitCode {
        match self {
            // Whoever closed the pipe has read all that they wanted.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
            Self::Output(error) => Self::from(words::io_error(&error)).report(),
            Self::BadInput(None) => ExitCode::FAILURE,
            Self::BadInput(Some(message)) => {
                tell(&message);
                ExitCode::FAILURE
            }
            Self::Usage(message) => {
                tell(&message);
                ExitCode::from(WRONG_USAGE)
            }
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::BadInput(Some(message))
    }
}

/// Writes to standard error. If that is closed too, there is nobody left to tell.
fn tell(message: &str) {
    writeln!(io::stderr(), "draughts-cli: {}", words::printable(message)).ok();
}

/// Prints help, the version or what is wrong with the arguments, and returns the exit status that goes with it.
pub(crate) fn report_usage(usage: &clap::Error) -> ExitCode {
    usage.print().ok();
    if usage.use_stderr() { ExitCode::from(WRONG_USAGE) } else { ExitCode::SUCCESS }
}

/// Runs `draughts-cli` with the arguments of this process.
///
/// The exit status is 0 if all went well, 1 for a bad file, game or move, and 2 for wrong usage.
pub fn run_command_line() -> ExitCode {
    Language::of_system().select();
    let command = match Arguments::try_parse() {
        Ok(arguments) => arguments.command,
        Err(usage) => return report_usage(&usage),
    };
    let mut out = BufWriter::new(io::stdout());
    let done = run(command, &mut out);
    let flushed = out.flush().map_err(Failure::from);
    flushed.and(done).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(command: Command, out: &mut (impl Write + Send)) -> Result<(), Failure> {
    match command {
        Command::Variants => list_variants(out)?,
        Command::Moves(arguments) => position::list_moves(&arguments.game()?, out)?,
        Command::Show(arguments) => position::show(&arguments.game()?, out)?,
        Command::Perft { position, depth } => {
            let game = position.game()?;
            writeln!(out, "{}", game.rules().perft(game.position(), depth))?;
        }
        Command::Check { files, reading } => files::check(&files, &reading, out)?,
        Command::Convert(conversion) => conversion.run()?,
        Command::Explore(exploration) => exploration.run(out)?,
        Command::Puzzles(arguments) => arguments.run(out)?,
        Command::Endgame(arguments) => arguments.run(io::stdin().lock(), out)?,
        Command::Hub(cache) => crate::hub::serve(io::stdin().lock(), out, cache.store())?,
        Command::Licences => out.write_all(words::LICENCES.as_bytes())?,
    }
    Ok(())
}

fn list_variants(out: &mut impl Write) -> io::Result<()> {
    for &variant in Variant::ALL {
        let name = words::variant_name(variant);
        let summary = words::variant_line(variant.rules());
        writeln!(out, "{variant}\t{name}\t{summary}")?;
    }
    Ok(())
}
