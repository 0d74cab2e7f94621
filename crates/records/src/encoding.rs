//! Between bytes and text.

use std::borrow::Cow;
use std::collections::BTreeSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::SHIFT_JIS;

/// The printer's mark for a character that cannot be set.
pub(crate) const STAND_IN: char = '〓';

/// The text, and the name of its encoding if some bytes were not valid in it.
pub(crate) fn decode(bytes: &[u8]) -> (Cow<'_, str>, Option<&'static str>) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(bytes, true);
    let (text, encoding, is_damaged) = detector.guess(Some(b"jp"), Utf8Detection::Allow).decode(bytes);
    (text, is_damaged.then(|| encoding.name()))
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
