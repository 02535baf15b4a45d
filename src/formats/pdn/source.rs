//! A PDN file's text as it stands, for writing the file back with only some games changed.

use std::io::{self, Write};
use std::ops::Range;

use encoding_rs::Encoding;

use super::file::PdnFile;
use super::scan::lexer::{Lexer, Token};
use super::scan::text::Text;
use crate::formats::encoding::{Wrapping, decode, is_mostly_legacy};

/// What stands round a game in its span, as ranges of the file's text.
pub(crate) struct Margins {
    /// All before its first tag; without tags, all before its first token.
    pub(crate) before: Range<usize>,
    /// All after its result; without a result, all after its last token.
    pub(crate) after: Range<usize>,
    /// The `%` lines that reading passes over, wherever they stand, with their line ends.
    pub(crate) ignored_lines: Vec<Range<usize>>,
}

impl PdnFile {
    /// The file without its BOM, and after UTF-16 has become UTF-8.
    pub(crate) fn text(&self) -> &[u8] {
        &self.bytes
    }

    /// Where a game lies in the text, with its title and any text after it. The spans leave no byte out.
    pub(crate) fn span(&self, index: usize) -> Range<usize> {
        self.spans[index].bytes.clone()
    }

    /// Whether a result or a star closes the game's moves.
    pub(crate) fn is_closed(&self, index: usize) -> bool {
        self.spans[index].body.end < self.spans[index].bytes.end
    }

    pub(crate) fn wrapping(&self) -> Wrapping {
        self.wrapping
    }

    /// The one-byte encoding that the file is in; `None` for Unicode, and for plain ASCII.
    pub(crate) fn legacy_encoding(&self) -> Option<&'static Encoding> {
        (!self.wrapping.is_unicode() && is_mostly_legacy(&self.bytes)).then_some(self.legacy)
    }

    /// The first line end of the file.
    pub(crate) fn line_end(&self) -> &'static str {
        match memchr::memchr2(b'\n', b'\r', &self.bytes).map(|at| &self.bytes[at..]) {
            Some([b'\r', b'\n' | b'\r', ..]) if self.bytes.contains(&b'\n') => "\r\n",
            Some([b'\r', ..]) => "\r",
            _ => "\n",
        }
    }

    /// Part of the text. Each line is decoded by itself, since files are glued together from several.
    pub(crate) fn decoded(&self, range: Range<usize>) -> String {
        lines(&self.bytes[range]).map(|line| decode(line, self.legacy)).collect()
    }

    /// Writes the bytes that the file was read from.
    pub(crate) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.wrapping.write(&self.bytes, out)
    }

    pub(crate) fn margins(&self, index: usize) -> Margins {
        let span = &self.spans[index];
        let offset = span.bytes.start;
        let mut first_token = None;
        let mut first_tag = None;
        let mut result_end = None;
        let mut ignored_lines = Vec::new();
        let mut previous_end = offset;
        for lexeme in Lexer::new(Text { bytes: &self.bytes[span.bytes.clone()], legacy: self.legacy }) {
            let start = offset + lexeme.start;
            ignored_lines.extend(self.ignored_lines(previous_end..start));
            previous_end = offset + lexeme.end;
            first_token.get_or_insert(start);
            match lexeme.token {
                Token::Tag(_) if start < span.body.end => first_tag = first_tag.or(Some(start)),
                Token::Score(_) if start == span.body.end => result_end = Some(previous_end),
                _ => {}
            }
        }
        ignored_lines.extend(self.ignored_lines(previous_end..span.bytes.end));
        Margins {
            before: offset..first_tag.or(first_token).unwrap_or(offset),
            after: result_end.unwrap_or(previous_end)..span.bytes.end,
            ignored_lines,
        }
    }

    /// The lines of text in a gap between two tokens.
    fn ignored_lines(&self, gap: Range<usize>) -> Vec<Range<usize>> {
        let mut found = Vec::new();
        let mut start = gap.start;
        for line in lines(&self.bytes[gap]) {
            let end = start + line.len();
            if line.contains(&b'%') || line.starts_with(b"#!") {
                let is_crlf = line.ends_with(b"\r") && self.bytes.get(end) == Some(&b'\n');
                found.push(start..end + usize::from(is_crlf));
            }
            start = end;
        }
        found
    }
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'))
}
