//! Writes PDN 3.0, keeping to what other programs can read.

use std::collections::HashMap;

use super::dialect::nearest_game_type;
use super::lexer::Score;
use super::our_tag;
use crate::formats::save::SavedEnding;
use crate::formats::{SavedHouseRules, ron_options};
use crate::game::{Ending, Game, NodeId, Standing, Tree};
use crate::rules::Side;

const LINE_WIDTH: usize = 79;
const LONGEST_TAG_NAME: usize = 64;

/// Which lines of a game to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PdnLines {
    /// The main line and every variation.
    All,
    /// No variations, for programs that mistake them for the game.
    MainOnly,
}

/// The game as PDN, ending in a blank line so that games can be joined into one file.
pub fn to_pdn(game: &Game, lines: PdnLines) -> String {
    let mut pdn = String::new();
    for (name, value) in tags(game) {
        pdn += &format!("[{name} \"{}\"]\n", tag_value(&value));
    }
    pdn.push('\n');
    let mut writer = Writer { tree: game.tree(), line_start: pdn.len(), pdn, needs_number: true };
    writer.moves(lines);
    writer.word("*");
    writer.pdn + "\n\n"
}

fn tags(game: &Game) -> Vec<(String, String)> {
    let (rules, tree) = (game.rules(), game.tree());
    let (standard, game_type) = nearest_game_type(rules);
    let [first_wins, second_wins, draw] =
        if matches!(game_type, 20 | 27 | 96..) { ["2-0", "0-2", "1-1"] } else { ["1-0", "0-1", "1/2-1/2"] };
    let result = match game.result().into() {
        Standing::Unfinished => game.detail("Result").filter(|&tag| Score::of_tag(tag).is_none()).unwrap_or("*"),
        Standing::Drawn => draw,
        Standing::WonBy(winner) if winner == standard.rules().first => first_wins,
        Standing::WonBy(_) => second_wins,
    };
    let [white, black] =
        Side::BOTH.map(|side| Some(game.player_name(side)).filter(|name| !name.trim().is_empty()).unwrap_or("?"));
    let house_rules = rules.house_rules().and_then(|house| ron_options().to_string(&SavedHouseRules::from(house)).ok());
    let ending = tree[tree.main_line_end()].ending.filter(|ending| !matches!(ending, Ending::Recorded(_)));
    let start = rules.fen(game.start());
    let is_set_up = [rules, standard.rules()].iter().any(|it| start != it.fen(&it.start()));
    // A `Variant` tag that came with the game would overrule `GameType`.
    let needs_variant = rules != standard.rules()
        || game.details.iter().any(|(name, _)| tag_name(name).eq_ignore_ascii_case("Variant"));
    let ours = [
        ("White", Some(white.to_owned())),
        ("Black", Some(black.to_owned())),
        ("Result", Some(result.to_owned())),
        ("GameType", Some(game_type.to_string())),
        (our_tag::VARIANT, needs_variant.then(|| rules.variant().to_string())),
        (our_tag::HOUSE_RULES, house_rules),
        (our_tag::RULES_NAME, Some(game.rules_name.clone()).filter(|name| !name.is_empty())),
        (our_tag::ENDING, ending.and_then(|ending| ron_options().to_string(&SavedEnding::from(ending)).ok())),
        ("SetUp", is_set_up.then(|| "1".to_owned())),
        ("FEN", is_set_up.then_some(start)),
    ];
    // A name that is used twice could pass for one of our tags, or for the start of another game.
    let mut uses: HashMap<_, _> = ours.iter().map(|(name, _)| (name.to_lowercase(), 1)).collect();
    let details = game.details.iter().filter(|(name, _)| !name.eq_ignore_ascii_case("Result"));
    let details = details.map(|(name, value)| (unused_name(tag_name(name), &mut uses), value.clone()));
    let leads = |(name, _): &(String, String)| {
        ["Event", "Site", "Date", "Round"].iter().any(|it| it.eq_ignore_ascii_case(name))
    };
    let (leading, trailing): (Vec<_>, Vec<_>) = details.partition(leads);
    let ours = ours.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?)));
    leading.into_iter().chain(ours).chain(trailing).collect()
}

/// `name`, with a number in words if it has been used. `uses` counts each name in lower case.
fn unused_name(name: String, uses: &mut HashMap<String, u32>) -> String {
    let count = uses.entry(name.to_lowercase()).and_modify(|count| *count += 1).or_insert(1);
    if *count == 1 {
        return name;
    }
    let numbered = tag_name(&format!("{count} {name}"));
    unused_name(numbered, uses)
}

/// Letters only, each word with a capital.
fn tag_name(name: &str) -> String {
    const DIGITS: [&str; 10] = ["Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"];
    let (mut written, mut starts_word) = (String::new(), true);
    for letter in name.chars().take(LONGEST_TAG_NAME) {
        match letter.to_digit(10) {
            Some(digit) => written += DIGITS[digit as usize],
            None if letter.is_ascii_alphabetic() => {
                written.push(if starts_word { letter.to_ascii_uppercase() } else { letter })
            }
            None => {}
        }
        starts_word = !letter.is_alphabetic();
    }
    written.truncate(LONGEST_TAG_NAME);
    if written.is_empty() { "Tag".to_owned() } else { written }
}

fn tag_value(value: &str) -> String {
    let look_alike = |letter: char| match letter {
        '"' => '”',
        '[' => '(',
        ']' => ')',
        '\\' => '∖',
        control if control.is_control() => ' ',
        other => other,
    };
    value.chars().map(look_alike).collect::<String>().trim().to_owned()
}

fn comment_text(comment: &str) -> String {
    let look_alike = |letter: char| match letter {
        '{' => '(',
        '}' => ')',
        control if control.is_control() && !matches!(control, '\n' | '\t') => ' ',
        other => other,
    };
    comment.replace("\r\n", "\n").chars().map(look_alike).collect::<String>().trim().to_owned()
}

enum Step {
    /// The move that continues the line after this node, then its alternatives, then the rest of the line.
    After(NodeId),
    /// A variation that starts with this move.
    Variation(NodeId),
    /// Analysis that follows this ending. PDN can only show it behind a copy of the last move.
    PastEnding(NodeId),
    Close,
}

struct Writer<'a> {
    tree: &'a Tree,
    pdn: String,
    line_start: usize,
    /// The second player's move needs its number after anything that came between.
    needs_number: bool,
}

impl Writer<'_> {
    fn word(&mut self, word: &str) {
        let width = self.pdn.len() - self.line_start;
        if width > 0 && width + word.len() >= LINE_WIDTH {
            self.pdn.push('\n');
            self.line_start = self.pdn.len();
        } else if width > 0 && !self.pdn.ends_with('(') && word != ")" {
            self.pdn.push(' ');
        }
        self.pdn += word;
    }

    fn aside(&mut self, word: &str) {
        self.word(word);
        self.needs_number = true;
    }

    fn comment(&mut self, comment: &str) {
        let text = comment_text(comment);
        if !text.is_empty() {
            self.aside(&format!("{{{text}}}"));
        }
    }

    fn numbered(&mut self, node: NodeId, suffix: &str) {
        let number = match self.tree.move_number(node) {
            (number, false) => format!("{number}. "),
            (number, true) if self.needs_number => format!("{number}... "),
            (_, true) => String::new(),
        };
        self.word(&format!("{number}{}{suffix}", self.tree.text(node)));
        self.needs_number = false;
    }

    fn annotated(&mut self, node: NodeId) {
        let notes = self.tree[node].notes();
        let symbol = notes.marks.first().and_then(|mark| mark.symbol());
        self.comment(&notes.intro);
        self.numbered(node, symbol.unwrap_or_default());
        for mark in notes.marks.iter().skip(usize::from(symbol.is_some())) {
            self.word(&format!("${}", mark.0));
        }
        self.comment(&notes.comment);
    }

    fn moves(&mut self, lines: PdnLines) {
        let tree = self.tree;
        self.comment(&tree[NodeId::ROOT].notes().comment);
        let mut steps = vec![Step::After(NodeId::ROOT)];
        while let Some(step) = steps.pop() {
            match step {
                Step::After(node) => {
                    let next = tree.next(node);
                    if let Some(next) = next {
                        self.annotated(next);
                        steps.push(Step::After(next));
                    }
                    let variations: Vec<_> = tree.variations(node).filter(|_| lines == PdnLines::All).collect();
                    steps.extend(variations.into_iter().rev().map(if next.is_some() {
                        Step::Variation
                    } else {
                        Step::PastEnding
                    }));
                }
                Step::Variation(head) | Step::PastEnding(head) => {
                    self.aside("(");
                    let ended = tree[head]
                        .parent
                        .filter(|&parent| matches!(step, Step::PastEnding(_)) && parent != NodeId::ROOT);
                    if let Some(ended) = ended {
                        self.numbered(ended, "");
                    }
                    self.annotated(head);
                    steps.extend([Step::Close, Step::After(head)]);
                }
                Step::Close => self.aside(")"),
            }
        }
    }
}
