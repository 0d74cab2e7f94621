use komadai_rules::{Color, Handicap, Outcome, Setup, Variant, VariantId, with_variant};

use super::tokens::{self, Token};
use super::{IN_COMMENTS, IN_TAGS, RESULTS, SETTINGS, Setting, TAGS, TIME_MARK};
use crate::problem::{At, Parsed, fault};
use crate::text::{Scanner, meaning, narrowed, trim, unescape};
use crate::transcript::{Findings, Transcript};
use crate::{Cause, Ending, Limit, setups};

/// Other programs' names for the games.
const VARIANTS: &[(&str, VariantId)] = &[
    ("standard", VariantId::Shogi),
    ("mini", VariantId::Minishogi),
    ("animal shogi", VariantId::Animal),
    ("dobutsu", VariantId::Animal),
];

/// A token, its text, and for an opening bracket how many tokens lie before its closing one.
type Part<'a> = (&'a str, Token<'a>, usize);

pub(crate) fn read<'a>(text: &'a str, findings: &mut Findings<'a>) -> Parsed<'a> {
    let mut scanner = Scanner(text);
    loop {
        let (tags, parts) = split_game(&mut scanner)?;
        let Some(&(at, ..)) = tags.first().or(parts.first()) else { return Ok(()) };
        let (variant, start) = read_start(&tags, &parts, findings)?;
        let at = setting(&tags, Setting::Sfen).map_or(at, |(at, _)| at);
        with_variant!(variant, V => read_game::<V>(at, start, &tags, &parts, findings))?;
    }
}

/// The tags and the moves of the next game, which ends where another's tags begin.
fn split_game<'a>(scanner: &mut Scanner<'a>) -> Parsed<'a, (Vec<Part<'a>>, Vec<Part<'a>>)> {
    let (mut tags, mut parts, mut open) = (Vec::new(), Vec::<Part>::new(), Vec::new());
    let (mut ahead, mut has_moves) = (*scanner, false);
    while let Some((at, token)) = tokens::next(&mut ahead)? {
        match token {
            Token::Tag(..) if has_moves => break,
            Token::Tag(..) if tags.len() == 2 * Limit::Headers.most() => {
                return Err(fault(at, Limit::Headers));
            }
            Token::Open if open.len() == Limit::Nesting.most() => return Err(fault(at, Limit::Nesting)),
            Token::Open => open.push(parts.len()),
            Token::Close => {
                let opened = open.pop().ok_or_else(|| fault(at, Cause::Expected("a ( before this )")))?;
                parts[opened].2 = parts.len() - opened - 1;
            }
            _ => {}
        }
        has_moves |= !matches!(token, Token::Tag(..) | Token::Comment(_));
        if matches!(token, Token::Tag(..)) { &mut tags } else { &mut parts }.push((at, token, 0));
        *scanner = ahead;
    }
    open.last().map_or(Ok(()), |&opened| {
        Err(fault(parts[opened].0, Cause::Expected("a ) to close this variation")))
    })?;
    Ok((tags, parts))
}

fn setting<'a>(tags: &[Part<'a>], wanted: Setting) -> Option<(&'a str, &'a str)> {
    tags.iter().find_map(|&(at, token, _)| match token {
        Token::Tag(name, value) if meaning(SETTINGS, name) == Some(wanted) && !trim(value).is_empty() => {
            Some((at, trim(value)))
        }
        _ => None,
    })
}

fn read_start<'a>(
    tags: &[Part<'a>],
    parts: &[Part<'a>],
    findings: &mut Findings<'a>,
) -> Parsed<'a, (VariantId, Setup)> {
    let variant = |(at, name): (&'a str, &str)| {
        name.parse().ok().or(meaning(VARIANTS, name)).ok_or_else(|| fault(at, Cause::UnknownStart))
    };
    let named = setting(tags, Setting::Variant).map(variant).transpose()?;
    let is_even = |name: &str| ["even", "none", "平手"].iter().any(|even| even.eq_ignore_ascii_case(name));
    match (
        setting(tags, Setting::Sfen),
        setting(tags, Setting::Handicap).filter(|(_, name)| !is_even(name)),
        named,
    ) {
        (Some((at, sfen)), ..) => setups::of_sfen(sfen, named).at(at),
        (None, Some((at, name)), _) => {
            let variant = named.unwrap_or_default();
            let start = with_variant!(variant, V => Handicap::named::<V>(&narrowed(name)).map(setups::of_handicap::<V>));
            Ok((variant, start.ok_or_else(|| fault(at, Cause::UnknownStart))?))
        }
        (None, None, Some(variant)) => Ok((variant, setups::usual(variant))),
        (None, None, None) => Ok(setups::for_first_move(
            parts.iter().find(|part| part.1 == Token::Move).map(|part| part.0),
            findings,
        )),
    }
}

fn read_game<'a, V: Variant>(
    at: &'a str,
    start: Setup,
    tags: &[Part<'a>],
    parts: &[Part<'a>],
    findings: &mut Findings<'a>,
) -> Parsed<'a> {
    let numbering =
        Numbering { played: start.move_number as usize - 1, white_first: start.turn == Color::White };
    let mut reader = Reader { game: Transcript::<V>::begin(at, start, findings)?, numbering };
    for &(at, token, _) in tags {
        if let Token::Tag(name, value) = token
            && meaning(SETTINGS, name).is_none()
        {
            reader.game.header(at, meaning(TAGS, name).unwrap_or(name), &unescape(value, IN_TAGS))?;
        }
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

struct Reader<'a, 'f, V: Variant> {
    game: Transcript<'a, 'f, V>,
    numbering: Numbering,
}

impl<'a, V: Variant> Reader<'a, '_, V> {
    /// A line to its end, and then its variations from the latest back.
    fn line(
        &mut self,
        mut parts: &[Part<'a>],
        tagged_result: Option<(&'a str, Option<Color>)>,
    ) -> Parsed<'a> {
        let (first, mut branches) = (self.game.recorder.steps() + 1, Vec::new());
        while let [(at, token, length), rest @ ..] = parts {
            let steps = self.game.recorder.steps();
            parts = rest;
            match *token {
                Token::Open if steps < first => return Err(fault(at, Cause::NothingToVary)),
                Token::Open => {
                    branches.push((*at, steps, &rest[..*length]));
                    parts = &rest[length + 1..];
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
            (Token::Move, _) => game.play_text(at, at)?,
            (Token::End(word), _) => game.end(at, word)?,
            (Token::Result(winner), Some(Ending::Result(Outcome { reason, .. }))) => {
                game.recorder.end(Ending::Result(Outcome { winner, reason })).at(at)?;
            }
            (Token::Result(Some(winner)), Some(Ending::Forfeit(_))) => {
                game.recorder.end(Ending::Forfeit(winner)).at(at)?;
            }
            (Token::Result(winner), _) => game.conclude_for(at, winner)?,
            (Token::Judgement, _) => game.recorder.comment(at),
            (Token::Comment(text), _) => self.comment(text),
            _ => {}
        }
        Ok(())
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
