//! Western move text, cut into its parts.

use std::time::Duration;

use komadai_family::Color;

use super::{BANNERS, RESULTS, WORDS};
use crate::ending::Word;
use crate::mentions::western_shape;
use crate::problem::{Parsed, fault};
use crate::text::{Scanner, meaning, narrowed, split_line, trim};
use crate::{Cause, Expectation, japanese, paste};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    /// A name, and a value that is still escaped.
    Tag(&'a str, &'a str),
    Number(u32),
    Move,
    /// Such as `!?`, or PGN's `$5`.
    Judgement,
    /// Still escaped.
    Comment(&'a str),
    /// `(00:09 / 00:00:09)`, as Shogidokoro writes it.
    Time(Duration),
    Open,
    Close,
    End(Word),
    Result(Option<Color>),
    /// `*`.
    Unfinished,
}

/// The next token and its text.
pub(super) fn next<'a>(scanner: &mut Scanner<'a>) -> Parsed<'a, Option<(&'a str, Token<'a>)>> {
    skip_separators(scanner);
    let start = *scanner;
    if let Some(time) = scanner.move_time() {
        return Ok(Some((scanner.since(start), Token::Time(time))));
    }
    let expected = |what| fault(start.0, Cause::Expected(what));
    let Some(first) = scanner.take(Some) else { return Ok(None) };
    let token = match first {
        '(' => Token::Open,
        ')' => Token::Close,
        '[' => tag(scanner).ok_or_else(|| expected(Expectation::Tag))?,
        '{' => Token::Comment(until(scanner, '}').ok_or_else(|| expected(Expectation::CommentEnd))?),
        ';' => {
            let comment;
            (comment, scanner.0) = split_line(scanner.0);
            Token::Comment(comment)
        }
        '!' | '?' | '$' => {
            scanner.take_while(|letter| {
                if first == '$' { letter.is_ascii_digit() } else { matches!(letter, '!' | '?') }
            });
            Token::Judgement
        }
        _ => {
            *scanner = start;
            scanner.attempt(number).or_else(|| scanner.attempt(banner)).unwrap_or_else(|| word(scanner))
        }
    };
    Ok(Some((scanner.since(start), token)))
}

/// Passes over all that only stands between tokens.
fn skip_separators(scanner: &mut Scanner) {
    loop {
        let before = scanner.0.len();
        scanner
            .take_while(|letter| matches!(letter, ' ' | '.' | '…' | '#' | '」' | '』' | '】' | '”' | '。'));
        paste::skip_lead_in(scanner);
        scanner.attempt(|ahead| (ahead.eat(';') && play_goes_on(*ahead)).then_some(()));
        if scanner.0.len() == before {
            return;
        }
    }
}

/// In PGN a semicolon begins a comment, and in books it stands between moves. It is taken for the second if
/// only play follows it, as far as the end of the line, a bracket or the next semicolon.
fn play_goes_on(mut ahead: Scanner) -> bool {
    loop {
        let gap = ahead.take_while(|letter| matches!(letter, ' ' | '.' | ',' | '…' | '!' | '?'));
        if gap.contains(['\n', '\r']) || ahead.peek().is_none_or(|letter| ";(){".contains(letter)) {
            return true;
        }
        let start = ahead;
        let token = ahead.attempt(number).unwrap_or_else(|| word(&mut ahead));
        if token == Token::Move && western_shape(ahead.since(start)).is_none() {
            return false;
        }
    }
}

fn number<'a>(scanner: &mut Scanner) -> Option<Token<'a>> {
    let number = scanner.number().filter(|&number| number > 0)?;
    let is_number = scanner.eat_all("手目") || matches!(scanner.peek(), Some('.' | ' ' | '…' | ':'));
    is_number.then_some(Token::Number(number))
}

/// `--Black Won--`, with which some tournaments' files end.
fn banner<'a>(scanner: &mut Scanner) -> Option<Token<'a>> {
    scanner.eat_all("--").then_some(())?;
    let text = narrowed(scanner.take_while(|letter| letter == ' ' || letter.is_ascii_alphabetic()));
    meaning(BANNERS, text.trim()).filter(|_| scanner.eat_all("--")).map(Token::Result)
}

fn word<'a>(scanner: &mut Scanner) -> Token<'a> {
    if japanese::side(scanner).is_some() {
        scanner.skip_blanks();
    }
    let belongs =
        |letter| !" (){[;,.!?#\"”」』】、。→".contains(letter) && japanese::side_of(letter).is_none();
    let start = *scanner;
    // A `!` is part of a piece's letters in `L!-7h`, and of a capture without moving in `Nx!7f`.
    while scanner.take_while(belongs).ends_with(|last: char| last == 'x' || last.is_ascii_uppercase()) {
        let goes_on = |next: char| next == '-' || next == 'x' || next.is_ascii_digit();
        if scanner
            .attempt(|ahead| (ahead.eat('!') && ahead.peek().is_some_and(goes_on)).then_some(()))
            .is_none()
        {
            break;
        }
    }
    let word = narrowed(scanner.since(start));
    let word = word.as_ref();
    let special =
        || meaning(RESULTS, word).map(Token::Result).or_else(|| meaning(WORDS, word).map(Token::End));
    if word == "*" { Token::Unfinished } else { special().unwrap_or(Token::Move) }
}

fn tag<'a>(scanner: &mut Scanner<'a>) -> Option<Token<'a>> {
    let name = trim(scanner.take_while(|letter| !matches!(letter, '"' | ']')));
    (scanner.eat('"') && !name.is_empty() && !name.contains(['\n', '\r'])).then_some(())?;
    let value = until(scanner, '"').filter(|value| !value.contains(['\n', '\r']))?;
    scanner.skip_blanks().eat(']').then_some(Token::Tag(name, value))
}

/// Passes over a `closer` that no backslash guards, and gives what came before it. Only the narrow form
/// closes, so that the wide one stays text.
fn until<'a>(scanner: &mut Scanner<'a>, closer: char) -> Option<&'a str> {
    let mut is_guarded = false;
    let end = scanner.0.find(|letter| {
        let was_guarded = std::mem::replace(&mut is_guarded, false);
        is_guarded = letter == '\\' && !was_guarded;
        letter == closer && !was_guarded
    })?;
    let before = &scanner.0[..end];
    scanner.0 = &scanner.0[end + 1..];
    Some(before)
}

pub(crate) fn is_tag(line: &str) -> bool {
    let mut scanner = Scanner(line);
    scanner.eat('[') && tag(&mut scanner).is_some()
}

/// Whether `line` begins as `1. P-7f` does.
pub(crate) fn has_first_move(line: &str) -> bool {
    let mut scanner = Scanner(line);
    let tokens = std::iter::from_fn(move || next(&mut scanner).ok()?);
    let mut tokens = tokens.filter(|(_, token)| !matches!(token, Token::Comment(_)));
    tokens.next().is_some_and(|(_, token)| token == Token::Number(1))
        && tokens.next().is_some_and(|(text, _)| western_shape(text).is_some())
}
