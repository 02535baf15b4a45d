//! Bytes to text, for files that do not say how they are encoded.

use std::borrow::Cow;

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

/// The same text without a BOM, in bytes in which ASCII is ASCII. Only UTF-16 is copied.
pub(super) fn ascii_compatible(mut bytes: Vec<u8>) -> Vec<u8> {
    if let Some(encoding) = utf16_order(&bytes) {
        return encoding.decode_with_bom_removal(&bytes).0.into_owned().into_bytes();
    }
    if let Some((_, length)) = Encoding::for_bom(&bytes) {
        bytes.drain(..length);
    }
    bytes
}

/// The old encoding that best explains the bytes that are not UTF-8.
///
/// Whole words of high bytes are Cyrillic, in whichever encoding gives more lower-case letters; lone ones are Western.
pub(super) fn guess_legacy(bytes: &[u8]) -> &'static Encoding {
    const SAMPLE: usize = 1 << 20;
    let Err(error) = std::str::from_utf8(bytes) else { return WINDOWS_1252 };
    let sample = bytes[error.valid_up_to()..].split(u8::is_ascii).filter(|run| !run.is_empty());
    let runs: Vec<_> = sample.take(SAMPLE).filter(|run| std::str::from_utf8(run).is_err()).collect();
    let in_words: usize = runs.iter().map(|run| run.len()).filter(|&length| length >= 3).sum();
    if in_words * 2 <= runs.iter().map(|run| run.len()).sum() {
        return WINDOWS_1252;
    }
    let lower_case = |encoding: &'static Encoding| -> usize {
        let count =
            |run| encoding.decode_without_bom_handling(run).0.chars().filter(|it| ('а'..='я').contains(it)).count();
        runs.iter().copied().map(count).sum()
    };
    if lower_case(IBM866) > lower_case(WINDOWS_1251) { IBM866 } else { WINDOWS_1251 }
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
