//! The puzzles that ship are proved again, and the miner finds more.

use std::collections::HashSet;

use komadai_course::{Puzzle, Theme};
use komadai_lab::games_file::StoredGame;
use komadai_lab::puzzles::mates::Miner;
use komadai_lab::puzzles::{Collection, Found, animal};
use komadai_rules::{Animal, Color, Game, Minishogi, Position, Setup, Shogi, Variant, VariantId};
use komadai_tablebase::Store;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

/// The collection, checked for what every game's must have.
fn shipped<V: Variant>(at_least: usize) -> Vec<Found<V>> {
    let path = format!("{}/../course/puzzles/{}.tsv", env!("CARGO_MANIFEST_DIR"), V::ID);
    let text = std::fs::read_to_string(path).unwrap();
    let collection = Collection::<V>::read(&text).unwrap();
    assert!(collection.puzzles.len() >= at_least && collection.has_no_twins());
    // Names, lengths, difficulties and themes are what the code makes of each position and line.
    assert!(collection.to_string().lines().eq(text.lines()));
    let lengths: HashSet<u8> = Puzzle::all(V::ID).map(|puzzle| puzzle.plies).collect();
    assert_eq!((Puzzle::all(V::ID).count(), lengths), (collection.puzzles.len(), [1, 3, 5, 7, 9].into()));
    for found in &collection.puzzles {
        let mut game = Game::from(found.position.clone());
        found.line.iter().for_each(|&mv| game.play(mv).unwrap());
        assert_eq!(
            game.outcome().and_then(|outcome| outcome.winner),
            Some(Color::Black),
            "{}",
            found.position
        );
    }
    collection.puzzles
}

fn prove_mates<V: Variant>(at_least: usize) {
    shipped::<V>(at_least).par_iter().with_min_len(32).for_each_init(
        Miner::default,
        |miner, Found { position, line }| {
            let proved = miner.sound_line(position, line.len() as u16, 10_000_000);
            assert_eq!(proved.map(|proved| proved[0]), Some(line[0]), "{position}");
            let mut with_the_rest = Setup::from(position);
            with_the_rest.give_the_rest::<V>(Color::White);
            assert!(
                position.king(Color::Black).is_none() && with_the_rest == Setup::from(position),
                "{position}"
            );
        },
    );
}

#[test]
fn shogi() {
    prove_mates::<Shogi>(1500);
}

#[test]
fn minishogi() {
    prove_mates::<Minishogi>(300);
}

#[test]
fn animal_shogi() {
    let table = Store::new(env!("CARGO_TARGET_TMPDIR")).load_or_solve(&|_| {}).table;
    for Found { position, line } in shipped::<Animal>(300) {
        let proved = animal::sound(&table, &position, line.len()).unwrap();
        assert_eq!(proved.map(|proved| proved.line[0]), Some(line[0]), "{position}");
    }
    assert!((0..20).any(|seed| animal::mine(&table, seed, &[3]).unwrap().is_some()));
}

#[test]
fn names_are_unique_and_every_theme_has_puzzles() {
    let all: Vec<&Puzzle> = VariantId::ALL.iter().flat_map(|&variant| Puzzle::all(variant)).collect();
    assert_eq!(all.iter().map(|puzzle| puzzle.id).collect::<HashSet<_>>().len(), all.len());
    for theme in Theme::ALL {
        assert!(all.iter().filter(|puzzle| puzzle.themes.contains(theme)).count() >= 5, "{theme:?}");
    }
}

fn found<V: Variant>(sfen: &str, line: &str) -> Found<V> {
    Found::read(&format!("\t{sfen}\t\t\t\t{line}")).unwrap()
}

#[test]
fn themes_are_read_from_the_line() {
    for (sfen, line, themes) in [
        ("4k4/9/4P4/9/9/9/9/9/9 b G 1", "G*5b", "gold_on_head edge_mate"),
        ("7nk/7bl/9/9/9/9/9/9/9 b N 1", "N*2c", "knight_mate edge_mate"),
        (
            "3sks3/9/4S4/9/9/8B/9/9/9 b S 1",
            "1f5b+ 4a5b S*4b",
            "sacrifice major_sacrifice promotion edge_mate",
        ),
        (
            "7lk/7p1/9/9/8N/9/9/9/8L b - 1",
            "1e2c",
            "knight_mate discovered_check double_check declined_promotion edge_mate",
        ),
    ] {
        let row = found::<Shogi>(sfen, line).to_string();
        assert_eq!(row.split('\t').nth(4), Some(themes));
    }
}

#[test]
fn a_mirror_image_or_the_same_shape_elsewhere_is_a_twin() {
    let mut collection = Collection::<Shogi>::read("").unwrap();
    for (sfen, line) in [
        ("4k4/9/5S3/9/9/9/9/9/9", "G*5b"),
        ("4k4/9/3S5/9/9/9/9/9/9", "G*5b"),
        ("2k6/9/3S5/9/9/9/9/9/9", "G*7b"),
        ("4k4/9/4S4/9/9/9/9/9/9", "G*5b"),
    ] {
        collection.add(found(&format!("{sfen} b G 1"), line));
    }
    assert_eq!(collection.puzzles.len(), 2);
}

#[test]
fn a_second_solution_a_spare_piece_or_a_delaying_drop_is_unsound() {
    let is_sound = |sfen: &str, length| {
        Miner::default().sound_line(&sfen.parse::<Position<Shogi>>().unwrap(), length, 100_000).is_some()
    };
    assert!(is_sound("4k4/9/4P4/9/9/9/9/9/9 b G 1", 1));
    assert!(!is_sound("8k/9/7+P1/9/9/9/9/9/9 b G 1", 1));
    assert!(!is_sound("4k4/9/4P4/9/9/9/9/9/9 b GL 1", 1));
    assert!(!is_sound("7lk/7p1/9/7N1/9/9/9/9/7R1 b n 1", 3));
}

#[test]
fn the_ends_of_games_are_stripped_to_a_few_pieces() {
    let (mut miner, random) = (Miner::default(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
    let mined = (0..200).filter_map(|_| {
        let mut game = Game::<Shogi>::new();
        while let Some(&mv) = game.legal_moves().choose(random).filter(|_| game.moves().len() < 400) {
            game.play(mv).unwrap();
        }
        let stored = StoredGame {
            plies: game.moves().map(|mv| (mv, 0)).collect(),
            opening_plies: 0,
            winner: game.outcome()?.winner,
        };
        miner.mine::<Shogi>(&stored, &[1])
    });
    let sizes: Vec<usize> = mined.take(10).map(|found| found.position.pieces().count()).collect();
    assert!(sizes.len() == 10 && sizes.iter().all(|&size| size <= 12), "{sizes:?}");
}
