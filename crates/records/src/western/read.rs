use komadai_family::{Color, Outcome, ParseMoveError, Rules, Setup};

use super::tokens::{self, Token};
use super::{IN_COMMENTS, IN_TAGS, OTHER_MATES, RESULTS, SETTINGS, Setting, TAGS, TIME_MARK};
use crate::ending::{Circumstances, Word};
use crate::findings::Findings;
use crate::handicaps::Start;
use crate::problem::{At, Parsed, fault};
use crate::text::{Scanner, lines, meaning, narrowed, split_before, trim, unescape, words};
use crate::transcript::Transcript;
use crate::{Cause, Ending, Expectation, Limit, handicaps, headers, japanese, mentions, names, setups};

/// Its number, itself, a judgement, a time, a comment and two brackets.
const PARTS_A_MOVE: usize = 7;

#[derive(Clone, Copy)]
struct Part<'a> {
    at: &'a str,
    token: Token<'a>,
    /// For an opening bracket, how many parts lie before its closing one.
    length: usize,
}

/// A tag's text, name and value.
type Tag<'a> = (&'a str, &'a str, &'a str);

pub(crate) fn read<'a>(text: &'a str, findings: &mut Findings<'a>) -> Parsed<'a> {
    let mut scanner = Scanner(text);
    loop {
        let (tags, parts) = split_game(&mut scanner)?;
        let Some(at) = tags.first().map(|tag| tag.0).or(parts.first().map(|part| part.at)) else {
            return Ok(());
        };
        let start = read_start(&tags, &parts, findings)?;
        let named = setting(&tags, Setting::Sfen).or(setting(&tags, Setting::Handicap));
        let at = named.map_or(at, |(at, _)| at);
        start.read(at, findings, |setup, findings| read_game(at, setup, &tags, &parts, findings))?;
    }
}

/// The line with which the second game begins: a tag below moves, or a first move below a result.
pub(crate) fn second_game(text: &str) -> Option<&str> {
    let (mut has_moves, mut has_result) = (false, false);
    let mut rest = text;
    while let Some(line) = lines(rest).next() {
        let from_here = split_before(text, line).1;
        rest = &from_here[line.len()..];
        if tokens::is_tag(line) {
            // One with nothing after it may be the result of the moves above.
            if has_moves && lines(rest).next().is_some() {
                return Some(line);
            }
        } else if has_result && tokens::has_first_move(line) {
            return Some(line);
        } else {
            let last = narrowed(words(line).last().unwrap_or_default());
            has_result = last == "*" || meaning(RESULTS, &last).is_some();
            has_moves |= has_result || !line.starts_with(['{', ';', '}']);
            // A comment may hold any lines. One that is never closed must not take in the games after its own.
            if braces(line).last().is_some_and(|at| line[at..].starts_with('{'))
                && let Some(next) = braces(rest).next().filter(|&at| rest[at..].starts_with('}'))
            {
                (rest, has_result) = (&rest[next..], false);
            }
        }
    }
    None
}

/// Where the braces are that no backslash guards.
fn braces(text: &str) -> impl Iterator<Item = usize> {
    let is_guarded = |at: usize| text[..at].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1;
    memchr::memchr2_iter(b'{', b'}', text.as_bytes()).filter(move |&at| !is_guarded(at))
}

/// The tags and the moves of the next game. Another begins with tags after moves, or moves after a result.
fn split_game<'a>(scanner: &mut Scanner<'a>) -> Parsed<'a, (Vec<Tag<'a>>, Vec<Part<'a>>)> {
    let (mut tags, mut parts, mut open) = (Vec::new(), Vec::<Part>::new(), Vec::new());
    let (mut ahead, mut has_moves, mut has_result) = (*scanner, false, false);
    let mut moves = 0;
    while let Some((at, token)) = tokens::next(&mut ahead)? {
        moves += usize::from(token == Token::Move);
        if moves > Limit::Tree.most() || parts.len() > PARTS_A_MOVE * Limit::Tree.most() {
            return Err(fault(at, Limit::Tree));
        }
        let is_set = |name| meaning(SETTINGS, name).is_some_and(|again| setting(&tags, again).is_some());
        match token {
            // A result below the moves, with nothing after it, is theirs.
            Token::Tag(name, _)
                if has_moves
                    && (meaning(SETTINGS, name) != Some(Setting::Result)
                        || is_set(name)
                        || !trim(ahead.0).is_empty()) =>
            {
                break;
            }
            Token::Number(1) | Token::Move if has_result && open.is_empty() => break,
            Token::Tag(name, _) if is_set(name) => {
                return Err(fault(at, Cause::Expected(Expectation::TagOnce)));
            }
            // The game before had no moves.
            Token::Tag(name, _)
                if follows_blank_line(scanner.0, at) && tags.iter().any(|tag| tag.1 == name) =>
            {
                break;
            }
            Token::Tag(..) if tags.len() == 2 * Limit::Headers.most() => {
                return Err(fault(at, Limit::Headers));
            }
            Token::Tag(name, value) => tags.push((at, name, value)),
            Token::Open if open.len() == Limit::Nesting.most() => return Err(fault(at, Limit::Nesting)),
            Token::Open => open.push(parts.len()),
            Token::Close => {
                let opened =
                    open.pop().ok_or_else(|| fault(at, Cause::Expected(Expectation::VariationStart)))?;
                parts[opened].length = parts.len() - opened - 1;
            }
            Token::Result(_) | Token::Unfinished => has_result |= open.is_empty(),
            _ => {}
        }
        if !matches!(token, Token::Tag(..)) {
            has_moves |= !matches!(token, Token::Comment(_));
            parts.push(Part { at, token, length: 0 });
        }
        *scanner = ahead;
    }
    match open.last() {
        Some(&opened) => Err(fault(parts[opened].at, Cause::Expected(Expectation::VariationEnd))),
        None => Ok((tags, parts)),
    }
}

fn follows_blank_line(text: &str, token: &str) -> bool {
    split_before(text, token).0.matches('\n').nth(1).is_some()
}

/// The text and the value of a tag that is no header.
fn setting<'a>(tags: &[Tag<'a>], wanted: Setting) -> Option<(&'a str, &'a str)> {
    let is_wanted = |tag: &&Tag| meaning(SETTINGS, tag.1) == Some(wanted) && !trim(tag.2).is_empty();
    tags.iter().find(is_wanted).map(|&(at, _, value)| (at, trim(value)))
}

/// The side that `☗P-76` is marked with, and the rest.
fn without_side(text: &str) -> (Option<Color>, &str) {
    let mut scanner = Scanner(text);
    (japanese::side(&mut scanner), scanner.0)
}

fn is_even(handicap: &str) -> bool {
    ["even", "none", "平手"].iter().any(|even| even.eq_ignore_ascii_case(handicap))
}

fn read_start<'a>(tags: &[Tag<'a>], parts: &[Part<'a>], findings: &mut Findings<'a>) -> Parsed<'a, Start> {
    let expected = findings.expected;
    let variant = |(at, name): (&'a str, &str)| {
        names::game(name, expected).ok_or_else(|| fault(at, Cause::UnknownStart))
    };
    let named = setting(tags, Setting::Variant).map(variant).transpose()?;

    match (
        setting(tags, Setting::Sfen),
        setting(tags, Setting::Handicap).filter(|(_, name)| !is_even(name)),
        named,
    ) {
        (Some((at, sfen)), _, Some(rules)) => setups::of_sfen(sfen, rules).map(Start::from).at(at),
        (Some((at, sfen)), _, None) => setups::of_bare_sfen(sfen, expected).map(Start::from).at(at),
        (None, Some((at, name)), _) => {
            let rules = named.unwrap_or_default();
            let start = match rules.handicap(&narrowed(name)) {
                known if rules == Rules::default() => {
                    handicaps::named(known.map_or(name, |it| it.japanese), false)
                }
                known => known.map(|known| setups::known(rules, known.sfen).into()),
            };
            start.ok_or_else(|| fault(at, Cause::UnknownStart))
        }
        (None, None, Some(rules)) => Ok(Setup::start(rules).into()),
        (None, None, None) => {
            let first = parts.iter().find(|part| part.token == Token::Move);
            Ok(setups::for_first_move(first.map(|part| without_side(part.at).1), findings).into())
        }
    }
}

fn read_game<'a>(
    at: &'a str,
    start: Setup,
    tags: &[Tag<'a>],
    parts: &[Part<'a>],
    findings: &mut Findings<'a>,
) -> Parsed<'a> {
    let rules = start.rules();
    let numbering =
        Numbering { played: start.move_number as usize - 1, white_first: start.turn == Color::White };
    let mut reader = Reader { game: Transcript::begin(at, start, findings)?, numbering };
    for &(at, name, value) in tags {
        let value = unescape(value, IN_TAGS);
        // A setting that says something other than what is understood is kept as a header.
        let header = match meaning(SETTINGS, name) {
            None => meaning(TAGS, name).unwrap_or(name),
            Some(Setting::Handicap)
                if !is_even(trim(&value)) && rules.handicap(&narrowed(trim(&value))).is_none() =>
            {
                headers::HANDICAP
            }
            Some(Setting::Result)
                if !matches!(trim(&value), "*" | "?")
                    && meaning(RESULTS, &narrowed(trim(&value))).is_none() =>
            {
                "結果"
            }
            Some(_) => continue,
        };
        reader.game.header(at, header, &value)?;
    }
    let result = setting(tags, Setting::Result)
        .and_then(|(at, result)| Some((at, meaning(RESULTS, &narrowed(result))?)));
    reader.line(parts, result)?;
    reader.game.finish()
}

struct Numbering {
    played: usize,
    white_first: bool,
}

impl Numbering {
    /// Shogi players number each move and chess players each pair, from 1 or on from a position's number.
    fn allows(&self, written: u32, step: usize) -> bool {
        let pairs =
            |step: usize| [step, step.div_ceil(2), (step + usize::from(self.white_first)).div_ceil(2)];
        pairs(step).contains(&(written as usize)) || pairs(step + self.played).contains(&(written as usize))
    }
}

struct Reader<'a, 'f> {
    game: Transcript<'a, 'f>,
    numbering: Numbering,
}

impl<'a> Reader<'a, '_> {
    /// A line to its end, and then its variations from the latest back.
    fn line(
        &mut self,
        mut parts: &[Part<'a>],
        tagged_result: Option<(&'a str, Option<Color>)>,
    ) -> Parsed<'a> {
        let (first, mut branches) = (self.game.recorder.steps() + 1, Vec::new());
        while let [Part { at, token, length }, rest @ ..] = parts {
            let steps = self.game.recorder.steps();
            parts = rest;
            match *token {
                Token::Open if steps < first => return Err(fault(at, Cause::NothingToVary)),
                Token::Open => {
                    branches.push((*at, steps, &rest[..*length]));
                    parts = &rest[length + 1..];
                }
                Token::End(word) if let [Part { token: Token::Result(winner), .. }, after @ ..] = rest => {
                    self.end_with_result(at, word, *winner)?;
                    parts = after;
                }
                token => self.step(at, token)?,
            }
        }
        if let Some((at, winner)) = tagged_result {
            self.game.conclude_for(at, winner)?;
        }
        for alternatives in branches.chunk_by(|a, b| a.1 == b.1).rev() {
            for &(at, number, variation) in alternatives {
                self.game.vary(at, number)?;
                self.line(variation, None)?;
            }
        }
        Ok(())
    }

    fn step(&mut self, at: &'a str, token: Token<'a>) -> Parsed<'a> {
        let (step, game) = (self.game.recorder.steps() + 1, &mut self.game);
        match (token, game.ending()) {
            (Token::Number(_) | Token::End(_), Some(_)) => return Err(fault(at, Cause::AfterEnding)),
            (Token::Number(number), _) if !self.numbering.allows(number, step) => {
                return Err(fault(at, Cause::Numbering(step)));
            }
            (Token::Move, ending) => match without_side(at) {
                (Some(side), _) if side != game.recorder.position().turn() && ending.is_none() => {
                    return Err(fault(at, ParseMoveError::WrongSide));
                }
                (_, text) => game.play_text(at, text)?,
            },
            (Token::Time(time), _) => game.recorder.time(time),
            (Token::End(word), _) => game.end(at, word)?,
            (Token::Result(winner), _) => game.conclude_for(at, winner)?,
            (Token::Judgement, _) => game.recorder.comment(at),
            (Token::Comment(text), _) => {
                if !at.starts_with(['{', '｛']) && mentions::has_any(text) {
                    game.findings.warn(text, Cause::PlayInTitle);
                }
                self.comment(text);
            }
            _ => {}
        }
        Ok(())
    }

    /// Together they say all, whatever the board shows.
    fn end_with_result(&mut self, at: &'a str, word: Word, winner: Option<Color>) -> Parsed<'a> {
        if self.game.ending().is_some() {
            return Err(fault(at, Cause::AfterEnding));
        }
        let named = meaning(OTHER_MATES, &narrowed(at));
        let ending = match (
            Circumstances { by_rule: None, ..self.game.recorder.circumstances() }.meaning(word),
            winner,
        ) {
            (Ending::Result(plain), _) => {
                Ending::Result(Outcome { winner, reason: named.unwrap_or(plain.reason) })
            }
            (Ending::Forfeit(_), Some(winner)) => Ending::Forfeit(winner),
            _ => return self.game.conclude_for(at, winner),
        };
        self.game.conclude(at, ending)
    }

    fn comment(&mut self, text: &str) {
        let mut scanner = Scanner(text);
        let time = scanner.attempt(|ahead| {
            ahead.0 = ahead.skip_blanks().0.strip_prefix(TIME_MARK)?;
            ahead.duration().filter(|_| ahead.skip_blanks().eat(']'))
        });
        time.into_iter().for_each(|time| self.game.recorder.time(time));
        if time.is_none() || !trim(scanner.0).is_empty() {
            // One space after the brace is only layout.
            self.game
                .recorder
                .comment(&unescape(scanner.0.strip_prefix(' ').unwrap_or(scanner.0), IN_COMMENTS));
        }
    }
}
