use komadai_rules::{Setup, Variant, with_variant};

use super::diagram;
use super::endings::{self, Verdict};
use super::line::{Line, classify, is_about_start, is_player};
use super::moves::{self, Content, Item};
use super::start::Start;
use crate::detect::detect;
use crate::ending::Word;
use crate::problem::{Parsed, fault};
use crate::text::{Scanner, lines, meaning, split_before};
use crate::transcript::{Findings, Transcript};
use crate::{Cause, headers, setups};

const A_MOVE: Cause = Cause::Expected("a move, such as 1 ７六歩(77) or ▲７六歩, or a comment after *");

pub(crate) fn read<'a>(text: &'a str, findings: &mut Findings<'a>) -> Parsed<'a> {
    let (start, above, below) = read_start(text, findings)?;
    let (variant, mut setup) = start.build()?;
    let is_drawn = !start.rows.is_empty();
    // The moves from a diagram may be numbered from 1, or on from those that led to it.
    if let Some(first @ 2..=setups::MOST_PLAYED) = first_number(below)
        && is_drawn
        && setup.move_number == 1
    {
        setup.move_number = first;
    }
    let at = start.rows.first().copied().or(start.hands.iter().flatten().next().map(|hand| hand.0));
    with_variant!(variant, V => Reader::<V>::new(at.unwrap_or(text), setup, findings)?.read(above, below))
}

/// Gathers what the lines above the moves say of the start, and cuts the text below them.
fn read_start<'a>(text: &'a str, findings: &mut Findings<'a>) -> Parsed<'a, (Start<'a>, &'a str, &'a str)> {
    let (mut start, mut previous) = (Start::default(), Line::Remark);
    // Where a move is mentioned with no header below it, that is no title but a move that cannot be read.
    let (mut unreadable, mut is_below_heading) = (None, false);
    let first_move =
        lines(text).find(|line| matches!(classify(line), Line::Moves | Line::Summary | Line::Variation(_)));
    let (above, below) = first_move.map_or((text, ""), |line| split_before(text, line));
    for line in lines(above) {
        let kind = classify(line);
        let is_repeated = match (kind, std::mem::replace(&mut previous, kind)) {
            (Line::Other, _) if is_below_heading => return Err(fault(line, A_MOVE)),
            (Line::Other, Line::Hand(..)) if diagram::read_hand(line).is_some() => {
                return Err(fault(line, Cause::Expected("all of a hand on one line")));
            }
            (Line::Header(name, _), _) if is_about_start(name) => {
                return Err(fault(
                    line,
                    Cause::Expected("先手 or 後手 here, as in 先手の持駒：金 and 後手番"),
                ));
            }
            (Line::Other, _) => {
                findings.check_title(line);
                unreadable = unreadable.or((moves::mentioned(line) > 0).then_some(line));
                continue;
            }
            (Line::Handicap(name), _) => {
                start.name.replace((line, name)).is_some_and(|earlier| earlier.1 != name)
            }
            (Line::Hand(color, held), _) => start.hands[color.index()].replace((line, held)).is_some(),
            (Line::Row, _) => {
                start.rows.push(line);
                start.rows.len() > 9
            }
            (Line::Turn(color), _) => start.turn.replace(color).is_some_and(|earlier| earlier != color),
            (Line::Played(count, mover), _) => start.played.replace((count, mover)).is_some(),
            (Line::Heading, _) => std::mem::replace(&mut is_below_heading, true),
            (Line::Frame, _) => {
                start.border = Some(line).filter(|line| line.ends_with(['+', '＋'])).or(start.border);
                false
            }
            (Line::Header(..), _) => false,
            _ => continue,
        };
        if is_repeated {
            return Err(fault(line, Cause::SecondGame));
        }
        unreadable = None;
    }
    // Move 1 shows that nothing came before it.
    match unreadable.filter(|_| first_number(below) != Some(1)) {
        Some(line) => Err(fault(line, A_MOVE)),
        None => Ok((start, above, below)),
    }
}

fn first_number(moves: &str) -> Option<u32> {
    moves::item(&mut Scanner(lines(moves).next()?))?.number
}

struct Reader<'a, 'f, V: Variant> {
    game: Transcript<'a, 'f, V>,
    /// How many moves led to the start.
    played: usize,
    /// How much the record's numbers exceed a count from 1, once it has shown that.
    offset: Option<usize>,
    /// An ending that a comment on the latest move states.
    commented_ending: Option<(&'a str, Word)>,
}

impl<'a, 'f, V: Variant> Reader<'a, 'f, V> {
    fn new(at: &'a str, start: Setup, findings: &'f mut Findings<'a>) -> Parsed<'a, Self> {
        let played = start.move_number as usize - 1;
        let at = lines(at).next().unwrap_or(at);
        Ok(Reader {
            game: Transcript::begin(at, start, findings)?,
            played,
            offset: None,
            commented_ending: None,
        })
    }

    fn read(mut self, above: &'a str, below: &'a str) -> Parsed<'a> {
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
        lines(below).try_for_each(|line| self.line(line))?;
        self.close_line()?;
        self.game.finish()
    }

    fn close_line(&mut self) -> Parsed<'a> {
        let stated = self.commented_ending.take().filter(|_| self.game.ending().is_none());
        stated.map_or(Ok(()), |(at, word)| self.game.end(at, word))
    }

    fn line(&mut self, line: &'a str) -> Parsed<'a> {
        let mut scanner = Scanner(line);
        if let Some(first) = moves::item(&mut scanner) {
            return self.moves(first, scanner);
        }
        let has_ended = self.game.ending().is_some();
        match classify(line) {
            Line::Remark => {}
            Line::Comment(text) => {
                self.commented_ending =
                    meaning(endings::COMMENTS, text).map(|word| (line, word)).or(self.commented_ending);
                self.game.recorder.comment(text);
            }
            Line::Bookmark(name) => self.game.recorder.bookmark(name),
            Line::Summary => self.summary(line)?,
            Line::Variation(number) => {
                let number = number
                    .ok_or_else(|| fault(line, Cause::Expected("a move's number, as in 変化：12手")))?;
                // Where nothing has shown how moves are numbered, a number beyond the line does.
                let is_beyond = number as usize > self.game.recorder.steps();
                let offset = self.offset.unwrap_or(if is_beyond { self.played } else { 0 });
                self.close_line()?;
                self.game.vary(line, (number as usize).saturating_sub(offset))?;
            }
            Line::Header(..) | Line::Other if moves::mentioned(line) > 0 => return Err(fault(line, A_MOVE)),
            Line::Header(name, value) if !self.is_second_player(name) => {
                self.game.header(line, name, value)?;
            }
            Line::Other if has_ended && detect(line).is_none() => self.game.recorder.comment(line),
            Line::Other if !has_ended => return Err(fault(line, A_MOVE)),
            _ => return Err(fault(line, Cause::SecondGame)),
        }
        Ok(())
    }

    fn is_second_player(&self, name: &str) -> bool {
        is_player(name) && self.game.recorder.record().header(headers::japanese(name, false)).is_some()
    }

    fn moves(&mut self, mut item: Item<'a>, mut rest: Scanner<'a>) -> Parsed<'a> {
        loop {
            self.step(item)?;
            if rest.is_finished() || rest.peek() == Some('#') {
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
        if number.is_some_and(|number| !self.is_count(number, expected)) {
            let has_ended = self.game.ending().is_some();
            let cause = if has_ended {
                Cause::AfterEnding
            } else {
                Cause::Numbering(expected + self.offset.unwrap_or(0))
            };
            return Err(fault(text, cause));
        }
        match content {
            Content::End(_) if self.game.ending().is_some() => return Err(fault(text, Cause::AfterEnding)),
            Content::End(word) => self.game.end(text, word)?,
            Content::Move(spelled) => match spelled.in_full::<V>(self.game.recorder.last_move()) {
                Some((kind, mv)) => self.game.play(text, spelled.side, kind, mv)?,
                None => self.game.play_text(text, &spelled.for_rules())?,
            },
        }
        time.into_iter().for_each(|time| self.game.recorder.time(time));
        Ok(())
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
        let (count, verdict) = endings::read_summary(text, circumstances);
        // Programs differ on whether a foul counts as a move.
        let plies = self.game.recorder.plies();
        let legal = plies - usize::from(circumstances.after_foul);
        if count.is_some_and(|count| !self.is_count(count, plies) && !self.is_count(count, legal)) {
            self.game.findings.warn(text, Cause::MoveCount(plies));
        }
        match verdict {
            Verdict::Ending(ending) => self.game.conclude(text, ending)?,
            Verdict::Winner(winner) => self.game.conclude_for(text, Some(winner))?,
            Verdict::Unknown if moves::mentioned(text) > 0 => return Err(fault(text, Cause::AfterEnding)),
            Verdict::Unknown => self.game.recorder.comment(text),
            Verdict::Nothing => {}
        }
        Ok(())
    }
}
