//! The Computer Shogi Association's format, from before V2 to V3.0:
//! <http://www2.computer-shogi.org/protocol/record_v3.html>.

mod floodgate;
mod read;
mod start;
mod wars;
mod write;

use komadai_rules::{Color, Kind, Square};
pub(crate) use read::{could_begin, read, second_game};
pub use write::csa_move;
pub(crate) use write::write;

use crate::ending::{Circumstances, Word};
use crate::text::{meaning, spelling};
use crate::{Ending, headers, verdict};

/// The keywords after `$`, and the headers that they are.
const KEYWORDS: &[(&str, &str)] = &[
    ("EVENT", headers::EVENT),
    ("SITE", headers::SITE),
    ("START_TIME", headers::STARTED),
    ("END_TIME", headers::ENDED),
    ("TIME_LIMIT", headers::TIME_CONTROL),
    ("TIME", headers::TIME_CONTROL),
    ("TIME+", "先手持ち時間"),
    ("TIME-", "後手持ち時間"),
    ("OPENING", headers::OPENING),
    ("MAX_MOVES", "最大手数"),
    ("JISHOGI", "持将棋"),
    ("NOTE", headers::NOTE),
];

/// The words after `%`, which JKF has too.
const WORDS: &[(&str, Word)] = &[
    ("TORYO", Word::Resigns),
    ("CHUDAN", Word::Interrupted),
    ("ILLEGAL_MOVE", Word::LosesByFoul),
    ("+ILLEGAL_ACTION", Word::FoulBy(Color::Black)),
    ("-ILLEGAL_ACTION", Word::FoulBy(Color::White)),
    ("SENNICHITE", Word::Repetition),
    ("TIME_UP", Word::OutOfTime),
    ("JISHOGI", Word::Impasse),
    ("KACHI", Word::Declares),
    ("HIKIWAKE", Word::Draw),
    ("MAX_MOVES", Word::MoveLimit),
    ("TSUMI", Word::Mated),
    ("FUZUMI", Word::NoMate),
    ("MATTA", Word::Takeback),
    ("ERROR", Word::Error),
];

pub(crate) fn word(text: &str) -> Option<Word> {
    meaning(WORDS, text).or((text == "OUTE_SENNICHITE").then_some(Word::PerpetualCheck))
}

/// The word for `ending`. If it is only the nearest, a comment that gives the true ending goes with it.
pub(crate) fn write_word(ending: Ending, circumstances: Circumstances) -> (&'static str, Option<String>) {
    let (word, note) = match circumstances.exact(ending, WORDS) {
        // Readers differ on who "the mover" is once the illegal move itself is recorded.
        Some((_, Word::LosesByFoul)) if circumstances.after_foul => (Word::FoulBy(!circumstances.turn), None),
        Some((_, word)) => (word, None),
        None => (circumstances.stand_in(ending), Some(verdict::note(ending, circumstances, false))),
    };
    (spelling(WORDS, word).expect("every stand-in is one of CSA's words"), note)
}

macro_rules! piece_codes {
    ($($code:literal $kind:ident)*) => {
        #[inline(always)]
        pub(crate) fn kind(code: &[u8]) -> Option<Kind> {
            /// By the low five bits of each letter, as comparing codes in turn is a branch that cannot be predicted.
            const BY_LETTERS: [[Option<Kind>; 32]; 32] = {
                let mut table = [[None; 32]; 32];
                $(table[$code.as_bytes()[0] as usize % 32][$code.as_bytes()[1] as usize % 32] = Some(Kind::$kind);)*
                table
            };
            let &[first @ b'A'..=b'Z', second @ b'A'..=b'Z'] = code else { return None };
            BY_LETTERS[usize::from(first % 32)][usize::from(second % 32)]
        }

        pub(crate) fn code(kind: Option<Kind>) -> &'static str {
            match kind {
                $(Some(Kind::$kind) => $code,)*
                _ => unreachable!("only shogi is written with these codes"),
            }
        }
    };
}

piece_codes! {
    "FU" Pawn "KY" Lance "KE" Knight "GI" Silver "KI" Gold "KA" Bishop "HI" Rook "OU" King
    "TO" Tokin "NY" PromotedLance "NK" PromotedKnight "NG" PromotedSilver "UM" Horse "RY" Dragon
}

#[inline(always)]
fn side(sign: u8) -> Option<Color> {
    match sign {
        b'+' => Some(Color::Black),
        b'-' => Some(Color::White),
        _ => None,
    }
}

fn sign(color: Color) -> char {
    if color == Color::Black { '+' } else { '-' }
}

#[inline(always)]
fn square(file: u8, rank: u8) -> Option<Square> {
    Square::new(file.wrapping_sub(b'0'), rank.wrapping_sub(b'0'))
}
