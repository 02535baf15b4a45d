//! Games and problems in the words of a printed sheet.

mod moves;

#[cfg(test)]
mod tests;

use super::names::{rules_name, shortened, side_name};
use super::play::without_commands;
use super::tr;
use crate::formats::sheet::{
    Article, Diagram, MOST_PAGES, Paper, Paragraph, Printed, Problem, Sheet, SheetError, Style, to_pdf,
};
use crate::game::{Game, NodeId};
use crate::library::Row;
use crate::rules::Side;
use crate::storage::SystemFonts;
use moves::paragraphs;

/// Six to a page. Refusing more at once spares reading all the games of a huge file.
pub(crate) const MOST_PRINTED_GAMES: usize = 6 * MOST_PAGES;
/// Keeps the players in their order when both names run from right to left.
const BETWEEN_PLAYERS: &str = "\u{200e} – \u{200e}";

/// A PDF of `games` under `title`, which may be empty. Those that start from a set-up position are problems.
///
/// It is in the language of this thread, so a worker has to select one first.
pub(crate) fn sheet(games: impl IntoIterator<Item = Game>, title: &str, paper: Paper) -> Result<Printed, SheetError> {
    let mut fonts = SystemFonts::default();
    to_pdf(&content(games, title)?, paper, &mut |letter| fonts.with_letter(letter))
}

fn content(games: impl IntoIterator<Item = Game>, title: &str) -> Result<Sheet, SheetError> {
    let games: Vec<_> = games.into_iter().take(MOST_PRINTED_GAMES + 1).collect();
    if games.len() > MOST_PRINTED_GAMES {
        return Err(SheetError::TooLong);
    }
    let variant_of = |game: &Game| rules_name(game.rules(), &game.rules_name);
    let variant = games.first().map(variant_of).filter(|first| games.iter().all(|game| variant_of(game) == *first));
    let mut sheet = Sheet { answers_title: tr!("pdf-answers"), ..Sheet::default() };
    for game in &games {
        let own_variant = if variant.is_some() { String::new() } else { variant_of(game) };
        if is_problem(game) {
            add_problem(&mut sheet, game, &own_variant);
        } else {
            sheet.games.push(article(game, &own_variant));
        }
    }
    sheet.footer = variant.unwrap_or_default();
    sheet.title = match title.trim() {
        "" if sheet.games.is_empty() => tr!("pdf-problems"),
        "" => tr!("pdf-games", count = games.len()),
        given => given.to_owned(),
    };
    Ok(sheet)
}

/// A long game from a nearly full board was played with a head start or from a drawn opening.
fn is_problem(game: &Game) -> bool {
    const LONGEST_SOLUTION: usize = 40;
    let usual = game.rules().start();
    let is_nearly_full = 4 * game.start().occupied().len() > 3 * usual.occupied().len();
    *game.start() != usual && !(is_nearly_full && game.moves().nth(LONGEST_SOLUTION).is_some())
}

fn joined<'a>(parts: impl IntoIterator<Item = &'a str>, separator: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}

/// Where and when it was played.
fn occasion(game: &Game, row: &Row) -> String {
    let site = shortened(game.detail("Site").filter(|site| *site != "?").unwrap_or_default(), 200);
    let round = if row.round.is_empty() { String::new() } else { tr!("pdf-round", round = row.round.as_str()) };
    joined([site.as_str(), &round, &row.date], "\u{200e} · ")
}

fn turn(side: Side) -> String {
    tr!("pdf-turn", side = side_name(side))
}

fn article(game: &Game, variant: &str) -> Article {
    let row = Row::of(game);
    let rules = *game.rules();
    let tree = game.tree();
    let end = tree.main_line_end();
    let name = |name: &String, side| if name.is_empty() { side_name(side) } else { name.clone() };
    let players = [name(&row.players[0], rules.first), name(&row.players[1], !rules.first)].join(BETWEEN_PLAYERS);
    let is_nameless = row.players.iter().all(String::is_empty) && !row.event.is_empty();
    let (title, event) = if is_nameless { (&row.event, "") } else { (&players, row.event.as_str()) };
    let details = joined([event, &occasion(game, &row), variant], "\u{200e} · ");
    let diagram =
        |position, caption: String| Diagram { rules, position, caption: Paragraph::of(Style::Small, &caption) };
    let last_move = || tr!("pdf-after", last = moves::numbered(tree, end, true));
    Article {
        heading: vec![
            Paragraph::of(Style::Heading, &format!("\u{200e}{title}")),
            Paragraph::of(Style::Small, &format!("\u{200e}{details}")),
        ],
        start: row.is_set_up.then(|| diagram(*game.start(), turn(game.start().turn()))),
        body: paragraphs(game, true, row.result),
        end: (end != NodeId::ROOT).then(|| diagram(tree[end].position, last_move())),
    }
}

fn add_problem(sheet: &mut Sheet, game: &Game, variant: &str) {
    /// A longer comment before the first move explains the problem, and so belongs with the answer.
    const LONGEST_CAPTION: usize = 2 * ONE_LINE;
    const ONE_LINE: usize = 50;
    let row = Row::of(game);
    let mover = game.start().turn();
    let is_name = |name: &&str| !["White", "Black", "Red"].iter().any(|colour| colour.eq_ignore_ascii_case(name));
    let players = joined(row.players.iter().map(String::as_str).filter(is_name), BETWEEN_PLAYERS);
    let (name, source) = if row.event.is_empty() { (&players, "") } else { (&row.event, players.as_str()) };
    let number = sheet.problems.len() + 1;
    let title = Paragraph::of(Style::Strong, &format!("\u{200e}{number}.\u{a0}\u{200e}{name}"));

    let comment = without_commands(&game.tree()[NodeId::ROOT].notes().comment);
    let is_caption = comment.chars().count() <= LONGEST_CAPTION;
    let stated = match game.result().map(|outcome| outcome.winner()) {
        Some(Some(winner)) if winner == mover => tr!("coach-task-win", side = side_name(mover)),
        Some(None) => tr!("coach-task-draw", side = side_name(mover)),
        _ => turn(mover),
    };
    let says_turn = comment.starts_with(turn(mover).trim_end_matches('.')) || comment.starts_with(&stated);
    let (task, remark) = match comment.split_inclusive('.').next() {
        _ if !is_caption => (stated.as_str(), ""),
        _ if says_turn && comment.chars().count() <= ONE_LINE => (comment.as_str(), ""),
        Some(first) if says_turn && first.chars().count() <= ONE_LINE => (first, comment[first.len()..].trim()),
        _ => (stated.as_str(), comment.as_str()),
    };
    let source = joined([source, &occasion(game, &row), variant], "\u{200e} · ");
    let note = Paragraph::of(Style::Small, &joined([remark, &source], " "));
    let diagram = Diagram { rules: *game.rules(), position: *game.start(), caption: Paragraph::of(Style::Plain, task) };

    let body = paragraphs(game, !is_caption, "");
    if !body.is_empty() {
        let heading = vec![Paragraph::of(Style::Heading, &format!("\u{200e}{number}.\u{a0}\u{200e}{name}"))];
        sheet.answers.push(Article { heading, body, ..Article::default() });
    }
    sheet.problems.push(Problem { title, diagram, note });
}

/// The paper that the system's locale asks for.
pub(crate) fn usual_paper() -> Paper {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_PAPER", "LANG"].into_iter().find_map(set).or_else(sys_locale::get_locale);
    Paper::of_locale(&locale.unwrap_or_default())
}

pub(crate) fn paper_name(paper: Paper) -> &'static str {
    match paper {
        Paper::A4 => "A4",
        Paper::Letter => "Letter",
    }
}

pub(crate) fn sheet_error(error: &SheetError) -> String {
    match error {
        SheetError::Empty => tr!("pdf-empty"),
        SheetError::TooLong => tr!("pdf-too-long", limit = MOST_PAGES),
        SheetError::Font(name) => tr!("pdf-bad-font", font = name.as_str()),
    }
}

/// What to tell the user about a sheet that has boxes in place of letters, if it has.
pub(crate) fn missing_letters(printed: &Printed) -> Option<String> {
    let letters: String = printed.missing.iter().take(12).collect();
    (!letters.is_empty()).then(|| tr!("pdf-missing-letters", letters = letters))
}
