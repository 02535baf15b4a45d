//! The tags that a game is written with.

use std::collections::HashMap;

use super::date::PdnDate;
use super::notation::Notation;
use crate::formats::pdn::our_tag;
use crate::formats::pdn::play::clock::{CONTROL_TAGS, control_tags};
use crate::formats::pdn::scan::score::Score;
use crate::formats::save::{SavedEnding, SavedHouseRules, ron_options};
use crate::game::{Ending, Game, Standing};
use crate::rules::Side;

const LONGEST_TAG_NAME: usize = 64;

/// The names and values of the tags of `game`, as they are written.
pub(super) fn tags(game: &Game) -> Vec<(String, String)> {
    let notation = &Notation::new(game.rules());
    let ours = our_tags(game, notation);
    // A name that is used twice could pass for one of our tags, or for the start of another game.
    let mut uses: HashMap<_, _> = ours.iter().map(|(name, _)| (name.to_lowercase(), 1)).collect();
    let details = details(game).into_iter().map(|(name, value)| (unused_name(name, &mut uses), value));
    let leads = |(name, _): &(String, String)| {
        ["Event", "Site", "Date", "Round"].iter().any(|it| it.eq_ignore_ascii_case(name))
    };
    let (leading, trailing): (Vec<_>, Vec<_>) = details.partition(leads);
    let ours = ours.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?)));
    let tags = leading.into_iter().chain(ours).chain(trailing);
    tags.map(|(name, value)| (name, escaped(&tag_value(&value)))).collect()
}

/// The tags that follow from the game itself, with `None` for those that it does not need.
fn our_tags(game: &Game, notation: &Notation) -> [(&'static str, Option<String>); 10] {
    let rules = game.rules();
    let tree = game.tree();
    let standard = notation.standard.rules();
    let [white, black] = Side::BOTH.map(|side| Some(tag_value(game.player_name(side))).filter(|name| !name.is_empty()));
    let house_rules = rules.house_rules().and_then(|house| ron_options().to_string(&SavedHouseRules::from(house)).ok());
    let ending = tree[tree.main_line_end()].ending.filter(|ending| !matches!(ending, Ending::Recorded(_)));
    let start = notation.fen(game.start());
    let is_set_up =
        notation.has_own_start() || start != notation.fen(&rules.start()) || start != standard.fen(&standard.start());
    // A `Variant` tag that came with the game would overrule `GameType`.
    let needs_variant =
        rules != standard || game.details.iter().any(|(name, _)| tag_name(name).eq_ignore_ascii_case("Variant"));
    [
        ("White", white.or(Some("?".to_owned()))),
        ("Black", black.or(Some("?".to_owned()))),
        ("Result", Some(result(game, notation).to_owned())),
        ("GameType", Some(notation.game_type())),
        (our_tag::VARIANT, needs_variant.then(|| rules.variant().to_string())),
        (our_tag::HOUSE_RULES, house_rules),
        (our_tag::RULES_NAME, Some(tag_value(&game.rules_name)).filter(|name| !name.is_empty())),
        (our_tag::ENDING, ending.and_then(|ending| ron_options().to_string(&SavedEnding::from(ending)).ok())),
        ("SetUp", is_set_up.then(|| "1".to_owned())),
        ("FEN", is_set_up.then_some(start)),
    ]
}

fn result<'a>(game: &'a Game, notation: &Notation) -> &'a str {
    let [first_wins, second_wins, draw] = notation.results();
    let is_other_scale = |tag: &&str| Score::of_tag(tag).is_none() && !tag_value(tag).is_empty();
    match game.result().into() {
        Standing::Unfinished => game.detail("Result").filter(is_other_scale).unwrap_or("*"),
        Standing::Drawn => draw,
        Standing::WonBy(winner) if winner == notation.standard.rules().first => first_wins,
        Standing::WonBy(_) => second_wins,
    }
}

/// The tags that the game carries, with the date in PDN's form, and the time control of a game played here.
fn details(game: &Game) -> Vec<(String, String)> {
    let carried = game.details.iter().filter(|(name, _)| !name.eq_ignore_ascii_case("Result"));
    let mut details: Vec<_> = carried.map(|(name, value)| (tag_name(name), value.clone())).collect();
    if let Some((_, value)) = details.iter_mut().find(|(name, _)| name.eq_ignore_ascii_case("Date")) {
        let date = PdnDate::new(value);
        let original = std::mem::replace(value, date.text);
        if !date.is_complete {
            details.push((our_tag::DATE_TEXT.to_owned(), original));
        }
    }
    // The clock of an imported game may be made up from its first times, and its own tag says more than a clock can.
    if let Some(clock) = game.clock.filter(|_| !game.imported) {
        details.retain(|(name, _)| !CONTROL_TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name)));
        details.extend(control_tags(&clock).into_iter().map(|(name, value)| (name.to_owned(), value)));
    }
    details
}

/// `name`, with a number if it has been used. `uses` counts each name in lower case.
fn unused_name(name: String, uses: &mut HashMap<String, u32>) -> String {
    let count = uses.entry(name.to_lowercase()).and_modify(|count| *count += 1).or_insert(1);
    if *count == 1 {
        return name;
    }
    let numbered = format!("{}_{count}", &name[..name.len().min(LONGEST_TAG_NAME - 8)]);
    unused_name(numbered, uses)
}

/// A capital, and then only letters, digits and `_`. Words are joined, each with its capital.
fn tag_name(name: &str) -> String {
    let mut written = String::new();
    let mut starts_word = true;
    for letter in name.chars().take(LONGEST_TAG_NAME) {
        if letter.is_ascii_alphanumeric() || letter == '_' {
            written.push(if starts_word { letter.to_ascii_uppercase() } else { letter });
        }
        starts_word = !letter.is_alphanumeric() && letter != '_';
    }
    if !written.starts_with(|first: char| first.is_ascii_uppercase()) {
        written.insert_str(0, "Tag");
    }
    written.truncate(LONGEST_TAG_NAME);
    written
}

fn tag_value(value: &str) -> String {
    value.replace(char::is_control, " ").trim().to_owned()
}

/// A backslash is doubled only where it could be taken for an escape, since few programs know that one.
fn escaped(value: &str) -> String {
    let mut written = String::new();
    let mut letters = value.chars().peekable();
    while let Some(letter) = letters.next() {
        if letter == '"' || (letter == '\\' && matches!(letters.peek(), None | Some('"' | '\\'))) {
            written.push('\\');
        }
        written.push(letter);
    }
    written
}
