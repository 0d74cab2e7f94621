//! The search knows each game's endings, and keeps to its limits.

use std::time::Duration;

use komadai_engine::{Action, Clock, Engine, Host, Options, Report, TimeManager};
use komadai_rules::{Animal, DeclarationRule, Game, Minishogi, Position, Shogi, Variant};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

fn game<V: Variant>(sfen: &str, moves: &str) -> Game<V> {
    let mut game = Game::from_sfen(sfen).unwrap();
    moves.split_whitespace().for_each(|text| game.play(game.parse_move(text).unwrap()).unwrap());
    game
}

fn search_with<V: Variant>(game: &Game<V>, configure: impl FnOnce(&mut Options)) -> Report {
    let mut options = Options::default();
    options.max_depth = 4;
    configure(&mut options);
    Engine::new(1).search(game, &options, &mut || false).unwrap()
}

fn best<V: Variant>(sfen: &str, moves: &str) -> String {
    match search_with(&game::<V>(sfen, moves), |_| {}).action {
        Action::Play(mv) => mv.to_string(),
        other => format!("{other:?}"),
    }
}

/// The plies to a forced win (positive) or loss within `depth`, by trying everything.
fn forced_result<V: Variant>(position: &mut Position<V>, depth: i32, ply: i32) -> i32 {
    if let Some(outcome) = position.outcome() {
        return if outcome.winner == Some(position.turn()) { 100 - ply } else { ply - 100 };
    }
    let moves = if depth == 0 { Vec::new() } else { position.legal_moves().to_vec() };
    let results = moves.into_iter().map(|mv| {
        let undo = position.play_unchecked(mv);
        let result = -forced_result(position, depth - 1, ply + 1);
        position.undo(undo);
        result
    });
    results.max().unwrap_or(0)
}

fn finds_every_short_win<V: Variant>(games: usize) {
    let mut rng = SmallRng::seed_from_u64(1);
    let mut wins_in_three = 0;
    for _ in 0..games {
        let mut game = Game::<V>::new();
        while let Some(&mv) = game.legal_moves().choose(&mut rng) {
            let result = forced_result(&mut game.position().clone(), 3, 0);
            if result > 0 {
                let fresh = Game::from(game.position().clone());
                let report = search_with(&fresh, |options| (options.max_depth, options.noise) = (16, 500));
                assert_eq!(report.score.plies_to_end(), Some(100 - result), "{}", game.position());
                wins_in_three += usize::from(result == 97);
            }
            game.play(mv).unwrap();
        }
    }
    assert!(wins_in_three > 10);
}

#[test]
fn short_wins_are_found_at_their_exact_length_despite_noise() {
    finds_every_short_win::<Animal>(200);
    finds_every_short_win::<Minishogi>(20);
}

#[test]
fn it_makes_a_try_and_stops_one() {
    assert_eq!(best::<Animal>("l2/2L/3/3 b - 1", ""), "1b1a");
    assert_eq!(best::<Animal>("l2/2L/3/3 w e 1", ""), "E*2b");
}

#[test]
fn it_does_not_take_a_defended_pawn_with_its_rook() {
    assert_ne!(best::<Shogi>("4k4/6g2/7p1/9/9/9/9/7R1/4K4 b - 1", ""), "2h2c+");
    assert_eq!(best::<Shogi>("4k4/9/7g1/9/9/9/9/7R1/4K4 b - 1", ""), "2h2c+");
}

#[test]
fn a_losing_side_takes_a_draw_by_repetition() {
    let cycle = "9i8i 1a2a 8i9i 2a1a ".repeat(3);
    let before_last = cycle.trim_end().rsplit_once(' ').unwrap().0;
    let report = search_with(&game::<Shogi>("8k/9/9/9/9/9/PPP6/1RB6/K8 b - 1", before_last), |_| {});
    assert_eq!((format!("{:?}", report.action).as_str(), report.score.centipawns()), ("Play(2a1a)", 0));
}

#[test]
fn white_completes_a_repetition_in_minishogi_and_black_avoids_one() {
    let twice = "4e4d 2a2b 4d4e 2b2a ".repeat(2);
    assert_eq!(best::<Minishogi>(Minishogi::START, &format!("{twice} 4e4d 2a2b 4d4e")), "2b2a");
    assert_ne!(best::<Minishogi>(Minishogi::START, &format!("{twice} 4e4d 2a2b")), "4d4e");
}

#[test]
fn it_gives_up_a_perpetual_check() {
    let checks = format!("3e1e {} 1a2a 1e2e 2a1a", "1a2a 1e2e 2a1a 2e1e ".repeat(2));
    assert_ne!(best::<Shogi>("8k/9/9/9/6R2/9/9/9/K8 b 2b4g 1", &checks), "2e1e");
}

#[test]
fn it_declares_by_the_rule_in_force() {
    let with_28_points = game::<Shogi>("+R+B2K4/GGSS5/+P+P+P+P5/9/9/9/9/9/4k4 b 10P 1", "");
    assert_eq!(search_with(&with_28_points, |_| {}).action, Action::Declare);
    let professional = |options: &mut Options| options.declaration_rule = DeclarationRule::Points24;
    assert_ne!(
        search_with(&with_28_points, professional).action,
        Action::Declare,
        "it is ahead, so wants no draw"
    );
    let behind = game::<Shogi>("+R+B2K4/GGSS5/PPPP5/9/9/9/9/2+r+b+p+p3/4k4 b 6P2g2s4n4l6p 1", "");
    assert_eq!(search_with(&behind, professional).action, Action::Declare);
}

#[test]
fn it_sees_a_declaration_coming() {
    let one_piece_short = game::<Shogi>("+R+B2K4/GGSS5/+P+P+P6/9/9/9/9/9/4k4 b 13P 1", "");
    assert_eq!(search_with(&one_piece_short, |options| options.max_depth = 8).score.plies_to_end(), Some(3));
}

#[test]
fn limits_are_kept_and_a_legal_move_still_comes() {
    let game = Game::<Shogi>::new();
    for max_nodes in [1, 50, 5000] {
        let report =
            search_with(&game, |options| (options.max_depth, options.max_nodes) = (u8::MAX, max_nodes));
        assert_eq!(report.nodes, max_nodes);
        assert!(matches!(report.action, Action::Play(mv) if game.validate(mv).is_ok()));
    }
}

#[test]
fn the_host_hears_of_each_iteration_and_can_stop_the_search() {
    struct Depths(Vec<u8>);
    impl Host for Depths {
        fn should_stop(&mut self) -> bool {
            self.0.len() >= 5
        }
        fn progress(&mut self, report: &Report) {
            self.0.push(report.depth);
        }
    }
    let mut host = Depths(Vec::new());
    let report = Engine::new(1).search(&Game::<Shogi>::new(), &Options::default(), &mut host).unwrap();
    assert_eq!((host.0, report.depth), (vec![1, 2, 3, 4, 5], 5));
}

#[test]
fn a_finished_game_has_no_best_move() {
    let finished = game::<Animal>("l2/2L/3/3 b - 1", "1b1a");
    assert_eq!(Engine::new(1).search(&finished, &Options::default(), &mut || false), None);
}

#[test]
fn a_mate_on_the_last_move_counts_and_a_later_one_does_not() {
    let mate_in_three = game::<Shogi>("4k4/9/9/4K4/9/9/9/9/9 b 2G 101", "");
    let score = |limit| {
        search_with(&mate_in_three, |options| (options.max_depth, options.move_limit) = (8, Some(limit)))
            .score
    };
    assert_eq!((score(102).centipawns(), score(103).plies_to_end()), (0, Some(3)));
}

#[test]
fn every_line_of_any_search_is_legal() {
    fn check<V: Variant>(rng: &mut SmallRng) {
        let (mut game, mut engine, mut options) = (Game::<V>::new(), Engine::new(1), Options::default());
        while let Some(&mv) = game.legal_moves().choose(rng).filter(|_| game.moves().len() < 150) {
            options.max_nodes = rng.random_range(1..3000);
            (options.threads, options.lines) = (rng.random_range(1..=2), rng.random_range(1..=3));
            let report = engine.search(&game, &options, &mut || false).unwrap();
            assert_eq!(report.action, Action::Play(report.lines[0].moves[0]));
            for line in report.lines {
                let mut position = game.position().clone();
                assert!(
                    line.moves.iter().all(|&mv| position.play(mv).is_ok()),
                    "{line:?} in {}",
                    game.position()
                );
            }
            game.play(mv).unwrap();
        }
    }
    let mut rng = SmallRng::seed_from_u64(4);
    check::<Shogi>(&mut rng);
    (0..4).for_each(|_| check::<Minishogi>(&mut rng));
    (0..10).for_each(|_| check::<Animal>(&mut rng));
}

#[test]
fn a_cleared_engine_searches_as_a_new_one() {
    let (game, mut engine, mut options) = (Game::<Shogi>::new(), Engine::new(1), Options::default());
    options.max_depth = 7;
    let first = engine.search(&game, &options, &mut || false);
    assert_ne!(engine.search(&game, &options, &mut || false), first);
    engine.clear();
    assert_eq!(engine.search(&game, &options, &mut || false), first);
}

#[test]
fn a_clock_lasts_a_long_game_even_if_every_move_takes_all_that_it_may() {
    let ms = Duration::from_millis;
    for (remaining, increment, byoyomi) in [(60_000, 0, 0), (5000, 100, 0), (0, 100, 0), (10_000, 0, 1000)] {
        let mut clock = Clock::new(ms(remaining), ms(increment), ms(byoyomi));
        for number in (1..320).step_by(2) {
            let game = game::<Shogi>(&Shogi::START.replace("- 1", &format!("- {number}")), "");
            let manager = TimeManager::new(&game, clock, ms(100));
            let taken = manager.limit() + ms(3);
            assert!(
                taken < clock.at_hand() && manager.last_start() <= manager.limit(),
                "{clock:?} at {number}"
            );
            assert!(manager.last_start() + ms(100) >= clock.byoyomi, "byoyomi that is not used is lost");
            clock.remaining = (clock.remaining + clock.increment).saturating_sub(taken);
        }
    }
}

#[test]
fn a_forced_move_takes_no_time_and_a_change_of_mind_takes_more() {
    let clock = Clock::new(Duration::from_secs(600), Duration::ZERO, Duration::from_secs(30));
    let forced = game::<Shogi>("8k/8G/9/9/9/9/9/9/K8 w - 1", "");
    assert!(TimeManager::new(&forced, clock, Duration::ZERO).limit() < Duration::from_millis(50));

    let start = Game::<Shogi>::new();
    let after = |moves: [&str; 2]| {
        let mut manager = TimeManager::new(&start, clock, Duration::ZERO);
        let report =
            |text| Report::of(Action::Play(start.parse_move(text).unwrap()), Default::default(), Vec::new());
        moves.into_iter().for_each(|text| manager.observe(&report(text)));
        manager.last_start()
    };
    assert!(after(["7g7f", "2g2f"]) > after(["7g7f", "7g7f"]));
}

#[test]
fn a_search_that_is_cut_short_reports_no_loss_that_is_not_there() {
    let game = game::<Minishogi>("5/1Gbkp/5/P4/1GK2 w BS2rs 24", "");
    let lost_within = |plies: i32| forced_result(&mut game.position().clone(), plies, 0) < 0;
    for nodes in 1..400 {
        let report = search_with(&game, |options| options.max_nodes = nodes);
        let loss = report.score.plies_to_end().filter(|&plies| plies < 0);
        assert!(loss.is_none_or(|plies| lost_within(-plies)), "after {nodes} nodes: {report:?}");
    }
}

#[test]
fn the_solver_finds_a_mate_that_alpha_beta_misses_and_the_engine_carries_it_out() {
    let mut game =
        game::<Shogi>("ls1g3nl/6sk1/ppp1pp1pp/3ps1G2/6N2/4P4/PPP+b1P1RP/r4S3/+bN3GKNL w Pgl3p 70", "");
    let (attacker, mut options) = (game.position().turn(), Options::default());
    (options.max_nodes, options.solves_mates) = (300_000, true);
    let mut engine = Engine::new(16);
    let report = engine.search(&game, &options, &mut || false).unwrap();
    let plies = report.score.plies_to_end().unwrap();
    assert_eq!(report.lines[0].moves.len() as i32, plies);
    options.max_nodes = 40_000;
    while let Some(Report { action: Action::Play(mv), .. }) = engine.search(&game, &options, &mut || false) {
        game.play(mv).unwrap();
        assert!(game.moves().len() as i32 <= plies);
    }
    assert_eq!(game.outcome().unwrap().winner, Some(attacker));
}

#[test]
fn a_mate_that_is_remembered_is_not_claimed_past_the_move_limit() {
    let at = |number: u32| {
        game::<Shogi>(
            &format!("6r1l/+L2P2g1k/3+Pp1n2/6Npp/1NP6/1P2SpP1P/2+B6/5G3/L6RL b 2G2SN8Pbs {number}"),
            "",
        )
    };
    let (mut engine, mut options) = (Engine::new(16), Options::default());
    (options.max_nodes, options.solves_mates, options.move_limit) = (200_000, true, Some(256));
    let mut plies =
        |number| engine.search(&at(number), &options, &mut || false).unwrap().score.plies_to_end();
    assert!(plies(1).is_some_and(|plies| plies > 4));
    assert_eq!(plies(253), None);
}

#[test]
fn an_unlikely_move_is_searched_if_it_is_asked_for() {
    let game =
        Game::<Shogi>::from_sfen("lnsgkgsnl/1r7/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b B 1").unwrap();
    let gifts = Vec::from_iter(
        ["B*5b", "B*4b", "B*1d", "B*9d", "B*5d", "B*7b"].map(|text| game.parse_move(text).unwrap()),
    );
    let best = |only_moves: &[_]| {
        let mut options = Options::default();
        (options.max_depth, options.only_moves) = (1, only_moves.to_vec());
        Engine::new(1).search(&game, &options, &mut || false).unwrap().score
    };
    assert_eq!(Some(best(&gifts)), gifts.chunks(1).map(best).max());
}
