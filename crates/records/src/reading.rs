//! From text or bytes to games.

use std::borrow::Cow;
use std::ops::ControlFlow;

use komadai_family::Rules;

use crate::detect::{Family, detect};
use crate::findings::Findings;
use crate::problem::{At, Fault, Locator, Parsed, fault};
use crate::text::{lines, split_before, trim};
use crate::training::Packing;
use crate::{
    Cause, Expectation, Limit, Problem, Record, csa, encoding, jkf, kakinoki, mentions, paste, usi, western,
};

/// What a text holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// Its games, of which there is at least one.
    pub games: Vec<Record>,
    /// What was accepted but deserves a look, in order of line.
    pub warnings: Vec<Problem>,
}

/// Reads a record in any format, which is recognised from the content.
pub fn read(text: &str) -> Result<Reading, Problem> {
    check_size(text.len())?;
    read_text(text, None, None)
}

/// As [`read`], from a file in UTF-8, Shift_JIS, EUC-JP, ISO-2022-JP, or UTF-16 with a byte order mark, or
/// from a file of [training records](crate::training).
pub fn read_bytes(bytes: &[u8]) -> Result<Reading, Problem> {
    read_expecting(bytes, None)
}

/// As [`read_bytes`], and a record that does not name its game is taken to be of the `expected` one if it fits that.
pub fn read_expecting(bytes: &[u8], expected: Option<Rules>) -> Result<Reading, Problem> {
    check_size(bytes.len())?;
    if let Some(packing) = Packing::of(bytes) {
        return Ok(Reading { games: packing.read_games(bytes)?, warnings: Vec::new() });
    }
    let (text, damaged) = encoding::decode(bytes);
    read_text(&text, damaged, expected)
}

/// As [`read_bytes`], a game at a time, so that one which is refused holds up no other.
///
/// `each` is given every game in turn, or what is wrong with it, until it breaks. The error is for a file that has no
/// game at all. There are no warnings, and the limits on a file apply to each game.
///
/// ```
/// # use std::ops::ControlFlow;
/// let mut lines_at_fault = Vec::new();
/// komadai_records::read_each(b"startpos moves 7g7e\nstartpos moves 7g7f", |game| {
///     lines_at_fault.push(game.err().and_then(|problem| problem.line));
///     ControlFlow::Continue(())
/// })?;
/// assert_eq!(lines_at_fault, [Some(1), None]);
/// # Ok::<(), komadai_records::Problem>(())
/// ```
pub fn read_each(
    bytes: &[u8],
    mut each: impl FnMut(Result<Record, Problem>) -> ControlFlow<()>,
) -> Result<(), Problem> {
    if let Some(packing) = Packing::of(bytes) {
        _ = packing.read_games(bytes)?.into_iter().map(Ok).try_for_each(each);
        return Ok(());
    }
    let (text, damaged) = encoding::decode(bytes);
    let text = unwrapped(&text);
    let (mut findings, mut locator, mut has_game) = (Findings::default(), Locator::new(&text), false);
    let mut explain = |fault| locator.locate(blame_damage(fault, damaged));
    let opened = open(&text, &mut findings).map_err(|fault| explain(*fault))?;
    let (family, mut rest) = opened.ok_or_else(|| no_game(&text))?;
    while !rest.is_empty() {
        let piece;
        (piece, rest) = split_game(family, rest);
        let read = check_size(piece.len()).at(piece).and_then(|()| read_games(family, piece, &mut findings));
        let Findings { games, title, .. } = std::mem::take(&mut findings);
        findings.title = title.filter(|_| read.is_ok());
        let games = games.into_iter().map(Ok).chain(read.err().map(|fault| Err(explain(*fault))));
        if games.inspect(|_| has_game = true).try_for_each(&mut each).is_break() {
            break;
        }
    }
    if has_game { Ok(()) } else { Err(no_game(&text)) }
}

fn check_size(bytes: usize) -> Result<(), Cause> {
    if bytes > Limit::Bytes.most() { Err(Limit::Bytes.into()) } else { Ok(()) }
}

/// `damaged` names the encoding, if some bytes were not valid in it.
fn read_text(text: &str, damaged: Option<&'static str>, expected: Option<Rules>) -> Result<Reading, Problem> {
    let text = unwrapped(text);
    let (mut findings, mut locator) = (Findings { expected, ..Findings::default() }, Locator::new(&text));
    findings.warnings.extend(damage(&text, damaged));
    open(&text, &mut findings)
        .and_then(|opened| opened.map_or(Ok(()), |(family, body)| read_games(family, body, &mut findings)))
        .map_err(|fault| locator.locate(blame_damage(*fault, damaged)))?;
    if findings.games.is_empty() {
        return Err(no_game(&text));
    }
    findings.warnings.sort_by_key(|fault| fault.at.as_ptr());
    let warnings = findings.warnings.into_iter().map(|fault| locator.locate(fault)).collect();
    Ok(Reading { games: findings.games, warnings })
}

/// The record inside a quotation, a code block or a link.
fn unwrapped(text: &str) -> Cow<'_, str> {
    let text = paste::unwrap(text);
    let carried = detect(&text).is_none().then(|| carried_by_its_one_link(&text)).flatten();
    carried.map_or(text, Cow::from)
}

fn damage<'a>(text: &'a str, encoding: Option<&'static str>) -> Option<Fault<'a>> {
    let cause = Cause::Undecodable(encoding?);
    lines(text).find(|line| line.contains(char::REPLACEMENT_CHARACTER)).map(|at| Fault { at, cause })
}

/// A bad byte in the text at fault is the true cause.
fn blame_damage<'a>(fault: Fault<'a>, encoding: Option<&'static str>) -> Fault<'a> {
    damage(lines(fault.at).next().unwrap_or_default(), encoding).unwrap_or(fault)
}

fn no_game(text: &str) -> Problem {
    if trim(text).is_empty() { Cause::Empty } else { Cause::Unrecognised }.into()
}

fn carried_by_its_one_link(text: &str) -> Option<String> {
    let mut carried = paste::links(text).filter_map(paste::carried_by);
    carried.next().filter(|_| carried.next().is_none())
}

/// Finds the format and takes the title. Gives the text that is left for that format's reader.
fn open<'a>(text: &'a str, findings: &mut Findings<'a>) -> Parsed<'a, Option<(Family, &'a str)>> {
    let Some((family, first_line)) = detect(text) else { return name_the_obstacle(text).map(|()| None) };
    let (above, body) = split_before(text, first_line);
    for line in lines(above).filter(|_| family != Family::Kakinoki) {
        if line.starts_with(['#', '\'']) {
            findings.check_remark(line);
        } else {
            findings.check_text(line);
            findings.add_to_title(line);
        }
    }
    Ok(Some((family, if family == Family::Kakinoki { text } else { body })))
}

fn read_games<'a>(family: Family, text: &'a str, findings: &mut Findings<'a>) -> Parsed<'a> {
    match family {
        Family::Kakinoki => kakinoki::read(text, findings),
        Family::Csa => csa::read(text, findings),
        Family::Jkf => jkf::read(text, findings),
        Family::Usi => usi::read(text, findings),
        Family::Western => western::read(text, findings),
    }
}

/// Cuts off the first game by its layout alone, whether or not it can be read. Where the layout leaves a doubt it
/// takes more, for the reader to tell apart.
fn split_game(family: Family, text: &str) -> (&str, &str) {
    let next = match family {
        Family::Kakinoki => kakinoki::second_game(text),
        Family::Csa => csa::second_game(text),
        Family::Jkf => return jkf::split_game(text),
        Family::Usi => usi::second_game(text),
        Family::Western => western::second_game(text),
    };
    next.map_or((text, ""), |next| split_before(text, next))
}

/// Points at what its sender may have taken for a record, in a text that is none.
fn name_the_obstacle(text: &str) -> Parsed<'_> {
    if let Some(line) = lines(text).find(|line| mentions::looks_like_play(line) || mentions::has_any(line)) {
        return Err(fault(line, Cause::Expected(Expectation::OneRecord)));
    }
    let lone_link = paste::links(text).next().filter(|_| lines(text).nth(2).is_none());
    lone_link.map_or(Ok(()), |link| Err(fault(link, Cause::Link)))
}
