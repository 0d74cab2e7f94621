//! A game to a line, as USI's `position` command or as a bare SFEN: <http://shogidokoro.starfree.jp/usi.html>.

use komadai_rules::{Setup, Variant, VariantId, with_variant};

use crate::ending::Word;
use crate::findings::Findings;
use crate::mentions::ranks;
use crate::output::Output;
use crate::place::Place;
use crate::problem::{At, Parsed, fault};
use crate::text::{lines, meaning, narrowed, split_before, words};
use crate::transcript::Transcript;
use crate::{Cause, Record, setups};

/// What some programs put after the last move.
const WORDS: &[(&str, Word)] = &[
    ("resign", Word::Resigns),
    ("win", Word::Declares),
    ("rep_draw", Word::Repetition),
    ("draw", Word::Draw),
    ("timeout", Word::OutOfTime),
    ("break", Word::Interrupted),
];

fn is(word: &str, keyword: &str) -> bool {
    narrowed(word).eq_ignore_ascii_case(keyword)
}

/// What a program sends between positions, which says nothing of the game.
const COMMANDS: &[&str] = &["go", "usinewgame", "isready"];

fn is_label(word: &str) -> bool {
    is(word, "sfen") || is(word, "sfen:")
}

pub(crate) fn could_begin(line: &str) -> bool {
    let mut words = words(line).peekable();
    let is_command = words.next_if(|word| is(word, "position")).is_some();
    let is_sfen = words.next_if(|word| is_label(word)).is_some();
    let Some(first) = words.next() else { return false };
    let has_turn = words.next().is_some_and(|turn| is(turn, "b") || is(turn, "w"));
    is_command && is_sfen || ranks(first) > 3 && has_turn || ranks(first) == 9 || is(first, "startpos")
}

pub(crate) fn read<'a>(mut text: &'a str, findings: &mut Findings<'a>) -> Parsed<'a> {
    while !text.is_empty() {
        let (game, rest) = second_game(text).map_or((text, ""), |next| split_before(text, next));
        read_game(game, findings)?;
        text = rest;
    }
    Ok(())
}

/// Where the second game begins. Mail and chat programs fold a long line, so a game runs until then.
pub(crate) fn second_game(text: &str) -> Option<&str> {
    lines(text).skip(1).find(|line| could_begin(line))
}

fn read_game<'a>(text: &'a str, findings: &mut Findings<'a>) -> Parsed<'a> {
    let is_skipped =
        |line: &str| line.starts_with('#') || words(line).next().is_some_and(|word| COMMANDS.contains(&word));
    lines(text).filter(|line| line.starts_with('#')).for_each(|line| findings.check_remark(line));
    let mut words = lines(text).filter(|line| !is_skipped(line)).flat_map(words).peekable();
    words.next_if(|word| is(word, "position"));
    words.next_if(|word| is_label(word));
    let at = lines(text).next().unwrap_or(text);
    let sfen = words.next_if(|word| is(word, "startpos")).is_none().then(|| {
        let fields: Vec<&str> = (0..3).filter_map(|_| words.next_if(|word| !is(word, "moves"))).collect();
        let number = words.next_if(|word| word.chars().all(char::is_numeric));
        fields.into_iter().chain(number).collect::<Vec<_>>().join(" ")
    });
    words.next_if(|word| is(word, "moves"));
    let (variant, start) = match sfen {
        Some(sfen) => setups::of_sfen(&sfen, None).at(at)?,
        None => setups::for_first_move(words.peek().copied(), findings),
    };
    with_variant!(variant, V => read_moves::<V>(at, start, &mut words, findings))
}

fn read_moves<'a, V: Variant>(
    at: &'a str,
    start: Setup,
    words: &mut dyn Iterator<Item = &'a str>,
    findings: &mut Findings<'a>,
) -> Parsed<'a> {
    let mut game = Transcript::<V>::begin(at, start, findings)?;
    for word in words {
        match meaning(WORDS, word) {
            Some(_) if game.ending().is_some() => return Err(fault(word, Cause::AfterEnding)),
            Some(ending) => game.end(word, ending)?,
            None if V::ID == VariantId::Animal && word.contains('*') => {
                game.play_text(word, &setups::with_animals(word))?;
            }
            None => game.play_text(word, word)?,
        }
    }
    game.finish()
}

/// Only shogi's start is `startpos`, so that the line says which game it is.
pub(crate) fn write<V: Variant>(record: &Record, out: &mut Output) {
    if record.variant == VariantId::Shogi && record.start == setups::usual(VariantId::Shogi) {
        out.put("position startpos");
    } else {
        out.put(format_args!("position sfen {}", Place::<V>::at_start(record).position));
    }
    for (index, mv) in record.moves().enumerate() {
        out.put(format_args!("{} {mv}", if index == 0 { " moves" } else { "" }));
    }
    out.line("");
}
