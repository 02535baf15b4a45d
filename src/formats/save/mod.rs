//! Writing and reading the program's own `.draughts` files.

mod schema;

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

use ron::error::SpannedError;
use ron::extensions::Extensions;
use ron::ser::PrettyConfig;

use self::schema::{SavedClock, SavedGame, SavedMove, SavedPeriod, SavedPlayer, VERSION, Versioned};
use super::{Fault, Notice, Problem, ReadError, ReadGame};
use crate::game::{Clock, Game, Level, Mark, Node, NodeId, Notes, Period, Player, Standing, TimeControl, Tree};
use crate::rules::{MoveError, Side, Variant, excerpt};

pub(super) use schema::SavedEnding;
pub(crate) use schema::SavedHouseRules;

/// RON as all our files use it: an optional value is written without `Some`.
pub(crate) fn ron_options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// Rounded up, so that a flag which is still up stays up.
fn milliseconds(time: Duration) -> u32 {
    time.as_nanos().div_ceil(1_000_000).try_into().unwrap_or(u32::MAX)
}

fn duration(milliseconds: u32) -> Duration {
    Duration::from_millis(milliseconds.into())
}

/// The game as the text of a `.draughts` file, with all its variations, comments and clocks.
pub fn to_save(game: &Game) -> String {
    let tree = game.tree();
    let rules = game.rules();
    let nodes = tree.all_with_taken_back();
    let places: HashMap<_, _> = nodes.iter().enumerate().map(|(place, &node)| (node, place)).collect();
    let moves = nodes.iter().enumerate().skip(1).map(|(place, &node)| SavedMove {
        after: tree[node].parent.map(|parent| places[&parent]).filter(|&parent| parent != place - 1),
        route: tree.route(node).map(|route| rules.board().route_text(&route)).unwrap_or_default(),
        ..save_annotations(&tree[node])
    });
    let [white, black] = Side::BOTH.map(|side| save_player(game, side));
    let mut saved = SavedGame {
        version: VERSION,
        variant: rules.variant().id().to_owned(),
        house_rules: rules.house_rules().map(Into::into),
        rules_name: game.rules_name.clone(),
        start: rules.fen(game.start()),
        white,
        black,
        details: game.details.clone(),
        imported: game.imported,
        strict: game.is_strict,
        score_sheet: game.is_score_sheet,
        result: Standing::from(game.result()).into(),
        opening: save_annotations(&tree[NodeId::ROOT]),
        moves: moves.collect(),
        viewing: places[&game.current()],
        taken_back_to: tree.taken_back_move().and(tree.taken_back_to).and_then(|stop| places.get(&stop).copied()),
        earlier_games: game.earlier_games.clone(),
    };
    saved.version = saved.earliest_version();
    // Serialising fails only on a write error or past the depth limit, and this is a string of flat types.
    let body =
        ron_options().to_string_pretty(&saved, PrettyConfig::new().depth_limit(2).new_line("\n")).unwrap_or_default();
    format!("// A game saved by Draughts.\n{body}\n")
}

/// Whether two games differ only in what looking at them changes: the move on view, and the time used since the last.
pub(crate) fn is_same_save(one: &Game, other: &Game) -> bool {
    let at_rest = |game: &Game| {
        let mut game = game.clone().without_taken_back();
        game.edit_tree(|tree| tree.all().into_iter().for_each(|node| tree[node].clocks = None));
        game.view(NodeId::ROOT);
        to_save(&game)
    };
    at_rest(one) == at_rest(other)
}

fn save_annotations(node: &Node) -> SavedMove {
    let Notes { intro, comment, marks } = node.notes().clone();
    SavedMove {
        marks: marks.into_iter().map(|mark| mark.0).collect(),
        intro,
        comment,
        clocks_ms: node.clocks.map(|left| left.map(milliseconds)),
        played_on: node.played_on,
        ending: node.ending.map(Into::into),
        ..SavedMove::default()
    }
}

fn save_player(game: &Game, side: Side) -> SavedPlayer {
    let Player { name, person, computer, engine, half_points, games_won, is_denied_hints } = game.player(side).clone();
    let clock = game.clock.map(|clock| save_clock(clock.controls[side.index()], clock.at_last_stop()[side.index()]));
    SavedPlayer {
        name,
        person,
        computer_level: computer.map(Level::number),
        half_points,
        clock,
        games_won: (games_won != half_points / 2).then_some(games_won),
        no_hints: is_denied_hints,
        outside_engine: engine.is_some(),
    }
}

fn save_clock(control: TimeControl, left: Duration) -> SavedClock {
    let save_period = |Period { moves, time, increment }| SavedPeriod {
        moves,
        time_ms: milliseconds(time),
        increment_ms: milliseconds(increment),
    };
    SavedClock {
        base_ms: milliseconds(control.first.time),
        increment_ms: milliseconds(control.first.increment),
        left_ms: milliseconds(left),
        moves: control.first.moves,
        then: control.periods().skip(1).map(save_period).collect(),
    }
}

/// Replays every move of a save file.
pub(super) fn read(text: &str) -> Result<ReadGame, ReadError> {
    // With carriage returns alone, the comment on the first line would never end.
    let text = &if text.contains('\n') { Cow::Borrowed(text) } else { text.replace('\r', "\n").into() };
    let saved = parse(text)?;
    let variant: Variant = saved.variant.parse()?;
    let rules = SavedHouseRules::rules(saved.house_rules, variant)?;
    let (start, crowned) = rules.parse_start(&saved.start)?;
    let mut tree = Tree::new(rules, start);
    restore_annotations(&mut tree[NodeId::ROOT], &saved.opening);

    let mut nodes = vec![NodeId::ROOT];
    let mut fault = None;
    for (index, entry) in saved.moves.iter().enumerate() {
        let parent = *nodes.get(entry.after.unwrap_or(index)).ok_or(ReadError::Inconsistent("after"))?;
        match replay(&mut tree, parent, entry) {
            Ok(node) => nodes.push(node),
            Err(error) => {
                let problem = Problem::bad_move(&tree, parent, &entry.route, error);
                fault = Some(Fault { line: line_of_move(text, index), problem });
                break;
            }
        }
    }
    if let Some(place) = saved.taken_back_to.filter(|_| fault.is_none()) {
        tree.taken_back_to = Some(*nodes.get(place).ok_or(ReadError::Inconsistent("taken_back_to"))?);
    }
    let end = tree.main_line_end();
    let is_in_the_game = |&node: &NodeId| tree.contains(node);
    let viewing = if fault.is_some() { Some(end) } else { nodes.get(saved.viewing).copied().filter(is_in_the_game) };
    let viewing = viewing.ok_or(ReadError::Inconsistent("viewing"))?;
    if fault.is_none() {
        let recorded = Standing::from(saved.result);
        // The moves decide a win. A draw follows the file, which may come from a release with other limits.
        let decided = tree.outcome(end).filter(|outcome| outcome.winner().is_some() || tree[end].ending.is_some());
        if decided.is_some() && Standing::from(decided) != recorded {
            return Err(ReadError::Inconsistent("result"));
        }
        tree.record_result(end, recorded);
    }

    let mut game = Game::from_tree(tree, viewing);
    game.clock = restore_clock(saved.white.clock.as_ref(), saved.black.clock.as_ref())?;
    game.players = [restore_player(saved.white)?, restore_player(saved.black)?];
    game.rules_name = saved.rules_name;
    game.details = saved.details;
    game.imported = saved.imported;
    game.is_score_sheet = saved.score_sheet;
    game.is_strict = saved.strict;
    game.earlier_games = saved.earlier_games;
    Ok(ReadGame {
        game,
        fault,
        notices: (!crowned.is_empty()).then_some(Notice::Crowned(crowned)).into_iter().collect(),
        taken: Vec::new(),
    })
}

fn parse(text: &str) -> Result<SavedGame, ReadError> {
    let explain = |error: SpannedError| {
        let line = error.span.end.line;
        let last_line = text.trim_end().lines().count();
        let is_closed = text.trim_end().ends_with("\n)") || text.trim_end().ends_with("\r)");
        let ran_out = matches!(error.code, ron::Error::Eof | ron::Error::ExpectedStringEnd) || line >= last_line;
        if ran_out && !is_closed && error.code != ron::Error::TrailingCharacters {
            ReadError::CutOff(last_line)
        } else {
            ReadError::Malformed { line, detail: error.code.to_string().chars().take(300).collect() }
        }
    };
    let saved = ron_options().from_str::<SavedGame>(text);
    let version = match &saved {
        Ok(saved) => Ok(saved.version),
        Err(_) => ron_options().from_str::<Versioned>(text).map(|header| header.version),
    };
    match version {
        Ok(0) => Err(ReadError::Inconsistent("version")),
        Ok(version) if version > VERSION => Err(ReadError::Newer(version)),
        _ => saved.map_err(explain),
    }
}

fn replay(tree: &mut Tree, parent: NodeId, entry: &SavedMove) -> Result<NodeId, MoveError> {
    let legal = tree.rules().legal_moves(&tree[parent].position);
    let played = legal.parse(&entry.route)?;
    let route = legal.spelled_route(&tree.rules().board().squares_in(&entry.route)?, played);
    let node = tree.add(parent, &legal, played, route);
    restore_annotations(&mut tree[node], entry);
    Ok(node)
}

/// The line on which the entry at `index` of `moves` gives its route.
fn line_of_move(text: &str, index: usize) -> usize {
    let is_field = |&(at, _): &(usize, &str)| {
        text[at + "route".len()..]
            .trim_start()
            .strip_prefix(':')
            .is_some_and(|value| value.trim_start().starts_with('"'))
    };
    let at = text.match_indices("route").filter(is_field).nth(index).map_or(0, |(at, _)| at);
    text[..at].matches('\n').count() + 1
}

fn restore_annotations(node: &mut Node, entry: &SavedMove) {
    let marks = entry.marks.iter().copied().map(Mark).collect();
    let notes = Notes { intro: entry.intro.clone(), comment: entry.comment.clone(), marks };
    if notes != Notes::default() {
        *node.notes_mut() = notes;
    }
    node.clocks = entry.clocks_ms.map(|left| left.map(duration));
    node.played_on = entry.played_on;
    node.ending = entry.ending.map(Into::into);
}

fn restore_player(saved: SavedPlayer) -> Result<Player, ReadError> {
    let level = |number| Level::new(number).ok_or(ReadError::Inconsistent("computer_level"));
    Ok(Player {
        name: saved.name,
        person: saved.person,
        computer: saved.computer_level.map(level).transpose()?,
        engine: saved.outside_engine.then(PathBuf::new),
        half_points: saved.half_points,
        games_won: saved.games_won.unwrap_or(saved.half_points / 2),
        is_denied_hints: saved.no_hints,
    })
}

fn restore_clock(white: Option<&SavedClock>, black: Option<&SavedClock>) -> Result<Option<Clock>, ReadError> {
    let both = match (white, black) {
        (Some(white), Some(black)) => [white, black],
        (None, None) => return Ok(None),
        _ => return Err(ReadError::Inconsistent("clock")),
    };
    let mut clock = Clock::new([restore_control(both[0])?, restore_control(both[1])?]);
    clock.set(both.map(|it| duration(it.left_ms)));
    Ok(Some(clock))
}

fn restore_control(saved: &SavedClock) -> Result<TimeControl, ReadError> {
    let first = SavedPeriod { moves: saved.moves, time_ms: saved.base_ms, increment_ms: saved.increment_ms };
    let restore =
        |it: &SavedPeriod| Period { moves: it.moves, time: duration(it.time_ms), increment: duration(it.increment_ms) };
    let periods: Vec<_> = [&first].into_iter().chain(&saved.then).map(restore).collect();
    TimeControl::of_periods(&periods).ok_or(ReadError::Inconsistent("clock"))
}

impl Problem {
    /// `text` is not one legal move after `parent`.
    pub(super) fn bad_move(tree: &Tree, parent: NodeId, text: &str, error: MoveError) -> Self {
        let (number, is_second_half) = tree.move_number(parent);
        let number = number + u32::from(is_second_half);
        let position = Box::new(tree[parent].position);
        Self::BadMove { number, text: excerpt(text), position, error }
    }
}
