//! The names of each side's opening and castles, and the moves at which they arose.

mod castles;
mod openings;

use std::sync::LazyLock;

use komadai_family::{Move, Position};
use komadai_rules::{Color, Shogi, Square};
use komadai_words::{Language, Text};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
struct Shapes {
    castles: Vec<castles::Castle>,
    openings: Vec<openings::Opening>,
    /// By the number of ranging rooks.
    matchups: [Label; 3],
}

#[derive(Deserialize)]
struct Label {
    id: String,
    name: Text,
}

impl Label {
    fn at(&'static self, ply: usize, language: Language) -> Named {
        Named { id: &self.id, name: self.name.get(language).into(), ply }
    }
}

static SHAPES: LazyLock<Shapes> =
    LazyLock::new(|| toml::from_str(include_str!("../../data/shapes.toml")).expect("the file is valid"));

/// What the two sides have played, by name. Only full shogi has any.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Strategy {
    /// Black's.
    pub black: Formation,
    /// White's.
    pub white: Formation,
    /// The two openings as one kind of game, such as double ranging rook.
    pub matchup: Option<Named>,
}

/// What one side has played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Formation {
    /// Its opening, once that shows.
    pub opening: Option<Named>,
    /// Its castles, in the order in which they were built.
    pub castles: Vec<Named>,
}

/// A name, and when it was earned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Named {
    /// What it is stored as, which never changes.
    pub id: &'static str,
    /// The name.
    pub name: String,
    /// The number of the move, or 0 for the start.
    pub ply: usize,
}

impl Strategy {
    /// The id and the name of every matchup, opening and castle.
    pub fn names(language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
        let openings = SHAPES.openings.iter().map(|opening| &opening.label);
        let castles = SHAPES.castles.iter().map(|castle| &castle.label);
        let labels = SHAPES.matchups.iter().chain(openings).chain(castles);
        labels.map(move |label| (label.id.as_str(), label.name.get(language)))
    }

    /// The ids of the matchup, the two openings and then the castles, each once.
    pub fn ids(&self) -> Vec<&'static str> {
        let Strategy { black, white, matchup } = self;
        let openings = [matchup, &black.opening, &white.opening].into_iter().flatten();
        let mut ids = Vec::new();
        for named in openings.chain(&black.castles).chain(&white.castles) {
            if !ids.contains(&named.id) {
                ids.push(named.id);
            }
        }
        ids
    }

    /// What the legal `moves` from `start` have made.
    pub fn of(start: &Position, moves: &[Move], language: Language) -> Strategy {
        let Some(start) = start.on_bitboards::<Shogi>() else { return Strategy::default() };
        let moves = &Vec::from_iter(moves.iter().filter_map(|mv| mv.on_bitboards::<Shogi>()));
        let openings = Color::ALL.map(|color| openings::settled(start, moves, color));
        let [black, white] = Color::ALL.map(|color| Formation {
            opening: openings[color.index()].map(|(it, ply)| it.label.at(ply, language)),
            castles: castles::built(start, moves, color, language),
        });
        let matchup = openings[0].zip(openings[1]).map(|((first, first_ply), (second, second_ply))| {
            let ranging = usize::from(first.is_ranging()) + usize::from(second.is_ranging());
            SHAPES.matchups[ranging].at(first_ply.max(second_ply), language)
        });
        Strategy { black, white, matchup }
    }
}

/// Turns a square round for White, which also turns it back.
fn seen_by(color: Color, square: Square) -> Square {
    let turned = || Square::new(10 - square.file(), 10 - square.rank()).expect("it is on the board");
    if color == Color::Black { square } else { turned() }
}
