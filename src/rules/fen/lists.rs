//! Positions in words: "White: 31, 32, king 45. Black: 19, 20. Black to move."

use crate::rules::{Rank, Rules, Side};

const SIDE_WORDS: [(Side, &str); 2] = [
    (Side::White, "w white whites wit witte blanc blancs weiss weiß bianco bianchi brancas blancas белые белых"),
    (
        Side::Black,
        "b z black blacks red zwart zwarte noir noirs schwarz nero neri pretas negras черные чёрные черных чёрных",
    ),
];
const KING_WORDS: &str = "k d king kings dam dammen dame dames dama damas damen дамка дамки д";
const ONE_KING_WORDS: &str = "king dam dame dama дамка";
const RANGE_WORDS: &str = "to t/m tot à bis до";
const MAN_WORDS: &str =
    "man men piece pieces schijf schijven pion pions pedina pedine pedra pedras шашка шашки простые";
const FILLER_WORDS: &str = "on at and op en et sur à auf und in em и на";
/// What follows a side's name, and what comes before it, when it is that side's turn.
const TURN_AFTER_SIDE: &str =
    "to moves plays begins starts aan speelt begint jouent au am muove jogam juegan начинают ходят";
const TURN_BEFORE_SIDE: &str = "aux ход turn move zet trait";
const WIDEST_MOVE: u8 = 10;
const MOST_OTHER_WORDS: usize = 3;

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// Both sides' lists of pieces.
pub(crate) struct PieceLists {
    /// The same pieces as FEN, with `?` to move.
    pub(crate) fen: String,
    /// The bytes that the lists take up.
    pub(crate) length: usize,
}

impl Rules {
    /// The lists of both sides' pieces that `text` begins with, if it does. They mean the same under any rules.
    pub(crate) fn piece_lists(text: &str) -> Option<PieceLists> {
        let mut lists: [Vec<String>; 2] = Default::default();
        let mut side = None;
        let mut rank = Rank::Man;
        let mut length = 0;
        // Each side is named once, or again for its other kind of piece.
        let mut names_left = 4;
        // Other words may stand round a side's name, as in "Les Noirs" and "White (Jansen):". Without the colon
        // they make a sentence, which names only some of the pieces.
        let is_labelled = || text.chars().take_while(|it| !it.is_ascii_digit() && *it != '\n').any(|it| it == ':');
        let mut other_words = 0;
        let mut count_end = 0;
        let mut crowns_one = false;
        let mut words = words_of(text).peekable();
        while let Some(word) = words.next() {
            let has_both = lists.iter().all(|list| !list.is_empty());
            if has_both && word.follows_blank_line() {
                break;
            }
            if let Some(named) = Self::side_named(&word.text, text) {
                let kings = lists[named.index()].iter().filter(|entry| entry.starts_with('K')).count();
                let adds_other_kind = words.peek().is_some_and(|next| {
                    (is_among(KING_WORDS, &next.text) && kings == 0 && next.text.len() > 1)
                        || (is_among(MAN_WORDS, &next.text) && kings == lists[named.index()].len())
                });
                // "Black to move. White: …" begins with a sentence.
                let ends_sentence = other_words > 0 && word.before.contains('.') && lists.iter().all(Vec::is_empty);
                if names_left == 0 || ends_sentence || (has_both && !adds_other_kind) {
                    break;
                }
                names_left -= 1;
                other_words = 0;
                side = Some(named);
                rank = Rank::Man;
                continue;
            }
            let list = &mut lists[side?.index()];
            let follows_square = [length, count_end].contains(&(word.start - word.before.len()));
            if is_among(KING_WORDS, &word.text) {
                let next_is_square = words.peek().is_some_and(|next| next.square().is_some());
                let crowns_last = follows_square
                    && (word.is_in_parentheses() || !word.leads_to_square() || word.after.starts_with([',', ';']));
                match list.last_mut().filter(|_| crowns_last && !word.before.contains([',', ';', '.', '\n'])) {
                    Some(last) => {
                        last.insert(0, 'K');
                        length = word.end + usize::from(word.is_in_parentheses());
                    }
                    None if word.text.chars().count() == 1 => {
                        let Some(next) = words.next_if(|_| next_is_square) else { break };
                        list.extend(next.square().map(|square| format!("K{square}")));
                        length = next.end;
                    }
                    None => {
                        rank = Rank::King;
                        crowns_one =
                            list.is_empty() && is_among(ONE_KING_WORDS, &word.text) && !word.after.starts_with(':');
                    }
                }
            } else if let Some((first, last)) = list.last_mut().filter(|_| follows_square).zip(word.end_of_range()) {
                *first = format!("{first}-{last}");
                length = words.next()?.end;
            } else if is_among(MAN_WORDS, &word.text) {
                rank = Rank::Man;
                other_words = 0;
            } else if !is_among(FILLER_WORDS, &word.text) && !word.leads_to_king() {
                let is_word = word.text.chars().all(char::is_alphabetic);
                if is_word && !has_both && other_words < MOST_OTHER_WORDS && is_labelled() {
                    other_words += 1;
                    continue;
                }
                if word.is_time() || (other_words > 0 && !(list.is_empty() && word.before.contains("):"))) {
                    break;
                }
                other_words = 0;
                let is_heading = word.is_heading(&text[..word.start], list.last());
                let mut carries_on = || word.carries_list_on(words.peek()) && !is_heading;
                let Some(square) = word.square().filter(|_| !follows_square || carries_on()) else { break };
                // "White (12)" and "White: 3 men on" count the pieces.
                if !(word.is_in_parentheses() || (!follows_square && words.peek().is_some_and(ListWord::names_pieces)))
                {
                    list.push(if rank == Rank::King { format!("K{}", square.trim_matches('K')) } else { square });
                    length = word.end;
                    if std::mem::take(&mut crowns_one) {
                        rank = Rank::Man;
                    }
                } else if follows_square {
                    count_end = word.end;
                }
            }
        }
        mark_dutch_kings(&mut lists);
        // "White 2, Black 0" is a score, and "White 32-28, Black 19-23" are moves.
        let names_turn = || text[length..].lines().next().and_then(Self::side_to_move_in).is_some();
        let is_position = lists.iter().all(|list| !list.is_empty())
            && !lists.iter().flatten().any(|entry| runs_backwards(entry))
            && (lists.iter().any(|list| list.len() > 1)
                || lists.iter().flatten().any(|entry| is_surely_piece(entry))
                || names_turn());
        is_position.then(|| PieceLists { fen: format!("?:W{}:B{}", lists[0].join(","), lists[1].join(",")), length })
    }

    /// The side that a lower-case word names. Red plays against Black where the `text` has both.
    pub(crate) fn side_named(word: &str, text: &str) -> Option<Side> {
        let (side, _) = SIDE_WORDS.into_iter().find(|(_, words)| is_among(words, word))?;
        Some(if word == "red" && text.to_lowercase().contains("black") { Side::White } else { side })
    }

    /// The side that a sentence such as "Black to play and win" gives the move to.
    pub(crate) fn side_to_move_in(text: &str) -> Option<Side> {
        const LONGEST: usize = 2000;
        let text = &text[..text.floor_char_boundary(LONGEST)];
        let words: Vec<_> = words_of(text).collect();
        words.iter().enumerate().find_map(|(index, word)| {
            let side = Self::side_named(&word.text, text).filter(|_| word.text.len() > 1)?;
            let next = words.get(index + 1);
            let is_announced = next.is_some_and(|next| is_among(TURN_AFTER_SIDE, &next.text))
                || (index > 0
                    && is_among(TURN_BEFORE_SIDE, &words[index - 1].text)
                    && !word.before.contains(['.', '\n']));
            is_announced.then_some(side)
        })
    }
}

/// The FEN of a text that is lists of pieces, with nothing round them but words.
pub(super) fn lists_as_fen(text: &str) -> Option<String> {
    const MOST_WORDS_BEFORE: usize = 12;
    text.find(char::is_whitespace)?;
    let mut starts = words_of(text).take_while(|word| word.square().is_none()).take(MOST_WORDS_BEFORE);
    let (start, lists) = starts.find_map(|word| Some((word.start, Rules::piece_lists(&text[word.start..])?)))?;
    let turn = Rules::side_to_move_in(text).map_or('?', |side| if side == Side::White { 'W' } else { 'B' });
    let has_moves = text[start + lists.length..].contains(|letter: char| letter.is_ascii_digit());
    (!has_moves).then(|| format!("{turn}{}", &lists.fen[1..]))
}

/// A word or square of a piece list.
struct ListWord<'a> {
    /// In lower case.
    text: String,
    start: usize,
    end: usize,
    /// The blanks and punctuation before it, and all the text after it.
    before: &'a str,
    after: &'a str,
}

fn words_of(text: &str) -> impl Iterator<Item = ListWord<'_>> {
    let mut previous_end = 0;
    std::iter::from_fn(move || {
        // A raised figure refers to a note.
        let is_plain = |letter: char| letter.is_alphabetic() || letter.is_ascii_digit();
        let start = previous_end + text[previous_end..].find(is_plain)?;
        let length = text[start..].find(|letter: char| !is_plain(letter) && !matches!(letter, '-' | '–'));
        let length = if text[start..].starts_with("t/m") { Some(3) } else { length };
        let end = length.map_or(text.len(), |length| start + length);
        // German has `Dc3` for a king.
        let word = match text.as_bytes()[start..end] {
            [b'D', b'a'..=b'l', b'1'..=b'9', ..] => format!("k{}", &text[start + 1..end]),
            _ => text[start..end].to_lowercase(),
        };
        let before = &text[std::mem::replace(&mut previous_end, end)..start];
        Some(ListWord { text: word, start, end, before, after: &text[end..] })
    })
}

impl ListWord<'_> {
    /// The word as an entry of a FEN's list, if it is a square or a range of numbers.
    fn square(&self) -> Option<String> {
        let plain_form = |letter| match letter {
            'k' | 'к' => 'K',
            'а' => 'a',
            'с' => 'c',
            'е' => 'e',
            'д' => 'd',
            '–' => '-',
            other => other,
        };
        let mut entry = self.text.chars().map(plain_form).collect::<String>();
        // `47d` and `Дc3` are kings.
        if entry.ends_with('d')
            || (self.text.starts_with('д') && !entry[1..].starts_with(|it: char| it.is_ascii_digit()))
        {
            entry = format!("K{}", entry.strip_suffix('d').or(entry.get(1..))?);
        }
        let is_number = |text: &str| matches!(text.as_bytes(), [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9']);
        let name = entry.trim_matches('K');
        let is_square = match name.split_once('-') {
            Some((first, last)) => is_number(first) && is_number(last),
            None => is_number(name.strip_prefix(|letter| matches!(letter, 'a'..='l')).unwrap_or(name)),
        };
        is_square.then_some(entry)
    }

    fn follows_blank_line(&self) -> bool {
        self.before.matches('\n').count() > 1
    }

    /// Whether this number begins a line as that of the next problem does, and not as more of the lists `so_far`.
    fn is_heading(&self, so_far: &str, last_entry: Option<&String>) -> bool {
        let rest_of_line = self.after.lines().next().unwrap_or_default();
        let has_title = rest_of_line.starts_with(['.', ')', ':']) && rest_of_line.contains(char::is_alphabetic);
        let lacks_comma = so_far.contains(',') && !rest_of_line.contains(',');
        let numbers = last_entry.and_then(|last| last.parse::<u8>().ok()).zip(self.text.parse::<u8>().ok());
        let breaks_order = numbers.is_some_and(|(last, this)| this < last)
            && words_of(self.after).next().is_none_or(|next| next.square().is_none());
        self.before.contains('\n')
            && !self.before.contains(',')
            && (has_title || lacks_comma || breaks_order || self.follows_blank_line())
    }

    /// The words after it in its sentence.
    fn rest_of_sentence(&self) -> impl Iterator<Item = ListWord<'_>> {
        words_of(self.after).take_while(|next| !next.before.contains(['.', '\n']))
    }

    /// Whether a square follows, at once or after a word such as "on".
    fn leads_to_square(&self) -> bool {
        let is_at = |next: &ListWord| is_among(FILLER_WORDS, &next.text) && !is_among("and en et und и", &next.text);
        words_of(self.after).take(2).find(|next| !is_at(next)).is_some_and(|next| next.square().is_some())
    }

    /// Whether it is one of the few words before the kings' squares, as in "with a king on 20".
    fn leads_to_king(&self) -> bool {
        let is_word = |word: &ListWord| word.text.chars().all(char::is_alphabetic);
        let names_kings =
            |next: ListWord| next.text.len() > 2 && is_among(KING_WORDS, &next.text) && next.leads_to_square();
        is_word(self)
            && !self.before.contains('.')
            && self.rest_of_sentence().take(2).take_while(is_word).any(names_kings)
    }

    /// The 20 after the "to" of "16 to 20".
    fn end_of_range(&self) -> Option<u8> {
        self.rest_of_sentence().next().filter(|_| is_among(RANGE_WORDS, &self.text))?.text.parse().ok()
    }

    fn is_in_parentheses(&self) -> bool {
        self.before.ends_with('(') && self.after.starts_with(')')
    }

    /// The hours of a clock's `0:45`.
    fn is_time(&self) -> bool {
        self.text.len() == 1 && matches!(self.after.as_bytes(), [b':', b'0'..=b'9', b'0'..=b'9', ..])
    }

    /// `32-28`, `cd4`, or the start of `c3:e5`.
    fn may_be_move(&self) -> bool {
        let ends_in_square = self.text.len() > 2 && self.text.ends_with(|letter: char| letter.is_ascii_digit());
        let is_entry = self.square().is_some_and(|entry| !entry.contains('-'));
        let begins_capture =
            self.text.len() < 3 && self.after.starts_with([':', '*']) && Rules::side_named(&self.text, "").is_none();
        begins_capture || (ends_in_square && !is_entry)
    }

    /// Whether this word, after a square, is one more square and not the first of the moves or their number.
    fn carries_list_on(&self, next: Option<&ListWord>) -> bool {
        let move_follows = next.is_some_and(|next| next.may_be_move() && !next.before.contains('\n'));
        let is_move_number = move_follows && (self.after.starts_with(['.', ')', ':']) || self.before.contains('\n'));
        self.before.contains(',') || !(is_move_number || self.may_be_move() || self.before.contains('.'))
    }

    /// Whether it is a word such as "men" or "kings", straight after a number.
    fn names_pieces(&self) -> bool {
        let is_plural_of_king = self.text.ends_with(['s', 'n']) && is_among(KING_WORDS, &self.text);
        self.before == " " && (is_among(MAN_WORDS, &self.text) || is_plural_of_king)
    }
}

/// Among numbered squares, `d47` is a king and not a square on the d-file.
fn mark_dutch_kings(lists: &mut [Vec<String>; 2]) {
    let is_number = |entry: &String| entry.trim_matches('K').starts_with(|first: char| first.is_ascii_digit());
    let is_past_any_board =
        |entry: &String| entry.strip_prefix('d').and_then(|rank| rank.parse::<u8>().ok()) > Some(12);
    if lists.iter().flatten().any(|entry| is_number(entry) || is_past_any_board(entry)) {
        for entry in lists.iter_mut().flatten().filter(|entry| entry.trim_start_matches('K').starts_with('d')) {
            *entry = format!("K{}", entry.trim_start_matches(['K', 'd']));
        }
    }
}

/// Whether an entry can only be a piece: it has a letter, or is a range wider than a man's move.
fn is_surely_piece(entry: &str) -> bool {
    let Some((first, last)) = entry.split_once('-') else { return entry.contains(char::is_alphabetic) };
    matches!((first.parse::<u8>(), last.parse::<u8>()), (Ok(first), Ok(last)) if last.saturating_sub(first) > WIDEST_MOVE)
}

/// Whether an entry is like `37-32`, which is a move and no range.
fn runs_backwards(entry: &str) -> bool {
    let ends = entry.split_once('-').map(|(first, last)| (first.parse::<u8>(), last.parse::<u8>()));
    matches!(ends, Some((Ok(first), Ok(last))) if first > last && first - last <= WIDEST_MOVE)
}
