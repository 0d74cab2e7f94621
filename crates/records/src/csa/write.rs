use komadai_family::{Color, Kind, Move, Piece, Position, Rules, Square};

use super::{KEYWORDS, code, sign, write_word};
use crate::headers::{self, SIDES};
use crate::output::Output;
use crate::place::Place;
use crate::text::{escape, fraction, meaning, spelling};
use crate::{Loss, Record, Step};

pub(crate) fn write(record: &Record, out: &mut Output) {
    out.line(if out.length() == 0 { "'CSA encoding=UTF-8\nV3.0" } else { "/" });
    write_headers(record, out);
    let mut place = Place::at_start(record);
    write_start(&place, out);
    for node in record.root().line() {
        let mut note = None;
        if let Some((mv, kind)) = place.moved(node) {
            out.line(spelt(place.turn(), mv, kind));
        } else if let Step::End(ending) = node.step() {
            let word;
            (word, note) = write_word(ending, place.circumstances(node));
            out.line(format_args!("%{word}"));
        }
        node.time()
            .into_iter()
            .for_each(|time| out.line(format_args!("T{}{}", time.as_secs(), fraction(time))));
        note.as_deref()
            .into_iter()
            .chain(node.comment_lines())
            .for_each(|line| out.line(format_args!("'*{line}")));
        place.pass(node);
    }
}

/// A legal move of shogi as CSA writes it, in records and to servers, such as `+7776FU`.
pub fn csa_move(position: &Position, mv: Move) -> Option<String> {
    let kind = position.moved_kind(mv).filter(|_| position.rules() == Rules::default())?;
    Some(spelt(position.turn(), mv, kind))
}

fn spelt(mover: Color, mv: Move, kind: Kind) -> String {
    let kind = kind.promoted().filter(|_| mv.is_promotion()).unwrap_or(kind);
    format!("{}{}{}{}", sign(mover), digits(mv.from()), digits(Some(mv.to())), code(kind.on_bitboards()))
}

/// The hand is `00`.
fn digits(square: Option<Square>) -> String {
    format!("{:02}", square.map_or(0, |square| 10 * square.file() + square.rank()))
}

fn write_headers(record: &Record, out: &mut Output) {
    for (name, value) in record.headers() {
        if let Some(color) = meaning(SIDES, name) {
            let value = out.on_one_line(name, value);
            out.line(format_args!("N{}{value}", sign(color)));
        }
    }
    for (name, value) in record.headers().filter(|header| meaning(SIDES, header.0).is_none()) {
        if name.contains([':', '：', '\n']) || meaning(KEYWORDS, name).is_some() {
            out.lose(Loss::Header(name.to_owned()));
        } else {
            let line =
                if name == headers::NOTE { escape(value, &['\n']) } else { out.on_one_line(name, value) };
            out.line(format_args!("${}:{line}", keyword(name, value)));
        }
    }
}

/// The keywords for time controls fix the form of their values. Any other goes under its own name.
fn keyword<'a>(name: &'a str, value: &str) -> &'a str {
    let punctuation: String =
        value.chars().filter(|&letter| !letter.is_ascii_digit() && letter != '.').collect();
    match (spelling(KEYWORDS, name), punctuation.as_str()) {
        (Some("TIME_LIMIT"), "++") => "TIME",
        (Some(keyword @ "TIME_LIMIT"), ":+") | (Some(keyword @ ("TIME+" | "TIME-")), "++") => keyword,
        (Some("TIME_LIMIT" | "TIME+" | "TIME-") | None, _) => name,
        (Some(keyword), _) => keyword,
    }
}

fn write_start(place: &Place, out: &mut Output) {
    let position = &place.position;
    if place.is_even_start() || place.handicap().is_some() {
        let usual = Position::new(position.rules());
        let removed = usual.pieces().filter(|&(square, _)| position.piece_at(square).is_none());
        out.line(removed.fold("PI".to_owned(), |line, (square, piece)| {
            line + &digits(Some(square)) + code(piece.kind.on_bitboards())
        }));
    } else {
        for (rank, row) in (1..).zip(position.rules().rows()) {
            let cell = |Piece { color, kind }: Piece| format!("{}{}", sign(color), code(kind.on_bitboards()));
            let cells: String =
                row.map(|square| position.piece_at(square).map_or(" * ".to_owned(), cell)).collect();
            out.line(format_args!("P{rank}{cells}"));
        }
        for color in Color::ALL.into_iter().filter(|&color| !position.hand(color).is_empty()) {
            let held = position
                .hand(color)
                .into_iter()
                .map(|(kind, count)| format!("00{}", code(kind.on_bitboards())).repeat(count.into()));
            out.line(format_args!("P{}{}", sign(color), held.collect::<String>()));
        }
    }
    out.line(sign(position.turn()));
}
