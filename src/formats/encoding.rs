//! Bytes to text and back, for files that do not say how they are encoded.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{IBM866, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

pub(crate) type Charset = &'static encoding_rs::Encoding;

/// How a file stores its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FileEncoding {
    pub(crate) charset: Charset,
    has_bom: bool,
    /// Neither the file nor the user has named the charset.
    pub(crate) is_guess: bool,
    /// Some of its bytes are no text in the charset, and cannot be written back.
    pub(crate) is_damaged: bool,
}

impl FileEncoding {
    pub(crate) const UTF8: Self = Self { charset: UTF_8, has_bom: false, is_guess: false, is_damaged: false };

    /// By the file's BOM, or else UTF-8 if it is that, or else as the user has `chosen`, or else by a guess.
    pub(super) fn of(bytes: &[u8], chosen: Option<Charset>) -> Self {
        // UTF-16 without a BOM passes for UTF-8 with many zeros.
        let is_utf8 = || std::str::from_utf8(bytes).is_ok() && chosen.is_none_or(|it| it.is_ascii_compatible());
        match (encoding_rs::Encoding::for_bom(bytes), chosen) {
            (Some((charset, _)), _) => Self { charset, has_bom: true, ..Self::UTF8 },
            _ if is_utf8() => Self::UTF8,
            (None, Some(charset)) => Self { charset, ..Self::UTF8 },
            (None, None) => Self { charset: guess(bytes, &region()), is_guess: true, ..Self::UTF8 },
        }
    }

    /// Whether the text is held as the file has it. Otherwise it is held as UTF-8, so that ASCII is always ASCII.
    fn is_held_as_stored(self) -> bool {
        self.charset == UTF_8 || self.charset.is_single_byte()
    }

    /// The encoding of those bytes of the text that are not UTF-8.
    pub(super) fn legacy(self) -> Charset {
        if self.charset.is_single_byte() { self.charset } else { WINDOWS_1252 }
    }

    /// The text of a file's `bytes`, without a BOM. Any damage is noted.
    pub(super) fn text_of(&mut self, mut bytes: Vec<u8>) -> Vec<u8> {
        if self.is_held_as_stored() {
            bytes.drain(..if self.has_bom { "\u{feff}".len() } else { 0 });
            self.is_damaged = self.charset == UTF_8 && std::str::from_utf8(&bytes).is_err();
            return bytes;
        }
        let (text, has_errors) = self.charset.decode_with_bom_removal(&bytes);
        // Moves that another program has added to UTF-16 in single bytes would pass for Chinese.
        let has_plain_moves = !self.charset.is_ascii_compatible() && memchr::memmem::find(&bytes, b"1. ").is_some();
        self.is_damaged = has_errors || has_plain_moves;
        text.into_owned().into_bytes()
    }

    /// `text` as it is held among the rest of the file's; `None` if the charset lacks a letter of it.
    pub(crate) fn held(self, text: &str) -> Option<Cow<'_, [u8]>> {
        let (bytes, _, has_misfit) = self.charset.encode(text);
        (!has_misfit).then_some(if self.is_held_as_stored() { bytes } else { text.as_bytes().into() })
    }

    /// The bytes of a file with this `text`.
    pub(crate) fn bytes_of(self, text: &[u8]) -> Cow<'_, [u8]> {
        let bom = if self.has_bom { "\u{feff}" } else { "" };
        let utf16 = |bytes_of: fn(u16) -> [u8; 2]| {
            bom.encode_utf16().chain(String::from_utf8_lossy(text).encode_utf16()).flat_map(bytes_of).collect()
        };
        match self.charset {
            charset if charset == UTF_16LE => utf16(u16::to_le_bytes),
            charset if charset == UTF_16BE => utf16(u16::to_be_bytes),
            _ if self.has_bom => [bom.as_bytes(), text].concat().into(),
            _ if self.is_held_as_stored() => text.into(),
            charset => charset.encode(&String::from_utf8_lossy(text)).0.into_owned().into(),
        }
    }

    /// Whether the next to open a file of these `bytes` would guess another charset than this guess.
    pub(crate) fn would_be_mistaken(self, bytes: &[u8]) -> bool {
        self.is_guess && !bytes.is_ascii() && Self::of(bytes, None).charset != self.charset
    }
}

/// The user's country, such as `pl`. The locale that names none is American.
pub(crate) fn region() -> String {
    let is_region = |part: &&str| part.len() == 2 && part.bytes().all(|byte| byte.is_ascii_alphabetic());
    let region_of = |locale: String| locale.split('-').skip(1).find(is_region).map(str::to_lowercase);
    sys_locale::get_locales().find_map(region_of).unwrap_or_else(|| "us".into())
}

/// The old encoding that best explains the lines that are not UTF-8.
fn guess(bytes: &[u8], region: &str) -> Charset {
    const SAMPLE: usize = 1 << 13;
    let lines = bytes.split_inclusive(|byte| b"\n\r".contains(byte));
    let sample: Vec<u8> =
        lines.filter(|line| std::str::from_utf8(line).is_err()).flatten().copied().take(SAMPLE).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    let cyrillic = [WINDOWS_1251, IBM866].into_iter().find(|charset| spells_squares(&sample, charset));
    cyrillic.unwrap_or_else(|| detector.guess(Some(region.as_bytes()), Utf8Detection::Deny))
}

/// Whether the text has squares such as `с5` in Cyrillic letters. They are no words of any language to a detector,
/// and under a wrong guess the game itself would be lost.
fn spells_squares(sample: &[u8], charset: Charset) -> bool {
    let (letters, ..) = charset.encode("се");
    let is_square = |window: &[u8]| matches!(*window, [b' ' | b'.' | b'-' | b':' | b'x', letter, b'1'..=b'8', ..=b'/' | b':' | b'x'] if letters.contains(&letter));
    sample.windows(4).any(is_square)
}

/// UTF-8 where the bytes are that, so that a file glued together from several still reads well.
pub(super) fn decode(bytes: &[u8], legacy: Charset) -> Cow<'_, str> {
    std::str::from_utf8(bytes).map_or_else(|_| legacy.decode_without_bom_handling(bytes).0, Cow::Borrowed)
}

/// The text of a small file, however it was encoded.
pub(crate) fn decode_file(bytes: &[u8]) -> String {
    FileEncoding::of(bytes, None).charset.decode(bytes).0.into_owned()
}

#[cfg(test)]
mod tests {
    use encoding_rs::*;

    use super::guess;

    #[test]
    fn the_alphabet_of_an_old_file_is_recognised_in_its_own_country() {
        let mut wrong = Vec::new();
        for (charset, region, names) in [
            (IBM866, "ru", &["ПЕРВЕНСТВО ГОРОДА", "Первенство города", "ФИНАЛ", "Белые"][..]),
            (WINDOWS_1251, "ru", &["ПЕРВЕНСТВО ГОРОДА", "Первенство города", "ФИНАЛ", "Белые", "Чемпіонат області"]),
            (KOI8_U, "ru", &["Первенство города"]),
            (WINDOWS_1250, "pl", &["Mistrzostwa Śląska, runda piąta", "Kamiński"]),
            (WINDOWS_1254, "tr", &["Şehir şampiyonası"]),
            (WINDOWS_1257, "lv", &["Rīgas čempionāts, trešā kārta"]),
            (WINDOWS_1252, "fr", &["Championnat d’été", "Città", "Hélène", "Forlì", "Coupe de Noël", "Fryslân"]),
            (WINDOWS_1252, "br", &["São Paulo", "Köln", "3ª ronda", "½", "Sánchez"]),
            (SHIFT_JIS, "jp", &["全日本選手権の決勝"]),
        ] {
            for name in names {
                let text = format!("[Event \"{name}\"]\n1. 32-28 *");
                let bytes = charset.encode(&text).0;
                let read = guess(&bytes, region).decode(&bytes).0;
                wrong.extend((read != text).then(|| read.into_owned()));
            }
        }
        assert!(wrong.is_empty(), "{wrong:#?}");
    }
}
