//! The engine against itself. A game depends only on the recipe, the network and its own number, so a run that is
//! killed and resumed, on any number of threads, writes the same file.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use komadai_engine::{Action, Engine, Host, Network, Options, Report};
use komadai_rules::{Game, Variant, with_variant};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::games_file::{Recipe, StoredGame, Writer};

/// A game is drawn after this many moves.
pub(crate) const MOVE_LIMIT: u32 = 320;

/// An opening has up to this many plies for each file of the board, and at least a third of that.
const OPENING_PLIES_PER_FILE: u8 = 3;

/// One opening move in this many is wholly random. The others are within the noise of the best, to a glance.
const WILD_MOVES: u32 = 8;
const OPENING_NOISE: u16 = 200;
const OPENING_DEPTH: u8 = 2;

/// An iteration that takes this many times a move's nodes is cut short after all.
const MOST_OVERRUN: u64 = 20;

/// Each thread plays this many games between writes.
const GAMES_PER_BATCH: u64 = 16;

/// Why a run ended.
#[derive(Debug, PartialEq, Eq)]
pub enum Finish {
    /// The file has the positions that were asked for.
    Enough,
    /// Another game would take the folder past its cap.
    FolderFull,
}

/// The file in `folder` that `recipe` writes. Each network has its own, so that no generation takes another's games
/// for its own.
pub fn path_of(recipe: Recipe, network: Option<&Arc<Network>>, folder: &Path) -> PathBuf {
    let player = network.map_or(String::new(), |network| format!("-net-{:08x}", checksum(network)));
    folder.join(format!("{}{player}-{}-nodes-seed-{}.games", recipe.variant, recipe.nodes, recipe.seed))
}

/// The one with which its file ends.
pub(crate) fn checksum(network: &Network) -> u32 {
    network.to_bytes().last_chunk().copied().map_or(0, u32::from_le_bytes)
}

/// Plays on the current rayon pool until the file has `wanted` positions or the folder has `max_bytes`.
/// With no `network`, the evaluation is the hand-written one. `progress` hears how many positions the file has.
pub fn run(
    recipe: Recipe,
    network: Option<&Arc<Network>>,
    folder: &Path,
    wanted: u64,
    max_bytes: u64,
    progress: &dyn Fn(u64),
) -> Result<Finish> {
    let path = path_of(recipe, network, folder);
    let context = || format!("cannot write {}", path.display());
    fs::create_dir_all(folder).with_context(context)?;
    let mut writer = Writer::open(&path, recipe).with_context(context)?;
    while writer.positions < wanted {
        progress(writer.positions);
        let numbers = writer.games..writer.games + GAMES_PER_BATCH * rayon::current_num_threads() as u64;
        let games: Vec<_> = with_variant!(recipe.variant, V => {
            numbers.into_par_iter().map(|number| play::<V>(recipe, network, number)).collect()
        });
        // Other runs may be filling the same folder.
        let mut room = max_bytes.saturating_sub(size_of_folder(folder)?);
        for game in games {
            let Some(taken) = writer.append(&game, room).with_context(context)? else {
                return Ok(Finish::FolderFull);
            };
            room -= taken;
            if writer.positions >= wanted {
                break;
            }
        }
    }
    progress(writer.positions);
    Ok(Finish::Enough)
}

fn size_of_folder(folder: &Path) -> Result<u64> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.metadata()?.len())).sum()
}

fn play<V: Variant>(recipe: Recipe, network: Option<&Arc<Network>>, number: u64) -> StoredGame {
    let mut seeds = Xoshiro256PlusPlus::seed_from_u64(recipe.seed);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seeds.random::<u64>() ^ number);
    let mut engine = Engine::<V>::new(2);
    engine.set_network(network.cloned());
    let mut game = opening(&mut engine, &mut rng);
    let mut plies: Vec<_> = game.moves().map(|mv| (mv, 0)).collect();
    let opening_plies = plies.len() as u8;

    let mut options = Options::default();
    options.max_nodes = recipe.nodes.saturating_mul(MOST_OVERRUN);
    let winner = loop {
        let mover = game.position().turn();
        let in_time = game.position().move_number() <= MOVE_LIMIT;
        let host = &mut Allowance { nodes: recipe.nodes, is_spent: false };
        let Some(report) = in_time.then(|| engine.search(&game, &options, host)).flatten() else {
            break game.outcome().and_then(|outcome| outcome.winner);
        };
        let Action::Play(mv) = report.action else { break Some(mover) };
        plies.push((mv, report.score.centipawns() as i16));
        // Nothing is learnt from playing out a mate.
        if let Some(distance) = report.score.plies_to_end() {
            break Some(if distance > 0 { mover } else { !mover });
        }
        game.play(mv).expect("the engine plays legal moves");
    };
    StoredGame { plies, opening_plies, winner }
}

/// Ends a search with the iteration that reaches `nodes`. The score of half an iteration would be a poor label.
struct Allowance {
    nodes: u64,
    is_spent: bool,
}

impl Host for Allowance {
    fn should_stop(&mut self) -> bool {
        self.is_spent
    }

    fn progress(&mut self, report: &Report) {
        self.is_spent = report.nodes >= self.nodes;
    }
}

pub(crate) fn opening<V: Variant>(engine: &mut Engine<V>, rng: &mut Xoshiro256PlusPlus) -> Game<V> {
    let mut options = Options::default();
    (options.max_depth, options.noise) = (OPENING_DEPTH, OPENING_NOISE);
    let mut game = Game::new();
    for _ in 0..rng.random_range(V::FILES..=V::FILES * OPENING_PLIES_PER_FILE) {
        options.seed = rng.random();
        let action = match rng.random_ratio(1, WILD_MOVES) {
            true => game.legal_moves().choose(rng).copied().map(Action::Play),
            false => engine.search(&game, &options, &mut || false).map(|report| report.action),
        };
        let Some(Action::Play(mv)) = action else { break };
        game.play(mv).expect("the move is legal");
    }
    game
}
