//! The computer in every game, whichever generator plays it.

use std::collections::HashSet;

use komadai_family::{Color, Game, Move, Reason, Rules};
use komadai_players::{Action, Computer, Level, MAX_PLIES, draw_at_move_limit, scaled_nodes};
use komadai_rules::{Minishogi, VariantId};
use komadai_words::Language;

fn rules(id: &str) -> Rules {
    id.parse().unwrap()
}

fn reply(level: &Level, game: &Game, seed: u64) -> Option<Action<Move>> {
    Computer::default().play(level, game, Default::default(), seed, &mut || false)
}

fn home_made() -> Rules {
    Rules::from_toml(&rules("judkins").toml().replace("slide orthogonal", "lion orthogonal")).unwrap()
}

#[test]
fn every_game_has_a_ladder_of_different_characters_up_to_full_strength() {
    for rules in Rules::all().into_iter().filter(|it| it.bitboard_variant().is_none()).chain([home_made()]) {
        let levels = Level::all(rules);
        assert!(levels.len() >= 5 && levels.iter().zip(1..).all(|(level, number)| level.number == number));
        assert_eq!(
            HashSet::<String>::from_iter(levels.iter().map(|it| it.name(Language::English))).len(),
            levels.len()
        );
        assert_eq!(levels.iter().position(Level::is_full_strength), Some(levels.len() - 1));
        assert!(
            [100, 2_500, 2_000_000].map(|nodes| scaled_nodes(rules, nodes)).is_sorted_by(|a, b| a < b),
            "{rules}"
        );
    }
    assert_eq!(Level::all(rules("gorogoro")).len(), 14);
}

#[test]
fn the_novice_and_the_gentler_levels_play_every_game_legally() {
    for rules in Rules::all().into_iter().chain([home_made()]) {
        let mut game = Game::new(rules);
        for (level, seed) in [&Level::NOVICE].into_iter().chain(&Level::all(rules)[..5]).zip(0..) {
            match reply(level, &game, seed) {
                Some(Action::Play(mv)) => game.play(mv).unwrap(),
                other => assert!(other.is_none() && game.outcome().is_some(), "{rules}"),
            }
        }
    }
}

#[test]
fn replies_depend_on_the_seed_alone() {
    for game in ["tori", "chu"].map(rules).map(Game::new) {
        for level in [0, 4].map(|index| &Level::all(game.rules())[index]) {
            assert_eq!(reply(level, &game, 1), reply(level, &game, 1));
            assert!((2..10).any(|seed| reply(level, &game, seed) != reply(level, &game, 1)));
        }
    }
}

#[test]
fn a_game_on_bitboards_gets_the_moves_of_its_own_engine() {
    let (mut game, mut narrow) =
        (Game::new(VariantId::Minishogi.into()), komadai_rules::Game::<Minishogi>::new());
    for (level, seed) in Level::all(VariantId::Minishogi)[4..12].iter().zip(0..) {
        let chosen = Computer::default().choose(level, &narrow, Default::default(), seed, &mut || false);
        let Some(Action::Play(mv)) = chosen else { panic!("the game goes on") };
        assert_eq!(reply(level, &game, seed), Some(Action::Play(mv.into())));
        narrow.play(mv).unwrap();
        game.play(mv.into()).unwrap();
    }
}

#[test]
fn a_careful_level_beats_the_gentlest_from_either_side() {
    for (id, strong) in [("gorogoro", Color::Black), ("kyoto", Color::White), ("sho", Color::White)] {
        let mut game = Game::new(rules(id));
        let level = |turn| &Level::all(rules(id))[if turn == strong { 5 } else { 0 }];
        while let Some(Action::Play(mv)) =
            reply(level(game.position().turn()), &game, game.position().move_number().into())
        {
            game.play(mv).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner, Some(strong), "{id}");
    }
}

#[test]
fn a_hint_mates_and_a_game_at_the_move_limit_has_none() {
    let mut game = Game::from_sfen(rules("gorogoro"), "2k2/5/2P2/5/5/K4 b G 1").unwrap();
    let hint = |game: &Game| Computer::default().advise(game, Default::default(), &mut || false);
    assert_eq!(hint(&game), Some((Action::Play(game.parse_move("G*3b").unwrap()), None)));
    draw_at_move_limit(&mut game, MAX_PLIES);
    assert_eq!((game.outcome().unwrap().reason, hint(&game)), (Reason::MoveLimit, None));
}

#[test]
fn the_gentlest_level_does_not_trample_its_own_army() {
    let game = Game::new(rules("taikyoku"));
    let is_own_goal = |mv| game.position().captures(mv).iter().any(|(_, it)| it.color == Color::Black);
    assert!(game.legal_moves().into_iter().any(is_own_goal));
    for seed in 0..20 {
        let Some(Action::Play(mv)) = reply(&Level::all(game.rules())[0], &game, seed) else { panic!() };
        let taken = game.position().captures(mv);
        assert!(!is_own_goal(mv) || taken.iter().any(|(_, it)| it.color == Color::White), "{mv}");
    }
}
