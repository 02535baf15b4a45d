//! The kinds of file, their limits, and telling them apart by their content.

use super::encoding;
use super::error::ReadError;
use super::pdn::LONGEST_GAME;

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
    pub(crate) fn recognise(head: &[u8], size: u64) -> Result<Self, ReadError> {
        let head = encoding::ascii_compatible(head[..head.len().min(Self::HEAD)].to_vec());
        let format = if begins_save(&head) { Self::Save } else { Self::Pdn };
        let limit = format.largest_file();
        let control_bytes = head.iter().filter(|&&byte| byte < 9 || (14..26).contains(&byte)).count();
        if size > limit {
            Err(ReadError::TooLarge(limit))
        } else if control_bytes > head.len() / 64 {
            Err(ReadError::Binary)
        } else {
            Ok(format)
        }
    }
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
    match rest.strip_prefix('(').map(str::trim_start) {
        Some(inside) => has_fields || inside.starts_with(['(', '/']) || "version".starts_with(inside.trim_end()),
        None if rest.is_empty() => has_comment,
        None => rest.starts_with("#![") || (rest.starts_with("/*") && (has_fields || !rest.contains("*/"))),
    }
}
