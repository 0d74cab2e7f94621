//! The board and the hands, drawn in text.

use komadai_family::{Color, Kind, Piece, Position, Rules, Square};

use super::chu;
use crate::headers::side_name;
use crate::japanese::{WIDE_DIGITS, rank};
use crate::output::Output;
use crate::text::Scanner;

/// Chu shogi's, which is the largest board that is drawn.
pub(super) const LONGEST_SIDE: usize = 12;

/// A piece's side and its character, before the game is known.
pub(super) type Drawn<'a> = (Color, &'a str);

fn character(kind: Kind) -> String {
    match kind.on_bitboards() {
        Some(kind) => kind.character().into(),
        None if chu::is(kind.rules()) => chu::character(kind).into(),
        None => kind.characters.clone(),
    }
}

pub(super) fn kind(rules: Rules, drawn: &str) -> Option<Kind> {
    let usual = match drawn {
        _ if chu::is(rules) => return chu::kind(drawn),
        "王" => "玉",
        "竜" => "龍",
        other => other,
    };
    rules.kinds().find(|&kind| character(kind) == usual)
}

/// The squares of `|v香 ・ … 歩|三` from the left, if it is labelled as `number` or not at all.
pub(super) fn read_row(line: &str, number: u8) -> Option<Vec<Option<Drawn<'_>>>> {
    let mut scanner = Scanner(line);
    let is_border = |scanner: &mut Scanner| scanner.skip_blanks().eat('|') || scanner.eat('│');
    let mut squares = Vec::new();
    is_border(&mut scanner);
    while !is_border(&mut scanner) && squares.len() <= LONGEST_SIDE {
        if scanner.take(|letter| matches!(letter, '・' | '･' | '·' | '.').then_some(())).is_some() {
            squares.push(None);
            continue;
        }
        let color = if scanner.eat('v') || scanner.eat('V') { Color::White } else { Color::Black };
        scanner.eat('^');
        let start = scanner;
        scanner.eat('成');
        scanner.take(Some)?;
        squares.push(Some((color, scanner.since(start))));
    }
    let label = rank(scanner.skip_blanks()).or_else(|| scanner.digit());
    (scanner.is_finished() && label.is_none_or(|label| label == number)).then_some(squares)
}

/// Each kind in `飛　歩十二`, and its count.
pub(super) fn read_hand(rules: Rules, text: &str) -> Option<Vec<(Kind, u8)>> {
    let mut scanner = Scanner(if matches!(text, "なし" | "無し" | "ナシ") { "" } else { text });
    let turns_back = rules.description().promotion.is_some_and(|promotion| promotion.turns_back);
    let mut held = Vec::new();
    while !scanner.is_finished() && held.len() <= usize::from(u8::MAX) {
        let named = rules.kinds().find(|kind| scanner.eat_all(&kind.japanese));
        let kind = named.or_else(|| scanner.take(|letter| kind(rules, letter.encode_utf8(&mut [0; 4]))))?;
        let tens = if scanner.eat('十') { 10 } else { 0 };
        let units = crate::japanese::numeral(&mut scanner).map(u32::from).or_else(|| scanner.number());
        let count = u8::try_from(units.unwrap_or(u32::from(tens == 0))).ok()?.checked_add(tens)?;
        held.push((if turns_back { kind.unpromoted() } else { kind }, count));
        scanner.take_while(|letter| matches!(letter, ' ' | ',' | '、'));
    }
    scanner.is_finished().then_some(held)
}

pub(super) fn write(position: &Position, is_handicap: bool, out: &mut Output) {
    let rules = position.rules();
    // In characters. Chu shogi's promoted pieces take two.
    let width = if chu::is(rules) { 3 } else { 2 };
    let wide = |digit: char| {
        digit
            .to_digit(10)
            .and_then(|it| WIDE_DIGITS.get((it as usize).checked_sub(1)?))
            .map_or('０', |&it| it)
    };
    let files = (1..=rules.files())
        .rev()
        .map(|file| format!(" {:<1$}", String::from_iter(file.to_string().chars().map(wide)), width - 1));
    let border = format!("+{}+", "-".repeat((width + 1) * usize::from(rules.files())));
    write_hand(position, Color::White, is_handicap, out);
    out.line(format_args!("{}{}\n{border}", " ".repeat(3 - width), String::from_iter(files).trim_end()));
    for (row, number) in rules.rows().zip(1..) {
        let drawn = |Piece { color, kind }| ["", "v"][color.index()].to_owned() + &character(kind);
        let squares =
            row.map(|square| format!("{:>width$}", position.piece_at(square).map_or("・".into(), drawn)));
        out.line(format_args!("|{}|{}", String::from_iter(squares), Square::numeral(number)));
    }
    out.line(border);
    write_hand(position, Color::Black, is_handicap, out);
}

fn write_hand(position: &Position, color: Color, is_handicap: bool, out: &mut Output) {
    if position.rules().description().drops.is_none() {
        return;
    }
    let counted =
        |(kind, count)| character(kind) + &if count > 1 { Square::numeral(count) } else { String::new() };
    let held = Vec::from_iter(position.hand(color).into_iter().map(counted));
    let listed = if held.is_empty() { "なし".to_owned() } else { held.join("　") };
    out.line(format_args!("{}の持駒：{listed}", side_name(color, is_handicap)));
}
