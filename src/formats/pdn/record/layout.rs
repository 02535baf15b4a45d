//! Puts a game's items in the order of play: pairs the brackets, and undoes the layouts of books and score sheets.

use std::ops::Range;

use super::item::{Context, Item, line_from};
use crate::formats::pdn::dialect::Dialect;
use crate::formats::pdn::limits::DEEPEST_VARIATION;
use crate::formats::pdn::scan::lexer::{Gap, Token};
use crate::formats::pdn::scan::text::Text;
use crate::formats::pdn::scan::word::Word;

/// Gives each opening bracket its stride, and returns the offset at which they nest too deep, if they do.
pub(crate) fn pair_brackets(items: &mut [Item]) -> Option<usize> {
    let mut open = Vec::new();
    let mut last_move = None;
    let mut too_deep = None;
    for index in 0..items.len() {
        match items[index].token {
            Token::Open => {
                open.push(index);
                too_deep = too_deep.or((open.len() > DEEPEST_VARIATION).then_some(items[index].start));
            }
            Token::Close => {
                if let Some(partner) = open.pop() {
                    items[partner].stride = (index + 1 - partner) as u32;
                    items[partner].holds_moves = last_move > Some(partner);
                }
            }
            _ if items[index].looks_like_move() => last_move = Some(index),
            _ => {}
        }
    }
    for index in open {
        items[index].token = Token::Unclosed;
    }
    too_deep
}

/// A move number or a column, and the items up to the next one.
struct Cell {
    number: u32,
    items: Range<usize>,
}

/// Reads a table of several columns downwards, and says whether it was one.
///
/// The numbers show it: they are out of order as they stand, and in order they run on without a gap.
pub(crate) fn unfold_columns(items: &mut Vec<Item>) -> bool {
    let mut cells: Vec<Cell> = Vec::new();
    for (index, item) in line_from(items, 0).filter(|(_, item)| item.context != Context::Outside) {
        let Some(number) = item.number.filter(|number| !number.is_second_half) else { continue };
        if let Some(previous) = cells.last_mut() {
            previous.items.end = index;
        }
        cells.push(Cell { number: number.value, items: index..items.len() });
    }
    let later_rows = cells.iter().skip(1).filter(|cell| items[cell.items.start].gap != Gap::SameLine).count();
    let is_table = later_rows > 0 && later_rows + 1 < cells.len() && !cells.is_sorted_by_key(|cell| cell.number);
    let [first, .., last] = &mut cells[..] else { return false };
    // What stands under the table stays there.
    if let Some((below, _)) = line_from(items, last.items.start).skip(1).find(|(_, item)| item.gap != Gap::SameLine) {
        last.items.end = below;
    }
    let place = first.items.start..last.items.end;
    cells.sort_by_key(|cell| cell.number);
    if !is_table || !cells.windows(2).all(|pair| pair[1].number - pair[0].number == 1) {
        return false;
    }
    let table: Vec<_> = cells.into_iter().flat_map(|cell| &items[cell.items]).copied().collect();
    items.splice(place, table);
    true
}

/// Reads a table without numbers downwards, as checkers books print it, and says whether it was one.
///
/// The rules show it: more of its moves can be played that way than across.
pub(crate) fn unfold_bare_columns(items: &mut Vec<Item>) -> bool {
    let mut cells: Vec<Cell> = Vec::new();
    let mut column = 0;
    for (index, item) in line_from(items, 0) {
        if item.gap == Gap::Paragraph && !cells.is_empty() {
            break;
        }
        if item.gap != Gap::SameLine {
            column = 0;
        }
        let end = index + item.stride as usize;
        if item.written_move().is_some() && item.looks_like_move() {
            cells.push(Cell { number: column, items: index..end });
            column += 1;
        } else if let Some(last) = cells.last_mut() {
            last.items.end = end;
        }
    }
    let [first, .., last] = &cells[..] else { return false };
    let place = first.items.start..last.items.end;
    let playable = |cells: &[Cell]| {
        let moves: Vec<_> = cells.iter().filter_map(|cell| items[cell.items.start].written_move()).take(12).collect();
        Dialect::longest_opening(&moves)
    };
    if cells.is_sorted_by_key(|cell| cell.number) {
        return false;
    }
    let across = playable(&cells);
    cells.sort_by_key(|cell| cell.number);
    if playable(&cells) <= across.max(3) {
        return false;
    }
    let table: Vec<_> = cells.into_iter().flat_map(|cell| &items[cell.items]).copied().collect();
    items.splice(place, table);
    true
}

/// Takes the brackets off the second player's moves in `1. 32-28 (19-23) 2. 28x19 (14x23)`.
///
/// The numbers show it: without the brackets, each of them would have only one move. Where there are no numbers,
/// every move has its reply.
pub(crate) fn unwrap_replies(items: &mut Vec<Item>, text: Text) {
    let is_numbered = line_from(items, 0).filter(|(_, item)| item.number.is_some()).nth(1).is_some();
    let mut brackets = Vec::new();
    let mut awaits_reply = false;
    let mut follows_words = false;
    let mut numbers = 0;
    for (index, item) in line_from(items, 0) {
        if item.token == Token::Open && awaits_reply {
            let inside = &items[index + 1..index + item.stride as usize - 1];
            let is_followed_by_bracket = items.get(index + item.stride as usize).is_some_and(|next| next.holds_moves);
            if is_reply(inside, !brackets.is_empty() && !is_followed_by_bracket) {
                brackets.extend([index, index + item.stride as usize - 1]);
                awaits_reply = false;
            }
        } else if item.token == Token::Word(Word::Prose) {
            follows_words = true;
        } else if item.is_candidate() {
            let is_first_half = item.number.is_some_and(|number| !number.is_second_half);
            if awaits_reply && !is_first_half && !follows_words {
                return;
            }
            let is_first_half = is_first_half || !is_numbered;
            awaits_reply |= is_first_half;
            numbers += usize::from(is_first_half);
            follows_words = false;
        }
    }
    // One pair of brackets may be a variation, but no capture can replace a move that is none.
    let is_capture = |item: &Item| text.plain(item.start..item.end).contains(['x', 'X', ':', '*']);
    let may_be_variation = match brackets[..] {
        [open, _] if !is_numbered => !is_capture(&items[open + 1]) || is_capture(&items[open - 1]),
        _ => false,
    };
    if numbers < 2 || brackets.len() < numbers || may_be_variation {
        return;
    }
    let mut index = 0;
    items.retain(|_| {
        index += 1;
        brackets.binary_search(&(index - 1)).is_err()
    });
}

/// Whether brackets hold one move without a number. Where one `is_expected`, it may be damaged or follow words.
fn is_reply(inside: &[Item], is_expected: bool) -> bool {
    let mut moves = inside.iter().filter(|item| item.looks_like_move());
    let has_remnant = || inside.iter().any(|item| matches!(item.token, Token::Move(_) | Token::Word(Word::Figure)));
    if inside.iter().any(|item| item.token == Token::Open) {
        return false;
    }
    match (moves.next(), moves.next()) {
        (Some(only), None) => only.number.is_none() && (is_expected || inside[0].looks_like_move()),
        (None, _) => is_expected && has_remnant(),
        _ => false,
    }
}
