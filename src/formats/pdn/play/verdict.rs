//! A result in words after the last move: "White wins", "and Black resigned", "Remise".

use crate::formats::pdn::record::game_text::Record;
use crate::formats::pdn::scan::lexer::Token;
use crate::formats::pdn::scan::word::Word;
use crate::game::Standing;
use crate::rules::{Rules, Side};

const WINS: &str = "wins win won wint gewonnen gagne gagnent gewinnt gewann vince ganan vencem выиграли выигрывают";
const LOSES: &str = "loses lost verliest verloor perdent verliert perde проиграли";
const RESIGNS: &str =
    "resigns resigned gave gives geeft gaf abandonne abandonnent gibt gab abbandona abandonam сдались";
const DRAWN: &str = "draw drawn remise nulle remis unentschieden patta tablas empate ничья";
/// What may stand round them. Any other word makes the sentence a remark, as in "White wins a piece".
const FILLERS: &str = "and then here so a the game is was agreed up it en de partij op et les la partie und auf и";
/// These begin the reason for a result.
const REASONS: &str = "on by because as in door want wegens car par au wegen";

/// What the first sentence after item `last_move` says of the result, and that sentence. `white` is the side that the
/// text calls so.
pub(super) fn verdict(record: &Record, last_move: usize, white: Side) -> Option<(Standing, String)> {
    const LONGEST: usize = 120;
    let mut after = record.line_from(last_move).skip(1).map(|(_, item)| item);
    let first = after.find(|item| item.is_candidate() || item.token == Token::Word(Word::Prose))?;
    let text = record.text.written(first.start..record.text.skip_at_most(first.start, LONGEST));
    let sentence = text.split(|letter: char| ".!;,:({*\n".contains(letter) || letter.is_ascii_digit()).next()?;
    let is_among = |known: &str, word: &str| known.split(' ').any(|known| known == word);
    let lower = sentence.to_lowercase();
    let words = lower.split_whitespace().filter(|word| !is_among(FILLERS, word) && *word != "-");
    let words: Vec<_> = words.take_while(|word| !is_among(REASONS, word)).collect();
    let named = |word: &str| {
        let whole_text = record.text.written(0..record.text.skip_at_most(0, 100 * LONGEST));
        let side = Rules::side_named(word, &whole_text).filter(|_| word.len() > 1)?;
        Some(if white == Side::White { side } else { !side })
    };
    let standing = match words[..] {
        [drawn] if is_among(DRAWN, drawn) => Standing::Drawn,
        [side, verb] if is_among(WINS, verb) => Standing::WonBy(named(side)?),
        [side, verb] if is_among(LOSES, verb) || is_among(RESIGNS, verb) => Standing::WonBy(!named(side)?),
        _ => return None,
    };
    Some((standing, sentence.trim().to_owned()))
}
