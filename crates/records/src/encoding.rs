//! Between bytes and text.

use std::borrow::Cow;
use std::collections::BTreeSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_JP, Encoding, SHIFT_JIS, UTF_8};

/// The printer's mark for a character that cannot be set.
pub(crate) const STAND_IN: char = '〓';

/// `手数----` in Shift_JIS, which heads the moves of nearly every such file. Guessing takes ten times as long as reading.
const KIF_HEADING: &[u8] = b"\x8e\xe8\x90\x94----";

/// The text, and the name of its encoding if some bytes were not valid in it.
pub(crate) fn decode(bytes: &[u8]) -> (Cow<'_, str>, Option<&'static str>) {
    const ESCAPE: u8 = 0x1b;
    let is_unicode = memchr::memchr(ESCAPE, bytes).is_none() && str::from_utf8(bytes).is_ok();
    let has_heading = || memchr::memmem::find(bytes, KIF_HEADING).is_some();
    let encoding = if is_unicode {
        UTF_8
    } else if has_heading() {
        SHIFT_JIS
    } else {
        guess(sample(bytes))
    };
    let (text, encoding, is_damaged) = encoding.decode(bytes);
    (text, is_damaged.then(|| encoding.name()))
}

/// Whole lines from the start, with enough beyond ASCII to tell the encoding. The detector is slow.
fn sample(bytes: &[u8]) -> &[u8] {
    const ENOUGH: usize = 256 << 10;
    let enough = (Encoding::ascii_valid_up_to(bytes) + ENOUGH).min(bytes.len());
    &bytes[..memchr::memchr(b'\n', &bytes[enough..]).map_or(bytes.len(), |end| enough + end)]
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(bytes, true);
    let guessed = detector.guess(Some(b"jp"), Utf8Detection::Allow).decode(bytes);
    // Shogi programs cut comments and names within a character, and the detector rules an encoding out at its
    // first bad byte. So one that is nearly valid comes first, the more readily if the guess is damaged too.
    let sound_for_each_bad = if guessed.2 { 1 } else { 3 };
    let is_nearly_valid = |text: &str| {
        let bad = text.matches(char::REPLACEMENT_CHARACTER).count();
        text.chars().filter(|letter| !letter.is_ascii()).count() - bad >= sound_for_each_bad * bad
    };
    let readings = [UTF_8, EUC_JP, SHIFT_JIS].into_iter().map(|encoding| encoding.decode(bytes));
    let nearly_valid = readings.take_while(|reading| reading.2).find(|reading| is_nearly_valid(&reading.0));
    nearly_valid.unwrap_or(guessed).1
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
