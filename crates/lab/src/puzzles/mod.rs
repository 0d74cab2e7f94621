//! Mining puzzles, and the collection that they go into.

pub mod animal;
mod difficulty;
pub mod mates;
mod themes;

use std::collections::HashSet;
use std::fmt;

use anyhow::{Context, Result};
use komadai_rules::{Color, Move, Piece, Position, Setup, Square, Variant, VariantId};

const HEADINGS: &str = "id\tsfen\tplies\trating\tthemes\tline";

/// A position with Black to move, and its main line.
#[derive(Clone, Debug)]
pub struct Found<V: Variant> {
    /// The position.
    pub position: Position<V>,
    /// The quickest win against the longest defence.
    pub line: Vec<Move>,
}

impl<V: Variant> Found<V> {
    /// Reads a row of a collection.
    pub fn read(row: &str) -> Result<Found<V>> {
        let fields: Vec<&str> = row.split('\t').collect();
        let position: Position<V> = fields.get(1).context("a row has no position")?.parse()?;
        let mut current = position.clone();
        let play = |text| Ok(current.play(current.parse_move(text)?)?.played());
        let line = fields.get(5).context("a row has no line")?.split(' ').map(play).collect::<Result<_>>()?;
        Ok(Found { position, line })
    }

    /// The position before each move and the move, and then the last position.
    fn steps(&self) -> (Vec<(Position<V>, Move)>, Position<V>) {
        let mut position = self.position.clone();
        let steps =
            self.line.iter().map(|&mv| (position.clone(), position.play_unchecked(mv).played())).collect();
        (steps, position)
    }

    /// What a puzzle shares with its mirror image and, if it is a mate, with the same shape further along.
    fn shape(&self) -> Vec<(i8, i8, String)> {
        let position = &self.position;
        let king = position.king(Color::White).filter(|_| V::HAS_CHECK);
        let (across, down) =
            king.map_or((V::FILES as i8 + 1, 0), |king| (2 * king.file() as i8, king.rank() as i8));
        let facing = |sign: i8| {
            let placed = position.pieces().map(|(at, piece)| {
                (sign * (2 * at.file() as i8 - across), at.rank() as i8 - down, piece.to_string())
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
impl<V: Variant> fmt::Display for Found<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sfen, themes) = (self.position.to_string(), themes::of(self));
        let names: Vec<_> = themes.iter().map(|theme| theme.as_str()).collect();
        let line: Vec<_> = self.line.iter().map(Move::to_string).collect();
        let (id, rating) = (crc32fast::hash(sfen.as_bytes()), difficulty::rating(self, &themes));
        write!(f, "{id:08x}\t{sfen}\t{}\t{rating}\t{}\t{}", line.len(), names.join(" "), line.join(" "))
    }
}

/// The puzzles of one game. Links name them, so mining adds to those that there are.
pub struct Collection<V: Variant> {
    /// In the order in which they were found.
    pub puzzles: Vec<Found<V>>,
    shapes: HashSet<Vec<(i8, i8, String)>>,
}

impl<V: Variant> Collection<V> {
    /// Reads a file of them.
    pub fn read(text: &str) -> Result<Collection<V>> {
        let puzzles = text.lines().skip(1).map(Found::read).collect::<Result<Vec<_>>>()?;
        Ok(Collection { shapes: puzzles.iter().map(Found::shape).collect(), puzzles })
    }

    /// Whether no two have one shape.
    pub fn has_no_twins(&self) -> bool {
        self.shapes.len() == self.puzzles.len()
    }

    /// The lengths of which more are wanted, the longest first.
    pub fn wanted_lengths(&self) -> Vec<usize> {
        let quotas = match V::ID {
            VariantId::Shogi => [240, 420, 420, 300, 220],
            VariantId::Minishogi => [60, 100, 90, 50, 20],
            _ => [50, 80, 80, 60, 50],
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
    pub fn add(&mut self, found: Found<V>) {
        if self.wanted_lengths().contains(&found.line.len()) && self.shapes.insert(found.shape()) {
            self.puzzles.push(found);
        }
    }
}

/// The file.
impl<V: Variant> fmt::Display for Collection<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADINGS}")?;
        self.puzzles.iter().try_for_each(|puzzle| writeln!(f, "{puzzle}"))
    }
}

/// The position as move 1, with the board turned if need be so that `attacker` is Black and is to move.
fn for_black<V: Variant>(position: &Position<V>, attacker: Color) -> Setup {
    let turned = |Piece { color, kind }| Piece {
        color: if color == attacker { Color::Black } else { Color::White },
        kind,
    };
    let mut setup = Setup::new();
    for (square, piece) in position.pieces() {
        let opposite = Square::new(V::FILES + 1 - square.file(), V::RANKS + 1 - square.rank());
        setup.set_piece(opposite.filter(|_| attacker == Color::White).unwrap_or(square), Some(turned(piece)));
    }
    for color in Color::ALL {
        position
            .hand(color)
            .iter()
            .for_each(|(kind, count)| setup.set_held(turned(Piece { color, kind }), count));
    }
    setup
}
