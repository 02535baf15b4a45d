//! Telling a tag from other text in square brackets.

use std::ops::Range;

use memchr::{memchr2, memchr3_iter};

use super::text::{END, Text};
use crate::formats::pdn::limits::count_steps;

/// The tags that PDN defines and that files commonly have, the commonest first.
const KNOWN: &[&str] = &[
    "Event",
    "White",
    "Black",
    "Result",
    "Date",
    "FEN",
    "GameType",
    "Site",
    "Round",
    "SetUp",
    "Variant",
    "Opening",
    "Annotator",
    "Author",
    "TimeControl",
    "PlyCount",
    "Termination",
    "WhiteRating",
    "BlackRating",
];
/// What sites in other languages call them.
const TRANSLATED: [(&str, &str); 8] = [
    ("Event", "événement,evenement,toernooi,turnier,torneo,evento,manifestazione,turniej,турнир,событие"),
    ("Site", "lieu,plaats,ort,luogo,località,lugar,miejsce,место"),
    ("Date", "datum,data,fecha,дата"),
    ("Round", "manche,ronde,runde,turno,ronda,rodada,runda,тур"),
    ("White", "blanc,blancs,wit,weiß,weiss,bianco,blancas,brancas,białe,белые"),
    ("Black", "noir,noirs,zwart,schwarz,nero,negras,pretas,czarne,чёрные,черные"),
    ("Result", "résultat,resultat,uitslag,resultaat,ergebnis,risultato,resultado,wynik,результат"),
    ("GameType", "type de jeu,speltype,spieltyp,tipo di gioco"),
];
const LONGEST_NAME: usize = 80;
/// How far a value may run on over later lines.
const LONGEST_WRAPPED: usize = 1000;

pub(crate) fn is_known(name: &[u8]) -> bool {
    KNOWN.iter().any(|known| known.as_bytes().eq_ignore_ascii_case(name))
}

/// The standard's name for a tag in another language.
pub(crate) fn standard_name(name: &str) -> Option<&'static str> {
    let name = html_escape::decode_html_entities(name).to_lowercase();
    TRANSLATED.into_iter().find(|(_, names)| names.split(',').any(|known| known == name)).map(|(standard, _)| standard)
}

/// Where the parts of a tag lie, counted from its bracket. Small, since every token is as large as this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tag {
    name_end: u8,
    value_start: u8,
    value_end: u32,
    /// Without quotes, `[White resigns]` may as well be a remark.
    pub(crate) is_quoted: bool,
}

impl Tag {
    pub(crate) fn name(self, text: Text<'_>, start: usize) -> &[u8] {
        text.bytes[start + 1..start + usize::from(self.name_end)].trim_ascii()
    }

    pub(crate) fn value(self, start: usize) -> Range<usize> {
        start + usize::from(self.value_start)..start + self.value_end as usize
    }
}

#[derive(Default)]
pub(crate) struct TagScanner {
    /// No tag closes before this offset, so that a line of unclosed tags is searched once.
    no_end_before: usize,
}

impl TagScanner {
    /// The tag whose bracket is at `start`, and where it ends. Its value may hold quotes and brackets.
    pub(crate) fn scan(&mut self, text: Text, start: usize) -> Option<(Tag, usize)> {
        let text = text.slice(start..usize::MAX);
        let Some(quote) = opening_quote(text) else {
            return unquoted(text).map(|(tag, length)| (tag, start + length));
        };
        let mut closing = None;
        if start >= self.no_end_before {
            closing = standard_closing(text, quote.end).or_else(|| closing_on_line(text, quote.end));
            if closing.is_none() {
                self.no_end_before = start + memchr2(b'\n', b'\r', text.bytes).unwrap_or(text.bytes.len());
                count_steps(self.no_end_before - start);
            }
        }
        let closing = closing.or_else(|| damaged_closing(text, quote.end))?;
        let tag = Tag {
            name_end: quote.start.try_into().ok()?,
            value_start: quote.end.try_into().ok()?,
            value_end: closing.start.try_into().ok()?,
            is_quoted: true,
        };
        Some((tag, start + closing.end))
    }
}

/// Where the value's first quote lies, if `text` begins like `[Name "`.
pub(crate) fn opening_quote(text: Text) -> Option<Range<usize>> {
    let mut at = 1 + text.bytes[1..].iter().take(LONGEST_NAME).take_while(|byte| byte.is_ascii_alphabetic()).count();
    while at < LONGEST_NAME {
        let sign = text.sign(at);
        match sign.plain {
            b'"' => {
                let name = text.bytes[1..at].trim_ascii();
                let is_sentence = name.first()?.is_ascii_lowercase() && name.contains(&b' ');
                return (!is_sentence).then_some(at..sign.end);
            }
            b'\n' if text.sign(text.skip_spaces(sign.end)).plain == b'"' => {}
            b'[' | b']' | b'%' | b'\n' | END => return None,
            _ => {}
        }
        at = sign.end;
    }
    None
}

/// The line's first quote that no backslash escapes, if the bracket follows it.
fn standard_closing(text: Text, value_start: usize) -> Option<Range<usize>> {
    const LONGEST_VALUE: usize = 1 << 16;
    let rest = text.slice(value_start..value_start + LONGEST_VALUE).bytes;
    let is_escaped = |at: usize| rest[..at].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 1;
    let mut quotes = memchr3_iter(b'"', b'\n', b'\r', rest).take_while(|&at| rest[at] == b'"');
    let quote = value_start + quotes.find(|&at| !is_escaped(at)).filter(|_| text.bytes[value_start - 1] == b'"')?;
    Some(quote..text.after(text.skip_spaces(quote + 1), b"]")?)
}

/// A value without the backslashes that escape a quote or another backslash. Any other stands for itself.
pub(crate) fn unescaped(value: &str) -> String {
    let mut plain = String::new();
    let mut letters = value.chars().peekable();
    while let Some(letter) = letters.next() {
        plain.push(letters.next_if(|next| letter == '\\' && matches!(next, '"' | '\\')).unwrap_or(letter));
    }
    plain
}

/// The first quote and bracket that stand together on the line.
fn closing_on_line(text: Text, value_start: usize) -> Option<Range<usize>> {
    const LONGEST_QUOTE: usize = "&quot;".len() + 1;
    let rest = &text.bytes[value_start..];
    memchr3_iter(b']', b'\n', b'\r', rest).take_while(|&at| rest[at] == b']').find_map(|bracket| {
        let quote_end = value_start + rest[..bracket].trim_ascii_end().len();
        let is_quote = |at: &usize| text.after(*at, b"\"") == Some(quote_end);
        let mut starts = quote_end.saturating_sub(LONGEST_QUOTE).max(value_start)..quote_end;
        // The longest form first: in some encodings the last byte of a curly quote is a quote by itself.
        let quote = if text.bytes[quote_end - 1] == b'"' { starts.next_back() } else { starts.find(is_quote) };
        Some(quote?..value_start + bracket + 1)
    })
}

/// The end of a value that is wrapped over lines, or that lacks its last quote or its bracket.
fn damaged_closing(text: Text, value_start: usize) -> Option<Range<usize>> {
    let text = text.slice(0..value_start + LONGEST_WRAPPED);
    let stop = text.skip(value_start, |plain| !b"\"[]".contains(&plain));
    let line_end = text.skip(value_start, |plain| !b"\"[]\n".contains(&plain));
    let sign = text.sign(stop);
    let after = text.sign(text.skip_spaces_and_lines(sign.end));
    match sign.plain {
        b'"' if after.plain == b']' => Some(stop..after.end),
        _ if line_end < stop => Some(line_end..line_end),
        // More words and then the bracket, as in `[The "normal" move]`, make it a remark.
        b'"' if text.sign(text.skip(sign.end, |plain| !b"[]\n".contains(&plain))).plain == b']' => None,
        b'"' | b']' => Some(stop..sign.end),
        _ => Some(stop..stop),
    }
}

/// `[Event Spring cup]`, `[Event: Spring cup]` or `[Event 'Spring cup']`, and its length.
fn unquoted(text: Text) -> Option<(Tag, usize)> {
    let text = text.slice(0..LONGEST_WRAPPED);
    let name_start = text.skip_spaces(1);
    let name_end = text.skip(name_start, |plain| plain.is_ascii_alphabetic());
    let mut value_start = text.skip(name_end, |plain| b" :=".contains(&plain));
    if value_start == name_end || !is_known(&text.bytes[name_start..name_end]) {
        return None;
    }
    let mut value_end = text.skip(value_start, |plain| !b"[]\n".contains(&plain));
    let length = text.after(value_end, b"]")?;
    if let Some(inside) = text.after(value_start, b"'") {
        value_start = inside;
        let is_last_quote = |at: &usize| text.after(*at, b"'") == Some(value_end);
        value_end = (inside..value_end).find(is_last_quote).unwrap_or(value_end);
    }
    let tag = Tag {
        name_end: name_end.try_into().ok()?,
        value_start: value_start.try_into().ok()?,
        value_end: value_end.try_into().ok()?,
        is_quoted: false,
    };
    Some((tag, length))
}
