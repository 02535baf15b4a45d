//! Bytes to text and back, for files that do not say how they are encoded.

use std::borrow::Cow;
use std::io::{self, Write};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, IBM866, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

/// The UTF-16 byte order of a file that begins with `head`, by its BOM or else by where its zero bytes fall.
fn utf16_order(head: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(head) {
        return (encoding != UTF_8).then_some(encoding);
    }
    let head = &head[..head.len().min(512)];
    let zeros = |parity: usize| head.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let mostly = |parity: usize| zeros(parity) > head.len() / 4 && zeros(1 - parity) < head.len() / 16 + 1;
    [(UTF_16BE, 0), (UTF_16LE, 1)].into_iter().find(|&(_, parity)| mostly(parity)).map(|(encoding, _)| encoding)
}

/// What [`unwrap`] takes off a file's text, so that it can be put back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wrapping {
    utf16: Option<&'static Encoding>,
    has_bom: bool,
    /// It is UTF-16 with units that are no characters, and the text no longer has those.
    pub(crate) is_damaged: bool,
}

impl Wrapping {
    /// Writes `text`, which is UTF-8 if the file is UTF-16, as the file has it.
    pub(crate) fn write(self, text: &[u8], out: &mut dyn Write) -> io::Result<()> {
        let bom = if self.has_bom { "\u{feff}" } else { "" };
        let Some(order) = self.utf16 else {
            out.write_all(bom.as_bytes())?;
            return out.write_all(text);
        };
        let bytes_of = if order == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        let text = String::from_utf8_lossy(text);
        let mut units = bom.encode_utf16().chain(text.encode_utf16()).peekable();
        while units.peek().is_some() {
            out.write_all(&units.by_ref().take(1 << 14).flat_map(bytes_of).collect::<Vec<_>>())?;
        }
        Ok(())
    }

    /// The bytes of a file with this `text`.
    pub(crate) fn wrap(self, mut text: Vec<u8>) -> Vec<u8> {
        if self.utf16.is_none() {
            text.splice(..0, "\u{feff}".bytes().filter(|_| self.has_bom));
            return text;
        }
        let mut bytes = Vec::with_capacity(2 * text.len() + 2);
        // Writing to memory cannot fail.
        self.write(&text, &mut bytes).ok();
        bytes
    }

    /// Whether the file says that it is Unicode.
    pub(super) fn is_unicode(self) -> bool {
        self.has_bom || self.utf16.is_some()
    }
}

/// The same text without a BOM, in bytes in which ASCII is ASCII. Only UTF-16 is copied.
pub(super) fn unwrap(mut bytes: Vec<u8>) -> (Vec<u8>, Wrapping) {
    let bom_length = Encoding::for_bom(&bytes).map_or(0, |(_, length)| length);
    let wrapping = Wrapping { utf16: utf16_order(&bytes), has_bom: bom_length > 0, is_damaged: false };
    if let Some(encoding) = wrapping.utf16 {
        let (text, is_damaged) = encoding.decode_with_bom_removal(&bytes);
        return (text.into_owned().into_bytes(), Wrapping { is_damaged, ..wrapping });
    }
    bytes.drain(..bom_length);
    (bytes, wrapping)
}

pub(super) fn ascii_compatible(bytes: Vec<u8>) -> Vec<u8> {
    unwrap(bytes).0
}

/// Whether more of the characters outside ASCII are in an old encoding than in UTF-8.
pub(super) fn is_mostly_legacy(bytes: &[u8]) -> bool {
    if std::str::from_utf8(bytes).is_ok() {
        return false;
    }
    let mut legacy = 0;
    let mut unicode = 0;
    for chunk in bytes.utf8_chunks() {
        legacy += chunk.invalid().len();
        unicode += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
    }
    legacy >= unicode
}

/// The old encoding that best explains the bytes that are not UTF-8. It has one byte for each character.
pub(super) fn guess_legacy(bytes: &[u8]) -> &'static Encoding {
    const SAMPLE: usize = 1 << 13;
    let Err(error) = std::str::from_utf8(bytes) else { return WINDOWS_1252 };
    let line_start = memchr::memrchr2(b'\n', b'\r', &bytes[..error.valid_up_to()]).unwrap_or(0);
    let lines =
        bytes[line_start.max(error.valid_up_to().saturating_sub(80))..].split_inclusive(|byte| b"\n\r".contains(byte));
    let sample: Vec<u8> =
        lines.filter(|line| std::str::from_utf8(line).is_err()).flatten().copied().take(SAMPLE).collect();
    if let Some(cyrillic) = [WINDOWS_1251, IBM866].into_iter().find(|encoding| spells_squares(&sample, encoding)) {
        return cyrillic;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, true);
    let guess = detector.guess(None, Utf8Detection::Deny);
    if guess.is_single_byte() && !has_only_western_accents(&sample) { guess } else { WINDOWS_1252 }
}

/// On a name or two the detector makes "Hélčne" of "Hélène". Other alphabets have whole words of such bytes.
fn has_only_western_accents(sample: &[u8]) -> bool {
    let is_usual = |letter: char| letter.is_ascii() || "àâäçèéêëìîïòôöùûü".contains(letter);
    let has_whole_word = sample.split(u8::is_ascii).any(|run| run.len() >= 3);
    !has_whole_word && WINDOWS_1252.decode_without_bom_handling(sample).0.chars().all(is_usual)
}

/// Whether the text has squares such as `с5` in Cyrillic letters, which to a detector are no words of any language.
fn spells_squares(sample: &[u8], encoding: &'static Encoding) -> bool {
    let (letters, ..) = encoding.encode("се");
    let is_square = |window: &[u8]| matches!(*window, [b' ' | b'.' | b'-' | b':' | b'x', letter, b'1'..=b'8', ..=b'/' | b':' | b'x'] if letters.contains(&letter));
    sample.windows(4).any(is_square)
}

/// UTF-8 where the bytes are that, so that a file glued together from several still reads well.
pub(super) fn decode<'a>(bytes: &'a [u8], legacy: &'static Encoding) -> Cow<'a, str> {
    std::str::from_utf8(bytes).map_or_else(|_| legacy.decode_without_bom_handling(bytes).0, Cow::Borrowed)
}

/// The text of a small file, however it was encoded.
pub(crate) fn decode_file(bytes: &[u8]) -> String {
    let bytes = ascii_compatible(bytes.to_vec());
    decode(&bytes, guess_legacy(&bytes)).into_owned()
}
