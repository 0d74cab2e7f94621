//! The computer's levels, without the table of Animal Shogi.

use komadai_players::{Action, Computer, Level, NoSuchLevel};
use komadai_rules::{Color, Game, Shogi, Variant, VariantId, with_variant};
use komadai_words::Language;

fn reply_to(game: &Game<Shogi>, level: u8, seed: u64) -> Action {
    let level = Level::numbered(VariantId::Shogi, level).unwrap();
    Computer::default().choose(level, game, Default::default(), seed, &mut || false).unwrap()
}

fn starting_at(sfen: &str) -> Game<Shogi> {
    Game::from_sfen(sfen).unwrap()
}

/// How many of 100 replies are `usi`.
fn times_played(game: &Game<Shogi>, level: u8, usi: &str) -> usize {
    (0..100)
        .filter(|&seed| reply_to(game, level, seed) == Action::Play(game.parse_move(usi).unwrap()))
        .count()
}

fn winner<V: Variant>(mut game: Game<V>, levels: [&Level; 2], seed: u64) -> Option<Color> {
    while game.outcome().is_none() && game.moves().len() < 200 {
        let (level, seed) = (levels[game.position().turn().index()], 1000 * seed + game.moves().len() as u64);
        match Computer::default().choose(level, &game, Default::default(), seed, &mut || false) {
            Some(Action::Play(mv)) => game.play(mv).unwrap(),
            _ => return Some(game.position().turn()),
        }
    }
    game.outcome()?.winner
}

#[test]
fn levels_are_numbered_in_order_and_each_is_a_character_of_its_own() {
    for &variant in VariantId::ALL {
        let levels = Level::all(variant);
        assert!(levels.len() >= 12 && levels.iter().zip(1..).all(|(level, number)| level.number == number));
        for &language in Language::ALL {
            let names =
                std::collections::HashSet::<String>::from_iter(levels.iter().map(|it| it.name(language)));
            assert_eq!(names.len(), levels.len());
        }
    }
}

#[test]
fn level_ten_beats_level_one_in_every_game_from_either_side() {
    for &variant in VariantId::ALL {
        let [weak, strong] = [1, 10].map(|number| Level::numbered(variant, number).unwrap());
        with_variant!(variant, V => {
            assert_eq!(winner(Game::<V>::new(), [strong, weak], 1), Some(Color::Black));
            assert_eq!(winner(Game::<V>::new(), [weak, strong], 2), Some(Color::White));
        });
    }
}

#[test]
fn level_one_finishes_a_won_game() {
    let won = Game::<Shogi>::from_sfen("4k4/9/9/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b RB2G2S 1").unwrap();
    let levels = [&Level::all(VariantId::Shogi)[0], &Level::NOVICE];
    assert!((0..5).all(|seed| winner(won.clone(), levels, seed) == Some(Color::Black)));
}

#[test]
fn weak_levels_grab_a_guarded_pawn_and_careful_ones_do_not() {
    let game = starting_at("4k4/9/4g4/4p4/9/9/9/4R4/4K4 b - 1");
    assert!(times_played(&game, 2, "5h5d") > 5);
    assert_eq!(times_played(&game, 13, "5h5d"), 0);
}

#[test]
fn hasty_levels_overlook_a_drop() {
    // Taking the rook allows a gold on the king's head.
    let game = starting_at("4k4/9/9/9/7r1/7P1/4p4/9/4K4 b g 1");
    assert!((50..100).contains(&times_played(&game, 9, "2f2e")));
    assert_eq!(times_played(&game, 13, "2f2e"), 0);
}

#[test]
fn replies_depend_on_the_seed_alone() {
    let game = Game::new();
    for level in [1, 9, 14] {
        assert_eq!(reply_to(&game, level, 1), reply_to(&game, level, 1));
        assert!((2..10).any(|seed| reply_to(&game, level, seed) != reply_to(&game, level, 1)));
    }
}

#[test]
fn the_computer_declares_and_unknown_levels_are_refused() {
    let game = starting_at("+R+B2K4/GGSS5/+P+P+P+P5/9/9/9/9/9/4k4 b 10P 1");
    assert_eq!(reply_to(&game, 1, 0), Action::Declare);
    let beyond = Level::all(VariantId::Shogi).len() as u8 + 1;
    assert_eq!(
        Level::numbered(VariantId::Shogi, beyond),
        Err(NoSuchLevel { asked: beyond, highest: beyond - 1 })
    );
}
