//! The kinds of file, their limits, and telling them apart by their content.

use super::encoding::{Charset, FileEncoding};
use super::error::ReadError;
use super::pdn::LONGEST_GAME;

const LARGEST_WEB_PAGE: u64 = 8 << 20;

/// The two kinds of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Save,
    Pdn,
}

impl Format {
    /// Enough of a file to tell its format by.
    pub(crate) const HEAD: usize = 4096;

    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Save => "draughts",
            Self::Pdn => "pdn",
        }
    }

    /// The most bytes that a file may have.
    pub(crate) fn largest_file(self) -> u64 {
        match self {
            Self::Save => 64 << 20,
            Self::Pdn => 2 << 30,
        }
    }

    /// The most bytes that one game may have.
    pub(crate) fn largest_game(self) -> u64 {
        match self {
            Self::Save => self.largest_file(),
            Self::Pdn => LONGEST_GAME as u64,
        }
    }

    pub(crate) fn with_extension(extension: &str) -> Option<Self> {
        [Self::Save, Self::Pdn].into_iter().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    /// The format of a file of `size` bytes that begins with `head`. A file to refuse need not be read further.
    pub(crate) fn recognise(head: &[u8], size: u64, charset: Option<Charset>) -> Result<Self, ReadError> {
        let head = &head[..head.len().min(Self::HEAD)];
        if head.starts_with(b"PK\x03\x04") || head.starts_with(b"\x1f\x8b") {
            return Err(ReadError::Archive);
        }
        let head = FileEncoding::of(head, charset.or(Some(encoding_rs::UTF_8))).text_of(head.to_vec());
        let format = if begins_save(&head) { Self::Save } else { Self::Pdn };
        let limit = if is_web_page(&head) { LARGEST_WEB_PAGE } else { format.largest_file() };
        let control_bytes = head.iter().filter(|&&byte| byte < 9 || (14..26).contains(&byte)).count();
        if size > limit {
            Err(ReadError::TooLarge(limit))
        } else if head.starts_with(b"{\\rtf") {
            Err(ReadError::RichText)
        } else if control_bytes > head.len() / 64 {
            Err(ReadError::Binary)
        } else {
            Ok(format)
        }
    }
}

/// Whether `text` begins with markup. A game with a stray `<br>` in it is no page.
pub(super) fn is_web_page(text: &[u8]) -> bool {
    let head = text[..text.len().min(Format::HEAD)].trim_ascii_start().to_ascii_lowercase();
    let has = |part: &&str| memchr::memmem::find(&head, part.as_bytes()).is_some();
    head.starts_with(b"<") && ["<!doctype", "<html", "<script", "<style", "</"].iter().any(has)
}

/// A save file is RON: comments, then a parenthesis round its fields. A typed game may have a title in either form.
fn begins_save(head: &[u8]) -> bool {
    let head = String::from_utf8_lossy(head);
    let mut rest = head.trim_start();
    let has_comment = rest.starts_with("//");
    while rest.starts_with("//") {
        rest = rest.trim_start_matches(|letter| !matches!(letter, '\n' | '\r')).trim_start();
    }
    let is_field = |name: &str| head.split(name).skip(1).any(|after| after.trim_start().starts_with(':'));
    let has_fields = is_field("version") || is_field("variant") || is_field("route");
    // In PDN, such words are those of a tag or a comment.
    let is_pdn = rest.starts_with('[') || rest.split("version").next().is_some_and(|before| before.contains('{'));
    match rest.strip_prefix('(').map(str::trim_start) {
        Some(inside) => has_fields || inside.starts_with(['(', '/']) || "version".starts_with(inside.trim_end()),
        None if rest.is_empty() => has_comment,
        // Something has been put before it. As an import it would lose its rules and players.
        None if !is_pdn && is_field("version") && is_field("variant") && is_field("start") => true,
        None => rest.starts_with("#![") || (rest.starts_with("/*") && (has_fields || !rest.contains("*/"))),
    }
}
