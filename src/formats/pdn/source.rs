//! A PDN file's text as it stands, for writing the file back with only some games changed.

use std::borrow::Cow;
use std::ops::Range;

use super::file::PdnFile;
use super::scan::lexer::{Lexer, Token};
use super::write::{Spelling, SpeltTag, to_pdn_spelt};
use crate::formats::encoding::{FileEncoding, decode};
use crate::game::Game;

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
    /// The file without its BOM, and as UTF-8 unless each of its letters is one byte.
    pub(crate) fn text(&self) -> &[u8] {
        &self.bytes
    }

    /// Where a game lies in the text, with its title and any text after it. The spans leave no byte out.
    pub(crate) fn span(&self, index: usize) -> Range<usize> {
        self.spans[index].bytes.clone()
    }

    /// Whether a result or a star closes the game's moves.
    pub(crate) fn is_closed(&self, index: usize) -> bool {
        self.spans[index].is_closed()
    }

    pub(crate) fn has_tags(&self, index: usize) -> bool {
        self.spans[index].has_tags
    }

    pub(crate) fn encoding(&self) -> FileEncoding {
        self.encoding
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
        lines(&self.bytes[range]).map(|line| decode(line, self.encoding.legacy())).collect()
    }

    /// The bytes that the file was read from.
    pub(crate) fn stored(&self) -> Cow<'_, [u8]> {
        self.encoding.bytes_of(&self.bytes)
    }

    /// `new` as PDN in the place of game `index`, which was read as `old`. What has not changed is spelt as it was.
    pub(crate) fn respelt(&self, index: usize, old: &Game, new: &Game) -> String {
        let record = self.record(index);
        let text = |range| decode(&record.text.bytes[range], record.text.legacy).replace('\r', "");
        let tags = record.tags.iter().map(|tag| SpeltTag {
            name: tag.name.clone(),
            opening: text(tag.place.start..tag.value_place.start),
            whole: text(tag.place.clone()),
        });
        let result = record.terminator.map(|item| record.written(&record.items[item]).into_owned());
        to_pdn_spelt(new, old, &Spelling { tags: tags.collect(), names_variant: self.is_tagged(index), result })
    }

    pub(crate) fn margins(&self, index: usize) -> Margins {
        let span = &self.spans[index];
        let offset = span.bytes.start;
        let mut first_token = None;
        let mut first_tag = None;
        let mut result_end = None;
        let mut ignored_lines = Vec::new();
        let mut previous_end = offset;
        for lexeme in Lexer::new(self.all_text().slice(span.bytes.clone())) {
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
