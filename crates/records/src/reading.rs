//! From text or bytes to games.

use crate::detect::{Family, detect};
use crate::findings::Findings;
use crate::problem::{Fault, Parsed, fault, locate};
use crate::text::{lines, split_before, trim};
use crate::{Cause, Limit, Problem, Record, csa, encoding, jkf, kakinoki, mentions, paste, usi, western};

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
    read_text(text, None)
}

/// As [`read`], from a file in UTF-8, Shift_JIS, EUC-JP, ISO-2022-JP, or UTF-16 with a byte order mark.
pub fn read_bytes(bytes: &[u8]) -> Result<Reading, Problem> {
    check_size(bytes.len())?;
    let (text, damaged) = encoding::decode(bytes);
    read_text(&text, damaged)
}

fn check_size(bytes: usize) -> Result<(), Cause> {
    if bytes > Limit::Bytes.most() { Err(Limit::Bytes.into()) } else { Ok(()) }
}

/// `damaged` names the encoding, if some bytes were not valid in it.
fn read_text(text: &str, damaged: Option<&'static str>) -> Result<Reading, Problem> {
    let mut text = paste::unwrap(text);
    if detect(&text).is_none()
        && let Some(carried) = carried_by_its_one_link(&text)
    {
        text = carried.into();
    }
    let damage = |within| {
        let cause = Cause::Undecodable(damaged?);
        lines(within).find(|line| line.contains(char::REPLACEMENT_CHARACTER)).map(|at| Fault { at, cause })
    };
    let mut findings = Findings::default();
    findings.warnings.extend(damage(&text));
    if let Err(fault) = read_games(&text, &mut findings) {
        let fault = damage(lines(fault.at).next().unwrap_or_default()).unwrap_or(*fault);
        return Err(locate(&text, vec![fault]).remove(0));
    }
    if findings.games.is_empty() {
        return Err(if trim(&text).is_empty() { Cause::Empty } else { Cause::Unrecognised }.into());
    }
    Ok(Reading { games: findings.games, warnings: locate(&text, findings.warnings) })
}

fn carried_by_its_one_link(text: &str) -> Option<String> {
    let mut carried = paste::links(text).filter_map(paste::carried_by);
    carried.next().filter(|_| carried.next().is_none())
}

fn read_games<'a>(text: &'a str, findings: &mut Findings<'a>) -> Parsed<'a> {
    let Some((family, first_line)) = detect(text) else { return name_the_obstacle(text) };
    let (above, body) = split_before(text, first_line);
    for line in lines(above).filter(|_| family != Family::Kakinoki) {
        if line.starts_with(['#', '\'']) {
            findings.check_remark(line);
        } else {
            findings.check_text(line);
            findings.add_to_title(line);
        }
    }
    match family {
        Family::Kakinoki => kakinoki::read(text, findings),
        Family::Csa => csa::read(body, findings),
        Family::Jkf => jkf::read(body, findings),
        Family::Usi => usi::read(body, findings),
        Family::Western => western::read(body, findings),
    }
}

/// Points at what its sender may have taken for a record, in a text that is none.
fn name_the_obstacle(text: &str) -> Parsed<'_> {
    if let Some(line) = lines(text).find(|line| mentions::looks_like_play(line) || mentions::has_any(line)) {
        return Err(fault(line, Cause::Expected("one record, position or link, with nothing before it")));
    }
    let lone_link = paste::links(text).next().filter(|_| lines(text).nth(2).is_none());
    lone_link.map_or(Ok(()), |link| Err(fault(link, Cause::Link)))
}
