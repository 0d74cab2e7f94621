use komadai_family::{Color, Setup, Square};

use super::boundary::Boundary;
use super::chu::{self, Leg};
use super::endings;
use super::header::{self, A_MOVE};
use super::line::{Line, classify};
use super::moves::{self, Content, Item};
use super::variations::{self, Parent};
use crate::ending::Word;
use crate::findings::Findings;
use crate::problem::{Parsed, fault};
use crate::text::{Scanner, lines, split_before};
use crate::transcript::Transcript;
use crate::verdict::Verdict;
use crate::{Cause, Ending, Expectation, headers, mentions};

const BOTH_LEGS: Cause = Cause::Expected(Expectation::KifBothLegs);

pub(crate) fn read<'a>(mut text: &'a str, findings: &mut Findings<'a>) -> Parsed<'a> {
    while !text.is_empty() {
        text = read_game(text, findings)?;
    }
    Ok(())
}

/// Reads the first game of `text`, and gives what follows it.
fn read_game<'a>(text: &'a str, findings: &mut Findings<'a>) -> Parsed<'a, &'a str> {
    let (above, below) = header::split(text, findings);
    let description = header::read_start(above, below, findings)?;
    let first = moves::first(below);
    let start = description.build(first.as_ref(), findings.expected)?;
    let at = description.line().or(lines(text).next()).unwrap_or(text);
    start.read(at, findings, |setup, findings| {
        let attempt = |parent, findings: &mut Findings<'a>| {
            Reader::new(at, setup.clone(), first.as_ref(), findings)?.read(above, below, parent)
        };
        let warnings = findings.warnings.len();
        attempt(Parent::Latest, findings).or_else(|fault| {
            let is_variation = |line: &&str| matches!(classify(line), Line::Variation(_));
            let variation =
                lines(below).take_while(|line| line.as_ptr() < fault.at.as_ptr()).find(is_variation);
            let Some(variation) = variation.filter(|_| matches!(fault.cause, Cause::Move(_))) else {
                return Err(fault);
            };
            findings.warnings.truncate(warnings);
            findings.warn(variation, Cause::VariationOrder);
            attempt(Parent::MainLine, findings).or(Err(fault))
        })
    })
}

struct Reader<'a, 'f> {
    game: Transcript<'a, 'f>,
    /// How many moves the record may count before its first.
    played: usize,
    /// How much the record's numbers exceed a count from 1, once it has shown that.
    offset: Option<usize>,
    /// An ending that a comment on the latest move states.
    commented_ending: Option<(&'a str, Ending)>,
    /// How many steps that only say that play stopped have followed the line's ending.
    interruptions: usize,
    /// Whether the latest step had a number.
    was_numbered: bool,
    /// The first of a lion's two steps, and where it began, until the second comes.
    first_leg: Option<(&'a str, Square)>,
}

impl<'a, 'f> Reader<'a, 'f> {
    fn new(
        at: &'a str,
        start: Setup,
        first: Option<&Item>,
        findings: &'f mut Findings<'a>,
    ) -> Parsed<'a, Self> {
        // In lishogi's studies White's moves have the even numbers, even where White moves first.
        let skips_one = start.turn == Color::White && first.is_some_and(|item| item.number == Some(2));
        let played = (start.move_number as usize - 1).max(skips_one.into());
        let game = Transcript::begin(at, start, findings)?;
        Ok(Reader {
            game,
            played,
            offset: None,
            commented_ending: None,
            interruptions: 0,
            was_numbered: true,
            first_leg: None,
        })
    }

    /// Gives the text that follows the game.
    fn read(mut self, above: &'a str, below: &'a str, parent: Parent) -> Parsed<'a, &'a str> {
        for line in lines(above) {
            match classify(line) {
                Line::Header(name, value) => self.game.header(line, name, value)?,
                Line::Handicap(name) => self.game.header(line, headers::HANDICAP, name)?,
                Line::Comment(text) => self.game.recorder.comment(text),
                Line::Bookmark(name) => self.game.recorder.bookmark(name),
                Line::Other => self.game.recorder.comment(line),
                _ => {}
            }
        }
        let mut boundary = Boundary::after(self.game.recorder.record());
        let (mut rest, has_variations) = self.line_of_play(below, &mut boundary)?;
        if has_variations {
            let found;
            (found, rest) = variations::split(rest, &mut boundary)?;
            // Where nothing has shown how moves are numbered, a number beyond the main line does.
            let steps = self.game.recorder.steps();
            let offset = self.offset.unwrap_or(if found[0].number > steps { self.played } else { 0 });
            for index in variations::in_order(&found, steps + offset, parent)? {
                let variation = &found[index];
                self.game.vary(variation.at, variation.number.saturating_sub(offset))?;
                self.line_of_play(variation.text, &mut boundary)?;
            }
        }
        self.game.finish().map(|()| rest)
    }

    /// Reads as far as a variation or another game. Gives the rest, and whether it begins with a variation.
    fn line_of_play(&mut self, text: &'a str, boundary: &mut Boundary) -> Parsed<'a, (&'a str, bool)> {
        let mut end = (&text[text.len()..], false);
        self.interruptions = 0;
        for line in lines(text) {
            let mut scanner = Scanner(line);
            if let Some(first) = moves::item(&mut scanner) {
                self.moves(first, scanner)?;
                continue;
            }
            let kind = classify(line);
            let is_variation = matches!(kind, Line::Variation(_));
            if is_variation || boundary.is_at(text, line, kind, self.game.ending().is_some())? {
                end = (split_before(text, line).1, is_variation);
                break;
            }
            self.other_line(line, kind)?;
        }
        self.close_line().map(|()| end)
    }

    fn close_line(&mut self) -> Parsed<'a> {
        self.first_leg.map_or(Ok(()), |(at, _)| Err(fault(at, BOTH_LEGS)))?;
        let stated = self.commented_ending.take().filter(|_| self.game.ending().is_none());
        stated.map_or(Ok(()), |(at, ending)| self.game.conclude(at, ending))
    }

    /// A line that does not begin with a step.
    fn other_line(&mut self, line: &'a str, kind: Line<'a>) -> Parsed<'a> {
        let has_ended = self.game.ending().is_some();
        match kind {
            Line::Remark => self.game.findings.check_remark(line),
            Line::Comment(text) => {
                let stated = endings::in_comment(text, || self.game.recorder.circumstances());
                self.commented_ending = stated.map(|ending| (line, ending)).or(self.commented_ending);
                self.game.comment(text);
            }
            Line::Bookmark(name) => self.game.recorder.bookmark(name),
            Line::Summary => self.summary(line)?,
            Line::Header(..) | Line::Other if mentions::has_japanese(line) => {
                let mut scanner = Scanner(moves::after_lead_in(line).unwrap_or(line));
                let first = moves::item(&mut scanner).ok_or_else(|| fault(line, A_MOVE))?;
                self.moves(first, scanner)?;
            }
            Line::Header(name, value) => {
                self.game.findings.check_text(line);
                self.game.header(line, name, value)?;
            }
            Line::Other if has_ended && !mentions::looks_like_play(line) => self.game.recorder.comment(line),
            Line::Other if !has_ended => return Err(fault(line, A_MOVE)),
            _ => return Err(fault(line, Cause::SecondGame)),
        }
        Ok(())
    }

    fn moves(&mut self, mut item: Item<'a>, mut rest: Scanner<'a>) -> Parsed<'a> {
        loop {
            self.step(item)?;
            if rest.is_finished() {
                return Ok(());
            }
            if rest.peek() == Some('#') {
                self.game.findings.check_remark(rest.0);
                return Ok(());
            }
            if rest.0.starts_with("まで") {
                return self.summary(rest.0);
            }
            item = moves::item(&mut rest).ok_or_else(|| fault(rest.0, A_MOVE))?;
        }
    }

    fn step(&mut self, Item { number, text, content, time }: Item<'a>) -> Parsed<'a> {
        self.commented_ending = None;
        let expected = self.game.recorder.steps() + 1;
        // Chess players number each pair of moves.
        let pair =
            (!std::mem::replace(&mut self.was_numbered, number.is_some())).then_some(expected.div_ceil(2));
        if number.is_some_and(|number| pair != Some(number as usize) && !self.is_count(number, expected)) {
            let has_ended = self.game.ending().is_some();
            let cause = if has_ended {
                Cause::AfterEnding
            } else {
                Cause::Numbering(expected + self.offset.unwrap_or(0))
            };
            return Err(fault(text, cause));
        }
        match content {
            Content::Chu(spelled) => self.chu_move(text, spelled)?,
            _ if let Some((at, _)) = self.first_leg => return Err(fault(at, BOTH_LEGS)),
            // The commentary program 棋譜解説 adds this after the true ending.
            Content::End(Word::Interrupted) if self.game.ending().is_some() => {
                self.interruptions += 1;
                return Ok(());
            }
            Content::End(_) if self.game.ending().is_some() => return Err(fault(text, Cause::AfterEnding)),
            Content::End(word) => self.game.end(text, word)?,
            Content::Move(spelled) => {
                match spelled.in_full(self.game.recorder.position().rules(), self.game.recorder.last_move()) {
                    Some((kind, mv)) => self.game.play(text, spelled.side, kind, mv)?,
                    None => self.game.play_text(text, &spelled.for_rules())?,
                }
            }
        }
        time.filter(|_| self.first_leg.is_none()).into_iter().for_each(|time| self.game.recorder.time(time));
        Ok(())
    }

    fn chu_move(&mut self, at: &'a str, spelled: chu::Spelled) -> Parsed<'a> {
        let origin = match (spelled.leg, self.first_leg.take()) {
            (Some(Leg::First), None) => {
                self.first_leg = Some((at, spelled.from));
                return Ok(());
            }
            (Some(Leg::Second), Some((_, origin))) => origin,
            (None, None) => spelled.from,
            _ => return Err(fault(at, BOTH_LEGS)),
        };
        let recorder = &self.game.recorder;
        self.game.play_text(at, &spelled.for_rules(origin, recorder.position(), recorder.last_move()))
    }

    /// Whether `written` is how this record numbers `count`.
    fn is_count(&mut self, written: u32, count: usize) -> bool {
        let offset = (written as usize).wrapping_sub(count);
        let fits = self.offset.map_or(offset == 0 || offset == self.played, |known| known == offset);
        self.offset = self.offset.or(fits.then_some(offset));
        fits
    }

    fn summary(&mut self, text: &'a str) -> Parsed<'a> {
        self.close_line()?;
        let circumstances = self.game.recorder.circumstances();
        let (count, verdict) = endings::read_summary(text, self.game.recorder.record(), circumstances);
        // Programs differ on whether a foul counts as a move.
        let plies = self.game.recorder.plies();
        let legal = plies - usize::from(circumstances.after_foul);
        let counts = [plies, legal, plies + self.interruptions];
        if count.is_some_and(|written| !counts.into_iter().any(|count| self.is_count(written, count))) {
            self.game.findings.warn(text, Cause::MoveCount(plies));
        }
        match verdict {
            Verdict::Ending(ending) => self.game.conclude(text, ending)?,
            Verdict::Winner(winner) => self.game.conclude_for(text, Some(winner))?,
            Verdict::Unknown if mentions::has_japanese(text) => return Err(fault(text, Cause::AfterEnding)),
            Verdict::Unknown => {
                if self.game.ending().is_none() && text.contains(['勝', '負']) {
                    self.game.findings.warn(text, Cause::UnclearResult);
                }
                self.game.recorder.comment(text);
            }
            Verdict::Nothing => {}
        }
        Ok(())
    }
}
