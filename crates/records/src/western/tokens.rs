//! Western move text, cut into its parts.

use std::cell::Cell;

use komadai_rules::Color;

use super::{RESULTS, WORDS};
use crate::Cause;
use crate::ending::Word;
use crate::problem::{Parsed, fault};
use crate::text::{Scanner, meaning, narrowed, split_line, trim};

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
    Open,
    Close,
    End(Word),
    Result(Option<Color>),
    /// `*`.
    Unfinished,
}

/// The next token and its text.
pub(super) fn next<'a>(scanner: &mut Scanner<'a>) -> Parsed<'a, Option<(&'a str, Token<'a>)>> {
    scanner.take_while(|letter| matches!(letter, ' ' | '.' | ',' | '…' | '#'));
    let start = *scanner;
    let expected = |what| fault(start.0, Cause::Expected(what));
    let Some(first) = scanner.take(Some) else { return Ok(None) };
    let token = match first {
        '(' => Token::Open,
        ')' => Token::Close,
        '[' => tag(scanner).ok_or_else(|| expected("a tag, such as [Sente \"Aoba\"]"))?,
        '{' => Token::Comment(until(scanner, '}').ok_or_else(|| expected("a } to close this comment"))?),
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
            scanner.attempt(number).unwrap_or_else(|| word(scanner))
        }
    };
    Ok(Some((scanner.since(start), token)))
}

fn number<'a>(scanner: &mut Scanner) -> Option<Token<'a>> {
    let number = scanner.number().filter(|&number| number > 0)?;
    matches!(scanner.peek(), Some('.' | ' ' | '…')).then_some(Token::Number(number))
}

fn word<'a>(scanner: &mut Scanner) -> Token<'a> {
    let word = narrowed(scanner.take_while(|letter| !" (){[;,.!?#".contains(letter)));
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

fn tokens(line: &str) -> impl Iterator<Item = (&str, Token<'_>)> {
    let mut scanner = Scanner(line);
    std::iter::from_fn(move || next(&mut scanner).ok()?)
}

/// Whether `line` begins as `1. P-7f` does.
pub(crate) fn has_first_move(line: &str) -> bool {
    let mut tokens = tokens(line).filter(|(_, token)| !matches!(token, Token::Comment(_)));
    tokens.next().is_some_and(|(_, token)| token == Token::Number(1))
        && tokens.next().is_some_and(|(text, _)| plainness(text).is_some())
}

/// How many words of `line` can only be moves.
pub(crate) fn moves_mentioned(line: &str) -> usize {
    tokens(line).filter(|(text, _)| plainness(text) == Some(true)).count()
}

/// If `text` is shaped like a move, whether that is plain. `R16` and `2025` have the shape by chance.
fn plainness(text: &str) -> Option<bool> {
    let mut scanner = Scanner(text);
    let has_letter = Cell::new(false);
    let square = |ahead: &mut Scanner| {
        ahead.digit()?;
        ahead
            .digit()
            .map(drop)
            .or_else(|| ahead.take(|rank| matches!(rank, 'a'..='i').then(|| has_letter.set(true))))
    };
    scanner.eat('+');
    let has_piece = scanner.take(|letter| letter.is_ascii_alphabetic().then_some(())).is_some();
    let has_first = scanner.attempt(square).is_some();
    let is_joined = has_piece && scanner.take(|sign| "-x*'×–−’".contains(sign).then_some(())).is_some();
    let has_second = scanner.attempt(square).is_some();
    _ = scanner.eat('+') || scanner.eat('=');
    let is_whole = if has_piece { has_second || has_first && !is_joined } else { has_first && has_second };
    (is_whole && scanner.is_finished()).then_some(is_joined || has_letter.get())
}
