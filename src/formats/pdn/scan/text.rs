//! A file's bytes, seen as plain ASCII signs. This is the one place that knows the many ways to type a space, a
//! dash, a quote or a square's letter. Offsets stay those of the file, and what is kept as text is never changed.

use std::borrow::Cow;
use std::ops::Range;

use crate::formats::encoding::{Charset, decode};
use crate::formats::pdn::limits::count_steps;

/// The sign past the last byte.
pub(crate) const END: u8 = 0;
/// A letter that cannot be part of a move.
pub(crate) const LETTER: u8 = 0x80;
/// Any other character without a plain form.
pub(crate) const SYMBOL: u8 = 0x81;
pub(crate) const HALF: u8 = 0x82;
pub(crate) const ELLIPSIS: u8 = 0x83;

const HTML_BLOCKS: &[&str] = &["br", "p", "div", "tr", "li", "pre", "table", "ol", "ul", "h1", "h2", "h3", "h4", "hr"];
const HTML_SPANS: &[&str] =
    &["a", "b", "i", "u", "em", "strong", "span", "font", "code", "td", "th", "tbody", "thead", "html", "body"];

/// One character, HTML entity or HTML tag.
#[derive(Clone, Copy)]
pub(crate) struct Sign {
    /// Printable ASCII, `\n`, or one of this file's constants.
    pub(crate) plain: u8,
    pub(crate) end: usize,
}

impl Sign {
    pub(crate) fn is_letter(self) -> bool {
        self.plain.is_ascii_alphabetic() || self.plain == LETTER
    }

    pub(crate) fn is_digit(self) -> bool {
        self.plain.is_ascii_digit()
    }

    pub(crate) fn is_blank(self) -> bool {
        matches!(self.plain, b' ' | b'\n' | END)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Text<'a> {
    pub(crate) bytes: &'a [u8],
    /// The encoding of the bytes that are not UTF-8.
    pub(crate) legacy: Charset,
}

impl<'a> Text<'a> {
    /// The part in `range`, or as much of it as there is.
    pub(crate) fn slice(self, range: Range<usize>) -> Self {
        Self { bytes: &self.bytes[range.start..range.end.min(self.bytes.len())], ..self }
    }

    #[inline(always)]
    pub(crate) fn sign(self, at: usize) -> Sign {
        count_steps(1);
        match self.bytes.get(at) {
            None => Sign { plain: END, end: at },
            Some(b'&' | b'<' | b'\\') => self.unusual_sign(at),
            Some(&plain @ (b' '..=b'~' | b'\n')) => Sign { plain, end: at + 1 },
            Some(b'\r') if self.bytes.get(at + 1) == Some(&b'\n') => Sign { plain: b'\n', end: at + 2 },
            Some(_) => self.unusual_sign(at),
        }
    }

    #[inline(never)]
    fn unusual_sign(self, at: usize) -> Sign {
        let rest = &self.bytes[at..];
        let found = match *rest {
            // Some sites write their line ends as a backslash and a letter.
            [b'\\', b'r' | b't', ..] => Some((b' ', 2)),
            [b'\\', b'n', ..] => Some((b'\n', 2)),
            [b'<', ..] => html_tag(rest),
            [b'&', ..] => html_entity(rest).map(|(letter, length)| (plain_form(letter), length)),
            _ => None,
        };
        let (plain, length) = found.unwrap_or_else(|| {
            let (letter, length) = self.character(at);
            (plain_form(letter), length)
        });
        Sign { plain, end: at + length }
    }

    /// The character at `at`, and its length.
    fn character(self, at: usize) -> (char, usize) {
        let bytes = self.slice(at..at + 4).bytes;
        match bytes.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next()) {
            Some(letter) => (letter, letter.len_utf8()),
            None => (decode(&bytes[..1], self.legacy).chars().next().unwrap_or_default(), 1),
        }
    }

    /// The offset of the first sign from `at` on that is not `wanted`.
    #[inline(always)]
    pub(crate) fn skip(self, mut at: usize, wanted: impl Fn(u8) -> bool) -> usize {
        loop {
            let sign = self.sign(at);
            if sign.plain == END || !wanted(sign.plain) {
                return at;
            }
            at = sign.end;
        }
    }

    #[inline(always)]
    pub(crate) fn skip_spaces(self, at: usize) -> usize {
        self.skip(at, |plain| plain == b' ')
    }

    /// The offset after `count` signs from `at`, or the end of the text.
    pub(crate) fn skip_at_most(self, at: usize, count: usize) -> usize {
        (0..count).fold(at, |at, _| self.sign(at).end)
    }

    pub(crate) fn skip_spaces_and_lines(self, at: usize) -> usize {
        self.skip(at, |plain| matches!(plain, b' ' | b'\n'))
    }

    /// The offset past `plain`, if the text has those signs at `at`.
    pub(crate) fn after(self, at: usize, plain: &[u8]) -> Option<usize> {
        plain.iter().try_fold(at, |at, &wanted| Some(self.sign(at)).filter(|it| it.plain == wanted).map(|it| it.end))
    }

    /// The signs in `range`, with what has no plain form left as it is.
    pub(crate) fn plain(self, range: Range<usize>) -> String {
        let mut plain = String::new();
        let mut at = range.start;
        while at < range.end {
            let sign = self.sign(at);
            plain.push(if sign.plain.is_ascii() { char::from(sign.plain) } else { self.character(at).0 });
            at = sign.end;
        }
        plain
    }

    /// The text in `range` as it was written, trimmed, with `\n` for each line end.
    pub(crate) fn written(self, range: Range<usize>) -> Cow<'a, str> {
        count_steps(range.len());
        let text = decode(self.bytes[range].trim_ascii(), self.legacy);
        if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
    }
}

/// Line ends of any of the three kinds.
pub(crate) fn count_lines(bytes: &[u8]) -> usize {
    memchr::memchr2_iter(b'\n', b'\r', bytes)
        .filter(|&at| bytes[at] == b'\n' || !matches!(bytes.get(at + 1), Some(b'\n' | b'\r')))
        .count()
}

fn plain_form(letter: char) -> u8 {
    match letter {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        // These open something that is then searched for byte by byte, so they count only as themselves.
        '{' | '[' | '%' => SYMBOL,
        '!'..='~' => letter as u8,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' => b' ',
        _ if letter.is_whitespace() || letter.is_control() => b' ',
        '\u{2010}'..='\u{2015}' | '\u{ad}' | '−' | '⁃' | '˗' | '﹘' | '﹣' | '─' | '━' | 'ー' | '→' | '➔' => {
            b'-'
        }
        '×' | '✕' | '✖' | '⨯' | 'х' | 'Х' | 'χ' | 'Χ' => b'x',
        '∶' | '꞉' => b':',
        '∗' => b'*',
        '“' | '”' | '„' | '‟' | '«' | '»' | '″' => b'"',
        '‘' | '’' | '‚' | '‹' | '›' | '´' => b'\'',
        '•' | '·' | '│' | '¦' => b'|',
        '…' => ELLIPSIS,
        '½' => HALF,
        // Russian players type the squares without changing keyboards.
        'а' | 'А' | 'α' | 'Α' => b'a',
        'в' | 'В' | 'ь' | 'Ь' | 'б' | 'Β' => b'b',
        'с' | 'С' => b'c',
        'д' | 'Д' | 'ԁ' => b'd',
        'е' | 'Е' | 'Ε' => b'e',
        'ф' | 'Ф' => b'f',
        'г' | 'Г' => b'g',
        'н' | 'Н' | 'һ' | 'Η' => b'h',
        'К' => b'K',
        // The full-width forms of East Asian keyboards.
        '！'..='～' => char::from_u32(u32::from(letter) - 0xfee0).map_or(SYMBOL, plain_form),
        _ if letter.is_alphabetic() => LETTER,
        _ => SYMBOL,
    }
}

/// The character that an entity such as `&nbsp;` stands for, and the entity's length.
fn html_entity(bytes: &[u8]) -> Option<(char, usize)> {
    const LONGEST: usize = 24;
    let name = bytes.iter().take(LONGEST).skip(1).take_while(|byte| byte.is_ascii_alphanumeric() || **byte == b'#');
    let entity = std::str::from_utf8(bytes.get(..name.count() + 2)?).ok()?;
    let decoded = html_escape::decode_html_entities(entity);
    decoded.chars().next().filter(|_| decoded != entity).map(|letter| (letter, entity.len()))
}

/// The blank that a tag such as `<br>` or `</td>` leaves on a page, and the tag's length.
fn html_tag(bytes: &[u8]) -> Option<(u8, usize)> {
    const LONGEST: usize = 200;
    let inside = &bytes[1..bytes.len().min(LONGEST)];
    let length = memchr::memchr3(b'>', b'<', b'\n', inside).filter(|&at| inside[at] == b'>')?;
    let mut words = inside[..length].split(|byte| b" /".contains(byte)).filter(|word| !word.is_empty());
    let name = words.next()?;
    let is_among = |names: &[&str]| names.iter().any(|known| known.as_bytes().eq_ignore_ascii_case(name));
    // "<a good move>" is a remark.
    let has_only_attributes = words.next().is_none_or(|word| word.contains(&b'='));
    let plain = if is_among(HTML_BLOCKS) { b'\n' } else { is_among(HTML_SPANS).then_some(b' ')? };
    has_only_attributes.then_some((plain, length + 2))
}
