//! Games, from the strings that callers give.

use komadai_coach::{read_start, resume_after_repetition};
use komadai_family::{Color, DeclarationRule, Game, Move, Notation, Outcome, Piece, Position, Rules};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{Error, Fault, Result};

pub fn variant(id: &str) -> Result<Rules> {
    id.parse().map_err(|games| Fault::Argument.saying(format_args!("there is no variant {id:?}: {games}")))
}

/// Loading the same text again is no fault, as a notebook's cell may be run twice.
pub fn load_variant(toml: &str) -> Result<Rules> {
    if let Some(known) = Rules::all().into_iter().find(|rules| rules.toml() == toml) {
        return Ok(known);
    }
    let rules = Rules::from_toml(toml).map_err(|cause| Fault::Argument.saying(cause))?;
    rules.register().map_err(|cause| Fault::Argument.saying(cause))
}

pub fn variants() -> Value {
    let about = |rules: Rules| {
        json!({
            "id": rules,
            "name": rules.description().name.get("en"),
            "files": rules.files(),
            "ranks": rules.ranks(),
            "start": rules.start(),
            "handicaps": Vec::from_iter(rules.handicaps().iter().map(|handicap| handicap.name)),
        })
    };
    Rules::all().into_iter().map(about).collect()
}

pub fn start(id: &str, sfen: Option<&str>, handicap: Option<&str>) -> Result<Position> {
    // Other libraries take an SFEN first, and no id has a slash.
    let (id, sfen) = if id.contains('/') && sfen.is_none() { ("shogi", Some(id)) } else { (id, sfen) };
    let rules = variant(id)?;
    let sfen = match (sfen, handicap) {
        (None, None) => return Ok(Position::new(rules)),
        (Some(_), Some(_)) => return Err(Fault::Argument.saying("give an SFEN or a handicap, not both")),
        (Some(sfen), None) => sfen,
        (None, Some(name)) => {
            let names = Vec::from_iter(rules.handicaps().iter().map(|handicap| handicap.name));
            let unknown =
                || Fault::Argument.saying(format_args!("{rules} has no handicap {name:?}; it has {names:?}"));
            rules.handicap(name).ok_or_else(unknown)?.sfen
        }
    };
    Ok(read_start(rules, sfen, false)?)
}

/// A game as data, to be pickled, copied to another module, or made from a record.
#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    variant: String,
    start: String,
    moves: Vec<String>,
    outcome: Option<Outcome>,
}

impl Snapshot {
    pub fn of(game: &Game) -> String {
        let (variant, start) = (game.rules().to_string(), game.start().to_string());
        let moves = game.moves().map(|mv| mv.to_string()).collect();
        json!(Snapshot { variant, start, moves, outcome: game.outcome() }).to_string()
    }

    /// As a record may, it can start from a composed problem and go on past a repetition.
    pub fn replay(json: &str) -> Result<Game> {
        let snapshot: Snapshot = serde_json::from_str(json)?;
        let mut game = Game::from(read_start(variant(&snapshot.variant)?, &snapshot.start, true)?);
        for text in &snapshot.moves {
            resume_after_repetition(&mut game);
            play(&mut game, text)?;
        }
        _ = snapshot.outcome.map(|outcome| game.adjudicate(outcome));
        Ok(game)
    }
}

#[inline]
pub fn parse(game: &Game, text: &str) -> Result<Move> {
    game.parse_move(text).map_err(|cause| Error::of_move(text, cause))
}

#[inline]
pub fn play(game: &mut Game, text: &str) -> Result<Move> {
    // Nearly every call gives back a move that it was given, so plain USI skips the reader of all notations.
    if let Some(mv) = Move::from_short_usi(text).filter(|&mv| game.play(mv).is_ok()) {
        return Ok(mv);
    }
    let mv = parse(game, text)?;
    game.play(mv)?;
    Ok(mv)
}

pub fn write(game: &Game, text: &str, notation: &str) -> Result<String> {
    let notations =
        [("western", Notation::Western), ("japanese", Notation::Japanese), ("usi", Notation::Usi)];
    Ok(game.write_move(parse(game, text)?, one_of(notation, &notations)?)?)
}

pub fn declare(game: &mut Game, points: u32) -> Result<Outcome> {
    let rules = [("27", DeclarationRule::Points27), ("24", DeclarationRule::Points24)];
    Ok(game.declare(one_of(&points.to_string(), &rules)?)?)
}

pub fn piece_at(position: &Position, name: &str) -> Result<Option<Piece>> {
    let square = name.parse().ok().filter(|&square| position.rules().has_square(square));
    let outside = || Fault::Argument.saying(format_args!("{name:?} is not a square of {}", position.rules()));
    Ok(position.piece_at(square.ok_or_else(outside)?))
}

pub fn color(name: &str) -> Result<Color> {
    one_of(name, &Color::ALL.map(|color| (color_name(color), color)))
}

pub fn color_name(color: Color) -> &'static str {
    if color == Color::Black { "black" } else { "white" }
}

fn one_of<T: Copy>(name: &str, choices: &[(&str, T)]) -> Result<T> {
    choices.iter().find(|choice| choice.0 == name).map(|choice| choice.1).ok_or_else(|| {
        let names = Vec::from_iter(choices.iter().map(|choice| choice.0));
        Fault::Argument.saying(format_args!("expected {}, not {name:?}", names.join(" or ")))
    })
}
