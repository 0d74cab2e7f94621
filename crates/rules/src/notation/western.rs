//! Western notation: the piece, its origin if needed, `-`, `x` or `*`, the square, then `+` or `=`.

use super::description::{Description, Source, legal_origins};
use super::{Cursor, kind_of_letter};
use crate::{Kind, Move, Position, Variant};

/// `text` is in lower case and has no spaces.
pub(super) fn read<V: Variant>(text: &str) -> Option<Description> {
    let mut cursor = Cursor(text);
    let promoted = cursor.eat(&["+"]);
    let mut description = Description::of(kind_of_letter::<V>(cursor.letter()?, promoted)?);
    if cursor.eat(&["*", "'", "’"]) {
        description.source = Source::Hand;
        description.to = Some(cursor.square()?);
        return cursor.is_finished().then_some(description);
    }

    let first = cursor.square();
    description.captures = cursor.eat(&["x", "×"]);
    let separated = description.captures || cursor.eat(&["-", "–", "−", "‐"]);
    (description.source, description.to) = match (first, cursor.square()) {
        (Some(from), Some(to)) => (Source::Square(from), Some(to)),
        (None, Some(to)) => (Source::Board, Some(to)),
        (Some(to), None) if !separated => (Source::Board, Some(to)),
        _ => return None,
    };
    description.promote = cursor.choose(&[("+", true), ("=", false)]).unwrap_or(false);
    cursor.is_finished().then_some(description)
}

pub(super) fn write<V: Variant>(position: &Position<V>, mv: Move, kind: Kind) -> String {
    let (Some(from), to) = (mv.from(), mv.to()) else { return mv.to_string() };
    let origin =
        if legal_origins(position, kind, to).has_several() { from.to_string() } else { String::new() };
    let action = if position.piece_at(to).is_some() { 'x' } else { '-' };
    let promotion = match mv.is_promotion() {
        true => "+",
        false if position.may_promote(kind, from, to) => "=",
        false => "",
    };
    format!("{}{origin}{action}{to}{promotion}", kind.letters())
}
