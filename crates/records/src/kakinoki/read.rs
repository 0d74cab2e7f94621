use komadai_rules::{Setup, Variant, with_variant};

use super::endings::{self, Verdict};
use super::line::{Line, classify, is_player};
use super::moves::{self, Content, Item};
use super::start::Start;
use crate::problem::{Parsed, fault};
use crate::text::{Scanner, lines, split_before};
use crate::transcript::{Findings, Transcript};
use crate::{Cause, headers, setups};

const A_MOVE: Cause = Cause::Expected("a move, such as 1 ７六歩(77) or ▲７六歩, or a comment after *");

pub(crate) fn read<'a>(text: &'a str, findings: &mut Findings<'a>) -> Parsed<'a> {
    let (start, above, below) = read_start(text)?;
    let (variant, mut setup) = start.build()?;
    let is_drawn = !start.rows.is_empty();
    // The moves from a diagram may be numbered from 1, or on from those that led to it.
    let first_number = lines(below).next().and_then(|line| moves::item(&mut Scanner(line))?.number);
    if let Some(first @ 2..=setups::MOST_PLAYED) = first_number
        && is_drawn
        && setup.move_number == 1
    {
        setup.move_number = first;
    }
    let at = start.rows.first().copied().or(start.hands.iter().flatten().next().map(|hand| hand.0));
    with_variant!(variant, V => Reader::<V>::new(at.unwrap_or(text), setup, findings)?.read(above, below))
}

/// Gathers what the lines above the moves say of the start, and cuts the text below them.
fn read_start(text: &str) -> Parsed<'_, (Start<'_>, &str, &str)> {
    let mut start = Start::default();
    // A title above the header may mention a move. Anywhere lower, that is a move that cannot be read.
    let (mut suspect, mut is_below_heading) = (None, false);
    for line in lines(text) {
        let kind = classify(line);
        let is_repeated = match kind {
            Line::Moves | Line::Summary | Line::Variation(_) => {
                let (above, below) = split_before(text, line);
                let is_first = moves::item(&mut Scanner(line)).is_some_and(|item| item.number == Some(1));
                return suspect
                    .filter(|_| !is_first)
                    .map_or(Ok((start, above, below)), |line| Err(fault(line, A_MOVE)));
            }
            Line::Other if is_below_heading => return Err(fault(line, A_MOVE)),
            Line::Other | Line::Remark | Line::Comment(_) | Line::Bookmark(_) => {
                suspect = suspect.or((kind == Line::Other && moves::is_mentioned(line)).then_some(line));
                continue;
            }
            Line::Handicap(name) => start.name.replace((line, name)).is_some_and(|earlier| earlier.1 != name),
            Line::Hand(color, held) => start.hands[color.index()].replace((line, held)).is_some(),
            Line::Row => {
                start.rows.push(line);
                start.rows.len() > 9
            }
            Line::Turn(color) => start.turn.replace(color).is_some_and(|earlier| earlier != color),
            Line::Played(count, mover) => start.played.replace((count, mover)).is_some(),
            Line::Heading => std::mem::replace(&mut is_below_heading, true),
            Line::Frame => {
                start.frame = Some(line).filter(|line| line.ends_with(['+', '＋'])).or(start.frame);
                false
            }
            Line::Header(..) => false,
        };
        if is_repeated {
            return Err(fault(line, Cause::SecondGame));
        }
        suspect = None;
    }
    suspect.map_or(Ok((start, text, "")), |line| Err(fault(line, A_MOVE)))
}

struct Reader<'a, 'f, V: Variant> {
    game: Transcript<'a, 'f, V>,
    /// How many moves led to the start.
    played: usize,
    /// How much the record's numbers exceed a count from 1, once it has shown that.
    offset: Option<usize>,
}

impl<'a, 'f, V: Variant> Reader<'a, 'f, V> {
    fn new(at: &'a str, start: Setup, findings: &'f mut Findings<'a>) -> Parsed<'a, Self> {
        let played = start.move_number as usize - 1;
        let at = lines(at).next().unwrap_or(at);
        Ok(Reader { game: Transcript::begin(at, start, findings)?, played, offset: None })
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
        self.game.finish()
    }

    fn line(&mut self, line: &'a str) -> Parsed<'a> {
        let mut scanner = Scanner(line);
        if let Some(first) = moves::item(&mut scanner) {
            return self.moves(first, scanner);
        }
        let has_ended = self.game.ending().is_some();
        match classify(line) {
            Line::Remark => {}
            Line::Comment(text) => self.game.recorder.comment(text),
            Line::Bookmark(name) => self.game.recorder.bookmark(name),
            Line::Summary => self.summary(line)?,
            Line::Variation(number) => {
                let number = number
                    .ok_or_else(|| fault(line, Cause::Expected("a move's number, as in 変化：12手")))?;
                // Where nothing has shown how moves are numbered, a number beyond the line does.
                let is_beyond = number as usize > self.game.recorder.steps();
                let offset = self.offset.unwrap_or(if is_beyond { self.played } else { 0 });
                self.game.vary(line, (number as usize).saturating_sub(offset))?;
            }
            Line::Header(name, value) if !self.is_second_player(name) => {
                self.game.header(line, name, value)?;
            }
            Line::Other if has_ended && !moves::is_mentioned(line) => self.game.recorder.comment(line),
            Line::Other | Line::Moves => return Err(fault(line, A_MOVE)),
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
            Verdict::Unknown => self.game.recorder.comment(text),
            Verdict::Nothing => {}
        }
        Ok(())
    }
}
