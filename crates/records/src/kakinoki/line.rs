//! What each line is.

use komadai_rules::Color;

use super::moves;
use crate::headers::{self, SIDES};
use crate::text::{Scanner, meaning, trim, words};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Line<'a> {
    /// `# …`, which programs are to skip.
    Remark,
    Comment(&'a str),
    Bookmark(&'a str),
    Header(&'a str, &'a str),
    Handicap(&'a str),
    Hand(Color, &'a str),
    /// A diagram's border or its numbers of files.
    Frame,
    Row,
    Turn(Color),
    /// `手数＝20 ▲７六歩 まで`: how many moves led to the diagram, and who made the last.
    Played(u32, Option<Color>),
    /// `手数----指手----`, above the moves.
    Heading,
    /// `変化：20手`.
    Variation(Option<u32>),
    Moves,
    /// `まで20手で…`.
    Summary,
    Other,
}

/// `line` is trimmed.
pub(super) fn classify(line: &str) -> Line<'_> {
    let mut scanner = Scanner(line);
    match scanner.take(Some) {
        Some('#') => Line::Remark,
        Some('*') => Line::Comment(scanner.0),
        Some('&') => Line::Bookmark(scanner.0),
        Some('|' | '│') => Line::Row,
        Some('+') if scanner.eat_all("--") => Line::Frame,
        _ if moves::begin(line) => Line::Moves,
        _ if line.starts_with("まで") => Line::Summary,
        _ => played_or_heading(line).or_else(|| turn(line)).or_else(|| named(line)).unwrap_or_else(|| {
            let are_files =
                words(line).all(|word| word.chars().count() == 1 && Scanner(word).digit().is_some());
            if are_files && words(line).count() >= 3 { Line::Frame } else { Line::Other }
        }),
    }
}

fn played_or_heading(line: &str) -> Option<Line<'_>> {
    let mut scanner = Scanner(line.strip_prefix("手数")?);
    if scanner.skip_blanks().eat('=') {
        return Some(Line::Played(scanner.skip_blanks().number()?, moves::side(scanner.skip_blanks())));
    }
    (scanner.eat_all("--") || scanner.0.contains("指手")).then_some(Line::Heading)
}

fn turn(line: &str) -> Option<Line<'_>> {
    meaning(SIDES, line.strip_suffix('番')?).map(Line::Turn)
}

fn named(line: &str) -> Option<Line<'_>> {
    let (name, value) = line.split_once([':', '：']).map(|(name, value)| (trim(name), trim(value)))?;
    let holder =
        ["の持駒", "の持ち駒", "持駒"].iter().find_map(|suffix| meaning(SIDES, name.strip_suffix(suffix)?));
    let mut start = Scanner(name);
    // A damaged move has a colon in its time, and a link has one too.
    let is_name =
        !(start.number().is_some() && start.eat(' ') || moves::is_mentioned(name) || value.starts_with("//"));
    match (name, holder) {
        (_, Some(color)) => Some(Line::Hand(color, value)),
        (headers::HANDICAP | "手合", _) => Some(Line::Handicap(value)),
        ("変化", _) => Some(Line::Variation(Scanner(value).number())),
        _ => (is_name && !name.is_empty()).then_some(Line::Header(name, value)),
    }
}

/// Whether this is the line with which programs begin a KIF or a KI2.
pub(crate) fn is_signature(line: &str) -> bool {
    line.starts_with("#KIF version") || line.starts_with("#KI2 version")
}

pub(crate) fn is_player(header: &str) -> bool {
    meaning(SIDES, header).is_some()
}

pub(crate) fn could_begin(line: &str) -> bool {
    match classify(line) {
        Line::Handicap(_) | Line::Hand(..) | Line::Heading | Line::Moves => true,
        Line::Row => line.contains('・'),
        _ => is_signature(line),
    }
}
