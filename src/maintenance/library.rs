//! Times the library against `draughts-cli check`, on a file of games that all differ.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use fastrand::Rng;

use crate::formats::{PdnLines, to_pdn};
use crate::game::{Ending, Game, NodeId};
use crate::library::{Encoding, GameId, Library, Query, Sort, Sought};
use crate::rules::{Side, Variant};
use crate::storage::{first_rows, open_games_to_edit};

#[derive(clap::Args)]
pub(super) struct Benchmark {
    /// A PDN file. If there is none, it is written first.
    file: PathBuf,
    /// How many games a new file gets.
    #[arg(long, default_value_t = 100_000)]
    games: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Benchmark {
    pub(super) fn report(&self) -> io::Result<()> {
        let mut random = Rng::with_seed(self.seed);
        if !self.file.exists() {
            let mut out = BufWriter::new(File::create_new(&self.file)?);
            for _ in 0..self.games {
                out.write_all(to_pdn(&varied_game(&mut random), PdnLines::All).as_bytes())?;
            }
            out.flush()?;
        }
        let size = fs::metadata(&self.file)?.len() as f64;
        let check = time_check(&self.file)?;
        let print = |name: &str, time: Duration| {
            println!("{name}\t{:.1} ms\t{:.4} of check", time.as_secs_f64() * 1000.0, time.div_duration_f64(check));
        };
        print("check", check);
        print("first rows", timed(|| first_rows(&self.file, None)).1);

        let watch = &mut |_| ControlFlow::Continue(());
        let (opened, opening) =
            timed(|| open_games_to_edit(&self.file, None, watch).map(|(file, _)| Library::open(Arc::new(file), None)));
        let mut library = opened.map_err(io::Error::other)?;
        print("open", opening);
        print("open and index", opening + timed(|| library.build_index(watch)).1);

        let mut times: Vec<_> =
            sought_positions(&library, &mut random).map(|query| timed(|| library.search(&query, watch)).1).collect();
        times.sort();
        print("position, median", times.get(times.len() / 2).copied().unwrap_or_default());
        print("position, slowest", times.last().copied().unwrap_or_default());
        let words = Query { text: "player 7 2019".to_owned(), sort: Sort::Date, ..Query::default() };
        print("words", timed(|| library.search(&words, watch)).1);
        if let Some(peak) = peak_memory() {
            let mebibytes = |bytes: f64| bytes / f64::from(1 << 20);
            println!("{} games, {:.1} MiB", library.count(), mebibytes(size));
            println!("peak memory\t{:.1} MiB\t{:.2} of the file", mebibytes(peak), peak / size);
        }
        library.add(&varied_game(&mut random));
        let (written, writing) = timed(|| library.written(Encoding::Keep));
        written.map_err(io::Error::other)?;
        print("write and read back", writing);
        Ok(())
    }
}

/// Random moves that seldom offer a piece, so that material lasts as it does between real players.
fn varied_game(random: &mut Rng) -> Game {
    const TRIES: usize = 3;
    let rules = Variant::International.rules();
    let mut game = Game::new(rules);
    let now = Instant::now();
    for _ in 0..random.usize(60..150) {
        let mut tries = (0..TRIES).filter_map(|_| random.choice(game.legal_moves().as_slice()).copied()).peekable();
        let first = tries.peek().copied();
        let safe = tries.find(|&tried| !rules.can_capture(&rules.play(game.position(), tried)));
        let Some(played) = safe.or(first) else { break };
        game.play_move(played, None, true, now);
    }
    if game.outcome().is_none() {
        game.end(Ending::Recorded([Some(Side::White), Some(Side::Black), None][random.usize(..3)]), now);
    }
    for player in &mut game.players {
        player.name = format!("Player {}", random.u32(..5000));
    }
    game.set_detail("Event", format!("Tournament {}", random.u32(..2000)));
    game.set_detail("Date", format!("{}.{:02}.{:02}", random.u32(1950..2026), random.u32(1..13), random.u32(1..29)));
    game.set_detail("Round", random.u32(1..14).to_string());
    game
}

/// Every tenth position of five games, from the start to the end.
fn sought_positions(library: &Library, random: &mut Rng) -> impl Iterator<Item = Query> + use<> {
    let mut queries = Vec::new();
    for read in (0..5).filter_map(|_| library.game(GameId::from_index(random.usize(..library.count())))) {
        let tree = read.game.tree();
        for node in tree.line_from(NodeId::ROOT).step_by(10).chain([tree.main_line_end()]) {
            let sought = Sought { rules: *tree.rules(), position: tree[node].position };
            queries.push(Query { reaching: Some(sought), ..Query::default() });
        }
    }
    queries.into_iter()
}

/// The result of `work`, and this thread's CPU time for it. Where Linux does not tell that, the time that passed.
pub(super) fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let thread_time = || {
        // The count is brought up to date only when the scheduler looks at the thread.
        std::thread::sleep(Duration::from_micros(1));
        let nanoseconds = fs::read_to_string("/proc/thread-self/schedstat").ok()?.split(' ').next()?.parse().ok()?;
        Some(Duration::from_nanos(nanoseconds))
    };
    let before = thread_time();
    let started = Instant::now();
    let result = work();
    let passed = started.elapsed();
    (result, thread_time().zip(before).map_or(passed, |(after, before)| after - before))
}

/// The CPU time of the `draughts-cli` beside this program, on all its threads.
fn time_check(file: &Path) -> io::Result<Duration> {
    let program = std::env::current_exe()?.with_file_name("draughts-cli");
    let started = Instant::now();
    Command::new(program).arg("check").arg(file).stdout(Stdio::null()).status()?;
    let passed = started.elapsed();
    let children_time = || {
        let stat = fs::read_to_string("/proc/self/stat").ok()?;
        let user_and_system = stat.rsplit_once(')')?.1.split_whitespace().skip(13).take(2);
        let hundredths: u64 = user_and_system.map(|ticks| ticks.parse::<u64>().ok()).sum::<Option<_>>()?;
        Some(Duration::from_millis(10 * hundredths))
    };
    Ok(children_time().unwrap_or(passed))
}

/// In bytes, on Linux.
fn peak_memory() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0)
}
