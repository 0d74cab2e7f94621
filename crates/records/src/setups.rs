//! Starting positions, as several formats put them together, and telling which game one is of.

use komadai_family::{Piece, Position, Rules, Setup, SfenError, Waivers};
use komadai_rules::VariantId;

use crate::Cause;
use crate::findings::Findings;

/// The most moves that can have come before a start, so that its SFEN can be read back.
pub(crate) const MOST_PLAYED: u32 = 999_999_999;

pub(crate) fn known(rules: Rules, sfen: &str) -> Setup {
    Setup::from_sfen(rules, sfen).expect("our own positions are valid")
}

/// Adds to a hand. An absurd count stays absurd, for validation to refuse.
pub(crate) fn give(setup: &mut Setup, piece: Piece, count: u8) {
    setup.set_held(piece, setup.count_held(piece).saturating_add(count));
}

/// The three games that a record which names none is likeliest to be of, the likeliest first.
pub(crate) fn ladder() -> impl Iterator<Item = Rules> {
    VariantId::ALL.iter().rev().map(|&id| id.into())
}

/// The position of an SFEN in the game that is named.
pub(crate) fn of_sfen(sfen: &str, rules: Rules) -> Result<Setup, SfenError> {
    match sfen.split_whitespace().take(5).collect::<Vec<_>>()[..] {
        [board, turn, hands, ref number @ ..] if rules == VariantId::Animal && board.contains(['k', 'K']) => {
            let sfen = format!("{} {turn} {} {}", with_animals(board), with_animals(hands), number.join(" "));
            Setup::from_sfen(rules, &sfen)
        }
        _ => Setup::from_sfen(rules, sfen),
    }
}

/// The position of an SFEN that comes with no name: in the game `expected` if it fits that, else in the game whose start
/// it is, else in the likeliest that has such a board and such pieces.
pub(crate) fn of_bare_sfen(sfen: &str, expected: Option<Rules>) -> Result<Setup, SfenError> {
    let ranks = sfen.split(['/', '／']).count();
    let is_possible = |setup: &Setup| setup.validate(Waivers::ALL).is_ok();
    if let Some(setup) = expected.and_then(|rules| of_sfen(sfen, rules).ok()).filter(is_possible) {
        return Ok(setup);
    }
    let others = Rules::all().into_iter().filter(|rules| rules.bitboard_variant().is_none());
    let games = expected.into_iter().chain(ladder()).chain(others).filter(|rules| rules.has_ranks(ranks));
    let readings = Vec::from_iter(games.map(|rules| of_sfen(sfen, rules)));
    let read = || readings.iter().flatten();
    let is_start = |setup: &&Setup| {
        let start = Setup::start(setup.rules());
        setup.pieces().eq(start.pieces()) && setup.held().eq(start.held())
    };
    // What is impossible in the likeliest game is a slip there, and no sign of a rarer one with the same pieces.
    let chosen = read().find(is_start).or_else(|| read().next()).cloned().map(Ok);
    chosen
        .or_else(|| readings.first().cloned())
        .unwrap_or_else(|| of_sfen(sfen, expected.unwrap_or_default()))
}

/// The even start of a record that does not name its game. No first move is legal in two games of the ladder.
pub(crate) fn for_first_move<'a>(first: Option<&'a str>, findings: &mut Findings<'a>) -> Setup {
    let usual = findings.expected.unwrap_or_default();
    let mut games = [usual].into_iter().chain(ladder());
    let found = first
        .and_then(|text| Some((text, games.find(|&rules| Position::new(rules).parse_move(text).is_ok())?)));
    if let Some((text, rules)) = found.filter(|&(_, rules)| rules != usual) {
        findings.warn(text, Cause::InferredVariant(rules));
    }
    Setup::start(found.map_or(usual, |(_, rules)| rules))
}

/// lishogi gives the animals the letters of the king, the rook, the bishop and the pawn. Only the first letter
/// of a drop is a piece.
pub(crate) fn with_animals(text: &str) -> String {
    let (pieces, rest) = text.split_at(text.find('*').unwrap_or(text.len()));
    let animal = |letter| {
        "KRBPkrbp".chars().zip("LGEClgec".chars()).find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1)
    };
    pieces.chars().map(animal).chain(rest.chars()).collect()
}
