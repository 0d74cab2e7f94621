//! KIF, KI2 and BOD, which Kakinoki Yoshikazu's programs defined: <http://kakinoki.o.oo7.jp/kif_format.html>.
//!
//! They share their headers, diagram, comments and variations, and differ only in how a move is written,
//! so one reader takes all three.

mod diagram;
mod endings;
mod line;
mod moves;
mod read;
mod start;
mod write;

pub(crate) use line::{could_begin, is_player, is_signature};
pub(crate) use moves::mentioned as moves_mentioned;
pub(crate) use read::read;
pub(crate) use start::{named_start, says_only_the_start};
pub(crate) use write::{write, write_diagram};

use crate::text::Scanner;

const NUMERALS: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];
const WIDE_DIGITS: [char; 9] = ['１', '２', '３', '４', '５', '６', '７', '８', '９'];

/// A kanji numeral from 1 to 9.
#[inline]
fn numeral(scanner: &mut Scanner) -> Option<u8> {
    // A search that stopped early would be a branch that cannot be predicted.
    let value =
        |letter| (1..).zip(NUMERALS).map(|(value, numeral)| value * u8::from(numeral == letter)).sum();
    scanner.take(|letter| Some(value(letter)).filter(|&value: &u8| value > 0))
}
