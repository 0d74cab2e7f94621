//! From self-play to a network that plays, in a small way.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;

use komadai_engine::{Engine, Network, Options};
use komadai_lab::games_file::{Reader, Recipe, StoredGame};
use komadai_lab::training::{Plan, Progress, train};
use komadai_lab::{odds, self_play};
use komadai_rules::{Color, Game, Minishogi, Move, Shogi, VariantId};

#[test]
fn a_network_learns_from_self_play_and_a_killed_training_ends_the_same() {
    let (folder, recipe) =
        (tempfile::tempdir().unwrap(), Recipe { variant: VariantId::Minishogi, seed: 1, nodes: 100 });
    self_play::run(recipe, None, folder.path(), 12_000, u64::MAX, &|_| {}).unwrap();
    let games: Vec<_> =
        Reader::open(&self_play::path_of(recipe, None, folder.path())).unwrap().map(Result::unwrap).collect();
    let plan =
        Plan { seed: 1, epochs: 8, policy_epochs: 8, rate: 0.001, td_lambda: 0.5, scale: odds::fit(&games) };
    let run = |name: &str, killed_after: u32| {
        let mut losses = Vec::new();
        let mut tell = |progress| match progress {
            Progress::Epoch { number, .. } if number == killed_after => resume_unwind(Box::new(())),
            Progress::Epoch { held_out, .. } => losses.push(held_out[0]),
            Progress::Policy { first, .. } => assert!(first > 0.2, "{first}"),
            Progress::Share(_) => {}
        };
        (train::<Minishogi>(&games, None, &plan, &folder.path().join(name), &mut tell).unwrap(), losses)
    };
    let (network, losses) = run("whole", 0);
    assert!(losses[7] < losses[0] - 0.02, "{losses:?}");
    assert!(catch_unwind(AssertUnwindSafe(|| run("killed", 3))).is_err());
    assert_eq!(run("killed", 0), (network.clone(), losses[3..].to_vec()));

    let mut engine = Engine::<Minishogi>::new(1);
    let mut options = Options::default();
    options.max_depth = 1;
    let ahead = Game::from_sfen("2sgk/4p/5/P4/KGSBR b RB 1").unwrap();
    let built_in = engine.search(&ahead, &options, &mut || false).unwrap().score;
    engine.set_network(Some(Arc::new(Network::read(&network.to_bytes()[..]).unwrap())));
    let learnt = engine.search(&ahead, &options, &mut || false).unwrap().score;
    assert!(learnt.centipawns() > 200 && learnt != built_in, "{learnt:?}");
}

#[test]
fn a_later_generation_has_its_own_games_and_is_the_same_on_any_number_of_threads() {
    let (folder, recipe) =
        (tempfile::tempdir().unwrap(), Recipe { variant: VariantId::Shogi, seed: 1, nodes: 50 });
    let parent = Network::built_in(VariantId::Shogi);
    self_play::run(recipe, None, folder.path(), 100, u64::MAX, &|_| {}).unwrap();
    self_play::run(recipe, parent.as_ref(), folder.path(), 5_000, u64::MAX, &|_| {}).unwrap();
    let [by_hand, games] = [None, parent.as_ref()].map(|network| {
        let path = self_play::path_of(recipe, network, folder.path());
        Vec::from_iter(Reader::open(&path).unwrap().map(Result::unwrap))
    });
    assert_ne!(by_hand[0], games[0]);

    let plan = Plan { seed: 2, epochs: 1, policy_epochs: 1, rate: 0.0004, td_lambda: 0.8, scale: 900.0 };
    let learn = |plan: &Plan, name: &str| {
        train::<Shogi>(&games, parent.as_deref(), plan, &folder.path().join(name), &mut |_| {})
    };
    let [child, twin] = [1, 2].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| learn(&plan, &threads.to_string()).unwrap())
    });
    assert!(child == twin && child.parameters() != parent.as_ref().unwrap().parameters());
    let [before, after] = [parent.as_deref().unwrap(), &child].map(|network| network.parameters().bias);
    assert!(before.iter().zip(after).all(|(before, after)| (before - after).abs() < 0.05));

    let policy_alone = learn(&Plan { epochs: 0, ..plan }, "policy").unwrap();
    let parent = parent.as_deref().unwrap();
    assert!(policy_alone.parameters() == parent.parameters() && policy_alone.policy() != parent.policy());
    let from_nothing = Plan { policy_epochs: 0, ..plan };
    assert!(train::<Shogi>(&games, None, &from_nothing, &folder.path().join("none"), &mut |_| {}).is_err());

    for wrong in
        [Plan { scale: 0.0, ..plan }, Plan { td_lambda: 8.0, ..plan }, Plan { rate: f32::NAN, ..plan }]
    {
        assert!(learn(&wrong, "wrong").is_err(), "{wrong:?}");
    }
}

#[test]
fn the_odds_scale_is_the_score_that_wins_e_games_to_one() {
    let mv: Move = Game::<Minishogi>::new().legal_moves()[0];
    let game =
        |winner| StoredGame { plies: vec![(mv, 505), (mv, -505)], opening_plies: 0, winner: Some(winner) };
    let games = [vec![game(Color::Black); 272], vec![game(Color::White); 100]].concat();
    assert!((odds::fit(&games) - 505.0).abs() <= 5.0);
}
