//! The lines above a game's moves.

use super::line::{Line, classify, is_about_start, is_signature};
use super::start::Description;
use super::{diagram, moves};
use crate::findings::Findings;
use crate::problem::{Parsed, fault};
use crate::text::{lines, meaning, split_before};
use crate::{Cause, Expectation, headers, mentions};

pub(super) const A_MOVE: Cause = Cause::Expected(Expectation::KifMove);

/// Cuts `text` where its first game's moves begin.
pub(super) fn split<'a>(text: &'a str, findings: &mut Findings<'a>) -> (&'a str, &'a str) {
    // Moves that follow a lead-in such as `初手から` are the game's, unless players or a start come below them.
    let mut led_in = None;
    // So are those that follow any words, in a text that has no header. This is their line, and the moves.
    let (mut after_words, mut has_header) = (None, false);
    // Where the next game would begin, if the one under this heading had no moves.
    let (mut has_heading, mut after_heading) = (false, None);
    let mut first_plain = &text[text.len()..];
    for line in lines(text) {
        let kind = classify(line);
        if has_heading && !matches!(kind, Line::Comment(_) | Line::Bookmark(_)) {
            after_heading = after_heading.or(Some(line));
        }
        match kind {
            // Move 1 shows that nothing came before it.
            Line::Moves if moves::first(line).is_some_and(|item| item.number == Some(1)) => {
                return split_before(text, line);
            }
            Line::Moves | Line::Summary | Line::Variation(_) => {
                first_plain = line;
                break;
            }
            Line::Heading if let Some(next_game) = after_heading => return split_before(text, next_game),
            Line::Header(..) | Line::Other if moves::after_lead_in(line).is_some_and(moves::fill) => {
                led_in = led_in.or(Some(line));
            }
            Line::Header(name, _) if headers::is_player(name) => (led_in, has_header) = (None, true),
            Line::Header(name, _) if headers::is_descriptive(name) => {}
            Line::Header(..) | Line::Other if led_in.is_none() => {
                // It takes two moves to show that more than a title is there.
                let mut mentioned = mentions::japanese(line);
                let run = mentioned.next().filter(|rest| mentioned.next().is_some() && moves::fill(rest));
                after_words = after_words.or(run.map(|run| (line, run)));
            }
            _ if kind.sets_the_start() => {
                (led_in, has_header, has_heading) = (None, true, has_heading || kind == Line::Heading);
            }
            _ => {}
        }
    }
    let Some((line, run)) = after_words.filter(|_| !has_header) else {
        return split_before(text, led_in.unwrap_or(first_plain));
    };
    findings.warn(line, Cause::PlayAfterWords);
    split_before(text, run)
}

/// Gathers what the lines `above` the moves say of the start.
pub(super) fn read_start<'a>(
    above: &'a str,
    below: &'a str,
    findings: &mut Findings<'a>,
) -> Parsed<'a, Description<'a>> {
    let (mut start, mut previous) = (Description::default(), Line::Remark);
    // Where a move is mentioned with no header below it, that is no title but a move that cannot be read.
    let (mut unreadable, mut is_below_heading, mut is_signed) = (None, false, false);
    let is_numbered = moves::first(below).and_then(|item| item.number) == Some(1);
    let (mut is_bare, mut players) = (true, [None; 2]);
    for line in lines(above) {
        let kind = classify(line);
        let is_repeated = match (kind, std::mem::replace(&mut previous, kind)) {
            (Line::Other, _) if is_below_heading => return Err(fault(line, A_MOVE)),
            (Line::Other, Line::Hand(..)) if diagram::read_hand(Default::default(), line).is_some() => {
                return Err(fault(line, Cause::Expected(Expectation::HandOnOneLine)));
            }
            (Line::Header(name, _), _) if is_about_start(name) => {
                return Err(fault(line, Cause::Expected(Expectation::KifSide)));
            }
            (Line::Other, _) => {
                findings.check_text(line);
                unreadable = unreadable.or(mentions::has_japanese(line).then_some(line));
                continue;
            }
            (Line::Handicap(name), _) => {
                start.name.replace((line, name)).is_some_and(|earlier| earlier.1 != name)
            }
            (Line::Hand(color, held), _) => start.hands[color.index()].replace((line, held)).is_some(),
            (Line::Row, _) => {
                start.rows.push(line);
                start.rows.len() > diagram::LONGEST_SIDE
                    || start.rows.len() > 9 && line.ends_with('一') && !line.ends_with("十一")
            }
            (Line::Turn(color), _) => start.turn.replace(color).is_some_and(|earlier| earlier != color),
            (Line::Played(count, mover), _) => start.played.replace((count, mover)).is_some(),
            (Line::Heading, _) => std::mem::replace(&mut is_below_heading, true),
            (Line::Frame, _) => {
                start.border = Some(line).filter(|line| line.ends_with(['+', '＋'])).or(start.border);
                false
            }
            (Line::Header(name, value), _) => {
                start.is_from_lishogi |= name == headers::SITE && value.contains("lishogi.org");
                // What a program wrote as a header is one.
                let is_plainly_header = is_signed || is_numbered && headers::is_descriptive(name);
                if !is_plainly_header && name != headers::TIME_USED && mentions::has_any(value) {
                    findings.check_text(line);
                }
                let side = meaning(headers::SIDES, name).filter(|_| !is_signed && !value.is_empty());
                side.and_then(|side| players[side.index()].replace(value))
                    .is_some_and(|earlier| earlier != value)
            }
            // In a bare paste this may be Markdown, and not a comment.
            (Line::Comment(_), _) if is_bare && !is_numbered => {
                findings.check_text(line);
                continue;
            }
            (Line::Remark, _) => {
                is_signed |= is_signature(line);
                findings.check_remark(line);
                continue;
            }
            _ => continue,
        };
        if is_repeated {
            return Err(fault(line, Cause::SecondGame));
        }
        start.has_giver |= line.starts_with("上手");
        (unreadable, is_bare) = (None, false);
    }
    match unreadable.filter(|_| !is_numbered) {
        Some(line) => Err(fault(line, A_MOVE)),
        None => Ok(start),
    }
}
