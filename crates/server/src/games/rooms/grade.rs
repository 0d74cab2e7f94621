//! Kyu and dan, and the odds that a difference between two brings.

use std::fmt;

use komadai_family::{Handicap, Rules};
use komadai_rules::VariantId;
use serde::{Deserialize, Serialize};

/// Steps above 1 kyu, which is 0. It is written as `5k` or `2d`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(in crate::games) struct Grade(i8);

impl TryFrom<String> for Grade {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Grade, Self::Error> {
        let number = |suffix| text.strip_suffix(suffix)?.parse::<i8>().ok();
        match (number('k'), number('d')) {
            (Some(kyu @ 1..=30), _) => Ok(Grade(1 - kyu)),
            (_, Some(dan @ 1..=9)) => Ok(Grade(dan)),
            _ => Err("a grade is 30k to 1k, or 1d to 9d"),
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 > 0 { write!(f, "{}d", self.0) } else { write!(f, "{}k", 1 - self.0) }
    }
}

impl From<Grade> for String {
    fn from(grade: Grade) -> String {
        grade.to_string()
    }
}

/// The least difference at which shogi has each handicap.
const SHOGI_ODDS: [(u8, &str); 9] = [
    (2, "lance"),
    (3, "bishop"),
    (4, "rook"),
    (5, "rook and lance"),
    (6, "2-piece"),
    (8, "4-piece"),
    (10, "6-piece"),
    (13, "8-piece"),
    (16, "10-piece"),
];
/// On a smaller board a piece is worth more.
const GRADES_A_HANDICAP: usize = 3;

impl Grade {
    /// What the stronger of two gives, besides the black pieces.
    pub(super) fn handicap(self, other: Grade, variant: Rules) -> Option<&'static Handicap> {
        let difference = self.0.abs_diff(other.0);
        if variant == VariantId::Shogi {
            return variant.handicap(SHOGI_ODDS.iter().rfind(|&&(least, _)| difference >= least)?.1);
        }
        variant.handicaps().iter().take(usize::from(difference) / GRADES_A_HANDICAP).next_back()
    }
}
