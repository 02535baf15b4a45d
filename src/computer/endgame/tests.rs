//! The solver against a plain one, the draw limits against the game's own, and play by the tables.

use std::cell::Cell;
use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Instant;

use fastrand::Rng;

use super::layout::Layout;
use super::material::Material;
use super::store::rules_name;
use super::*;
use crate::computer::{Engine, Knowledge, Limits, Score, SearchPosition};
use crate::game::tests::game_after;
use crate::game::{DrawCounts, Game, Level};
use crate::rules::Variant::{self, *};
use crate::rules::tests::random_rules;
use crate::rules::{Capturing, HouseRules, Piece, Position, Rules, Side};

const NEVER: crate::computer::Stop = &|| false;

/// The tables that `position` can lead to.
pub(crate) fn tables_for(rules: &Rules, position: &Position) -> Tables {
    let tables = Tables::new(rules);
    assert!(tables.prepare(position, None, NEVER, &mut |_| {}));
    tables
}

fn root(game: &Game) -> SearchPosition {
    SearchPosition::at(game.tree(), game.current())
}

fn engine_with(tables: &Tables, rules: &Rules) -> Engine {
    let mut engine = Engine::with_knowledge(rules, Knowledge::best_for(rules), 12);
    engine.use_tables(tables.clone());
    engine
}

/// `pieces` on random squares, with White's in capitals: `m` is a man and `k` a king.
fn scatter(rules: &Rules, pieces: &str, random: &mut Rng) -> Position {
    let mut position = Position::empty(*random.choice(&Side::BOTH).unwrap());
    for letter in pieces.chars() {
        let side = if letter.is_uppercase() { Side::White } else { Side::Black };
        let piece = if letter.eq_ignore_ascii_case(&'k') { Piece::king(side) } else { Piece::man(side) };
        let free = rules.board().squares() - position.occupied() - rules.board().crowning_row(side);
        position = position.with_piece(random.choice(free.iter().collect::<Vec<_>>()).unwrap(), Some(piece));
    }
    position
}

/// Every state that play can reach from `start`, solved by going over them all once for each ply. `next` gives a
/// state's successors, or else its verdict.
fn solve_plainly<S: Copy + Eq + std::hash::Hash>(
    start: S,
    next: impl Fn(&S) -> Result<Vec<S>, Verdict>,
) -> Vec<(S, Verdict)> {
    let mut states = vec![start];
    let mut numbers = HashMap::from([(start, 0)]);
    let mut children = Vec::new();
    let mut verdicts = Vec::new();
    while let Some(state) = states.get(children.len()) {
        let successors = next(state);
        verdicts.push(successors.as_ref().err().copied().unwrap_or(Verdict::Draw));
        let number = |child| {
            *numbers.entry(child).or_insert_with(|| {
                states.push(child);
                states.len() - 1
            })
        };
        children.push(successors.unwrap_or_default().into_iter().map(number).collect::<Vec<_>>());
    }
    loop {
        let before = verdicts.clone();
        for (verdict, children) in verdicts.iter_mut().zip(&children).filter(|(it, _)| **it == Verdict::Draw) {
            let moves = children.iter().map(|&child| before[child].one_ply_earlier());
            *verdict = moves.max_by_key(|it| it.merit()).unwrap_or(Verdict::Draw);
        }
        if verdicts == before {
            return states.into_iter().zip(verdicts).collect();
        }
    }
}

fn finished(rules: &Rules, position: &Position) -> Result<(), Verdict> {
    match rules.legal_moves(position).winner() {
        Some(winner) if winner == position.turn() => Err(Verdict::Win(0)),
        Some(_) => Err(Verdict::Loss(0)),
        None => Ok(()),
    }
}

/// Returns how many positions were won or lost.
fn compare_with_plain_solver(rules: &Rules, start: Position) -> usize {
    let tables = tables_for(rules, &start);
    let next = |position: &Position| {
        finished(rules, position)?;
        Ok(rules.legal_moves(position).iter().map(|played| rules.play(position, played)).collect())
    };
    let solved = solve_plainly(start, next);
    for (position, verdict) in &solved {
        assert_eq!(tables.verdict_without_limits(position), *verdict, "{} {position:?}", rules.fen(position));
    }
    solved.iter().filter(|(_, verdict)| verdict.plies().is_some()).count()
}

fn on_a_small_board(variant: Variant) -> Rules {
    HouseRules { board_size: 8, rows_of_men: 1, ..HouseRules::new(variant) }.rules().unwrap()
}

#[test]
fn one_piece_each_is_solved_as_a_plain_solver_does_under_any_rules() {
    let mut random = Rng::with_seed(1);
    let house_rules: Vec<_> = (0..20).map(|_| random_rules(&mut random).without_huffing()).collect();
    let mut decided = 0;
    for rules in Variant::ALL.iter().map(|variant| variant.rules()).chain(&house_rules) {
        decided += compare_with_plain_solver(rules, scatter(rules, "Mm", &mut random));
    }
    assert!(decided > 10_000, "{decided}");
}

#[test]
fn three_pieces_are_solved_as_a_plain_solver_does() {
    let optional = HouseRules { capturing: Capturing::Optional, ..HouseRules::new(English) }.rules().unwrap();
    for (rules, fen) in [
        (*Italian.rules(), "W:W21,22:B9"),
        (*Russian.rules(), "B:WKc1,e3:Bf6"),
        (optional, "W:WK21,22:BK9"),
        (on_a_small_board(Antidraughts), "W:W21:B9,K2"),
        (on_a_small_board(Breakthrough), "W:W29,30:B1,2"),
    ] {
        assert!(compare_with_plain_solver(&rules, rules.parse_fen(fen).unwrap()) > 10_000, "{fen}");
    }
}

#[test]
fn frisian_kings_that_have_to_rest_are_solved_as_a_plain_solver_does() {
    let rules = on_a_small_board(Frisian);
    assert!(compare_with_plain_solver(&rules, rules.parse_fen("W:WK32,21:BK4").unwrap()) > 10_000);
}

/// Too large for the plain solver, but a table is right if each verdict is the best that the moves lead to.
#[test]
fn each_verdict_follows_from_those_after_it_with_counts_of_king_moves_on_both_sides_or_sideways_men() {
    let mut random = Rng::with_seed(2);
    let short_frisian = HouseRules { flying_kings: false, ..on_a_small_board(Frisian).house_rules().unwrap() };
    let short_frisian = short_frisian.rules().unwrap();
    for (rules, pieces) in [(short_frisian, "KKMk"), (short_frisian, "KMkm"), (*Turkish.rules(), "KMk")] {
        let tables = tables_for(&rules, &scatter(&rules, pieces, &mut random));
        for _ in 0..300 {
            let mut position = scatter(&rules, pieces, &mut random);
            for _ in 0..20 {
                let after: Vec<_> = rules.legal_moves(&position).iter().map(|it| rules.play(&position, it)).collect();
                let verdicts = after.iter().map(|it| tables.verdict_without_limits(it).one_ply_earlier());
                let Some(best) = verdicts.max_by_key(|verdict| verdict.merit()) else { break };
                assert_ne!(best, Verdict::Unknown);
                assert_eq!(tables.verdict_without_limits(&position), best, "{position:?}");
                position = *random.choice(&after).unwrap();
            }
        }
    }
}

#[test]
fn the_counts_are_the_published_ones() {
    let mut compared = 0;
    for variant in [International, English] {
        let position = variant.rules().parse_fen("W:W21,22:B9").unwrap();
        for census in tables_for(variant.rules(), &position).census(&position) {
            let [a, b, c, d] = census.pieces;
            let start = format!("{variant}\t{a}\t{b}\t{c}\t{d}\t");
            let rows = include_str!("../../../tests/data/endgame-counts.tsv").lines();
            for row in rows.filter_map(|row| row.strip_prefix(&start)) {
                let found = [census.wins, census.draws, census.losses, census.longest_win.into()];
                for (published, found) in row.split('\t').zip(found).filter(|(published, _)| !published.is_empty()) {
                    assert_eq!(published, found.to_string(), "{start}");
                }
                compared += 1;
            }
        }
    }
    assert_eq!(compared, 18);
}

#[test]
fn verdicts_within_the_draw_limits_are_those_of_a_plain_solver_that_counts() {
    let short_limit = |mut rules: Rules| {
        rules.draws.quiet_moves = Some(4);
        rules
    };
    let mut random = Rng::with_seed(3);
    let mut changed_by_limits = 0;
    for (rules, fen) in
        [(short_limit(*English.rules()), "W:WK14,10:BK32"), (on_a_small_board(Frisian), "W:WK29,K30:BK3")]
    {
        let start = rules.parse_fen(fen).unwrap();
        let tables = tables_for(&rules, &start);
        let next = |&(position, counts): &(Position, DrawCounts)| {
            finished(&rules, &position)?;
            if counts.reached(&rules, &position).is_some() {
                return Err(Verdict::Draw);
            }
            let after = |played| {
                let after = rules.play(&position, played);
                (after, counts.after(&rules, &position, played, &after))
            };
            Ok(rules.legal_moves(&position).iter().map(after).collect())
        };
        let solved = solve_plainly((start, DrawCounts::starting(&rules, &start)), next);
        for _ in 0..500 {
            let &((position, counts), verdict) = random.choice(&solved).unwrap();
            let root = SearchPosition { counts, ..SearchPosition::starting(&rules, position) };
            assert_eq!(tables.verdict(&root, NEVER), verdict, "{} {counts:?}", rules.fen(&position));
            if counts.reached(&rules, &position).is_none() {
                assert!(tables.move_verdicts(&root, NEVER).first().is_none_or(|best| best.verdict == verdict));
            }
            changed_by_limits += usize::from(verdict != tables.verdict_without_limits(&position));
        }
    }
    assert!(changed_by_limits > 100, "{changed_by_limits}");
}

#[test]
fn the_turkish_draw_with_one_piece_each_takes_no_win_away() {
    let position = Turkish.rules().parse_fen("W:Wa2:Bd7").unwrap();
    let censuses = tables_for(Turkish.rules(), &position).census(&position);
    assert_eq!(censuses.iter().map(|it| (it.longest_win, it.losses)).collect::<Vec<_>>(), [(1, 0); 4]);
}

#[test]
fn a_move_that_repeats_a_position_for_the_last_time_is_a_draw() {
    let shuffle = "14-18 1-5 18-14 5-1 14-18 1-5 18-14 5-1";
    let verdict_on = |moves: &str| {
        let game = game_after(English, "B:WK14,K15:BK5", &format!("5-1 {moves}"));
        let verdicts = tables_for(game.rules(), game.position()).move_verdicts(&root(&game), NEVER);
        verdicts.into_iter().find(|it| game.legal_moves().short_text(it.played) == "5-1").unwrap().verdict
    };
    assert!(matches!(verdict_on(&shuffle[..15]), Verdict::Loss(_)));
    assert_eq!(verdict_on(shuffle.trim_end_matches(" 5-1")), Verdict::Draw);
}

/// Both sides have the tables, and White plays at `level`.
fn play_out(game: &mut Game, tables: &Tables, level: Level) {
    let mut random = Rng::with_seed(1);
    let mut engine = engine_with(tables, game.rules());
    while game.outcome().is_none() {
        let level = if game.position().turn() == Side::White { level } else { Level::STRONGEST };
        let result = engine.choose(&root(game), level, Limits::nodes(20_000), &mut random, NEVER).unwrap();
        game.play_move(result.best, None, true, Instant::now());
    }
}

#[test]
fn first_position_is_won_in_61_plies_even_by_the_weakest_level_and_drawn_without_the_move() {
    let won = game_after(English, "W:WK19,K23:B12,K28", "");
    let early = game_after(English, "W:W20,K15:B12,K28", "");
    let tables = tables_for(early.rules(), early.position());
    assert_eq!(tables.verdict(&root(&won), NEVER), Verdict::Win(61));
    for level in [Level::ONE, Level::STRONGEST] {
        let mut game = won.clone();
        play_out(&mut game, &tables, level);
        assert_eq!((game.outcome().unwrap().winner(), game.moves().count()), (Some(Side::White), 61));
    }
    let mut drawn = game_after(English, "B:WK19,K23:B12,K28", "");
    play_out(&mut drawn, &tables, Level::STRONGEST);
    assert_eq!(drawn.outcome().unwrap().winner(), None);
    // Longer than the 40 moves, but the man's moves start that count again.
    assert_eq!(tables.verdict(&root(&early), NEVER), Verdict::Win(81));
}

#[test]
fn a_drawn_position_scores_nothing_but_no_piece_is_given_away() {
    let mut game = game_after(Czech, "W:WKc1,Ke1,Kg1:BKh8", "");
    let mut engine = engine_with(&tables_for(game.rules(), game.position()), game.rules());
    for _ in 0..12 {
        let result = engine.search(&root(&game), Limits::nodes(5000), NEVER, None).unwrap();
        assert_eq!(result.score, Score::default());
        game.play_move(result.best, None, true, Instant::now());
    }
    assert_eq!(game.position().occupied().len(), 4);
}

#[test]
fn a_search_sees_into_the_tables_and_only_with_those_of_its_own_rules() {
    // White takes a king at once, and two against one is then a long win.
    let game = game_after(English, "W:WK22,K30:BK18,K1", "");
    let tables = Tables::up_to(game.rules(), 3);
    tables.prepare(game.position(), None, NEVER, &mut |_| {});
    let plies = |tables: &Tables| {
        let result = engine_with(tables, game.rules()).search(&root(&game), Limits::nodes(300), NEVER, None);
        result.unwrap().score.plies_to_end()
    };
    let Verdict::Win(exact) = tables.move_verdicts(&root(&game), NEVER)[0].verdict else { panic!("no win") };
    assert_eq!(tables.verdict(&root(&game), NEVER), Verdict::Unknown);
    assert_eq!(plies(&tables), Some(exact.into()));
    let pool = Tables::up_to(Pool.rules(), 3);
    pool.prepare(game.position(), None, NEVER, &mut |_| {});
    assert_eq!(plies(&pool), None);
}

#[test]
fn analysis_gives_the_exact_scores_and_whole_lines() {
    let game = game_after(English, "W:WK14,K15:BK1", "");
    let tables = tables_for(game.rules(), game.position());
    let lines = engine_with(&tables, game.rules()).search_lines(&root(&game), 3, Limits::nodes(1), NEVER, &mut |_| {});
    assert_eq!(lines.len(), 3);
    for (line, known) in lines.iter().zip(tables.move_verdicts(&root(&game), NEVER)) {
        assert_eq!(known.verdict, Verdict::Win(line.sequel.len() as u16 + 1));
        assert_eq!((line.best, line.score), (known.played, Score::certain(known.verdict)));
    }
    let drawn = game_after(English, "W:WK32:BK1", "");
    let lines = engine_with(&tables, game.rules()).search_lines(&root(&drawn), 1, Limits::NONE, NEVER, &mut |_| {});
    assert_eq!((lines[0].score, lines[0].sequel.len()), (Score::default(), 9));
}

#[derive(Default)]
struct MemoryStore {
    tables: Mutex<HashMap<String, Vec<u8>>>,
}

impl TableStore for MemoryStore {
    fn load(&self, name: &str, _: usize) -> Option<Vec<u8>> {
        self.tables.lock().unwrap().get(name).cloned()
    }

    fn save(&self, name: &str, bytes: &[u8]) {
        assert!(
            self.tables.lock().unwrap().insert(name.to_owned(), bytes.to_vec()).is_none(),
            "{name} was solved twice"
        );
    }
}

#[test]
fn work_that_is_stopped_keeps_its_finished_tables_and_none_is_solved_twice() {
    let rules = English.rules();
    let position = rules.parse_fen("W:W21,22:B9").unwrap();
    let store = MemoryStore::default();
    let tables = Tables::new(rules);
    assert!(
        tables.are_wanted_for(&position, TableSize::Large) && !tables.are_wanted_for(&rules.start(), TableSize::Large)
    );
    let share = Cell::new(0.0);
    assert!(!tables.prepare(&position, Some(&store), &|| share.get() > 0.3, &mut |done| share.set(done)));
    assert_eq!(tables.verdict_without_limits(&position), Verdict::Unknown);
    assert_eq!(tables.verdict_without_limits(&rules.parse_fen("W:WK32:BK1").unwrap()), Verdict::Draw);
    for tables in [tables, Tables::new(CheckerItOut.rules())] {
        assert!(tables.prepare(&position, Some(&store), NEVER, &mut |done| share.set(done)));
        assert!(share.get() == 1.0 && !tables.are_wanted_for(&position, TableSize::Large));
        assert!(matches!(tables.verdict_without_limits(&position), Verdict::Win(_)));
    }
}

#[test]
fn rules_share_the_name_of_their_tables_only_if_they_share_the_tables() {
    let mut random = Rng::with_seed(4);
    let all: Vec<_> = (0..300).map(|_| random_rules(&mut random)).map(|rules| (rules, rules_name(&rules))).collect();
    for (rules, name) in &all {
        let tables = Tables::new(rules);
        assert!(all.iter().all(|(other, other_name)| tables.suit(other) == (name == other_name)), "{name}");
    }
}

#[test]
fn the_tables_of_any_rules_fit_in_the_cache() {
    let mut random = Rng::with_seed(5);
    for rules in (0..200).map(|_| random_rules(&mut random)).chain([on_a_small_board(Frisian)]) {
        let all = Material::of(&rules.start().0).within_reach(&rules, Tables::new(&rules).most_pieces() as u8);
        let bytes: usize =
            all.into_iter().flat_map(Material::with_either_turn).map(|it| Layout::new(&rules, it).len()).sum();
        assert!(bytes < 300_000_000, "{}: {bytes}", rules_name(&rules));
    }
}

#[test]
fn positions_that_only_setting_up_gives_have_a_verdict_or_none() {
    let verdict = |variant: Variant, position: &Position| {
        tables_for(variant.rules(), position).verdict_without_limits(position).to_string()
    };
    for (variant, fen, expected) in [
        (English, "W:W:B", "loss 0"),
        (English, "W:W:B1-12", "loss 0"),
        (English, "W:W21-32:B", "win 1"),
        (Antidraughts, "W:W:B1", "win 0"),
        (Antidraughts, "W:W31:B", "loss 1"),
        (Breakthrough, "B:WK1:B20", "loss 0"),
    ] {
        assert_eq!(verdict(variant, &variant.rules().parse_fen(fen).unwrap()), expected, "{fen}");
    }
    let far_row = English.rules().board().numbered(1).unwrap();
    let stranded = English.rules().parse_fen("B:W:B9").unwrap().with_piece(far_row, Some(Piece::man(Side::White)));
    assert_eq!(verdict(English, &stranded), "unknown");
}
