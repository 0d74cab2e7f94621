//! The board and the hands, drawn in text.

use komadai_rules::{Color, Kind, Piece, Position, Variant};

use crate::headers::side_name;
use crate::japanese::{NUMERALS, WIDE_DIGITS, numeral};
use crate::output::Output;
use crate::text::Scanner;

fn kind(letter: char) -> Option<Kind> {
    match letter {
        '王' => Some(Kind::King),
        '竜' => Some(Kind::Dragon),
        _ => Kind::ALL.iter().copied().find(|kind| kind.character() == letter),
    }
}

/// The squares of `|v香 ・ … 歩|三` from the left, if it is labelled as `rank` or not at all.
pub(super) fn read_row(line: &str, rank: u8) -> Option<Vec<Option<Piece>>> {
    let mut scanner = Scanner(line);
    let is_border = |scanner: &mut Scanner| scanner.skip_blanks().eat('|') || scanner.eat('│');
    let mut squares = Vec::new();
    is_border(&mut scanner);
    while !is_border(&mut scanner) && squares.len() <= WIDE_DIGITS.len() {
        if scanner.take(|letter| matches!(letter, '・' | '･' | '·' | '.').then_some(())).is_some() {
            squares.push(None);
            continue;
        }
        let color = if scanner.eat('v') || scanner.eat('V') { Color::White } else { Color::Black };
        scanner.eat('^');
        squares.push(Some(Piece { color, kind: scanner.take(kind)? }));
    }
    let label = numeral(scanner.skip_blanks()).or_else(|| scanner.digit());
    (scanner.is_finished() && label.is_none_or(|label| label == rank)).then_some(squares)
}

/// Each kind in `飛　歩十二`, and its count.
pub(super) fn read_hand(text: &str) -> Option<Vec<(Kind, u8)>> {
    let mut scanner = Scanner(if matches!(text, "なし" | "無し" | "ナシ") { "" } else { text });
    let mut held = Vec::new();
    while !scanner.is_finished() && held.len() <= usize::from(u8::MAX) {
        let named = Kind::ALL.iter().copied().find(|kind| scanner.eat_all(kind.japanese()));
        let kind = named.or_else(|| scanner.take(kind))?;
        let tens = if scanner.eat('十') { 10 } else { 0 };
        let units = numeral(&mut scanner).map(u32::from).or_else(|| scanner.number());
        held.push((kind, u8::try_from(units.unwrap_or(u32::from(tens == 0))).ok()?.checked_add(tens)?));
        scanner.take_while(|letter| matches!(letter, ' ' | ',' | '、'));
    }
    scanner.is_finished().then_some(held)
}

pub(super) fn write<V: Variant>(position: &Position<V>, is_handicap: bool, out: &mut Output) {
    let files = &WIDE_DIGITS[..V::FILES.into()];
    let border = format!("+{}+", "---".repeat(files.len()));
    write_hand(position, Color::White, is_handicap, out);
    out.line(format_args!(
        " {}\n{border}",
        files.iter().rev().flat_map(|&file| [' ', file]).collect::<String>()
    ));
    for (row, label) in V::rows().zip(NUMERALS) {
        let squares = row.flat_map(|square| match position.piece_at(square) {
            Some(Piece { color, kind }) => [if color == Color::White { 'v' } else { ' ' }, kind.character()],
            None => [' ', '・'],
        });
        out.line(format_args!("|{}|{label}", squares.collect::<String>()));
    }
    out.line(border);
    write_hand(position, Color::Black, is_handicap, out);
}

fn write_hand<V: Variant>(position: &Position<V>, color: Color, is_handicap: bool, out: &mut Output) {
    let counted = |(kind, count): (Kind, u8)| {
        let units = usize::from(count % 10).checked_sub(1).filter(|_| count > 1).map(|index| NUMERALS[index]);
        [Some(kind.character()), (count >= 10).then_some('十'), units].into_iter().flatten().collect()
    };
    let held: Vec<String> = position.hand(color).iter().map(counted).collect();
    let listed = if held.is_empty() { "なし".to_owned() } else { held.join("　") };
    out.line(format_args!("{}の持駒：{listed}", side_name(color, is_handicap)));
}
