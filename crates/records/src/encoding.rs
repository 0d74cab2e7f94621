//! Between bytes and text.

use std::borrow::Cow;
use std::collections::BTreeSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_JP, SHIFT_JIS, UTF_8};

/// The printer's mark for a character that cannot be set.
pub(crate) const STAND_IN: char = '〓';

/// The text, and the name of its encoding if some bytes were not valid in it.
pub(crate) fn decode(bytes: &[u8]) -> (Cow<'_, str>, Option<&'static str>) {
    let guess = || {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
        detector.feed(bytes, true);
        detector.guess(Some(b"jp"), Utf8Detection::Allow).decode(bytes)
    };
    // Shogi programs cut comments and names within a character, and the detector rules an encoding out
    // at its first bad byte.
    let readings = [UTF_8, EUC_JP, SHIFT_JIS].into_iter().map(|encoding| encoding.decode(bytes));
    let (text, encoding, is_damaged) = readings
        .take_while(|reading| reading.2)
        .find(|reading| is_mostly_sound(&reading.0))
        .unwrap_or_else(guess);
    (text, is_damaged.then(|| encoding.name()))
}

/// Whether `text` has several characters beyond ASCII for each that could not be decoded.
fn is_mostly_sound(text: &str) -> bool {
    let beyond_ascii = text.bytes().filter(|&byte| byte >= 0xc0).count();
    beyond_ascii >= 4 * text.matches(char::REPLACEMENT_CHARACTER).count()
}

pub(crate) fn to_shift_jis(text: &str) -> Cow<'_, [u8]> {
    SHIFT_JIS.encode(text).0
}

/// The characters of `text` that would not come back from Shift_JIS as they are, in order of code point.
pub(crate) fn beyond_shift_jis(text: &str) -> Vec<char> {
    let survives = |letter: &str| SHIFT_JIS.decode_without_bom_handling(&to_shift_jis(letter)).0 == letter;
    let mut distinct = BTreeSet::new();
    distinct.extend(text.chars().filter(|letter| !letter.is_ascii()));
    distinct.into_iter().filter(|letter| !survives(letter.encode_utf8(&mut [0; 4]))).collect()
}
