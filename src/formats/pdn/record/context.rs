//! Judges from the words round each move whether it looks played or only mentioned. The rules have the last word.

use super::item::{Context, Item, line_from};
use crate::formats::pdn::scan::lexer::{Gap, Token};
use crate::formats::pdn::scan::numbering::MoveNumber;
use crate::formats::pdn::scan::text::Text;
use crate::formats::pdn::scan::word::Word;
use crate::formats::pdn::scan::written::Shape;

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

/// Takes four digits after the last move for a figure, unless the game's moves are written so. Says whether it did.
pub(crate) fn set_aside_year(items: &mut [Item], text: Text) -> bool {
    let is_undashed = |item: &Item| item.written_move().is_some_and(|written| written.shape == Shape::Year);
    let Some(before) = items.iter().rposition(|item| item.written_move().is_some() && !is_undashed(item)) else {
        return false;
    };
    let has_undashed_moves = || items[..before].iter().any(is_undashed);
    let Some(first) = items[before..].iter().position(is_undashed).filter(|_| !has_undashed_moves()) else {
        return false;
    };
    for item in items[before + first..].iter_mut().filter(|item| is_undashed(item) && item.number.is_none()) {
        if item.gap != Gap::SameLine || matches!(text.bytes[item.start..], [b'1', b'8' | b'9', ..] | [b'2', b'0', ..]) {
            item.token = Token::Word(Word::Figure);
        }
    }
    true
}

/// Takes the lettered notes of a book out of play. One begins at a letter that an earlier move refers to, or whose
/// moves go back in the numbers. It lasts until a line of text takes up the game's own numbers again.
pub(crate) fn set_aside_notes(items: &mut [Item], text: Text) {
    let line: Vec<_> = line_from(items, 0).map(|(index, _)| index).collect();
    let mut referred_to = Vec::new();
    let mut game_number = 0;
    let mut note_number = None;
    for (place, &index) in line.iter().enumerate() {
        let item = items[index];
        let number = item.number.filter(|_| item.context != Context::Outside).map(|number| number.value);
        if let Some(letter) = note_letter(items, index, text) {
            let before = place.checked_sub(1).map(|before| items[line[before]]).filter(|_| item.gap == Gap::SameLine);
            let refers =
                before.is_some_and(|it| !text.bytes[it.end..item.start].contains(&b'.') && it.looks_like_move());
            let next = line[place + 1..].iter().take(LONG_RUN).find(|&&next| items[next].looks_like_move());
            let goes_back = next.and_then(|&next| items[next].number).is_some_and(|next| next.value < game_number);
            let is_label = text.sign(item.end).plain == b')' || !refers;
            if is_label && (goes_back || (referred_to.contains(&letter) && !refers)) {
                note_number = Some(0);
            } else if refers && !referred_to.contains(&letter) {
                referred_to.push(letter);
            }
        }
        if let Some((number, in_note)) = number.zip(note_number) {
            let carries_note_on = in_note == 0 || (item.gap != Gap::Paragraph && number.abs_diff(in_note) <= 1);
            let is_due = item.gap != Gap::SameLine && (game_number..=game_number + 1).contains(&number);
            note_number = (carries_note_on || !is_due).then_some(number.max(1));
        }
        match note_number {
            Some(_) if item.is_candidate() => items[index].context = Context::Outside,
            Some(_) => {}
            None => game_number = number.unwrap_or(game_number),
        }
    }
}

/// The label in an item such as `A`, `б.`, `(A)`, `[1]` or `¹`.
fn note_letter(items: &[Item], index: usize, text: Text) -> Option<char> {
    let is_bracketed = items[index].token == Token::Open && items[index].stride == 3;
    let word = &items[index + usize::from(is_bracketed)];
    let next = items.get(index + 1).filter(|next| next.gap == Gap::SameLine);
    // "A quiet move" is a sentence.
    let is_article =
        !is_bracketed && text.sign(word.end).is_blank() && next.is_some_and(|it| it.token == Token::Word(Word::Prose));
    let written = text.written(word.start..word.end.min(word.start + 8));
    let label: char = written.trim_end_matches(['.', ':', ',', ';', '-']).parse().ok()?;
    let is_label = label.is_alphanumeric() && (is_bracketed || !label.is_ascii_digit()) && !is_article;
    label.to_lowercase().next().filter(|_| is_label)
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
