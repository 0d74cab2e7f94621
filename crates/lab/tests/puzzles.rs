//! The puzzles that ship are proved again, and the miner finds more.

use std::collections::HashSet;

use komadai_course::{Aim, Puzzle, Theme};
use komadai_family::{Color, Game, Position, Rules};
use komadai_lab::games_file::StoredGame;
use komadai_lab::puzzles::mates::{Miner, ending};
use komadai_lab::puzzles::{Collection, Found, animal, play};
use komadai_rules::Shogi;
use komadai_tablebase::Store;
use komadai_tsume::{FamilySolver, nodes};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

fn rules(id: &str) -> Rules {
    id.parse().unwrap()
}

/// The collection, checked for what every game's must have.
fn shipped(rules: Rules, at_least: usize, longest: u8) -> Vec<Found> {
    let path = format!("{}/../course/puzzles/{rules}.tsv", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let collection = Collection::read(rules, &text).unwrap();
    assert!(collection.puzzles.len() >= at_least && collection.has_no_twins());
    // Lengths, difficulties and themes are what the code makes of each position and line.
    assert!(collection.to_string().lines().eq(text.lines()));
    let composed =
        || Puzzle::all(rules).filter(|it| it.aim() == Aim::Mate && !it.themes.contains(&Theme::LongMate));
    let lengths: HashSet<u8> = composed().map(|puzzle| puzzle.plies).collect();
    assert_eq!((composed().count(), lengths), (collection.puzzles.len(), (1..=longest).step_by(2).collect()));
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

fn prove_mates(id: &str, at_least: usize, longest: u8) {
    shipped(rules(id), at_least, longest).par_iter().with_min_len(32).for_each_init(
        Miner::default,
        |miner, Found { position, line, .. }| {
            let proved = miner.sound_line(position, line.len() as u16, 10_000_000);
            // Of equal defences, the stored line may have another.
            let is_sound =
                || FamilySolver::new(8).first_cook(position, line, &mut nodes(10_000_000)).is_sound();
            assert!(proved.is_some_and(|proved| proved == *line || is_sound() == Some(true)), "{position}");
            let mut with_the_rest = position.setup();
            with_the_rest.give_the_rest(Color::White);
            assert!(position.king(Color::Black).is_none() && with_the_rest == position.setup(), "{position}");
        },
    );
}

#[test]
fn shogi() {
    prove_mates("shogi", 1500, 9);
}

#[test]
fn minishogi() {
    prove_mates("minishogi", 300, 9);
}

#[test]
fn goro_goro() {
    prove_mates("gorogoro", 320, 7);
}

#[test]
fn games_between_the_levels_give_sound_mates_and_a_seed_gives_the_same_again() {
    for rules in ["gorogoro", "judkins", "minishogi"].map(rules) {
        let mine = |seed| play::mine(rules, seed, &[3]);
        let (seed, found) = (0..100).find_map(|seed| Some((seed, mine(seed)?))).unwrap();
        assert!(Miner::default().sound_line(&found.position, 3, 1_000_000).is_some(), "{found}");
        assert_eq!(mine(seed).unwrap().to_string(), found.to_string());
    }
}

#[test]
fn animal_shogi() {
    let table = Store::new(env!("CARGO_TARGET_TMPDIR")).load_or_solve(&|_| {}).table;
    for Found { position, line, .. } in shipped(rules("animal"), 300, 9) {
        let proved = animal::sound(&table, position.on_bitboards().unwrap(), line.len()).unwrap();
        assert_eq!(proved.map(|proved| proved.line[0]), Some(line[0]), "{position}");
    }
    assert!((0..20).any(|seed| animal::mine(&table, seed, &[3]).unwrap().is_some()));
}

#[test]
fn names_are_unique_and_every_theme_has_puzzles() {
    let all: Vec<&Puzzle> = Rules::all().into_iter().flat_map(Puzzle::all).collect();
    assert_eq!(all.iter().map(|puzzle| puzzle.id).collect::<HashSet<_>>().len(), all.len());
    for theme in Theme::ALL {
        assert!(all.iter().filter(|puzzle| puzzle.themes.contains(theme)).count() >= 5, "{theme:?}");
    }
}

fn found(sfen: &str, line: &str) -> Found {
    Found::read(rules("shogi"), &format!("0\t{sfen}\t\t\t\t{line}")).unwrap()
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
        let row = found(sfen, line).to_string();
        assert_eq!(row.split('\t').nth(4), Some(themes));
    }
}

#[test]
fn a_mirror_image_or_the_same_shape_elsewhere_is_a_twin() {
    let mut collection = Collection::read(rules("shogi"), "").unwrap();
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
    // A game that is read from its description is played, and solved, without bitboards.
    for shogi in [rules("shogi"), Rules::from_toml(rules("shogi").toml()).unwrap()] {
        let is_sound = |sfen: &str, length| {
            Miner::default().sound_line(&Position::from_sfen(shogi, sfen).unwrap(), length, 100_000).is_some()
        };
        assert!(is_sound("4k4/9/4P4/9/9/9/9/9/9 b G 1", 1));
        assert!(!is_sound("8k/9/7+P1/9/9/9/9/9/9 b G 1", 1));
        assert!(!is_sound("4k4/9/4P4/9/9/9/9/9/9 b GL 1", 1));
        assert!(!is_sound("7lk/7p1/9/7N1/9/9/9/9/7R1 b n 1", 3));
    }
}

#[test]
fn the_ends_of_games_are_stripped_to_a_few_pieces() {
    let (mut miner, random) = (Miner::default(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
    let mined = (0..200).filter_map(|_| {
        let mut game = komadai_rules::Game::<Shogi>::new();
        while let Some(&mv) = game.legal_moves().choose(random).filter(|_| game.moves().len() < 400) {
            game.play(mv).unwrap();
        }
        let stored = StoredGame {
            plies: game.moves().map(|mv| (mv, 0)).collect(),
            opening_plies: 0,
            winner: game.outcome()?.winner,
        };
        miner.mine(&ending::<Shogi>(&stored)?, &[1])
    });
    let sizes: Vec<usize> = mined.take(10).map(|found| found.position.pieces().count()).collect();
    assert!(sizes.len() == 10 && sizes.iter().filter(|&&size| size <= 12).count() >= 9, "{sizes:?}");
}
