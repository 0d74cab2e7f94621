//! Shogi puzzles as they stood in games: tactics, attacks on castles, defences, hisshi and long mates.
//!
//! A game begins where a line of the repertoire ends, so that it has castles, and goes on with shallow and noisy
//! searches, so that it has mistakes. What its own moves seem to show is then proved afresh.

mod endgame;
mod tactics;

use std::collections::HashSet;
use std::fmt;

use anyhow::{Context, Result};
use komadai_course::Theme;
use komadai_engine::{Line, Options, Report};
use komadai_family::{Color, Game, Move, Position, Rules, Waivers};
use komadai_players::openings::Opening;
use komadai_players::{AnyEngine, Computer};
use komadai_tsume::FamilySolver;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Found, HEADINGS, for_black};

const LONGEST_GAME: usize = 160;
const PLAYING_NODES: u64 = 400;
const NOISE: u16 = 300;
const DECIDED: i32 = 3200;
/// Two puzzles of one game are at least this many moves apart, so that they do not share an idea.
const SPACING: usize = 8;

/// How many of each theme are wanted. A puzzle counts for the first of its themes here, so the rarest come first.
const QUOTAS: [(Theme, usize); 22] = [
    (Theme::Anaguma, 80),
    (Theme::Yagura, 80),
    (Theme::Mino, 100),
    (Theme::Boat, 60),
    (Theme::DanglingPawn, 60),
    (Theme::FocalPawn, 60),
    (Theme::EdgeAttack, 60),
    (Theme::Skewer, 80),
    (Theme::DiscoveredAttack, 80),
    (Theme::OverloadedDefender, 120),
    (Theme::RemovedDefender, 120),
    (Theme::PinnedPiece, 160),
    (Theme::TrappedPiece, 200),
    (Theme::StrikingPawn, 150),
    (Theme::Fork, 450),
    (Theme::DropHole, 120),
    (Theme::Breakthrough, 200),
    (Theme::Exchange, 260),
    (Theme::HangingPiece, 330),
    (Theme::Defence, 400),
    (Theme::Hisshi, 420),
    (Theme::LongMate, 330),
];

/// A puzzle, and the row of the file that it makes.
pub struct Mined {
    found: Found,
    rating: u32,
    themes: Vec<Theme>,
}

impl fmt::Display for Mined {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.found.write_row(f, self.rating, &self.themes)
    }
}

/// The file of these puzzles.
pub struct Shelf {
    rows: Vec<String>,
    ids: HashSet<String>,
    counts: [usize; QUOTAS.len()],
}

impl Shelf {
    /// Reads the file's text.
    pub fn read(text: &str) -> Result<Shelf> {
        let mut shelf = Shelf { rows: Vec::new(), ids: HashSet::new(), counts: [0; QUOTAS.len()] };
        text.lines().skip(1).try_for_each(|row| shelf.add(row.into()))?;
        Ok(shelf)
    }

    /// Adds a row, unless its position is there already.
    pub fn add(&mut self, row: String) -> Result<()> {
        let fields = Vec::from_iter(row.split('\t'));
        let themes = Vec::from_iter(fields.get(4).context("a row has no themes")?.split(' '));
        let index = QUOTAS
            .iter()
            .position(|(theme, _)| themes.contains(&theme.as_str()))
            .context("a row has no aim")?;
        if self.ids.insert(fields[0].into()) {
            self.counts[index] += 1;
            self.rows.push(row);
        }
        Ok(())
    }

    /// The themes of which more are wanted.
    pub fn wanted(&self) -> Vec<Theme> {
        QUOTAS
            .iter()
            .zip(self.counts)
            .filter(|((_, quota), count)| count < quota)
            .map(|(it, _)| it.0)
            .collect()
    }

    /// How many puzzles it has.
    pub fn count(&self) -> usize {
        self.rows.len()
    }
}

impl fmt::Display for Shelf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADINGS}")?;
        self.rows.iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}

/// A position of a game, turned so that Black is to move.
struct Candidate<'a> {
    position: Position,
    /// What the game's own search made of it, in hundredths of a pawn.
    score: i32,
    /// The game's next moves.
    sequel: Vec<Move>,
    /// The moves that its search expected.
    forecast: Vec<Move>,
    wanted: &'a [Theme],
}

struct Prospector {
    engine: AnyEngine,
    solver: FamilySolver,
    /// For White's mates.
    other_solver: FamilySolver,
}

impl Prospector {
    fn search(&mut self, position: &Position, lines: usize, nodes: u64) -> Option<Report<Move>> {
        let mut options = Options::default();
        (options.lines, options.max_nodes) = (lines, nodes);
        self.engine.search(&Game::from(position.clone()), &options, &mut || false)
    }

    /// The game from the end of its opening: each position, with what its search found. It stops once a side is
    /// `decided` hundredths of a pawn ahead.
    fn play(&mut self, seed: u64, decided: i32) -> Option<Vec<(Position, Line<Move>)>> {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let opening =
            *Vec::from_iter(Opening::all().iter().filter(|it| it.handicap.is_none())).choose(random)?;
        let line = *Vec::from_iter(opening.lines.iter().filter(|line| line.trap.is_none())).choose(random)?;
        let (mut game, mut options, mut plies) = (opening.game(line), Options::default(), Vec::new());
        (options.max_nodes, options.noise) = (PLAYING_NODES, NOISE);
        while plies.len() < LONGEST_GAME {
            options.seed = random.random();
            let report = self.engine.search(&game, &options, &mut || false);
            let line = report.and_then(|report| report.lines.into_iter().next());
            let Some(line) = line.filter(|line| line.score.centipawns().abs() < decided) else { break };
            plies.push((game.position().clone(), line.clone()));
            game.play(*line.moves.first()?).ok()?;
        }
        Some(plies)
    }
}

/// `moves` as they are once [`for_black`] has turned `position`.
fn turned(position: &Position, moves: impl Iterator<Item = Move>) -> Option<(Position, Vec<Move>)> {
    let start = for_black(position, position.turn()).validate(Waivers::default()).ok()?;
    let opposite = |letter: char| match letter {
        _ if position.turn() == Color::Black => letter,
        '1'..='9' => char::from(b'1' + b'9' - letter as u8),
        'a'..='i' => char::from(b'a' + b'i' - letter as u8),
        _ => letter,
    };
    let mut now = start.clone();
    let play = |mv: Move| {
        Some(
            now.play(now.parse_move(&String::from_iter(mv.to_string().chars().map(opposite))).ok()?)
                .ok()?
                .played(),
        )
    };
    Some((start, moves.map(play).collect::<Option<_>>()?))
}

/// The puzzles of the `wanted` themes in the game that `seed` gives.
pub fn mine(seed: u64, wanted: &[Theme]) -> Vec<Mined> {
    let engine = Computer::default().engine(Rules::default(), 2);
    let mut prospector =
        Prospector { engine, solver: FamilySolver::new(2), other_solver: FamilySolver::new(2) };
    let wants_the_end =
        wanted.iter().any(|theme| matches!(theme, Theme::Defence | Theme::Hisshi | Theme::LongMate));
    let plies = prospector.play(seed, if wants_the_end { i32::MAX } else { DECIDED }).unwrap_or_default();
    let (mut mined, mut next) = (Vec::new(), 0);
    for (index, (before, line)) in plies.iter().enumerate() {
        let sequel = plies[index..].iter().take(tactics::PLIES_READ).map(|ply| ply.1.moves[0]);
        if index >= next
            && !before.in_check()
            && let Some((position, sequel)) = turned(before, sequel)
            && let Some((_, forecast)) = turned(before, line.moves.iter().copied())
            && let candidate =
                (Candidate { position, score: line.score.centipawns(), sequel, forecast, wanted })
            && let Some(puzzle) = prospector.tactic(&candidate).or_else(|| prospector.endgame(&candidate))
        {
            mined.push(puzzle);
            next = index + SPACING;
        }
    }
    mined
}
