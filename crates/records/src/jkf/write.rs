use std::time::Duration;

use komadai_rules::{Color, Kind, Move, Notation, Piece, Position, Shogi, Square, Variant};
use serde::Serialize;

use super::schema::{
    Cell, Clock, Code, Entry, Initial, Kifu, Members, Owned, Played, Point, Side, State, Times,
};
use super::{PRESETS, RELATIVES};
use crate::place::Place;
use crate::text::{clock, spelling};
use crate::writing::Output;
use crate::{Node, Record, Step, csa, headers, setups};

pub(crate) fn write(record: &Record, out: &mut Output) {
    let place = Place::<Shogi>::at_start(record);
    let header = header(record, place.handicap().is_some());
    let kifu = Kifu { header, initial: Some(part(initial(&place))), moves: line(record.root(), place, out) };
    out.line(part(kifu));
}

fn part(value: impl Serialize) -> Owned {
    serde_json::value::to_raw_value(&value).expect("every key is a string")
}

/// An object has each name once, so the values of a repeated one become its lines.
fn header(record: &Record, is_handicap: bool) -> Members<Owned> {
    let mut merged: Vec<(&str, String)> = Vec::new();
    for (name, value) in record.headers() {
        match merged.iter_mut().find(|earlier| earlier.0 == name) {
            Some((_, earlier)) => earlier.extend(["\n", value]),
            None => merged.push((name, value.to_owned())),
        }
    }
    Members(
        merged
            .into_iter()
            .map(|(name, value)| (headers::japanese(name, is_handicap).to_owned(), part(value)))
            .collect(),
    )
}

fn initial(place: &Place<Shogi>) -> Initial {
    let handicap = place.handicap().filter(|handicap| setups::is_well_known(handicap));
    let name =
        if place.is(Shogi::START) { Some("平手") } else { handicap.map(|handicap| handicap.japanese) };
    match name.and_then(|name| spelling(PRESETS, name)) {
        Some(preset) => Initial { preset: Some(preset.into()), data: None },
        None => Initial { preset: Some("OTHER".into()), data: Some(state(&place.position)) },
    }
}

fn state(position: &Position<Shogi>) -> State {
    let cell = |file: usize, rank: usize| {
        let piece = Square::new(file as u8 + 1, rank as u8 + 1).and_then(|square| position.piece_at(square));
        Cell { color: piece.map(|piece| Side(piece.color)), kind: piece.map(|piece| Code(piece.kind)) }
    };
    let holdable = || Shogi::kinds().filter(|kind| kind.can_be_held());
    State {
        color: Side(position.turn()),
        board: std::array::from_fn(|file| std::array::from_fn(|rank| cell(file, rank))),
        hands: Color::ALL
            .map(|color| holdable().map(|kind| (Code(kind), position.hand(color).count(kind))).collect()),
    }
}

fn line(first: Node, mut place: Place<Shogi>, out: &mut Output) -> Vec<Entry<Owned>> {
    let mut entries = Vec::new();
    for (node, variations) in first.line_with_variations() {
        let forks: Vec<_> = variations.map(|variation| line(variation, place.clone(), out)).collect();
        entries.push(Entry { forks: (!forks.is_empty()).then_some(forks), ..entry(node, &place, out) });
        place.pass(node);
    }
    entries
}

fn entry(node: Node, place: &Place<Shogi>, out: &mut Output) -> Entry<Owned> {
    let times = |now: Duration| {
        let (h, m, s) = clock(place.total_after(node));
        Times {
            now: Clock { h: None, m: now.as_secs() / 60, s: now.as_secs() % 60 },
            total: Clock { h: Some(h), m, s },
        }
    };
    let special = match node.step() {
        Step::End(ending) => Some(part(csa::write_word(ending, place.circumstances(node), out))),
        _ => None,
    };
    Entry {
        played: place.moved(node).map(|(mv, kind)| part(played(place, mv, kind))),
        special,
        time: node.time().map(times),
        comments: node.comment().map(|_| node.comment_lines().map(str::to_owned).collect()),
        forks: None,
        unknown: None,
    }
}

fn played(place: &Place<Shogi>, mv: Move, kind: Kind) -> Played {
    let notation = place.notate(mv, Notation::Japanese).unwrap_or_default();
    let relative: String =
        notation.chars().filter_map(|mark| Some(RELATIVES.iter().find(|known| known.1 == mark)?.0)).collect();
    Played {
        color: Some(Side(place.turn())),
        from: mv.from().map(Point::of),
        to: Some(Point::of(mv.to())),
        piece: Code(kind),
        same: place.is_recapture(mv).then_some(true),
        promote: (mv.is_promotion() || notation.ends_with("不成")).then_some(mv.is_promotion()),
        capture: place.position.piece_at(mv.to()).map(|Piece { kind, .. }| Code(kind)),
        relative: (!relative.is_empty()).then_some(relative),
    }
}
