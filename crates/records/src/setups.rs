//! Starting positions, as several formats put them together.

use std::sync::LazyLock;

use komadai_rules::{Piece, Setup, SfenError, Variant, VariantId, with_variant};

use crate::Cause;
use crate::findings::Findings;

/// The most moves that can have come before a start, so that its SFEN can be read back.
pub(crate) const MOST_PLAYED: u32 = 999_999_999;

/// The start of an even game.
pub(crate) fn usual(variant: VariantId) -> Setup {
    static STARTS: LazyLock<Vec<(VariantId, Setup)>> = LazyLock::new(|| {
        VariantId::ALL
            .iter()
            .map(|&variant| (variant, with_variant!(variant, V => known::<V>(V::START))))
            .collect()
    });
    STARTS.iter().find(|start| start.0 == variant).expect("every game is listed").1.clone()
}

pub(crate) fn known<V: Variant>(sfen: &str) -> Setup {
    Setup::from_sfen::<V>(sfen).expect("our own positions are valid")
}

/// Adds to a hand. An absurd count stays absurd, for validation to refuse.
pub(crate) fn give(setup: &mut Setup, piece: Piece, count: u8) {
    setup.set_held(piece, setup.count_held(piece).saturating_add(count));
}

/// The position of an SFEN, of the game that is named or else of the one whose board is as tall.
pub(crate) fn of_sfen(sfen: &str, named: Option<VariantId>) -> Result<(VariantId, Setup), SfenError> {
    let ranks = sfen.split(['/', '／']).count();
    let fitting = VariantId::ALL
        .iter()
        .copied()
        .find(|&variant| with_variant!(variant, V => ranks == usize::from(V::RANKS)));
    let variant = named.or(fitting).unwrap_or_default();
    let sfen = match sfen.split_whitespace().take(5).collect::<Vec<_>>()[..] {
        [board, turn, hands, ref number @ ..]
            if variant == VariantId::Animal && board.contains(['k', 'K']) =>
        {
            format!("{} {turn} {} {}", with_animals(board), with_animals(hands), number.join(" "))
        }
        _ => sfen.to_owned(),
    };
    Ok((variant, with_variant!(variant, V => Setup::from_sfen::<V>(&sfen)?)))
}

/// The even start of a record that does not name its game. No first move is legal in two of them.
pub(crate) fn for_first_move<'a>(first: Option<&'a str>, findings: &mut Findings<'a>) -> (VariantId, Setup) {
    let begins = |variant, text| with_variant!(variant, V => usual(variant).validate::<V>().is_ok_and(|start| start.parse_move(text).is_ok()));
    let found =
        first.and_then(|text| Some((text, *VariantId::ALL.iter().rfind(|&&variant| begins(variant, text))?)));
    let variant = found.map_or(VariantId::Shogi, |(_, variant)| variant);
    if let Some((text, _)) = found.filter(|_| variant != VariantId::Shogi) {
        findings.warn(text, Cause::InferredVariant(variant));
    }
    (variant, usual(variant))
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
