//! The record formats, as a page offers them.

use komadai_coach::Format;
use komadai_rules::VariantId;

const LABELS: &[(Format, &str)] = &[
    (Format::Kif, "KIF: for most shogi programs"),
    (Format::Kifu, "KIFU: KIF in UTF-8"),
    (Format::Western, "Western: numbered moves, as 1. P-7f"),
    (Format::Ki2, "KI2: moves as Japanese books print them"),
    (Format::Ki2u, "KI2U: KI2 in UTF-8"),
    (Format::Csa, "CSA: for computer shogi"),
    (Format::Jkf, "JKF: JSON"),
    (Format::Usi, "USI: one line, for engines"),
    (Format::Sfen, "SFEN: the last position in one line"),
    (Format::Bod, "BOD: a diagram of the last position"),
];

/// Those that can hold a game of `variant`, the most useful first.
pub(crate) fn offered(variant: VariantId) -> Vec<(Format, &'static str)> {
    LABELS.iter().copied().filter(|(format, _)| format.holds(variant)).collect()
}
