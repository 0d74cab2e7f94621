use komadai_family::{Color, Move, Piece, Rules, Setup, Square};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::schema::{Entry, Initial, Kifu, Played, State};
use super::{PRESETS, RELATIVES};
use crate::findings::Findings;
use crate::handicaps::{self, Start};
use crate::problem::{Fault, Parsed, fault};
use crate::text::{Scanner, excerpt, is_blank, meaning};
use crate::transcript::Transcript;
use crate::{Cause, Expectation, Limit, csa, headers, setups};

/// The objects in lists that are no moves: the first entry, the squares of a board and the hands.
const BESIDES_MOVES: usize = 1 + 81 + 2;

pub(crate) fn could_begin(text: &str) -> bool {
    let text = text.strip_prefix('[').map_or(text, |list| list.trim_start_matches(is_blank));
    text.strip_prefix('{').is_some_and(|rest| Scanner(rest).skip_blanks().0.starts_with(['"', '}']))
}

/// Reads one game, or a list of them.
pub(crate) fn read<'a>(mut text: &'a str, findings: &mut Findings<'a>) -> Parsed<'a> {
    if !text.starts_with('[') {
        return read_game(text, findings);
    }
    while !text.is_empty() {
        let game;
        (game, text) = split_game(text);
        read_game(game, findings)?;
    }
    Ok(())
}

/// The first value of a list, and the values after it. What is not JSON is all one game, for its reader to refuse.
pub(crate) fn split_game(text: &str) -> (&str, &str) {
    let text = text.strip_prefix('[').unwrap_or(text).trim_start_matches(is_blank);
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    let end = if matches!(values.next(), Some(Ok(_))) { values.byte_offset() } else { text.len() };
    let rest = text[end..].trim_start_matches(|letter| is_blank(letter) || letter == ',');
    (&text[..end], if rest.trim_end_matches(is_blank) == "]" { "" } else { rest })
}

fn read_game<'a>(text: &'a str, findings: &mut Findings<'a>) -> Parsed<'a> {
    let text = text.trim_end_matches(is_blank);
    check_size(text)?;
    let kifu: Kifu = parse(text)?;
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
        (None, None) => (text, Setup::start(Rules::default()).into()),
    };
    let origins = if gives_origins(&kifu.moves) { Origins::Given } else { Origins::Unknown };
    start.read(at, findings, |setup, findings| {
        let mut reader = Reader { game: Transcript::begin(at, setup, findings)?, origins };
        headers.iter().try_for_each(|(at, name, value)| reader.game.header(at, name, value))?;
        reader.line(&kifu.moves, text)?;
        reader.game.finish()
    })
}

/// Refuses what is too large before any memory is taken for it. serde_json's own limit on depth would stop at
/// 42 variations, so this takes its place too.
fn check_size(text: &str) -> Parsed<'_> {
    // A variation is an entry in a line in a list of forks, and a time is three deep in an entry.
    let deepest = 3 * Limit::Nesting.most() + 5;
    let (mut open, mut in_string, mut is_escaped) = (Vec::new(), false, false);
    // What lists hold: entries or the squares of a board, lines of play or its files, and lines of comments.
    let (mut objects, mut lists, mut strings) = (0, 0, 0);
    for (index, byte) in text.bytes().enumerate() {
        let in_list = usize::from(open.last() == Some(&b'['));
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = in_string,
            b'"' => {
                in_string = !in_string;
                strings += in_list * usize::from(in_string);
            }
            b'[' | b'{' if !in_string => {
                open.push(byte);
                *(if byte == b'[' { &mut lists } else { &mut objects }) += in_list;
            }
            b']' | b'}' if !in_string => _ = open.pop(),
            _ => continue,
        }
        let passed = match () {
            () if open.len() > deepest => Limit::Nesting,
            () if objects.max(lists) > Limit::Tree.most() + BESIDES_MOVES => Limit::Tree,
            () if strings > Limit::Notes.most() => Limit::Notes,
            () => continue,
        };
        return Err(fault(&text[index..], passed));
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

fn of_name(name: &str) -> Option<Start> {
    handicaps::named(name, false).filter(|start| start.setup.rules() == Rules::default())
}

fn read_start(text: &str) -> Parsed<'_, Start> {
    let Initial { preset, data } = parse(text)?;
    let Some(State { color, board, hands }) = data else {
        return preset
            .and_then(|preset| of_name(meaning(PRESETS, &preset)?))
            .ok_or_else(|| fault(text, Cause::UnknownStart));
    };
    let mut setup = Setup::new(Rules::default());
    setup.turn = color.0;
    let squares = (1..=9).flat_map(|file| (1..=9).filter_map(move |rank| Square::new(file, rank)));
    for (square, cell) in squares.zip(board.iter().flatten()) {
        match (cell.color, cell.kind) {
            (Some(color), Some(kind)) => {
                setup.set_piece(square, Some(Piece { color: color.0, kind: kind.kind() }));
            }
            (None, Some(_)) => return Err(fault(text, Cause::Expected(Expectation::JkfColor))),
            (_, None) => {}
        }
    }
    for (color, hand) in Color::ALL.into_iter().zip(hands) {
        hand.into_iter()
            .for_each(|(kind, count)| setups::give(&mut setup, Piece { color, kind: kind.kind() }, count));
    }
    Ok(setup.into())
}

/// What it means that a move has no `from`.
#[derive(Clone, Copy, PartialEq)]
enum Origins {
    /// Other moves have one, so it is a drop, as the format says.
    Given,
    /// It may be a problem whose moves are all drops.
    Unknown,
    /// The file came from KI2 and was never normalised, so it has only what KI2 says.
    LeftOut,
}

fn gives_origins(entries: &[Entry]) -> bool {
    entries.iter().any(|entry| {
        entry.played.is_some_and(|played| played.get().contains("\"from\""))
            || entry.forks.iter().flatten().any(|fork| gives_origins(fork))
    })
}

struct Reader<'a, 'f> {
    game: Transcript<'a, 'f>,
    origins: Origins,
}

impl<'a> Reader<'a, '_> {
    /// A line to its end, and then its forks from the latest back.
    fn line(&mut self, entries: &[Entry<'a>], mut at: &'a str) -> Parsed<'a> {
        let mut branches = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            let number = self.game.recorder.steps() + 1;
            if let Some(played) = entry.played {
                at = played.get();
                self.play(at, parse(at)?)?;
            }
            let game = &mut self.game;
            if let Some(special) = entry.special {
                at = special.get();
                let word = csa::word(&parse::<String>(at)?);
                game.end(at, word.ok_or_else(|| fault(at, Cause::Expected(Expectation::JkfEnding)))?)?;
            }
            let has_step = game.recorder.steps() >= number;
            match entry.unknown.map(RawValue::get) {
                Some(value) if !has_step && index > 0 => {
                    return Err(fault(value, Cause::Expected(Expectation::JkfEntry)));
                }
                Some(value) => game.findings.warn(value, Cause::UnknownMember),
                None => {}
            }
            entry.time.into_iter().for_each(|time| game.recorder.time(time));
            entry.comments.iter().flatten().for_each(|comment| game.comment(comment));
            if let Some(forks) = &entry.forks {
                if !has_step && !forks.is_empty() {
                    return Err(fault(at, Cause::NothingToVary));
                }
                branches.push((at, number, forks));
            }
        }
        for (at, number, forks) in branches.into_iter().rev() {
            for fork in forks {
                self.game.vary(at, number)?;
                self.line(fork, at)?;
            }
        }
        Ok(())
    }

    fn play(&mut self, at: &'a str, played: Played) -> Parsed<'a> {
        let Played { color, from, to, piece, same, promote, relative, .. } = played;
        let (side, kind, promote) = (color.map(|side| side.0), piece.kind(), promote == Some(true));
        let no_square = || fault(at, Cause::Expected(Expectation::JkfSquares));
        let recaptured = self.game.recorder.last_move().filter(|_| same == Some(true)).map(Move::to);
        let to = to.map_or(recaptured, |to| to.square()).ok_or_else(no_square)?;
        if let Some(from) = from {
            return self.game.play(
                at,
                side,
                kind,
                Move::board(from.square().ok_or_else(no_square)?, to, promote),
            );
        }
        let (position, relative) = (self.game.recorder.position(), relative.unwrap_or_default());
        let is_held = position.hand(position.turn()).iter().any(|held| held.0 == kind);
        let is_drop = match self.origins {
            Origins::Given => is_held || side.is_some(),
            Origins::Unknown => is_held && side.is_some() && position.piece_at(to).is_none(),
            Origins::LeftOut => false,
        };
        if !promote && (relative == "H" || relative.is_empty() && is_drop) {
            return self.game.play(at, side, kind, Move::drop(kind, to));
        }
        if self.origins == Origins::Unknown && !is_held {
            self.origins = Origins::LeftOut;
        }
        let mark = |letter| RELATIVES.iter().find(|known| known.0 == letter).map_or(letter, |known| known.1);
        let marks: String = relative.chars().map(mark).chain(promote.then_some('成')).collect();
        let side = side.map_or("", |side| ["▲", "△"][side.index()]);
        self.game.play_text(at, &format!("{side}{}{}{}{marks}", to.file(), to.rank(), kind.japanese))
    }
}
