//! Measuring the solved endings: what they hold, what they cost, and how the computer plays by them.

use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::games::{play_on, winner};
use crate::computer::{Engine, Limits, SearchPosition, TableStore, Tables, Verdict};
use crate::game::Tree;
use crate::rules::{Piece, Position, Rules, Side, Variant};
use crate::storage::TableCache;

const NAMED_ENDINGS: &str = include_str!("../../tests/data/named-endings.tsv");
const SAMPLES: usize = 500;
/// For a move in the tables, and for one with more pieces.
const SHORT_THOUGHT: Duration = Duration::from_millis(100);
const LONG_THOUGHT: Duration = Duration::from_secs(1);

/// Solves every ending of up to `pieces` pieces, and prints the counts as `tests/data/endgame-counts.tsv` has them.
pub(super) fn report_counts(variant: Variant, pieces: Option<u8>, cache: Option<PathBuf>) -> io::Result<()> {
    let rules = variant.rules();
    let most = Tables::new(rules).most_pieces() as u8;
    let tables = Tables::up_to(rules, pieces.unwrap_or(most).min(most));
    let began = Instant::now();
    prepare(&tables, &rules.start(), cache.map(TableCache::new).as_ref());
    eprintln!("{:.1} s", began.elapsed().as_secs_f32());
    for census in tables.census(&rules.start()) {
        let pieces = census.pieces.map(|count| count.to_string()).join("\t");
        println!("{variant}\t{pieces}\t{}\t{}\t{}\t{}", census.wins, census.draws, census.losses, census.longest_win);
    }
    report_draw_limits(rules, &tables);
    Ok(())
}

/// What the draw limits make of wins and losses, in random positions of the most pieces with no capture to make.
fn report_draw_limits(rules: &Rules, tables: &Tables) {
    let mut random = Rng::with_seed(1);
    let is_decided = |position: &Position| {
        tables.verdict_without_limits(position).moves().is_some_and(|moves| moves > 1) && !rules.can_capture(position)
    };
    let positions = std::iter::repeat_with(|| scatter(rules, tables.most_pieces(), &mut random));
    let mut verdicts = Vec::new();
    let mut slowest = Duration::ZERO;
    for position in positions.take(1000 * SAMPLES).filter(is_decided).take(SAMPLES) {
        let began = Instant::now();
        verdicts.push(tables.verdict(&SearchPosition::starting(rules, position), &|| false));
        slowest = slowest.max(began.elapsed());
    }
    let [drawn, unknown] =
        [Verdict::Draw, Verdict::Unknown].map(|kind| verdicts.iter().filter(|&&it| it == kind).count());
    eprintln!("of {} wins, {drawn} are drawn by a limit and {unknown} unknown; slowest {slowest:.2?}", verdicts.len());
}

fn scatter(rules: &Rules, pieces: usize, random: &mut Rng) -> Position {
    let mut position = Position::empty(Side::White);
    for square in random.choose_multiple(rules.board().squares().iter(), pieces) {
        let side = if random.bool() { Side::White } else { Side::Black };
        position = position.with_piece(square, Some(if random.bool() { Piece::king(side) } else { Piece::man(side) }));
    }
    position
}

/// Plays out the named endings whose name contains `filter`, with the tables on both sides.
pub(super) fn play_named_endings(filter: &str, cache: Option<PathBuf>) -> io::Result<()> {
    let cache = cache.map(TableCache::new);
    let mut tables = Tables::new(Variant::English.rules());
    for row in NAMED_ENDINGS.lines().skip(1).filter(|row| row.contains(filter)) {
        let [variant, fen, expected, name] = row.split('\t').collect::<Vec<_>>()[..] else { continue };
        let rules = variant.parse::<Variant>().map_err(io::Error::other)?.rules();
        let start = rules.parse_fen(fen).map_err(io::Error::other)?;
        if !tables.suit(rules) {
            tables = Tables::new(rules);
        }
        prepare(&tables, &start, cache.as_ref());
        let tree = play_out(rules, start, &tables);
        let end = tree.main_line_end();
        let result = match winner(&tree) {
            Some(Side::White) => "white wins",
            Some(Side::Black) => "black wins",
            None => "draw",
        };
        let mark = if result == expected { "right" } else { "WRONG" };
        println!("{mark}\t{result} in {} plies\t{} pieces\t{name}", tree[end].ply, start.occupied().len());
    }
    Ok(())
}

fn prepare(tables: &Tables, position: &Position, cache: Option<&TableCache>) {
    tables.prepare(position, cache.map(|cache| cache as &dyn TableStore), &|| false, &mut |_| {});
}

fn play_out(rules: &Rules, start: Position, tables: &Tables) -> Tree {
    let mut engines = Side::BOTH.map(|_| Engine::new(rules));
    engines.iter_mut().for_each(|engine| engine.use_tables(tables.clone()));
    play_on(Tree::new(*rules, start), u32::MAX, |root| {
        let is_covered = root.position.occupied().len() <= tables.most_pieces();
        let limits = Limits { time: Some(if is_covered { SHORT_THOUGHT } else { LONG_THOUGHT }), ..Limits::NONE };
        Some(engines[root.position.turn().index()].search(root, limits, &|| false, None)?.best)
    })
}
