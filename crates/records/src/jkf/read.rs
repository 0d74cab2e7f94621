use std::time::Duration;

use komadai_rules::{Color, Move, Piece, Setup, Shogi, Square, VariantId};
use serde::Deserialize;

use super::schema::{Borrowed, Clock, Entry, Initial, Kifu, Played, State};
use super::{PRESETS, RELATIVES};
use crate::kakinoki::named_start;
use crate::problem::{Fault, Parsed, fault};
use crate::text::{Scanner, excerpt, is_blank, meaning};
use crate::transcript::{Findings, Transcript};
use crate::{Cause, Limit, csa, headers, setups};

type Game<'a, 'f> = Transcript<'a, 'f, Shogi>;

pub(crate) fn could_begin(text: &str) -> bool {
    text.strip_prefix('{').is_some_and(|rest| Scanner(rest).skip_blanks().0.starts_with(['"', '}']))
}

pub(crate) fn read<'a>(text: &'a str, findings: &mut Findings<'a>) -> Parsed<'a> {
    let text = text.trim_end_matches(is_blank);
    check_depth(text)?;
    let kifu: Kifu<Borrowed> = parse(text)?;
    let mut headers = Vec::new();
    for (name, value) in &kifu.header.0 {
        let at = value.get();
        // Hand-made files have numbers and nulls here.
        let value = if at.starts_with('"') || at == "null" {
            parse::<Option<String>>(at)?.unwrap_or_default()
        } else {
            at.to_owned()
        };
        headers.push((at, name, value));
    }
    let named = headers.iter().find(|(_, name, value)| *name == headers::HANDICAP && !value.is_empty());
    let (at, start) = match (kifu.initial, named) {
        (Some(initial), _) => (initial.get(), read_start(initial.get())?),
        (None, Some((at, _, name))) => (*at, of_name(name).ok_or_else(|| fault(at, Cause::UnknownStart))?),
        (None, None) => (text, setups::usual(VariantId::Shogi)),
    };
    let mut game = Game::begin(at, start, findings)?;
    headers.iter().try_for_each(|(at, name, value)| game.header(at, name, value))?;
    read_line(&kifu.moves, text, &mut game)?;
    game.finish()
}

/// serde_json's own limit would stop at 42 variations deep, so this one takes its place.
fn check_depth(text: &str) -> Parsed<'_> {
    // A variation is an entry in a line in a list of forks, and a time is three deep in an entry.
    let most = 3 * Limit::Nesting.most() + 5;
    let (mut depth, mut in_string, mut is_escaped) = (0_usize, false, false);
    for (index, byte) in text.bytes().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = in_string,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string && depth == most => return Err(fault(&text[index..], Limit::Nesting)),
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Parsed<'a, T> {
    let mut deserializer = serde_json::Deserializer::from_str(text);
    deserializer.disable_recursion_limit();
    let value = T::deserialize(&mut deserializer).and_then(|value| deserializer.end().map(|()| value));
    value.map_err(|error| located(text, &error))
}

fn located<'a>(text: &'a str, error: &serde_json::Error) -> Box<Fault<'a>> {
    /// How much is quoted before the place where the parser stopped.
    const LEAD: usize = 30;
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(text);
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(message.as_str(), |(message, _)| message);
    fault(
        &line[line.floor_char_boundary(error.column().saturating_sub(LEAD))..],
        Cause::Json(excerpt(message)),
    )
}

fn of_name(name: &str) -> Option<Setup> {
    named_start(name).filter(|start| start.0 == VariantId::Shogi).map(|start| start.1)
}

fn read_start(text: &str) -> Parsed<'_, Setup> {
    let Initial { preset, data } = parse(text)?;
    let Some(State { color, board, hands }) = data else {
        return preset
            .and_then(|preset| of_name(meaning(PRESETS, &preset)?))
            .ok_or_else(|| fault(text, Cause::UnknownStart));
    };
    let mut setup = Setup::new();
    setup.turn = color.0;
    let squares = (1..=9).flat_map(|file| (1..=9).filter_map(move |rank| Square::new(file, rank)));
    for (square, cell) in squares.zip(board.iter().flatten()) {
        match (cell.color, cell.kind) {
            (Some(color), Some(kind)) => {
                setup.set_piece(square, Some(Piece { color: color.0, kind: kind.0 }));
            }
            (None, Some(_)) => return Err(fault(text, Cause::Expected("a color for each piece"))),
            (_, None) => {}
        }
    }
    for (color, hand) in Color::ALL.into_iter().zip(hands) {
        hand.into_iter()
            .for_each(|(kind, count)| setups::give(&mut setup, Piece { color, kind: kind.0 }, count));
    }
    Ok(setup)
}

/// A line to its end, and then its forks from the latest back.
fn read_line<'a>(entries: &[Entry<Borrowed<'a>>], mut at: &'a str, game: &mut Game<'a, '_>) -> Parsed<'a> {
    let mut branches = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let number = game.recorder.steps() + 1;
        if let Some(played) = entry.played {
            at = played.get();
            play(at, parse(at)?, game)?;
        }
        if let Some(special) = entry.special {
            at = special.get();
            let word = csa::word(&parse::<String>(at)?);
            game.end(at, word.ok_or_else(|| fault(at, Cause::Expected("an ending, such as TORYO")))?)?;
        }
        match entry.unknown {
            Some(value) if game.recorder.steps() < number && index > 0 => {
                return Err(fault(
                    value.get(),
                    Cause::Expected("a member named move or special in this entry"),
                ));
            }
            Some(value) => game.findings.warn(value.get(), Cause::UnknownMember),
            None => {}
        }
        if let Some(Clock { h, m, s }) = entry.time.as_ref().map(|time| &time.now) {
            let minutes = h.unwrap_or(0).saturating_mul(60).saturating_add(*m);
            game.recorder.time(Duration::from_secs(minutes.saturating_mul(60).saturating_add(*s)));
        }
        entry.comments.iter().flatten().for_each(|comment| game.recorder.comment(comment));
        if let Some(forks) = &entry.forks {
            if game.recorder.steps() < number && !forks.is_empty() {
                return Err(fault(at, Cause::NothingToVary));
            }
            branches.push((at, number, forks));
        }
    }
    for (at, number, forks) in branches.into_iter().rev() {
        for fork in forks {
            game.vary(at, number)?;
            read_line(fork, at, game)?;
        }
    }
    Ok(())
}

fn play<'a>(at: &'a str, played: Played, game: &mut Game<'a, '_>) -> Parsed<'a> {
    let Played { color, from, to, piece, same, promote, relative, .. } = played;
    let (side, kind, promote) = (color.map(|side| side.0), piece.0, promote == Some(true));
    let no_square = || fault(at, Cause::Expected("squares whose x and y are from 1 to 9"));
    let recaptured = game.recorder.last_move().filter(|_| same == Some(true)).map(Move::to);
    let to = to.map_or(recaptured, |to| to.square()).ok_or_else(no_square)?;
    match (from, relative.as_deref().unwrap_or("")) {
        (Some(from), _) => {
            game.play(at, side, kind, Move::board(from.square().ok_or_else(no_square)?, to, promote))
        }
        (None, "" | "H") if side.is_some() && !promote => game.play(at, side, kind, Move::drop(kind, to)),
        // What came from KI2 and was never normalised has only what KI2 says.
        (None, relative) => {
            let mark =
                |letter| RELATIVES.iter().find(|known| known.0 == letter).map_or(letter, |known| known.1);
            let marks: String = relative.chars().map(mark).chain(promote.then_some('成')).collect();
            let side = side.map_or("", |side| ["▲", "△"][side.index()]);
            game.play_text(at, &format!("{side}{}{}{}{marks}", to.file(), to.rank(), kind.japanese()))
        }
    }
}
