use std::time::Duration;

use komadai_family::Rules;
use komadai_rules::{Color, Kind, Move, SetupError, Shogi, Square};

use super::start::Start;
use super::{KEYWORDS, floodgate, kind, side, square, wars, word};
use crate::findings::Findings;
use crate::problem::{At, Parsed, fault};
use crate::text::{Scanner, is_blank, meaning, narrowed, split_line, trim, unescape};
use crate::transcript::Transcript;
use crate::{Cause, Expectation, Limit, headers, lishogi, mentions};

const A_STATEMENT: Cause = Cause::Expected(Expectation::CsaStatement);

type Game<'a, 'f> = Transcript<'a, 'f>;

#[derive(Clone, Copy)]
enum Statement<'a> {
    Version,
    /// `' …`, which programs are to skip.
    Remark(&'a str),
    /// `'* …`.
    Comment(&'a str),
    Player(Color, &'a str),
    Header(&'a str, &'a str),
    Position,
    Turn(Color),
    Move(Written),
    Time(Duration),
    /// `L599`: the time that the mover has left, as Shogi Wars gives it.
    Left(Duration),
    End(&'a str),
    Separator,
    Other,
}

/// `+7776FU`, where the piece is named as it is after the move.
#[derive(Clone, Copy)]
struct Written {
    side: Color,
    from: Option<Square>,
    to: Square,
    kind: Kind,
}

impl Written {
    #[inline(always)]
    fn read(text: &[u8]) -> Option<Written> {
        let &[sign, from_file, from_rank, file, rank, first, second] = text else { return None };
        let from = square(from_file, from_rank);
        let written =
            Written { side: side(sign)?, from, to: square(file, rank)?, kind: kind(&[first, second])? };
        (from.is_some() || [from_file, from_rank] == *b"00").then_some(written)
    }

    #[inline(always)]
    fn play<'a>(self, at: &'a str, game: &mut Game<'a, '_>) -> Parsed<'a> {
        let position = game.recorder.position();
        let (rules, position) =
            (position.rules(), position.on_bitboards::<Shogi>().expect("CSA has only shogi"));
        let (kind, mv) = match self.from {
            None => (self.kind, Move::drop(self.kind, self.to)),
            Some(from) => {
                let there = position.piece_at(from).map_or(self.kind, |piece| piece.kind);
                let promotes = (there != self.kind) & (there == self.kind.unpromoted());
                (if promotes { there } else { self.kind }, Move::board(from, self.to, promotes))
            }
        };
        game.play(at, Some(self.side), rules.kind_of(kind), mv.into())
    }
}

/// The first statement of `text` with its own text, and what follows. A comma ends one that has no free text.
fn split_statement(text: &str) -> Option<(&str, Statement<'_>, &str)> {
    let ends_word = |letter| is_blank(letter) || matches!(letter, ',' | '，');
    let text = text.trim_start_matches(ends_word);
    let mut scanner = Scanner(text);
    let first = scanner.take(Some)?;
    let (own, rest) = match first {
        '\'' | 'N' | '$' => split_line(text),
        // Shogi Wars puts tabs between moves, and a page turns them into spaces.
        '+' | '-' | 'L' => text.split_at(text.find(ends_word).unwrap_or(text.len())),
        _ => text.split_at(text.find(['\n', '\r', ',', '，']).unwrap_or(text.len())),
    };
    let own = trim(own);
    let mut scanner = Scanner(&own[text.len() - scanner.0.len()..]);
    let sign = |letter| side(u8::try_from(letter).ok()?);
    let statement = match first {
        '\'' if scanner.eat('*') => Some(Statement::Comment(scanner.0)),
        '\'' => Some(Statement::Remark(scanner.0)),
        'N' => scanner.take(sign).map(|color| Statement::Player(color, scanner.0)),
        '$' => {
            scanner.0.split_once([':', '：']).map(|(name, value)| Statement::Header(trim(name), trim(value)))
        }
        'V' => (scanner.duration().is_some() && scanner.is_finished()).then_some(Statement::Version),
        'P' => Some(Statement::Position),
        'T' => scanner.duration().filter(|_| scanner.is_finished()).map(Statement::Time),
        'L' => scanner.duration().filter(|_| scanner.is_finished()).map(Statement::Left),
        '%' => Some(Statement::End(scanner.0)),
        'S' | 'G' | 'D' => wars::ending(own).map(|_| Statement::End(own)),
        '/' => scanner.is_finished().then_some(Statement::Separator),
        _ if scanner.is_finished() => sign(first).map(Statement::Turn),
        _ => Written::read(narrowed(own).as_bytes()).map(Statement::Move),
    };
    Some((own, statement.unwrap_or(Statement::Other), rest))
}

pub(crate) fn could_begin(line: &str) -> bool {
    split_statement(line).is_some_and(|(own, statement, _)| match statement {
        Statement::Version | Statement::Player(..) | Statement::Header(..) | Statement::Move(_) => true,
        // A damaged statement is to be refused, and not taken for a title.
        _ => {
            let digits = |bytes: &[u8]| bytes.iter().all(u8::is_ascii_digit);
            match narrowed(own).as_bytes() {
                [b'P', b'I', rest @ ..] => rest.trim_ascii().first().is_none_or(u8::is_ascii_digit),
                [b'P', b'1'..=b'9', rest @ ..] => matches!(rest.trim_ascii(), [b'+' | b'-' | b'*', ..]),
                [b'P', b'+' | b'-', file, rank, b'A'..=b'Z', ..] => digits(&[*file, *rank]),
                [b'+' | b'-', rest @ ..] => rest.len() < 8 && rest.get(..3).is_some_and(digits),
                _ => false,
            }
        }
    })
}

pub(crate) fn read<'a>(mut text: &'a str, findings: &mut Findings<'a>) -> Parsed<'a> {
    while let Some(mut game) = read_start(&mut text, findings)? {
        read_moves(&mut text, &mut game)?;
        game.finish()?;
    }
    Ok(())
}

/// The statement with which the second game begins.
pub(crate) fn second_game(text: &str) -> Option<&str> {
    let [mut has_begun, mut has_position, mut has_play, mut follows_bare_ending] = [false; 4];
    for (at, statement, rest) in std::iter::successors(split_statement(text), |it| split_statement(it.2)) {
        let begins = match statement {
            Statement::Separator => has_begun,
            Statement::Version => has_play || has_position,
            Statement::Player(..) => has_play,
            Statement::Position => has_play && (at.starts_with("PI") || at.starts_with("P1")),
            Statement::Header(name, _) => has_play && name != "END_TIME" && begins_game(rest),
            Statement::Move(_) => follows_bare_ending,
            _ => false,
        };
        if begins {
            return Some(at);
        }
        has_begun |=
            !matches!(statement, Statement::Separator | Statement::Remark(_) | Statement::Comment(_));
        has_position |= matches!(statement, Statement::Position);
        has_play |= matches!(statement, Statement::Move(_) | Statement::End(_));
        follows_bare_ending = matches!(statement, Statement::End(_)) && !at.starts_with(['%', '％']);
    }
    None
}

/// Reads as far as a game's first move. There is no game if only remarks are left.
fn read_start<'a, 'f>(
    text: &mut &'a str,
    findings: &'f mut Findings<'a>,
) -> Parsed<'a, Option<Game<'a, 'f>>> {
    let (mut start, mut turn, mut has_moves) = (Start::default(), None, false);
    let (mut first, mut position_at) = (None, None);
    let mut headers = Vec::new();
    while let Some((at, statement, rest)) = split_statement(text) {
        match statement {
            Statement::Remark(_) => {}
            Statement::Comment(comment) => findings.add_to_title(comment),
            Statement::Separator if first.is_none() => {}
            Statement::Version if !start.is_given() => first = first.or(Some(at)),
            Statement::Player(..) | Statement::Header(..) if headers.len() < 2 * Limit::Headers.most() => {
                headers.push((at, statement));
                first = first.or(Some(at));
            }
            Statement::Player(..) | Statement::Header(..) => return Err(fault(at, Limit::Headers)),
            Statement::Position if turn.is_none() => {
                start.read(&narrowed(at).as_bytes()[1..]).at(at)?;
                (first, position_at) = (first.or(Some(at)), position_at.or(Some(at)));
            }
            Statement::Turn(color) if turn.is_none() => turn = Some(color),
            Statement::Move(Written { side, .. }) => {
                (turn, first, has_moves) = (turn.or(Some(side)), first.or(Some(at)), true);
                break;
            }
            Statement::End(_) | Statement::Separator | Statement::Version if first.is_some() => break,
            _ => {
                return Err(fault(at, Cause::Expected(Expectation::CsaOrder)));
            }
        }
        *text = rest;
    }
    let Some(at) = position_at.or(first) else { return Ok(None) };
    if !start.is_given() && !has_moves {
        return Err(fault(at, Cause::Expected(Expectation::CsaPosition)));
    }
    if !start.is_given() && turn == Some(Color::White) {
        return Err(fault(at, Cause::Expected(Expectation::CsaHandicap)));
    }
    let turn = turn.ok_or_else(|| fault(at, Cause::Expected(Expectation::CsaSideToMove)))?;
    let setup = start.build(turn).at(at)?;
    let widen = |error: SetupError| error.map(|kind| Rules::default().kind_of(kind), Into::into);
    let validate = |waivers| setup.validate_waiving::<Shogi>(waivers).map(Into::into).map_err(widen);
    let mut game = Transcript::begin_with(at, &validate, findings)?;
    headers.into_iter().try_for_each(|(at, statement)| header(at, statement, &mut game))?;
    Ok(Some(game))
}

fn header<'a>(at: &'a str, statement: Statement, game: &mut Game<'a, '_>) -> Parsed<'a> {
    match statement {
        Statement::Player(color, name) => {
            // A name runs to the end of its line, and so would take in a game that is written on one.
            if name.contains(",PI") || name.contains(",N-") {
                game.findings.warn(at, Cause::PlayInTitle);
            }
            game.recorder.player(color, name).at(at)
        }
        Statement::Header("NOTE", note) => game.header(at, headers::NOTE, &unescape(note, &['\n'])),
        Statement::Header(name, value) => game.header(at, meaning(KEYWORDS, name).unwrap_or(name), value),
        _ => Ok(()),
    }
}

/// Reads to the end of a game. Files that were simply joined have no separator between theirs.
fn read_moves<'a>(text: &mut &'a str, game: &mut Game<'a, '_>) -> Parsed<'a> {
    let mut clocks = [None::<Duration>; 2];
    loop {
        read_plain_moves(text, game)?;
        let Some((at, statement, rest)) = split_statement(text) else { return Ok(()) };
        let has_ended = game.ending().is_some();
        match statement {
            Statement::Move(written) => written.play(at, game)?,
            Statement::Time(time) => game.recorder.time(time),
            Statement::Left(left) => {
                let before = clocks[(!game.recorder.position().turn()).index()].replace(left);
                before.into_iter().for_each(|before| game.recorder.time(before.saturating_sub(left)));
            }
            Statement::Comment(comment) => game.comment(comment),
            Statement::End(name) => {
                let name = narrowed(name);
                let ending = word(&name).map(|word| game.recorder.circumstances().meaning(word));
                let ending = ending.or_else(|| wars::ending(&name));
                game.conclude(at, ending.ok_or(Cause::Expected(Expectation::CsaEnding)).at(at)?)?;
                // Shogi Wars has nothing but its bare word between one game's moves and the next's.
                if !at.starts_with(['%', '％'])
                    && matches!(split_statement(rest), Some((_, Statement::Move(_), _)))
                {
                    *text = rest;
                    return Ok(());
                }
            }
            Statement::Remark(remark)
                if let Some(ending) = lishogi::ending(remark).filter(|_| !has_ended && is_last(rest)) =>
            {
                game.conclude(at, ending)?;
            }
            Statement::Remark(remark) if mentions::is_csa_move(remark) => {
                game.findings.warn(at, Cause::PlayInRemark);
            }
            Statement::Remark(remark) => floodgate::read_remark(remark, game)?,
            Statement::Separator | Statement::Version | Statement::Player(..) => return Ok(()),
            Statement::Position if has_ended || at.starts_with("PI") || at.starts_with("P1") => return Ok(()),
            Statement::Header(name, _) if name != "END_TIME" && begins_game(rest) => {
                return Ok(());
            }
            Statement::Header(..) => header(at, statement, game)?,
            Statement::Position | Statement::Turn(_) | Statement::Other => {
                return Err(fault(at, A_STATEMENT));
            }
        }
        *text = rest;
    }
}

/// Whether no move or ending comes next.
fn is_last(text: &str) -> bool {
    !matches!(
        split_statement(text),
        Some((_, Statement::Move(_) | Statement::End(_) | Statement::Remark(_), _))
    )
}

/// Whether the next few headers, if any, lead to a name or a position.
fn begins_game(text: &str) -> bool {
    let statements = std::iter::successors(split_statement(text), |(_, _, rest)| split_statement(rest));
    let mut kinds = statements.take(2 * KEYWORDS.len()).map(|(_, statement, _)| statement);
    let next = kinds.find(|statement| !matches!(statement, Statement::Header(..) | Statement::Remark(_)));
    matches!(next, Some(Statement::Player(..) | Statement::Position))
}

/// Takes moves and whole seconds for as long as they are written as programs write them. That is nearly
/// all of a file, and needs no search for the end of a statement.
fn read_plain_moves<'a>(text: &mut &'a str, game: &mut Game<'a, '_>) -> Parsed<'a> {
    let is_end = |byte: u8| matches!(byte, b'\n' | b'\r' | b',');
    let (bytes, mut at) = (text.as_bytes(), 0);
    loop {
        match bytes[at..] {
            [b'+' | b'-', _, _, _, _, _, _, end, ..]
                if is_end(end)
                    && let Some(written) = Written::read(&bytes[at..at + 7]) =>
            {
                written.play(&text[at..at + 7], game)?;
                at += 8;
            }
            [b'T', a, b, c, d, ..]
                if let Some((digits, seconds)) = small_number([a, b, c, d])
                    && is_end(bytes[at + 1 + digits]) =>
            {
                game.recorder.time(Duration::from_secs(seconds.into()));
                at += digits + 2;
            }
            [end, ..] if is_end(end) => at += 1,
            _ => break,
        }
    }
    *text = &text[at..];
    Ok(())
}

/// The length and the value of a number of up to three digits. How many there are cannot be predicted, so
/// this does not branch on it.
#[inline(always)]
fn small_number(bytes: [u8; 4]) -> Option<(usize, u32)> {
    let values = u32::from_le_bytes(bytes) ^ 0x3030_3030;
    let not_digits = (values | values.wrapping_add(0x0606_0606)) & 0xf0f0_f0f0;
    let length = not_digits.trailing_zeros() / 8;
    let [_, hundreds, tens, units] = values.wrapping_shl(32 - 8 * length).to_le_bytes().map(u32::from);
    (1..=3).contains(&length).then_some((length as usize, 100 * hundreds + 10 * tens + units))
}
