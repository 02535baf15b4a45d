//! Judges from the words round each move whether it looks played or only mentioned. The rules have the last word.

use super::item::{Context, Item, line_from};
use crate::formats::pdn::scan::lexer::{Gap, Token};
use crate::formats::pdn::scan::numbering::MoveNumber;
use crate::formats::pdn::scan::text::Text;
use crate::formats::pdn::scan::word::Word;

/// More moves in a row than a sentence usually quotes.
const LONG_RUN: usize = 6;
/// As many words as a remark such as "Diagram" or "good move" has.
const BRIEF_REMARK: usize = 2;

/// Moves on one line of text with no word between them.
#[derive(Default)]
struct Run {
    items: Vec<usize>,
    /// The words between the move before and this run, and how many of them are on its line.
    words_before: usize,
    words_on_line: usize,
    /// Its line begins with a word.
    is_in_sentence: bool,
    starts_line: bool,
    follows_moves: bool,
}

/// Sets the context of every move in every line of play.
pub(crate) fn judge_contexts(items: &mut [Item], text: Text) {
    judge_line(items, 0, text);
    for index in 0..items.len() {
        if items[index].token == Token::Open && items[index].holds_moves {
            judge_line(items, index + 1, text);
        }
    }
}

fn judge_line(items: &mut [Item], first: usize, text: Text) {
    let is_main = first == 0;
    let line: Vec<_> = line_from(items, first).map(|(index, _)| index).collect();
    let is_numbered = line.iter().any(|&index| items[index].number.is_some());
    let mut run = Run::default();
    for &index in &line {
        let item = items[index];
        let stands_apart = item.gap == Gap::Paragraph || (item.gap == Gap::NewLine && run.is_in_sentence);
        let labels_footnote = item.token == Token::Open && !item.holds_moves && stands_apart;
        let is_word = labels_footnote || matches!(item.token, Token::Word(Word::Prose) | Token::Unclosed);
        let starts_line = item.gap != Gap::SameLine;
        if (is_word || starts_line) && !run.items.is_empty() {
            judge_run(items, &run, !starts_line, is_numbered, text);
            let follows_moves = run.follows_moves || run.items.iter().any(|&index| items[index].is_candidate());
            run = Run { is_in_sentence: run.is_in_sentence, follows_moves, ..Run::default() };
        }
        if starts_line {
            run.words_on_line = 0;
            run.is_in_sentence = is_word && is_main;
            run.starts_line = true;
        }
        if is_word {
            run.words_before += 1;
            run.words_on_line += 1;
        } else if item.is_candidate() || matches!(item.token, Token::Word(Word::Figure | Word::Dash)) {
            run.items.push(index);
        }
    }
    judge_run(items, &run, false, is_numbered, text);

    let is_move = |&index: &usize| items[index].written_move().is_some() && items[index].looks_like_move();
    let moves: Vec<_> = line.into_iter().filter(is_move).collect();
    if !is_main && let Some(&first) = moves.first() {
        // Brackets say that a line of play begins.
        items[first].context = Context::Moves;
        items[first].follows_words = false;
        items[first].may_be_stray = false;
    } else if moves.iter().all(|&index| items[index].context == Context::Sentence) {
        // A game may be told wholly in sentences.
        for index in moves {
            items[index].context = Context::Unclear;
        }
    }
}

fn judge_run(items: &mut [Item], run: &Run, has_words_after: bool, game_is_numbered: bool, text: Text) {
    let candidates: Vec<_> = run.items.iter().copied().filter(|&index| items[index].is_candidate()).collect();
    let is_numbered = candidates.iter().any(|&index| items[index].number.is_some());
    let context = match candidates[..] {
        [] if run.words_on_line == 0 && !has_words_after => Context::Moves,
        [] => Context::Sentence,
        [first, ..] if run.words_on_line == 0 => {
            // "10-14 was better."
            let stands_apart = run.words_before > 0 || items[first].gap == Gap::Paragraph;
            let begins_sentence = has_words_after && game_is_numbered && run.starts_line && run.follows_moves;
            items[first].follows_words = run.words_before > 0 || begins_sentence;
            if begins_sentence && stands_apart && !is_numbered { Context::Sentence } else { Context::Moves }
        }
        [first, ..] => {
            items[first].follows_words = true;
            let ends_sentence = candidates.last().is_some_and(|&last| text.sign(items[last].end).plain == b'.');
            let ends_like_moves = !has_words_after && !ends_sentence;
            let is_after_remark = run.words_on_line <= BRIEF_REMARK && !run.is_in_sentence;
            let opens_game = items[first].number == Some(MoveNumber::FIRST) && !run.follows_moves;
            let is_first_again = items[first].number == Some(MoveNumber::FIRST) && run.follows_moves;
            if opens_game || (is_numbered && is_after_remark && !is_first_again) {
                Context::Moves
            } else if candidates.len() >= LONG_RUN || (ends_like_moves && (is_numbered || is_after_remark)) {
                Context::Unclear
            } else {
                Context::Sentence
            }
        }
    };
    for &index in &run.items {
        if items[index].context != Context::Outside {
            items[index].context = context;
        }
    }
    if let Some(&last) = candidates.last() {
        items[last].may_be_stray |= has_words_after && items[last].number.is_none();
    }
}
