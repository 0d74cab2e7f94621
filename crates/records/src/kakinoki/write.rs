use komadai_family::{Color, Kind, Move, Notation, Rules};

use super::line::{Line, classify, is_about_start};
use super::{chu, diagram, endings, moves};
use crate::output::Output;
use crate::place::Place;
use crate::text::clock;
use crate::{Format, Loss, Node, Record, Step, handicaps, headers, names};

/// In columns, of which a wide character takes two.
const MOVE_WIDTH: usize = 12;
const KI2_MOVES_A_LINE: usize = 6;

pub(crate) fn write(record: &Record, format: Format, out: &mut Output) {
    let is_kif = format.in_utf8() == Format::Kifu;
    let encoding = if format.is_shift_jis() { "Shift_JIS" } else { "UTF-8" };
    out.line(format_args!("#{} version=2.0 encoding={encoding}", if is_kif { "KIF" } else { "KI2" }));
    let place = Place::at_start(record);
    let is_handicap = place.handicap().is_some();
    write_headers(record.headers().filter(|header| header.0 != headers::HANDICAP), is_handicap, out);
    write_start(record, &place, out);
    out.line(if is_kif { "手数----指手---------消費時間--" } else { "" });
    Writer { out, is_kif, is_handicap, on_line: 0, padding: 0 }.line(record.root(), place);
}

/// The last position of the main line.
pub(crate) fn write_diagram(record: &Record, out: &mut Output) {
    let is_handicap = Place::at_start(record).handicap().is_some();
    let (end, before) = Place::at_end(record);
    // A second name for a side would be read as the start of another game.
    let player = |color| Some((headers::side_name(color, false), record.player(color)?));
    write_headers(Color::ALL.into_iter().filter_map(player), is_handicap, out);
    // These have the board of another game.
    if record.variant().bitboard_variant().is_none() {
        names::in_kif(record.variant())
            .into_iter()
            .for_each(|name| out.line(format_args!("{}：{name}", headers::HANDICAP)));
    }
    let last_move = before.zip(end.previous).and_then(|(before, mv)| before.notate(mv, Notation::Japanese));
    write_position(&end, last_move, is_handicap, out);
}

fn write_headers<'a>(headers: impl Iterator<Item = (&'a str, &'a str)>, is_handicap: bool, out: &mut Output) {
    for (name, value) in headers {
        let name = headers::japanese(name, is_handicap);
        let line = format!("{name}：{}", out.on_one_line(name, value));
        if !name.contains('\n')
            && matches!(classify(&line), Line::Header(read, _) if read == name && !is_about_start(name))
        {
            out.line(line);
        } else {
            out.lose(Loss::Header(name.to_owned()));
        }
    }
}

fn write_start(record: &Record, place: &Place, out: &mut Output) {
    let (handicap, is_shogi) = (place.handicap(), record.variant() == Rules::default());
    let (name, is_enough) = match (
        record.header(headers::HANDICAP).filter(|name| !handicaps::says_only_the_start(name)),
        handicap,
    ) {
        (Some(own), _) if record.variant().bitboard_variant().is_some() => {
            (Some(out.on_one_line(headers::HANDICAP, own)), false)
        }
        (None, Some(handicap)) if is_shogi => {
            (Some(handicap.japanese.into()), handicaps::is_well_known(handicap))
        }
        _ if place.is_even_start() || !is_shogi => {
            (names::in_kif(record.variant()).map(String::from), place.is_even_start())
        }
        _ => (None, false),
    };
    name.into_iter().for_each(|name| out.line(format_args!("{}：{name}", headers::HANDICAP)));
    if !is_enough || place.position.move_number() != 1 {
        write_position(place, None, handicap.is_some(), out);
    }
}

fn write_position(place: &Place, last_move: Option<String>, is_handicap: bool, out: &mut Output) {
    diagram::write(&place.position, is_handicap, out);
    match (place.position.move_number() - 1, last_move) {
        (0, _) => {}
        (played, Some(last_move)) => out.line(format_args!("手数＝{played}  {last_move}  まで")),
        (played, None) => out.line(format_args!("手数＝{played}")),
    }
    out.line(format_args!("{}番", headers::side_name(place.turn(), is_handicap)));
}

fn padding(text: &str) -> usize {
    MOVE_WIDTH.saturating_sub(text.chars().map(|letter| if letter.is_ascii() { 1 } else { 2 }).sum())
}

struct Writer<'a, 'o> {
    out: &'a mut Output<'o>,
    is_kif: bool,
    is_handicap: bool,
    /// How many moves the unfinished line of KI2 has, and the spaces that the next one would need.
    on_line: usize,
    padding: usize,
}

impl Writer<'_, '_> {
    /// A line to its end, and then its variations from the latest back.
    fn line(&mut self, first: Node, mut place: Place) {
        let mut branches = Vec::new();
        for (node, variations) in first.line_with_variations() {
            let mut variations = variations.peekable();
            if variations.peek().is_some() {
                branches.push((variations, place.clone()));
            }
            self.step(node, &place);
            place.pass(node);
        }
        self.break_line();
        for (variations, place) in branches.into_iter().rev() {
            for variation in variations {
                self.out.line(format_args!("\n変化：{}手", place.number));
                self.line(variation, place.clone());
            }
        }
    }

    fn step(&mut self, node: Node, place: &Place) {
        let Step::End(ending) = node.step() else {
            match place.moved(node) {
                Some((mv, kind)) if chu::is(kind.rules()) => {
                    let mut lines = chu::write(&place.position, mv, kind, place.is_recapture(mv));
                    let last = lines.pop().expect("a move has a line");
                    lines.iter().for_each(|line| self.out.line(format_args!("{:>4}{line}", place.number)));
                    self.numbered(node, place, "", &last);
                }
                Some((mv, kind)) if self.is_kif => {
                    self.numbered(node, place, " ", &moves::write(mv, kind, place.is_recapture(mv)));
                }
                Some((mv, kind)) => self.marked(&in_ki2(place, mv, kind)),
                None => {}
            }
            return self.notes(node, None);
        };
        let closing = endings::write(ending, place.circumstances(node), self.is_kif, self.is_handicap);
        let summary = format!("まで{}手で{}", place.number - 1, closing.summary);
        if self.is_kif {
            self.numbered(node, place, " ", closing.word);
            self.notes(node, closing.note.as_deref());
            self.out.line(summary);
        } else {
            self.break_line();
            self.out.line(summary);
            self.notes(node, closing.note.as_deref());
        }
    }

    fn numbered(&mut self, node: Node, place: &Place, gap: &str, text: &str) {
        self.out.put(format_args!("{:>4}{gap}{text}", place.number));
        if let Some(time) = node.time() {
            let (seconds, (h, m, s)) = (time.as_secs(), clock(place.total_after(node)));
            let (gap, minutes, seconds) = (" ".repeat(padding(text)), seconds / 60, seconds % 60);
            self.out.put(format_args!("{gap} ({minutes:>2}:{seconds:02}/{h:02}:{m:02}:{s:02})"));
        }
        self.out.line(if node.next_sibling().is_some() { "+" } else { "" });
    }

    fn marked(&mut self, text: &str) {
        self.out.put(format_args!("{}{text}", " ".repeat(self.padding)));
        (self.on_line, self.padding) = (self.on_line + 1, padding(text).max(1));
        if self.on_line == KI2_MOVES_A_LINE {
            self.break_line();
        }
    }

    fn notes(&mut self, node: Node, first: Option<&str>) {
        let comments = first.into_iter().chain(node.comment_lines()).map(|line| ('*', line));
        for (mark, text) in comments.chain(node.bookmarks().map(|name| ('&', name))) {
            self.break_line();
            self.out.line(format_args!("{mark}{text}"));
        }
    }

    fn break_line(&mut self) {
        if self.on_line > 0 {
            self.out.line("");
        }
        (self.on_line, self.padding) = (0, 0);
    }
}

/// A foul has its origin only where the usual notation would not single it out.
fn in_ki2(place: &Place, mv: Move, kind: Kind) -> String {
    place.notate(mv, Notation::Japanese).unwrap_or_else(|| {
        let mark = if place.turn() == Color::Black { '▲' } else { '△' };
        let full = format!("{mark}{}", moves::write(mv, kind, place.is_recapture(mv)));
        let short = full.split('(').next().unwrap_or(&full);
        let is_clear = place.position.intended_move(short, place.previous) == Some((mv, kind))
            && place.position.parse_move_after(short, place.previous).is_err();
        if is_clear { short.to_owned() } else { full }
    })
}
