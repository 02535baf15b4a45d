//! Games and problems in the words of a printed sheet.

mod moves;

#[cfg(test)]
pub(super) mod tests;

use super::names::{rules_name, shortened, side_name};
use super::play::without_commands;
use super::tr;
use crate::formats::sheet::{
    Article, FontChoice, MOST_PAGES, Paper, Paragraph, Part, Printed, Problem, Sheet, SheetError, Style, to_pdf,
};
use crate::game::{Game, NodeId};
use crate::library::Row;
use crate::rules::Side;
use moves::{diagram, diagram_after, is_pictured};

/// Six to a page. Refusing more at once spares reading all the games of a huge file.
pub(crate) const MOST_PRINTED_GAMES: usize = 6 * MOST_PAGES;
/// In letters. A longer comment before the first move explains the problem, and so belongs with the answer.
pub(crate) const LONGEST_TASK: usize = 140;
/// Keeps the players in their order when both names run from right to left.
const BETWEEN_PLAYERS: &str = "\u{200e} – \u{200e}";

/// A PDF of `games` under `title`, which may be empty.
///
/// It is in the language of this thread, so a worker has to select one first.
pub(crate) fn sheet(games: impl IntoIterator<Item = Game>, title: &str, paper: Paper) -> Result<Printed, SheetError> {
    to_pdf(&content(games, title)?, paper, FontChoice::AlsoInstalled)
}

fn content(games: impl IntoIterator<Item = Game>, title: &str) -> Result<Sheet, SheetError> {
    let games: Vec<_> = games.into_iter().take(MOST_PRINTED_GAMES + 1).collect();
    if games.len() > MOST_PRINTED_GAMES {
        return Err(SheetError::TooLong);
    }
    let variant_of = |game: &Game| rules_name(game.rules(), &game.rules_name);
    let variant = games.first().map(variant_of).filter(|first| games.iter().all(|game| variant_of(game) == *first));
    let mut sheet = Sheet { name_label: tr!("pdf-name"), answers_title: tr!("pdf-answers"), ..Sheet::default() };
    for game in &games {
        let own_variant = if variant.is_some() { String::new() } else { variant_of(game) };
        if game.is_problem() {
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
    let mut body = Vec::new();
    if game.is_set_up() || is_pictured(tree, NodeId::ROOT) {
        let caption = Paragraph::of(Style::Small, &turn(game.start().turn()));
        body.push(Part::Diagram(diagram(tree, NodeId::ROOT, rules.first, caption).into()));
    }
    body.extend(moves::body(tree, rules.first, true, row.result));
    if end != NodeId::ROOT && !is_pictured(tree, end) {
        body.push(diagram_after(tree, end, rules.first));
    }
    let title = Paragraph::of(Style::Heading, &format!("\u{200e}{title}"));
    let details = Paragraph::of(Style::Small, &format!("\u{200e}{details}"));
    Article { heading: vec![title, details], body }
}

fn add_problem(sheet: &mut Sheet, game: &Game, variant: &str) {
    const ONE_LINE: usize = 50;
    let row = Row::of(game);
    let mover = game.start().turn();
    let is_name = |name: &&str| !["White", "Black", "Red"].iter().any(|colour| colour.eq_ignore_ascii_case(name));
    let players = joined(row.players.iter().map(String::as_str).filter(is_name), BETWEEN_PLAYERS);
    let (name, source) = if row.event.is_empty() { (&players, "") } else { (&row.event, players.as_str()) };
    let number = sheet.problems.len() + 1;
    let title = format!("\u{200e}{number}.\u{a0}\u{200e}{name}");

    let comment = without_commands(&game.tree()[NodeId::ROOT].notes().comment);
    let is_caption = comment.chars().count() <= LONGEST_TASK;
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
    let diagram = diagram(game.tree(), NodeId::ROOT, game.solver(), Paragraph::of(Style::Plain, task));

    let body = moves::body(game.tree(), game.solver(), !is_caption, "");
    if !body.is_empty() {
        sheet.answers.push(Article { heading: vec![Paragraph::of(Style::Heading, &title)], body });
    }
    sheet.problems.push(Problem { title: Paragraph::of(Style::Strong, &title), diagram, note });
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
        SheetError::Font(cause) => tr!("pdf-bad-font", cause = cause.as_str()),
    }
}

/// What to tell the user about a sheet that has boxes in place of letters, if it has.
pub(crate) fn missing_letters(printed: &Printed) -> Option<String> {
    let letters: String = printed.missing.iter().take(12).collect();
    (!letters.is_empty()).then(|| tr!("pdf-missing-letters", letters = letters))
}
