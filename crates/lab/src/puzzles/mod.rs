//! Mining puzzles, and the collection that they go into.

pub mod animal;
mod difficulty;
pub mod from_games;
pub mod mates;
pub mod play;
mod themes;

use std::collections::HashSet;
use std::fmt;

use anyhow::{Context, Result};
use komadai_course::Theme;
use komadai_family::{Color, Game, Move, Piece, Position, Rules, Setup, Square};
use komadai_rules::VariantId;

const HEADINGS: &str = "id\tsfen\tplies\trating\tthemes\tline";

/// A position with Black to move, and its main line.
#[derive(Clone, Debug)]
pub struct Found {
    /// Its name in links and in players' progress, which stays if the position is ever mended.
    pub id: u32,
    /// The position.
    pub position: Position,
    /// The quickest win against the longest defence.
    pub line: Vec<Move>,
}

impl Found {
    fn new(position: Position, line: Vec<Move>) -> Found {
        Found { id: crc32fast::hash(position.to_string().as_bytes()), position, line }
    }

    /// Reads a row of a collection.
    pub fn read(rules: Rules, row: &str) -> Result<Found> {
        let fields: Vec<&str> = row.split('\t').collect();
        let mut game = Game::from_sfen(rules, fields.get(1).context("a row has no position")?)?;
        for text in fields.get(5).context("a row has no line")?.split(' ') {
            game.play(game.parse_move(text)?)?;
        }
        let id = u32::from_str_radix(fields[0], 16).context("a row has no id")?;
        Ok(Found { id, position: game.start().clone(), line: game.moves().collect() })
    }

    fn write_row(&self, f: &mut fmt::Formatter<'_>, rating: u32, themes: &[Theme]) -> fmt::Result {
        let names: Vec<_> = themes.iter().map(|theme| theme.as_str()).collect();
        let line: Vec<_> = self.line.iter().map(Move::to_string).collect();
        let (id, sfen) = (self.id, &self.position);
        write!(f, "{id:08x}\t{sfen}\t{}\t{rating}\t{}\t{}", line.len(), names.join(" "), line.join(" "))
    }

    /// The position before each move and the move, and then the last position.
    fn steps(&self) -> (Vec<(Position, Move)>, Position) {
        let mut position = self.position.clone();
        let steps =
            self.line.iter().map(|&mv| (position.clone(), position.play_unchecked(mv).played())).collect();
        (steps, position)
    }

    /// What a puzzle shares with its mirror image and, if it is a mate, with the same shape further along.
    fn shape(&self) -> Vec<(i8, i8, String)> {
        let (position, rules) = (&self.position, self.position.rules());
        let king = position.king(Color::White).filter(|_| rules.has_check());
        let (across, down) =
            king.map_or((rules.files() as i8 + 1, 0), |king| (2 * king.file() as i8, king.rank() as i8));
        let facing = |sign: i8| {
            let placed = position.pieces().map(|(at, piece)| {
                (sign * (2 * at.file() as i8 - across), at.rank() as i8 - down, format!("{piece:?}"))
            });
            let mut shape: Vec<_> =
                placed.chain([(0, i8::MAX, format!("{:?}", position.hand(Color::Black)))]).collect();
            shape.sort();
            shape
        };
        facing(1).min(facing(-1))
    }
}

/// A row of a collection.
impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let themes = themes::of(self);
        self.write_row(f, difficulty::rating(self, &themes), &themes)
    }
}

/// The puzzles of one game. Links name them, so mining adds to those that there are.
pub struct Collection {
    /// In the order in which they were found.
    pub puzzles: Vec<Found>,
    rules: Rules,
    shapes: HashSet<Vec<(i8, i8, String)>>,
}

impl Collection {
    /// Reads a file of them.
    pub fn read(rules: Rules, text: &str) -> Result<Collection> {
        let puzzles = text.lines().skip(1).map(|row| Found::read(rules, row)).collect::<Result<Vec<_>>>()?;
        Ok(Collection { shapes: puzzles.iter().map(Found::shape).collect(), puzzles, rules })
    }

    /// Whether no two have one shape.
    pub fn has_no_twins(&self) -> bool {
        self.shapes.len() == self.puzzles.len()
    }

    /// The lengths of which more are wanted, the longest first.
    pub fn wanted_lengths(&self) -> Vec<usize> {
        let quotas = match self.rules.bitboard_variant() {
            Some(VariantId::Shogi) => [240, 420, 420, 368, 152],
            Some(VariantId::Minishogi) => [60, 100, 90, 50, 20],
            Some(_) => [50, 80, 80, 60, 50],
            // The other games' solver suits short mates.
            None => [70, 110, 90, 50, 0],
        };
        let count = |length| self.puzzles.iter().filter(|puzzle| puzzle.line.len() == length).count();
        [1, 3, 5, 7, 9]
            .into_iter()
            .zip(quotas)
            .filter(|&(length, quota)| count(length) < quota)
            .map(|wanted| wanted.0)
            .rev()
            .collect()
    }

    /// Adds a puzzle, unless it has a twin or there are enough of its length.
    pub fn add(&mut self, found: Found) {
        if self.wanted_lengths().contains(&found.line.len()) && self.shapes.insert(found.shape()) {
            self.puzzles.push(found);
        }
    }
}

/// The file.
impl fmt::Display for Collection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADINGS}")?;
        self.puzzles.iter().try_for_each(|puzzle| writeln!(f, "{puzzle}"))
    }
}

/// The position as move 1, with the board turned if need be so that `attacker` is Black and is to move.
fn for_black(position: &Position, attacker: Color) -> Setup {
    let turned = |Piece { color, kind }| Piece {
        color: if color == attacker { Color::Black } else { Color::White },
        kind,
    };
    let rules = position.rules();
    let mut setup = Setup::new(rules);
    for (square, piece) in position.pieces() {
        let opposite = Square::new(rules.files() + 1 - square.file(), rules.ranks() + 1 - square.rank());
        setup.set_piece(opposite.filter(|_| attacker == Color::White).unwrap_or(square), Some(turned(piece)));
    }
    for color in Color::ALL {
        position
            .hand(color)
            .into_iter()
            .for_each(|(kind, count)| setup.set_held(turned(Piece { color, kind }), count));
    }
    setup
}
