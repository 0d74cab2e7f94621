//! From text or bytes to games.

use crate::detect::{Family, detect};
use crate::problem::{Fault, locate};
use crate::text::{lines, split_before, split_line, trim};
use crate::transcript::Findings;
use crate::{Cause, Limit, Problem, Record, csa, encoding, jkf, kakinoki, usi, western};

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
    read_with(text, Findings::default())
}

/// As [`read`], from a file in UTF-8, Shift_JIS, EUC-JP, ISO-2022-JP, or UTF-16 with a byte order mark.
pub fn read_bytes(bytes: &[u8]) -> Result<Reading, Problem> {
    check_size(bytes.len())?;
    let (text, damaged) = encoding::decode(bytes);
    let mut findings = Findings::default();
    if let Some(name) = damaged
        && let Some(line) = lines(&text).find(|line| line.contains(char::REPLACEMENT_CHARACTER))
    {
        findings.warn(line, Cause::Undecodable(name));
    }
    read_with(&text, findings)
}

fn check_size(bytes: usize) -> Result<(), Cause> {
    if bytes > Limit::Bytes.most() { Err(Limit::Bytes.into()) } else { Ok(()) }
}

/// What is inside a code block of Markdown, as chat programs have them.
fn without_fence(text: &str) -> &str {
    let inside = || Some(split_line(trim(text).strip_prefix("```")?.strip_suffix("```")?).1);
    inside().unwrap_or(text)
}

fn read_with<'a>(source: &'a str, mut findings: Findings<'a>) -> Result<Reading, Problem> {
    let text = without_fence(source);
    let unknown = || if trim(text).is_empty() { Cause::Empty } else { Cause::Unrecognised };
    let (family, first_line) = detect(text).ok_or_else(unknown)?;
    let (above, body) = split_before(text, first_line);
    if family != Family::Kakinoki {
        for line in lines(above).filter(|line| !line.starts_with(['#', '\''])) {
            findings.check_title(line);
            findings.title.push(line);
        }
    }
    let result = match family {
        Family::Kakinoki => kakinoki::read(text, &mut findings),
        Family::Csa => csa::read(body, &mut findings),
        Family::Jkf => jkf::read(body, &mut findings),
        Family::Usi => usi::read(body, &mut findings),
        Family::Western => western::read(body, &mut findings),
    };
    result.map_err(|fault: Box<Fault>| locate(source, vec![*fault]).remove(0))?;
    if findings.games.is_empty() {
        return Err(Cause::Unrecognised.into());
    }
    Ok(Reading { games: findings.games, warnings: locate(source, findings.warnings) })
}
