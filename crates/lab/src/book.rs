//! An opening book from the engine's own search.
//!
//! The positions that are likeliest to arise are searched first. The book's side plays any of its good moves, and the
//! other side any of its best few, the worse the less often. Values are then backed up from the ends of the lines.

use std::collections::HashMap;
use std::fmt::Write;

use komadai_engine::{Engine, Line, Options};
use komadai_players::Book;
use komadai_rules::{Color, Game, Move, Variant};
use rayon::prelude::*;

const LINES: usize = 4;
const MEGABYTES: usize = 16;
/// A move that loses this many hundredths of a pawn is taken to be e times less likely from the other side.
const CARELESSNESS: f64 = 80.0;
/// Positions are searched so many at a time, whatever the number of threads, so that the book is always the same.
const BATCH: usize = 8;

struct Searched<V: Variant> {
    game: Game<V>,
    lines: Vec<Line>,
    depth: u8,
}

/// A position that a game may reach, with the book on this side.
struct Prospect<V: Variant> {
    game: Game<V>,
    side: Color,
    likelihood: f64,
}

fn after<V: Variant>(game: &Game<V>, mv: Move) -> Game<V> {
    let mut next = game.clone();
    next.play(mv).expect("the engine plays legal moves");
    next
}

/// The text of a book of about so many `positions`, each searched for so many `nodes`.
pub fn build<V: Variant>(positions: usize, nodes: u64, progress: &mut dyn FnMut(usize)) -> String {
    let mut searched = HashMap::<u64, Searched<V>>::new();
    let mut prospects =
        Vec::from(Color::ALL.map(|side| Prospect { game: Game::new(), side, likelihood: 1.0 }));
    while searched.len() < positions && !prospects.is_empty() {
        prospects.sort_by(|a, b| a.likelihood.total_cmp(&b.likelihood));
        let batch = prospects.split_off(prospects.len().saturating_sub(BATCH));
        let unknown = batch.par_iter().filter(|it| !searched.contains_key(&it.game.position().hash()));
        let found: Vec<_> = unknown.filter_map(|it| search(&it.game, nodes)).collect();
        searched.extend(found.into_iter().map(|it| (it.game.position().hash(), it)));
        for prospect in batch {
            let lines = searched.get(&prospect.game.position().hash()).map_or(&[][..], |it| &it.lines);
            for next in prospect.onward(lines) {
                let is_same = |it: &&mut Prospect<V>| {
                    it.side == next.side && it.game.position().hash() == next.game.position().hash()
                };
                match prospects.iter_mut().find(is_same) {
                    Some(transposed) => transposed.likelihood += next.likelihood,
                    None => prospects.push(next),
                }
            }
        }
        progress(searched.len());
    }
    write(&searched)
}

fn search<V: Variant>(game: &Game<V>, nodes: u64) -> Option<Searched<V>> {
    let mut options = Options::default();
    (options.max_nodes, options.lines) = (nodes, LINES);
    let report = Engine::new(MEGABYTES).search(game, &options, &mut || false)?;
    Some(Searched { game: game.clone(), lines: report.lines, depth: report.depth })
}

impl<V: Variant> Prospect<V> {
    fn onward(&self, lines: &[Line]) -> Vec<Prospect<V>> {
        let weight = |line: &Line| match lines[0].score.centipawns() - line.score.centipawns() {
            loss if self.game.position().turn() == self.side => f64::from(loss <= Book::MARGIN),
            loss => (-f64::from(loss) / CARELESSNESS).exp(),
        };
        let total: f64 = lines.iter().map(weight).sum();
        let next =
            lines.iter().filter(|line| weight(line) > 0.0 && !line.score.is_decided()).map(|line| Prospect {
                game: after(&self.game, line.moves[0]),
                side: self.side,
                likelihood: self.likelihood * weight(line) / total,
            });
        next.filter(|it| it.game.occurrences() == 1).collect()
    }
}

/// Half of it is the move's own score, as the best of several noisy scores further on is too high.
fn value<V: Variant>(from: &Game<V>, line: &Line, searched: &HashMap<u64, Searched<V>>, plies: u8) -> i32 {
    let (next, own) = (after(from, line.moves[0]), line.score.centipawns());
    let known = searched.get(&next.position().hash()).filter(|_| plies > 0 && next.outcome().is_none());
    let best = known.and_then(|it| it.lines.iter().map(|line| value(&next, line, searched, plies - 1)).max());
    best.map_or(own, |best| (own - best) / 2)
}

fn write<V: Variant>(searched: &HashMap<u64, Searched<V>>) -> String {
    /// What lies further counts for less than one part in 64.
    const PLIES: u8 = 6;
    let mut all = Vec::from_iter(searched.values());
    // YaneuraOu can search a sorted book without reading it in.
    all.sort_by_cached_key(|it| it.game.position().to_string());
    let mut text = "#YANEURAOU-DB2016 1.00\n".to_owned();
    for Searched { game, lines, depth } in all {
        let mut valued =
            Vec::from_iter(lines.iter().map(|line| (value(game, line, searched, PLIES), &line.moves)));
        valued.sort_by_key(|&(value, _)| -value);
        _ = writeln!(text, "sfen {}", game.position());
        for (value, moves) in valued.iter().take_while(|it| it.0 + Book::MARGIN >= valued[0].0) {
            let reply = moves.get(1).map_or("none".into(), Move::to_string);
            _ = writeln!(text, "{} {reply} {value} {depth} 1", moves[0]);
        }
    }
    text
}
